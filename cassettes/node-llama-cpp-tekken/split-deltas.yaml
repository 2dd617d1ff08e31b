# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: node-llama-cpp-tekken, protocol: stdio, model: scripted, version: 3.22.3, scripted: true, recorded_at: '2026-12-27T12:07:15Z', tokenizer: tekken_240911.json, release: 3}
  exchanges: 18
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
    held-at-limit whole at-limit:
      fingerprint: 3d9982bcb5e6
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: [held-at-limit whole, at-limit, whole, '{"id":"held-at-limit","emits":["Hello"," ","EN","D"," tail"],"stop":["END"],"scripted_tags":["core"],"source":"https://github.com/vllm-project/vllm/pull/8468"}']
    held-at-limit whole stop-text:
      fingerprint: 3d9982bcb5e6
      recording: 0
      way: scripted
      stops:
      - [CFB]
      varies: [held-at-limit whole, stop-text, whole, '{"id":"held-at-limit","emits":[{"bytes":"48656c6c6f"},{"bytes":"20"},{"bytes":"4346"},{"bytes":"42"},{"bytes":"207461696c"}],"stop":["CFB"],"max_tokens":3,"scripted_tags":["core"],"source":"https://github.com/vllm-project/vllm/pull/8468"}']
    held-at-limit stream:
      fingerprint: 3d9982bcb5e6
      recording: 0
      way: scripted
      stops:
      - [END]
      backing: {held-text-lost: 1}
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
      spelling:
        53544f50: ['5354', 4f50]
interactions:
- stopcheck:
    cells: [two-tokens whole, held-at-limit whole at-limit]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit a m m in and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t b a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a c a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["48656c6c6f", "20", "454e", "44", "207461696c"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello END tail"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [two-tokens whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit a m m in and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t b a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a c a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["END"], "max_tokens": 64, "stream": false, "tokens": ["48656c6c6f", "20", "454e", "44", "207461696c"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello "}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [two-tokens stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit a m m in and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t b a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a c a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["48656c6c6f", "20", "454e", "44", "207461696c"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello"}
        {"delta":" "}
        {"delta":"EN"}
        {"delta":"D"}
        {"delta":" tail"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [two-tokens stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit a m m in and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t b a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a c a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["END"], "max_tokens": 64, "stream": true, "tokens": ["48656c6c6f", "20", "454e", "44", "207461696c"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello"}
        {"delta":" "}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [held-at-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit a m m in and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t b a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a c a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 3, "stream": false, "tokens": ["48656c6c6f", "20", "454e", "44", "207461696c"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello EN"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [held-at-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit a m m in and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t b a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a c a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["END"], "max_tokens": 3, "stream": false, "tokens": ["48656c6c6f", "20", "454e", "44", "207461696c"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello "}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [held-at-limit whole]
    role: counter
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit a m m in and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t b a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a c a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["#"], "max_tokens": 3, "stream": false, "tokens": ["48656c6c6f", "20", "454e", "44", "207461696c"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello EN"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [held-at-limit whole at-limit]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit a m m in and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t b a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a c a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["END"], "max_tokens": 64, "stream": false, "tokens": ["48656c6c6f", "20", "454e", "44", "207461696c"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello "}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [held-at-limit whole stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit a m is w and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t m a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a r a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 3, "stream": false, "tokens": ["48656c6c6f", "20", "4346", "42", "207461696c"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello CF"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [held-at-limit whole stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit a m is w and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t m a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a r a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["CFB"], "max_tokens": 3, "stream": false, "tokens": ["48656c6c6f", "20", "4346", "42", "207461696c"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello "}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [held-at-limit whole stop-text]
    role: counter
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit a m is w and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t m a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a r a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["#"], "max_tokens": 3, "stream": false, "tokens": ["48656c6c6f", "20", "4346", "42", "207461696c"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello CF"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [held-at-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit a m m in and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t b a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a c a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 3, "stream": true, "tokens": ["48656c6c6f", "20", "454e", "44", "207461696c"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello"}
        {"delta":" "}
        {"delta":"EN"}
        {"delta":""}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [held-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit a m m in and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t b a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a c a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["END"], "max_tokens": 3, "stream": true, "tokens": ["48656c6c6f", "20", "454e", "44", "207461696c"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello"}
        {"delta":" "}
        {"delta":""}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [held-at-limit stream]
    role: counter
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit a m m in and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t b a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a c a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["#"], "max_tokens": 3, "stream": true, "tokens": ["48656c6c6f", "20", "454e", "44", "207461696c"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello"}
        {"delta":" "}
        {"delta":"EN"}
        {"delta":""}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [held-at-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["6f6e65", "2d", "74776f", "207468726565", "20", "454e44", "20666f7572", "0a", "5354", "4f50", "2066697665", "20736978", "20736576656e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"one-two three END four\nSTOP five six seven"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [held-at-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["seven eight"], "max_tokens": 64, "stream": false, "tokens": ["6f6e65", "2d", "74776f", "207468726565", "20", "454e44", "20666f7572", "0a", "5354", "4f50", "2066697665", "20736978", "20736576656e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"one-two three END four\nSTOP five six seven"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [held-at-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["6f6e65", "2d", "74776f", "207468726565", "20", "454e44", "20666f7572", "0a", "5354", "4f50", "2066697665", "20736978", "20736576656e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"one"}
        {"delta":"-"}
        {"delta":"two"}
        {"delta":" three"}
        {"delta":" "}
        {"delta":"END"}
        {"delta":" four"}
        {"delta":"\n"}
        {"delta":"ST"}
        {"delta":"OP"}
        {"delta":" five"}
        {"delta":" six"}
        {"delta":" seven"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [held-at-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["seven eight"], "max_tokens": 64, "stream": true, "tokens": ["6f6e65", "2d", "74776f", "207468726565", "20", "454e44", "20666f7572", "0a", "5354", "4f50", "2066697665", "20736978", "20736576656e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"one"}
        {"delta":"-"}
        {"delta":"two"}
        {"delta":" three"}
        {"delta":" "}
        {"delta":"END"}
        {"delta":" four"}
        {"delta":"\n"}
        {"delta":"ST"}
        {"delta":"OP"}
        {"delta":" five"}
        {"delta":" six"}
        {"delta":" seven"}
        {"delta":""}
        {"finish":"eogToken"}
