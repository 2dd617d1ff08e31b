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
known:
  own-stops-unstreamed-only:
    findings: [stop-not-forwarded]
    when: [streamed]
    note: For a model that takes no stops, generate applies them itself and generate_stream does not.
    source: OpenAIModel.generate_stream in smolagents/models.py
