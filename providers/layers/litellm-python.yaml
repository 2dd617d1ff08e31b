# yaml-language-server: $schema=../../schemas/provider.json
extends: litellm
title: LiteLLM as a Python library, to Cohere
about: LiteLLM as a Python library, before the reference server as Cohere.
protocol: stdio
url: ""
model: command-r7b-12-2024
tags: [layer]
launch:
  install: pip install litellm
  package: {registry: pypi, name: litellm}
  binary: python
  args: [adapters/litellm_completion.py, "{upstream}"]
  # What only the proxy needs.
  ready: null
  files: {litellm.yaml: null}
  env: {LITELLM_DANGEROUSLY_PERMIT_WEAK_OR_UNSET_MASTER_KEY: null}
