# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: mistral-rs, protocol: stdio, model: scripted, version: 0.9.5, scripted: true, recorded_at: '2026-12-30T07:01:12Z', release: 4}
  exchanges: 12
  cells:
    special-name-in-pieces whole:
      fingerprint: 35ccf3faa90d
      recording: 0
      way: scripted
      stops:
      - [<|mark|>]
    special-name-in-pieces whole 0 split-match:
      fingerprint: 35ccf3faa90d
      recording: 0
      way: scripted
      stops:
      - [<|mark|>]
      varies: {cell: special-name-in-pieces whole, attempt: 0, code: split-match, mode: whole, case: '{"id":"special-name-in-pieces","emits":[{"bytes":"46696e65"},{"bytes":"203c7c6d61726b7c3e"},{"bytes":"20616761696e"}],"stop":["<|mark|>"]}'}
    special-name-in-pieces whole 0 inside-token:
      fingerprint: 35ccf3faa90d
      recording: 0
      way: scripted
      stops:
      - [<|mark|>]
      varies: {cell: special-name-in-pieces whole, attempt: 0, code: inside-token, mode: whole, case: '{"id":"special-name-in-pieces","emits":[{"bytes":"46696e65"},{"bytes":"20"},{"bytes":"3c"},{"bytes":"7c6d61726b"},{"bytes":"7c3e"},{"bytes":"20616761696e"}],"stop":["<|mark|>"]}'}
    special-name-in-pieces whole 0 other-tokens:
      fingerprint: 35ccf3faa90d
      recording: 0
      way: scripted
      stops:
      - [<|mark|>]
      varies: {cell: special-name-in-pieces whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"special-name-in-pieces","emits":[{"bytes":"46696e65"},{"bytes":"20"},{"bytes":"3c"},{"bytes":"7c"},{"bytes":"6d"},{"bytes":"61"},{"bytes":"72"},{"bytes":"6b"},{"bytes":"7c"},{"bytes":"3e"},{"bytes":"20616761696e"}],"stop":["<|mark|>"]}'}
    special-name-in-pieces whole 0 stop-text:
      fingerprint: 35ccf3faa90d
      recording: 0
      way: scripted
      stops:
      - [BOJDLHOC]
      varies: {cell: special-name-in-pieces whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"special-name-in-pieces","emits":[{"bytes":"46696e65"},{"bytes":"2042"},{"bytes":"4f4a444c48"},{"bytes":"4f43"},{"bytes":"20446744696e"}],"stop":["BOJDLHOC"]}'}
    special-name-in-pieces stream:
      fingerprint: 35ccf3faa90d
      recording: 0
      way: scripted
      stops:
      - [<|mark|>]
      backing: {stop-ignored: 1}
interactions:
- stopcheck:
    cells: [special-name-in-pieces whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "2h7vfcccccccccccccccccccccccccccccccccccccccccccbtqafcccccccccccccccccccccccccccccccccccccccccccmbzrnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrroelwvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgqtzp333333333333333333333333333333333333333333354a2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false, "tokens": ["46696e65", "203c", "7c6d61726b", "7c3e", "20616761696e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Fine <|mark|> again"}
        {"finish": "stop"}
- stopcheck:
    cells: [special-name-in-pieces whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "2h7vfcccccccccccccccccccccccccccccccccccccccccccbtqafcccccccccccccccccccccccccccccccccccccccccccmbzrnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrroelwvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgqtzp333333333333333333333333333333333333333333354a2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["<|mark|>"], "max_tokens": 64, "stream": false, "tokens": ["46696e65", "203c", "7c6d61726b", "7c3e", "20616761696e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Fine <|mark|> again"}
        {"finish": "stop"}
- stopcheck:
    cells: [special-name-in-pieces whole 0 split-match]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "2tfcccccccccccccccccccccccccccccccccccccccccccccbafcccccccccccccccccccccccccccccccccccccccccccccmxnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrro5vbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgnp3333333333333333333333333333333333333333333335wlrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false, "tokens": ["46696e65", "203c7c6d61726b7c3e", "20616761696e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Fine <|mark|> again"}
        {"finish": "stop"}
- stopcheck:
    cells: [special-name-in-pieces whole 0 split-match]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "2tfcccccccccccccccccccccccccccccccccccccccccccccbafcccccccccccccccccccccccccccccccccccccccccccccmxnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrro5vbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgnp3333333333333333333333333333333333333333333335wlrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["<|mark|>"], "max_tokens": 64, "stream": false, "tokens": ["46696e65", "203c7c6d61726b7c3e", "20616761696e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Fine <|mark|> again"}
        {"finish": "stop"}
- stopcheck:
    cells: [special-name-in-pieces whole 0 inside-token]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "2r77vfccccccccccccccccccccccccccccccccccccccccccb7xqafccccccccccccccccccccccccccccccccccccccccccmzozrnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrot2lwvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgkltzp33333333333333333333333333333333333333333353na2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false, "tokens": ["46696e65", "20", "3c", "7c6d61726b", "7c3e", "20616761696e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Fine <|mark|> again"}
        {"finish": "stop"}
- stopcheck:
    cells: [special-name-in-pieces whole 0 inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "2r77vfccccccccccccccccccccccccccccccccccccccccccb7xqafccccccccccccccccccccccccccccccccccccccccccmzozrnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrot2lwvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgkltzp33333333333333333333333333333333333333333353na2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["<|mark|>"], "max_tokens": 64, "stream": false, "tokens": ["46696e65", "20", "3c", "7c6d61726b", "7c3e", "20616761696e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Fine <|mark|> again"}
        {"finish": "stop"}
- stopcheck:
    cells: [special-name-in-pieces whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "2r772sej77fcccccccccccccccccccccccccccccccccccccb7x6tipz6qfcccccccccccccccccccccccccccccccccccccmzot2asqt7nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrot2lmpgjlmvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgkl6mjuf6lp333333333333333333333333333333333333353nfrfcbfrlrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false, "tokens": ["46696e65", "20", "3c", "7c", "6d", "61", "72", "6b", "7c", "3e", "20616761696e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Fine <|mark|> again"}
        {"finish": "stop"}
- stopcheck:
    cells: [special-name-in-pieces whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "2r772sej77fcccccccccccccccccccccccccccccccccccccb7x6tipz6qfcccccccccccccccccccccccccccccccccccccmzot2asqt7nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrot2lmpgjlmvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgkl6mjuf6lp333333333333333333333333333333333333353nfrfcbfrlrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["<|mark|>"], "max_tokens": 64, "stream": false, "tokens": ["46696e65", "20", "3c", "7c", "6d", "61", "72", "6b", "7c", "3e", "20616761696e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Fine <|mark|> again"}
        {"finish": "stop"}
- stopcheck:
    cells: [special-name-in-pieces whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "2ukldcccccccccccccccccccccccccccccccccccccccccccb5fjqcccccccccccccccccccccccccccccccccccccccccccmop3jrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrror5qibbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgqtdb33333333333333333333333333333333333333333335er52rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false, "tokens": ["46696e65", "2042", "4f4a444c48", "4f43", "20446744696e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Fine BOJDLHOC DgDin"}
        {"finish": "stop"}
- stopcheck:
    cells: [special-name-in-pieces whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "2ukldcccccccccccccccccccccccccccccccccccccccccccb5fjqcccccccccccccccccccccccccccccccccccccccccccmop3jrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrror5qibbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgqtdb33333333333333333333333333333333333333333335er52rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["BOJDLHOC"], "max_tokens": 64, "stream": false, "tokens": ["46696e65", "2042", "4f4a444c48", "4f43", "20446744696e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: "{\"delta\": \"Fine \"}\n{\"finish\": \"stop\"}\n"
- stopcheck:
    cells: [special-name-in-pieces stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "2h7vfcccccccccccccccccccccccccccccccccccccccccccbtqafcccccccccccccccccccccccccccccccccccccccccccmbzrnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrroelwvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgqtzp333333333333333333333333333333333333333333354a2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true, "tokens": ["46696e65", "203c", "7c6d61726b", "7c3e", "20616761696e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Fine"}
        {"delta": " "}
        {"delta": "<|mark|>"}
        {"delta": " again"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [special-name-in-pieces stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "2h7vfcccccccccccccccccccccccccccccccccccccccccccbtqafcccccccccccccccccccccccccccccccccccccccccccmbzrnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrroelwvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgqtzp333333333333333333333333333333333333333333354a2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["<|mark|>"], "max_tokens": 64, "stream": true, "tokens": ["46696e65", "203c", "7c6d61726b", "7c3e", "20616761696e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Fine"}
        {"delta": " "}
        {"delta": "<|mark|>"}
        {"delta": " again"}
        {"delta": ""}
        {"finish": "stop"}
