# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: node-llama-cpp, protocol: stdio, model: scripted, version: 3.22.3, scripted: true, recorded_at: '2026-12-27T11:18:50Z', release: 3}
  exchanges: 57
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
      known: [fail, '', held-text-lost]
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
      known: [fail, '', held-text-lost]
    held-at-end whole:
      fingerprint: 41c1def4cc90
      recording: 0
      way: scripted
      stops:
      - [seven eight]
    held-at-end stream:
      fingerprint: 41c1def4cc90
      recording: 0
      way: scripted
      stops:
      - [seven eight]
    held-token-at-end whole:
      fingerprint: aa10176997c2
      recording: 0
      way: scripted
      stops:
      - [END]
    held-token-at-end stream:
      fingerprint: aa10176997c2
      recording: 0
      way: scripted
      stops:
      - [END]
    held-tokens-at-limit whole:
      fingerprint: c5bdc6a09353
      recording: 0
      way: scripted
      stops:
      - [STOP]
      known: [fail, '', held-text-lost]
    held-tokens-at-limit stream:
      fingerprint: c5bdc6a09353
      recording: 0
      way: scripted
      stops:
      - [STOP]
      known: [fail, '', held-text-lost]
    all-held-at-end whole:
      fingerprint: 08528ce668b7
      recording: 0
      way: scripted
      stops:
      - [END]
    all-held-at-end stream:
      fingerprint: 08528ce668b7
      recording: 0
      way: scripted
      stops:
      - [END]
    letter-by-letter whole:
      fingerprint: ec0dc9b42012
      recording: 0
      way: scripted
      stops:
      - [STOP]
    letter-by-letter stream:
      fingerprint: ec0dc9b42012
      recording: 0
      way: scripted
      stops:
      - [STOP]
    from-first-token whole:
      fingerprint: 65d08ffdf3f0
      recording: 0
      way: scripted
      stops:
      - ['one,S']
    from-first-token stream:
      fingerprint: 65d08ffdf3f0
      recording: 0
      way: scripted
      stops:
      - ['one,S']
    begins-inside-token whole:
      fingerprint: 193e7aecab5f
      recording: 0
      way: scripted
      stops:
      - [END]
    begins-inside-token stream:
      fingerprint: 193e7aecab5f
      recording: 0
      way: scripted
      stops:
      - [END]
    ends-inside-token whole:
      fingerprint: 101ca3070263
      recording: 0
      way: scripted
      stops:
      - [END]
    ends-inside-token stream:
      fingerprint: 101ca3070263
      recording: 0
      way: scripted
      stops:
      - [END]
    across-words whole:
      fingerprint: 7722310c57e1
      recording: 0
      way: scripted
      stops:
      - [O P Q]
    across-words stream:
      fingerprint: 7722310c57e1
      recording: 0
      way: scripted
      stops:
      - [O P Q]
    long-stop whole:
      fingerprint: fdd6dadefa73
      recording: 0
      way: scripted
      stops:
      - [one two three four five six seven eight nine ten eleven twelve]
    long-stop stream:
      fingerprint: fdd6dadefa73
      recording: 0
      way: scripted
      stops:
      - [one two three four five six seven eight nine ten eleven twelve]
    long-false-start whole:
      fingerprint: 7817a9b8d1f1
      recording: 0
      way: scripted
      stops:
      - [one two three four five six seven eight nine ten eleven zebra]
    long-false-start stream:
      fingerprint: 7817a9b8d1f1
      recording: 0
      way: scripted
      stops:
      - [one two three four five six seven eight nine ten eleven zebra]
    holdback stream:
      fingerprint: 2e51d0385bff
      recording: 0
      way: scripted
      stops:
      - [0123456789]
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
    body: '{"messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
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
    body: '{"messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": false}'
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
    body: '{"messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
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
    body: '{"messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": true}'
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
    body: '{"messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 3, "stream": false}'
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
    body: '{"messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 3, "stream": false}'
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
    body: '{"messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["#"], "max_tokens": 3, "stream": false}'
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
    body: '{"messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": false}'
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
    body: '{"messages": [{"role": "user", "content": "trufqcccccccccccccccccccccccccccccccccccccccccccn7fh5cccccccccccccccccccccccccccccccccccccccccccdzy4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkgxd3333333333333333333333333333333333333333333m3opfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 3, "stream": false}'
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
    body: '{"messages": [{"role": "user", "content": "trufqcccccccccccccccccccccccccccccccccccccccccccn7fh5cccccccccccccccccccccccccccccccccccccccccccdzy4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkgxd3333333333333333333333333333333333333333333m3opfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["CFB"], "max_tokens": 3, "stream": false}'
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
    body: '{"messages": [{"role": "user", "content": "trufqcccccccccccccccccccccccccccccccccccccccccccn7fh5cccccccccccccccccccccccccccccccccccccccccccdzy4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkgxd3333333333333333333333333333333333333333333m3opfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["#"], "max_tokens": 3, "stream": false}'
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
    body: '{"messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 3, "stream": true}'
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
    body: '{"messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 3, "stream": true}'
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
    body: '{"messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["#"], "max_tokens": 3, "stream": true}'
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
    body: '{"messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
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
    body: '{"messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["seven eight"], "max_tokens": 64, "stream": false}'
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
    body: '{"messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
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
        {"delta":"STOP"}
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
    body: '{"messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["seven eight"], "max_tokens": 64, "stream": true}'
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
        {"delta":"STOP"}
        {"delta":" five"}
        {"delta":" six"}
        {"delta":" seven"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [held-token-at-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello EN"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [held-token-at-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello EN"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [held-token-at-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello"}
        {"delta":" "}
        {"delta":"EN"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [held-token-at-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello"}
        {"delta":" "}
        {"delta":"EN"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [held-tokens-at-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 5, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"one,STO"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [held-tokens-at-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["STOP"], "max_tokens": 5, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: "{\"delta\":\"one,\"}\n{\"finish\":\"maxTokens\"}\n"
- stopcheck:
    cells: [held-tokens-at-limit whole]
    role: counter
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["#"], "max_tokens": 5, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"one,STO"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [held-tokens-at-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 5, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"one"}
        {"delta":","}
        {"delta":"S"}
        {"delta":"T"}
        {"delta":"O"}
        {"delta":""}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [held-tokens-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["STOP"], "max_tokens": 5, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"one"}
        {"delta":","}
        {"delta":""}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [held-tokens-at-limit stream]
    role: counter
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["#"], "max_tokens": 5, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"one"}
        {"delta":","}
        {"delta":"S"}
        {"delta":"T"}
        {"delta":"O"}
        {"delta":""}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [all-held-at-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: "{\"delta\":\"EN\"}\n{\"finish\":\"eogToken\"}\n"
- stopcheck:
    cells: [all-held-at-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: "{\"delta\":\"EN\"}\n{\"finish\":\"eogToken\"}\n"
- stopcheck:
    cells: [all-held-at-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"E"}
        {"delta":"N"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [all-held-at-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"E"}
        {"delta":"N"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [letter-by-letter whole, from-first-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"one,STOP tail"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [letter-by-letter whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["STOP"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"one,"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [letter-by-letter stream, from-first-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"one"}
        {"delta":","}
        {"delta":"S"}
        {"delta":"T"}
        {"delta":"O"}
        {"delta":"P"}
        {"delta":" tail"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [letter-by-letter stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["STOP"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"one"}
        {"delta":","}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [from-first-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["one,S"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [from-first-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["one,S"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [begins-inside-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"one,twoEND tail"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [begins-inside-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"one,two"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [begins-inside-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"one"}
        {"delta":",twoE"}
        {"delta":"ND"}
        {"delta":" tail"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [begins-inside-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"one"}
        {"delta":","}
        {"delta":"t"}
        {"delta":"w"}
        {"delta":"o"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [ends-inside-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"one,ENDING tail"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [ends-inside-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"one,"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [ends-inside-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"one"}
        {"delta":","}
        {"delta":"EN"}
        {"delta":"DING"}
        {"delta":" tail"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [ends-inside-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"one"}
        {"delta":","}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [across-words whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"N,O P Q R S"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [across-words whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["O P Q"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"N,"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [across-words stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"N"}
        {"delta":",O"}
        {"delta":" P"}
        {"delta":" Q"}
        {"delta":" R"}
        {"delta":" S"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [across-words stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["O P Q"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"N"}
        {"delta":","}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [long-stop whole, long-false-start whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"go,one two three four five six seven eight nine ten eleven twelve and so much more"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [long-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["one two three four five six seven eight nine ten eleven twelve"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"go,"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [long-stop stream, long-false-start stream, holdback stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"go,one"}
        {"delta":" two"}
        {"delta":" three"}
        {"delta":" four"}
        {"delta":" five"}
        {"delta":" six"}
        {"delta":" seven"}
        {"delta":" eight"}
        {"delta":" nine"}
        {"delta":" ten"}
        {"delta":" eleven"}
        {"delta":" twelve"}
        {"delta":" and"}
        {"delta":" so"}
        {"delta":" much"}
        {"delta":" more"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [long-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["one two three four five six seven eight nine ten eleven twelve"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"g"}
        {"delta":"o"}
        {"delta":","}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [long-false-start whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["one two three four five six seven eight nine ten eleven zebra"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"go,one two three four five six seven eight nine ten eleven twelve and so much more"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [long-false-start stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["one two three four five six seven eight nine ten eleven zebra"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"go,one"}
        {"delta":" two"}
        {"delta":" three"}
        {"delta":" four"}
        {"delta":" five"}
        {"delta":" six"}
        {"delta":" seven"}
        {"delta":" eight"}
        {"delta":" nine"}
        {"delta":" ten"}
        {"delta":" eleven"}
        {"delta":" twelve"}
        {"delta":" and"}
        {"delta":" so"}
        {"delta":" much"}
        {"delta":" more"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [holdback stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["0123456789"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"go,one"}
        {"delta":" two"}
        {"delta":" three"}
        {"delta":" four"}
        {"delta":" five"}
        {"delta":" six"}
        {"delta":" seven"}
        {"delta":" eight"}
        {"delta":" nine"}
        {"delta":" ten"}
        {"delta":" eleven"}
        {"delta":" twelve"}
        {"delta":" and"}
        {"delta":" so"}
        {"delta":" much"}
        {"delta":" more"}
        {"delta":""}
        {"finish":"eogToken"}
