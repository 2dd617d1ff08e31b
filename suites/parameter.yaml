# yaml-language-server: $schema=../schemas/suite.json
about: The shapes and sizes of the stop parameter.
anchors:
  - &counted
    emits: &text ["Hello", ",", "END", " of", " the", " text"]
    observe: most-stops
    variants:
      taken: {text: "Hello,", finish: stop_sequence}
      dropped: {text: "Hello,END of the text", finish: end_of_turn}
      refused: {refused: true}
cases:
  - id: bare-string
    about: A string in place of a list is taken, or refused.
    emits: *text
    stop: "END"
    observe: bare-string
    variants:
      taken: {text: "Hello,", finish: stop_sequence}
      refused: {refused: true}
    tags: [claim, gateway]
    source: https://github.com/ollama/ollama/issues/5545

  - id: bare-string-is-one-stop
    about: A string in place of a list is not read as a list of characters.
    emits: ["Do", " Not", " Enter", " this", " room"]
    stop: "END"
    by_rule: {text: "Do Not Enter this room", finish: end_of_turn}

  - id: empty-list
    about: An empty list means no stop, or is refused.
    emits: *text
    stop: []
    variants:
      ignored: {text: "Hello,END of the text", finish: end_of_turn}
      refused: {refused: true}

  - id: empty-string
    about: An empty stop is ignored, refused, or matches at once.
    emits: *text
    stop: [""]
    observe: empty-stop
    variants:
      ignored: {text: "Hello,END of the text", finish: end_of_turn}
      refused: {refused: true}
      empty: {text: ""}
      1-token: {text: "Hello"}
    source: https://github.com/MegaGrindStone/mcp-web-ui/issues/5

  - id: duplicate
    about: The same stop twice acts as it does once.
    emits: *text
    stop: ["END", "END"]
    by_rule: {text: "Hello,", finish: stop_sequence}

  - id: longer-than-reply
    about: A stop far longer than the reply, which begins with all of it, changes nothing.
    emits: *text
    stop: ["Hello,END of the text, and then it goes on for much longer than any reply here does, until it is well past one hundred and twenty-eight characters."]
    by_rule: {text: "Hello,END of the text", finish: end_of_turn}

  - <<: *counted
    id: fourth-stop
    about: The last of four stops fires.
    stop: ["S1", "S2", "S3", "END"]

  - <<: *counted
    id: fifth-stop
    about: A fifth stop fires or is refused, and is never dropped in silence.
    stop: ["S1", "S2", "S3", "S4", "END"]
    tags: [claim, layer]

  - <<: *counted
    id: sixth-stop
    about: A sixth stop fires or is refused, and is never dropped in silence.
    stop: ["S1", "S2", "S3", "S4", "S5", "END"]
    tags: [claim]
    source: https://github.com/BerriAI/litellm/issues/18921

  - <<: *counted
    id: thirty-third-stop
    about: A thirty-third stop fires or is refused, and is never dropped in silence.
    stop: ["a1", "a2", "a3", "a4", "a5", "a6", "a7", "a8", "b1", "b2", "b3", "b4", "b5", "b6", "b7", "b8",
           "c1", "c2", "c3", "c4", "c5", "c6", "c7", "c8", "d1", "d2", "d3", "d4", "d5", "d6", "d7", "d8", "END"]

  - id: special-token
    about: A stop that spells a special token fires, or never sees it.
    emits: ["a", {special: "<|mark|>"}, "b", " tail"]
    stop: ["<|mark|>"]
    observe: special-token
    variants:
      fires: {text: "a", finish: stop_sequence}
      unseen: {text: "ab tail", finish: end_of_turn}
    tags: [format]
    source: https://github.com/vllm-project/vllm/issues/2123

  - id: special-token-spelled-out
    about: A special token's name, written in ordinary tokens, matches as text.
    emits: ["a", "<|", "mark", "|>", "b", " tail"]
    stop: ["<|mark|>"]
    by_rule: {text: "a", finish: stop_sequence}

  - id: model-stops
    about: A request's stops add to the model's own, or replace them.
    emits: ["a", "<|turn|>", "b", "END", " tail"]
    stop: ["END"]
    observe: model-stops
    source: https://github.com/ollama/ollama/issues/4524
