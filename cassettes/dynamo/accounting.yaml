# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: dynamo, protocol: openai-chat, model: scripted, version: 1.6.1 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-27T11:52:24Z', release: 3}
  exchanges: 8
  cells:
    match-billed whole:
      fingerprint: c9b41f52ddbe
      recording: 0
      way: scripted
      stops:
      - [<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-]
    match-billed stream:
      fingerprint: c9b41f52ddbe
      recording: 0
      way: scripted
      stops:
      - [<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-]
    logprobs whole:
      fingerprint: e01af9d2c133
      recording: 0
      way: scripted
      stops:
      - [END]
    logprobs stream:
      fingerprint: e01af9d2c133
      recording: 0
      way: scripted
      stops:
      - [END]
interactions:
- stopcheck:
    cells: [match-billed whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-9eba2069-0966-4530-86be-58ac85be8d81","choices":[{"index":0,"message":{"content":"alpha<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-6>> and then the text goes on for a good while after the stop has come","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":22,"total_tokens":360,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [match-billed whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-a338676f-c51a-4793-b0e2-cd9f7cbdfec9","choices":[{"index":0,"message":{"content":"alpha","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [match-billed stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-2513237d-96cb-469e-9af1-3f4c4f25826c","choices":[{"index":0,"delta":{"content":"alpha<<","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2513237d-96cb-469e-9af1-3f4c4f25826c","choices":[{"index":0,"delta":{"content":"1-2-3-4"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2513237d-96cb-469e-9af1-3f4c4f25826c","choices":[{"index":0,"delta":{"content":"-5-6-7-"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2513237d-96cb-469e-9af1-3f4c4f25826c","choices":[{"index":0,"delta":{"content":"8-9-0-1"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2513237d-96cb-469e-9af1-3f4c4f25826c","choices":[{"index":0,"delta":{"content":"-2-3-4-"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2513237d-96cb-469e-9af1-3f4c4f25826c","choices":[{"index":0,"delta":{"content":"5-6>>"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2513237d-96cb-469e-9af1-3f4c4f25826c","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2513237d-96cb-469e-9af1-3f4c4f25826c","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2513237d-96cb-469e-9af1-3f4c4f25826c","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2513237d-96cb-469e-9af1-3f4c4f25826c","choices":[{"index":0,"delta":{"content":" text"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2513237d-96cb-469e-9af1-3f4c4f25826c","choices":[{"index":0,"delta":{"content":" goes"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2513237d-96cb-469e-9af1-3f4c4f25826c","choices":[{"index":0,"delta":{"content":" on"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2513237d-96cb-469e-9af1-3f4c4f25826c","choices":[{"index":0,"delta":{"content":" for"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2513237d-96cb-469e-9af1-3f4c4f25826c","choices":[{"index":0,"delta":{"content":" a"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2513237d-96cb-469e-9af1-3f4c4f25826c","choices":[{"index":0,"delta":{"content":" good"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2513237d-96cb-469e-9af1-3f4c4f25826c","choices":[{"index":0,"delta":{"content":" while"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2513237d-96cb-469e-9af1-3f4c4f25826c","choices":[{"index":0,"delta":{"content":" after"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2513237d-96cb-469e-9af1-3f4c4f25826c","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2513237d-96cb-469e-9af1-3f4c4f25826c","choices":[{"index":0,"delta":{"content":" stop"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2513237d-96cb-469e-9af1-3f4c4f25826c","choices":[{"index":0,"delta":{"content":" has"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2513237d-96cb-469e-9af1-3f4c4f25826c","choices":[{"index":0,"delta":{"content":" come"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2513237d-96cb-469e-9af1-3f4c4f25826c","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2513237d-96cb-469e-9af1-3f4c4f25826c","choices":[],"created":1798372351,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":22,"total_tokens":360,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [match-billed stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-1529487c-c9f4-4188-83b0-b77069a7184e","choices":[{"index":0,"delta":{"content":"alpha","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1529487c-c9f4-4188-83b0-b77069a7184e","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1529487c-c9f4-4188-83b0-b77069a7184e","choices":[],"created":1798372351,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [logprobs whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tejd6nccccccccccccccccccccccccccccccccccccccccccnwyotvccccccccccccccccccccccccccccccccccccccccccdasvwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttou333333333333333333333333333333333333333333miu7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-b7fa7501-38eb-46f5-9187-271f2619a111","choices":[{"index":0,"message":{"content":"Hello,END of it","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [logprobs whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tejd6nccccccccccccccccccccccccccccccccccccccccccnwyotvccccccccccccccccccccccccccccccccccccccccccdasvwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttou333333333333333333333333333333333333333333miu7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-ffe40610-f189-4f6e-b12d-235fefd6c50c","choices":[{"index":0,"message":{"content":"Hello,","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [logprobs stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tejd6nccccccccccccccccccccccccccccccccccccccccccnwyotvccccccccccccccccccccccccccccccccccccccccccdasvwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttou333333333333333333333333333333333333333333miu7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-82aa0878-7746-4932-80ce-0eaa6bc17420","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-82aa0878-7746-4932-80ce-0eaa6bc17420","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-82aa0878-7746-4932-80ce-0eaa6bc17420","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-82aa0878-7746-4932-80ce-0eaa6bc17420","choices":[{"index":0,"delta":{"content":"D"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-82aa0878-7746-4932-80ce-0eaa6bc17420","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-82aa0878-7746-4932-80ce-0eaa6bc17420","choices":[{"index":0,"delta":{"content":" it"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-82aa0878-7746-4932-80ce-0eaa6bc17420","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-82aa0878-7746-4932-80ce-0eaa6bc17420","choices":[],"created":1798372351,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [logprobs stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tejd6nccccccccccccccccccccccccccccccccccccccccccnwyotvccccccccccccccccccccccccccccccccccccccccccdasvwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttou333333333333333333333333333333333333333333miu7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-128abac2-c2ea-4cba-84cf-b0bb636fc8cb","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-128abac2-c2ea-4cba-84cf-b0bb636fc8cb","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-128abac2-c2ea-4cba-84cf-b0bb636fc8cb","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-128abac2-c2ea-4cba-84cf-b0bb636fc8cb","choices":[],"created":1798372351,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

...
