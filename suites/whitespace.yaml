# yaml-language-server: $schema=../schemas/suite.json
about: What happens to whitespace beside a match, and stops that are whitespace.
cases:
  - id: space-before
    about: The space before a match is kept, or dropped.
    emits: &core ["one", "-", "two", " three", " ", "END", " four", "\n", "STOP", " five", " six", " seven"]
    stop: ["END"]
    observe: space-before-match
    variants:
      kept: {text: "one-two three ", finish: stop_sequence}
      dropped: {text: "one-two three", finish: stop_sequence}
    tags: [core, claim, layer, format]

  - id: newline-before
    about: The newline before a match is kept, or dropped.
    emits: *core
    stop: ["STOP"]
    observe: newline-before-match
    variants:
      kept: {text: "one-two three END four\n", finish: stop_sequence}
      dropped: {text: "one-two three END four", finish: stop_sequence}
    tags: [core, claim, format]

  - id: space-in-match-token
    about: A stop fires in a token that begins with a space, and that space is kept or dropped.
    emits: &spaced ["Hello", " END", " of", " the", " text"]
    stop: ["END"]
    observe: space-before-match
    variants:
      kept: {text: "Hello ", finish: stop_sequence}
      dropped: {text: "Hello", finish: stop_sequence}
    echo: true
    tags: [claim]

  - id: run-before
    about: A run of mixed whitespace before a match is kept whole, or trimmed.
    emits: ["Hello", " ", "\t", "\n", " ", "END", " tail"]
    stop: ["END"]
    variants:
      kept: {text: "Hello \t\n ", finish: stop_sequence}
      one-less: {text: "Hello \t\n", finish: stop_sequence}
      to-tab: {text: "Hello \t", finish: stop_sequence}
      dropped: {text: "Hello", finish: stop_sequence}

  - id: no-break-space-before
    about: A no-break space before a match is kept, or trimmed like a space.
    emits: ["Hello", "\u00a0", "END", " tail"]
    stop: ["END"]
    variants:
      kept: {text: "Hello\u00a0", finish: stop_sequence}
      dropped: {text: "Hello", finish: stop_sequence}

  - id: leading-space
    about: Setting a stop does not strip the space that opens a reply.
    emits: [" world", " ", "END", " tail"]
    stop: ["END"]
    observe: leading-space
    tags: [format]
    source: https://github.com/deepset-ai/haystack/issues/5510

  - id: inner-whitespace
    about: Runs of whitespace earlier in the reply are left as they are.
    emits: ["one", "  ", "two", "\n\n", "three", ",", "END", " tail"]
    stop: ["END"]
    by_rule: {text: "one  two\n\nthree,", finish: stop_sequence}

  - id: trailing-without-match
    about: A stop that never fires leaves the whitespace that ends a reply.
    emits: ["Hello", " there", " ", "\n"]
    stop: ["END"]
    by_rule: {text: "Hello there \n", finish: end_of_turn}

  - id: stop-begins-with-space
    about: A stop that begins with a space takes that space with it.
    emits: ["the", "END", " is", " END", " of", " it"]
    stop: [" END"]
    by_rule: {text: "theEND is", finish: stop_sequence}
    tags: [layer]

  - id: stop-ends-with-space
    about: A stop that ends with a space needs that space.
    emits: ["END", "S", ",", "END ", "of", " it"]
    stop: ["END "]
    by_rule: {text: "ENDS,", finish: stop_sequence}

  - id: newline-stop
    about: A single newline works as a stop, or is refused.
    emits: &lines ["one", "\n", "two", "\n\n", "three", " and", " more"]
    stop: ["\n"]
    observe: blank-stop
    variants:
      fires: {text: "one", finish: stop_sequence}
      refused: {refused: true}
    source: https://github.com/BerriAI/litellm/issues/3286

  - id: blank-line-stop
    about: A stop of two newlines passes over a single one.
    emits: *lines
    stop: ["\n\n"]
    observe: blank-stop
    variants:
      fires: {text: "one\ntwo", finish: stop_sequence}
      refused: {refused: true}
    tags: [layer]

  - id: newline-after-punctuation
    about: Punctuation that shares a token with a newline stop is kept.
    emits: ["Why", "?\n", "Because", " so"]
    stop: ["\n"]
    by_rule: {text: "Why?", finish: stop_sequence}
    source: https://github.com/ggml-org/llama.cpp/pull/9867

  - id: crlf
    about: A stop that holds CR LF passes over a bare LF.
    emits: ["one", "\n", "X", ",", "\r\n", "X", " tail"]
    stop: ["\r\nX"]
    by_rule: {text: "one\nX,", finish: stop_sequence}

  - id: picked-after-space
    about: A word that the model writes after a space works as a stop without that space.
    stop: [{pick: after-space}]
    tags: [claim]

  - id: picked-after-newline
    about: A word that begins one of the model's lines works as a stop.
    stop: [{pick: after-newline}]
    tags: [claim]
