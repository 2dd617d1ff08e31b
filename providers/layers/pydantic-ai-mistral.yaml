# yaml-language-server: $schema=../../schemas/provider.json
title: Pydantic AI's direct model requests, to Mistral
about: Pydantic AI's direct model requests, before the reference server as Mistral.
family: pydantic-ai
protocol: stdio
upstream: mistral
model: ministral-3b-2512
tags: [layer]
launch:
  install: pip install 'pydantic-ai-slim[mistral]'
  package: {registry: pypi, name: "pydantic-ai-slim[mistral]"}
  binary: python
  args: [adapters/pydantic_ai_direct.py, mistral, "{upstream}"]
newest: 2.85.0
