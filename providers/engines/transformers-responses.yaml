# yaml-language-server: $schema=../../schemas/provider.json
about: Hugging Face's `transformers serve`, on its Responses route.
extends: transformers
protocol: openai-responses
known:
  counts-tokens: null
  always-completed:
    findings: [wrong-finish]
    title: On /v1/responses, a reply that max_output_tokens cut has the status completed, and not incomplete.
    nearest: finish-reasons/no-stop
    source: cli/serving/response.py
