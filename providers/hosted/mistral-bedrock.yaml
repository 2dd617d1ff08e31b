# yaml-language-server: $schema=../../schemas/provider.json
title: Mistral on Amazon Bedrock
about: Mistral on Amazon Bedrock. Whether this model takes stops there is not documented.
on_request: true  # its key enrols bedrock
extends: bedrock
family: mistral
model: mistral.ministral-3-3b-instruct
ends: 2027-04-25  # by LiteLLM 1.115.1's list of models
body: {inferenceConfig: {topP: 1}}  # some of Mistral's models want it with temperature 0
seen: {}
