# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: dynamo-tekken, protocol: openai-chat, model: scripted, version: 1.6.1 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-27T11:52:51Z', tokenizer: tekken_240911.json, release: 3}
  exchanges: 4
  cells:
    whole-token whole:
      fingerprint: cb7405fa80ed
      recording: 0
      way: scripted
      stops:
      - [two]
      spelling:
        53544f50: ['5354', 4f50]
    whole-token stream:
      fingerprint: cb7405fa80ed
      recording: 0
      way: scripted
      stops:
      - [two]
      spelling:
        53544f50: ['5354', 4f50]
interactions:
- stopcheck:
    cells: [whole-token whole]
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
    cells: [whole-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["two"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-46b9d838-8e5a-48dd-8dde-3dd0c25f3bdc","choices":[{"index":0,"message":{"content":"one-","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":217,"completion_tokens":3,"total_tokens":220,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [whole-token stream]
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
    cells: [whole-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["two"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-45dfd85f-cc0d-4ebd-9525-af3a6fc49878","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-45dfd85f-cc0d-4ebd-9525-af3a6fc49878","choices":[{"index":0,"delta":{"content":"-"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-45dfd85f-cc0d-4ebd-9525-af3a6fc49878","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-45dfd85f-cc0d-4ebd-9525-af3a6fc49878","choices":[],"created":1798372414,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":217,"completion_tokens":3,"total_tokens":220,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

...
