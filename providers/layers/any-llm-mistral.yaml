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
newest: 1.40.2
known:
  model-length-unmapped:
    findings: [unknown-finish]
    when: [streamed]
    note: It turns Mistral's model_length into length only in an unstreamed reply.
    source: _MISTRAL_FINISH_REASON_MAP in any_llm/providers/mistral/utils.py
