# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-anthropic, protocol: anthropic, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-25T21:35:05Z'}
  - {provider: llama-cpp-anthropic, protocol: anthropic, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-27T11:12:57Z', release: 3}
  exchanges: 45
  cells:
    never-comes whole:
      fingerprint: 00134bb59885
      recording: 0
      way: scripted
      stops:
      - [zebra]
    never-comes stream:
      fingerprint: 00134bb59885
      recording: 0
      way: scripted
      stops:
      - [zebra]
    told-apart whole:
      fingerprint: d9a0a77fcfaa
      recording: 1
      way: scripted
      stops:
      - ['-']
      known: [fail, 'yes', wrong-finish]
    told-apart stream:
      fingerprint: d9a0a77fcfaa
      recording: 1
      way: scripted
      stops:
      - ['-']
      known: [fail, 'yes', wrong-finish]
    no-stop whole:
      fingerprint: 86d8aa9edff1
      recording: 0
      way: scripted
      stops:
      - []
    no-stop stream:
      fingerprint: 86d8aa9edff1
      recording: 0
      way: scripted
      stops:
      - []
    only-at-the-end stream:
      fingerprint: fa6bd443345a
      recording: 0
      way: scripted
      stops:
      - [' seven']
    limit-without-stop whole:
      fingerprint: 5b8eae07189f
      recording: 0
      way: scripted
      stops:
      - []
    limit-without-stop stream:
      fingerprint: 5b8eae07189f
      recording: 0
      way: scripted
      stops:
      - []
    limit-before-match whole:
      fingerprint: 718078ccc353
      recording: 0
      way: scripted
      stops:
      - [END]
    limit-before-match stream:
      fingerprint: 718078ccc353
      recording: 0
      way: scripted
      stops:
      - [END]
    match-on-last-token whole:
      fingerprint: 73673b1063f1
      recording: 0
      way: scripted
      stops:
      - [END]
    match-on-last-token stream:
      fingerprint: 73673b1063f1
      recording: 0
      way: scripted
      stops:
      - [END]
    split-match-on-last-token whole:
      fingerprint: 7890c1d03974
      recording: 0
      way: scripted
      stops:
      - [END]
    split-match-on-last-token stream:
      fingerprint: 7890c1d03974
      recording: 0
      way: scripted
      stops:
      - [END]
    limit-after-match whole:
      fingerprint: 24c0423b4678
      recording: 0
      way: scripted
      stops:
      - [END]
    limit-after-match stream:
      fingerprint: 24c0423b4678
      recording: 0
      way: scripted
      stops:
      - [END]
    limit-of-one whole:
      fingerprint: 28ffc5c39506
      recording: 0
      way: scripted
      stops:
      - [END]
    limit-of-one stream:
      fingerprint: 28ffc5c39506
      recording: 0
      way: scripted
      stops:
      - [END]
    limit-equals-script whole:
      fingerprint: 9bb32b272ae9
      recording: 0
      way: scripted
      stops:
      - [zebra]
    limit-equals-script stream:
      fingerprint: 9bb32b272ae9
      recording: 0
      way: scripted
      stops:
      - [zebra]
    end-of-turn-on-last-token whole:
      fingerprint: fe83b46e15f5
      recording: 0
      way: scripted
      stops:
      - [zebra]
    end-of-turn-on-last-token stream:
      fingerprint: fe83b46e15f5
      recording: 0
      way: scripted
      stops:
      - [zebra]
    names-the-match whole:
      fingerprint: ad60571ef99b
      recording: 0
      way: scripted
      stops:
      - [zebra, END]
    names-the-match stream:
      fingerprint: ad60571ef99b
      recording: 0
      way: scripted
      stops:
      - [zebra, END]
interactions:
- stopcheck:
    cells: [never-comes whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-9IzM6JlMJy5VRAFg3RQwE7cYs7kuqcH4","type":"message","role":"assistant","content":[{"type":"text","text":"one-two three END four\nSTOP five six seven"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":17,"input_tokens":321,"output_tokens":13}}'
- stopcheck:
    cells: [never-comes whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["zebra"], "max_tokens": 64, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-xz859FVT8WECYNoM7h94UQXeRXgE9bVX","type":"message","role":"assistant","content":[{"type":"text","text":"one-two three END four\nSTOP five six seven"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":13}}'
- stopcheck:
    cells: [never-comes stream, only-at-the-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-iwPZdaMzLZV7M8pP3LDF2bd0zBrqesfg","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"one"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"-"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"two"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" three"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" "}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"END"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" four"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"\n"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"STOP"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" five"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" six"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" seven"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":13}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [never-comes stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["zebra"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-a96nb7YvF93U5sN1ioHlzLVIGlCJdwGC","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"one"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"-"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"two"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" three"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" "}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"END"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" four"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"\n"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"STOP"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" five"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" six"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" seven"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":13}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [told-apart whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-lUU9mO5RIwqop10oveqmN6G0zuQcLnpW","type":"message","role":"assistant","content":[{"type":"text","text":"one-two three END four\nSTOP five six seven"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":17,"input_tokens":321,"output_tokens":13}}'
- stopcheck:
    cells: [told-apart whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["-"], "max_tokens": 64, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-oeFW4oCUFGdRHRwhprUagSx4YaeVHxWA","type":"message","role":"assistant","content":[{"type":"text","text":"one"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":"-","usage":{"cache_read_input_tokens":17,"input_tokens":321,"output_tokens":2}}'
- stopcheck:
    cells: [told-apart stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-xHQatGKgTD6K8LiIxEQTN9iafjEQPWEl","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"one"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"-"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"two"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" three"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" "}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"END"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" four"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"\n"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"STOP"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" five"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" six"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" seven"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":13}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [told-apart stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["-"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-EoYofWLFQYmfeDfHUMfSvF37iEEYsxRg","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"one"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":"-"},"usage":{"output_tokens":2}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [no-stop whole, names-the-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-XAm0agZzEAIz6IXmHiCWWH6CQAhUCCI8","type":"message","role":"assistant","content":[{"type":"text","text":"Hello,END tail"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":17,"input_tokens":321,"output_tokens":5}}'
- stopcheck:
    cells: [no-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-AE9E3k9I7vOBcFbRGctO3dUHU1CtFQn8","type":"message","role":"assistant","content":[{"type":"text","text":"Hello,END tail"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":5}}'
- stopcheck:
    cells: [no-stop stream, names-the-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-3DYCyKp6jS1onzapt4YGYLrrYPYuAH8C","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hello"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"END"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" tail"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":5}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [no-stop stream]
    role: reply
    attempt: 0
    mode: stream
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-RjxgSHL2NaTCB09AVTgGbkuPfrdsFL5M","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hello"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"END"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" tail"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":5}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [only-at-the-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": [" seven"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-lZtasDT3MIaKPv12BedWg1n0eQmfoLO2","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"one"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"-"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"two"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" three"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" END"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" four"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"\n"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"STOP"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" five"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" six"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":" seven"},"usage":{"output_tokens":12}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [limit-without-stop whole, limit-before-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 2, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-WCJTKUyIJY44VD6pnfdflOdeSD0LJxLg","type":"message","role":"assistant","content":[{"type":"text","text":"Hello,"}],"model":"scripted.gguf","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":2}}'
- stopcheck:
    cells: [limit-without-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 2, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-ky2iPHIB2mHETVb1lwJnqR2Fi4xt255w","type":"message","role":"assistant","content":[{"type":"text","text":"Hello,"}],"model":"scripted.gguf","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":17,"input_tokens":321,"output_tokens":2}}'
- stopcheck:
    cells: [limit-without-stop stream, limit-before-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 2, "stream": true, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-3FL8jgIE3Z1N0Wwxeb6nmN6HFrE81p90","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hello"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":2}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [limit-without-stop stream]
    role: reply
    attempt: 0
    mode: stream
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 2, "stream": true, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-KVgla0j9DdgtbqAa9ELTPn3Zb76Lww7U","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hello"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":2}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [limit-before-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 2, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-F1hQA4Eaez3Lmej7uwBMJo5zysxHzbdW","type":"message","role":"assistant","content":[{"type":"text","text":"Hello,"}],"model":"scripted.gguf","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":2}}'
- stopcheck:
    cells: [limit-before-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 2, "stream": true, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-eLXDHRKhi9nZTto2a4QVzbZ5N9WmAt6t","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hello"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":2}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [match-on-last-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 3, "messages": [{"role": "user", "content": "trcqccccccccccccccccccccccccccccccccccccccccccccn7p5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333m34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-0OIhWNDgrJxBNAfHlgVZdcSMWrBwK09r","type":"message","role":"assistant","content":[{"type":"text","text":"Hello END"}],"model":"scripted.gguf","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":18,"input_tokens":320,"output_tokens":3}}'
- stopcheck:
    cells: [match-on-last-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 3, "messages": [{"role": "user", "content": "trcqccccccccccccccccccccccccccccccccccccccccccccn7p5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333m34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-XFAV0c3v2IUln0Ibtho95CWtpW8Y01hT","type":"message","role":"assistant","content":[{"type":"text","text":"Hello "}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":"END","usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":3}}'
- stopcheck:
    cells: [match-on-last-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 3, "stream": true, "messages": [{"role": "user", "content": "trcqccccccccccccccccccccccccccccccccccccccccccccn7p5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333m34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-uzzWrXqP5djucBFJD1zw71MlenTKnhda","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hello"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" "}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"END"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":3}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [match-on-last-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 3, "stream": true, "messages": [{"role": "user", "content": "trcqccccccccccccccccccccccccccccccccccccccccccccn7p5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333m34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-6trvNVhY4shrdS9eRuSTMXIGQSiEENrW","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hello"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" "}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":"END"},"usage":{"output_tokens":3}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [split-match-on-last-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 4, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-tv7iAJpXvOylqC42K91Qweu6CCL46Pdh","type":"message","role":"assistant","content":[{"type":"text","text":"Hello,END"}],"model":"scripted.gguf","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":19,"input_tokens":319,"output_tokens":4}}'
- stopcheck:
    cells: [split-match-on-last-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 4, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-BA7vRMzzwXPWFWtghy4w0wWEliZEURKU","type":"message","role":"assistant","content":[{"type":"text","text":"Hello,"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":"END","usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":4}}'
- stopcheck:
    cells: [split-match-on-last-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 4, "stream": true, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-sXEjaXkzCPvjwkrwVqoVOMyg81dqPPGo","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hello"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"EN"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"D"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":4}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [split-match-on-last-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 4, "stream": true, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-Anx7NJBKphQY6CzxyKoCXR9NZUwgXf36","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hello"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":"END"},"usage":{"output_tokens":4}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [limit-after-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 5, "messages": [{"role": "user", "content": "necwdkcccccccccccccccccccccccccccccccccccccccccc5wpcl3ccccccccccccccccccccccccccccccccccccccccccqa6eqkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdst7bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmgo3333333333333333333333333333333333333333333i4vjyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-9sNGn3XAJ2Zv6oKgRVeV69yLlNfSMEeN","type":"message","role":"assistant","content":[{"type":"text","text":"one,END two three"}],"model":"scripted.gguf","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":17,"input_tokens":321,"output_tokens":5}}'
- stopcheck:
    cells: [limit-after-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 5, "messages": [{"role": "user", "content": "necwdkcccccccccccccccccccccccccccccccccccccccccc5wpcl3ccccccccccccccccccccccccccccccccccccccccccqa6eqkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdst7bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmgo3333333333333333333333333333333333333333333i4vjyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-B8NetFIWxQqQUXhsDCKpC27IvzN9Y359","type":"message","role":"assistant","content":[{"type":"text","text":"one,"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":"END","usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":3}}'
- stopcheck:
    cells: [limit-after-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 5, "stream": true, "messages": [{"role": "user", "content": "necwdkcccccccccccccccccccccccccccccccccccccccccc5wpcl3ccccccccccccccccccccccccccccccccccccccccccqa6eqkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdst7bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmgo3333333333333333333333333333333333333333333i4vjyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-Dns3jODmZJNMt3Uv9XufW6fvOirx3TIz","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"one"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"END"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" two"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" three"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":5}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [limit-after-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 5, "stream": true, "messages": [{"role": "user", "content": "necwdkcccccccccccccccccccccccccccccccccccccccccc5wpcl3ccccccccccccccccccccccccccccccccccccccccccqa6eqkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdst7bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmgo3333333333333333333333333333333333333333333i4vjyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-vMdsiFAsrwAWvHTMfI0ui0EOGckNcQh4","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"one"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":"END"},"usage":{"output_tokens":3}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [limit-of-one whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 1, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-Pz00PL1CaGl9kfD0sPCFdkieI10Udfac","type":"message","role":"assistant","content":[{"type":"text","text":"Hello"}],"model":"scripted.gguf","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":1}}'
- stopcheck:
    cells: [limit-of-one whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 1, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-OzdUu0WjLK5Xjg1AxvaOnWkMy4bmnLm8","type":"message","role":"assistant","content":[{"type":"text","text":"Hello"}],"model":"scripted.gguf","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":1}}'
- stopcheck:
    cells: [limit-of-one stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 1, "stream": true, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-H4k9doSKtnCxVsliEWPHeDnraLdXC6CT","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hello"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":1}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [limit-of-one stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 1, "stream": true, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-5z5TJ7XdYaypwh1h1TUZRZCIOtWekvdd","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hello"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":1}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [limit-equals-script whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 4, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-Fow1it4VxochezkXkDOU7wlMOesTfEcr","type":"message","role":"assistant","content":[{"type":"text","text":"Hello,END tail"}],"model":"scripted.gguf","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":4}}'
- stopcheck:
    cells: [limit-equals-script whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["zebra"], "max_tokens": 4, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-ajFWh6AulCJi6O2mXqcgJpl4JoPFrZes","type":"message","role":"assistant","content":[{"type":"text","text":"Hello,END tail"}],"model":"scripted.gguf","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":17,"input_tokens":321,"output_tokens":4}}'
- stopcheck:
    cells: [limit-equals-script stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 4, "stream": true, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-NgxyZOFTOmnh1klud72TFjUn9vclbMUw","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hello"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"END"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" tail"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":4}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [limit-equals-script stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["zebra"], "max_tokens": 4, "stream": true, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-2cALom7fhYvzzPsETO5bK0UlyPXsF3mi","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hello"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"END"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" tail"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":4}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [end-of-turn-on-last-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 5, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-6aVyoqmC39oQUEcdbtTo1rGqQ6VVx2Ki","type":"message","role":"assistant","content":[{"type":"text","text":"Hello,END tail"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":5}}'
- stopcheck:
    cells: [end-of-turn-on-last-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["zebra"], "max_tokens": 5, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-UK06pO8jhpQuy4GDfL890IkBb9lAQQB4","type":"message","role":"assistant","content":[{"type":"text","text":"Hello,END tail"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":5}}'
- stopcheck:
    cells: [end-of-turn-on-last-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 5, "stream": true, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-RQCYkIXvUBZksZlJAa8APNv11MwI54Dm","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hello"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"END"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" tail"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":5}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [end-of-turn-on-last-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["zebra"], "max_tokens": 5, "stream": true, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-SFxIESVnQaKTGgJzJRMcgVnb4J6lYbM7","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hello"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"END"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" tail"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":5}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [names-the-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["zebra", "END"], "max_tokens": 64, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-xnl9ZUthiwk97WFodpMILNG8BxgbGglP","type":"message","role":"assistant","content":[{"type":"text","text":"Hello,"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":"END","usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":3}}'
- stopcheck:
    cells: [names-the-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["zebra", "END"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-xcRXo44DOAAXxA7khsBmHKLNESnijR30","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hello"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":"END"},"usage":{"output_tokens":3}}

        event: message_stop
        data: {"type":"message_stop"}

...
