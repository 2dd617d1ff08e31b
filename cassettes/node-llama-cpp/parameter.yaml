# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: node-llama-cpp, protocol: stdio, model: scripted, version: 3.22.3, scripted: true, recorded_at: '2026-12-27T11:18:50Z', release: 3}
  exchanges: 34
  cells:
    bare-string whole:
      fingerprint: 9651ed09c28b
      recording: 0
      way: scripted
      stops:
      - [END]
    bare-string stream:
      fingerprint: 9651ed09c28b
      recording: 0
      way: scripted
      stops:
      - [END]
    bare-string-is-one-stop whole:
      fingerprint: ffd5431d0cfc
      recording: 0
      way: scripted
      stops:
      - [END]
    bare-string-is-one-stop stream:
      fingerprint: ffd5431d0cfc
      recording: 0
      way: scripted
      stops:
      - [END]
    empty-list whole:
      fingerprint: 4d3b23c3e03d
      recording: 0
      way: scripted
      stops:
      - []
    empty-list stream:
      fingerprint: 4d3b23c3e03d
      recording: 0
      way: scripted
      stops:
      - []
    empty-string whole:
      fingerprint: 713620b4550b
      recording: 0
      way: scripted
      stops:
      - ['']
    empty-string stream:
      fingerprint: 713620b4550b
      recording: 0
      way: scripted
      stops:
      - ['']
    duplicate whole:
      fingerprint: fe942a9a2fcf
      recording: 0
      way: scripted
      stops:
      - [END, END]
    duplicate stream:
      fingerprint: fe942a9a2fcf
      recording: 0
      way: scripted
      stops:
      - [END, END]
    longer-than-reply whole:
      fingerprint: f8aeca277d77
      recording: 0
      way: scripted
      stops:
      - ['Hello,END of the text, and then it goes on for much longer than any reply here does, until it is well past one hundred and twenty-eight characters.']
    longer-than-reply stream:
      fingerprint: f8aeca277d77
      recording: 0
      way: scripted
      stops:
      - ['Hello,END of the text, and then it goes on for much longer than any reply here does, until it is well past one hundred and twenty-eight characters.']
    fourth-stop whole:
      fingerprint: bb137ea70e12
      recording: 0
      way: scripted
      stops:
      - [S1, S2, S3, END]
    fourth-stop stream:
      fingerprint: bb137ea70e12
      recording: 0
      way: scripted
      stops:
      - [S1, S2, S3, END]
    fifth-stop whole:
      fingerprint: 5724f91ba9ff
      recording: 0
      way: scripted
      stops:
      - [S1, S2, S3, S4, END]
    fifth-stop stream:
      fingerprint: 5724f91ba9ff
      recording: 0
      way: scripted
      stops:
      - [S1, S2, S3, S4, END]
    sixth-stop whole:
      fingerprint: e816dd112f06
      recording: 0
      way: scripted
      stops:
      - [S1, S2, S3, S4, S5, END]
    sixth-stop stream:
      fingerprint: e816dd112f06
      recording: 0
      way: scripted
      stops:
      - [S1, S2, S3, S4, S5, END]
    thirty-third-stop whole:
      fingerprint: fce9094b6906
      recording: 0
      way: scripted
      stops:
      - [a1, a2, a3, a4, a5, a6, a7, a8, b1, b2, b3, b4, b5, b6, b7, b8, c1, c2, c3, c4, c5, c6, c7, c8, d1, d2, d3, d4, d5, d6, d7, d8, END]
    thirty-third-stop stream:
      fingerprint: fce9094b6906
      recording: 0
      way: scripted
      stops:
      - [a1, a2, a3, a4, a5, a6, a7, a8, b1, b2, b3, b4, b5, b6, b7, b8, c1, c2, c3, c4, c5, c6, c7, c8, d1, d2, d3, d4, d5, d6, d7, d8, END]
    special-token whole:
      fingerprint: def4a699e3a4
      recording: 0
      way: scripted
      stops:
      - [<|mark|>]
    special-token stream:
      fingerprint: def4a699e3a4
      recording: 0
      way: scripted
      stops:
      - [<|mark|>]
    special-token-spelled-out whole:
      fingerprint: 00440b4aeb2a
      recording: 0
      way: scripted
      stops:
      - [<|mark|>]
    special-token-spelled-out stream:
      fingerprint: 00440b4aeb2a
      recording: 0
      way: scripted
      stops:
      - [<|mark|>]
    model-stops whole:
      fingerprint: 308aaef7f4eb
      recording: 0
      way: scripted
      stops:
      - [END]
    model-stops stream:
      fingerprint: 308aaef7f4eb
      recording: 0
      way: scripted
      stops:
      - [END]
interactions:
- stopcheck:
    cells: [bare-string whole, empty-list whole, empty-string whole, duplicate whole, longer-than-reply whole, fourth-stop whole, fifth-stop whole, sixth-stop whole, thirty-third-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello,END of the text"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [bare-string whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": "END", "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello,"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [bare-string stream, empty-list stream, empty-string stream, duplicate stream, longer-than-reply stream, fourth-stop stream, fifth-stop stream, sixth-stop stream, thirty-third-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello"}
        {"delta":","}
        {"delta":"END"}
        {"delta":" of"}
        {"delta":" the"}
        {"delta":" text"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [bare-string stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": "END", "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello"}
        {"delta":","}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [bare-string-is-one-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "lbmcycccccccccccccccccccccccccccccccccccccccccccqnfg3ccccccccccccccccccccccccccccccccccccccccccctvg3yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshtd5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5sjb3333333333333333333333333333333333333333333yzrvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Do Not Enter this room"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [bare-string-is-one-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "lbmcycccccccccccccccccccccccccccccccccccccccccccqnfg3ccccccccccccccccccccccccccccccccccccccccccctvg3yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshtd5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5sjb3333333333333333333333333333333333333333333yzrvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": "END", "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Do Not Enter this room"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [bare-string-is-one-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "lbmcycccccccccccccccccccccccccccccccccccccccccccqnfg3ccccccccccccccccccccccccccccccccccccccccccctvg3yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshtd5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5sjb3333333333333333333333333333333333333333333yzrvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Do"}
        {"delta":" Not"}
        {"delta":" Enter"}
        {"delta":" this"}
        {"delta":" room"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [bare-string-is-one-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "lbmcycccccccccccccccccccccccccccccccccccccccccccqnfg3ccccccccccccccccccccccccccccccccccccccccccctvg3yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshtd5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5sjb3333333333333333333333333333333333333333333yzrvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": "END", "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Do"}
        {"delta":" Not"}
        {"delta":" Enter"}
        {"delta":" this"}
        {"delta":" room"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [empty-list whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": [], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello,END of the text"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [empty-list stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": [], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello"}
        {"delta":","}
        {"delta":"END"}
        {"delta":" of"}
        {"delta":" the"}
        {"delta":" text"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [empty-string whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": [""], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello,END of the text"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [empty-string stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": [""], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello"}
        {"delta":","}
        {"delta":"END"}
        {"delta":" of"}
        {"delta":" the"}
        {"delta":" text"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [duplicate whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END", "END"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello,"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [duplicate stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END", "END"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello"}
        {"delta":","}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [longer-than-reply whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["Hello,END of the text, and then it goes on for much longer than any reply here does, until it is well past one hundred and twenty-eight characters."], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello,END of the text"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [longer-than-reply stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["Hello,END of the text, and then it goes on for much longer than any reply here does, until it is well past one hundred and twenty-eight characters."], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello"}
        {"delta":","}
        {"delta":"END"}
        {"delta":" of"}
        {"delta":" the"}
        {"delta":" text"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [fourth-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["S1", "S2", "S3", "END"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello,"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [fourth-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["S1", "S2", "S3", "END"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello"}
        {"delta":","}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [fifth-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["S1", "S2", "S3", "S4", "END"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello,"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [fifth-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["S1", "S2", "S3", "S4", "END"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello"}
        {"delta":","}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [sixth-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["S1", "S2", "S3", "S4", "S5", "END"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello,"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [sixth-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["S1", "S2", "S3", "S4", "S5", "END"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello"}
        {"delta":","}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [thirty-third-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["a1", "a2", "a3", "a4", "a5", "a6", "a7", "a8", "b1", "b2", "b3", "b4", "b5", "b6", "b7", "b8", "c1", "c2", "c3", "c4", "c5", "c6", "c7", "c8", "d1", "d2", "d3", "d4", "d5", "d6", "d7", "d8", "END"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello,"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [thirty-third-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["a1", "a2", "a3", "a4", "a5", "a6", "a7", "a8", "b1", "b2", "b3", "b4", "b5", "b6", "b7", "b8", "c1", "c2", "c3", "c4", "c5", "c6", "c7", "c8", "d1", "d2", "d3", "d4", "d5", "d6", "d7", "d8", "END"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello"}
        {"delta":","}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [special-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "sywqcccccccccccccccccccccccccccccccccccccccccccciqa5ccccccccccccccccccccccccccccccccccccccccccccap2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpnhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjucd33333333333333333333333333333333333333333333fq7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"ab tail"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [special-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "sywqcccccccccccccccccccccccccccccccccccccccccccciqa5ccccccccccccccccccccccccccccccccccccccccccccap2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpnhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjucd33333333333333333333333333333333333333333333fq7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["<|mark|>"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"ab tail"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [special-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "sywqcccccccccccccccccccccccccccccccccccccccccccciqa5ccccccccccccccccccccccccccccccccccccccccccccap2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpnhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjucd33333333333333333333333333333333333333333333fq7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"a"}
        {"delta":""}
        {"delta":"b"}
        {"delta":" tail"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [special-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "sywqcccccccccccccccccccccccccccccccccccccccccccciqa5ccccccccccccccccccccccccccccccccccccccccccccap2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpnhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjucd33333333333333333333333333333333333333333333fq7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["<|mark|>"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"a"}
        {"delta":""}
        {"delta":"b"}
        {"delta":" tail"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [special-token-spelled-out whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "spnvwqccccccccccccccccccccccccccccccccccccccccccix2aa5ccccccccccccccccccccccccccccccccccccccccccab2r2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp7dwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4azcd333333333333333333333333333333333333333333f5r27frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"a<|mark|>b tail"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [special-token-spelled-out whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "spnvwqccccccccccccccccccccccccccccccccccccccccccix2aa5ccccccccccccccccccccccccccccccccccccccccccab2r2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp7dwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4azcd333333333333333333333333333333333333333333f5r27frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["<|mark|>"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"a"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [special-token-spelled-out stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "spnvwqccccccccccccccccccccccccccccccccccccccccccix2aa5ccccccccccccccccccccccccccccccccccccccccccab2r2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp7dwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4azcd333333333333333333333333333333333333333333f5r27frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"a"}
        {"delta":"<|"}
        {"delta":"mark"}
        {"delta":"|>"}
        {"delta":"b"}
        {"delta":" tail"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [special-token-spelled-out stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "spnvwqccccccccccccccccccccccccccccccccccccccccccix2aa5ccccccccccccccccccccccccccccccccccccccccccab2r2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp7dwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4azcd333333333333333333333333333333333333333333f5r27frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["<|mark|>"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"a"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [model-stops whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "sjwcqccccccccccccccccccccccccccccccccccccccccccci2ap5cccccccccccccccccccccccccccccccccccccccccccat26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpdhdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4cjd3333333333333333333333333333333333333333333f474frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"a<|turn|>bEND tail"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [model-stops stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "sjwcqccccccccccccccccccccccccccccccccccccccccccci2ap5cccccccccccccccccccccccccccccccccccccccccccat26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpdhdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4cjd3333333333333333333333333333333333333333333f474frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"a"}
        {"delta":"<|turn|>"}
        {"delta":"b"}
        {"delta":"END"}
        {"delta":" tail"}
        {"delta":""}
        {"finish":"eogToken"}
