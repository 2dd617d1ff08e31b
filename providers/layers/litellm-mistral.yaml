# yaml-language-server: $schema=../../schemas/provider.json
extends: litellm
title: The LiteLLM proxy on its OpenAI route, to Mistral
about: The LiteLLM proxy on its OpenAI route, before the reference server as Mistral.
upstream: mistral
model: mistral
known:
  line-separator:
    findings: [text-altered]
    note: The stream is read with iter_lines, which also splits at U+2028.
    source: litellm/llms/custom_httpx/llm_http_handler.py
