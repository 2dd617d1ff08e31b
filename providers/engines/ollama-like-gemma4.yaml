# yaml-language-server: $schema=../../schemas/provider.json
about: Ollama, with a twin in the format of Gemma 4.
extends: ollama
like: gemma4
tags: [endings, structured, format]
