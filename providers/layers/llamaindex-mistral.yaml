# yaml-language-server: $schema=../../schemas/provider.json
title: LlamaIndex's MistralAI with stops and limit in the call
about: LlamaIndex's MistralAI with stops and limit in the call, before the reference server.
family: llamaindex
protocol: stdio
upstream: mistral
model: ministral-3b-latest
tags: [layer]
launch:
  install: pip install llama-index-llms-mistralai
  package: {registry: pypi, name: llama-index-llms-mistralai}
  binary: python
  args: [adapters/llamaindex_chat.py, mistral, call, "{upstream}"]
newest: 0.11.0
