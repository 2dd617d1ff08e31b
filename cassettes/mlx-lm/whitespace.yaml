# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: mlx-lm, protocol: openai-chat, model: hf, version: 0.32.2, scripted: true, recorded_at: '2026-12-27T11:22:05Z', release: 3}
  - {provider: mlx-lm, protocol: openai-chat, model: hf, version: 0.32.2, scripted: true, recorded_at: '2026-12-25T21:37:57Z'}
  exchanges: 54
  cells:
    space-before whole:
      fingerprint: 7b59698b58bc
      recording: 0
      way: scripted
      stops:
      - [END]
      trims: " \t"
      known: [fail, kept, kept-generating]
    space-before whole other-tokens:
      fingerprint: 7b59698b58bc
      recording: 0
      way: scripted
      stops:
      - [END]
      trims: " \t"
      varies: [space-before whole, other-tokens, whole, '{"id":"space-before","emits":[{"bytes":"6f6e65"},{"bytes":"2d"},{"bytes":"74776f"},{"bytes":"207468726565"},{"bytes":"20"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"20666f7572"},{"bytes":"0a"},{"bytes":"53544f50"},{"bytes":"2066697665"},{"bytes":"20736978"},{"bytes":"20736576656e"}],"stop":["END"],"variants":{"kept":{"text":"one-two three ","finish":"stop_sequence"},"dropped":{"text":"one-two three","finish":"stop_sequence"}},"observe":"space-before-match"}']
    space-before stream:
      fingerprint: 7b59698b58bc
      recording: 0
      way: scripted
      stops:
      - [END]
      trims: " \t"
      known: [fail, kept, kept-generating]
    newline-before whole:
      fingerprint: b75cb5a5f400
      recording: 0
      way: scripted
      stops:
      - [STOP]
      trims: " \t"
      known: [fail, kept, kept-generating]
    newline-before stream:
      fingerprint: b75cb5a5f400
      recording: 0
      way: scripted
      stops:
      - [STOP]
      trims: " \t"
      known: [fail, kept, kept-generating]
    space-in-match-token whole:
      fingerprint: 46028c4426ad
      recording: 1
      way: scripted
      stops:
      - [END]
      trims: " \t"
    space-in-match-token stream:
      fingerprint: 46028c4426ad
      recording: 1
      way: scripted
      stops:
      - [END]
      trims: " \t"
    run-before whole:
      fingerprint: 6041e34bf61a
      recording: 1
      way: scripted
      stops:
      - [END]
      trims: " \t"
    run-before stream:
      fingerprint: 6041e34bf61a
      recording: 1
      way: scripted
      stops:
      - [END]
      trims: " \t"
    no-break-space-before whole:
      fingerprint: bac77fb2b303
      recording: 1
      way: scripted
      stops:
      - [END]
      trims: " \t"
    no-break-space-before stream:
      fingerprint: bac77fb2b303
      recording: 1
      way: scripted
      stops:
      - [END]
      trims: " \t"
    leading-space whole:
      fingerprint: d4c60cf9ed71
      recording: 1
      way: scripted
      stops:
      - [END]
      trims: " \t"
    leading-space stream:
      fingerprint: d4c60cf9ed71
      recording: 1
      way: scripted
      stops:
      - [END]
      trims: " \t"
    inner-whitespace whole:
      fingerprint: 363f32007819
      recording: 1
      way: scripted
      stops:
      - [END]
      trims: " \t"
    inner-whitespace stream:
      fingerprint: 363f32007819
      recording: 1
      way: scripted
      stops:
      - [END]
      trims: " \t"
    trailing-without-match whole:
      fingerprint: cf5914f8e15d
      recording: 1
      way: scripted
      stops:
      - [END]
      trims: " \t"
    trailing-without-match stream:
      fingerprint: cf5914f8e15d
      recording: 1
      way: scripted
      stops:
      - [END]
      trims: " \t"
    stop-begins-with-space whole:
      fingerprint: a76cce3195d7
      recording: 1
      way: scripted
      stops:
      - [' END']
      trims: " \t"
    stop-begins-with-space stream:
      fingerprint: a76cce3195d7
      recording: 1
      way: scripted
      stops:
      - [' END']
      trims: " \t"
    stop-ends-with-space whole:
      fingerprint: 093c40af669b
      recording: 1
      way: scripted
      stops:
      - ['END ']
      trims: " \t"
    stop-ends-with-space stream:
      fingerprint: 093c40af669b
      recording: 1
      way: scripted
      stops:
      - ['END ']
      trims: " \t"
    newline-stop whole:
      fingerprint: 2905a6f7bd97
      recording: 1
      way: scripted
      stops:
      - - "\n"
      trims: " \t"
    newline-stop stream:
      fingerprint: 2905a6f7bd97
      recording: 1
      way: scripted
      stops:
      - - "\n"
      trims: " \t"
    blank-line-stop whole:
      fingerprint: eba69ffef2c4
      recording: 1
      way: scripted
      stops:
      - - "\n\n"
      trims: " \t"
    blank-line-stop stream:
      fingerprint: eba69ffef2c4
      recording: 1
      way: scripted
      stops:
      - - "\n\n"
      trims: " \t"
    newline-after-punctuation whole:
      fingerprint: b945e8391c3e
      recording: 1
      way: scripted
      stops:
      - - "\n"
      trims: " \t"
    newline-after-punctuation stream:
      fingerprint: b945e8391c3e
      recording: 1
      way: scripted
      stops:
      - - "\n"
      trims: " \t"
    crlf whole:
      fingerprint: fdcf39510729
      recording: 1
      way: scripted
      stops:
      - - "\r\nX"
      trims: " \t"
    crlf stream:
      fingerprint: fdcf39510729
      recording: 1
      way: scripted
      stops:
      - - "\r\nX"
      trims: " \t"
interactions:
- stopcheck:
    cells: [space-before whole, newline-before whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-eb8f583a-d210-4d71-b5d0-18823e729019", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370578, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "one-two three END four\nSTOP five six seven"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 17}}}'
- stopcheck:
    cells: [space-before whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-331e3965-d84a-494e-a6ce-a9d630ab9fe1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370586, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "one-two three  four\nSTOP five six seven"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [space-before whole other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drgkdkzk5lkcccccccccccccccccccccccccccccccccc5bhl7lto3y4zs7ccccccccccccccccccccccccccccccccccqytqzf2vkrxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttkqt7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gk7oto3n42r3333333333333333333333333333333333347j3ug7yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-048afb97-50b7-43cc-82ff-8a2e7b8ee047", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370640, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "one-two three END four\nSTOP five six seven"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 15, "total_tokens": 353, "prompt_tokens_details": {"cached_tokens": 19}}}'
- stopcheck:
    cells: [space-before whole other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drgkdkzk5lkcccccccccccccccccccccccccccccccccc5bhl7lto3y4zs7ccccccccccccccccccccccccccccccccccqytqzf2vkrxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttkqt7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gk7oto3n42r3333333333333333333333333333333333347j3ug7yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-9f76c372-485e-4873-8f5f-42e703bfc194", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370641, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "one-two three "}}], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [space-before stream, newline-before stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-c3d6c9ec-50ea-4b35-841f-337b7d8157f3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370579, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "one"}}]}

        data: {"id": "chatcmpl-c3d6c9ec-50ea-4b35-841f-337b7d8157f3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370579, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "-"}}]}

        data: {"id": "chatcmpl-c3d6c9ec-50ea-4b35-841f-337b7d8157f3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370579, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "two"}}]}

        data: {"id": "chatcmpl-c3d6c9ec-50ea-4b35-841f-337b7d8157f3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370579, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " three"}}]}

        data: {"id": "chatcmpl-c3d6c9ec-50ea-4b35-841f-337b7d8157f3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370579, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " END"}}]}

        data: {"id": "chatcmpl-c3d6c9ec-50ea-4b35-841f-337b7d8157f3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370579, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " four"}}]}

        data: {"id": "chatcmpl-c3d6c9ec-50ea-4b35-841f-337b7d8157f3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370579, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-c3d6c9ec-50ea-4b35-841f-337b7d8157f3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370579, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "STOP"}}]}

        data: {"id": "chatcmpl-c3d6c9ec-50ea-4b35-841f-337b7d8157f3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370579, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " five"}}]}

        data: {"id": "chatcmpl-c3d6c9ec-50ea-4b35-841f-337b7d8157f3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370579, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " six"}}]}

        data: {"id": "chatcmpl-c3d6c9ec-50ea-4b35-841f-337b7d8157f3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370579, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " seven"}}]}

        data: {"id": "chatcmpl-c3d6c9ec-50ea-4b35-841f-337b7d8157f3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370579, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-c3d6c9ec-50ea-4b35-841f-337b7d8157f3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370579, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [space-before stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-e58efa1a-8872-4d49-9af1-beff50dc8f65", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370586, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "one"}}]}

        data: {"id": "chatcmpl-e58efa1a-8872-4d49-9af1-beff50dc8f65", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370586, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "-"}}]}

        data: {"id": "chatcmpl-e58efa1a-8872-4d49-9af1-beff50dc8f65", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370586, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "two"}}]}

        data: {"id": "chatcmpl-e58efa1a-8872-4d49-9af1-beff50dc8f65", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370586, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " three"}}]}

        data: {"id": "chatcmpl-e58efa1a-8872-4d49-9af1-beff50dc8f65", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370586, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-e58efa1a-8872-4d49-9af1-beff50dc8f65", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370586, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " four"}}]}

        data: {"id": "chatcmpl-e58efa1a-8872-4d49-9af1-beff50dc8f65", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370586, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-e58efa1a-8872-4d49-9af1-beff50dc8f65", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370586, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "STOP"}}]}

        data: {"id": "chatcmpl-e58efa1a-8872-4d49-9af1-beff50dc8f65", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370586, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " five"}}]}

        data: {"id": "chatcmpl-e58efa1a-8872-4d49-9af1-beff50dc8f65", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370586, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " six"}}]}

        data: {"id": "chatcmpl-e58efa1a-8872-4d49-9af1-beff50dc8f65", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370586, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " seven"}}]}

        data: {"id": "chatcmpl-e58efa1a-8872-4d49-9af1-beff50dc8f65", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370586, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-e58efa1a-8872-4d49-9af1-beff50dc8f65", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370586, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [newline-before whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-a880db16-e3e5-451e-b4e0-8a8855a37850", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370587, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "one-two three END four\n five six seven"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [newline-before stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-22d4cc93-ef1a-4ea5-8f30-a96a5897c675", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370588, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "one"}}]}

        data: {"id": "chatcmpl-22d4cc93-ef1a-4ea5-8f30-a96a5897c675", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370588, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "-"}}]}

        data: {"id": "chatcmpl-22d4cc93-ef1a-4ea5-8f30-a96a5897c675", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370588, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "two"}}]}

        data: {"id": "chatcmpl-22d4cc93-ef1a-4ea5-8f30-a96a5897c675", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370588, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " three"}}]}

        data: {"id": "chatcmpl-22d4cc93-ef1a-4ea5-8f30-a96a5897c675", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370588, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " END"}}]}

        data: {"id": "chatcmpl-22d4cc93-ef1a-4ea5-8f30-a96a5897c675", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370588, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " four"}}]}

        data: {"id": "chatcmpl-22d4cc93-ef1a-4ea5-8f30-a96a5897c675", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370588, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-22d4cc93-ef1a-4ea5-8f30-a96a5897c675", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370588, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " five"}}]}

        data: {"id": "chatcmpl-22d4cc93-ef1a-4ea5-8f30-a96a5897c675", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370588, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " six"}}]}

        data: {"id": "chatcmpl-22d4cc93-ef1a-4ea5-8f30-a96a5897c675", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370588, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " seven"}}]}

        data: {"id": "chatcmpl-22d4cc93-ef1a-4ea5-8f30-a96a5897c675", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370588, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-22d4cc93-ef1a-4ea5-8f30-a96a5897c675", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370588, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [space-in-match-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tg65lcccccccccccccccccccccccccccccccccccccccccccn6t75cccccccccccccccccccccccccccccccccccccccccccd2wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr74wmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhoal3333333333333333333333333333333333333333333mne7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-89dcb0b2-5233-4a8b-aab3-ea5377281dc6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234717, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Hello END of the text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 18}}}'
- stopcheck:
    cells: [space-in-match-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tg65lcccccccccccccccccccccccccccccccccccccccccccn6t75cccccccccccccccccccccccccccccccccccccccccccd2wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr74wmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhoal3333333333333333333333333333333333333333333mne7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-1a282344-e104-491c-9b7e-9a9750731aeb", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234717, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Hello  of the text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [space-in-match-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tg65lcccccccccccccccccccccccccccccccccccccccccccn6t75cccccccccccccccccccccccccccccccccccccccccccd2wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr74wmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhoal3333333333333333333333333333333333333333333mne7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-8a2e1215-5ed1-4340-b5be-7c6a46a7299e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234717, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Hello"}}]}

        data: {"id": "chatcmpl-8a2e1215-5ed1-4340-b5be-7c6a46a7299e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234717, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " END"}}]}

        data: {"id": "chatcmpl-8a2e1215-5ed1-4340-b5be-7c6a46a7299e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234717, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-8a2e1215-5ed1-4340-b5be-7c6a46a7299e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234717, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-8a2e1215-5ed1-4340-b5be-7c6a46a7299e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234717, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " text"}}]}

        data: {"id": "chatcmpl-8a2e1215-5ed1-4340-b5be-7c6a46a7299e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234717, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-8a2e1215-5ed1-4340-b5be-7c6a46a7299e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234717, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [space-in-match-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tg65lcccccccccccccccccccccccccccccccccccccccccccn6t75cccccccccccccccccccccccccccccccccccccccccccd2wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr74wmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhoal3333333333333333333333333333333333333333333mne7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-8d833335-8692-4067-836e-335e3844c4e7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234717, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Hello"}}]}

        data: {"id": "chatcmpl-8d833335-8692-4067-836e-335e3844c4e7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234717, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-8d833335-8692-4067-836e-335e3844c4e7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234717, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-8d833335-8692-4067-836e-335e3844c4e7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234717, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-8d833335-8692-4067-836e-335e3844c4e7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234717, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " text"}}]}

        data: {"id": "chatcmpl-8d833335-8692-4067-836e-335e3844c4e7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234717, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-8d833335-8692-4067-836e-335e3844c4e7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234717, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [run-before whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trpzrcqcccccccccccccccccccccccccccccccccccccccccn7by7p5cccccccccccccccccccccccccccccccccccccccccdznrz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tyutdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfku3kjd33333333333333333333333333333333333333333m3va34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-dfe50c69-8084-4de5-924b-9b9f2213f253", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234717, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Hello \t\n END tail"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 18}}}'
- stopcheck:
    cells: [run-before whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trpzrcqcccccccccccccccccccccccccccccccccccccccccn7by7p5cccccccccccccccccccccccccccccccccccccccccdznrz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tyutdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfku3kjd33333333333333333333333333333333333333333m3va34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-30e1ca94-89db-42a3-b7c2-cc01b35e3d5b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234717, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Hello \t\n  tail"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [run-before stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trpzrcqcccccccccccccccccccccccccccccccccccccccccn7by7p5cccccccccccccccccccccccccccccccccccccccccdznrz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tyutdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfku3kjd33333333333333333333333333333333333333333m3va34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-8d952bab-5d53-4fb5-bca5-fc5f12c57470", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234717, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Hello"}}]}

        data: {"id": "chatcmpl-8d952bab-5d53-4fb5-bca5-fc5f12c57470", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234717, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \t"}}]}

        data: {"id": "chatcmpl-8d952bab-5d53-4fb5-bca5-fc5f12c57470", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234717, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-8d952bab-5d53-4fb5-bca5-fc5f12c57470", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234717, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " END"}}]}

        data: {"id": "chatcmpl-8d952bab-5d53-4fb5-bca5-fc5f12c57470", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234717, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " tail"}}]}

        data: {"id": "chatcmpl-8d952bab-5d53-4fb5-bca5-fc5f12c57470", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234717, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-8d952bab-5d53-4fb5-bca5-fc5f12c57470", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234717, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [run-before stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trpzrcqcccccccccccccccccccccccccccccccccccccccccn7by7p5cccccccccccccccccccccccccccccccccccccccccdznrz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tyutdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfku3kjd33333333333333333333333333333333333333333m3va34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-7a26fb69-998f-443e-b951-03714939305e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234718, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Hello"}}]}

        data: {"id": "chatcmpl-7a26fb69-998f-443e-b951-03714939305e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234718, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \t"}}]}

        data: {"id": "chatcmpl-7a26fb69-998f-443e-b951-03714939305e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234718, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-7a26fb69-998f-443e-b951-03714939305e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234718, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-7a26fb69-998f-443e-b951-03714939305e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234718, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " tail"}}]}

        data: {"id": "chatcmpl-7a26fb69-998f-443e-b951-03714939305e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234718, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-7a26fb69-998f-443e-b951-03714939305e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234718, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [no-break-space-before whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tncqccccccccccccccccccccccccccccccccccccccccccccnip5ccccccccccccccccccccccccccccccccccccccccccccdu6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7xdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7jd33333333333333333333333333333333333333333333mv4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-6b05ba10-57e8-4825-b362-ad6ded1dc483", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234718, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Hello\u00a0END tail"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 18}}}'
- stopcheck:
    cells: [no-break-space-before whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tncqccccccccccccccccccccccccccccccccccccccccccccnip5ccccccccccccccccccccccccccccccccccccccccccccdu6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7xdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7jd33333333333333333333333333333333333333333333mv4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-8ab4c9a2-87f5-4042-9878-b655f2502b37", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234718, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Hello\u00a0 tail"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [no-break-space-before stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tncqccccccccccccccccccccccccccccccccccccccccccccnip5ccccccccccccccccccccccccccccccccccccccccccccdu6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7xdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7jd33333333333333333333333333333333333333333333mv4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-9442d22c-ea1d-48be-a33a-02e75a835940", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234718, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Hello"}}]}

        data: {"id": "chatcmpl-9442d22c-ea1d-48be-a33a-02e75a835940", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234718, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\u00a0"}}]}

        data: {"id": "chatcmpl-9442d22c-ea1d-48be-a33a-02e75a835940", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234718, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "END"}}]}

        data: {"id": "chatcmpl-9442d22c-ea1d-48be-a33a-02e75a835940", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234718, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " tail"}}]}

        data: {"id": "chatcmpl-9442d22c-ea1d-48be-a33a-02e75a835940", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234718, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-9442d22c-ea1d-48be-a33a-02e75a835940", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234718, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [no-break-space-before stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tncqccccccccccccccccccccccccccccccccccccccccccccnip5ccccccccccccccccccccccccccccccccccccccccccccdu6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7xdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7jd33333333333333333333333333333333333333333333mv4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-ba27011c-94fe-497d-8732-3b3a20c696cf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234718, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Hello"}}]}

        data: {"id": "chatcmpl-ba27011c-94fe-497d-8732-3b3a20c696cf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234718, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\u00a0"}}]}

        data: {"id": "chatcmpl-ba27011c-94fe-497d-8732-3b3a20c696cf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234718, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " tail"}}]}

        data: {"id": "chatcmpl-ba27011c-94fe-497d-8732-3b3a20c696cf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234718, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-ba27011c-94fe-497d-8732-3b3a20c696cf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234718, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [leading-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5rcqcccccccccccccccccccccccccccccccccccccccccccc67p5ccccccccccccccccccccccccccccccccccccccccccccez6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333c34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-9f63d0a2-1185-42bc-8d8c-4afb9cafb6c8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234718, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "world END tail"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 17}}}'
- stopcheck:
    cells: [leading-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5rcqcccccccccccccccccccccccccccccccccccccccccccc67p5ccccccccccccccccccccccccccccccccccccccccccccez6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333c34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-6718bfc4-43c9-45ca-9a19-6cad8fe3b8b3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234718, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "world  tail"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [leading-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5rcqcccccccccccccccccccccccccccccccccccccccccccc67p5ccccccccccccccccccccccccccccccccccccccccccccez6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333c34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-0c6ba126-dd72-414e-a5dc-872899c8007c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234718, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "world"}}]}

        data: {"id": "chatcmpl-0c6ba126-dd72-414e-a5dc-872899c8007c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234718, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " END"}}]}

        data: {"id": "chatcmpl-0c6ba126-dd72-414e-a5dc-872899c8007c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234718, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " tail"}}]}

        data: {"id": "chatcmpl-0c6ba126-dd72-414e-a5dc-872899c8007c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234718, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-0c6ba126-dd72-414e-a5dc-872899c8007c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234718, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [leading-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5rcqcccccccccccccccccccccccccccccccccccccccccccc67p5ccccccccccccccccccccccccccccccccccccccccccccez6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333c34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-8930d8a6-853a-4c6e-bffc-acb72214fb49", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234718, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "world"}}]}

        data: {"id": "chatcmpl-8930d8a6-853a-4c6e-bffc-acb72214fb49", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234718, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-8930d8a6-853a-4c6e-bffc-acb72214fb49", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234718, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " tail"}}]}

        data: {"id": "chatcmpl-8930d8a6-853a-4c6e-bffc-acb72214fb49", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234718, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-8930d8a6-853a-4c6e-bffc-acb72214fb49", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234718, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [inner-whitespace whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nb6eqecqcccccccccccccccccccccccccccccccccccccccc5zhnnwp5ccccccccccccccccccccccccccccccccccccccccqhthha6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfpjcxkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjb42vdjd33333333333333333333333333333333333333333w72fi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-1ef57659-499c-4e7e-83b7-82108c428b10", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234718, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "one  two\n\nthree,END tail"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 17}}}'
- stopcheck:
    cells: [inner-whitespace whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nb6eqecqcccccccccccccccccccccccccccccccccccccccc5zhnnwp5ccccccccccccccccccccccccccccccccccccccccqhthha6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfpjcxkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjb42vdjd33333333333333333333333333333333333333333w72fi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-0c6a5f34-3a49-4ef6-87d0-3367d9cc3d68", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234718, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "one  two\n\nthree, tail"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [inner-whitespace stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nb6eqecqcccccccccccccccccccccccccccccccccccccccc5zhnnwp5ccccccccccccccccccccccccccccccccccccccccqhthha6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfpjcxkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjb42vdjd33333333333333333333333333333333333333333w72fi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-a043d63e-b326-4732-9354-14ce77377f0f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234718, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "one"}}]}

        data: {"id": "chatcmpl-a043d63e-b326-4732-9354-14ce77377f0f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234718, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "  "}}]}

        data: {"id": "chatcmpl-a043d63e-b326-4732-9354-14ce77377f0f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234718, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "two"}}]}

        data: {"id": "chatcmpl-a043d63e-b326-4732-9354-14ce77377f0f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234718, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n\n"}}]}

        data: {"id": "chatcmpl-a043d63e-b326-4732-9354-14ce77377f0f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234718, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "three"}}]}

        data: {"id": "chatcmpl-a043d63e-b326-4732-9354-14ce77377f0f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234718, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-a043d63e-b326-4732-9354-14ce77377f0f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234718, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "END"}}]}

        data: {"id": "chatcmpl-a043d63e-b326-4732-9354-14ce77377f0f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234718, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " tail"}}]}

        data: {"id": "chatcmpl-a043d63e-b326-4732-9354-14ce77377f0f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234718, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-a043d63e-b326-4732-9354-14ce77377f0f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234718, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [inner-whitespace stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nb6eqecqcccccccccccccccccccccccccccccccccccccccc5zhnnwp5ccccccccccccccccccccccccccccccccccccccccqhthha6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfpjcxkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjb42vdjd33333333333333333333333333333333333333333w72fi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-b87385be-f82e-4b93-b612-263aa41a7622", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234719, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "one"}}]}

        data: {"id": "chatcmpl-b87385be-f82e-4b93-b612-263aa41a7622", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234719, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "  "}}]}

        data: {"id": "chatcmpl-b87385be-f82e-4b93-b612-263aa41a7622", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234719, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "two"}}]}

        data: {"id": "chatcmpl-b87385be-f82e-4b93-b612-263aa41a7622", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234719, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n\n"}}]}

        data: {"id": "chatcmpl-b87385be-f82e-4b93-b612-263aa41a7622", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234719, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "three"}}]}

        data: {"id": "chatcmpl-b87385be-f82e-4b93-b612-263aa41a7622", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234719, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-b87385be-f82e-4b93-b612-263aa41a7622", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234719, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " tail"}}]}

        data: {"id": "chatcmpl-b87385be-f82e-4b93-b612-263aa41a7622", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234719, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-b87385be-f82e-4b93-b612-263aa41a7622", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234719, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [trailing-without-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tkrzccccccccccccccccccccccccccccccccccccccccccccnp7yccccccccccccccccccccccccccccccccccccccccccccd6zrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ctubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7k333333333333333333333333333333333333333333333mo3arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-4b15b4d3-8f86-491d-b6d4-14d9a499328a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234719, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Hello there \n"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 18}}}'
- stopcheck:
    cells: [trailing-without-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tkrzccccccccccccccccccccccccccccccccccccccccccccnp7yccccccccccccccccccccccccccccccccccccccccccccd6zrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ctubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7k333333333333333333333333333333333333333333333mo3arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-dfca6504-fb58-4451-bbc8-cad66ae3e5d8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234719, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Hello there \n"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [trailing-without-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tkrzccccccccccccccccccccccccccccccccccccccccccccnp7yccccccccccccccccccccccccccccccccccccccccccccd6zrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ctubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7k333333333333333333333333333333333333333333333mo3arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-e110a11f-d518-49a2-bd4b-ea28f1b0f384", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234719, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Hello"}}]}

        data: {"id": "chatcmpl-e110a11f-d518-49a2-bd4b-ea28f1b0f384", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234719, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " there"}}]}

        data: {"id": "chatcmpl-e110a11f-d518-49a2-bd4b-ea28f1b0f384", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234719, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \n"}}]}

        data: {"id": "chatcmpl-e110a11f-d518-49a2-bd4b-ea28f1b0f384", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234719, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-e110a11f-d518-49a2-bd4b-ea28f1b0f384", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234719, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [trailing-without-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tkrzccccccccccccccccccccccccccccccccccccccccccccnp7yccccccccccccccccccccccccccccccccccccccccccccd6zrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ctubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7k333333333333333333333333333333333333333333333mo3arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-a7b874ac-b3ff-46fd-9657-feff3c7daaea", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234719, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Hello"}}]}

        data: {"id": "chatcmpl-a7b874ac-b3ff-46fd-9657-feff3c7daaea", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234719, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " there"}}]}

        data: {"id": "chatcmpl-a7b874ac-b3ff-46fd-9657-feff3c7daaea", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234719, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \n"}}]}

        data: {"id": "chatcmpl-a7b874ac-b3ff-46fd-9657-feff3c7daaea", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234719, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-a7b874ac-b3ff-46fd-9657-feff3c7daaea", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234719, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [stop-begins-with-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5cbg6ncccccccccccccccccccccccccccccccccccccccccclpp6tvcccccccccccccccccccccccccccccccccccccccccc3672wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod34wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjlhou33333333333333333333333333333333333333333344uneorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-76db48bd-f80d-4718-8f6b-6b3d77bd9487", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234719, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "theEND is END of it"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 7, "total_tokens": 345, "prompt_tokens_details": {"cached_tokens": 18}}}'
- stopcheck:
    cells: [stop-begins-with-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5cbg6ncccccccccccccccccccccccccccccccccccccccccclpp6tvcccccccccccccccccccccccccccccccccccccccccc3672wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod34wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjlhou33333333333333333333333333333333333333333344uneorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-6e9e7490-c566-4c76-9318-c60216aab551", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234719, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "theEND is of it"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 7, "total_tokens": 345, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [stop-begins-with-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5cbg6ncccccccccccccccccccccccccccccccccccccccccclpp6tvcccccccccccccccccccccccccccccccccccccccccc3672wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod34wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjlhou33333333333333333333333333333333333333333344uneorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-ad6c4954-76cb-4605-b323-b887a940f4b9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234719, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "the"}}]}

        data: {"id": "chatcmpl-ad6c4954-76cb-4605-b323-b887a940f4b9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234719, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "END"}}]}

        data: {"id": "chatcmpl-ad6c4954-76cb-4605-b323-b887a940f4b9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234719, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " is"}}]}

        data: {"id": "chatcmpl-ad6c4954-76cb-4605-b323-b887a940f4b9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234719, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " END"}}]}

        data: {"id": "chatcmpl-ad6c4954-76cb-4605-b323-b887a940f4b9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234719, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-ad6c4954-76cb-4605-b323-b887a940f4b9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234719, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it"}}]}

        data: {"id": "chatcmpl-ad6c4954-76cb-4605-b323-b887a940f4b9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234719, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-ad6c4954-76cb-4605-b323-b887a940f4b9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234719, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 7, "total_tokens": 345, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [stop-begins-with-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5cbg6ncccccccccccccccccccccccccccccccccccccccccclpp6tvcccccccccccccccccccccccccccccccccccccccccc3672wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod34wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjlhou33333333333333333333333333333333333333333344uneorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-40ac6be1-6f56-4455-95d3-947f9aa24349", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234719, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "the"}}]}

        data: {"id": "chatcmpl-40ac6be1-6f56-4455-95d3-947f9aa24349", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234719, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "END"}}]}

        data: {"id": "chatcmpl-40ac6be1-6f56-4455-95d3-947f9aa24349", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234719, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " is"}}]}

        data: {"id": "chatcmpl-40ac6be1-6f56-4455-95d3-947f9aa24349", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234719, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-40ac6be1-6f56-4455-95d3-947f9aa24349", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234719, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it"}}]}

        data: {"id": "chatcmpl-40ac6be1-6f56-4455-95d3-947f9aa24349", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234719, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-40ac6be1-6f56-4455-95d3-947f9aa24349", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234719, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 7, "total_tokens": 345, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [stop-ends-with-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cee63nccccccccccccccccccccccccccccccccccccccccccp6wfjvcccccccccccccccccccccccccccccccccccccccccc6maohyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdbkpslbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6dkdu3333333333333333333333333333333333333333334gisuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-c59216be-a653-47be-aed9-93459ca08147", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234719, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "ENDS,END of it"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 7, "total_tokens": 345, "prompt_tokens_details": {"cached_tokens": 17}}}'
- stopcheck:
    cells: [stop-ends-with-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END "], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cee63nccccccccccccccccccccccccccccccccccccccccccp6wfjvcccccccccccccccccccccccccccccccccccccccccc6maohyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdbkpslbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6dkdu3333333333333333333333333333333333333333334gisuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-888c6aff-5add-4189-8593-f8def1dd1606", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234719, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "ENDS,of it"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 7, "total_tokens": 345, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [stop-ends-with-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cee63nccccccccccccccccccccccccccccccccccccccccccp6wfjvcccccccccccccccccccccccccccccccccccccccccc6maohyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdbkpslbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6dkdu3333333333333333333333333333333333333333334gisuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-de7122d6-9b68-4591-b19d-837598439d5c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234719, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "END"}}]}

        data: {"id": "chatcmpl-de7122d6-9b68-4591-b19d-837598439d5c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234719, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "S"}}]}

        data: {"id": "chatcmpl-de7122d6-9b68-4591-b19d-837598439d5c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234719, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-de7122d6-9b68-4591-b19d-837598439d5c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234719, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "END "}}]}

        data: {"id": "chatcmpl-de7122d6-9b68-4591-b19d-837598439d5c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234719, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "of"}}]}

        data: {"id": "chatcmpl-de7122d6-9b68-4591-b19d-837598439d5c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234719, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it"}}]}

        data: {"id": "chatcmpl-de7122d6-9b68-4591-b19d-837598439d5c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234719, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-de7122d6-9b68-4591-b19d-837598439d5c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234719, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 7, "total_tokens": 345, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [stop-ends-with-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END "], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cee63nccccccccccccccccccccccccccccccccccccccccccp6wfjvcccccccccccccccccccccccccccccccccccccccccc6maohyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdbkpslbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6dkdu3333333333333333333333333333333333333333334gisuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-1594bdc9-6525-4e0a-8efd-bc645e2f95a9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234719, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "ENDS"}}]}

        data: {"id": "chatcmpl-1594bdc9-6525-4e0a-8efd-bc645e2f95a9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234719, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-1594bdc9-6525-4e0a-8efd-bc645e2f95a9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234719, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "of"}}]}

        data: {"id": "chatcmpl-1594bdc9-6525-4e0a-8efd-bc645e2f95a9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234719, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it"}}]}

        data: {"id": "chatcmpl-1594bdc9-6525-4e0a-8efd-bc645e2f95a9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234719, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-1594bdc9-6525-4e0a-8efd-bc645e2f95a9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234719, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 7, "total_tokens": 345, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [newline-stop whole, blank-line-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-6acb095c-6fce-424e-b966-7b2faa1225b7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234720, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "one\ntwo\n\nthree and more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 18}}}'
- stopcheck:
    cells: [newline-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-80cbc795-6fcb-447f-8494-a0996a962c08", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234720, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "one"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 2, "total_tokens": 340, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [newline-stop stream, blank-line-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-73ad404b-1c76-406b-b427-57f42935e9e7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234720, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "one"}}]}

        data: {"id": "chatcmpl-73ad404b-1c76-406b-b427-57f42935e9e7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234720, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-73ad404b-1c76-406b-b427-57f42935e9e7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234720, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "two"}}]}

        data: {"id": "chatcmpl-73ad404b-1c76-406b-b427-57f42935e9e7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234720, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n\n"}}]}

        data: {"id": "chatcmpl-73ad404b-1c76-406b-b427-57f42935e9e7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234720, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "three"}}]}

        data: {"id": "chatcmpl-73ad404b-1c76-406b-b427-57f42935e9e7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234720, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-73ad404b-1c76-406b-b427-57f42935e9e7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234720, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-73ad404b-1c76-406b-b427-57f42935e9e7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234720, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-73ad404b-1c76-406b-b427-57f42935e9e7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234720, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [newline-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-c45d8b31-a384-4ff7-95fe-fc14937531d5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234720, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "one"}}]}

        data: {"id": "chatcmpl-c45d8b31-a384-4ff7-95fe-fc14937531d5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234720, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-c45d8b31-a384-4ff7-95fe-fc14937531d5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234720, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 2, "total_tokens": 340, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [blank-line-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-2fde6f92-6fc7-4fee-bb8a-d6d69dfeb08b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234720, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "one\ntwothree and more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [blank-line-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-203d63e5-3908-4b9e-b23a-d0b0c246756d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234720, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "one"}}]}

        data: {"id": "chatcmpl-203d63e5-3908-4b9e-b23a-d0b0c246756d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234720, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\ntwo"}}]}

        data: {"id": "chatcmpl-203d63e5-3908-4b9e-b23a-d0b0c246756d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234720, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "three"}}]}

        data: {"id": "chatcmpl-203d63e5-3908-4b9e-b23a-d0b0c246756d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234720, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-203d63e5-3908-4b9e-b23a-d0b0c246756d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234720, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-203d63e5-3908-4b9e-b23a-d0b0c246756d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234720, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-203d63e5-3908-4b9e-b23a-d0b0c246756d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234720, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [newline-after-punctuation whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "fhq2ccccccccccccccccccccccccccccccccccccccccccccf4saccccccccccccccccccccccccccccccccccccccccccccfoiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4ogubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2hvh33333333333333333333333333333333333333333333jhckrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-86253778-37a6-4942-bf21-ed5e05798e05", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234720, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Why?\nBecause so"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 17}}}'
- stopcheck:
    cells: [newline-after-punctuation whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "fhq2ccccccccccccccccccccccccccccccccccccccccccccf4saccccccccccccccccccccccccccccccccccccccccccccfoiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4ogubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2hvh33333333333333333333333333333333333333333333jhckrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-230d27ed-fd79-475a-85cb-85362697c828", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234720, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Why?Because so"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [newline-after-punctuation stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "fhq2ccccccccccccccccccccccccccccccccccccccccccccf4saccccccccccccccccccccccccccccccccccccccccccccfoiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4ogubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2hvh33333333333333333333333333333333333333333333jhckrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-bab854b3-0956-4dd8-9d37-c14bdd2e9adb", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234720, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Why"}}]}

        data: {"id": "chatcmpl-bab854b3-0956-4dd8-9d37-c14bdd2e9adb", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234720, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "?\n"}}]}

        data: {"id": "chatcmpl-bab854b3-0956-4dd8-9d37-c14bdd2e9adb", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234720, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Because"}}]}

        data: {"id": "chatcmpl-bab854b3-0956-4dd8-9d37-c14bdd2e9adb", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234720, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " so"}}]}

        data: {"id": "chatcmpl-bab854b3-0956-4dd8-9d37-c14bdd2e9adb", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234720, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-bab854b3-0956-4dd8-9d37-c14bdd2e9adb", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234720, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [newline-after-punctuation stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "fhq2ccccccccccccccccccccccccccccccccccccccccccccf4saccccccccccccccccccccccccccccccccccccccccccccfoiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4ogubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2hvh33333333333333333333333333333333333333333333jhckrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-2a80ab36-33e8-423b-a904-9bec17ce0d69", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234720, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Why"}}]}

        data: {"id": "chatcmpl-2a80ab36-33e8-423b-a904-9bec17ce0d69", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234720, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "?"}}]}

        data: {"id": "chatcmpl-2a80ab36-33e8-423b-a904-9bec17ce0d69", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234720, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Because"}}]}

        data: {"id": "chatcmpl-2a80ab36-33e8-423b-a904-9bec17ce0d69", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234720, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " so"}}]}

        data: {"id": "chatcmpl-2a80ab36-33e8-423b-a904-9bec17ce0d69", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234720, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-2a80ab36-33e8-423b-a904-9bec17ce0d69", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234720, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [crlf whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nzyexyqccccccccccccccccccccccccccccccccccccccccc5yzwsz5cccccccccccccccccccccccccccccccccccccccccqrkaakorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfurkorzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3wdlwd333333333333333333333333333333333333333333afi7ffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-4fc4afb7-87e7-4c2f-bd4f-452fb0363450", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234720, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "one\nX,\r\nX tail"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 19}}}'
- stopcheck:
    cells: [crlf whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\r\nX"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nzyexyqccccccccccccccccccccccccccccccccccccccccc5yzwsz5cccccccccccccccccccccccccccccccccccccccccqrkaakorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfurkorzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3wdlwd333333333333333333333333333333333333333333afi7ffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-b8da667d-c49f-4d0f-821a-e80e2c601299", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234720, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "one\nX, tail"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [crlf stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nzyexyqccccccccccccccccccccccccccccccccccccccccc5yzwsz5cccccccccccccccccccccccccccccccccccccccccqrkaakorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfurkorzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3wdlwd333333333333333333333333333333333333333333afi7ffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-d3e1d3e8-d274-4fb6-b5bb-438e1d7a71d9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234720, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "one"}}]}

        data: {"id": "chatcmpl-d3e1d3e8-d274-4fb6-b5bb-438e1d7a71d9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234720, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-d3e1d3e8-d274-4fb6-b5bb-438e1d7a71d9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234720, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "X"}}]}

        data: {"id": "chatcmpl-d3e1d3e8-d274-4fb6-b5bb-438e1d7a71d9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234720, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-d3e1d3e8-d274-4fb6-b5bb-438e1d7a71d9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234720, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\r\n"}}]}

        data: {"id": "chatcmpl-d3e1d3e8-d274-4fb6-b5bb-438e1d7a71d9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234720, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "X"}}]}

        data: {"id": "chatcmpl-d3e1d3e8-d274-4fb6-b5bb-438e1d7a71d9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234720, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " tail"}}]}

        data: {"id": "chatcmpl-d3e1d3e8-d274-4fb6-b5bb-438e1d7a71d9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234720, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-d3e1d3e8-d274-4fb6-b5bb-438e1d7a71d9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234720, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [crlf stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\r\nX"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nzyexyqccccccccccccccccccccccccccccccccccccccccc5yzwsz5cccccccccccccccccccccccccccccccccccccccccqrkaakorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfurkorzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3wdlwd333333333333333333333333333333333333333333afi7ffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-99cdaa01-0a41-4ab0-93cc-b1092627524c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234720, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "one"}}]}

        data: {"id": "chatcmpl-99cdaa01-0a41-4ab0-93cc-b1092627524c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234720, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-99cdaa01-0a41-4ab0-93cc-b1092627524c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234720, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "X"}}]}

        data: {"id": "chatcmpl-99cdaa01-0a41-4ab0-93cc-b1092627524c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234720, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-99cdaa01-0a41-4ab0-93cc-b1092627524c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234720, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " tail"}}]}

        data: {"id": "chatcmpl-99cdaa01-0a41-4ab0-93cc-b1092627524c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234720, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-99cdaa01-0a41-4ab0-93cc-b1092627524c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234720, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

...
