# yaml-language-server: $schema=../../schemas/provider.json
about: vLLM, with the scripted model on Mistral's Tekken vocabulary.
extends: vllm
tokenizer: tekken_240911.json  # it comes with the mistral-common package
tags: [tokenizer, core, workloads]
