# yaml-language-server: $schema=../../schemas/provider.json
title: The Vercel AI SDK, to Mistral
about: The Vercel AI SDK, before the reference server as Mistral.
family: ai-sdk
protocol: stdio
upstream: mistral
model: ministral-3b-2512
tags: [layer]
launch:
  install: npm install ai @ai-sdk/mistral
  package: {registry: npm, name: "@ai-sdk/mistral", also: [ai]}
  binary: node
  args: [adapters/ai-sdk.mjs, mistral, "{upstream}"]
newest: 4.0.93
