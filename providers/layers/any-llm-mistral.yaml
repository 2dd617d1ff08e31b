# yaml-language-server: $schema=../../schemas/provider.json
title: any-llm's completion, to Mistral
about: any-llm's completion, before the reference server as Mistral.
family: any-llm
protocol: stdio
upstream: mistral
# No finish_names: its finish_reason is typed as any string, so that Mistral's own can pass.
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
  rare-reason-raises:
    findings: [layer-error]
    title: A reply that Mistral ends with model_length or error raises ValidationError
    nearest: endings/tag-start-at-limit
    workaround: Upgrade to 1.40.2.
    source: any_llm/providers/mistral/utils.py
    changed_in: 1.40.2 or before
