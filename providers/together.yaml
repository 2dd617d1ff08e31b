# yaml-language-server: $schema=../schemas/provider.json
about: Together's chat completions. Its documentation states no limit, nor whether the match is returned.
protocol: openai-chat
url: https://api.together.ai/v1
model: openai/gpt-oss-20b
key_env: TOGETHER_API_KEY
requests_per_minute: 50
finishes: {eos: end_of_turn}
