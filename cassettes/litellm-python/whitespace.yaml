# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: litellm-python, protocol: stdio, model: command-r7b-12-2024, version: 1.115.1, scripted: true, recorded_at: '2026-12-27T11:36:15Z', release: 3}
  exchanges: 12
  cells:
    space-before whole:
      fingerprint: 7b59698b58bc
      recording: 0
      way: scripted
      stops:
      - [END]
    space-before stream:
      fingerprint: 7b59698b58bc
      recording: 0
      way: scripted
      stops:
      - [END]
    stop-begins-with-space whole:
      fingerprint: a76cce3195d7
      recording: 0
      way: scripted
      stops:
      - [' END']
    stop-begins-with-space stream:
      fingerprint: a76cce3195d7
      recording: 0
      way: scripted
      stops:
      - [' END']
    blank-line-stop whole:
      fingerprint: eba69ffef2c4
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
    blank-line-stop stream:
      fingerprint: eba69ffef2c4
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
interactions:
- stopcheck:
    cells: [space-before whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": false, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"one-two three END four\nSTOP five six seven"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":13},"tokens":{"input_tokens":73,"output_tokens":13}}}'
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
        {"delta": "one-two three END four\nSTOP five six seven"}
        {"finish": "stop"}
- stopcheck:
    cells: [space-before whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": false, "stop_sequences": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"one-two three "}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "one-two three "}
        {"finish": "stop"}
- stopcheck:
    cells: [space-before stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"one"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"-"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"two"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" three"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" "}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"END"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" four"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"\n"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"STOP"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" five"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" six"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" seven"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":13},"tokens":{"input_tokens":73,"output_tokens":13}}}}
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
        {"delta": "one"}
        {"delta": "-"}
        {"delta": "two"}
        {"delta": " three"}
        {"delta": " "}
        {"delta": "END"}
        {"delta": " four"}
        {"delta": "\n"}
        {"delta": "STOP"}
        {"delta": " five"}
        {"delta": " six"}
        {"delta": " seven"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [space-before stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop_sequences": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"one"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"-"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"two"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" three"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" "}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "one"}
        {"delta": "-"}
        {"delta": "two"}
        {"delta": " three"}
        {"delta": " "}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [stop-begins-with-space whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "5cbg6ncccccccccccccccccccccccccccccccccccccccccclpp6tvcccccccccccccccccccccccccccccccccccccccccc3672wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod34wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjlhou33333333333333333333333333333333333333333344uneorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": false, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"theEND is END of it"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":7},"tokens":{"input_tokens":73,"output_tokens":7}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "5cbg6ncccccccccccccccccccccccccccccccccccccccccclpp6tvcccccccccccccccccccccccccccccccccccccccccc3672wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod34wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjlhou33333333333333333333333333333333333333333344uneorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "theEND is END of it"}
        {"finish": "stop"}
- stopcheck:
    cells: [stop-begins-with-space whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "5cbg6ncccccccccccccccccccccccccccccccccccccccccclpp6tvcccccccccccccccccccccccccccccccccccccccccc3672wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod34wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjlhou33333333333333333333333333333333333333333344uneorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": false, "stop_sequences": [" END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"theEND is"}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "5cbg6ncccccccccccccccccccccccccccccccccccccccccclpp6tvcccccccccccccccccccccccccccccccccccccccccc3672wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod34wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjlhou33333333333333333333333333333333333333333344uneorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": [" END"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "theEND is"}
        {"finish": "stop"}
- stopcheck:
    cells: [stop-begins-with-space stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "5cbg6ncccccccccccccccccccccccccccccccccccccccccclpp6tvcccccccccccccccccccccccccccccccccccccccccc3672wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod34wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjlhou33333333333333333333333333333333333333333344uneorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"the"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"END"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" is"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" END"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" of"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" it"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":7},"tokens":{"input_tokens":73,"output_tokens":7}}}}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "5cbg6ncccccccccccccccccccccccccccccccccccccccccclpp6tvcccccccccccccccccccccccccccccccccccccccccc3672wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod34wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjlhou33333333333333333333333333333333333333333344uneorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "the"}
        {"delta": "END"}
        {"delta": " is"}
        {"delta": " END"}
        {"delta": " of"}
        {"delta": " it"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [stop-begins-with-space stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "5cbg6ncccccccccccccccccccccccccccccccccccccccccclpp6tvcccccccccccccccccccccccccccccccccccccccccc3672wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod34wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjlhou33333333333333333333333333333333333333333344uneorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop_sequences": [" END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"the"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"END"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" is"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "5cbg6ncccccccccccccccccccccccccccccccccccccccccclpp6tvcccccccccccccccccccccccccccccccccccccccccc3672wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod34wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjlhou33333333333333333333333333333333333333333344uneorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": [" END"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "the"}
        {"delta": "END"}
        {"delta": " is"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [blank-line-stop whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": false, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"one\ntwo\n\nthree and more"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":8},"tokens":{"input_tokens":73,"output_tokens":8}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "one\ntwo\n\nthree and more"}
        {"finish": "stop"}
- stopcheck:
    cells: [blank-line-stop whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": false, "stop_sequences": ["\n\n"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"one\ntwo"}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["\n\n"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "one\ntwo"}
        {"finish": "stop"}
- stopcheck:
    cells: [blank-line-stop stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"one"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"\n"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"two"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"\n\n"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"three"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" and"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" more"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":8},"tokens":{"input_tokens":73,"output_tokens":8}}}}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "one"}
        {"delta": "\n"}
        {"delta": "two"}
        {"delta": "\n\n"}
        {"delta": "three"}
        {"delta": " and"}
        {"delta": " more"}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [blank-line-stop stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop_sequences": ["\n\n"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"one"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"\ntwo"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["\n\n"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "one"}
        {"delta": "\ntwo"}
        {"delta": ""}
        {"finish": "stop"}
