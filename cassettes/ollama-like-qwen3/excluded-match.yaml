# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: ollama-like-qwen3, protocol: openai-chat, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-30T09:12:33Z', release: 4, like: qwen3}
  exchanges: 4
  cells:
    first-token whole:
      fingerprint: 8c42969b56dc
      recording: 0
      way: scripted
      stops:
      - [Hello]
      trims: " \t\n\r"
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!616e73776572': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a]
    first-token stream:
      fingerprint: 8c42969b56dc
      recording: 0
      way: scripted
      stops:
      - [Hello]
      trims: " \t\n\r"
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!616e73776572': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a]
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xejetec65l5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnnwpt75qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhda6wye6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvc7kdwmatbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2fdjoal63636363636363636363636363636363636363636363636363636362d2mi4e7b2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-755","object":"chat.completion","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,END of the text"},"finish_reason":"stop"}],"usage":{"prompt_tokens":480,"completion_tokens":11,"total_tokens":491}}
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
    body: '{"model": "scripted", "stop": ["Hello"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xejetec65l5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnnwpt75qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhda6wye6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvc7kdwmatbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2fdjoal63636363636363636363636363636363636363636363636363636362d2mi4e7b2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-144","object":"chat.completion","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":480,"completion_tokens":5,"total_tokens":485}}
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xejetec65l5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnnwpt75qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhda6wye6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvc7kdwmatbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2fdjoal63636363636363636363636363636363636363636363636363636362d2mi4e7b2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-630","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-630","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-630","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-630","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-630","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-630","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" text"},"finish_reason":null}]}

        data: {"id":"chatcmpl-630","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-630","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":480,"completion_tokens":11,"total_tokens":491}}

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
    body: '{"model": "scripted", "stop": ["Hello"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xejetec65l5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnnwpt75qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhda6wye6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvc7kdwmatbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2fdjoal63636363636363636363636363636363636363636363636363636362d2mi4e7b2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-242","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-242","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":480,"completion_tokens":5,"total_tokens":485}}

        data: [DONE]

...
