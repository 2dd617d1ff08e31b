# yaml-language-server: $schema=../../schemas/provider.json
title: Haystack's MistralChatGenerator
about: Haystack's MistralChatGenerator, before the reference server.
family: haystack
protocol: stdio
upstream: mistral
model: ministral-3b-2512
tags: [layer]
launch:
  install: pip install mistral-haystack
  package: {registry: pypi, name: mistral-haystack}
  binary: python
  args: [adapters/haystack_chat.py, mistral, "{upstream}"]
  wait: 120
  env: {HAYSTACK_TELEMETRY_ENABLED: "False", HAYSTACK_AUTO_TRACE_ENABLED: "false"}
known:
  mistral-reason-unmapped:
    findings: [finish-missing]
    when: [streamed]
    note: In a stream, a finish reason that its table lacks becomes none, and nothing is raised.
    source: _convert_chat_completion_chunk_to_streaming_chunk in haystack/components/generators/chat/openai.py
