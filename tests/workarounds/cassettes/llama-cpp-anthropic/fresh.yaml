# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-anthropic, protocol: anthropic, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-30T06:59:31Z', release: 4}
  exchanges: 43
  cells:
    match-in-token whole:
      fingerprint: 7d68ab26c612
      recording: 0
      way: scripted
      stops:
      - [Q]
    match-in-token stream:
      fingerprint: 7d68ab26c612
      recording: 0
      way: scripted
      stops:
      - [Q]
      backing: {wrong-finish: 2}
    match-over-tokens whole:
      fingerprint: 19b25027bc38
      recording: 0
      way: scripted
      stops:
      - [</a>]
      backing: {wrong-finish: 1}
    match-over-tokens stream:
      fingerprint: 19b25027bc38
      recording: 0
      way: scripted
      stops:
      - [</a>]
      backing: {wrong-finish: 3}
    match-ends-the-limit whole:
      fingerprint: d6679201e013
      recording: 0
      way: scripted
      stops:
      - ['###']
      backing: {wrong-finish: 4}
    match-ends-the-limit whole 0 at-limit:
      fingerprint: d6679201e013
      recording: 0
      way: scripted
      stops:
      - ['###']
      varies: {cell: match-ends-the-limit whole, attempt: 0, code: at-limit, mode: whole, case: '{"id":"match-ends-the-limit","emits":["Six"," apples","###"," more"],"stop":["###"]}'}
    match-ends-the-limit whole 0 other-tokens:
      fingerprint: d6679201e013
      recording: 0
      way: scripted
      stops:
      - ['###']
      varies: {cell: match-ends-the-limit whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"match-ends-the-limit","emits":[{"bytes":"536978"},{"bytes":"206170706c6573"},{"bytes":"23"},{"bytes":"23"},{"bytes":"23"},{"bytes":"206d6f7265"}],"stop":["###"],"max_tokens":5}'}
    match-ends-the-limit whole 0 stop-text:
      fingerprint: d6679201e013
      recording: 0
      way: scripted
      stops:
      - [BBB]
      varies: {cell: match-ends-the-limit whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"match-ends-the-limit","emits":[{"bytes":"536978"},{"bytes":"206170706c6573"},{"bytes":"424242"},{"bytes":"206d6f7265"}],"stop":["BBB"],"max_tokens":3}'}
    match-ends-the-limit stream:
      fingerprint: d6679201e013
      recording: 0
      way: scripted
      stops:
      - ['###']
      backing: {wrong-finish: 5}
    match-from-the-prompt whole:
      fingerprint: 43a3068036df
      recording: 0
      way: scripted
      stops:
      - - "\nYes"
    match-from-the-prompt stream:
      fingerprint: 43a3068036df
      recording: 0
      way: scripted
      stops:
      - - "\nYes"
    no-match whole:
      fingerprint: a2c7380c0af2
      recording: 0
      way: scripted
      stops:
      - [zzz]
    no-match stream:
      fingerprint: a2c7380c0af2
      recording: 0
      way: scripted
      stops:
      - [zzz]
    stop-in-call whole:
      fingerprint: 05f77b6100fd
      recording: 0
      way: scripted
      stops:
      - ['###']
    stop-in-call stream:
      fingerprint: 05f77b6100fd
      recording: 0
      way: scripted
      stops:
      - ['###']
    limit-before-argument whole:
      fingerprint: 2262d987501b
      recording: 0
      way: scripted
      stops:
      - []
    limit-before-argument whole 0 at-limit:
      fingerprint: 2262d987501b
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: limit-before-argument whole, attempt: 0, code: at-limit, mode: whole, case: '{"id":"limit-before-argument","calls":["red"," green"," blue"," cyan"]}'}
    limit-before-argument stream:
      fingerprint: 2262d987501b
      recording: 0
      way: scripted
      stops:
      - []
    limit-in-call whole:
      fingerprint: 0f3ff0aad87e
      recording: 0
      way: scripted
      stops:
      - []
    limit-in-call stream:
      fingerprint: 0f3ff0aad87e
      recording: 0
      way: scripted
      stops:
      - []
    limit-after-argument whole:
      fingerprint: f96f9bbd4cea
      recording: 0
      way: scripted
      stops:
      - []
    limit-after-argument stream:
      fingerprint: f96f9bbd4cea
      recording: 0
      way: scripted
      stops:
      - []
    call-with-unused-stop whole:
      fingerprint: c83f93ada084
      recording: 0
      way: scripted
      stops:
      - ['Final Answer to the question:']
    call-with-unused-stop stream:
      fingerprint: c83f93ada084
      recording: 0
      way: scripted
      stops:
      - ['Final Answer to the question:']
interactions:
- stopcheck:
    cells: [match-in-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "messages": [{"role": "user", "content": "c6k6hccccccccccccccccccccccccccccccccccccccccccc4spiucccccccccccccccccccccccccccccccccccccccccccqwb3lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhoqtkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb3m3fq3333333333333333333333333333333333333333333eza4irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-dvwhjnd5dPqOO1iUUkVQfiTEhgEZhpXs","type":"message","role":"assistant","content":[{"type":"text","text":"Total 12; Q: next"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":17,"input_tokens":321,"output_tokens":6}}'
- stopcheck:
    cells: [match-in-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["Q"], "max_tokens": 64, "messages": [{"role": "user", "content": "c6k6hccccccccccccccccccccccccccccccccccccccccccc4spiucccccccccccccccccccccccccccccccccccccccccccqwb3lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhoqtkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb3m3fq3333333333333333333333333333333333333333333eza4irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-vpSTz8KIY7zE6xu0uoLIF2JwcmRmViKY","type":"message","role":"assistant","content":[{"type":"text","text":"Total 12; "}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":"Q","usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":4}}'
- stopcheck:
    cells: [match-in-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "c6k6hccccccccccccccccccccccccccccccccccccccccccc4spiucccccccccccccccccccccccccccccccccccccccccccqwb3lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhoqtkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb3m3fq3333333333333333333333333333333333333333333eza4irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-rVwYGRyzxHLqkTK6PCAQbKEWbu8Hp0Oe","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Total"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" 12"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":";"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" Q:"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" next"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":6}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [match-in-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["Q"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "c6k6hccccccccccccccccccccccccccccccccccccccccccc4spiucccccccccccccccccccccccccccccccccccccccccccqwb3lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhoqtkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb3m3fq3333333333333333333333333333333333333333333eza4irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-8GLQXjNOtg8WPIFESBVRQLoQwCFTaJj3","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Total"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" 12"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":";"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" "}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":"Q"},"usage":{"output_tokens":4}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [match-over-tokens whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "messages": [{"role": "user", "content": "3thss7tcccccccccccccccccccccccccccccccccccccccccmqtviq7cccccccccccccccccccccccccccccccccccccccccu7bwa7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqxe5pmibbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbmcqfjly33333333333333333333333333333333333333333wm4ffrtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-YSiIPhE8LMbLP2tschj2iJpY9Hms3Kfb","type":"message","role":"assistant","content":[{"type":"text","text":"Go on </a> later"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":17,"input_tokens":321,"output_tokens":8}}'
- stopcheck:
    cells: [match-over-tokens whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["</a>"], "max_tokens": 64, "messages": [{"role": "user", "content": "3thss7tcccccccccccccccccccccccccccccccccccccccccmqtviq7cccccccccccccccccccccccccccccccccccccccccu7bwa7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqxe5pmibbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbmcqfjly33333333333333333333333333333333333333333wm4ffrtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-HcZjFBWFNgiu4cM7KWHZP9FAKsQxdwWB","type":"message","role":"assistant","content":[{"type":"text","text":"Go on "}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":"</a>","usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":6}}'
- stopcheck:
    cells: [match-over-tokens stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "3thss7tcccccccccccccccccccccccccccccccccccccccccmqtviq7cccccccccccccccccccccccccccccccccccccccccu7bwa7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqxe5pmibbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbmcqfjly33333333333333333333333333333333333333333wm4ffrtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-WxKGqifgGxlv8PUtTdwvQaV9x88BRC16","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Go"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" on"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" <"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"/"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"a"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":">"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" later"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":8}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [match-over-tokens stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["</a>"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "3thss7tcccccccccccccccccccccccccccccccccccccccccmqtviq7cccccccccccccccccccccccccccccccccccccccccu7bwa7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqxe5pmibbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbmcqfjly33333333333333333333333333333333333333333wm4ffrtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-wPKO0Q01BIsQWizLCV3yj8nuIWHs6J6y","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Go"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" on"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" "}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":"</a>"},"usage":{"output_tokens":6}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [match-ends-the-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 3, "messages": [{"role": "user", "content": "4shlccccccccccccccccccccccccccccccccccccccccccccwfkmccccccccccccccccccccccccccccccccccccccccccccdj3irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvmyxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboeng33333333333333333333333333333333333333333333mmlrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-PQkobMUsiDQMlKnwO7wq2cUEtJJTWH91","type":"message","role":"assistant","content":[{"type":"text","text":"Six apples###"}],"model":"scripted.gguf","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":17,"input_tokens":321,"output_tokens":3}}'
- stopcheck:
    cells: [match-ends-the-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["###"], "max_tokens": 3, "messages": [{"role": "user", "content": "4shlccccccccccccccccccccccccccccccccccccccccccccwfkmccccccccccccccccccccccccccccccccccccccccccccdj3irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvmyxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboeng33333333333333333333333333333333333333333333mmlrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-h4VrV4HtHZmAd8N9huDLNzJOaaoJTRLj","type":"message","role":"assistant","content":[{"type":"text","text":"Six apples"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":"###","usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":3}}'
- stopcheck:
    cells: [match-ends-the-limit whole 0 at-limit]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "messages": [{"role": "user", "content": "4shlccccccccccccccccccccccccccccccccccccccccccccwfkmccccccccccccccccccccccccccccccccccccccccccccdj3irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvmyxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboeng33333333333333333333333333333333333333333333mmlrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-YoI5LjMz9tb3BxIC7bsXKha6cTtvlRPN","type":"message","role":"assistant","content":[{"type":"text","text":"Six apples### more"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":5}}'
- stopcheck:
    cells: [match-ends-the-limit whole 0 at-limit]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["###"], "max_tokens": 64, "messages": [{"role": "user", "content": "4shlccccccccccccccccccccccccccccccccccccccccccccwfkmccccccccccccccccccccccccccccccccccccccccccccdj3irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvmyxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboeng33333333333333333333333333333333333333333333mmlrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-biL66c7XxRUS1BPoKSRF0xR7eXz8dLk9","type":"message","role":"assistant","content":[{"type":"text","text":"Six apples"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":"###","usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":3}}'
- stopcheck:
    cells: [match-ends-the-limit whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 5, "messages": [{"role": "user", "content": "4szzzlccccccccccccccccccccccccccccccccccccccccccwfnnnmccccccccccccccccccccccccccccccccccccccccccdjwwwirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvmgggxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboeuuug333333333333333333333333333333333333333333mmzzzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-0tLXixaE0O60ExRI9JIbgua3DOxqb9sP","type":"message","role":"assistant","content":[{"type":"text","text":"Six apples###"}],"model":"scripted.gguf","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":19,"input_tokens":319,"output_tokens":5}}'
- stopcheck:
    cells: [match-ends-the-limit whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["###"], "max_tokens": 5, "messages": [{"role": "user", "content": "4szzzlccccccccccccccccccccccccccccccccccccccccccwfnnnmccccccccccccccccccccccccccccccccccccccccccdjwwwirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvmgggxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboeuuug333333333333333333333333333333333333333333mmzzzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-B3LPkZFLrTuZP1AHgIBcX3Q3ypytDOs3","type":"message","role":"assistant","content":[{"type":"text","text":"Six apples"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":"###","usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":5}}'
- stopcheck:
    cells: [match-ends-the-limit whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 3, "messages": [{"role": "user", "content": "4sblccccccccccccccccccccccccccccccccccccccccccccwfcmccccccccccccccccccccccccccccccccccccccccccccdj4irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvmwxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboeng33333333333333333333333333333333333333333333mmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-FHmxqKqWvubjBUch09w6yOzVKIXY9tk5","type":"message","role":"assistant","content":[{"type":"text","text":"Six applesBBB"}],"model":"scripted.gguf","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":12,"input_tokens":326,"output_tokens":3}}'
- stopcheck:
    cells: [match-ends-the-limit whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["BBB"], "max_tokens": 3, "messages": [{"role": "user", "content": "4sblccccccccccccccccccccccccccccccccccccccccccccwfcmccccccccccccccccccccccccccccccccccccccccccccdj4irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvmwxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboeng33333333333333333333333333333333333333333333mmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-2ng9WZwkhKRx5NlIBtJmVsS1fCRoaY6C","type":"message","role":"assistant","content":[{"type":"text","text":"Six apples"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":"BBB","usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":3}}'
- stopcheck:
    cells: [match-ends-the-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 3, "stream": true, "messages": [{"role": "user", "content": "4shlccccccccccccccccccccccccccccccccccccccccccccwfkmccccccccccccccccccccccccccccccccccccccccccccdj3irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvmyxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboeng33333333333333333333333333333333333333333333mmlrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-F35acGZ1VINSlsEV0qkxYLiU0vke7vKO","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Six"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" apples"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"###"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":3}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [match-ends-the-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["###"], "max_tokens": 3, "stream": true, "messages": [{"role": "user", "content": "4shlccccccccccccccccccccccccccccccccccccccccccccwfkmccccccccccccccccccccccccccccccccccccccccccccdj3irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvmyxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboeng33333333333333333333333333333333333333333333mmlrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-oA94Tqx9GgyI9XQGIEeAJttJBaoFGnib","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Six"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" apples"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":"###"},"usage":{"output_tokens":3}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [match-from-the-prompt whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "messages": [{"role": "user", "content": "tonbccccccccccccccccccccccccccccccccccccccccccccvfvpccccccccccccccccccccccccccccccccccccccccccccgby7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhul3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2xul33333333333333333333333333333333333333333333cmourrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-Ok786wG4BzkKOhf7i9xTJK1OBoSJH26m","type":"message","role":"assistant","content":[{"type":"text","text":"Yes indeed it is"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":17,"input_tokens":321,"output_tokens":5}}'
- stopcheck:
    cells: [match-from-the-prompt whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["\nYes"], "max_tokens": 64, "messages": [{"role": "user", "content": "tonbccccccccccccccccccccccccccccccccccccccccccccvfvpccccccccccccccccccccccccccccccccccccccccccccgby7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhul3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2xul33333333333333333333333333333333333333333333cmourrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-PWOQfzLECGRW75XtbF8SdmuvZc1zhahq","type":"message","role":"assistant","content":[{"type":"text","text":"Yes indeed it is"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":5}}'
- stopcheck:
    cells: [match-from-the-prompt stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "tonbccccccccccccccccccccccccccccccccccccccccccccvfvpccccccccccccccccccccccccccccccccccccccccccccgby7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhul3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2xul33333333333333333333333333333333333333333333cmourrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-9A5Y0dyF5CU7GyKmcHopB4NyPKJcJvyX","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Yes"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" indeed"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" it"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" is"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":5}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [match-from-the-prompt stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["\nYes"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "tonbccccccccccccccccccccccccccccccccccccccccccccvfvpccccccccccccccccccccccccccccccccccccccccccccgby7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhul3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2xul33333333333333333333333333333333333333333333cmourrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-tICFVAcuPRyaPhaNlPu4F8YMrrYswo0E","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Yes"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" indeed"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" it"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" is"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":5}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [no-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "messages": [{"role": "user", "content": "cbwcccccccccccccccccccccccccccccccccccccccccccccspgccccccccccccccccccccccccccccccccccccccccccccct7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrv35bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsl4333333333333333333333333333333333333333333333sumrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-sw710lntprFBAQNeJpqpnDRCpuBfnttr","type":"message","role":"assistant","content":[{"type":"text","text":"All is well"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":17,"input_tokens":321,"output_tokens":4}}'
- stopcheck:
    cells: [no-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["zzz"], "max_tokens": 64, "messages": [{"role": "user", "content": "cbwcccccccccccccccccccccccccccccccccccccccccccccspgccccccccccccccccccccccccccccccccccccccccccccct7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrv35bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsl4333333333333333333333333333333333333333333333sumrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-Le7OOg1CBqn1buiJZJSmZn76JnXOf4RV","type":"message","role":"assistant","content":[{"type":"text","text":"All is well"}],"model":"scripted.gguf","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":4}}'
- stopcheck:
    cells: [no-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "cbwcccccccccccccccccccccccccccccccccccccccccccccspgccccccccccccccccccccccccccccccccccccccccccccct7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrv35bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsl4333333333333333333333333333333333333333333333sumrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-KZUmscozQwH3Fm7IbDbDCJotHL9VioJG","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"All"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" is"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" well"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":4}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [no-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["zzz"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "cbwcccccccccccccccccccccccccccccccccccccccccccccspgccccccccccccccccccccccccccccccccccccccccccccct7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrv35bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsl4333333333333333333333333333333333333333333333sumrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-NCOFjQlULv9EsjnGNaNDpSyUmjIPzWr0","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":337,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"All"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" is"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" well"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":4}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [stop-in-call whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "tools": [{"name": "note", "description": "Keep a note.", "input_schema": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}], "messages": [{"role": "user", "content": "mzncnureoqkzhcccccccccccccccccccccccccccccccccccnyilqtsew5vyscccccccccccccccccccccccccccccccccccgr7zengg2rnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifckh5vwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m3727ds7q3y33333333333333333333333333333333333jaewz6y7qdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-smo2eXMi5qxr7yx8zqsIRzz0hTfNArvx","type":"message","role":"assistant","content":[{"type":"tool_use","id":"GsI5kCfTsLobbx6kw6vvQbTgBxWMtVSC","name":"note","input":{"text":"red ### blue"}}],"model":"scripted.gguf","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":12,"input_tokens":642,"output_tokens":14}}'
- stopcheck:
    cells: [stop-in-call whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["###"], "max_tokens": 64, "tools": [{"name": "note", "description": "Keep a note.", "input_schema": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}], "messages": [{"role": "user", "content": "mzncnureoqkzhcccccccccccccccccccccccccccccccccccnyilqtsew5vyscccccccccccccccccccccccccccccccccccgr7zengg2rnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifckh5vwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m3727ds7q3y33333333333333333333333333333333333jaewz6y7qdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-iYn6JMyp8ZT6ehXqb9DafPuxhSk11C8R","type":"message","role":"assistant","content":[{"type":"tool_use","id":"DWl4IVq3E4Og3z2Fae4huJ751DfC2xKE","name":"note","input":{}}],"model":"scripted.gguf","stop_reason":"tool_use","stop_sequence":"###","usage":{"cache_read_input_tokens":653,"input_tokens":1,"output_tokens":8}}'
- stopcheck:
    cells: [stop-in-call stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "tools": [{"name": "note", "description": "Keep a note.", "input_schema": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}], "stream": true, "messages": [{"role": "user", "content": "mzncnureoqkzhcccccccccccccccccccccccccccccccccccnyilqtsew5vyscccccccccccccccccccccccccccccccccccgr7zengg2rnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifckh5vwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m3727ds7q3y33333333333333333333333333333333333jaewz6y7qdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-9WzB7CAQSpPg2bzW6lYXeSyTUPgPenB2","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":12,"input_tokens":642,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"wxe3Svunnm6CjGOURdqylaUaEvi20C4L","name":"note"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"\"text\": \""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"red"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":" ###"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":" blue"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"\"}"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"tool_use","stop_sequence":null},"usage":{"output_tokens":14}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [stop-in-call stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["###"], "max_tokens": 64, "tools": [{"name": "note", "description": "Keep a note.", "input_schema": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}], "stream": true, "messages": [{"role": "user", "content": "mzncnureoqkzhcccccccccccccccccccccccccccccccccccnyilqtsew5vyscccccccccccccccccccccccccccccccccccgr7zengg2rnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifckh5vwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m3727ds7q3y33333333333333333333333333333333333jaewz6y7qdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-yTm95dFW61d6QshELQCzzDaCbtzdHDXh","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":653,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"LPCXs19GrbmPIJy6RtLofq7Y9jWIeWf7","name":"note"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"\"text\": \""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"red"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"tool_use","stop_sequence":"###"},"usage":{"output_tokens":8}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [limit-before-argument whole, limit-before-argument whole 0 at-limit, limit-in-call whole, limit-after-argument whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "tools": [{"name": "note", "description": "Keep a note.", "input_schema": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}], "messages": [{"role": "user", "content": "mzncnurho2qkzhccccccccccccccccccccccccccccccccccnyilqts4wt5vysccccccccccccccccccccccccccccccccccgr7zengt2mrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcko5wvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m37275sh7q3y3333333333333333333333333333333333jaewz6ygqddiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-BV1n4cLVXYWJIbQGcPy0yYfBgsFuZ7x7","type":"message","role":"assistant","content":[{"type":"tool_use","id":"vpVoOhfw576ESlGtANfyGEWVLUWUFauG","name":"note","input":{"text":"red green blue cyan"}}],"model":"scripted.gguf","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":340,"input_tokens":314,"output_tokens":15}}'
- stopcheck:
    cells: [limit-before-argument whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 3, "tools": [{"name": "note", "description": "Keep a note.", "input_schema": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}], "messages": [{"role": "user", "content": "mzncnurho2qkzhccccccccccccccccccccccccccccccccccnyilqts4wt5vysccccccccccccccccccccccccccccccccccgr7zengt2mrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcko5wvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m37275sh7q3y3333333333333333333333333333333333jaewz6ygqddiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-et22wYeNVLJOoKUnGwAqcRlQ1CSTsosG","type":"message","role":"assistant","content":[{"type":"text","text":"<tool_call>\n{\"name\": \""}],"model":"scripted.gguf","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":653,"input_tokens":1,"output_tokens":3}}'
- stopcheck:
    cells: [limit-before-argument whole 0 at-limit]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "tools": [{"name": "note", "description": "Keep a note.", "input_schema": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}], "messages": [{"role": "user", "content": "mzncnurho2qkzhccccccccccccccccccccccccccccccccccnyilqts4wt5vysccccccccccccccccccccccccccccccccccgr7zengt2mrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcko5wvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m37275sh7q3y3333333333333333333333333333333333jaewz6ygqddiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-cPUFM7U608tcFPJIIEy53KiryE2hevLx","type":"message","role":"assistant","content":[{"type":"tool_use","id":"0hippI2s75PxH7ewM4J36vdwD5Jo14Xd","name":"note","input":{"text":"red green blue cyan"}}],"model":"scripted.gguf","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":341,"input_tokens":313,"output_tokens":15}}'
- stopcheck:
    cells: [limit-before-argument stream, limit-in-call stream, limit-after-argument stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "tools": [{"name": "note", "description": "Keep a note.", "input_schema": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}], "stream": true, "messages": [{"role": "user", "content": "mzncnurho2qkzhccccccccccccccccccccccccccccccccccnyilqts4wt5vysccccccccccccccccccccccccccccccccccgr7zengt2mrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcko5wvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m37275sh7q3y3333333333333333333333333333333333jaewz6ygqddiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-o3hSj3W7ErAlG74ZeR3sbktFNcXKKwJB","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":653,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"mP5zghuqVUFZigMm8iVI3y6Qnsy4ErN8","name":"note"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"\"text\": \""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"red"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":" green"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":" blue"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":" cyan"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"\"}"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"tool_use","stop_sequence":null},"usage":{"output_tokens":15}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [limit-before-argument stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 3, "tools": [{"name": "note", "description": "Keep a note.", "input_schema": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}], "stream": true, "messages": [{"role": "user", "content": "mzncnurho2qkzhccccccccccccccccccccccccccccccccccnyilqts4wt5vysccccccccccccccccccccccccccccccccccgr7zengt2mrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcko5wvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m37275sh7q3y3333333333333333333333333333333333jaewz6ygqddiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-sgsILBvaJWfbo7VB5jo7zzK4ysOpDyWX","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":653,"input_tokens":1,"output_tokens":0}}}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":3}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [limit-in-call whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 8, "tools": [{"name": "note", "description": "Keep a note.", "input_schema": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}], "messages": [{"role": "user", "content": "mzncnurho2qkzhccccccccccccccccccccccccccccccccccnyilqts4wt5vysccccccccccccccccccccccccccccccccccgr7zengt2mrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcko5wvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m37275sh7q3y3333333333333333333333333333333333jaewz6ygqddiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-y7SSIpFjos4xhDTQ1YStmpdIchpoaJYg","type":"message","role":"assistant","content":[{"type":"tool_use","id":"4ZTAowm5V2p3SsM8dcErnr9GPniDjAc4","name":"note","input":{}}],"model":"scripted.gguf","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":340,"input_tokens":314,"output_tokens":8}}'
- stopcheck:
    cells: [limit-in-call stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 8, "tools": [{"name": "note", "description": "Keep a note.", "input_schema": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}], "stream": true, "messages": [{"role": "user", "content": "mzncnurho2qkzhccccccccccccccccccccccccccccccccccnyilqts4wt5vysccccccccccccccccccccccccccccccccccgr7zengt2mrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcko5wvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m37275sh7q3y3333333333333333333333333333333333jaewz6ygqddiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-YmmHDoFVnIG8FrzTyq0JgO7VBF8VPCuy","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":653,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"h6gflm0vzkYSg3hf84OPDxiLsqztTSjd","name":"note"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"\"text\": \""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"red"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":" green"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":8}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [limit-after-argument whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 12, "tools": [{"name": "note", "description": "Keep a note.", "input_schema": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}], "messages": [{"role": "user", "content": "mzncnurho2qkzhccccccccccccccccccccccccccccccccccnyilqts4wt5vysccccccccccccccccccccccccccccccccccgr7zengt2mrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcko5wvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m37275sh7q3y3333333333333333333333333333333333jaewz6ygqddiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-ntsysI7mYRDzsOSJGVhgdIErbIWDPyb2","type":"message","role":"assistant","content":[{"type":"tool_use","id":"QFL9azG8QtldA83e1iBpUpAKrGBE8dEC","name":"note","input":{"text":"red green blue cyan"}}],"model":"scripted.gguf","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":653,"input_tokens":1,"output_tokens":12}}'
- stopcheck:
    cells: [limit-after-argument stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 12, "tools": [{"name": "note", "description": "Keep a note.", "input_schema": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}], "stream": true, "messages": [{"role": "user", "content": "mzncnurho2qkzhccccccccccccccccccccccccccccccccccnyilqts4wt5vysccccccccccccccccccccccccccccccccccgr7zengt2mrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcko5wvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m37275sh7q3y3333333333333333333333333333333333jaewz6ygqddiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-IuZQ93YCvHO8qjzxo0Xgl7ztpOOzQzjb","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":653,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"HZHQ75C0GV99x9Ngu2QewyOIbCQsVjVN","name":"note"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"\"text\": \""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"red"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":" green"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":" blue"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":" cyan"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"\"}"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":12}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [call-with-unused-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "tools": [{"name": "note", "description": "Keep a note.", "input_schema": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}], "messages": [{"role": "user", "content": "mzncnurhqkzhccccccccccccccccccccccccccccccccccccnyilqts45vysccccccccccccccccccccccccccccccccccccgr7zengtrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifckovwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372757q3y333333333333333333333333333333333333jaewz6ygdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-f2C6qAqHvrX5bY5BexEoXPEb79rdDsVV","type":"message","role":"assistant","content":[{"type":"tool_use","id":"yo1Sx4Cv5BkNkSpuHztqp3JuLvI1wArw","name":"note","input":{"text":"red green"}}],"model":"scripted.gguf","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":341,"input_tokens":313,"output_tokens":13}}'
- stopcheck:
    cells: [call-with-unused-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["Final Answer to the question:"], "max_tokens": 64, "tools": [{"name": "note", "description": "Keep a note.", "input_schema": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}], "messages": [{"role": "user", "content": "mzncnurhqkzhccccccccccccccccccccccccccccccccccccnyilqts45vysccccccccccccccccccccccccccccccccccccgr7zengtrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifckovwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372757q3y333333333333333333333333333333333333jaewz6ygdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-15QjxGb7pFRBEyXrIrZjLIlJdnuun5hZ","type":"message","role":"assistant","content":[{"type":"tool_use","id":"OPtWxGAlQOamypXPkX0AG6LYXD7M1GHa","name":"note","input":{"text":"red green"}}],"model":"scripted.gguf","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":653,"input_tokens":1,"output_tokens":13}}'
- stopcheck:
    cells: [call-with-unused-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "max_tokens": 64, "tools": [{"name": "note", "description": "Keep a note.", "input_schema": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}], "stream": true, "messages": [{"role": "user", "content": "mzncnurhqkzhccccccccccccccccccccccccccccccccccccnyilqts45vysccccccccccccccccccccccccccccccccccccgr7zengtrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifckovwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372757q3y333333333333333333333333333333333333jaewz6ygdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-lc5l0u00dhDDqUw8slw6RvgkJXfaow6W","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":653,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"Bn0570zAMlAUb74hmgByTiB3bkg4jVoo","name":"note"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"\"text\": \""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"red"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":" green"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"\"}"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"tool_use","stop_sequence":null},"usage":{"output_tokens":13}}

        event: message_stop
        data: {"type":"message_stop"}

- stopcheck:
    cells: [call-with-unused-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "scripted", "stop_sequences": ["Final Answer to the question:"], "max_tokens": 64, "tools": [{"name": "note", "description": "Keep a note.", "input_schema": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}], "stream": true, "messages": [{"role": "user", "content": "mzncnurhqkzhccccccccccccccccccccccccccccccccccccnyilqts45vysccccccccccccccccccccccccccccccccccccgr7zengtrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifckovwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372757q3y333333333333333333333333333333333333jaewz6ygdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-F03LxfrbY5TQqlRKkJSjE9PWOw2vCVHB","type":"message","role":"assistant","content":[],"model":"scripted.gguf","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":653,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"vTG5KynlDBejpcPlmmc4kqDhuxm84NHy","name":"note"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"\"text\": \""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"red"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":" green"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"\"}"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"tool_use","stop_sequence":null},"usage":{"output_tokens":13}}

        event: message_stop
        data: {"type":"message_stop"}

...
