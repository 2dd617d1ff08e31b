# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: litellm-anthropic-mistral, protocol: anthropic, model: mistral, version: 1.115.1, scripted: true, recorded_at: '2026-12-30T06:19:52Z', release: 4}
  exchanges: 38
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
      known: [fail, '', break-hidden]
    text-with-finish stream:
      fingerprint: 73e35711a626
      recording: 0
      way: scripted
      stops:
      - [END]
      known: [fail, '', stop-field-missing]
    text-with-finish stream 0 streamed:
      fingerprint: 73e35711a626
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: {cell: text-with-finish stream, attempt: 0, code: streamed, mode: whole, case: '{"id":"text-with-finish","emits":["one"," two"," three"],"stop":["END"],"upstream":{"openai-chat":"text-with-finish","mistral":"text-with-finish"},"modes":["stream"]}'}
    text-with-finish stream 0 upstream-text-with-finish:
      fingerprint: 73e35711a626
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: {cell: text-with-finish stream, attempt: 0, code: upstream-text-with-finish, mode: stream, case: '{"id":"text-with-finish","emits":["one"," two"," three"],"stop":["END"],"modes":["stream"]}'}
    bytes-split whole:
      fingerprint: a755a50c4e9c
      recording: 0
      way: scripted
      stops:
      - [END]
      known: [fail, '', wrong-finish]
    bytes-split whole 0 non-ascii:
      fingerprint: a755a50c4e9c
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: {cell: bytes-split whole, attempt: 0, code: non-ascii, mode: whole, case: '{"id":"bytes-split","emits":[{"bytes":"6e614f4d7665"},{"bytes":"2050434a50474b"},{"bytes":"2051484642"},{"bytes":"454e44"},{"bytes":"207461696c"}],"stop":["END"],"upstream":"bytes-split"}'}
    bytes-split whole 0 upstream-bytes-split:
      fingerprint: a755a50c4e9c
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: {cell: bytes-split whole, attempt: 0, code: upstream-bytes-split, mode: whole, case: "{\"id\":\"bytes-split\",\"emits\":[\"naïve\",\" 日本\",\" \U0001F642\",\"END\",\" tail\"],\"stop\":[\"END\"]}"}
    bytes-split whole 0 other-tokens:
      fingerprint: a755a50c4e9c
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: {cell: bytes-split whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"bytes-split","emits":[{"bytes":"6e61c3af7665"},{"bytes":"20e697a5e69cac"},{"bytes":"20f09f9982"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"207461696c"}],"stop":["END"],"upstream":"bytes-split"}'}
    bytes-split whole 0 stop-text:
      fingerprint: a755a50c4e9c
      recording: 0
      way: scripted
      stops:
      - [CFB]
      varies: {cell: bytes-split whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"bytes-split","emits":[{"bytes":"6e6152517665"},{"bytes":"2053484f534b50"},{"bytes":"20554d4a47"},{"bytes":"434642"},{"bytes":"207461696c"}],"stop":["CFB"],"upstream":"bytes-split"}'}
    bytes-split stream:
      fingerprint: a755a50c4e9c
      recording: 0
      way: scripted
      stops:
      - [END]
      known: [fail, '', stop-field-missing, wrong-finish]
    bytes-split stream 0 non-ascii:
      fingerprint: a755a50c4e9c
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: {cell: bytes-split stream, attempt: 0, code: non-ascii, mode: stream, case: '{"id":"bytes-split","emits":[{"bytes":"6e614f4d7665"},{"bytes":"2050434a50474b"},{"bytes":"2051484642"},{"bytes":"454e44"},{"bytes":"207461696c"}],"stop":["END"],"upstream":"bytes-split"}'}
    bytes-split stream 0 upstream-bytes-split:
      fingerprint: a755a50c4e9c
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: {cell: bytes-split stream, attempt: 0, code: upstream-bytes-split, mode: stream, case: "{\"id\":\"bytes-split\",\"emits\":[\"naïve\",\" 日本\",\" \U0001F642\",\"END\",\" tail\"],\"stop\":[\"END\"]}"}
    bytes-split stream 0 other-tokens:
      fingerprint: a755a50c4e9c
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: {cell: bytes-split stream, attempt: 0, code: other-tokens, mode: stream, case: '{"id":"bytes-split","emits":[{"bytes":"6e61c3af7665"},{"bytes":"20e697a5e69cac"},{"bytes":"20f09f9982"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"207461696c"}],"stop":["END"],"upstream":"bytes-split"}'}
    bytes-split stream 0 stop-text:
      fingerprint: a755a50c4e9c
      recording: 0
      way: scripted
      stops:
      - [CFB]
      varies: {cell: bytes-split stream, attempt: 0, code: stop-text, mode: stream, case: '{"id":"bytes-split","emits":[{"bytes":"6e6152517665"},{"bytes":"2053484f534b50"},{"bytes":"20554d4a47"},{"bytes":"434642"},{"bytes":"207461696c"}],"stop":["CFB"],"upstream":"bytes-split"}'}
    newline-in-stop whole:
      fingerprint: 52bf306c422a
      recording: 0
      way: scripted
      stops:
      - - "\nResult:"
      known: [fail, '', wrong-finish]
    newline-in-stop stream:
      fingerprint: 52bf306c422a
      recording: 0
      way: scripted
      stops:
      - - "\nResult:"
      known: [fail, '', stop-field-missing, wrong-finish]
interactions:
- stopcheck:
    cells: [stops-ignored whole]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "nwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"one two END three"}}],"usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "max_tokens": 64, "messages": [{"role": "user", "content": "nwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","model":"mistral","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":6},"content":[{"type":"text","text":"one two END three"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [stops-ignored whole]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "<upstream>stop-ignored</upstream>\nnwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"one two END three"}}],"usage":{"prompt_tokens":81,"completion_tokens":6,"total_tokens":87}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "stop_sequences": ["END"], "max_tokens": 64, "messages": [{"role": "user", "content": "<upstream>stop-ignored</upstream>\nnwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","model":"mistral","stop_sequence":null,"usage":{"input_tokens":81,"output_tokens":6},"content":[{"type":"text","text":"one two END three"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [stops-ignored stream]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "nwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" E"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"ND"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "nwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_5a3ab72d-c67d-4186-a782-346fcbf1297a","type":"message","role":"assistant","content":[],"model":"mistral","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "one"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " two"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " E"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "ND"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " three"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 73, "output_tokens": 6}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [stops-ignored stream]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "<upstream>stop-ignored</upstream>\nnwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" E"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"ND"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":81,"completion_tokens":6,"total_tokens":87}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "stop_sequences": ["END"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "<upstream>stop-ignored</upstream>\nnwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_c5962fcc-076b-4327-9e33-9ac56fa09d36","type":"message","role":"assistant","content":[],"model":"mistral","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "one"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " two"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " E"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "ND"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " three"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 81, "output_tokens": 6}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [retry whole]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "sgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"a END b"}}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "max_tokens": 64, "messages": [{"role": "user", "content": "sgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","model":"mistral","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":4},"content":[{"type":"text","text":"a END b"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [retry whole]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "Request 84\n<upstream>fails-once</upstream>\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64}'
      response:
        status: {code: 503, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"object":"error","message":"The service is unavailable. Try again","type":"invalid_request_error","param":null,"code":null}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "stop_sequences": ["END"], "max_tokens": 64, "messages": [{"role": "user", "content": "Request 84\n<upstream>fails-once</upstream>\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 503, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"type":"error","error":{"type":"api_error","message":"litellm.BadRequestError: MistralException - The service is unavailable. Try again\n\nLiteLLM: model group ''mistral'' failed with the error above. No fallback was attempted."}}'
- stopcheck:
    cells: [retry stream]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "sgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" END"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "sgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_92371140-0dba-40e9-9eb4-29f5aae0fef4","type":"message","role":"assistant","content":[],"model":"mistral","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "a"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " END"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " b"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 73, "output_tokens": 4}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [retry stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: mistral, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "Request 86\n<upstream>fails-once</upstream>\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop": ["END"], "max_tokens": 64}'
      response:
        status: {code: 503, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"object":"error","message":"The service is unavailable. Try again","type":"invalid_request_error","param":null,"code":null}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "stop_sequences": ["END"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "Request 86\n<upstream>fails-once</upstream>\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 503, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"type":"error","error":{"type":"api_error","message":"litellm.BadRequestError: MistralException - The service is unavailable. Try again\n\nLiteLLM: model group ''mistral'' failed with the error above. No fallback was attempted."}}'
- stopcheck:
    cells: [connection-drops stream, stream-is-unfinished stream]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "smgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" END"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "smgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_5cb8ca77-5e06-4e44-8ec3-59fcd2973a8d","type":"message","role":"assistant","content":[],"model":"mistral","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "a"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " b"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " END"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 73, "output_tokens": 4}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [connection-drops stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck:
        protocol: mistral
        mode: stream
        breakdown: [cut, the reply broke off]
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "<upstream>stream-cut</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "stop_sequences": ["END"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "<upstream>stream-cut</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_05c563d7-f249-4430-94cf-e9acf14e9aaa","type":"message","role":"assistant","content":[],"model":"mistral","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "a"}}

        event: error
        data: {"type": "error", "error": {"type": "api_error", "message": "litellm.APIConnectionError: APIConnectionError: MistralException - Response payload is not completed: <TransferEncodingError: 400, message='Not enough data to satisfy transfer length header.'>"}}

- stopcheck:
    cells: [stream-is-unfinished stream]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "stop_sequences": ["END"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_14ab64f4-8f7a-4acd-be01-663ac22d41bf","type":"message","role":"assistant","content":[],"model":"mistral","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "a"}}

        event: error
        data: {"type": "error", "error": {"type": "api_error", "message": "litellm.APIConnectionError: APIConnectionError: MistralException - Stream ended before a finish_reason was received"}}

- stopcheck:
    cells: [text-with-finish stream, text-with-finish stream 0 upstream-text-with-finish]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "nwdccccccccccccccccccccccccccccccccccccccccccccc5clcccccccccccccccccccccccccccccccccccccccccccccqeqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfstbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmg3333333333333333333333333333333333333333333333vjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "nwdccccccccccccccccccccccccccccccccccccccccccccc5clcccccccccccccccccccccccccccccccccccccccccccccqeqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfstbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmg3333333333333333333333333333333333333333333333vjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_60500c17-bfc4-473f-ae9b-69efd11a7d6a","type":"message","role":"assistant","content":[],"model":"mistral","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "one"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " two"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " three"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 73, "output_tokens": 4}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [text-with-finish stream]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "<upstream>text-with-finish</upstream>\nnwdccccccccccccccccccccccccccccccccccccccccccccc5clcccccccccccccccccccccccccccccccccccccccccccccqeqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfstbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmg3333333333333333333333333333333333333333333333vjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":"stop"}],"usage":{"prompt_tokens":82,"completion_tokens":4,"total_tokens":86}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "stop_sequences": ["END"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "<upstream>text-with-finish</upstream>\nnwdccccccccccccccccccccccccccccccccccccccccccccc5clcccccccccccccccccccccccccccccccccccccccccccccqeqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfstbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmg3333333333333333333333333333333333333333333333vjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_8d41ca02-51a5-4bbc-a58a-e29c1b522847","type":"message","role":"assistant","content":[],"model":"mistral","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "one"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " two"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " three"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 82, "output_tokens": 4}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [text-with-finish stream 0 streamed]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "nwdccccccccccccccccccccccccccccccccccccccccccccc5clcccccccccccccccccccccccccccccccccccccccccccccqeqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfstbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmg3333333333333333333333333333333333333333333333vjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"one two three"}}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "max_tokens": 64, "messages": [{"role": "user", "content": "nwdccccccccccccccccccccccccccccccccccccccccccccc5clcccccccccccccccccccccccccccccccccccccccccccccqeqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfstbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmg3333333333333333333333333333333333333333333333vjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","model":"mistral","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":4},"content":[{"type":"text","text":"one two three"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [text-with-finish stream 0 streamed]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "<upstream>text-with-finish</upstream>\nnwdccccccccccccccccccccccccccccccccccccccccccccc5clcccccccccccccccccccccccccccccccccccccccccccccqeqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfstbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmg3333333333333333333333333333333333333333333333vjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"one two three"}}],"usage":{"prompt_tokens":82,"completion_tokens":4,"total_tokens":86}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "stop_sequences": ["END"], "max_tokens": 64, "messages": [{"role": "user", "content": "<upstream>text-with-finish</upstream>\nnwdccccccccccccccccccccccccccccccccccccccccccccc5clcccccccccccccccccccccccccccccccccccccccccccccqeqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfstbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmg3333333333333333333333333333333333333333333333vjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","model":"mistral","stop_sequence":null,"usage":{"input_tokens":82,"output_tokens":4},"content":[{"type":"text","text":"one two three"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [text-with-finish stream 0 upstream-text-with-finish]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "nwdccccccccccccccccccccccccccccccccccccccccccccc5clcccccccccccccccccccccccccccccccccccccccccccccqeqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfstbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmg3333333333333333333333333333333333333333333333vjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "stop_sequences": ["END"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "nwdccccccccccccccccccccccccccccccccccccccccccccc5clcccccccccccccccccccccccccccccccccccccccccccccqeqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfstbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmg3333333333333333333333333333333333333333333333vjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_c97e1584-1504-4baa-ba09-ed7192853b68","type":"message","role":"assistant","content":[],"model":"mistral","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "one"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " two"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " three"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 73, "output_tokens": 4}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [bytes-split whole, bytes-split whole 0 upstream-bytes-split]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: "{\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"finish_reason\":\"stop\",\"message\":{\"role\":\"assistant\",\"tool_calls\":null,\"content\":\"naïve 日本 \U0001F642END tail\"}}],\"usage\":{\"prompt_tokens\":73,\"completion_tokens\":6,\"total_tokens\":79}}"
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "max_tokens": 64, "messages": [{"role": "user", "content": "5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"mistral\",\"stop_sequence\":null,\"usage\":{\"input_tokens\":73,\"output_tokens\":6},\"content\":[{\"type\":\"text\",\"text\":\"naïve 日本 \U0001F642END tail\"}],\"stop_reason\":\"end_turn\",\"stop_details\":null}"
- stopcheck:
    cells: [bytes-split whole]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "<upstream>bytes-split</upstream>\n5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: "{\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"finish_reason\":\"stop\",\"message\":{\"role\":\"assistant\",\"tool_calls\":null,\"content\":\"naïve 日本 \U0001F642\"}}],\"usage\":{\"prompt_tokens\":81,\"completion_tokens\":4,\"total_tokens\":85}}"
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "stop_sequences": ["END"], "max_tokens": 64, "messages": [{"role": "user", "content": "<upstream>bytes-split</upstream>\n5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"mistral\",\"stop_sequence\":null,\"usage\":{\"input_tokens\":81,\"output_tokens\":4},\"content\":[{\"type\":\"text\",\"text\":\"naïve 日本 \U0001F642\"}],\"stop_reason\":\"end_turn\",\"stop_details\":null}"
- stopcheck:
    cells: [bytes-split whole 0 non-ascii]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "gavcqcccccccccccccccccccccccccccccccccccccccccccfm6p5ccccccccccccccccccccccccccccccccccccccccccceyn6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmnldzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2jpjd3333333333333333333333333333333333333333333lru4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"naOMve PCJPGK QHFBEND tail"}}],"usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "max_tokens": 64, "messages": [{"role": "user", "content": "gavcqcccccccccccccccccccccccccccccccccccccccccccfm6p5ccccccccccccccccccccccccccccccccccccccccccceyn6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmnldzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2jpjd3333333333333333333333333333333333333333333lru4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","model":"mistral","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":6},"content":[{"type":"text","text":"naOMve PCJPGK QHFBEND tail"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [bytes-split whole 0 non-ascii]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "<upstream>bytes-split</upstream>\ngavcqcccccccccccccccccccccccccccccccccccccccccccfm6p5ccccccccccccccccccccccccccccccccccccccccccceyn6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmnldzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2jpjd3333333333333333333333333333333333333333333lru4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"naOMve PCJPGK QHFB"}}],"usage":{"prompt_tokens":81,"completion_tokens":4,"total_tokens":85}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "stop_sequences": ["END"], "max_tokens": 64, "messages": [{"role": "user", "content": "<upstream>bytes-split</upstream>\ngavcqcccccccccccccccccccccccccccccccccccccccccccfm6p5ccccccccccccccccccccccccccccccccccccccccccceyn6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmnldzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2jpjd3333333333333333333333333333333333333333333lru4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","model":"mistral","stop_sequence":null,"usage":{"input_tokens":81,"output_tokens":4},"content":[{"type":"text","text":"naOMve PCJPGK QHFB"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [bytes-split whole 0 upstream-bytes-split]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: "{\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"finish_reason\":\"stop\",\"message\":{\"role\":\"assistant\",\"tool_calls\":null,\"content\":\"naïve 日本 \U0001F642\"}}],\"usage\":{\"prompt_tokens\":73,\"completion_tokens\":4,\"total_tokens\":77}}"
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "stop_sequences": ["END"], "max_tokens": 64, "messages": [{"role": "user", "content": "5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"mistral\",\"stop_sequence\":null,\"usage\":{\"input_tokens\":73,\"output_tokens\":4},\"content\":[{\"type\":\"text\",\"text\":\"naïve 日本 \U0001F642\"}],\"stop_reason\":\"end_turn\",\"stop_details\":null}"
- stopcheck:
    cells: [bytes-split whole 0 other-tokens]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "5wwgkdqcccccccccccccccccccccccccccccccccccccccccewtlto5cccccccccccccccccccccccccccccccccccccccccw2if2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvi7otd333333333333333333333333333333333333333334qeug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: "{\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"finish_reason\":\"stop\",\"message\":{\"role\":\"assistant\",\"tool_calls\":null,\"content\":\"naïve 日本 \U0001F642END tail\"}}],\"usage\":{\"prompt_tokens\":73,\"completion_tokens\":8,\"total_tokens\":81}}"
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "max_tokens": 64, "messages": [{"role": "user", "content": "5wwgkdqcccccccccccccccccccccccccccccccccccccccccewtlto5cccccccccccccccccccccccccccccccccccccccccw2if2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvi7otd333333333333333333333333333333333333333334qeug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"mistral\",\"stop_sequence\":null,\"usage\":{\"input_tokens\":73,\"output_tokens\":8},\"content\":[{\"type\":\"text\",\"text\":\"naïve 日本 \U0001F642END tail\"}],\"stop_reason\":\"end_turn\",\"stop_details\":null}"
- stopcheck:
    cells: [bytes-split whole 0 other-tokens]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "<upstream>bytes-split</upstream>\n5wwgkdqcccccccccccccccccccccccccccccccccccccccccewtlto5cccccccccccccccccccccccccccccccccccccccccw2if2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvi7otd333333333333333333333333333333333333333334qeug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: "{\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"finish_reason\":\"stop\",\"message\":{\"role\":\"assistant\",\"tool_calls\":null,\"content\":\"naïve 日本 \U0001F642\"}}],\"usage\":{\"prompt_tokens\":81,\"completion_tokens\":6,\"total_tokens\":87}}"
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "stop_sequences": ["END"], "max_tokens": 64, "messages": [{"role": "user", "content": "<upstream>bytes-split</upstream>\n5wwgkdqcccccccccccccccccccccccccccccccccccccccccewtlto5cccccccccccccccccccccccccccccccccccccccccw2if2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvi7otd333333333333333333333333333333333333333334qeug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"mistral\",\"stop_sequence\":null,\"usage\":{\"input_tokens\":81,\"output_tokens\":6},\"content\":[{\"type\":\"text\",\"text\":\"naïve 日本 \U0001F642\"}],\"stop_reason\":\"end_turn\",\"stop_details\":null}"
- stopcheck:
    cells: [bytes-split whole 0 stop-text]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "eadnqcccccccccccccccccccccccccccccccccccccccccccwalr5ccccccccccccccccccccccccccccccccccccccccccchsdoorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6443zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgjg5d3333333333333333333333333333333333333333333uxh2frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"naRQve SHOSKP UMJGCFB tail"}}],"usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "max_tokens": 64, "messages": [{"role": "user", "content": "eadnqcccccccccccccccccccccccccccccccccccccccccccwalr5ccccccccccccccccccccccccccccccccccccccccccchsdoorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6443zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgjg5d3333333333333333333333333333333333333333333uxh2frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","model":"mistral","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":6},"content":[{"type":"text","text":"naRQve SHOSKP UMJGCFB tail"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [bytes-split whole 0 stop-text]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "<upstream>bytes-split</upstream>\neadnqcccccccccccccccccccccccccccccccccccccccccccwalr5ccccccccccccccccccccccccccccccccccccccccccchsdoorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6443zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgjg5d3333333333333333333333333333333333333333333uxh2frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["CFB"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"naRQve SHOSKP UMJG"}}],"usage":{"prompt_tokens":81,"completion_tokens":4,"total_tokens":85}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "stop_sequences": ["CFB"], "max_tokens": 64, "messages": [{"role": "user", "content": "<upstream>bytes-split</upstream>\neadnqcccccccccccccccccccccccccccccccccccccccccccwalr5ccccccccccccccccccccccccccccccccccccccccccchsdoorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6443zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgjg5d3333333333333333333333333333333333333333333uxh2frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","model":"mistral","stop_sequence":null,"usage":{"input_tokens":81,"output_tokens":4},"content":[{"type":"text","text":"naRQve SHOSKP UMJG"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [bytes-split stream, bytes-split stream 0 upstream-bytes-split]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: "data: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"naïve\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" 日本\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" \U0001F642\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"END\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" tail\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":73,\"completion_tokens\":6,\"total_tokens\":79}}\n\ndata: [DONE]\n\n"
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_ef1d4439-267b-4f62-94ba-7dc4e7befa23","type":"message","role":"assistant","content":[],"model":"mistral","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "na\u00efve"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " \u65e5\u672c"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " \ud83d\ude42"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "END"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " tail"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 73, "output_tokens": 6}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [bytes-split stream]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "<upstream>bytes-split</upstream>\n5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: "data: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"naïve\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" 日本\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" \U0001F642\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":81,\"completion_tokens\":4,\"total_tokens\":85}}\n\ndata: [DONE]\n\n"
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "stop_sequences": ["END"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "<upstream>bytes-split</upstream>\n5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_4494846c-b1a8-4d81-9adb-bc582884f8a4","type":"message","role":"assistant","content":[],"model":"mistral","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "na\u00efve"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " \u65e5\u672c"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " \ud83d\ude42"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 81, "output_tokens": 4}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [bytes-split stream 0 non-ascii]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "gavcqcccccccccccccccccccccccccccccccccccccccccccfm6p5ccccccccccccccccccccccccccccccccccccccccccceyn6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmnldzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2jpjd3333333333333333333333333333333333333333333lru4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"naOMve"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" PCJPGK"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" QHFB"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "gavcqcccccccccccccccccccccccccccccccccccccccccccfm6p5ccccccccccccccccccccccccccccccccccccccccccceyn6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmnldzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2jpjd3333333333333333333333333333333333333333333lru4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_aa1148cd-e9c9-488b-b904-becf08cced74","type":"message","role":"assistant","content":[],"model":"mistral","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "naOMve"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " PCJPGK"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " QHFB"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "END"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " tail"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 73, "output_tokens": 6}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [bytes-split stream 0 non-ascii]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "<upstream>bytes-split</upstream>\ngavcqcccccccccccccccccccccccccccccccccccccccccccfm6p5ccccccccccccccccccccccccccccccccccccccccccceyn6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmnldzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2jpjd3333333333333333333333333333333333333333333lru4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"naOMve"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" PCJPGK"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" QHFB"},"finish_reason":"stop"}],"usage":{"prompt_tokens":81,"completion_tokens":4,"total_tokens":85}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "stop_sequences": ["END"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "<upstream>bytes-split</upstream>\ngavcqcccccccccccccccccccccccccccccccccccccccccccfm6p5ccccccccccccccccccccccccccccccccccccccccccceyn6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmnldzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2jpjd3333333333333333333333333333333333333333333lru4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_c22f5754-5dc1-4438-bbb2-2d40f4f02c37","type":"message","role":"assistant","content":[],"model":"mistral","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "naOMve"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " PCJPGK"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " QHFB"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 81, "output_tokens": 4}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [bytes-split stream 0 upstream-bytes-split]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: "data: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"naïve\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" 日本\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" \U0001F642\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":73,\"completion_tokens\":4,\"total_tokens\":77}}\n\ndata: [DONE]\n\n"
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "stop_sequences": ["END"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_f6cde232-74cb-49ba-81d7-e0ef4d125882","type":"message","role":"assistant","content":[],"model":"mistral","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "na\u00efve"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " \u65e5\u672c"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " \ud83d\ude42"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 73, "output_tokens": 4}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [bytes-split stream 0 other-tokens]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "5wwgkdqcccccccccccccccccccccccccccccccccccccccccewtlto5cccccccccccccccccccccccccccccccccccccccccw2if2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvi7otd333333333333333333333333333333333333333334qeug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: "data: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"naïve\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" 日本\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" \U0001F642\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"E\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"N\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"D\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" tail\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":73,\"completion_tokens\":8,\"total_tokens\":81}}\n\ndata: [DONE]\n\n"
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "5wwgkdqcccccccccccccccccccccccccccccccccccccccccewtlto5cccccccccccccccccccccccccccccccccccccccccw2if2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvi7otd333333333333333333333333333333333333333334qeug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_aa0e3979-751e-4343-944b-bbca88c4e4e3","type":"message","role":"assistant","content":[],"model":"mistral","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "na\u00efve"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " \u65e5\u672c"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " \ud83d\ude42"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "E"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "N"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "D"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " tail"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 73, "output_tokens": 8}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [bytes-split stream 0 other-tokens]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "<upstream>bytes-split</upstream>\n5wwgkdqcccccccccccccccccccccccccccccccccccccccccewtlto5cccccccccccccccccccccccccccccccccccccccccw2if2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvi7otd333333333333333333333333333333333333333334qeug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: "data: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"naïve\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" 日本\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"ministral-3b-2512\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" \U0001F642\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":81,\"completion_tokens\":6,\"total_tokens\":87}}\n\ndata: [DONE]\n\n"
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "stop_sequences": ["END"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "<upstream>bytes-split</upstream>\n5wwgkdqcccccccccccccccccccccccccccccccccccccccccewtlto5cccccccccccccccccccccccccccccccccccccccccw2if2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvi7otd333333333333333333333333333333333333333334qeug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_ac84b734-b293-475f-a97e-1225adc3d69d","type":"message","role":"assistant","content":[],"model":"mistral","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "na\u00efve"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " \u65e5\u672c"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " \ud83d\ude42"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 81, "output_tokens": 6}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [bytes-split stream 0 stop-text]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "eadnqcccccccccccccccccccccccccccccccccccccccccccwalr5ccccccccccccccccccccccccccccccccccccccccccchsdoorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6443zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgjg5d3333333333333333333333333333333333333333333uxh2frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"naRQve"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" SHOSKP"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" UMJG"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"CFB"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "eadnqcccccccccccccccccccccccccccccccccccccccccccwalr5ccccccccccccccccccccccccccccccccccccccccccchsdoorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6443zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgjg5d3333333333333333333333333333333333333333333uxh2frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_94827504-9355-4fd2-812a-2ca194a2a4b8","type":"message","role":"assistant","content":[],"model":"mistral","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "naRQve"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " SHOSKP"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " UMJG"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "CFB"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " tail"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 73, "output_tokens": 6}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [bytes-split stream 0 stop-text]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "<upstream>bytes-split</upstream>\neadnqcccccccccccccccccccccccccccccccccccccccccccwalr5ccccccccccccccccccccccccccccccccccccccccccchsdoorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6443zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgjg5d3333333333333333333333333333333333333333333uxh2frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop": ["CFB"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"naRQve"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" SHOSKP"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" UMJG"},"finish_reason":"stop"}],"usage":{"prompt_tokens":81,"completion_tokens":4,"total_tokens":85}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "stop_sequences": ["CFB"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "<upstream>bytes-split</upstream>\neadnqcccccccccccccccccccccccccccccccccccccccccccwalr5ccccccccccccccccccccccccccccccccccccccccccchsdoorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6443zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgjg5d3333333333333333333333333333333333333333333uxh2frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_67b98b25-efc3-4e52-b9cd-ea84c3495812","type":"message","role":"assistant","content":[],"model":"mistral","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "naRQve"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " SHOSKP"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " UMJG"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 81, "output_tokens": 4}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [newline-in-stop whole]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"Act\nResult: none"}}],"usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "max_tokens": 64, "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","model":"mistral","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":6},"content":[{"type":"text","text":"Act\nResult: none"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [newline-in-stop whole]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["\nResult:"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"Act"}}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "stop_sequences": ["\nResult:"], "max_tokens": 64, "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","model":"mistral","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":4},"content":[{"type":"text","text":"Act"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [newline-in-stop stream]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"Act"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"Result"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":":"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" none"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_c330a1be-95e1-4842-b0e4-3349c2179095","type":"message","role":"assistant","content":[],"model":"mistral","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "Act"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "\n"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "Result"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": ":"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " none"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 73, "output_tokens": 6}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [newline-in-stop stream]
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
        body: '{"model": "ministral-3b-2512", "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop": ["\nResult:"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"Act"},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "mistral", "stop_sequences": ["\nResult:"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_62875da7-1bf6-49e8-96c9-6936885d8d55","type":"message","role":"assistant","content":[],"model":"mistral","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "Act"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 73, "output_tokens": 4}}

        event: message_stop
        data: {"type": "message_stop"}

...
