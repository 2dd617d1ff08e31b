# yaml-language-server: $schema=../../schemas/provider.json
extends: litellm
title: The LiteLLM proxy on its Anthropic route, to Cohere
about: The LiteLLM proxy on its Anthropic route, before the reference server as Cohere.
protocol: anthropic
upstream: cohere-v2
url: http://127.0.0.1:4000
model: cohere
tags: [layer]
known:
  end-turn:
    findings: [wrong-finish]
    note: A stop is reported as end_turn.
    source: litellm/llms/anthropic/pass_through/adapters/transformation.py
  no-stop-field:
    findings: [stop-field-missing]
    note: Its message_delta has only stop_reason.
    source: litellm/llms/anthropic/pass_through/adapters/transformation.py
