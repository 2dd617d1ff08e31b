# yaml-language-server: $schema=../../schemas/provider.json
extends: llamaindex-mistral
title: LlamaIndex's MistralAI with stops and limit in the constructor
about: LlamaIndex's MistralAI with stops and limit in the constructor, before the reference server.
launch:
  args: [adapters/llamaindex_chat.py, mistral, constructor, "{upstream}"]
