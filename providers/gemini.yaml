# yaml-language-server: $schema=../schemas/provider.json
about: Google's Gemini API.
protocol: gemini
url: https://generativelanguage.googleapis.com
model: gemini-3.5-flash-lite
key_env: GEMINI_API_KEY
concurrency: 2
requests_per_minute: 12
contract:
  match-excluded:
    answer: "yes"
    source: &protos google-ai-generativelanguage 0.12.1, generativelanguage_v1beta/types/generative_service.py
  most-stops: {answer: 5, source: *protos}
  stop-told-apart: {answer: "no", source: *protos}
