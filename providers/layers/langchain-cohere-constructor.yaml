# yaml-language-server: $schema=../../schemas/provider.json
extends: langchain-cohere
title: LangChain's ChatCohere with stops in the constructor
about: LangChain's ChatCohere with stops in the constructor, before the reference server.
launch:
  args: [adapters/langchain_chat.py, cohere, constructor, "{upstream}"]
newest: 0.6.0
known:
  constructor-stop:
    findings: [stop-not-forwarded]
    note: The constructor's stop is used only for tracing. Give it in the call.
    source: langchain_cohere/chat_models.py
