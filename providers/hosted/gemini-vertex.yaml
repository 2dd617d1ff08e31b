# yaml-language-server: $schema=../../schemas/provider.json
about: Gemini on Vertex AI, with an API key.
on_request: true  # its key enrols gemini
family: gemini
protocol: gemini
url: https://aiplatform.googleapis.com
paths:
  whole: /v1/publishers/google/models/{model}:generateContent
  stream: /v1/publishers/google/models/{model}:streamGenerateContent?alt=sse
hosts: ["*-aiplatform.googleapis.com", "aiplatform.*.rep.googleapis.com"]
model: gemini-3.5-flash-lite
key_env: GOOGLE_API_KEY
concurrency: 2
requests_per_minute: 30
less_reasoning: {generationConfig: {thinkingConfig: {thinkingLevel: LOW}}}
contract:
  stop-told-apart: {answer: "no", source: "google-genai 3.12.0, google/genai/types.py"}
