# yaml-language-server: $schema=../../schemas/provider.json
extends: llamaindex-cohere
title: LlamaIndex's Cohere with stops and limit in the constructor
about: LlamaIndex's Cohere with stops and limit in the constructor, before the reference server.
launch:
  args: [adapters/llamaindex_chat.py, cohere, constructor, "{upstream}"]
newest: 0.9.0
known:
  constructor-limit:
    findings: [limit-not-forwarded]
    note: The constructor's max_tokens is not sent. Give it in the call.
    source: _model_kwargs in llama_index/llms/cohere/base.py
