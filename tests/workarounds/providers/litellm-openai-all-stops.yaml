extends: litellm-all-stops
about: The same, to OpenAI, which has that limit itself.
upstream: openai-chat
model: openai
