# yaml-language-server: $schema=../../schemas/provider.json
about: node-llama-cpp, with the scripted model on Mistral's Tekken vocabulary.
extends: node-llama-cpp
tokenizer: tekken_240911.json  # it comes with the mistral-common package
tags: [tokenizer, core, workloads]
