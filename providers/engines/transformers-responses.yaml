# yaml-language-server: $schema=../../schemas/provider.json
about: Hugging Face's `transformers serve`, on its Responses route.
extends: transformers
protocol: openai-responses
known:
  counts-tokens: null
  always-completed:
    findings: [wrong-finish]
    note: A reply that the limit cut has the status completed.
    source: cli/serving/response.py
