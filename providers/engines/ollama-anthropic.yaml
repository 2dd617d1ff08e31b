# yaml-language-server: $schema=../../schemas/provider.json
about: Ollama, on its Anthropic route.
extends: ollama
protocol: anthropic
url: http://127.0.0.1:11434
known:
  no-stop-reason:
    findings: [wrong-finish]
    title: On /v1/messages, a reply that a stop ended has the stop_reason end_turn, and not stop_sequence.
    nearest: finish-reasons/no-stop
    intended: https://github.com/ollama/ollama/blob/main/docs/api/anthropic-compatibility.mdx lists no such value
  no-stop-field:
    findings: [stop-field-missing]
    title: On /v1/messages, no reply has the field stop_sequence.
    intended: https://github.com/ollama/ollama/blob/main/docs/api/anthropic-compatibility.mdx lists no such field
