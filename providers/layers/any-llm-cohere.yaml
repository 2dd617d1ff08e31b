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
    title: With the provider cohere, a completion that is given stop raises TypeError
    nearest: endings/tag-start-then-end
    workaround: Pass the list of stops as stop_sequences=, in place of stop=.
    shown_by: any-llm-cohere-stop-sequences
    note: It hands stop to Cohere's SDK, which calls that stop_sequences.
    source: _convert_completion_params in any_llm/providers/cohere/cohere.py
  error-as-stop:
    findings: [wrong-finish]
    when: [upstream-error]
    title: A reply that Cohere ends with ERROR or TIMEOUT has the finish_reason stop
    nearest: endings/tag-start-then-end
    intended: A comment in any_llm/providers/cohere/utils.py says that both become stop
