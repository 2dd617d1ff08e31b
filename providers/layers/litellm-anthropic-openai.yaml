# yaml-language-server: $schema=../../schemas/provider.json
extends: litellm
about: The LiteLLM proxy on its Anthropic route, before the reference server as OpenAI.
protocol: anthropic
upstream: openai-chat
url: http://127.0.0.1:4000
model: openai
tags: [layer]
