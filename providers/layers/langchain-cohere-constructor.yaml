# yaml-language-server: $schema=../../schemas/provider.json
extends: langchain-cohere
title: LangChain's ChatCohere with stops in the constructor
about: LangChain's ChatCohere with stops in the constructor, before the reference server.
launch:
  args: [adapters/langchain_chat.py, cohere, constructor, "{upstream}"]
known:
  constructor-stop:
    findings: [stop-not-forwarded]
    title: Stops that are given to the constructor, as in ChatCohere(stop=[...]), are neither sent nor applied
    workaround: Give them to the call, as in invoke(messages, stop=[...]).
    shown_by: langchain-cohere-astream
    note: The constructor's stop is used only for tracing.
    source: langchain_cohere/chat_models.py
