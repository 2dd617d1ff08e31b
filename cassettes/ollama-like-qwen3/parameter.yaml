# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: ollama-like-qwen3, protocol: openai-chat, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-30T09:12:33Z', release: 4, like: qwen3}
  exchanges: 4
  cells:
    special-token whole:
      fingerprint: def4a699e3a4
      recording: 0
      way: scripted
      stops:
      - [<|mark|>]
      trims: " \t\n\r"
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!616e73776572': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a]
    special-token stream:
      fingerprint: def4a699e3a4
      recording: 0
      way: scripted
      stops:
      - [<|mark|>]
      trims: " \t\n\r"
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!616e73776572': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a]
interactions:
- stopcheck:
    cells: [special-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xejesywq5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsniqa5qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhap2o6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcpnhztbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2jucd6363636363636363636363636363636363636363636363636363636362d2fq7f2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-951","object":"chat.completion","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"a\u003c|mark|\u003eb tail"},"finish_reason":"stop"}],"usage":{"prompt_tokens":480,"completion_tokens":9,"total_tokens":489}}
- stopcheck:
    cells: [special-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["<|mark|>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xejesywq5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsniqa5qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhap2o6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcpnhztbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2jucd6363636363636363636363636363636363636363636363636363636362d2fq7f2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-444","object":"chat.completion","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"a"},"finish_reason":"stop"}],"usage":{"prompt_tokens":480,"completion_tokens":6,"total_tokens":486}}
- stopcheck:
    cells: [special-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xejesywq5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsniqa5qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhap2o6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcpnhztbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2jucd6363636363636363636363636363636363636363636363636363636362d2fq7f2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-904","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-904","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\u003c|mark|\u003e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-904","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-904","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-904","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-904","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":480,"completion_tokens":9,"total_tokens":489}}

        data: [DONE]

- stopcheck:
    cells: [special-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["<|mark|>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xejesywq5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsniqa5qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhap2o6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcpnhztbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2jucd6363636363636363636363636363636363636363636363636363636362d2fq7f2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-105","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-105","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-105","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":480,"completion_tokens":6,"total_tokens":486}}

        data: [DONE]

...
