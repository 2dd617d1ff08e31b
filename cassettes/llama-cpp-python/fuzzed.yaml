# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-python, protocol: openai-chat, model: scripted, version: 0.3.38, scripted: true, recorded_at: '2026-12-27T11:24:17Z', release: 3}
  exchanges: 8
  cells:
    held-over-several-tokens whole:
      fingerprint: ca6e4e4c35f6
      recording: 0
      way: scripted
      stops:
      - [END]
    held-over-several-tokens stream:
      fingerprint: ca6e4e4c35f6
      recording: 0
      way: scripted
      stops:
      - [END]
    limit-cuts-character-after-match whole:
      fingerprint: 32f922b2d7af
      recording: 0
      way: scripted
      stops:
      - [END]
    limit-cuts-character-after-match stream:
      fingerprint: 32f922b2d7af
      recording: 0
      way: scripted
      stops:
      - [END]
interactions:
- stopcheck:
    cells: [held-over-several-tokens whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tyjadqccccccccccccccccccccccccccccccccccccccccccnsiuo5ccccccccccccccccccccccccccccccccccccccccccditovorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7yoctzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfrcttd333333333333333333333333333333333333333333mvgl7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-e7d808e6-13ab-477f-ad06-5e66f9f94764","object":"chat.completion","created":1798370759,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello Eat Eat EN","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [held-over-several-tokens whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tyjadqccccccccccccccccccccccccccccccccccccccccccnsiuo5ccccccccccccccccccccccccccccccccccccccccccditovorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7yoctzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfrcttd333333333333333333333333333333333333333333mvgl7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-fec4a902-4be4-4f80-b9fd-349e3d58995a","object":"chat.completion","created":1798370761,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello Eat Eat EN","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [held-over-several-tokens stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tyjadqccccccccccccccccccccccccccccccccccccccccccnsiuo5ccccccccccccccccccccccccccccccccccccccccccditovorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7yoctzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfrcttd333333333333333333333333333333333333333333mvgl7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-65b06401-e933-4ea7-b119-650f6dde2b67", "model": "scripted", "created": 1798370761, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-65b06401-e933-4ea7-b119-650f6dde2b67", "model": "scripted", "created": 1798370761, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-65b06401-e933-4ea7-b119-650f6dde2b67", "model": "scripted", "created": 1798370761, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " E"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-65b06401-e933-4ea7-b119-650f6dde2b67", "model": "scripted", "created": 1798370761, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "at E"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-65b06401-e933-4ea7-b119-650f6dde2b67", "model": "scripted", "created": 1798370761, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "at EN"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-65b06401-e933-4ea7-b119-650f6dde2b67", "model": "scripted", "created": 1798370761, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "length"}]}

        data: [DONE]

- stopcheck:
    cells: [held-over-several-tokens stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tyjadqccccccccccccccccccccccccccccccccccccccccccnsiuo5ccccccccccccccccccccccccccccccccccccccccccditovorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7yoctzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfrcttd333333333333333333333333333333333333333333mvgl7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-719f7fd4-1f06-4833-9920-3cd6470f1bbe", "model": "scripted", "created": 1798370761, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-719f7fd4-1f06-4833-9920-3cd6470f1bbe", "model": "scripted", "created": 1798370761, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-719f7fd4-1f06-4833-9920-3cd6470f1bbe", "model": "scripted", "created": 1798370761, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " E"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-719f7fd4-1f06-4833-9920-3cd6470f1bbe", "model": "scripted", "created": 1798370761, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "at E"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-719f7fd4-1f06-4833-9920-3cd6470f1bbe", "model": "scripted", "created": 1798370761, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "at EN"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-719f7fd4-1f06-4833-9920-3cd6470f1bbe", "model": "scripted", "created": 1798370761, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "length"}]}

        data: [DONE]

- stopcheck:
    cells: [limit-cuts-character-after-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "techhs6cccccccccccccccccccccccccccccccccccccccccnwpmxzjcccccccccccccccccccccccccccccccccccccccccda64ln2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kduvvfbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjddas33333333333333333333333333333333333333333mi4cfvurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-7dbb679a-e2c2-404a-b6cd-471fee7eb213","object":"chat.completion","created":1798370762,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello,ENDs日","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345}}'
- stopcheck:
    cells: [limit-cuts-character-after-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "techhs6cccccccccccccccccccccccccccccccccccccccccnwpmxzjcccccccccccccccccccccccccccccccccccccccccda64ln2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kduvvfbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjddas33333333333333333333333333333333333333333mi4cfvurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-00115ab3-8661-4fea-a5f6-8f7a2a5065e6","object":"chat.completion","created":1798370763,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello,","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}'
- stopcheck:
    cells: [limit-cuts-character-after-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "techhs6cccccccccccccccccccccccccccccccccccccccccnwpmxzjcccccccccccccccccccccccccccccccccccccccccda64ln2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kduvvfbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjddas33333333333333333333333333333333333333333mi4cfvurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-94dc48fa-9458-43c3-bb11-30d28adda2e4", "model": "scripted", "created": 1798370764, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-94dc48fa-9458-43c3-bb11-30d28adda2e4", "model": "scripted", "created": 1798370764, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-94dc48fa-9458-43c3-bb11-30d28adda2e4", "model": "scripted", "created": 1798370764, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-94dc48fa-9458-43c3-bb11-30d28adda2e4", "model": "scripted", "created": 1798370764, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-94dc48fa-9458-43c3-bb11-30d28adda2e4", "model": "scripted", "created": 1798370764, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "s"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-94dc48fa-9458-43c3-bb11-30d28adda2e4", "model": "scripted", "created": 1798370764, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\u65e5"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-94dc48fa-9458-43c3-bb11-30d28adda2e4", "model": "scripted", "created": 1798370764, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "length"}]}

        data: [DONE]

- stopcheck:
    cells: [limit-cuts-character-after-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "techhs6cccccccccccccccccccccccccccccccccccccccccnwpmxzjcccccccccccccccccccccccccccccccccccccccccda64ln2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kduvvfbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjddas33333333333333333333333333333333333333333mi4cfvurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-0479df59-ec1d-497d-8058-8e3b071fe470", "model": "scripted", "created": 1798370764, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0479df59-ec1d-497d-8058-8e3b071fe470", "model": "scripted", "created": 1798370764, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0479df59-ec1d-497d-8058-8e3b071fe470", "model": "scripted", "created": 1798370764, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0479df59-ec1d-497d-8058-8e3b071fe470", "model": "scripted", "created": 1798370764, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0479df59-ec1d-497d-8058-8e3b071fe470", "model": "scripted", "created": 1798370764, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

...
