# yaml-language-server: $schema=../../schemas/provider.json
extends: llamaindex-cohere
title: LlamaIndex's Cohere with stops and limit in the constructor
about: LlamaIndex's Cohere with stops and limit in the constructor, before the reference server.
launch:
  args: [adapters/llamaindex_chat.py, cohere, constructor, "{upstream}"]
known:
  constructor-limit:
    findings: [limit-not-forwarded]
    title: >-
      A limit that is given to the constructor, as in Cohere(max_tokens=2), is never sent, so a longer
      reply is not cut
    nearest: endings/tag-start-then-end
    workaround: Give it to the call, as in chat(messages, max_tokens=2).
    shown_by: llamaindex-cohere
    source: _model_kwargs in llama_index/llms/cohere/base.py
