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
    note: A null field is left out.
    source: exclude_none in vllm/entrypoints/anthropic/api_router.py
