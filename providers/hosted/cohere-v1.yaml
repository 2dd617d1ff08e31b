# yaml-language-server: $schema=../../schemas/provider.json
about: Cohere's chat API, v1.
on_request: true  # its key enrols cohere
extends: cohere
protocol: cohere-v1
hosts: [api.cohere.ai]
less_reasoning: {}
# No promise that a stop can be told apart: the reasons listed for a v1 stream lack STOP_SEQUENCE.
contract:
  match-excluded:
    answer: "yes"
    source: &spec https://github.com/cohere-ai/cohere-developer-experience/blob/e814c8a/cohere-openapi.yaml
  most-stops: {answer: 5, source: *spec}
