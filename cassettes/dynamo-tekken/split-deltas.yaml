# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: dynamo-tekken, protocol: openai-chat, model: scripted, version: 1.6.1 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-27T11:52:51Z', tokenizer: tekken_240911.json, release: 3}
  exchanges: 12
  cells:
    two-tokens whole:
      fingerprint: e55624f8b9b9
      recording: 0
      way: scripted
      stops:
      - [END]
    two-tokens stream:
      fingerprint: e55624f8b9b9
      recording: 0
      way: scripted
      stops:
      - [END]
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
    held-at-end whole:
      fingerprint: 41c1def4cc90
      recording: 0
      way: scripted
      stops:
      - [seven eight]
      spelling:
        53544f50: ['5354', 4f50]
    held-at-end stream:
      fingerprint: 41c1def4cc90
      recording: 0
      way: scripted
      stops:
      - [seven eight]
      spelling:
        53544f50: ['5354', 4f50]
interactions:
- stopcheck:
    cells: [two-tokens whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit a m m in and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t b a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a c a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-baf42d4f-ce99-4b07-a7f3-34e2eda6ee19","choices":[{"index":0,"message":{"content":"Hello END tail","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":217,"completion_tokens":6,"total_tokens":223,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [two-tokens whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit a m m in and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t b a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a c a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-5179ac7c-21f8-4906-8849-a3697dcb8b5b","choices":[{"index":0,"message":{"content":"Hello ","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":217,"completion_tokens":4,"total_tokens":221,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [two-tokens stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit a m m in and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t b a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a c a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-ba7502be-c5e3-4874-a609-08039b357e99","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ba7502be-c5e3-4874-a609-08039b357e99","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ba7502be-c5e3-4874-a609-08039b357e99","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ba7502be-c5e3-4874-a609-08039b357e99","choices":[{"index":0,"delta":{"content":"D"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ba7502be-c5e3-4874-a609-08039b357e99","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ba7502be-c5e3-4874-a609-08039b357e99","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ba7502be-c5e3-4874-a609-08039b357e99","choices":[],"created":1798372414,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":217,"completion_tokens":6,"total_tokens":223,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [two-tokens stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit a m m in and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t b a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a c a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-f1578453-f79e-4921-b332-4e958bd804ef","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f1578453-f79e-4921-b332-4e958bd804ef","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f1578453-f79e-4921-b332-4e958bd804ef","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f1578453-f79e-4921-b332-4e958bd804ef","choices":[],"created":1798372414,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":217,"completion_tokens":4,"total_tokens":221,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [held-at-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit a m m in and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t b a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a c a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-288bbbaa-5876-4a8a-b5a8-664a924b6f35","choices":[{"index":0,"message":{"content":"Hello EN","refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":217,"completion_tokens":3,"total_tokens":220,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [held-at-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit a m m in and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t b a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a c a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-19585e4d-d4bd-4469-b67c-162c8ccde52e","choices":[{"index":0,"message":{"content":"Hello EN","refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":217,"completion_tokens":3,"total_tokens":220,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [held-at-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit a m m in and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t b a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a c a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-5e322d43-effd-4b1c-9e56-cdffd1f40b05","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5e322d43-effd-4b1c-9e56-cdffd1f40b05","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5e322d43-effd-4b1c-9e56-cdffd1f40b05","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":"length","logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5e322d43-effd-4b1c-9e56-cdffd1f40b05","choices":[],"created":1798372414,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":217,"completion_tokens":3,"total_tokens":220,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [held-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit a m m in and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t b a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a c a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-19dba0d2-2325-4114-9849-6993a8e0470f","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-19dba0d2-2325-4114-9849-6993a8e0470f","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-19dba0d2-2325-4114-9849-6993a8e0470f","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":"length","logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-19dba0d2-2325-4114-9849-6993a8e0470f","choices":[],"created":1798372414,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":217,"completion_tokens":3,"total_tokens":220,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [held-at-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-660800ea-3266-43d5-96ad-e3dce7ecc1bb","choices":[{"index":0,"message":{"content":"one-two three END four\nSTOP five six seven","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":217,"completion_tokens":14,"total_tokens":231,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [held-at-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["seven eight"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-39a7c2e6-c9dc-48f8-bff4-6f9efc7eb712","choices":[{"index":0,"message":{"content":"one-two three END four\nSTOP five six seven","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":217,"completion_tokens":14,"total_tokens":231,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [held-at-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-77b411ee-f8c9-4c17-9afb-5c9e945fa86a","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-77b411ee-f8c9-4c17-9afb-5c9e945fa86a","choices":[{"index":0,"delta":{"content":"-"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-77b411ee-f8c9-4c17-9afb-5c9e945fa86a","choices":[{"index":0,"delta":{"content":"two"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-77b411ee-f8c9-4c17-9afb-5c9e945fa86a","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-77b411ee-f8c9-4c17-9afb-5c9e945fa86a","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-77b411ee-f8c9-4c17-9afb-5c9e945fa86a","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-77b411ee-f8c9-4c17-9afb-5c9e945fa86a","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-77b411ee-f8c9-4c17-9afb-5c9e945fa86a","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-77b411ee-f8c9-4c17-9afb-5c9e945fa86a","choices":[{"index":0,"delta":{"content":"ST"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-77b411ee-f8c9-4c17-9afb-5c9e945fa86a","choices":[{"index":0,"delta":{"content":"OP"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-77b411ee-f8c9-4c17-9afb-5c9e945fa86a","choices":[{"index":0,"delta":{"content":" five"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-77b411ee-f8c9-4c17-9afb-5c9e945fa86a","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-77b411ee-f8c9-4c17-9afb-5c9e945fa86a","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-77b411ee-f8c9-4c17-9afb-5c9e945fa86a","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-77b411ee-f8c9-4c17-9afb-5c9e945fa86a","choices":[],"created":1798372414,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":217,"completion_tokens":14,"total_tokens":231,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [held-at-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["seven eight"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-fe1bd846-63cf-4d22-933b-6f0ea3b15305","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fe1bd846-63cf-4d22-933b-6f0ea3b15305","choices":[{"index":0,"delta":{"content":"-"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fe1bd846-63cf-4d22-933b-6f0ea3b15305","choices":[{"index":0,"delta":{"content":"two"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fe1bd846-63cf-4d22-933b-6f0ea3b15305","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fe1bd846-63cf-4d22-933b-6f0ea3b15305","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fe1bd846-63cf-4d22-933b-6f0ea3b15305","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fe1bd846-63cf-4d22-933b-6f0ea3b15305","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fe1bd846-63cf-4d22-933b-6f0ea3b15305","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fe1bd846-63cf-4d22-933b-6f0ea3b15305","choices":[{"index":0,"delta":{"content":"ST"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fe1bd846-63cf-4d22-933b-6f0ea3b15305","choices":[{"index":0,"delta":{"content":"OP"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fe1bd846-63cf-4d22-933b-6f0ea3b15305","choices":[{"index":0,"delta":{"content":" five"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fe1bd846-63cf-4d22-933b-6f0ea3b15305","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fe1bd846-63cf-4d22-933b-6f0ea3b15305","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fe1bd846-63cf-4d22-933b-6f0ea3b15305","choices":[{"index":0,"delta":{"content":"seven"},"finish_reason":"stop","logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fe1bd846-63cf-4d22-933b-6f0ea3b15305","choices":[],"created":1798372414,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":217,"completion_tokens":14,"total_tokens":231,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

...
