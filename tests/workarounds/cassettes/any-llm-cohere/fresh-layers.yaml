# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: any-llm-cohere, protocol: stdio, model: command-r7b-12-2024, version: 1.40.2, scripted: true, recorded_at: '2026-12-30T06:33:31Z', release: 4}
  exchanges: 18
  cells:
    stop-is-a-speaker whole:
      fingerprint: b017064222d8
      recording: 0
      way: scripted
      stops:
      - - "\nGuest:"
      trims: " \t\n\r"
    stop-is-a-speaker stream:
      fingerprint: b017064222d8
      recording: 0
      way: scripted
      stops:
      - - "\nGuest:"
      trims: " \t\n\r"
      backing: {layer-crash: 1}
    stop-inside-a-token whole:
      fingerprint: c1bfb6357771
      recording: 0
      way: scripted
      stops:
      - [;;]
      trims: " \t\n\r"
      backing: {layer-crash: 2}
    stop-inside-a-token whole 0 inside-token:
      fingerprint: c1bfb6357771
      recording: 0
      way: scripted
      stops:
      - [;;]
      trims: " \t\n\r"
      varies: {cell: stop-inside-a-token whole, attempt: 0, code: inside-token, mode: whole, case: '{"id":"stop-inside-a-token","emits":[{"bytes":"746f74616c"},{"bytes":"203132"},{"bytes":"3b3b"},{"bytes":"3133"},{"bytes":"206d6f7265"}],"stop":[";;"]}'}
    stop-inside-a-token whole 0 other-tokens:
      fingerprint: c1bfb6357771
      recording: 0
      way: scripted
      stops:
      - [;;]
      trims: " \t\n\r"
      varies: {cell: stop-inside-a-token whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"stop-inside-a-token","emits":[{"bytes":"746f74616c"},{"bytes":"203132"},{"bytes":"3b"},{"bytes":"3b"},{"bytes":"3133"},{"bytes":"206d6f7265"}],"stop":[";;"]}'}
    stop-inside-a-token whole 0 stop-text:
      fingerprint: c1bfb6357771
      recording: 0
      way: scripted
      stops:
      - [BB]
      trims: " \t\n\r"
      varies: {cell: stop-inside-a-token whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"stop-inside-a-token","emits":[{"bytes":"746f74616c"},{"bytes":"20313242423133"},{"bytes":"206d6f7265"}],"stop":["BB"]}'}
    stop-inside-a-token stream:
      fingerprint: c1bfb6357771
      recording: 0
      way: scripted
      stops:
      - [;;]
      trims: " \t\n\r"
      backing: {layer-crash: 3}
    stop-listed-second whole:
      fingerprint: b2434614e2b9
      recording: 0
      way: scripted
      stops:
      - ['###', </list>]
      trims: " \t\n\r"
      backing: {layer-crash: 4}
    stop-listed-second stream:
      fingerprint: b2434614e2b9
      recording: 0
      way: scripted
      stops:
      - ['###', </list>]
      trims: " \t\n\r"
      backing: {layer-crash: 5}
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
        {"finish": "stop"}
- stopcheck:
    cells: [stop-is-a-speaker whole]
    role: reply
    attempt: 0
    mode: whole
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
        {"error": "TypeError: AsyncV2Client.chat() got an unexpected keyword argument 'stop'", "status": null}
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
        {"delta": ""}
        {"delta": ""}
        {"delta": "Of"}
        {"delta": " course"}
        {"delta": "."}
        {"delta": "\n"}
        {"delta": "Guest"}
        {"delta": ":"}
        {"delta": " thanks"}
        {"delta": ""}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [stop-is-a-speaker stream]
    role: reply
    attempt: 0
    mode: stream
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
        {"error": "TypeError: AsyncV2Client.chat_stream() got an unexpected keyword argument 'stop'", "status": null}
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
        {"finish": "stop"}
- stopcheck:
    cells: [stop-inside-a-token whole]
    role: reply
    attempt: 0
    mode: whole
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
        {"error": "TypeError: AsyncV2Client.chat() got an unexpected keyword argument 'stop'", "status": null}
- stopcheck:
    cells: [stop-inside-a-token whole 0 inside-token]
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
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"s6p7lcccccccccccccccccccccccccccccccccccccccccccdsi2mcccccccccccccccccccccccccccccccccccccccccccgwliirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhogxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsmq5g3333333333333333333333333333333333333333333izu7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"total 12;;13 more"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "s6p7lcccccccccccccccccccccccccccccccccccccccccccdsi2mcccccccccccccccccccccccccccccccccccccccccccgwliirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhogxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsmq5g3333333333333333333333333333333333333333333izu7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "total 12;;13 more"}
        {"finish": "stop"}
- stopcheck:
    cells: [stop-inside-a-token whole 0 inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "s6p7lcccccccccccccccccccccccccccccccccccccccccccdsi2mcccccccccccccccccccccccccccccccccccccccccccgwliirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhogxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsmq5g3333333333333333333333333333333333333333333izu7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": [";;"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"error": "TypeError: AsyncV2Client.chat() got an unexpected keyword argument 'stop'", "status": null}
- stopcheck:
    cells: [stop-inside-a-token whole 0 other-tokens]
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
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"s6kk7lccccccccccccccccccccccccccccccccccccccccccdspp2mccccccccccccccccccccccccccccccccccccccccccgwbbiirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhoqqxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsm335g333333333333333333333333333333333333333333izaa7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"total 12;;13 more"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":7},"tokens":{"input_tokens":73,"output_tokens":7}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "s6kk7lccccccccccccccccccccccccccccccccccccccccccdspp2mccccccccccccccccccccccccccccccccccccccccccgwbbiirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhoqqxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsm335g333333333333333333333333333333333333333333izaa7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "total 12;;13 more"}
        {"finish": "stop"}
- stopcheck:
    cells: [stop-inside-a-token whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "s6kk7lccccccccccccccccccccccccccccccccccccccccccdspp2mccccccccccccccccccccccccccccccccccccccccccgwbbiirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhoqqxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsm335g333333333333333333333333333333333333333333izaa7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": [";;"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"error": "TypeError: AsyncV2Client.chat() got an unexpected keyword argument 'stop'", "status": null}
- stopcheck:
    cells: [stop-inside-a-token whole 0 stop-text]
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
        body: '{"model":"command-r7b-12-2024","messages":[{"role":"user","content":"sylcccccccccccccccccccccccccccccccccccccccccccccddmcccccccccccccccccccccccccccccccccccccccccccccgyirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhqxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsdg333333333333333333333333333333333333333333333i7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"total 12BB13 more"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "sylcccccccccccccccccccccccccccccccccccccccccccccddmcccccccccccccccccccccccccccccccccccccccccccccgyirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhqxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsdg333333333333333333333333333333333333333333333i7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "total 12BB13 more"}
        {"finish": "stop"}
- stopcheck:
    cells: [stop-inside-a-token whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "sylcccccccccccccccccccccccccccccccccccccccccccccddmcccccccccccccccccccccccccccccccccccccccccccccgyirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhqxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsdg333333333333333333333333333333333333333333333i7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["BB"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"error": "TypeError: AsyncV2Client.chat() got an unexpected keyword argument 'stop'", "status": null}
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
        {"delta": ""}
        {"delta": ""}
        {"delta": "total"}
        {"delta": " 12;;13"}
        {"delta": " more"}
        {"delta": ""}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [stop-inside-a-token stream]
    role: reply
    attempt: 0
    mode: stream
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
        {"error": "TypeError: AsyncV2Client.chat_stream() got an unexpected keyword argument 'stop'", "status": null}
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
        {"finish": "stop"}
- stopcheck:
    cells: [stop-listed-second whole]
    role: reply
    attempt: 0
    mode: whole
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
        {"error": "TypeError: AsyncV2Client.chat() got an unexpected keyword argument 'stop'", "status": null}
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
        {"delta": ""}
        {"delta": ""}
        {"delta": "red"}
        {"delta": " green"}
        {"delta": " </"}
        {"delta": "list>"}
        {"delta": " blue"}
        {"delta": ""}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [stop-listed-second stream]
    role: reply
    attempt: 0
    mode: stream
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
        {"error": "TypeError: AsyncV2Client.chat_stream() got an unexpected keyword argument 'stop'", "status": null}
