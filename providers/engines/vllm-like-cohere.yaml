# yaml-language-server: $schema=../../schemas/provider.json
about: vLLM, with a twin in the format of Command R7B.
extends: vllm
like: cohere
tags: [endings, structured, format]
