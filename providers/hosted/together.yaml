# yaml-language-server: $schema=../../schemas/provider.json
title: Together's chat completions
about: Together's chat completions. Its documentation states no limit, nor whether the match is returned.
family: together
protocol: openai-chat
url: https://api.together.ai/v1
hosts: [api.together.xyz]
model: Qwen/Qwen3.5-9B
model_body: {reasoning: {enabled: false}}
key_env: TOGETHER_API_KEY
requests_per_minute: 50
list_only: true
less_reasoning: {reasoning: {enabled: false}, reasoning_effort: low}
finishes: {eos: end_of_turn}
# Derived from the linked recordings by tests/protocols/public_recordings.py.
seen:
  match-excluded:
    answer: 'yes'
    replies: 1
    note: The text breaks off where the stop was due, and does not hold it.
    models: &id001
    - mistralai/Ministral-3-14B-Instruct-2512
    dates:
    - '2025-12-14'
    links: &id002
    - https://github.com/maruel/genai/blob/6c6c18f3c029476c3cfb55b6d9d2f4f7e17af6f2/providers/togetherai/testdata/TestClient/Scoreboard/mistralai/Ministral-3-14B-Instruct-2512/GenStream-Stop.yaml
  space-before-match:
    answer: kept
    replies: 1
    note: The text ends in a space, where the stop was due.
    models: *id001
    dates:
    - '2025-12-14'
    links: *id002
  stop-told-apart:
    answer: 'no'
    replies: 1
    note: The text breaks off at the stop, with the finish reason of a natural end.
    models: *id001
    dates:
    - '2025-12-14'
    links: *id002
