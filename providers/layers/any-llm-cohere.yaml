# yaml-language-server: $schema=../../schemas/provider.json
title: any-llm's completion, to Cohere
about: any-llm's completion, before the reference server as Cohere.
family: any-llm
protocol: stdio
upstream: cohere-v2
finish_names: openai-chat
model: command-r7b-12-2024
tags: [layer]
launch:
  install: pip install 'any-llm-sdk[cohere,mistral]'
  package: {registry: pypi, name: "any-llm-sdk[cohere,mistral]"}
  binary: python
  args: [adapters/any_llm_completion.py, cohere, "{upstream}"]
  wait: 120
newest: 1.40.2
known:
  stop-not-renamed:
    findings: [layer-crash]
    note: It hands stop to Cohere's SDK, which calls that stop_sequences.
    source: _convert_completion_params in any_llm/providers/cohere/cohere.py
  error-as-stop:
    findings: [wrong-finish]
    when: [upstream-error]
    intended: A comment in any_llm/providers/cohere/utils.py says that ERROR and TIMEOUT become stop
