extends: any-llm-cohere
about: any-llm, given the stops under Cohere's name for them.
launch:
  args: [adapters/any_llm_stop_sequences.py, "{upstream}"]
  env: {PYTHONPATH: ../../adapters}
