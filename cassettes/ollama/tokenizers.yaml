# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: ollama, protocol: openai-chat, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-26T08:34:22Z', release: 2}
  - {provider: ollama, protocol: openai-chat, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-27T11:19:14Z', release: 3}
  exchanges: 60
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
    control-token-name-spelled-out stream:
      fingerprint: b91711456f37
      recording: 0
      way: scripted
      stops:
      - ['[INST]', </s>]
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
    two-stops-in-a-real-token whole list-order:
      fingerprint: 8b13b75896c1
      recording: 1
      way: scripted
      stops:
      - - .
        - "\n"
      varies: [two-stops-in-a-real-token whole, list-order, whole, '{"id":"two-stops-in-a-real-token","emits":["It"," is"," done",".\n","Next"," one"],"stop":[".","\n"],"echo":false}']
    two-stops-in-a-real-token whole several-stops:
      fingerprint: 8b13b75896c1
      recording: 1
      way: scripted
      stops:
      - [.]
      varies: [two-stops-in-a-real-token whole, several-stops, whole, '{"id":"two-stops-in-a-real-token","emits":["It"," is"," done",".\n","Next"," one"],"stop":["."],"echo":false}']
    two-stops-in-a-real-token whole inside-token:
      fingerprint: 8b13b75896c1
      recording: 1
      way: scripted
      stops:
      - - "\n"
        - .
      varies: [two-stops-in-a-real-token whole, inside-token, whole, '{"id":"two-stops-in-a-real-token","emits":[{"bytes":"4974"},{"bytes":"206973"},{"bytes":"20646f6e65"},{"bytes":"2e"},{"bytes":"0a"},{"bytes":"4e657874"},{"bytes":"206f6e65"}],"stop":["\n","."],"echo":false}']
    two-stops-in-a-real-token whole other-tokens:
      fingerprint: 8b13b75896c1
      recording: 1
      way: scripted
      stops:
      - - "\n"
        - .
      varies: [two-stops-in-a-real-token whole, other-tokens, whole, '{"id":"two-stops-in-a-real-token","emits":[{"bytes":"4974"},{"bytes":"206973"},{"bytes":"20646f6e65"},{"bytes":"2e"},{"bytes":"0a"},{"bytes":"4e657874"},{"bytes":"206f6e65"}],"stop":["\n","."],"echo":false}']
    two-stops-in-a-real-token whole stop-text:
      fingerprint: 8b13b75896c1
      recording: 1
      way: scripted
      stops:
      - [A, B]
      varies: [two-stops-in-a-real-token whole, stop-text, whole, '{"id":"two-stops-in-a-real-token","emits":[{"bytes":"4974"},{"bytes":"206973"},{"bytes":"20646f6e65"},{"bytes":"4241"},{"bytes":"4e657874"},{"bytes":"206f6e65"}],"stop":["A","B"],"echo":false}']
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-779","object":"chat.completion","created":1798274101,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one END of it"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-154","object":"chat.completion","created":1798274101,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one "},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-114","object":"chat.completion.chunk","created":1798274101,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-114","object":"chat.completion.chunk","created":1798274101,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-114","object":"chat.completion.chunk","created":1798274101,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-114","object":"chat.completion.chunk","created":1798274101,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-114","object":"chat.completion.chunk","created":1798274101,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-114","object":"chat.completion.chunk","created":1798274101,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-183","object":"chat.completion.chunk","created":1798274101,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-183","object":"chat.completion.chunk","created":1798274101,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-183","object":"chat.completion.chunk","created":1798274101,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-183","object":"chat.completion.chunk","created":1798274101,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}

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
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-449","object":"chat.completion","created":1798274101,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}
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
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-238","object":"chat.completion.chunk","created":1798274101,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-238","object":"chat.completion.chunk","created":1798274101,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-238","object":"chat.completion.chunk","created":1798274101,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nrc6nccccccccccccccccccccccccccccccccccccccccccc57ptvcccccccccccccccccccccccccccccccccccccccccccqz6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrftdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-901","object":"chat.completion","created":1798274102,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one END of it"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}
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
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nrc6nccccccccccccccccccccccccccccccccccccccccccc57ptvcccccccccccccccccccccccccccccccccccccccccccqz6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrftdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-223","object":"chat.completion","created":1798274102,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nrc6nccccccccccccccccccccccccccccccccccccccccccc57ptvcccccccccccccccccccccccccccccccccccccccccccqz6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrftdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-578","object":"chat.completion.chunk","created":1798274102,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-578","object":"chat.completion.chunk","created":1798274102,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-578","object":"chat.completion.chunk","created":1798274102,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-578","object":"chat.completion.chunk","created":1798274102,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-578","object":"chat.completion.chunk","created":1798274102,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-578","object":"chat.completion.chunk","created":1798274102,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-578","object":"chat.completion.chunk","created":1798274102,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}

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
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nrc6nccccccccccccccccccccccccccccccccccccccccccc57ptvcccccccccccccccccccccccccccccccccccccccccccqz6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrftdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-828","object":"chat.completion.chunk","created":1798274103,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-828","object":"chat.completion.chunk","created":1798274103,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-828","object":"chat.completion.chunk","created":1798274103,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-973","object":"chat.completion","created":1798274102,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"oneEND of it"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-264","object":"chat.completion","created":1798274102,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-673","object":"chat.completion.chunk","created":1798274102,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-673","object":"chat.completion.chunk","created":1798274102,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-673","object":"chat.completion.chunk","created":1798274102,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-673","object":"chat.completion.chunk","created":1798274102,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-673","object":"chat.completion.chunk","created":1798274102,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-673","object":"chat.completion.chunk","created":1798274102,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-715","object":"chat.completion.chunk","created":1798274102,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-715","object":"chat.completion.chunk","created":1798274102,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-715","object":"chat.completion.chunk","created":1798274102,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}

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
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-533","object":"chat.completion","created":1798274103,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"oneEND of it"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}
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
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-202","object":"chat.completion.chunk","created":1798274103,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-202","object":"chat.completion.chunk","created":1798274103,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-202","object":"chat.completion.chunk","created":1798274103,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-202","object":"chat.completion.chunk","created":1798274103,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-202","object":"chat.completion.chunk","created":1798274103,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-202","object":"chat.completion.chunk","created":1798274103,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}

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
    body: '{"model": "scripted", "stop": ["▁END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-408","object":"chat.completion","created":1798274103,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one END of it"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}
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
    body: '{"model": "scripted", "stop": ["▁END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-360","object":"chat.completion.chunk","created":1798274103,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-360","object":"chat.completion.chunk","created":1798274103,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-360","object":"chat.completion.chunk","created":1798274103,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-360","object":"chat.completion.chunk","created":1798274103,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-360","object":"chat.completion.chunk","created":1798274104,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-360","object":"chat.completion.chunk","created":1798274104,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nfq2x6nccccccccccccccccccccccccccccccccccccccccc5uyjbtvcccccccccccccccccccccccccccccccccccccccccqattdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkq35wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6rbiou3333333333333333333333333333333333333333336p7peorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"chatcmpl-979\",\"object\":\"chat.completion\",\"created\":1798274104,\"model\":\"scripted\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"one\U0001F9A9 of it\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":8,\"total_tokens\":346}}\n"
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
    body: "{\"model\": \"scripted\", \"stop\": [\"\U0001F9A9\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"nfq2x6nccccccccccccccccccccccccccccccccccccccccc5uyjbtvcccccccccccccccccccccccccccccccccccccccccqattdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkq35wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6rbiou3333333333333333333333333333333333333333336p7peorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-825","object":"chat.completion","created":1798274104,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nfq2x6nccccccccccccccccccccccccccccccccccccccccc5uyjbtvcccccccccccccccccccccccccccccccccccccccccqattdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkq35wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6rbiou3333333333333333333333333333333333333333336p7peorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"id\":\"chatcmpl-320\",\"object\":\"chat.completion.chunk\",\"created\":1798274105,\"model\":\"scripted\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"one\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-320\",\"object\":\"chat.completion.chunk\",\"created\":1798274105,\"model\":\"scripted\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\U0001F9A9\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-320\",\"object\":\"chat.completion.chunk\",\"created\":1798274105,\"model\":\"scripted\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" of\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-320\",\"object\":\"chat.completion.chunk\",\"created\":1798274105,\"model\":\"scripted\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" it\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-320\",\"object\":\"chat.completion.chunk\",\"created\":1798274105,\"model\":\"scripted\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\"},\"finish_reason\":\"stop\"}]}\n\ndata: {\"id\":\"chatcmpl-320\",\"object\":\"chat.completion.chunk\",\"created\":1798274105,\"model\":\"scripted\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[],\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":8,\"total_tokens\":346}}\n\ndata: [DONE]\n\n"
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
    body: "{\"model\": \"scripted\", \"stop\": [\"\U0001F9A9\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"nfq2x6nccccccccccccccccccccccccccccccccccccccccc5uyjbtvcccccccccccccccccccccccccccccccccccccccccqattdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkq35wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6rbiou3333333333333333333333333333333333333333336p7peorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-825","object":"chat.completion.chunk","created":1798274105,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-825","object":"chat.completion.chunk","created":1798274105,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-825","object":"chat.completion.chunk","created":1798274105,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nz6g6ncccccccccccccccccccccccccccccccccccccccccc5yl4tvccccccccccccccccccccccccccccccccccccccccccqrwbwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfufywlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3r2ou3333333333333333333333333333333333333333333a2teorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-886","object":"chat.completion","created":1798274104,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one\nUser: of it"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345}}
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
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nz6g6ncccccccccccccccccccccccccccccccccccccccccc5yl4tvccccccccccccccccccccccccccccccccccccccccccqrwbwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfufywlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3r2ou3333333333333333333333333333333333333333333a2teorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-901","object":"chat.completion","created":1798274104,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nz6g6ncccccccccccccccccccccccccccccccccccccccccc5yl4tvccccccccccccccccccccccccccccccccccccccccccqrwbwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfufywlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3r2ou3333333333333333333333333333333333333333333a2teorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-215","object":"chat.completion.chunk","created":1798274105,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-215","object":"chat.completion.chunk","created":1798274105,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-215","object":"chat.completion.chunk","created":1798274105,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"User"},"finish_reason":null}]}

        data: {"id":"chatcmpl-215","object":"chat.completion.chunk","created":1798274105,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-215","object":"chat.completion.chunk","created":1798274105,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-215","object":"chat.completion.chunk","created":1798274105,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-215","object":"chat.completion.chunk","created":1798274105,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-215","object":"chat.completion.chunk","created":1798274105,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345}}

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
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nz6g6ncccccccccccccccccccccccccccccccccccccccccc5yl4tvccccccccccccccccccccccccccccccccccccccccccqrwbwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfufywlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3r2ou3333333333333333333333333333333333333333333a2teorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-609","object":"chat.completion.chunk","created":1798274105,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-609","object":"chat.completion.chunk","created":1798274105,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-609","object":"chat.completion.chunk","created":1798274105,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "neshp6nccccccccccccccccccccccccccccccccccccccccc5witrtvcccccccccccccccccccccccccccccccccccccccccqaauuwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkp6xwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjhwou333333333333333333333333333333333333333333ifyieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-980","object":"chat.completion","created":1798274106,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one,a ✓ of it"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}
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
    body: '{"model": "scripted", "stop": ["a "], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "neshp6nccccccccccccccccccccccccccccccccccccccccc5witrtvcccccccccccccccccccccccccccccccccccccccccqaauuwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkp6xwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjhwou333333333333333333333333333333333333333333ifyieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-739","object":"chat.completion","created":1798274106,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one,"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neshp6nccccccccccccccccccccccccccccccccccccccccc5witrtvcccccccccccccccccccccccccccccccccccccccccqaauuwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkp6xwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjhwou333333333333333333333333333333333333333333ifyieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-82","object":"chat.completion.chunk","created":1798274106,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-82","object":"chat.completion.chunk","created":1798274106,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-82","object":"chat.completion.chunk","created":1798274106,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-82","object":"chat.completion.chunk","created":1798274106,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" ✓"},"finish_reason":null}]}

        data: {"id":"chatcmpl-82","object":"chat.completion.chunk","created":1798274106,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-82","object":"chat.completion.chunk","created":1798274106,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-82","object":"chat.completion.chunk","created":1798274106,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-82","object":"chat.completion.chunk","created":1798274106,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}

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
    body: '{"model": "scripted", "stop": ["a "], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neshp6nccccccccccccccccccccccccccccccccccccccccc5witrtvcccccccccccccccccccccccccccccccccccccccccqaauuwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkp6xwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjhwou333333333333333333333333333333333333333333ifyieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-501","object":"chat.completion.chunk","created":1798274107,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-501","object":"chat.completion.chunk","created":1798274107,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-501","object":"chat.completion.chunk","created":1798274107,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-501","object":"chat.completion.chunk","created":1798274107,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}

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
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nyhs66cccccccccccccccccccccccccccccccccccccccccc5sxzjtccccccccccccccccccccccccccccccccccccccccccqiln2wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyvvfwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrdaso3333333333333333333333333333333333333333333vfvuerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-373","object":"chat.completion","created":1798274106,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one E"},"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nyhs66cccccccccccccccccccccccccccccccccccccccccc5sxzjtccccccccccccccccccccccccccccccccccccccccccqiln2wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyvvfwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrdaso3333333333333333333333333333333333333333333vfvuerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-355","object":"chat.completion","created":1798274106,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one E"},"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}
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
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nyhs66cccccccccccccccccccccccccccccccccccccccccc5sxzjtccccccccccccccccccccccccccccccccccccccccccqiln2wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyvvfwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrdaso3333333333333333333333333333333333333333333vfvuerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-29","object":"chat.completion.chunk","created":1798274106,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-29","object":"chat.completion.chunk","created":1798274106,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" E"},"finish_reason":null}]}

        data: {"id":"chatcmpl-29","object":"chat.completion.chunk","created":1798274106,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-29","object":"chat.completion.chunk","created":1798274106,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nyhs66cccccccccccccccccccccccccccccccccccccccccc5sxzjtccccccccccccccccccccccccccccccccccccccccccqiln2wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyvvfwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrdaso3333333333333333333333333333333333333333333vfvuerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-266","object":"chat.completion.chunk","created":1798274106,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-266","object":"chat.completion.chunk","created":1798274106,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" E"},"finish_reason":null}]}

        data: {"id":"chatcmpl-266","object":"chat.completion.chunk","created":1798274106,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-266","object":"chat.completion.chunk","created":1798274106,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nldc6ncccccccccccccccccccccccccccccccccccccccccc55dktvccccccccccccccccccccccccccccccccccccccccccqqkdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqg4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjfk2ou3333333333333333333333333333333333333333333s7heorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-23","object":"chat.completion","created":1798274107,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one[INST] of it"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345}}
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
    body: '{"model": "scripted", "stop": ["[INST]", "</s>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nldc6ncccccccccccccccccccccccccccccccccccccccccc55dktvccccccccccccccccccccccccccccccccccccccccccqqkdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqg4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjfk2ou3333333333333333333333333333333333333333333s7heorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-225","object":"chat.completion","created":1798274108,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nldc6ncccccccccccccccccccccccccccccccccccccccccc55dktvccccccccccccccccccccccccccccccccccccccccccqqkdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqg4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjfk2ou3333333333333333333333333333333333333333333s7heorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-366","object":"chat.completion.chunk","created":1798274108,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-366","object":"chat.completion.chunk","created":1798274108,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"["},"finish_reason":null}]}

        data: {"id":"chatcmpl-366","object":"chat.completion.chunk","created":1798274108,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"INST"},"finish_reason":null}]}

        data: {"id":"chatcmpl-366","object":"chat.completion.chunk","created":1798274108,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"]"},"finish_reason":null}]}

        data: {"id":"chatcmpl-366","object":"chat.completion.chunk","created":1798274108,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-366","object":"chat.completion.chunk","created":1798274108,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-366","object":"chat.completion.chunk","created":1798274108,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-366","object":"chat.completion.chunk","created":1798274108,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345}}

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
    body: '{"model": "scripted", "stop": ["[INST]", "</s>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nldc6ncccccccccccccccccccccccccccccccccccccccccc55dktvccccccccccccccccccccccccccccccccccccccccccqqkdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqg4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjfk2ou3333333333333333333333333333333333333333333s7heorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-721","object":"chat.completion.chunk","created":1798274108,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-721","object":"chat.completion.chunk","created":1798274108,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-721","object":"chat.completion.chunk","created":1798274108,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nyc6nccccccccccccccccccccccccccccccccccccccccccc5qptvcccccccccccccccccccccccccccccccccccccccccccqp6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfndwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjujou33333333333333333333333333333333333333333333q4eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-37","object":"chat.completion","created":1798274108,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one\u003c|mark|\u003eEND of it"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nyc6nccccccccccccccccccccccccccccccccccccccccccc5qptvcccccccccccccccccccccccccccccccccccccccccccqp6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfndwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjujou33333333333333333333333333333333333333333333q4eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-792","object":"chat.completion","created":1798274108,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one\u003c|mark|\u003e"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nyc6nccccccccccccccccccccccccccccccccccccccccccc5qptvcccccccccccccccccccccccccccccccccccccccccccqp6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfndwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjujou33333333333333333333333333333333333333333333q4eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-729","object":"chat.completion.chunk","created":1798274108,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-729","object":"chat.completion.chunk","created":1798274108,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\u003c|mark|\u003e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-729","object":"chat.completion.chunk","created":1798274108,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-729","object":"chat.completion.chunk","created":1798274108,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-729","object":"chat.completion.chunk","created":1798274108,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-729","object":"chat.completion.chunk","created":1798274108,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-729","object":"chat.completion.chunk","created":1798274108,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nyc6nccccccccccccccccccccccccccccccccccccccccccc5qptvcccccccccccccccccccccccccccccccccccccccccccqp6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfndwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjujou33333333333333333333333333333333333333333333q4eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-591","object":"chat.completion.chunk","created":1798274108,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-591","object":"chat.completion.chunk","created":1798274108,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\u003c|mark|\u003e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-591","object":"chat.completion.chunk","created":1798274108,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-591","object":"chat.completion.chunk","created":1798274108,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}

        data: [DONE]

- stopcheck:
    cells: [two-stops-in-a-real-token whole, two-stops-in-a-real-token whole list-order, two-stops-in-a-real-token whole several-stops]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbspjrcccccccccccccccccccccccccccccccccccccccccc4pisr3cccccccccccccccccccccccccccccccccccccccccc672v6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yxkwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2u7d333333333333333333333333333333333333333333kuqvp5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-141","object":"chat.completion","created":1798370394,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"It is done.\nNext one"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345}}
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
    body: '{"model": "scripted", "stop": ["\n", "."], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbspjrcccccccccccccccccccccccccccccccccccccccccc4pisr3cccccccccccccccccccccccccccccccccccccccccc672v6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yxkwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2u7d333333333333333333333333333333333333333333kuqvp5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-92","object":"chat.completion","created":1798370394,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"It is done."},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}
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
    body: '{"model": "scripted", "stop": [".", "\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbspjrcccccccccccccccccccccccccccccccccccccccccc4pisr3cccccccccccccccccccccccccccccccccccccccccc672v6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yxkwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2u7d333333333333333333333333333333333333333333kuqvp5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-511","object":"chat.completion","created":1798370394,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"It is done"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}
- stopcheck:
    cells: [two-stops-in-a-real-token whole list-order]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [".", "\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbspjrcccccccccccccccccccccccccccccccccccccccccc4pisr3cccccccccccccccccccccccccccccccccccccccccc672v6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yxkwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2u7d333333333333333333333333333333333333333333kuqvp5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-379","object":"chat.completion","created":1798370397,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"It is done"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}
- stopcheck:
    cells: [two-stops-in-a-real-token whole several-stops]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["."], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbspjrcccccccccccccccccccccccccccccccccccccccccc4pisr3cccccccccccccccccccccccccccccccccccccccccc672v6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yxkwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2u7d333333333333333333333333333333333333333333kuqvp5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-226","object":"chat.completion","created":1798370397,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"It is done"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}
- stopcheck:
    cells: [two-stops-in-a-real-token whole inside-token, two-stops-in-a-real-token whole other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbskzjrccccccccccccccccccccccccccccccccccccccccc4piryr3ccccccccccccccccccccccccccccccccccccccccc6723r6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yjukwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2337d33333333333333333333333333333333333333333kuqgap5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-666","object":"chat.completion","created":1798370397,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"It is done.\nNext one"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}
- stopcheck:
    cells: [two-stops-in-a-real-token whole inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n", "."], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbskzjrccccccccccccccccccccccccccccccccccccccccc4piryr3ccccccccccccccccccccccccccccccccccccccccc6723r6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yjukwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2337d33333333333333333333333333333333333333333kuqgap5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-373","object":"chat.completion","created":1798370398,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"It is done"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}
- stopcheck:
    cells: [two-stops-in-a-real-token whole other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n", "."], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbskzjrccccccccccccccccccccccccccccccccccccccccc4piryr3ccccccccccccccccccccccccccccccccccccccccc6723r6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yjukwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2337d33333333333333333333333333333333333333333kuqgap5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-573","object":"chat.completion","created":1798370398,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"It is done"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}
- stopcheck:
    cells: [two-stops-in-a-real-token whole stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbshjrcccccccccccccccccccccccccccccccccccccccccc4pinr3cccccccccccccccccccccccccccccccccccccccccc67246orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3y2kwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2w7d333333333333333333333333333333333333333333kuqup5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-337","object":"chat.completion","created":1798370398,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"It is doneBANext one"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345}}
- stopcheck:
    cells: [two-stops-in-a-real-token whole stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["A", "B"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbshjrcccccccccccccccccccccccccccccccccccccccccc4pinr3cccccccccccccccccccccccccccccccccccccccccc67246orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3y2kwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2w7d333333333333333333333333333333333333333333kuqup5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-970","object":"chat.completion","created":1798370400,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"It is doneB"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}
- stopcheck:
    cells: [two-stops-in-a-real-token whole stop-text]
    role: counter
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["B", "A"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbshjrcccccccccccccccccccccccccccccccccccccccccc4pinr3cccccccccccccccccccccccccccccccccccccccccc67246orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3y2kwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2w7d333333333333333333333333333333333333333333kuqup5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-189","object":"chat.completion","created":1798370400,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"It is done"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "lbspjrcccccccccccccccccccccccccccccccccccccccccc4pisr3cccccccccccccccccccccccccccccccccccccccccc672v6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yxkwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2u7d333333333333333333333333333333333333333333kuqvp5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-39","object":"chat.completion.chunk","created":1798370395,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"It"},"finish_reason":null}]}

        data: {"id":"chatcmpl-39","object":"chat.completion.chunk","created":1798370395,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-39","object":"chat.completion.chunk","created":1798370395,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" done"},"finish_reason":null}]}

        data: {"id":"chatcmpl-39","object":"chat.completion.chunk","created":1798370395,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":".\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-39","object":"chat.completion.chunk","created":1798370395,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Next"},"finish_reason":null}]}

        data: {"id":"chatcmpl-39","object":"chat.completion.chunk","created":1798370395,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-39","object":"chat.completion.chunk","created":1798370395,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-39","object":"chat.completion.chunk","created":1798370395,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345}}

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
    body: '{"model": "scripted", "stop": ["\n", "."], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "lbspjrcccccccccccccccccccccccccccccccccccccccccc4pisr3cccccccccccccccccccccccccccccccccccccccccc672v6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yxkwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2u7d333333333333333333333333333333333333333333kuqvp5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-267","object":"chat.completion.chunk","created":1798370395,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"It"},"finish_reason":null}]}

        data: {"id":"chatcmpl-267","object":"chat.completion.chunk","created":1798370395,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-267","object":"chat.completion.chunk","created":1798370395,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" done"},"finish_reason":null}]}

        data: {"id":"chatcmpl-267","object":"chat.completion.chunk","created":1798370395,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-267","object":"chat.completion.chunk","created":1798370395,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-267","object":"chat.completion.chunk","created":1798370395,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}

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
    body: '{"model": "scripted", "stop": [".", "\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "lbspjrcccccccccccccccccccccccccccccccccccccccccc4pisr3cccccccccccccccccccccccccccccccccccccccccc672v6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yxkwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2u7d333333333333333333333333333333333333333333kuqvp5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-721","object":"chat.completion.chunk","created":1798370395,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"It"},"finish_reason":null}]}

        data: {"id":"chatcmpl-721","object":"chat.completion.chunk","created":1798370395,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-721","object":"chat.completion.chunk","created":1798370395,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" done"},"finish_reason":null}]}

        data: {"id":"chatcmpl-721","object":"chat.completion.chunk","created":1798370395,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-721","object":"chat.completion.chunk","created":1798370395,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tkz6gafcccccccccccccccccccccccccccccccccccccccccnpyl4kfcccccccccccccccccccccccccccccccccccccccccd6rwbnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cufybvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf73r2sp33333333333333333333333333333333333333333moa2tilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-122","object":"chat.completion","created":1798370395,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Hello there\nUser: Hi again"},"finish_reason":"stop","logprobs":{"content":[{"token":"Hello","logprob":0,"bytes":[72,101,108,108,111],"top_logprobs":[{"token":"Hello","logprob":0,"bytes":[72,101,108,108,111]}]},{"token":" there","logprob":0,"bytes":[32,116,104,101,114,101],"top_logprobs":[{"token":" there","logprob":0,"bytes":[32,116,104,101,114,101]}]},{"token":"\n","logprob":0,"bytes":[10],"top_logprobs":[{"token":"\n","logprob":0,"bytes":[10]}]},{"token":"User","logprob":0,"bytes":[85,115,101,114],"top_logprobs":[{"token":"User","logprob":0,"bytes":[85,115,101,114]}]},{"token":":","logprob":0,"bytes":[58],"top_logprobs":[{"token":":","logprob":0,"bytes":[58]}]},{"token":" Hi","logprob":0,"bytes":[32,72,105],"top_logprobs":[{"token":" Hi","logprob":0,"bytes":[32,72,105]}]},{"token":" again","logprob":0,"bytes":[32,97,103,97,105,110],"top_logprobs":[{"token":" again","logprob":0,"bytes":[32,97,103,97,105,110]}]}]}}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}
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
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tkz6gafcccccccccccccccccccccccccccccccccccccccccnpyl4kfcccccccccccccccccccccccccccccccccccccccccd6rwbnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cufybvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf73r2sp33333333333333333333333333333333333333333moa2tilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-273","object":"chat.completion","created":1798370395,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Hello there"},"finish_reason":"stop","logprobs":{"content":[{"token":"Hello","logprob":0,"bytes":[72,101,108,108,111],"top_logprobs":[{"token":"Hello","logprob":0,"bytes":[72,101,108,108,111]}]},{"token":" there","logprob":0,"bytes":[32,116,104,101,114,101],"top_logprobs":[{"token":" there","logprob":0,"bytes":[32,116,104,101,114,101]}]}]}}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tkz6gafcccccccccccccccccccccccccccccccccccccccccnpyl4kfcccccccccccccccccccccccccccccccccccccccccd6rwbnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cufybvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf73r2sp33333333333333333333333333333333333333333moa2tilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-246","object":"chat.completion.chunk","created":1798370395,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Hello"},"finish_reason":null,"logprobs":{"content":[{"token":"Hello","logprob":0,"bytes":[72,101,108,108,111],"top_logprobs":[{"token":"Hello","logprob":0,"bytes":[72,101,108,108,111]}]}]}}]}

        data: {"id":"chatcmpl-246","object":"chat.completion.chunk","created":1798370395,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" there"},"finish_reason":null,"logprobs":{"content":[{"token":" there","logprob":0,"bytes":[32,116,104,101,114,101],"top_logprobs":[{"token":" there","logprob":0,"bytes":[32,116,104,101,114,101]}]}]}}]}

        data: {"id":"chatcmpl-246","object":"chat.completion.chunk","created":1798370395,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n"},"finish_reason":null,"logprobs":{"content":[{"token":"\n","logprob":0,"bytes":[10],"top_logprobs":[{"token":"\n","logprob":0,"bytes":[10]}]}]}}]}

        data: {"id":"chatcmpl-246","object":"chat.completion.chunk","created":1798370395,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"User"},"finish_reason":null,"logprobs":{"content":[{"token":"User","logprob":0,"bytes":[85,115,101,114],"top_logprobs":[{"token":"User","logprob":0,"bytes":[85,115,101,114]}]}]}}]}

        data: {"id":"chatcmpl-246","object":"chat.completion.chunk","created":1798370395,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":":"},"finish_reason":null,"logprobs":{"content":[{"token":":","logprob":0,"bytes":[58],"top_logprobs":[{"token":":","logprob":0,"bytes":[58]}]}]}}]}

        data: {"id":"chatcmpl-246","object":"chat.completion.chunk","created":1798370395,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" Hi"},"finish_reason":null,"logprobs":{"content":[{"token":" Hi","logprob":0,"bytes":[32,72,105],"top_logprobs":[{"token":" Hi","logprob":0,"bytes":[32,72,105]}]}]}}]}

        data: {"id":"chatcmpl-246","object":"chat.completion.chunk","created":1798370395,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" again"},"finish_reason":null,"logprobs":{"content":[{"token":" again","logprob":0,"bytes":[32,97,103,97,105,110],"top_logprobs":[{"token":" again","logprob":0,"bytes":[32,97,103,97,105,110]}]}]}}]}

        data: {"id":"chatcmpl-246","object":"chat.completion.chunk","created":1798370395,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-246","object":"chat.completion.chunk","created":1798370395,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}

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
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tkz6gafcccccccccccccccccccccccccccccccccccccccccnpyl4kfcccccccccccccccccccccccccccccccccccccccccd6rwbnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cufybvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf73r2sp33333333333333333333333333333333333333333moa2tilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-47","object":"chat.completion.chunk","created":1798370396,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Hello"},"finish_reason":null,"logprobs":{"content":[{"token":"Hello","logprob":0,"bytes":[72,101,108,108,111],"top_logprobs":[{"token":"Hello","logprob":0,"bytes":[72,101,108,108,111]}]}]}}]}

        data: {"id":"chatcmpl-47","object":"chat.completion.chunk","created":1798370396,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" there"},"finish_reason":null,"logprobs":{"content":[{"token":" there","logprob":0,"bytes":[32,116,104,101,114,101],"top_logprobs":[{"token":" there","logprob":0,"bytes":[32,116,104,101,114,101]}]}]}}]}

        data: {"id":"chatcmpl-47","object":"chat.completion.chunk","created":1798370396,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-47","object":"chat.completion.chunk","created":1798370396,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}

        data: [DONE]

...
