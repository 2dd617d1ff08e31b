# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: litellm-python, protocol: stdio, model: command-r7b-12-2024, version: 1.115.1, scripted: true, recorded_at: '2026-12-27T11:36:15Z', release: 3}
  exchanges: 11
  cells:
    two-tokens whole:
      fingerprint: e55624f8b9b9
      recording: 0
      way: scripted
      stops:
      - [END]
    two-tokens stream:
      fingerprint: e55624f8b9b9
      recording: 0
      way: scripted
      stops:
      - [END]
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
      known: [fail, '', wrong-finish]
    held-at-limit stream at-limit:
      fingerprint: 3d9982bcb5e6
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: [held-at-limit stream, at-limit, stream, '{"id":"held-at-limit","emits":["Hello"," ","EN","D"," tail"],"stop":["END"],"scripted_tags":["core"],"source":"https://github.com/vllm-project/vllm/pull/8468"}']
    held-at-limit stream stop-text:
      fingerprint: 3d9982bcb5e6
      recording: 0
      way: scripted
      stops:
      - [CFB]
      varies: [held-at-limit stream, stop-text, stream, '{"id":"held-at-limit","emits":[{"bytes":"48656c6c6f"},{"bytes":"20"},{"bytes":"4346"},{"bytes":"42"},{"bytes":"207461696c"}],"stop":["CFB"],"max_tokens":3,"scripted_tags":["core"],"source":"https://github.com/vllm-project/vllm/pull/8468"}']
interactions:
- stopcheck:
    cells: [two-tokens whole]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": false, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"Hello END tail"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Hello END tail"}
        {"finish": "stop"}
- stopcheck:
    cells: [two-tokens whole]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": false, "stop_sequences": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"Hello "}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: "{\"delta\": \"Hello \"}\n{\"finish\": \"stop\"}\n"
- stopcheck:
    cells: [two-tokens stream, held-at-limit stream at-limit]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"Hello"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" "}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"EN"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"D"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" tail"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Hello"}
        {"delta": " "}
        {"delta": "EN"}
        {"delta": "D"}
        {"delta": " tail"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [two-tokens stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop_sequences": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"Hello"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" "}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Hello"}
        {"delta": " "}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [held-at-limit whole]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": false, "max_tokens": 3}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"Hello EN"}]},"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":3},"tokens":{"input_tokens":73,"output_tokens":3}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 3, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Hello EN"}
        {"finish": "length"}
- stopcheck:
    cells: [held-at-limit whole]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": false, "stop_sequences": ["END"], "max_tokens": 3}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"Hello EN"}]},"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":3},"tokens":{"input_tokens":73,"output_tokens":3}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 3, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Hello EN"}
        {"finish": "length"}
- stopcheck:
    cells: [held-at-limit stream]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 3}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"Hello"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" "}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"EN"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":3},"tokens":{"input_tokens":73,"output_tokens":3}}}}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 3, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Hello"}
        {"delta": " "}
        {"delta": "EN"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [held-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop_sequences": ["END"], "max_tokens": 3}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"Hello"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" "}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"EN"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":3},"tokens":{"input_tokens":73,"output_tokens":3}}}}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 3, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Hello"}
        {"delta": " "}
        {"delta": "EN"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [held-at-limit stream at-limit]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop_sequences": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"Hello"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" "}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Hello"}
        {"delta": " "}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [held-at-limit stream stop-text]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "trufqcccccccccccccccccccccccccccccccccccccccccccn7fh5cccccccccccccccccccccccccccccccccccccccccccdzy4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkgxd3333333333333333333333333333333333333333333m3opfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 3}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"Hello"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" "}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"CF"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":3},"tokens":{"input_tokens":73,"output_tokens":3}}}}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "trufqcccccccccccccccccccccccccccccccccccccccccccn7fh5cccccccccccccccccccccccccccccccccccccccccccdzy4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkgxd3333333333333333333333333333333333333333333m3opfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 3, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Hello"}
        {"delta": " "}
        {"delta": "CF"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [held-at-limit stream stop-text]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "trufqcccccccccccccccccccccccccccccccccccccccccccn7fh5cccccccccccccccccccccccccccccccccccccccccccdzy4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkgxd3333333333333333333333333333333333333333333m3opfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop_sequences": ["CFB"], "max_tokens": 3}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"Hello"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" "}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"CF"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":3},"tokens":{"input_tokens":73,"output_tokens":3}}}}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "trufqcccccccccccccccccccccccccccccccccccccccccccn7fh5cccccccccccccccccccccccccccccccccccccccccccdzy4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkgxd3333333333333333333333333333333333333333333m3opfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["CFB"], "max_tokens": 3, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Hello"}
        {"delta": " "}
        {"delta": "CF"}
        {"delta": ""}
        {"finish": "stop"}
