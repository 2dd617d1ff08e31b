# yaml-language-server: $schema=../../schemas/provider.json
title: smolagents' OpenAIModel
about: smolagents' OpenAIModel, before the reference server.
family: smolagents
protocol: stdio
upstream: openai-chat
model: gpt-4o-mini
tags: [layer]
launch:
  install: pip install 'smolagents[openai]'
  package: {registry: pypi, name: "smolagents[openai]"}
  binary: python
  args: [adapters/smolagents_model.py, gpt-4o-mini, "{upstream}"]
  wait: 120
  env: {HF_HUB_OFFLINE: "1", HF_HUB_DISABLE_TELEMETRY: "1"}
newest: 1.26.0
