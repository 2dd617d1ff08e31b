# yaml-language-server: $schema=../../schemas/provider.json
about: llama.cpp, with a twin in the format of Gemma 4.
extends: llama-cpp
like: gemma4
tags: [endings, structured, format]
