# yaml-language-server: $schema=../../schemas/provider.json
extends: litellm
about: The LiteLLM proxy on its Anthropic route, before the reference server as Cohere.
protocol: anthropic
upstream: cohere-v2
url: http://127.0.0.1:4000
model: cohere
tags: [layer]
