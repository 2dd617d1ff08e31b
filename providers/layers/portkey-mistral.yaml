# yaml-language-server: $schema=../../schemas/provider.json
extends: portkey
title: Portkey's open gateway, to Mistral
about: Portkey's open gateway, before the reference server as Mistral.
upstream: mistral
model: ministral-3b-2512
headers:
  x-portkey-provider: mistral-ai
  x-portkey-custom-host: "{upstream}/v1"
known:
  no-stop-parameter:
    findings: [stop-not-forwarded]
    title: With the provider mistral-ai, stop is neither sent nor applied
    workaround: >-
      Send x-portkey-provider: openai, with Mistral's address and /v1 in x-portkey-custom-host.
    shown_by: portkey-mistral-as-openai
    note: Its list of Mistral's parameters lacks stop.
    source: src/providers/mistral-ai/chatComplete.ts
