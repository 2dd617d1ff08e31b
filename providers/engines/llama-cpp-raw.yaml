# yaml-language-server: $schema=../../schemas/provider.json
about: llama.cpp's server, on its own /completion route.
extends: llama-cpp
protocol: llama-cpp
url: http://127.0.0.1:8080
tags: [core, split-deltas, unicode, parameter, accounting]
