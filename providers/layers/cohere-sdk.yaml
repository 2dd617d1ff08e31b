# yaml-language-server: $schema=../../schemas/provider.json
title: Cohere's official Python SDK
about: Cohere's official Python SDK, before the reference server.
family: cohere-sdk
protocol: stdio
upstream: cohere-v2
model: command-r7b-12-2024
tags: [layer]
launch:
  install: pip install cohere
  package: {registry: pypi, name: cohere}
  binary: python
  args: [adapters/cohere_sdk.py, "{upstream}"]
newest: 7.4.0
