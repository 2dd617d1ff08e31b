# yaml-language-server: $schema=../../schemas/provider.json
about: Ollama, with the scripted model on Mistral's SentencePiece vocabulary.
extends: ollama
tokenizer: mistral_instruct_tokenizer_240323.model.v3  # it comes with the mistral-common package
tags: [tokenizer, core]
