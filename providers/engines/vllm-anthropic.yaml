# yaml-language-server: $schema=../../schemas/provider.json
about: vLLM, on its Anthropic route.
extends: vllm
protocol: anthropic
url: http://127.0.0.1:8000
options: []
force: {}
