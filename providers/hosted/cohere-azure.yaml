# yaml-language-server: $schema=../../schemas/provider.json
title: Cohere on Azure AI Foundry, in OpenAI's protocol
about: Cohere on Azure AI Foundry, in OpenAI's protocol. Name your deployment with --model.
on_request: true  # its key enrols mistral-azure
family: cohere
protocol: openai-chat
url: ${AZURE_AI_ENDPOINT}/openai/v1  # https://RESOURCE.services.ai.azure.com
model: cohere-command-a
ends: 2027-02-16
key_env: AZURE_AI_API_KEY
list_only: true
concurrency: 2
requests_per_minute: 50
