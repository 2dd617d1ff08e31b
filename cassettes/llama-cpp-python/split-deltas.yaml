# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-python, protocol: openai-chat, model: scripted, version: 0.3.38, scripted: true, recorded_at: '2026-12-27T11:24:17Z', release: 3}
  exchanges: 49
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
    held-at-end stream:
      fingerprint: 41c1def4cc90
      recording: 0
      way: scripted
      stops:
      - [seven eight]
    held-token-at-end whole:
      fingerprint: aa10176997c2
      recording: 0
      way: scripted
      stops:
      - [END]
    held-token-at-end stream:
      fingerprint: aa10176997c2
      recording: 0
      way: scripted
      stops:
      - [END]
    held-tokens-at-limit whole:
      fingerprint: c5bdc6a09353
      recording: 0
      way: scripted
      stops:
      - [STOP]
    held-tokens-at-limit stream:
      fingerprint: c5bdc6a09353
      recording: 0
      way: scripted
      stops:
      - [STOP]
    all-held-at-end whole:
      fingerprint: 08528ce668b7
      recording: 0
      way: scripted
      stops:
      - [END]
    all-held-at-end stream:
      fingerprint: 08528ce668b7
      recording: 0
      way: scripted
      stops:
      - [END]
    letter-by-letter whole:
      fingerprint: ec0dc9b42012
      recording: 0
      way: scripted
      stops:
      - [STOP]
    letter-by-letter stream:
      fingerprint: ec0dc9b42012
      recording: 0
      way: scripted
      stops:
      - [STOP]
    from-first-token whole:
      fingerprint: 65d08ffdf3f0
      recording: 0
      way: scripted
      stops:
      - ['one,S']
    from-first-token stream:
      fingerprint: 65d08ffdf3f0
      recording: 0
      way: scripted
      stops:
      - ['one,S']
    begins-inside-token whole:
      fingerprint: 193e7aecab5f
      recording: 0
      way: scripted
      stops:
      - [END]
    begins-inside-token stream:
      fingerprint: 193e7aecab5f
      recording: 0
      way: scripted
      stops:
      - [END]
    ends-inside-token whole:
      fingerprint: 101ca3070263
      recording: 0
      way: scripted
      stops:
      - [END]
    ends-inside-token stream:
      fingerprint: 101ca3070263
      recording: 0
      way: scripted
      stops:
      - [END]
    across-words whole:
      fingerprint: 7722310c57e1
      recording: 0
      way: scripted
      stops:
      - [O P Q]
    across-words stream:
      fingerprint: 7722310c57e1
      recording: 0
      way: scripted
      stops:
      - [O P Q]
    long-stop whole:
      fingerprint: fdd6dadefa73
      recording: 0
      way: scripted
      stops:
      - [one two three four five six seven eight nine ten eleven twelve]
    long-stop stream:
      fingerprint: fdd6dadefa73
      recording: 0
      way: scripted
      stops:
      - [one two three four five six seven eight nine ten eleven twelve]
    long-false-start whole:
      fingerprint: 7817a9b8d1f1
      recording: 0
      way: scripted
      stops:
      - [one two three four five six seven eight nine ten eleven zebra]
    long-false-start stream:
      fingerprint: 7817a9b8d1f1
      recording: 0
      way: scripted
      stops:
      - [one two three four five six seven eight nine ten eleven zebra]
    holdback stream:
      fingerprint: 2e51d0385bff
      recording: 0
      way: scripted
      stops:
      - [0123456789]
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-508e81be-605b-4748-ad6d-4c9dc429a40b","object":"chat.completion","created":1798370705,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello END tail","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}'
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-643952ed-af40-4639-a268-2e47ac5a9eb2","object":"chat.completion","created":1798370705,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello ","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-163e73de-6da6-4548-a30c-227f680829f4", "model": "scripted", "created": 1798370705, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-163e73de-6da6-4548-a30c-227f680829f4", "model": "scripted", "created": 1798370705, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-163e73de-6da6-4548-a30c-227f680829f4", "model": "scripted", "created": 1798370705, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-163e73de-6da6-4548-a30c-227f680829f4", "model": "scripted", "created": 1798370705, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "EN"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-163e73de-6da6-4548-a30c-227f680829f4", "model": "scripted", "created": 1798370705, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "D"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-163e73de-6da6-4548-a30c-227f680829f4", "model": "scripted", "created": 1798370705, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " tail"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-163e73de-6da6-4548-a30c-227f680829f4", "model": "scripted", "created": 1798370705, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-847ec900-acca-44df-a806-cf37e19db486", "model": "scripted", "created": 1798370707, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-847ec900-acca-44df-a806-cf37e19db486", "model": "scripted", "created": 1798370707, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-847ec900-acca-44df-a806-cf37e19db486", "model": "scripted", "created": 1798370707, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-847ec900-acca-44df-a806-cf37e19db486", "model": "scripted", "created": 1798370707, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-847ec900-acca-44df-a806-cf37e19db486", "model": "scripted", "created": 1798370707, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-c20080f2-99d0-4603-947a-e299d13ce1d6","object":"chat.completion","created":1798370707,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello EN","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}'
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-eb19af56-266d-444a-a31c-6fd1284b69ed","object":"chat.completion","created":1798370707,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello EN","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}'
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
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-2f93d7bc-4b14-4ede-9081-572378255f11", "model": "scripted", "created": 1798370707, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2f93d7bc-4b14-4ede-9081-572378255f11", "model": "scripted", "created": 1798370707, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2f93d7bc-4b14-4ede-9081-572378255f11", "model": "scripted", "created": 1798370707, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2f93d7bc-4b14-4ede-9081-572378255f11", "model": "scripted", "created": 1798370707, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "EN"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2f93d7bc-4b14-4ede-9081-572378255f11", "model": "scripted", "created": 1798370707, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "length"}]}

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-727b189d-b398-499b-aa45-d644e32619ca", "model": "scripted", "created": 1798370707, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-727b189d-b398-499b-aa45-d644e32619ca", "model": "scripted", "created": 1798370707, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-727b189d-b398-499b-aa45-d644e32619ca", "model": "scripted", "created": 1798370707, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-727b189d-b398-499b-aa45-d644e32619ca", "model": "scripted", "created": 1798370707, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "EN"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-727b189d-b398-499b-aa45-d644e32619ca", "model": "scripted", "created": 1798370707, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "length"}]}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-14bda1d4-2069-443d-94f1-65de1eebfde2","object":"chat.completion","created":1798370702,"model":"scripted","choices":[{"index":0,"message":{"content":"one-two three END four\nSTOP five six seven","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350}}'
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
    body: '{"model": "scripted", "stop": ["seven eight"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-61e80fb5-0019-4725-9a0d-f85f5b3259e1","object":"chat.completion","created":1798370707,"model":"scripted","choices":[{"index":0,"message":{"content":"one-two three END four\nSTOP five six seven","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-2aa0b38b-3143-46b5-9b17-b3062f0c92ee", "model": "scripted", "created": 1798370703, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2aa0b38b-3143-46b5-9b17-b3062f0c92ee", "model": "scripted", "created": 1798370703, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2aa0b38b-3143-46b5-9b17-b3062f0c92ee", "model": "scripted", "created": 1798370703, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "-"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2aa0b38b-3143-46b5-9b17-b3062f0c92ee", "model": "scripted", "created": 1798370703, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2aa0b38b-3143-46b5-9b17-b3062f0c92ee", "model": "scripted", "created": 1798370703, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2aa0b38b-3143-46b5-9b17-b3062f0c92ee", "model": "scripted", "created": 1798370703, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2aa0b38b-3143-46b5-9b17-b3062f0c92ee", "model": "scripted", "created": 1798370703, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2aa0b38b-3143-46b5-9b17-b3062f0c92ee", "model": "scripted", "created": 1798370703, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " four"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2aa0b38b-3143-46b5-9b17-b3062f0c92ee", "model": "scripted", "created": 1798370703, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2aa0b38b-3143-46b5-9b17-b3062f0c92ee", "model": "scripted", "created": 1798370703, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "STOP"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2aa0b38b-3143-46b5-9b17-b3062f0c92ee", "model": "scripted", "created": 1798370703, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " five"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2aa0b38b-3143-46b5-9b17-b3062f0c92ee", "model": "scripted", "created": 1798370703, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " six"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2aa0b38b-3143-46b5-9b17-b3062f0c92ee", "model": "scripted", "created": 1798370703, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " seven"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2aa0b38b-3143-46b5-9b17-b3062f0c92ee", "model": "scripted", "created": 1798370703, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
    body: '{"model": "scripted", "stop": ["seven eight"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-0172aed6-5d64-43ca-8be9-da04d0210868", "model": "scripted", "created": 1798370708, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0172aed6-5d64-43ca-8be9-da04d0210868", "model": "scripted", "created": 1798370708, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0172aed6-5d64-43ca-8be9-da04d0210868", "model": "scripted", "created": 1798370708, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "-"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0172aed6-5d64-43ca-8be9-da04d0210868", "model": "scripted", "created": 1798370708, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0172aed6-5d64-43ca-8be9-da04d0210868", "model": "scripted", "created": 1798370708, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0172aed6-5d64-43ca-8be9-da04d0210868", "model": "scripted", "created": 1798370708, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0172aed6-5d64-43ca-8be9-da04d0210868", "model": "scripted", "created": 1798370708, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0172aed6-5d64-43ca-8be9-da04d0210868", "model": "scripted", "created": 1798370708, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " four"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0172aed6-5d64-43ca-8be9-da04d0210868", "model": "scripted", "created": 1798370708, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0172aed6-5d64-43ca-8be9-da04d0210868", "model": "scripted", "created": 1798370708, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "STOP"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0172aed6-5d64-43ca-8be9-da04d0210868", "model": "scripted", "created": 1798370708, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " five"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0172aed6-5d64-43ca-8be9-da04d0210868", "model": "scripted", "created": 1798370708, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " six"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0172aed6-5d64-43ca-8be9-da04d0210868", "model": "scripted", "created": 1798370708, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " seven"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0172aed6-5d64-43ca-8be9-da04d0210868", "model": "scripted", "created": 1798370708, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [held-token-at-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-2fb947e3-a7e7-4ce0-950b-c092978cada4","object":"chat.completion","created":1798370867,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello EN","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}'
- stopcheck:
    cells: [held-token-at-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-e7056dfe-698a-4f27-9a7f-2b14978565e8","object":"chat.completion","created":1798370868,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello EN","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}'
- stopcheck:
    cells: [held-token-at-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-193f0644-fa3a-4a80-a2ba-0c43c71df68a", "model": "scripted", "created": 1798370868, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-193f0644-fa3a-4a80-a2ba-0c43c71df68a", "model": "scripted", "created": 1798370868, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-193f0644-fa3a-4a80-a2ba-0c43c71df68a", "model": "scripted", "created": 1798370868, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-193f0644-fa3a-4a80-a2ba-0c43c71df68a", "model": "scripted", "created": 1798370868, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "EN"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-193f0644-fa3a-4a80-a2ba-0c43c71df68a", "model": "scripted", "created": 1798370868, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [held-token-at-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-1a2e8e8b-4225-41ef-9c42-b2f8e5eac972", "model": "scripted", "created": 1798370868, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1a2e8e8b-4225-41ef-9c42-b2f8e5eac972", "model": "scripted", "created": 1798370868, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1a2e8e8b-4225-41ef-9c42-b2f8e5eac972", "model": "scripted", "created": 1798370868, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1a2e8e8b-4225-41ef-9c42-b2f8e5eac972", "model": "scripted", "created": 1798370868, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "EN"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1a2e8e8b-4225-41ef-9c42-b2f8e5eac972", "model": "scripted", "created": 1798370868, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [held-tokens-at-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-4786783a-77b7-4a64-96a6-0a19b553fc11","object":"chat.completion","created":1798370868,"model":"scripted","choices":[{"index":0,"message":{"content":"one,STO","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}'
- stopcheck:
    cells: [held-tokens-at-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-5f523f5e-1875-44b5-b7dd-fbf750b158af","object":"chat.completion","created":1798370869,"model":"scripted","choices":[{"index":0,"message":{"content":"one,STO","role":"assistant"},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}'
- stopcheck:
    cells: [held-tokens-at-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-29823200-22db-4efe-8a10-8f1166a02018", "model": "scripted", "created": 1798370869, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-29823200-22db-4efe-8a10-8f1166a02018", "model": "scripted", "created": 1798370869, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-29823200-22db-4efe-8a10-8f1166a02018", "model": "scripted", "created": 1798370869, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-29823200-22db-4efe-8a10-8f1166a02018", "model": "scripted", "created": 1798370869, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "S"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-29823200-22db-4efe-8a10-8f1166a02018", "model": "scripted", "created": 1798370869, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "T"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-29823200-22db-4efe-8a10-8f1166a02018", "model": "scripted", "created": 1798370869, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "O"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-29823200-22db-4efe-8a10-8f1166a02018", "model": "scripted", "created": 1798370869, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "length"}]}

        data: [DONE]

- stopcheck:
    cells: [held-tokens-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-12affd81-9d04-44fc-a1fe-603eb04278a2", "model": "scripted", "created": 1798370870, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-12affd81-9d04-44fc-a1fe-603eb04278a2", "model": "scripted", "created": 1798370870, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-12affd81-9d04-44fc-a1fe-603eb04278a2", "model": "scripted", "created": 1798370870, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-12affd81-9d04-44fc-a1fe-603eb04278a2", "model": "scripted", "created": 1798370870, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "S"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-12affd81-9d04-44fc-a1fe-603eb04278a2", "model": "scripted", "created": 1798370870, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "T"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-12affd81-9d04-44fc-a1fe-603eb04278a2", "model": "scripted", "created": 1798370870, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "O"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-12affd81-9d04-44fc-a1fe-603eb04278a2", "model": "scripted", "created": 1798370870, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "length"}]}

        data: [DONE]

- stopcheck:
    cells: [all-held-at-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-2faa83f8-e340-474e-98b4-5ce82b508af8","object":"chat.completion","created":1798370870,"model":"scripted","choices":[{"index":0,"message":{"content":"EN","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
- stopcheck:
    cells: [all-held-at-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-8392fbac-a90f-4569-85f0-80143c17d7e0","object":"chat.completion","created":1798370870,"model":"scripted","choices":[{"index":0,"message":{"content":"EN","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}'
- stopcheck:
    cells: [all-held-at-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-b8215ac8-8fc5-45b7-b4e9-b79e6387b8e3", "model": "scripted", "created": 1798370870, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b8215ac8-8fc5-45b7-b4e9-b79e6387b8e3", "model": "scripted", "created": 1798370870, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "E"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b8215ac8-8fc5-45b7-b4e9-b79e6387b8e3", "model": "scripted", "created": 1798370870, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "N"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b8215ac8-8fc5-45b7-b4e9-b79e6387b8e3", "model": "scripted", "created": 1798370870, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [all-held-at-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-c35ef240-8e56-490f-8629-7d2298afaf1c", "model": "scripted", "created": 1798370871, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c35ef240-8e56-490f-8629-7d2298afaf1c", "model": "scripted", "created": 1798370871, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "E"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c35ef240-8e56-490f-8629-7d2298afaf1c", "model": "scripted", "created": 1798370871, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "N"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c35ef240-8e56-490f-8629-7d2298afaf1c", "model": "scripted", "created": 1798370871, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [letter-by-letter whole, from-first-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-ca4dd081-3981-4604-9188-10bb532c5dd9","object":"chat.completion","created":1798370871,"model":"scripted","choices":[{"index":0,"message":{"content":"one,STOP tail","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345}}'
- stopcheck:
    cells: [letter-by-letter whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-1ef96c28-cd15-4e2a-b3b5-efd7bd23da78","object":"chat.completion","created":1798370872,"model":"scripted","choices":[{"index":0,"message":{"content":"one,","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}'
- stopcheck:
    cells: [letter-by-letter stream, from-first-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-f040ca5b-aba9-4d05-908f-e050328a0b36", "model": "scripted", "created": 1798370872, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f040ca5b-aba9-4d05-908f-e050328a0b36", "model": "scripted", "created": 1798370872, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f040ca5b-aba9-4d05-908f-e050328a0b36", "model": "scripted", "created": 1798370872, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f040ca5b-aba9-4d05-908f-e050328a0b36", "model": "scripted", "created": 1798370872, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "S"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f040ca5b-aba9-4d05-908f-e050328a0b36", "model": "scripted", "created": 1798370872, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "T"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f040ca5b-aba9-4d05-908f-e050328a0b36", "model": "scripted", "created": 1798370872, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "O"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f040ca5b-aba9-4d05-908f-e050328a0b36", "model": "scripted", "created": 1798370872, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "P"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f040ca5b-aba9-4d05-908f-e050328a0b36", "model": "scripted", "created": 1798370872, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " tail"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f040ca5b-aba9-4d05-908f-e050328a0b36", "model": "scripted", "created": 1798370872, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [letter-by-letter stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-533aef53-82d0-44f0-a7a3-01b5f5aeedfe", "model": "scripted", "created": 1798370872, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-533aef53-82d0-44f0-a7a3-01b5f5aeedfe", "model": "scripted", "created": 1798370872, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-533aef53-82d0-44f0-a7a3-01b5f5aeedfe", "model": "scripted", "created": 1798370872, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-533aef53-82d0-44f0-a7a3-01b5f5aeedfe", "model": "scripted", "created": 1798370872, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-533aef53-82d0-44f0-a7a3-01b5f5aeedfe", "model": "scripted", "created": 1798370872, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [from-first-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["one,S"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-0a4bc774-7359-406e-8293-e8ef930dd16d","object":"chat.completion","created":1798370872,"model":"scripted","choices":[{"index":0,"message":{"content":"","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}'
- stopcheck:
    cells: [from-first-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["one,S"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-84d5e7e1-49e4-4f16-b949-30efa0871fb0", "model": "scripted", "created": 1798370872, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-84d5e7e1-49e4-4f16-b949-30efa0871fb0", "model": "scripted", "created": 1798370872, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-84d5e7e1-49e4-4f16-b949-30efa0871fb0", "model": "scripted", "created": 1798370872, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [begins-inside-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-a3579ccf-540d-4381-b28f-cb2809f76db0","object":"chat.completion","created":1798370872,"model":"scripted","choices":[{"index":0,"message":{"content":"one,twoEND tail","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [begins-inside-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-c90c7994-ba11-4763-852a-bfab93d5dd81","object":"chat.completion","created":1798370873,"model":"scripted","choices":[{"index":0,"message":{"content":"one,two","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}'
- stopcheck:
    cells: [begins-inside-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-602ce8c0-7557-460f-9945-fefdf94bd897", "model": "scripted", "created": 1798370873, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-602ce8c0-7557-460f-9945-fefdf94bd897", "model": "scripted", "created": 1798370873, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-602ce8c0-7557-460f-9945-fefdf94bd897", "model": "scripted", "created": 1798370873, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ",twoE"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-602ce8c0-7557-460f-9945-fefdf94bd897", "model": "scripted", "created": 1798370873, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "ND"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-602ce8c0-7557-460f-9945-fefdf94bd897", "model": "scripted", "created": 1798370873, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " tail"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-602ce8c0-7557-460f-9945-fefdf94bd897", "model": "scripted", "created": 1798370873, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [begins-inside-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-0c755234-3b75-4bc6-a59b-6bea4cdade92", "model": "scripted", "created": 1798370873, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0c755234-3b75-4bc6-a59b-6bea4cdade92", "model": "scripted", "created": 1798370873, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0c755234-3b75-4bc6-a59b-6bea4cdade92", "model": "scripted", "created": 1798370873, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ",two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0c755234-3b75-4bc6-a59b-6bea4cdade92", "model": "scripted", "created": 1798370873, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [ends-inside-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-25f3ee71-de8b-4ebe-8543-5824a191cd66","object":"chat.completion","created":1798370873,"model":"scripted","choices":[{"index":0,"message":{"content":"one,ENDING tail","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}'
- stopcheck:
    cells: [ends-inside-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-1eee01c0-a105-401c-9baa-b8cf6196bcbf","object":"chat.completion","created":1798370874,"model":"scripted","choices":[{"index":0,"message":{"content":"one,","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [ends-inside-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-89070534-abdc-4eea-b3fc-4c89c6382432", "model": "scripted", "created": 1798370874, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-89070534-abdc-4eea-b3fc-4c89c6382432", "model": "scripted", "created": 1798370874, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-89070534-abdc-4eea-b3fc-4c89c6382432", "model": "scripted", "created": 1798370874, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-89070534-abdc-4eea-b3fc-4c89c6382432", "model": "scripted", "created": 1798370874, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "EN"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-89070534-abdc-4eea-b3fc-4c89c6382432", "model": "scripted", "created": 1798370874, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "DING"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-89070534-abdc-4eea-b3fc-4c89c6382432", "model": "scripted", "created": 1798370874, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " tail"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-89070534-abdc-4eea-b3fc-4c89c6382432", "model": "scripted", "created": 1798370874, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [ends-inside-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-8a181c85-178e-4f29-9404-237e9407cfd8", "model": "scripted", "created": 1798370874, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8a181c85-178e-4f29-9404-237e9407cfd8", "model": "scripted", "created": 1798370874, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8a181c85-178e-4f29-9404-237e9407cfd8", "model": "scripted", "created": 1798370874, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8a181c85-178e-4f29-9404-237e9407cfd8", "model": "scripted", "created": 1798370874, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8a181c85-178e-4f29-9404-237e9407cfd8", "model": "scripted", "created": 1798370874, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [across-words whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-18924e1d-0690-4df0-9b5e-b6d1a71660aa","object":"chat.completion","created":1798370875,"model":"scripted","choices":[{"index":0,"message":{"content":"N,O P Q R S","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}'
- stopcheck:
    cells: [across-words whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["O P Q"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-ad43c0d5-e56b-4336-bafd-9a5e7a26d45d","object":"chat.completion","created":1798370876,"model":"scripted","choices":[{"index":0,"message":{"content":"N,","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [across-words stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-ef737719-2a4d-4af0-b9c1-03d1f8c01458", "model": "scripted", "created": 1798370876, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ef737719-2a4d-4af0-b9c1-03d1f8c01458", "model": "scripted", "created": 1798370876, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "N"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ef737719-2a4d-4af0-b9c1-03d1f8c01458", "model": "scripted", "created": 1798370876, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ",O"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ef737719-2a4d-4af0-b9c1-03d1f8c01458", "model": "scripted", "created": 1798370876, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " P"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ef737719-2a4d-4af0-b9c1-03d1f8c01458", "model": "scripted", "created": 1798370876, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Q"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ef737719-2a4d-4af0-b9c1-03d1f8c01458", "model": "scripted", "created": 1798370876, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " R"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ef737719-2a4d-4af0-b9c1-03d1f8c01458", "model": "scripted", "created": 1798370876, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " S"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ef737719-2a4d-4af0-b9c1-03d1f8c01458", "model": "scripted", "created": 1798370876, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [across-words stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["O P Q"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-0bc6d2d4-3539-49aa-b037-3a33bcf95674", "model": "scripted", "created": 1798370876, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0bc6d2d4-3539-49aa-b037-3a33bcf95674", "model": "scripted", "created": 1798370876, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "N"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0bc6d2d4-3539-49aa-b037-3a33bcf95674", "model": "scripted", "created": 1798370876, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0bc6d2d4-3539-49aa-b037-3a33bcf95674", "model": "scripted", "created": 1798370876, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [long-stop whole, long-false-start whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-448685cb-ed3f-4613-9f7f-8c6d27d16ad2","object":"chat.completion","created":1798370876,"model":"scripted","choices":[{"index":0,"message":{"content":"go,one two three four five six seven eight nine ten eleven twelve and so much more","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":16,"total_tokens":354}}'
- stopcheck:
    cells: [long-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["one two three four five six seven eight nine ten eleven twelve"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-042a9f12-e9a4-43f2-ba95-f1a665362eb3","object":"chat.completion","created":1798370877,"model":"scripted","choices":[{"index":0,"message":{"content":"go,","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350}}'
- stopcheck:
    cells: [long-stop stream, long-false-start stream, holdback stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-a7d38358-4666-48a1-954c-d5ee16348b00", "model": "scripted", "created": 1798370877, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a7d38358-4666-48a1-954c-d5ee16348b00", "model": "scripted", "created": 1798370877, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "go,one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a7d38358-4666-48a1-954c-d5ee16348b00", "model": "scripted", "created": 1798370877, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a7d38358-4666-48a1-954c-d5ee16348b00", "model": "scripted", "created": 1798370877, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a7d38358-4666-48a1-954c-d5ee16348b00", "model": "scripted", "created": 1798370877, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " four"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a7d38358-4666-48a1-954c-d5ee16348b00", "model": "scripted", "created": 1798370877, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " five"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a7d38358-4666-48a1-954c-d5ee16348b00", "model": "scripted", "created": 1798370877, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " six"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a7d38358-4666-48a1-954c-d5ee16348b00", "model": "scripted", "created": 1798370877, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " seven"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a7d38358-4666-48a1-954c-d5ee16348b00", "model": "scripted", "created": 1798370877, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eight"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a7d38358-4666-48a1-954c-d5ee16348b00", "model": "scripted", "created": 1798370877, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " nine"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a7d38358-4666-48a1-954c-d5ee16348b00", "model": "scripted", "created": 1798370877, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ten"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a7d38358-4666-48a1-954c-d5ee16348b00", "model": "scripted", "created": 1798370877, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eleven"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a7d38358-4666-48a1-954c-d5ee16348b00", "model": "scripted", "created": 1798370877, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " twelve"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a7d38358-4666-48a1-954c-d5ee16348b00", "model": "scripted", "created": 1798370877, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a7d38358-4666-48a1-954c-d5ee16348b00", "model": "scripted", "created": 1798370877, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " so"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a7d38358-4666-48a1-954c-d5ee16348b00", "model": "scripted", "created": 1798370877, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " much"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a7d38358-4666-48a1-954c-d5ee16348b00", "model": "scripted", "created": 1798370877, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a7d38358-4666-48a1-954c-d5ee16348b00", "model": "scripted", "created": 1798370877, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [long-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["one two three four five six seven eight nine ten eleven twelve"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-8470ccd2-5689-4749-b801-a1983ba0d7e5", "model": "scripted", "created": 1798370878, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8470ccd2-5689-4749-b801-a1983ba0d7e5", "model": "scripted", "created": 1798370878, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "go,"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-8470ccd2-5689-4749-b801-a1983ba0d7e5", "model": "scripted", "created": 1798370878, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [long-false-start whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["one two three four five six seven eight nine ten eleven zebra"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-d54400ae-cac0-4a5e-9bdb-11e751ca976b","object":"chat.completion","created":1798370878,"model":"scripted","choices":[{"index":0,"message":{"content":"go,one two three four five six seven eight nine ten eleven twelve and so much more","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":16,"total_tokens":354}}'
- stopcheck:
    cells: [long-false-start stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["one two three four five six seven eight nine ten eleven zebra"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-cadf286d-a603-45f5-be78-f415aaf2af7e", "model": "scripted", "created": 1798370878, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cadf286d-a603-45f5-be78-f415aaf2af7e", "model": "scripted", "created": 1798370878, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "go,one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cadf286d-a603-45f5-be78-f415aaf2af7e", "model": "scripted", "created": 1798370878, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cadf286d-a603-45f5-be78-f415aaf2af7e", "model": "scripted", "created": 1798370878, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cadf286d-a603-45f5-be78-f415aaf2af7e", "model": "scripted", "created": 1798370878, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " four"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cadf286d-a603-45f5-be78-f415aaf2af7e", "model": "scripted", "created": 1798370878, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " five"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cadf286d-a603-45f5-be78-f415aaf2af7e", "model": "scripted", "created": 1798370878, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " six"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cadf286d-a603-45f5-be78-f415aaf2af7e", "model": "scripted", "created": 1798370878, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " seven"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cadf286d-a603-45f5-be78-f415aaf2af7e", "model": "scripted", "created": 1798370878, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eight"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cadf286d-a603-45f5-be78-f415aaf2af7e", "model": "scripted", "created": 1798370878, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " nine"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cadf286d-a603-45f5-be78-f415aaf2af7e", "model": "scripted", "created": 1798370878, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ten"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cadf286d-a603-45f5-be78-f415aaf2af7e", "model": "scripted", "created": 1798370878, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eleven"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cadf286d-a603-45f5-be78-f415aaf2af7e", "model": "scripted", "created": 1798370878, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " twelve"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cadf286d-a603-45f5-be78-f415aaf2af7e", "model": "scripted", "created": 1798370878, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cadf286d-a603-45f5-be78-f415aaf2af7e", "model": "scripted", "created": 1798370878, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " so"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cadf286d-a603-45f5-be78-f415aaf2af7e", "model": "scripted", "created": 1798370878, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " much"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cadf286d-a603-45f5-be78-f415aaf2af7e", "model": "scripted", "created": 1798370878, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cadf286d-a603-45f5-be78-f415aaf2af7e", "model": "scripted", "created": 1798370878, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [holdback stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["0123456789"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-9727d3a9-cbb3-44ed-95d7-baecd1ec8151", "model": "scripted", "created": 1798370878, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9727d3a9-cbb3-44ed-95d7-baecd1ec8151", "model": "scripted", "created": 1798370878, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "go,one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9727d3a9-cbb3-44ed-95d7-baecd1ec8151", "model": "scripted", "created": 1798370878, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9727d3a9-cbb3-44ed-95d7-baecd1ec8151", "model": "scripted", "created": 1798370878, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " three"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9727d3a9-cbb3-44ed-95d7-baecd1ec8151", "model": "scripted", "created": 1798370878, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " four"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9727d3a9-cbb3-44ed-95d7-baecd1ec8151", "model": "scripted", "created": 1798370878, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " five"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9727d3a9-cbb3-44ed-95d7-baecd1ec8151", "model": "scripted", "created": 1798370878, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " six"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9727d3a9-cbb3-44ed-95d7-baecd1ec8151", "model": "scripted", "created": 1798370878, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " seven"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9727d3a9-cbb3-44ed-95d7-baecd1ec8151", "model": "scripted", "created": 1798370878, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eight"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9727d3a9-cbb3-44ed-95d7-baecd1ec8151", "model": "scripted", "created": 1798370878, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " nine"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9727d3a9-cbb3-44ed-95d7-baecd1ec8151", "model": "scripted", "created": 1798370878, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " ten"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9727d3a9-cbb3-44ed-95d7-baecd1ec8151", "model": "scripted", "created": 1798370878, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " eleven"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9727d3a9-cbb3-44ed-95d7-baecd1ec8151", "model": "scripted", "created": 1798370878, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " twelve"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9727d3a9-cbb3-44ed-95d7-baecd1ec8151", "model": "scripted", "created": 1798370878, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9727d3a9-cbb3-44ed-95d7-baecd1ec8151", "model": "scripted", "created": 1798370878, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " so"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9727d3a9-cbb3-44ed-95d7-baecd1ec8151", "model": "scripted", "created": 1798370878, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " much"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9727d3a9-cbb3-44ed-95d7-baecd1ec8151", "model": "scripted", "created": 1798370878, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-9727d3a9-cbb3-44ed-95d7-baecd1ec8151", "model": "scripted", "created": 1798370878, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

...
