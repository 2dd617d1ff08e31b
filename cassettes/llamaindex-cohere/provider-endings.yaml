# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llamaindex-cohere, protocol: stdio, model: command-r7b-12-2024, version: 0.9.0, scripted: true, recorded_at: '2026-12-30T05:02:38Z', release: 4}
  exchanges: 8
  cells:
    context-error whole:
      fingerprint: 9f8919202547
      recording: 0
      way: scripted
      stops:
      - []
    context-error stream:
      fingerprint: 9f8919202547
      recording: 0
      way: scripted
      stops:
      - []
    filtered whole:
      fingerprint: 3372483f51e6
      recording: 0
      way: scripted
      stops:
      - []
    filtered stream:
      fingerprint: 3372483f51e6
      recording: 0
      way: scripted
      stops:
      - []
    cancelled whole:
      fingerprint: f474d87c1852
      recording: 0
      way: scripted
      stops:
      - []
    timed-out whole:
      fingerprint: ad0a29473561
      recording: 0
      way: scripted
      stops:
      - []
interactions:
- stopcheck:
    cells: [context-error whole, filtered whole, cancelled whole, timed-out whole]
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
        body: '{"message":"oibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr","model":"command-r7b-12-2024","chat_history":[],"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"response_id":"00000000-0000-4000-8000-000000000000","text":"The answer is","generation_id":"00000000-0000-4000-8000-000000000000","chat_history":[{"role":"USER","message":"oibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"CHATBOT","message":"The answer is"}],"finish_reason":"COMPLETE","meta":{"api_version":{"version":"1"},"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "oibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "The answer is"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [context-error whole]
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
        body: '{"message":"<upstream>ERROR_LIMIT</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr","model":"command-r7b-12-2024","chat_history":[],"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"response_id":"00000000-0000-4000-8000-000000000000","text":"The answer is","generation_id":"00000000-0000-4000-8000-000000000000","chat_history":[{"role":"USER","message":"\u003cupstream\u003eERROR_LIMIT\u003c/upstream\u003e\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"CHATBOT","message":"The answer is"}],"finish_reason":"ERROR_LIMIT","meta":{"api_version":{"version":"1"},"billed_units":{"input_tokens":81,"output_tokens":4},"tokens":{"input_tokens":81,"output_tokens":4}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>ERROR_LIMIT</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "The answer is"}
        {"finish": "ERROR_LIMIT"}
- stopcheck:
    cells: [context-error stream, filtered stream]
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
        body: '{"message":"oibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr","model":"command-r7b-12-2024","chat_history":[],"max_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"is_finished":false,"event_type":"stream-start","generation_id":"00000000-0000-4000-8000-000000000000"}
            {"is_finished":false,"event_type":"text-generation","text":"The"}
            {"is_finished":false,"event_type":"text-generation","text":" answer"}
            {"is_finished":false,"event_type":"text-generation","text":" is"}
            {"is_finished":true,"event_type":"stream-end","response":{"response_id":"00000000-0000-4000-8000-000000000000","text":"The answer is","generation_id":"00000000-0000-4000-8000-000000000000","chat_history":[{"role":"USER","message":"oibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"CHATBOT","message":"The answer is"}],"finish_reason":"COMPLETE","meta":{"api_version":{"version":"1"},"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}},"finish_reason":"COMPLETE"}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "oibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": ""}
        {"delta": "The"}
        {"delta": " answer"}
        {"delta": " is"}
        {"delta": ""}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [context-error stream]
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
        body: '{"message":"<upstream>ERROR_LIMIT</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr","model":"command-r7b-12-2024","chat_history":[],"max_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"is_finished":false,"event_type":"stream-start","generation_id":"00000000-0000-4000-8000-000000000000"}
            {"is_finished":false,"event_type":"text-generation","text":"The"}
            {"is_finished":false,"event_type":"text-generation","text":" answer"}
            {"is_finished":false,"event_type":"text-generation","text":" is"}
            {"is_finished":true,"event_type":"stream-end","response":{"response_id":"00000000-0000-4000-8000-000000000000","text":"The answer is","generation_id":"00000000-0000-4000-8000-000000000000","chat_history":[{"role":"USER","message":"\u003cupstream\u003eERROR_LIMIT\u003c/upstream\u003e\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"CHATBOT","message":"The answer is"}],"finish_reason":"ERROR_LIMIT","meta":{"api_version":{"version":"1"},"billed_units":{"input_tokens":81,"output_tokens":4},"tokens":{"input_tokens":81,"output_tokens":4}}},"finish_reason":"ERROR_LIMIT"}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>ERROR_LIMIT</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": ""}
        {"delta": "The"}
        {"delta": " answer"}
        {"delta": " is"}
        {"delta": ""}
        {"finish": "ERROR_LIMIT"}
- stopcheck:
    cells: [filtered whole]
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
        body: '{"message":"<upstream>ERROR_TOXIC</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr","model":"command-r7b-12-2024","chat_history":[],"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"response_id":"00000000-0000-4000-8000-000000000000","text":"The answer is","generation_id":"00000000-0000-4000-8000-000000000000","chat_history":[{"role":"USER","message":"\u003cupstream\u003eERROR_TOXIC\u003c/upstream\u003e\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"CHATBOT","message":"The answer is"}],"finish_reason":"ERROR_TOXIC","meta":{"api_version":{"version":"1"},"billed_units":{"input_tokens":81,"output_tokens":4},"tokens":{"input_tokens":81,"output_tokens":4}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>ERROR_TOXIC</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "The answer is"}
        {"finish": "ERROR_TOXIC"}
- stopcheck:
    cells: [filtered stream]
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
        body: '{"message":"<upstream>ERROR_TOXIC</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr","model":"command-r7b-12-2024","chat_history":[],"max_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"is_finished":false,"event_type":"stream-start","generation_id":"00000000-0000-4000-8000-000000000000"}
            {"is_finished":false,"event_type":"text-generation","text":"The"}
            {"is_finished":false,"event_type":"text-generation","text":" answer"}
            {"is_finished":false,"event_type":"text-generation","text":" is"}
            {"is_finished":true,"event_type":"stream-end","response":{"response_id":"00000000-0000-4000-8000-000000000000","text":"The answer is","generation_id":"00000000-0000-4000-8000-000000000000","chat_history":[{"role":"USER","message":"\u003cupstream\u003eERROR_TOXIC\u003c/upstream\u003e\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"CHATBOT","message":"The answer is"}],"finish_reason":"ERROR_TOXIC","meta":{"api_version":{"version":"1"},"billed_units":{"input_tokens":81,"output_tokens":4},"tokens":{"input_tokens":81,"output_tokens":4}}},"finish_reason":"ERROR_TOXIC"}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>ERROR_TOXIC</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": ""}
        {"delta": "The"}
        {"delta": " answer"}
        {"delta": " is"}
        {"delta": ""}
        {"finish": "ERROR_TOXIC"}
- stopcheck:
    cells: [cancelled whole]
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
        body: '{"message":"<upstream>USER_CANCEL</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr","model":"command-r7b-12-2024","chat_history":[],"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"response_id":"00000000-0000-4000-8000-000000000000","text":"The answer is","generation_id":"00000000-0000-4000-8000-000000000000","chat_history":[{"role":"USER","message":"\u003cupstream\u003eUSER_CANCEL\u003c/upstream\u003e\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"CHATBOT","message":"The answer is"}],"finish_reason":"USER_CANCEL","meta":{"api_version":{"version":"1"},"billed_units":{"input_tokens":81,"output_tokens":4},"tokens":{"input_tokens":81,"output_tokens":4}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>USER_CANCEL</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "The answer is"}
        {"finish": "USER_CANCEL"}
- stopcheck:
    cells: [timed-out whole]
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
        body: '{"message":"<upstream>TIMEOUT</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr","model":"command-r7b-12-2024","chat_history":[],"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"response_id":"00000000-0000-4000-8000-000000000000","text":"The answer is","generation_id":"00000000-0000-4000-8000-000000000000","chat_history":[{"role":"USER","message":"\u003cupstream\u003eTIMEOUT\u003c/upstream\u003e\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"CHATBOT","message":"The answer is"}],"finish_reason":"TIMEOUT","meta":{"api_version":{"version":"1"},"billed_units":{"input_tokens":80,"output_tokens":4},"tokens":{"input_tokens":80,"output_tokens":4}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>TIMEOUT</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "The answer is"}
        {"finish": "TIMEOUT"}
