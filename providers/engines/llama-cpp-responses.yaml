# yaml-language-server: $schema=../../schemas/provider.json
about: llama.cpp's server, on its Responses route.
extends: llama-cpp
protocol: openai-responses
force: {}
