# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: ollama-like-gemma4, protocol: openai-chat, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-30T09:12:38Z', release: 4, like: gemma4}
  exchanges: 10
  cells:
    space-before whole:
      fingerprint: 7b59698b58bc
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7475726e7c3e']
    space-before stream:
      fingerprint: 7b59698b58bc
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7475726e7c3e']
    newline-before whole:
      fingerprint: b75cb5a5f400
      recording: 0
      way: scripted
      stops:
      - [STOP]
      spelling:
        '!656e64': ['!3c7475726e7c3e']
    newline-before stream:
      fingerprint: b75cb5a5f400
      recording: 0
      way: scripted
      stops:
      - [STOP]
      spelling:
        '!656e64': ['!3c7475726e7c3e']
    leading-space whole:
      fingerprint: d4c60cf9ed71
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7475726e7c3e']
    leading-space stream:
      fingerprint: d4c60cf9ed71
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7475726e7c3e']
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky65bhl7p3y4zs73d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53qytqz6krxbs3hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhfhjttd7u5iphftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufjx4gkjo3n42r7627627627627627627627627627627627627627627627627627347j34yacvtz5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-745","object":"chat.completion","created":1798621961,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one-two three END four\nSTOP five six seven"},"finish_reason":"stop"}],"usage":{"prompt_tokens":499,"completion_tokens":13,"total_tokens":512}}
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky65bhl7p3y4zs73d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53qytqz6krxbs3hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhfhjttd7u5iphftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufjx4gkjo3n42r7627627627627627627627627627627627627627627627627627347j34yacvtz5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-981","object":"chat.completion","created":1798621961,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one-two three "},"finish_reason":"stop"}],"usage":{"prompt_tokens":499,"completion_tokens":6,"total_tokens":505}}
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky65bhl7p3y4zs73d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53qytqz6krxbs3hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhfhjttd7u5iphftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufjx4gkjo3n42r7627627627627627627627627627627627627627627627627627347j34yacvtz5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-316","object":"chat.completion.chunk","created":1798621961,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-316","object":"chat.completion.chunk","created":1798621961,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"-"},"finish_reason":null}]}

        data: {"id":"chatcmpl-316","object":"chat.completion.chunk","created":1798621961,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-316","object":"chat.completion.chunk","created":1798621961,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-316","object":"chat.completion.chunk","created":1798621961,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-316","object":"chat.completion.chunk","created":1798621961,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-316","object":"chat.completion.chunk","created":1798621961,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" four"},"finish_reason":null}]}

        data: {"id":"chatcmpl-316","object":"chat.completion.chunk","created":1798621961,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-316","object":"chat.completion.chunk","created":1798621961,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"STOP"},"finish_reason":null}]}

        data: {"id":"chatcmpl-316","object":"chat.completion.chunk","created":1798621961,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" five"},"finish_reason":null}]}

        data: {"id":"chatcmpl-316","object":"chat.completion.chunk","created":1798621961,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" six"},"finish_reason":null}]}

        data: {"id":"chatcmpl-316","object":"chat.completion.chunk","created":1798621961,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" seven"},"finish_reason":null}]}

        data: {"id":"chatcmpl-316","object":"chat.completion.chunk","created":1798621961,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-316","object":"chat.completion.chunk","created":1798621961,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":13,"total_tokens":512}}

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky65bhl7p3y4zs73d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53qytqz6krxbs3hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhfhjttd7u5iphftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufjx4gkjo3n42r7627627627627627627627627627627627627627627627627627347j34yacvtz5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-966","object":"chat.completion.chunk","created":1798621961,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-966","object":"chat.completion.chunk","created":1798621961,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"-"},"finish_reason":null}]}

        data: {"id":"chatcmpl-966","object":"chat.completion.chunk","created":1798621961,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-966","object":"chat.completion.chunk","created":1798621961,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-966","object":"chat.completion.chunk","created":1798621961,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-966","object":"chat.completion.chunk","created":1798621961,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-966","object":"chat.completion.chunk","created":1798621961,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":6,"total_tokens":505}}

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
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky65bhl7p3y4zs73d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53qytqz6krxbs3hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhfhjttd7u5iphftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufjx4gkjo3n42r7627627627627627627627627627627627627627627627627627347j34yacvtz5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-446","object":"chat.completion","created":1798621962,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one-two three END four\n"},"finish_reason":"stop"}],"usage":{"prompt_tokens":499,"completion_tokens":9,"total_tokens":508}}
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
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky65bhl7p3y4zs73d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53qytqz6krxbs3hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhfhjttd7u5iphftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufjx4gkjo3n42r7627627627627627627627627627627627627627627627627627347j34yacvtz5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-794","object":"chat.completion.chunk","created":1798621962,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-794","object":"chat.completion.chunk","created":1798621962,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"-"},"finish_reason":null}]}

        data: {"id":"chatcmpl-794","object":"chat.completion.chunk","created":1798621962,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-794","object":"chat.completion.chunk","created":1798621962,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-794","object":"chat.completion.chunk","created":1798621962,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-794","object":"chat.completion.chunk","created":1798621962,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-794","object":"chat.completion.chunk","created":1798621962,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" four"},"finish_reason":null}]}

        data: {"id":"chatcmpl-794","object":"chat.completion.chunk","created":1798621962,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-794","object":"chat.completion.chunk","created":1798621962,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-794","object":"chat.completion.chunk","created":1798621962,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":9,"total_tokens":508}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5rcq6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky67p53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5ez6ohizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhiz6tdzftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufkjd762762762762762762762762762762762762762762762762762762762762c34f5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-554","object":"chat.completion","created":1798621962,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":" world END tail"},"finish_reason":"stop"}],"usage":{"prompt_tokens":499,"completion_tokens":5,"total_tokens":504}}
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5rcq6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky67p53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5ez6ohizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhiz6tdzftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufkjd762762762762762762762762762762762762762762762762762762762762c34f5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-809","object":"chat.completion","created":1798621962,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":" world "},"finish_reason":"stop"}],"usage":{"prompt_tokens":499,"completion_tokens":3,"total_tokens":502}}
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5rcq6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky67p53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5ez6ohizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhiz6tdzftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufkjd762762762762762762762762762762762762762762762762762762762762c34f5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-393","object":"chat.completion.chunk","created":1798621962,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" world"},"finish_reason":null}]}

        data: {"id":"chatcmpl-393","object":"chat.completion.chunk","created":1798621962,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-393","object":"chat.completion.chunk","created":1798621962,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-393","object":"chat.completion.chunk","created":1798621962,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-393","object":"chat.completion.chunk","created":1798621962,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-393","object":"chat.completion.chunk","created":1798621962,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":5,"total_tokens":504}}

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5rcq6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky67p53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5ez6ohizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhiz6tdzftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufkjd762762762762762762762762762762762762762762762762762762762762c34f5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-702","object":"chat.completion.chunk","created":1798621962,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" world"},"finish_reason":null}]}

        data: {"id":"chatcmpl-702","object":"chat.completion.chunk","created":1798621962,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-702","object":"chat.completion.chunk","created":1798621962,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-702","object":"chat.completion.chunk","created":1798621962,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":3,"total_tokens":502}}

        data: [DONE]

...
