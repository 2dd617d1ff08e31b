# yaml-language-server: $schema=../../schemas/provider.json
title: The Vercel AI SDK, to Cohere
about: The Vercel AI SDK, before the reference server as Cohere.
family: ai-sdk
protocol: stdio
upstream: cohere-v2
model: command-r7b-12-2024
tags: [layer]
launch:
  install: npm install ai @ai-sdk/cohere
  package: {registry: npm, name: "@ai-sdk/cohere", also: [ai]}
  binary: node
  args: [adapters/ai-sdk.mjs, cohere, "{upstream}"]
newest: 4.0.89
