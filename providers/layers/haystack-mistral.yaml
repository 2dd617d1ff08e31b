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
newest: 3.0.0
known:
  mistral-reason-unmapped:
    findings: [finish-missing]
    when: [streamed]
    title: >-
      A stream that Mistral ends with a reason that OpenAI lacks, such as error, leaves
      MistralChatGenerator's reply with no finish_reason, and raises nothing
    nearest: endings/tag-start-at-limit
    workaround: Give no streaming_callback. The reply's meta then has Mistral's reason.
    remedy: unstreamed
    note: It reads the stream with the code of haystack-ai's OpenAIChatGenerator.
    source: _convert_chat_completion_chunk_to_streaming_chunk in haystack/components/generators/chat/openai.py
