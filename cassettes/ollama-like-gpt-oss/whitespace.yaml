# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: ollama-like-gpt-oss, protocol: openai-chat, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-30T09:12:43Z', release: 4, like: gpt-oss}
  exchanges: 10
  cells:
    space-before whole:
      fingerprint: 7b59698b58bc
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!616e73776572': ['!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    space-before stream:
      fingerprint: 7b59698b58bc
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!616e73776572': ['!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    newline-before whole:
      fingerprint: b75cb5a5f400
      recording: 0
      way: scripted
      stops:
      - [STOP]
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!616e73776572': ['!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    newline-before stream:
      fingerprint: b75cb5a5f400
      recording: 0
      way: scripted
      stops:
      - [STOP]
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!616e73776572': ['!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    leading-space whole:
      fingerprint: d4c60cf9ed71
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!616e73776572': ['!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    leading-space stream:
      fingerprint: d4c60cf9ed71
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!616e73776572': ['!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rlnnc6drckzk5lkjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7yb5bhl7p3y4zs7rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryyaqytqz6krxbs3ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g4fhjttd7u5iphpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enjx4gkjo3n42rhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbsl347j34yacvtz53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-75","object":"chat.completion","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one-two three END four\nSTOP five six seven"},"finish_reason":"stop"}],"usage":{"prompt_tokens":480,"completion_tokens":16,"total_tokens":496}}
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rlnnc6drckzk5lkjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7yb5bhl7p3y4zs7rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryyaqytqz6krxbs3ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g4fhjttd7u5iphpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enjx4gkjo3n42rhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbsl347j34yacvtz53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-988","object":"chat.completion","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one-two three "},"finish_reason":"stop"}],"usage":{"prompt_tokens":480,"completion_tokens":9,"total_tokens":489}}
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rlnnc6drckzk5lkjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7yb5bhl7p3y4zs7rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryyaqytqz6krxbs3ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g4fhjttd7u5iphpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enjx4gkjo3n42rhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbsl347j34yacvtz53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-887","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-887","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"-"},"finish_reason":null}]}

        data: {"id":"chatcmpl-887","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-887","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-887","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-887","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-887","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" four"},"finish_reason":null}]}

        data: {"id":"chatcmpl-887","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-887","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"STOP"},"finish_reason":null}]}

        data: {"id":"chatcmpl-887","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" five"},"finish_reason":null}]}

        data: {"id":"chatcmpl-887","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" six"},"finish_reason":null}]}

        data: {"id":"chatcmpl-887","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" seven"},"finish_reason":null}]}

        data: {"id":"chatcmpl-887","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-887","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":480,"completion_tokens":16,"total_tokens":496}}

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rlnnc6drckzk5lkjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7yb5bhl7p3y4zs7rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryyaqytqz6krxbs3ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g4fhjttd7u5iphpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enjx4gkjo3n42rhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbsl347j34yacvtz53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-172","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-172","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"-"},"finish_reason":null}]}

        data: {"id":"chatcmpl-172","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-172","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-172","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-172","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-172","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":480,"completion_tokens":9,"total_tokens":489}}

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
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rlnnc6drckzk5lkjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7yb5bhl7p3y4zs7rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryyaqytqz6krxbs3ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g4fhjttd7u5iphpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enjx4gkjo3n42rhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbsl347j34yacvtz53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-458","object":"chat.completion","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one-two three END four\n"},"finish_reason":"stop"}],"usage":{"prompt_tokens":480,"completion_tokens":12,"total_tokens":492}}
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
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rlnnc6drckzk5lkjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7yb5bhl7p3y4zs7rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryyaqytqz6krxbs3ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g4fhjttd7u5iphpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enjx4gkjo3n42rhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbsl347j34yacvtz53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-540","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-540","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"-"},"finish_reason":null}]}

        data: {"id":"chatcmpl-540","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-540","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-540","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-540","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-540","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" four"},"finish_reason":null}]}

        data: {"id":"chatcmpl-540","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-540","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-540","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":480,"completion_tokens":12,"total_tokens":492}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rln5rcqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc7yb67p5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcyyaez6oggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggr7g46tdzpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzb6enfkjdhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3bslc34f53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-169","object":"chat.completion","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":" world END tail"},"finish_reason":"stop"}],"usage":{"prompt_tokens":480,"completion_tokens":8,"total_tokens":488}}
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rln5rcqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc7yb67p5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcyyaez6oggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggr7g46tdzpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzb6enfkjdhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3bslc34f53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-175","object":"chat.completion","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":" world "},"finish_reason":"stop"}],"usage":{"prompt_tokens":480,"completion_tokens":6,"total_tokens":486}}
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rln5rcqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc7yb67p5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcyyaez6oggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggr7g46tdzpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzb6enfkjdhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3bslc34f53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-252","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" world"},"finish_reason":null}]}

        data: {"id":"chatcmpl-252","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-252","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-252","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-252","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-252","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":480,"completion_tokens":8,"total_tokens":488}}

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rln5rcqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc7yb67p5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcyyaez6oggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggr7g46tdzpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzb6enfkjdhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3bslc34f53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-529","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" world"},"finish_reason":null}]}

        data: {"id":"chatcmpl-529","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-529","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-529","object":"chat.completion.chunk","created":1798621967,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":480,"completion_tokens":6,"total_tokens":486}}

        data: [DONE]

...
