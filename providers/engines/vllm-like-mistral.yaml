# yaml-language-server: $schema=../../schemas/provider.json
about: vLLM, with a twin in the format of Ministral 3.
extends: vllm
like: mistral
tags: [endings, structured, format]
