# yaml-language-server: $schema=../../schemas/provider.json
about: LiteLLM as a Python library, before the reference server as Cohere.
family: litellm
protocol: stdio
upstream: cohere-v2
model: command-r7b-12-2024
tags: [layer]
launch:
  install: pip install litellm
  package: {registry: pypi, name: litellm}
  binary: python
  args: [adapters/litellm_completion.py, "{upstream}"]
  wait: 300
  env:
    LITELLM_MODE: PRODUCTION
    LITELLM_TELEMETRY_DISABLED: "true"
    LITELLM_LOCAL_MODEL_COST_MAP: "True"
