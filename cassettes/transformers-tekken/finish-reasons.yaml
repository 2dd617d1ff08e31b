# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: transformers-tekken, protocol: openai-chat, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-27T11:04:15Z', tokenizer: tekken_240911.json, release: 3}
  exchanges: 9
  cells:
    never-comes whole:
      fingerprint: 00134bb59885
      recording: 0
      way: scripted
      stops:
      - [zebra]
      spelling:
        53544f50: ['5354', 4f50]
    never-comes stream:
      fingerprint: 00134bb59885
      recording: 0
      way: scripted
      stops:
      - [zebra]
      - [zebra]
      backing: {terminator-missing: 1}
      spelling:
        53544f50: ['5354', 4f50]
    told-apart whole:
      fingerprint: d9a0a77fcfaa
      recording: 0
      way: scripted
      stops:
      - ['-']
      backing: {match-returned: 2}
      spelling:
        53544f50: ['5354', 4f50]
    told-apart stream:
      fingerprint: d9a0a77fcfaa
      recording: 0
      way: scripted
      stops:
      - ['-']
      - ['-']
      backing: {match-returned: 3, terminator-missing: 2}
      spelling:
        53544f50: ['5354', 4f50]
interactions:
- stopcheck:
    cells: [never-comes whole, told-apart whole]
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
    cells: [never-comes whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"68be8e6e-cf53-4fb0-bf2b-a7111941871a","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one-two three END four\nSTOP five six seven","role":"assistant"}}],"created":1798369665,"model":"hf","object":"chat.completion","usage":{"completion_tokens":14,"prompt_tokens":217,"total_tokens":231}}'
- stopcheck:
    cells: [never-comes stream, told-apart stream]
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
    cells: [never-comes stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"e24a3a19-fd43-4b71-af4a-4c7364260eb3","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e24a3a19-fd43-4b71-af4a-4c7364260eb3","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e24a3a19-fd43-4b71-af4a-4c7364260eb3","choices":[{"delta":{"content":"-"},"index":0}],"created":1798369665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e24a3a19-fd43-4b71-af4a-4c7364260eb3","choices":[{"delta":{"content":"two"},"index":0}],"created":1798369665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e24a3a19-fd43-4b71-af4a-4c7364260eb3","choices":[{"delta":{"content":" three"},"index":0}],"created":1798369665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e24a3a19-fd43-4b71-af4a-4c7364260eb3","choices":[{"delta":{"content":" "},"index":0}],"created":1798369665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e24a3a19-fd43-4b71-af4a-4c7364260eb3","choices":[{"delta":{"content":"END"},"index":0}],"created":1798369665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e24a3a19-fd43-4b71-af4a-4c7364260eb3","choices":[{"delta":{"content":" four"},"index":0}],"created":1798369665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e24a3a19-fd43-4b71-af4a-4c7364260eb3","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798369665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e24a3a19-fd43-4b71-af4a-4c7364260eb3","choices":[{"delta":{"content":"ST"},"index":0}],"created":1798369665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e24a3a19-fd43-4b71-af4a-4c7364260eb3","choices":[{"delta":{"content":"OP"},"index":0}],"created":1798369665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e24a3a19-fd43-4b71-af4a-4c7364260eb3","choices":[{"delta":{"content":" five"},"index":0}],"created":1798369665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e24a3a19-fd43-4b71-af4a-4c7364260eb3","choices":[{"delta":{"content":" six"},"index":0}],"created":1798369665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e24a3a19-fd43-4b71-af4a-4c7364260eb3","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798369665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e24a3a19-fd43-4b71-af4a-4c7364260eb3","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e24a3a19-fd43-4b71-af4a-4c7364260eb3","choices":[],"created":1798369665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":14,"prompt_tokens":217,"total_tokens":231}}

- stopcheck:
    cells: [never-comes stream, told-apart stream]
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
    cells: [never-comes stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"ef8a3eb7-65ff-4963-9cb6-66980db4485c","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ef8a3eb7-65ff-4963-9cb6-66980db4485c","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ef8a3eb7-65ff-4963-9cb6-66980db4485c","choices":[{"delta":{"content":"-"},"index":0}],"created":1798369669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ef8a3eb7-65ff-4963-9cb6-66980db4485c","choices":[{"delta":{"content":"two"},"index":0}],"created":1798369669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ef8a3eb7-65ff-4963-9cb6-66980db4485c","choices":[{"delta":{"content":" three"},"index":0}],"created":1798369669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ef8a3eb7-65ff-4963-9cb6-66980db4485c","choices":[{"delta":{"content":" "},"index":0}],"created":1798369669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ef8a3eb7-65ff-4963-9cb6-66980db4485c","choices":[{"delta":{"content":"END"},"index":0}],"created":1798369669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ef8a3eb7-65ff-4963-9cb6-66980db4485c","choices":[{"delta":{"content":" four"},"index":0}],"created":1798369669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ef8a3eb7-65ff-4963-9cb6-66980db4485c","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798369669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ef8a3eb7-65ff-4963-9cb6-66980db4485c","choices":[{"delta":{"content":"ST"},"index":0}],"created":1798369669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ef8a3eb7-65ff-4963-9cb6-66980db4485c","choices":[{"delta":{"content":"OP"},"index":0}],"created":1798369669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ef8a3eb7-65ff-4963-9cb6-66980db4485c","choices":[{"delta":{"content":" five"},"index":0}],"created":1798369669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ef8a3eb7-65ff-4963-9cb6-66980db4485c","choices":[{"delta":{"content":" six"},"index":0}],"created":1798369669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ef8a3eb7-65ff-4963-9cb6-66980db4485c","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798369669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ef8a3eb7-65ff-4963-9cb6-66980db4485c","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ef8a3eb7-65ff-4963-9cb6-66980db4485c","choices":[],"created":1798369669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":14,"prompt_tokens":217,"total_tokens":231}}

- stopcheck:
    cells: [told-apart whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["-"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"1462a997-d2f8-4b31-9c6c-af5694073a8b","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one-","role":"assistant"}}],"created":1798369678,"model":"hf","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":217,"total_tokens":219}}'
- stopcheck:
    cells: [told-apart stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["-"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"bf004f64-4ff0-4bf0-a7cc-d74f9a215477","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369678,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bf004f64-4ff0-4bf0-a7cc-d74f9a215477","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369678,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bf004f64-4ff0-4bf0-a7cc-d74f9a215477","choices":[{"delta":{"content":"-"},"index":0}],"created":1798369678,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bf004f64-4ff0-4bf0-a7cc-d74f9a215477","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369678,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bf004f64-4ff0-4bf0-a7cc-d74f9a215477","choices":[],"created":1798369678,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":217,"total_tokens":219}}

- stopcheck:
    cells: [told-apart stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["-"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"9a35d557-aac3-4a3d-9200-af386d06008f","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369680,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9a35d557-aac3-4a3d-9200-af386d06008f","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369680,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9a35d557-aac3-4a3d-9200-af386d06008f","choices":[{"delta":{"content":"-"},"index":0}],"created":1798369680,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9a35d557-aac3-4a3d-9200-af386d06008f","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369680,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9a35d557-aac3-4a3d-9200-af386d06008f","choices":[],"created":1798369680,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":217,"total_tokens":219}}

...
