# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: transformers, protocol: openai-chat, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-30T06:39:13Z', release: 4}
  exchanges: 40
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
      - [Q]
      backing: {match-returned: 1}
    match-over-tokens whole:
      fingerprint: 19b25027bc38
      recording: 0
      way: scripted
      stops:
      - [</a>]
      backing: {match-returned: 2}
    match-over-tokens stream:
      fingerprint: 19b25027bc38
      recording: 0
      way: scripted
      stops:
      - [</a>]
      - [</a>]
      backing: {match-returned: 3, terminator-missing: 1}
    match-ends-the-limit whole:
      fingerprint: d6679201e013
      recording: 0
      way: scripted
      stops:
      - ['###']
      backing: {match-returned: 4}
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
      - ['###']
      backing: {match-returned: 5, terminator-missing: 2, wrong-finish: 1}
    match-from-the-prompt whole:
      fingerprint: 43a3068036df
      recording: 0
      way: scripted
      stops:
      - - "\nYes"
    match-from-the-prompt whole 0 stop-text:
      fingerprint: 43a3068036df
      recording: 0
      way: scripted
      stops:
      - [ABCF]
      varies: {cell: match-from-the-prompt whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"match-from-the-prompt","emits":[{"bytes":"424346"},{"bytes":"20696e64434364"},{"bytes":"206974"},{"bytes":"206946"}],"stop":["ABCF"]}'}
    match-from-the-prompt stream:
      fingerprint: 43a3068036df
      recording: 0
      way: scripted
      stops:
      - - "\nYes"
      - - "\nYes"
      backing: {terminator-missing: 3, stopped-early: 1}
    match-from-the-prompt stream 0 stop-text:
      fingerprint: 43a3068036df
      recording: 0
      way: scripted
      stops:
      - [ABCF]
      varies: {cell: match-from-the-prompt stream, attempt: 0, code: stop-text, mode: stream, case: '{"id":"match-from-the-prompt","emits":[{"bytes":"424346"},{"bytes":"20696e64434364"},{"bytes":"206974"},{"bytes":"206946"}],"stop":["ABCF"]}'}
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
      - [zzz]
      backing: {terminator-missing: 4}
interactions:
- stopcheck:
    cells: [match-in-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c6k6hccccccccccccccccccccccccccccccccccccccccccc4spiucccccccccccccccccccccccccccccccccccccccccccqwb3lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhoqtkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb3m3fq3333333333333333333333333333333333333333333eza4irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"0a0eccc7-75ef-4833-932e-4e2011d9d12e","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Total 12; Q: next","role":"assistant"}}],"created":1798612791,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}'
- stopcheck:
    cells: [match-in-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["Q"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c6k6hccccccccccccccccccccccccccccccccccccccccccc4spiucccccccccccccccccccccccccccccccccccccccccccqwb3lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhoqtkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb3m3fq3333333333333333333333333333333333333333333eza4irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"72079611-7195-4c30-be1b-b33b327e767e","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Total 12; Q:","role":"assistant"}}],"created":1798612791,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
- stopcheck:
    cells: [match-in-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c6k6hccccccccccccccccccccccccccccccccccccccccccc4spiucccccccccccccccccccccccccccccccccccccccccccqwb3lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhoqtkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb3m3fq3333333333333333333333333333333333333333333eza4irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"7c7c9c13-849d-4a46-b47c-aaac76a72212","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798612791,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7c7c9c13-849d-4a46-b47c-aaac76a72212","choices":[{"delta":{"content":"Total 12;"},"index":0}],"created":1798612791,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7c7c9c13-849d-4a46-b47c-aaac76a72212","choices":[{"delta":{"content":" Q:"},"index":0}],"created":1798612791,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7c7c9c13-849d-4a46-b47c-aaac76a72212","choices":[{"delta":{"content":" next"},"index":0}],"created":1798612791,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7c7c9c13-849d-4a46-b47c-aaac76a72212","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798612791,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7c7c9c13-849d-4a46-b47c-aaac76a72212","choices":[],"created":1798612791,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [match-in-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["Q"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c6k6hccccccccccccccccccccccccccccccccccccccccccc4spiucccccccccccccccccccccccccccccccccccccccccccqwb3lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhoqtkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb3m3fq3333333333333333333333333333333333333333333eza4irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"64a64b13-13a5-4cfb-b8b5-704838e0b881","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798612792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"64a64b13-13a5-4cfb-b8b5-704838e0b881","choices":[{"delta":{"content":"Total"},"index":0}],"created":1798612792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"64a64b13-13a5-4cfb-b8b5-704838e0b881","choices":[{"delta":{"content":" 12"},"index":0}],"created":1798612792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"64a64b13-13a5-4cfb-b8b5-704838e0b881","choices":[{"delta":{"content":";"},"index":0}],"created":1798612792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"64a64b13-13a5-4cfb-b8b5-704838e0b881","choices":[{"delta":{"content":" Q:"},"index":0}],"created":1798612792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"64a64b13-13a5-4cfb-b8b5-704838e0b881","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798612792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"64a64b13-13a5-4cfb-b8b5-704838e0b881","choices":[],"created":1798612792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [match-in-token stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c6k6hccccccccccccccccccccccccccccccccccccccccccc4spiucccccccccccccccccccccccccccccccccccccccccccqwb3lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhoqtkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb3m3fq3333333333333333333333333333333333333333333eza4irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"e3ea1ac8-d4a9-4a9a-8500-8e764f33da74","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798612792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e3ea1ac8-d4a9-4a9a-8500-8e764f33da74","choices":[{"delta":{"content":"Total"},"index":0}],"created":1798612792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e3ea1ac8-d4a9-4a9a-8500-8e764f33da74","choices":[{"delta":{"content":" 12"},"index":0}],"created":1798612792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e3ea1ac8-d4a9-4a9a-8500-8e764f33da74","choices":[{"delta":{"content":";"},"index":0}],"created":1798612792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e3ea1ac8-d4a9-4a9a-8500-8e764f33da74","choices":[{"delta":{"content":" Q:"},"index":0}],"created":1798612792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e3ea1ac8-d4a9-4a9a-8500-8e764f33da74","choices":[{"delta":{"content":" next"},"index":0}],"created":1798612792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e3ea1ac8-d4a9-4a9a-8500-8e764f33da74","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798612792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e3ea1ac8-d4a9-4a9a-8500-8e764f33da74","choices":[],"created":1798612792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [match-in-token stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["Q"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c6k6hccccccccccccccccccccccccccccccccccccccccccc4spiucccccccccccccccccccccccccccccccccccccccccccqwb3lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhoqtkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb3m3fq3333333333333333333333333333333333333333333eza4irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"4b349d2b-2256-43fc-886c-b8043d9f6f44","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798612792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4b349d2b-2256-43fc-886c-b8043d9f6f44","choices":[{"delta":{"content":"Total"},"index":0}],"created":1798612792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4b349d2b-2256-43fc-886c-b8043d9f6f44","choices":[{"delta":{"content":" 12"},"index":0}],"created":1798612792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4b349d2b-2256-43fc-886c-b8043d9f6f44","choices":[{"delta":{"content":";"},"index":0}],"created":1798612792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4b349d2b-2256-43fc-886c-b8043d9f6f44","choices":[{"delta":{"content":" Q:"},"index":0}],"created":1798612792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4b349d2b-2256-43fc-886c-b8043d9f6f44","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798612792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4b349d2b-2256-43fc-886c-b8043d9f6f44","choices":[],"created":1798612792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [match-over-tokens whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3thss7tcccccccccccccccccccccccccccccccccccccccccmqtviq7cccccccccccccccccccccccccccccccccccccccccu7bwa7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqxe5pmibbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbmcqfjly33333333333333333333333333333333333333333wm4ffrtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"a0533bfc-7d9c-4ad9-b110-e07af679e864","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Go on </a> later","role":"assistant"}}],"created":1798612792,"model":"hf","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}'
- stopcheck:
    cells: [match-over-tokens whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["</a>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3thss7tcccccccccccccccccccccccccccccccccccccccccmqtviq7cccccccccccccccccccccccccccccccccccccccccu7bwa7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqxe5pmibbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbmcqfjly33333333333333333333333333333333333333333wm4ffrtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"e884d9dd-77b8-4731-a6b0-0dcc52260fd4","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Go on </a>","role":"assistant"}}],"created":1798612792,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}'
- stopcheck:
    cells: [match-over-tokens stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3thss7tcccccccccccccccccccccccccccccccccccccccccmqtviq7cccccccccccccccccccccccccccccccccccccccccu7bwa7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqxe5pmibbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbmcqfjly33333333333333333333333333333333333333333wm4ffrtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"0b5ccec1-077d-41b8-9ae6-616244a711cf","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798612792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b5ccec1-077d-41b8-9ae6-616244a711cf","choices":[{"delta":{"content":"Go"},"index":0}],"created":1798612792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b5ccec1-077d-41b8-9ae6-616244a711cf","choices":[{"delta":{"content":" on"},"index":0}],"created":1798612792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b5ccec1-077d-41b8-9ae6-616244a711cf","choices":[{"delta":{"content":" <"},"index":0}],"created":1798612792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b5ccec1-077d-41b8-9ae6-616244a711cf","choices":[{"delta":{"content":"/"},"index":0}],"created":1798612792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b5ccec1-077d-41b8-9ae6-616244a711cf","choices":[{"delta":{"content":"a"},"index":0}],"created":1798612792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b5ccec1-077d-41b8-9ae6-616244a711cf","choices":[{"delta":{"content":"> later"},"index":0}],"created":1798612792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b5ccec1-077d-41b8-9ae6-616244a711cf","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798612792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b5ccec1-077d-41b8-9ae6-616244a711cf","choices":[],"created":1798612792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}

- stopcheck:
    cells: [match-over-tokens stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["</a>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3thss7tcccccccccccccccccccccccccccccccccccccccccmqtviq7cccccccccccccccccccccccccccccccccccccccccu7bwa7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqxe5pmibbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbmcqfjly33333333333333333333333333333333333333333wm4ffrtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"38619420-d91b-46ea-bd52-2824c9508fbd","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798612792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"38619420-d91b-46ea-bd52-2824c9508fbd","choices":[{"delta":{"content":"Go"},"index":0}],"created":1798612792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"38619420-d91b-46ea-bd52-2824c9508fbd","choices":[{"delta":{"content":" on"},"index":0}],"created":1798612792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"38619420-d91b-46ea-bd52-2824c9508fbd","choices":[{"delta":{"content":" <"},"index":0}],"created":1798612792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"38619420-d91b-46ea-bd52-2824c9508fbd","choices":[{"delta":{"content":"/"},"index":0}],"created":1798612792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"38619420-d91b-46ea-bd52-2824c9508fbd","choices":[{"delta":{"content":"a"},"index":0}],"created":1798612792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"38619420-d91b-46ea-bd52-2824c9508fbd","choices":[{"delta":{"content":">"},"index":0}],"created":1798612792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"38619420-d91b-46ea-bd52-2824c9508fbd","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798612792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"38619420-d91b-46ea-bd52-2824c9508fbd","choices":[],"created":1798612792,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [match-over-tokens stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3thss7tcccccccccccccccccccccccccccccccccccccccccmqtviq7cccccccccccccccccccccccccccccccccccccccccu7bwa7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqxe5pmibbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbmcqfjly33333333333333333333333333333333333333333wm4ffrtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"281c8b3a-5c82-46f6-9829-724e7fd39dad","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798612793,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"281c8b3a-5c82-46f6-9829-724e7fd39dad","choices":[{"delta":{"content":"Go"},"index":0}],"created":1798612793,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"281c8b3a-5c82-46f6-9829-724e7fd39dad","choices":[{"delta":{"content":" on"},"index":0}],"created":1798612793,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"281c8b3a-5c82-46f6-9829-724e7fd39dad","choices":[{"delta":{"content":" <"},"index":0}],"created":1798612793,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"281c8b3a-5c82-46f6-9829-724e7fd39dad","choices":[{"delta":{"content":"/"},"index":0}],"created":1798612793,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"281c8b3a-5c82-46f6-9829-724e7fd39dad","choices":[{"delta":{"content":"a"},"index":0}],"created":1798612793,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"281c8b3a-5c82-46f6-9829-724e7fd39dad","choices":[{"delta":{"content":">"},"index":0}],"created":1798612793,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"281c8b3a-5c82-46f6-9829-724e7fd39dad","choices":[{"delta":{"content":" later"},"index":0}],"created":1798612793,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"281c8b3a-5c82-46f6-9829-724e7fd39dad","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798612793,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"281c8b3a-5c82-46f6-9829-724e7fd39dad","choices":[],"created":1798612793,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}

- stopcheck:
    cells: [match-over-tokens stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["</a>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3thss7tcccccccccccccccccccccccccccccccccccccccccmqtviq7cccccccccccccccccccccccccccccccccccccccccu7bwa7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqxe5pmibbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbmcqfjly33333333333333333333333333333333333333333wm4ffrtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"276e841c-888e-4ec5-98bd-ef74e75868d4","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798612793,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"276e841c-888e-4ec5-98bd-ef74e75868d4","choices":[{"delta":{"content":"Go on"},"index":0}],"created":1798612793,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"276e841c-888e-4ec5-98bd-ef74e75868d4","choices":[{"delta":{"content":" <"},"index":0}],"created":1798612793,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"276e841c-888e-4ec5-98bd-ef74e75868d4","choices":[{"delta":{"content":"/"},"index":0}],"created":1798612793,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"276e841c-888e-4ec5-98bd-ef74e75868d4","choices":[{"delta":{"content":"a"},"index":0}],"created":1798612793,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"276e841c-888e-4ec5-98bd-ef74e75868d4","choices":[{"delta":{"content":">"},"index":0}],"created":1798612793,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"276e841c-888e-4ec5-98bd-ef74e75868d4","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798612793,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"276e841c-888e-4ec5-98bd-ef74e75868d4","choices":[],"created":1798612793,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [match-ends-the-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "4shlccccccccccccccccccccccccccccccccccccccccccccwfkmccccccccccccccccccccccccccccccccccccccccccccdj3irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvmyxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboeng33333333333333333333333333333333333333333333mmlrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"b70ebe86-7ec9-4306-bf38-54ea76fc88a3","choices":[{"finish_reason":"length","index":0,"message":{"content":"Six apples###","role":"assistant"}}],"created":1798612793,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
- stopcheck:
    cells: [match-ends-the-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["###"], "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "4shlccccccccccccccccccccccccccccccccccccccccccccwfkmccccccccccccccccccccccccccccccccccccccccccccdj3irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvmyxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboeng33333333333333333333333333333333333333333333mmlrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"44b4497d-9829-408e-ae79-c6cd816f9be3","choices":[{"finish_reason":"length","index":0,"message":{"content":"Six apples###","role":"assistant"}}],"created":1798612793,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
- stopcheck:
    cells: [match-ends-the-limit whole 0 at-limit]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "4shlccccccccccccccccccccccccccccccccccccccccccccwfkmccccccccccccccccccccccccccccccccccccccccccccdj3irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvmyxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboeng33333333333333333333333333333333333333333333mmlrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"65131682-a10c-4bea-9ca5-0e284a7f9326","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Six apples### more","role":"assistant"}}],"created":1798612795,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
- stopcheck:
    cells: [match-ends-the-limit whole 0 at-limit]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["###"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "4shlccccccccccccccccccccccccccccccccccccccccccccwfkmccccccccccccccccccccccccccccccccccccccccccccdj3irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvmyxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboeng33333333333333333333333333333333333333333333mmlrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"5687b3aa-8aa3-45a7-b7fc-698806133518","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Six apples###","role":"assistant"}}],"created":1798612795,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
- stopcheck:
    cells: [match-ends-the-limit whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "4szzzlccccccccccccccccccccccccccccccccccccccccccwfnnnmccccccccccccccccccccccccccccccccccccccccccdjwwwirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvmgggxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboeuuug333333333333333333333333333333333333333333mmzzzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"7d702662-7396-4001-9b76-98ecd1634034","choices":[{"finish_reason":"length","index":0,"message":{"content":"Six apples###","role":"assistant"}}],"created":1798612795,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
- stopcheck:
    cells: [match-ends-the-limit whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["###"], "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "4szzzlccccccccccccccccccccccccccccccccccccccccccwfnnnmccccccccccccccccccccccccccccccccccccccccccdjwwwirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvmgggxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboeuuug333333333333333333333333333333333333333333mmzzzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"63bdbd8a-72c7-44e9-b3a7-87255567c558","choices":[{"finish_reason":"length","index":0,"message":{"content":"Six apples###","role":"assistant"}}],"created":1798612795,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
- stopcheck:
    cells: [match-ends-the-limit whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "4sblccccccccccccccccccccccccccccccccccccccccccccwfcmccccccccccccccccccccccccccccccccccccccccccccdj4irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvmwxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboeng33333333333333333333333333333333333333333333mmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"3f64bf8d-569b-44a6-bf0c-cea7535baee8","choices":[{"finish_reason":"length","index":0,"message":{"content":"Six applesBBB","role":"assistant"}}],"created":1798612796,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
- stopcheck:
    cells: [match-ends-the-limit whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["BBB"], "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "4sblccccccccccccccccccccccccccccccccccccccccccccwfcmccccccccccccccccccccccccccccccccccccccccccccdj4irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvmwxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboeng33333333333333333333333333333333333333333333mmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"19dc8f7e-23c1-404f-8f05-b137b2de3840","choices":[{"finish_reason":"length","index":0,"message":{"content":"Six applesBBB","role":"assistant"}}],"created":1798612796,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
- stopcheck:
    cells: [match-ends-the-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "4shlccccccccccccccccccccccccccccccccccccccccccccwfkmccccccccccccccccccccccccccccccccccccccccccccdj3irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvmyxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboeng33333333333333333333333333333333333333333333mmlrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"b679a31b-0476-4f3c-805f-304dbe0e6425","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798612793,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b679a31b-0476-4f3c-805f-304dbe0e6425","choices":[{"delta":{"content":"Six"},"index":0}],"created":1798612793,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b679a31b-0476-4f3c-805f-304dbe0e6425","choices":[{"delta":{"content":" apples"},"index":0}],"created":1798612793,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b679a31b-0476-4f3c-805f-304dbe0e6425","choices":[{"delta":{"content":"###"},"index":0}],"created":1798612793,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b679a31b-0476-4f3c-805f-304dbe0e6425","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798612793,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b679a31b-0476-4f3c-805f-304dbe0e6425","choices":[],"created":1798612793,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [match-ends-the-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["###"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "4shlccccccccccccccccccccccccccccccccccccccccccccwfkmccccccccccccccccccccccccccccccccccccccccccccdj3irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvmyxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboeng33333333333333333333333333333333333333333333mmlrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"a8944444-2a04-4168-9c36-3a4f17988aeb","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798612793,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a8944444-2a04-4168-9c36-3a4f17988aeb","choices":[{"delta":{"content":"Six"},"index":0}],"created":1798612793,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a8944444-2a04-4168-9c36-3a4f17988aeb","choices":[{"delta":{"content":" apples"},"index":0}],"created":1798612793,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a8944444-2a04-4168-9c36-3a4f17988aeb","choices":[{"delta":{"content":"###"},"index":0}],"created":1798612793,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a8944444-2a04-4168-9c36-3a4f17988aeb","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798612793,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a8944444-2a04-4168-9c36-3a4f17988aeb","choices":[],"created":1798612793,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [match-ends-the-limit stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "4shlccccccccccccccccccccccccccccccccccccccccccccwfkmccccccccccccccccccccccccccccccccccccccccccccdj3irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvmyxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboeng33333333333333333333333333333333333333333333mmlrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"44b81448-a280-4ff5-bb9e-6eafb960a443","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798612793,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"44b81448-a280-4ff5-bb9e-6eafb960a443","choices":[{"delta":{"content":"Six"},"index":0}],"created":1798612793,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"44b81448-a280-4ff5-bb9e-6eafb960a443","choices":[{"delta":{"content":" apples"},"index":0}],"created":1798612793,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"44b81448-a280-4ff5-bb9e-6eafb960a443","choices":[{"delta":{"content":"###"},"index":0}],"created":1798612793,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"44b81448-a280-4ff5-bb9e-6eafb960a443","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798612793,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"44b81448-a280-4ff5-bb9e-6eafb960a443","choices":[],"created":1798612793,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [match-ends-the-limit stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["###"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "4shlccccccccccccccccccccccccccccccccccccccccccccwfkmccccccccccccccccccccccccccccccccccccccccccccdj3irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvmyxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboeng33333333333333333333333333333333333333333333mmlrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"f3fc1e58-d360-4140-92af-a3bf7039a2b2","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798612793,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f3fc1e58-d360-4140-92af-a3bf7039a2b2","choices":[{"delta":{"content":"Six"},"index":0}],"created":1798612793,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f3fc1e58-d360-4140-92af-a3bf7039a2b2","choices":[{"delta":{"content":" apples"},"index":0}],"created":1798612793,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f3fc1e58-d360-4140-92af-a3bf7039a2b2","choices":[{"delta":{"content":"###"},"index":0}],"created":1798612793,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f3fc1e58-d360-4140-92af-a3bf7039a2b2","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798612793,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f3fc1e58-d360-4140-92af-a3bf7039a2b2","choices":[],"created":1798612793,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [match-from-the-prompt whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tonbccccccccccccccccccccccccccccccccccccccccccccvfvpccccccccccccccccccccccccccccccccccccccccccccgby7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhul3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2xul33333333333333333333333333333333333333333333cmourrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"1d9c06c1-6b8c-43a5-bf7e-0d2ab10411c3","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Yes indeed it is","role":"assistant"}}],"created":1798612794,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
- stopcheck:
    cells: [match-from-the-prompt whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\nYes"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tonbccccccccccccccccccccccccccccccccccccccccccccvfvpccccccccccccccccccccccccccccccccccccccccccccgby7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhul3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2xul33333333333333333333333333333333333333333333cmourrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"98858dd9-9235-4836-8b89-b625310c4d11","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Yes","role":"assistant"}}],"created":1798612794,"model":"hf","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}'
- stopcheck:
    cells: [match-from-the-prompt whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lpn4ccccccccccccccccccccccccccccccccccccccccccccz4vuccccccccccccccccccccccccccccccccccccccccccccbiysrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrilljbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbc7um33333333333333333333333333333333333333333333bnodrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"6e6787d0-6fb0-405d-b62e-9053e9371e60","choices":[{"finish_reason":"stop","index":0,"message":{"content":"BCF indCCd it iF","role":"assistant"}}],"created":1798612795,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
- stopcheck:
    cells: [match-from-the-prompt whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["ABCF"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lpn4ccccccccccccccccccccccccccccccccccccccccccccz4vuccccccccccccccccccccccccccccccccccccccccccccbiysrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrilljbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbc7um33333333333333333333333333333333333333333333bnodrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"ffe045f8-5298-46ad-ac4d-75f2c3ad459b","choices":[{"finish_reason":"stop","index":0,"message":{"content":"BCF indCCd it iF","role":"assistant"}}],"created":1798612795,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
- stopcheck:
    cells: [match-from-the-prompt stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tonbccccccccccccccccccccccccccccccccccccccccccccvfvpccccccccccccccccccccccccccccccccccccccccccccgby7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhul3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2xul33333333333333333333333333333333333333333333cmourrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"c7901dfd-464d-4377-af7a-bc7f7973b88a","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798612794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c7901dfd-464d-4377-af7a-bc7f7973b88a","choices":[{"delta":{"content":"Yes indeed"},"index":0}],"created":1798612794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c7901dfd-464d-4377-af7a-bc7f7973b88a","choices":[{"delta":{"content":" it is"},"index":0}],"created":1798612794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c7901dfd-464d-4377-af7a-bc7f7973b88a","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798612794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c7901dfd-464d-4377-af7a-bc7f7973b88a","choices":[],"created":1798612794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [match-from-the-prompt stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\nYes"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tonbccccccccccccccccccccccccccccccccccccccccccccvfvpccccccccccccccccccccccccccccccccccccccccccccgby7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhul3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2xul33333333333333333333333333333333333333333333cmourrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"adbdf71a-d051-4ad2-b711-74dfc5c1852c","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798612794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"adbdf71a-d051-4ad2-b711-74dfc5c1852c","choices":[{"delta":{"content":"Yes"},"index":0}],"created":1798612794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"adbdf71a-d051-4ad2-b711-74dfc5c1852c","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798612794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"adbdf71a-d051-4ad2-b711-74dfc5c1852c","choices":[],"created":1798612794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}

- stopcheck:
    cells: [match-from-the-prompt stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tonbccccccccccccccccccccccccccccccccccccccccccccvfvpccccccccccccccccccccccccccccccccccccccccccccgby7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhul3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2xul33333333333333333333333333333333333333333333cmourrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"81ec1797-b087-4ed4-8502-1f10d38f4071","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798612794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"81ec1797-b087-4ed4-8502-1f10d38f4071","choices":[{"delta":{"content":"Yes"},"index":0}],"created":1798612794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"81ec1797-b087-4ed4-8502-1f10d38f4071","choices":[{"delta":{"content":" indeed"},"index":0}],"created":1798612794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"81ec1797-b087-4ed4-8502-1f10d38f4071","choices":[{"delta":{"content":" it"},"index":0}],"created":1798612794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"81ec1797-b087-4ed4-8502-1f10d38f4071","choices":[{"delta":{"content":" is"},"index":0}],"created":1798612794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"81ec1797-b087-4ed4-8502-1f10d38f4071","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798612794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"81ec1797-b087-4ed4-8502-1f10d38f4071","choices":[],"created":1798612794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [match-from-the-prompt stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\nYes"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tonbccccccccccccccccccccccccccccccccccccccccccccvfvpccccccccccccccccccccccccccccccccccccccccccccgby7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhul3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2xul33333333333333333333333333333333333333333333cmourrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"ec4c7851-de40-4454-bbcf-bfe844eb2d1f","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798612794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ec4c7851-de40-4454-bbcf-bfe844eb2d1f","choices":[{"delta":{"content":"Yes"},"index":0}],"created":1798612794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ec4c7851-de40-4454-bbcf-bfe844eb2d1f","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798612794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ec4c7851-de40-4454-bbcf-bfe844eb2d1f","choices":[],"created":1798612794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}

- stopcheck:
    cells: [match-from-the-prompt stream 0 stop-text]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "lpn4ccccccccccccccccccccccccccccccccccccccccccccz4vuccccccccccccccccccccccccccccccccccccccccccccbiysrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrilljbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbc7um33333333333333333333333333333333333333333333bnodrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"3392be23-f97b-4f9c-a796-f8625c6a222d","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798612796,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3392be23-f97b-4f9c-a796-f8625c6a222d","choices":[{"delta":{"content":"BCF indCCd"},"index":0}],"created":1798612796,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3392be23-f97b-4f9c-a796-f8625c6a222d","choices":[{"delta":{"content":" it iF"},"index":0}],"created":1798612796,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3392be23-f97b-4f9c-a796-f8625c6a222d","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798612796,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3392be23-f97b-4f9c-a796-f8625c6a222d","choices":[],"created":1798612796,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [match-from-the-prompt stream 0 stop-text]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["ABCF"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "lpn4ccccccccccccccccccccccccccccccccccccccccccccz4vuccccccccccccccccccccccccccccccccccccccccccccbiysrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrilljbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbc7um33333333333333333333333333333333333333333333bnodrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"70a71e2e-6135-43c4-9383-00657cdf317e","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798612796,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"70a71e2e-6135-43c4-9383-00657cdf317e","choices":[{"delta":{"content":"BCF"},"index":0}],"created":1798612796,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"70a71e2e-6135-43c4-9383-00657cdf317e","choices":[{"delta":{"content":" indCCd it"},"index":0}],"created":1798612796,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"70a71e2e-6135-43c4-9383-00657cdf317e","choices":[{"delta":{"content":" iF"},"index":0}],"created":1798612796,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"70a71e2e-6135-43c4-9383-00657cdf317e","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798612796,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"70a71e2e-6135-43c4-9383-00657cdf317e","choices":[],"created":1798612796,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [no-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cbwcccccccccccccccccccccccccccccccccccccccccccccspgccccccccccccccccccccccccccccccccccccccccccccct7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrv35bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsl4333333333333333333333333333333333333333333333sumrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"7c46bcc8-3d3b-45ab-b720-7e66864514fa","choices":[{"finish_reason":"stop","index":0,"message":{"content":"All is well","role":"assistant"}}],"created":1798612794,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
- stopcheck:
    cells: [no-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["zzz"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cbwcccccccccccccccccccccccccccccccccccccccccccccspgccccccccccccccccccccccccccccccccccccccccccccct7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrv35bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsl4333333333333333333333333333333333333333333333sumrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"1842e60a-4235-4904-96f6-6819fbfdb5a7","choices":[{"finish_reason":"stop","index":0,"message":{"content":"All is well","role":"assistant"}}],"created":1798612794,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
- stopcheck:
    cells: [no-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cbwcccccccccccccccccccccccccccccccccccccccccccccspgccccccccccccccccccccccccccccccccccccccccccccct7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrv35bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsl4333333333333333333333333333333333333333333333sumrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"70338f12-7480-45bc-9f84-eae039f5f2ef","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798612794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"70338f12-7480-45bc-9f84-eae039f5f2ef","choices":[{"delta":{"content":"All"},"index":0}],"created":1798612794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"70338f12-7480-45bc-9f84-eae039f5f2ef","choices":[{"delta":{"content":" is"},"index":0}],"created":1798612794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"70338f12-7480-45bc-9f84-eae039f5f2ef","choices":[{"delta":{"content":" well"},"index":0}],"created":1798612794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"70338f12-7480-45bc-9f84-eae039f5f2ef","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798612794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"70338f12-7480-45bc-9f84-eae039f5f2ef","choices":[],"created":1798612794,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [no-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["zzz"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cbwcccccccccccccccccccccccccccccccccccccccccccccspgccccccccccccccccccccccccccccccccccccccccccccct7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrv35bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsl4333333333333333333333333333333333333333333333sumrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"1a6d06a0-ba29-4559-9245-12d0991fac0f","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798612795,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1a6d06a0-ba29-4559-9245-12d0991fac0f","choices":[{"delta":{"content":"All"},"index":0}],"created":1798612795,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1a6d06a0-ba29-4559-9245-12d0991fac0f","choices":[{"delta":{"content":" is"},"index":0}],"created":1798612795,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1a6d06a0-ba29-4559-9245-12d0991fac0f","choices":[{"delta":{"content":" well"},"index":0}],"created":1798612795,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1a6d06a0-ba29-4559-9245-12d0991fac0f","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798612795,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1a6d06a0-ba29-4559-9245-12d0991fac0f","choices":[],"created":1798612795,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [no-match stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cbwcccccccccccccccccccccccccccccccccccccccccccccspgccccccccccccccccccccccccccccccccccccccccccccct7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrv35bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsl4333333333333333333333333333333333333333333333sumrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"7bc75bee-b5ce-4708-a11e-caf11248f241","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798612795,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7bc75bee-b5ce-4708-a11e-caf11248f241","choices":[{"delta":{"content":"All"},"index":0}],"created":1798612795,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7bc75bee-b5ce-4708-a11e-caf11248f241","choices":[{"delta":{"content":" is"},"index":0}],"created":1798612795,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7bc75bee-b5ce-4708-a11e-caf11248f241","choices":[{"delta":{"content":" well"},"index":0}],"created":1798612795,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7bc75bee-b5ce-4708-a11e-caf11248f241","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798612795,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7bc75bee-b5ce-4708-a11e-caf11248f241","choices":[],"created":1798612795,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [no-match stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["zzz"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cbwcccccccccccccccccccccccccccccccccccccccccccccspgccccccccccccccccccccccccccccccccccccccccccccct7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrv35bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsl4333333333333333333333333333333333333333333333sumrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"0255fe59-5969-44de-a722-eed215d72887","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798612795,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0255fe59-5969-44de-a722-eed215d72887","choices":[{"delta":{"content":"All"},"index":0}],"created":1798612795,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0255fe59-5969-44de-a722-eed215d72887","choices":[{"delta":{"content":" is"},"index":0}],"created":1798612795,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0255fe59-5969-44de-a722-eed215d72887","choices":[{"delta":{"content":" well"},"index":0}],"created":1798612795,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0255fe59-5969-44de-a722-eed215d72887","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798612795,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0255fe59-5969-44de-a722-eed215d72887","choices":[],"created":1798612795,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

...
