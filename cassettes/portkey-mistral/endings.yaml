# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: portkey-mistral, protocol: openai-chat, model: ministral-3b-2512, version: 1.15.2, scripted: true, recorded_at: '2026-12-30T05:31:11Z', release: 4}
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
      backing: {stop-not-forwarded: 1}
    text-tag-start-then-stop whole:
      fingerprint: 4d6620f25855
      recording: 0
      way: scripted
      stops:
      - [END]
      backing: {stop-not-forwarded: 2}
    text-tag-start-then-stop stream:
      fingerprint: 4d6620f25855
      recording: 0
      way: scripted
      stops:
      - [END]
      backing: {stop-not-forwarded: 3}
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
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"<END more"}}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77}}'
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
    body: '{"model": "ministral-3b-2512", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"message":{"role":"assistant","content":"<END more","tool_calls":null},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77}}'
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
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"<END more"}}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77}}'
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
    body: '{"model": "ministral-3b-2512", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"message":{"role":"assistant","content":"<END more","tool_calls":null},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77}}'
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
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"7gkdlcccccccccccccccccccccccccccccccccccccccccccxltomcccccccccccccccccccccccccccccccccccccccccccof2virrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2kqtxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl7otg3333333333333333333333333333333333333333333nug7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"<END more"}}],"usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79}}'
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
    body: '{"model": "ministral-3b-2512", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7gkdlcccccccccccccccccccccccccccccccccccccccccccxltomcccccccccccccccccccccccccccccccccccccccccccof2virrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2kqtxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl7otg3333333333333333333333333333333333333333333nug7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"message":{"role":"assistant","content":"<END more","tool_calls":null},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79}}'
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
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"7gkdlcccccccccccccccccccccccccccccccccccccccccccxltomcccccccccccccccccccccccccccccccccccccccccccof2virrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2kqtxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl7otg3333333333333333333333333333333333333333333nug7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"<END more"}}],"usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79}}'
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
    body: '{"model": "ministral-3b-2512", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7gkdlcccccccccccccccccccccccccccccccccccccccccccxltomcccccccccccccccccccccccccccccccccccccccccccof2virrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2kqtxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl7otg3333333333333333333333333333333333333333333nug7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"message":{"role":"assistant","content":"<END more","tool_calls":null},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79}}'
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
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"7zlcccccccccccccccccccccccccccccccccccccccccccccx7mcccccccccccccccccccccccccccccccccccccccccccccotirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2gxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblgg333333333333333333333333333333333333333333333nkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"<BCA more"}}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77}}'
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
    body: '{"model": "ministral-3b-2512", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7zlcccccccccccccccccccccccccccccccccccccccccccccx7mcccccccccccccccccccccccccccccccccccccccccccccotirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2gxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblgg333333333333333333333333333333333333333333333nkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"message":{"role":"assistant","content":"<BCA more","tool_calls":null},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77}}'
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
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"7zlcccccccccccccccccccccccccccccccccccccccccccccx7mcccccccccccccccccccccccccccccccccccccccccccccotirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2gxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblgg333333333333333333333333333333333333333333333nkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"<BCA more"}}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77}}'
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
    body: '{"model": "ministral-3b-2512", "stop": ["BCA"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7zlcccccccccccccccccccccccccccccccccccccccccccccx7mcccccccccccccccccccccccccccccccccccccccccccccotirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2gxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblgg333333333333333333333333333333333333333333333nkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"message":{"role":"assistant","content":"<BCA more","tool_calls":null},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77}}'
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
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":true}'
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
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
    body: '{"model": "ministral-3b-2512", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":"<"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77}}

        data: [DONE]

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
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":true}'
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
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
    body: '{"model": "ministral-3b-2512", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":"<"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77}}

        data: [DONE]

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
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"a b <tEND more"}}],"usage":{"prompt_tokens":73,"completion_tokens":7,"total_tokens":80}}'
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
    body: '{"model": "ministral-3b-2512", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"message":{"role":"assistant","content":"a b <tEND more","tool_calls":null},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":7,"total_tokens":80}}'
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
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"a b <tEND more"}}],"usage":{"prompt_tokens":73,"completion_tokens":7,"total_tokens":80}}'
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
    body: '{"model": "ministral-3b-2512", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"message":{"role":"assistant","content":"a b <tEND more","tool_calls":null},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":7,"total_tokens":80}}'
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
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":true}'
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
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
    body: '{"model": "ministral-3b-2512", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":" <"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":"t"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":7,"total_tokens":80}}

        data: [DONE]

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
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":true}'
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
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
    body: '{"model": "ministral-3b-2512", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":" <"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":"t"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":7,"total_tokens":80}}

        data: [DONE]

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
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"<t"}}],"usage":{"prompt_tokens":73,"completion_tokens":3,"total_tokens":76}}'
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
    body: '{"model": "ministral-3b-2512", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"message":{"role":"assistant","content":"<t","tool_calls":null},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":3,"total_tokens":76}}'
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
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"<t"}}],"usage":{"prompt_tokens":73,"completion_tokens":3,"total_tokens":76}}'
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
    body: '{"model": "ministral-3b-2512", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"message":{"role":"assistant","content":"<t","tool_calls":null},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":3,"total_tokens":76}}'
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
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":true}'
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
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
    body: '{"model": "ministral-3b-2512", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":"<"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":"t"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":3,"total_tokens":76}}

        data: [DONE]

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
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":true}'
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
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
    body: '{"model": "ministral-3b-2512", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":"<"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":"t"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":3,"total_tokens":76}}

        data: [DONE]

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
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"a b <"}}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77}}'
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
    body: '{"model": "ministral-3b-2512", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"message":{"role":"assistant","content":"a b <","tool_calls":null},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77}}'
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
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"a b <"}}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77}}'
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
    body: '{"model": "ministral-3b-2512", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"message":{"role":"assistant","content":"a b <","tool_calls":null},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77}}'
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
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":true}'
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
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
    body: '{"model": "ministral-3b-2512", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":" <"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77}}

        data: [DONE]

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
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":true}'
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
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
    body: '{"model": "ministral-3b-2512", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":" <"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77}}

        data: [DONE]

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
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":2,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"length","message":{"role":"assistant","tool_calls":null,"content":"<thi"}}],"usage":{"prompt_tokens":73,"completion_tokens":2,"total_tokens":75}}'
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
    body: '{"model": "ministral-3b-2512", "max_tokens": 2, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"message":{"role":"assistant","content":"<thi","tool_calls":null},"finish_reason":"length"}],"usage":{"prompt_tokens":73,"completion_tokens":2,"total_tokens":75}}'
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
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":2,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"length","message":{"role":"assistant","tool_calls":null,"content":"<thi"}}],"usage":{"prompt_tokens":73,"completion_tokens":2,"total_tokens":75}}'
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
    body: '{"model": "ministral-3b-2512", "max_tokens": 2, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"message":{"role":"assistant","content":"<thi","tool_calls":null},"finish_reason":"length"}],"usage":{"prompt_tokens":73,"completion_tokens":2,"total_tokens":75}}'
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
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":2,"stream":true}'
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
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
    body: '{"model": "ministral-3b-2512", "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":"<"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":"thi"},"finish_reason":"length"}],"usage":{"prompt_tokens":73,"completion_tokens":2,"total_tokens":75}}

        data: [DONE]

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
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":2,"stream":true}'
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
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
    body: '{"model": "ministral-3b-2512", "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":"<"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":"thi"},"finish_reason":"length"}],"usage":{"prompt_tokens":73,"completion_tokens":2,"total_tokens":75}}

        data: [DONE]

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
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":4,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"length","message":{"role":"assistant","tool_calls":null,"content":"a b <thi"}}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77}}'
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
    body: '{"model": "ministral-3b-2512", "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"message":{"role":"assistant","content":"a b <thi","tool_calls":null},"finish_reason":"length"}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77}}'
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
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":4,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"length","message":{"role":"assistant","tool_calls":null,"content":"a b <thi"}}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77}}'
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
    body: '{"model": "ministral-3b-2512", "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"message":{"role":"assistant","content":"a b <thi","tool_calls":null},"finish_reason":"length"}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77}}'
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
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":4,"stream":true}'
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
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
    body: '{"model": "ministral-3b-2512", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":" <"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":"thi"},"finish_reason":"length"}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77}}

        data: [DONE]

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
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":4,"stream":true}'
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
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
    body: '{"model": "ministral-3b-2512", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":" <"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":"thi"},"finish_reason":"length"}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77}}

        data: [DONE]

...
