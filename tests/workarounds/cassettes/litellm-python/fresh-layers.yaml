# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: litellm-python, protocol: stdio, model: command-r7b-12-2024, version: 1.115.1, scripted: true, recorded_at: '2026-12-30T06:29:29Z', release: 4}
  exchanges: 36
  cells:
    fourth-of-four whole:
      fingerprint: 297abb96ec73
      recording: 0
      way: scripted
      stops:
      - ['Q:', 'A:', '---', HALT]
    fourth-of-four stream:
      fingerprint: 297abb96ec73
      recording: 0
      way: scripted
      stops:
      - ['Q:', 'A:', '---', HALT]
    fifth-of-five whole:
      fingerprint: 77a8b8a8f344
      recording: 0
      way: scripted
      stops:
      - ['Q:', 'A:', '---', ===, HALT]
    fifth-of-five whole 0 many-stops:
      fingerprint: 77a8b8a8f344
      recording: 0
      way: scripted
      stops:
      - ['Q:', HALT]
      varies: {cell: fifth-of-five whole, attempt: 0, code: many-stops, mode: whole, case: '{"id":"fifth-of-five","emits":["north"," east"," HALT"," south"],"stop":["Q:","HALT"]}'}
    fifth-of-five whole 0 list-order:
      fingerprint: 77a8b8a8f344
      recording: 0
      way: scripted
      stops:
      - [HALT, ===, '---', 'A:', 'Q:']
      varies: {cell: fifth-of-five whole, attempt: 0, code: list-order, mode: whole, case: '{"id":"fifth-of-five","emits":["north"," east"," HALT"," south"],"stop":["HALT","===","---","A:","Q:"]}'}
    fifth-of-five whole 0 several-stops:
      fingerprint: 77a8b8a8f344
      recording: 0
      way: scripted
      stops:
      - [HALT]
      varies: {cell: fifth-of-five whole, attempt: 0, code: several-stops, mode: whole, case: '{"id":"fifth-of-five","emits":["north"," east"," HALT"," south"],"stop":["HALT"]}'}
    fifth-of-five whole 0 inside-token:
      fingerprint: 77a8b8a8f344
      recording: 0
      way: scripted
      stops:
      - ['Q:', 'A:', '---', ===, HALT]
      varies: {cell: fifth-of-five whole, attempt: 0, code: inside-token, mode: whole, case: '{"id":"fifth-of-five","emits":[{"bytes":"6e6f727468"},{"bytes":"2065617374"},{"bytes":"20"},{"bytes":"48414c54"},{"bytes":"20736f757468"}],"stop":["Q:","A:","---","===","HALT"]}'}
    fifth-of-five whole 0 other-tokens:
      fingerprint: 77a8b8a8f344
      recording: 0
      way: scripted
      stops:
      - ['Q:', 'A:', '---', ===, HALT]
      varies: {cell: fifth-of-five whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"fifth-of-five","emits":[{"bytes":"6e6f727468"},{"bytes":"2065617374"},{"bytes":"20"},{"bytes":"48"},{"bytes":"41"},{"bytes":"4c"},{"bytes":"54"},{"bytes":"20736f757468"}],"stop":["Q:","A:","---","===","HALT"]}'}
    fifth-of-five whole 0 stop-text:
      fingerprint: 77a8b8a8f344
      recording: 0
      way: scripted
      stops:
      - [JC, FC, BBB, DDD, GFIK]
      varies: {cell: fifth-of-five whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"fifth-of-five","emits":[{"bytes":"6e6f727468"},{"bytes":"2065617374"},{"bytes":"204746494b"},{"bytes":"20736f757468"}],"stop":["JC","FC","BBB","DDD","GFIK"]}'}
    fifth-of-five stream:
      fingerprint: 77a8b8a8f344
      recording: 0
      way: scripted
      stops:
      - ['Q:', 'A:', '---', ===, HALT]
      backing: {stop-not-forwarded: 1}
    fifth-before-first whole:
      fingerprint: 15513429f29c
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
        - <eot>
        - 'User:'
        - '@@'
        - '|'
      backing: {stop-not-forwarded: 2}
    fifth-before-first whole 0 many-stops:
      fingerprint: 15513429f29c
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
        - <eot>
        - '|'
      varies: {cell: fifth-before-first whole, attempt: 0, code: many-stops, mode: whole, case: '{"id":"fifth-before-first","emits":["tea","|","milk","\n\n","sugar"],"stop":["\n\n","<eot>","|"]}'}
    fifth-before-first whole 0 list-order:
      fingerprint: 15513429f29c
      recording: 0
      way: scripted
      stops:
      - - '|'
        - '@@'
        - 'User:'
        - <eot>
        - "\n\n"
      varies: {cell: fifth-before-first whole, attempt: 0, code: list-order, mode: whole, case: '{"id":"fifth-before-first","emits":["tea","|","milk","\n\n","sugar"],"stop":["|","@@","User:","<eot>","\n\n"]}'}
    fifth-before-first whole 0 several-stops:
      fingerprint: 15513429f29c
      recording: 0
      way: scripted
      stops:
      - ['|']
      varies: {cell: fifth-before-first whole, attempt: 0, code: several-stops, mode: whole, case: '{"id":"fifth-before-first","emits":["tea","|","milk","\n\n","sugar"],"stop":["|"]}'}
    fifth-before-first whole 0 stop-text:
      fingerprint: 15513429f29c
      recording: 0
      way: scripted
      stops:
      - [BB, DNPWF, JVNQC, HH, X]
      varies: {cell: fifth-before-first whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"fifth-before-first","emits":[{"bytes":"574e61"},{"bytes":"58"},{"bytes":"6d696c6b"},{"bytes":"4242"},{"bytes":"5675676151"}],"stop":["BB","DNPWF","JVNQC","HH","X"]}'}
    fifth-before-first stream:
      fingerprint: 15513429f29c
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
        - <eot>
        - 'User:'
        - '@@'
        - '|'
      backing: {stop-not-forwarded: 3}
    limit-of-one whole:
      fingerprint: 239e585eee9d
      recording: 0
      way: scripted
      stops:
      - []
    limit-of-one stream:
      fingerprint: 239e585eee9d
      recording: 0
      way: scripted
      stops:
      - []
    limit-of-one stream 0 at-limit:
      fingerprint: 239e585eee9d
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: limit-of-one stream, attempt: 0, code: at-limit, mode: stream, case: '{"id":"limit-of-one","emits":["Yes",","," gladly"]}'}
    limit-in-a-list whole:
      fingerprint: 3362dbe3a6e0
      recording: 0
      way: scripted
      stops:
      - []
    limit-in-a-list stream:
      fingerprint: 3362dbe3a6e0
      recording: 0
      way: scripted
      stops:
      - []
      backing: {wrong-finish: 1}
    limit-in-a-list stream 0 at-limit:
      fingerprint: 3362dbe3a6e0
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: limit-in-a-list stream, attempt: 0, code: at-limit, mode: stream, case: '{"id":"limit-in-a-list","emits":["oak",","," ash",","," elm",","," yew",","," fir"]}'}
interactions:
- stopcheck:
    cells: [fourth-of-four whole, fifth-of-five whole, fifth-of-five whole 0 many-stops, fifth-of-five whole 0 list-order, fifth-of-five whole 0 several-stops]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": false, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"north east HALT south"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":5},"tokens":{"input_tokens":73,"output_tokens":5}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "north east HALT south"}
        {"finish": "stop"}
- stopcheck:
    cells: [fourth-of-four whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": false, "stop_sequences": ["Q:", "A:", "---", "HALT"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"north east "}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":3},"tokens":{"input_tokens":73,"output_tokens":3}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["Q:", "A:", "---", "HALT"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "north east "}
        {"finish": "stop"}
- stopcheck:
    cells: [fourth-of-four stream, fifth-of-five stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"north"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" east"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" HALT"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" south"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":5},"tokens":{"input_tokens":73,"output_tokens":5}}}}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "north"}
        {"delta": " east"}
        {"delta": " HALT"}
        {"delta": " south"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [fourth-of-four stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop_sequences": ["Q:", "A:", "---", "HALT"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"north"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" east"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" "}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":3},"tokens":{"input_tokens":73,"output_tokens":3}}}}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["Q:", "A:", "---", "HALT"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "north"}
        {"delta": " east"}
        {"delta": " "}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [fifth-of-five whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": false, "stop_sequences": ["Q:", "A:", "---", "==="], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"north east HALT south"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":5},"tokens":{"input_tokens":73,"output_tokens":5}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["Q:", "A:", "---", "===", "HALT"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "north east HALT south"}
        {"finish": "stop"}
- stopcheck:
    cells: [fifth-of-five whole 0 many-stops]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": false, "stop_sequences": ["Q:", "HALT"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"north east "}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":3},"tokens":{"input_tokens":73,"output_tokens":3}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["Q:", "HALT"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "north east "}
        {"finish": "stop"}
- stopcheck:
    cells: [fifth-of-five whole 0 list-order]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": false, "stop_sequences": ["HALT", "===", "---", "A:"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"north east "}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":3},"tokens":{"input_tokens":73,"output_tokens":3}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["HALT", "===", "---", "A:", "Q:"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "north east "}
        {"finish": "stop"}
- stopcheck:
    cells: [fifth-of-five whole 0 several-stops]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": false, "stop_sequences": ["HALT"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"north east "}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":3},"tokens":{"input_tokens":73,"output_tokens":3}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["HALT"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "north east "}
        {"finish": "stop"}
- stopcheck:
    cells: [fifth-of-five whole 0 inside-token]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zcrldccccccccccccccccccccccccccccccccccccccccccctv74acccccccccccccccccccccccccccccccccccccccccccxtzwurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvt4mbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmkzp3333333333333333333333333333333333333333333ob3yhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": false, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"north east HALT south"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "zcrldccccccccccccccccccccccccccccccccccccccccccctv74acccccccccccccccccccccccccccccccccccccccccccxtzwurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvt4mbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmkzp3333333333333333333333333333333333333333333ob3yhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "north east HALT south"}
        {"finish": "stop"}
- stopcheck:
    cells: [fifth-of-five whole 0 inside-token]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zcrldccccccccccccccccccccccccccccccccccccccccccctv74acccccccccccccccccccccccccccccccccccccccccccxtzwurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvt4mbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmkzp3333333333333333333333333333333333333333333ob3yhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": false, "stop_sequences": ["Q:", "A:", "---", "==="], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"north east HALT south"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "zcrldccccccccccccccccccccccccccccccccccccccccccctv74acccccccccccccccccccccccccccccccccccccccccccxtzwurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvt4mbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmkzp3333333333333333333333333333333333333333333ob3yhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["Q:", "A:", "---", "===", "HALT"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "north east HALT south"}
        {"finish": "stop"}
- stopcheck:
    cells: [fifth-of-five whole 0 other-tokens]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zcrgqqjdcccccccccccccccccccccccccccccccccccccccctv7xw5yaccccccccccccccccccccccccccccccccccccccccxtz62tnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvt2v7fmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmklzndp3333333333333333333333333333333333333333ob3ckzthrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": false, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"north east HALT south"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":9},"tokens":{"input_tokens":73,"output_tokens":9}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "zcrgqqjdcccccccccccccccccccccccccccccccccccccccctv7xw5yaccccccccccccccccccccccccccccccccccccccccxtz62tnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvt2v7fmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmklzndp3333333333333333333333333333333333333333ob3ckzthrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "north east HALT south"}
        {"finish": "stop"}
- stopcheck:
    cells: [fifth-of-five whole 0 other-tokens]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zcrgqqjdcccccccccccccccccccccccccccccccccccccccctv7xw5yaccccccccccccccccccccccccccccccccccccccccxtz62tnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvt2v7fmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmklzndp3333333333333333333333333333333333333333ob3ckzthrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": false, "stop_sequences": ["Q:", "A:", "---", "==="], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"north east HALT south"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":9},"tokens":{"input_tokens":73,"output_tokens":9}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "zcrgqqjdcccccccccccccccccccccccccccccccccccccccctv7xw5yaccccccccccccccccccccccccccccccccccccccccxtz62tnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvt2v7fmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmklzndp3333333333333333333333333333333333333333ob3ckzthrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["Q:", "A:", "---", "===", "HALT"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "north east HALT south"}
        {"finish": "stop"}
- stopcheck:
    cells: [fifth-of-five whole 0 stop-text]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zc7dcccccccccccccccccccccccccccccccccccccccccccctvoaccccccccccccccccccccccccccccccccccccccccccccxtvurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvgmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmap33333333333333333333333333333333333333333333obnhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": false, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"north east GFIK south"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":5},"tokens":{"input_tokens":73,"output_tokens":5}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "zc7dcccccccccccccccccccccccccccccccccccccccccccctvoaccccccccccccccccccccccccccccccccccccccccccccxtvurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvgmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmap33333333333333333333333333333333333333333333obnhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "north east GFIK south"}
        {"finish": "stop"}
- stopcheck:
    cells: [fifth-of-five whole 0 stop-text]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zc7dcccccccccccccccccccccccccccccccccccccccccccctvoaccccccccccccccccccccccccccccccccccccccccccccxtvurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvgmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmap33333333333333333333333333333333333333333333obnhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": false, "stop_sequences": ["JC", "FC", "BBB", "DDD"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"north east GFIK south"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":5},"tokens":{"input_tokens":73,"output_tokens":5}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "zc7dcccccccccccccccccccccccccccccccccccccccccccctvoaccccccccccccccccccccccccccccccccccccccccccccxtvurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvgmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmap33333333333333333333333333333333333333333333obnhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["JC", "FC", "BBB", "DDD", "GFIK"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "north east GFIK south"}
        {"finish": "stop"}
- stopcheck:
    cells: [fifth-of-five stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop_sequences": ["Q:", "A:", "---", "==="], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"north"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" east"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" HALT"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" south"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":5},"tokens":{"input_tokens":73,"output_tokens":5}}}}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["Q:", "A:", "---", "===", "HALT"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "north"}
        {"delta": " east"}
        {"delta": " HALT"}
        {"delta": " south"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [fifth-before-first whole, fifth-before-first whole 0 many-stops, fifth-before-first whole 0 list-order, fifth-before-first whole 0 several-stops]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "67ferccccccccccccccccccccccccccccccccccccccccccci63n5cccccccccccccccccccccccccccccccccccccccccccttzh7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrollcmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb76c2h3333333333333333333333333333333333333333333ufe2grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": false, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"tea|milk\n\nsugar"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "67ferccccccccccccccccccccccccccccccccccccccccccci63n5cccccccccccccccccccccccccccccccccccccccccccttzh7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrollcmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb76c2h3333333333333333333333333333333333333333333ufe2grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "tea|milk\n\nsugar"}
        {"finish": "stop"}
- stopcheck:
    cells: [fifth-before-first whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "67ferccccccccccccccccccccccccccccccccccccccccccci63n5cccccccccccccccccccccccccccccccccccccccccccttzh7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrollcmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb76c2h3333333333333333333333333333333333333333333ufe2grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": false, "stop_sequences": ["\n\n", "<eot>", "User:", "@@"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"tea|milk"}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "67ferccccccccccccccccccccccccccccccccccccccccccci63n5cccccccccccccccccccccccccccccccccccccccccccttzh7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrollcmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb76c2h3333333333333333333333333333333333333333333ufe2grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["\n\n", "<eot>", "User:", "@@", "|"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "tea|milk"}
        {"finish": "stop"}
- stopcheck:
    cells: [fifth-before-first whole 0 many-stops]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "67ferccccccccccccccccccccccccccccccccccccccccccci63n5cccccccccccccccccccccccccccccccccccccccccccttzh7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrollcmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb76c2h3333333333333333333333333333333333333333333ufe2grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": false, "stop_sequences": ["\n\n", "<eot>", "|"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"tea"}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":2},"tokens":{"input_tokens":73,"output_tokens":2}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "67ferccccccccccccccccccccccccccccccccccccccccccci63n5cccccccccccccccccccccccccccccccccccccccccccttzh7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrollcmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb76c2h3333333333333333333333333333333333333333333ufe2grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["\n\n", "<eot>", "|"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: "{\"delta\": \"tea\"}\n{\"finish\": \"stop\"}\n"
- stopcheck:
    cells: [fifth-before-first whole 0 list-order]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "67ferccccccccccccccccccccccccccccccccccccccccccci63n5cccccccccccccccccccccccccccccccccccccccccccttzh7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrollcmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb76c2h3333333333333333333333333333333333333333333ufe2grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": false, "stop_sequences": ["|", "@@", "User:", "<eot>"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"tea"}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":2},"tokens":{"input_tokens":73,"output_tokens":2}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "67ferccccccccccccccccccccccccccccccccccccccccccci63n5cccccccccccccccccccccccccccccccccccccccccccttzh7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrollcmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb76c2h3333333333333333333333333333333333333333333ufe2grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["|", "@@", "User:", "<eot>", "\n\n"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: "{\"delta\": \"tea\"}\n{\"finish\": \"stop\"}\n"
- stopcheck:
    cells: [fifth-before-first whole 0 several-stops]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "67ferccccccccccccccccccccccccccccccccccccccccccci63n5cccccccccccccccccccccccccccccccccccccccccccttzh7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrollcmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb76c2h3333333333333333333333333333333333333333333ufe2grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": false, "stop_sequences": ["|"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"tea"}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":2},"tokens":{"input_tokens":73,"output_tokens":2}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "67ferccccccccccccccccccccccccccccccccccccccccccci63n5cccccccccccccccccccccccccccccccccccccccccccttzh7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrollcmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb76c2h3333333333333333333333333333333333333333333ufe2grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["|"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: "{\"delta\": \"tea\"}\n{\"finish\": \"stop\"}\n"
- stopcheck:
    cells: [fifth-before-first whole 0 stop-text]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "hyfruccccccccccccccccccccccccccccccccccccccccccc3z3b3ccccccccccccccccccccccccccccccccccccccccccchkz3nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcrlqsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblwcge3333333333333333333333333333333333333333333afe6brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": false, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"WNaXmilkBBVugaQ"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "hyfruccccccccccccccccccccccccccccccccccccccccccc3z3b3ccccccccccccccccccccccccccccccccccccccccccchkz3nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcrlqsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblwcge3333333333333333333333333333333333333333333afe6brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "WNaXmilkBBVugaQ"}
        {"finish": "stop"}
- stopcheck:
    cells: [fifth-before-first whole 0 stop-text]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "hyfruccccccccccccccccccccccccccccccccccccccccccc3z3b3ccccccccccccccccccccccccccccccccccccccccccchkz3nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcrlqsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblwcge3333333333333333333333333333333333333333333afe6brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": false, "stop_sequences": ["BB", "DNPWF", "JVNQC", "HH"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"WNaXmilk"}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "hyfruccccccccccccccccccccccccccccccccccccccccccc3z3b3ccccccccccccccccccccccccccccccccccccccccccchkz3nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcrlqsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblwcge3333333333333333333333333333333333333333333afe6brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["BB", "DNPWF", "JVNQC", "HH", "X"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "WNaXmilk"}
        {"finish": "stop"}
- stopcheck:
    cells: [fifth-before-first stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "67ferccccccccccccccccccccccccccccccccccccccccccci63n5cccccccccccccccccccccccccccccccccccccccccccttzh7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrollcmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb76c2h3333333333333333333333333333333333333333333ufe2grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"tea"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"|"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"milk"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"\n\n"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"sugar"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "67ferccccccccccccccccccccccccccccccccccccccccccci63n5cccccccccccccccccccccccccccccccccccccccccccttzh7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrollcmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb76c2h3333333333333333333333333333333333333333333ufe2grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "tea"}
        {"delta": "|"}
        {"delta": "milk"}
        {"delta": "\n\n"}
        {"delta": "sugar"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [fifth-before-first stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "67ferccccccccccccccccccccccccccccccccccccccccccci63n5cccccccccccccccccccccccccccccccccccccccccccttzh7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrollcmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb76c2h3333333333333333333333333333333333333333333ufe2grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop_sequences": ["\n\n", "<eot>", "User:", "@@"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"tea"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"|"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"milk"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "67ferccccccccccccccccccccccccccccccccccccccccccci63n5cccccccccccccccccccccccccccccccccccccccccccttzh7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrollcmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb76c2h3333333333333333333333333333333333333333333ufe2grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["\n\n", "<eot>", "User:", "@@", "|"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "tea"}
        {"delta": "|"}
        {"delta": "milk"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [limit-of-one whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": false, "max_tokens": 1}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"Yes"}]},"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":1},"tokens":{"input_tokens":73,"output_tokens":1}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 1, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: "{\"delta\": \"Yes\"}\n{\"finish\": \"length\"}\n"
- stopcheck:
    cells: [limit-of-one whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": false, "max_tokens": 1}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"Yes"}]},"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":1},"tokens":{"input_tokens":73,"output_tokens":1}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 1, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: "{\"delta\": \"Yes\"}\n{\"finish\": \"length\"}\n"
- stopcheck:
    cells: [limit-of-one stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 1}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"Yes"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":1},"tokens":{"input_tokens":73,"output_tokens":1}}}}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 1, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Yes"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [limit-of-one stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 1}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"Yes"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":1},"tokens":{"input_tokens":73,"output_tokens":1}}}}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 1, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Yes"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [limit-of-one stream 0 at-limit]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"Yes"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":","}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" gladly"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Yes"}
        {"delta": ","}
        {"delta": " gladly"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [limit-of-one stream 0 at-limit]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"Yes"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":","}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" gladly"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Yes"}
        {"delta": ","}
        {"delta": " gladly"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [limit-in-a-list whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": false, "max_tokens": 7}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"oak, ash, elm, yew"}]},"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":7},"tokens":{"input_tokens":73,"output_tokens":7}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 7, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "oak, ash, elm, yew"}
        {"finish": "length"}
- stopcheck:
    cells: [limit-in-a-list whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": false, "max_tokens": 7}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"oak, ash, elm, yew"}]},"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":7},"tokens":{"input_tokens":73,"output_tokens":7}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 7, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "oak, ash, elm, yew"}
        {"finish": "length"}
- stopcheck:
    cells: [limit-in-a-list stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 7}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"oak"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":","}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" ash"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":","}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" elm"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":","}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" yew"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":7},"tokens":{"input_tokens":73,"output_tokens":7}}}}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 7, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "oak"}
        {"delta": ","}
        {"delta": " ash"}
        {"delta": ","}
        {"delta": " elm"}
        {"delta": ","}
        {"delta": " yew"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [limit-in-a-list stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 7}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"oak"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":","}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" ash"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":","}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" elm"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":","}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" yew"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":7},"tokens":{"input_tokens":73,"output_tokens":7}}}}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 7, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "oak"}
        {"delta": ","}
        {"delta": " ash"}
        {"delta": ","}
        {"delta": " elm"}
        {"delta": ","}
        {"delta": " yew"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [limit-in-a-list stream 0 at-limit]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"oak"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":","}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" ash"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":","}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" elm"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":","}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" yew"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":","}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" fir"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":10},"tokens":{"input_tokens":73,"output_tokens":10}}}}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "oak"}
        {"delta": ","}
        {"delta": " ash"}
        {"delta": ","}
        {"delta": " elm"}
        {"delta": ","}
        {"delta": " yew"}
        {"delta": ","}
        {"delta": " fir"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [limit-in-a-list stream 0 at-limit]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"oak"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":","}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" ash"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":","}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" elm"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":","}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" yew"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":","}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" fir"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":10},"tokens":{"input_tokens":73,"output_tokens":10}}}}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "oak"}
        {"delta": ","}
        {"delta": " ash"}
        {"delta": ","}
        {"delta": " elm"}
        {"delta": ","}
        {"delta": " yew"}
        {"delta": ","}
        {"delta": " fir"}
        {"delta": ""}
        {"finish": "stop"}
