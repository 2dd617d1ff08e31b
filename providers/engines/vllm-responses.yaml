# yaml-language-server: $schema=../../schemas/provider.json
about: vLLM, on its Responses route.
extends: vllm
protocol: openai-responses
options: []
force: {}
