# yaml-language-server: $schema=../../schemas/provider.json
about: vLLM, with a twin in the format of Qwen3.
extends: vllm
like: qwen3
tags: [endings, structured, format]
