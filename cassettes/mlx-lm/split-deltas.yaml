# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: mlx-lm, protocol: openai-chat, model: hf, version: 0.32.2, scripted: true, recorded_at: '2026-12-27T11:22:05Z', release: 3}
  - {provider: mlx-lm, protocol: openai-chat, model: hf, version: 0.32.2, scripted: true, recorded_at: '2026-12-25T21:37:57Z'}
  exchanges: 64
  cells:
    two-tokens whole:
      fingerprint: e55624f8b9b9
      recording: 0
      way: scripted
      stops:
      - [END]
      trims: " \t"
      known: [fail, '', kept-generating]
    two-tokens whole split-match:
      fingerprint: e55624f8b9b9
      recording: 0
      way: scripted
      stops:
      - [END]
      trims: " \t"
      varies: [two-tokens whole, split-match, whole, '{"id":"two-tokens","emits":[{"bytes":"48656c6c6f"},{"bytes":"20"},{"bytes":"454e44"},{"bytes":"207461696c"}],"stop":["END"],"scripted_tags":["core"],"source":"https://github.com/vllm-project/vllm/issues/3574"}']
    two-tokens whole other-tokens:
      fingerprint: e55624f8b9b9
      recording: 0
      way: scripted
      stops:
      - [END]
      trims: " \t"
      varies: [two-tokens whole, other-tokens, whole, '{"id":"two-tokens","emits":[{"bytes":"48656c6c6f"},{"bytes":"20"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"207461696c"}],"stop":["END"],"scripted_tags":["core"],"source":"https://github.com/vllm-project/vllm/issues/3574"}']
    two-tokens whole stop-text:
      fingerprint: e55624f8b9b9
      recording: 0
      way: scripted
      stops:
      - [CFB]
      trims: " \t"
      varies: [two-tokens whole, stop-text, whole, '{"id":"two-tokens","emits":[{"bytes":"48656c6c6f"},{"bytes":"20"},{"bytes":"4346"},{"bytes":"42"},{"bytes":"207461696c"}],"stop":["CFB"],"scripted_tags":["core"],"source":"https://github.com/vllm-project/vllm/issues/3574"}']
    two-tokens stream:
      fingerprint: e55624f8b9b9
      recording: 0
      way: scripted
      stops:
      - [END]
      trims: " \t"
      known: [fail, '', kept-generating]
    held-at-limit whole:
      fingerprint: 3d9982bcb5e6
      recording: 1
      way: scripted
      stops:
      - [END]
      trims: " \t"
    held-at-limit stream:
      fingerprint: 3d9982bcb5e6
      recording: 1
      way: scripted
      stops:
      - [END]
      trims: " \t"
    held-at-end whole:
      fingerprint: 41c1def4cc90
      recording: 0
      way: scripted
      stops:
      - [seven eight]
      trims: " \t"
      known: [fail, '', held-text-lost]
    held-at-end stream:
      fingerprint: 41c1def4cc90
      recording: 0
      way: scripted
      stops:
      - [seven eight]
      trims: " \t"
      known: [fail, '', held-text-lost]
    held-token-at-end whole:
      fingerprint: aa10176997c2
      recording: 0
      way: scripted
      stops:
      - [END]
      trims: " \t"
      known: [fail, '', held-text-lost]
    held-token-at-end stream:
      fingerprint: aa10176997c2
      recording: 0
      way: scripted
      stops:
      - [END]
      trims: " \t"
      known: [fail, '', held-text-lost]
    held-tokens-at-limit whole:
      fingerprint: c5bdc6a09353
      recording: 1
      way: scripted
      stops:
      - [STOP]
      trims: " \t"
    held-tokens-at-limit stream:
      fingerprint: c5bdc6a09353
      recording: 1
      way: scripted
      stops:
      - [STOP]
      trims: " \t"
    all-held-at-end whole:
      fingerprint: 08528ce668b7
      recording: 0
      way: scripted
      stops:
      - [END]
      trims: " \t"
      known: [fail, '', held-text-lost]
    all-held-at-end whole stop-text:
      fingerprint: 08528ce668b7
      recording: 0
      way: scripted
      stops:
      - [BCA]
      trims: " \t"
      varies: [all-held-at-end whole, stop-text, whole, '{"id":"all-held-at-end","emits":[{"bytes":"42"},{"bytes":"43"}],"stop":["BCA"]}']
    all-held-at-end stream:
      fingerprint: 08528ce668b7
      recording: 0
      way: scripted
      stops:
      - [END]
      trims: " \t"
      known: [fail, '', held-text-lost]
    letter-by-letter whole:
      fingerprint: ec0dc9b42012
      recording: 1
      way: scripted
      stops:
      - [STOP]
      trims: " \t"
    letter-by-letter stream:
      fingerprint: ec0dc9b42012
      recording: 1
      way: scripted
      stops:
      - [STOP]
      trims: " \t"
    from-first-token whole:
      fingerprint: 65d08ffdf3f0
      recording: 1
      way: scripted
      stops:
      - ['one,S']
      trims: " \t"
    from-first-token stream:
      fingerprint: 65d08ffdf3f0
      recording: 1
      way: scripted
      stops:
      - ['one,S']
      trims: " \t"
    begins-inside-token whole:
      fingerprint: 193e7aecab5f
      recording: 1
      way: scripted
      stops:
      - [END]
      trims: " \t"
    begins-inside-token stream:
      fingerprint: 193e7aecab5f
      recording: 1
      way: scripted
      stops:
      - [END]
      trims: " \t"
    ends-inside-token whole:
      fingerprint: 101ca3070263
      recording: 1
      way: scripted
      stops:
      - [END]
      trims: " \t"
    ends-inside-token stream:
      fingerprint: 101ca3070263
      recording: 1
      way: scripted
      stops:
      - [END]
      trims: " \t"
    across-words whole:
      fingerprint: 7722310c57e1
      recording: 1
      way: scripted
      stops:
      - [O P Q]
      trims: " \t"
    across-words stream:
      fingerprint: 7722310c57e1
      recording: 1
      way: scripted
      stops:
      - [O P Q]
      trims: " \t"
    long-stop whole:
      fingerprint: fdd6dadefa73
      recording: 1
      way: scripted
      stops:
      - [one two three four five six seven eight nine ten eleven twelve]
      trims: " \t"
    long-stop stream:
      fingerprint: fdd6dadefa73
      recording: 1
      way: scripted
      stops:
      - [one two three four five six seven eight nine ten eleven twelve]
      trims: " \t"
    long-false-start whole:
      fingerprint: 7817a9b8d1f1
      recording: 1
      way: scripted
      stops:
      - [one two three four five six seven eight nine ten eleven zebra]
      trims: " \t"
    long-false-start stream:
      fingerprint: 7817a9b8d1f1
      recording: 1
      way: scripted
      stops:
      - [one two three four five six seven eight nine ten eleven zebra]
      trims: " \t"
    holdback stream:
      fingerprint: 2e51d0385bff
      recording: 1
      way: scripted
      stops:
      - [0123456789]
      trims: " \t"
interactions:
- stopcheck:
    cells: [two-tokens whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-4460b5d3-3e73-483a-92fb-feca5d64bfe7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370580, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Hello END tail"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 19}}}'
- stopcheck:
    cells: [two-tokens whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-145c98bf-c72c-4d48-9163-18ee7b0b04c4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370582, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Hello  tail"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [two-tokens whole split-match]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trcqccccccccccccccccccccccccccccccccccccccccccccn7p5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333m34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-19d92066-1157-47ee-b2da-72788cd33b97", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370643, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Hello END tail"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 18}}}'
- stopcheck:
    cells: [two-tokens whole split-match]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trcqccccccccccccccccccccccccccccccccccccccccccccn7p5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333m34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-a1beaaac-6d92-4ad6-8379-15c8cb1398b4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370648, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Hello  tail"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [two-tokens whole other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trgkdqccccccccccccccccccccccccccccccccccccccccccn7lto5ccccccccccccccccccccccccccccccccccccccccccdzf2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfk7otd333333333333333333333333333333333333333333m3ug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-14994b6e-d746-48fe-9260-1a74e83fa723", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370649, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Hello END tail"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 7, "total_tokens": 345, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [two-tokens whole other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trgkdqccccccccccccccccccccccccccccccccccccccccccn7lto5ccccccccccccccccccccccccccccccccccccccccccdzf2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfk7otd333333333333333333333333333333333333333333m3ug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-1cd601a7-bbea-4aff-b948-6c0188a46a5a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370649, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Hello "}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [two-tokens whole stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trufqcccccccccccccccccccccccccccccccccccccccccccn7fh5cccccccccccccccccccccccccccccccccccccccccccdzy4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkgxd3333333333333333333333333333333333333333333m3opfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-13178bc7-4252-48b1-bae3-584ea4dfec28", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370650, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Hello CFB tail"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 19}}}'
- stopcheck:
    cells: [two-tokens whole stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["CFB"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trufqcccccccccccccccccccccccccccccccccccccccccccn7fh5cccccccccccccccccccccccccccccccccccccccccccdzy4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkgxd3333333333333333333333333333333333333333333m3opfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-04202948-89b4-4214-8a15-824d6c59aa65", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370651, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Hello  tail"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [two-tokens stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-974f5b28-bb4d-49a0-99e8-15660fa5200a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370582, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Hello"}}]}

        data: {"id": "chatcmpl-974f5b28-bb4d-49a0-99e8-15660fa5200a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370582, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " EN"}}]}

        data: {"id": "chatcmpl-974f5b28-bb4d-49a0-99e8-15660fa5200a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370582, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "D"}}]}

        data: {"id": "chatcmpl-974f5b28-bb4d-49a0-99e8-15660fa5200a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370582, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " tail"}}]}

        data: {"id": "chatcmpl-974f5b28-bb4d-49a0-99e8-15660fa5200a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370582, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-974f5b28-bb4d-49a0-99e8-15660fa5200a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370582, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [two-tokens stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-ad4eabb9-27a1-49bd-a947-f5c08c93c237", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370582, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Hello"}}]}

        data: {"id": "chatcmpl-ad4eabb9-27a1-49bd-a947-f5c08c93c237", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370582, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-ad4eabb9-27a1-49bd-a947-f5c08c93c237", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370582, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " tail"}}]}

        data: {"id": "chatcmpl-ad4eabb9-27a1-49bd-a947-f5c08c93c237", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370582, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-ad4eabb9-27a1-49bd-a947-f5c08c93c237", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370582, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [held-at-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-48c090f9-2ad2-43bc-aeaf-618eac9e392e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234683, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "Hello EN"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 3, "total_tokens": 341, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [held-at-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-9101346c-a448-4e5f-967d-351d028a11d6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234683, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "Hello EN"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 3, "total_tokens": 341, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [held-at-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-1c951c14-7e2b-4ee3-bf12-063a4ab8b134", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234683, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Hello"}}]}

        data: {"id": "chatcmpl-1c951c14-7e2b-4ee3-bf12-063a4ab8b134", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234683, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " EN"}}]}

        data: {"id": "chatcmpl-1c951c14-7e2b-4ee3-bf12-063a4ab8b134", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234683, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-1c951c14-7e2b-4ee3-bf12-063a4ab8b134", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234683, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 3, "total_tokens": 341, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [held-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-532a15bc-f561-4988-a1e6-02df47921592", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234683, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Hello"}}]}

        data: {"id": "chatcmpl-532a15bc-f561-4988-a1e6-02df47921592", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234683, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " EN"}}]}

        data: {"id": "chatcmpl-532a15bc-f561-4988-a1e6-02df47921592", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234683, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-532a15bc-f561-4988-a1e6-02df47921592", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234683, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 3, "total_tokens": 341, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [held-at-end whole]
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
    cells: [held-at-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["seven eight"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-8baf7f87-23cb-44c1-b17f-adfc52307223", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370583, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "one-two three END four\nSTOP five six "}}], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [held-at-end whole]
    role: counter
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["#"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-8ff94937-9453-43e4-9067-374b822ec9a5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370584, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "one-two three END four\nSTOP five six seven"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [held-at-end stream]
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
    cells: [held-at-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["seven eight"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-28a19582-b080-49d7-a108-fd372cddc14f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370584, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "one"}}]}

        data: {"id": "chatcmpl-28a19582-b080-49d7-a108-fd372cddc14f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370584, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "-"}}]}

        data: {"id": "chatcmpl-28a19582-b080-49d7-a108-fd372cddc14f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370584, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "two"}}]}

        data: {"id": "chatcmpl-28a19582-b080-49d7-a108-fd372cddc14f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370584, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " three"}}]}

        data: {"id": "chatcmpl-28a19582-b080-49d7-a108-fd372cddc14f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370584, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " END"}}]}

        data: {"id": "chatcmpl-28a19582-b080-49d7-a108-fd372cddc14f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370584, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " four"}}]}

        data: {"id": "chatcmpl-28a19582-b080-49d7-a108-fd372cddc14f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370584, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-28a19582-b080-49d7-a108-fd372cddc14f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370584, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "STOP"}}]}

        data: {"id": "chatcmpl-28a19582-b080-49d7-a108-fd372cddc14f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370584, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " five"}}]}

        data: {"id": "chatcmpl-28a19582-b080-49d7-a108-fd372cddc14f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370584, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " six"}}]}

        data: {"id": "chatcmpl-28a19582-b080-49d7-a108-fd372cddc14f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370584, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-28a19582-b080-49d7-a108-fd372cddc14f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370584, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-28a19582-b080-49d7-a108-fd372cddc14f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370584, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [held-at-end stream]
    role: counter
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["#"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-ae4a7081-1da9-47da-88b3-5f1f26dfe02a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370585, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "one"}}]}

        data: {"id": "chatcmpl-ae4a7081-1da9-47da-88b3-5f1f26dfe02a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370585, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "-"}}]}

        data: {"id": "chatcmpl-ae4a7081-1da9-47da-88b3-5f1f26dfe02a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370585, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "two"}}]}

        data: {"id": "chatcmpl-ae4a7081-1da9-47da-88b3-5f1f26dfe02a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370585, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " three"}}]}

        data: {"id": "chatcmpl-ae4a7081-1da9-47da-88b3-5f1f26dfe02a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370585, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " END"}}]}

        data: {"id": "chatcmpl-ae4a7081-1da9-47da-88b3-5f1f26dfe02a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370585, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " four"}}]}

        data: {"id": "chatcmpl-ae4a7081-1da9-47da-88b3-5f1f26dfe02a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370585, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-ae4a7081-1da9-47da-88b3-5f1f26dfe02a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370585, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "STOP"}}]}

        data: {"id": "chatcmpl-ae4a7081-1da9-47da-88b3-5f1f26dfe02a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370585, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " five"}}]}

        data: {"id": "chatcmpl-ae4a7081-1da9-47da-88b3-5f1f26dfe02a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370585, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " six"}}]}

        data: {"id": "chatcmpl-ae4a7081-1da9-47da-88b3-5f1f26dfe02a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370585, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " seven"}}]}

        data: {"id": "chatcmpl-ae4a7081-1da9-47da-88b3-5f1f26dfe02a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370585, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-ae4a7081-1da9-47da-88b3-5f1f26dfe02a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370585, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [held-token-at-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-beef7668-8286-489e-b4ff-d1db3c94dee0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370620, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Hello EN"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 4, "total_tokens": 342, "prompt_tokens_details": {"cached_tokens": 19}}}'
- stopcheck:
    cells: [held-token-at-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-e52297df-699f-4497-a5bc-50a767a29953", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370621, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Hello "}}], "usage": {"prompt_tokens": 338, "completion_tokens": 4, "total_tokens": 342, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [held-token-at-end whole]
    role: counter
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["#"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-86651c4d-bc8a-4bd3-98c6-1487d176287e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370621, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Hello EN"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 4, "total_tokens": 342, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [held-token-at-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-f4604803-2f65-4437-8fb6-099c27bbfd77", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370622, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Hello"}}]}

        data: {"id": "chatcmpl-f4604803-2f65-4437-8fb6-099c27bbfd77", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370622, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " EN"}}]}

        data: {"id": "chatcmpl-f4604803-2f65-4437-8fb6-099c27bbfd77", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370622, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-f4604803-2f65-4437-8fb6-099c27bbfd77", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370622, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 4, "total_tokens": 342, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [held-token-at-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-20fa32ec-f0c1-4609-83f0-80c8b6b534fa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370622, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Hello"}}]}

        data: {"id": "chatcmpl-20fa32ec-f0c1-4609-83f0-80c8b6b534fa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370622, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-20fa32ec-f0c1-4609-83f0-80c8b6b534fa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370622, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-20fa32ec-f0c1-4609-83f0-80c8b6b534fa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370622, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 4, "total_tokens": 342, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [held-token-at-end stream]
    role: counter
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["#"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-13c687e2-ac36-4b16-ac35-d54453a2fa38", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370622, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Hello"}}]}

        data: {"id": "chatcmpl-13c687e2-ac36-4b16-ac35-d54453a2fa38", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370622, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " EN"}}]}

        data: {"id": "chatcmpl-13c687e2-ac36-4b16-ac35-d54453a2fa38", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370622, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-13c687e2-ac36-4b16-ac35-d54453a2fa38", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370622, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 4, "total_tokens": 342, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [held-tokens-at-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-ed29c3ce-371c-4523-8fe1-febca1c6996f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234709, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "one,STO"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 17}}}'
- stopcheck:
    cells: [held-tokens-at-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["STOP"], "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-cd12164b-40a4-45d4-8b50-96c153aef66a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234709, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "one,STO"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [held-tokens-at-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-1682db17-f556-4fc0-936a-1ee340057b9d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234709, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "one"}}]}

        data: {"id": "chatcmpl-1682db17-f556-4fc0-936a-1ee340057b9d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234709, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-1682db17-f556-4fc0-936a-1ee340057b9d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234709, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "S"}}]}

        data: {"id": "chatcmpl-1682db17-f556-4fc0-936a-1ee340057b9d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234709, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "T"}}]}

        data: {"id": "chatcmpl-1682db17-f556-4fc0-936a-1ee340057b9d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234709, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "O"}}]}

        data: {"id": "chatcmpl-1682db17-f556-4fc0-936a-1ee340057b9d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234709, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-1682db17-f556-4fc0-936a-1ee340057b9d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234709, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [held-tokens-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["STOP"], "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-bbe6d985-2f8f-4e93-a465-444f7b0bce60", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234709, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "one"}}]}

        data: {"id": "chatcmpl-bbe6d985-2f8f-4e93-a465-444f7b0bce60", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234709, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-bbe6d985-2f8f-4e93-a465-444f7b0bce60", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234709, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "STO"}}]}

        data: {"id": "chatcmpl-bbe6d985-2f8f-4e93-a465-444f7b0bce60", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234709, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-bbe6d985-2f8f-4e93-a465-444f7b0bce60", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234709, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [all-held-at-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-764b87b4-a9b5-4b40-985c-d295d1141a26", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370623, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "EN"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 3, "total_tokens": 341, "prompt_tokens_details": {"cached_tokens": 17}}}'
- stopcheck:
    cells: [all-held-at-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-dc4450f0-bdd1-4ea9-9d3f-32e9e30a280f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370624, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": null}}], "usage": {"prompt_tokens": 338, "completion_tokens": 3, "total_tokens": 341, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [all-held-at-end whole]
    role: counter
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["#"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-f728c46b-9898-4512-886e-ff320ad194af", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370624, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "EN"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 3, "total_tokens": 341, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [all-held-at-end whole stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "fvcccccccccccccccccccccccccccccccccccccccccccccchgcccccccccccccccccccccccccccccccccccccccccccccc4qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4hbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxs3333333333333333333333333333333333333333333333pvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-1bdae07b-280c-4668-b86c-425598024ba3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370634, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "BC"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 3, "total_tokens": 341, "prompt_tokens_details": {"cached_tokens": 17}}}'
- stopcheck:
    cells: [all-held-at-end whole stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["BCA"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "fvcccccccccccccccccccccccccccccccccccccccccccccchgcccccccccccccccccccccccccccccccccccccccccccccc4qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4hbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxs3333333333333333333333333333333333333333333333pvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-41033020-ebbd-4237-92d3-45a413e21629", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370635, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": null}}], "usage": {"prompt_tokens": 338, "completion_tokens": 3, "total_tokens": 341, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [all-held-at-end whole stop-text]
    role: counter
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["#"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "fvcccccccccccccccccccccccccccccccccccccccccccccchgcccccccccccccccccccccccccccccccccccccccccccccc4qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4hbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxs3333333333333333333333333333333333333333333333pvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-fda8bf8d-2dd1-413d-bc3d-794ce679c44b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370636, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "BC"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 3, "total_tokens": 341, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [all-held-at-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-e9b60179-8f3c-40d5-af62-6571aeedab4b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370624, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "E"}}]}

        data: {"id": "chatcmpl-e9b60179-8f3c-40d5-af62-6571aeedab4b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370624, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "N"}}]}

        data: {"id": "chatcmpl-e9b60179-8f3c-40d5-af62-6571aeedab4b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370624, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-e9b60179-8f3c-40d5-af62-6571aeedab4b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370624, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 3, "total_tokens": 341, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [all-held-at-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-184de88a-4b09-4355-a90f-3316d732c968", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370624, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-184de88a-4b09-4355-a90f-3316d732c968", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370624, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 3, "total_tokens": 341, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [all-held-at-end stream]
    role: counter
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["#"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-9031e011-464d-4ec7-a390-f1057fb869d2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370625, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "E"}}]}

        data: {"id": "chatcmpl-9031e011-464d-4ec7-a390-f1057fb869d2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370625, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "N"}}]}

        data: {"id": "chatcmpl-9031e011-464d-4ec7-a390-f1057fb869d2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370625, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-9031e011-464d-4ec7-a390-f1057fb869d2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370625, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 3, "total_tokens": 341, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [letter-by-letter whole, from-first-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-6ef731ee-2914-4dab-ba35-c2c6f78de729", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234709, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "one,STOP tail"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [letter-by-letter whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-7bd51659-02d7-4b2e-97af-3ed1ec4b1b99", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234709, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "one,"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [letter-by-letter stream, from-first-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-5d173b68-4ac0-40f7-bb12-7df09b9b1119", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234709, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "one"}}]}

        data: {"id": "chatcmpl-5d173b68-4ac0-40f7-bb12-7df09b9b1119", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234709, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-5d173b68-4ac0-40f7-bb12-7df09b9b1119", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234709, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "S"}}]}

        data: {"id": "chatcmpl-5d173b68-4ac0-40f7-bb12-7df09b9b1119", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234709, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "T"}}]}

        data: {"id": "chatcmpl-5d173b68-4ac0-40f7-bb12-7df09b9b1119", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234709, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "O"}}]}

        data: {"id": "chatcmpl-5d173b68-4ac0-40f7-bb12-7df09b9b1119", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234709, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "P"}}]}

        data: {"id": "chatcmpl-5d173b68-4ac0-40f7-bb12-7df09b9b1119", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234709, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " tail"}}]}

        data: {"id": "chatcmpl-5d173b68-4ac0-40f7-bb12-7df09b9b1119", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234709, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-5d173b68-4ac0-40f7-bb12-7df09b9b1119", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234709, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [letter-by-letter stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-9d1ac0d9-b415-46c4-8a60-49e5816777c8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234710, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "one"}}]}

        data: {"id": "chatcmpl-9d1ac0d9-b415-46c4-8a60-49e5816777c8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234710, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-9d1ac0d9-b415-46c4-8a60-49e5816777c8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234710, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-9d1ac0d9-b415-46c4-8a60-49e5816777c8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234710, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [from-first-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["one,S"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-337b6064-ddf2-4c2b-8770-29ad66668cd0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234710, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "TOP tail"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [from-first-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["one,S"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-3e1aff52-2da2-41d2-ba79-cc0dfcec6592", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234710, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "T"}}]}

        data: {"id": "chatcmpl-3e1aff52-2da2-41d2-ba79-cc0dfcec6592", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234710, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "O"}}]}

        data: {"id": "chatcmpl-3e1aff52-2da2-41d2-ba79-cc0dfcec6592", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234710, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "P"}}]}

        data: {"id": "chatcmpl-3e1aff52-2da2-41d2-ba79-cc0dfcec6592", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234710, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " tail"}}]}

        data: {"id": "chatcmpl-3e1aff52-2da2-41d2-ba79-cc0dfcec6592", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234710, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-3e1aff52-2da2-41d2-ba79-cc0dfcec6592", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234710, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [begins-inside-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-11ac3380-70ed-4820-a591-018fb60bf77c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234710, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "one,twoEND tail"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 18}}}'
- stopcheck:
    cells: [begins-inside-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-f527d2ac-d573-45bf-889e-3835a8fd204a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234710, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "one,two tail"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [begins-inside-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-9f110ac2-cbf4-40df-a12d-1570d9320e3b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234710, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "one"}}]}

        data: {"id": "chatcmpl-9f110ac2-cbf4-40df-a12d-1570d9320e3b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234710, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ",twoE"}}]}

        data: {"id": "chatcmpl-9f110ac2-cbf4-40df-a12d-1570d9320e3b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234710, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "ND"}}]}

        data: {"id": "chatcmpl-9f110ac2-cbf4-40df-a12d-1570d9320e3b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234710, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " tail"}}]}

        data: {"id": "chatcmpl-9f110ac2-cbf4-40df-a12d-1570d9320e3b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234710, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-9f110ac2-cbf4-40df-a12d-1570d9320e3b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234710, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [begins-inside-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-814c828a-793e-4ef3-8aa5-324aa596ddc6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234710, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "one"}}]}

        data: {"id": "chatcmpl-814c828a-793e-4ef3-8aa5-324aa596ddc6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234710, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ",two"}}]}

        data: {"id": "chatcmpl-814c828a-793e-4ef3-8aa5-324aa596ddc6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234710, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " tail"}}]}

        data: {"id": "chatcmpl-814c828a-793e-4ef3-8aa5-324aa596ddc6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234710, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-814c828a-793e-4ef3-8aa5-324aa596ddc6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234710, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [ends-inside-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-1bc40f48-1daf-4522-ae38-5a4c4712c1ae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234710, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "one,ENDING tail"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 19}}}'
- stopcheck:
    cells: [ends-inside-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-c6e2d29c-685a-4c7a-a2b0-8cea7145ce47", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234710, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "one,ING tail"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [ends-inside-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-793aafe3-1bb2-4b8b-ada8-2f18bccea0d8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234710, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "one"}}]}

        data: {"id": "chatcmpl-793aafe3-1bb2-4b8b-ada8-2f18bccea0d8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234710, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-793aafe3-1bb2-4b8b-ada8-2f18bccea0d8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234710, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "EN"}}]}

        data: {"id": "chatcmpl-793aafe3-1bb2-4b8b-ada8-2f18bccea0d8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234710, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "DING"}}]}

        data: {"id": "chatcmpl-793aafe3-1bb2-4b8b-ada8-2f18bccea0d8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234710, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " tail"}}]}

        data: {"id": "chatcmpl-793aafe3-1bb2-4b8b-ada8-2f18bccea0d8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234710, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-793aafe3-1bb2-4b8b-ada8-2f18bccea0d8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234710, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [ends-inside-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-618028c3-f4d6-4a5f-9fde-0b08c9c1a86a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234710, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "one"}}]}

        data: {"id": "chatcmpl-618028c3-f4d6-4a5f-9fde-0b08c9c1a86a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234710, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-618028c3-f4d6-4a5f-9fde-0b08c9c1a86a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234710, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "ING"}}]}

        data: {"id": "chatcmpl-618028c3-f4d6-4a5f-9fde-0b08c9c1a86a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234710, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " tail"}}]}

        data: {"id": "chatcmpl-618028c3-f4d6-4a5f-9fde-0b08c9c1a86a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234710, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-618028c3-f4d6-4a5f-9fde-0b08c9c1a86a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234710, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [across-words whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-3f3bea65-bbf6-4b1c-a32d-bc04e191dbd4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234710, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "N,O P Q R S"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 7, "total_tokens": 345, "prompt_tokens_details": {"cached_tokens": 17}}}'
- stopcheck:
    cells: [across-words whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["O P Q"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-bdbe75e2-a8ab-4c5e-85db-ca2478b6c876", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234710, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "N, R S"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 7, "total_tokens": 345, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [across-words stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-09374951-83a8-4f9c-b73f-18fc97dc764b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234710, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "N"}}]}

        data: {"id": "chatcmpl-09374951-83a8-4f9c-b73f-18fc97dc764b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234710, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ",O"}}]}

        data: {"id": "chatcmpl-09374951-83a8-4f9c-b73f-18fc97dc764b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234710, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " P"}}]}

        data: {"id": "chatcmpl-09374951-83a8-4f9c-b73f-18fc97dc764b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234710, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Q"}}]}

        data: {"id": "chatcmpl-09374951-83a8-4f9c-b73f-18fc97dc764b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234710, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " R"}}]}

        data: {"id": "chatcmpl-09374951-83a8-4f9c-b73f-18fc97dc764b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234710, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " S"}}]}

        data: {"id": "chatcmpl-09374951-83a8-4f9c-b73f-18fc97dc764b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234710, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-09374951-83a8-4f9c-b73f-18fc97dc764b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234710, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 7, "total_tokens": 345, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [across-words stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["O P Q"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-f7764d73-910a-4c81-ad93-da585a7d7a9f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234710, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "N"}}]}

        data: {"id": "chatcmpl-f7764d73-910a-4c81-ad93-da585a7d7a9f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234710, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-f7764d73-910a-4c81-ad93-da585a7d7a9f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234710, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " R"}}]}

        data: {"id": "chatcmpl-f7764d73-910a-4c81-ad93-da585a7d7a9f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234710, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " S"}}]}

        data: {"id": "chatcmpl-f7764d73-910a-4c81-ad93-da585a7d7a9f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234710, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-f7764d73-910a-4c81-ad93-da585a7d7a9f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234710, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 7, "total_tokens": 345, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [long-stop whole, long-false-start whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-739d5ec3-3356-4c7d-930c-328799e0fca9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "go,one two three four five six seven eight nine ten eleven twelve and so much more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 17, "total_tokens": 355, "prompt_tokens_details": {"cached_tokens": 17}}}'
- stopcheck:
    cells: [long-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["one two three four five six seven eight nine ten eleven twelve"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-17fad66a-fc5a-4ae7-b39e-3f90516d3751", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "go, and so much more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 17, "total_tokens": 355, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [long-stop stream, long-false-start stream, holdback stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-fd47eb57-bb3d-401a-b085-1b26fdb3fca5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "go,one"}}]}

        data: {"id": "chatcmpl-fd47eb57-bb3d-401a-b085-1b26fdb3fca5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two"}}]}

        data: {"id": "chatcmpl-fd47eb57-bb3d-401a-b085-1b26fdb3fca5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " three"}}]}

        data: {"id": "chatcmpl-fd47eb57-bb3d-401a-b085-1b26fdb3fca5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " four"}}]}

        data: {"id": "chatcmpl-fd47eb57-bb3d-401a-b085-1b26fdb3fca5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " five"}}]}

        data: {"id": "chatcmpl-fd47eb57-bb3d-401a-b085-1b26fdb3fca5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " six"}}]}

        data: {"id": "chatcmpl-fd47eb57-bb3d-401a-b085-1b26fdb3fca5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " seven"}}]}

        data: {"id": "chatcmpl-fd47eb57-bb3d-401a-b085-1b26fdb3fca5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " eight"}}]}

        data: {"id": "chatcmpl-fd47eb57-bb3d-401a-b085-1b26fdb3fca5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " nine"}}]}

        data: {"id": "chatcmpl-fd47eb57-bb3d-401a-b085-1b26fdb3fca5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ten"}}]}

        data: {"id": "chatcmpl-fd47eb57-bb3d-401a-b085-1b26fdb3fca5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " eleven"}}]}

        data: {"id": "chatcmpl-fd47eb57-bb3d-401a-b085-1b26fdb3fca5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " twelve"}}]}

        data: {"id": "chatcmpl-fd47eb57-bb3d-401a-b085-1b26fdb3fca5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-fd47eb57-bb3d-401a-b085-1b26fdb3fca5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " so"}}]}

        data: {"id": "chatcmpl-fd47eb57-bb3d-401a-b085-1b26fdb3fca5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " much"}}]}

        data: {"id": "chatcmpl-fd47eb57-bb3d-401a-b085-1b26fdb3fca5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-fd47eb57-bb3d-401a-b085-1b26fdb3fca5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-fd47eb57-bb3d-401a-b085-1b26fdb3fca5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234711, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 17, "total_tokens": 355, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [long-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["one two three four five six seven eight nine ten eleven twelve"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-3c0000b8-2839-4ffc-8547-504c79881dbf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "go,"}}]}

        data: {"id": "chatcmpl-3c0000b8-2839-4ffc-8547-504c79881dbf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-3c0000b8-2839-4ffc-8547-504c79881dbf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " s"}}]}

        data: {"id": "chatcmpl-3c0000b8-2839-4ffc-8547-504c79881dbf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "o much"}}]}

        data: {"id": "chatcmpl-3c0000b8-2839-4ffc-8547-504c79881dbf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-3c0000b8-2839-4ffc-8547-504c79881dbf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-3c0000b8-2839-4ffc-8547-504c79881dbf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234711, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 17, "total_tokens": 355, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [long-false-start whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["one two three four five six seven eight nine ten eleven zebra"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-cff52fd7-6015-4f84-9145-bb8ee6633910", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "go,one two three four five six seven eight nine ten eleven twelve and so much more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 17, "total_tokens": 355, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [long-false-start stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["one two three four five six seven eight nine ten eleven zebra"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-3267ab51-a21f-489b-b710-3c9718d1c43a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "go,"}}]}

        data: {"id": "chatcmpl-3267ab51-a21f-489b-b710-3c9718d1c43a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "one two three four five six seven eight nine ten eleven twelve"}}]}

        data: {"id": "chatcmpl-3267ab51-a21f-489b-b710-3c9718d1c43a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-3267ab51-a21f-489b-b710-3c9718d1c43a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " s"}}]}

        data: {"id": "chatcmpl-3267ab51-a21f-489b-b710-3c9718d1c43a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "o much"}}]}

        data: {"id": "chatcmpl-3267ab51-a21f-489b-b710-3c9718d1c43a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-3267ab51-a21f-489b-b710-3c9718d1c43a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-3267ab51-a21f-489b-b710-3c9718d1c43a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234711, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 17, "total_tokens": 355, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [holdback stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["0123456789"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-86102fed-c43f-4cc4-9580-30b4a31a88f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "go,one"}}]}

        data: {"id": "chatcmpl-86102fed-c43f-4cc4-9580-30b4a31a88f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two"}}]}

        data: {"id": "chatcmpl-86102fed-c43f-4cc4-9580-30b4a31a88f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " three"}}]}

        data: {"id": "chatcmpl-86102fed-c43f-4cc4-9580-30b4a31a88f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " four"}}]}

        data: {"id": "chatcmpl-86102fed-c43f-4cc4-9580-30b4a31a88f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " five"}}]}

        data: {"id": "chatcmpl-86102fed-c43f-4cc4-9580-30b4a31a88f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " six"}}]}

        data: {"id": "chatcmpl-86102fed-c43f-4cc4-9580-30b4a31a88f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " seven"}}]}

        data: {"id": "chatcmpl-86102fed-c43f-4cc4-9580-30b4a31a88f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " eight"}}]}

        data: {"id": "chatcmpl-86102fed-c43f-4cc4-9580-30b4a31a88f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " nine"}}]}

        data: {"id": "chatcmpl-86102fed-c43f-4cc4-9580-30b4a31a88f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ten"}}]}

        data: {"id": "chatcmpl-86102fed-c43f-4cc4-9580-30b4a31a88f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " eleven"}}]}

        data: {"id": "chatcmpl-86102fed-c43f-4cc4-9580-30b4a31a88f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " twelve"}}]}

        data: {"id": "chatcmpl-86102fed-c43f-4cc4-9580-30b4a31a88f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-86102fed-c43f-4cc4-9580-30b4a31a88f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " so"}}]}

        data: {"id": "chatcmpl-86102fed-c43f-4cc4-9580-30b4a31a88f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " much"}}]}

        data: {"id": "chatcmpl-86102fed-c43f-4cc4-9580-30b4a31a88f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-86102fed-c43f-4cc4-9580-30b4a31a88f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234711, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-86102fed-c43f-4cc4-9580-30b4a31a88f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234711, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 17, "total_tokens": 355, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

...
