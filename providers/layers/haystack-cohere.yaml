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
newest: 11.0.0
known:
  cohere-reason-unmapped:
    findings: [finish-missing]
    when: [streamed]
    title: >-
      A stream that Cohere ends with ERROR or TIMEOUT leaves CohereChatGenerator's reply with no
      finish_reason, and raises nothing
    nearest: endings/tag-start-at-limit
    workaround: Give no streaming_callback. The reply's meta then has Cohere's reason.
    remedy: unstreamed
    note: Only the unstreamed path keeps a reason that its table lacks.
    source: FINISH_REASON_MAPPING in haystack_integrations/components/generators/cohere/chat/chat_generator.py
