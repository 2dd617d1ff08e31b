# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: ollama-anthropic, protocol: anthropic, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-25T21:36:02Z'}
  - {provider: ollama-anthropic, protocol: anthropic, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-27T11:23:16Z', release: 3}
  exchanges: 40
  cells:
    released whole:
      fingerprint: e5a3f8b90869
      recording: 0
      way: scripted
      stops:
      - ['Al:']
    released stream:
      fingerprint: e5a3f8b90869
      recording: 0
      way: scripted
      stops:
      - ['Al:']
    then-match whole:
      fingerprint: fb2d785397c3
      recording: 0
      way: scripted
      stops:
      - [END]
    then-match stream:
      fingerprint: fb2d785397c3
      recording: 0
      way: scripted
      stops:
      - [END]
    restart-on-mismatch whole:
      fingerprint: 2f7d96fa3f04
      recording: 0
      way: scripted
      stops:
      - [ab]
    restart-on-mismatch stream:
      fingerprint: 2f7d96fa3f04
      recording: 1
      way: scripted
      stops:
      - [ab]
      follow_up: true
      known: [fail, '', stop-field-missing, wrong-finish]
    restart-keeps-progress whole:
      fingerprint: 9d161c97f55a
      recording: 0
      way: scripted
      stops:
      - [aab]
    restart-keeps-progress stream:
      fingerprint: 9d161c97f55a
      recording: 1
      way: scripted
      stops:
      - [aab]
      follow_up: true
      known: [fail, '', stop-field-missing, wrong-finish]
    periodic-stop whole:
      fingerprint: 5bdd35a9b036
      recording: 0
      way: scripted
      stops:
      - [ababc]
    periodic-stop stream:
      fingerprint: 5bdd35a9b036
      recording: 0
      way: scripted
      stops:
      - [ababc]
    run-longer-than-stop whole:
      fingerprint: 84d2ffe29053
      recording: 0
      way: scripted
      stops:
      - ['###']
    run-longer-than-stop stream:
      fingerprint: 84d2ffe29053
      recording: 0
      way: scripted
      stops:
      - ['###']
    run-shorter-than-stop whole:
      fingerprint: 3f7aa427f39f
      recording: 0
      way: scripted
      stops:
      - ['###']
    run-shorter-than-stop stream:
      fingerprint: 3f7aa427f39f
      recording: 0
      way: scripted
      stops:
      - ['###']
    new-start-in-same-token whole:
      fingerprint: a5a8341ce68b
      recording: 0
      way: scripted
      stops:
      - [END]
    new-start-in-same-token stream:
      fingerprint: a5a8341ce68b
      recording: 0
      way: scripted
      stops:
      - [END]
    false-start-then-held whole:
      fingerprint: 09d2b984b073
      recording: 0
      way: scripted
      stops:
      - [END]
    false-start-then-held stream:
      fingerprint: 09d2b984b073
      recording: 0
      way: scripted
      stops:
      - [END]
    suffix-only whole:
      fingerprint: 4224d6b538e8
      recording: 0
      way: scripted
      stops:
      - [END]
    suffix-only stream:
      fingerprint: 4224d6b538e8
      recording: 0
      way: scripted
      stops:
      - [END]
interactions:
- stopcheck:
    cells: [released whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "messages": [{"role": "user", "content": "tt4gldccccccccccccccccccccccccccccccccccccccccccn2fp47ccccccccccccccccccccccccccccccccccccccccccd5ceg7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7sevavbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhxinf333333333333333333333333333333333333333333ms5twrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"msg_642e11dab2866315d099dc2b","type":"message","role":"assistant","model":"scripted","content":[{"type":"text","text":"Hello Al! How are you"}],"stop_reason":"end_turn","usage":{"input_tokens":338,"output_tokens":7}}
- stopcheck:
    cells: [released whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["Al:"], "max_tokens": 64, "messages": [{"role": "user", "content": "tt4gldccccccccccccccccccccccccccccccccccccccccccn2fp47ccccccccccccccccccccccccccccccccccccccccccd5ceg7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7sevavbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhxinf333333333333333333333333333333333333333333ms5twrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"msg_9e5e8b49054e1854df2776d1","type":"message","role":"assistant","model":"scripted","content":[{"type":"text","text":"Hello Al! How are you"}],"stop_reason":"end_turn","usage":{"input_tokens":338,"output_tokens":7}}
- stopcheck:
    cells: [released stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "tt4gldccccccccccccccccccccccccccccccccccccccccccn2fp47ccccccccccccccccccccccccccccccccccccccccccd5ceg7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7sevavbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhxinf333333333333333333333333333333333333333333ms5twrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_f3f44a2c71d1f988c6612a9a","type":"message","role":"assistant","model":"scripted","content":[],"usage":{"input_tokens":73,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hello"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" Al"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"!"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" How"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" are"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" you"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":338,"output_tokens":7}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [released stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["Al:"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "tt4gldccccccccccccccccccccccccccccccccccccccccccn2fp47ccccccccccccccccccccccccccccccccccccccccccd5ceg7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7sevavbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhxinf333333333333333333333333333333333333333333ms5twrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_61fe8c519bd8feb32bb4417d","type":"message","role":"assistant","model":"scripted","content":[],"usage":{"input_tokens":73,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hello"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" Al!"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" How"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" are"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" you"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":338,"output_tokens":7}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [then-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "messages": [{"role": "user", "content": "j3ejdqccccccccccccccccccccccccccccccccccccccccccyowyo5ccccccccccccccccccccccccccccccccccccccccccs5asvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrronkotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt3dttd333333333333333333333333333333333333333333usiu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"msg_086bf3e785d679dcd6841b72","type":"message","role":"assistant","model":"scripted","content":[{"type":"text","text":"ENTRY,END tail"}],"stop_reason":"end_turn","usage":{"input_tokens":338,"output_tokens":7}}
- stopcheck:
    cells: [then-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 64, "messages": [{"role": "user", "content": "j3ejdqccccccccccccccccccccccccccccccccccccccccccyowyo5ccccccccccccccccccccccccccccccccccccccccccs5asvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrronkotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt3dttd333333333333333333333333333333333333333333usiu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"msg_e712867f6a6498950694808c","type":"message","role":"assistant","model":"scripted","content":[{"type":"text","text":"ENTRY,"}],"stop_reason":"end_turn","usage":{"input_tokens":338,"output_tokens":5}}
- stopcheck:
    cells: [then-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "j3ejdqccccccccccccccccccccccccccccccccccccccccccyowyo5ccccccccccccccccccccccccccccccccccccccccccs5asvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrronkotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt3dttd333333333333333333333333333333333333333333usiu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_46fdacd1f45c7e0fdbe7ae84","type":"message","role":"assistant","model":"scripted","content":[],"usage":{"input_tokens":73,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"EN"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"TRY"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"EN"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"D"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" tail"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":338,"output_tokens":7}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [then-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "j3ejdqccccccccccccccccccccccccccccccccccccccccccyowyo5ccccccccccccccccccccccccccccccccccccccccccs5asvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrronkotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt3dttd333333333333333333333333333333333333333333usiu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_d04e675c39f06b81c4c1c236","type":"message","role":"assistant","model":"scripted","content":[],"usage":{"input_tokens":73,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"ENTRY"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":338,"output_tokens":5}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [restart-on-mismatch whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "messages": [{"role": "user", "content": "csswdcccccccccccccccccccccccccccccccccccccccccccsiiaacccccccccccccccccccccccccccccccccccccccccccfaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcpph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjch3333333333333333333333333333333333333333333wff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"msg_11eb2c83881bd472ce8d4d08","type":"message","role":"assistant","model":"scripted","content":[{"type":"text","text":"xaabc"}],"stop_reason":"end_turn","usage":{"input_tokens":338,"output_tokens":6}}
- stopcheck:
    cells: [restart-on-mismatch whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["ab"], "max_tokens": 64, "messages": [{"role": "user", "content": "csswdcccccccccccccccccccccccccccccccccccccccccccsiiaacccccccccccccccccccccccccccccccccccccccccccfaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcpph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjch3333333333333333333333333333333333333333333wff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"msg_c381310f1e66353185fb2ab7","type":"message","role":"assistant","model":"scripted","content":[{"type":"text","text":"xa"}],"stop_reason":"end_turn","usage":{"input_tokens":338,"output_tokens":4}}
- stopcheck:
    cells: [restart-on-mismatch stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "csswdcccccccccccccccccccccccccccccccccccccccccccsiiaacccccccccccccccccccccccccccccccccccccccccccfaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcpph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjch3333333333333333333333333333333333333333333wff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_297ae558c675f5a0a717434e","type":"message","role":"assistant","model":"scripted","content":[],"usage":{"input_tokens":73,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"x"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"a"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"a"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"b"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"c"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":338,"output_tokens":6}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [restart-on-mismatch stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["ab"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "csswdcccccccccccccccccccccccccccccccccccccccccccsiiaacccccccccccccccccccccccccccccccccccccccccccfaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcpph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjch3333333333333333333333333333333333333333333wff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_b9a5bd94b3d40f00038ccd58","type":"message","role":"assistant","model":"scripted","content":[],"usage":{"input_tokens":73,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"x"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"a"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":338,"output_tokens":4}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [restart-keeps-progress whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "messages": [{"role": "user", "content": "cssswdccccccccccccccccccccccccccccccccccccccccccsiiiaaccccccccccccccccccccccccccccccccccccccccccfaaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcppph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjjch333333333333333333333333333333333333333333wfff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"msg_8bf9dc866eef1075ed00fbcf","type":"message","role":"assistant","model":"scripted","content":[{"type":"text","text":"xaaabc"}],"stop_reason":"end_turn","usage":{"input_tokens":338,"output_tokens":7}}
- stopcheck:
    cells: [restart-keeps-progress whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["aab"], "max_tokens": 64, "messages": [{"role": "user", "content": "cssswdccccccccccccccccccccccccccccccccccccccccccsiiiaaccccccccccccccccccccccccccccccccccccccccccfaaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcppph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjjch333333333333333333333333333333333333333333wfff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"msg_94c95dd8bce72e184f65f9f7","type":"message","role":"assistant","model":"scripted","content":[{"type":"text","text":"xa"}],"stop_reason":"end_turn","usage":{"input_tokens":338,"output_tokens":5}}
- stopcheck:
    cells: [restart-keeps-progress stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "cssswdccccccccccccccccccccccccccccccccccccccccccsiiiaaccccccccccccccccccccccccccccccccccccccccccfaaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcppph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjjch333333333333333333333333333333333333333333wfff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_89b3bd44845d0cda393b6343","type":"message","role":"assistant","model":"scripted","content":[],"usage":{"input_tokens":73,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"x"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"a"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"a"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"a"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"b"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"c"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":338,"output_tokens":7}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [restart-keeps-progress stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["aab"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "cssswdccccccccccccccccccccccccccccccccccccccccccsiiiaaccccccccccccccccccccccccccccccccccccccccccfaaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcppph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjjch333333333333333333333333333333333333333333wfff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_90f7c89aec2b693d98f85c42","type":"message","role":"assistant","model":"scripted","content":[],"usage":{"input_tokens":73,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"x"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"a"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":338,"output_tokens":5}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [periodic-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "messages": [{"role": "user", "content": "c444dqccccccccccccccccccccccccccccccccccccccccccshhha5ccccccccccccccccccccccccccccccccccccccccccfiiilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc4442zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyyyhd333333333333333333333333333333333333333333w555xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"msg_69f294a521c01e748ef734f4","type":"message","role":"assistant","model":"scripted","content":[{"type":"text","text":"xabababc tail"}],"stop_reason":"end_turn","usage":{"input_tokens":338,"output_tokens":7}}
- stopcheck:
    cells: [periodic-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["ababc"], "max_tokens": 64, "messages": [{"role": "user", "content": "c444dqccccccccccccccccccccccccccccccccccccccccccshhha5ccccccccccccccccccccccccccccccccccccccccccfiiilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc4442zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyyyhd333333333333333333333333333333333333333333w555xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"msg_afdb9b0ba5ce3eb0d6a390d8","type":"message","role":"assistant","model":"scripted","content":[{"type":"text","text":"xab"}],"stop_reason":"end_turn","usage":{"input_tokens":338,"output_tokens":5}}
- stopcheck:
    cells: [periodic-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "c444dqccccccccccccccccccccccccccccccccccccccccccshhha5ccccccccccccccccccccccccccccccccccccccccccfiiilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc4442zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyyyhd333333333333333333333333333333333333333333w555xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_9d42a485401050de39d368b3","type":"message","role":"assistant","model":"scripted","content":[],"usage":{"input_tokens":73,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"x"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"ab"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"ab"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"ab"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"c"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" tail"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":338,"output_tokens":7}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [periodic-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["ababc"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "c444dqccccccccccccccccccccccccccccccccccccccccccshhha5ccccccccccccccccccccccccccccccccccccccccccfiiilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc4442zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyyyhd333333333333333333333333333333333333333333w555xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_6393ea0c42a05577db2d2800","type":"message","role":"assistant","model":"scripted","content":[],"usage":{"input_tokens":73,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"x"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"ab"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":338,"output_tokens":5}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [run-longer-than-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "messages": [{"role": "user", "content": "c66zqcccccccccccccccccccccccccccccccccccccccccccs55n5cccccccccccccccccccccccccccccccccccccccccccfhhworrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoogzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxkkud3333333333333333333333333333333333333333333w33zfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"msg_344ed916dcb9a37d295a9767","type":"message","role":"assistant","model":"scripted","content":[{"type":"text","text":"x##### tail"}],"stop_reason":"end_turn","usage":{"input_tokens":338,"output_tokens":6}}
- stopcheck:
    cells: [run-longer-than-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["###"], "max_tokens": 64, "messages": [{"role": "user", "content": "c66zqcccccccccccccccccccccccccccccccccccccccccccs55n5cccccccccccccccccccccccccccccccccccccccccccfhhworrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoogzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxkkud3333333333333333333333333333333333333333333w33zfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"msg_105971a6a8bb91517093dad6","type":"message","role":"assistant","model":"scripted","content":[{"type":"text","text":"x"}],"stop_reason":"end_turn","usage":{"input_tokens":338,"output_tokens":3}}
- stopcheck:
    cells: [run-longer-than-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "c66zqcccccccccccccccccccccccccccccccccccccccccccs55n5cccccccccccccccccccccccccccccccccccccccccccfhhworrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoogzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxkkud3333333333333333333333333333333333333333333w33zfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_e8212ff3e53f9f0fb808af83","type":"message","role":"assistant","model":"scripted","content":[],"usage":{"input_tokens":73,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"x"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"##"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"##"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"#"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" tail"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":338,"output_tokens":6}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [run-longer-than-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["###"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "c66zqcccccccccccccccccccccccccccccccccccccccccccs55n5cccccccccccccccccccccccccccccccccccccccccccfhhworrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoogzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxkkud3333333333333333333333333333333333333333333w33zfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_c501ac73ccb7c774cfb56d5e","type":"message","role":"assistant","model":"scripted","content":[],"usage":{"input_tokens":73,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"x"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":338,"output_tokens":3}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [run-shorter-than-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "messages": [{"role": "user", "content": "s6mzv6wlcccccccccccccccccccccccccccccccccccccccci5tne5umccccccccccccccccccccccccccccccccccccccccahcwch5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpo6goo6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkwulkfg3333333333333333333333333333333333333333f3fzr3xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"msg_c83cfb6a6c1521e99380c04f","type":"message","role":"assistant","model":"scripted","content":[{"type":"text","text":"a## b# c## and more"}],"stop_reason":"end_turn","usage":{"input_tokens":338,"output_tokens":9}}
- stopcheck:
    cells: [run-shorter-than-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["###"], "max_tokens": 64, "messages": [{"role": "user", "content": "s6mzv6wlcccccccccccccccccccccccccccccccccccccccci5tne5umccccccccccccccccccccccccccccccccccccccccahcwch5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpo6goo6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkwulkfg3333333333333333333333333333333333333333f3fzr3xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"msg_d873e43b9db0699deae9f408","type":"message","role":"assistant","model":"scripted","content":[{"type":"text","text":"a## b# c## and more"}],"stop_reason":"end_turn","usage":{"input_tokens":338,"output_tokens":9}}
- stopcheck:
    cells: [run-shorter-than-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "s6mzv6wlcccccccccccccccccccccccccccccccccccccccci5tne5umccccccccccccccccccccccccccccccccccccccccahcwch5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpo6goo6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkwulkfg3333333333333333333333333333333333333333f3fzr3xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_9d37ef44a6c29980540ab25b","type":"message","role":"assistant","model":"scripted","content":[],"usage":{"input_tokens":73,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"a"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"##"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" b"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"#"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" c"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"##"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" and"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" more"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":338,"output_tokens":9}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [run-shorter-than-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["###"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "s6mzv6wlcccccccccccccccccccccccccccccccccccccccci5tne5umccccccccccccccccccccccccccccccccccccccccahcwch5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpo6goo6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkwulkfg3333333333333333333333333333333333333333f3fzr3xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_c3503fcf483b2ff7bb9010e6","type":"message","role":"assistant","model":"scripted","content":[],"usage":{"input_tokens":73,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"a"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"## b"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"# c"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"## and"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" more"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":338,"output_tokens":9}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [new-start-in-same-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "messages": [{"role": "user", "content": "cjkdqcccccccccccccccccccccccccccccccccccccccccccsyoo5cccccccccccccccccccccccccccccccccccccccccccfspvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoztzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxthtd3333333333333333333333333333333333333333333wun7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"msg_0098a2a09b650e0d7b8082e7","type":"message","role":"assistant","model":"scripted","content":[{"type":"text","text":"xEN-END tail"}],"stop_reason":"end_turn","usage":{"input_tokens":338,"output_tokens":6}}
- stopcheck:
    cells: [new-start-in-same-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 64, "messages": [{"role": "user", "content": "cjkdqcccccccccccccccccccccccccccccccccccccccccccsyoo5cccccccccccccccccccccccccccccccccccccccccccfspvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoztzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxthtd3333333333333333333333333333333333333333333wun7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"msg_554c9c7d9a68cfe8ed374156","type":"message","role":"assistant","model":"scripted","content":[{"type":"text","text":"xEN-"}],"stop_reason":"end_turn","usage":{"input_tokens":338,"output_tokens":4}}
- stopcheck:
    cells: [new-start-in-same-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "cjkdqcccccccccccccccccccccccccccccccccccccccccccsyoo5cccccccccccccccccccccccccccccccccccccccccccfspvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoztzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxthtd3333333333333333333333333333333333333333333wun7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_3f1ff5ea153b4ec87a008b77","type":"message","role":"assistant","model":"scripted","content":[],"usage":{"input_tokens":73,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"x"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"EN"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"-EN"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"D"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" tail"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":338,"output_tokens":6}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [new-start-in-same-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "cjkdqcccccccccccccccccccccccccccccccccccccccccccsyoo5cccccccccccccccccccccccccccccccccccccccccccfspvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoztzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxthtd3333333333333333333333333333333333333333333wun7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_8630b8af50f713f85eb7883b","type":"message","role":"assistant","model":"scripted","content":[],"usage":{"input_tokens":73,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"x"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"EN-"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":338,"output_tokens":4}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [false-start-then-held whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "messages": [{"role": "user", "content": "cjjegcccccccccccccccccccccccccccccccccccccccccccsyywlcccccccccccccccccccccccccccccccccccccccccccfsnafrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcofkkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxtdd73333333333333333333333333333333333333333333wutiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"msg_c0ee75477a916c387e476360","type":"message","role":"assistant","model":"scripted","content":[{"type":"text","text":"xENT,E"}],"stop_reason":"end_turn","usage":{"input_tokens":338,"output_tokens":6}}
- stopcheck:
    cells: [false-start-then-held whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 64, "messages": [{"role": "user", "content": "cjjegcccccccccccccccccccccccccccccccccccccccccccsyywlcccccccccccccccccccccccccccccccccccccccccccfsnafrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcofkkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxtdd73333333333333333333333333333333333333333333wutiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"msg_97f794266aa4664e67799c7c","type":"message","role":"assistant","model":"scripted","content":[{"type":"text","text":"xENT,E"}],"stop_reason":"end_turn","usage":{"input_tokens":338,"output_tokens":6}}
- stopcheck:
    cells: [false-start-then-held stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "cjjegcccccccccccccccccccccccccccccccccccccccccccsyywlcccccccccccccccccccccccccccccccccccccccccccfsnafrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcofkkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxtdd73333333333333333333333333333333333333333333wutiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_3e698060185455926fc699c1","type":"message","role":"assistant","model":"scripted","content":[],"usage":{"input_tokens":73,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"x"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"EN"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"T"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"E"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":338,"output_tokens":6}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [false-start-then-held stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "cjjegcccccccccccccccccccccccccccccccccccccccccccsyywlcccccccccccccccccccccccccccccccccccccccccccfsnafrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcofkkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxtdd73333333333333333333333333333333333333333333wutiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_347cce773e7d0d5f5ca16981","type":"message","role":"assistant","model":"scripted","content":[],"usage":{"input_tokens":73,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"x"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"ENT"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"E"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":338,"output_tokens":6}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [suffix-only whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "messages": [{"role": "user", "content": "iudacccccccccccccccccccccccccccccccccccccccccccchnl2ccccccccccccccccccccccccccccccccccccccccccccykkhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpu4qbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjsgz33333333333333333333333333333333333333333333tjyarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"msg_4d99fb13a35b07628996d983","type":"message","role":"assistant","model":"scripted","content":[{"type":"text","text":"GRAND old house"}],"stop_reason":"end_turn","usage":{"input_tokens":338,"output_tokens":5}}
- stopcheck:
    cells: [suffix-only whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 64, "messages": [{"role": "user", "content": "iudacccccccccccccccccccccccccccccccccccccccccccchnl2ccccccccccccccccccccccccccccccccccccccccccccykkhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpu4qbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjsgz33333333333333333333333333333333333333333333tjyarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"msg_e8d1f030c8f1f985505c7dfe","type":"message","role":"assistant","model":"scripted","content":[{"type":"text","text":"GRAND old house"}],"stop_reason":"end_turn","usage":{"input_tokens":338,"output_tokens":5}}
- stopcheck:
    cells: [suffix-only stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "iudacccccccccccccccccccccccccccccccccccccccccccchnl2ccccccccccccccccccccccccccccccccccccccccccccykkhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpu4qbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjsgz33333333333333333333333333333333333333333333tjyarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_70d5edbd7ff2441da4241927","type":"message","role":"assistant","model":"scripted","content":[],"usage":{"input_tokens":73,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"GRA"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"ND"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" old"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" house"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":338,"output_tokens":5}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [suffix-only stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "iudacccccccccccccccccccccccccccccccccccccccccccchnl2ccccccccccccccccccccccccccccccccccccccccccccykkhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpu4qbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjsgz33333333333333333333333333333333333333333333tjyarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_4438f2b79d6e8028cf8dfa38","type":"message","role":"assistant","model":"scripted","content":[],"usage":{"input_tokens":73,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"GRA"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"ND"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" old"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" house"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":338,"output_tokens":5}}

        event: message_stop
        data: {"type":"message_stop"}

...
