# yaml-language-server: $schema=../../schemas/provider.json
about: vLLM, with a twin in the format of Gemma 4.
extends: vllm
like: gemma4
tags: [endings, structured, format]
