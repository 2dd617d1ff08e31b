# yaml-language-server: $schema=../../schemas/provider.json
title: NVIDIA Dynamo's frontend, on Mistral's Tekken vocabulary
about: NVIDIA Dynamo's frontend, on Mistral's Tekken vocabulary. The worker that feeds it tokens is an adapter of stopcheck's.
extends: dynamo
tokenizer: tekken_240911.json  # it comes with the mistral-common package
tags: [tokenizer, core, workloads]
