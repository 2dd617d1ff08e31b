extends: langchain-cohere
about: ChatCohere, streamed through astream.
launch:
  args: [adapters/langchain_astream.py, "{upstream}"]
  env: {PYTHONPATH: ../../adapters}
