# yaml-language-server: $schema=../../schemas/provider.json
title: LangChain's ChatCohere with stops in the call
about: LangChain's ChatCohere with stops in the call, before the reference server.
family: langchain
protocol: stdio
upstream: cohere-v2
model: command-r7b-12-2024
tags: [layer]
launch:
  install: pip install langchain-cohere
  package: {registry: pypi, name: langchain-cohere}
  binary: python
  args: [adapters/langchain_chat.py, cohere, call, "{upstream}"]
  env: {LANGSMITH_TRACING: "false", LANGCHAIN_TRACING_V2: "false"}
known:
  old-sdk-decodes-chunks:
    findings: [character-broken]
    note: It requires cohere below 6, which decodes each chunk of a stream alone. cohere 7.4.0 does not.
    source: iter_sse in cohere/core/http_sse/_api.py, at 5.21.1
