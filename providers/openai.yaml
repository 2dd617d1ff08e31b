# yaml-language-server: $schema=../schemas/provider.json
about: OpenAI's chat completions. Many newer models refuse `stop`.
protocol: openai-chat
url: https://api.openai.com/v1
model: gpt-4o-mini  # due to shut down on 2027-01-14; then name another with --model
key_env: OPENAI_API_KEY
rename: {max_tokens: max_completion_tokens}
requests_per_minute: 300
contract:
  match-excluded:
    answer: "yes"
    source: &spec https://github.com/openai/openai-openapi/blob/f85dbe2/openapi.yaml
  most-stops: {answer: 4, source: *spec}
  bare-string: {answer: taken, source: *spec}
  stop-told-apart: {answer: "no", source: *spec}
