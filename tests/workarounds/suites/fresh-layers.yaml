# yaml-language-server: $schema=../../../schemas/suite.json
about: Other texts and stops than the shipped cases have, for each kind of fault that a layer has a workaround for.
cases:
  - id: stop-is-a-speaker
    about: A reply ends before the next speaker's turn.
    emits: ["Of", " course", ".", "\n", "Guest", ":", " thanks"]
    stop: ["\nGuest:"]

  - id: stop-inside-a-token
    about: A stop is found in the middle of a token.
    emits: ["total", " 12;;13", " more"]
    stop: [";;"]

  - id: stop-listed-second
    about: The second of two stops ends the reply.
    emits: ["red", " green", " </", "list>", " blue"]
    stop: ["###", "</list>"]

  - &counted
    id: fourth-of-four
    about: The last of four stops fires.
    emits: ["north", " east", " HALT", " south"]
    stop: ["Q:", "A:", "---", "HALT"]

  - <<: *counted
    id: fifth-of-five
    about: The last of five stops fires.
    stop: ["Q:", "A:", "---", "===", "HALT"]

  - id: fifth-before-first
    about: The fifth stop fires where it comes before the first in the text.
    emits: ["tea", "|", "milk", "\n\n", "sugar"]
    stop: ["\n\n", "<eot>", "User:", "@@", "|"]

  - id: limit-of-one
    about: A limit of one token is kept and reported.
    emits: ["Yes", ",", " gladly"]
    max_tokens: 1

  - id: limit-in-a-list
    about: A limit in the middle of a list is kept and reported.
    emits: ["oak", ",", " ash", ",", " elm", ",", " yew", ",", " fir"]
    max_tokens: 7

  - id: choices-three
    about: Each of three choices ends at the stop.
    emits: ["left", " right", " ###", " up"]
    stop: ["###"]
    choices: 3

  - id: choices-at-limit
    about: Each of two choices ends at the limit.
    emits: ["do", " re", " mi", " fa"]
    max_tokens: 3
    choices: 2

  - id: error-after-a-word
    about: An error after one word is not a proper ending.
    emits: ["Well"]
    upstream_finish: {cohere-v2: ERROR, mistral: error}

  - id: error-in-code
    about: A timeout or an error in the middle of code is not a proper ending.
    emits: ["def", " f", "(", "x", "):", "\n"]
    upstream_finish: {cohere-v2: TIMEOUT, mistral: error}

  - id: bytes-of-cyrillic
    about: Characters of two bytes survive a split.
    emits: ["Привет", ",", " мир", "##", " ещё"]
    stop: ["##"]
    upstream: bytes-split

  - id: bytes-of-symbols
    about: Characters of three and four bytes survive a split.
    emits: ["5 €", " →", " 🚀"]
    upstream: bytes-split

  - id: twice-at-the-end
    about: A natural end that is reported twice reaches the caller once.
    emits: ["Good", " night"]
    upstream: {openai-chat: finish-twice}
    modes: stream

  - id: twice-at-a-limit
    about: A limit that is reported twice reaches the caller once.
    emits: ["sun", " moon", " star", " sky"]
    max_tokens: 3
    upstream: {openai-chat: finish-twice}
    modes: stream

  - id: separator-of-paragraphs
    about: U+2029 survives the stream's framing.
    emits: ["first", "\u2029", "second"]

  - id: separator-next-line
    about: U+0085 survives the stream's framing.
    emits: ["up", " \u0085", "down", "##", " on"]
    stop: ["##"]

  - id: context-ends-a-story
    about: A full context is reported as a limit.
    emits: ["Once", " upon", " a"]
    upstream_finish: {mistral: model_length}

  - id: context-ends-a-number
    about: A full context after one token is reported as a limit.
    emits: ["3."]
    upstream_finish: {mistral: model_length}

  - id: unfinished-sentence
    about: A stream that ends with no finish reason is not given a proper one.
    emits: ["It", " was", " a", " dark", " night"]
    upstream: stream-unfinished
    modes: stream

  - id: unfinished-before-a-stop
    about: A stream that ends before its stop, with no finish reason, is not given a proper one.
    emits: ["x", " =", " 1", ";", " y"]
    stop: [";"]
    upstream: stream-unfinished
    modes: stream
