# yaml-language-server: $schema=../../schemas/provider.json
about: Mistral's fill-in-the-middle API.
on_request: true  # its key enrols mistral
extends: mistral
protocol: mistral-fim
model: codestral-2508
ends: 2026-12-31  # and no successor is named
hosts: [codestral.mistral.ai]
less_reasoning: {}
contract:
  bare-string:
    answer: taken
    source: &spec https://github.com/mistralai/platform-docs-public/blob/222f4ba/openapi.yaml
  stop-told-apart: {answer: "no", source: *spec}
