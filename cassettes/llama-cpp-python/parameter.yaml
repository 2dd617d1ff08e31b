# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-python, protocol: openai-chat, model: scripted, version: 0.3.38, scripted: true, recorded_at: '2026-12-27T11:24:17Z', release: 3}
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
      string: '{"id":"chatcmpl-cb9dc4da-8137-4ca2-85e8-d83c3c4e09d9","object":"chat.completion","created":1798370718,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello,END of the text","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}'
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
      string: '{"id":"chatcmpl-35f1a44b-3abb-4e11-a0bf-2cde40b32006","object":"chat.completion","created":1798370839,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello,","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-b6ff781f-9166-482f-8773-3a564c171301", "model": "scripted", "created": 1798370719, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b6ff781f-9166-482f-8773-3a564c171301", "model": "scripted", "created": 1798370719, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b6ff781f-9166-482f-8773-3a564c171301", "model": "scripted", "created": 1798370719, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b6ff781f-9166-482f-8773-3a564c171301", "model": "scripted", "created": 1798370719, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b6ff781f-9166-482f-8773-3a564c171301", "model": "scripted", "created": 1798370719, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b6ff781f-9166-482f-8773-3a564c171301", "model": "scripted", "created": 1798370719, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b6ff781f-9166-482f-8773-3a564c171301", "model": "scripted", "created": 1798370719, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " text"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b6ff781f-9166-482f-8773-3a564c171301", "model": "scripted", "created": 1798370719, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-e8e33675-0d90-4928-98d5-4ab524d8cd0a", "model": "scripted", "created": 1798370840, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e8e33675-0d90-4928-98d5-4ab524d8cd0a", "model": "scripted", "created": 1798370840, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e8e33675-0d90-4928-98d5-4ab524d8cd0a", "model": "scripted", "created": 1798370840, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e8e33675-0d90-4928-98d5-4ab524d8cd0a", "model": "scripted", "created": 1798370840, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e8e33675-0d90-4928-98d5-4ab524d8cd0a", "model": "scripted", "created": 1798370840, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-df47719a-396f-4f1e-b04b-51d2b4ea6bf0","object":"chat.completion","created":1798370840,"model":"scripted","choices":[{"index":0,"message":{"content":"Do Not Enter this room","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}'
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
      string: '{"id":"chatcmpl-36f9ad35-5a3c-440f-a14b-5be5d93dcf3d","object":"chat.completion","created":1798370841,"model":"scripted","choices":[{"index":0,"message":{"content":"Do Not Enter this room","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-729de55f-2539-4435-b6e4-59c0ee7bed58", "model": "scripted", "created": 1798370841, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-729de55f-2539-4435-b6e4-59c0ee7bed58", "model": "scripted", "created": 1798370841, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Do"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-729de55f-2539-4435-b6e4-59c0ee7bed58", "model": "scripted", "created": 1798370841, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Not"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-729de55f-2539-4435-b6e4-59c0ee7bed58", "model": "scripted", "created": 1798370841, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Enter"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-729de55f-2539-4435-b6e4-59c0ee7bed58", "model": "scripted", "created": 1798370841, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " this"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-729de55f-2539-4435-b6e4-59c0ee7bed58", "model": "scripted", "created": 1798370841, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " room"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-729de55f-2539-4435-b6e4-59c0ee7bed58", "model": "scripted", "created": 1798370841, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-12350977-95ac-49d1-9917-74d0482c9546", "model": "scripted", "created": 1798370842, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-12350977-95ac-49d1-9917-74d0482c9546", "model": "scripted", "created": 1798370842, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Do"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-12350977-95ac-49d1-9917-74d0482c9546", "model": "scripted", "created": 1798370842, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Not"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-12350977-95ac-49d1-9917-74d0482c9546", "model": "scripted", "created": 1798370842, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Enter"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-12350977-95ac-49d1-9917-74d0482c9546", "model": "scripted", "created": 1798370842, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " this"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-12350977-95ac-49d1-9917-74d0482c9546", "model": "scripted", "created": 1798370842, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " room"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-12350977-95ac-49d1-9917-74d0482c9546", "model": "scripted", "created": 1798370842, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-1bc56307-0c30-4356-a077-0afd44c3a9ec","object":"chat.completion","created":1798370842,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello,END of the text","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}'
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
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-07845e88-0e06-494d-806f-696ae9c4f935", "model": "scripted", "created": 1798370843, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-07845e88-0e06-494d-806f-696ae9c4f935", "model": "scripted", "created": 1798370843, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-07845e88-0e06-494d-806f-696ae9c4f935", "model": "scripted", "created": 1798370843, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-07845e88-0e06-494d-806f-696ae9c4f935", "model": "scripted", "created": 1798370843, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-07845e88-0e06-494d-806f-696ae9c4f935", "model": "scripted", "created": 1798370843, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-07845e88-0e06-494d-806f-696ae9c4f935", "model": "scripted", "created": 1798370843, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-07845e88-0e06-494d-806f-696ae9c4f935", "model": "scripted", "created": 1798370843, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " text"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-07845e88-0e06-494d-806f-696ae9c4f935", "model": "scripted", "created": 1798370843, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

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
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-3b0662dd-b244-4116-92c3-9ebb1751b769","object":"chat.completion","created":1798370843,"model":"scripted","choices":[{"index":0,"message":{"content":"","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":1,"total_tokens":339}}'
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
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-cfd28369-83bb-4db4-aa3f-a93710043cb4", "model": "scripted", "created": 1798370844, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cfd28369-83bb-4db4-aa3f-a93710043cb4", "model": "scripted", "created": 1798370844, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cfd28369-83bb-4db4-aa3f-a93710043cb4", "model": "scripted", "created": 1798370844, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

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
      string: '{"id":"chatcmpl-b515d2ed-c962-4560-a268-e7acbfb2694c","object":"chat.completion","created":1798370844,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello,","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-99c8b53d-06fd-48e1-8d39-502fe5e6e871", "model": "scripted", "created": 1798370844, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-99c8b53d-06fd-48e1-8d39-502fe5e6e871", "model": "scripted", "created": 1798370844, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-99c8b53d-06fd-48e1-8d39-502fe5e6e871", "model": "scripted", "created": 1798370844, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-99c8b53d-06fd-48e1-8d39-502fe5e6e871", "model": "scripted", "created": 1798370844, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-99c8b53d-06fd-48e1-8d39-502fe5e6e871", "model": "scripted", "created": 1798370844, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-ba87eba9-c321-4d98-b1b9-591fa0ef09b5","object":"chat.completion","created":1798370844,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello,END of the text","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-a166a3fb-adce-4817-81bf-26b60899b9a8", "model": "scripted", "created": 1798370844, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a166a3fb-adce-4817-81bf-26b60899b9a8", "model": "scripted", "created": 1798370844, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a166a3fb-adce-4817-81bf-26b60899b9a8", "model": "scripted", "created": 1798370844, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a166a3fb-adce-4817-81bf-26b60899b9a8", "model": "scripted", "created": 1798370844, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a166a3fb-adce-4817-81bf-26b60899b9a8", "model": "scripted", "created": 1798370844, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " of"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a166a3fb-adce-4817-81bf-26b60899b9a8", "model": "scripted", "created": 1798370844, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a166a3fb-adce-4817-81bf-26b60899b9a8", "model": "scripted", "created": 1798370844, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " text"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a166a3fb-adce-4817-81bf-26b60899b9a8", "model": "scripted", "created": 1798370844, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-c3f88bb7-2341-4615-81a0-639922495475","object":"chat.completion","created":1798370845,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello,","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-33e6e251-d386-48b1-b065-ca490e6970a8", "model": "scripted", "created": 1798370845, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-33e6e251-d386-48b1-b065-ca490e6970a8", "model": "scripted", "created": 1798370845, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-33e6e251-d386-48b1-b065-ca490e6970a8", "model": "scripted", "created": 1798370845, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-33e6e251-d386-48b1-b065-ca490e6970a8", "model": "scripted", "created": 1798370845, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-33e6e251-d386-48b1-b065-ca490e6970a8", "model": "scripted", "created": 1798370845, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-b5282b51-3da8-4642-b5d3-f6b548f318ef","object":"chat.completion","created":1798370845,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello,","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-341c830d-bf35-409c-aacb-9d72653ca9e7", "model": "scripted", "created": 1798370845, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-341c830d-bf35-409c-aacb-9d72653ca9e7", "model": "scripted", "created": 1798370845, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-341c830d-bf35-409c-aacb-9d72653ca9e7", "model": "scripted", "created": 1798370845, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-341c830d-bf35-409c-aacb-9d72653ca9e7", "model": "scripted", "created": 1798370845, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-341c830d-bf35-409c-aacb-9d72653ca9e7", "model": "scripted", "created": 1798370845, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-8b6e8b14-f4dc-4a3b-98aa-ef4805e1b8da","object":"chat.completion","created":1798370846,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello,","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-4cdf7344-3312-43fd-8a0f-ee450f3b58e8", "model": "scripted", "created": 1798370846, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4cdf7344-3312-43fd-8a0f-ee450f3b58e8", "model": "scripted", "created": 1798370846, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4cdf7344-3312-43fd-8a0f-ee450f3b58e8", "model": "scripted", "created": 1798370846, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4cdf7344-3312-43fd-8a0f-ee450f3b58e8", "model": "scripted", "created": 1798370846, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4cdf7344-3312-43fd-8a0f-ee450f3b58e8", "model": "scripted", "created": 1798370846, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-3ef4cffc-4a4a-48e9-9e0b-516907a5af11","object":"chat.completion","created":1798370846,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello,","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}'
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
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-6d7c358b-81a0-490e-8e56-07d9158b5805", "model": "scripted", "created": 1798370846, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6d7c358b-81a0-490e-8e56-07d9158b5805", "model": "scripted", "created": 1798370846, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6d7c358b-81a0-490e-8e56-07d9158b5805", "model": "scripted", "created": 1798370846, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6d7c358b-81a0-490e-8e56-07d9158b5805", "model": "scripted", "created": 1798370846, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6d7c358b-81a0-490e-8e56-07d9158b5805", "model": "scripted", "created": 1798370846, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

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
      string: '{"id":"chatcmpl-098780c6-85ff-4939-a680-6ff71863ec12","object":"chat.completion","created":1798370847,"model":"scripted","choices":[{"index":0,"message":{"content":"ab tail","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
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
      string: '{"id":"chatcmpl-d6d29d52-6d4d-40c5-9821-6db081744e98","object":"chat.completion","created":1798370847,"model":"scripted","choices":[{"index":0,"message":{"content":"ab tail","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-7157581d-ec26-4558-87b8-5789ce929a0a", "model": "scripted", "created": 1798370848, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7157581d-ec26-4558-87b8-5789ce929a0a", "model": "scripted", "created": 1798370848, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7157581d-ec26-4558-87b8-5789ce929a0a", "model": "scripted", "created": 1798370848, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7157581d-ec26-4558-87b8-5789ce929a0a", "model": "scripted", "created": 1798370848, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "b"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7157581d-ec26-4558-87b8-5789ce929a0a", "model": "scripted", "created": 1798370848, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " tail"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7157581d-ec26-4558-87b8-5789ce929a0a", "model": "scripted", "created": 1798370848, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-daf1736f-8de7-4dcd-98a1-b8434fd76ce9", "model": "scripted", "created": 1798370848, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-daf1736f-8de7-4dcd-98a1-b8434fd76ce9", "model": "scripted", "created": 1798370848, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-daf1736f-8de7-4dcd-98a1-b8434fd76ce9", "model": "scripted", "created": 1798370848, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-daf1736f-8de7-4dcd-98a1-b8434fd76ce9", "model": "scripted", "created": 1798370848, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "b"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-daf1736f-8de7-4dcd-98a1-b8434fd76ce9", "model": "scripted", "created": 1798370848, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " tail"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-daf1736f-8de7-4dcd-98a1-b8434fd76ce9", "model": "scripted", "created": 1798370848, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-e30a8792-fd55-4e98-b8ed-732f035f83e6","object":"chat.completion","created":1798370848,"model":"scripted","choices":[{"index":0,"message":{"content":"a<|mark|>b tail","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}'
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
      string: '{"id":"chatcmpl-a01a476a-6fd2-4b81-bb14-39dac1e4f97d","object":"chat.completion","created":1798370849,"model":"scripted","choices":[{"index":0,"message":{"content":"a","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-e323aee5-de30-41c9-b8b1-3bb6133bbe95", "model": "scripted", "created": 1798370849, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e323aee5-de30-41c9-b8b1-3bb6133bbe95", "model": "scripted", "created": 1798370849, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e323aee5-de30-41c9-b8b1-3bb6133bbe95", "model": "scripted", "created": 1798370849, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "<|"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e323aee5-de30-41c9-b8b1-3bb6133bbe95", "model": "scripted", "created": 1798370849, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "mark"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e323aee5-de30-41c9-b8b1-3bb6133bbe95", "model": "scripted", "created": 1798370849, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "|>"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e323aee5-de30-41c9-b8b1-3bb6133bbe95", "model": "scripted", "created": 1798370849, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "b"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e323aee5-de30-41c9-b8b1-3bb6133bbe95", "model": "scripted", "created": 1798370849, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " tail"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e323aee5-de30-41c9-b8b1-3bb6133bbe95", "model": "scripted", "created": 1798370849, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-4c8b0e20-d514-4644-8702-6f3302fa1835", "model": "scripted", "created": 1798370849, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4c8b0e20-d514-4644-8702-6f3302fa1835", "model": "scripted", "created": 1798370849, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4c8b0e20-d514-4644-8702-6f3302fa1835", "model": "scripted", "created": 1798370849, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4c8b0e20-d514-4644-8702-6f3302fa1835", "model": "scripted", "created": 1798370849, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-9f886e53-59d5-488c-ac17-31b6ebf970b8","object":"chat.completion","created":1798370849,"model":"scripted","choices":[{"index":0,"message":{"content":"a<|turn|>bEND tail","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-35425f9d-5a78-4675-a0c2-8e6e3c8dc56c", "model": "scripted", "created": 1798370850, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-35425f9d-5a78-4675-a0c2-8e6e3c8dc56c", "model": "scripted", "created": 1798370850, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-35425f9d-5a78-4675-a0c2-8e6e3c8dc56c", "model": "scripted", "created": 1798370850, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "<|turn|>"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-35425f9d-5a78-4675-a0c2-8e6e3c8dc56c", "model": "scripted", "created": 1798370850, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "b"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-35425f9d-5a78-4675-a0c2-8e6e3c8dc56c", "model": "scripted", "created": 1798370850, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-35425f9d-5a78-4675-a0c2-8e6e3c8dc56c", "model": "scripted", "created": 1798370850, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " tail"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-35425f9d-5a78-4675-a0c2-8e6e3c8dc56c", "model": "scripted", "created": 1798370850, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

...
