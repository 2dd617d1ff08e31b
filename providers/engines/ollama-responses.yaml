# yaml-language-server: $schema=../../schemas/provider.json
about: Ollama, on its Responses route.
extends: ollama
protocol: openai-responses
