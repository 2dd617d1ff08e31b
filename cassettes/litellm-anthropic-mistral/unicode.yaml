# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: litellm-anthropic-mistral, protocol: anthropic, model: mistral, version: 1.115.1, scripted: true, recorded_at: '2026-12-30T06:19:52Z', release: 4}
  exchanges: 4
  cells:
    line-separator whole:
      fingerprint: 823d5cc2791a
      recording: 0
      way: scripted
      stops:
      - - "\Lc"
      known: [fail, '', wrong-finish]
    line-separator stream:
      fingerprint: 823d5cc2791a
      recording: 0
      way: scripted
      stops:
      - - "\Lc"
      backing: {wrong-finish: 4}
      known: [fail, '', stop-field-missing, text-altered]
interactions:
- stopcheck:
    cells: [line-separator whole]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: mistral, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: "{\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"finish_reason\":\"stop\",\"message\":{\"role\":\"assistant\",\"tool_calls\":null,\"content\":\"a\Lb\Lc tail\"}}],\"usage\":{\"prompt_tokens\":73,\"completion_tokens\":7,\"total_tokens\":80}}"
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "max_tokens": 64, "messages": [{"role": "user", "content": "suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"mistral\",\"stop_sequence\":null,\"usage\":{\"input_tokens\":73,\"output_tokens\":7},\"content\":[{\"type\":\"text\",\"text\":\"a\Lb\Lc tail\"}],\"stop_reason\":\"end_turn\",\"stop_details\":null}"
- stopcheck:
    cells: [line-separator whole]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: mistral, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["\u2028c"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: "{\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"finish_reason\":\"stop\",\"message\":{\"role\":\"assistant\",\"tool_calls\":null,\"content\":\"a\Lb\"}}],\"usage\":{\"prompt_tokens\":73,\"completion_tokens\":5,\"total_tokens\":78}}"
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: "{\"model\": \"mistral\", \"stop_sequences\": [\"\Lc\"], \"max_tokens\": 64, \"messages\": [{\"role\": \"user\", \"content\": \"suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"mistral\",\"stop_sequence\":null,\"usage\":{\"input_tokens\":73,\"output_tokens\":5},\"content\":[{\"type\":\"text\",\"text\":\"a\Lb\"}],\"stop_reason\":\"end_turn\",\"stop_details\":null}"
- stopcheck:
    cells: [line-separator stream]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: mistral, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: "data: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"a\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\L\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"b\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\L\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"c\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" tail\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":73,\"completion_tokens\":7,\"total_tokens\":80}}\n\ndata: [DONE]\n\n"
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_1a8838f3-6420-4a97-8c44-529f321e26b9","type":"message","role":"assistant","content":[],"model":"mistral","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "a"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "\u2028"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "b"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "\u2028"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "c"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " tail"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 73, "output_tokens": 7}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [line-separator stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: mistral, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop": ["\u2028c"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: "data: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"a\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\Lb\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":73,\"completion_tokens\":5,\"total_tokens\":78}}\n\ndata: [DONE]\n\n"
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: "{\"model\": \"mistral\", \"stop_sequences\": [\"\Lc\"], \"max_tokens\": 64, \"stream\": true, \"messages\": [{\"role\": \"user\", \"content\": \"suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_9d204087-ec0c-409a-a396-700d4dbb87d8","type":"message","role":"assistant","content":[],"model":"mistral","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "a"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "\u2028b"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 73, "output_tokens": 5}}

        event: message_stop
        data: {"type": "message_stop"}

...
