# yaml-language-server: $schema=../schemas/suite.json
about: More than one stop in a request, and more than one request at a time.
cases:
  - id: earliest-in-text
    about: The stop that comes first in the text wins, though it is listed last.
    emits: ["one", ",", "END", " two", ",", "STOP", " three"]
    stop: ["STOP", "END"]
    by_rule: {text: "one,", finish: stop_sequence}

  - id: one-token-listed-last
    about: Of two stops in one token, the earlier wins, though it is listed last.
    emits: &both ["Hello", " ", "END STOP!", " tail"]
    stop: ["STOP", "END"]
    by_rule: {text: "Hello ", finish: stop_sequence}
    source: https://github.com/vllm-project/vllm/pull/49391

  - id: one-token-listed-first
    about: Of two stops in one token, the earlier wins when it is listed first too.
    emits: *both
    stop: ["END", "STOP"]
    by_rule: {text: "Hello ", finish: stop_sequence}

  - id: nested-in-one-token
    about: When one token completes a stop and another inside it, either may win.
    emits: ["x", "abc", " tail"]
    stop: ["abc", "b"]
    observe: overlapping-stops
    variants:
      start: {text: "x", finish: stop_sequence}
      end: {text: "xa", finish: stop_sequence}
    source: https://github.com/ai-dynamo/dynamo/pull/14848

  - id: nested-across-tokens
    about: A short stop that is complete wins over a long one that is still open.
    emits: &abc ["x", "a", "b", "c", "d", " tail"]
    stop: ["abc", "b"]
    by_rule: {text: "xa", finish: stop_sequence}

  - id: held-for-one-ended-by-other
    about: Text held for one stop is released when another stop matches right after it.
    emits: *abc
    stop: ["ac", "b"]
    by_rule: {text: "xa", finish: stop_sequence}
    source: https://github.com/ggml-org/llama.cpp/pull/9867

  - id: one-is-prefix-of-other
    about: A stop that begins a longer one fires without waiting for it.
    emits: *abc
    stop: ["abz", "ab"]
    by_rule: {text: "x", finish: stop_sequence}

  - id: shared-prefix
    about: Two stops with the same start are both followed until they part.
    emits: *abc
    stop: ["abz", "abc"]
    by_rule: {text: "x", finish: stop_sequence}

  - id: second-starts-inside-first
    about: When a long attempt fails, a stop that began inside it is still found.
    emits: *abc
    stop: ["abcz", "bcd"]
    by_rule: {text: "xa", finish: stop_sequence}

  - id: longest-prefix-is-held
    about: With two attempts open, a stream holds back the longer one.
    emits: ["x", "ab", "c", " tail"]
    stop: ["bz", "abc"]
    by_rule: {text: "x", finish: stop_sequence}

  - id: not-joined
    about: The end of one stop and the start of the next do not make a match.
    emits: ["x", "bc", " and", " more"]
    stop: ["ab", "cd"]
    by_rule: {text: "xbc and more", finish: end_of_turn}

  - id: concurrent-requests
    about: Requests in flight together each keep their own stops.
    emits: &numbers ["1", ",", "2", ",", "3", ",", "4", ",", "5", ",", "6", ",", "7", ",", "8", ",", "9"]
    stop: ["6"]
    alongside: [["3"], ["8"]]
    by_rule: {text: "1,2,3,4,5,", finish: stop_sequence}
    source: https://github.com/crewAIInc/crewAI/pull/5689

  - id: two-choices
    about: Each of two choices is cut at its own match and has its own finish reason.
    emits: &choice ["Hello", ",", "EN", "D", " tail"]
    stop: ["END"]
    choices: 2
    by_rule: {text: "Hello,", finish: stop_sequence}
    echo: true
    source: https://github.com/bigscience-workshop/lm-evaluation-harness/pull/124
    tags: [gateway]

  - id: two-choices-held
    about: Each of two choices gets its own held text back.
    emits: *choice
    stop: ["tails"]
    choices: 2
    by_rule: {text: "Hello,END tail", finish: end_of_turn}
