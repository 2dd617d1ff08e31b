# yaml-language-server: $schema=../../schemas/provider.json
title: Azure OpenAI
about: Azure OpenAI. Name your deployment with --model.
family: openai
protocol: openai-chat
url: ${AZURE_OPENAI_ENDPOINT}/openai/deployments/{model}?api-version=2024-10-21
hosts: ["*.azure.com"]
model: gpt-4o-mini
ends: 2027-04-14
key_env: AZURE_OPENAI_API_KEY
key_header: api-key
rename: {max_tokens: max_completion_tokens}
requests_per_minute: 60
contract:
  most-stops:
    answer: 4
    source: &spec Azure/azure-rest-api-specs at ea83a2a, AzureOpenAI/inference/stable/2024-10-21/inference.yaml
  bare-string: {answer: taken, source: *spec}
