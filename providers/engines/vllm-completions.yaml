# yaml-language-server: $schema=../../schemas/provider.json
about: vLLM, on its completions route.
extends: vllm
protocol: openai-completions
