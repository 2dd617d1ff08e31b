# yaml-language-server: $schema=../schemas/provider.json
about: Groq's chat completions.
protocol: openai-chat
url: https://api.groq.com/openai/v1
model: openai/gpt-oss-20b
key_env: GROQ_API_KEY
concurrency: 2
requests_per_minute: 25
contract:
  match-excluded:
    answer: "yes"
    source: &sdk groq 1.7.0, groq/types/chat/completion_create_params.py
  most-stops: {answer: 4, source: *sdk}
  bare-string: {answer: taken, source: *sdk}
