# yaml-language-server: $schema=../../schemas/provider.json
about: llama.cpp's server, on its Responses route.
extends: llama-cpp
protocol: openai-responses
force: {}
known:
  always-completed:
    findings: [wrong-finish]
    title: On /v1/responses, a reply that max_output_tokens cut has the status completed, and not incomplete.
    nearest: finish-reasons/no-stop
