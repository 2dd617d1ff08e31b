# yaml-language-server: $schema=../schemas/suite.json
about: Stops beside reasoning, tool calls and JSON output.
cases:
  - id: in-reasoning
    about: A stop inside reasoning fires and leaves no answer, or reasoning is exempt.
    thinks: ["I", " say", ",", "END", " soon"]
    emits: ["Hello", ",", "END", " tail"]
    stop: ["END"]
    observe: stop-in-reasoning
    tags: [claim]
    source: https://github.com/vllm-project/vllm/issues/38499

  - id: after-reasoning
    about: A stop in the answer cuts the answer, and leaves the reasoning whole.
    thinks: &thought ["Let", " me", " see"]
    emits: &answer ["Hello", ",", "END", " tail"]
    stop: ["END"]
    by_rule: {text: "Hello,", finish: stop_sequence}

  - id: unused-stop-with-reasoning
    about: A long stop that never fires does not blur the line between reasoning and answer.
    thinks: *thought
    emits: *answer
    stop: ["ZZZZZZZZZZZZ"]
    by_rule: {text: "Hello,END tail", finish: end_of_turn}
    source: https://github.com/vllm-project/vllm/issues/14170

  - id: false-start-on-closing-tag
    about: A stop that begins like the tag that closes reasoning does not hide that tag.
    thinks: *thought
    emits: *answer
    stop: ["</thing>"]
    by_rule: {text: "Hello,END tail", finish: end_of_turn}

  - id: in-tool-arguments
    about: A stop inside tool arguments cuts the call, turns it into text, or is exempt.
    calls: &argument ["one", ",", "END", " two"]
    stop: ["END"]
    observe: stop-in-tool-call
    tags: [claim]
    source: https://github.com/vllm-project/vllm/issues/42210

  - id: unused-stop-with-tool-call
    about: A long stop that never fires leaves a tool call whole, with its own finish reason.
    calls: *argument
    stop: ["ZZZZZZZZZZZZ"]
    by_rule: {text: "", finish: tool_call}
    tags: [claim]
    source: https://github.com/ggml-org/llama.cpp/issues/13780

  - id: in-json-output
    about: A stop inside JSON output cuts the document, or JSON is exempt.
    emits: ["{", "\"note", "\":", " \"", "one", ",", "END", " two", "\"}"]
    stop: ["END"]
    json_output: true
    observe: stop-in-json
    variants:
      fires: {text: "{\"note\": \"one,", finish: stop_sequence}
      exempt: {text: "{\"note\": \"one,END two\"}", finish: end_of_turn}
      refused: {refused: true}
    tags: [claim]
