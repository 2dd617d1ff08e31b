# yaml-language-server: $schema=../../schemas/provider.json
about: llama.cpp's server, on its Anthropic route.
extends: llama-cpp
protocol: anthropic
url: http://127.0.0.1:8080
force: {}
