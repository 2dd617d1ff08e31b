# yaml-language-server: $schema=../../schemas/provider.json
extends: smolagents
about: smolagents' OpenAIModel for a model that takes no stops, so that it has to apply them itself.
model: gpt-5
launch: {args: [adapters/smolagents_model.py, gpt-5, "{upstream}"]}
