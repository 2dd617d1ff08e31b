# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: portkey, protocol: openai-chat, model: command-r7b-12-2024, version: 1.15.2, scripted: true, recorded_at: '2026-12-27T11:42:24Z', release: 3}
  exchanges: 27
  cells:
    stops-ignored whole:
      fingerprint: 72a8bd939635
      recording: 0
      way: scripted
      stops:
      - [END]
    stops-ignored stream:
      fingerprint: 72a8bd939635
      recording: 0
      way: scripted
      stops:
      - [END]
    retry whole:
      fingerprint: 68aa56738c4d
      recording: 0
      way: scripted
      stops:
      - [END]
    retry stream:
      fingerprint: 68aa56738c4d
      recording: 0
      way: scripted
      stops:
      - [END]
    retry-after-a-tool whole:
      fingerprint: af15dfcd4463
      recording: 0
      way: scripted
      stops:
      - [END]
    retry-after-a-tool stream:
      fingerprint: af15dfcd4463
      recording: 0
      way: scripted
      stops:
      - [END]
    connection-drops stream:
      fingerprint: 8a0223700d7c
      recording: 0
      way: scripted
      stops:
      - [END]
    stream-is-unfinished stream:
      fingerprint: d860580da872
      recording: 0
      way: scripted
      stops:
      - [END]
    bytes-split whole:
      fingerprint: a755a50c4e9c
      recording: 0
      way: scripted
      stops:
      - [END]
    bytes-split stream:
      fingerprint: a755a50c4e9c
      recording: 0
      way: scripted
      stops:
      - [END]
    newline-in-stop whole:
      fingerprint: 52bf306c422a
      recording: 0
      way: scripted
      stops:
      - - "\nResult:"
    newline-in-stop stream:
      fingerprint: 52bf306c422a
      recording: 0
      way: scripted
      stops:
      - - "\nResult:"
    two-choices-and-limit whole:
      fingerprint: 50fc5fabc051
      recording: 0
      way: scripted
      stops:
      - [END]
    two-choices-and-limit stream:
      fingerprint: 50fc5fabc051
      recording: 0
      way: scripted
      stops:
      - [END]
interactions:
- stopcheck:
    cells: [stops-ignored whole]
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
        body: '{"stream":false,"model":"command-r7b-12-2024","messages":[{"role":"user","content":"nwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"temperature":0}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"one two END three"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}'
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [cohere]
      x-portkey-custom-host: ['http://127.0.0.1:8765']
    body: '{"model": "command-r7b-12-2024", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"00000000-0000-4000-8000-000000000000","model":"command-r7b-12-2024","object":"chat.completion","created":1798371752,"provider":"cohere","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","content":"one two END three"}}],"usage":{"completion_tokens":6,"prompt_tokens":73,"total_tokens":79}}'
- stopcheck:
    cells: [stops-ignored whole]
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
        body: '{"stream":false,"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>stop-ignored</upstream>\nnwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stop_sequences":["END"],"temperature":0}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"one two END three"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":81,"output_tokens":6},"tokens":{"input_tokens":81,"output_tokens":6}}}'
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [cohere]
      x-portkey-custom-host: ['http://127.0.0.1:8765']
    body: '{"model": "command-r7b-12-2024", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "<upstream>stop-ignored</upstream>\nnwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"00000000-0000-4000-8000-000000000000","model":"command-r7b-12-2024","object":"chat.completion","created":1798371753,"provider":"cohere","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","content":"one two END three"}}],"usage":{"completion_tokens":6,"prompt_tokens":81,"total_tokens":87}}'
- stopcheck:
    cells: [stops-ignored stream]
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
        body: '{"stream":true,"model":"command-r7b-12-2024","messages":[{"role":"user","content":"nwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"temperature":0}'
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
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"one"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" two"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" E"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"ND"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" three"}}}}

            event: content-end
            data: {"type":"content-end","index":0}

            event: message-end
            data: {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [cohere]
      x-portkey-custom-host: ['http://127.0.0.1:8765']
    body: '{"model": "command-r7b-12-2024", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371753,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":[]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371753,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371753,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371753,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":" two"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371753,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":" E"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371753,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":"ND"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371753,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":" three"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371753,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371753,"model":"command-r7b-12-2024","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}],"usage":{"completion_tokens":6,"prompt_tokens":73,"total_tokens":79}}

        data: [DONE]

- stopcheck:
    cells: [stops-ignored stream]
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
        body: '{"stream":true,"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>stop-ignored</upstream>\nnwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stop_sequences":["END"],"temperature":0}'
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
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"one"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" two"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" E"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"ND"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" three"}}}}

            event: content-end
            data: {"type":"content-end","index":0}

            event: message-end
            data: {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":81,"output_tokens":6},"tokens":{"input_tokens":81,"output_tokens":6}}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [cohere]
      x-portkey-custom-host: ['http://127.0.0.1:8765']
    body: '{"model": "command-r7b-12-2024", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "<upstream>stop-ignored</upstream>\nnwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371753,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":[]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371753,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371753,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371753,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":" two"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371753,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":" E"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371753,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":"ND"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371753,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":" three"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371753,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371753,"model":"command-r7b-12-2024","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}],"usage":{"completion_tokens":6,"prompt_tokens":81,"total_tokens":87}}

        data: [DONE]

- stopcheck:
    cells: [retry whole]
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
        body: '{"stream":false,"model":"command-r7b-12-2024","messages":[{"role":"user","content":"sgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"temperature":0}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"a END b"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [cohere]
      x-portkey-custom-host: ['http://127.0.0.1:8765']
    body: '{"model": "command-r7b-12-2024", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"00000000-0000-4000-8000-000000000000","model":"command-r7b-12-2024","object":"chat.completion","created":1798371753,"provider":"cohere","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","content":"a END b"}}],"usage":{"completion_tokens":4,"prompt_tokens":73,"total_tokens":77}}'
- stopcheck:
    cells: [retry whole]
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
        body: '{"stream":false,"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>fails-once</upstream>\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stop_sequences":["END"],"temperature":0}'
      response:
        status: {code: 503, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":"invalid request: The service is unavailable. Try again"}'
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [cohere]
      x-portkey-custom-host: ['http://127.0.0.1:8765']
    body: '{"model": "command-r7b-12-2024", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "<upstream>fails-once</upstream>\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 503, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"error":{"message":"cohere error: invalid request: The service is unavailable. Try again","type":null,"param":null,"code":null},"provider":"cohere"}'
- stopcheck:
    cells: [retry stream]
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
        body: '{"stream":true,"model":"command-r7b-12-2024","messages":[{"role":"user","content":"sgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"temperature":0}'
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
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" END"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" b"}}}}

            event: content-end
            data: {"type":"content-end","index":0}

            event: message-end
            data: {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [cohere]
      x-portkey-custom-host: ['http://127.0.0.1:8765']
    body: '{"model": "command-r7b-12-2024", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371754,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":[]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371754,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371754,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":"a"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371754,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":" END"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371754,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":" b"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371754,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371754,"model":"command-r7b-12-2024","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}],"usage":{"completion_tokens":4,"prompt_tokens":73,"total_tokens":77}}

        data: [DONE]

- stopcheck:
    cells: [retry stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"stream":true,"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>fails-once</upstream>\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stop_sequences":["END"],"temperature":0}'
      response:
        status: {code: 503, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":"invalid request: The service is unavailable. Try again"}'
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [cohere]
      x-portkey-custom-host: ['http://127.0.0.1:8765']
    body: '{"model": "command-r7b-12-2024", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "<upstream>fails-once</upstream>\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 503, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"error":{"message":"cohere error: invalid request: The service is unavailable. Try again","type":null,"param":null,"code":null},"provider":"cohere"}'
- stopcheck:
    cells: [retry-after-a-tool whole]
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
        body: '{"stream":false,"model":"command-r7b-12-2024","messages":[{"role":"user","content":"Keep a note.\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"assistant","content":""},{"role":"tool","content":"Kept."}],"max_tokens":64,"temperature":0}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"a END b"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":76,"output_tokens":4},"tokens":{"input_tokens":76,"output_tokens":4}}}'
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [cohere]
      x-portkey-custom-host: ['http://127.0.0.1:8765']
    body: '{"model": "command-r7b-12-2024", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Keep a note.\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}, {"role": "assistant", "content": "", "tool_calls": [{"id": "call00001", "type": "function", "function": {"name": "note", "arguments": "{\"text\": \"milk\"}"}}]}, {"role": "tool", "content": "Kept.", "tool_call_id": "call00001"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"00000000-0000-4000-8000-000000000000","model":"command-r7b-12-2024","object":"chat.completion","created":1798371754,"provider":"cohere","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","content":"a END b"}}],"usage":{"completion_tokens":4,"prompt_tokens":76,"total_tokens":80}}'
- stopcheck:
    cells: [retry-after-a-tool whole]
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
        body: '{"stream":false,"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>fails-once</upstream>\nKeep a note.\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"assistant","content":""},{"role":"tool","content":"Kept."}],"max_tokens":64,"stop_sequences":["END"],"temperature":0}'
      response:
        status: {code: 503, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":"invalid request: The service is unavailable. Try again"}'
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [cohere]
      x-portkey-custom-host: ['http://127.0.0.1:8765']
    body: '{"model": "command-r7b-12-2024", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "<upstream>fails-once</upstream>\nKeep a note.\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}, {"role": "assistant", "content": "", "tool_calls": [{"id": "call00001", "type": "function", "function": {"name": "note", "arguments": "{\"text\": \"milk\"}"}}]}, {"role": "tool", "content": "Kept.", "tool_call_id": "call00001"}]}'
  response:
    status: {code: 503, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"error":{"message":"cohere error: invalid request: The service is unavailable. Try again","type":null,"param":null,"code":null},"provider":"cohere"}'
- stopcheck:
    cells: [retry-after-a-tool stream]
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
        body: '{"stream":true,"model":"command-r7b-12-2024","messages":[{"role":"user","content":"Keep a note.\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"assistant","content":""},{"role":"tool","content":"Kept."}],"max_tokens":64,"temperature":0}'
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
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" END"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" b"}}}}

            event: content-end
            data: {"type":"content-end","index":0}

            event: message-end
            data: {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":76,"output_tokens":4},"tokens":{"input_tokens":76,"output_tokens":4}}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [cohere]
      x-portkey-custom-host: ['http://127.0.0.1:8765']
    body: '{"model": "command-r7b-12-2024", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Keep a note.\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}, {"role": "assistant", "content": "", "tool_calls": [{"id": "call00001", "type": "function", "function": {"name": "note", "arguments": "{\"text\": \"milk\"}"}}]}, {"role": "tool", "content": "Kept.", "tool_call_id": "call00001"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371754,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":[]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371754,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371754,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":"a"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371754,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":" END"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371754,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":" b"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371754,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371754,"model":"command-r7b-12-2024","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}],"usage":{"completion_tokens":4,"prompt_tokens":76,"total_tokens":80}}

        data: [DONE]

- stopcheck:
    cells: [retry-after-a-tool stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"stream":true,"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>fails-once</upstream>\nKeep a note.\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"assistant","content":""},{"role":"tool","content":"Kept."}],"max_tokens":64,"stop_sequences":["END"],"temperature":0}'
      response:
        status: {code: 503, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":"invalid request: The service is unavailable. Try again"}'
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [cohere]
      x-portkey-custom-host: ['http://127.0.0.1:8765']
    body: '{"model": "command-r7b-12-2024", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "<upstream>fails-once</upstream>\nKeep a note.\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}, {"role": "assistant", "content": "", "tool_calls": [{"id": "call00001", "type": "function", "function": {"name": "note", "arguments": "{\"text\": \"milk\"}"}}]}, {"role": "tool", "content": "Kept.", "tool_call_id": "call00001"}]}'
  response:
    status: {code: 503, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"error":{"message":"cohere error: invalid request: The service is unavailable. Try again","type":null,"param":null,"code":null},"provider":"cohere"}'
- stopcheck:
    cells: [connection-drops stream, stream-is-unfinished stream]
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
        body: '{"stream":true,"model":"command-r7b-12-2024","messages":[{"role":"user","content":"smgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"temperature":0}'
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
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" b"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" END"}}}}

            event: content-end
            data: {"type":"content-end","index":0}

            event: message-end
            data: {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [cohere]
      x-portkey-custom-host: ['http://127.0.0.1:8765']
    body: '{"model": "command-r7b-12-2024", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371755,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":[]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371755,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371755,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":"a"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371755,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":" b"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371755,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":" END"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371755,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371755,"model":"command-r7b-12-2024","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}],"usage":{"completion_tokens":4,"prompt_tokens":73,"total_tokens":77}}

        data: [DONE]

- stopcheck:
    cells: [connection-drops stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck:
        protocol: cohere-v2
        mode: stream
        breakdown: [cut, the reply broke off]
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"stream":true,"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>stream-cut</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stop_sequences":["END"],"temperature":0}'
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
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}

  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [cohere]
      x-portkey-custom-host: ['http://127.0.0.1:8765']
    body: '{"model": "command-r7b-12-2024", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "<upstream>stream-cut</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"[redacted]","object":"chat.completion.chunk","created":1798371755,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":[]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"[redacted]","object":"chat.completion.chunk","created":1798371755,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"[redacted]","object":"chat.completion.chunk","created":1798371755,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":"a"},"logprobs":null,"finish_reason":null}]}

- stopcheck:
    cells: [connection-drops stream]
    role: counter
    attempt: 0
    mode: stream
    upstream:
    - stopcheck:
        protocol: cohere-v2
        mode: stream
        breakdown: [cut, the reply broke off]
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"stream":true,"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>stream-cut</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stop_sequences":["END"],"temperature":0}'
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
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}

  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [cohere]
      x-portkey-custom-host: ['http://127.0.0.1:8765']
    body: '{"model": "command-r7b-12-2024", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "<upstream>stream-cut</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"[redacted]","object":"chat.completion.chunk","created":1798371755,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":[]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"[redacted]","object":"chat.completion.chunk","created":1798371755,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"[redacted]","object":"chat.completion.chunk","created":1798371755,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":"a"},"logprobs":null,"finish_reason":null}]}

- stopcheck:
    cells: [stream-is-unfinished stream]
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
        body: '{"stream":true,"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>stream-unfinished</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stop_sequences":["END"],"temperature":0}'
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
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}

  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [cohere]
      x-portkey-custom-host: ['http://127.0.0.1:8765']
    body: '{"model": "command-r7b-12-2024", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"[redacted]","object":"chat.completion.chunk","created":1798371755,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":[]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"[redacted]","object":"chat.completion.chunk","created":1798371755,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"[redacted]","object":"chat.completion.chunk","created":1798371755,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":"a"},"logprobs":null,"finish_reason":null}]}

- stopcheck:
    cells: [stream-is-unfinished stream]
    role: counter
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
        body: '{"stream":true,"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>stream-unfinished</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stop_sequences":["END"],"temperature":0}'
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
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}

  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [cohere]
      x-portkey-custom-host: ['http://127.0.0.1:8765']
    body: '{"model": "command-r7b-12-2024", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"[redacted]","object":"chat.completion.chunk","created":1798371755,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":[]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"[redacted]","object":"chat.completion.chunk","created":1798371755,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"[redacted]","object":"chat.completion.chunk","created":1798371755,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":"a"},"logprobs":null,"finish_reason":null}]}

- stopcheck:
    cells: [bytes-split whole]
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
        body: '{"stream":false,"model":"command-r7b-12-2024","messages":[{"role":"user","content":"5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"temperature":0}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: "{\"id\":\"00000000-0000-4000-8000-000000000000\",\"message\":{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"naïve 日本 \U0001F642END tail\"}]},\"finish_reason\":\"COMPLETE\",\"usage\":{\"billed_units\":{\"input_tokens\":73,\"output_tokens\":6},\"tokens\":{\"input_tokens\":73,\"output_tokens\":6}}}"
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [cohere]
      x-portkey-custom-host: ['http://127.0.0.1:8765']
    body: '{"model": "command-r7b-12-2024", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"00000000-0000-4000-8000-000000000000\",\"model\":\"command-r7b-12-2024\",\"object\":\"chat.completion\",\"created\":1798371756,\"provider\":\"cohere\",\"choices\":[{\"index\":0,\"finish_reason\":\"stop\",\"message\":{\"role\":\"assistant\",\"content\":\"naïve 日本 \U0001F642END tail\"}}],\"usage\":{\"completion_tokens\":6,\"prompt_tokens\":73,\"total_tokens\":79}}"
- stopcheck:
    cells: [bytes-split whole]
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
        body: '{"stream":false,"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>bytes-split</upstream>\n5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stop_sequences":["END"],"temperature":0}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: "{\"id\":\"00000000-0000-4000-8000-000000000000\",\"message\":{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"naïve 日本 \U0001F642\"}]},\"finish_reason\":\"STOP_SEQUENCE\",\"usage\":{\"billed_units\":{\"input_tokens\":81,\"output_tokens\":4},\"tokens\":{\"input_tokens\":81,\"output_tokens\":4}}}"
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [cohere]
      x-portkey-custom-host: ['http://127.0.0.1:8765']
    body: '{"model": "command-r7b-12-2024", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "<upstream>bytes-split</upstream>\n5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"00000000-0000-4000-8000-000000000000\",\"model\":\"command-r7b-12-2024\",\"object\":\"chat.completion\",\"created\":1798371756,\"provider\":\"cohere\",\"choices\":[{\"index\":0,\"finish_reason\":\"stop\",\"message\":{\"role\":\"assistant\",\"content\":\"naïve 日本 \U0001F642\"}}],\"usage\":{\"completion_tokens\":4,\"prompt_tokens\":81,\"total_tokens\":85}}"
- stopcheck:
    cells: [bytes-split stream]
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
        body: '{"stream":true,"model":"command-r7b-12-2024","messages":[{"role":"user","content":"5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"temperature":0}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: "event: message-start\ndata: {\"id\":\"00000000-0000-4000-8000-000000000000\",\"type\":\"message-start\",\"delta\":{\"message\":{\"role\":\"assistant\",\"content\":[],\"tool_plan\":\"\",\"tool_calls\":[],\"citations\":[]}}}\n\nevent: content-start\ndata: {\"type\":\"content-start\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"type\":\"text\",\"text\":\"\"}}}}\n\nevent: content-delta\ndata: {\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\"naïve\"}}}}\n\nevent: content-delta\ndata: {\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\" 日本\"}}}}\n\nevent: content-delta\ndata: {\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\" \U0001F642\"}}}}\n\nevent: content-delta\ndata: {\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\"END\"}}}}\n\nevent: content-delta\ndata: {\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\" tail\"}}}}\n\nevent: content-end\ndata: {\"type\":\"content-end\",\"index\":0}\n\nevent: message-end\ndata: {\"type\":\"message-end\",\"delta\":{\"finish_reason\":\"COMPLETE\",\"usage\":{\"billed_units\":{\"input_tokens\":73,\"output_tokens\":6},\"tokens\":{\"input_tokens\":73,\"output_tokens\":6}}}}\n\ndata: [DONE]\n\n"
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [cohere]
      x-portkey-custom-host: ['http://127.0.0.1:8765']
    body: '{"model": "command-r7b-12-2024", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"id\":\"00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1798371756,\"model\":\"command-r7b-12-2024\",\"system_fingerprint\":null,\"choices\":[{\"delta\":{\"role\":\"assistant\",\"content\":\"\",\"tool_calls\":[]},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1798371756,\"model\":\"command-r7b-12-2024\",\"system_fingerprint\":null,\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\"},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1798371756,\"model\":\"command-r7b-12-2024\",\"system_fingerprint\":null,\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"naïve\"},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1798371756,\"model\":\"command-r7b-12-2024\",\"system_fingerprint\":null,\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" 日本\"},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1798371756,\"model\":\"command-r7b-12-2024\",\"system_fingerprint\":null,\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" \U0001F642\"},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1798371756,\"model\":\"command-r7b-12-2024\",\"system_fingerprint\":null,\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"END\"},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1798371756,\"model\":\"command-r7b-12-2024\",\"system_fingerprint\":null,\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" tail\"},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1798371756,\"model\":\"command-r7b-12-2024\",\"system_fingerprint\":null,\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\"},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1798371756,\"model\":\"command-r7b-12-2024\",\"choices\":[{\"index\":0,\"delta\":{},\"logprobs\":null,\"finish_reason\":\"stop\"}],\"usage\":{\"completion_tokens\":6,\"prompt_tokens\":73,\"total_tokens\":79}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [bytes-split stream]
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
        body: '{"stream":true,"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>bytes-split</upstream>\n5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stop_sequences":["END"],"temperature":0}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: "event: message-start\ndata: {\"id\":\"00000000-0000-4000-8000-000000000000\",\"type\":\"message-start\",\"delta\":{\"message\":{\"role\":\"assistant\",\"content\":[],\"tool_plan\":\"\",\"tool_calls\":[],\"citations\":[]}}}\n\nevent: content-start\ndata: {\"type\":\"content-start\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"type\":\"text\",\"text\":\"\"}}}}\n\nevent: content-delta\ndata: {\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\"naïve\"}}}}\n\nevent: content-delta\ndata: {\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\" 日本\"}}}}\n\nevent: content-delta\ndata: {\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\" \U0001F642\"}}}}\n\nevent: content-end\ndata: {\"type\":\"content-end\",\"index\":0}\n\nevent: message-end\ndata: {\"type\":\"message-end\",\"delta\":{\"finish_reason\":\"STOP_SEQUENCE\",\"usage\":{\"billed_units\":{\"input_tokens\":81,\"output_tokens\":4},\"tokens\":{\"input_tokens\":81,\"output_tokens\":4}}}}\n\ndata: [DONE]\n\n"
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [cohere]
      x-portkey-custom-host: ['http://127.0.0.1:8765']
    body: '{"model": "command-r7b-12-2024", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "<upstream>bytes-split</upstream>\n5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"id\":\"00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1798371756,\"model\":\"command-r7b-12-2024\",\"system_fingerprint\":null,\"choices\":[{\"delta\":{\"role\":\"assistant\",\"content\":\"\",\"tool_calls\":[]},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1798371756,\"model\":\"command-r7b-12-2024\",\"system_fingerprint\":null,\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\"},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1798371756,\"model\":\"command-r7b-12-2024\",\"system_fingerprint\":null,\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"naïve\"},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1798371756,\"model\":\"command-r7b-12-2024\",\"system_fingerprint\":null,\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" 日本\"},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1798371756,\"model\":\"command-r7b-12-2024\",\"system_fingerprint\":null,\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" \U0001F642\"},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1798371756,\"model\":\"command-r7b-12-2024\",\"system_fingerprint\":null,\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\"},\"logprobs\":null,\"finish_reason\":null}]}\n\ndata: {\"id\":\"00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1798371757,\"model\":\"command-r7b-12-2024\",\"choices\":[{\"index\":0,\"delta\":{},\"logprobs\":null,\"finish_reason\":\"stop\"}],\"usage\":{\"completion_tokens\":4,\"prompt_tokens\":81,\"total_tokens\":85}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [newline-in-stop whole]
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
        body: '{"stream":false,"model":"command-r7b-12-2024","messages":[{"role":"user","content":"2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"temperature":0}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"Act\nResult: none"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}'
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [cohere]
      x-portkey-custom-host: ['http://127.0.0.1:8765']
    body: '{"model": "command-r7b-12-2024", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"00000000-0000-4000-8000-000000000000","model":"command-r7b-12-2024","object":"chat.completion","created":1798371751,"provider":"cohere","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","content":"Act\nResult: none"}}],"usage":{"completion_tokens":6,"prompt_tokens":73,"total_tokens":79}}'
- stopcheck:
    cells: [newline-in-stop whole]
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
        body: '{"stream":false,"model":"command-r7b-12-2024","messages":[{"role":"user","content":"2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stop_sequences":["\nResult:"],"temperature":0}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"Act"}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [cohere]
      x-portkey-custom-host: ['http://127.0.0.1:8765']
    body: '{"model": "command-r7b-12-2024", "stop": ["\nResult:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"00000000-0000-4000-8000-000000000000","model":"command-r7b-12-2024","object":"chat.completion","created":1798371751,"provider":"cohere","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","content":"Act"}}],"usage":{"completion_tokens":4,"prompt_tokens":73,"total_tokens":77}}'
- stopcheck:
    cells: [newline-in-stop stream]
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
        body: '{"stream":true,"model":"command-r7b-12-2024","messages":[{"role":"user","content":"2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"temperature":0}'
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
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"Act"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"\n"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"Result"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":":"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" none"}}}}

            event: content-end
            data: {"type":"content-end","index":0}

            event: message-end
            data: {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [cohere]
      x-portkey-custom-host: ['http://127.0.0.1:8765']
    body: '{"model": "command-r7b-12-2024", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371751,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":[]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371751,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371751,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":"Act"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371751,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":"\n"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371751,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":"Result"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371751,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":":"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371751,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":" none"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371751,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371751,"model":"command-r7b-12-2024","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}],"usage":{"completion_tokens":6,"prompt_tokens":73,"total_tokens":79}}

        data: [DONE]

- stopcheck:
    cells: [newline-in-stop stream]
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
        body: '{"stream":true,"model":"command-r7b-12-2024","messages":[{"role":"user","content":"2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stop_sequences":["\nResult:"],"temperature":0}'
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
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"Act"}}}}

            event: content-end
            data: {"type":"content-end","index":0}

            event: message-end
            data: {"type":"message-end","delta":{"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [cohere]
      x-portkey-custom-host: ['http://127.0.0.1:8765']
    body: '{"model": "command-r7b-12-2024", "stop": ["\nResult:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371752,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":[]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371752,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371752,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":"Act"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371752,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371752,"model":"command-r7b-12-2024","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}],"usage":{"completion_tokens":4,"prompt_tokens":73,"total_tokens":77}}

        data: [DONE]

- stopcheck:
    cells: [two-choices-and-limit whole]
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
        body: '{"stream":false,"model":"command-r7b-12-2024","messages":[{"role":"user","content":"nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":5,"temperature":0.1}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"one two END three"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":5},"tokens":{"input_tokens":73,"output_tokens":5}}}'
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [cohere]
      x-portkey-custom-host: ['http://127.0.0.1:8765']
    body: '{"model": "command-r7b-12-2024", "max_tokens": 5, "temperature": 0.1, "n": 2, "stream": false, "messages": [{"role": "user", "content": "nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"00000000-0000-4000-8000-000000000000","model":"command-r7b-12-2024","object":"chat.completion","created":1798371752,"provider":"cohere","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","content":"one two END three"}}],"usage":{"completion_tokens":5,"prompt_tokens":73,"total_tokens":78}}'
- stopcheck:
    cells: [two-choices-and-limit stream]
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
        body: '{"stream":true,"model":"command-r7b-12-2024","messages":[{"role":"user","content":"nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":5,"temperature":0.1}'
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
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"one"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" two"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" END"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" three"}}}}

            event: content-end
            data: {"type":"content-end","index":0}

            event: message-end
            data: {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":5},"tokens":{"input_tokens":73,"output_tokens":5}}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [cohere]
      x-portkey-custom-host: ['http://127.0.0.1:8765']
    body: '{"model": "command-r7b-12-2024", "max_tokens": 5, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371752,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"delta":{"role":"assistant","content":"","tool_calls":[]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371752,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371752,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371752,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":" two"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371752,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":" END"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371752,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":" three"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371752,"model":"command-r7b-12-2024","system_fingerprint":null,"choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1798371752,"model":"command-r7b-12-2024","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}],"usage":{"completion_tokens":5,"prompt_tokens":73,"total_tokens":78}}

        data: [DONE]

...
