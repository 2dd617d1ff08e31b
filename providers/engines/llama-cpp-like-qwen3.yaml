# yaml-language-server: $schema=../../schemas/provider.json
about: llama.cpp, with a twin in the format of Qwen3.
extends: llama-cpp
like: qwen3
tags: [endings, structured, format]
