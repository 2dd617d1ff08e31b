# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: cohere-sdk, protocol: stdio, model: command-r7b-12-2024, version: 5.21.1, scripted: true, recorded_at: '2026-12-30T06:40:14Z', release: 4}
  exchanges: 18
  cells:
    bytes-of-cyrillic whole:
      fingerprint: d9f2b836a7e3
      recording: 0
      way: scripted
      stops:
      - ['##']
    bytes-of-cyrillic stream:
      fingerprint: d9f2b836a7e3
      recording: 0
      way: scripted
      stops:
      - ['##']
      backing: {character-broken: 1}
    bytes-of-cyrillic stream 0 non-ascii:
      fingerprint: d9f2b836a7e3
      recording: 0
      way: scripted
      stops:
      - ['##']
      varies: {cell: bytes-of-cyrillic stream, attempt: 0, code: non-ascii, mode: stream, case: '{"id":"bytes-of-cyrillic","emits":[{"bytes":"4a454b414a484a464a474b42"},{"bytes":"2c"},{"bytes":"204a494a484b41"},{"bytes":"2323"},{"bytes":"204a474b434b44"}],"stop":["##"],"upstream":"bytes-split"}'}
    bytes-of-cyrillic stream 0 upstream-bytes-split:
      fingerprint: d9f2b836a7e3
      recording: 0
      way: scripted
      stops:
      - ['##']
      varies: {cell: bytes-of-cyrillic stream, attempt: 0, code: upstream-bytes-split, mode: stream, case: '{"id":"bytes-of-cyrillic","emits":["Привет",","," мир","##"," ещё"],"stop":["##"]}'}
    bytes-of-cyrillic stream 0 other-tokens:
      fingerprint: d9f2b836a7e3
      recording: 0
      way: scripted
      stops:
      - ['##']
      varies: {cell: bytes-of-cyrillic stream, attempt: 0, code: other-tokens, mode: stream, case: '{"id":"bytes-of-cyrillic","emits":[{"bytes":"d09fd180d0b8d0b2d0b5d182"},{"bytes":"2c"},{"bytes":"20d0bcd0b8d180"},{"bytes":"23"},{"bytes":"23"},{"bytes":"20d0b5d189d191"}],"stop":["##"],"upstream":"bytes-split"}'}
    bytes-of-cyrillic stream 0 stop-text:
      fingerprint: d9f2b836a7e3
      recording: 0
      way: scripted
      stops:
      - [AA]
      varies: {cell: bytes-of-cyrillic stream, attempt: 0, code: stop-text, mode: stream, case: '{"id":"bytes-of-cyrillic","emits":[{"bytes":"4b464c424b494b474b484c43"},{"bytes":"2c"},{"bytes":"204b4a4b494c42"},{"bytes":"4141"},{"bytes":"204b484c444c45"}],"stop":["AA"],"upstream":"bytes-split"}'}
    bytes-of-symbols whole:
      fingerprint: d76dc675a77a
      recording: 0
      way: scripted
      stops:
      - []
    bytes-of-symbols stream:
      fingerprint: d76dc675a77a
      recording: 0
      way: scripted
      stops:
      - []
      backing: {character-broken: 2}
    bytes-of-symbols stream 0 non-ascii:
      fingerprint: d76dc675a77a
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: bytes-of-symbols stream, attempt: 0, code: non-ascii, mode: stream, case: '{"id":"bytes-of-symbols","emits":[{"bytes":"3520484247"},{"bytes":"20484344"},{"bytes":"2049464541"}],"stop":[],"upstream":"bytes-split"}'}
    bytes-of-symbols stream 0 upstream-bytes-split:
      fingerprint: d76dc675a77a
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: bytes-of-symbols stream, attempt: 0, code: upstream-bytes-split, mode: stream, case: "{\"id\":\"bytes-of-symbols\",\"emits\":[\"5 €\",\" →\",\" \U0001F680\"]}"}
interactions:
- stopcheck:
    cells: [bytes-of-cyrillic whole]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"le56gcccccccccccccccccccccccccccccccccccccccccccawt52ccccccccccccccccccccccccccccccccccccccccccchabhfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkhogbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwdnkq3333333333333333333333333333333333333333333oia3orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"Привет, мир## ещё"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "le56gcccccccccccccccccccccccccccccccccccccccccccawt52ccccccccccccccccccccccccccccccccccccccccccchabhfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkhogbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwdnkq3333333333333333333333333333333333333333333oia3orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "\u041f\u0440\u0438\u0432\u0435\u0442, \u043c\u0438\u0440## \u0435\u0449\u0451"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [bytes-of-cyrillic whole]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>bytes-split</upstream>\nle56gcccccccccccccccccccccccccccccccccccccccccccawt52ccccccccccccccccccccccccccccccccccccccccccchabhfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkhogbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwdnkq3333333333333333333333333333333333333333333oia3orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stop_sequences":["##"],"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"Привет, мир"}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":81,"output_tokens":4},"tokens":{"input_tokens":81,"output_tokens":4}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>bytes-split</upstream>\nle56gcccccccccccccccccccccccccccccccccccccccccccawt52ccccccccccccccccccccccccccccccccccccccccccchabhfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkhogbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwdnkq3333333333333333333333333333333333333333333oia3orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["##"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "\u041f\u0440\u0438\u0432\u0435\u0442, \u043c\u0438\u0440"}
        {"finish": "STOP_SEQUENCE"}
- stopcheck:
    cells: [bytes-of-cyrillic stream, bytes-of-cyrillic stream 0 upstream-bytes-split]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"le56gcccccccccccccccccccccccccccccccccccccccccccawt52ccccccccccccccccccccccccccccccccccccccccccchabhfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkhogbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwdnkq3333333333333333333333333333333333333333333oia3orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: message-start
            data: {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}

            event: content-start
            data: {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"Привет"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":","}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" мир"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"##"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" ещё"}}}}

            event: content-end
            data: {"type":"content-end","index":0}

            event: message-end
            data: {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}}

            data: [DONE]

  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "le56gcccccccccccccccccccccccccccccccccccccccccccawt52ccccccccccccccccccccccccccccccccccccccccccchabhfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkhogbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwdnkq3333333333333333333333333333333333333333333oia3orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "\u041f\u0440\u0438\u0432\u0435\u0442"}
        {"delta": ","}
        {"delta": " \u043c\u0438\u0440"}
        {"delta": "##"}
        {"delta": " \u0435\u0449\u0451"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [bytes-of-cyrillic stream]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>bytes-split</upstream>\nle56gcccccccccccccccccccccccccccccccccccccccccccawt52ccccccccccccccccccccccccccccccccccccccccccchabhfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkhogbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwdnkq3333333333333333333333333333333333333333333oia3orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stop_sequences":["##"],"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: message-start
            data: {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}

            event: content-start
            data: {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"Привет"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":","}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" мир"}}}}

            event: content-end
            data: {"type":"content-end","index":0}

            event: message-end
            data: {"type":"message-end","delta":{"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":81,"output_tokens":4},"tokens":{"input_tokens":81,"output_tokens":4}}}}

            data: [DONE]

  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>bytes-split</upstream>\nle56gcccccccccccccccccccccccccccccccccccccccccccawt52ccccccccccccccccccccccccccccccccccccccccccchabhfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkhogbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwdnkq3333333333333333333333333333333333333333333oia3orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["##"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd"}
        {"delta": ","}
        {"delta": " \ufffd\ufffd\ufffd\ufffd\ufffd\ufffd"}
        {"finish": "STOP_SEQUENCE"}
- stopcheck:
    cells: [bytes-of-cyrillic stream 0 non-ascii]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"pea6hcccccccccccccccccccccccccccccccccccccccccccdwu5icccccccccccccccccccccccccccccccccccccccccccuaghprrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrwkco3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcdokx33333333333333333333333333333333333333333333it3errrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: message-start
            data: {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}

            event: content-start
            data: {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"JEKAJHJFJGKB"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":","}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" JIJHKA"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"##"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" JGKCKD"}}}}

            event: content-end
            data: {"type":"content-end","index":0}

            event: message-end
            data: {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}}

            data: [DONE]

  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "pea6hcccccccccccccccccccccccccccccccccccccccccccdwu5icccccccccccccccccccccccccccccccccccccccccccuaghprrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrwkco3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcdokx33333333333333333333333333333333333333333333it3errrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "JEKAJHJFJGKB"}
        {"delta": ","}
        {"delta": " JIJHKA"}
        {"delta": "##"}
        {"delta": " JGKCKD"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [bytes-of-cyrillic stream 0 non-ascii]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>bytes-split</upstream>\npea6hcccccccccccccccccccccccccccccccccccccccccccdwu5icccccccccccccccccccccccccccccccccccccccccccuaghprrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrwkco3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcdokx33333333333333333333333333333333333333333333it3errrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stop_sequences":["##"],"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: message-start
            data: {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}

            event: content-start
            data: {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"JEKAJHJFJGKB"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":","}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" JIJHKA"}}}}

            event: content-end
            data: {"type":"content-end","index":0}

            event: message-end
            data: {"type":"message-end","delta":{"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":81,"output_tokens":4},"tokens":{"input_tokens":81,"output_tokens":4}}}}

            data: [DONE]

  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>bytes-split</upstream>\npea6hcccccccccccccccccccccccccccccccccccccccccccdwu5icccccccccccccccccccccccccccccccccccccccccccuaghprrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrwkco3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcdokx33333333333333333333333333333333333333333333it3errrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["##"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "JEKAJHJFJGKB"}
        {"delta": ","}
        {"delta": " JIJHKA"}
        {"finish": "STOP_SEQUENCE"}
- stopcheck:
    cells: [bytes-of-cyrillic stream 0 upstream-bytes-split]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"le56gcccccccccccccccccccccccccccccccccccccccccccawt52ccccccccccccccccccccccccccccccccccccccccccchabhfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkhogbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwdnkq3333333333333333333333333333333333333333333oia3orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stop_sequences":["##"],"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: message-start
            data: {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}

            event: content-start
            data: {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"Привет"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":","}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" мир"}}}}

            event: content-end
            data: {"type":"content-end","index":0}

            event: message-end
            data: {"type":"message-end","delta":{"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}}

            data: [DONE]

  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "le56gcccccccccccccccccccccccccccccccccccccccccccawt52ccccccccccccccccccccccccccccccccccccccccccchabhfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkhogbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwdnkq3333333333333333333333333333333333333333333oia3orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["##"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "\u041f\u0440\u0438\u0432\u0435\u0442"}
        {"delta": ","}
        {"delta": " \u043c\u0438\u0440"}
        {"finish": "STOP_SEQUENCE"}
- stopcheck:
    cells: [bytes-of-cyrillic stream 0 other-tokens]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"le5zzgccccccccccccccccccccccccccccccccccccccccccawtnn2cccccccccccccccccccccccccccccccccccccccccchabwwfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkhgggbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwdnuuq333333333333333333333333333333333333333333oiazzorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: message-start
            data: {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}

            event: content-start
            data: {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"Привет"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":","}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" мир"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"#"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"#"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" ещё"}}}}

            event: content-end
            data: {"type":"content-end","index":0}

            event: message-end
            data: {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":7},"tokens":{"input_tokens":73,"output_tokens":7}}}}

            data: [DONE]

  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "le5zzgccccccccccccccccccccccccccccccccccccccccccawtnn2cccccccccccccccccccccccccccccccccccccccccchabwwfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkhgggbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwdnuuq333333333333333333333333333333333333333333oiazzorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "\u041f\u0440\u0438\u0432\u0435\u0442"}
        {"delta": ","}
        {"delta": " \u043c\u0438\u0440"}
        {"delta": "#"}
        {"delta": "#"}
        {"delta": " \u0435\u0449\u0451"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [bytes-of-cyrillic stream 0 other-tokens]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>bytes-split</upstream>\nle5zzgccccccccccccccccccccccccccccccccccccccccccawtnn2cccccccccccccccccccccccccccccccccccccccccchabwwfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkhgggbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwdnuuq333333333333333333333333333333333333333333oiazzorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stop_sequences":["##"],"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: message-start
            data: {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}

            event: content-start
            data: {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"Привет"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":","}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" мир"}}}}

            event: content-end
            data: {"type":"content-end","index":0}

            event: message-end
            data: {"type":"message-end","delta":{"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":81,"output_tokens":5},"tokens":{"input_tokens":81,"output_tokens":5}}}}

            data: [DONE]

  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>bytes-split</upstream>\nle5zzgccccccccccccccccccccccccccccccccccccccccccawtnn2cccccccccccccccccccccccccccccccccccccccccchabwwfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkhgggbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwdnuuq333333333333333333333333333333333333333333oiazzorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["##"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd"}
        {"delta": ","}
        {"delta": " \ufffd\ufffd\ufffd\ufffd\ufffd\ufffd"}
        {"finish": "STOP_SEQUENCE"}
- stopcheck:
    cells: [bytes-of-cyrillic stream 0 stop-text]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"2ed4sccccccccccccccccccccccccccccccccccccccccccc5w5mocccccccccccccccccccccccccccccccccccccccccccqatearrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrok6wibbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbidol53333333333333333333333333333333333333333333aiemfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: message-start
            data: {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}

            event: content-start
            data: {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"KFLBKIKGKHLC"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":","}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" KJKILB"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"AA"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" KHLDLE"}}}}

            event: content-end
            data: {"type":"content-end","index":0}

            event: message-end
            data: {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}}

            data: [DONE]

  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "2ed4sccccccccccccccccccccccccccccccccccccccccccc5w5mocccccccccccccccccccccccccccccccccccccccccccqatearrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrok6wibbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbidol53333333333333333333333333333333333333333333aiemfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "KFLBKIKGKHLC"}
        {"delta": ","}
        {"delta": " KJKILB"}
        {"delta": "AA"}
        {"delta": " KHLDLE"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [bytes-of-cyrillic stream 0 stop-text]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>bytes-split</upstream>\n2ed4sccccccccccccccccccccccccccccccccccccccccccc5w5mocccccccccccccccccccccccccccccccccccccccccccqatearrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrok6wibbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbidol53333333333333333333333333333333333333333333aiemfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stop_sequences":["AA"],"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: message-start
            data: {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}

            event: content-start
            data: {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"KFLBKIKGKHLC"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":","}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" KJKILB"}}}}

            event: content-end
            data: {"type":"content-end","index":0}

            event: message-end
            data: {"type":"message-end","delta":{"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":81,"output_tokens":4},"tokens":{"input_tokens":81,"output_tokens":4}}}}

            data: [DONE]

  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>bytes-split</upstream>\n2ed4sccccccccccccccccccccccccccccccccccccccccccc5w5mocccccccccccccccccccccccccccccccccccccccccccqatearrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrok6wibbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbidol53333333333333333333333333333333333333333333aiemfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["AA"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "KFLBKIKGKHLC"}
        {"delta": ","}
        {"delta": " KJKILB"}
        {"finish": "STOP_SEQUENCE"}
- stopcheck:
    cells: [bytes-of-symbols whole]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"am2cccccccccccccccccccccccccccccccccccccccccccccdtrccccccccccccccccccccccccccccccccccccccccccccc6rtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrohobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhs333333333333333333333333333333333333333333333ujbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: "{\"id\":\"00000000-0000-4000-8000-000000000000\",\"message\":{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"5 € → \U0001F680\"}]},\"finish_reason\":\"COMPLETE\",\"usage\":{\"billed_units\":{\"input_tokens\":73,\"output_tokens\":4},\"tokens\":{\"input_tokens\":73,\"output_tokens\":4}}}"
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "am2cccccccccccccccccccccccccccccccccccccccccccccdtrccccccccccccccccccccccccccccccccccccccccccccc6rtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrohobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhs333333333333333333333333333333333333333333333ujbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "5 \u20ac \u2192 \ud83d\ude80"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [bytes-of-symbols whole]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>bytes-split</upstream>\nam2cccccccccccccccccccccccccccccccccccccccccccccdtrccccccccccccccccccccccccccccccccccccccccccccc6rtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrohobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhs333333333333333333333333333333333333333333333ujbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: "{\"id\":\"00000000-0000-4000-8000-000000000000\",\"message\":{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"5 € → \U0001F680\"}]},\"finish_reason\":\"COMPLETE\",\"usage\":{\"billed_units\":{\"input_tokens\":81,\"output_tokens\":4},\"tokens\":{\"input_tokens\":81,\"output_tokens\":4}}}"
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>bytes-split</upstream>\nam2cccccccccccccccccccccccccccccccccccccccccccccdtrccccccccccccccccccccccccccccccccccccccccccccc6rtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrohobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhs333333333333333333333333333333333333333333333ujbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "5 \u20ac \u2192 \ud83d\ude80"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [bytes-of-symbols stream, bytes-of-symbols stream 0 upstream-bytes-split]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"am2cccccccccccccccccccccccccccccccccccccccccccccdtrccccccccccccccccccccccccccccccccccccccccccccc6rtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrohobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhs333333333333333333333333333333333333333333333ujbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: "event: message-start\ndata: {\"id\":\"00000000-0000-4000-8000-000000000000\",\"type\":\"message-start\",\"delta\":{\"message\":{\"role\":\"assistant\",\"content\":[],\"tool_plan\":\"\",\"tool_calls\":[],\"citations\":[]}}}\n\nevent: content-start\ndata: {\"type\":\"content-start\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"type\":\"text\",\"text\":\"\"}}}}\n\nevent: content-delta\ndata: {\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\"5 €\"}}}}\n\nevent: content-delta\ndata: {\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\" →\"}}}}\n\nevent: content-delta\ndata: {\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\" \U0001F680\"}}}}\n\nevent: content-end\ndata: {\"type\":\"content-end\",\"index\":0}\n\nevent: message-end\ndata: {\"type\":\"message-end\",\"delta\":{\"finish_reason\":\"COMPLETE\",\"usage\":{\"billed_units\":{\"input_tokens\":73,\"output_tokens\":4},\"tokens\":{\"input_tokens\":73,\"output_tokens\":4}}}}\n\ndata: [DONE]\n\n"
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "am2cccccccccccccccccccccccccccccccccccccccccccccdtrccccccccccccccccccccccccccccccccccccccccccccc6rtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrohobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhs333333333333333333333333333333333333333333333ujbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "5 \u20ac"}
        {"delta": " \u2192"}
        {"delta": " \ud83d\ude80"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [bytes-of-symbols stream]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>bytes-split</upstream>\nam2cccccccccccccccccccccccccccccccccccccccccccccdtrccccccccccccccccccccccccccccccccccccccccccccc6rtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrohobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhs333333333333333333333333333333333333333333333ujbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: "event: message-start\ndata: {\"id\":\"00000000-0000-4000-8000-000000000000\",\"type\":\"message-start\",\"delta\":{\"message\":{\"role\":\"assistant\",\"content\":[],\"tool_plan\":\"\",\"tool_calls\":[],\"citations\":[]}}}\n\nevent: content-start\ndata: {\"type\":\"content-start\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"type\":\"text\",\"text\":\"\"}}}}\n\nevent: content-delta\ndata: {\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\"5 €\"}}}}\n\nevent: content-delta\ndata: {\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\" →\"}}}}\n\nevent: content-delta\ndata: {\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\" \U0001F680\"}}}}\n\nevent: content-end\ndata: {\"type\":\"content-end\",\"index\":0}\n\nevent: message-end\ndata: {\"type\":\"message-end\",\"delta\":{\"finish_reason\":\"COMPLETE\",\"usage\":{\"billed_units\":{\"input_tokens\":81,\"output_tokens\":4},\"tokens\":{\"input_tokens\":81,\"output_tokens\":4}}}}\n\ndata: [DONE]\n\n"
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>bytes-split</upstream>\nam2cccccccccccccccccccccccccccccccccccccccccccccdtrccccccccccccccccccccccccccccccccccccccccccccc6rtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrohobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhs333333333333333333333333333333333333333333333ujbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "5 \ufffd\ufffd\ufffd"}
        {"delta": " \ufffd\ufffd\ufffd"}
        {"delta": " \ufffd\ufffd\ufffd\ufffd"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [bytes-of-symbols stream 0 non-ascii]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"zwkccccccccccccccccccccccccccccccccccccccccccccc5ykccccccccccccccccccccccccccccccccccccccccccccchr3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrefmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb5bx333333333333333333333333333333333333333333333sd3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: message-start
            data: {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}

            event: content-start
            data: {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"5 HBG"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" HCD"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" IFEA"}}}}

            event: content-end
            data: {"type":"content-end","index":0}

            event: message-end
            data: {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}}

            data: [DONE]

  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "zwkccccccccccccccccccccccccccccccccccccccccccccc5ykccccccccccccccccccccccccccccccccccccccccccccchr3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrefmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb5bx333333333333333333333333333333333333333333333sd3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "5 HBG"}
        {"delta": " HCD"}
        {"delta": " IFEA"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [bytes-of-symbols stream 0 non-ascii]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"<upstream>bytes-split</upstream>\nzwkccccccccccccccccccccccccccccccccccccccccccccc5ykccccccccccccccccccccccccccccccccccccccccccccchr3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrefmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb5bx333333333333333333333333333333333333333333333sd3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stop_sequences":[],"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: message-start
            data: {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}

            event: content-start
            data: {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"5 HBG"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" HCD"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" IFEA"}}}}

            event: content-end
            data: {"type":"content-end","index":0}

            event: message-end
            data: {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":81,"output_tokens":4},"tokens":{"input_tokens":81,"output_tokens":4}}}}

            data: [DONE]

  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>bytes-split</upstream>\nzwkccccccccccccccccccccccccccccccccccccccccccccc5ykccccccccccccccccccccccccccccccccccccccccccccchr3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrefmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb5bx333333333333333333333333333333333333333333333sd3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": [], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "5 HBG"}
        {"delta": " HCD"}
        {"delta": " IFEA"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [bytes-of-symbols stream 0 upstream-bytes-split]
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
          accept: ['*/*']
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"am2cccccccccccccccccccccccccccccccccccccccccccccdtrccccccccccccccccccccccccccccccccccccccccccccc6rtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrohobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhs333333333333333333333333333333333333333333333ujbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: "event: message-start\ndata: {\"id\":\"00000000-0000-4000-8000-000000000000\",\"type\":\"message-start\",\"delta\":{\"message\":{\"role\":\"assistant\",\"content\":[],\"tool_plan\":\"\",\"tool_calls\":[],\"citations\":[]}}}\n\nevent: content-start\ndata: {\"type\":\"content-start\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"type\":\"text\",\"text\":\"\"}}}}\n\nevent: content-delta\ndata: {\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\"5 €\"}}}}\n\nevent: content-delta\ndata: {\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\" →\"}}}}\n\nevent: content-delta\ndata: {\"type\":\"content-delta\",\"index\":0,\"delta\":{\"message\":{\"content\":{\"text\":\" \U0001F680\"}}}}\n\nevent: content-end\ndata: {\"type\":\"content-end\",\"index\":0}\n\nevent: message-end\ndata: {\"type\":\"message-end\",\"delta\":{\"finish_reason\":\"COMPLETE\",\"usage\":{\"billed_units\":{\"input_tokens\":73,\"output_tokens\":4},\"tokens\":{\"input_tokens\":73,\"output_tokens\":4}}}}\n\ndata: [DONE]\n\n"
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "am2cccccccccccccccccccccccccccccccccccccccccccccdtrccccccccccccccccccccccccccccccccccccccccccccc6rtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrohobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhs333333333333333333333333333333333333333333333ujbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "5 \u20ac"}
        {"delta": " \u2192"}
        {"delta": " \ud83d\ude80"}
        {"finish": "COMPLETE"}
