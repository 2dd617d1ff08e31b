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
    note: Its list of Mistral's parameters lacks stop.
    source: src/providers/mistral-ai/chatComplete.ts
