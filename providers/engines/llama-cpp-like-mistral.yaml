# yaml-language-server: $schema=../../schemas/provider.json
about: llama.cpp, with a twin in the format of Ministral 3.
extends: llama-cpp
like: mistral
tags: [endings, structured, format]
