# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: dynamo-tekken, protocol: openai-chat, model: scripted, version: 1.6.1 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-27T11:52:51Z', tokenizer: tekken_240911.json, release: 3}
  exchanges: 6
  cells:
    space-before whole:
      fingerprint: 7b59698b58bc
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        53544f50: ['5354', 4f50]
    space-before stream:
      fingerprint: 7b59698b58bc
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        53544f50: ['5354', 4f50]
    newline-before whole:
      fingerprint: b75cb5a5f400
      recording: 0
      way: scripted
      stops:
      - [STOP]
      spelling:
        53544f50: ['5354', 4f50]
    newline-before stream:
      fingerprint: b75cb5a5f400
      recording: 0
      way: scripted
      stops:
      - [STOP]
      spelling:
        53544f50: ['5354', 4f50]
interactions:
- stopcheck:
    cells: [space-before whole, newline-before whole]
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
    cells: [space-before whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-f2181083-983e-4529-8d85-cc607bacdf8c","choices":[{"index":0,"message":{"content":"one-two three ","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":217,"completion_tokens":6,"total_tokens":223,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [space-before stream, newline-before stream]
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
    cells: [space-before stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-1d65fffe-5c04-408d-8343-111f5ff3c77d","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1d65fffe-5c04-408d-8343-111f5ff3c77d","choices":[{"index":0,"delta":{"content":"-"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1d65fffe-5c04-408d-8343-111f5ff3c77d","choices":[{"index":0,"delta":{"content":"two"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1d65fffe-5c04-408d-8343-111f5ff3c77d","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1d65fffe-5c04-408d-8343-111f5ff3c77d","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1d65fffe-5c04-408d-8343-111f5ff3c77d","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1d65fffe-5c04-408d-8343-111f5ff3c77d","choices":[],"created":1798372414,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":217,"completion_tokens":6,"total_tokens":223,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [newline-before whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-feec1e2f-d9ff-42cc-bf9c-b1cf1c29fb14","choices":[{"index":0,"message":{"content":"one-two three END four\n","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":217,"completion_tokens":10,"total_tokens":227,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [newline-before stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-b1479d69-c71f-44c5-82a6-2d6706c7d00b","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b1479d69-c71f-44c5-82a6-2d6706c7d00b","choices":[{"index":0,"delta":{"content":"-"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b1479d69-c71f-44c5-82a6-2d6706c7d00b","choices":[{"index":0,"delta":{"content":"two"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b1479d69-c71f-44c5-82a6-2d6706c7d00b","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b1479d69-c71f-44c5-82a6-2d6706c7d00b","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b1479d69-c71f-44c5-82a6-2d6706c7d00b","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b1479d69-c71f-44c5-82a6-2d6706c7d00b","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b1479d69-c71f-44c5-82a6-2d6706c7d00b","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b1479d69-c71f-44c5-82a6-2d6706c7d00b","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b1479d69-c71f-44c5-82a6-2d6706c7d00b","choices":[],"created":1798372414,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":217,"completion_tokens":10,"total_tokens":227,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

...
