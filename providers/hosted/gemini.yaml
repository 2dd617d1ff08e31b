# yaml-language-server: $schema=../../schemas/provider.json
about: Google's Gemini API.
family: gemini
protocol: gemini
url: https://generativelanguage.googleapis.com
model: gemini-3.5-flash-lite
key_env: GEMINI_API_KEY
other_key_env: GOOGLE_API_KEY  # as in Google's SDK
concurrency: 2
requests_per_minute: 12
less_reasoning: {generationConfig: {thinkingConfig: {thinkingLevel: LOW}}}
contract:
  match-excluded:
    answer: "yes"
    source: &protos google-ai-generativelanguage 0.12.1, generativelanguage_v1beta/types/generative_service.py
  most-stops: {answer: 5, source: *protos}
  stop-told-apart: {answer: "no", source: *protos}
# Derived from the linked recordings by tests/protocols/public_recordings.py.
seen:
  match-excluded:
    answer: 'yes'
    replies: 2
    note: The text breaks off where the stop was due, and does not hold it.
    models: &id001
    - gemini-1.5-flash
    - gemini-flash-latest
    dates: []
    links: &id002
    - https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/cassettes/test_settings/test_stop_settings%5Bgoogle%5D.yaml
    - https://github.com/maruel/genai/blob/66b63e62283f032dc40f348b3a9885221bad394e/providers/gemini/testdata/TestClient/Scoreboard/gemini-flash-latest_thinking/GenStream-Stop.yaml
  space-before-match:
    answer: kept
    replies: 2
    note: The text ends in a space, where the stop was due.
    models: *id001
    dates: []
    links: *id002
  stop-told-apart:
    answer: 'no'
    replies: 2
    note: The text breaks off at the stop, with the finish reason of a natural end.
    models: *id001
    dates: []
    links: *id002
  stop-in-reasoning:
    answer: exempt
    replies: 1
    note: The reasoning that is shown holds the stop, and an answer follows. What is shown may be a summary.
    models:
    - gemini-flash-latest
    dates: []
    links:
    - https://github.com/maruel/genai/blob/66b63e62283f032dc40f348b3a9885221bad394e/providers/gemini/testdata/TestClient/Scoreboard/gemini-flash-latest_thinking/GenStream-Stop.yaml
