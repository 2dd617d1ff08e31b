# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: transformers-tekken, protocol: openai-chat, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-27T11:04:15Z', tokenizer: tekken_240911.json, release: 3}
  exchanges: 6
  cells:
    whole-token whole:
      fingerprint: cb7405fa80ed
      recording: 0
      way: scripted
      stops:
      - [two]
      spelling:
        53544f50: ['5354', 4f50]
    whole-token stream:
      fingerprint: cb7405fa80ed
      recording: 0
      way: scripted
      stops:
      - [two]
      - [two]
      backing: {match-returned: 1}
      spelling:
        53544f50: ['5354', 4f50]
interactions:
- stopcheck:
    cells: [whole-token whole]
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
    cells: [whole-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["two"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"be8639f7-b7aa-49a3-9fbe-7bbe0c3b2bed","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one-two","role":"assistant"}}],"created":1798369652,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220}}'
- stopcheck:
    cells: [whole-token stream]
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
    cells: [whole-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["two"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"43d81c86-c6c5-4540-a001-32c27787d685","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369653,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"43d81c86-c6c5-4540-a001-32c27787d685","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369653,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"43d81c86-c6c5-4540-a001-32c27787d685","choices":[{"delta":{"content":"-"},"index":0}],"created":1798369653,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"43d81c86-c6c5-4540-a001-32c27787d685","choices":[{"delta":{"content":"two"},"index":0}],"created":1798369653,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"43d81c86-c6c5-4540-a001-32c27787d685","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369653,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"43d81c86-c6c5-4540-a001-32c27787d685","choices":[],"created":1798369653,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220}}

- stopcheck:
    cells: [whole-token stream]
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
    cells: [whole-token stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["two"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"0fffc1eb-82b8-4aec-b1d9-2da649d15979","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369657,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0fffc1eb-82b8-4aec-b1d9-2da649d15979","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369657,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0fffc1eb-82b8-4aec-b1d9-2da649d15979","choices":[{"delta":{"content":"-"},"index":0}],"created":1798369657,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0fffc1eb-82b8-4aec-b1d9-2da649d15979","choices":[{"delta":{"content":"two"},"index":0}],"created":1798369657,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0fffc1eb-82b8-4aec-b1d9-2da649d15979","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369657,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0fffc1eb-82b8-4aec-b1d9-2da649d15979","choices":[],"created":1798369657,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220}}

...
