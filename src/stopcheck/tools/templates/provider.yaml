# yaml-language-server: $schema=../schemas/provider.json
# Measure it: stopcheck run my-backend --record --tag core
about: Your own backend. The file's name is the provider's.
protocol: openai-chat
url: http://127.0.0.1:8080/v1
model: my-model
# key_env: MY_API_KEY
# requests_per_minute: 60
