# yaml-language-server: $schema=../../schemas/provider.json
about: vLLM, on its Cohere v2 route.
extends: vllm
protocol: cohere-v2
url: http://127.0.0.1:8000/cohere
options: []
force: {}
