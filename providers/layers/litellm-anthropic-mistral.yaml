# yaml-language-server: $schema=../../schemas/provider.json
extends: litellm
title: The LiteLLM proxy on its Anthropic route, to Mistral
about: The LiteLLM proxy on its Anthropic route, before the reference server as Mistral.
protocol: anthropic
upstream: mistral
url: http://127.0.0.1:4000
model: mistral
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
  line-separator:
    findings: [text-altered]
    note: The stream is read with iter_lines, which also splits at U+2028.
    source: litellm/llms/custom_httpx/llm_http_handler.py
