# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: transformers-tekken, protocol: openai-chat, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-27T11:04:15Z', tokenizer: tekken_240911.json, release: 3}
  exchanges: 9
  cells:
    space-before whole:
      fingerprint: 7b59698b58bc
      recording: 0
      way: scripted
      stops:
      - [END]
      backing: {match-returned: 6}
      spelling:
        53544f50: ['5354', 4f50]
    space-before stream:
      fingerprint: 7b59698b58bc
      recording: 0
      way: scripted
      stops:
      - [END]
      - [END]
      backing: {match-returned: 7, terminator-missing: 6}
      spelling:
        53544f50: ['5354', 4f50]
    newline-before whole:
      fingerprint: b75cb5a5f400
      recording: 0
      way: scripted
      stops:
      - [STOP]
      backing: {match-returned: 8}
      spelling:
        53544f50: ['5354', 4f50]
    newline-before stream:
      fingerprint: b75cb5a5f400
      recording: 0
      way: scripted
      stops:
      - [STOP]
      - [STOP]
      backing: {match-returned: 9, terminator-missing: 7}
      spelling:
        53544f50: ['5354', 4f50]
interactions:
- stopcheck:
    cells: [space-before whole, newline-before whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"013a6616-cbfd-49d8-ab75-ffef7c325019","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one-two three END four\nSTOP five six seven","role":"assistant"}}],"created":1798369646,"model":"hf","object":"chat.completion","usage":{"completion_tokens":14,"prompt_tokens":217,"total_tokens":231}}'
- stopcheck:
    cells: [space-before whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"4a8b2acf-adb0-425d-b0bb-9842c405892f","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one-two three END","role":"assistant"}}],"created":1798369721,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":217,"total_tokens":223}}'
- stopcheck:
    cells: [space-before stream, newline-before stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"4d2b3594-3f8f-4e18-a774-e21de6b1afb0","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369652,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4d2b3594-3f8f-4e18-a774-e21de6b1afb0","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369652,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4d2b3594-3f8f-4e18-a774-e21de6b1afb0","choices":[{"delta":{"content":"-"},"index":0}],"created":1798369652,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4d2b3594-3f8f-4e18-a774-e21de6b1afb0","choices":[{"delta":{"content":"two"},"index":0}],"created":1798369652,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4d2b3594-3f8f-4e18-a774-e21de6b1afb0","choices":[{"delta":{"content":" three"},"index":0}],"created":1798369652,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4d2b3594-3f8f-4e18-a774-e21de6b1afb0","choices":[{"delta":{"content":" "},"index":0}],"created":1798369652,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4d2b3594-3f8f-4e18-a774-e21de6b1afb0","choices":[{"delta":{"content":"END"},"index":0}],"created":1798369652,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4d2b3594-3f8f-4e18-a774-e21de6b1afb0","choices":[{"delta":{"content":" four"},"index":0}],"created":1798369652,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4d2b3594-3f8f-4e18-a774-e21de6b1afb0","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798369652,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4d2b3594-3f8f-4e18-a774-e21de6b1afb0","choices":[{"delta":{"content":"ST"},"index":0}],"created":1798369652,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4d2b3594-3f8f-4e18-a774-e21de6b1afb0","choices":[{"delta":{"content":"OP"},"index":0}],"created":1798369652,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4d2b3594-3f8f-4e18-a774-e21de6b1afb0","choices":[{"delta":{"content":" five"},"index":0}],"created":1798369652,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4d2b3594-3f8f-4e18-a774-e21de6b1afb0","choices":[{"delta":{"content":" six"},"index":0}],"created":1798369652,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4d2b3594-3f8f-4e18-a774-e21de6b1afb0","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798369652,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4d2b3594-3f8f-4e18-a774-e21de6b1afb0","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369652,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4d2b3594-3f8f-4e18-a774-e21de6b1afb0","choices":[],"created":1798369652,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":14,"prompt_tokens":217,"total_tokens":231}}

- stopcheck:
    cells: [space-before stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"588c58bc-5ad3-41a4-bbf0-86a9cb601f58","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369721,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"588c58bc-5ad3-41a4-bbf0-86a9cb601f58","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369721,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"588c58bc-5ad3-41a4-bbf0-86a9cb601f58","choices":[{"delta":{"content":"-"},"index":0}],"created":1798369721,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"588c58bc-5ad3-41a4-bbf0-86a9cb601f58","choices":[{"delta":{"content":"two"},"index":0}],"created":1798369721,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"588c58bc-5ad3-41a4-bbf0-86a9cb601f58","choices":[{"delta":{"content":" three"},"index":0}],"created":1798369721,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"588c58bc-5ad3-41a4-bbf0-86a9cb601f58","choices":[{"delta":{"content":" "},"index":0}],"created":1798369721,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"588c58bc-5ad3-41a4-bbf0-86a9cb601f58","choices":[{"delta":{"content":"END"},"index":0}],"created":1798369721,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"588c58bc-5ad3-41a4-bbf0-86a9cb601f58","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369721,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"588c58bc-5ad3-41a4-bbf0-86a9cb601f58","choices":[],"created":1798369721,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":217,"total_tokens":223}}

- stopcheck:
    cells: [space-before stream, newline-before stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"fc01bc38-16de-47a9-a8e5-8cc2a6acc105","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369656,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fc01bc38-16de-47a9-a8e5-8cc2a6acc105","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369656,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fc01bc38-16de-47a9-a8e5-8cc2a6acc105","choices":[{"delta":{"content":"-"},"index":0}],"created":1798369656,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fc01bc38-16de-47a9-a8e5-8cc2a6acc105","choices":[{"delta":{"content":"two"},"index":0}],"created":1798369656,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fc01bc38-16de-47a9-a8e5-8cc2a6acc105","choices":[{"delta":{"content":" three"},"index":0}],"created":1798369656,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fc01bc38-16de-47a9-a8e5-8cc2a6acc105","choices":[{"delta":{"content":" "},"index":0}],"created":1798369656,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fc01bc38-16de-47a9-a8e5-8cc2a6acc105","choices":[{"delta":{"content":"END"},"index":0}],"created":1798369656,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fc01bc38-16de-47a9-a8e5-8cc2a6acc105","choices":[{"delta":{"content":" four"},"index":0}],"created":1798369656,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fc01bc38-16de-47a9-a8e5-8cc2a6acc105","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798369656,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fc01bc38-16de-47a9-a8e5-8cc2a6acc105","choices":[{"delta":{"content":"ST"},"index":0}],"created":1798369656,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fc01bc38-16de-47a9-a8e5-8cc2a6acc105","choices":[{"delta":{"content":"OP"},"index":0}],"created":1798369656,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fc01bc38-16de-47a9-a8e5-8cc2a6acc105","choices":[{"delta":{"content":" five"},"index":0}],"created":1798369656,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fc01bc38-16de-47a9-a8e5-8cc2a6acc105","choices":[{"delta":{"content":" six"},"index":0}],"created":1798369656,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fc01bc38-16de-47a9-a8e5-8cc2a6acc105","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798369656,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fc01bc38-16de-47a9-a8e5-8cc2a6acc105","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369656,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fc01bc38-16de-47a9-a8e5-8cc2a6acc105","choices":[],"created":1798369656,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":14,"prompt_tokens":217,"total_tokens":231}}

- stopcheck:
    cells: [space-before stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"05c1abbe-7d9e-41fb-a261-763378a20796","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369724,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"05c1abbe-7d9e-41fb-a261-763378a20796","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369724,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"05c1abbe-7d9e-41fb-a261-763378a20796","choices":[{"delta":{"content":"-"},"index":0}],"created":1798369724,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"05c1abbe-7d9e-41fb-a261-763378a20796","choices":[{"delta":{"content":"two"},"index":0}],"created":1798369724,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"05c1abbe-7d9e-41fb-a261-763378a20796","choices":[{"delta":{"content":" three"},"index":0}],"created":1798369724,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"05c1abbe-7d9e-41fb-a261-763378a20796","choices":[{"delta":{"content":" "},"index":0}],"created":1798369724,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"05c1abbe-7d9e-41fb-a261-763378a20796","choices":[{"delta":{"content":"END"},"index":0}],"created":1798369724,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"05c1abbe-7d9e-41fb-a261-763378a20796","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369724,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"05c1abbe-7d9e-41fb-a261-763378a20796","choices":[],"created":1798369724,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":217,"total_tokens":223}}

- stopcheck:
    cells: [newline-before whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"c6d1053a-60d7-434a-940a-07cb06ba41d1","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one-two three END four\nSTOP","role":"assistant"}}],"created":1798369736,"model":"hf","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":217,"total_tokens":227}}'
- stopcheck:
    cells: [newline-before stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"5a8e876f-bc65-4730-8221-5aaacd8c3f26","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369736,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5a8e876f-bc65-4730-8221-5aaacd8c3f26","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369736,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5a8e876f-bc65-4730-8221-5aaacd8c3f26","choices":[{"delta":{"content":"-"},"index":0}],"created":1798369736,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5a8e876f-bc65-4730-8221-5aaacd8c3f26","choices":[{"delta":{"content":"two"},"index":0}],"created":1798369736,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5a8e876f-bc65-4730-8221-5aaacd8c3f26","choices":[{"delta":{"content":" three"},"index":0}],"created":1798369736,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5a8e876f-bc65-4730-8221-5aaacd8c3f26","choices":[{"delta":{"content":" "},"index":0}],"created":1798369736,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5a8e876f-bc65-4730-8221-5aaacd8c3f26","choices":[{"delta":{"content":"END"},"index":0}],"created":1798369736,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5a8e876f-bc65-4730-8221-5aaacd8c3f26","choices":[{"delta":{"content":" four"},"index":0}],"created":1798369736,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5a8e876f-bc65-4730-8221-5aaacd8c3f26","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798369736,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5a8e876f-bc65-4730-8221-5aaacd8c3f26","choices":[{"delta":{"content":"ST"},"index":0}],"created":1798369736,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5a8e876f-bc65-4730-8221-5aaacd8c3f26","choices":[{"delta":{"content":"OP"},"index":0}],"created":1798369736,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5a8e876f-bc65-4730-8221-5aaacd8c3f26","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369736,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5a8e876f-bc65-4730-8221-5aaacd8c3f26","choices":[],"created":1798369736,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":10,"prompt_tokens":217,"total_tokens":227}}

- stopcheck:
    cells: [newline-before stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"355d4df8-b505-415a-b281-0e8aeba32d86","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369739,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"355d4df8-b505-415a-b281-0e8aeba32d86","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369739,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"355d4df8-b505-415a-b281-0e8aeba32d86","choices":[{"delta":{"content":"-"},"index":0}],"created":1798369739,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"355d4df8-b505-415a-b281-0e8aeba32d86","choices":[{"delta":{"content":"two"},"index":0}],"created":1798369739,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"355d4df8-b505-415a-b281-0e8aeba32d86","choices":[{"delta":{"content":" three"},"index":0}],"created":1798369739,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"355d4df8-b505-415a-b281-0e8aeba32d86","choices":[{"delta":{"content":" "},"index":0}],"created":1798369739,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"355d4df8-b505-415a-b281-0e8aeba32d86","choices":[{"delta":{"content":"END"},"index":0}],"created":1798369739,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"355d4df8-b505-415a-b281-0e8aeba32d86","choices":[{"delta":{"content":" four"},"index":0}],"created":1798369739,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"355d4df8-b505-415a-b281-0e8aeba32d86","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798369739,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"355d4df8-b505-415a-b281-0e8aeba32d86","choices":[{"delta":{"content":"ST"},"index":0}],"created":1798369739,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"355d4df8-b505-415a-b281-0e8aeba32d86","choices":[{"delta":{"content":"OP"},"index":0}],"created":1798369739,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"355d4df8-b505-415a-b281-0e8aeba32d86","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369739,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"355d4df8-b505-415a-b281-0e8aeba32d86","choices":[],"created":1798369739,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":10,"prompt_tokens":217,"total_tokens":227}}

...
