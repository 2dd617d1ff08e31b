# yaml-language-server: $schema=../../schemas/provider.json
about: Groq's chat completions.
family: groq
protocol: openai-chat
url: https://api.groq.com/openai/v1
model: openai/gpt-oss-20b
model_body: {reasoning_effort: low}  # gpt-oss cannot turn it off
key_env: GROQ_API_KEY
concurrency: 2
requests_per_minute: 25
less_reasoning: {reasoning_effort: low}
contract:
  match-excluded:
    answer: "yes"
    source: &sdk groq 1.7.0, groq/types/chat/completion_create_params.py
  most-stops: {answer: 4, source: *sdk}
  bare-string: {answer: taken, source: *sdk}
# Derived from the linked recordings by tests/protocols/public_recordings.py.
seen:
  match-excluded:
    answer: 'yes'
    replies: 1
    note: The text breaks off where the stop was due, and does not hold it.
    models: &id001
    - llama3-8b-8192
    dates:
    - '2025-06-06'
    links: &id002
    - https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/cassettes/test_settings/test_stop_settings%5Bgroq%5D.yaml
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
  stop-in-reasoning:
    answer: fires
    replies: 1
    note: The reasoning breaks off, and no answer follows.
    models:
    - openai/gpt-oss-20b
    dates:
    - '2025-12-13'
    links:
    - https://github.com/maruel/genai/blob/66b63e62283f032dc40f348b3a9885221bad394e/providers/groq/testdata/TestClient/Scoreboard/openai/gpt-oss-20b_thinking/GenStream-Stop.yaml
