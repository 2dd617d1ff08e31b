# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: litellm-anthropic-mistral, protocol: anthropic, model: mistral, version: 1.108.22, scripted: true, recorded_at: '2026-12-30T05:27:54Z', release: 4}
  exchanges: 28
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
    tag-start-at-limit stream:
      fingerprint: 60be35ab3af4
      recording: 0
      way: scripted
      stops:
      - []
      backing: {stop-field-missing: 4}
    text-tag-start-at-limit whole:
      fingerprint: f022340e2b09
      recording: 0
      way: scripted
      stops:
      - []
    text-tag-start-at-limit stream:
      fingerprint: f022340e2b09
      recording: 0
      way: scripted
      stops:
      - []
      backing: {stop-field-missing: 5}
interactions:
- stopcheck:
    cells: [tag-start-then-stop whole]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"<END more"}}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "max_tokens": 64, "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","model":"mistral","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":4},"content":[{"type":"text","text":"<END more"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [tag-start-then-stop whole]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"<"}}],"usage":{"prompt_tokens":73,"completion_tokens":2,"total_tokens":75}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "stop_sequences": ["END"], "max_tokens": 64, "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","model":"mistral","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":2},"content":[{"type":"text","text":"<"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [tag-start-then-stop whole 0 other-tokens]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "7gkdlcccccccccccccccccccccccccccccccccccccccccccxltomcccccccccccccccccccccccccccccccccccccccccccof2virrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2kqtxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl7otg3333333333333333333333333333333333333333333nug7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"<END more"}}],"usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "max_tokens": 64, "messages": [{"role": "user", "content": "7gkdlcccccccccccccccccccccccccccccccccccccccccccxltomcccccccccccccccccccccccccccccccccccccccccccof2virrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2kqtxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl7otg3333333333333333333333333333333333333333333nug7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","model":"mistral","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":6},"content":[{"type":"text","text":"<END more"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [tag-start-then-stop whole 0 other-tokens]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "7gkdlcccccccccccccccccccccccccccccccccccccccccccxltomcccccccccccccccccccccccccccccccccccccccccccof2virrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2kqtxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl7otg3333333333333333333333333333333333333333333nug7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"<"}}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "stop_sequences": ["END"], "max_tokens": 64, "messages": [{"role": "user", "content": "7gkdlcccccccccccccccccccccccccccccccccccccccccccxltomcccccccccccccccccccccccccccccccccccccccccccof2virrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2kqtxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl7otg3333333333333333333333333333333333333333333nug7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","model":"mistral","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":4},"content":[{"type":"text","text":"<"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [tag-start-then-stop whole 0 stop-text]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "7zlcccccccccccccccccccccccccccccccccccccccccccccx7mcccccccccccccccccccccccccccccccccccccccccccccotirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2gxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblgg333333333333333333333333333333333333333333333nkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"<BCA more"}}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "max_tokens": 64, "messages": [{"role": "user", "content": "7zlcccccccccccccccccccccccccccccccccccccccccccccx7mcccccccccccccccccccccccccccccccccccccccccccccotirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2gxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblgg333333333333333333333333333333333333333333333nkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","model":"mistral","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":4},"content":[{"type":"text","text":"<BCA more"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [tag-start-then-stop whole 0 stop-text]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "7zlcccccccccccccccccccccccccccccccccccccccccccccx7mcccccccccccccccccccccccccccccccccccccccccccccotirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2gxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblgg333333333333333333333333333333333333333333333nkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["BCA"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"<"}}],"usage":{"prompt_tokens":73,"completion_tokens":2,"total_tokens":75}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "stop_sequences": ["BCA"], "max_tokens": 64, "messages": [{"role": "user", "content": "7zlcccccccccccccccccccccccccccccccccccccccccccccx7mcccccccccccccccccccccccccccccccccccccccccccccotirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2gxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblgg333333333333333333333333333333333333333333333nkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","model":"mistral","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":2},"content":[{"type":"text","text":"<"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [tag-start-then-stop stream]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"<"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_cdc7b46e-17f6-4fd8-8767-b750aac18140","type":"message","role":"assistant","content":[],"model":"mistral","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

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
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 73, "output_tokens": 4}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [tag-start-then-stop stream]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"<"},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":2,"total_tokens":75}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "stop_sequences": ["END"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_e703aec2-3d27-4e69-b585-e2488ced80e1","type":"message","role":"assistant","content":[],"model":"mistral","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "<"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 73, "output_tokens": 2}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [text-tag-start-then-stop whole]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"a b <tEND more"}}],"usage":{"prompt_tokens":73,"completion_tokens":7,"total_tokens":80}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "max_tokens": 64, "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","model":"mistral","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":7},"content":[{"type":"text","text":"a b <tEND more"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [text-tag-start-then-stop whole]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"a b <t"}}],"usage":{"prompt_tokens":73,"completion_tokens":5,"total_tokens":78}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "stop_sequences": ["END"], "max_tokens": 64, "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","model":"mistral","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":5},"content":[{"type":"text","text":"a b <t"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [text-tag-start-then-stop stream]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" <"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"t"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":7,"total_tokens":80}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_5a4eba24-ab32-45c1-bc26-0363e0ba7591","type":"message","role":"assistant","content":[],"model":"mistral","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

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
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 73, "output_tokens": 7}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [text-tag-start-then-stop stream]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" <"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"t"},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":5,"total_tokens":78}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "stop_sequences": ["END"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_a0b2564c-e4ee-43bf-8a50-6e1491a873d5","type":"message","role":"assistant","content":[],"model":"mistral","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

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
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 73, "output_tokens": 5}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [tag-start-then-end whole]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"<t"}}],"usage":{"prompt_tokens":73,"completion_tokens":3,"total_tokens":76}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "max_tokens": 64, "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","model":"mistral","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":3},"content":[{"type":"text","text":"<t"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [tag-start-then-end whole]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"<t"}}],"usage":{"prompt_tokens":73,"completion_tokens":3,"total_tokens":76}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "max_tokens": 64, "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","model":"mistral","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":3},"content":[{"type":"text","text":"<t"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [tag-start-then-end stream]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"<"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"t"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":3,"total_tokens":76}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_0f31236d-3e5c-48cd-a7ed-73dd75a7b7f3","type":"message","role":"assistant","content":[],"model":"mistral","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "<"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "t"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 73, "output_tokens": 3}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [tag-start-then-end stream]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"<"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"t"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":3,"total_tokens":76}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_79834fb8-995f-41a1-b551-69b33785397b","type":"message","role":"assistant","content":[],"model":"mistral","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "<"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "t"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 73, "output_tokens": 3}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [text-tag-start-then-end whole]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"a b <"}}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "max_tokens": 64, "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","model":"mistral","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":4},"content":[{"type":"text","text":"a b <"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [text-tag-start-then-end whole]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"a b <"}}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "max_tokens": 64, "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","model":"mistral","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":4},"content":[{"type":"text","text":"a b <"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [text-tag-start-then-end stream]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" <"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_a52f9ec4-068c-478c-906b-89fa6ecc8163","type":"message","role":"assistant","content":[],"model":"mistral","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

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
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 73, "output_tokens": 4}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [text-tag-start-then-end stream]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" <"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_e8b47af5-d142-49ed-bc18-15711de30bf3","type":"message","role":"assistant","content":[],"model":"mistral","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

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
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 73, "output_tokens": 4}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [tag-start-at-limit whole]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 2}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"length","message":{"role":"assistant","tool_calls":null,"content":"<thi"}}],"usage":{"prompt_tokens":73,"completion_tokens":2,"total_tokens":75}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "max_tokens": 2, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","model":"mistral","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":2},"content":[{"type":"text","text":"<thi"}],"stop_reason":"max_tokens","stop_details":null}'
- stopcheck:
    cells: [tag-start-at-limit whole]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 2}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"length","message":{"role":"assistant","tool_calls":null,"content":"<thi"}}],"usage":{"prompt_tokens":73,"completion_tokens":2,"total_tokens":75}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "max_tokens": 2, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","model":"mistral","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":2},"content":[{"type":"text","text":"<thi"}],"stop_reason":"max_tokens","stop_details":null}'
- stopcheck:
    cells: [tag-start-at-limit stream]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 2}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"<"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"thi"},"finish_reason":"length"}],"usage":{"prompt_tokens":73,"completion_tokens":2,"total_tokens":75}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "max_tokens": 2, "stream": true, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_4381638d-ee69-495c-9a81-532f97d218e2","type":"message","role":"assistant","content":[],"model":"mistral","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "<"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "thi"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "max_tokens"}, "usage": {"input_tokens": 73, "output_tokens": 2}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [tag-start-at-limit stream]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 2}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"<"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"thi"},"finish_reason":"length"}],"usage":{"prompt_tokens":73,"completion_tokens":2,"total_tokens":75}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "max_tokens": 2, "stream": true, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_019cba30-6e69-4cdb-8e41-09dd6dc3f432","type":"message","role":"assistant","content":[],"model":"mistral","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "<"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "thi"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "max_tokens"}, "usage": {"input_tokens": 73, "output_tokens": 2}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [text-tag-start-at-limit whole]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 4}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"length","message":{"role":"assistant","tool_calls":null,"content":"a b <thi"}}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "max_tokens": 4, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","model":"mistral","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":4},"content":[{"type":"text","text":"a b <thi"}],"stop_reason":"max_tokens","stop_details":null}'
- stopcheck:
    cells: [text-tag-start-at-limit whole]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 4}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"length","message":{"role":"assistant","tool_calls":null,"content":"a b <thi"}}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "max_tokens": 4, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","model":"mistral","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":4},"content":[{"type":"text","text":"a b <thi"}],"stop_reason":"max_tokens","stop_details":null}'
- stopcheck:
    cells: [text-tag-start-at-limit stream]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 4}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" <"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"thi"},"finish_reason":"length"}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "max_tokens": 4, "stream": true, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_609eaf6f-677f-4092-8ea6-fb8a334e5342","type":"message","role":"assistant","content":[],"model":"mistral","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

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
        data: {"type": "message_delta", "delta": {"stop_reason": "max_tokens"}, "usage": {"input_tokens": 73, "output_tokens": 4}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [text-tag-start-at-limit stream]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 4}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" <"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"thi"},"finish_reason":"length"}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "max_tokens": 4, "stream": true, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_61fd5078-2ec0-4a5d-bd16-dbac9f9b67c8","type":"message","role":"assistant","content":[],"model":"mistral","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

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
        data: {"type": "message_delta", "delta": {"stop_reason": "max_tokens"}, "usage": {"input_tokens": 73, "output_tokens": 4}}

        event: message_stop
        data: {"type": "message_stop"}

...
