# yaml-language-server: $schema=../schemas/suite.json
about: A provider that misbehaves, and requests that run a layer's own retries, cutting and escaping.
cases:
  - id: stops-ignored
    about: If the provider ignores a stop, the caller gets all of its text, or a clean cut.
    emits: ["one", " two", " E", "ND", " three"]
    stop: ["END"]
    upstream: stop-ignored
    tags: [layer]

  - &retry
    id: retry
    about: If the provider fails once, the caller gets the error, or a retry that has the stops.
    emits: ["a", " END", " b"]
    stop: ["END"]
    upstream: fails-once
    tags: [layer]

  - <<: *retry
    id: retry-after-a-tool
    about: A retry keeps the stops after a tool turn too.
    messages:
      - {role: user, content: "Keep a note."}
      - role: assistant
        tool_calls: [{id: call00001, function: {name: note, arguments: '{"text": "milk"}'}}]
      - {role: tool, tool_call_id: call00001, content: "Kept."}

  - &broken
    id: connection-drops
    about: A stream that breaks off is not reported as a proper ending, even when asked for again.
    emits: ["a", " b", " END"]
    stop: ["END"]
    upstream: stream-cut
    modes: stream
    tags: [layer]

  - <<: *broken
    id: stream-is-unfinished
    about: A stream that ends with no finish reason is not given a proper one.
    upstream: stream-unfinished

  - id: text-with-finish
    about: Text that comes in the finishing chunk reaches the caller.
    emits: ["one", " two", " three"]
    stop: ["END"]
    upstream: {openai-chat: text-with-finish, mistral: text-with-finish}
    modes: stream
    tags: [layer]

  - &twice
    id: finish-twice
    about: A finish reason that comes again with the usage reaches the caller as one reason.
    emits: ["one", " two", " END", " three"]
    stop: ["END"]
    upstream: {openai-chat: finish-twice}
    modes: stream
    tags: [layer]

  - <<: *twice
    id: finish-twice-at-limit
    about: A limit that is reported twice is still the limit.
    max_tokens: 2

  - id: bytes-split
    about: The text is the same wherever the provider's bytes are split.
    emits: ["naïve", " 日本", " 🙂", "END", " tail"]
    stop: ["END"]
    upstream: bytes-split
    tags: [layer]

  - id: newline-in-stop
    about: A stop's newline stays a newline on its way.
    emits: ["Act", "\n", "Result", ":", " none"]
    stop: ["\nResult:"]
    by_rule: {text: "Act", finish: stop_sequence}
    tags: [layer]

  - id: two-choices-and-limit
    about: Each of two choices has the whole limit to itself, so both end at the stop.
    emits: ["one", " two", " END", " three"]
    stop: ["END"]
    choices: 2
    max_tokens: 5
    by_rule: {text: "one two ", finish: stop_sequence}
    tags: [layer]
