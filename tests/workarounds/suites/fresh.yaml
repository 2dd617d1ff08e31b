# yaml-language-server: $schema=../../../schemas/suite.json
about: New cases of each kind of engine fault that has a workaround. Its tag names the kind.
cases:
  - id: held-newline
    emits: ["Dear", " Sam", ",", "\n", "From", " now"]
    stop: ["\nFrom:"]
    max_tokens: 4
    tags: [held]
  - id: held-fence
    emits: ["x", " =", " 1", " `", "`", " y"]
    stop: ["```", "</code>"]
    max_tokens: 5
    tags: [held]
  - id: held-to-the-end
    emits: ["Score", ":", " 9", " -", "-"]
    stop: ["---"]
    tags: [held]

  - id: half-euro
    emits: ["Pay", {bytes: "3b e2"}, {bytes: "82 ac"}, " now"]
    stop: [";"]
    tags: [bytes]
  - id: half-emoji
    emits: ["Fine", " ST", {bytes: "4f 50 f0 9f"}, {bytes: "99 82"}, " yes"]
    stop: ["STOP"]
    tags: [bytes]
  - id: character-ends-with-match
    emits: ["Tea", {bytes: "e8 8c"}, {bytes: "b6 23 23"}, " more"]
    stop: ["##"]
    tags: [bytes]

  - id: string-of-words
    emits: ["Yes", ".", " Next", " step", " is"]
    stop: " Next"
    observe: bare-string
    variants: {taken: {text: "Yes.", finish: stop_sequence}, refused: {refused: true}}
    tags: [string]
  - id: string-of-newline
    emits: ["first", "\n", "second"]
    stop: "\n"
    observe: bare-string
    variants: {taken: {text: "first", finish: stop_sequence}, refused: {refused: true}}
    tags: [string]

  - id: order-of-marks
    emits: ["He", " said", " no", "\".", " Then"]
    stop: [".", "\""]
    tags: [order]
  - id: order-of-overlap
    emits: ["pass", "\n\ndef", " main"]
    stop: ["\ndef", "\n\n"]
    tags: [order]

  - id: match-in-token
    emits: ["Total", " 12", ";", " Q:", " next"]
    stop: ["Q"]
    tags: [match]
  - id: match-over-tokens
    emits: ["Go", " on", " <", "/", "a", ">", " later"]
    stop: ["</a>"]
    tags: [match]
  - id: match-ends-the-limit
    emits: ["Six", " apples", "###", " more"]
    stop: ["###"]
    max_tokens: 3
    tags: [match]
  - id: match-from-the-prompt
    emits: ["Yes", " indeed", " it", " is"]
    stop: ["\nYes"]
    tags: [match]
  - id: no-match
    emits: ["All", " is", " well"]
    stop: ["zzz"]
    tags: [match]

  - id: special-name-in-pieces
    emits: ["Fine", " <", "|mark", "|>", " again"]
    stop: ["<|mark|>"]
    tags: [special]

  - id: logprobs-of-short-match
    emits: ["Red", " green", " blue", "#", "##", " cyan", " pink"]
    stop: ["###"]
    observe: logprobs
    tags: [logprobs]
  - id: logprobs-after-held-newline
    emits: ["Hi", " all", "\n", "Well", " then", "\n", "Q", ":", " more"]
    stop: ["\nQ:"]
    observe: logprobs
    tags: [logprobs]

  - id: tag-start-alone
    emits: ["<", "th"]
    tags: [markers]
  - id: tag-start-before-match
    emits: ["<", "t", "###", " more"]
    stop: ["###"]
    tags: [markers]
  - id: stop-first-in-reasoning
    thinks: ["Action", ":", " wait"]
    emits: ["All", " done"]
    stop: ["Action:"]
    observe: stop-in-reasoning
    tags: [markers]
  - id: stop-in-a-marker
    thinks: ["We", " need", " two"]
    emits: ["All", " done"]
    stop: ["k>", "|>", "l>", "K]"]
    observe: stop-in-format
    tags: [markers]
  - id: limit-in-opening
    thinks: ["We", " need", " two"]
    emits: ["All", " done"]
    limit_in: opening
    tags: [markers]

  - id: stop-in-call
    calls: ["red", " ###", " blue"]
    stop: ["###"]
    observe: stop-in-tool-call
    tags: [calls]
  - id: limit-before-argument
    calls: ["red", " green", " blue", " cyan"]
    limit_in: call-opening
    tags: [calls]
  - id: limit-in-call
    calls: ["red", " green", " blue", " cyan"]
    limit_in: argument
    tags: [calls]
  - id: limit-after-argument
    calls: ["red", " green", " blue", " cyan"]
    limit_in: call-closing
    tags: [calls]
  - id: call-with-unused-stop
    calls: ["red", " green"]
    stop: ["Final Answer to the question:"]
    tags: [calls]

  # In Tekken these stops are one token each, and begin no longer one.
  - id: one-token-after-space
    emits: ["It", " is", " done", " EOF", " now"]
    stop: ["EOF"]
    tags: [one-token]
  - id: one-token-in-two
    emits: ["Bye", ".", "Hum", "an", ":", " hi"]
    stop: ["Human"]
    tags: [one-token]
