# yaml-language-server: $schema=../../schemas/provider.json
about: Ollama, on /api/generate with a raw prompt.
extends: ollama
protocol: ollama-generate
url: http://127.0.0.1:11434
tags: [core, split-deltas, excluded-match, several-stops, finish-reasons, parameter, unicode, whitespace,
       endings]
