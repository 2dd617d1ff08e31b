# yaml-language-server: $schema=../../schemas/provider.json
title: any-llm's completion, to Mistral
about: any-llm's completion, before the reference server as Mistral.
family: any-llm
protocol: stdio
upstream: mistral
finish_names: openai-chat
model: ministral-3b-2512
tags: [layer]
launch:
  install: pip install 'any-llm-sdk[cohere,mistral]'
  package: {registry: pypi, name: "any-llm-sdk[cohere,mistral]"}
  binary: python
  args: [adapters/any_llm_completion.py, mistral, "{upstream}"]
  wait: 120
known:
  model-length-raises:
    findings: [layer-error]
    note: Mistral's reason goes unmapped into OpenAI's type, which allows neither model_length nor error.
    source: any_llm/providers/mistral/utils.py
