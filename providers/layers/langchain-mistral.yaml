# yaml-language-server: $schema=../../schemas/provider.json
title: LangChain's ChatMistralAI with stops in the call
about: LangChain's ChatMistralAI with stops in the call, before the reference server.
family: langchain
protocol: stdio
upstream: mistral
model: ministral-3b-2512
tags: [layer]
launch:
  install: pip install langchain-mistralai
  package: {registry: pypi, name: langchain-mistralai}
  binary: python
  args: [adapters/langchain_chat.py, mistral, call, "{upstream}"]
  env: {LANGSMITH_TRACING: "false", LANGCHAIN_TRACING_V2: "false"}
newest: 1.2.1
