# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: transformers-tekken, protocol: openai-chat, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-27T11:04:15Z', tokenizer: tekken_240911.json, release: 3}
  exchanges: 18
  cells:
    two-tokens whole:
      fingerprint: e55624f8b9b9
      recording: 0
      way: scripted
      stops:
      - [END]
      backing: {match-returned: 4}
    two-tokens stream:
      fingerprint: e55624f8b9b9
      recording: 0
      way: scripted
      stops:
      - [END]
      - [END]
      backing: {match-returned: 5, terminator-missing: 3}
    held-at-limit whole:
      fingerprint: 3d9982bcb5e6
      recording: 0
      way: scripted
      stops:
      - [END]
    held-at-limit stream:
      fingerprint: 3d9982bcb5e6
      recording: 0
      way: scripted
      stops:
      - [END]
      - [END]
      backing: {terminator-missing: 4}
    held-at-end whole:
      fingerprint: 41c1def4cc90
      recording: 0
      way: scripted
      stops:
      - [seven eight]
      spelling:
        53544f50: ['5354', 4f50]
    held-at-end stream:
      fingerprint: 41c1def4cc90
      recording: 0
      way: scripted
      stops:
      - [seven eight]
      - [seven eight]
      backing: {terminator-missing: 5}
      spelling:
        53544f50: ['5354', 4f50]
interactions:
- stopcheck:
    cells: [two-tokens whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit a m m in and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t b a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a c a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"ad42bc3f-9286-4f04-964d-2fdf34d14d63","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello END tail","role":"assistant"}}],"created":1798369683,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":217,"total_tokens":223}}'
- stopcheck:
    cells: [two-tokens whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit a m m in and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t b a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a c a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cb755b14-93f9-4c26-9ecf-052217e42815","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello END","role":"assistant"}}],"created":1798369688,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":217,"total_tokens":221}}'
- stopcheck:
    cells: [two-tokens stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit a m m in and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t b a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a c a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"4c1c6b0b-6a81-4b6e-aea9-509fa59d204d","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369688,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4c1c6b0b-6a81-4b6e-aea9-509fa59d204d","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798369688,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4c1c6b0b-6a81-4b6e-aea9-509fa59d204d","choices":[{"delta":{"content":" "},"index":0}],"created":1798369688,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4c1c6b0b-6a81-4b6e-aea9-509fa59d204d","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798369688,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4c1c6b0b-6a81-4b6e-aea9-509fa59d204d","choices":[{"delta":{"content":"D"},"index":0}],"created":1798369688,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4c1c6b0b-6a81-4b6e-aea9-509fa59d204d","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798369688,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4c1c6b0b-6a81-4b6e-aea9-509fa59d204d","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369688,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4c1c6b0b-6a81-4b6e-aea9-509fa59d204d","choices":[],"created":1798369688,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":217,"total_tokens":223}}

- stopcheck:
    cells: [two-tokens stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit a m m in and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t b a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a c a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"1906316f-dcf6-4658-acee-232afaeedf4d","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369688,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1906316f-dcf6-4658-acee-232afaeedf4d","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798369688,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1906316f-dcf6-4658-acee-232afaeedf4d","choices":[{"delta":{"content":" "},"index":0}],"created":1798369688,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1906316f-dcf6-4658-acee-232afaeedf4d","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798369688,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1906316f-dcf6-4658-acee-232afaeedf4d","choices":[{"delta":{"content":"D"},"index":0}],"created":1798369688,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1906316f-dcf6-4658-acee-232afaeedf4d","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369688,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1906316f-dcf6-4658-acee-232afaeedf4d","choices":[],"created":1798369688,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":217,"total_tokens":221}}

- stopcheck:
    cells: [two-tokens stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit a m m in and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t b a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a c a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"4a85e1fd-c337-476f-be63-b21cb555b4ed","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369690,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4a85e1fd-c337-476f-be63-b21cb555b4ed","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798369690,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4a85e1fd-c337-476f-be63-b21cb555b4ed","choices":[{"delta":{"content":" "},"index":0}],"created":1798369690,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4a85e1fd-c337-476f-be63-b21cb555b4ed","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798369690,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4a85e1fd-c337-476f-be63-b21cb555b4ed","choices":[{"delta":{"content":"D"},"index":0}],"created":1798369690,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4a85e1fd-c337-476f-be63-b21cb555b4ed","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798369690,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4a85e1fd-c337-476f-be63-b21cb555b4ed","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369690,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4a85e1fd-c337-476f-be63-b21cb555b4ed","choices":[],"created":1798369690,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":217,"total_tokens":223}}

- stopcheck:
    cells: [two-tokens stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit a m m in and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t b a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a c a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"53b43c32-6ff7-426e-875b-1665d05e77dc","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369691,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"53b43c32-6ff7-426e-875b-1665d05e77dc","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798369691,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"53b43c32-6ff7-426e-875b-1665d05e77dc","choices":[{"delta":{"content":" "},"index":0}],"created":1798369691,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"53b43c32-6ff7-426e-875b-1665d05e77dc","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798369691,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"53b43c32-6ff7-426e-875b-1665d05e77dc","choices":[{"delta":{"content":"D"},"index":0}],"created":1798369691,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"53b43c32-6ff7-426e-875b-1665d05e77dc","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369691,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"53b43c32-6ff7-426e-875b-1665d05e77dc","choices":[],"created":1798369691,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":217,"total_tokens":221}}

- stopcheck:
    cells: [held-at-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit a m m in and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t b a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a c a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"5bf4a1db-10eb-4371-8e8a-a6149d280bb7","choices":[{"finish_reason":"length","index":0,"message":{"content":"Hello EN","role":"assistant"}}],"created":1798369694,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220}}'
- stopcheck:
    cells: [held-at-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit a m m in and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t b a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a c a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"b48a28a2-bd2d-4e94-9c5a-d1a0956c4fb2","choices":[{"finish_reason":"length","index":0,"message":{"content":"Hello EN","role":"assistant"}}],"created":1798369697,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220}}'
- stopcheck:
    cells: [held-at-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit a m m in and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t b a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a c a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"1a5cadb5-7996-475c-80f9-1f6418be49f8","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369697,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1a5cadb5-7996-475c-80f9-1f6418be49f8","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798369697,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1a5cadb5-7996-475c-80f9-1f6418be49f8","choices":[{"delta":{"content":" "},"index":0}],"created":1798369697,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1a5cadb5-7996-475c-80f9-1f6418be49f8","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798369697,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1a5cadb5-7996-475c-80f9-1f6418be49f8","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798369697,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1a5cadb5-7996-475c-80f9-1f6418be49f8","choices":[],"created":1798369697,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220}}

- stopcheck:
    cells: [held-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit a m m in and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t b a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a c a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"126272a0-9f7d-4fe6-bb56-cc407c389d6f","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369697,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"126272a0-9f7d-4fe6-bb56-cc407c389d6f","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798369697,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"126272a0-9f7d-4fe6-bb56-cc407c389d6f","choices":[{"delta":{"content":" "},"index":0}],"created":1798369697,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"126272a0-9f7d-4fe6-bb56-cc407c389d6f","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798369697,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"126272a0-9f7d-4fe6-bb56-cc407c389d6f","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798369697,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"126272a0-9f7d-4fe6-bb56-cc407c389d6f","choices":[],"created":1798369697,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220}}

- stopcheck:
    cells: [held-at-limit stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit a m m in and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t b a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a c a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"bc679840-7533-4c32-8d9c-9051e77bf9f5","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369700,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bc679840-7533-4c32-8d9c-9051e77bf9f5","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798369700,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bc679840-7533-4c32-8d9c-9051e77bf9f5","choices":[{"delta":{"content":" "},"index":0}],"created":1798369700,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bc679840-7533-4c32-8d9c-9051e77bf9f5","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798369700,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bc679840-7533-4c32-8d9c-9051e77bf9f5","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798369700,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bc679840-7533-4c32-8d9c-9051e77bf9f5","choices":[],"created":1798369700,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220}}

- stopcheck:
    cells: [held-at-limit stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit a m m in and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t b a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a c a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"f6c94c46-aacb-4879-8e8e-1dc05aedd0a6","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369700,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f6c94c46-aacb-4879-8e8e-1dc05aedd0a6","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798369700,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f6c94c46-aacb-4879-8e8e-1dc05aedd0a6","choices":[{"delta":{"content":" "},"index":0}],"created":1798369700,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f6c94c46-aacb-4879-8e8e-1dc05aedd0a6","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798369700,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f6c94c46-aacb-4879-8e8e-1dc05aedd0a6","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798369700,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f6c94c46-aacb-4879-8e8e-1dc05aedd0a6","choices":[],"created":1798369700,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220}}

- stopcheck:
    cells: [held-at-end whole]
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
    cells: [held-at-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["seven eight"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"6cd76a99-a445-4ab5-bb7a-621b3f972c79","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one-two three END four\nSTOP five six seven","role":"assistant"}}],"created":1798369711,"model":"hf","object":"chat.completion","usage":{"completion_tokens":14,"prompt_tokens":217,"total_tokens":231}}'
- stopcheck:
    cells: [held-at-end stream]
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
    cells: [held-at-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["seven eight"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"5169c76b-49b8-4937-8b50-1f7c987bbbdc","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369711,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5169c76b-49b8-4937-8b50-1f7c987bbbdc","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369711,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5169c76b-49b8-4937-8b50-1f7c987bbbdc","choices":[{"delta":{"content":"-"},"index":0}],"created":1798369711,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5169c76b-49b8-4937-8b50-1f7c987bbbdc","choices":[{"delta":{"content":"two"},"index":0}],"created":1798369711,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5169c76b-49b8-4937-8b50-1f7c987bbbdc","choices":[{"delta":{"content":" three"},"index":0}],"created":1798369711,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5169c76b-49b8-4937-8b50-1f7c987bbbdc","choices":[{"delta":{"content":" "},"index":0}],"created":1798369711,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5169c76b-49b8-4937-8b50-1f7c987bbbdc","choices":[{"delta":{"content":"END"},"index":0}],"created":1798369711,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5169c76b-49b8-4937-8b50-1f7c987bbbdc","choices":[{"delta":{"content":" four"},"index":0}],"created":1798369711,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5169c76b-49b8-4937-8b50-1f7c987bbbdc","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798369711,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5169c76b-49b8-4937-8b50-1f7c987bbbdc","choices":[{"delta":{"content":"ST"},"index":0}],"created":1798369711,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5169c76b-49b8-4937-8b50-1f7c987bbbdc","choices":[{"delta":{"content":"OP"},"index":0}],"created":1798369711,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5169c76b-49b8-4937-8b50-1f7c987bbbdc","choices":[{"delta":{"content":" five"},"index":0}],"created":1798369711,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5169c76b-49b8-4937-8b50-1f7c987bbbdc","choices":[{"delta":{"content":" six"},"index":0}],"created":1798369711,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5169c76b-49b8-4937-8b50-1f7c987bbbdc","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798369711,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5169c76b-49b8-4937-8b50-1f7c987bbbdc","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369711,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5169c76b-49b8-4937-8b50-1f7c987bbbdc","choices":[],"created":1798369711,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":14,"prompt_tokens":217,"total_tokens":231}}

- stopcheck:
    cells: [held-at-end stream]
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
    cells: [held-at-end stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["seven eight"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"47377c98-e1c8-4f2f-ad16-f8cd00136ed2","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369714,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"47377c98-e1c8-4f2f-ad16-f8cd00136ed2","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369714,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"47377c98-e1c8-4f2f-ad16-f8cd00136ed2","choices":[{"delta":{"content":"-"},"index":0}],"created":1798369714,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"47377c98-e1c8-4f2f-ad16-f8cd00136ed2","choices":[{"delta":{"content":"two"},"index":0}],"created":1798369714,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"47377c98-e1c8-4f2f-ad16-f8cd00136ed2","choices":[{"delta":{"content":" three"},"index":0}],"created":1798369714,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"47377c98-e1c8-4f2f-ad16-f8cd00136ed2","choices":[{"delta":{"content":" "},"index":0}],"created":1798369714,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"47377c98-e1c8-4f2f-ad16-f8cd00136ed2","choices":[{"delta":{"content":"END"},"index":0}],"created":1798369714,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"47377c98-e1c8-4f2f-ad16-f8cd00136ed2","choices":[{"delta":{"content":" four"},"index":0}],"created":1798369714,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"47377c98-e1c8-4f2f-ad16-f8cd00136ed2","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798369714,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"47377c98-e1c8-4f2f-ad16-f8cd00136ed2","choices":[{"delta":{"content":"ST"},"index":0}],"created":1798369714,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"47377c98-e1c8-4f2f-ad16-f8cd00136ed2","choices":[{"delta":{"content":"OP"},"index":0}],"created":1798369714,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"47377c98-e1c8-4f2f-ad16-f8cd00136ed2","choices":[{"delta":{"content":" five"},"index":0}],"created":1798369714,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"47377c98-e1c8-4f2f-ad16-f8cd00136ed2","choices":[{"delta":{"content":" six"},"index":0}],"created":1798369714,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"47377c98-e1c8-4f2f-ad16-f8cd00136ed2","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798369714,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"47377c98-e1c8-4f2f-ad16-f8cd00136ed2","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369714,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"47377c98-e1c8-4f2f-ad16-f8cd00136ed2","choices":[],"created":1798369714,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":14,"prompt_tokens":217,"total_tokens":231}}

...
