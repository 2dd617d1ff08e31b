# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: dynamo, protocol: openai-chat, model: scripted, version: 1.6.1 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-27T11:52:24Z', release: 3}
  exchanges: 34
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
    empty-list whole:
      fingerprint: 4d3b23c3e03d
      recording: 0
      way: scripted
      stops:
      - []
    empty-list stream:
      fingerprint: 4d3b23c3e03d
      recording: 0
      way: scripted
      stops:
      - []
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
    cells: [bare-string whole, empty-list whole, empty-string whole, duplicate whole, longer-than-reply whole, fourth-stop whole, fifth-stop whole, sixth-stop whole, thirty-third-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-d82a6eff-867c-4eb4-82ee-0b2b68d64e6e","choices":[{"index":0,"message":{"content":"Hello,END of the text","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-09e58176-5a0e-48ad-97fb-00de2c6a75f3","choices":[{"index":0,"message":{"content":"Hello,","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [bare-string stream, empty-list stream, empty-string stream, duplicate stream, longer-than-reply stream, fourth-stop stream, fifth-stop stream, sixth-stop stream, thirty-third-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-7aa1f4f1-8562-47cd-99ee-4b6f2f4a7403","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7aa1f4f1-8562-47cd-99ee-4b6f2f4a7403","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7aa1f4f1-8562-47cd-99ee-4b6f2f4a7403","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7aa1f4f1-8562-47cd-99ee-4b6f2f4a7403","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7aa1f4f1-8562-47cd-99ee-4b6f2f4a7403","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7aa1f4f1-8562-47cd-99ee-4b6f2f4a7403","choices":[{"index":0,"delta":{"content":" text"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7aa1f4f1-8562-47cd-99ee-4b6f2f4a7403","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7aa1f4f1-8562-47cd-99ee-4b6f2f4a7403","choices":[],"created":1798372352,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-ada2399f-2cf9-4dcc-b824-b027920e0d23","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ada2399f-2cf9-4dcc-b824-b027920e0d23","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ada2399f-2cf9-4dcc-b824-b027920e0d23","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ada2399f-2cf9-4dcc-b824-b027920e0d23","choices":[],"created":1798372357,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbmcycccccccccccccccccccccccccccccccccccccccccccqnfg3ccccccccccccccccccccccccccccccccccccccccccctvg3yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshtd5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5sjb3333333333333333333333333333333333333333333yzrvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-f00c9a27-9097-44c9-8539-49b7cafad86b","choices":[{"index":0,"message":{"content":"Do Not Enter this room","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbmcycccccccccccccccccccccccccccccccccccccccccccqnfg3ccccccccccccccccccccccccccccccccccccccccccctvg3yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshtd5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5sjb3333333333333333333333333333333333333333333yzrvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-817eb761-cd5d-44db-af23-b17e34f2df5b","choices":[{"index":0,"message":{"content":"Do Not Enter this room","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "lbmcycccccccccccccccccccccccccccccccccccccccccccqnfg3ccccccccccccccccccccccccccccccccccccccccccctvg3yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshtd5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5sjb3333333333333333333333333333333333333333333yzrvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-07d87015-af56-4833-bffa-8971c07ceee4","choices":[{"index":0,"delta":{"content":"Do","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-07d87015-af56-4833-bffa-8971c07ceee4","choices":[{"index":0,"delta":{"content":" Not"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-07d87015-af56-4833-bffa-8971c07ceee4","choices":[{"index":0,"delta":{"content":" Enter"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-07d87015-af56-4833-bffa-8971c07ceee4","choices":[{"index":0,"delta":{"content":" this"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-07d87015-af56-4833-bffa-8971c07ceee4","choices":[{"index":0,"delta":{"content":" room"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-07d87015-af56-4833-bffa-8971c07ceee4","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-07d87015-af56-4833-bffa-8971c07ceee4","choices":[],"created":1798372357,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "lbmcycccccccccccccccccccccccccccccccccccccccccccqnfg3ccccccccccccccccccccccccccccccccccccccccccctvg3yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshtd5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5sjb3333333333333333333333333333333333333333333yzrvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-3ff0ffc5-57f2-42fb-a4a2-25278ad3692a","choices":[{"index":0,"delta":{"content":"Do","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3ff0ffc5-57f2-42fb-a4a2-25278ad3692a","choices":[{"index":0,"delta":{"content":" Not"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3ff0ffc5-57f2-42fb-a4a2-25278ad3692a","choices":[{"index":0,"delta":{"content":" Enter"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3ff0ffc5-57f2-42fb-a4a2-25278ad3692a","choices":[{"index":0,"delta":{"content":" this"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3ff0ffc5-57f2-42fb-a4a2-25278ad3692a","choices":[{"index":0,"delta":{"content":" room"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3ff0ffc5-57f2-42fb-a4a2-25278ad3692a","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3ff0ffc5-57f2-42fb-a4a2-25278ad3692a","choices":[],"created":1798372357,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": [], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 400, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"message":"Validation: Stop sequences array cannot be empty","type":"Bad Request","code":400}'
- stopcheck:
    cells: [empty-list stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 400, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"message":"Validation: Stop sequences array cannot be empty","type":"Bad Request","code":400}'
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
    body: '{"model": "scripted", "stop": [""], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 400, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"message":"Validation: Stop sequence at index 0 cannot be empty","type":"Bad Request","code":400}'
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
    body: '{"model": "scripted", "stop": [""], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 400, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"message":"Validation: Stop sequence at index 0 cannot be empty","type":"Bad Request","code":400}'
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
    body: '{"model": "scripted", "stop": ["END", "END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-71c978bc-94a8-4746-9eea-8ce44ea8f951","choices":[{"index":0,"message":{"content":"Hello,","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "stop": ["END", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-f56fe684-7bc9-48fc-b4d6-f1ce7cb69d37","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f56fe684-7bc9-48fc-b4d6-f1ce7cb69d37","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f56fe684-7bc9-48fc-b4d6-f1ce7cb69d37","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f56fe684-7bc9-48fc-b4d6-f1ce7cb69d37","choices":[],"created":1798372357,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["Hello,END of the text, and then it goes on for much longer than any reply here does, until it is well past one hundred and twenty-eight characters."], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-56479d03-366d-4af7-80c6-a9fa9a9c4116","choices":[{"index":0,"message":{"content":"Hello,END of the text","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "stop": ["Hello,END of the text, and then it goes on for much longer than any reply here does, until it is well past one hundred and twenty-eight characters."], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-5abf027c-de4b-4684-adc9-e61b22cf6c04","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5abf027c-de4b-4684-adc9-e61b22cf6c04","choices":[{"index":0,"delta":{"content":"Hello,END of the text"},"finish_reason":"stop","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5abf027c-de4b-4684-adc9-e61b22cf6c04","choices":[],"created":1798372357,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["S1", "S2", "S3", "END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-896bc28c-5199-487b-ad18-1ae9da3ff65d","choices":[{"index":0,"message":{"content":"Hello,","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "stop": ["S1", "S2", "S3", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-d6f8b90b-9822-47f3-bca0-563d55994cab","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d6f8b90b-9822-47f3-bca0-563d55994cab","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d6f8b90b-9822-47f3-bca0-563d55994cab","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d6f8b90b-9822-47f3-bca0-563d55994cab","choices":[],"created":1798372357,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["S1", "S2", "S3", "S4", "END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-0d38143b-45da-42db-9590-da98f28d626a","choices":[{"index":0,"message":{"content":"Hello,","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "stop": ["S1", "S2", "S3", "S4", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-91813064-fbd4-4b4b-81b2-7c0af38638b7","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-91813064-fbd4-4b4b-81b2-7c0af38638b7","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-91813064-fbd4-4b4b-81b2-7c0af38638b7","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-91813064-fbd4-4b4b-81b2-7c0af38638b7","choices":[],"created":1798372357,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["S1", "S2", "S3", "S4", "S5", "END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-ada06541-1437-4d76-b96e-83e56c46152b","choices":[{"index":0,"message":{"content":"Hello,","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "stop": ["S1", "S2", "S3", "S4", "S5", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-34f4a1c1-09ec-4edb-a5dc-41d7857add1a","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-34f4a1c1-09ec-4edb-a5dc-41d7857add1a","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-34f4a1c1-09ec-4edb-a5dc-41d7857add1a","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-34f4a1c1-09ec-4edb-a5dc-41d7857add1a","choices":[],"created":1798372357,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["a1", "a2", "a3", "a4", "a5", "a6", "a7", "a8", "b1", "b2", "b3", "b4", "b5", "b6", "b7", "b8", "c1", "c2", "c3", "c4", "c5", "c6", "c7", "c8", "d1", "d2", "d3", "d4", "d5", "d6", "d7", "d8", "END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 400, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"message":"Maximum of 32 stop sequences allowed, got 33","type":"Bad Request","code":400}'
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
    body: '{"model": "scripted", "stop": ["a1", "a2", "a3", "a4", "a5", "a6", "a7", "a8", "b1", "b2", "b3", "b4", "b5", "b6", "b7", "b8", "c1", "c2", "c3", "c4", "c5", "c6", "c7", "c8", "d1", "d2", "d3", "d4", "d5", "d6", "d7", "d8", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 400, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"message":"Maximum of 32 stop sequences allowed, got 33","type":"Bad Request","code":400}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sywqcccccccccccccccccccccccccccccccccccccccccccciqa5ccccccccccccccccccccccccccccccccccccccccccccap2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpnhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjucd33333333333333333333333333333333333333333333fq7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-8585ea45-33ba-4e98-a5e6-ea3c03eb80d4","choices":[{"index":0,"message":{"content":"ab tail","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "stop": ["<|mark|>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sywqcccccccccccccccccccccccccccccccccccccccccccciqa5ccccccccccccccccccccccccccccccccccccccccccccap2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpnhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjucd33333333333333333333333333333333333333333333fq7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-cc143321-9363-4b49-b459-64df6dbdaf5e","choices":[{"index":0,"message":{"content":"ab tail","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sywqcccccccccccccccccccccccccccccccccccccccccccciqa5ccccccccccccccccccccccccccccccccccccccccccccap2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpnhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjucd33333333333333333333333333333333333333333333fq7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-c83fdc28-7e41-44d2-8a4a-99fe82fe43c6","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c83fdc28-7e41-44d2-8a4a-99fe82fe43c6","choices":[{"index":0,"delta":{"content":"b"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c83fdc28-7e41-44d2-8a4a-99fe82fe43c6","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c83fdc28-7e41-44d2-8a4a-99fe82fe43c6","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c83fdc28-7e41-44d2-8a4a-99fe82fe43c6","choices":[],"created":1798372357,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["<|mark|>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sywqcccccccccccccccccccccccccccccccccccccccccccciqa5ccccccccccccccccccccccccccccccccccccccccccccap2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpnhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjucd33333333333333333333333333333333333333333333fq7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-b8a87240-ef62-42fa-92d3-87a402ee00b6","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b8a87240-ef62-42fa-92d3-87a402ee00b6","choices":[{"index":0,"delta":{"content":"b"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b8a87240-ef62-42fa-92d3-87a402ee00b6","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b8a87240-ef62-42fa-92d3-87a402ee00b6","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b8a87240-ef62-42fa-92d3-87a402ee00b6","choices":[],"created":1798372357,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "spnvwqccccccccccccccccccccccccccccccccccccccccccix2aa5ccccccccccccccccccccccccccccccccccccccccccab2r2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp7dwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4azcd333333333333333333333333333333333333333333f5r27frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-ea8c0cb3-85d2-4fb0-847f-9c3761776e1c","choices":[{"index":0,"message":{"content":"a<|mark|>b tail","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "stop": ["<|mark|>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "spnvwqccccccccccccccccccccccccccccccccccccccccccix2aa5ccccccccccccccccccccccccccccccccccccccccccab2r2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp7dwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4azcd333333333333333333333333333333333333333333f5r27frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-10a2426c-717d-456e-bdbd-9ae4b2384021","choices":[{"index":0,"message":{"content":"a","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "spnvwqccccccccccccccccccccccccccccccccccccccccccix2aa5ccccccccccccccccccccccccccccccccccccccccccab2r2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp7dwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4azcd333333333333333333333333333333333333333333f5r27frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-3dadb84e-94af-4e98-8c6a-33a6f764e042","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3dadb84e-94af-4e98-8c6a-33a6f764e042","choices":[{"index":0,"delta":{"content":"<|"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3dadb84e-94af-4e98-8c6a-33a6f764e042","choices":[{"index":0,"delta":{"content":"mark"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3dadb84e-94af-4e98-8c6a-33a6f764e042","choices":[{"index":0,"delta":{"content":"|>"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3dadb84e-94af-4e98-8c6a-33a6f764e042","choices":[{"index":0,"delta":{"content":"b"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3dadb84e-94af-4e98-8c6a-33a6f764e042","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3dadb84e-94af-4e98-8c6a-33a6f764e042","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3dadb84e-94af-4e98-8c6a-33a6f764e042","choices":[],"created":1798372357,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["<|mark|>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "spnvwqccccccccccccccccccccccccccccccccccccccccccix2aa5ccccccccccccccccccccccccccccccccccccccccccab2r2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp7dwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4azcd333333333333333333333333333333333333333333f5r27frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-a419511f-44ff-421a-98e2-bc345a325b94","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a419511f-44ff-421a-98e2-bc345a325b94","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a419511f-44ff-421a-98e2-bc345a325b94","choices":[],"created":1798372357,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sjwcqccccccccccccccccccccccccccccccccccccccccccci2ap5cccccccccccccccccccccccccccccccccccccccccccat26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpdhdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4cjd3333333333333333333333333333333333333333333f474frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-f624b480-1d39-4aa9-aaae-c6e33e4fadf1","choices":[{"index":0,"message":{"content":"a<|turn|>bEND tail","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sjwcqccccccccccccccccccccccccccccccccccccccccccci2ap5cccccccccccccccccccccccccccccccccccccccccccat26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpdhdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4cjd3333333333333333333333333333333333333333333f474frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-24a073fd-9f60-471c-85e4-fdb8605dc636","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-24a073fd-9f60-471c-85e4-fdb8605dc636","choices":[{"index":0,"delta":{"content":"<|turn|>"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-24a073fd-9f60-471c-85e4-fdb8605dc636","choices":[{"index":0,"delta":{"content":"b"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-24a073fd-9f60-471c-85e4-fdb8605dc636","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-24a073fd-9f60-471c-85e4-fdb8605dc636","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null,"logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-24a073fd-9f60-471c-85e4-fdb8605dc636","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372357,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-24a073fd-9f60-471c-85e4-fdb8605dc636","choices":[],"created":1798372357,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

...
