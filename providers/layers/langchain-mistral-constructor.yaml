# yaml-language-server: $schema=../../schemas/provider.json
extends: langchain-mistral
title: LangChain's ChatMistralAI with stops in the constructor
about: LangChain's ChatMistralAI with stops in the constructor, before the reference server.
launch:
  args: [adapters/langchain_chat.py, mistral, constructor, "{upstream}"]
