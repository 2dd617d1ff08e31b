# yaml-language-server: $schema=../../schemas/provider.json
about: Ollama, with a twin in the format of Qwen3.
extends: ollama
like: qwen3
tags: [endings, structured, format]
