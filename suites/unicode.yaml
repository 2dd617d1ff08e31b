# yaml-language-server: $schema=../schemas/suite.json
about: Characters of several bytes, whole or split across tokens.
cases:
  - id: cjk-stop
    about: A stop in Japanese is cut at the right place.
    emits: ["こんにちは", "終", "わり", "です"]
    stop: ["終"]
    by_rule: {text: "こんにちは", finish: stop_sequence}

  - id: emoji-stop
    about: A stop outside the Basic Multilingual Plane works.
    emits: ["surf", "🌊", " is", " up"]
    stop: ["🌊"]
    by_rule: {text: "surf", finish: stop_sequence}

  - id: stop-split-in-bytes
    about: A stop whose one character is split across tokens is found.
    emits: &bytes ["a", {bytes: "e7 b5"}, {bytes: "82"}, "b", " tail"]
    stop: ["終"]
    by_rule: {text: "a", finish: stop_sequence}
    source: https://github.com/huggingface/transformers/issues/46519

  - id: shared-lead-bytes
    about: A character that shares its first bytes with a stop is no match, and comes out whole.
    emits: *bytes
    stop: ["組"]
    by_rule: {text: "a終b tail", finish: end_of_turn}

  - id: split-character-before-match
    about: A character that is split across tokens just before the match comes out whole.
    emits: *bytes
    stop: ["b"]
    by_rule: {text: "a終", finish: stop_sequence}

  - id: character-and-stop-in-one-token
    about: One token can finish a character and hold the match.
    emits: ["a", {bytes: "e6 97"}, {bytes: "a5 45 4e 44"}, " tail"]
    stop: ["END"]
    by_rule: {text: "a日", finish: stop_sequence}

  - id: match-then-half-character
    about: A match is found in a token that ends in the middle of a character.
    emits: ["a", {bytes: "45 4e 44 e6"}, {bytes: "97 a5"}, " tail"]
    stop: ["END"]
    by_rule: {text: "a", finish: stop_sequence}

  - id: offsets-in-characters
    about: Wide characters before the match do not shift the cut.
    emits: ["é", "日本", "🌊", ",", "END", " tail"]
    stop: ["END"]
    by_rule: {text: "é日本🌊,", finish: stop_sequence}

  - id: holdback-between-bytes
    about: Holding text back never cuts a character in two.
    emits: ["2", " ×", " 3", " ≈", " 六", " or", " so"]
    stop: ["END"]
    by_rule: {text: "2 × 3 ≈ 六 or so", finish: end_of_turn}
    source: https://github.com/sgl-project/sglang/pull/11766

  - id: wide-prefix-held
    about: A stop of two wide characters is hidden when each is its own token.
    emits: ["a", "終", "了", " tail"]
    stop: ["終了"]
    by_rule: {text: "a", finish: stop_sequence}

  - id: opens-with-half-character
    about: A first token that decodes to no text does not upset the matcher.
    emits: [{bytes: "e6"}, {bytes: "97"}, {bytes: "a5"}, "END", " tail"]
    stop: ["END"]
    by_rule: {text: "日", finish: stop_sequence}
    source: https://github.com/lmstudio-ai/mlx-engine/pull/96

  - id: limit-inside-character
    about: A limit that falls inside a character is still the limit.
    emits: ["Hello", {bytes: "e6"}, {bytes: "97"}, {bytes: "a5"}, " tail"]
    stop: ["END"]
    max_tokens: 3
    by_rule: {text: "Hello", finish: length}

  - id: not-normalised
    about: A composed accent does not match a letter with a combining one.
    emits: ["cafe", "\u0301", " and", " more", " tea"]
    stop: ["caf\u00e9"]
    by_rule: {text: "cafe\u0301 and more tea", finish: end_of_turn}

  - id: line-separator
    about: U+2028 in the text and in the stop survives the stream's framing.
    emits: ["a", "\u2028", "b", "\u2028", "c", " tail"]
    stop: ["\u2028c"]
    by_rule: {text: "a\u2028b", finish: stop_sequence}
    tags: [layer]
