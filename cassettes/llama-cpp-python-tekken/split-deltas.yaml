# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-python-tekken, protocol: openai-chat, model: scripted, version: 0.3.38, scripted: true, recorded_at: '2026-12-27T12:08:25Z', tokenizer: tekken_240911.json, release: 3}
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
      string: '{"id":"chatcmpl-22068da9-a3ab-4f7c-895e-0cc8e3bb0d37","object":"chat.completion","created":1798373397,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello END tail","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":217,"completion_tokens":5,"total_tokens":222}}'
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
      string: '{"id":"chatcmpl-80d030e7-c48b-4e44-bb1c-88ffdd9a7c72","object":"chat.completion","created":1798373398,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello ","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":217,"completion_tokens":4,"total_tokens":221}}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-3bdad40d-630f-4ad7-9b70-97963b9b9d46", "model": "scripted", "created": 1798373399, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3bdad40d-630f-4ad7-9b70-97963b9b9d46", "model": "scripted", "created": 1798373399, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3bdad40d-630f-4ad7-9b70-97963b9b9d46", "model": "scripted", "created": 1798373399, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3bdad40d-630f-4ad7-9b70-97963b9b9d46", "model": "scripted", "created": 1798373399, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "EN"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3bdad40d-630f-4ad7-9b70-97963b9b9d46", "model": "scripted", "created": 1798373399, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "D"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3bdad40d-630f-4ad7-9b70-97963b9b9d46", "model": "scripted", "created": 1798373399, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " tail"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3bdad40d-630f-4ad7-9b70-97963b9b9d46", "model": "scripted", "created": 1798373399, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-41180e7c-37c1-4d0e-9159-29277a0f1a21", "model": "scripted", "created": 1798373399, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-41180e7c-37c1-4d0e-9159-29277a0f1a21", "model": "scripted", "created": 1798373399, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-41180e7c-37c1-4d0e-9159-29277a0f1a21", "model": "scripted", "created": 1798373399, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-41180e7c-37c1-4d0e-9159-29277a0f1a21", "model": "scripted", "created": 1798373399, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-41180e7c-37c1-4d0e-9159-29277a0f1a21", "model": "scripted", "created": 1798373399, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-d8418aa6-dd36-48d2-9f5b-86eca536f13b","object":"chat.completion","created":1798373399,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello EN","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":217,"completion_tokens":3,"total_tokens":220}}'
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
      string: '{"id":"chatcmpl-8b9ba92b-5c9f-4008-9988-895c849cbb2f","object":"chat.completion","created":1798373399,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello EN","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":217,"completion_tokens":3,"total_tokens":220}}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-d3ba96f5-9f41-4484-8286-dfb94c091f37", "model": "scripted", "created": 1798373399, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d3ba96f5-9f41-4484-8286-dfb94c091f37", "model": "scripted", "created": 1798373399, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d3ba96f5-9f41-4484-8286-dfb94c091f37", "model": "scripted", "created": 1798373399, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d3ba96f5-9f41-4484-8286-dfb94c091f37", "model": "scripted", "created": 1798373399, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "EN"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d3ba96f5-9f41-4484-8286-dfb94c091f37", "model": "scripted", "created": 1798373399, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "length"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-0493d11c-4a31-4df2-96c3-11cd3ecc6ef1", "model": "scripted", "created": 1798373399, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0493d11c-4a31-4df2-96c3-11cd3ecc6ef1", "model": "scripted", "created": 1798373399, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0493d11c-4a31-4df2-96c3-11cd3ecc6ef1", "model": "scripted", "created": 1798373399, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0493d11c-4a31-4df2-96c3-11cd3ecc6ef1", "model": "scripted", "created": 1798373399, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "EN"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0493d11c-4a31-4df2-96c3-11cd3ecc6ef1", "model": "scripted", "created": 1798373399, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "length"}]}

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
      string: '{"id":"chatcmpl-3723b74a-7c00-41e6-a5fe-5bae3f4e535c","object":"chat.completion","created":1798373395,"model":"scripted","choices":[{"index":0,"message":{"content":"one-two three END four\nSTOP five six seven","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":217,"completion_tokens":13,"total_tokens":230}}'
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
      string: '{"id":"chatcmpl-027649d1-eabd-43e1-b02b-d303ab129c8e","object":"chat.completion","created":1798373399,"model":"scripted","choices":[{"index":0,"message":{"content":"one-two three END four\nSTOP five six seven","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":217,"completion_tokens":13,"total_tokens":230}}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-a70c89db-a1c0-4eb2-b1a7-bdca61d39d19", "model": "scripted", "created": 1798373396, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a70c89db-a1c0-4eb2-b1a7-bdca61d39d19", "model": "scripted", "created": 1798373396, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a70c89db-a1c0-4eb2-b1a7-bdca61d39d19", "model": "scripted", "created": 1798373396, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "-"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a70c89db-a1c0-4eb2-b1a7-bdca61d39d19", "model": "scripted", "created": 1798373396, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a70c89db-a1c0-4eb2-b1a7-bdca61d39d19", "model": "scripted", "created": 1798373396, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a70c89db-a1c0-4eb2-b1a7-bdca61d39d19", "model": "scripted", "created": 1798373396, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a70c89db-a1c0-4eb2-b1a7-bdca61d39d19", "model": "scripted", "created": 1798373396, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a70c89db-a1c0-4eb2-b1a7-bdca61d39d19", "model": "scripted", "created": 1798373396, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " four"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a70c89db-a1c0-4eb2-b1a7-bdca61d39d19", "model": "scripted", "created": 1798373396, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a70c89db-a1c0-4eb2-b1a7-bdca61d39d19", "model": "scripted", "created": 1798373396, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "ST"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a70c89db-a1c0-4eb2-b1a7-bdca61d39d19", "model": "scripted", "created": 1798373396, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "OP"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a70c89db-a1c0-4eb2-b1a7-bdca61d39d19", "model": "scripted", "created": 1798373396, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " five"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a70c89db-a1c0-4eb2-b1a7-bdca61d39d19", "model": "scripted", "created": 1798373396, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " six"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a70c89db-a1c0-4eb2-b1a7-bdca61d39d19", "model": "scripted", "created": 1798373396, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " seven"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a70c89db-a1c0-4eb2-b1a7-bdca61d39d19", "model": "scripted", "created": 1798373396, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-bc0dbae1-1bf6-4373-b494-af4c343971c5", "model": "scripted", "created": 1798373400, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bc0dbae1-1bf6-4373-b494-af4c343971c5", "model": "scripted", "created": 1798373400, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bc0dbae1-1bf6-4373-b494-af4c343971c5", "model": "scripted", "created": 1798373400, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "-"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bc0dbae1-1bf6-4373-b494-af4c343971c5", "model": "scripted", "created": 1798373400, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bc0dbae1-1bf6-4373-b494-af4c343971c5", "model": "scripted", "created": 1798373400, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bc0dbae1-1bf6-4373-b494-af4c343971c5", "model": "scripted", "created": 1798373400, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bc0dbae1-1bf6-4373-b494-af4c343971c5", "model": "scripted", "created": 1798373400, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bc0dbae1-1bf6-4373-b494-af4c343971c5", "model": "scripted", "created": 1798373400, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " four"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bc0dbae1-1bf6-4373-b494-af4c343971c5", "model": "scripted", "created": 1798373400, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bc0dbae1-1bf6-4373-b494-af4c343971c5", "model": "scripted", "created": 1798373400, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "ST"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bc0dbae1-1bf6-4373-b494-af4c343971c5", "model": "scripted", "created": 1798373400, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "OP"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bc0dbae1-1bf6-4373-b494-af4c343971c5", "model": "scripted", "created": 1798373400, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " five"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bc0dbae1-1bf6-4373-b494-af4c343971c5", "model": "scripted", "created": 1798373400, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " six"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bc0dbae1-1bf6-4373-b494-af4c343971c5", "model": "scripted", "created": 1798373400, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " seven"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bc0dbae1-1bf6-4373-b494-af4c343971c5", "model": "scripted", "created": 1798373400, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

...
