# yaml-language-server: $schema=../../schemas/provider.json
title: Haystack's CohereChatGenerator
about: Haystack's CohereChatGenerator, before the reference server.
family: haystack
protocol: stdio
upstream: cohere-v2
model: command-r7b-12-2024
tags: [layer]
launch:
  install: pip install cohere-haystack
  package: {registry: pypi, name: cohere-haystack}
  binary: python
  args: [adapters/haystack_chat.py, cohere, "{upstream}"]
  wait: 120
  env: {HAYSTACK_TELEMETRY_ENABLED: "False", HAYSTACK_AUTO_TRACE_ENABLED: "false"}
known:
  cohere-reason-unmapped:
    findings: [finish-missing]
    when: [streamed]
    note: In a stream, a finish reason that its table lacks becomes none, and nothing is raised.
    source: FINISH_REASON_MAPPING in haystack_integrations/components/generators/cohere/chat/chat_generator.py
