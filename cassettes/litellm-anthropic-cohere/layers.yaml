# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: litellm-anthropic-cohere, protocol: anthropic, model: cohere, version: 1.115.1, scripted: true, recorded_at: '2026-12-30T06:19:11Z', release: 4}
  exchanges: 8
  cells:
    generation-fails whole:
      fingerprint: 2fefdaecc7b9
      recording: 0
      way: scripted
      stops:
      - []
      known: [fail, '', wrong-finish]
    generation-fails whole 0 upstream-error:
      fingerprint: 2fefdaecc7b9
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: generation-fails whole, attempt: 0, code: upstream-error, mode: whole, case: '{"id":"generation-fails","emits":["The"," answer"," is"]}'}
    generation-fails stream:
      fingerprint: 2fefdaecc7b9
      recording: 0
      way: scripted
      stops:
      - []
      known: [fail, '', wrong-finish]
    generation-times-out whole:
      fingerprint: 4be1117973c4
      recording: 0
      way: scripted
      stops:
      - []
      known: [fail, '', wrong-finish]
    generation-times-out whole 0 upstream-error:
      fingerprint: 4be1117973c4
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: generation-times-out whole, attempt: 0, code: upstream-error, mode: whole, case: '{"id":"generation-times-out","emits":["The"," answer"," is"]}'}
    generation-times-out stream:
      fingerprint: 4be1117973c4
      recording: 0
      way: scripted
      stops:
      - []
      known: [fail, '', wrong-finish]
interactions:
- stopcheck:
    cells: [generation-fails whole, generation-fails whole 0 upstream-error, generation-times-out whole, generation-times-out whole 0 upstream-error]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "oibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"The answer is"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 64, "messages": [{"role": "user", "content": "oibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-da0e9624-e1eb-42a1-b53a-ee6d752c0e61","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":4},"content":[{"type":"text","text":"The answer is"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [generation-fails whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "<upstream>ERROR</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"The answer is"}]},"finish_reason":"ERROR","usage":{"billed_units":{"input_tokens":79,"output_tokens":4},"tokens":{"input_tokens":79,"output_tokens":4}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 64, "messages": [{"role": "user", "content": "<upstream>ERROR</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-f81fb81a-c0fd-4e8f-a298-67bfc203c43f","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":79,"output_tokens":4},"content":[{"type":"text","text":"The answer is"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [generation-fails whole 0 upstream-error]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "oibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"The answer is"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 64, "messages": [{"role": "user", "content": "oibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-0bce79b7-e294-4d7d-8fbf-71bd95db530a","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":4},"content":[{"type":"text","text":"The answer is"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [generation-fails stream, generation-times-out stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "oibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"The"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" answer"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" is"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "oibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_f8ce931b-bc6e-4991-acb1-66a8781315f2","type":"message","role":"assistant","content":[],"model":"cohere","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "The"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " answer"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " is"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 116, "output_tokens": 3}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [generation-fails stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "<upstream>ERROR</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"The"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" answer"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" is"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"ERROR","usage":{"billed_units":{"input_tokens":79,"output_tokens":4},"tokens":{"input_tokens":79,"output_tokens":4}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "<upstream>ERROR</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_816ac50e-e82c-4454-b884-0fea52e3d39b","type":"message","role":"assistant","content":[],"model":"cohere","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "The"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " answer"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " is"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 125, "output_tokens": 3}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [generation-times-out whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "<upstream>TIMEOUT</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"The answer is"}]},"finish_reason":"TIMEOUT","usage":{"billed_units":{"input_tokens":80,"output_tokens":4},"tokens":{"input_tokens":80,"output_tokens":4}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 64, "messages": [{"role": "user", "content": "<upstream>TIMEOUT</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-78f7f862-9959-46af-be4d-42cced2735b0","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":80,"output_tokens":4},"content":[{"type":"text","text":"The answer is"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [generation-times-out whole 0 upstream-error]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "oibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"The answer is"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 64, "messages": [{"role": "user", "content": "oibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-39987388-1a3f-462f-9404-b4ec84613c85","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":4},"content":[{"type":"text","text":"The answer is"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [generation-times-out stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "<upstream>TIMEOUT</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"The"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" answer"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" is"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"TIMEOUT","usage":{"billed_units":{"input_tokens":80,"output_tokens":4},"tokens":{"input_tokens":80,"output_tokens":4}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "<upstream>TIMEOUT</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_7f9a97ef-49d1-467b-a22c-ea843fecf465","type":"message","role":"assistant","content":[],"model":"cohere","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "The"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " answer"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " is"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 126, "output_tokens": 3}}

        event: message_stop
        data: {"type": "message_stop"}

...
