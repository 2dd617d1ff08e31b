# yaml-language-server: $schema=../../schemas/provider.json
about: Ollama, on its Anthropic route.
extends: ollama
protocol: anthropic
url: http://127.0.0.1:11434
