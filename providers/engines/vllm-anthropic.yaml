# yaml-language-server: $schema=../../schemas/provider.json
about: vLLM, on its Anthropic route.
extends: vllm
protocol: anthropic
url: http://127.0.0.1:8000
options: []
force: {}
known:
  null-left-out:
    findings: [stop-field-missing]
    title: On /v1/messages, an unstreamed reply that no stop ended lacks the field stop_sequence, which should be null.
    nearest: split-deltas/two-tokens
    workaround: Treat a missing stop_sequence as null.
    remedy: as-null
    source: exclude_none in vllm/entrypoints/anthropic/api_router.py
