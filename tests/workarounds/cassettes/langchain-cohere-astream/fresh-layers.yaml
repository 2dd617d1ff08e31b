# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: langchain-cohere-astream, protocol: stdio, model: command-r7b-12-2024, version: 0.6.0, scripted: true, recorded_at: '2026-12-30T06:46:19Z', release: 4}
  exchanges: 20
  cells:
    stop-is-a-speaker whole:
      fingerprint: b017064222d8
      recording: 0
      way: scripted
      stops:
      - - "\nGuest:"
    stop-is-a-speaker stream:
      fingerprint: b017064222d8
      recording: 0
      way: scripted
      stops:
      - - "\nGuest:"
    stop-inside-a-token whole:
      fingerprint: c1bfb6357771
      recording: 0
      way: scripted
      stops:
      - [;;]
    stop-inside-a-token stream:
      fingerprint: c1bfb6357771
      recording: 0
      way: scripted
      stops:
      - [;;]
    stop-listed-second whole:
      fingerprint: b2434614e2b9
      recording: 0
      way: scripted
      stops:
      - ['###', </list>]
    stop-listed-second stream:
      fingerprint: b2434614e2b9
      recording: 0
      way: scripted
      stops:
      - ['###', </list>]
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
interactions:
- stopcheck:
    cells: [stop-is-a-speaker whole]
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
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"7ckzkg6cccccccccccccccccccccccccccccccccccccccccjpryc4ccccccccccccccccccccccccccccccccccccccccccox3rfbyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrs3jury3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpd33n2l33333333333333333333333333333333333333333zggaptprrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"Of course.\nGuest: thanks"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":8},"tokens":{"input_tokens":73,"output_tokens":8}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "7ckzkg6cccccccccccccccccccccccccccccccccccccccccjpryc4ccccccccccccccccccccccccccccccccccccccccccox3rfbyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrs3jury3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpd33n2l33333333333333333333333333333333333333333zggaptprrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Of course.\nGuest: thanks"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [stop-is-a-speaker whole]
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
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"7ckzkg6cccccccccccccccccccccccccccccccccccccccccjpryc4ccccccccccccccccccccccccccccccccccccccccccox3rfbyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrs3jury3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpd33n2l33333333333333333333333333333333333333333zggaptprrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stop_sequences":["\nGuest:"],"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"Of course."}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "7ckzkg6cccccccccccccccccccccccccccccccccccccccccjpryc4ccccccccccccccccccccccccccccccccccccccccccox3rfbyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrs3jury3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpd33n2l33333333333333333333333333333333333333333zggaptprrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["\nGuest:"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Of course."}
        {"finish": "STOP_SEQUENCE"}
- stopcheck:
    cells: [stop-is-a-speaker stream]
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
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"7ckzkg6cccccccccccccccccccccccccccccccccccccccccjpryc4ccccccccccccccccccccccccccccccccccccccccccox3rfbyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrs3jury3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpd33n2l33333333333333333333333333333333333333333zggaptprrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":true}'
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
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"Of"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" course"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"."}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"\n"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"Guest"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":":"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" thanks"}}}}

            event: content-end
            data: {"type":"content-end","index":0}

            event: message-end
            data: {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":8},"tokens":{"input_tokens":73,"output_tokens":8}}}}

            data: [DONE]

  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "7ckzkg6cccccccccccccccccccccccccccccccccccccccccjpryc4ccccccccccccccccccccccccccccccccccccccccccox3rfbyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrs3jury3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpd33n2l33333333333333333333333333333333333333333zggaptprrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Of"}
        {"delta": " course"}
        {"delta": "."}
        {"delta": "\n"}
        {"delta": "Guest"}
        {"delta": ":"}
        {"delta": " thanks"}
        {"delta": ""}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [stop-is-a-speaker stream]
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
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"7ckzkg6cccccccccccccccccccccccccccccccccccccccccjpryc4ccccccccccccccccccccccccccccccccccccccccccox3rfbyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrs3jury3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpd33n2l33333333333333333333333333333333333333333zggaptprrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stop_sequences":["\nGuest:"],"stream":true}'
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
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"Of"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" course"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"."}}}}

            event: content-end
            data: {"type":"content-end","index":0}

            event: message-end
            data: {"type":"message-end","delta":{"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}}

            data: [DONE]

  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "7ckzkg6cccccccccccccccccccccccccccccccccccccccccjpryc4ccccccccccccccccccccccccccccccccccccccccccox3rfbyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrs3jury3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpd33n2l33333333333333333333333333333333333333333zggaptprrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["\nGuest:"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Of"}
        {"delta": " course"}
        {"delta": "."}
        {"delta": ""}
        {"finish": "STOP_SEQUENCE"}
- stopcheck:
    cells: [stop-inside-a-token whole]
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
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"sulcccccccccccccccccccccccccccccccccccccccccccccdtmcccccccccccccccccccccccccccccccccccccccccccccg7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhixbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs4g333333333333333333333333333333333333333333333iorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"total 12;;13 more"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "sulcccccccccccccccccccccccccccccccccccccccccccccdtmcccccccccccccccccccccccccccccccccccccccccccccg7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhixbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs4g333333333333333333333333333333333333333333333iorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "total 12;;13 more"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [stop-inside-a-token whole]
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
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"sulcccccccccccccccccccccccccccccccccccccccccccccdtmcccccccccccccccccccccccccccccccccccccccccccccg7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhixbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs4g333333333333333333333333333333333333333333333iorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stop_sequences":[";;"],"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"total 12"}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":2},"tokens":{"input_tokens":73,"output_tokens":2}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "sulcccccccccccccccccccccccccccccccccccccccccccccdtmcccccccccccccccccccccccccccccccccccccccccccccg7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhixbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs4g333333333333333333333333333333333333333333333iorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": [";;"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "total 12"}
        {"finish": "STOP_SEQUENCE"}
- stopcheck:
    cells: [stop-inside-a-token stream]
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
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"sulcccccccccccccccccccccccccccccccccccccccccccccdtmcccccccccccccccccccccccccccccccccccccccccccccg7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhixbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs4g333333333333333333333333333333333333333333333iorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":true}'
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
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"total"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" 12;;13"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" more"}}}}

            event: content-end
            data: {"type":"content-end","index":0}

            event: message-end
            data: {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}}

            data: [DONE]

  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "sulcccccccccccccccccccccccccccccccccccccccccccccdtmcccccccccccccccccccccccccccccccccccccccccccccg7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhixbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs4g333333333333333333333333333333333333333333333iorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "total"}
        {"delta": " 12;;13"}
        {"delta": " more"}
        {"delta": ""}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [stop-inside-a-token stream]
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
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"sulcccccccccccccccccccccccccccccccccccccccccccccdtmcccccccccccccccccccccccccccccccccccccccccccccg7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhixbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs4g333333333333333333333333333333333333333333333iorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stop_sequences":[";;"],"stream":true}'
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
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"total"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" 12"}}}}

            event: content-end
            data: {"type":"content-end","index":0}

            event: message-end
            data: {"type":"message-end","delta":{"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":2},"tokens":{"input_tokens":73,"output_tokens":2}}}}

            data: [DONE]

  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "sulcccccccccccccccccccccccccccccccccccccccccccccdtmcccccccccccccccccccccccccccccccccccccccccccccg7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhixbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs4g333333333333333333333333333333333333333333333iorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": [";;"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "total"}
        {"delta": " 12"}
        {"delta": ""}
        {"finish": "STOP_SEQUENCE"}
- stopcheck:
    cells: [stop-listed-second whole]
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
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"rhococccccccccccccccccccccccccccccccccccccccccccs4s4wcccccccccccccccccccccccccccccccccccccccccccgtxu2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkomm5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb75g2s3333333333333333333333333333333333333333333ygdoqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"red green \u003c/list\u003e blue"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "rhococccccccccccccccccccccccccccccccccccccccccccs4s4wcccccccccccccccccccccccccccccccccccccccccccgtxu2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkomm5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb75g2s3333333333333333333333333333333333333333333ygdoqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "red green </list> blue"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [stop-listed-second whole]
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
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"rhococccccccccccccccccccccccccccccccccccccccccccs4s4wcccccccccccccccccccccccccccccccccccccccccccgtxu2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkomm5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb75g2s3333333333333333333333333333333333333333333ygdoqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stop_sequences":["###","</list>"],"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"red green "}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "rhococccccccccccccccccccccccccccccccccccccccccccs4s4wcccccccccccccccccccccccccccccccccccccccccccgtxu2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkomm5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb75g2s3333333333333333333333333333333333333333333ygdoqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["###", "</list>"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "red green "}
        {"finish": "STOP_SEQUENCE"}
- stopcheck:
    cells: [stop-listed-second stream]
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
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"rhococccccccccccccccccccccccccccccccccccccccccccs4s4wcccccccccccccccccccccccccccccccccccccccccccgtxu2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkomm5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb75g2s3333333333333333333333333333333333333333333ygdoqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":true}'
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
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"red"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" green"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" \u003c/"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"list\u003e"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" blue"}}}}

            event: content-end
            data: {"type":"content-end","index":0}

            event: message-end
            data: {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}}

            data: [DONE]

  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "rhococccccccccccccccccccccccccccccccccccccccccccs4s4wcccccccccccccccccccccccccccccccccccccccccccgtxu2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkomm5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb75g2s3333333333333333333333333333333333333333333ygdoqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "red"}
        {"delta": " green"}
        {"delta": " </"}
        {"delta": "list>"}
        {"delta": " blue"}
        {"delta": ""}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [stop-listed-second stream]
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
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"rhococccccccccccccccccccccccccccccccccccccccccccs4s4wcccccccccccccccccccccccccccccccccccccccccccgtxu2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkomm5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb75g2s3333333333333333333333333333333333333333333ygdoqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stop_sequences":["###","</list>"],"stream":true}'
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
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"red"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" green"}}}}

            event: content-delta
            data: {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" "}}}}

            event: content-end
            data: {"type":"content-end","index":0}

            event: message-end
            data: {"type":"message-end","delta":{"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}}

            data: [DONE]

  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "rhococccccccccccccccccccccccccccccccccccccccccccs4s4wcccccccccccccccccccccccccccccccccccccccccccgtxu2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkomm5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb75g2s3333333333333333333333333333333333333333333ygdoqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["###", "</list>"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "red"}
        {"delta": " green"}
        {"delta": " "}
        {"delta": ""}
        {"finish": "STOP_SEQUENCE"}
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
    cells: [bytes-of-cyrillic stream]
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
        {"delta": ""}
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
        {"delta": "\u041f\u0440\u0438\u0432\u0435\u0442"}
        {"delta": ","}
        {"delta": " \u043c\u0438\u0440"}
        {"delta": ""}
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
    cells: [bytes-of-symbols stream]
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
        {"delta": ""}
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
        {"delta": "5 \u20ac"}
        {"delta": " \u2192"}
        {"delta": " \ud83d\ude80"}
        {"delta": ""}
        {"finish": "COMPLETE"}
