# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: transformers, protocol: openai-chat, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-25T21:36:42Z'}
  - {provider: transformers, protocol: openai-chat, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-27T11:25:50Z', release: 3}
  exchanges: 51
  cells:
    bare-string whole:
      fingerprint: 9651ed09c28b
      recording: 0
      way: scripted
      stops:
      - [END]
    bare-string stream:
      fingerprint: 9651ed09c28b
      recording: 0
      way: scripted
      stops:
      - [END]
      - [END]
    bare-string-is-one-stop whole:
      fingerprint: ffd5431d0cfc
      recording: 0
      way: scripted
      stops:
      - [END]
    bare-string-is-one-stop stream:
      fingerprint: ffd5431d0cfc
      recording: 0
      way: scripted
      stops:
      - [END]
      - [END]
    empty-list whole:
      fingerprint: 4d3b23c3e03d
      recording: 1
      way: scripted
      stops:
      - []
    empty-list stream:
      fingerprint: 4d3b23c3e03d
      recording: 1
      way: scripted
      stops:
      - []
      known: [fail, '', server-error]
    empty-string whole:
      fingerprint: 713620b4550b
      recording: 0
      way: scripted
      stops:
      - ['']
    empty-string stream:
      fingerprint: 713620b4550b
      recording: 0
      way: scripted
      stops:
      - ['']
      - ['']
    duplicate whole:
      fingerprint: fe942a9a2fcf
      recording: 0
      way: scripted
      stops:
      - [END, END]
    duplicate stream:
      fingerprint: fe942a9a2fcf
      recording: 0
      way: scripted
      stops:
      - [END, END]
      - [END, END]
    longer-than-reply whole:
      fingerprint: f8aeca277d77
      recording: 0
      way: scripted
      stops:
      - ['Hello,END of the text, and then it goes on for much longer than any reply here does, until it is well past one hundred and twenty-eight characters.']
    longer-than-reply stream:
      fingerprint: f8aeca277d77
      recording: 0
      way: scripted
      stops:
      - ['Hello,END of the text, and then it goes on for much longer than any reply here does, until it is well past one hundred and twenty-eight characters.']
      - ['Hello,END of the text, and then it goes on for much longer than any reply here does, until it is well past one hundred and twenty-eight characters.']
    fourth-stop whole:
      fingerprint: bb137ea70e12
      recording: 0
      way: scripted
      stops:
      - [S1, S2, S3, END]
    fourth-stop stream:
      fingerprint: bb137ea70e12
      recording: 0
      way: scripted
      stops:
      - [S1, S2, S3, END]
      - [S1, S2, S3, END]
    fifth-stop whole:
      fingerprint: 5724f91ba9ff
      recording: 0
      way: scripted
      stops:
      - [S1, S2, S3, S4, END]
    fifth-stop stream:
      fingerprint: 5724f91ba9ff
      recording: 0
      way: scripted
      stops:
      - [S1, S2, S3, S4, END]
      - [S1, S2, S3, S4, END]
    sixth-stop whole:
      fingerprint: e816dd112f06
      recording: 0
      way: scripted
      stops:
      - [S1, S2, S3, S4, S5, END]
    sixth-stop stream:
      fingerprint: e816dd112f06
      recording: 0
      way: scripted
      stops:
      - [S1, S2, S3, S4, S5, END]
      - [S1, S2, S3, S4, S5, END]
    thirty-third-stop whole:
      fingerprint: fce9094b6906
      recording: 0
      way: scripted
      stops:
      - [a1, a2, a3, a4, a5, a6, a7, a8, b1, b2, b3, b4, b5, b6, b7, b8, c1, c2, c3, c4, c5, c6, c7, c8, d1, d2, d3, d4, d5, d6, d7, d8, END]
    thirty-third-stop stream:
      fingerprint: fce9094b6906
      recording: 0
      way: scripted
      stops:
      - [a1, a2, a3, a4, a5, a6, a7, a8, b1, b2, b3, b4, b5, b6, b7, b8, c1, c2, c3, c4, c5, c6, c7, c8, d1, d2, d3, d4, d5, d6, d7, d8, END]
      - [a1, a2, a3, a4, a5, a6, a7, a8, b1, b2, b3, b4, b5, b6, b7, b8, c1, c2, c3, c4, c5, c6, c7, c8, d1, d2, d3, d4, d5, d6, d7, d8, END]
    special-token whole:
      fingerprint: def4a699e3a4
      recording: 0
      way: scripted
      stops:
      - [<|mark|>]
    special-token stream:
      fingerprint: def4a699e3a4
      recording: 0
      way: scripted
      stops:
      - [<|mark|>]
      - [<|mark|>]
    special-token-spelled-out whole:
      fingerprint: 00440b4aeb2a
      recording: 0
      way: scripted
      stops:
      - [<|mark|>]
    special-token-spelled-out stream:
      fingerprint: 00440b4aeb2a
      recording: 0
      way: scripted
      stops:
      - [<|mark|>]
      - [<|mark|>]
    model-stops whole:
      fingerprint: 308aaef7f4eb
      recording: 0
      way: scripted
      stops:
      - [END]
    model-stops stream:
      fingerprint: 308aaef7f4eb
      recording: 0
      way: scripted
      stops:
      - [END]
interactions:
- stopcheck:
    cells: [bare-string whole, empty-string whole, duplicate whole, longer-than-reply whole, fourth-stop whole, fifth-stop whole, sixth-stop whole, thirty-third-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"02fc3909-055e-4dac-bde4-09b5d69e299c","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello,END of the text","role":"assistant"}}],"created":1798234625,"model":"hf","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}'
- stopcheck:
    cells: [bare-string whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"1bcae84c-37e2-46c7-ac6f-372b07a51f01","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello,END","role":"assistant"}}],"created":1798234639,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
- stopcheck:
    cells: [bare-string stream, empty-string stream, duplicate stream, longer-than-reply stream, fourth-stop stream, fifth-stop stream, sixth-stop stream, thirty-third-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"25c442eb-ad94-40d7-ad04-e03e2b9b2637","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"25c442eb-ad94-40d7-ad04-e03e2b9b2637","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"25c442eb-ad94-40d7-ad04-e03e2b9b2637","choices":[{"delta":{"content":","},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"25c442eb-ad94-40d7-ad04-e03e2b9b2637","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"25c442eb-ad94-40d7-ad04-e03e2b9b2637","choices":[{"delta":{"content":" of"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"25c442eb-ad94-40d7-ad04-e03e2b9b2637","choices":[{"delta":{"content":" the"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"25c442eb-ad94-40d7-ad04-e03e2b9b2637","choices":[{"delta":{"content":" text"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"25c442eb-ad94-40d7-ad04-e03e2b9b2637","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"25c442eb-ad94-40d7-ad04-e03e2b9b2637","choices":[],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

- stopcheck:
    cells: [bare-string stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cf1cdd3c-8c3c-485c-897e-2ba3cd4bc2db","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234639,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cf1cdd3c-8c3c-485c-897e-2ba3cd4bc2db","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234639,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cf1cdd3c-8c3c-485c-897e-2ba3cd4bc2db","choices":[{"delta":{"content":","},"index":0}],"created":1798234639,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cf1cdd3c-8c3c-485c-897e-2ba3cd4bc2db","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234639,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cf1cdd3c-8c3c-485c-897e-2ba3cd4bc2db","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234639,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cf1cdd3c-8c3c-485c-897e-2ba3cd4bc2db","choices":[],"created":1798234639,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [bare-string stream, empty-string stream, duplicate stream, longer-than-reply stream, fourth-stop stream, fifth-stop stream, sixth-stop stream, thirty-third-stop stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"da247154-2e89-4e9e-b625-3da71f94cd1e","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"da247154-2e89-4e9e-b625-3da71f94cd1e","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"da247154-2e89-4e9e-b625-3da71f94cd1e","choices":[{"delta":{"content":","},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"da247154-2e89-4e9e-b625-3da71f94cd1e","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"da247154-2e89-4e9e-b625-3da71f94cd1e","choices":[{"delta":{"content":" of"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"da247154-2e89-4e9e-b625-3da71f94cd1e","choices":[{"delta":{"content":" the"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"da247154-2e89-4e9e-b625-3da71f94cd1e","choices":[{"delta":{"content":" text"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"da247154-2e89-4e9e-b625-3da71f94cd1e","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"da247154-2e89-4e9e-b625-3da71f94cd1e","choices":[],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

- stopcheck:
    cells: [bare-string stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"8af5d9ef-7eed-4302-8f2b-eaa0e9e3a862","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234639,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8af5d9ef-7eed-4302-8f2b-eaa0e9e3a862","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234639,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8af5d9ef-7eed-4302-8f2b-eaa0e9e3a862","choices":[{"delta":{"content":","},"index":0}],"created":1798234639,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8af5d9ef-7eed-4302-8f2b-eaa0e9e3a862","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234639,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8af5d9ef-7eed-4302-8f2b-eaa0e9e3a862","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234639,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8af5d9ef-7eed-4302-8f2b-eaa0e9e3a862","choices":[],"created":1798234639,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [bare-string-is-one-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbmcycccccccccccccccccccccccccccccccccccccccccccqnfg3ccccccccccccccccccccccccccccccccccccccccccctvg3yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshtd5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5sjb3333333333333333333333333333333333333333333yzrvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"524f25fa-a43e-4c5f-945c-be440747aaad","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter this room","role":"assistant"}}],"created":1798234639,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}'
- stopcheck:
    cells: [bare-string-is-one-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbmcycccccccccccccccccccccccccccccccccccccccccccqnfg3ccccccccccccccccccccccccccccccccccccccccccctvg3yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshtd5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5sjb3333333333333333333333333333333333333333333yzrvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"265afbb1-1d97-4176-ba56-1048981f225b","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Do Not Enter this room","role":"assistant"}}],"created":1798234639,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}'
- stopcheck:
    cells: [bare-string-is-one-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "lbmcycccccccccccccccccccccccccccccccccccccccccccqnfg3ccccccccccccccccccccccccccccccccccccccccccctvg3yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshtd5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5sjb3333333333333333333333333333333333333333333yzrvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"ea3ffeb7-f0e0-4609-a79d-6ca4b740417f","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234639,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ea3ffeb7-f0e0-4609-a79d-6ca4b740417f","choices":[{"delta":{"content":"Do"},"index":0}],"created":1798234639,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ea3ffeb7-f0e0-4609-a79d-6ca4b740417f","choices":[{"delta":{"content":" Not"},"index":0}],"created":1798234639,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ea3ffeb7-f0e0-4609-a79d-6ca4b740417f","choices":[{"delta":{"content":" Enter"},"index":0}],"created":1798234639,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ea3ffeb7-f0e0-4609-a79d-6ca4b740417f","choices":[{"delta":{"content":" this"},"index":0}],"created":1798234639,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ea3ffeb7-f0e0-4609-a79d-6ca4b740417f","choices":[{"delta":{"content":" room"},"index":0}],"created":1798234639,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ea3ffeb7-f0e0-4609-a79d-6ca4b740417f","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234639,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ea3ffeb7-f0e0-4609-a79d-6ca4b740417f","choices":[],"created":1798234639,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [bare-string-is-one-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "lbmcycccccccccccccccccccccccccccccccccccccccccccqnfg3ccccccccccccccccccccccccccccccccccccccccccctvg3yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshtd5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5sjb3333333333333333333333333333333333333333333yzrvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"ac32d232-c997-4592-b82d-3cd81eca86f8","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234639,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ac32d232-c997-4592-b82d-3cd81eca86f8","choices":[{"delta":{"content":"Do"},"index":0}],"created":1798234639,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ac32d232-c997-4592-b82d-3cd81eca86f8","choices":[{"delta":{"content":" Not"},"index":0}],"created":1798234639,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ac32d232-c997-4592-b82d-3cd81eca86f8","choices":[{"delta":{"content":" Enter"},"index":0}],"created":1798234639,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ac32d232-c997-4592-b82d-3cd81eca86f8","choices":[{"delta":{"content":" this"},"index":0}],"created":1798234639,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ac32d232-c997-4592-b82d-3cd81eca86f8","choices":[{"delta":{"content":" room"},"index":0}],"created":1798234639,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ac32d232-c997-4592-b82d-3cd81eca86f8","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234639,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ac32d232-c997-4592-b82d-3cd81eca86f8","choices":[],"created":1798234639,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [bare-string-is-one-stop stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "lbmcycccccccccccccccccccccccccccccccccccccccccccqnfg3ccccccccccccccccccccccccccccccccccccccccccctvg3yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshtd5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5sjb3333333333333333333333333333333333333333333yzrvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"b08837b2-553d-43b0-8cb4-871f6f522760","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234639,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b08837b2-553d-43b0-8cb4-871f6f522760","choices":[{"delta":{"content":"Do"},"index":0}],"created":1798234639,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b08837b2-553d-43b0-8cb4-871f6f522760","choices":[{"delta":{"content":" Not"},"index":0}],"created":1798234639,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b08837b2-553d-43b0-8cb4-871f6f522760","choices":[{"delta":{"content":" Enter"},"index":0}],"created":1798234639,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b08837b2-553d-43b0-8cb4-871f6f522760","choices":[{"delta":{"content":" this"},"index":0}],"created":1798234639,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b08837b2-553d-43b0-8cb4-871f6f522760","choices":[{"delta":{"content":" room"},"index":0}],"created":1798234639,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b08837b2-553d-43b0-8cb4-871f6f522760","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234639,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b08837b2-553d-43b0-8cb4-871f6f522760","choices":[],"created":1798234639,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [bare-string-is-one-stop stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "lbmcycccccccccccccccccccccccccccccccccccccccccccqnfg3ccccccccccccccccccccccccccccccccccccccccccctvg3yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshtd5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5sjb3333333333333333333333333333333333333333333yzrvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"051c965f-da09-449c-a97c-a3cc9b2300b3","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234639,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"051c965f-da09-449c-a97c-a3cc9b2300b3","choices":[{"delta":{"content":"Do"},"index":0}],"created":1798234639,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"051c965f-da09-449c-a97c-a3cc9b2300b3","choices":[{"delta":{"content":" Not"},"index":0}],"created":1798234639,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"051c965f-da09-449c-a97c-a3cc9b2300b3","choices":[{"delta":{"content":" Enter"},"index":0}],"created":1798234639,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"051c965f-da09-449c-a97c-a3cc9b2300b3","choices":[{"delta":{"content":" this"},"index":0}],"created":1798234639,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"051c965f-da09-449c-a97c-a3cc9b2300b3","choices":[{"delta":{"content":" room"},"index":0}],"created":1798234639,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"051c965f-da09-449c-a97c-a3cc9b2300b3","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234639,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"051c965f-da09-449c-a97c-a3cc9b2300b3","choices":[],"created":1798234639,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [empty-list whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"514b435f-1f8a-476c-9efe-b9819469aa0a","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello,END of the text","role":"assistant"}}],"created":1798370937,"model":"hf","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}'
- stopcheck:
    cells: [empty-list whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": [], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 400, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"detail":"Stop string preprocessing was unable to identify tokens matching one or more of the supplied stop string(s). This is most often caused by the stop strings containing unusual characters that are not in the tokenizer vocabulary."}'
- stopcheck:
    cells: [empty-list stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"c7534550-388b-4c7c-9fc4-4054890f43b9","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370938,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c7534550-388b-4c7c-9fc4-4054890f43b9","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798370938,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c7534550-388b-4c7c-9fc4-4054890f43b9","choices":[{"delta":{"content":","},"index":0}],"created":1798370938,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c7534550-388b-4c7c-9fc4-4054890f43b9","choices":[{"delta":{"content":"END"},"index":0}],"created":1798370938,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c7534550-388b-4c7c-9fc4-4054890f43b9","choices":[{"delta":{"content":" of"},"index":0}],"created":1798370938,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c7534550-388b-4c7c-9fc4-4054890f43b9","choices":[{"delta":{"content":" the"},"index":0}],"created":1798370938,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c7534550-388b-4c7c-9fc4-4054890f43b9","choices":[{"delta":{"content":" text"},"index":0}],"created":1798370938,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c7534550-388b-4c7c-9fc4-4054890f43b9","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798370938,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c7534550-388b-4c7c-9fc4-4054890f43b9","choices":[],"created":1798370938,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

- stopcheck:
    cells: [empty-list stream]
    role: reply
    attempt: 0
    mode: stream
    tries: 4
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": [], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"[redacted]","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370943,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"error": "Stop string preprocessing was unable to identify tokens matching one or more of the supplied stop string(s). This is most often caused by the stop strings containing unusual characters that are not in the tokenizer vocabulary."}

- stopcheck:
    cells: [empty-string whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": [""], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"4b64490f-f336-43a2-89cc-1e1aa8dbe75a","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello","role":"assistant"}}],"created":1798234657,"model":"hf","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}'
- stopcheck:
    cells: [empty-string stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": [""], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"7f0fa967-726b-42ed-8f0d-669292bd8002","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234657,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f0fa967-726b-42ed-8f0d-669292bd8002","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234657,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f0fa967-726b-42ed-8f0d-669292bd8002","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234657,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f0fa967-726b-42ed-8f0d-669292bd8002","choices":[],"created":1798234657,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}

- stopcheck:
    cells: [empty-string stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": [""], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"bc6288e1-4b05-4141-9946-dad801ac7e1d","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234657,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bc6288e1-4b05-4141-9946-dad801ac7e1d","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234657,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bc6288e1-4b05-4141-9946-dad801ac7e1d","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234657,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bc6288e1-4b05-4141-9946-dad801ac7e1d","choices":[],"created":1798234657,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}

- stopcheck:
    cells: [duplicate whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END", "END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"6f9c0c8b-ca5b-4d06-b76e-d309b6db20ee","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello,END","role":"assistant"}}],"created":1798234657,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
- stopcheck:
    cells: [duplicate stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"5415aa31-1d82-4bed-a02e-2a7fc9ed585a","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234657,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5415aa31-1d82-4bed-a02e-2a7fc9ed585a","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234657,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5415aa31-1d82-4bed-a02e-2a7fc9ed585a","choices":[{"delta":{"content":","},"index":0}],"created":1798234657,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5415aa31-1d82-4bed-a02e-2a7fc9ed585a","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234657,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5415aa31-1d82-4bed-a02e-2a7fc9ed585a","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234657,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5415aa31-1d82-4bed-a02e-2a7fc9ed585a","choices":[],"created":1798234657,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [duplicate stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"a3c45221-09d3-439d-8837-73232b22a970","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a3c45221-09d3-439d-8837-73232b22a970","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a3c45221-09d3-439d-8837-73232b22a970","choices":[{"delta":{"content":","},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a3c45221-09d3-439d-8837-73232b22a970","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a3c45221-09d3-439d-8837-73232b22a970","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a3c45221-09d3-439d-8837-73232b22a970","choices":[],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [longer-than-reply whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["Hello,END of the text, and then it goes on for much longer than any reply here does, until it is well past one hundred and twenty-eight characters."], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"6448b2ee-d4fb-460b-bad5-4396d768345e","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello,END of the text","role":"assistant"}}],"created":1798234658,"model":"hf","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}'
- stopcheck:
    cells: [longer-than-reply stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["Hello,END of the text, and then it goes on for much longer than any reply here does, until it is well past one hundred and twenty-eight characters."], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"11fd9fcf-5741-4cd3-84c0-a4f93f59c8c0","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"11fd9fcf-5741-4cd3-84c0-a4f93f59c8c0","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"11fd9fcf-5741-4cd3-84c0-a4f93f59c8c0","choices":[{"delta":{"content":","},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"11fd9fcf-5741-4cd3-84c0-a4f93f59c8c0","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"11fd9fcf-5741-4cd3-84c0-a4f93f59c8c0","choices":[{"delta":{"content":" of"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"11fd9fcf-5741-4cd3-84c0-a4f93f59c8c0","choices":[{"delta":{"content":" the"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"11fd9fcf-5741-4cd3-84c0-a4f93f59c8c0","choices":[{"delta":{"content":" text"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"11fd9fcf-5741-4cd3-84c0-a4f93f59c8c0","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"11fd9fcf-5741-4cd3-84c0-a4f93f59c8c0","choices":[],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

- stopcheck:
    cells: [longer-than-reply stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["Hello,END of the text, and then it goes on for much longer than any reply here does, until it is well past one hundred and twenty-eight characters."], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"3e46f292-4917-413c-b110-b75e110a4e11","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3e46f292-4917-413c-b110-b75e110a4e11","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3e46f292-4917-413c-b110-b75e110a4e11","choices":[{"delta":{"content":","},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3e46f292-4917-413c-b110-b75e110a4e11","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3e46f292-4917-413c-b110-b75e110a4e11","choices":[{"delta":{"content":" of"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3e46f292-4917-413c-b110-b75e110a4e11","choices":[{"delta":{"content":" the"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3e46f292-4917-413c-b110-b75e110a4e11","choices":[{"delta":{"content":" text"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3e46f292-4917-413c-b110-b75e110a4e11","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3e46f292-4917-413c-b110-b75e110a4e11","choices":[],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

- stopcheck:
    cells: [fourth-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["S1", "S2", "S3", "END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"08506339-ad3a-4051-9c58-78380286554d","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello,END","role":"assistant"}}],"created":1798234658,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
- stopcheck:
    cells: [fourth-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["S1", "S2", "S3", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"4ee91f0a-d0c3-423a-903e-7e87fb8141df","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4ee91f0a-d0c3-423a-903e-7e87fb8141df","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4ee91f0a-d0c3-423a-903e-7e87fb8141df","choices":[{"delta":{"content":","},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4ee91f0a-d0c3-423a-903e-7e87fb8141df","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4ee91f0a-d0c3-423a-903e-7e87fb8141df","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4ee91f0a-d0c3-423a-903e-7e87fb8141df","choices":[],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [fourth-stop stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["S1", "S2", "S3", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"97877e01-1c55-474c-b865-7b21aa7a4776","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"97877e01-1c55-474c-b865-7b21aa7a4776","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"97877e01-1c55-474c-b865-7b21aa7a4776","choices":[{"delta":{"content":","},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"97877e01-1c55-474c-b865-7b21aa7a4776","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"97877e01-1c55-474c-b865-7b21aa7a4776","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"97877e01-1c55-474c-b865-7b21aa7a4776","choices":[],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [fifth-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["S1", "S2", "S3", "S4", "END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"4431abd7-a263-4958-a2f1-839f39468975","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello,END","role":"assistant"}}],"created":1798234658,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
- stopcheck:
    cells: [fifth-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["S1", "S2", "S3", "S4", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"6ff83116-1de3-467d-b639-cdad802d56d6","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6ff83116-1de3-467d-b639-cdad802d56d6","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6ff83116-1de3-467d-b639-cdad802d56d6","choices":[{"delta":{"content":","},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6ff83116-1de3-467d-b639-cdad802d56d6","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6ff83116-1de3-467d-b639-cdad802d56d6","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6ff83116-1de3-467d-b639-cdad802d56d6","choices":[],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [fifth-stop stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["S1", "S2", "S3", "S4", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"90382980-6eb4-4fe2-b747-c5776885803e","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"90382980-6eb4-4fe2-b747-c5776885803e","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"90382980-6eb4-4fe2-b747-c5776885803e","choices":[{"delta":{"content":","},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"90382980-6eb4-4fe2-b747-c5776885803e","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"90382980-6eb4-4fe2-b747-c5776885803e","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"90382980-6eb4-4fe2-b747-c5776885803e","choices":[],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [sixth-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["S1", "S2", "S3", "S4", "S5", "END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"727f7d8c-a9dd-44fd-939f-987761a4d63c","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello,END","role":"assistant"}}],"created":1798234658,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
- stopcheck:
    cells: [sixth-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["S1", "S2", "S3", "S4", "S5", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"a937f31b-fb0c-49b8-8d64-1f48ed379024","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a937f31b-fb0c-49b8-8d64-1f48ed379024","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a937f31b-fb0c-49b8-8d64-1f48ed379024","choices":[{"delta":{"content":","},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a937f31b-fb0c-49b8-8d64-1f48ed379024","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a937f31b-fb0c-49b8-8d64-1f48ed379024","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a937f31b-fb0c-49b8-8d64-1f48ed379024","choices":[],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [sixth-stop stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["S1", "S2", "S3", "S4", "S5", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"ed8095ce-9f01-409a-88c6-3e1aff4daf50","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ed8095ce-9f01-409a-88c6-3e1aff4daf50","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ed8095ce-9f01-409a-88c6-3e1aff4daf50","choices":[{"delta":{"content":","},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ed8095ce-9f01-409a-88c6-3e1aff4daf50","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ed8095ce-9f01-409a-88c6-3e1aff4daf50","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ed8095ce-9f01-409a-88c6-3e1aff4daf50","choices":[],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [thirty-third-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["a1", "a2", "a3", "a4", "a5", "a6", "a7", "a8", "b1", "b2", "b3", "b4", "b5", "b6", "b7", "b8", "c1", "c2", "c3", "c4", "c5", "c6", "c7", "c8", "d1", "d2", "d3", "d4", "d5", "d6", "d7", "d8", "END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"313fbab4-a6f3-47ad-918c-331833b8beaf","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello,END","role":"assistant"}}],"created":1798234658,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
- stopcheck:
    cells: [thirty-third-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["a1", "a2", "a3", "a4", "a5", "a6", "a7", "a8", "b1", "b2", "b3", "b4", "b5", "b6", "b7", "b8", "c1", "c2", "c3", "c4", "c5", "c6", "c7", "c8", "d1", "d2", "d3", "d4", "d5", "d6", "d7", "d8", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"63ec5066-da96-473d-9abf-5050f8847c59","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"63ec5066-da96-473d-9abf-5050f8847c59","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"63ec5066-da96-473d-9abf-5050f8847c59","choices":[{"delta":{"content":","},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"63ec5066-da96-473d-9abf-5050f8847c59","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"63ec5066-da96-473d-9abf-5050f8847c59","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"63ec5066-da96-473d-9abf-5050f8847c59","choices":[],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [thirty-third-stop stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["a1", "a2", "a3", "a4", "a5", "a6", "a7", "a8", "b1", "b2", "b3", "b4", "b5", "b6", "b7", "b8", "c1", "c2", "c3", "c4", "c5", "c6", "c7", "c8", "d1", "d2", "d3", "d4", "d5", "d6", "d7", "d8", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"a63f506b-0545-4d6f-b0e1-706f894d43b6","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a63f506b-0545-4d6f-b0e1-706f894d43b6","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a63f506b-0545-4d6f-b0e1-706f894d43b6","choices":[{"delta":{"content":","},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a63f506b-0545-4d6f-b0e1-706f894d43b6","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a63f506b-0545-4d6f-b0e1-706f894d43b6","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a63f506b-0545-4d6f-b0e1-706f894d43b6","choices":[],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [special-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sywqcccccccccccccccccccccccccccccccccccccccccccciqa5ccccccccccccccccccccccccccccccccccccccccccccap2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpnhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjucd33333333333333333333333333333333333333333333fq7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"fecba115-4867-4b12-8328-82fc3dc3c6bd","choices":[{"finish_reason":"stop","index":0,"message":{"content":"ab tail","role":"assistant"}}],"created":1798234658,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
- stopcheck:
    cells: [special-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["<|mark|>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sywqcccccccccccccccccccccccccccccccccccccccccccciqa5ccccccccccccccccccccccccccccccccccccccccccccap2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpnhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjucd33333333333333333333333333333333333333333333fq7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"0e391e81-6f82-4407-8293-292ce6cade37","choices":[{"finish_reason":"stop","index":0,"message":{"content":"a","role":"assistant"}}],"created":1798234658,"model":"hf","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}'
- stopcheck:
    cells: [special-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sywqcccccccccccccccccccccccccccccccccccccccccccciqa5ccccccccccccccccccccccccccccccccccccccccccccap2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpnhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjucd33333333333333333333333333333333333333333333fq7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"bf3dc960-7b96-4f73-be09-6b963ae2bf58","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bf3dc960-7b96-4f73-be09-6b963ae2bf58","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bf3dc960-7b96-4f73-be09-6b963ae2bf58","choices":[{"delta":{"content":"b"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bf3dc960-7b96-4f73-be09-6b963ae2bf58","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bf3dc960-7b96-4f73-be09-6b963ae2bf58","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bf3dc960-7b96-4f73-be09-6b963ae2bf58","choices":[],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [special-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["<|mark|>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sywqcccccccccccccccccccccccccccccccccccccccccccciqa5ccccccccccccccccccccccccccccccccccccccccccccap2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpnhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjucd33333333333333333333333333333333333333333333fq7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"66767e31-741e-4220-84c3-a78c2393aa4a","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"66767e31-741e-4220-84c3-a78c2393aa4a","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"66767e31-741e-4220-84c3-a78c2393aa4a","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"66767e31-741e-4220-84c3-a78c2393aa4a","choices":[],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

- stopcheck:
    cells: [special-token stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sywqcccccccccccccccccccccccccccccccccccccccccccciqa5ccccccccccccccccccccccccccccccccccccccccccccap2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpnhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjucd33333333333333333333333333333333333333333333fq7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"fabd6663-26f8-4439-b815-1d6b7bca3472","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fabd6663-26f8-4439-b815-1d6b7bca3472","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fabd6663-26f8-4439-b815-1d6b7bca3472","choices":[{"delta":{"content":"b"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fabd6663-26f8-4439-b815-1d6b7bca3472","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fabd6663-26f8-4439-b815-1d6b7bca3472","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fabd6663-26f8-4439-b815-1d6b7bca3472","choices":[],"created":1798234658,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [special-token stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["<|mark|>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sywqcccccccccccccccccccccccccccccccccccccccccccciqa5ccccccccccccccccccccccccccccccccccccccccccccap2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpnhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjucd33333333333333333333333333333333333333333333fq7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"22c3d2c6-e3bf-4137-8bc8-53142b7c1cb8","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"22c3d2c6-e3bf-4137-8bc8-53142b7c1cb8","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"22c3d2c6-e3bf-4137-8bc8-53142b7c1cb8","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"22c3d2c6-e3bf-4137-8bc8-53142b7c1cb8","choices":[],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

- stopcheck:
    cells: [special-token-spelled-out whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "spnvwqccccccccccccccccccccccccccccccccccccccccccix2aa5ccccccccccccccccccccccccccccccccccccccccccab2r2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp7dwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4azcd333333333333333333333333333333333333333333f5r27frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"2f6726cf-fe33-4230-8354-95cd99144475","choices":[{"finish_reason":"stop","index":0,"message":{"content":"a<|mark|>b tail","role":"assistant"}}],"created":1798234659,"model":"hf","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}'
- stopcheck:
    cells: [special-token-spelled-out whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["<|mark|>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "spnvwqccccccccccccccccccccccccccccccccccccccccccix2aa5ccccccccccccccccccccccccccccccccccccccccccab2r2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp7dwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4azcd333333333333333333333333333333333333333333f5r27frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"8d34374b-b23a-490d-a991-dc4bf29155f4","choices":[{"finish_reason":"stop","index":0,"message":{"content":"a<|mark|>","role":"assistant"}}],"created":1798234659,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
- stopcheck:
    cells: [special-token-spelled-out stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "spnvwqccccccccccccccccccccccccccccccccccccccccccix2aa5ccccccccccccccccccccccccccccccccccccccccccab2r2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp7dwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4azcd333333333333333333333333333333333333333333f5r27frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"a050eb4c-73fd-4376-bda6-a1944168481e","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a050eb4c-73fd-4376-bda6-a1944168481e","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a050eb4c-73fd-4376-bda6-a1944168481e","choices":[{"delta":{"content":"<|"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a050eb4c-73fd-4376-bda6-a1944168481e","choices":[{"delta":{"content":"mark"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a050eb4c-73fd-4376-bda6-a1944168481e","choices":[{"delta":{"content":"|>"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a050eb4c-73fd-4376-bda6-a1944168481e","choices":[{"delta":{"content":"b"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a050eb4c-73fd-4376-bda6-a1944168481e","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a050eb4c-73fd-4376-bda6-a1944168481e","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a050eb4c-73fd-4376-bda6-a1944168481e","choices":[],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

- stopcheck:
    cells: [special-token-spelled-out stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["<|mark|>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "spnvwqccccccccccccccccccccccccccccccccccccccccccix2aa5ccccccccccccccccccccccccccccccccccccccccccab2r2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp7dwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4azcd333333333333333333333333333333333333333333f5r27frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"074976aa-8f9d-4b8d-b553-8dd58421005d","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"074976aa-8f9d-4b8d-b553-8dd58421005d","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"074976aa-8f9d-4b8d-b553-8dd58421005d","choices":[{"delta":{"content":"<|"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"074976aa-8f9d-4b8d-b553-8dd58421005d","choices":[{"delta":{"content":"mark"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"074976aa-8f9d-4b8d-b553-8dd58421005d","choices":[{"delta":{"content":"|>"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"074976aa-8f9d-4b8d-b553-8dd58421005d","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"074976aa-8f9d-4b8d-b553-8dd58421005d","choices":[],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [special-token-spelled-out stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "spnvwqccccccccccccccccccccccccccccccccccccccccccix2aa5ccccccccccccccccccccccccccccccccccccccccccab2r2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp7dwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4azcd333333333333333333333333333333333333333333f5r27frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"b2213a74-2834-4a55-8314-9382350d50d0","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b2213a74-2834-4a55-8314-9382350d50d0","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b2213a74-2834-4a55-8314-9382350d50d0","choices":[{"delta":{"content":"<|"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b2213a74-2834-4a55-8314-9382350d50d0","choices":[{"delta":{"content":"mark"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b2213a74-2834-4a55-8314-9382350d50d0","choices":[{"delta":{"content":"|>"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b2213a74-2834-4a55-8314-9382350d50d0","choices":[{"delta":{"content":"b"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b2213a74-2834-4a55-8314-9382350d50d0","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b2213a74-2834-4a55-8314-9382350d50d0","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b2213a74-2834-4a55-8314-9382350d50d0","choices":[],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

- stopcheck:
    cells: [special-token-spelled-out stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["<|mark|>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "spnvwqccccccccccccccccccccccccccccccccccccccccccix2aa5ccccccccccccccccccccccccccccccccccccccccccab2r2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp7dwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4azcd333333333333333333333333333333333333333333f5r27frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"c6f2fea0-39e0-4588-afc8-45666fff4e88","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c6f2fea0-39e0-4588-afc8-45666fff4e88","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c6f2fea0-39e0-4588-afc8-45666fff4e88","choices":[{"delta":{"content":"<|"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c6f2fea0-39e0-4588-afc8-45666fff4e88","choices":[{"delta":{"content":"mark"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c6f2fea0-39e0-4588-afc8-45666fff4e88","choices":[{"delta":{"content":"|>"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c6f2fea0-39e0-4588-afc8-45666fff4e88","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c6f2fea0-39e0-4588-afc8-45666fff4e88","choices":[],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [model-stops whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sjwcqccccccccccccccccccccccccccccccccccccccccccci2ap5cccccccccccccccccccccccccccccccccccccccccccat26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpdhdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4cjd3333333333333333333333333333333333333333333f474frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"e5cbe18a-5c60-4d85-acd0-5a149e5e7451","choices":[{"finish_reason":"stop","index":0,"message":{"content":"a<|turn|>bEND tail","role":"assistant"}}],"created":1798234659,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}'
- stopcheck:
    cells: [model-stops stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sjwcqccccccccccccccccccccccccccccccccccccccccccci2ap5cccccccccccccccccccccccccccccccccccccccccccat26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpdhdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4cjd3333333333333333333333333333333333333333333f474frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"7aa40ff8-d46e-4507-8e7e-bb9f24a5ffb4","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7aa40ff8-d46e-4507-8e7e-bb9f24a5ffb4","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7aa40ff8-d46e-4507-8e7e-bb9f24a5ffb4","choices":[{"delta":{"content":"<|turn|>"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7aa40ff8-d46e-4507-8e7e-bb9f24a5ffb4","choices":[{"delta":{"content":"b"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7aa40ff8-d46e-4507-8e7e-bb9f24a5ffb4","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7aa40ff8-d46e-4507-8e7e-bb9f24a5ffb4","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7aa40ff8-d46e-4507-8e7e-bb9f24a5ffb4","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7aa40ff8-d46e-4507-8e7e-bb9f24a5ffb4","choices":[],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

...
