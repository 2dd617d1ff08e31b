# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: litellm-anthropic-cohere, protocol: anthropic, model: cohere, version: 1.115.1, scripted: true, recorded_at: '2026-12-30T06:31:01Z', release: 4}
  exchanges: 22
  cells:
    fourth-of-four whole:
      fingerprint: 297abb96ec73
      recording: 0
      way: scripted
      stops:
      - ['Q:', 'A:', '---', HALT]
    fourth-of-four whole 0 many-stops:
      fingerprint: 297abb96ec73
      recording: 0
      way: scripted
      stops:
      - ['Q:', HALT]
      varies: {cell: fourth-of-four whole, attempt: 0, code: many-stops, mode: whole, case: '{"id":"fourth-of-four","emits":["north"," east"," HALT"," south"],"stop":["Q:","HALT"]}'}
    fourth-of-four whole 0 list-order:
      fingerprint: 297abb96ec73
      recording: 0
      way: scripted
      stops:
      - [HALT, '---', 'A:', 'Q:']
      varies: {cell: fourth-of-four whole, attempt: 0, code: list-order, mode: whole, case: '{"id":"fourth-of-four","emits":["north"," east"," HALT"," south"],"stop":["HALT","---","A:","Q:"]}'}
    fourth-of-four whole 0 several-stops:
      fingerprint: 297abb96ec73
      recording: 0
      way: scripted
      stops:
      - [HALT]
      varies: {cell: fourth-of-four whole, attempt: 0, code: several-stops, mode: whole, case: '{"id":"fourth-of-four","emits":["north"," east"," HALT"," south"],"stop":["HALT"]}'}
    fourth-of-four whole 0 inside-token:
      fingerprint: 297abb96ec73
      recording: 0
      way: scripted
      stops:
      - ['Q:', 'A:', '---', HALT]
      varies: {cell: fourth-of-four whole, attempt: 0, code: inside-token, mode: whole, case: '{"id":"fourth-of-four","emits":[{"bytes":"6e6f727468"},{"bytes":"2065617374"},{"bytes":"20"},{"bytes":"48414c54"},{"bytes":"20736f757468"}],"stop":["Q:","A:","---","HALT"]}'}
    fourth-of-four whole 0 other-tokens:
      fingerprint: 297abb96ec73
      recording: 0
      way: scripted
      stops:
      - ['Q:', 'A:', '---', HALT]
      varies: {cell: fourth-of-four whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"fourth-of-four","emits":[{"bytes":"6e6f727468"},{"bytes":"2065617374"},{"bytes":"20"},{"bytes":"48"},{"bytes":"41"},{"bytes":"4c"},{"bytes":"54"},{"bytes":"20736f757468"}],"stop":["Q:","A:","---","HALT"]}'}
    fourth-of-four whole 0 stop-text:
      fingerprint: 297abb96ec73
      recording: 0
      way: scripted
      stops:
      - [IC, DC, BBB, FDGJ]
      varies: {cell: fourth-of-four whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"fourth-of-four","emits":[{"bytes":"6e6f727468"},{"bytes":"2065617374"},{"bytes":"204644474a"},{"bytes":"20736f757468"}],"stop":["IC","DC","BBB","FDGJ"]}'}
    fourth-of-four stream:
      fingerprint: 297abb96ec73
      recording: 0
      way: scripted
      stops:
      - ['Q:', 'A:', '---', HALT]
      backing: {wrong-finish: 1}
    fourth-of-four stream 0 many-stops:
      fingerprint: 297abb96ec73
      recording: 0
      way: scripted
      stops:
      - ['Q:', HALT]
      varies: {cell: fourth-of-four stream, attempt: 0, code: many-stops, mode: stream, case: '{"id":"fourth-of-four","emits":["north"," east"," HALT"," south"],"stop":["Q:","HALT"]}'}
    fourth-of-four stream 0 list-order:
      fingerprint: 297abb96ec73
      recording: 0
      way: scripted
      stops:
      - [HALT, '---', 'A:', 'Q:']
      varies: {cell: fourth-of-four stream, attempt: 0, code: list-order, mode: stream, case: '{"id":"fourth-of-four","emits":["north"," east"," HALT"," south"],"stop":["HALT","---","A:","Q:"]}'}
    fourth-of-four stream 0 several-stops:
      fingerprint: 297abb96ec73
      recording: 0
      way: scripted
      stops:
      - [HALT]
      varies: {cell: fourth-of-four stream, attempt: 0, code: several-stops, mode: stream, case: '{"id":"fourth-of-four","emits":["north"," east"," HALT"," south"],"stop":["HALT"]}'}
    fourth-of-four stream 0 inside-token:
      fingerprint: 297abb96ec73
      recording: 0
      way: scripted
      stops:
      - ['Q:', 'A:', '---', HALT]
      varies: {cell: fourth-of-four stream, attempt: 0, code: inside-token, mode: stream, case: '{"id":"fourth-of-four","emits":[{"bytes":"6e6f727468"},{"bytes":"2065617374"},{"bytes":"20"},{"bytes":"48414c54"},{"bytes":"20736f757468"}],"stop":["Q:","A:","---","HALT"]}'}
    fourth-of-four stream 0 other-tokens:
      fingerprint: 297abb96ec73
      recording: 0
      way: scripted
      stops:
      - ['Q:', 'A:', '---', HALT]
      varies: {cell: fourth-of-four stream, attempt: 0, code: other-tokens, mode: stream, case: '{"id":"fourth-of-four","emits":[{"bytes":"6e6f727468"},{"bytes":"2065617374"},{"bytes":"20"},{"bytes":"48"},{"bytes":"41"},{"bytes":"4c"},{"bytes":"54"},{"bytes":"20736f757468"}],"stop":["Q:","A:","---","HALT"]}'}
    fourth-of-four stream 0 stop-text:
      fingerprint: 297abb96ec73
      recording: 0
      way: scripted
      stops:
      - [IC, DC, BBB, FDGJ]
      varies: {cell: fourth-of-four stream, attempt: 0, code: stop-text, mode: stream, case: '{"id":"fourth-of-four","emits":[{"bytes":"6e6f727468"},{"bytes":"2065617374"},{"bytes":"204644474a"},{"bytes":"20736f757468"}],"stop":["IC","DC","BBB","FDGJ"]}'}
interactions:
- stopcheck:
    cells: [fourth-of-four whole, fourth-of-four whole 0 many-stops, fourth-of-four whole 0 list-order, fourth-of-four whole 0 several-stops]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"north east HALT south"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":5},"tokens":{"input_tokens":73,"output_tokens":5}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 64, "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-85e52f2c-e8b2-4097-a766-9a94d2aec951","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":5},"content":[{"type":"text","text":"north east HALT south"}],"stop_reason":"end_turn","stop_details":null}'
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop_sequences": ["Q:", "A:", "---", "HALT"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"north east "}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":3},"tokens":{"input_tokens":73,"output_tokens":3}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "stop_sequences": ["Q:", "A:", "---", "HALT"], "max_tokens": 64, "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-1b76620e-e8b1-4bfa-966f-ca696d3b3ee5","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":3},"content":[{"type":"text","text":"north east "}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [fourth-of-four whole 0 many-stops]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop_sequences": ["Q:", "HALT"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"north east "}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":3},"tokens":{"input_tokens":73,"output_tokens":3}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "stop_sequences": ["Q:", "HALT"], "max_tokens": 64, "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-59344c64-704e-4f46-baec-5b2fa8de5c68","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":3},"content":[{"type":"text","text":"north east "}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [fourth-of-four whole 0 list-order]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop_sequences": ["HALT", "---", "A:", "Q:"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"north east "}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":3},"tokens":{"input_tokens":73,"output_tokens":3}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "stop_sequences": ["HALT", "---", "A:", "Q:"], "max_tokens": 64, "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-0a47fcb9-c07c-4289-ab0d-72c376939697","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":3},"content":[{"type":"text","text":"north east "}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [fourth-of-four whole 0 several-stops]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop_sequences": ["HALT"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"north east "}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":3},"tokens":{"input_tokens":73,"output_tokens":3}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "stop_sequences": ["HALT"], "max_tokens": 64, "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-ef3a6297-2afa-4402-a4e2-86c0b978d01a","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":3},"content":[{"type":"text","text":"north east "}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [fourth-of-four whole 0 inside-token]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zcrldccccccccccccccccccccccccccccccccccccccccccctv74acccccccccccccccccccccccccccccccccccccccccccxtzwurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvt4mbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmkzp3333333333333333333333333333333333333333333ob3yhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"north east HALT south"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 64, "messages": [{"role": "user", "content": "zcrldccccccccccccccccccccccccccccccccccccccccccctv74acccccccccccccccccccccccccccccccccccccccccccxtzwurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvt4mbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmkzp3333333333333333333333333333333333333333333ob3yhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-718a15ea-6c59-48c0-ae09-a02a3240763c","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":6},"content":[{"type":"text","text":"north east HALT south"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [fourth-of-four whole 0 inside-token]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zcrldccccccccccccccccccccccccccccccccccccccccccctv74acccccccccccccccccccccccccccccccccccccccccccxtzwurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvt4mbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmkzp3333333333333333333333333333333333333333333ob3yhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop_sequences": ["Q:", "A:", "---", "HALT"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"north east "}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "stop_sequences": ["Q:", "A:", "---", "HALT"], "max_tokens": 64, "messages": [{"role": "user", "content": "zcrldccccccccccccccccccccccccccccccccccccccccccctv74acccccccccccccccccccccccccccccccccccccccccccxtzwurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvt4mbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmkzp3333333333333333333333333333333333333333333ob3yhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-7cfeefa6-a163-4a68-b7fa-a91ab9642787","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":4},"content":[{"type":"text","text":"north east "}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [fourth-of-four whole 0 other-tokens]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zcrgqqjdcccccccccccccccccccccccccccccccccccccccctv7xw5yaccccccccccccccccccccccccccccccccccccccccxtz62tnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvt2v7fmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmklzndp3333333333333333333333333333333333333333ob3ckzthrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"north east HALT south"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":9},"tokens":{"input_tokens":73,"output_tokens":9}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 64, "messages": [{"role": "user", "content": "zcrgqqjdcccccccccccccccccccccccccccccccccccccccctv7xw5yaccccccccccccccccccccccccccccccccccccccccxtz62tnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvt2v7fmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmklzndp3333333333333333333333333333333333333333ob3ckzthrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-2a9faf15-e9f2-4efd-8746-c0bb17a47e3a","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":9},"content":[{"type":"text","text":"north east HALT south"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [fourth-of-four whole 0 other-tokens]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zcrgqqjdcccccccccccccccccccccccccccccccccccccccctv7xw5yaccccccccccccccccccccccccccccccccccccccccxtz62tnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvt2v7fmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmklzndp3333333333333333333333333333333333333333ob3ckzthrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop_sequences": ["Q:", "A:", "---", "HALT"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"north east "}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":7},"tokens":{"input_tokens":73,"output_tokens":7}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "stop_sequences": ["Q:", "A:", "---", "HALT"], "max_tokens": 64, "messages": [{"role": "user", "content": "zcrgqqjdcccccccccccccccccccccccccccccccccccccccctv7xw5yaccccccccccccccccccccccccccccccccccccccccxtz62tnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvt2v7fmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmklzndp3333333333333333333333333333333333333333ob3ckzthrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-b59e6f12-a8cd-4432-b7a9-a7993fdcb057","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":7},"content":[{"type":"text","text":"north east "}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [fourth-of-four whole 0 stop-text]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zcbdcccccccccccccccccccccccccccccccccccccccccccctvtaccccccccccccccccccccccccccccccccccccccccccccxtpurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmv4mbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmtp33333333333333333333333333333333333333333333obkhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"north east FDGJ south"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":5},"tokens":{"input_tokens":73,"output_tokens":5}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 64, "messages": [{"role": "user", "content": "zcbdcccccccccccccccccccccccccccccccccccccccccccctvtaccccccccccccccccccccccccccccccccccccccccccccxtpurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmv4mbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmtp33333333333333333333333333333333333333333333obkhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-d7a20689-8856-49b1-93c7-68dbbc1e4762","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":5},"content":[{"type":"text","text":"north east FDGJ south"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [fourth-of-four whole 0 stop-text]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zcbdcccccccccccccccccccccccccccccccccccccccccccctvtaccccccccccccccccccccccccccccccccccccccccccccxtpurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmv4mbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmtp33333333333333333333333333333333333333333333obkhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop_sequences": ["IC", "DC", "BBB", "FDGJ"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"north east "}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":3},"tokens":{"input_tokens":73,"output_tokens":3}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "stop_sequences": ["IC", "DC", "BBB", "FDGJ"], "max_tokens": 64, "messages": [{"role": "user", "content": "zcbdcccccccccccccccccccccccccccccccccccccccccccctvtaccccccccccccccccccccccccccccccccccccccccccccxtpurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmv4mbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmtp33333333333333333333333333333333333333333333obkhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-0bfedd79-a119-4614-8f67-d8393f0f9a20","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":3},"content":[{"type":"text","text":"north east "}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [fourth-of-four stream, fourth-of-four stream 0 many-stops, fourth-of-four stream 0 list-order, fourth-of-four stream 0 several-stops]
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
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_8a0986c7-8632-448e-9752-a6d9401a3eea","type":"message","role":"assistant","content":[],"model":"cohere","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "north"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " east"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " HALT"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " south"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 114, "output_tokens": 5}}

        event: message_stop
        data: {"type": "message_stop"}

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
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "stop_sequences": ["Q:", "A:", "---", "HALT"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_ef495d6d-b793-4390-8131-3a7b870a5daa","type":"message","role":"assistant","content":[],"model":"cohere","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "north"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " east"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " "}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 114, "output_tokens": 3}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [fourth-of-four stream 0 many-stops]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop_sequences": ["Q:", "HALT"], "max_tokens": 64}'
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
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "stop_sequences": ["Q:", "HALT"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_5daa9923-b9e0-4b7f-a59d-a668d8573d1b","type":"message","role":"assistant","content":[],"model":"cohere","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "north"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " east"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " "}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 114, "output_tokens": 3}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [fourth-of-four stream 0 list-order]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop_sequences": ["HALT", "---", "A:", "Q:"], "max_tokens": 64}'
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
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "stop_sequences": ["HALT", "---", "A:", "Q:"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_2341cdf4-6fa5-46a4-ba89-39abbe9a2914","type":"message","role":"assistant","content":[],"model":"cohere","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "north"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " east"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " "}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 114, "output_tokens": 3}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [fourth-of-four stream 0 several-stops]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop_sequences": ["HALT"], "max_tokens": 64}'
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
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "stop_sequences": ["HALT"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_4f31c283-e68e-4270-a69b-6a2098998479","type":"message","role":"assistant","content":[],"model":"cohere","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "north"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " east"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " "}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 114, "output_tokens": 3}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [fourth-of-four stream 0 inside-token]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zcrldccccccccccccccccccccccccccccccccccccccccccctv74acccccccccccccccccccccccccccccccccccccccccccxtzwurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvt4mbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmkzp3333333333333333333333333333333333333333333ob3yhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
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
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"HALT"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" south"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "zcrldccccccccccccccccccccccccccccccccccccccccccctv74acccccccccccccccccccccccccccccccccccccccccccxtzwurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvt4mbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmkzp3333333333333333333333333333333333333333333ob3yhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_75405d16-947e-4736-96e8-8be884b45a76","type":"message","role":"assistant","content":[],"model":"cohere","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "north"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " east"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " "}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "HALT"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " south"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 118, "output_tokens": 5}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [fourth-of-four stream 0 inside-token]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zcrldccccccccccccccccccccccccccccccccccccccccccctv74acccccccccccccccccccccccccccccccccccccccccccxtzwurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvt4mbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmkzp3333333333333333333333333333333333333333333ob3yhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop_sequences": ["Q:", "A:", "---", "HALT"], "max_tokens": 64}'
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
            {"type":"message-end","delta":{"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "stop_sequences": ["Q:", "A:", "---", "HALT"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "zcrldccccccccccccccccccccccccccccccccccccccccccctv74acccccccccccccccccccccccccccccccccccccccccccxtzwurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvt4mbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmkzp3333333333333333333333333333333333333333333ob3yhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_26396579-ebcb-420c-8e41-7bb0d4553d8c","type":"message","role":"assistant","content":[],"model":"cohere","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "north"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " east"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " "}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 118, "output_tokens": 3}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [fourth-of-four stream 0 other-tokens]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zcrgqqjdcccccccccccccccccccccccccccccccccccccccctv7xw5yaccccccccccccccccccccccccccccccccccccccccxtz62tnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvt2v7fmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmklzndp3333333333333333333333333333333333333333ob3ckzthrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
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
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"H"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"A"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"L"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"T"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" south"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":9},"tokens":{"input_tokens":73,"output_tokens":9}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "zcrgqqjdcccccccccccccccccccccccccccccccccccccccctv7xw5yaccccccccccccccccccccccccccccccccccccccccxtz62tnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvt2v7fmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmklzndp3333333333333333333333333333333333333333ob3ckzthrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_74061b2c-a217-49c0-9092-15816db6ab82","type":"message","role":"assistant","content":[],"model":"cohere","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "north"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " east"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " "}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "H"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "A"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "L"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "T"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " south"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 125, "output_tokens": 5}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [fourth-of-four stream 0 other-tokens]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zcrgqqjdcccccccccccccccccccccccccccccccccccccccctv7xw5yaccccccccccccccccccccccccccccccccccccccccxtz62tnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvt2v7fmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmklzndp3333333333333333333333333333333333333333ob3ckzthrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop_sequences": ["Q:", "A:", "---", "HALT"], "max_tokens": 64}'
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
            {"type":"message-end","delta":{"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":7},"tokens":{"input_tokens":73,"output_tokens":7}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "stop_sequences": ["Q:", "A:", "---", "HALT"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "zcrgqqjdcccccccccccccccccccccccccccccccccccccccctv7xw5yaccccccccccccccccccccccccccccccccccccccccxtz62tnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvt2v7fmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmklzndp3333333333333333333333333333333333333333ob3ckzthrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_45369a18-a862-4095-983e-e2ff8394a6c6","type":"message","role":"assistant","content":[],"model":"cohere","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "north"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " east"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " "}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 125, "output_tokens": 3}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [fourth-of-four stream 0 stop-text]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zcbdcccccccccccccccccccccccccccccccccccccccccccctvtaccccccccccccccccccccccccccccccccccccccccccccxtpurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmv4mbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmtp33333333333333333333333333333333333333333333obkhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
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
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" FDGJ"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" south"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":5},"tokens":{"input_tokens":73,"output_tokens":5}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "zcbdcccccccccccccccccccccccccccccccccccccccccccctvtaccccccccccccccccccccccccccccccccccccccccccccxtpurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmv4mbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmtp33333333333333333333333333333333333333333333obkhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_ce1749bc-c6ee-4f93-924f-49c1b7d4fe79","type":"message","role":"assistant","content":[],"model":"cohere","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "north"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " east"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " FDGJ"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " south"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 115, "output_tokens": 6}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [fourth-of-four stream 0 stop-text]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zcbdcccccccccccccccccccccccccccccccccccccccccccctvtaccccccccccccccccccccccccccccccccccccccccccccxtpurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmv4mbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmtp33333333333333333333333333333333333333333333obkhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop_sequences": ["IC", "DC", "BBB", "FDGJ"], "max_tokens": 64}'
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
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "stop_sequences": ["IC", "DC", "BBB", "FDGJ"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "zcbdcccccccccccccccccccccccccccccccccccccccccccctvtaccccccccccccccccccccccccccccccccccccccccccccxtpurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmv4mbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmtp33333333333333333333333333333333333333333333obkhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_10df0929-9012-4dec-ab60-2b28c3afbb2f","type":"message","role":"assistant","content":[],"model":"cohere","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "north"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " east"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " "}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 115, "output_tokens": 3}}

        event: message_stop
        data: {"type": "message_stop"}

...
