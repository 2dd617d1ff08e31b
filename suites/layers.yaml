# yaml-language-server: $schema=../schemas/suite.json
about: Endings that only a provider can cause, and what a gateway or a library makes of them.
cases:
  - id: generation-fails
    about: A generation that the provider ends with an error is not reported as a proper ending.
    emits: &unfinished ["The", " answer", " is"]
    upstream_finish: {cohere-v2: ERROR, cohere-v1: ERROR, mistral: error}
    tags: [layer]

  - id: generation-times-out
    about: A generation that runs out of time is not reported as a proper ending.
    emits: *unfinished
    upstream_finish: {cohere-v2: TIMEOUT}
    tags: [layer]

  - id: context-is-full
    about: A reply that the model's context cuts short is reported as a limit.
    emits: *unfinished
    upstream_finish: {mistral: model_length}
    tags: [layer]
