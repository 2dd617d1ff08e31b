# yaml-language-server: $schema=../../schemas/provider.json
about: llama.cpp's server, on its Responses route.
extends: llama-cpp
protocol: openai-responses
force: {}
known:
  always-completed:
    findings: [wrong-finish]
    note: A reply that the limit cut has the status completed.
