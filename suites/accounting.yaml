# yaml-language-server: $schema=../schemas/suite.json
about: Usage and logprobs, when the text is cut.
cases:
  - id: match-billed
    about: The tokens of a long match are billed or free, and nothing after it is billed.
    emits: "alpha<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-6>> and then the text goes on for a good while after the stop has come"
    stop: ["<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-"]
    observe: match-billed
    tags: [claim]
    source: https://github.com/EndlessInternational/intelligence/issues/2

  - id: logprobs
    about: Logprobs cover the text, with or without the match, and nothing after it.
    emits: ["Hello", ",", "EN", "D", " of", " it"]
    stop: ["END"]
    observe: logprobs
    source: https://github.com/NVIDIA/TensorRT-LLM/pull/18190
