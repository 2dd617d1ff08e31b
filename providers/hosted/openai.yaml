# yaml-language-server: $schema=../../schemas/provider.json
title: OpenAI's chat completions
about: OpenAI's chat completions. Many newer models refuse `stop`.
family: openai
protocol: openai-chat
url: https://api.openai.com/v1
model: ""
why_no_model: >-  # by openai 3.76.1, openai/types/shared/chat_model.py and chat/completion_create_params.py
  The last day of gpt-4o-mini, gpt-4o and gpt-4.1 is 2027-01-14, and OpenAI names no later model that takes stops.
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
# Derived from the linked recordings by tests/protocols/public_recordings.py.
seen:
  match-excluded:
    answer: 'yes'
    replies: 1
    note: The text breaks off where the stop was due, and does not hold it.
    models: &id001
    - o3-mini
    dates:
    - '2025-06-06'
    links: &id002
    - https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/cassettes/test_settings/test_stop_settings%5Bopenai%5D.yaml
  space-before-match:
    answer: kept
    replies: 1
    note: The text ends in a space, where the stop was due.
    models: *id001
    dates:
    - '2025-06-06'
    links: *id002
  stop-told-apart:
    answer: 'no'
    replies: 1
    note: The text breaks off at the stop, with the finish reason of a natural end.
    models: *id001
    dates:
    - '2025-06-06'
    links: *id002
