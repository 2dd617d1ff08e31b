# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: mlx-lm, protocol: openai-chat, model: hf, version: 0.32.2, scripted: true, recorded_at: '2026-12-30T06:40:00Z', release: 4}
  exchanges: 55
  cells:
    held-newline whole:
      fingerprint: df2909a35dec
      recording: 0
      way: scripted
      stops:
      - - "\nFrom:"
      trims: " \t"
    held-newline stream:
      fingerprint: df2909a35dec
      recording: 0
      way: scripted
      stops:
      - - "\nFrom:"
      trims: " \t"
    held-fence whole:
      fingerprint: c69396554632
      recording: 0
      way: scripted
      stops:
      - ['```', </code>]
      trims: " \t"
    held-fence stream:
      fingerprint: c69396554632
      recording: 0
      way: scripted
      stops:
      - ['```', </code>]
      trims: " \t"
    held-to-the-end whole:
      fingerprint: 33e6af0194a8
      recording: 0
      way: scripted
      stops:
      - ['---']
      trims: " \t"
    held-to-the-end whole 0 counter-test:
      fingerprint: 33e6af0194a8
      recording: 0
      way: scripted
      stops:
      - ['#']
      trims: " \t"
      varies: {cell: held-to-the-end whole, attempt: 0, code: counter-test, mode: whole}
    held-to-the-end whole 0 stop-text:
      fingerprint: 33e6af0194a8
      recording: 0
      way: scripted
      stops:
      - [AAA]
      trims: " \t"
      varies: {cell: held-to-the-end whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"held-to-the-end","emits":[{"bytes":"53636f7265"},{"bytes":"3a"},{"bytes":"2039"},{"bytes":"2041"},{"bytes":"41"}],"stop":["AAA"]}'}
    held-to-the-end whole 0 stop-text 0 counter-test:
      fingerprint: 33e6af0194a8
      recording: 0
      way: scripted
      stops:
      - ['#']
      trims: " \t"
      varies: {cell: held-to-the-end whole 0 stop-text, attempt: 0, code: counter-test, mode: whole}
    held-to-the-end stream:
      fingerprint: 33e6af0194a8
      recording: 0
      way: scripted
      stops:
      - ['---']
      trims: " \t"
      backing: {held-text-lost: 1}
    held-to-the-end stream 0 counter-test:
      fingerprint: 33e6af0194a8
      recording: 0
      way: scripted
      stops:
      - ['#']
      trims: " \t"
      varies: {cell: held-to-the-end stream, attempt: 0, code: counter-test, mode: stream}
    match-in-token whole:
      fingerprint: 7d68ab26c612
      recording: 0
      way: scripted
      stops:
      - [Q]
      trims: " \t"
    match-in-token whole 0 inside-token:
      fingerprint: 7d68ab26c612
      recording: 0
      way: scripted
      stops:
      - [Q]
      trims: " \t"
      varies: {cell: match-in-token whole, attempt: 0, code: inside-token, mode: whole, case: '{"id":"match-in-token","emits":[{"bytes":"546f74616c"},{"bytes":"203132"},{"bytes":"3b"},{"bytes":"20"},{"bytes":"51"},{"bytes":"3a"},{"bytes":"206e657874"}],"stop":["Q"]}'}
    match-in-token whole 0 other-tokens:
      fingerprint: 7d68ab26c612
      recording: 0
      way: scripted
      stops:
      - [Q]
      trims: " \t"
      varies: {cell: match-in-token whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"match-in-token","emits":[{"bytes":"546f74616c"},{"bytes":"203132"},{"bytes":"3b"},{"bytes":"20"},{"bytes":"51"},{"bytes":"3a"},{"bytes":"206e657874"}],"stop":["Q"]}'}
    match-in-token whole 0 stop-text:
      fingerprint: 7d68ab26c612
      recording: 0
      way: scripted
      stops:
      - [B]
      trims: " \t"
      varies: {cell: match-in-token whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"match-in-token","emits":[{"bytes":"546f74616c"},{"bytes":"203132"},{"bytes":"3b"},{"bytes":"20423a"},{"bytes":"206e657874"}],"stop":["B"]}'}
    match-in-token stream:
      fingerprint: 7d68ab26c612
      recording: 0
      way: scripted
      stops:
      - [Q]
      trims: " \t"
      backing: {kept-generating: 1}
    match-over-tokens whole:
      fingerprint: 19b25027bc38
      recording: 0
      way: scripted
      stops:
      - [</a>]
      trims: " \t"
      backing: {kept-generating: 2}
    match-over-tokens whole 0 split-match:
      fingerprint: 19b25027bc38
      recording: 0
      way: scripted
      stops:
      - [</a>]
      trims: " \t"
      varies: {cell: match-over-tokens whole, attempt: 0, code: split-match, mode: whole, case: '{"id":"match-over-tokens","emits":[{"bytes":"476f"},{"bytes":"206f6e"},{"bytes":"203c2f613e"},{"bytes":"206c61746572"}],"stop":["</a>"]}'}
    match-over-tokens whole 0 inside-token:
      fingerprint: 19b25027bc38
      recording: 0
      way: scripted
      stops:
      - [</a>]
      trims: " \t"
      varies: {cell: match-over-tokens whole, attempt: 0, code: inside-token, mode: whole, case: '{"id":"match-over-tokens","emits":[{"bytes":"476f"},{"bytes":"206f6e"},{"bytes":"20"},{"bytes":"3c"},{"bytes":"2f"},{"bytes":"61"},{"bytes":"3e"},{"bytes":"206c61746572"}],"stop":["</a>"]}'}
    match-over-tokens whole 0 other-tokens:
      fingerprint: 19b25027bc38
      recording: 0
      way: scripted
      stops:
      - [</a>]
      trims: " \t"
      varies: {cell: match-over-tokens whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"match-over-tokens","emits":[{"bytes":"476f"},{"bytes":"206f6e"},{"bytes":"20"},{"bytes":"3c"},{"bytes":"2f"},{"bytes":"61"},{"bytes":"3e"},{"bytes":"206c61746572"}],"stop":["</a>"]}'}
    match-over-tokens whole 0 stop-text:
      fingerprint: 19b25027bc38
      recording: 0
      way: scripted
      stops:
      - [CBFD]
      trims: " \t"
      varies: {cell: match-over-tokens whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"match-over-tokens","emits":[{"bytes":"476f"},{"bytes":"206f6e"},{"bytes":"2043"},{"bytes":"42"},{"bytes":"46"},{"bytes":"44"},{"bytes":"206c46746572"}],"stop":["CBFD"]}'}
    match-over-tokens stream:
      fingerprint: 19b25027bc38
      recording: 0
      way: scripted
      stops:
      - [</a>]
      trims: " \t"
      backing: {kept-generating: 3}
    match-ends-the-limit whole:
      fingerprint: d6679201e013
      recording: 0
      way: scripted
      stops:
      - ['###']
      trims: " \t"
    match-ends-the-limit whole 0 at-limit:
      fingerprint: d6679201e013
      recording: 0
      way: scripted
      stops:
      - ['###']
      trims: " \t"
      varies: {cell: match-ends-the-limit whole, attempt: 0, code: at-limit, mode: whole, case: '{"id":"match-ends-the-limit","emits":["Six"," apples","###"," more"],"stop":["###"]}'}
    match-ends-the-limit whole 0 other-tokens:
      fingerprint: d6679201e013
      recording: 0
      way: scripted
      stops:
      - ['###']
      trims: " \t"
      varies: {cell: match-ends-the-limit whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"match-ends-the-limit","emits":[{"bytes":"536978"},{"bytes":"206170706c6573"},{"bytes":"23"},{"bytes":"23"},{"bytes":"23"},{"bytes":"206d6f7265"}],"stop":["###"],"max_tokens":5}'}
    match-ends-the-limit whole 0 stop-text:
      fingerprint: d6679201e013
      recording: 0
      way: scripted
      stops:
      - [BBB]
      trims: " \t"
      varies: {cell: match-ends-the-limit whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"match-ends-the-limit","emits":[{"bytes":"536978"},{"bytes":"206170706c6573"},{"bytes":"424242"},{"bytes":"206d6f7265"}],"stop":["BBB"],"max_tokens":3}'}
    match-ends-the-limit stream:
      fingerprint: d6679201e013
      recording: 0
      way: scripted
      stops:
      - ['###']
      trims: " \t"
      backing: {wrong-finish: 1}
    match-from-the-prompt whole:
      fingerprint: 43a3068036df
      recording: 0
      way: scripted
      stops:
      - - "\nYes"
      trims: " \t"
    match-from-the-prompt stream:
      fingerprint: 43a3068036df
      recording: 0
      way: scripted
      stops:
      - - "\nYes"
      trims: " \t"
    no-match whole:
      fingerprint: a2c7380c0af2
      recording: 0
      way: scripted
      stops:
      - [zzz]
      trims: " \t"
    no-match stream:
      fingerprint: a2c7380c0af2
      recording: 0
      way: scripted
      stops:
      - [zzz]
      trims: " \t"
interactions:
- stopcheck:
    cells: [held-newline whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "4sezjkccccccccccccccccccccccccccccccccccccccccccqcwy32cccccccccccccccccccccccccccccccccccccccccclnarftrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5qkudnbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb42d3yk3333333333333333333333333333333333333333333eiaqhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-10fd9728-72e6-458c-91a8-d04f07c83acf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612807, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "Dear Sam,\n"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 4, "total_tokens": 342, "prompt_tokens_details": {"cached_tokens": 18}}}'
- stopcheck:
    cells: [held-newline whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\nFrom:"], "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "4sezjkccccccccccccccccccccccccccccccccccccccccccqcwy32cccccccccccccccccccccccccccccccccccccccccclnarftrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5qkudnbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb42d3yk3333333333333333333333333333333333333333333eiaqhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-712cc5a2-792c-47b6-8f21-ef468b176fb1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612807, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "Dear Sam,\n"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 4, "total_tokens": 342, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [held-newline stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "4sezjkccccccccccccccccccccccccccccccccccccccccccqcwy32cccccccccccccccccccccccccccccccccccccccccclnarftrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5qkudnbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb42d3yk3333333333333333333333333333333333333333333eiaqhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-a5d6609a-ddb1-43ca-8975-cc595320403e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612807, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Dear"}}]}

        data: {"id": "chatcmpl-a5d6609a-ddb1-43ca-8975-cc595320403e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612807, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Sam"}}]}

        data: {"id": "chatcmpl-a5d6609a-ddb1-43ca-8975-cc595320403e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612807, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-a5d6609a-ddb1-43ca-8975-cc595320403e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612807, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-a5d6609a-ddb1-43ca-8975-cc595320403e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612807, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-a5d6609a-ddb1-43ca-8975-cc595320403e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612807, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 4, "total_tokens": 342, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [held-newline stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\nFrom:"], "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "4sezjkccccccccccccccccccccccccccccccccccccccccccqcwy32cccccccccccccccccccccccccccccccccccccccccclnarftrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5qkudnbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb42d3yk3333333333333333333333333333333333333333333eiaqhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-bd26b9d0-d886-44ed-8916-0b1bbbd16737", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612807, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Dear"}}]}

        data: {"id": "chatcmpl-bd26b9d0-d886-44ed-8916-0b1bbbd16737", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612807, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Sam"}}]}

        data: {"id": "chatcmpl-bd26b9d0-d886-44ed-8916-0b1bbbd16737", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612807, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-bd26b9d0-d886-44ed-8916-0b1bbbd16737", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612807, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-bd26b9d0-d886-44ed-8916-0b1bbbd16737", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612807, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-bd26b9d0-d886-44ed-8916-0b1bbbd16737", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612807, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 4, "total_tokens": 342, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [held-fence whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cpfzaiccccccccccccccccccccccccccccccccccccccccccseqkjyccccccccccccccccccccccccccccccccccccccccccf37o5arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcaughobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxvsctk333333333333333333333333333333333333333333wdqfgbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-28fd0d50-5c8a-4245-b882-b3837d36413d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612807, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "x = 1 ``"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 17}}}'
- stopcheck:
    cells: [held-fence whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["```", "</code>"], "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cpfzaiccccccccccccccccccccccccccccccccccccccccccseqkjyccccccccccccccccccccccccccccccccccccccccccf37o5arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcaughobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxvsctk333333333333333333333333333333333333333333wdqfgbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-4cdd2faf-4c0a-45b3-af18-b6a4778d856b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612808, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "x = 1 ``"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [held-fence stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cpfzaiccccccccccccccccccccccccccccccccccccccccccseqkjyccccccccccccccccccccccccccccccccccccccccccf37o5arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcaughobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxvsctk333333333333333333333333333333333333333333wdqfgbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-383dcfeb-5b39-4a13-b1f5-f557a6b33ea7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612808, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "x"}}]}

        data: {"id": "chatcmpl-383dcfeb-5b39-4a13-b1f5-f557a6b33ea7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612808, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ="}}]}

        data: {"id": "chatcmpl-383dcfeb-5b39-4a13-b1f5-f557a6b33ea7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612808, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1"}}]}

        data: {"id": "chatcmpl-383dcfeb-5b39-4a13-b1f5-f557a6b33ea7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612808, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " `"}}]}

        data: {"id": "chatcmpl-383dcfeb-5b39-4a13-b1f5-f557a6b33ea7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612808, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "`"}}]}

        data: {"id": "chatcmpl-383dcfeb-5b39-4a13-b1f5-f557a6b33ea7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612808, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-383dcfeb-5b39-4a13-b1f5-f557a6b33ea7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612808, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [held-fence stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["```", "</code>"], "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cpfzaiccccccccccccccccccccccccccccccccccccccccccseqkjyccccccccccccccccccccccccccccccccccccccccccf37o5arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcaughobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxvsctk333333333333333333333333333333333333333333wdqfgbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-e2180e93-e79e-4762-8362-502ae2d82741", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612808, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "x"}}]}

        data: {"id": "chatcmpl-e2180e93-e79e-4762-8362-502ae2d82741", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612808, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ="}}]}

        data: {"id": "chatcmpl-e2180e93-e79e-4762-8362-502ae2d82741", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612808, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1"}}]}

        data: {"id": "chatcmpl-e2180e93-e79e-4762-8362-502ae2d82741", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612808, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-e2180e93-e79e-4762-8362-502ae2d82741", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612808, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "``"}}]}

        data: {"id": "chatcmpl-e2180e93-e79e-4762-8362-502ae2d82741", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612808, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-e2180e93-e79e-4762-8362-502ae2d82741", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612808, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [held-to-the-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "mgxaccccccccccccccccccccccccccccccccccccccccccccd4q6bcccccccccccccccccccccccccccccccccccccccccccjbivyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrly4whbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbo2hwx33333333333333333333333333333333333333333334ter4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-2afc946d-2929-490a-9da5-f104d18d7b91", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612808, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Score: 9 --"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 17}}}'
- stopcheck:
    cells: [held-to-the-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["---"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "mgxaccccccccccccccccccccccccccccccccccccccccccccd4q6bcccccccccccccccccccccccccccccccccccccccccccjbivyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrly4whbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbo2hwx33333333333333333333333333333333333333333334ter4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-71ec3d4f-220d-4798-80a1-d59863b4cc70", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612808, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Score: 9 "}}], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [held-to-the-end whole 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["#"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "mgxaccccccccccccccccccccccccccccccccccccccccccccd4q6bcccccccccccccccccccccccccccccccccccccccccccjbivyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrly4whbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbo2hwx33333333333333333333333333333333333333333334ter4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-a7e0b147-6906-4ca5-a409-220265b34053", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612808, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Score: 9 --"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [held-to-the-end whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "mgx3qcccccccccccccccccccccccccccccccccccccccccccd4qewcccccccccccccccccccccccccccccccccccccccccccjbir2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrly47vbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbo2hiz33333333333333333333333333333333333333333334tenkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-1a114b78-7c3c-4c66-94c6-c8ed226dd6d3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612810, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Score: 9 AA"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 20}}}'
- stopcheck:
    cells: [held-to-the-end whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["AAA"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "mgx3qcccccccccccccccccccccccccccccccccccccccccccd4qewcccccccccccccccccccccccccccccccccccccccccccjbir2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrly47vbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbo2hiz33333333333333333333333333333333333333333334tenkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-b9bf3ba5-db69-4fa4-84ca-16ff3de41e39", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612810, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Score: 9 "}}], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [held-to-the-end whole 0 stop-text 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["#"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "mgx3qcccccccccccccccccccccccccccccccccccccccccccd4qewcccccccccccccccccccccccccccccccccccccccccccjbir2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrly47vbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbo2hiz33333333333333333333333333333333333333333334tenkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-5533a12a-6162-40c6-bfb8-ac4f94209446", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612811, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Score: 9 AA"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [held-to-the-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mgxaccccccccccccccccccccccccccccccccccccccccccccd4q6bcccccccccccccccccccccccccccccccccccccccccccjbivyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrly4whbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbo2hwx33333333333333333333333333333333333333333334ter4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-a3252938-5b35-4a06-bc64-51bde0c2d2f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612808, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Score"}}]}

        data: {"id": "chatcmpl-a3252938-5b35-4a06-bc64-51bde0c2d2f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612808, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ":"}}]}

        data: {"id": "chatcmpl-a3252938-5b35-4a06-bc64-51bde0c2d2f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612808, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 9"}}]}

        data: {"id": "chatcmpl-a3252938-5b35-4a06-bc64-51bde0c2d2f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612808, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " -"}}]}

        data: {"id": "chatcmpl-a3252938-5b35-4a06-bc64-51bde0c2d2f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612808, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "-"}}]}

        data: {"id": "chatcmpl-a3252938-5b35-4a06-bc64-51bde0c2d2f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612808, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-a3252938-5b35-4a06-bc64-51bde0c2d2f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612808, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [held-to-the-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["---"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mgxaccccccccccccccccccccccccccccccccccccccccccccd4q6bcccccccccccccccccccccccccccccccccccccccccccjbivyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrly4whbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbo2hwx33333333333333333333333333333333333333333334ter4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-5c041a18-a61d-4c9f-b710-03fabdbcb23c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612808, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Score"}}]}

        data: {"id": "chatcmpl-5c041a18-a61d-4c9f-b710-03fabdbcb23c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612808, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ":"}}]}

        data: {"id": "chatcmpl-5c041a18-a61d-4c9f-b710-03fabdbcb23c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612808, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 9"}}]}

        data: {"id": "chatcmpl-5c041a18-a61d-4c9f-b710-03fabdbcb23c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612808, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-5c041a18-a61d-4c9f-b710-03fabdbcb23c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612808, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-5c041a18-a61d-4c9f-b710-03fabdbcb23c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612808, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [held-to-the-end stream 0 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["#"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mgxaccccccccccccccccccccccccccccccccccccccccccccd4q6bcccccccccccccccccccccccccccccccccccccccccccjbivyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrly4whbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbo2hwx33333333333333333333333333333333333333333334ter4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-558440e9-a97c-484e-9565-543d98f8350a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612808, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Score"}}]}

        data: {"id": "chatcmpl-558440e9-a97c-484e-9565-543d98f8350a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612808, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ":"}}]}

        data: {"id": "chatcmpl-558440e9-a97c-484e-9565-543d98f8350a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612808, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 9"}}]}

        data: {"id": "chatcmpl-558440e9-a97c-484e-9565-543d98f8350a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612808, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " -"}}]}

        data: {"id": "chatcmpl-558440e9-a97c-484e-9565-543d98f8350a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612808, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "-"}}]}

        data: {"id": "chatcmpl-558440e9-a97c-484e-9565-543d98f8350a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612808, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-558440e9-a97c-484e-9565-543d98f8350a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612808, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [match-in-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c6k6hccccccccccccccccccccccccccccccccccccccccccc4spiucccccccccccccccccccccccccccccccccccccccccccqwb3lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhoqtkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb3m3fq3333333333333333333333333333333333333333333eza4irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-63668a97-3c95-4c02-a075-ad42202d6935", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612808, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Total 12; Q: next"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 18}}}'
- stopcheck:
    cells: [match-in-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["Q"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c6k6hccccccccccccccccccccccccccccccccccccccccccc4spiucccccccccccccccccccccccccccccccccccccccccccqwb3lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhoqtkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb3m3fq3333333333333333333333333333333333333333333eza4irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-9e0ce5df-ea4c-434f-a3ff-13002a34c66a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612808, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Total 12; : next"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [match-in-token whole 0 inside-token, match-in-token whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c6krsghccccccccccccccccccccccccccccccccccccccccc4sp7l4ucccccccccccccccccccccccccccccccccccccccccqwbzfblrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhoqtqykbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb3m3ko2q33333333333333333333333333333333333333333eza3ftirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-a9a15509-7eda-48fe-8a77-92b665bfce4d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612811, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Total 12; Q: next"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 20}}}'
- stopcheck:
    cells: [match-in-token whole 0 inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["Q"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c6krsghccccccccccccccccccccccccccccccccccccccccc4sp7l4ucccccccccccccccccccccccccccccccccccccccccqwbzfblrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhoqtqykbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb3m3ko2q33333333333333333333333333333333333333333eza3ftirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-42ad4186-4076-4b96-9bc6-a35aa49c0211", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612811, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Total 12;"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [match-in-token whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["Q"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c6krsghccccccccccccccccccccccccccccccccccccccccc4sp7l4ucccccccccccccccccccccccccccccccccccccccccqwbzfblrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhoqtqykbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb3m3ko2q33333333333333333333333333333333333333333eza3ftirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-0f6a3f18-06ec-4a81-a7ac-0bff468b9c30", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612811, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Total 12;"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [match-in-token whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c6kuhccccccccccccccccccccccccccccccccccccccccccc4spvucccccccccccccccccccccccccccccccccccccccccccqwbmlrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhoqxkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb3m3pq3333333333333333333333333333333333333333333ezawirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-be1c408b-a11b-481d-87c7-99bcd29c845f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612812, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Total 12; B: next"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 20}}}'
- stopcheck:
    cells: [match-in-token whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["B"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c6kuhccccccccccccccccccccccccccccccccccccccccccc4spvucccccccccccccccccccccccccccccccccccccccccccqwbmlrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhoqxkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb3m3pq3333333333333333333333333333333333333333333ezawirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-5d5f014b-af84-42c7-8aab-07954da206f1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612812, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Total 12; : next"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [match-in-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c6k6hccccccccccccccccccccccccccccccccccccccccccc4spiucccccccccccccccccccccccccccccccccccccccccccqwb3lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhoqtkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb3m3fq3333333333333333333333333333333333333333333eza4irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-999b8db6-c6c1-4759-99a8-8f5434928044", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612809, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Total"}}]}

        data: {"id": "chatcmpl-999b8db6-c6c1-4759-99a8-8f5434928044", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612809, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 12"}}]}

        data: {"id": "chatcmpl-999b8db6-c6c1-4759-99a8-8f5434928044", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612809, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ";"}}]}

        data: {"id": "chatcmpl-999b8db6-c6c1-4759-99a8-8f5434928044", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612809, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Q:"}}]}

        data: {"id": "chatcmpl-999b8db6-c6c1-4759-99a8-8f5434928044", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612809, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " next"}}]}

        data: {"id": "chatcmpl-999b8db6-c6c1-4759-99a8-8f5434928044", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612809, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-999b8db6-c6c1-4759-99a8-8f5434928044", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612809, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [match-in-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["Q"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c6k6hccccccccccccccccccccccccccccccccccccccccccc4spiucccccccccccccccccccccccccccccccccccccccccccqwb3lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhoqtkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb3m3fq3333333333333333333333333333333333333333333eza4irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-d41a452a-3c92-49be-8b93-8c281053868e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612809, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Total"}}]}

        data: {"id": "chatcmpl-d41a452a-3c92-49be-8b93-8c281053868e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612809, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 12"}}]}

        data: {"id": "chatcmpl-d41a452a-3c92-49be-8b93-8c281053868e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612809, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ";"}}]}

        data: {"id": "chatcmpl-d41a452a-3c92-49be-8b93-8c281053868e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612809, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " :"}}]}

        data: {"id": "chatcmpl-d41a452a-3c92-49be-8b93-8c281053868e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612809, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " next"}}]}

        data: {"id": "chatcmpl-d41a452a-3c92-49be-8b93-8c281053868e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612809, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-d41a452a-3c92-49be-8b93-8c281053868e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612809, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [match-over-tokens whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3thss7tcccccccccccccccccccccccccccccccccccccccccmqtviq7cccccccccccccccccccccccccccccccccccccccccu7bwa7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqxe5pmibbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbmcqfjly33333333333333333333333333333333333333333wm4ffrtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-e32b3875-c2d3-4b06-be92-c327ab19b56f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612809, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Go on </a> later"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 17}}}'
- stopcheck:
    cells: [match-over-tokens whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["</a>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3thss7tcccccccccccccccccccccccccccccccccccccccccmqtviq7cccccccccccccccccccccccccccccccccccccccccu7bwa7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqxe5pmibbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbmcqfjly33333333333333333333333333333333333333333wm4ffrtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-bebed257-3109-44d7-9545-ad3093b4db5b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612809, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Go on  later"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [match-over-tokens whole 0 split-match]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3tatccccccccccccccccccccccccccccccccccccccccccccmqc7ccccccccccccccccccccccccccccccccccccccccccccu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqx5ibbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbmcoy33333333333333333333333333333333333333333333wmttrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-0cb68b86-be84-4fce-ac41-7335d9066004", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612812, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Go on </a> later"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 19}}}'
- stopcheck:
    cells: [match-over-tokens whole 0 split-match]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["</a>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3tatccccccccccccccccccccccccccccccccccccccccccccmqc7ccccccccccccccccccccccccccccccccccccccccccccu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqx5ibbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbmcoy33333333333333333333333333333333333333333333wmttrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-fe84c4dd-190f-4117-9879-6ac127b634e0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612812, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Go on  later"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [match-over-tokens whole 0 inside-token, match-over-tokens whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3tr7ss7tccccccccccccccccccccccccccccccccccccccccmq7xviq7ccccccccccccccccccccccccccccccccccccccccu7zowa7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqxt25pmibbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbmcklfjly3333333333333333333333333333333333333333wm3nffrtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-29440e7e-211c-4f23-b60e-16b4cb5c3741", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612812, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Go on </a> later"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 19}}}'
- stopcheck:
    cells: [match-over-tokens whole 0 inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["</a>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3tr7ss7tccccccccccccccccccccccccccccccccccccccccmq7xviq7ccccccccccccccccccccccccccccccccccccccccu7zowa7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqxt25pmibbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbmcklfjly3333333333333333333333333333333333333333wm3nffrtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-7771fa23-7927-4af0-b2c5-624e0c6bb380", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612812, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Go on "}}], "usage": {"prompt_tokens": 338, "completion_tokens": 7, "total_tokens": 345, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [match-over-tokens whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["</a>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3tr7ss7tccccccccccccccccccccccccccccccccccccccccmq7xviq7ccccccccccccccccccccccccccccccccccccccccu7zowa7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqxt25pmibbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbmcklfjly3333333333333333333333333333333333333333wm3nffrtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-325a71ec-8958-4f6c-afb5-c48f3c1c81b9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612812, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Go on "}}], "usage": {"prompt_tokens": 338, "completion_tokens": 7, "total_tokens": 345, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [match-over-tokens whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3tifkd6cccccccccccccccccccccccccccccccccccccccccmq6hiowcccccccccccccccccccccccccccccccccccccccccu7r4mvirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqxq4vtubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbmcqxht733333333333333333333333333333333333333333wmjp373rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-0cc8ecbe-3457-4d4d-a63d-49da0a9eff4f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612812, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Go on CBFD lFter"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 19}}}'
- stopcheck:
    cells: [match-over-tokens whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["CBFD"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3tifkd6cccccccccccccccccccccccccccccccccccccccccmq6hiowcccccccccccccccccccccccccccccccccccccccccu7r4mvirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqxq4vtubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbmcqxht733333333333333333333333333333333333333333wmjp373rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-8382f6ff-7eb8-4248-8fde-17c6e2cbc5b4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612813, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Go on  lFter"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [match-over-tokens stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3thss7tcccccccccccccccccccccccccccccccccccccccccmqtviq7cccccccccccccccccccccccccccccccccccccccccu7bwa7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqxe5pmibbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbmcqfjly33333333333333333333333333333333333333333wm4ffrtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-af352fe5-2969-4984-a839-0ef7efc4ea15", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612809, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Go"}}]}

        data: {"id": "chatcmpl-af352fe5-2969-4984-a839-0ef7efc4ea15", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612809, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " on"}}]}

        data: {"id": "chatcmpl-af352fe5-2969-4984-a839-0ef7efc4ea15", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612809, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-af352fe5-2969-4984-a839-0ef7efc4ea15", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612809, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "</"}}]}

        data: {"id": "chatcmpl-af352fe5-2969-4984-a839-0ef7efc4ea15", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612809, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "a"}}]}

        data: {"id": "chatcmpl-af352fe5-2969-4984-a839-0ef7efc4ea15", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612809, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ">"}}]}

        data: {"id": "chatcmpl-af352fe5-2969-4984-a839-0ef7efc4ea15", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612809, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " later"}}]}

        data: {"id": "chatcmpl-af352fe5-2969-4984-a839-0ef7efc4ea15", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612809, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-af352fe5-2969-4984-a839-0ef7efc4ea15", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612809, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [match-over-tokens stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["</a>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3thss7tcccccccccccccccccccccccccccccccccccccccccmqtviq7cccccccccccccccccccccccccccccccccccccccccu7bwa7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqxe5pmibbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbmcqfjly33333333333333333333333333333333333333333wm4ffrtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-57fc69c6-eb30-4063-81f7-db92d3d7e18d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612809, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Go"}}]}

        data: {"id": "chatcmpl-57fc69c6-eb30-4063-81f7-db92d3d7e18d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612809, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " on"}}]}

        data: {"id": "chatcmpl-57fc69c6-eb30-4063-81f7-db92d3d7e18d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612809, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-57fc69c6-eb30-4063-81f7-db92d3d7e18d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612809, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " later"}}]}

        data: {"id": "chatcmpl-57fc69c6-eb30-4063-81f7-db92d3d7e18d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612809, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-57fc69c6-eb30-4063-81f7-db92d3d7e18d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612809, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [match-ends-the-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "4shlccccccccccccccccccccccccccccccccccccccccccccwfkmccccccccccccccccccccccccccccccccccccccccccccdj3irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvmyxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboeng33333333333333333333333333333333333333333333mmlrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-04e72b53-4790-41f8-9e90-696d46f120ea", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612809, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "Six apples###"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 3, "total_tokens": 341, "prompt_tokens_details": {"cached_tokens": 19}}}'
- stopcheck:
    cells: [match-ends-the-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["###"], "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "4shlccccccccccccccccccccccccccccccccccccccccccccwfkmccccccccccccccccccccccccccccccccccccccccccccdj3irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvmyxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboeng33333333333333333333333333333333333333333333mmlrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-1191338e-38b3-4673-85b5-a24e5bc45e2e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612809, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "Six apples"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 3, "total_tokens": 341, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [match-ends-the-limit whole 0 at-limit]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "4shlccccccccccccccccccccccccccccccccccccccccccccwfkmccccccccccccccccccccccccccccccccccccccccccccdj3irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvmyxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboeng33333333333333333333333333333333333333333333mmlrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-d6045e7a-3b3f-4533-b650-fd038e254489", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612811, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Six apples### more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [match-ends-the-limit whole 0 at-limit]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["###"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "4shlccccccccccccccccccccccccccccccccccccccccccccwfkmccccccccccccccccccccccccccccccccccccccccccccdj3irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvmyxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboeng33333333333333333333333333333333333333333333mmlrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-54e0749d-c583-48da-8e4b-299ee41c8d81", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612811, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Six apples more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [match-ends-the-limit whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "4szzzlccccccccccccccccccccccccccccccccccccccccccwfnnnmccccccccccccccccccccccccccccccccccccccccccdjwwwirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvmgggxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboeuuug333333333333333333333333333333333333333333mmzzzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-4d226989-50be-46ce-8117-a25fdd3cfa90", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612811, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "Six apples###"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 19}}}'
- stopcheck:
    cells: [match-ends-the-limit whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["###"], "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "4szzzlccccccccccccccccccccccccccccccccccccccccccwfnnnmccccccccccccccccccccccccccccccccccccccccccdjwwwirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvmgggxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboeuuug333333333333333333333333333333333333333333mmzzzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-96c25770-a96e-4e5a-aa08-5c448fc81507", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612811, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Six apples"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [match-ends-the-limit whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "4sblccccccccccccccccccccccccccccccccccccccccccccwfcmccccccccccccccccccccccccccccccccccccccccccccdj4irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvmwxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboeng33333333333333333333333333333333333333333333mmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-94d6e20c-4498-46ac-af47-0b6cc530c920", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612811, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "Six applesBBB"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 3, "total_tokens": 341, "prompt_tokens_details": {"cached_tokens": 19}}}'
- stopcheck:
    cells: [match-ends-the-limit whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["BBB"], "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "4sblccccccccccccccccccccccccccccccccccccccccccccwfcmccccccccccccccccccccccccccccccccccccccccccccdj4irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvmwxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboeng33333333333333333333333333333333333333333333mmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-c5cbe3dc-d60d-4343-bbdd-7477d83d59a2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612811, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "Six apples"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 3, "total_tokens": 341, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [match-ends-the-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "4shlccccccccccccccccccccccccccccccccccccccccccccwfkmccccccccccccccccccccccccccccccccccccccccccccdj3irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvmyxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboeng33333333333333333333333333333333333333333333mmlrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-c4fb3e1f-90f7-427b-9f1a-4ff23b945540", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612809, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Six"}}]}

        data: {"id": "chatcmpl-c4fb3e1f-90f7-427b-9f1a-4ff23b945540", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612809, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " apples"}}]}

        data: {"id": "chatcmpl-c4fb3e1f-90f7-427b-9f1a-4ff23b945540", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612809, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "###"}}]}

        data: {"id": "chatcmpl-c4fb3e1f-90f7-427b-9f1a-4ff23b945540", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612809, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-c4fb3e1f-90f7-427b-9f1a-4ff23b945540", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612809, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 3, "total_tokens": 341, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [match-ends-the-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["###"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "4shlccccccccccccccccccccccccccccccccccccccccccccwfkmccccccccccccccccccccccccccccccccccccccccccccdj3irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvmyxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboeng33333333333333333333333333333333333333333333mmlrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-5c371893-c0d4-45dc-976d-7598a832b1b0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612809, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Six"}}]}

        data: {"id": "chatcmpl-5c371893-c0d4-45dc-976d-7598a832b1b0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612809, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " apples"}}]}

        data: {"id": "chatcmpl-5c371893-c0d4-45dc-976d-7598a832b1b0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612809, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-5c371893-c0d4-45dc-976d-7598a832b1b0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612809, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 3, "total_tokens": 341, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [match-from-the-prompt whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tonbccccccccccccccccccccccccccccccccccccccccccccvfvpccccccccccccccccccccccccccccccccccccccccccccgby7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhul3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2xul33333333333333333333333333333333333333333333cmourrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-e50a4aa2-d922-457f-b2a6-ad7b5e413378", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612809, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Yes indeed it is"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 18}}}'
- stopcheck:
    cells: [match-from-the-prompt whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\nYes"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tonbccccccccccccccccccccccccccccccccccccccccccccvfvpccccccccccccccccccccccccccccccccccccccccccccgby7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhul3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2xul33333333333333333333333333333333333333333333cmourrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-b11fc078-1838-4321-9aeb-ab6e09f63d43", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612810, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Yes indeed it is"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [match-from-the-prompt stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tonbccccccccccccccccccccccccccccccccccccccccccccvfvpccccccccccccccccccccccccccccccccccccccccccccgby7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhul3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2xul33333333333333333333333333333333333333333333cmourrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-facce4e5-903c-4f8c-aa45-508dcc1e6b1e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612810, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Yes"}}]}

        data: {"id": "chatcmpl-facce4e5-903c-4f8c-aa45-508dcc1e6b1e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612810, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " indeed"}}]}

        data: {"id": "chatcmpl-facce4e5-903c-4f8c-aa45-508dcc1e6b1e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612810, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it"}}]}

        data: {"id": "chatcmpl-facce4e5-903c-4f8c-aa45-508dcc1e6b1e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612810, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " is"}}]}

        data: {"id": "chatcmpl-facce4e5-903c-4f8c-aa45-508dcc1e6b1e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612810, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-facce4e5-903c-4f8c-aa45-508dcc1e6b1e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612810, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [match-from-the-prompt stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\nYes"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tonbccccccccccccccccccccccccccccccccccccccccccccvfvpccccccccccccccccccccccccccccccccccccccccccccgby7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhul3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2xul33333333333333333333333333333333333333333333cmourrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-a6e61553-71d3-46ad-9128-849be37863a0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612810, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Yes"}}]}

        data: {"id": "chatcmpl-a6e61553-71d3-46ad-9128-849be37863a0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612810, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " indeed"}}]}

        data: {"id": "chatcmpl-a6e61553-71d3-46ad-9128-849be37863a0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612810, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it"}}]}

        data: {"id": "chatcmpl-a6e61553-71d3-46ad-9128-849be37863a0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612810, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " is"}}]}

        data: {"id": "chatcmpl-a6e61553-71d3-46ad-9128-849be37863a0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612810, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-a6e61553-71d3-46ad-9128-849be37863a0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612810, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [no-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cbwcccccccccccccccccccccccccccccccccccccccccccccspgccccccccccccccccccccccccccccccccccccccccccccct7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrv35bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsl4333333333333333333333333333333333333333333333sumrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-0450daf1-a5bf-4450-8c85-4573acbcd050", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612810, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "All is well"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 4, "total_tokens": 342, "prompt_tokens_details": {"cached_tokens": 18}}}'
- stopcheck:
    cells: [no-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["zzz"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cbwcccccccccccccccccccccccccccccccccccccccccccccspgccccccccccccccccccccccccccccccccccccccccccccct7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrv35bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsl4333333333333333333333333333333333333333333333sumrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-38e7bb51-3982-4ab9-9f35-a902349c4fba", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612810, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "All is well"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 4, "total_tokens": 342, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [no-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cbwcccccccccccccccccccccccccccccccccccccccccccccspgccccccccccccccccccccccccccccccccccccccccccccct7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrv35bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsl4333333333333333333333333333333333333333333333sumrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-1efe8dae-2c44-41b4-95bd-e6c5e341339e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612810, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "All"}}]}

        data: {"id": "chatcmpl-1efe8dae-2c44-41b4-95bd-e6c5e341339e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612810, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " is"}}]}

        data: {"id": "chatcmpl-1efe8dae-2c44-41b4-95bd-e6c5e341339e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612810, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " well"}}]}

        data: {"id": "chatcmpl-1efe8dae-2c44-41b4-95bd-e6c5e341339e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612810, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-1efe8dae-2c44-41b4-95bd-e6c5e341339e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612810, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 4, "total_tokens": 342, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [no-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["zzz"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cbwcccccccccccccccccccccccccccccccccccccccccccccspgccccccccccccccccccccccccccccccccccccccccccccct7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrv35bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsl4333333333333333333333333333333333333333333333sumrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-31490402-b311-4e7c-a003-7d4da3d28800", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612810, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "All"}}]}

        data: {"id": "chatcmpl-31490402-b311-4e7c-a003-7d4da3d28800", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612810, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " is"}}]}

        data: {"id": "chatcmpl-31490402-b311-4e7c-a003-7d4da3d28800", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612810, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " well"}}]}

        data: {"id": "chatcmpl-31490402-b311-4e7c-a003-7d4da3d28800", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798612810, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-31490402-b311-4e7c-a003-7d4da3d28800", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798612810, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 4, "total_tokens": 342, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

...
