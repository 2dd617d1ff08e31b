# yaml-language-server: $schema=../schemas/suite.json
about: Situations that fuzzing found and no other case had.
cases:
  - id: held-over-several-tokens
    about: When every token ends in a stop's start, all that was held is sent at the limit.
    emits: ["Hello", " E", "at E", "at EN", "D", " tail"]
    stop: ["END"]
    max_tokens: 4
    by_rule: {text: "Hello Eat Eat EN", finish: length}

  - id: limit-cuts-character-after-match
    about: A match ends the reply, though the limit would later fall inside a character.
    emits: ["Hello", ",", "END", "s", {bytes: "e6"}, {bytes: "97"}, {bytes: "a5"}]
    stop: ["END"]
    max_tokens: 5
    by_rule: {text: "Hello,", finish: stop_sequence}
