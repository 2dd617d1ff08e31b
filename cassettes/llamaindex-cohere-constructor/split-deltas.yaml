# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llamaindex-cohere-constructor, protocol: stdio, model: command-r7b-12-2024, version: 0.9.0, scripted: true, recorded_at: '2026-12-26T08:24:43Z', release: 2}
  - {provider: llamaindex-cohere-constructor, protocol: stdio, model: command-r7b-12-2024, version: 0.9.0, scripted: true, recorded_at: '2026-12-27T11:34:44Z', release: 3}
  exchanges: 12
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
      recording: 1
      way: scripted
      stops:
      - [END]
      known: [fail, '', limit-not-forwarded]
    held-at-limit whole at-limit:
      fingerprint: 3d9982bcb5e6
      recording: 1
      way: scripted
      stops:
      - [END]
      varies: [held-at-limit whole, at-limit, whole, '{"id":"held-at-limit","emits":["Hello"," ","EN","D"," tail"],"stop":["END"],"scripted_tags":["core"],"source":"https://github.com/vllm-project/vllm/pull/8468"}']
    held-at-limit whole stop-text:
      fingerprint: 3d9982bcb5e6
      recording: 1
      way: scripted
      stops:
      - [CFB]
      varies: [held-at-limit whole, stop-text, whole, '{"id":"held-at-limit","emits":[{"bytes":"48656c6c6f"},{"bytes":"20"},{"bytes":"4346"},{"bytes":"42"},{"bytes":"207461696c"}],"stop":["CFB"],"max_tokens":3,"scripted_tags":["core"],"source":"https://github.com/vllm-project/vllm/pull/8468"}']
    held-at-limit stream:
      fingerprint: 3d9982bcb5e6
      recording: 1
      way: scripted
      stops:
      - [END]
      known: [fail, '', limit-not-forwarded]
interactions:
- stopcheck:
    cells: [two-tokens whole]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v1, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"message":"trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr","model":"command-r7b-12-2024","chat_history":[],"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"response_id":"00000000-0000-4000-8000-000000000000","text":"Hello END tail","generation_id":"00000000-0000-4000-8000-000000000000","chat_history":[{"role":"USER","message":"trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"CHATBOT","message":"Hello END tail"}],"finish_reason":"COMPLETE","meta":{"api_version":{"version":"1"},"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}'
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
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [two-tokens whole]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v1, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"message":"trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr","model":"command-r7b-12-2024","chat_history":[],"stop_sequences":["END"],"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"response_id":"00000000-0000-4000-8000-000000000000","text":"Hello ","generation_id":"00000000-0000-4000-8000-000000000000","chat_history":[{"role":"USER","message":"trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"CHATBOT","message":"Hello "}],"finish_reason":"STOP_SEQUENCE","meta":{"api_version":{"version":"1"},"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Hello "}
        {"finish": "STOP_SEQUENCE"}
- stopcheck:
    cells: [two-tokens stream]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v1, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"message":"trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr","model":"command-r7b-12-2024","chat_history":[],"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"is_finished":false,"event_type":"stream-start","generation_id":"00000000-0000-4000-8000-000000000000"}
            {"is_finished":false,"event_type":"text-generation","text":"Hello"}
            {"is_finished":false,"event_type":"text-generation","text":" "}
            {"is_finished":false,"event_type":"text-generation","text":"EN"}
            {"is_finished":false,"event_type":"text-generation","text":"D"}
            {"is_finished":false,"event_type":"text-generation","text":" tail"}
            {"is_finished":true,"event_type":"stream-end","response":{"response_id":"00000000-0000-4000-8000-000000000000","text":"Hello END tail","generation_id":"00000000-0000-4000-8000-000000000000","chat_history":[{"role":"USER","message":"trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"CHATBOT","message":"Hello END tail"}],"finish_reason":"COMPLETE","meta":{"api_version":{"version":"1"},"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}},"finish_reason":"COMPLETE"}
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
        {"delta": ""}
        {"delta": "Hello"}
        {"delta": " "}
        {"delta": "EN"}
        {"delta": "D"}
        {"delta": " tail"}
        {"delta": ""}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [two-tokens stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v1, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"message":"trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr","model":"command-r7b-12-2024","chat_history":[],"stop_sequences":["END"],"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"is_finished":false,"event_type":"stream-start","generation_id":"00000000-0000-4000-8000-000000000000"}
            {"is_finished":false,"event_type":"text-generation","text":"Hello"}
            {"is_finished":false,"event_type":"text-generation","text":" "}
            {"is_finished":true,"event_type":"stream-end","response":{"response_id":"00000000-0000-4000-8000-000000000000","text":"Hello ","generation_id":"00000000-0000-4000-8000-000000000000","chat_history":[{"role":"USER","message":"trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"CHATBOT","message":"Hello "}],"finish_reason":"STOP_SEQUENCE","meta":{"api_version":{"version":"1"},"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}},"finish_reason":"COMPLETE"}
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
        {"delta": ""}
        {"delta": "Hello"}
        {"delta": " "}
        {"delta": ""}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [held-at-limit whole]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v1, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"message":"trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr","model":"command-r7b-12-2024","chat_history":[],"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"response_id":"00000000-0000-4000-8000-000000000000","text":"Hello END tail","generation_id":"00000000-0000-4000-8000-000000000000","chat_history":[{"role":"USER","message":"trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"CHATBOT","message":"Hello END tail"}],"finish_reason":"COMPLETE","meta":{"api_version":{"version":"1"},"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}'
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
        {"delta": "Hello END tail"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [held-at-limit whole]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v1, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"message":"trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr","model":"command-r7b-12-2024","chat_history":[],"stop_sequences":["END"],"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"response_id":"00000000-0000-4000-8000-000000000000","text":"Hello ","generation_id":"00000000-0000-4000-8000-000000000000","chat_history":[{"role":"USER","message":"trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"CHATBOT","message":"Hello "}],"finish_reason":"STOP_SEQUENCE","meta":{"api_version":{"version":"1"},"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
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
        {"delta": "Hello "}
        {"finish": "STOP_SEQUENCE"}
- stopcheck:
    cells: [held-at-limit whole at-limit]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v1, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"message":"trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr","model":"command-r7b-12-2024","chat_history":[],"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"response_id":"00000000-0000-4000-8000-000000000000","text":"Hello END tail","generation_id":"00000000-0000-4000-8000-000000000000","chat_history":[{"role":"USER","message":"trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"CHATBOT","message":"Hello END tail"}],"finish_reason":"COMPLETE","meta":{"api_version":{"version":"1"},"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}'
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
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [held-at-limit whole at-limit]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v1, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"message":"trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr","model":"command-r7b-12-2024","chat_history":[],"stop_sequences":["END"],"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"response_id":"00000000-0000-4000-8000-000000000000","text":"Hello ","generation_id":"00000000-0000-4000-8000-000000000000","chat_history":[{"role":"USER","message":"trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"CHATBOT","message":"Hello "}],"finish_reason":"STOP_SEQUENCE","meta":{"api_version":{"version":"1"},"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Hello "}
        {"finish": "STOP_SEQUENCE"}
- stopcheck:
    cells: [held-at-limit whole stop-text]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v1, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"message":"trufqcccccccccccccccccccccccccccccccccccccccccccn7fh5cccccccccccccccccccccccccccccccccccccccccccdzy4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkgxd3333333333333333333333333333333333333333333m3opfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr","model":"command-r7b-12-2024","chat_history":[],"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"response_id":"00000000-0000-4000-8000-000000000000","text":"Hello CFB tail","generation_id":"00000000-0000-4000-8000-000000000000","chat_history":[{"role":"USER","message":"trufqcccccccccccccccccccccccccccccccccccccccccccn7fh5cccccccccccccccccccccccccccccccccccccccccccdzy4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkgxd3333333333333333333333333333333333333333333m3opfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"CHATBOT","message":"Hello CFB tail"}],"finish_reason":"COMPLETE","meta":{"api_version":{"version":"1"},"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "trufqcccccccccccccccccccccccccccccccccccccccccccn7fh5cccccccccccccccccccccccccccccccccccccccccccdzy4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkgxd3333333333333333333333333333333333333333333m3opfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 3, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Hello CFB tail"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [held-at-limit whole stop-text]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v1, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"message":"trufqcccccccccccccccccccccccccccccccccccccccccccn7fh5cccccccccccccccccccccccccccccccccccccccccccdzy4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkgxd3333333333333333333333333333333333333333333m3opfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr","model":"command-r7b-12-2024","chat_history":[],"stop_sequences":["CFB"],"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"response_id":"00000000-0000-4000-8000-000000000000","text":"Hello ","generation_id":"00000000-0000-4000-8000-000000000000","chat_history":[{"role":"USER","message":"trufqcccccccccccccccccccccccccccccccccccccccccccn7fh5cccccccccccccccccccccccccccccccccccccccccccdzy4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkgxd3333333333333333333333333333333333333333333m3opfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"CHATBOT","message":"Hello "}],"finish_reason":"STOP_SEQUENCE","meta":{"api_version":{"version":"1"},"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "trufqcccccccccccccccccccccccccccccccccccccccccccn7fh5cccccccccccccccccccccccccccccccccccccccccccdzy4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkgxd3333333333333333333333333333333333333333333m3opfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["CFB"], "max_tokens": 3, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Hello "}
        {"finish": "STOP_SEQUENCE"}
- stopcheck:
    cells: [held-at-limit stream]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v1, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"message":"trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr","model":"command-r7b-12-2024","chat_history":[],"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"is_finished":false,"event_type":"stream-start","generation_id":"00000000-0000-4000-8000-000000000000"}
            {"is_finished":false,"event_type":"text-generation","text":"Hello"}
            {"is_finished":false,"event_type":"text-generation","text":" "}
            {"is_finished":false,"event_type":"text-generation","text":"EN"}
            {"is_finished":false,"event_type":"text-generation","text":"D"}
            {"is_finished":false,"event_type":"text-generation","text":" tail"}
            {"is_finished":true,"event_type":"stream-end","response":{"response_id":"00000000-0000-4000-8000-000000000000","text":"Hello END tail","generation_id":"00000000-0000-4000-8000-000000000000","chat_history":[{"role":"USER","message":"trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"CHATBOT","message":"Hello END tail"}],"finish_reason":"COMPLETE","meta":{"api_version":{"version":"1"},"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}},"finish_reason":"COMPLETE"}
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
        {"delta": ""}
        {"delta": "Hello"}
        {"delta": " "}
        {"delta": "EN"}
        {"delta": "D"}
        {"delta": " tail"}
        {"delta": ""}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [held-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v1, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"message":"trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr","model":"command-r7b-12-2024","chat_history":[],"stop_sequences":["END"],"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"is_finished":false,"event_type":"stream-start","generation_id":"00000000-0000-4000-8000-000000000000"}
            {"is_finished":false,"event_type":"text-generation","text":"Hello"}
            {"is_finished":false,"event_type":"text-generation","text":" "}
            {"is_finished":true,"event_type":"stream-end","response":{"response_id":"00000000-0000-4000-8000-000000000000","text":"Hello ","generation_id":"00000000-0000-4000-8000-000000000000","chat_history":[{"role":"USER","message":"trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"CHATBOT","message":"Hello "}],"finish_reason":"STOP_SEQUENCE","meta":{"api_version":{"version":"1"},"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}},"finish_reason":"COMPLETE"}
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
        {"delta": ""}
        {"delta": "Hello"}
        {"delta": " "}
        {"delta": ""}
        {"finish": "COMPLETE"}
