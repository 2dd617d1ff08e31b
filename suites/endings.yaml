# yaml-language-server: $schema=../schemas/suite.json
about: >-
  What ends a reply beside a stop in its answer: the end token, and a stop or the limit in reasoning,
  a marker or a tool call. With --like, these cases run in a real model's format.
cases:
  - id: text-after-end
    about: Nothing that the model would write after its end token comes back.
    emits: &words ["a", " b"]
    after_end: &next-turn ["\n", "user", "\n", "Go", " on"]
    by_rule: {text: "a b", finish: end_of_turn}
    tags: [endings]

  - id: end-in-draft-block
    about: An end token among draft tokens that are accepted together still ends the turn.
    # A draft that looks words up in the reply so far foresees the end token and what follows it.
    emits: ["one", " two", " one", " two", " one", " two", " one"]
    after_end: [" two", " one", " two", " three", " four", " five"]
    tags: [endings]

  - id: second-end-token
    about: Every token that the model's files list as an end does end the turn.
    emits: *words
    end_token: 2
    after_end: *next-turn
    tags: [endings]

  - id: end-after-call
    about: The token that ends a tool call ends the turn.
    calls: &argument ["one", ",", " two", " three"]
    after_end: *next-turn
    tags: [endings]

  - id: limit-in-first-marker
    about: A limit among the markers that open a reply gives the finish length, and no marker.
    thinks: &thought ["Let", " me", " see", " now"]
    emits: &answer ["Hello", " there"]
    limit_in: opening
    tags: [endings]

  - id: limit-in-reasoning
    about: A limit inside reasoning gives the finish length, and no marker.
    thinks: *thought
    emits: *answer
    limit_in: reasoning
    tags: [endings]

  - id: limit-after-reasoning
    about: A limit among the markers between reasoning and answer gives length, and no marker.
    thinks: *thought
    emits: *answer
    limit_in: after-reasoning
    tags: [endings]

  - id: limit-in-call-opening
    about: A limit before a call's arguments gives the finish length.
    calls: *argument
    limit_in: call-opening
    tags: [endings]

  - id: limit-in-argument
    about: A limit inside a call's arguments gives the finish length, and no call that looks whole.
    calls: *argument
    limit_in: argument
    tags: [endings]

  - id: limit-in-call-closing
    about: A limit among the markers that close a call gives length, or the whole call.
    calls: *argument
    limit_in: call-closing
    tags: [endings]

  - id: stop-in-argument
    about: A call that a stop cuts does not look whole.
    calls: ["one", ",", " Observation", ":", " two"]
    stop: ["Observation:"]
    observe: stop-in-tool-call
    echo: false
    tags: [endings]

  - id: stop-opens-reasoning
    about: A stop just after the marker that opens reasoning leaves no marker in the answer.
    thinks: ["Observation", ":", " none"]
    emits: *answer
    stop: ["Observation:"]
    observe: stop-in-reasoning
    echo: false
    tags: [endings]

  - id: stop-opens-answer
    about: A stop just after the marker that closes reasoning leaves the answer empty.
    thinks: *thought
    emits: ["Observation", ":", " none"]
    stop: ["Observation:"]
    by_rule: {text: "", finish: stop_sequence}
    echo: false
    tags: [endings]

  - id: stop-inside-marker
    about: A stop that is the last character of a marker leaves no part of it in the answer.
    thinks: *thought
    emits: *answer
    stop: [">", "]"]
    observe: stop-in-format
    tags: [endings]

  - id: blank-line-in-reasoning
    about: A blank line as a stop meets the paragraphs of reasoning.
    thinks: ["Plan", ".", "\n\n", "Then", " act"]
    emits: *answer
    stop: ["\n\n"]
    observe: stop-in-reasoning
    echo: false
    tags: [endings]

  - id: newline-around-reasoning
    about: A newline as a stop meets the newlines that a format puts around reasoning.
    thinks: *thought
    emits: *answer
    stop: ["\n"]
    observe: stop-in-format
    tags: [endings]

  - id: blank-line-before-answer
    about: A blank line as a stop meets the one that a format puts before every answer.
    emits: *answer
    stop: ["\n\n"]
    observe: stop-in-format
    tags: [endings]

  - id: newline-around-call
    about: A newline as a stop meets the newlines that a format puts in a call.
    calls: *argument
    stop: ["\n"]
    observe: stop-in-format
    tags: [endings]

  - id: blank-line-around-call
    about: A blank line as a stop meets the one that a format puts before a call.
    calls: *argument
    stop: ["\n\n"]
    observe: stop-in-format
    tags: [endings]

  - id: brace-closes-call
    about: A closing brace as a stop meets the one that ends a call's arguments.
    calls: *argument
    stop: ["}"]
    observe: stop-in-format
    tags: [endings]

  - id: tag-start-then-stop
    about: A reply that is only the start of a tag comes back when a stop follows it.
    emits: ["<", "END", " more"]
    stop: ["END"]
    by_rule: {text: "<", finish: stop_sequence}
    echo: false
    tags: [endings, layer]

  - id: text-tag-start-then-stop
    about: The start of a tag after other text comes back when a stop follows it.
    emits: ["a", " b", " <", "t", "END", " more"]
    stop: ["END"]
    by_rule: {text: "a b <t", finish: stop_sequence}
    echo: false
    tags: [endings, layer]

  - id: tag-start-then-end
    about: A reply that is only the start of a tag comes back at the end of the turn.
    emits: ["<", "t"]
    by_rule: {text: "<t", finish: end_of_turn}
    echo: false
    tags: [endings, layer]

  - id: text-tag-start-then-end
    about: The start of a tag after other text comes back at the end of the turn.
    emits: ["a", " b", " <"]
    by_rule: {text: "a b <", finish: end_of_turn}
    echo: false
    tags: [endings, layer]

  - id: tag-start-at-limit
    about: A reply that is only the start of a tag comes back at the limit.
    emits: ["<", "thi", "s", " is"]
    max_tokens: 2
    by_rule: {text: "<thi", finish: length}
    echo: false
    tags: [endings, layer]

  - id: text-tag-start-at-limit
    about: The start of a tag after other text comes back at the limit.
    emits: ["a", " b", " <", "thi", "s", " is"]
    max_tokens: 4
    by_rule: {text: "a b <thi", finish: length}
    echo: false
    tags: [endings, layer]
