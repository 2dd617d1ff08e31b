# yaml-language-server: $schema=../schemas/provider.json
about: Cohere's chat API, v2.
protocol: cohere-v2
url: https://api.cohere.com
model: command-r7b-12-2024
key_env: CO_API_KEY
concurrency: 2
requests_per_minute: 18  # a trial key allows 20
contract:
  match-excluded:
    answer: "yes"
    source: &spec https://github.com/cohere-ai/cohere-developer-experience/blob/e814c8a/cohere-openapi.yaml
  most-stops: {answer: 5, source: *spec}
  stop-told-apart: {answer: "yes", source: *spec}
