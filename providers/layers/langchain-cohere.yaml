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
newest: 0.6.0
known:
  old-sdk-decodes-chunks:
    findings: [character-broken]
    title: >-
      Cohere's SDK 5.21.1, which langchain-cohere installs, turns a character into U+FFFD if a read
      of a synchronous stream ends inside it
    nearest: unicode/line-separator
    workaround: Call astream, in place of stream.
    shown_by: langchain-cohere-astream
    note: >-
      The fault is the SDK's, which decodes each read alone. cohere 7.4.0 does not have it, but
      langchain-cohere requires a version below 6.
    source: iter_sse in cohere/core/http_sse/_api.py
