# yaml-language-server: $schema=../schemas/provider.json
about: Mistral's chat API.
protocol: mistral
url: https://api.mistral.ai
model: ministral-3b-2512
key_env: MISTRAL_API_KEY
concurrency: 2
requests_per_minute: 50
contract:
  match-excluded:
    answer: "yes"
    source: https://github.com/mistralai/platform-docs-public/blob/222f4ba/src/content/en/docs/studio/conversations/chat-completion/stop_tab/_page.mdx
  bare-string:
    answer: taken
    source: &spec https://github.com/mistralai/platform-docs-public/blob/222f4ba/openapi.yaml
  stop-told-apart: {answer: "no", source: *spec}
