# yaml-language-server: $schema=../../schemas/provider.json
about: Cohere's OpenAI-style endpoint, which it calls the compatibility API.
on_request: true  # its key enrols cohere
family: cohere
protocol: openai-chat
url: https://api.cohere.ai/compatibility/v1
hosts: [api.cohere.com]
model: command-r7b-12-2024
key_env: CO_API_KEY
concurrency: 2
requests_per_minute: 18  # a trial key allows 20
less_reasoning: {reasoning_effort: none}
