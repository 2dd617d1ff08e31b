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
    title: >-
      On /v1/messages, a reply that a stop ends has the stop_reason end_turn, if the provider is
      Cohere, Mistral or OpenAI
    nearest: endings/tag-start-then-end
    note: The reply passes through OpenAI's format, whose stop always becomes end_turn.
    source: litellm/llms/anthropic/messages/adapters/transformation.py
  no-stop-field:
    findings: [stop-field-missing]
    title: >-
      On /v1/messages, a stream that is translated from the chat API of Cohere, Mistral or OpenAI has
      no stop_sequence in its message_delta, not even null
    workaround: Ask without streaming, which gives the field. It is still null after a match.
    remedy: unstreamed
    source: litellm/llms/anthropic/messages/adapters/transformation.py
