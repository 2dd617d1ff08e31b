# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: portkey-mistral-own-reasons, protocol: openai-chat, model: ministral-3b-2512, version: 1.15.2, scripted: true, recorded_at: '2026-12-30T06:37:12Z', release: 4}
  exchanges: 8
  cells:
    error-after-a-word whole:
      fingerprint: 3f775220a59b
      recording: 0
      way: scripted
      stops:
      - []
    error-after-a-word stream:
      fingerprint: 3f775220a59b
      recording: 0
      way: scripted
      stops:
      - []
    error-in-code whole:
      fingerprint: a9f4bb563cab
      recording: 0
      way: scripted
      stops:
      - []
    error-in-code stream:
      fingerprint: a9f4bb563cab
      recording: 0
      way: scripted
      stops:
      - []
interactions:
- stopcheck:
    cells: [error-after-a-word whole]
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
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"fccccccccccccccccccccccccccccccccccccccccccccccclccccccccccccccccccccccccccccccccccccccccccccccc2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb4333333333333333333333333333333333333333333333336rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"Well"}}],"usage":{"prompt_tokens":73,"completion_tokens":2,"total_tokens":75}}'
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
      x-portkey-strict-open-ai-compliance: ['${X_PORTKEY_STRICT_OPEN_AI_COMPLIANCE}']
    body: '{"model": "ministral-3b-2512", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "fccccccccccccccccccccccccccccccccccccccccccccccclccccccccccccccccccccccccccccccccccccccccccccccc2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb4333333333333333333333333333333333333333333333336rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"message":{"role":"assistant","content":"Well","tool_calls":null},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":2,"total_tokens":75}}'
- stopcheck:
    cells: [error-after-a-word whole]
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
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"<upstream>error</upstream>\nfccccccccccccccccccccccccccccccccccccccccccccccclccccccccccccccccccccccccccccccccccccccccccccccc2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb4333333333333333333333333333333333333333333333336rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"error","message":{"role":"assistant","tool_calls":null,"content":"Well"}}],"usage":{"prompt_tokens":79,"completion_tokens":2,"total_tokens":81}}'
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
      x-portkey-strict-open-ai-compliance: ['${X_PORTKEY_STRICT_OPEN_AI_COMPLIANCE}']
    body: '{"model": "ministral-3b-2512", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "<upstream>error</upstream>\nfccccccccccccccccccccccccccccccccccccccccccccccclccccccccccccccccccccccccccccccccccccccccccccccc2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb4333333333333333333333333333333333333333333333336rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-[redacted]","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"message":{"role":"assistant","content":"Well","tool_calls":null},"finish_reason":"error"}],"usage":{"prompt_tokens":79,"completion_tokens":2,"total_tokens":81}}'
- stopcheck:
    cells: [error-after-a-word stream]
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
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"fccccccccccccccccccccccccccccccccccccccccccccccclccccccccccccccccccccccccccccccccccccccccccccccc2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb4333333333333333333333333333333333333333333333336rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"Well"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":2,"total_tokens":75}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
      x-portkey-strict-open-ai-compliance: ['${X_PORTKEY_STRICT_OPEN_AI_COMPLIANCE}']
    body: '{"model": "ministral-3b-2512", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "fccccccccccccccccccccccccccccccccccccccccccccccclccccccccccccccccccccccccccccccccccccccccccccccc2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb4333333333333333333333333333333333333333333333336rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":"Well"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":2,"total_tokens":75}}

        data: [DONE]

- stopcheck:
    cells: [error-after-a-word stream]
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
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"<upstream>error</upstream>\nfccccccccccccccccccccccccccccccccccccccccccccccclccccccccccccccccccccccccccccccccccccccccccccccc2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb4333333333333333333333333333333333333333333333336rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"Well"},"finish_reason":"error"}],"usage":{"prompt_tokens":79,"completion_tokens":2,"total_tokens":81}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
      x-portkey-strict-open-ai-compliance: ['${X_PORTKEY_STRICT_OPEN_AI_COMPLIANCE}']
    body: '{"model": "ministral-3b-2512", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "<upstream>error</upstream>\nfccccccccccccccccccccccccccccccccccccccccccccccclccccccccccccccccccccccccccccccccccccccccccccccc2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb4333333333333333333333333333333333333333333333336rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-[redacted]","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"cmpl-[redacted]","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":"Well"},"finish_reason":"error"}],"usage":{"prompt_tokens":79,"completion_tokens":2,"total_tokens":81}}

        data: [DONE]

- stopcheck:
    cells: [error-in-code whole]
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
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"mclc4zccccccccccccccccccccccccccccccccccccccccccn5nsgycccccccccccccccccccccccccccccccccccccccccc6smfwrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrguxcxubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyloxl3333333333333333333333333333333333333333333f2zw2arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"def f(x):\n"}}],"usage":{"prompt_tokens":73,"completion_tokens":7,"total_tokens":80}}'
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
      x-portkey-strict-open-ai-compliance: ['${X_PORTKEY_STRICT_OPEN_AI_COMPLIANCE}']
    body: '{"model": "ministral-3b-2512", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "mclc4zccccccccccccccccccccccccccccccccccccccccccn5nsgycccccccccccccccccccccccccccccccccccccccccc6smfwrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrguxcxubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyloxl3333333333333333333333333333333333333333333f2zw2arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"message":{"role":"assistant","content":"def f(x):\n","tool_calls":null},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":7,"total_tokens":80}}'
- stopcheck:
    cells: [error-in-code whole]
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
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"<upstream>error</upstream>\nmclc4zccccccccccccccccccccccccccccccccccccccccccn5nsgycccccccccccccccccccccccccccccccccccccccccc6smfwrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrguxcxubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyloxl3333333333333333333333333333333333333333333f2zw2arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"error","message":{"role":"assistant","tool_calls":null,"content":"def f(x):\n"}}],"usage":{"prompt_tokens":79,"completion_tokens":7,"total_tokens":86}}'
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
      x-portkey-strict-open-ai-compliance: ['${X_PORTKEY_STRICT_OPEN_AI_COMPLIANCE}']
    body: '{"model": "ministral-3b-2512", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "<upstream>error</upstream>\nmclc4zccccccccccccccccccccccccccccccccccccccccccn5nsgycccccccccccccccccccccccccccccccccccccccccc6smfwrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrguxcxubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyloxl3333333333333333333333333333333333333333333f2zw2arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-[redacted]","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"message":{"role":"assistant","content":"def f(x):\n","tool_calls":null},"finish_reason":"error"}],"usage":{"prompt_tokens":79,"completion_tokens":7,"total_tokens":86}}'
- stopcheck:
    cells: [error-in-code stream]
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
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"mclc4zccccccccccccccccccccccccccccccccccccccccccn5nsgycccccccccccccccccccccccccccccccccccccccccc6smfwrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrguxcxubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyloxl3333333333333333333333333333333333333333333f2zw2arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"def"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" f"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"("},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"x"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"):"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":7,"total_tokens":80}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
      x-portkey-strict-open-ai-compliance: ['${X_PORTKEY_STRICT_OPEN_AI_COMPLIANCE}']
    body: '{"model": "ministral-3b-2512", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mclc4zccccccccccccccccccccccccccccccccccccccccccn5nsgycccccccccccccccccccccccccccccccccccccccccc6smfwrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrguxcxubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyloxl3333333333333333333333333333333333333333333f2zw2arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":"def"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":" f"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":"("},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":"x"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":"):"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":7,"total_tokens":80}}

        data: [DONE]

- stopcheck:
    cells: [error-in-code stream]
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
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"<upstream>error</upstream>\nmclc4zccccccccccccccccccccccccccccccccccccccccccn5nsgycccccccccccccccccccccccccccccccccccccccccc6smfwrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrguxcxubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyloxl3333333333333333333333333333333333333333333f2zw2arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"def"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" f"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"("},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"x"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"):"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":"error"}],"usage":{"prompt_tokens":79,"completion_tokens":7,"total_tokens":86}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
      x-portkey-strict-open-ai-compliance: ['${X_PORTKEY_STRICT_OPEN_AI_COMPLIANCE}']
    body: '{"model": "ministral-3b-2512", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "<upstream>error</upstream>\nmclc4zccccccccccccccccccccccccccccccccccccccccccn5nsgycccccccccccccccccccccccccccccccccccccccccc6smfwrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrguxcxubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyloxl3333333333333333333333333333333333333333333f2zw2arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-[redacted]","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"cmpl-[redacted]","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":"def"},"finish_reason":null}]}

        data: {"id":"cmpl-[redacted]","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":" f"},"finish_reason":null}]}

        data: {"id":"cmpl-[redacted]","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":"("},"finish_reason":null}]}

        data: {"id":"cmpl-[redacted]","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":"x"},"finish_reason":null}]}

        data: {"id":"cmpl-[redacted]","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":"):"},"finish_reason":null}]}

        data: {"id":"cmpl-[redacted]","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":"error"}],"usage":{"prompt_tokens":79,"completion_tokens":7,"total_tokens":86}}

        data: [DONE]

...
