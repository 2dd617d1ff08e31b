# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: ollama-tekken, protocol: openai-chat, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-26T08:27:52Z', tokenizer: tekken_240911.json, release: 2}
  - {provider: ollama-tekken, protocol: openai-chat, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-27T11:21:09Z', tokenizer: tekken_240911.json, release: 3}
  exchanges: 52
  cells:
    bare-stop-in-spaced-token whole:
      fingerprint: aecf1bfdc152
      recording: 0
      way: scripted
      stops:
      - [END]
    bare-stop-in-spaced-token stream:
      fingerprint: aecf1bfdc152
      recording: 0
      way: scripted
      stops:
      - [END]
    spaced-stop-in-spaced-token whole:
      fingerprint: 1c4d1094b569
      recording: 0
      way: scripted
      stops:
      - [' END']
    spaced-stop-in-spaced-token stream:
      fingerprint: 1c4d1094b569
      recording: 0
      way: scripted
      stops:
      - [' END']
    spaced-stop-with-separate-space whole:
      fingerprint: 7460aba50065
      recording: 0
      way: scripted
      stops:
      - [' END']
    spaced-stop-with-separate-space stream:
      fingerprint: 7460aba50065
      recording: 0
      way: scripted
      stops:
      - [' END']
    bare-stop-gains-no-space whole:
      fingerprint: 7e98620706b3
      recording: 0
      way: scripted
      stops:
      - [END]
    bare-stop-gains-no-space stream:
      fingerprint: 7e98620706b3
      recording: 0
      way: scripted
      stops:
      - [END]
    spaced-stop-needs-its-space whole:
      fingerprint: c686656efd6e
      recording: 0
      way: scripted
      stops:
      - [' END']
    spaced-stop-needs-its-space stream:
      fingerprint: c686656efd6e
      recording: 0
      way: scripted
      stops:
      - [' END']
    space-marker-is-no-space whole:
      fingerprint: a0d65a4e3c43
      recording: 0
      way: scripted
      stops:
      - [▁END]
    space-marker-is-no-space stream:
      fingerprint: a0d65a4e3c43
      recording: 0
      way: scripted
      stops:
      - [▁END]
    stop-in-fallback-bytes whole:
      fingerprint: e67c87c6a0df
      recording: 0
      way: scripted
      stops:
      - ["\U0001F9A9"]
    stop-in-fallback-bytes stream:
      fingerprint: e67c87c6a0df
      recording: 0
      way: scripted
      stops:
      - ["\U0001F9A9"]
    newline-as-fallback-byte whole:
      fingerprint: d209a1b4d32a
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
    newline-as-fallback-byte stream:
      fingerprint: d209a1b4d32a
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
    match-ends-beside-half-a-character whole:
      fingerprint: 70d32bab7036
      recording: 0
      way: scripted
      stops:
      - ['a ']
    match-ends-beside-half-a-character stream:
      fingerprint: 70d32bab7036
      recording: 0
      way: scripted
      stops:
      - ['a ']
    held-text-before-fallback-byte whole:
      fingerprint: 1d8a6f3874bc
      recording: 0
      way: scripted
      stops:
      - [END]
    held-text-before-fallback-byte stream:
      fingerprint: 1d8a6f3874bc
      recording: 0
      way: scripted
      stops:
      - [END]
    control-token-name-spelled-out whole:
      fingerprint: b91711456f37
      recording: 0
      way: scripted
      stops:
      - ['[INST]', </s>]
      spelling:
        494e5354: [494e, '5354']
    control-token-name-spelled-out stream:
      fingerprint: b91711456f37
      recording: 0
      way: scripted
      stops:
      - ['[INST]', </s>]
      spelling:
        494e5354: [494e, '5354']
    control-token-before-match whole:
      fingerprint: 42757aeffc9b
      recording: 0
      way: scripted
      stops:
      - [END]
    control-token-before-match stream:
      fingerprint: 42757aeffc9b
      recording: 0
      way: scripted
      stops:
      - [END]
    two-stops-in-a-real-token whole:
      fingerprint: 8b13b75896c1
      recording: 1
      way: scripted
      stops:
      - - "\n"
        - .
    two-stops-in-a-real-token stream:
      fingerprint: 8b13b75896c1
      recording: 1
      way: scripted
      stops:
      - - "\n"
        - .
      backing: {list-order-wins: 1}
    logprobs-on-real-tokens whole:
      fingerprint: 7d3fbdb2b105
      recording: 1
      way: scripted
      stops:
      - - "\nUser:"
    logprobs-on-real-tokens stream:
      fingerprint: 7d3fbdb2b105
      recording: 1
      way: scripted
      stops:
      - - "\nUser:"
interactions:
- stopcheck:
    cells: [bare-stop-in-spaced-token whole, spaced-stop-in-spaced-token whole, space-marker-is-no-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of be con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u for m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a r a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-626","object":"chat.completion","created":1798273842,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one END of it"},"finish_reason":"stop"}],"usage":{"prompt_tokens":217,"completion_tokens":5,"total_tokens":222}}
- stopcheck:
    cells: [bare-stop-in-spaced-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of be con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u for m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a r a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-535","object":"chat.completion","created":1798273848,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one "},"finish_reason":"stop"}],"usage":{"prompt_tokens":217,"completion_tokens":2,"total_tokens":219}}
- stopcheck:
    cells: [bare-stop-in-spaced-token stream, spaced-stop-in-spaced-token stream, space-marker-is-no-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of be con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u for m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a r a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-16","object":"chat.completion.chunk","created":1798273853,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-16","object":"chat.completion.chunk","created":1798273853,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-16","object":"chat.completion.chunk","created":1798273853,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-16","object":"chat.completion.chunk","created":1798273854,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-16","object":"chat.completion.chunk","created":1798273854,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-16","object":"chat.completion.chunk","created":1798273854,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":217,"completion_tokens":5,"total_tokens":222}}

        data: [DONE]

- stopcheck:
    cells: [bare-stop-in-spaced-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of be con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u for m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a r a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-272","object":"chat.completion.chunk","created":1798273860,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-272","object":"chat.completion.chunk","created":1798273860,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-272","object":"chat.completion.chunk","created":1798273860,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-272","object":"chat.completion.chunk","created":1798273860,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":217,"completion_tokens":2,"total_tokens":219}}

        data: [DONE]

- stopcheck:
    cells: [spaced-stop-in-spaced-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of be con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u for m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a r a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-438","object":"chat.completion","created":1798273853,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one"},"finish_reason":"stop"}],"usage":{"prompt_tokens":217,"completion_tokens":2,"total_tokens":219}}
- stopcheck:
    cells: [spaced-stop-in-spaced-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of be con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u for m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a r a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-911","object":"chat.completion.chunk","created":1798273859,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-911","object":"chat.completion.chunk","created":1798273859,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-911","object":"chat.completion.chunk","created":1798273859,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":217,"completion_tokens":2,"total_tokens":219}}

        data: [DONE]

- stopcheck:
    cells: [spaced-stop-with-separate-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of m r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-488","object":"chat.completion","created":1798273866,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one END of it"},"finish_reason":"stop"}],"usage":{"prompt_tokens":217,"completion_tokens":6,"total_tokens":223}}
- stopcheck:
    cells: [spaced-stop-with-separate-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of m r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-220","object":"chat.completion","created":1798273873,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one"},"finish_reason":"stop"}],"usage":{"prompt_tokens":217,"completion_tokens":3,"total_tokens":220}}
- stopcheck:
    cells: [spaced-stop-with-separate-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of m r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-273","object":"chat.completion.chunk","created":1798273878,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-273","object":"chat.completion.chunk","created":1798273878,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-273","object":"chat.completion.chunk","created":1798273878,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-273","object":"chat.completion.chunk","created":1798273879,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-273","object":"chat.completion.chunk","created":1798273879,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-273","object":"chat.completion.chunk","created":1798273879,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-273","object":"chat.completion.chunk","created":1798273879,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":217,"completion_tokens":6,"total_tokens":223}}

        data: [DONE]

- stopcheck:
    cells: [spaced-stop-with-separate-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of m r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-848","object":"chat.completion.chunk","created":1798273885,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-848","object":"chat.completion.chunk","created":1798273885,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-848","object":"chat.completion.chunk","created":1798273885,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":217,"completion_tokens":3,"total_tokens":220}}

        data: [DONE]

- stopcheck:
    cells: [bare-stop-gains-no-space whole, spaced-stop-needs-its-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-550","object":"chat.completion","created":1798273866,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"oneEND of it"},"finish_reason":"stop"}],"usage":{"prompt_tokens":217,"completion_tokens":5,"total_tokens":222}}
- stopcheck:
    cells: [bare-stop-gains-no-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-125","object":"chat.completion","created":1798273872,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one"},"finish_reason":"stop"}],"usage":{"prompt_tokens":217,"completion_tokens":2,"total_tokens":219}}
- stopcheck:
    cells: [bare-stop-gains-no-space stream, spaced-stop-needs-its-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-848","object":"chat.completion.chunk","created":1798273877,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-848","object":"chat.completion.chunk","created":1798273877,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-848","object":"chat.completion.chunk","created":1798273877,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-848","object":"chat.completion.chunk","created":1798273877,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-848","object":"chat.completion.chunk","created":1798273878,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-848","object":"chat.completion.chunk","created":1798273878,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":217,"completion_tokens":5,"total_tokens":222}}

        data: [DONE]

- stopcheck:
    cells: [bare-stop-gains-no-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-870","object":"chat.completion.chunk","created":1798273884,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-870","object":"chat.completion.chunk","created":1798273884,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-870","object":"chat.completion.chunk","created":1798273884,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":217,"completion_tokens":2,"total_tokens":219}}

        data: [DONE]

- stopcheck:
    cells: [spaced-stop-needs-its-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-756","object":"chat.completion","created":1798273891,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"oneEND of it"},"finish_reason":"stop"}],"usage":{"prompt_tokens":217,"completion_tokens":5,"total_tokens":222}}
- stopcheck:
    cells: [spaced-stop-needs-its-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-560","object":"chat.completion.chunk","created":1798273896,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-560","object":"chat.completion.chunk","created":1798273897,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-560","object":"chat.completion.chunk","created":1798273897,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-560","object":"chat.completion.chunk","created":1798273897,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-560","object":"chat.completion.chunk","created":1798273897,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-560","object":"chat.completion.chunk","created":1798273897,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":217,"completion_tokens":5,"total_tokens":222}}

        data: [DONE]

- stopcheck:
    cells: [space-marker-is-no-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["▁END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of be con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u for m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a r a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-289","object":"chat.completion","created":1798273892,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one END of it"},"finish_reason":"stop"}],"usage":{"prompt_tokens":217,"completion_tokens":5,"total_tokens":222}}
- stopcheck:
    cells: [space-marker-is-no-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["▁END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of be con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u for m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a r a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-303","object":"chat.completion.chunk","created":1798273898,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-303","object":"chat.completion.chunk","created":1798273898,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-303","object":"chat.completion.chunk","created":1798273898,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-303","object":"chat.completion.chunk","created":1798273899,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-303","object":"chat.completion.chunk","created":1798273899,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-303","object":"chat.completion.chunk","created":1798273899,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":217,"completion_tokens":5,"total_tokens":222}}

        data: [DONE]

- stopcheck:
    cells: [stop-in-fallback-bytes whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of g o of de con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u the c c c m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"chatcmpl-142\",\"object\":\"chat.completion\",\"created\":1798273905,\"model\":\"scripted\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"one\U0001F9A9 of it\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":217,\"completion_tokens\":8,\"total_tokens\":225}}\n"
- stopcheck:
    cells: [stop-in-fallback-bytes whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"\U0001F9A9\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Emit of g o of de con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u the c c c m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-326","object":"chat.completion","created":1798273912,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one"},"finish_reason":"stop"}],"usage":{"prompt_tokens":217,"completion_tokens":5,"total_tokens":222}}
- stopcheck:
    cells: [stop-in-fallback-bytes stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of g o of de con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u the c c c m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"id\":\"chatcmpl-906\",\"object\":\"chat.completion.chunk\",\"created\":1798273916,\"model\":\"scripted\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"one\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-906\",\"object\":\"chat.completion.chunk\",\"created\":1798273917,\"model\":\"scripted\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\U0001F9A9\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-906\",\"object\":\"chat.completion.chunk\",\"created\":1798273917,\"model\":\"scripted\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" of\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-906\",\"object\":\"chat.completion.chunk\",\"created\":1798273917,\"model\":\"scripted\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" it\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-906\",\"object\":\"chat.completion.chunk\",\"created\":1798273917,\"model\":\"scripted\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\"},\"finish_reason\":\"stop\"}]}\n\ndata: {\"id\":\"chatcmpl-906\",\"object\":\"chat.completion.chunk\",\"created\":1798273917,\"model\":\"scripted\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[],\"usage\":{\"prompt_tokens\":217,\"completion_tokens\":8,\"total_tokens\":225}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [stop-in-fallback-bytes stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"\U0001F9A9\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Emit of g o of de con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u the c c c m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-293","object":"chat.completion.chunk","created":1798273922,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-293","object":"chat.completion.chunk","created":1798273923,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-293","object":"chat.completion.chunk","created":1798273923,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":217,"completion_tokens":5,"total_tokens":222}}

        data: [DONE]

- stopcheck:
    cells: [newline-as-fallback-byte whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of to and s con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u be for a m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t d a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-160","object":"chat.completion","created":1798273906,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one\nUser: of it"},"finish_reason":"stop"}],"usage":{"prompt_tokens":217,"completion_tokens":7,"total_tokens":224}}
- stopcheck:
    cells: [newline-as-fallback-byte whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of to and s con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u be for a m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t d a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-451","object":"chat.completion","created":1798273913,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one"},"finish_reason":"stop"}],"usage":{"prompt_tokens":217,"completion_tokens":4,"total_tokens":221}}
- stopcheck:
    cells: [newline-as-fallback-byte stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of to and s con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u be for a m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t d a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-254","object":"chat.completion.chunk","created":1798273917,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-254","object":"chat.completion.chunk","created":1798273917,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-254","object":"chat.completion.chunk","created":1798273918,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"User"},"finish_reason":null}]}

        data: {"id":"chatcmpl-254","object":"chat.completion.chunk","created":1798273918,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-254","object":"chat.completion.chunk","created":1798273918,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-254","object":"chat.completion.chunk","created":1798273918,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-254","object":"chat.completion.chunk","created":1798273918,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-254","object":"chat.completion.chunk","created":1798273918,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":217,"completion_tokens":7,"total_tokens":224}}

        data: [DONE]

- stopcheck:
    cells: [newline-as-fallback-byte stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of to and s con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u be for a m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t d a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-81","object":"chat.completion.chunk","created":1798273923,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-81","object":"chat.completion.chunk","created":1798273924,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-81","object":"chat.completion.chunk","created":1798273924,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":217,"completion_tokens":4,"total_tokens":221}}

        data: [DONE]

- stopcheck:
    cells: [match-ends-beside-half-a-character whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of e f a con con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t s f d m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a con a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-438","object":"chat.completion","created":1798273930,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one,a ✓ of it"},"finish_reason":"stop"}],"usage":{"prompt_tokens":217,"completion_tokens":8,"total_tokens":225}}
- stopcheck:
    cells: [match-ends-beside-half-a-character whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a "], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of e f a con con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t s f d m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a con a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-728","object":"chat.completion","created":1798273936,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one,"},"finish_reason":"stop"}],"usage":{"prompt_tokens":217,"completion_tokens":4,"total_tokens":221}}
- stopcheck:
    cells: [match-ends-beside-half-a-character stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of e f a con con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t s f d m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a con a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-149","object":"chat.completion.chunk","created":1798273941,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-149","object":"chat.completion.chunk","created":1798273941,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-149","object":"chat.completion.chunk","created":1798273941,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-149","object":"chat.completion.chunk","created":1798273942,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" ✓"},"finish_reason":null}]}

        data: {"id":"chatcmpl-149","object":"chat.completion.chunk","created":1798273942,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-149","object":"chat.completion.chunk","created":1798273942,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-149","object":"chat.completion.chunk","created":1798273942,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-149","object":"chat.completion.chunk","created":1798273942,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":217,"completion_tokens":8,"total_tokens":225}}

        data: [DONE]

- stopcheck:
    cells: [match-ends-beside-half-a-character stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a "], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of e f a con con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t s f d m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a con a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-871","object":"chat.completion.chunk","created":1798273949,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-871","object":"chat.completion.chunk","created":1798273949,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-871","object":"chat.completion.chunk","created":1798273950,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-871","object":"chat.completion.chunk","created":1798273950,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":217,"completion_tokens":4,"total_tokens":221}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of st of be l con t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u in the d c m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-199","object":"chat.completion","created":1798273930,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one E"},"finish_reason":"length"}],"usage":{"prompt_tokens":217,"completion_tokens":3,"total_tokens":220}}
- stopcheck:
    cells: [held-text-before-fallback-byte whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of st of be l con t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u in the d c m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-330","object":"chat.completion","created":1798273935,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one E"},"finish_reason":"length"}],"usage":{"prompt_tokens":217,"completion_tokens":3,"total_tokens":220}}
- stopcheck:
    cells: [held-text-before-fallback-byte stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of st of be l con t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u in the d c m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-853","object":"chat.completion.chunk","created":1798273940,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-853","object":"chat.completion.chunk","created":1798273940,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" E"},"finish_reason":null}]}

        data: {"id":"chatcmpl-853","object":"chat.completion.chunk","created":1798273940,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-853","object":"chat.completion.chunk","created":1798273940,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":217,"completion_tokens":3,"total_tokens":220}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of st of be l con t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u in the d c m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-536","object":"chat.completion.chunk","created":1798273946,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-536","object":"chat.completion.chunk","created":1798273946,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" E"},"finish_reason":null}]}

        data: {"id":"chatcmpl-536","object":"chat.completion.chunk","created":1798273946,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-536","object":"chat.completion.chunk","created":1798273946,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":217,"completion_tokens":3,"total_tokens":220}}

        data: [DONE]

- stopcheck:
    cells: [control-token-name-spelled-out whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of d the s p con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u s d t s m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a d d a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-71","object":"chat.completion","created":1798273954,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one[INST] of it"},"finish_reason":"stop"}],"usage":{"prompt_tokens":217,"completion_tokens":8,"total_tokens":225}}
- stopcheck:
    cells: [control-token-name-spelled-out whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["[INST]", "</s>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of d the s p con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u s d t s m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a d d a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-500","object":"chat.completion","created":1798273961,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one"},"finish_reason":"stop"}],"usage":{"prompt_tokens":217,"completion_tokens":5,"total_tokens":222}}
- stopcheck:
    cells: [control-token-name-spelled-out stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of d the s p con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u s d t s m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a d d a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-180","object":"chat.completion.chunk","created":1798273967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-180","object":"chat.completion.chunk","created":1798273967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"["},"finish_reason":null}]}

        data: {"id":"chatcmpl-180","object":"chat.completion.chunk","created":1798273968,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"IN"},"finish_reason":null}]}

        data: {"id":"chatcmpl-180","object":"chat.completion.chunk","created":1798273968,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"ST"},"finish_reason":null}]}

        data: {"id":"chatcmpl-180","object":"chat.completion.chunk","created":1798273968,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"]"},"finish_reason":null}]}

        data: {"id":"chatcmpl-180","object":"chat.completion.chunk","created":1798273969,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-180","object":"chat.completion.chunk","created":1798273969,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-180","object":"chat.completion.chunk","created":1798273969,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-180","object":"chat.completion.chunk","created":1798273969,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":217,"completion_tokens":8,"total_tokens":225}}

        data: [DONE]

- stopcheck:
    cells: [control-token-name-spelled-out stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["[INST]", "</s>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of d the s p con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u s d t s m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a d d a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-25","object":"chat.completion.chunk","created":1798273977,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-25","object":"chat.completion.chunk","created":1798273978,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-25","object":"chat.completion.chunk","created":1798273978,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":217,"completion_tokens":5,"total_tokens":222}}

        data: [DONE]

- stopcheck:
    cells: [control-token-before-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of a r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-308","object":"chat.completion","created":1798273956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one\u003c|mark|\u003eEND of it"},"finish_reason":"stop"}],"usage":{"prompt_tokens":217,"completion_tokens":6,"total_tokens":223}}
- stopcheck:
    cells: [control-token-before-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of a r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-46","object":"chat.completion","created":1798273963,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one\u003c|mark|\u003e"},"finish_reason":"stop"}],"usage":{"prompt_tokens":217,"completion_tokens":3,"total_tokens":220}}
- stopcheck:
    cells: [control-token-before-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of a r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-157","object":"chat.completion.chunk","created":1798273969,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-157","object":"chat.completion.chunk","created":1798273969,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\u003c|mark|\u003e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-157","object":"chat.completion.chunk","created":1798273969,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-157","object":"chat.completion.chunk","created":1798273970,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-157","object":"chat.completion.chunk","created":1798273970,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-157","object":"chat.completion.chunk","created":1798273970,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-157","object":"chat.completion.chunk","created":1798273970,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":217,"completion_tokens":6,"total_tokens":223}}

        data: [DONE]

- stopcheck:
    cells: [control-token-before-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of a r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-814","object":"chat.completion.chunk","created":1798273977,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-814","object":"chat.completion.chunk","created":1798273977,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\u003c|mark|\u003e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-814","object":"chat.completion.chunk","created":1798273978,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-814","object":"chat.completion.chunk","created":1798273978,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":217,"completion_tokens":3,"total_tokens":220}}

        data: [DONE]

- stopcheck:
    cells: [two-stops-in-a-real-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit p and con r a p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t v b of to th st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a p a in a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-781","object":"chat.completion","created":1798370869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"It is done.\nNext one"},"finish_reason":"stop"}],"usage":{"prompt_tokens":217,"completion_tokens":7,"total_tokens":224}}
- stopcheck:
    cells: [two-stops-in-a-real-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n", "."], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit p and con r a p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t v b of to th st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a p a in a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-422","object":"chat.completion","created":1798370873,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"It is done."},"finish_reason":"stop"}],"usage":{"prompt_tokens":217,"completion_tokens":4,"total_tokens":221}}
- stopcheck:
    cells: [two-stops-in-a-real-token whole]
    role: counter
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [".", "\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit p and con r a p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t v b of to th st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a p a in a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-351","object":"chat.completion","created":1798370876,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"It is done"},"finish_reason":"stop"}],"usage":{"prompt_tokens":217,"completion_tokens":4,"total_tokens":221}}
- stopcheck:
    cells: [two-stops-in-a-real-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit p and con r a p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t v b of to th st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a p a in a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-745","object":"chat.completion.chunk","created":1798370880,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"It"},"finish_reason":null}]}

        data: {"id":"chatcmpl-745","object":"chat.completion.chunk","created":1798370880,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-745","object":"chat.completion.chunk","created":1798370880,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" done"},"finish_reason":null}]}

        data: {"id":"chatcmpl-745","object":"chat.completion.chunk","created":1798370880,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":".\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-745","object":"chat.completion.chunk","created":1798370880,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Next"},"finish_reason":null}]}

        data: {"id":"chatcmpl-745","object":"chat.completion.chunk","created":1798370880,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-745","object":"chat.completion.chunk","created":1798370880,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-745","object":"chat.completion.chunk","created":1798370880,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":217,"completion_tokens":7,"total_tokens":224}}

        data: [DONE]

- stopcheck:
    cells: [two-stops-in-a-real-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n", "."], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit p and con r a p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t v b of to th st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a p a in a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-484","object":"chat.completion.chunk","created":1798370884,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"It"},"finish_reason":null}]}

        data: {"id":"chatcmpl-484","object":"chat.completion.chunk","created":1798370885,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-484","object":"chat.completion.chunk","created":1798370885,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" done"},"finish_reason":null}]}

        data: {"id":"chatcmpl-484","object":"chat.completion.chunk","created":1798370885,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-484","object":"chat.completion.chunk","created":1798370885,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-484","object":"chat.completion.chunk","created":1798370885,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":217,"completion_tokens":4,"total_tokens":221}}

        data: [DONE]

- stopcheck:
    cells: [two-stops-in-a-real-token stream]
    role: counter
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [".", "\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit p and con r a p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t v b of to th st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a p a in a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-506","object":"chat.completion.chunk","created":1798370889,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"It"},"finish_reason":null}]}

        data: {"id":"chatcmpl-506","object":"chat.completion.chunk","created":1798370889,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-506","object":"chat.completion.chunk","created":1798370889,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" done"},"finish_reason":null}]}

        data: {"id":"chatcmpl-506","object":"chat.completion.chunk","created":1798370889,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-506","object":"chat.completion.chunk","created":1798370889,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":217,"completion_tokens":4,"total_tokens":221}}

        data: [DONE]

- stopcheck:
    cells: [logprobs-on-real-tokens whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "Emit a in to and s re the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th d be for a s u t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th s t d a g s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-691","object":"chat.completion","created":1798370869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Hello there\nUser: Hi again"},"finish_reason":"stop","logprobs":{"content":[{"token":"Hello","logprob":-9.0401020003128e-12,"bytes":[72,101,108,108,111],"top_logprobs":[{"token":"Hello","logprob":-9.0401020003128e-12,"bytes":[72,101,108,108,111]}]},{"token":" there","logprob":-9.038991777288174e-12,"bytes":[32,116,104,101,114,101],"top_logprobs":[{"token":" there","logprob":-9.038991777288174e-12,"bytes":[32,116,104,101,114,101]}]},{"token":"\n","logprob":-9.04054608952265e-12,"bytes":[10],"top_logprobs":[{"token":"\n","logprob":-9.04054608952265e-12,"bytes":[10]}]},{"token":"User","logprob":-9.04054608952265e-12,"bytes":[85,115,101,114],"top_logprobs":[{"token":"User","logprob":-9.04054608952265e-12,"bytes":[85,115,101,114]}]},{"token":":","logprob":-9.0383256434734e-12,"bytes":[58],"top_logprobs":[{"token":":","logprob":-9.0383256434734e-12,"bytes":[58]}]},{"token":" Hi","logprob":-9.04054608952265e-12,"bytes":[32,72,105],"top_logprobs":[{"token":" Hi","logprob":-9.04054608952265e-12,"bytes":[32,72,105]}]},{"token":" again","logprob":-9.03965791110295e-12,"bytes":[32,97,103,97,105,110],"top_logprobs":[{"token":" again","logprob":-9.03965791110295e-12,"bytes":[32,97,103,97,105,110]}]}]}}],"usage":{"prompt_tokens":217,"completion_tokens":8,"total_tokens":225}}
- stopcheck:
    cells: [logprobs-on-real-tokens whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "Emit a in to and s re the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th d be for a s u t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th s t d a g s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-150","object":"chat.completion","created":1798370873,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Hello there"},"finish_reason":"stop","logprobs":{"content":[{"token":"Hello","logprob":-9.0401020003128e-12,"bytes":[72,101,108,108,111],"top_logprobs":[{"token":"Hello","logprob":-9.0401020003128e-12,"bytes":[72,101,108,108,111]}]},{"token":" there","logprob":-9.038991777288174e-12,"bytes":[32,116,104,101,114,101],"top_logprobs":[{"token":" there","logprob":-9.038991777288174e-12,"bytes":[32,116,104,101,114,101]}]}]}}],"usage":{"prompt_tokens":217,"completion_tokens":5,"total_tokens":222}}
- stopcheck:
    cells: [logprobs-on-real-tokens stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "Emit a in to and s re the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th d be for a s u t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th s t d a g s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-752","object":"chat.completion.chunk","created":1798370875,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Hello"},"finish_reason":null,"logprobs":{"content":[{"token":"Hello","logprob":-9.0401020003128e-12,"bytes":[72,101,108,108,111],"top_logprobs":[{"token":"Hello","logprob":-9.0401020003128e-12,"bytes":[72,101,108,108,111]}]}]}}]}

        data: {"id":"chatcmpl-752","object":"chat.completion.chunk","created":1798370875,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" there"},"finish_reason":null,"logprobs":{"content":[{"token":" there","logprob":-9.038991777288174e-12,"bytes":[32,116,104,101,114,101],"top_logprobs":[{"token":" there","logprob":-9.038991777288174e-12,"bytes":[32,116,104,101,114,101]}]}]}}]}

        data: {"id":"chatcmpl-752","object":"chat.completion.chunk","created":1798370876,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n"},"finish_reason":null,"logprobs":{"content":[{"token":"\n","logprob":-9.04054608952265e-12,"bytes":[10],"top_logprobs":[{"token":"\n","logprob":-9.04054608952265e-12,"bytes":[10]}]}]}}]}

        data: {"id":"chatcmpl-752","object":"chat.completion.chunk","created":1798370876,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"User"},"finish_reason":null,"logprobs":{"content":[{"token":"User","logprob":-9.04054608952265e-12,"bytes":[85,115,101,114],"top_logprobs":[{"token":"User","logprob":-9.04054608952265e-12,"bytes":[85,115,101,114]}]}]}}]}

        data: {"id":"chatcmpl-752","object":"chat.completion.chunk","created":1798370876,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":":"},"finish_reason":null,"logprobs":{"content":[{"token":":","logprob":-9.0383256434734e-12,"bytes":[58],"top_logprobs":[{"token":":","logprob":-9.0383256434734e-12,"bytes":[58]}]}]}}]}

        data: {"id":"chatcmpl-752","object":"chat.completion.chunk","created":1798370876,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" Hi"},"finish_reason":null,"logprobs":{"content":[{"token":" Hi","logprob":-9.04054608952265e-12,"bytes":[32,72,105],"top_logprobs":[{"token":" Hi","logprob":-9.04054608952265e-12,"bytes":[32,72,105]}]}]}}]}

        data: {"id":"chatcmpl-752","object":"chat.completion.chunk","created":1798370876,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" again"},"finish_reason":null,"logprobs":{"content":[{"token":" again","logprob":-9.03965791110295e-12,"bytes":[32,97,103,97,105,110],"top_logprobs":[{"token":" again","logprob":-9.03965791110295e-12,"bytes":[32,97,103,97,105,110]}]}]}}]}

        data: {"id":"chatcmpl-752","object":"chat.completion.chunk","created":1798370876,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-752","object":"chat.completion.chunk","created":1798370876,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":217,"completion_tokens":8,"total_tokens":225}}

        data: [DONE]

- stopcheck:
    cells: [logprobs-on-real-tokens stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "Emit a in to and s re the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th d be for a s u t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th s t d a g s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-327","object":"chat.completion.chunk","created":1798370880,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Hello"},"finish_reason":null,"logprobs":{"content":[{"token":"Hello","logprob":-9.0401020003128e-12,"bytes":[72,101,108,108,111],"top_logprobs":[{"token":"Hello","logprob":-9.0401020003128e-12,"bytes":[72,101,108,108,111]}]}]}}]}

        data: {"id":"chatcmpl-327","object":"chat.completion.chunk","created":1798370880,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" there"},"finish_reason":null,"logprobs":{"content":[{"token":" there","logprob":-9.038991777288174e-12,"bytes":[32,116,104,101,114,101],"top_logprobs":[{"token":" there","logprob":-9.038991777288174e-12,"bytes":[32,116,104,101,114,101]}]}]}}]}

        data: {"id":"chatcmpl-327","object":"chat.completion.chunk","created":1798370881,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-327","object":"chat.completion.chunk","created":1798370881,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":217,"completion_tokens":5,"total_tokens":222}}

        data: [DONE]

...
