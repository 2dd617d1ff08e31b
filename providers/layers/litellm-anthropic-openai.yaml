# yaml-language-server: $schema=../../schemas/provider.json
extends: litellm
title: The LiteLLM proxy on its Anthropic route, to OpenAI
about: The LiteLLM proxy on its Anthropic route, before the reference server as OpenAI.
protocol: anthropic
upstream: openai-chat
url: http://127.0.0.1:4000
model: openai
tags: [layer]
known:
  responses-has-no-stops:
    findings: [stop-not-forwarded]
    note: It calls OpenAI's /responses, which takes no stops, and applies none itself.
    source: litellm/llms/anthropic/pass_through/responses_adapters/handler.py
  least-limit:
    findings: [limit-not-forwarded]
    intended: litellm/llms/openai/responses/transformation.py raises a limit to 16, OpenAI's least
