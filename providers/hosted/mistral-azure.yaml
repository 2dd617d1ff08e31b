# yaml-language-server: $schema=../../schemas/provider.json
title: Mistral on Azure AI Foundry
about: Mistral on Azure AI Foundry. Name your deployment with --model.
family: mistral
protocol: mistral
url: ${AZURE_AI_ENDPOINT}?api-version=2024-05-01-preview  # https://RESOURCE.services.ai.azure.com
paths: {whole: /models/chat/completions, stream: /models/chat/completions}
model: mistral-large-3
key_env: AZURE_AI_API_KEY
concurrency: 2
requests_per_minute: 50
contract:
  bare-string: {answer: taken, source: "mistralai 3.12.0, mistralai/azure/client/chat.py"}
