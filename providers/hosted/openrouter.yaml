# yaml-language-server: $schema=../../schemas/provider.json
title: OpenRouter
about: OpenRouter. Behaviour depends on the model, and on the host that a request is routed to.
family: openrouter
protocol: openai-chat
url: https://openrouter.ai/api/v1
model: qwen/qwen3.5-35b-a3b
model_body: {reasoning: {effort: none}}
key_env: OPENROUTER_API_KEY
requests_per_minute: 50
less_reasoning: {reasoning: {effort: low}}  # some models refuse none
contract:
  most-stops: {answer: 4, source: "openrouter 1.3.277, openrouter/components/chatrequest.py"}
