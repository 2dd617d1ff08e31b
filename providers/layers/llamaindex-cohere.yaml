# yaml-language-server: $schema=../../schemas/provider.json
title: LlamaIndex's Cohere with stops and limit in the call
about: LlamaIndex's Cohere with stops and limit in the call, before the reference server.
family: llamaindex
protocol: stdio
upstream: cohere-v1
model: command-r7b-12-2024
tags: [layer]
launch:
  install: pip install llama-index-llms-cohere
  package: {registry: pypi, name: llama-index-llms-cohere}
  binary: python
  args: [adapters/llamaindex_chat.py, cohere, call, "{upstream}"]
newest: 0.9.0
