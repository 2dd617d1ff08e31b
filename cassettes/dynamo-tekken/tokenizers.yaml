# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: dynamo-tekken, protocol: openai-chat, model: scripted, version: 1.6.1 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-27T11:52:51Z', tokenizer: tekken_240911.json, release: 3}
  exchanges: 60
  cells:
    bare-stop-in-spaced-token whole:
      fingerprint: aecf1bfdc152
      recording: 0
      way: scripted
      stops:
      - [END]
    bare-stop-in-spaced-token stream:
      fingerprint: aecf1bfdc152
      recording: 0
      way: scripted
      stops:
      - [END]
    spaced-stop-in-spaced-token whole:
      fingerprint: 1c4d1094b569
      recording: 0
      way: scripted
      stops:
      - [' END']
    spaced-stop-in-spaced-token stream:
      fingerprint: 1c4d1094b569
      recording: 0
      way: scripted
      stops:
      - [' END']
    spaced-stop-with-separate-space whole:
      fingerprint: 7460aba50065
      recording: 0
      way: scripted
      stops:
      - [' END']
    spaced-stop-with-separate-space stream:
      fingerprint: 7460aba50065
      recording: 0
      way: scripted
      stops:
      - [' END']
    bare-stop-gains-no-space whole:
      fingerprint: 7e98620706b3
      recording: 0
      way: scripted
      stops:
      - [END]
    bare-stop-gains-no-space stream:
      fingerprint: 7e98620706b3
      recording: 0
      way: scripted
      stops:
      - [END]
    spaced-stop-needs-its-space whole:
      fingerprint: c686656efd6e
      recording: 0
      way: scripted
      stops:
      - [' END']
    spaced-stop-needs-its-space stream:
      fingerprint: c686656efd6e
      recording: 0
      way: scripted
      stops:
      - [' END']
    space-marker-is-no-space whole:
      fingerprint: a0d65a4e3c43
      recording: 0
      way: scripted
      stops:
      - [▁END]
    space-marker-is-no-space stream:
      fingerprint: a0d65a4e3c43
      recording: 0
      way: scripted
      stops:
      - [▁END]
    stop-in-fallback-bytes whole:
      fingerprint: e67c87c6a0df
      recording: 0
      way: scripted
      stops:
      - ["\U0001F9A9"]
    stop-in-fallback-bytes stream:
      fingerprint: e67c87c6a0df
      recording: 0
      way: scripted
      stops:
      - ["\U0001F9A9"]
    newline-as-fallback-byte whole:
      fingerprint: d209a1b4d32a
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
    newline-as-fallback-byte stream:
      fingerprint: d209a1b4d32a
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
    match-ends-beside-half-a-character whole:
      fingerprint: 70d32bab7036
      recording: 0
      way: scripted
      stops:
      - ['a ']
    match-ends-beside-half-a-character stream:
      fingerprint: 70d32bab7036
      recording: 0
      way: scripted
      stops:
      - ['a ']
    held-text-before-fallback-byte whole:
      fingerprint: 1d8a6f3874bc
      recording: 0
      way: scripted
      stops:
      - [END]
    held-text-before-fallback-byte stream:
      fingerprint: 1d8a6f3874bc
      recording: 0
      way: scripted
      stops:
      - [END]
    control-token-name-spelled-out whole:
      fingerprint: b91711456f37
      recording: 0
      way: scripted
      stops:
      - ['[INST]', </s>]
      spelling:
        494e5354: [494e, '5354']
    control-token-name-spelled-out stream:
      fingerprint: b91711456f37
      recording: 0
      way: scripted
      stops:
      - ['[INST]', </s>]
      spelling:
        494e5354: [494e, '5354']
    control-token-before-match whole:
      fingerprint: 42757aeffc9b
      recording: 0
      way: scripted
      stops:
      - [END]
    control-token-before-match stream:
      fingerprint: 42757aeffc9b
      recording: 0
      way: scripted
      stops:
      - [END]
    two-stops-in-a-real-token whole:
      fingerprint: 8b13b75896c1
      recording: 0
      way: scripted
      stops:
      - - "\n"
        - .
    two-stops-in-a-real-token whole list-order:
      fingerprint: 8b13b75896c1
      recording: 0
      way: scripted
      stops:
      - - .
        - "\n"
      varies: [two-stops-in-a-real-token whole, list-order, whole, '{"id":"two-stops-in-a-real-token","emits":["It"," is"," done",".\n","Next"," one"],"stop":[".","\n"],"echo":false}']
    two-stops-in-a-real-token whole several-stops:
      fingerprint: 8b13b75896c1
      recording: 0
      way: scripted
      stops:
      - [.]
      varies: [two-stops-in-a-real-token whole, several-stops, whole, '{"id":"two-stops-in-a-real-token","emits":["It"," is"," done",".\n","Next"," one"],"stop":["."],"echo":false}']
    two-stops-in-a-real-token whole inside-token:
      fingerprint: 8b13b75896c1
      recording: 0
      way: scripted
      stops:
      - - "\n"
        - .
      varies: [two-stops-in-a-real-token whole, inside-token, whole, '{"id":"two-stops-in-a-real-token","emits":[{"bytes":"4974"},{"bytes":"206973"},{"bytes":"20646f6e65"},{"bytes":"2e"},{"bytes":"0a"},{"bytes":"4e657874"},{"bytes":"206f6e65"}],"stop":["\n","."],"echo":false}']
    two-stops-in-a-real-token whole other-tokens:
      fingerprint: 8b13b75896c1
      recording: 0
      way: scripted
      stops:
      - - "\n"
        - .
      varies: [two-stops-in-a-real-token whole, other-tokens, whole, '{"id":"two-stops-in-a-real-token","emits":[{"bytes":"4974"},{"bytes":"206973"},{"bytes":"20646f6e65"},{"bytes":"2e"},{"bytes":"0a"},{"bytes":"4e657874"},{"bytes":"206f6e65"}],"stop":["\n","."],"echo":false}']
    two-stops-in-a-real-token whole stop-text:
      fingerprint: 8b13b75896c1
      recording: 0
      way: scripted
      stops:
      - [A, B]
      varies: [two-stops-in-a-real-token whole, stop-text, whole, '{"id":"two-stops-in-a-real-token","emits":[{"bytes":"4974"},{"bytes":"206973"},{"bytes":"20646f6e65"},{"bytes":"4241"},{"bytes":"4e657874"},{"bytes":"206f6e65"}],"stop":["A","B"],"echo":false}']
    two-stops-in-a-real-token stream:
      fingerprint: 8b13b75896c1
      recording: 0
      way: scripted
      stops:
      - - "\n"
        - .
      backing: {list-order-wins: 1}
    logprobs-on-real-tokens whole:
      fingerprint: 7d3fbdb2b105
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
    logprobs-on-real-tokens stream:
      fingerprint: 7d3fbdb2b105
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
interactions:
- stopcheck:
    cells: [bare-stop-in-spaced-token whole, spaced-stop-in-spaced-token whole, space-marker-is-no-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of be con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u for m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a r a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-7cac5055-dcc9-40de-8153-22968c896378","choices":[{"index":0,"message":{"content":"one END of it","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":217,"completion_tokens":5,"total_tokens":222,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [bare-stop-in-spaced-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of be con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u for m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a r a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-f1c8bfe8-b2f9-495e-ae7b-fc9e3fee0c23","choices":[{"index":0,"message":{"content":"one ","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":217,"completion_tokens":2,"total_tokens":219,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [bare-stop-in-spaced-token stream, spaced-stop-in-spaced-token stream, space-marker-is-no-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of be con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u for m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a r a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-f5229f24-844f-4baf-a48f-839f68ce062a","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f5229f24-844f-4baf-a48f-839f68ce062a","choices":[{"index":0,"delta":{"content":" END"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f5229f24-844f-4baf-a48f-839f68ce062a","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f5229f24-844f-4baf-a48f-839f68ce062a","choices":[{"index":0,"delta":{"content":" it"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f5229f24-844f-4baf-a48f-839f68ce062a","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f5229f24-844f-4baf-a48f-839f68ce062a","choices":[],"created":1798372414,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":217,"completion_tokens":5,"total_tokens":222,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [bare-stop-in-spaced-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of be con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u for m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a r a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-a5a50c9b-3361-472d-aa85-0e54b3d201f9","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a5a50c9b-3361-472d-aa85-0e54b3d201f9","choices":[{"index":0,"delta":{"content":" "},"finish_reason":"stop","logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a5a50c9b-3361-472d-aa85-0e54b3d201f9","choices":[],"created":1798372414,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":217,"completion_tokens":2,"total_tokens":219,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [spaced-stop-in-spaced-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of be con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u for m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a r a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-c00e03fc-4c1e-43a1-9d2f-32d9f9af92c2","choices":[{"index":0,"message":{"content":"one","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":217,"completion_tokens":2,"total_tokens":219,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [spaced-stop-in-spaced-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of be con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u for m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a r a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-2d0a6e37-2ac5-4895-8e09-3832d06fa353","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2d0a6e37-2ac5-4895-8e09-3832d06fa353","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2d0a6e37-2ac5-4895-8e09-3832d06fa353","choices":[],"created":1798372414,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":217,"completion_tokens":2,"total_tokens":219,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [spaced-stop-with-separate-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of m r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-933f6b72-653f-4869-8663-2b9f38c30bdd","choices":[{"index":0,"message":{"content":"one END of it","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":217,"completion_tokens":6,"total_tokens":223,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [spaced-stop-with-separate-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of m r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-df7d0f3e-16ea-40e1-b731-5312386bad21","choices":[{"index":0,"message":{"content":"one","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":217,"completion_tokens":3,"total_tokens":220,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [spaced-stop-with-separate-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of m r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-1b53be1d-4d3a-468f-a893-efd8a75144f9","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1b53be1d-4d3a-468f-a893-efd8a75144f9","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1b53be1d-4d3a-468f-a893-efd8a75144f9","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1b53be1d-4d3a-468f-a893-efd8a75144f9","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1b53be1d-4d3a-468f-a893-efd8a75144f9","choices":[{"index":0,"delta":{"content":" it"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1b53be1d-4d3a-468f-a893-efd8a75144f9","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1b53be1d-4d3a-468f-a893-efd8a75144f9","choices":[],"created":1798372414,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":217,"completion_tokens":6,"total_tokens":223,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [spaced-stop-with-separate-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of m r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-8d26eaf3-de91-4059-9775-bbba0256ec78","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8d26eaf3-de91-4059-9775-bbba0256ec78","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8d26eaf3-de91-4059-9775-bbba0256ec78","choices":[],"created":1798372415,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":217,"completion_tokens":3,"total_tokens":220,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [bare-stop-gains-no-space whole, spaced-stop-needs-its-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-a90bb248-2487-44ef-a829-088fccc75e32","choices":[{"index":0,"message":{"content":"oneEND of it","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":217,"completion_tokens":5,"total_tokens":222,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [bare-stop-gains-no-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-883d77e8-1a7f-4adb-ac18-84b67e1b5972","choices":[{"index":0,"message":{"content":"one","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":217,"completion_tokens":2,"total_tokens":219,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [bare-stop-gains-no-space stream, spaced-stop-needs-its-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-8ce48d37-eba6-495d-9e5d-1d8f521bbaca","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8ce48d37-eba6-495d-9e5d-1d8f521bbaca","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8ce48d37-eba6-495d-9e5d-1d8f521bbaca","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8ce48d37-eba6-495d-9e5d-1d8f521bbaca","choices":[{"index":0,"delta":{"content":" it"},"finish_reason":null,"logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8ce48d37-eba6-495d-9e5d-1d8f521bbaca","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372414,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8ce48d37-eba6-495d-9e5d-1d8f521bbaca","choices":[],"created":1798372414,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":217,"completion_tokens":5,"total_tokens":222,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [bare-stop-gains-no-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-e4296f4c-02f5-4277-858f-b681dba32fd1","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e4296f4c-02f5-4277-858f-b681dba32fd1","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e4296f4c-02f5-4277-858f-b681dba32fd1","choices":[],"created":1798372415,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":217,"completion_tokens":2,"total_tokens":219,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [spaced-stop-needs-its-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-3f67af75-ca18-424e-93c5-24a61aa62ba9","choices":[{"index":0,"message":{"content":"oneEND of it","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":217,"completion_tokens":5,"total_tokens":222,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [spaced-stop-needs-its-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-b5aebf84-8249-4660-a9d9-1c81651d4435","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b5aebf84-8249-4660-a9d9-1c81651d4435","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b5aebf84-8249-4660-a9d9-1c81651d4435","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b5aebf84-8249-4660-a9d9-1c81651d4435","choices":[{"index":0,"delta":{"content":" it"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b5aebf84-8249-4660-a9d9-1c81651d4435","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b5aebf84-8249-4660-a9d9-1c81651d4435","choices":[],"created":1798372415,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":217,"completion_tokens":5,"total_tokens":222,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [space-marker-is-no-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["▁END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of be con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u for m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a r a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-1d808da0-72b9-4a6d-afcc-0af8ff05864b","choices":[{"index":0,"message":{"content":"one END of it","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":217,"completion_tokens":5,"total_tokens":222,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [space-marker-is-no-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["▁END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of be con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u for m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a r a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-d5947a9d-34bc-4618-ad7a-5d28d4abec06","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d5947a9d-34bc-4618-ad7a-5d28d4abec06","choices":[{"index":0,"delta":{"content":" END"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d5947a9d-34bc-4618-ad7a-5d28d4abec06","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d5947a9d-34bc-4618-ad7a-5d28d4abec06","choices":[{"index":0,"delta":{"content":" it"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d5947a9d-34bc-4618-ad7a-5d28d4abec06","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d5947a9d-34bc-4618-ad7a-5d28d4abec06","choices":[],"created":1798372415,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":217,"completion_tokens":5,"total_tokens":222,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [stop-in-fallback-bytes whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of g o of de con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u the c c c m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"chatcmpl-49322b2e-ec50-4f82-b92b-75250285ce12\",\"choices\":[{\"index\":0,\"message\":{\"content\":\"one\U0001F9A9 of it\",\"refusal\":null,\"role\":\"assistant\"},\"finish_reason\":\"stop\",\"logprobs\":null}],\"created\":1798372415,\"model\":\"scripted\",\"object\":\"chat.completion\",\"usage\":{\"prompt_tokens\":217,\"completion_tokens\":8,\"total_tokens\":225,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}"
- stopcheck:
    cells: [stop-in-fallback-bytes whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"\U0001F9A9\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Emit of g o of de con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u the c c c m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-cbb9726a-c8f1-45e7-ae02-e8e79a8a93a7","choices":[{"index":0,"message":{"content":"one","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":217,"completion_tokens":5,"total_tokens":222,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [stop-in-fallback-bytes stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of g o of de con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u the c c c m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"id\":\"chatcmpl-dc0786de-53e0-481b-8171-37165fd8f6a9\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"one\",\"role\":\"assistant\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372415,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-dc0786de-53e0-481b-8171-37165fd8f6a9\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\U0001F9A9\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372415,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-dc0786de-53e0-481b-8171-37165fd8f6a9\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" of\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372415,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-dc0786de-53e0-481b-8171-37165fd8f6a9\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" it\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372415,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-dc0786de-53e0-481b-8171-37165fd8f6a9\",\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":\"stop\",\"logprobs\":null}],\"created\":1798372415,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-dc0786de-53e0-481b-8171-37165fd8f6a9\",\"choices\":[],\"created\":1798372415,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\",\"usage\":{\"prompt_tokens\":217,\"completion_tokens\":8,\"total_tokens\":225,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [stop-in-fallback-bytes stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"\U0001F9A9\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Emit of g o of de con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u the c c c m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-088e28f1-6271-408f-96e1-8eec66c15ad6","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-088e28f1-6271-408f-96e1-8eec66c15ad6","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-088e28f1-6271-408f-96e1-8eec66c15ad6","choices":[],"created":1798372415,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":217,"completion_tokens":5,"total_tokens":222,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [newline-as-fallback-byte whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of to and s con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u be for a m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t d a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-09d72114-3102-4aaf-8f62-6841ca0e3272","choices":[{"index":0,"message":{"content":"one\nUser: of it","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":217,"completion_tokens":7,"total_tokens":224,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [newline-as-fallback-byte whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of to and s con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u be for a m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t d a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-60c4638b-4bd7-4477-ae05-913f6e2bb4c6","choices":[{"index":0,"message":{"content":"one","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":217,"completion_tokens":4,"total_tokens":221,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [newline-as-fallback-byte stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of to and s con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u be for a m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t d a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-f0963c51-d0f8-4e18-ac09-518d31b866a2","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f0963c51-d0f8-4e18-ac09-518d31b866a2","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f0963c51-d0f8-4e18-ac09-518d31b866a2","choices":[{"index":0,"delta":{"content":"User"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f0963c51-d0f8-4e18-ac09-518d31b866a2","choices":[{"index":0,"delta":{"content":":"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f0963c51-d0f8-4e18-ac09-518d31b866a2","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f0963c51-d0f8-4e18-ac09-518d31b866a2","choices":[{"index":0,"delta":{"content":" it"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f0963c51-d0f8-4e18-ac09-518d31b866a2","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f0963c51-d0f8-4e18-ac09-518d31b866a2","choices":[],"created":1798372415,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":217,"completion_tokens":7,"total_tokens":224,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [newline-as-fallback-byte stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of to and s con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u be for a m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t d a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-29712751-3989-4dc5-b14a-a744211c22b0","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-29712751-3989-4dc5-b14a-a744211c22b0","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-29712751-3989-4dc5-b14a-a744211c22b0","choices":[],"created":1798372415,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":217,"completion_tokens":4,"total_tokens":221,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [match-ends-beside-half-a-character whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of e f a con con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t s f d m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a con a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-31fc35cc-84da-4006-9ba3-2f238aecaccf","choices":[{"index":0,"message":{"content":"one,a ✓ of it","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":217,"completion_tokens":8,"total_tokens":225,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a "], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of e f a con con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t s f d m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a con a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-7c809fbd-76d8-4b55-a625-21b58e5260f0","choices":[{"index":0,"message":{"content":"one,","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":217,"completion_tokens":5,"total_tokens":222,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of e f a con con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t s f d m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a con a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-e319060f-fd83-4b9b-a17f-1f07a419853b","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e319060f-fd83-4b9b-a17f-1f07a419853b","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e319060f-fd83-4b9b-a17f-1f07a419853b","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e319060f-fd83-4b9b-a17f-1f07a419853b","choices":[{"index":0,"delta":{"content":" ✓"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e319060f-fd83-4b9b-a17f-1f07a419853b","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e319060f-fd83-4b9b-a17f-1f07a419853b","choices":[{"index":0,"delta":{"content":" it"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e319060f-fd83-4b9b-a17f-1f07a419853b","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e319060f-fd83-4b9b-a17f-1f07a419853b","choices":[],"created":1798372415,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":217,"completion_tokens":8,"total_tokens":225,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [match-ends-beside-half-a-character stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a "], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of e f a con con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t s f d m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a con a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-3a8a9bc2-b96d-4998-8f57-1d2eae33a102","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3a8a9bc2-b96d-4998-8f57-1d2eae33a102","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3a8a9bc2-b96d-4998-8f57-1d2eae33a102","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3a8a9bc2-b96d-4998-8f57-1d2eae33a102","choices":[],"created":1798372415,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":217,"completion_tokens":5,"total_tokens":222,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of st of be l con t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u in the d c m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-f39f0662-db22-4720-a405-8249c3531a45","choices":[{"index":0,"message":{"content":"one E�","refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":217,"completion_tokens":3,"total_tokens":220,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [held-text-before-fallback-byte whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of st of be l con t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u in the d c m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-f5a4c119-c654-4bf4-87dd-c6706b055a0d","choices":[{"index":0,"message":{"content":"one E�","refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":217,"completion_tokens":3,"total_tokens":220,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [held-text-before-fallback-byte stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of st of be l con t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u in the d c m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-dafb2f16-c696-4103-bf6e-d20be39a6aaf","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-dafb2f16-c696-4103-bf6e-d20be39a6aaf","choices":[{"index":0,"delta":{"content":" E"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-dafb2f16-c696-4103-bf6e-d20be39a6aaf","choices":[{"index":0,"delta":{"content":"�"},"finish_reason":"length","logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-dafb2f16-c696-4103-bf6e-d20be39a6aaf","choices":[],"created":1798372415,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":217,"completion_tokens":3,"total_tokens":220,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of st of be l con t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u in the d c m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-a885796d-9fc4-49b8-ae4d-97baa59560b6","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a885796d-9fc4-49b8-ae4d-97baa59560b6","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a885796d-9fc4-49b8-ae4d-97baa59560b6","choices":[{"index":0,"delta":{"content":"E�"},"finish_reason":"length","logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a885796d-9fc4-49b8-ae4d-97baa59560b6","choices":[],"created":1798372415,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":217,"completion_tokens":3,"total_tokens":220,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [control-token-name-spelled-out whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of d the s p con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u s d t s m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a d d a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-8d51b506-833f-4be2-84a4-319b5990eca5","choices":[{"index":0,"message":{"content":"one[INST] of it","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":217,"completion_tokens":8,"total_tokens":225,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [control-token-name-spelled-out whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["[INST]", "</s>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of d the s p con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u s d t s m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a d d a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-8697b4b1-045a-4839-88f4-908b59ffbcaf","choices":[{"index":0,"message":{"content":"one","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":217,"completion_tokens":5,"total_tokens":222,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [control-token-name-spelled-out stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of d the s p con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u s d t s m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a d d a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-3ed04de1-5da9-4b90-b08e-77df0ee31384","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3ed04de1-5da9-4b90-b08e-77df0ee31384","choices":[{"index":0,"delta":{"content":"["},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3ed04de1-5da9-4b90-b08e-77df0ee31384","choices":[{"index":0,"delta":{"content":"IN"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3ed04de1-5da9-4b90-b08e-77df0ee31384","choices":[{"index":0,"delta":{"content":"ST"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3ed04de1-5da9-4b90-b08e-77df0ee31384","choices":[{"index":0,"delta":{"content":"]"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3ed04de1-5da9-4b90-b08e-77df0ee31384","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3ed04de1-5da9-4b90-b08e-77df0ee31384","choices":[{"index":0,"delta":{"content":" it"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3ed04de1-5da9-4b90-b08e-77df0ee31384","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3ed04de1-5da9-4b90-b08e-77df0ee31384","choices":[],"created":1798372415,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":217,"completion_tokens":8,"total_tokens":225,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [control-token-name-spelled-out stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["[INST]", "</s>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of d the s p con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u s d t s m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a d d a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-b8fe919e-2b55-40d5-9f64-48c5b040cee4","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b8fe919e-2b55-40d5-9f64-48c5b040cee4","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b8fe919e-2b55-40d5-9f64-48c5b040cee4","choices":[],"created":1798372415,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":217,"completion_tokens":5,"total_tokens":222,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [control-token-before-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of a r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-3047e5ae-40e6-431b-bb9d-8f6e3a4a5f51","choices":[{"index":0,"message":{"content":"oneEND of it","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":217,"completion_tokens":6,"total_tokens":223,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [control-token-before-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of a r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-cf96ea8f-b993-47f3-9890-c70d814df3c9","choices":[{"index":0,"message":{"content":"one","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":217,"completion_tokens":3,"total_tokens":220,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [control-token-before-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of a r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-4e42d5f0-d245-4c93-82a3-8eff439baa01","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e42d5f0-d245-4c93-82a3-8eff439baa01","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e42d5f0-d245-4c93-82a3-8eff439baa01","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e42d5f0-d245-4c93-82a3-8eff439baa01","choices":[{"index":0,"delta":{"content":" it"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e42d5f0-d245-4c93-82a3-8eff439baa01","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4e42d5f0-d245-4c93-82a3-8eff439baa01","choices":[],"created":1798372415,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":217,"completion_tokens":6,"total_tokens":223,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [control-token-before-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of a r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-412f735e-80f3-45fe-ad15-cf984fb2699f","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-412f735e-80f3-45fe-ad15-cf984fb2699f","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-412f735e-80f3-45fe-ad15-cf984fb2699f","choices":[],"created":1798372415,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":217,"completion_tokens":3,"total_tokens":220,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [two-stops-in-a-real-token whole, two-stops-in-a-real-token whole list-order, two-stops-in-a-real-token whole several-stops]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit p and con r a p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t v b of to th st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a p a in a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-a5a7f85f-eaff-4ded-b7ca-d33062be12ba","choices":[{"index":0,"message":{"content":"It is done.\nNext one","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":217,"completion_tokens":7,"total_tokens":224,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [two-stops-in-a-real-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n", "."], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit p and con r a p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t v b of to th st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a p a in a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-e8a0b8ff-bddc-4d7f-8cb5-aac33eaa0e25","choices":[{"index":0,"message":{"content":"It is done.","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":217,"completion_tokens":4,"total_tokens":221,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [two-stops-in-a-real-token whole]
    role: counter
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [".", "\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit p and con r a p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t v b of to th st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a p a in a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-4b1379bc-84f3-412e-b655-74f384269111","choices":[{"index":0,"message":{"content":"It is done","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":217,"completion_tokens":4,"total_tokens":221,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [two-stops-in-a-real-token whole list-order]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [".", "\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit p and con r a p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t v b of to th st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a p a in a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-56860c21-a27f-4520-b0dc-ae13c777b2bd","choices":[{"index":0,"message":{"content":"It is done","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372425,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":217,"completion_tokens":4,"total_tokens":221,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [two-stops-in-a-real-token whole several-stops]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["."], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit p and con r a p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t v b of to th st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a p a in a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-ca2261e0-b8e7-411a-8efc-7c5d6cd7d33f","choices":[{"index":0,"message":{"content":"It is done","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372425,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":217,"completion_tokens":4,"total_tokens":221,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [two-stops-in-a-real-token whole inside-token, two-stops-in-a-real-token whole other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit p and con v to a p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t v b of t be th st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a p a t in a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-6b9519e5-ca26-4e9b-8bdd-d04b7d2350a0","choices":[{"index":0,"message":{"content":"It is done.\nNext one","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372425,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":217,"completion_tokens":8,"total_tokens":225,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [two-stops-in-a-real-token whole inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n", "."], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit p and con v to a p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t v b of t be th st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a p a t in a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-94f88c04-5d16-4bfa-90f9-abadff8a208b","choices":[{"index":0,"message":{"content":"It is done","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372425,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":217,"completion_tokens":4,"total_tokens":221,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [two-stops-in-a-real-token whole other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n", "."], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit p and con v to a p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t v b of t be th st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a p a t in a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-ce22d839-4205-47ee-b2a9-fe6ab3d38566","choices":[{"index":0,"message":{"content":"It is done","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372425,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":217,"completion_tokens":4,"total_tokens":221,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [two-stops-in-a-real-token whole stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit p and con of a p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t v b of w th st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a p w in a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-0c0633be-2c73-4413-af42-68cf55639c46","choices":[{"index":0,"message":{"content":"It is doneBANext one","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372425,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":217,"completion_tokens":7,"total_tokens":224,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [two-stops-in-a-real-token whole stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["A", "B"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit p and con of a p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t v b of w th st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a p w in a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-98337a73-b4a1-409d-9b37-a4e9354a7e5d","choices":[{"index":0,"message":{"content":"It is doneB","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372425,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":217,"completion_tokens":4,"total_tokens":221,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [two-stops-in-a-real-token whole stop-text]
    role: counter
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["B", "A"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit p and con of a p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t v b of w th st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a p w in a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-7aef843b-c2e5-4aca-8d33-e7324ee55164","choices":[{"index":0,"message":{"content":"It is done","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372425,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":217,"completion_tokens":4,"total_tokens":221,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [two-stops-in-a-real-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit p and con r a p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t v b of to th st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a p a in a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-9f73ba6c-207b-47a1-a480-b7c1f3201a39","choices":[{"index":0,"delta":{"content":"It","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9f73ba6c-207b-47a1-a480-b7c1f3201a39","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9f73ba6c-207b-47a1-a480-b7c1f3201a39","choices":[{"index":0,"delta":{"content":" done"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9f73ba6c-207b-47a1-a480-b7c1f3201a39","choices":[{"index":0,"delta":{"content":".\n"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9f73ba6c-207b-47a1-a480-b7c1f3201a39","choices":[{"index":0,"delta":{"content":"Next"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9f73ba6c-207b-47a1-a480-b7c1f3201a39","choices":[{"index":0,"delta":{"content":" one"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9f73ba6c-207b-47a1-a480-b7c1f3201a39","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9f73ba6c-207b-47a1-a480-b7c1f3201a39","choices":[],"created":1798372415,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":217,"completion_tokens":7,"total_tokens":224,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [two-stops-in-a-real-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n", "."], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit p and con r a p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t v b of to th st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a p a in a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-e09a2383-ff9f-4b54-9134-b9315ba1bfcc","choices":[{"index":0,"delta":{"content":"It","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e09a2383-ff9f-4b54-9134-b9315ba1bfcc","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e09a2383-ff9f-4b54-9134-b9315ba1bfcc","choices":[{"index":0,"delta":{"content":" done"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e09a2383-ff9f-4b54-9134-b9315ba1bfcc","choices":[{"index":0,"delta":{"content":"."},"finish_reason":"stop","logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e09a2383-ff9f-4b54-9134-b9315ba1bfcc","choices":[],"created":1798372415,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":217,"completion_tokens":4,"total_tokens":221,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [two-stops-in-a-real-token stream]
    role: counter
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [".", "\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit p and con r a p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t v b of to th st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a p a in a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-4b9655d5-91bb-4342-818c-26882f78d880","choices":[{"index":0,"delta":{"content":"It","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4b9655d5-91bb-4342-818c-26882f78d880","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4b9655d5-91bb-4342-818c-26882f78d880","choices":[{"index":0,"delta":{"content":" done"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4b9655d5-91bb-4342-818c-26882f78d880","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4b9655d5-91bb-4342-818c-26882f78d880","choices":[],"created":1798372415,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":217,"completion_tokens":4,"total_tokens":221,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [logprobs-on-real-tokens whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "Emit a in to and s re the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th d be for a s u t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th s t d a g s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-178835a1-81f2-406b-81c6-554d6bdc7690","choices":[{"index":0,"message":{"content":"Hello there\nUser: Hi again","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":217,"completion_tokens":8,"total_tokens":225,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [logprobs-on-real-tokens whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "Emit a in to and s re the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th d be for a s u t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th s t d a g s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-f415debe-8157-443b-92d0-062c73851bcc","choices":[{"index":0,"message":{"content":"Hello there","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":217,"completion_tokens":5,"total_tokens":222,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [logprobs-on-real-tokens stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "Emit a in to and s re the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th d be for a s u t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th s t d a g s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-bd8ce9c2-5002-43d6-9976-67ce761ee61e","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bd8ce9c2-5002-43d6-9976-67ce761ee61e","choices":[{"index":0,"delta":{"content":" there"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bd8ce9c2-5002-43d6-9976-67ce761ee61e","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bd8ce9c2-5002-43d6-9976-67ce761ee61e","choices":[{"index":0,"delta":{"content":"User"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bd8ce9c2-5002-43d6-9976-67ce761ee61e","choices":[{"index":0,"delta":{"content":":"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bd8ce9c2-5002-43d6-9976-67ce761ee61e","choices":[{"index":0,"delta":{"content":" Hi"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bd8ce9c2-5002-43d6-9976-67ce761ee61e","choices":[{"index":0,"delta":{"content":" again"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bd8ce9c2-5002-43d6-9976-67ce761ee61e","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-bd8ce9c2-5002-43d6-9976-67ce761ee61e","choices":[],"created":1798372415,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":217,"completion_tokens":8,"total_tokens":225,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [logprobs-on-real-tokens stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "Emit a in to and s re the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th d be for a s u t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th s t d a g s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-ffb320a8-6f72-41cb-8cf6-3617acf5cb9e","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ffb320a8-6f72-41cb-8cf6-3617acf5cb9e","choices":[{"index":0,"delta":{"content":" there"},"finish_reason":null,"logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ffb320a8-6f72-41cb-8cf6-3617acf5cb9e","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372415,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ffb320a8-6f72-41cb-8cf6-3617acf5cb9e","choices":[],"created":1798372415,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":217,"completion_tokens":5,"total_tokens":222,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

...
