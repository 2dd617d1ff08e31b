# yaml-language-server: $schema=../../schemas/provider.json
title: OpenAI's official Python SDK
about: OpenAI's official Python SDK, before the reference server.
family: openai-sdk
protocol: stdio
upstream: openai-chat
model: gpt-4o-mini
tags: [layer]
launch:
  install: pip install openai
  package: {registry: pypi, name: openai}
  binary: python
  args: [adapters/openai_sdk.py, "{upstream}"]
  wait: 120
newest: 3.76.1
