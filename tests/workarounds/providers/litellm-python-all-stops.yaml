extends: litellm-python
about: LiteLLM as a library, with its limit of four stops turned off.
launch:
  args: [adapters/litellm_all_stops.py, "{upstream}"]
  env: {PYTHONPATH: ../../adapters}
