# yaml-language-server: $schema=../schemas/suite.json
about: How each ending is reported, and what happens where two endings meet.
cases:
  - id: never-comes
    about: With a stop that never comes, the reply ends by itself and is whole.
    emits: &core ["one", "-", "two", " three", " ", "END", " four", "\n", "STOP", " five", " six", " seven"]
    stop: ["zebra"]
    by_rule: {text: "one-two three END four\nSTOP five six seven", finish: end_of_turn}
    tags: [core, claim]

  - id: told-apart
    about: A match can, or cannot, be told from a natural end.
    emits: *core
    stop: ["-"]
    observe: stop-told-apart
    tags: [core, claim, layer]
    source: https://github.com/sgl-project/sglang/issues/40529

  - id: no-stop
    about: Without any stop, a natural end has one finish reason from the protocol's list.
    emits: &short ["Hello", ",", "END", " tail"]
    by_rule: {text: "Hello,END tail", finish: end_of_turn}
    source: https://github.com/abetlen/llama-cpp-python/issues/735

  - id: only-at-the-end
    about: A stream that a stop ends gives its finish reason once, after all its text.
    emits: *core
    stop: [" seven"]
    by_rule: {finish: stop_sequence}
    modes: [stream]
    tags: [claim]

  - id: limit-without-stop
    about: Without any stop, the token limit is reported as the limit.
    emits: *short
    max_tokens: 2
    by_rule: {text: "Hello,", finish: length}
    source: https://github.com/BerriAI/litellm/issues/25825

  - id: limit-before-match
    about: A stop that would come one token after the limit plays no part.
    emits: *short
    stop: ["END"]
    max_tokens: 2
    by_rule: {text: "Hello,", finish: length}

  - id: match-on-last-token
    about: A match in the last allowed token is a match, not the limit.
    emits: &last ["Hello", " ", "END", " tail"]
    stop: ["END"]
    max_tokens: 3
    by_rule: {text: "Hello ", finish: stop_sequence}
    source: https://github.com/sgl-project/sglang/issues/31599

  - id: split-match-on-last-token
    about: A match that the last allowed token completes is a match, not the limit.
    emits: ["Hello", ",", "EN", "D", " tail"]
    stop: ["END"]
    max_tokens: 4
    by_rule: {text: "Hello,", finish: stop_sequence}

  - id: limit-after-match
    about: A match ends generation, so a limit a little later is never reached.
    emits: ["one", ",", "END", " two", " three", " four"]
    stop: ["END"]
    max_tokens: 5
    by_rule: {text: "one,", finish: stop_sequence}
    source: https://github.com/EndlessInternational/intelligence/issues/2

  - id: limit-of-one
    about: A limit of one token gives that token.
    emits: *short
    stop: ["END"]
    max_tokens: 1
    by_rule: {text: "Hello", finish: length}

  - id: limit-equals-script
    about: A limit that leaves no room for end of turn is reported as the limit.
    emits: *short
    stop: ["zebra"]
    max_tokens: 4
    by_rule: {text: "Hello,END tail", finish: length}

  - id: end-of-turn-on-last-token
    about: End of turn as the last allowed token loses no text, whichever reason it gives.
    emits: *short
    stop: ["zebra"]
    max_tokens: 5
    by_rule: {text: "Hello,END tail"}

  - id: names-the-match
    about: Where a reply names its stop, it names the one that matched, not the first listed.
    emits: *short
    stop: ["zebra", "END"]
    by_rule: {text: "Hello,", finish: stop_sequence}
