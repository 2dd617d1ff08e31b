# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-anthropic, protocol: anthropic, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-27T11:12:57Z', release: 3}
  - {provider: llama-cpp-anthropic, protocol: anthropic, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-25T21:35:05Z'}
  exchanges: 55
  cells:
    two-tokens whole:
      fingerprint: e55624f8b9b9
      recording: 0
      way: scripted
      stops:
      - [END]
      known: [fail, '', wrong-finish]
    two-tokens stream:
      fingerprint: e55624f8b9b9
      recording: 0
      way: scripted
      stops:
      - [END]
      known: [fail, '', wrong-finish]
    held-at-limit whole:
      fingerprint: 3d9982bcb5e6
      recording: 0
      way: scripted
      stops:
      - [END]
    held-at-limit stream:
      fingerprint: 3d9982bcb5e6
      recording: 0
      way: scripted
      stops:
      - [END]
      known: [fail, '', held-text-lost]
    held-at-limit stream at-limit:
      fingerprint: 3d9982bcb5e6
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: [held-at-limit stream, at-limit, stream, '{"id":"held-at-limit","emits":["Hello"," ","EN","D"," tail"],"stop":["END"],"scripted_tags":["core"],"source":"https://github.com/vllm-project/vllm/pull/8468"}']
    held-at-limit stream stop-text:
      fingerprint: 3d9982bcb5e6
      recording: 0
      way: scripted
      stops:
      - [CFB]
      varies: [held-at-limit stream, stop-text, stream, '{"id":"held-at-limit","emits":[{"bytes":"48656c6c6f"},{"bytes":"20"},{"bytes":"4346"},{"bytes":"42"},{"bytes":"207461696c"}],"stop":["CFB"],"max_tokens":3,"scripted_tags":["core"],"source":"https://github.com/vllm-project/vllm/pull/8468"}']
    held-at-end whole:
      fingerprint: 41c1def4cc90
      recording: 1
      way: scripted
      stops:
      - [seven eight]
    held-at-end stream:
      fingerprint: 41c1def4cc90
      recording: 1
      way: scripted
      stops:
      - [seven eight]
    held-token-at-end whole:
      fingerprint: aa10176997c2
      recording: 1
      way: scripted
      stops:
      - [END]
    held-token-at-end stream:
      fingerprint: aa10176997c2
      recording: 1
      way: scripted
      stops:
      - [END]
    held-tokens-at-limit whole:
      fingerprint: c5bdc6a09353
      recording: 0
      way: scripted
      stops:
      - [STOP]
    held-tokens-at-limit stream:
      fingerprint: c5bdc6a09353
      recording: 0
      way: scripted
      stops:
      - [STOP]
      known: [fail, '', held-text-lost]
    all-held-at-end whole:
      fingerprint: 08528ce668b7
      recording: 1
      way: scripted
      stops:
      - [END]
    all-held-at-end stream:
      fingerprint: 08528ce668b7
      recording: 1
      way: scripted
      stops:
      - [END]
    letter-by-letter whole:
      fingerprint: ec0dc9b42012
      recording: 1
      way: scripted
      stops:
      - [STOP]
    letter-by-letter stream:
      fingerprint: ec0dc9b42012
      recording: 1
      way: scripted
      stops:
      - [STOP]
    from-first-token whole:
      fingerprint: 65d08ffdf3f0
      recording: 1
      way: scripted
      stops:
      - ['one,S']
    from-first-token stream:
      fingerprint: 65d08ffdf3f0
      recording: 1
      way: scripted
      stops:
      - ['one,S']
    begins-inside-token whole:
      fingerprint: 193e7aecab5f
      recording: 1
      way: scripted
      stops:
      - [END]
    begins-inside-token stream:
      fingerprint: 193e7aecab5f
      recording: 1
      way: scripted
      stops:
      - [END]
    ends-inside-token whole:
      fingerprint: 101ca3070263
      recording: 1
      way: scripted
      stops:
      - [END]
    ends-inside-token stream:
      fingerprint: 101ca3070263
      recording: 1
      way: scripted
      stops:
      - [END]
    across-words whole:
      fingerprint: 7722310c57e1
      recording: 1
      way: scripted
      stops:
      - [O P Q]
    across-words stream:
      fingerprint: 7722310c57e1
      recording: 1
      way: scripted
      stops:
      - [O P Q]
    long-stop whole:
      fingerprint: fdd6dadefa73
      recording: 1
      way: scripted
      stops:
      - [one two three four five six seven eight nine ten eleven twelve]
    long-stop stream:
      fingerprint: fdd6dadefa73
      recording: 1
      way: scripted
      stops:
      - [one two three four five six seven eight nine ten eleven twelve]
    long-false-start whole:
      fingerprint: 7817a9b8d1f1
      recording: 1
      way: scripted
      stops:
      - [one two three four five six seven eight nine ten eleven zebra]
    long-false-start stream:
      fingerprint: 7817a9b8d1f1
      recording: 1
      way: scripted
      stops:
      - [one two three four five six seven eight nine ten eleven zebra]
    holdback stream:
      fingerprint: 2e51d0385bff
      recording: 1
      way: scripted
      stops:
      - [0123456789]
interactions:
- stopcheck:
    cells: [two-tokens whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-tabSewt75ug9N51t7NQqK58DEaWFaciP","type":"message","role":"assistant","content":[{"type":"text","text":"Hello END tail"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":17,"input_tokens":321,"output_tokens":6}}'
- stopcheck:
    cells: [two-tokens whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 64, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-YAp9VSsFuA5ZVSgyxMBf2NB9dSGILuPH","type":"message","role":"assistant","content":[{"type":"text","text":"Hello "}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":"END","usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":4}}'
- stopcheck:
    cells: [two-tokens stream, held-at-limit stream at-limit]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-cgDYut7WLVZHOY2XAVpGpY4b1Aw4bYhP","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hello"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" "}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"EN"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"D"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" tail"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":6}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [two-tokens stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-duPTGLpHSRZy5Sep1B7lEke9HHl8cvqe","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hello"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" "}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":"END"},"usage":{"output_tokens":4}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [held-at-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 3, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-mCePIms7IjDakLKkbMa7p1Pv1cUldkkl","type":"message","role":"assistant","content":[{"type":"text","text":"Hello EN"}],"model":"scripted.gguf","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":17,"input_tokens":321,"output_tokens":3}}'
- stopcheck:
    cells: [held-at-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 3, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-KXG1pOp7nUhA1lbLSpYRzwg53pfQKotN","type":"message","role":"assistant","content":[{"type":"text","text":"Hello EN"}],"model":"scripted.gguf","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":3}}'
- stopcheck:
    cells: [held-at-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 3, "stream": true, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-jKuBLrmL9EosiLo9zbkwL7D0tswkG0L5","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hello"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" "}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"EN"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":3}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [held-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 3, "stream": true, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-b2RJb0YoJ5Dzy7ggvypeCNtohSiVth1n","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hello"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" "}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":3}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [held-at-limit stream]
    role: counter
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["#"], "max_tokens": 3, "stream": true, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-BbeX2P429g1KTG988e2qKHwIHZ0HJ6kD","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hello"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" "}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"EN"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":3}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [held-at-limit stream at-limit]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-SN8xQMT6VCiKnpqmj37yVRvb0qOdP8c5","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hello"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" "}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":"END"},"usage":{"output_tokens":4}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [held-at-limit stream stop-text]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 3, "stream": true, "messages": [{"role": "user", "content": "trufqcccccccccccccccccccccccccccccccccccccccccccn7fh5cccccccccccccccccccccccccccccccccccccccccccdzy4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkgxd3333333333333333333333333333333333333333333m3opfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-rmn7S8Mdl1k0SYTiWMpoP1yFfASP1eU0","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":17,"input_tokens":321,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hello"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" "}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"CF"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":3}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [held-at-limit stream stop-text]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["CFB"], "max_tokens": 3, "stream": true, "messages": [{"role": "user", "content": "trufqcccccccccccccccccccccccccccccccccccccccccccn7fh5cccccccccccccccccccccccccccccccccccccccccccdzy4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkgxd3333333333333333333333333333333333333333333m3opfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-6evPJVqqdE72i0mNI1NpgSgXjC0xSWFh","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hello"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" "}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":3}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [held-at-limit stream stop-text]
    role: counter
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["#"], "max_tokens": 3, "stream": true, "messages": [{"role": "user", "content": "trufqcccccccccccccccccccccccccccccccccccccccccccn7fh5cccccccccccccccccccccccccccccccccccccccccccdzy4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkgxd3333333333333333333333333333333333333333333m3opfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-4lYpwnPwhrmdIHwC9wSr9B2PaXA2uSTM","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hello"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" "}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"CF"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":3}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [held-at-end whole]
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
    cells: [held-at-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["seven eight"], "max_tokens": 64, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-NEfwGcZ8pzjhrTA4NgBSB0p0IF4v9CNO","type":"message","role":"assistant","content":[{"type":"text","text":"one-two three END four\nSTOP five six seven"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":17,"input_tokens":321,"output_tokens":13}}'
- stopcheck:
    cells: [held-at-end stream]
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
    cells: [held-at-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["seven eight"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-uDn9kUAks3mtFg9IDe6gbAsmKNr07NoS","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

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
    cells: [held-token-at-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "messages": [{"role": "user", "content": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-ff3c1PQsKyOEoJqZRp5oEXiJEBGnPrwT","type":"message","role":"assistant","content":[{"type":"text","text":"Hello EN"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":17,"input_tokens":321,"output_tokens":4}}'
- stopcheck:
    cells: [held-token-at-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 64, "messages": [{"role": "user", "content": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-qdU960ONtsHVfetIRB4m7MNL7AGzv0V7","type":"message","role":"assistant","content":[{"type":"text","text":"Hello EN"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":4}}'
- stopcheck:
    cells: [held-token-at-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-qNg4ow5rSNGi6zB6JTX3bBcqXk7hm6mJ","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hello"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" "}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"EN"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":4}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [held-token-at-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-GDfGAh1xfGSnpYuq5aBXJth1wEXpqjj4","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hello"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" "}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"EN"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":4}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [held-tokens-at-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 5, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-ygkFMLVl2xd33liNCJoXcCxpVOL8ICJC","type":"message","role":"assistant","content":[{"type":"text","text":"one,STO"}],"model":"scripted.gguf","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":17,"input_tokens":321,"output_tokens":5}}'
- stopcheck:
    cells: [held-tokens-at-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["STOP"], "max_tokens": 5, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-xwdhYDZlrwle9pIAG3GMSZmTlMAxcsGD","type":"message","role":"assistant","content":[{"type":"text","text":"one,STO"}],"model":"scripted.gguf","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":5}}'
- stopcheck:
    cells: [held-tokens-at-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 5, "stream": true, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-3iC3PumJ5J1h9TDVkxhPeAIScgJorZ0m","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"one"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"S"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"T"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"O"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":5}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [held-tokens-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["STOP"], "max_tokens": 5, "stream": true, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-uDaLDUVkGwF7NeIWmt9h99QVM9e5il2I","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"one"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":5}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [held-tokens-at-limit stream]
    role: counter
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["#"], "max_tokens": 5, "stream": true, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-pF3eRKHeuSgJ4jfzZwHYnOge06WbDlAc","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"one"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"S"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"T"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"O"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":5}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [all-held-at-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "messages": [{"role": "user", "content": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-rFpShusG3EwMN38lsnPJz0LcNEREW82D","type":"message","role":"assistant","content":[{"type":"text","text":"EN"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":17,"input_tokens":321,"output_tokens":3}}'
- stopcheck:
    cells: [all-held-at-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 64, "messages": [{"role": "user", "content": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-6LOHVMrn2oCfeHBMOmuGT2Y8IGGcYW39","type":"message","role":"assistant","content":[{"type":"text","text":"EN"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":3}}'
- stopcheck:
    cells: [all-held-at-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-qi1qBTmJDpwKywcPpKw5MAJKtM5DgmSh","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"E"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"N"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":3}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [all-held-at-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-7cos0ERiTU1rlZ6os8xGNGpL2kE1HCjw","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"EN"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":3}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [letter-by-letter whole, from-first-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-270twfH7t9FSFXo9YuQElKIxwGGsV8t5","type":"message","role":"assistant","content":[{"type":"text","text":"one,STOP tail"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":8}}'
- stopcheck:
    cells: [letter-by-letter whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["STOP"], "max_tokens": 64, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-HIQ5lEMVN2sgnWG2Q8UeacFuGMwbBMYn","type":"message","role":"assistant","content":[{"type":"text","text":"one,"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":"STOP","usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":6}}'
- stopcheck:
    cells: [letter-by-letter stream, from-first-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-wGAxlbc3eN0Tdf9GVaXGnaOOOanD61wl","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"one"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"S"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"T"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"O"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"P"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" tail"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":8}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [letter-by-letter stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["STOP"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-CgnDTwAQdfNkjvEiq8fMVmWOXXjw0Pfd","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"one"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":"STOP"},"usage":{"output_tokens":6}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [from-first-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["one,S"], "max_tokens": 64, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-npiEESNxoZ69xrsxoSwurp6s8sUWWgEv","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":"one,S","usage":{"cache_read_input_tokens":17,"input_tokens":321,"output_tokens":3}}'
- stopcheck:
    cells: [from-first-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["one,S"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-KVbKxXdumSNz6wrwGFm4j0Tt6QHXZ9nW","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":"one,S"},"usage":{"output_tokens":3}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [begins-inside-token whole]
    role: control
    attempt: 0
    mode: whole
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "messages": [{"role": "user", "content": "nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-8RO0Q313lSRLb7wAJgGxjPuwa018PKWG","type":"message","role":"assistant","content":[{"type":"text","text":"one,twoEND tail"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":18,"input_tokens":320,"output_tokens":5}}'
- stopcheck:
    cells: [begins-inside-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 64, "messages": [{"role": "user", "content": "nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-bGzLsuNlKBntUw8i1Cye06s8IA1IbM5G","type":"message","role":"assistant","content":[{"type":"text","text":"one,two"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":"END","usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":3}}'
- stopcheck:
    cells: [begins-inside-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-UmfR8Uep42mDTevGwx9MrcuB3Xa8ozmw","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"one"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":",twoE"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"ND"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" tail"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":5}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [begins-inside-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-7mNkftO0B6hw7WCDPyuFgOdySb60aK2n","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"one"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":",two"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":"END"},"usage":{"output_tokens":3}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [ends-inside-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "messages": [{"role": "user", "content": "nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-lOBGjGOnnJtnPWGoSa32bEByETV42NbB","type":"message","role":"assistant","content":[{"type":"text","text":"one,ENDING tail"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":19,"input_tokens":319,"output_tokens":6}}'
- stopcheck:
    cells: [ends-inside-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 64, "messages": [{"role": "user", "content": "nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-lpUggYS4Z5CTdvYWJqYy9fcoZ1A127fN","type":"message","role":"assistant","content":[{"type":"text","text":"one,"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":"END","usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":4}}'
- stopcheck:
    cells: [ends-inside-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-62ts9dPE6tTllbLElb0F4Z1PLdWclNLH","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"one"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"EN"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"DING"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" tail"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":6}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [ends-inside-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-01jql7klQNNdIgwawxCfk5YAjXfrX4Ji","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"one"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":"END"},"usage":{"output_tokens":4}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [across-words whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "messages": [{"role": "user", "content": "k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-pSukV4Dhbivn9PdaPtFKgmYv6aXo0wHv","type":"message","role":"assistant","content":[{"type":"text","text":"N,O P Q R S"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":17,"input_tokens":321,"output_tokens":7}}'
- stopcheck:
    cells: [across-words whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["O P Q"], "max_tokens": 64, "messages": [{"role": "user", "content": "k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-iner3W67C29PLxHukihfAAIzbUiPNLYy","type":"message","role":"assistant","content":[{"type":"text","text":"N,"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":"O P Q","usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":4}}'
- stopcheck:
    cells: [across-words stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-cCHJ1nBl8Xc8KjamOvtjbZFru0ZNCxOo","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"N"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":",O"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" P"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" Q"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" R"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" S"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":7}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [across-words stream]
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
    body: '{"model": "scripted", "stop_sequences": ["O P Q"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-KHHp87Cbos2G6QCn148g6lzmGhIWl2fv","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"N"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":"O P Q"},"usage":{"output_tokens":4}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [long-stop whole, long-false-start whole]
    role: control
    attempt: 0
    mode: whole
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-1MQOLZqmdIsBqbckiw6OjwCLSMjpMgqV","type":"message","role":"assistant","content":[{"type":"text","text":"go,one two three four five six seven eight nine ten eleven twelve and so much more"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":17,"input_tokens":321,"output_tokens":17}}'
- stopcheck:
    cells: [long-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["one two three four five six seven eight nine ten eleven twelve"], "max_tokens": 64, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-2uwGqNH9FWSqxrGr0i4XhxF8V1YJqdpp","type":"message","role":"assistant","content":[{"type":"text","text":"go,"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":"one two three four five six seven eight nine ten eleven twelve","usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":12}}'
- stopcheck:
    cells: [long-stop stream, long-false-start stream, holdback stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-9FOKTyGJRDDWpT8IalsGzmxcY39BVpaN","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"go,one"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" two"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" three"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" four"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" five"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" six"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" seven"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" eight"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" nine"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" ten"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" eleven"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" twelve"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" and"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" so"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" much"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" more"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":17}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [long-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["one two three four five six seven eight nine ten eleven twelve"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-K3bCMUuTOITADu1xQPQdAuGzaVq0O3qf","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"go,"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":"one two three four five six seven eight nine ten eleven twelve"},"usage":{"output_tokens":12}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [long-false-start whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["one two three four five six seven eight nine ten eleven zebra"], "max_tokens": 64, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-QPtjoAQG3kA01tQyUkWbcKboZ3Q64XYX","type":"message","role":"assistant","content":[{"type":"text","text":"go,one two three four five six seven eight nine ten eleven twelve and so much more"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":17,"input_tokens":321,"output_tokens":17}}'
- stopcheck:
    cells: [long-false-start stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["one two three four five six seven eight nine ten eleven zebra"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-hFOUAAnL25mJvQehrgmWUGzj1YkM1qMU","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"go,one two three four five six seven eight nine ten eleven twelve"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" and"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" so much"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" more"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":17}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [holdback stream]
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
    body: '{"model": "scripted", "stop_sequences": ["0123456789"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-HHoeab7to73L3oezWo8q9onLLuvFXzAR","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"go,one"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" two"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" three"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" four"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" five"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" six"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" seven"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" eight"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" nine"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" ten"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" eleven"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" twelve"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" and"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" so"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" much"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" more"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":17}}

        event: message_stop
        data: {"type":"message_stop"}

...
