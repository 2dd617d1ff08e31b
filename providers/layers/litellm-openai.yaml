# yaml-language-server: $schema=../../schemas/provider.json
extends: litellm
title: The LiteLLM proxy on its OpenAI route, to OpenAI
about: The LiteLLM proxy on its OpenAI route, before the reference server as OpenAI.
upstream: openai-chat
model: openai
known:
  one-finish:
    findings: [finish-missing]
    when: [several-choices]
    note: A stream keeps one received_finish_reason for all of its choices.
    source: litellm/litellm_core_utils/streaming_handler.py
