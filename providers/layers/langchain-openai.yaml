# yaml-language-server: $schema=../../schemas/provider.json
title: LangChain's ChatOpenAI with stops in the call
about: LangChain's ChatOpenAI with stops in the call, before the reference server.
family: langchain
protocol: stdio
upstream: openai-chat
model: gpt-4o-mini
tags: [layer]
launch:
  install: pip install langchain-openai
  package: {registry: pypi, name: langchain-openai}
  binary: python
  args: [adapters/langchain_chat.py, openai, call, "{upstream}"]
  wait: 120
  env: {LANGSMITH_TRACING: "false", LANGCHAIN_TRACING_V2: "false"}
newest: 1.8.11
known:
  reasons-joined:
    findings: [unknown-finish]
    title: >-
      If a provider sends its finish_reason in two chunks, the sum of ChatOpenAI's chunks has it
      twice over, as in stopstop
    nearest: split-deltas/two-tokens
    workaround: Read finish_reason from the last chunk that has one, and not from the sum.
    shown_by: langchain-openai-last-reason
    note: Adding chunks joins the strings in their response_metadata.
    source: merge_dicts in langchain_core/utils/_merge.py
