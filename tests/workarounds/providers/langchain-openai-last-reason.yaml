extends: langchain-openai
about: ChatOpenAI, with the finish reason read from a single chunk.
launch:
  args: [adapters/langchain_last_reason.py, "{upstream}"]
  env: {PYTHONPATH: ../../adapters}
