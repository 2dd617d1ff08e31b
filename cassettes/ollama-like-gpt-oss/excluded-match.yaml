# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: ollama-like-gpt-oss, protocol: openai-chat, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-30T09:12:43Z', release: 4, like: gpt-oss}
  exchanges: 4
  cells:
    first-token whole:
      fingerprint: 8c42969b56dc
      recording: 0
      way: scripted
      stops:
      - [Hello]
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!616e73776572': ['!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    first-token stream:
      fingerprint: 8c42969b56dc
      recording: 0
      way: scripted
      stops:
      - [Hello]
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!616e73776572': ['!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
interactions:
- stopcheck:
    cells: [first-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rlntec65ljbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ybnwpt75rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryyada6wyeggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g47kdwmapzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enfdjoalhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbslmi4e7b53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-115","object":"chat.completion","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,END of the text"},"finish_reason":"stop"}],"usage":{"prompt_tokens":480,"completion_tokens":10,"total_tokens":490}}
- stopcheck:
    cells: [first-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Hello"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rlntec65ljbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ybnwpt75rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryyada6wyeggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g47kdwmapzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enfdjoalhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbslmi4e7b53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-473","object":"chat.completion","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":480,"completion_tokens":4,"total_tokens":484}}
- stopcheck:
    cells: [first-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rlntec65ljbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ybnwpt75rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryyada6wyeggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g47kdwmapzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enfdjoalhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbslmi4e7b53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-368","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-368","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-368","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-368","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-368","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-368","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" text"},"finish_reason":null}]}

        data: {"id":"chatcmpl-368","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-368","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":480,"completion_tokens":10,"total_tokens":490}}

        data: [DONE]

- stopcheck:
    cells: [first-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Hello"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rlntec65ljbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ybnwpt75rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryyada6wyeggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g47kdwmapzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enfdjoalhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbslmi4e7b53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-243","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-243","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":480,"completion_tokens":4,"total_tokens":484}}

        data: [DONE]

...
