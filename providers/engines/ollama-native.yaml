# yaml-language-server: $schema=../../schemas/provider.json
about: Ollama, on its own chat route.
extends: ollama
protocol: ollama
url: http://127.0.0.1:11434
