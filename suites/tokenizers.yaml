# yaml-language-server: $schema=../schemas/suite.json
about: Whether a real tokenizer's spaces, byte fallback and control tokens decide a match.
cases:
  - id: bare-stop-in-spaced-token
    about: The stop "END" fires in the token " END", though the stop by itself is another token.
    emits: &spaced ["one", " END", " of", " it"]
    stop: ["END"]
    observe: space-before-match
    variants:
      kept: {text: "one ", finish: stop_sequence}
      dropped: {text: "one", finish: stop_sequence}
    echo: false
    tags: [tokenizer]

  - id: spaced-stop-in-spaced-token
    about: The stop " END" fires in the token " END".
    emits: *spaced
    stop: [" END"]
    by_rule: {text: "one", finish: stop_sequence}
    tags: [tokenizer]

  - id: spaced-stop-with-separate-space
    about: The stop " END" fires when the space is a token of its own.
    emits: ["one", " ", "END", " of", " it"]
    stop: [" END"]
    by_rule: {text: "one", finish: stop_sequence}
    tags: [tokenizer]

  - id: bare-stop-gains-no-space
    about: The stop "END" fires with no space before it, though SentencePiece would add one.
    emits: &bare ["one", "END", " of", " it"]
    stop: ["END"]
    by_rule: {text: "one", finish: stop_sequence}
    tags: [tokenizer]

  - id: spaced-stop-needs-its-space
    about: The stop " END" does not fire in the token "END".
    emits: *bare
    stop: [" END"]
    by_rule: {text: "oneEND of it", finish: end_of_turn}
    tags: [tokenizer]

  - id: space-marker-is-no-space
    about: The character that SentencePiece writes for a space does not match one.
    emits: *spaced
    stop: ["\u2581END"]
    by_rule: {text: "one END of it", finish: end_of_turn}
    echo: false
    tags: [tokenizer]

  - id: stop-in-fallback-bytes
    about: A stop is found in a character that the vocabulary has only as bytes.
    emits: ["one", {bytes: "f0"}, {bytes: "9f"}, {bytes: "a6"}, {bytes: "a9"}, " of", " it"]
    stop: ["🦩"]
    by_rule: {text: "one", finish: stop_sequence}
    tags: [tokenizer]

  - id: newline-as-fallback-byte
    about: A stop that opens with a newline fires, though SentencePiece has that only as a byte.
    emits: ["one", "\n", "User", ":", " of", " it"]
    stop: ["\nUser:"]
    by_rule: {text: "one", finish: stop_sequence}
    echo: false
    tags: [tokenizer]

  - id: match-ends-beside-half-a-character
    about: A stop that ends in a space fires when that space shares a token with half a character.
    emits: ["one", ",", "a", {bytes: "20 e2 9c"}, {bytes: "93"}, " of", " it"]  # as Tekken splits " ✓"
    stop: ["a "]
    by_rule: {text: "one,", finish: stop_sequence}
    tags: [tokenizer]

  - id: held-text-before-fallback-byte
    about: Held text is released when the limit falls on the first byte of the next character.
    emits: ["one", " E", {bytes: "e6"}, {bytes: "97"}, {bytes: "a5"}, " of"]
    stop: ["END"]
    max_tokens: 3
    by_rule: {text: "one E", finish: length}
    tags: [tokenizer]

  - id: control-token-name-spelled-out
    about: A stop that names one of Mistral's control tokens fires in ordinary tokens too.
    emits: ["one", "[", "INST", "]", " of", " it"]
    stop: ["[INST]", "</s>"]
    by_rule: {text: "one", finish: stop_sequence}
    tags: [tokenizer]

  - id: control-token-before-match
    about: A control token just before the match is hidden or shown, and the stop still fires.
    emits: ["one", {special: "<|mark|>"}, "END", " of", " it"]
    stop: ["END"]
    variants:
      hidden: {text: "one", finish: stop_sequence}
      shown: {text: "one<|mark|>", finish: stop_sequence}
    tags: [tokenizer]

  - id: two-stops-in-a-real-token
    about: Of two stops in a token that real vocabularies have, the earlier wins, though listed last.
    emits: ["It", " is", " done", ".\n", "Next", " one"]
    stop: ["\n", "."]
    by_rule: {text: "It is done", finish: stop_sequence}
    echo: false
    tags: [tokenizer]

  - id: logprobs-on-real-tokens
    about: The logprobs line up with the tokens when real tokens spell the stop.
    emits: ["Hello", " there", "\n", "User", ":", " Hi", " again"]
    stop: ["\nUser:"]
    observe: logprobs
    echo: false
    tags: [tokenizer]
