# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: mistral-rs-tekken, protocol: stdio, model: scripted, version: 0.9.5, scripted: true, recorded_at: '2026-12-30T07:01:47Z', tokenizer: tekken_240911.json, release: 4}
  exchanges: 18
  cells:
    one-token-after-space whole:
      fingerprint: 51d4d00fd550
      recording: 0
      way: scripted
      stops:
      - [EOF]
    one-token-after-space whole 0 inside-token:
      fingerprint: 51d4d00fd550
      recording: 0
      way: scripted
      stops:
      - [EOF]
      varies: {cell: one-token-after-space whole, attempt: 0, code: inside-token, mode: whole, case: '{"id":"one-token-after-space","emits":[{"bytes":"4974"},{"bytes":"206973"},{"bytes":"20646f6e65"},{"bytes":"20"},{"bytes":"454f46"},{"bytes":"206e6f77"}],"stop":["EOF"]}'}
    one-token-after-space whole 0 other-tokens:
      fingerprint: 51d4d00fd550
      recording: 0
      way: scripted
      stops:
      - [EOF]
      varies: {cell: one-token-after-space whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"one-token-after-space","emits":[{"bytes":"4974"},{"bytes":"206973"},{"bytes":"20646f6e65"},{"bytes":"20"},{"bytes":"454f46"},{"bytes":"206e6f77"}],"stop":["EOF"]}'}
    one-token-after-space whole 0 stop-text:
      fingerprint: 51d4d00fd550
      recording: 0
      way: scripted
      stops:
      - [ACB]
      spelling:
        '20414342': ['204143', '42']
      varies: {cell: one-token-after-space whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"one-token-after-space","emits":[{"bytes":"4974"},{"bytes":"206973"},{"bytes":"20646f6e65"},{"bytes":"20414342"},{"bytes":"206e6f77"}],"stop":["ACB"]}'}
    one-token-after-space stream:
      fingerprint: 51d4d00fd550
      recording: 0
      way: scripted
      stops:
      - [EOF]
      backing: {stop-ignored: 1}
    one-token-in-two whole:
      fingerprint: c053ac380804
      recording: 0
      way: scripted
      stops:
      - [Human]
      backing: {stop-ignored: 2}
      spelling:
        '427965': ['4279', '65']
    one-token-in-two whole 0 split-match:
      fingerprint: c053ac380804
      recording: 0
      way: scripted
      stops:
      - [Human]
      varies: {cell: one-token-in-two whole, attempt: 0, code: split-match, mode: whole, case: '{"id":"one-token-in-two","emits":[{"bytes":"4279"},{"bytes":"65"},{"bytes":"2e"},{"bytes":"48756d616e"},{"bytes":"3a"},{"bytes":"206869"}],"stop":["Human"]}'}
    one-token-in-two whole 0 other-tokens:
      fingerprint: c053ac380804
      recording: 0
      way: scripted
      stops:
      - [Human]
      varies: {cell: one-token-in-two whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"one-token-in-two","emits":[{"bytes":"4279"},{"bytes":"65"},{"bytes":"2e"},{"bytes":"48756d616e"},{"bytes":"3a"},{"bytes":"206869"}],"stop":["Human"]}'}
    one-token-in-two whole 0 stop-text:
      fingerprint: c053ac380804
      recording: 0
      way: scripted
      stops:
      - [CJFDG]
      spelling:
        434a46: ['43', 4a, '46']
      varies: {cell: one-token-in-two whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"one-token-in-two","emits":[{"bytes":"4279"},{"bytes":"65"},{"bytes":"2e"},{"bytes":"434a46"},{"bytes":"4447"},{"bytes":"3a"},{"bytes":"206869"}],"stop":["CJFDG"]}'}
    one-token-in-two stream:
      fingerprint: c053ac380804
      recording: 0
      way: scripted
      stops:
      - [Human]
      backing: {stop-ignored: 3}
      spelling:
        '427965': ['4279', '65']
interactions:
- stopcheck:
    cells: [one-token-after-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit p and con to of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t v b of g p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a p c d t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["4974", "206973", "20646f6e65", "20454f46", "206e6f77"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "It is done EOF now"}
        {"finish": "stop"}
- stopcheck:
    cells: [one-token-after-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit p and con to of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t v b of g p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a p c d t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["EOF"], "max_tokens": 64, "stream": false, "tokens": ["4974", "206973", "20646f6e65", "20454f46", "206e6f77"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "It is done EOF now"}
        {"finish": "stop"}
- stopcheck:
    cells: [one-token-after-space whole 0 inside-token, one-token-after-space whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit p and con m g of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t v b of t is p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a p a a d t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["4974", "206973", "20646f6e65", "20", "454f46", "206e6f77"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "It is done EOF now"}
        {"finish": "stop"}
- stopcheck:
    cells: [one-token-after-space whole 0 inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit p and con m g of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t v b of t is p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a p a a d t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["EOF"], "max_tokens": 64, "stream": false, "tokens": ["4974", "206973", "20646f6e65", "20", "454f46", "206e6f77"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "It is done "}
        {"finish": "stop"}
- stopcheck:
    cells: [one-token-after-space whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit p and con m g of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t v b of t is p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a p a a d t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["EOF"], "max_tokens": 64, "stream": false, "tokens": ["4974", "206973", "20646f6e65", "20", "454f46", "206e6f77"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "It is done "}
        {"finish": "stop"}
- stopcheck:
    cells: [one-token-after-space whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit p and con re w of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t v b of g a p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a p to a d t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["4974", "206973", "20646f6e65", "204143", "42", "206e6f77"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "It is done ACB now"}
        {"finish": "stop"}
- stopcheck:
    cells: [one-token-after-space whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit p and con re w of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t v b of g a p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a p to a d t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["ACB"], "max_tokens": 64, "stream": false, "tokens": ["4974", "206973", "20646f6e65", "204143", "42", "206e6f77"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "It is done "}
        {"finish": "stop"}
- stopcheck:
    cells: [one-token-after-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit p and con to of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t v b of g p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a p c d t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["4974", "206973", "20646f6e65", "20454f46", "206e6f77"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "It"}
        {"delta": " is"}
        {"delta": " done"}
        {"delta": " EOF"}
        {"delta": " now"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [one-token-after-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit p and con to of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t v b of g p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a p c d t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["EOF"], "max_tokens": 64, "stream": true, "tokens": ["4974", "206973", "20646f6e65", "20454f46", "206e6f77"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "It"}
        {"delta": " is"}
        {"delta": " done"}
        {"delta": " EOF"}
        {"delta": " now"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [one-token-in-two whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit v l v p u s to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t h s t r o a e t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d a a t a a of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["4279", "65", "2e", "48756d", "616e", "3a", "206869"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Bye.Human: hi"}
        {"finish": "stop"}
- stopcheck:
    cells: [one-token-in-two whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit v l v p u s to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t h s t r o a e t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d a a t a a of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["Human"], "max_tokens": 64, "stream": false, "tokens": ["4279", "65", "2e", "48756d", "616e", "3a", "206869"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Bye.Human: hi"}
        {"finish": "stop"}
- stopcheck:
    cells: [one-token-in-two whole 0 split-match, one-token-in-two whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit v l v the s to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t h s t and a e t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d a a h a of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["4279", "65", "2e", "48756d616e", "3a", "206869"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Bye.Human: hi"}
        {"finish": "stop"}
- stopcheck:
    cells: [one-token-in-two whole 0 split-match]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit v l v the s to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t h s t and a e t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d a a h a of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["Human"], "max_tokens": 64, "stream": false, "tokens": ["4279", "65", "2e", "48756d616e", "3a", "206869"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: "{\"delta\": \"Bye.\"}\n{\"finish\": \"stop\"}\n"
- stopcheck:
    cells: [one-token-in-two whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit v l v the s to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t h s t and a e t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d a a h a of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["Human"], "max_tokens": 64, "stream": false, "tokens": ["4279", "65", "2e", "48756d616e", "3a", "206869"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: "{\"delta\": \"Bye.\"}\n{\"finish\": \"stop\"}\n"
- stopcheck:
    cells: [one-token-in-two whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit v l v b to of w s to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t h s t a a a th a e t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d a a a a a r a of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["4279", "65", "2e", "43", "4a", "46", "4447", "3a", "206869"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Bye.CJFDG: hi"}
        {"finish": "stop"}
- stopcheck:
    cells: [one-token-in-two whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit v l v b to of w s to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t h s t a a a th a e t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d a a a a a r a of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["CJFDG"], "max_tokens": 64, "stream": false, "tokens": ["4279", "65", "2e", "43", "4a", "46", "4447", "3a", "206869"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: "{\"delta\": \"Bye.\"}\n{\"finish\": \"stop\"}\n"
- stopcheck:
    cells: [one-token-in-two stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit v l v p u s to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t h s t r o a e t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d a a t a a of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["4279", "65", "2e", "48756d", "616e", "3a", "206869"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "By"}
        {"delta": "e"}
        {"delta": "."}
        {"delta": "Hum"}
        {"delta": "an"}
        {"delta": ":"}
        {"delta": " hi"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [one-token-in-two stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit v l v p u s to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t h s t r o a e t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d a a t a a of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["Human"], "max_tokens": 64, "stream": true, "tokens": ["4279", "65", "2e", "48756d", "616e", "3a", "206869"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "By"}
        {"delta": "e"}
        {"delta": "."}
        {"delta": "Hum"}
        {"delta": "an"}
        {"delta": ":"}
        {"delta": " hi"}
        {"delta": ""}
        {"finish": "stop"}
