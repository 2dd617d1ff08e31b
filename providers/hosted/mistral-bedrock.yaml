# yaml-language-server: $schema=../../schemas/provider.json
about: Mistral on Amazon Bedrock. Whether this model takes stops there is not documented.
extends: bedrock
family: mistral
model: mistral.ministral-3-3b-instruct
seen: {}
