# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: litellm-anthropic-cohere, protocol: anthropic, model: cohere, version: 1.108.22, scripted: true, recorded_at: '2026-12-27T11:25:22Z', release: 3}
  - {provider: litellm-anthropic-cohere, protocol: anthropic, model: cohere, version: 1.108.22, scripted: true, recorded_at: '2026-12-26T08:25:31Z', release: 2}
  exchanges: 12
  cells:
    whole-token whole:
      fingerprint: cb7405fa80ed
      recording: 0
      way: scripted
      stops:
      - [two]
      known: [fail, '', wrong-finish]
    whole-token whole other-tokens:
      fingerprint: cb7405fa80ed
      recording: 0
      way: scripted
      stops:
      - [two]
      varies: [whole-token whole, other-tokens, whole, '{"id":"whole-token","emits":[{"bytes":"6f6e65"},{"bytes":"2d"},{"bytes":"74"},{"bytes":"77"},{"bytes":"6f"},{"bytes":"207468726565"},{"bytes":"20"},{"bytes":"454e44"},{"bytes":"20666f7572"},{"bytes":"0a"},{"bytes":"53544f50"},{"bytes":"2066697665"},{"bytes":"20736978"},{"bytes":"20736576656e"}],"stop":["two"],"source":"https://github.com/huggingface/text-generation-inference/issues/1724"}']
    whole-token whole stop-text:
      fingerprint: cb7405fa80ed
      recording: 0
      way: scripted
      stops:
      - [BCA]
      varies: [whole-token whole, stop-text, whole, '{"id":"whole-token","emits":[{"bytes":"416e65"},{"bytes":"2d"},{"bytes":"424341"},{"bytes":"204268726565"},{"bytes":"20"},{"bytes":"454e44"},{"bytes":"2066417572"},{"bytes":"0a"},{"bytes":"53544f50"},{"bytes":"2066697665"},{"bytes":"20736978"},{"bytes":"20736576656e"}],"stop":["BCA"],"source":"https://github.com/huggingface/text-generation-inference/issues/1724"}']
    whole-token stream:
      fingerprint: cb7405fa80ed
      recording: 0
      way: scripted
      stops:
      - [two]
      known: [fail, '', stop-field-missing, wrong-finish]
    first-token whole:
      fingerprint: 8c42969b56dc
      recording: 1
      way: scripted
      stops:
      - [Hello]
      backing: {wrong-finish: 10}
    first-token stream:
      fingerprint: 8c42969b56dc
      recording: 1
      way: scripted
      stops:
      - [Hello]
      backing: {wrong-finish: 11}
interactions:
- stopcheck:
    cells: [whole-token whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"one-two three END four\nSTOP five six seven"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":13},"tokens":{"input_tokens":73,"output_tokens":13}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 64, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-894194c2-caf9-4907-8183-0e90cd0c9060","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":13},"content":[{"type":"text","text":"one-two three END four\nSTOP five six seven"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [whole-token whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop_sequences": ["two"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"one-"}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":3},"tokens":{"input_tokens":73,"output_tokens":3}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "stop_sequences": ["two"], "max_tokens": 64, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-952ac885-3deb-40bb-9f41-6d7664a88fe7","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":3},"content":[{"type":"text","text":"one-"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [whole-token whole other-tokens]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "ncnevdrckzk5lkcccccccccccccccccccccccccccccccccc5bspal7p3y4zs7ccccccccccccccccccccccccccccccccccqycitqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhtoottd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx3o4gkjo3n42r333333333333333333333333333333333334risj34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"one-two three END four\nSTOP five six seven"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":15},"tokens":{"input_tokens":73,"output_tokens":15}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 64, "messages": [{"role": "user", "content": "ncnevdrckzk5lkcccccccccccccccccccccccccccccccccc5bspal7p3y4zs7ccccccccccccccccccccccccccccccccccqycitqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhtoottd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx3o4gkjo3n42r333333333333333333333333333333333334risj34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-87a3267a-07d7-4abb-86f4-3ca6e1033ea9","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":15},"content":[{"type":"text","text":"one-two three END four\nSTOP five six seven"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [whole-token whole other-tokens]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "ncnevdrckzk5lkcccccccccccccccccccccccccccccccccc5bspal7p3y4zs7ccccccccccccccccccccccccccccccccccqycitqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhtoottd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx3o4gkjo3n42r333333333333333333333333333333333334risj34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop_sequences": ["two"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"one-"}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":5},"tokens":{"input_tokens":73,"output_tokens":5}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "stop_sequences": ["two"], "max_tokens": 64, "messages": [{"role": "user", "content": "ncnevdrckzk5lkcccccccccccccccccccccccccccccccccc5bspal7p3y4zs7ccccccccccccccccccccccccccccccccccqycitqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhtoottd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx3o4gkjo3n42r333333333333333333333333333333333334risj34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-3b6d7682-4ed9-4f49-86c4-3ab79c268c82","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":5},"content":[{"type":"text","text":"one-"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [whole-token whole stop-text]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "lczorcyzk5lkccccccccccccccccccccccccccccccccccccyb777p6y4zs7ccccccccccccccccccccccccccccccccccccqytrz6arxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3hg4tdyu5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb5xgwkj73n42r333333333333333333333333333333333333x4k2342acvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"Ane-BCA Bhree END fAur\nSTOP five six seven"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":13},"tokens":{"input_tokens":73,"output_tokens":13}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 64, "messages": [{"role": "user", "content": "lczorcyzk5lkccccccccccccccccccccccccccccccccccccyb777p6y4zs7ccccccccccccccccccccccccccccccccccccqytrz6arxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3hg4tdyu5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb5xgwkj73n42r333333333333333333333333333333333333x4k2342acvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-c912a24d-d9c9-4be5-9a54-0fe6a8471105","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":13},"content":[{"type":"text","text":"Ane-BCA Bhree END fAur\nSTOP five six seven"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [whole-token whole stop-text]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "lczorcyzk5lkccccccccccccccccccccccccccccccccccccyb777p6y4zs7ccccccccccccccccccccccccccccccccccccqytrz6arxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3hg4tdyu5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb5xgwkj73n42r333333333333333333333333333333333333x4k2342acvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop_sequences": ["BCA"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"Ane-"}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":3},"tokens":{"input_tokens":73,"output_tokens":3}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "stop_sequences": ["BCA"], "max_tokens": 64, "messages": [{"role": "user", "content": "lczorcyzk5lkccccccccccccccccccccccccccccccccccccyb777p6y4zs7ccccccccccccccccccccccccccccccccccccqytrz6arxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3hg4tdyu5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb5xgwkj73n42r333333333333333333333333333333333333x4k2342acvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-4ff49b1b-8c2c-40df-99c9-682d600de361","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":3},"content":[{"type":"text","text":"Ane-"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [whole-token stream]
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
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_48a5e8cf-fd54-4dc1-bcf1-e7882bdc716e","type":"message","role":"assistant","content":[],"model":"cohere","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "one"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "-"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "two"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " three"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " "}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "END"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " four"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "\n"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "STOP"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " five"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " six"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " seven"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 132, "output_tokens": 10}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [whole-token stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop_sequences": ["two"], "max_tokens": 64}'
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
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":3},"tokens":{"input_tokens":73,"output_tokens":3}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "stop_sequences": ["two"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_eb09538a-4b58-40ab-a987-7910c151cad6","type":"message","role":"assistant","content":[],"model":"cohere","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "one"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "-"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 132, "output_tokens": 2}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [first-token whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"Hello,END of the text"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":7},"tokens":{"input_tokens":73,"output_tokens":7}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 64, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-7bea5ac6-befe-44bb-a72f-13cecfd9dab7","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":7},"content":[{"type":"text","text":"Hello,END of the text"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [first-token whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop_sequences": ["Hello"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":""}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":1},"tokens":{"input_tokens":73,"output_tokens":1}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "stop_sequences": ["Hello"], "max_tokens": 64, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-c8de7b5a-6c65-4f77-9046-27c86583cdd5","type":"message","role":"assistant","model":"cohere","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":1},"content":[{"type":"text","text":""}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [first-token stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"Hello"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":","}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"END"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" of"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" the"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" text"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":7},"tokens":{"input_tokens":73,"output_tokens":7}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_02d13b98-0209-4310-9176-3ff7e882ab14","type":"message","role":"assistant","content":[],"model":"cohere","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "Hello"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": ","}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "END"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " of"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " the"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " text"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 117, "output_tokens": 6}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [first-token stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stream": true, "stop_sequences": ["Hello"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":1},"tokens":{"input_tokens":73,"output_tokens":1}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "cohere", "stop_sequences": ["Hello"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_2fb5ea2e-e555-4a4f-86c4-69c0a0b579fd","type":"message","role":"assistant","content":[],"model":"cohere","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"input_tokens": 0, "output_tokens": 0}}

        event: message_stop
        data: {"type": "message_stop"}

...
