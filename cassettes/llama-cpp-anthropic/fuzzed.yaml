# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-anthropic, protocol: anthropic, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-27T11:12:57Z', release: 3}
  - {provider: llama-cpp-anthropic, protocol: anthropic, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-26T08:39:02Z', release: 2}
  exchanges: 14
  cells:
    held-over-several-tokens whole:
      fingerprint: ca6e4e4c35f6
      recording: 0
      way: scripted
      stops:
      - [END]
    held-over-several-tokens stream:
      fingerprint: ca6e4e4c35f6
      recording: 0
      way: scripted
      stops:
      - [END]
      known: [fail, '', held-text-lost]
    held-over-several-tokens stream at-limit:
      fingerprint: ca6e4e4c35f6
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: [held-over-several-tokens stream, at-limit, stream, '{"id":"held-over-several-tokens","emits":["Hello"," E","at E","at EN","D"," tail"],"stop":["END"]}']
    held-over-several-tokens stream stop-text:
      fingerprint: ca6e4e4c35f6
      recording: 0
      way: scripted
      stops:
      - [CFB]
      varies: [held-over-several-tokens stream, stop-text, stream, '{"id":"held-over-several-tokens","emits":[{"bytes":"48656c6c6f"},{"bytes":"2043"},{"bytes":"61742043"},{"bytes":"6174204346"},{"bytes":"42"},{"bytes":"207461696c"}],"stop":["CFB"],"max_tokens":4}']
    limit-cuts-character-after-match whole:
      fingerprint: 32f922b2d7af
      recording: 1
      way: scripted
      stops:
      - [END]
      backing: {wrong-finish: 36}
    limit-cuts-character-after-match stream:
      fingerprint: 32f922b2d7af
      recording: 1
      way: scripted
      stops:
      - [END]
      backing: {wrong-finish: 37}
interactions:
- stopcheck:
    cells: [held-over-several-tokens whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 4, "messages": [{"role": "user", "content": "tyjadqccccccccccccccccccccccccccccccccccccccccccnsiuo5ccccccccccccccccccccccccccccccccccccccccccditovorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7yoctzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfrcttd333333333333333333333333333333333333333333mvgl7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-Y98zMfTeIewNo8DpVUrIh04kU9cDc2y3","type":"message","role":"assistant","content":[{"type":"text","text":"Hello Eat Eat EN"}],"model":"scripted.gguf","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":17,"input_tokens":321,"output_tokens":4}}'
- stopcheck:
    cells: [held-over-several-tokens whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 4, "messages": [{"role": "user", "content": "tyjadqccccccccccccccccccccccccccccccccccccccccccnsiuo5ccccccccccccccccccccccccccccccccccccccccccditovorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7yoctzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfrcttd333333333333333333333333333333333333333333mvgl7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-u0U49TQg7k6wnMlfzlJa4hHKZKGHpECQ","type":"message","role":"assistant","content":[{"type":"text","text":"Hello Eat Eat EN"}],"model":"scripted.gguf","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":4}}'
- stopcheck:
    cells: [held-over-several-tokens stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 4, "stream": true, "messages": [{"role": "user", "content": "tyjadqccccccccccccccccccccccccccccccccccccccccccnsiuo5ccccccccccccccccccccccccccccccccccccccccccditovorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7yoctzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfrcttd333333333333333333333333333333333333333333mvgl7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-XsCAbo5RZxopc0mqjpc6sBUadRzCazCe","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hello"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" E"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"at E"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"at EN"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":4}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [held-over-several-tokens stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 4, "stream": true, "messages": [{"role": "user", "content": "tyjadqccccccccccccccccccccccccccccccccccccccccccnsiuo5ccccccccccccccccccccccccccccccccccccccccccditovorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7yoctzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfrcttd333333333333333333333333333333333333333333mvgl7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-ZisEb9W2ViRRubuLIeif8g7lfw7ysSp7","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hello"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":4}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [held-over-several-tokens stream]
    role: counter
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["#"], "max_tokens": 4, "stream": true, "messages": [{"role": "user", "content": "tyjadqccccccccccccccccccccccccccccccccccccccccccnsiuo5ccccccccccccccccccccccccccccccccccccccccccditovorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7yoctzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfrcttd333333333333333333333333333333333333333333mvgl7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-yjjiIYYvJMSy2kjozq7cjEk5cJq5ffzE","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hello"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" E"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"at E"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"at EN"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":4}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [held-over-several-tokens stream at-limit]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "tyjadqccccccccccccccccccccccccccccccccccccccccccnsiuo5ccccccccccccccccccccccccccccccccccccccccccditovorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7yoctzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfrcttd333333333333333333333333333333333333333333mvgl7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-3Vu1N6vVOo9DZlR8LcJAqgDM7hHKBMrJ","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hello"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" E"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"at E"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"at EN"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"D"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" tail"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":7}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [held-over-several-tokens stream at-limit]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "tyjadqccccccccccccccccccccccccccccccccccccccccccnsiuo5ccccccccccccccccccccccccccccccccccccccccccditovorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7yoctzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfrcttd333333333333333333333333333333333333333333mvgl7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-nadQVG0aOR78Di3gxbHDJPzdDltj8tSw","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hello"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" Eat Eat "}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":"END"},"usage":{"output_tokens":5}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [held-over-several-tokens stream stop-text]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 4, "stream": true, "messages": [{"role": "user", "content": "ti5qfqccccccccccccccccccccccccccccccccccccccccccn65ph5ccccccccccccccccccccccccccccccccccccccccccdrcw4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7qc34zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfqn4xd333333333333333333333333333333333333333333mjnmpfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-S1uPddu5GdJNi58JJ9JWuHKnPCgiyuj2","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":18,"input_tokens":320,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hello"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" C"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"at C"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"at CF"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":4}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [held-over-several-tokens stream stop-text]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["CFB"], "max_tokens": 4, "stream": true, "messages": [{"role": "user", "content": "ti5qfqccccccccccccccccccccccccccccccccccccccccccn65ph5ccccccccccccccccccccccccccccccccccccccccccdrcw4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7qc34zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfqn4xd333333333333333333333333333333333333333333mjnmpfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-2OrTqcOmW0ScuOfNH8FesvWDW5cmCFbH","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hello"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":4}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [held-over-several-tokens stream stop-text]
    role: counter
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["#"], "max_tokens": 4, "stream": true, "messages": [{"role": "user", "content": "ti5qfqccccccccccccccccccccccccccccccccccccccccccn65ph5ccccccccccccccccccccccccccccccccccccccccccdrcw4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7qc34zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfqn4xd333333333333333333333333333333333333333333mjnmpfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-IWvEZBzRTLBHPoigtkypOHKoVHYkRhaH","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hello"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" C"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"at C"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"at CF"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":4}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [limit-cuts-character-after-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 5, "messages": [{"role": "user", "content": "techhs6cccccccccccccccccccccccccccccccccccccccccnwpmxzjcccccccccccccccccccccccccccccccccccccccccda64ln2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kduvvfbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjddas33333333333333333333333333333333333333333mi4cfvurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-a2rqVRcA8WKJjfpcLfMCSYZlZtltrItI","type":"message","role":"assistant","content":[{"type":"text","text":"Hello,ENDs"}],"model":"scripted.gguf","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":17,"input_tokens":321,"output_tokens":5}}'
- stopcheck:
    cells: [limit-cuts-character-after-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 5, "messages": [{"role": "user", "content": "techhs6cccccccccccccccccccccccccccccccccccccccccnwpmxzjcccccccccccccccccccccccccccccccccccccccccda64ln2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kduvvfbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjddas33333333333333333333333333333333333333333mi4cfvurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-oL0RPLfRPybbjlfyu4ohZbgEri22nKtw","type":"message","role":"assistant","content":[{"type":"text","text":"Hello,"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":"END","usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":3}}'
- stopcheck:
    cells: [limit-cuts-character-after-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 5, "stream": true, "messages": [{"role": "user", "content": "techhs6cccccccccccccccccccccccccccccccccccccccccnwpmxzjcccccccccccccccccccccccccccccccccccccccccda64ln2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kduvvfbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjddas33333333333333333333333333333333333333333mi4cfvurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-g7cGgGtUrT6bP6oWinIMeGyyp6tILgXK","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hello"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"END"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"s"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":5}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [limit-cuts-character-after-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["END"], "max_tokens": 5, "stream": true, "messages": [{"role": "user", "content": "techhs6cccccccccccccccccccccccccccccccccccccccccnwpmxzjcccccccccccccccccccccccccccccccccccccccccda64ln2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kduvvfbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjddas33333333333333333333333333333333333333333mi4cfvurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-1ty0OTr3rkaxiwsanmOVwgcvUYp4v0zy","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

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
