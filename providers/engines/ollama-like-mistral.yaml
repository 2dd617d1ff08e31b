# yaml-language-server: $schema=../../schemas/provider.json
about: Ollama, with a twin in the format of Ministral 3.
extends: ollama
like: mistral
tags: [endings, structured, format]
