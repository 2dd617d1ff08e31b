# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: ollama-like-gemma4, protocol: openai-chat, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-30T09:12:38Z', release: 4, like: gemma4}
  exchanges: 4
  cells:
    special-token whole:
      fingerprint: def4a699e3a4
      recording: 0
      way: scripted
      stops:
      - [<|mark|>]
      spelling:
        '!656e64': ['!3c7475726e7c3e']
    special-token stream:
      fingerprint: def4a699e3a4
      recording: 0
      way: scripted
      stops:
      - [<|mark|>]
      spelling:
        '!656e64': ['!3c7475726e7c3e']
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sywq6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kyiqa53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5ap2ohizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizpnhzftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftujucd762762762762762762762762762762762762762762762762762762762762fq7f5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-229","object":"chat.completion","created":1798621961,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"a\u003c|mark|\u003eb tail"},"finish_reason":"stop"}],"usage":{"prompt_tokens":499,"completion_tokens":5,"total_tokens":504}}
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
    body: '{"model": "scripted", "stop": ["<|mark|>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sywq6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kyiqa53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5ap2ohizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizpnhzftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftujucd762762762762762762762762762762762762762762762762762762762762fq7f5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-350","object":"chat.completion","created":1798621961,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"a"},"finish_reason":"stop"}],"usage":{"prompt_tokens":499,"completion_tokens":2,"total_tokens":501}}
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sywq6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kyiqa53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5ap2ohizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizpnhzftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftujucd762762762762762762762762762762762762762762762762762762762762fq7f5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-921","object":"chat.completion.chunk","created":1798621962,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-921","object":"chat.completion.chunk","created":1798621962,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\u003c|mark|\u003e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-921","object":"chat.completion.chunk","created":1798621962,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-921","object":"chat.completion.chunk","created":1798621962,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-921","object":"chat.completion.chunk","created":1798621962,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-921","object":"chat.completion.chunk","created":1798621962,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":5,"total_tokens":504}}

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
    body: '{"model": "scripted", "stop": ["<|mark|>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sywq6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kyiqa53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5ap2ohizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizpnhzftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftujucd762762762762762762762762762762762762762762762762762762762762fq7f5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-919","object":"chat.completion.chunk","created":1798621962,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-919","object":"chat.completion.chunk","created":1798621962,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-919","object":"chat.completion.chunk","created":1798621962,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":2,"total_tokens":501}}

        data: [DONE]

...
