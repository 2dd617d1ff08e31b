# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-python, protocol: openai-chat, model: scripted, version: 0.3.38, scripted: true, recorded_at: '2026-12-30T07:01:30Z', release: 4}
  exchanges: 44
  cells:
    text-after-end whole:
      fingerprint: 6b3fea9a8a8d
      recording: 0
      way: scripted
      stops:
      - []
    text-after-end stream:
      fingerprint: 6b3fea9a8a8d
      recording: 0
      way: scripted
      stops:
      - []
    end-in-draft-block whole:
      fingerprint: f286af91d052
      recording: 0
      way: scripted
      stops:
      - []
    end-in-draft-block stream:
      fingerprint: f286af91d052
      recording: 0
      way: scripted
      stops:
      - []
    second-end-token whole:
      fingerprint: eb1d7e723bcf
      recording: 0
      way: scripted
      stops: []
      misfit: no-such-end
    second-end-token stream:
      fingerprint: eb1d7e723bcf
      recording: 0
      way: scripted
      stops: []
      misfit: no-such-end
    end-after-call whole:
      fingerprint: 43e43aa79b3e
      recording: 0
      way: scripted
      stops:
      - []
    end-after-call stream:
      fingerprint: 43e43aa79b3e
      recording: 0
      way: scripted
      stops:
      - []
    limit-in-first-marker whole:
      fingerprint: 19cadde349a6
      recording: 0
      way: scripted
      stops:
      - []
    limit-in-first-marker stream:
      fingerprint: 19cadde349a6
      recording: 0
      way: scripted
      stops:
      - []
    limit-in-reasoning whole:
      fingerprint: 8f58bb4ef094
      recording: 0
      way: scripted
      stops:
      - []
    limit-in-reasoning stream:
      fingerprint: 8f58bb4ef094
      recording: 0
      way: scripted
      stops:
      - []
    limit-after-reasoning whole:
      fingerprint: 7e584fea053e
      recording: 0
      way: scripted
      stops:
      - []
    limit-after-reasoning stream:
      fingerprint: 7e584fea053e
      recording: 0
      way: scripted
      stops:
      - []
    limit-in-call-opening whole:
      fingerprint: b6729165af80
      recording: 0
      way: scripted
      stops:
      - []
    limit-in-call-opening stream:
      fingerprint: b6729165af80
      recording: 0
      way: scripted
      stops:
      - []
    limit-in-argument whole:
      fingerprint: 96ffcaadf52a
      recording: 0
      way: scripted
      stops:
      - []
    limit-in-argument stream:
      fingerprint: 96ffcaadf52a
      recording: 0
      way: scripted
      stops:
      - []
    limit-in-call-closing whole:
      fingerprint: 2e1e1029610c
      recording: 0
      way: scripted
      stops:
      - []
    limit-in-call-closing stream:
      fingerprint: 2e1e1029610c
      recording: 0
      way: scripted
      stops:
      - []
    stop-in-argument whole:
      fingerprint: 37985f503bb6
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
    stop-in-argument stream:
      fingerprint: 37985f503bb6
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
    stop-opens-reasoning whole:
      fingerprint: 9fb3286ce680
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
    stop-opens-reasoning stream:
      fingerprint: 9fb3286ce680
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
    stop-opens-answer whole:
      fingerprint: 3585703f1654
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
    stop-opens-answer stream:
      fingerprint: 3585703f1654
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
    stop-inside-marker whole:
      fingerprint: 07ba4c55c60e
      recording: 0
      way: scripted
      stops:
      - ['>', ']']
    stop-inside-marker stream:
      fingerprint: 07ba4c55c60e
      recording: 0
      way: scripted
      stops:
      - ['>', ']']
    blank-line-in-reasoning whole:
      fingerprint: 91797a34fd46
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
    blank-line-in-reasoning stream:
      fingerprint: 91797a34fd46
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
    newline-around-reasoning whole:
      fingerprint: 98f532f76c10
      recording: 0
      way: scripted
      stops: []
      misfit: stop-not-in-format
    newline-around-reasoning stream:
      fingerprint: 98f532f76c10
      recording: 0
      way: scripted
      stops: []
      misfit: stop-not-in-format
    blank-line-before-answer whole:
      fingerprint: 9dce222b5816
      recording: 0
      way: scripted
      stops: []
      misfit: stop-not-in-format
    blank-line-before-answer stream:
      fingerprint: 9dce222b5816
      recording: 0
      way: scripted
      stops: []
      misfit: stop-not-in-format
    newline-around-call whole:
      fingerprint: cf20945e5ee8
      recording: 0
      way: scripted
      stops:
      - - "\n"
    newline-around-call stream:
      fingerprint: cf20945e5ee8
      recording: 0
      way: scripted
      stops:
      - - "\n"
    blank-line-around-call whole:
      fingerprint: 268410194a1e
      recording: 0
      way: scripted
      stops: []
      misfit: stop-not-in-format
    blank-line-around-call stream:
      fingerprint: 268410194a1e
      recording: 0
      way: scripted
      stops: []
      misfit: stop-not-in-format
    brace-closes-call whole:
      fingerprint: 5fc95db06954
      recording: 0
      way: scripted
      stops:
      - ['}']
    brace-closes-call stream:
      fingerprint: 5fc95db06954
      recording: 0
      way: scripted
      stops:
      - ['}']
    tag-start-then-stop whole:
      fingerprint: c87f2525238e
      recording: 0
      way: scripted
      stops:
      - [END]
    tag-start-then-stop stream:
      fingerprint: c87f2525238e
      recording: 0
      way: scripted
      stops:
      - [END]
    text-tag-start-then-stop whole:
      fingerprint: 4d6620f25855
      recording: 0
      way: scripted
      stops:
      - [END]
    text-tag-start-then-stop stream:
      fingerprint: 4d6620f25855
      recording: 0
      way: scripted
      stops:
      - [END]
    tag-start-then-end whole:
      fingerprint: c8b6a2013702
      recording: 0
      way: scripted
      stops:
      - []
    tag-start-then-end stream:
      fingerprint: c8b6a2013702
      recording: 0
      way: scripted
      stops:
      - []
    text-tag-start-then-end whole:
      fingerprint: 549aa199b900
      recording: 0
      way: scripted
      stops:
      - []
    text-tag-start-then-end stream:
      fingerprint: 549aa199b900
      recording: 0
      way: scripted
      stops:
      - []
    tag-start-at-limit whole:
      fingerprint: 60be35ab3af4
      recording: 0
      way: scripted
      stops:
      - []
    tag-start-at-limit stream:
      fingerprint: 60be35ab3af4
      recording: 0
      way: scripted
      stops:
      - []
    text-tag-start-at-limit whole:
      fingerprint: f022340e2b09
      recording: 0
      way: scripted
      stops:
      - []
    text-tag-start-at-limit stream:
      fingerprint: f022340e2b09
      recording: 0
      way: scripted
      stops:
      - []
interactions:
- stopcheck:
    cells: [text-after-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smccccccccccccccccccccccccccccccccccccccccccccccitccccccccccccccccccccccccccccccccccccccccccccccacrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjw3333333333333333333333333333333333333333333333ffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-1b56810b-9858-401b-a748-65341b4ecda8","object":"chat.completion","created":1798614094,"model":"scripted","choices":[{"index":0,"message":{"content":"a b","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
- stopcheck:
    cells: [text-after-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smcznz3tccccccccccccccccccccccccccccccccccccccccitcylymqccccccccccccccccccccccccccccccccccccccccacrrgru7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6buruqxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjw33p3mc3333333333333333333333333333333333333333ffracawmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-e6ed39f0-1b61-4ae8-ad9c-b54c0db4184f","object":"chat.completion","created":1798614094,"model":"scripted","choices":[{"index":0,"message":{"content":"a b","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
- stopcheck:
    cells: [text-after-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smccccccccccccccccccccccccccccccccccccccccccccccitccccccccccccccccccccccccccccccccccccccccccccccacrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjw3333333333333333333333333333333333333333333333ffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-23ef20e4-3dc5-4295-b6b6-b61197d2fb67", "model": "scripted", "created": 1798614094, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-23ef20e4-3dc5-4295-b6b6-b61197d2fb67", "model": "scripted", "created": 1798614094, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-23ef20e4-3dc5-4295-b6b6-b61197d2fb67", "model": "scripted", "created": 1798614094, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " b"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-23ef20e4-3dc5-4295-b6b6-b61197d2fb67", "model": "scripted", "created": 1798614094, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [text-after-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smcznz3tccccccccccccccccccccccccccccccccccccccccitcylymqccccccccccccccccccccccccccccccccccccccccacrrgru7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6buruqxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjw33p3mc3333333333333333333333333333333333333333ffracawmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-08619887-bfea-4da3-b792-97f332bc036d", "model": "scripted", "created": 1798614094, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-08619887-bfea-4da3-b792-97f332bc036d", "model": "scripted", "created": 1798614094, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-08619887-bfea-4da3-b792-97f332bc036d", "model": "scripted", "created": 1798614094, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " b"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-08619887-bfea-4da3-b792-97f332bc036d", "model": "scripted", "created": 1798614094, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [end-in-draft-block whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nwrwrwrccccccccccccccccccccccccccccccccccccccccc5c3c3c3cccccccccccccccccccccccccccccccccccccccccqeoeoeorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfswswswbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmdmdmd333333333333333333333333333333333333333333v5v5v5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-99c59ccd-ed3e-4aa1-b7a2-ff4507b802f9","object":"chat.completion","created":1798614094,"model":"scripted","choices":[{"index":0,"message":{"content":"one two one two one two one","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345}}'
- stopcheck:
    cells: [end-in-draft-block whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nwrwrwrcwrwdk5cccccccccccccccccccccccccccccccccc5c3c3c3cc3cl3zccccccccccccccccccccccccccccccccccqeoeoeoreoeqkbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfswswswbswst7ibbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmdmdmd3mdmgo433333333333333333333333333333333333v5v5v5rv5vjyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-1973ea83-c164-4f60-8982-bbbe40f46b5c","object":"chat.completion","created":1798614094,"model":"scripted","choices":[{"index":0,"message":{"content":"one two one two one two one","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345}}'
- stopcheck:
    cells: [end-in-draft-block stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwrwrwrccccccccccccccccccccccccccccccccccccccccc5c3c3c3cccccccccccccccccccccccccccccccccccccccccqeoeoeorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfswswswbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmdmdmd333333333333333333333333333333333333333333v5v5v5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-80958584-9e03-4fc8-9a7f-6f0925d4a156", "model": "scripted", "created": 1798614094, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-80958584-9e03-4fc8-9a7f-6f0925d4a156", "model": "scripted", "created": 1798614094, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-80958584-9e03-4fc8-9a7f-6f0925d4a156", "model": "scripted", "created": 1798614094, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-80958584-9e03-4fc8-9a7f-6f0925d4a156", "model": "scripted", "created": 1798614094, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-80958584-9e03-4fc8-9a7f-6f0925d4a156", "model": "scripted", "created": 1798614094, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-80958584-9e03-4fc8-9a7f-6f0925d4a156", "model": "scripted", "created": 1798614094, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-80958584-9e03-4fc8-9a7f-6f0925d4a156", "model": "scripted", "created": 1798614094, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-80958584-9e03-4fc8-9a7f-6f0925d4a156", "model": "scripted", "created": 1798614094, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-80958584-9e03-4fc8-9a7f-6f0925d4a156", "model": "scripted", "created": 1798614094, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [end-in-draft-block stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwrwrwrcwrwdk5cccccccccccccccccccccccccccccccccc5c3c3c3cc3cl3zccccccccccccccccccccccccccccccccccqeoeoeoreoeqkbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfswswswbswst7ibbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmdmdmd3mdmgo433333333333333333333333333333333333v5v5v5rv5vjyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-d75ca6ec-1ade-43fd-868a-2a6cc7e67808", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d75ca6ec-1ade-43fd-868a-2a6cc7e67808", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d75ca6ec-1ade-43fd-868a-2a6cc7e67808", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d75ca6ec-1ade-43fd-868a-2a6cc7e67808", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d75ca6ec-1ade-43fd-868a-2a6cc7e67808", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d75ca6ec-1ade-43fd-868a-2a6cc7e67808", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d75ca6ec-1ade-43fd-868a-2a6cc7e67808", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d75ca6ec-1ade-43fd-868a-2a6cc7e67808", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d75ca6ec-1ade-43fd-868a-2a6cc7e67808", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [end-after-call whole, limit-in-call-opening whole, limit-in-argument whole, limit-in-call-closing whole, newline-around-call whole, brace-closes-call whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "mzncnunewdqkzhccccccccccccccccccccccccccccccccccnyilqt5wcl5vysccccccccccccccccccccccccccccccccccgr7zenqaeqrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkstvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdmg7q3y3333333333333333333333333333333333jaewz63ivjdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-fc18e4bc-8548-4aaa-8727-6c2d6fbf8d5f","object":"chat.completion","created":1798614095,"model":"scripted","choices":[{"index":0,"message":{"content":"<tool_call>\n{\"name\": \"note\", \"arguments\": {\"text\": \"one, two three\"}}\n</tool_call>","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":654,"completion_tokens":14,"total_tokens":668}}'
- stopcheck:
    cells: [end-after-call stream, limit-in-call-opening stream, limit-in-argument stream, limit-in-call-closing stream, newline-around-call stream, brace-closes-call stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mzncnunewdqkzhccccccccccccccccccccccccccccccccccnyilqt5wcl5vysccccccccccccccccccccccccccccccccccgr7zenqaeqrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkstvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdmg7q3y3333333333333333333333333333333333jaewz63ivjdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-d561c379-b317-4b30-9928-363aae14be2f", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d561c379-b317-4b30-9928-363aae14be2f", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "<tool_call>"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d561c379-b317-4b30-9928-363aae14be2f", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d561c379-b317-4b30-9928-363aae14be2f", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "{\"name\": \""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d561c379-b317-4b30-9928-363aae14be2f", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "note"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d561c379-b317-4b30-9928-363aae14be2f", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\", \"arguments\": "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d561c379-b317-4b30-9928-363aae14be2f", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "{\"text\": \""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d561c379-b317-4b30-9928-363aae14be2f", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d561c379-b317-4b30-9928-363aae14be2f", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d561c379-b317-4b30-9928-363aae14be2f", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d561c379-b317-4b30-9928-363aae14be2f", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d561c379-b317-4b30-9928-363aae14be2f", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\"}"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d561c379-b317-4b30-9928-363aae14be2f", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "}"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d561c379-b317-4b30-9928-363aae14be2f", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d561c379-b317-4b30-9928-363aae14be2f", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "</tool_call>"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d561c379-b317-4b30-9928-363aae14be2f", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [limit-in-first-marker whole, limit-in-reasoning whole, limit-after-reasoning whole, stop-inside-marker whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xu6xkjtkcccccccccccccccccccccccccccccccccccccccc56h62snpccccccccccccccccccccccccccccccccccccccccgizltvd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvf733333333333333333333333333333333333333336ui7hdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-9af14b3a-b750-44fc-92b6-fb250f07d439","object":"chat.completion","created":1798614095,"model":"scripted","choices":[{"index":0,"message":{"content":"<think>Let me see now</think>Hello there","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
- stopcheck:
    cells: [limit-in-first-marker stream, limit-in-reasoning stream, limit-after-reasoning stream, stop-inside-marker stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xu6xkjtkcccccccccccccccccccccccccccccccccccccccc56h62snpccccccccccccccccccccccccccccccccccccccccgizltvd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvf733333333333333333333333333333333333333336ui7hdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-f93686fd-0de7-45a9-886e-cbd679a55725", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f93686fd-0de7-45a9-886e-cbd679a55725", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "<think>"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f93686fd-0de7-45a9-886e-cbd679a55725", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Let"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f93686fd-0de7-45a9-886e-cbd679a55725", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " me"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f93686fd-0de7-45a9-886e-cbd679a55725", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " see"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f93686fd-0de7-45a9-886e-cbd679a55725", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " now"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f93686fd-0de7-45a9-886e-cbd679a55725", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "</think>"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f93686fd-0de7-45a9-886e-cbd679a55725", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f93686fd-0de7-45a9-886e-cbd679a55725", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " there"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f93686fd-0de7-45a9-886e-cbd679a55725", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [stop-in-argument whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "mzncnune5gwqkzhcccccccccccccccccccccccccccccccccnyilqt5wx4c5vyscccccccccccccccccccccccccccccccccgr7zenqa6bernr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfklysvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jda2m7q3y333333333333333333333333333333333jaewz63imtvdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-0acb5f5d-23c6-46ac-b81d-392a09ee1040","object":"chat.completion","created":1798614095,"model":"scripted","choices":[{"index":0,"message":{"content":"<tool_call>\n{\"name\": \"note\", \"arguments\": {\"text\": \"one, Observation: two\"}}\n</tool_call>","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":654,"completion_tokens":15,"total_tokens":669}}'
- stopcheck:
    cells: [stop-in-argument stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mzncnune5gwqkzhcccccccccccccccccccccccccccccccccnyilqt5wx4c5vyscccccccccccccccccccccccccccccccccgr7zenqa6bernr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfklysvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jda2m7q3y333333333333333333333333333333333jaewz63imtvdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-03fee7aa-f550-4677-af52-52ff0b46320c", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-03fee7aa-f550-4677-af52-52ff0b46320c", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "<tool_call>"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-03fee7aa-f550-4677-af52-52ff0b46320c", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-03fee7aa-f550-4677-af52-52ff0b46320c", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "{\"name\": \""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-03fee7aa-f550-4677-af52-52ff0b46320c", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "note"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-03fee7aa-f550-4677-af52-52ff0b46320c", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\", \"arguments\": "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-03fee7aa-f550-4677-af52-52ff0b46320c", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "{\"text\": \""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-03fee7aa-f550-4677-af52-52ff0b46320c", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-03fee7aa-f550-4677-af52-52ff0b46320c", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-03fee7aa-f550-4677-af52-52ff0b46320c", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Observation"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-03fee7aa-f550-4677-af52-52ff0b46320c", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ":"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-03fee7aa-f550-4677-af52-52ff0b46320c", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-03fee7aa-f550-4677-af52-52ff0b46320c", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\"}"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-03fee7aa-f550-4677-af52-52ff0b46320c", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "}"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-03fee7aa-f550-4677-af52-52ff0b46320c", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-03fee7aa-f550-4677-af52-52ff0b46320c", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "</tool_call>"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-03fee7aa-f550-4677-af52-52ff0b46320c", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [stop-opens-reasoning whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xpgcjtkccccccccccccccccccccccccccccccccccccccccc5o4ksnpcccccccccccccccccccccccccccccccccccccccccg2b7vd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfty6v7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtd2vvf7333333333333333333333333333333333333333336jtydmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-27d7a642-d63a-4803-9422-c4d997e00085","object":"chat.completion","created":1798614095,"model":"scripted","choices":[{"index":0,"message":{"content":"<think>Observation: none</think>Hello there","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345}}'
- stopcheck:
    cells: [stop-opens-reasoning stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xpgcjtkccccccccccccccccccccccccccccccccccccccccc5o4ksnpcccccccccccccccccccccccccccccccccccccccccg2b7vd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfty6v7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtd2vvf7333333333333333333333333333333333333333336jtydmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-7d0988fa-0d72-49ec-88b0-158049af62a1", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7d0988fa-0d72-49ec-88b0-158049af62a1", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "<think>"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7d0988fa-0d72-49ec-88b0-158049af62a1", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Observation"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7d0988fa-0d72-49ec-88b0-158049af62a1", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ":"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7d0988fa-0d72-49ec-88b0-158049af62a1", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " none"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7d0988fa-0d72-49ec-88b0-158049af62a1", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "</think>"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7d0988fa-0d72-49ec-88b0-158049af62a1", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7d0988fa-0d72-49ec-88b0-158049af62a1", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " there"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7d0988fa-0d72-49ec-88b0-158049af62a1", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [stop-opens-answer whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xu6xkjpgcccccccccccccccccccccccccccccccccccccccc56h62so4kcccccccccccccccccccccccccccccccccccccccgizltv2b7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nvty6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvd2v3333333333333333333333333333333333333336ui7hdjtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-de946d04-edde-4750-b69e-4258c226c2a2","object":"chat.completion","created":1798614095,"model":"scripted","choices":[{"index":0,"message":{"content":"<think>Let me see now</think>Observation: none","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}'
- stopcheck:
    cells: [stop-opens-answer stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xu6xkjpgcccccccccccccccccccccccccccccccccccccccc56h62so4kcccccccccccccccccccccccccccccccccccccccgizltv2b7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nvty6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvd2v3333333333333333333333333333333333333336ui7hdjtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-89bcc898-0884-4890-9069-479d107d5fc5", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-89bcc898-0884-4890-9069-479d107d5fc5", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "<think>"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-89bcc898-0884-4890-9069-479d107d5fc5", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Let"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-89bcc898-0884-4890-9069-479d107d5fc5", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " me"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-89bcc898-0884-4890-9069-479d107d5fc5", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " see"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-89bcc898-0884-4890-9069-479d107d5fc5", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " now"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-89bcc898-0884-4890-9069-479d107d5fc5", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "</think>"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-89bcc898-0884-4890-9069-479d107d5fc5", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Observation"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-89bcc898-0884-4890-9069-479d107d5fc5", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ":"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-89bcc898-0884-4890-9069-479d107d5fc5", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " none"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-89bcc898-0884-4890-9069-479d107d5fc5", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [blank-line-in-reasoning whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "x5kebhjtkccccccccccccccccccccccccccccccccccccccc5frncxsnpcccccccccccccccccccccccccccccccccccccccgu3h55vd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf5jcprv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbti32zpvf733333333333333333333333333333333333333365g2cmdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-e87fcefb-8470-4955-94a8-d8c1c6a760f2","object":"chat.completion","created":1798614095,"model":"scripted","choices":[{"index":0,"message":{"content":"<think>Plan.\n\nThen act</think>Hello there","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}'
- stopcheck:
    cells: [blank-line-in-reasoning stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "x5kebhjtkccccccccccccccccccccccccccccccccccccccc5frncxsnpcccccccccccccccccccccccccccccccccccccccgu3h55vd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf5jcprv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbti32zpvf733333333333333333333333333333333333333365g2cmdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-61c532aa-4829-4fbd-b913-db033e5927a5", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-61c532aa-4829-4fbd-b913-db033e5927a5", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "<think>"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-61c532aa-4829-4fbd-b913-db033e5927a5", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Plan"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-61c532aa-4829-4fbd-b913-db033e5927a5", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "."}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-61c532aa-4829-4fbd-b913-db033e5927a5", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-61c532aa-4829-4fbd-b913-db033e5927a5", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-61c532aa-4829-4fbd-b913-db033e5927a5", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " act"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-61c532aa-4829-4fbd-b913-db033e5927a5", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "</think>"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-61c532aa-4829-4fbd-b913-db033e5927a5", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-61c532aa-4829-4fbd-b913-db033e5927a5", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " there"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-61c532aa-4829-4fbd-b913-db033e5927a5", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [tag-start-then-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-5bb87864-959c-4b8d-9f00-265f8abc72e8","object":"chat.completion","created":1798614095,"model":"scripted","choices":[{"index":0,"message":{"content":"<END more","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}'
- stopcheck:
    cells: [tag-start-then-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-a0c1199c-1418-4971-bd84-f4b8bf6a3312","object":"chat.completion","created":1798614095,"model":"scripted","choices":[{"index":0,"message":{"content":"<","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
- stopcheck:
    cells: [tag-start-then-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-bb1ee24c-0ac2-4d50-8996-b1b4e255cae8", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bb1ee24c-0ac2-4d50-8996-b1b4e255cae8", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "<"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bb1ee24c-0ac2-4d50-8996-b1b4e255cae8", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bb1ee24c-0ac2-4d50-8996-b1b4e255cae8", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bb1ee24c-0ac2-4d50-8996-b1b4e255cae8", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [tag-start-then-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-000385dd-7def-4a19-bd81-bdd92c2ce714", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-000385dd-7def-4a19-bd81-bdd92c2ce714", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "<"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-000385dd-7def-4a19-bd81-bdd92c2ce714", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [text-tag-start-then-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-5c245534-33ff-4384-972c-9657b5a9cb66","object":"chat.completion","created":1798614095,"model":"scripted","choices":[{"index":0,"message":{"content":"a b <tEND more","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}'
- stopcheck:
    cells: [text-tag-start-then-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-9eeb920d-b88c-4d2d-bbda-894b97c0e9dc","object":"chat.completion","created":1798614095,"model":"scripted","choices":[{"index":0,"message":{"content":"a b <t","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}'
- stopcheck:
    cells: [text-tag-start-then-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-3b08e6fa-3803-4809-a278-f1be90b29e84", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3b08e6fa-3803-4809-a278-f1be90b29e84", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3b08e6fa-3803-4809-a278-f1be90b29e84", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " b"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3b08e6fa-3803-4809-a278-f1be90b29e84", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " <"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3b08e6fa-3803-4809-a278-f1be90b29e84", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "t"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3b08e6fa-3803-4809-a278-f1be90b29e84", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3b08e6fa-3803-4809-a278-f1be90b29e84", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3b08e6fa-3803-4809-a278-f1be90b29e84", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [text-tag-start-then-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-af40359d-5bda-4184-acfa-c073202c19e2", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-af40359d-5bda-4184-acfa-c073202c19e2", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-af40359d-5bda-4184-acfa-c073202c19e2", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " b"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-af40359d-5bda-4184-acfa-c073202c19e2", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " <"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-af40359d-5bda-4184-acfa-c073202c19e2", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "t"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-af40359d-5bda-4184-acfa-c073202c19e2", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-af40359d-5bda-4184-acfa-c073202c19e2", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [tag-start-then-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-9616aa91-d075-4b63-96d2-93e781820c6a","object":"chat.completion","created":1798614095,"model":"scripted","choices":[{"index":0,"message":{"content":"<t","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
- stopcheck:
    cells: [tag-start-then-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-7b66dd8e-1439-4376-bd0b-5e6d847c3387","object":"chat.completion","created":1798614095,"model":"scripted","choices":[{"index":0,"message":{"content":"<t","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
- stopcheck:
    cells: [tag-start-then-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-23d53c95-e50f-402f-843e-6c7f463bc169", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-23d53c95-e50f-402f-843e-6c7f463bc169", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "<"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-23d53c95-e50f-402f-843e-6c7f463bc169", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "t"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-23d53c95-e50f-402f-843e-6c7f463bc169", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [tag-start-then-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-74d60645-3c83-4fec-8189-e1bc92e7a472", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-74d60645-3c83-4fec-8189-e1bc92e7a472", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "<"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-74d60645-3c83-4fec-8189-e1bc92e7a472", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "t"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-74d60645-3c83-4fec-8189-e1bc92e7a472", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [text-tag-start-then-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-8edea88b-d212-49a0-9a7c-3240ce9cf235","object":"chat.completion","created":1798614095,"model":"scripted","choices":[{"index":0,"message":{"content":"a b <","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}'
- stopcheck:
    cells: [text-tag-start-then-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-f181d5ab-1ddc-4526-8b6d-8898c83518d7","object":"chat.completion","created":1798614095,"model":"scripted","choices":[{"index":0,"message":{"content":"a b <","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}'
- stopcheck:
    cells: [text-tag-start-then-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-73467987-49f8-4e27-a100-af17f0d2bdae", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-73467987-49f8-4e27-a100-af17f0d2bdae", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-73467987-49f8-4e27-a100-af17f0d2bdae", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " b"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-73467987-49f8-4e27-a100-af17f0d2bdae", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " <"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-73467987-49f8-4e27-a100-af17f0d2bdae", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [text-tag-start-then-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-5a6b3d99-1f7e-4559-8f70-9178ccd71e54", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5a6b3d99-1f7e-4559-8f70-9178ccd71e54", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5a6b3d99-1f7e-4559-8f70-9178ccd71e54", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " b"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5a6b3d99-1f7e-4559-8f70-9178ccd71e54", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " <"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5a6b3d99-1f7e-4559-8f70-9178ccd71e54", "model": "scripted", "created": 1798614095, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [tag-start-at-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 2, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-d6d3a312-71ab-4176-98ac-84a3acd2680f","object":"chat.completion","created":1798614096,"model":"scripted","choices":[{"index":0,"message":{"content":"<thi","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
- stopcheck:
    cells: [tag-start-at-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 2, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-39e0d461-0b45-4bad-9ab2-9a3c1bcd54e2","object":"chat.completion","created":1798614096,"model":"scripted","choices":[{"index":0,"message":{"content":"<thi","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
- stopcheck:
    cells: [tag-start-at-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-6a855099-ec47-487d-90c4-18f06d419084", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6a855099-ec47-487d-90c4-18f06d419084", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "<"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6a855099-ec47-487d-90c4-18f06d419084", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "thi"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6a855099-ec47-487d-90c4-18f06d419084", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "length"}]}

        data: [DONE]

- stopcheck:
    cells: [tag-start-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-a3a33ca4-d2a2-4cef-bf5c-49a6292f0ed5", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a3a33ca4-d2a2-4cef-bf5c-49a6292f0ed5", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "<"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a3a33ca4-d2a2-4cef-bf5c-49a6292f0ed5", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "thi"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a3a33ca4-d2a2-4cef-bf5c-49a6292f0ed5", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "length"}]}

        data: [DONE]

- stopcheck:
    cells: [text-tag-start-at-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-db4fb1dc-5e29-455a-910d-04446e43c378","object":"chat.completion","created":1798614096,"model":"scripted","choices":[{"index":0,"message":{"content":"a b <thi","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [text-tag-start-at-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-4e80a68d-e0b5-4234-bae8-fdea94a079b7","object":"chat.completion","created":1798614096,"model":"scripted","choices":[{"index":0,"message":{"content":"a b <thi","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [text-tag-start-at-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-b98c806a-25ed-4c65-bd98-b133e4b375ab", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b98c806a-25ed-4c65-bd98-b133e4b375ab", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b98c806a-25ed-4c65-bd98-b133e4b375ab", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " b"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b98c806a-25ed-4c65-bd98-b133e4b375ab", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " <"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b98c806a-25ed-4c65-bd98-b133e4b375ab", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "thi"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b98c806a-25ed-4c65-bd98-b133e4b375ab", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "length"}]}

        data: [DONE]

- stopcheck:
    cells: [text-tag-start-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-f840ca80-bd73-424b-b7c1-41d003bf64ae", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f840ca80-bd73-424b-b7c1-41d003bf64ae", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f840ca80-bd73-424b-b7c1-41d003bf64ae", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " b"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f840ca80-bd73-424b-b7c1-41d003bf64ae", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " <"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f840ca80-bd73-424b-b7c1-41d003bf64ae", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "thi"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f840ca80-bd73-424b-b7c1-41d003bf64ae", "model": "scripted", "created": 1798614096, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "length"}]}

        data: [DONE]

...
