# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: litellm-anthropic-cohere, protocol: anthropic, model: cohere, version: 1.108.22, scripted: true, recorded_at: '2026-12-27T11:25:22Z', release: 3}
  exchanges: 14
  cells:
    two-tokens whole:
      fingerprint: e55624f8b9b9
      recording: 0
      way: scripted
      stops:
      - [END]
      known: [fail, '', wrong-finish]
    two-tokens stream:
      fingerprint: e55624f8b9b9
      recording: 0
      way: scripted
      stops:
      - [END]
      known: [fail, '', stop-field-missing, wrong-finish]
    held-at-limit whole:
      fingerprint: 3d9982bcb5e6
      recording: 0
      way: scripted
      stops:
      - [END]
      known: [fail, '', wrong-finish]
    held-at-limit whole at-limit:
      fingerprint: 3d9982bcb5e6
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: [held-at-limit whole, at-limit, whole, '{"id":"held-at-limit","emits":["Hello"," ","EN","D"," tail"],"stop":["END"],"scripted_tags":["core"],"source":"https://github.com/vllm-project/vllm/pull/8468"}']
    held-at-limit whole stop-text:
      fingerprint: 3d9982bcb5e6
      recording: 0
      way: scripted
      stops:
      - [CFB]
      varies: [held-at-limit whole, stop-text, whole, '{"id":"held-at-limit","emits":[{"bytes":"48656c6c6f"},{"bytes":"20"},{"bytes":"4346"},{"bytes":"42"},{"bytes":"207461696c"}],"stop":["CFB"],"max_tokens":3,"scripted_tags":["core"],"source":"https://github.com/vllm-project/vllm/pull/8468"}']
    held-at-limit stream:
      fingerprint: 3d9982bcb5e6
      recording: 0
      way: scripted
      stops:
      - [END]
      known: [fail, '', stop-field-missing, wrong-finish]
    held-at-limit stream at-limit:
      fingerprint: 3d9982bcb5e6
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: [held-at-limit stream, at-limit, stream, '{"id":"held-at-limit","emits":["Hello"," ","EN","D"," tail"],"stop":["END"],"scripted_tags":["core"],"source":"https://github.com/vllm-project/vllm/pull/8468"}']
    held-at-limit stream stop-text:
      fingerprint: 3d9982bcb5e6
      recording: 0
      way: scripted
      stops:
      - [CFB]
      varies: [held-at-limit stream, stop-text, stream, '{"id":"held-at-limit","emits":[{"bytes":"48656c6c6f"},{"bytes":"20"},{"bytes":"4346"},{"bytes":"42"},{"bytes":"207461696c"}],"stop":["CFB"],"max_tokens":3,"scripted_tags":["core"],"source":"https://github.com/vllm-project/vllm/pull/8468"}']
interactions:
- stopcheck:
    cells: [two-tokens whole, held-at-limit whole at-limit]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"Hello END tail"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 64, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-38197900-ba61-4960-a276-2499a8826f76","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":6},"content":[{"type":"text","text":"Hello END tail"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [two-tokens whole]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop_sequences": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"Hello "}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "stop_sequences": ["END"], "max_tokens": 64, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-2dbf74fd-0aee-4c71-871a-a7e0dc997a12","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":4},"content":[{"type":"text","text":"Hello "}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [two-tokens stream, held-at-limit stream at-limit]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"Hello"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" "}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"EN"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"D"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" tail"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_60cde24e-c9cc-4eea-85b0-192aba840c02","type":"message","role":"assistant","content":[],"model":"cohere","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "Hello"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " "}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "EN"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "D"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " tail"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 120, "output_tokens": 3}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [two-tokens stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop_sequences": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"Hello"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" "}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "stop_sequences": ["END"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_2c5d1404-ecd3-4b99-8b89-16ef548addf2","type":"message","role":"assistant","content":[],"model":"cohere","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "Hello"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " "}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 120, "output_tokens": 2}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [held-at-limit whole]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 3}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"Hello EN"}]},"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":3},"tokens":{"input_tokens":73,"output_tokens":3}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 3, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-5abb3a3c-4d1a-4900-8da1-12f789eb975d","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":3},"content":[{"type":"text","text":"Hello EN"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [held-at-limit whole]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop_sequences": ["END"], "max_tokens": 3}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"Hello EN"}]},"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":3},"tokens":{"input_tokens":73,"output_tokens":3}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "stop_sequences": ["END"], "max_tokens": 3, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-e54a955c-0306-4749-bbc4-49d61b056931","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":3},"content":[{"type":"text","text":"Hello EN"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [held-at-limit whole at-limit]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop_sequences": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"Hello "}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "stop_sequences": ["END"], "max_tokens": 64, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-53ad9219-fbef-4551-b51c-8dbe082abd29","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":4},"content":[{"type":"text","text":"Hello "}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [held-at-limit whole stop-text]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "trufqcccccccccccccccccccccccccccccccccccccccccccn7fh5cccccccccccccccccccccccccccccccccccccccccccdzy4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkgxd3333333333333333333333333333333333333333333m3opfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 3}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"Hello CF"}]},"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":3},"tokens":{"input_tokens":73,"output_tokens":3}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 3, "messages": [{"role": "user", "content": "trufqcccccccccccccccccccccccccccccccccccccccccccn7fh5cccccccccccccccccccccccccccccccccccccccccccdzy4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkgxd3333333333333333333333333333333333333333333m3opfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-cbad26a6-6462-4469-ac05-8a38f8bce64d","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":3},"content":[{"type":"text","text":"Hello CF"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [held-at-limit whole stop-text]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "trufqcccccccccccccccccccccccccccccccccccccccccccn7fh5cccccccccccccccccccccccccccccccccccccccccccdzy4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkgxd3333333333333333333333333333333333333333333m3opfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop_sequences": ["CFB"], "max_tokens": 3}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"Hello CF"}]},"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":3},"tokens":{"input_tokens":73,"output_tokens":3}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "stop_sequences": ["CFB"], "max_tokens": 3, "messages": [{"role": "user", "content": "trufqcccccccccccccccccccccccccccccccccccccccccccn7fh5cccccccccccccccccccccccccccccccccccccccccccdzy4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkgxd3333333333333333333333333333333333333333333m3opfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-9ce2ee50-7715-4c2b-8a80-e18decdead85","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":3},"content":[{"type":"text","text":"Hello CF"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [held-at-limit stream]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 3}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"Hello"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" "}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"EN"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":3},"tokens":{"input_tokens":73,"output_tokens":3}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 3, "stream": true, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_15abbe0f-f8c0-4107-aafe-c041e4111c95","type":"message","role":"assistant","content":[],"model":"cohere","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "Hello"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " "}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "EN"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 120, "output_tokens": 2}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [held-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop_sequences": ["END"], "max_tokens": 3}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"Hello"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" "}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"EN"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":3},"tokens":{"input_tokens":73,"output_tokens":3}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "stop_sequences": ["END"], "max_tokens": 3, "stream": true, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_7b3edc8a-96a4-4d8f-8e7d-e54c35b44bd6","type":"message","role":"assistant","content":[],"model":"cohere","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "Hello"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " "}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "EN"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 120, "output_tokens": 2}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [held-at-limit stream at-limit]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop_sequences": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"Hello"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" "}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "stop_sequences": ["END"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_47b66191-b19e-4668-94eb-8a5fe6ae9335","type":"message","role":"assistant","content":[],"model":"cohere","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "Hello"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " "}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 120, "output_tokens": 2}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [held-at-limit stream stop-text]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "trufqcccccccccccccccccccccccccccccccccccccccccccn7fh5cccccccccccccccccccccccccccccccccccccccccccdzy4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkgxd3333333333333333333333333333333333333333333m3opfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 3}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"Hello"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" "}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"CF"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":3},"tokens":{"input_tokens":73,"output_tokens":3}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 3, "stream": true, "messages": [{"role": "user", "content": "trufqcccccccccccccccccccccccccccccccccccccccccccn7fh5cccccccccccccccccccccccccccccccccccccccccccdzy4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkgxd3333333333333333333333333333333333333333333m3opfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_86001ce1-d432-4c1c-ae45-44604c5b7912","type":"message","role":"assistant","content":[],"model":"cohere","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "Hello"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " "}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "CF"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 120, "output_tokens": 2}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [held-at-limit stream stop-text]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "trufqcccccccccccccccccccccccccccccccccccccccccccn7fh5cccccccccccccccccccccccccccccccccccccccccccdzy4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkgxd3333333333333333333333333333333333333333333m3opfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop_sequences": ["CFB"], "max_tokens": 3}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"Hello"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" "}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"CF"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":3},"tokens":{"input_tokens":73,"output_tokens":3}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "stop_sequences": ["CFB"], "max_tokens": 3, "stream": true, "messages": [{"role": "user", "content": "trufqcccccccccccccccccccccccccccccccccccccccccccn7fh5cccccccccccccccccccccccccccccccccccccccccccdzy4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkgxd3333333333333333333333333333333333333333333m3opfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_3cf01765-7545-4286-bc0c-e650d80d1c69","type":"message","role":"assistant","content":[],"model":"cohere","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "Hello"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " "}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "CF"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 120, "output_tokens": 2}}

        event: message_stop
        data: {"type": "message_stop"}

...
