# yaml-language-server: $schema=../../schemas/provider.json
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
