# yaml-language-server: $schema=../schemas/suite.json
about: The match, and everything after it, stays out of the reply.
cases:
  - id: whole-token
    about: A stop that is exactly one token is left out, with all that follows.
    emits: ["one", "-", "two", " three", " ", "END", " four", "\n", "STOP", " five", " six", " seven"]
    stop: ["two"]
    by_rule: {text: "one-", finish: stop_sequence}
    tags: [core, layer]
    source: https://github.com/huggingface/text-generation-inference/issues/1724

  - id: first-token
    about: A match in the very first token leaves an empty reply.
    emits: &plain ["Hello", ",", "END", " of", " the", " text"]
    stop: ["Hello"]
    by_rule: {text: "", finish: stop_sequence}
    tags: [layer, format]

  - id: last-token
    about: A match in the last token before end of turn is still left out.
    emits: *plain
    stop: [" text"]
    by_rule: {text: "Hello,END of the", finish: stop_sequence}
    source: https://github.com/EricLBuehler/mistral.rs/issues/125

  - id: one-character
    about: A stop of one character ends the reply there.
    emits: *plain
    stop: [","]
    by_rule: {text: "Hello", finish: stop_sequence}

  - id: start-of-token
    about: A stop fires at the start of a longer word, and the rest of the word goes too.
    emits: &ending ["Hello", " ENDING", " of", " the", " text"]
    stop: ["END"]
    by_rule: {text: "Hello ", finish: stop_sequence}
    echo: true
    tags: [claim]
    source: https://github.com/huggingface/text-generation-inference/issues/1039

  - id: middle-of-token
    about: A stop in the middle of a token cuts that token in two.
    emits: *ending
    stop: ["DIN"]
    by_rule: {text: "Hello EN", finish: stop_sequence}
    echo: true
    source: https://github.com/vllm-project/vllm/pull/534

  - id: end-of-token
    about: What comes before the match in the same token is kept.
    emits: *ending
    stop: ["ING"]
    by_rule: {text: "Hello END", finish: stop_sequence}
    source: https://github.com/ggml-org/llama.cpp/pull/9867

  - id: first-of-two
    about: Of two occurrences, the first ends the reply.
    emits: ["one", ",", "END", " two", ",", "END", " three"]
    stop: ["END"]
    by_rule: {text: "one,", finish: stop_sequence}

  - id: twice-in-one-token
    about: Of two occurrences in one token, the first is where the text is cut.
    emits: ["one", ",END,END", " two"]
    stop: ["END"]
    by_rule: {text: "one,", finish: stop_sequence}

  - id: long-token
    about: A match is found though many characters follow it in the same step.
    emits: ["one", ",END and then a great deal more", " two"]
    stop: ["END"]
    by_rule: {text: "one,", finish: stop_sequence}
    source: https://github.com/sgl-project/sglang/pull/23802

  - id: late-match
    about: A match after a long reply is cut at the right offset.
    emits: "a b c d e f g h i j k l m n o p q r s t,END u v w x y z"
    stop: ["END"]
    by_rule: {text: "a b c d e f g h i j k l m n o p q r s t,", finish: stop_sequence}

  - id: picked-delta
    about: A whole delta of the model's own text works as a stop.
    stop: [{pick: whole-delta}]

  - id: picked-inside-delta
    about: The inside of one of the model's own deltas works as a stop.
    stop: [{pick: inside-delta}]
