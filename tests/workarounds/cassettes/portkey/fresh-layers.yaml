# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: portkey, protocol: openai-chat, model: command-r7b-12-2024, version: 1.15.2, scripted: true, recorded_at: '2026-12-30T06:33:13Z', release: 4}
  exchanges: 10
  cells:
    error-after-a-word whole:
      fingerprint: 3f775220a59b
      recording: 0
      way: scripted
      stops:
      - []
    error-after-a-word whole 0 upstream-error:
      fingerprint: 3f775220a59b
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: error-after-a-word whole, attempt: 0, code: upstream-error, mode: whole, case: '{"id":"error-after-a-word","emits":["Well"]}'}
    error-after-a-word stream:
      fingerprint: 3f775220a59b
      recording: 0
      way: scripted
      stops:
      - []
      backing: {wrong-finish: 1}
    error-in-code whole:
      fingerprint: a9f4bb563cab
      recording: 0
      way: scripted
      stops:
      - []
      backing: {wrong-finish: 2}
    error-in-code whole 0 upstream-error:
      fingerprint: a9f4bb563cab
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: error-in-code whole, attempt: 0, code: upstream-error, mode: whole, case: '{"id":"error-in-code","emits":["def"," f","(","x","):","\n"]}'}
    error-in-code stream:
      fingerprint: a9f4bb563cab
      recording: 0
      way: scripted
      stops:
      - []
      backing: {wrong-finish: 3}
interactions:
- stopcheck:
    cells: [error-after-a-word whole, error-after-a-word whole 0 upstream-error]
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
          accept: ['*/*']
        body: '{"stream":false,"model":"command-r7b-12-2024","messages":[{"role":"user","content":"fccccccccccccccccccccccccccccccccccccccccccccccclccccccccccccccccccccccccccccccccccccccccccccccc2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb4333333333333333333333333333333333333333333333336rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"temperature":0}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"Well"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":2},"tokens":{"input_tokens":73,"output_tokens":2}}}'
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [cohere]
      x-portkey-custom-host: ['http://127.0.0.1:8765']
    body: '{"model": "command-r7b-12-2024", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "fccccccccccccccccccccccccccccccccccccccccccccccclccccccccccccccccccccccccccccccccccccccccccccccc2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb4333333333333333333333333333333333333333333333336rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"00000000-0000-4000-8000-000000000000","model":"command-r7b-12-2024","object":"chat.completion","created":1798612396,"provider":"cohere","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","content":"Well"}}],"usage":{"completion_tokens":2,"prompt_tokens":73,"total_tokens":75}}'
- stopcheck:
    cells: [error-after-a-word whole]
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
          accept: ['*/*']
        body: '{"stream":false,"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>ERROR</upstream>\nfccccccccccccccccccccccccccccccccccccccccccccccclccccccccccccccccccccccccccccccccccccccccccccccc2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb4333333333333333333333333333333333333333333333336rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"temperature":0}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"Well"}]},"finish_reason":"ERROR","usage":{"billed_units":{"input_tokens":79,"output_tokens":2},"tokens":{"input_tokens":79,"output_tokens":2}}}'
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [cohere]
      x-portkey-custom-host: ['http://127.0.0.1:8765']
    body: '{"model": "command-r7b-12-2024", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "<upstream>ERROR</upstream>\nfccccccccccccccccccccccccccccccccccccccccccccccclccccccccccccccccccccccccccccccccccccccccccccccc2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb4333333333333333333333333333333333333333333333336rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"00000000-0000-4000-8000-000000000000","model":"command-r7b-12-2024","object":"chat.completion","created":1798612396,"provider":"cohere","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","content":"Well"}}],"usage":{"completion_tokens":2,"prompt_tokens":79,"total_tokens":81}}'
- stopcheck:
    cells: [error-after-a-word whole 0 upstream-error]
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
          accept: ['*/*']
        body: '{"stream":false,"model":"command-r7b-12-2024","messages":[{"role":"user","content":"fccccccccccccccccccccccccccccccccccccccccccccccclccccccccccccccccccccccccccccccccccccccccccccccc2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb4333333333333333333333333333333333333333333333336rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"temperature":0}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"Well"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":2},"tokens":{"input_tokens":73,"output_tokens":2}}}'
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [cohere]
      x-portkey-custom-host: ['http://127.0.0.1:8765']
    body: '{"model": "command-r7b-12-2024", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "fccccccccccccccccccccccccccccccccccccccccccccccclccccccccccccccccccccccccccccccccccccccccccccccc2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb4333333333333333333333333333333333333333333333336rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"00000000-0000-4000-8000-000000000000","model":"command-r7b-12-2024","object":"chat.completion","created":1798612397,"provider":"cohere","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","content":"Well"}}],"usage":{"completion_tokens":2,"prompt_tokens":73,"total_tokens":75}}'
- stopcheck:
    cells: [error-after-a-word stream]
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
          accept: ['*/*']
        body: '{"stream":true,"model":"command-r7b-12-2024","messages":[{"role":"user","content":"fccccccccccccccccccccccccccccccccccccccccccccccclccccccccccccccccccccccccccccccccccccccccccccccc2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb4333333333333333333333333333333333333333333333336rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"temperature":0}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: message-start
            data: {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}

            event: content-start
            data: {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"Well"}}}}

            event: content-end
            data: {"type":"content-end","index":0}

            event: message-end
            data: {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":2},"tokens":{"input_tokens":73,"output_tokens":2}}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [cohere]
      x-portkey-custom-host: ['http://127.0.0.1:8765']
    body: '{"model": "command-r7b-12-2024", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "fccccccccccccccccccccccccccccccccccccccccccccccclccccccccccccccccccccccccccccccccccccccccccccccc2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb4333333333333333333333333333333333333333333333336rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798612397,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":[]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798612397,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798612397,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":"Well"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798612397,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798612397,"model":"command-r7b-12-2024","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}],"usage":{"completion_tokens":2,"prompt_tokens":73,"total_tokens":75}}

        data: [DONE]

- stopcheck:
    cells: [error-after-a-word stream]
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
          accept: ['*/*']
        body: '{"stream":true,"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>ERROR</upstream>\nfccccccccccccccccccccccccccccccccccccccccccccccclccccccccccccccccccccccccccccccccccccccccccccccc2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb4333333333333333333333333333333333333333333333336rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"temperature":0}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: message-start
            data: {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}

            event: content-start
            data: {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"Well"}}}}

            event: content-end
            data: {"type":"content-end","index":0}

            event: message-end
            data: {"type":"message-end","delta":{"finish_reason":"ERROR","usage":{"billed_units":{"input_tokens":79,"output_tokens":2},"tokens":{"input_tokens":79,"output_tokens":2}}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [cohere]
      x-portkey-custom-host: ['http://127.0.0.1:8765']
    body: '{"model": "command-r7b-12-2024", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "<upstream>ERROR</upstream>\nfccccccccccccccccccccccccccccccccccccccccccccccclccccccccccccccccccccccccccccccccccccccccccccccc2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb4333333333333333333333333333333333333333333333336rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798612397,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":[]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798612397,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798612397,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":"Well"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798612397,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798612397,"model":"command-r7b-12-2024","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}],"usage":{"completion_tokens":2,"prompt_tokens":79,"total_tokens":81}}

        data: [DONE]

- stopcheck:
    cells: [error-in-code whole, error-in-code whole 0 upstream-error]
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
          accept: ['*/*']
        body: '{"stream":false,"model":"command-r7b-12-2024","messages":[{"role":"user","content":"mclc4zccccccccccccccccccccccccccccccccccccccccccn5nsgycccccccccccccccccccccccccccccccccccccccccc6smfwrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrguxcxubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyloxl3333333333333333333333333333333333333333333f2zw2arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"temperature":0}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"def f(x):\n"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":7},"tokens":{"input_tokens":73,"output_tokens":7}}}'
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [cohere]
      x-portkey-custom-host: ['http://127.0.0.1:8765']
    body: '{"model": "command-r7b-12-2024", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "mclc4zccccccccccccccccccccccccccccccccccccccccccn5nsgycccccccccccccccccccccccccccccccccccccccccc6smfwrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrguxcxubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyloxl3333333333333333333333333333333333333333333f2zw2arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"00000000-0000-4000-8000-000000000000","model":"command-r7b-12-2024","object":"chat.completion","created":1798612397,"provider":"cohere","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","content":"def f(x):\n"}}],"usage":{"completion_tokens":7,"prompt_tokens":73,"total_tokens":80}}'
- stopcheck:
    cells: [error-in-code whole]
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
          accept: ['*/*']
        body: '{"stream":false,"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>TIMEOUT</upstream>\nmclc4zccccccccccccccccccccccccccccccccccccccccccn5nsgycccccccccccccccccccccccccccccccccccccccccc6smfwrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrguxcxubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyloxl3333333333333333333333333333333333333333333f2zw2arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"temperature":0}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"def f(x):\n"}]},"finish_reason":"TIMEOUT","usage":{"billed_units":{"input_tokens":80,"output_tokens":7},"tokens":{"input_tokens":80,"output_tokens":7}}}'
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [cohere]
      x-portkey-custom-host: ['http://127.0.0.1:8765']
    body: '{"model": "command-r7b-12-2024", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "<upstream>TIMEOUT</upstream>\nmclc4zccccccccccccccccccccccccccccccccccccccccccn5nsgycccccccccccccccccccccccccccccccccccccccccc6smfwrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrguxcxubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyloxl3333333333333333333333333333333333333333333f2zw2arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"00000000-0000-4000-8000-000000000000","model":"command-r7b-12-2024","object":"chat.completion","created":1798612397,"provider":"cohere","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","content":"def f(x):\n"}}],"usage":{"completion_tokens":7,"prompt_tokens":80,"total_tokens":87}}'
- stopcheck:
    cells: [error-in-code whole 0 upstream-error]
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
          accept: ['*/*']
        body: '{"stream":false,"model":"command-r7b-12-2024","messages":[{"role":"user","content":"mclc4zccccccccccccccccccccccccccccccccccccccccccn5nsgycccccccccccccccccccccccccccccccccccccccccc6smfwrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrguxcxubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyloxl3333333333333333333333333333333333333333333f2zw2arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"temperature":0}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"def f(x):\n"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":7},"tokens":{"input_tokens":73,"output_tokens":7}}}'
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [cohere]
      x-portkey-custom-host: ['http://127.0.0.1:8765']
    body: '{"model": "command-r7b-12-2024", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "mclc4zccccccccccccccccccccccccccccccccccccccccccn5nsgycccccccccccccccccccccccccccccccccccccccccc6smfwrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrguxcxubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyloxl3333333333333333333333333333333333333333333f2zw2arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"00000000-0000-4000-8000-000000000000","model":"command-r7b-12-2024","object":"chat.completion","created":1798612397,"provider":"cohere","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","content":"def f(x):\n"}}],"usage":{"completion_tokens":7,"prompt_tokens":73,"total_tokens":80}}'
- stopcheck:
    cells: [error-in-code stream]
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
          accept: ['*/*']
        body: '{"stream":true,"model":"command-r7b-12-2024","messages":[{"role":"user","content":"mclc4zccccccccccccccccccccccccccccccccccccccccccn5nsgycccccccccccccccccccccccccccccccccccccccccc6smfwrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrguxcxubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyloxl3333333333333333333333333333333333333333333f2zw2arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"temperature":0}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: message-start
            data: {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}

            event: content-start
            data: {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"def"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" f"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"("}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"x"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"):"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"\n"}}}}

            event: content-end
            data: {"type":"content-end","index":0}

            event: message-end
            data: {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":7},"tokens":{"input_tokens":73,"output_tokens":7}}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [cohere]
      x-portkey-custom-host: ['http://127.0.0.1:8765']
    body: '{"model": "command-r7b-12-2024", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mclc4zccccccccccccccccccccccccccccccccccccccccccn5nsgycccccccccccccccccccccccccccccccccccccccccc6smfwrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrguxcxubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyloxl3333333333333333333333333333333333333333333f2zw2arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798612397,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":[]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798612397,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798612397,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":"def"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798612397,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":" f"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798612397,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":"("},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798612397,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":"x"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798612397,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":"):"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798612397,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":"\n"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798612397,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798612397,"model":"command-r7b-12-2024","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}],"usage":{"completion_tokens":7,"prompt_tokens":73,"total_tokens":80}}

        data: [DONE]

- stopcheck:
    cells: [error-in-code stream]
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
          accept: ['*/*']
        body: '{"stream":true,"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>TIMEOUT</upstream>\nmclc4zccccccccccccccccccccccccccccccccccccccccccn5nsgycccccccccccccccccccccccccccccccccccccccccc6smfwrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrguxcxubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyloxl3333333333333333333333333333333333333333333f2zw2arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"temperature":0}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: message-start
            data: {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}

            event: content-start
            data: {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"def"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" f"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"("}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"x"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"):"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"\n"}}}}

            event: content-end
            data: {"type":"content-end","index":0}

            event: message-end
            data: {"type":"message-end","delta":{"finish_reason":"TIMEOUT","usage":{"billed_units":{"input_tokens":80,"output_tokens":7},"tokens":{"input_tokens":80,"output_tokens":7}}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [cohere]
      x-portkey-custom-host: ['http://127.0.0.1:8765']
    body: '{"model": "command-r7b-12-2024", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "<upstream>TIMEOUT</upstream>\nmclc4zccccccccccccccccccccccccccccccccccccccccccn5nsgycccccccccccccccccccccccccccccccccccccccccc6smfwrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrguxcxubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyloxl3333333333333333333333333333333333333333333f2zw2arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798612397,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":[]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798612397,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798612397,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":"def"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798612397,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":" f"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798612397,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":"("},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798612397,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":"x"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798612397,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":"):"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798612397,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":"\n"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798612397,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798612397,"model":"command-r7b-12-2024","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}],"usage":{"completion_tokens":7,"prompt_tokens":80,"total_tokens":87}}

        data: [DONE]

...
