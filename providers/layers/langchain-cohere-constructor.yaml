# yaml-language-server: $schema=../../schemas/provider.json
extends: langchain-cohere
about: LangChain's ChatCohere with stops in the constructor, before the reference server.
launch:
  args: [adapters/langchain_chat.py, cohere, constructor, "{upstream}"]
