# yaml-language-server: $schema=../../schemas/provider.json
about: Ollama, on its Responses route.
extends: ollama
protocol: openai-responses
known:
  always-completed:
    findings: [wrong-finish]
    note: A reply that the limit cut has the status completed.
