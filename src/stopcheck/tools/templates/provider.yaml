# yaml-language-server: $schema=../schemas/provider.json
# Measure it: stopcheck run my-backend --record --tag core
about: Your own backend. The file's name is the provider's.
protocol: openai-chat
url: http://127.0.0.1:8080/v1
model: my-model
# `stopcheck nightly` leaves it out until this variable is set. Remove the line if it takes no key.
key_env: MY_API_KEY
# requests_per_minute: 60
