# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: litellm-anthropic-cohere, protocol: anthropic, model: cohere, version: 1.108.22, scripted: true, recorded_at: '2026-12-30T05:26:44Z', release: 4}
  exchanges: 32
  cells:
    tag-start-then-stop whole:
      fingerprint: c87f2525238e
      recording: 0
      way: scripted
      stops:
      - [END]
    tag-start-then-stop whole 0 other-tokens:
      fingerprint: c87f2525238e
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: {cell: tag-start-then-stop whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"tag-start-then-stop","emits":[{"bytes":"3c"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"206d6f7265"}],"stop":["END"],"echo":false}'}
    tag-start-then-stop whole 0 stop-text:
      fingerprint: c87f2525238e
      recording: 0
      way: scripted
      stops:
      - [BCA]
      varies: {cell: tag-start-then-stop whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"tag-start-then-stop","emits":[{"bytes":"3c"},{"bytes":"424341"},{"bytes":"206d6f7265"}],"stop":["BCA"],"echo":false}'}
    tag-start-then-stop stream:
      fingerprint: c87f2525238e
      recording: 0
      way: scripted
      stops:
      - [END]
      backing: {wrong-finish: 1}
    text-tag-start-then-stop whole:
      fingerprint: 4d6620f25855
      recording: 0
      way: scripted
      stops:
      - [END]
      backing: {wrong-finish: 2}
    text-tag-start-then-stop stream:
      fingerprint: 4d6620f25855
      recording: 0
      way: scripted
      stops:
      - [END]
      backing: {wrong-finish: 3, stop-field-missing: 1}
    tag-start-then-end whole:
      fingerprint: c8b6a2013702
      recording: 0
      way: scripted
      stops:
      - []
    tag-start-then-end stream:
      fingerprint: c8b6a2013702
      recording: 0
      way: scripted
      stops:
      - []
      backing: {stop-field-missing: 2}
    text-tag-start-then-end whole:
      fingerprint: 549aa199b900
      recording: 0
      way: scripted
      stops:
      - []
    text-tag-start-then-end stream:
      fingerprint: 549aa199b900
      recording: 0
      way: scripted
      stops:
      - []
      backing: {stop-field-missing: 3}
    tag-start-at-limit whole:
      fingerprint: 60be35ab3af4
      recording: 0
      way: scripted
      stops:
      - []
      backing: {wrong-finish: 4}
    tag-start-at-limit whole 0 at-limit:
      fingerprint: 60be35ab3af4
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: tag-start-at-limit whole, attempt: 0, code: at-limit, mode: whole, case: '{"id":"tag-start-at-limit","emits":["<","thi","s"," is"],"echo":false}'}
    tag-start-at-limit stream:
      fingerprint: 60be35ab3af4
      recording: 0
      way: scripted
      stops:
      - []
      backing: {wrong-finish: 5, stop-field-missing: 4}
    text-tag-start-at-limit whole:
      fingerprint: f022340e2b09
      recording: 0
      way: scripted
      stops:
      - []
      backing: {wrong-finish: 6}
    text-tag-start-at-limit whole 0 at-limit:
      fingerprint: f022340e2b09
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: text-tag-start-at-limit whole, attempt: 0, code: at-limit, mode: whole, case: '{"id":"text-tag-start-at-limit","emits":["a"," b"," <","thi","s"," is"],"echo":false}'}
    text-tag-start-at-limit stream:
      fingerprint: f022340e2b09
      recording: 0
      way: scripted
      stops:
      - []
      backing: {wrong-finish: 7, stop-field-missing: 5}
interactions:
- stopcheck:
    cells: [tag-start-then-stop whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"\u003cEND more"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 64, "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-6a5e214e-af6b-491d-87ac-7785fed4f369","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":4},"content":[{"type":"text","text":"<END more"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [tag-start-then-stop whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop_sequences": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"\u003c"}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":2},"tokens":{"input_tokens":73,"output_tokens":2}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "stop_sequences": ["END"], "max_tokens": 64, "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-cae70072-9f48-4c87-9355-325a7fdb942e","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":2},"content":[{"type":"text","text":"<"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [tag-start-then-stop whole 0 other-tokens]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "7gkdlcccccccccccccccccccccccccccccccccccccccccccxltomcccccccccccccccccccccccccccccccccccccccccccof2virrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2kqtxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl7otg3333333333333333333333333333333333333333333nug7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"\u003cEND more"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 64, "messages": [{"role": "user", "content": "7gkdlcccccccccccccccccccccccccccccccccccccccccccxltomcccccccccccccccccccccccccccccccccccccccccccof2virrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2kqtxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl7otg3333333333333333333333333333333333333333333nug7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-ba958ded-40cb-4d18-abb6-6949de7b0544","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":6},"content":[{"type":"text","text":"<END more"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [tag-start-then-stop whole 0 other-tokens]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "7gkdlcccccccccccccccccccccccccccccccccccccccccccxltomcccccccccccccccccccccccccccccccccccccccccccof2virrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2kqtxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl7otg3333333333333333333333333333333333333333333nug7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop_sequences": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"\u003c"}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "stop_sequences": ["END"], "max_tokens": 64, "messages": [{"role": "user", "content": "7gkdlcccccccccccccccccccccccccccccccccccccccccccxltomcccccccccccccccccccccccccccccccccccccccccccof2virrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2kqtxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl7otg3333333333333333333333333333333333333333333nug7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-180ea44b-f135-4a5d-ab1f-d52cfdc8f37a","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":4},"content":[{"type":"text","text":"<"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [tag-start-then-stop whole 0 stop-text]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "7zlcccccccccccccccccccccccccccccccccccccccccccccx7mcccccccccccccccccccccccccccccccccccccccccccccotirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2gxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblgg333333333333333333333333333333333333333333333nkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"\u003cBCA more"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 64, "messages": [{"role": "user", "content": "7zlcccccccccccccccccccccccccccccccccccccccccccccx7mcccccccccccccccccccccccccccccccccccccccccccccotirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2gxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblgg333333333333333333333333333333333333333333333nkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-df1f0c97-bf5b-4b34-839d-3adad6ab2811","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":4},"content":[{"type":"text","text":"<BCA more"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [tag-start-then-stop whole 0 stop-text]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "7zlcccccccccccccccccccccccccccccccccccccccccccccx7mcccccccccccccccccccccccccccccccccccccccccccccotirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2gxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblgg333333333333333333333333333333333333333333333nkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop_sequences": ["BCA"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"\u003c"}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":2},"tokens":{"input_tokens":73,"output_tokens":2}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "stop_sequences": ["BCA"], "max_tokens": 64, "messages": [{"role": "user", "content": "7zlcccccccccccccccccccccccccccccccccccccccccccccx7mcccccccccccccccccccccccccccccccccccccccccccccotirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2gxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblgg333333333333333333333333333333333333333333333nkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-f737bedf-75a6-4992-b854-0c39da4d7225","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":2},"content":[{"type":"text","text":"<"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [tag-start-then-stop stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"\u003c"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"END"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" more"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_fed43f49-3eba-469f-994d-7aeea3e72d47","type":"message","role":"assistant","content":[],"model":"cohere","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "<"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "END"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " more"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 114, "output_tokens": 3}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [tag-start-then-stop stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop_sequences": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"\u003c"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":2},"tokens":{"input_tokens":73,"output_tokens":2}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "stop_sequences": ["END"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_23fd58c7-9939-484f-a9d8-9145384f7b66","type":"message","role":"assistant","content":[],"model":"cohere","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "<"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 114, "output_tokens": 1}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [text-tag-start-then-stop whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"a b \u003ctEND more"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":7},"tokens":{"input_tokens":73,"output_tokens":7}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 64, "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-a5481594-9b98-4415-b61c-258c9e5f449c","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":7},"content":[{"type":"text","text":"a b <tEND more"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [text-tag-start-then-stop whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop_sequences": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"a b \u003ct"}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":5},"tokens":{"input_tokens":73,"output_tokens":5}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "stop_sequences": ["END"], "max_tokens": 64, "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-757cf653-f0dc-436d-aa40-127cb94f9a12","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":5},"content":[{"type":"text","text":"a b <t"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [text-tag-start-then-stop stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" b"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" \u003c"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"t"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"END"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" more"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":7},"tokens":{"input_tokens":73,"output_tokens":7}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_84cce136-b83b-45f8-a0e3-31337df1d3f4","type":"message","role":"assistant","content":[],"model":"cohere","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "a"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " b"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " <"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "t"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "END"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " more"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 119, "output_tokens": 6}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [text-tag-start-then-stop stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop_sequences": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" b"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" \u003c"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"t"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":5},"tokens":{"input_tokens":73,"output_tokens":5}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "stop_sequences": ["END"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_c374b07b-1aef-4928-ae41-492ce073e47a","type":"message","role":"assistant","content":[],"model":"cohere","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "a"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " b"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " <"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "t"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 119, "output_tokens": 4}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [tag-start-then-end whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"\u003ct"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":3},"tokens":{"input_tokens":73,"output_tokens":3}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 64, "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-6df0cce3-1b55-49b5-89fb-4920ec9232f3","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":3},"content":[{"type":"text","text":"<t"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [tag-start-then-end whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"\u003ct"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":3},"tokens":{"input_tokens":73,"output_tokens":3}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 64, "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-de216a0c-df15-4585-8b56-2534797c27aa","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":3},"content":[{"type":"text","text":"<t"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [tag-start-then-end stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"\u003c"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"t"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":3},"tokens":{"input_tokens":73,"output_tokens":3}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_cf1b907c-b2fd-49ad-b264-a8983a881939","type":"message","role":"assistant","content":[],"model":"cohere","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "<"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "t"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 114, "output_tokens": 1}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [tag-start-then-end stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"\u003c"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"t"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":3},"tokens":{"input_tokens":73,"output_tokens":3}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_2c743f15-62ca-41e1-8eba-7e4c1d056366","type":"message","role":"assistant","content":[],"model":"cohere","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "<"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "t"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 114, "output_tokens": 1}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [text-tag-start-then-end whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"a b \u003c"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 64, "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-9369193d-1d20-4641-9233-b111ac32c86b","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":4},"content":[{"type":"text","text":"a b <"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [text-tag-start-then-end whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"a b \u003c"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 64, "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-b97fb630-14c4-4f9d-9312-89077c9834c0","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":4},"content":[{"type":"text","text":"a b <"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [text-tag-start-then-end stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" b"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" \u003c"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_9e3f7996-d24e-4b99-8657-55cff7bbb257","type":"message","role":"assistant","content":[],"model":"cohere","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "a"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " b"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " <"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 114, "output_tokens": 3}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [text-tag-start-then-end stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" b"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" \u003c"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_c709a01a-0630-4189-849f-31c066ed4a13","type":"message","role":"assistant","content":[],"model":"cohere","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "a"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " b"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " <"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 114, "output_tokens": 3}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [tag-start-at-limit whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 2}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"\u003cthi"}]},"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":2},"tokens":{"input_tokens":73,"output_tokens":2}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 2, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-ff7a470c-c565-4982-a427-c92f77c3905a","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":2},"content":[{"type":"text","text":"<thi"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [tag-start-at-limit whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 2}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"\u003cthi"}]},"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":2},"tokens":{"input_tokens":73,"output_tokens":2}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 2, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-e45d6fb4-da5d-4bc7-80a1-0f1324e88593","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":2},"content":[{"type":"text","text":"<thi"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [tag-start-at-limit whole 0 at-limit]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"\u003cthis is"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":5},"tokens":{"input_tokens":73,"output_tokens":5}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 64, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-689b9a5f-0fc8-4e15-a0fd-d5eab4eb5f87","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":5},"content":[{"type":"text","text":"<this is"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [tag-start-at-limit whole 0 at-limit]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"\u003cthis is"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":5},"tokens":{"input_tokens":73,"output_tokens":5}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 64, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-b7c53739-87fc-412b-8fda-464545a11ae6","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":5},"content":[{"type":"text","text":"<this is"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [tag-start-at-limit stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 2}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"\u003c"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"thi"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":2},"tokens":{"input_tokens":73,"output_tokens":2}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 2, "stream": true, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_fa8eb8f6-a0ea-4039-a6a4-ed06010a7557","type":"message","role":"assistant","content":[],"model":"cohere","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "<"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "thi"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 113, "output_tokens": 2}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [tag-start-at-limit stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 2}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"\u003c"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"thi"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":2},"tokens":{"input_tokens":73,"output_tokens":2}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 2, "stream": true, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_135bd2b2-de22-4234-a2e3-03572687f0b3","type":"message","role":"assistant","content":[],"model":"cohere","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "<"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "thi"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 113, "output_tokens": 2}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [text-tag-start-at-limit whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 4}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"a b \u003cthi"}]},"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 4, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-3aad01fe-5f53-4e5f-b587-aadd95a50ac0","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":4},"content":[{"type":"text","text":"a b <thi"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [text-tag-start-at-limit whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 4}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"a b \u003cthi"}]},"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 4, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-09c0f3f3-f7b5-4dd0-9b2f-72f69dd7c865","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":4},"content":[{"type":"text","text":"a b <thi"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [text-tag-start-at-limit whole 0 at-limit]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"a b \u003cthis is"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":7},"tokens":{"input_tokens":73,"output_tokens":7}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 64, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-d0ce6aa6-4a56-48f9-88e0-03a58fb7ecd4","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":7},"content":[{"type":"text","text":"a b <this is"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [text-tag-start-at-limit whole 0 at-limit]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"a b \u003cthis is"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":7},"tokens":{"input_tokens":73,"output_tokens":7}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 64, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-712663b3-84b8-46e7-8737-c50a2a50290d","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":7},"content":[{"type":"text","text":"a b <this is"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [text-tag-start-at-limit stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 4}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" b"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" \u003c"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"thi"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 4, "stream": true, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_5c7c0be0-5c66-4f72-8728-cc23942f6e97","type":"message","role":"assistant","content":[],"model":"cohere","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "a"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " b"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " <"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "thi"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 119, "output_tokens": 5}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [text-tag-start-at-limit stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 4}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" b"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" \u003c"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"thi"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 4, "stream": true, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_23fdae39-e9bf-4488-ab3d-903238a85cd5","type":"message","role":"assistant","content":[],"model":"cohere","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "a"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " b"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " <"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "thi"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 119, "output_tokens": 5}}

        event: message_stop
        data: {"type": "message_stop"}

...
