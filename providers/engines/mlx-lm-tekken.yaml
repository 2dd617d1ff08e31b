# yaml-language-server: $schema=../../schemas/provider.json
about: mlx-lm, with the scripted model on Mistral's Tekken vocabulary.
extends: mlx-lm
tokenizer: tekken_240911.json  # it comes with the mistral-common package
tags: [tokenizer, core, workloads]
