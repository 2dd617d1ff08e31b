# yaml-language-server: $schema=../../schemas/provider.json
title: Mistral's official Python SDK
about: Mistral's official Python SDK, before the reference server.
family: mistral-sdk
protocol: stdio
upstream: mistral
model: ministral-3b-2512
tags: [layer]
launch:
  install: pip install mistralai
  package: {registry: pypi, name: mistralai}
  binary: python
  args: [adapters/mistral_sdk.py, "{upstream}"]
newest: 3.14.0
