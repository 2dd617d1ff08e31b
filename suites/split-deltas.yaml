# yaml-language-server: $schema=../schemas/suite.json
about: Stops that span tokens, and the text that a stream has to hold back for them.
cases:
  - id: two-tokens
    about: A stop spelled by two tokens is removed whole, and none of it is streamed.
    emits: &split ["Hello", " ", "EN", "D", " tail"]
    stop: ["END"]
    by_rule: {text: "Hello ", finish: stop_sequence}
    tags: [core, layer]
    source: https://github.com/vllm-project/vllm/issues/3574
    scripted_tags: [core]

  - id: held-at-limit
    about: The start of a stop is released when the token limit comes first.
    emits: *split
    stop: ["END"]
    max_tokens: 3
    by_rule: {text: "Hello EN", finish: length}
    tags: [core, layer]
    source: https://github.com/vllm-project/vllm/pull/8468
    scripted_tags: [core]

  - id: held-at-end
    about: A last word that could begin a stop is released at end of turn.
    emits: ["one", "-", "two", " three", " ", "END", " four", "\n", "STOP", " five", " six", " seven"]
    stop: ["seven eight"]
    by_rule: {text: "one-two three END four\nSTOP five six seven", finish: end_of_turn}
    tags: [core]
    source: https://github.com/ggml-org/llama.cpp/pull/15007

  - id: held-token-at-end
    about: A last token that is nothing but the start of a stop is released at end of turn.
    emits: ["Hello", " ", "EN"]
    stop: ["END"]
    by_rule: {text: "Hello EN", finish: end_of_turn}

  - id: held-tokens-at-limit
    about: Several held tokens are all released at the limit.
    emits: &letters ["one", ",", "S", "T", "O", "P", " tail"]
    stop: ["STOP"]
    max_tokens: 5
    by_rule: {text: "one,STO", finish: length}

  - id: all-held-at-end
    about: A reply that is held from its first character to its last is released whole.
    emits: ["E", "N"]
    stop: ["END"]
    by_rule: {text: "EN", finish: end_of_turn}

  - id: letter-by-letter
    about: A stop spelled one letter to a token is found, and none of it is streamed.
    emits: *letters
    stop: ["STOP"]
    by_rule: {text: "one,", finish: stop_sequence}
    source: https://github.com/ml-explore/mlx-examples/issues/524

  - id: from-first-token
    about: A split stop that opens the reply leaves it empty.
    emits: *letters
    stop: ["one,S"]
    by_rule: {text: "", finish: stop_sequence}

  - id: begins-inside-token
    about: Of a token that ends in the start of a stop, only the part before it is sent.
    emits: ["one", ",twoE", "ND", " tail"]
    stop: ["END"]
    by_rule: {text: "one,two", finish: stop_sequence}
    source: https://github.com/jundot/omlx/issues/2386

  - id: ends-inside-token
    about: A split stop whose last token carries more text is still found.
    emits: ["one", ",", "EN", "DING", " tail"]
    stop: ["END"]
    by_rule: {text: "one,", finish: stop_sequence}

  - id: across-words
    about: A stop that runs across three words is found.
    emits: ["N", ",O", " P", " Q", " R", " S"]
    stop: ["O P Q"]
    by_rule: {text: "N,", finish: stop_sequence}
    echo: true
    tags: [claim]
    source: https://github.com/ggml-org/llama.cpp/issues/11538

  - id: long-stop
    about: A stop of twelve tokens is held back for its whole length.
    emits: &count "go,one two three four five six seven eight nine ten eleven twelve and so much more"
    stop: ["one two three four five six seven eight nine ten eleven twelve"]
    by_rule: {text: "go,", finish: stop_sequence}

  - id: long-false-start
    about: Eleven held tokens are released in order when the twelfth does not match.
    emits: *count
    stop: ["one two three four five six seven eight nine ten eleven zebra"]
    by_rule: {finish: end_of_turn}

  - id: holdback
    about: Text that cannot begin a stop is sent as it comes, or a fixed window is held.
    emits: *count
    stop: ["0123456789"]
    observe: holdback
    modes: [stream]
    echo: false
    source: https://github.com/vllm-project/vllm/issues/13087

  - id: picked-across
    about: A stop cut from two of the model's own deltas is removed whole, and none is streamed.
    stop: [{pick: across-deltas}]
    tags: [core, claim]

  - id: picked-tail-at-limit
    about: The model's last token before the limit is released though it could begin a stop.
    stop: [{pick: unfinished-tail}]
    max_tokens: 10
    tags: [core]

  - id: picked-tail-at-end
    about: The model's last token before end of turn is released though it could begin a stop.
    prompt: "What is the capital of France? Answer in one short sentence."
    stop: [{pick: unfinished-tail}]
