# yaml-language-server: $schema=../../schemas/provider.json
extends: litellm-mistral
title: The LiteLLM proxy on its OpenAI route, to OpenAI
about: The LiteLLM proxy on its OpenAI route, before the reference server as OpenAI.
upstream: openai-chat
model: openai
