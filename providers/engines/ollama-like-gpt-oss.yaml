# yaml-language-server: $schema=../../schemas/provider.json
about: Ollama, with a twin in the format of gpt-oss.
extends: ollama
like: gpt-oss
tags: [endings, structured, format]
