# yaml-language-server: $schema=../../schemas/provider.json
about: Mistral's fill-in-the-middle API.
on_request: true  # its key enrols mistral
extends: mistral
protocol: mistral-fim
model: ""
why_no_model: >-  # the date is from LiteLLM 1.115.1's list of models
  The last day of codestral-2508 is 2026-12-31, and Mistral names no later model for this API.
hosts: [codestral.mistral.ai]
less_reasoning: {}
contract:
  bare-string:
    answer: taken
    source: &spec https://github.com/mistralai/platform-docs-public/blob/222f4ba/openapi.yaml
  stop-told-apart: {answer: "no", source: *spec}
