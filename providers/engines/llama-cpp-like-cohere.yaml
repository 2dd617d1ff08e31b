# yaml-language-server: $schema=../../schemas/provider.json
about: llama.cpp, with a twin in the format of Command R7B.
extends: llama-cpp
like: cohere
tags: [endings, structured, format]
