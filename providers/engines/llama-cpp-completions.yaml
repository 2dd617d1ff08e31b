# yaml-language-server: $schema=../../schemas/provider.json
about: llama.cpp's server, on its completions route.
extends: llama-cpp
protocol: openai-completions
