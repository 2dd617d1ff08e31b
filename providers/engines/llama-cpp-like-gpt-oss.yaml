# yaml-language-server: $schema=../../schemas/provider.json
about: llama.cpp, with a twin in the format of gpt-oss.
extends: llama-cpp
like: gpt-oss
tags: [endings, structured, format]
