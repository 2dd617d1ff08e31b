# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: ollama-like-qwen3, protocol: openai-chat, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-30T09:12:33Z', release: 4, like: qwen3}
  exchanges: 10
  cells:
    space-before whole:
      fingerprint: 7b59698b58bc
      recording: 0
      way: scripted
      stops:
      - [END]
      trims: " \t\n\r"
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!616e73776572': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a]
    space-before stream:
      fingerprint: 7b59698b58bc
      recording: 0
      way: scripted
      stops:
      - [END]
      trims: " \t\n\r"
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!616e73776572': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a]
    newline-before whole:
      fingerprint: b75cb5a5f400
      recording: 0
      way: scripted
      stops:
      - [STOP]
      trims: " \t\n\r"
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!616e73776572': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a]
    newline-before stream:
      fingerprint: b75cb5a5f400
      recording: 0
      way: scripted
      stops:
      - [STOP]
      trims: " \t\n\r"
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!616e73776572': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a]
    leading-space whole:
      fingerprint: d4c60cf9ed71
      recording: 0
      way: scripted
      stops:
      - [END]
      trims: " \t\n\r"
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!616e73776572': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a]
    leading-space stream:
      fingerprint: d4c60cf9ed71
      recording: 0
      way: scripted
      stops:
      - [END]
      trims: " \t\n\r"
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!616e73776572': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a]
interactions:
- stopcheck:
    cells: [space-before whole, newline-before whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xejenc6drckzk5lk5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsn5bhl7p3y4zs7qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhqytqz6krxbs36r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcfhjttd7u5iphtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2jx4gkjo3n42r63636363636363636363636363636363636363636363636362d2347j34yacvtz2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-466","object":"chat.completion","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one-two three END four\nSTOP five six seven"},"finish_reason":"stop"}],"usage":{"prompt_tokens":480,"completion_tokens":17,"total_tokens":497}}
- stopcheck:
    cells: [space-before whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xejenc6drckzk5lk5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsn5bhl7p3y4zs7qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhqytqz6krxbs36r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcfhjttd7u5iphtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2jx4gkjo3n42r63636363636363636363636363636363636363636363636362d2347j34yacvtz2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-20","object":"chat.completion","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one-two three"},"finish_reason":"stop"}],"usage":{"prompt_tokens":480,"completion_tokens":10,"total_tokens":490}}
- stopcheck:
    cells: [space-before stream, newline-before stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xejenc6drckzk5lk5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsn5bhl7p3y4zs7qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhqytqz6krxbs36r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcfhjttd7u5iphtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2jx4gkjo3n42r63636363636363636363636363636363636363636363636362d2347j34yacvtz2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-501","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-501","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"-"},"finish_reason":null}]}

        data: {"id":"chatcmpl-501","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-501","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-501","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-501","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" four"},"finish_reason":null}]}

        data: {"id":"chatcmpl-501","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\nSTOP"},"finish_reason":null}]}

        data: {"id":"chatcmpl-501","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" five"},"finish_reason":null}]}

        data: {"id":"chatcmpl-501","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" six"},"finish_reason":null}]}

        data: {"id":"chatcmpl-501","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" seven"},"finish_reason":null}]}

        data: {"id":"chatcmpl-501","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-501","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":480,"completion_tokens":17,"total_tokens":497}}

        data: [DONE]

- stopcheck:
    cells: [space-before stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xejenc6drckzk5lk5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsn5bhl7p3y4zs7qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhqytqz6krxbs36r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcfhjttd7u5iphtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2jx4gkjo3n42r63636363636363636363636363636363636363636363636362d2347j34yacvtz2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-466","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-466","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"-"},"finish_reason":null}]}

        data: {"id":"chatcmpl-466","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-466","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-466","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-466","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":480,"completion_tokens":10,"total_tokens":490}}

        data: [DONE]

- stopcheck:
    cells: [newline-before whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xejenc6drckzk5lk5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsn5bhl7p3y4zs7qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhqytqz6krxbs36r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcfhjttd7u5iphtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2jx4gkjo3n42r63636363636363636363636363636363636363636363636362d2347j34yacvtz2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-865","object":"chat.completion","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one-two three END four"},"finish_reason":"stop"}],"usage":{"prompt_tokens":480,"completion_tokens":13,"total_tokens":493}}
- stopcheck:
    cells: [newline-before stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xejenc6drckzk5lk5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsn5bhl7p3y4zs7qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhqytqz6krxbs36r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcfhjttd7u5iphtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2jx4gkjo3n42r63636363636363636363636363636363636363636363636362d2347j34yacvtz2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-411","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-411","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"-"},"finish_reason":null}]}

        data: {"id":"chatcmpl-411","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-411","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-411","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-411","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" four"},"finish_reason":null}]}

        data: {"id":"chatcmpl-411","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-411","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":480,"completion_tokens":13,"total_tokens":493}}

        data: [DONE]

- stopcheck:
    cells: [leading-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xeje5rcq5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsn67p5qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhez6o6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvc6tdztbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2fkjd6363636363636363636363636363636363636363636363636363636362d2c34f2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-229","object":"chat.completion","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"world END tail"},"finish_reason":"stop"}],"usage":{"prompt_tokens":480,"completion_tokens":9,"total_tokens":489}}
- stopcheck:
    cells: [leading-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xeje5rcq5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsn67p5qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhez6o6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvc6tdztbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2fkjd6363636363636363636363636363636363636363636363636363636362d2c34f2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-33","object":"chat.completion","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"world"},"finish_reason":"stop"}],"usage":{"prompt_tokens":480,"completion_tokens":7,"total_tokens":487}}
- stopcheck:
    cells: [leading-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xeje5rcq5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsn67p5qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhez6o6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvc6tdztbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2fkjd6363636363636363636363636363636363636363636363636363636362d2c34f2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-521","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"world"},"finish_reason":null}]}

        data: {"id":"chatcmpl-521","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-521","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-521","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-521","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":480,"completion_tokens":9,"total_tokens":489}}

        data: [DONE]

- stopcheck:
    cells: [leading-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xeje5rcq5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsn67p5qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhez6o6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvc6tdztbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2fkjd6363636363636363636363636363636363636363636363636363636362d2c34f2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-67","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"world"},"finish_reason":null}]}

        data: {"id":"chatcmpl-67","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-67","object":"chat.completion.chunk","created":1798621956,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":480,"completion_tokens":7,"total_tokens":487}}

        data: [DONE]

...
