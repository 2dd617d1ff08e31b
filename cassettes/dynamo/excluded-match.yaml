# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: dynamo, protocol: openai-chat, model: scripted, version: 1.6.1 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-27T11:52:24Z', release: 3}
  exchanges: 36
  cells:
    whole-token whole:
      fingerprint: cb7405fa80ed
      recording: 0
      way: scripted
      stops:
      - [two]
    whole-token stream:
      fingerprint: cb7405fa80ed
      recording: 0
      way: scripted
      stops:
      - [two]
    first-token whole:
      fingerprint: 8c42969b56dc
      recording: 0
      way: scripted
      stops:
      - [Hello]
    first-token stream:
      fingerprint: 8c42969b56dc
      recording: 0
      way: scripted
      stops:
      - [Hello]
    last-token whole:
      fingerprint: 481ac1f4bf59
      recording: 0
      way: scripted
      stops:
      - [' text']
    last-token stream:
      fingerprint: 481ac1f4bf59
      recording: 0
      way: scripted
      stops:
      - [' text']
    one-character whole:
      fingerprint: f38179e52814
      recording: 0
      way: scripted
      stops:
      - [',']
    one-character stream:
      fingerprint: f38179e52814
      recording: 0
      way: scripted
      stops:
      - [',']
    start-of-token whole:
      fingerprint: 20d9ea958430
      recording: 0
      way: scripted
      stops:
      - [END]
    start-of-token stream:
      fingerprint: 20d9ea958430
      recording: 0
      way: scripted
      stops:
      - [END]
    middle-of-token whole:
      fingerprint: dfdd902594fc
      recording: 0
      way: scripted
      stops:
      - [DIN]
    middle-of-token stream:
      fingerprint: dfdd902594fc
      recording: 0
      way: scripted
      stops:
      - [DIN]
    end-of-token whole:
      fingerprint: 6a4e99cd021a
      recording: 0
      way: scripted
      stops:
      - [ING]
    end-of-token stream:
      fingerprint: 6a4e99cd021a
      recording: 0
      way: scripted
      stops:
      - [ING]
    first-of-two whole:
      fingerprint: 40e6236f0a22
      recording: 0
      way: scripted
      stops:
      - [END]
    first-of-two stream:
      fingerprint: 40e6236f0a22
      recording: 0
      way: scripted
      stops:
      - [END]
    twice-in-one-token whole:
      fingerprint: 6d489977d7f4
      recording: 0
      way: scripted
      stops:
      - [END]
    twice-in-one-token stream:
      fingerprint: 6d489977d7f4
      recording: 0
      way: scripted
      stops:
      - [END]
    long-token whole:
      fingerprint: 8d0a11d9701b
      recording: 0
      way: scripted
      stops:
      - [END]
    long-token stream:
      fingerprint: 8d0a11d9701b
      recording: 0
      way: scripted
      stops:
      - [END]
    late-match whole:
      fingerprint: abd3a73e07c5
      recording: 0
      way: scripted
      stops:
      - [END]
    late-match stream:
      fingerprint: abd3a73e07c5
      recording: 0
      way: scripted
      stops:
      - [END]
interactions:
- stopcheck:
    cells: [whole-token whole]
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
      string: '{"id":"chatcmpl-7db0e3f5-01b9-4112-95ef-485bc32198a5","choices":[{"index":0,"message":{"content":"one-two three END four\nSTOP five six seven","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":13,"total_tokens":351,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [whole-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["two"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-ce9c4f54-4ec5-4e9e-8ead-af1be21eeb50","choices":[{"index":0,"message":{"content":"one-","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [whole-token stream]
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-c14e664e-8827-4f70-8915-685836e52e35","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c14e664e-8827-4f70-8915-685836e52e35","choices":[{"index":0,"delta":{"content":"-"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c14e664e-8827-4f70-8915-685836e52e35","choices":[{"index":0,"delta":{"content":"two"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c14e664e-8827-4f70-8915-685836e52e35","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c14e664e-8827-4f70-8915-685836e52e35","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c14e664e-8827-4f70-8915-685836e52e35","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c14e664e-8827-4f70-8915-685836e52e35","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c14e664e-8827-4f70-8915-685836e52e35","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c14e664e-8827-4f70-8915-685836e52e35","choices":[{"index":0,"delta":{"content":"STOP"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c14e664e-8827-4f70-8915-685836e52e35","choices":[{"index":0,"delta":{"content":" five"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c14e664e-8827-4f70-8915-685836e52e35","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c14e664e-8827-4f70-8915-685836e52e35","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c14e664e-8827-4f70-8915-685836e52e35","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c14e664e-8827-4f70-8915-685836e52e35","choices":[],"created":1798372351,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":13,"total_tokens":351,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [whole-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["two"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-1e98fe3a-1f45-452c-b2be-c405915db6ee","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1e98fe3a-1f45-452c-b2be-c405915db6ee","choices":[{"index":0,"delta":{"content":"-"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1e98fe3a-1f45-452c-b2be-c405915db6ee","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1e98fe3a-1f45-452c-b2be-c405915db6ee","choices":[],"created":1798372351,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [first-token whole, last-token whole, one-character whole]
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
      string: '{"id":"chatcmpl-d82a6eff-867c-4eb4-82ee-0b2b68d64e6e","choices":[{"index":0,"message":{"content":"Hello,END of the text","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [first-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Hello"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-25e4550b-c556-47f8-bcdf-72cbdb54848c","choices":[{"index":0,"message":{"content":null,"refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":1,"total_tokens":339,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [first-token stream, last-token stream, one-character stream]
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-7aa1f4f1-8562-47cd-99ee-4b6f2f4a7403","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7aa1f4f1-8562-47cd-99ee-4b6f2f4a7403","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7aa1f4f1-8562-47cd-99ee-4b6f2f4a7403","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7aa1f4f1-8562-47cd-99ee-4b6f2f4a7403","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7aa1f4f1-8562-47cd-99ee-4b6f2f4a7403","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7aa1f4f1-8562-47cd-99ee-4b6f2f4a7403","choices":[{"index":0,"delta":{"content":" text"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7aa1f4f1-8562-47cd-99ee-4b6f2f4a7403","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7aa1f4f1-8562-47cd-99ee-4b6f2f4a7403","choices":[],"created":1798372352,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [first-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Hello"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-82c8327a-11d7-410f-b190-310a14987644","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-82c8327a-11d7-410f-b190-310a14987644","choices":[],"created":1798372352,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":1,"total_tokens":339,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [last-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" text"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-541b11e6-4a18-42fc-a999-4cbd85ebd8f6","choices":[{"index":0,"message":{"content":"Hello,END of the","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [last-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" text"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-1ef122d4-6b9e-4c5e-bf3e-116c3a59e784","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1ef122d4-6b9e-4c5e-bf3e-116c3a59e784","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1ef122d4-6b9e-4c5e-bf3e-116c3a59e784","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1ef122d4-6b9e-4c5e-bf3e-116c3a59e784","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1ef122d4-6b9e-4c5e-bf3e-116c3a59e784","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1ef122d4-6b9e-4c5e-bf3e-116c3a59e784","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1ef122d4-6b9e-4c5e-bf3e-116c3a59e784","choices":[],"created":1798372352,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [one-character whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [","], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-c6e7a1c6-2c35-4607-afbe-3f964a81ffdc","choices":[{"index":0,"message":{"content":"Hello","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [one-character stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [","], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-465e7161-5805-437b-8ff2-6d2e54684500","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-465e7161-5805-437b-8ff2-6d2e54684500","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-465e7161-5805-437b-8ff2-6d2e54684500","choices":[],"created":1798372352,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [start-of-token whole, middle-of-token whole, end-of-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-1766da46-9714-4c1c-a3c4-1a86ba43b835","choices":[{"index":0,"message":{"content":"Hello ENDING of the text","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [start-of-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-0bdbffa0-ce36-4180-98c2-1ed4ed9a1340","choices":[{"index":0,"message":{"content":"Hello ","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [start-of-token stream, middle-of-token stream, end-of-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-a95f0223-6177-4291-8c92-717a70d713f9","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a95f0223-6177-4291-8c92-717a70d713f9","choices":[{"index":0,"delta":{"content":" ENDING"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a95f0223-6177-4291-8c92-717a70d713f9","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a95f0223-6177-4291-8c92-717a70d713f9","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a95f0223-6177-4291-8c92-717a70d713f9","choices":[{"index":0,"delta":{"content":" text"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a95f0223-6177-4291-8c92-717a70d713f9","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a95f0223-6177-4291-8c92-717a70d713f9","choices":[],"created":1798372352,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [start-of-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-d5724dfd-e499-4653-8136-4203d647eb12","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d5724dfd-e499-4653-8136-4203d647eb12","choices":[{"index":0,"delta":{"content":" "},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d5724dfd-e499-4653-8136-4203d647eb12","choices":[],"created":1798372352,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [middle-of-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["DIN"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-6ca5d79f-409a-4342-b6a2-22f6089b2542","choices":[{"index":0,"message":{"content":"Hello EN","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [middle-of-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["DIN"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-eea14225-f7e6-485e-8187-a166b40e3c92","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eea14225-f7e6-485e-8187-a166b40e3c92","choices":[{"index":0,"delta":{"content":" EN"},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eea14225-f7e6-485e-8187-a166b40e3c92","choices":[],"created":1798372352,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [end-of-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ING"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-6bb864bb-5f26-4de7-8890-22bbc0898c4d","choices":[{"index":0,"message":{"content":"Hello END","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [end-of-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ING"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-a4677009-b23b-4058-b3ce-9d070f8c89e0","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a4677009-b23b-4058-b3ce-9d070f8c89e0","choices":[{"index":0,"delta":{"content":" END"},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a4677009-b23b-4058-b3ce-9d070f8c89e0","choices":[],"created":1798372352,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [first-of-two whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "necwecdccccccccccccccccccccccccccccccccccccccccc5wpcwplcccccccccccccccccccccccccccccccccccccccccqa6ea6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdskdtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdjg333333333333333333333333333333333333333333i4vi4jrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-1c7e81ea-26d1-4680-a38e-d4e5473d8338","choices":[{"index":0,"message":{"content":"one,END two,END three","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [first-of-two whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "necwecdccccccccccccccccccccccccccccccccccccccccc5wpcwplcccccccccccccccccccccccccccccccccccccccccqa6ea6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdskdtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdjg333333333333333333333333333333333333333333i4vi4jrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-2689d7cf-46c4-469e-8fd4-726c2c7016f2","choices":[{"index":0,"message":{"content":"one,","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [first-of-two stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "necwecdccccccccccccccccccccccccccccccccccccccccc5wpcwplcccccccccccccccccccccccccccccccccccccccccqa6ea6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdskdtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdjg333333333333333333333333333333333333333333i4vi4jrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-1252e400-328f-4deb-aff4-606523bf73d8","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1252e400-328f-4deb-aff4-606523bf73d8","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1252e400-328f-4deb-aff4-606523bf73d8","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1252e400-328f-4deb-aff4-606523bf73d8","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1252e400-328f-4deb-aff4-606523bf73d8","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1252e400-328f-4deb-aff4-606523bf73d8","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1252e400-328f-4deb-aff4-606523bf73d8","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1252e400-328f-4deb-aff4-606523bf73d8","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1252e400-328f-4deb-aff4-606523bf73d8","choices":[],"created":1798372352,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [first-of-two stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "necwecdccccccccccccccccccccccccccccccccccccccccc5wpcwplcccccccccccccccccccccccccccccccccccccccccqa6ea6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdskdtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdjg333333333333333333333333333333333333333333i4vi4jrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-217e4361-cc9c-47e8-b3cc-2003ede9d7d7","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-217e4361-cc9c-47e8-b3cc-2003ede9d7d7","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-217e4361-cc9c-47e8-b3cc-2003ede9d7d7","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-217e4361-cc9c-47e8-b3cc-2003ede9d7d7","choices":[],"created":1798372352,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [twice-in-one-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "n7wccccccccccccccccccccccccccccccccccccccccccccc5mccccccccccccccccccccccccccccccccccccccccccccccqeerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfosbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjym3333333333333333333333333333333333333333333333fvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-61fd4e0f-c98e-4ce0-84a1-9c3f2d09cf00","choices":[{"index":0,"message":{"content":"one,END,END two","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [twice-in-one-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "n7wccccccccccccccccccccccccccccccccccccccccccccc5mccccccccccccccccccccccccccccccccccccccccccccccqeerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfosbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjym3333333333333333333333333333333333333333333333fvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-56a118a5-506d-4e3c-858a-beed6dbf673a","choices":[{"index":0,"message":{"content":"one,","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [twice-in-one-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "n7wccccccccccccccccccccccccccccccccccccccccccccc5mccccccccccccccccccccccccccccccccccccccccccccccqeerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfosbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjym3333333333333333333333333333333333333333333333fvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-0bec02fc-71ae-46b7-bf0a-ef422fb3b07b","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0bec02fc-71ae-46b7-bf0a-ef422fb3b07b","choices":[{"index":0,"delta":{"content":",END,END"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0bec02fc-71ae-46b7-bf0a-ef422fb3b07b","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0bec02fc-71ae-46b7-bf0a-ef422fb3b07b","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0bec02fc-71ae-46b7-bf0a-ef422fb3b07b","choices":[],"created":1798372352,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [twice-in-one-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "n7wccccccccccccccccccccccccccccccccccccccccccccc5mccccccccccccccccccccccccccccccccccccccccccccccqeerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfosbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjym3333333333333333333333333333333333333333333333fvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-13a4b57a-5f48-4209-aa1f-2fd7a85d6915","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-13a4b57a-5f48-4209-aa1f-2fd7a85d6915","choices":[{"index":0,"delta":{"content":","},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-13a4b57a-5f48-4209-aa1f-2fd7a85d6915","choices":[],"created":1798372352,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [long-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nlwccccccccccccccccccccccccccccccccccccccccccccc5dccccccccccccccccccccccccccccccccccccccccccccccqmerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrflsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjum3333333333333333333333333333333333333333333333mvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-bca4aae5-86ef-42fe-b23f-6aa435000e71","choices":[{"index":0,"message":{"content":"one,END and then a great deal more two","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [long-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nlwccccccccccccccccccccccccccccccccccccccccccccc5dccccccccccccccccccccccccccccccccccccccccccccccqmerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrflsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjum3333333333333333333333333333333333333333333333mvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-20e856f9-fdd7-4a56-be17-a5039d801a57","choices":[{"index":0,"message":{"content":"one,","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [long-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nlwccccccccccccccccccccccccccccccccccccccccccccc5dccccccccccccccccccccccccccccccccccccccccccccccqmerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrflsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjum3333333333333333333333333333333333333333333333mvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-fd2e6b8f-9384-46b0-b86a-2c8a32a26ef2","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fd2e6b8f-9384-46b0-b86a-2c8a32a26ef2","choices":[{"index":0,"delta":{"content":",END and then a great deal more"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fd2e6b8f-9384-46b0-b86a-2c8a32a26ef2","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fd2e6b8f-9384-46b0-b86a-2c8a32a26ef2","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fd2e6b8f-9384-46b0-b86a-2c8a32a26ef2","choices":[],"created":1798372352,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [long-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nlwccccccccccccccccccccccccccccccccccccccccccccc5dccccccccccccccccccccccccccccccccccccccccccccccqmerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrflsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjum3333333333333333333333333333333333333333333333mvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-1dc27759-6cd2-414f-94b3-a72e91d7a050","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1dc27759-6cd2-414f-94b3-a72e91d7a050","choices":[{"index":0,"delta":{"content":","},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1dc27759-6cd2-414f-94b3-a72e91d7a050","choices":[],"created":1798372352,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [late-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smvlacn77urmccew64d5qpo5idccccccccccccccccccccccitel25ixgqf4v4tirczltk7ky7ccccccccccccccccccccccaccxwse3agri4k4rq5x2jaiaa4rrrrrrrrrrrrrrrrrrrrrrp6oxhuflwgoz3w7s2m27f74voobbbbbbbbbbbbbbbbbbbbbbjwlgnldvkihtgftk4idouauqkg3333333333333333333333ffrry24qztp2iwpyfkaflsybbgrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-35d9bbc1-030b-44a0-8f32-b14bd7a8d591","choices":[{"index":0,"message":{"content":"a b c d e f g h i j k l m n o p q r s t,END u v w x y z","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":27,"total_tokens":365,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [late-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smvlacn77urmccew64d5qpo5idccccccccccccccccccccccitel25ixgqf4v4tirczltk7ky7ccccccccccccccccccccccaccxwse3agri4k4rq5x2jaiaa4rrrrrrrrrrrrrrrrrrrrrrp6oxhuflwgoz3w7s2m27f74voobbbbbbbbbbbbbbbbbbbbbbjwlgnldvkihtgftk4idouauqkg3333333333333333333333ffrry24qztp2iwpyfkaflsybbgrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-f30bf4d6-ff53-47b8-bfe5-bd9b57c2906d","choices":[{"index":0,"message":{"content":"a b c d e f g h i j k l m n o p q r s t,","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":20,"total_tokens":358,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [late-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smvlacn77urmccew64d5qpo5idccccccccccccccccccccccitel25ixgqf4v4tirczltk7ky7ccccccccccccccccccccccaccxwse3agri4k4rq5x2jaiaa4rrrrrrrrrrrrrrrrrrrrrrp6oxhuflwgoz3w7s2m27f74voobbbbbbbbbbbbbbbbbbbbbbjwlgnldvkihtgftk4idouauqkg3333333333333333333333ffrry24qztp2iwpyfkaflsybbgrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-b716c565-d86c-47cf-b43d-2b72ae1d5ef1","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b716c565-d86c-47cf-b43d-2b72ae1d5ef1","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b716c565-d86c-47cf-b43d-2b72ae1d5ef1","choices":[{"index":0,"delta":{"content":" c"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b716c565-d86c-47cf-b43d-2b72ae1d5ef1","choices":[{"index":0,"delta":{"content":" d"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b716c565-d86c-47cf-b43d-2b72ae1d5ef1","choices":[{"index":0,"delta":{"content":" e"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b716c565-d86c-47cf-b43d-2b72ae1d5ef1","choices":[{"index":0,"delta":{"content":" f"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b716c565-d86c-47cf-b43d-2b72ae1d5ef1","choices":[{"index":0,"delta":{"content":" g"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b716c565-d86c-47cf-b43d-2b72ae1d5ef1","choices":[{"index":0,"delta":{"content":" h"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b716c565-d86c-47cf-b43d-2b72ae1d5ef1","choices":[{"index":0,"delta":{"content":" i"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b716c565-d86c-47cf-b43d-2b72ae1d5ef1","choices":[{"index":0,"delta":{"content":" j"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b716c565-d86c-47cf-b43d-2b72ae1d5ef1","choices":[{"index":0,"delta":{"content":" k"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b716c565-d86c-47cf-b43d-2b72ae1d5ef1","choices":[{"index":0,"delta":{"content":" l"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b716c565-d86c-47cf-b43d-2b72ae1d5ef1","choices":[{"index":0,"delta":{"content":" m"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b716c565-d86c-47cf-b43d-2b72ae1d5ef1","choices":[{"index":0,"delta":{"content":" n"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b716c565-d86c-47cf-b43d-2b72ae1d5ef1","choices":[{"index":0,"delta":{"content":" o"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b716c565-d86c-47cf-b43d-2b72ae1d5ef1","choices":[{"index":0,"delta":{"content":" p"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b716c565-d86c-47cf-b43d-2b72ae1d5ef1","choices":[{"index":0,"delta":{"content":" q"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b716c565-d86c-47cf-b43d-2b72ae1d5ef1","choices":[{"index":0,"delta":{"content":" r"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b716c565-d86c-47cf-b43d-2b72ae1d5ef1","choices":[{"index":0,"delta":{"content":" s"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b716c565-d86c-47cf-b43d-2b72ae1d5ef1","choices":[{"index":0,"delta":{"content":" t,END"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b716c565-d86c-47cf-b43d-2b72ae1d5ef1","choices":[{"index":0,"delta":{"content":" u"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b716c565-d86c-47cf-b43d-2b72ae1d5ef1","choices":[{"index":0,"delta":{"content":" v"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b716c565-d86c-47cf-b43d-2b72ae1d5ef1","choices":[{"index":0,"delta":{"content":" w"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b716c565-d86c-47cf-b43d-2b72ae1d5ef1","choices":[{"index":0,"delta":{"content":" x"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b716c565-d86c-47cf-b43d-2b72ae1d5ef1","choices":[{"index":0,"delta":{"content":" y"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b716c565-d86c-47cf-b43d-2b72ae1d5ef1","choices":[{"index":0,"delta":{"content":" z"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b716c565-d86c-47cf-b43d-2b72ae1d5ef1","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b716c565-d86c-47cf-b43d-2b72ae1d5ef1","choices":[],"created":1798372353,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":27,"total_tokens":365,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [late-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smvlacn77urmccew64d5qpo5idccccccccccccccccccccccitel25ixgqf4v4tirczltk7ky7ccccccccccccccccccccccaccxwse3agri4k4rq5x2jaiaa4rrrrrrrrrrrrrrrrrrrrrrp6oxhuflwgoz3w7s2m27f74voobbbbbbbbbbbbbbbbbbbbbbjwlgnldvkihtgftk4idouauqkg3333333333333333333333ffrry24qztp2iwpyfkaflsybbgrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-de2fab16-e660-42a9-bc7d-67b0c5e76df6","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-de2fab16-e660-42a9-bc7d-67b0c5e76df6","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-de2fab16-e660-42a9-bc7d-67b0c5e76df6","choices":[{"index":0,"delta":{"content":" c"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-de2fab16-e660-42a9-bc7d-67b0c5e76df6","choices":[{"index":0,"delta":{"content":" d"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-de2fab16-e660-42a9-bc7d-67b0c5e76df6","choices":[{"index":0,"delta":{"content":" e"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-de2fab16-e660-42a9-bc7d-67b0c5e76df6","choices":[{"index":0,"delta":{"content":" f"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-de2fab16-e660-42a9-bc7d-67b0c5e76df6","choices":[{"index":0,"delta":{"content":" g"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-de2fab16-e660-42a9-bc7d-67b0c5e76df6","choices":[{"index":0,"delta":{"content":" h"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-de2fab16-e660-42a9-bc7d-67b0c5e76df6","choices":[{"index":0,"delta":{"content":" i"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-de2fab16-e660-42a9-bc7d-67b0c5e76df6","choices":[{"index":0,"delta":{"content":" j"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-de2fab16-e660-42a9-bc7d-67b0c5e76df6","choices":[{"index":0,"delta":{"content":" k"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-de2fab16-e660-42a9-bc7d-67b0c5e76df6","choices":[{"index":0,"delta":{"content":" l"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-de2fab16-e660-42a9-bc7d-67b0c5e76df6","choices":[{"index":0,"delta":{"content":" m"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-de2fab16-e660-42a9-bc7d-67b0c5e76df6","choices":[{"index":0,"delta":{"content":" n"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-de2fab16-e660-42a9-bc7d-67b0c5e76df6","choices":[{"index":0,"delta":{"content":" o"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-de2fab16-e660-42a9-bc7d-67b0c5e76df6","choices":[{"index":0,"delta":{"content":" p"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-de2fab16-e660-42a9-bc7d-67b0c5e76df6","choices":[{"index":0,"delta":{"content":" q"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-de2fab16-e660-42a9-bc7d-67b0c5e76df6","choices":[{"index":0,"delta":{"content":" r"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-de2fab16-e660-42a9-bc7d-67b0c5e76df6","choices":[{"index":0,"delta":{"content":" s"},"finish_reason":null,"logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-de2fab16-e660-42a9-bc7d-67b0c5e76df6","choices":[{"index":0,"delta":{"content":" t,"},"finish_reason":"stop","logprobs":null}],"created":1798372353,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-de2fab16-e660-42a9-bc7d-67b0c5e76df6","choices":[],"created":1798372353,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":20,"total_tokens":358,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

...
