# yaml-language-server: $schema=../../schemas/provider.json
extends: llamaindex-cohere
about: LlamaIndex's Cohere with stops and limit in the constructor, before the reference server.
launch:
  args: [adapters/llamaindex_chat.py, cohere, constructor, "{upstream}"]
