# yaml-language-server: $schema=../../schemas/provider.json
about: vLLM, with a twin in the format of gpt-oss.
extends: vllm
like: gpt-oss
tags: [endings, structured, format]
