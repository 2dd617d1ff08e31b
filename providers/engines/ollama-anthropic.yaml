# yaml-language-server: $schema=../../schemas/provider.json
about: Ollama, on its Anthropic route.
extends: ollama
protocol: anthropic
url: http://127.0.0.1:11434
known:
  no-stop-reason:
    findings: [wrong-finish]
    intended: https://github.com/ollama/ollama/blob/main/docs/api/anthropic-compatibility.mdx lists no such value
  no-stop-field:
    findings: [stop-field-missing]
    intended: https://github.com/ollama/ollama/blob/main/docs/api/anthropic-compatibility.mdx lists no such field
