# yaml-language-server: $schema=../../schemas/provider.json
about: Hugging Face's `transformers serve`, on its Responses route.
extends: transformers
protocol: openai-responses
