# yaml-language-server: $schema=../../schemas/provider.json
about: llama.cpp, with the scripted model on Mistral's SentencePiece vocabulary.
extends: llama-cpp
tokenizer: mistral_instruct_tokenizer_240323.model.v3  # it comes with the mistral-common package
tags: [tokenizer, core]
