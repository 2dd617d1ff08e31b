# yaml-language-server: $schema=../../schemas/provider.json
title: Pydantic AI's direct model requests, to Cohere
about: Pydantic AI's direct model requests, before the reference server as Cohere.
family: pydantic-ai
protocol: stdio
upstream: cohere-v2
model: command-r7b-12-2024
tags: [layer]
launch:
  install: pip install 'pydantic-ai-slim[cohere]'
  package: {registry: pypi, name: "pydantic-ai-slim[cohere]"}
  binary: python
  args: [adapters/pydantic_ai_direct.py, cohere, "{upstream}"]
newest: 2.85.0
