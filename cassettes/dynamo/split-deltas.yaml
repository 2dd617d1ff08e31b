# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: dynamo, protocol: openai-chat, model: scripted, version: 1.6.1 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-27T11:52:24Z', release: 3}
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
      string: '{"id":"chatcmpl-3c546cb6-61bd-4796-b60f-7fa2916dbd06","choices":[{"index":0,"message":{"content":"Hello END tail","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-792edfd7-1dd9-4096-9a28-0442983485e0","choices":[{"index":0,"message":{"content":"Hello ","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-dbeacd10-d7f6-4035-ab40-00d22a62fb3b","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-dbeacd10-d7f6-4035-ab40-00d22a62fb3b","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-dbeacd10-d7f6-4035-ab40-00d22a62fb3b","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-dbeacd10-d7f6-4035-ab40-00d22a62fb3b","choices":[{"index":0,"delta":{"content":"D"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-dbeacd10-d7f6-4035-ab40-00d22a62fb3b","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-dbeacd10-d7f6-4035-ab40-00d22a62fb3b","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-dbeacd10-d7f6-4035-ab40-00d22a62fb3b","choices":[],"created":1798372351,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-aa6e129c-845e-4756-9f05-32b4a01083ab","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-aa6e129c-845e-4756-9f05-32b4a01083ab","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-aa6e129c-845e-4756-9f05-32b4a01083ab","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-aa6e129c-845e-4756-9f05-32b4a01083ab","choices":[],"created":1798372351,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-3f7c4d72-2542-49c4-9b0e-5ce3f598fcbe","choices":[{"index":0,"message":{"content":"Hello EN","refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-5d84f528-8b40-4ca4-9fc0-087e0cd2ca0f","choices":[{"index":0,"message":{"content":"Hello EN","refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-f6c4634e-429d-4628-ba18-91ade4c100b5","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f6c4634e-429d-4628-ba18-91ade4c100b5","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f6c4634e-429d-4628-ba18-91ade4c100b5","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":"length","logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f6c4634e-429d-4628-ba18-91ade4c100b5","choices":[],"created":1798372351,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-6ad650c5-f943-4540-8b3a-4d397278af19","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6ad650c5-f943-4540-8b3a-4d397278af19","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6ad650c5-f943-4540-8b3a-4d397278af19","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":"length","logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6ad650c5-f943-4540-8b3a-4d397278af19","choices":[],"created":1798372351,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-7db0e3f5-01b9-4112-95ef-485bc32198a5","choices":[{"index":0,"message":{"content":"one-two three END four\nSTOP five six seven","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":13,"total_tokens":351,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-72a70ac7-36b5-4fe0-9548-96ac68aa1fed","choices":[{"index":0,"message":{"content":"one-two three END four\nSTOP five six seven","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":13,"total_tokens":351,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-affbee0d-3889-4f34-9c64-61eb0ab31386","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-affbee0d-3889-4f34-9c64-61eb0ab31386","choices":[{"index":0,"delta":{"content":"-"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-affbee0d-3889-4f34-9c64-61eb0ab31386","choices":[{"index":0,"delta":{"content":"two"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-affbee0d-3889-4f34-9c64-61eb0ab31386","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-affbee0d-3889-4f34-9c64-61eb0ab31386","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-affbee0d-3889-4f34-9c64-61eb0ab31386","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-affbee0d-3889-4f34-9c64-61eb0ab31386","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-affbee0d-3889-4f34-9c64-61eb0ab31386","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-affbee0d-3889-4f34-9c64-61eb0ab31386","choices":[{"index":0,"delta":{"content":"STOP"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-affbee0d-3889-4f34-9c64-61eb0ab31386","choices":[{"index":0,"delta":{"content":" five"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-affbee0d-3889-4f34-9c64-61eb0ab31386","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-affbee0d-3889-4f34-9c64-61eb0ab31386","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-affbee0d-3889-4f34-9c64-61eb0ab31386","choices":[{"index":0,"delta":{"content":"seven"},"finish_reason":"stop","logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-affbee0d-3889-4f34-9c64-61eb0ab31386","choices":[],"created":1798372351,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":13,"total_tokens":351,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-ae53780f-376d-48c7-877c-da0f71803751","choices":[{"index":0,"message":{"content":"Hello EN","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-5533b012-ddfb-473d-a7e0-fa7e72c1fd11","choices":[{"index":0,"message":{"content":"Hello EN","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-5f1b4332-02a8-4fb8-8287-1ccf3e00b633","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5f1b4332-02a8-4fb8-8287-1ccf3e00b633","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5f1b4332-02a8-4fb8-8287-1ccf3e00b633","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5f1b4332-02a8-4fb8-8287-1ccf3e00b633","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5f1b4332-02a8-4fb8-8287-1ccf3e00b633","choices":[],"created":1798372358,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-ad2ae1f4-3cb8-415e-ae50-3e3703122b41","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad2ae1f4-3cb8-415e-ae50-3e3703122b41","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad2ae1f4-3cb8-415e-ae50-3e3703122b41","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad2ae1f4-3cb8-415e-ae50-3e3703122b41","choices":[],"created":1798372358,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-859e0e59-93ea-493f-9777-2286e98b7118","choices":[{"index":0,"message":{"content":"one,STO","refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-e441cb43-ad5d-4ec1-a554-67e746ca24da","choices":[{"index":0,"message":{"content":"one,STO","refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-6b96c7dd-2eb9-46df-8cf6-f6882c251fd2","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6b96c7dd-2eb9-46df-8cf6-f6882c251fd2","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6b96c7dd-2eb9-46df-8cf6-f6882c251fd2","choices":[{"index":0,"delta":{"content":"S"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6b96c7dd-2eb9-46df-8cf6-f6882c251fd2","choices":[{"index":0,"delta":{"content":"T"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6b96c7dd-2eb9-46df-8cf6-f6882c251fd2","choices":[{"index":0,"delta":{"content":"O"},"finish_reason":"length","logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6b96c7dd-2eb9-46df-8cf6-f6882c251fd2","choices":[],"created":1798372359,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-fe6da73f-b4fc-4a2b-9820-cfd9444661cd","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fe6da73f-b4fc-4a2b-9820-cfd9444661cd","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fe6da73f-b4fc-4a2b-9820-cfd9444661cd","choices":[{"index":0,"delta":{"content":"STO"},"finish_reason":"length","logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fe6da73f-b4fc-4a2b-9820-cfd9444661cd","choices":[],"created":1798372359,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-fc30e11b-a342-4fe7-8c6c-c17007538019","choices":[{"index":0,"message":{"content":"EN","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-c19c58aa-e023-4722-9332-9c67f446b2ed","choices":[{"index":0,"message":{"content":"EN","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-d7a4a221-2563-4008-afbf-b7e8d6dee07d","choices":[{"index":0,"delta":{"content":"E","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d7a4a221-2563-4008-afbf-b7e8d6dee07d","choices":[{"index":0,"delta":{"content":"N"},"finish_reason":null,"logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d7a4a221-2563-4008-afbf-b7e8d6dee07d","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372358,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d7a4a221-2563-4008-afbf-b7e8d6dee07d","choices":[],"created":1798372358,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-d9a20c56-93a2-4bb5-8b79-7a8f024bbf39","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d9a20c56-93a2-4bb5-8b79-7a8f024bbf39","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":"stop","logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d9a20c56-93a2-4bb5-8b79-7a8f024bbf39","choices":[],"created":1798372359,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-4f66e188-d0dc-46e1-a786-0a8ba06c6341","choices":[{"index":0,"message":{"content":"one,STOP tail","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-f156b278-6187-4805-86a7-c1c40a61ee98","choices":[{"index":0,"message":{"content":"one,","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-4f402244-d8b7-4165-803f-cdf8ccd61700","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4f402244-d8b7-4165-803f-cdf8ccd61700","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4f402244-d8b7-4165-803f-cdf8ccd61700","choices":[{"index":0,"delta":{"content":"S"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4f402244-d8b7-4165-803f-cdf8ccd61700","choices":[{"index":0,"delta":{"content":"T"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4f402244-d8b7-4165-803f-cdf8ccd61700","choices":[{"index":0,"delta":{"content":"O"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4f402244-d8b7-4165-803f-cdf8ccd61700","choices":[{"index":0,"delta":{"content":"P"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4f402244-d8b7-4165-803f-cdf8ccd61700","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4f402244-d8b7-4165-803f-cdf8ccd61700","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4f402244-d8b7-4165-803f-cdf8ccd61700","choices":[],"created":1798372359,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-e0f1ea34-9c14-40c4-8a57-f113a9c9f56b","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e0f1ea34-9c14-40c4-8a57-f113a9c9f56b","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e0f1ea34-9c14-40c4-8a57-f113a9c9f56b","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e0f1ea34-9c14-40c4-8a57-f113a9c9f56b","choices":[],"created":1798372359,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-9e803ad4-5c27-40fb-b88f-78536114e024","choices":[{"index":0,"message":{"content":null,"refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-85b25203-181b-48ff-9b63-450d1f6126d1","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-85b25203-181b-48ff-9b63-450d1f6126d1","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-85b25203-181b-48ff-9b63-450d1f6126d1","choices":[],"created":1798372359,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-6f8e559c-228b-4220-8d7f-cab7b378a234","choices":[{"index":0,"message":{"content":"one,twoEND tail","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-3bb5e239-0011-4d8f-8274-139f707c3c22","choices":[{"index":0,"message":{"content":"one,two","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-1b474b15-b346-489c-97bf-991d8718f971","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1b474b15-b346-489c-97bf-991d8718f971","choices":[{"index":0,"delta":{"content":",twoE"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1b474b15-b346-489c-97bf-991d8718f971","choices":[{"index":0,"delta":{"content":"ND"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1b474b15-b346-489c-97bf-991d8718f971","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1b474b15-b346-489c-97bf-991d8718f971","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1b474b15-b346-489c-97bf-991d8718f971","choices":[],"created":1798372359,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-3597a390-615e-4a81-9585-1f266ed0ad6b","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3597a390-615e-4a81-9585-1f266ed0ad6b","choices":[{"index":0,"delta":{"content":",two"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3597a390-615e-4a81-9585-1f266ed0ad6b","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3597a390-615e-4a81-9585-1f266ed0ad6b","choices":[],"created":1798372359,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-7a9aca11-6fd4-44be-bb9f-c78bffc1f6dd","choices":[{"index":0,"message":{"content":"one,ENDING tail","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-3d627a42-42ce-4c4c-8365-efab69728040","choices":[{"index":0,"message":{"content":"one,","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-e954552d-0dbe-4c66-9aec-ae89c02bcd37","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e954552d-0dbe-4c66-9aec-ae89c02bcd37","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e954552d-0dbe-4c66-9aec-ae89c02bcd37","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e954552d-0dbe-4c66-9aec-ae89c02bcd37","choices":[{"index":0,"delta":{"content":"DING"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e954552d-0dbe-4c66-9aec-ae89c02bcd37","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e954552d-0dbe-4c66-9aec-ae89c02bcd37","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e954552d-0dbe-4c66-9aec-ae89c02bcd37","choices":[],"created":1798372359,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-9993ca0c-a9c3-435e-bc4d-a148921f4b5c","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9993ca0c-a9c3-435e-bc4d-a148921f4b5c","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9993ca0c-a9c3-435e-bc4d-a148921f4b5c","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9993ca0c-a9c3-435e-bc4d-a148921f4b5c","choices":[],"created":1798372359,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-dfabcbcc-fc69-4d81-875d-a079897e00c1","choices":[{"index":0,"message":{"content":"N,O P Q R S","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-af872a89-32bd-40d2-8e05-1d376d0f11b3","choices":[{"index":0,"message":{"content":"N,","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-3655ec1b-4a13-4b80-b7f7-e1bb69ceb65b","choices":[{"index":0,"delta":{"content":"N","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3655ec1b-4a13-4b80-b7f7-e1bb69ceb65b","choices":[{"index":0,"delta":{"content":",O"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3655ec1b-4a13-4b80-b7f7-e1bb69ceb65b","choices":[{"index":0,"delta":{"content":" P"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3655ec1b-4a13-4b80-b7f7-e1bb69ceb65b","choices":[{"index":0,"delta":{"content":" Q"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3655ec1b-4a13-4b80-b7f7-e1bb69ceb65b","choices":[{"index":0,"delta":{"content":" R"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3655ec1b-4a13-4b80-b7f7-e1bb69ceb65b","choices":[{"index":0,"delta":{"content":" S"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3655ec1b-4a13-4b80-b7f7-e1bb69ceb65b","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3655ec1b-4a13-4b80-b7f7-e1bb69ceb65b","choices":[],"created":1798372359,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-4f0e3ef4-0688-43db-9fca-df30732f87aa","choices":[{"index":0,"delta":{"content":"N","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4f0e3ef4-0688-43db-9fca-df30732f87aa","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4f0e3ef4-0688-43db-9fca-df30732f87aa","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4f0e3ef4-0688-43db-9fca-df30732f87aa","choices":[],"created":1798372359,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-158a7436-5fde-4c07-be49-e536b486f270","choices":[{"index":0,"message":{"content":"go,one two three four five six seven eight nine ten eleven twelve and so much more","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":17,"total_tokens":355,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-bd0b6b76-04da-45bd-9d80-3dd9bb5096b3","choices":[{"index":0,"message":{"content":"go,","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-d7d050b8-d2b8-4cac-a161-b923df38971b","choices":[{"index":0,"delta":{"content":"go,one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d7d050b8-d2b8-4cac-a161-b923df38971b","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d7d050b8-d2b8-4cac-a161-b923df38971b","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d7d050b8-d2b8-4cac-a161-b923df38971b","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d7d050b8-d2b8-4cac-a161-b923df38971b","choices":[{"index":0,"delta":{"content":" five"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d7d050b8-d2b8-4cac-a161-b923df38971b","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d7d050b8-d2b8-4cac-a161-b923df38971b","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d7d050b8-d2b8-4cac-a161-b923df38971b","choices":[{"index":0,"delta":{"content":" eight"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d7d050b8-d2b8-4cac-a161-b923df38971b","choices":[{"index":0,"delta":{"content":" nine"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d7d050b8-d2b8-4cac-a161-b923df38971b","choices":[{"index":0,"delta":{"content":" ten"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d7d050b8-d2b8-4cac-a161-b923df38971b","choices":[{"index":0,"delta":{"content":" eleven"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d7d050b8-d2b8-4cac-a161-b923df38971b","choices":[{"index":0,"delta":{"content":" twelve"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d7d050b8-d2b8-4cac-a161-b923df38971b","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d7d050b8-d2b8-4cac-a161-b923df38971b","choices":[{"index":0,"delta":{"content":" so"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d7d050b8-d2b8-4cac-a161-b923df38971b","choices":[{"index":0,"delta":{"content":" much"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d7d050b8-d2b8-4cac-a161-b923df38971b","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d7d050b8-d2b8-4cac-a161-b923df38971b","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d7d050b8-d2b8-4cac-a161-b923df38971b","choices":[],"created":1798372359,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":17,"total_tokens":355,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-0c571e2a-dc21-4188-9104-a92467d93ae5","choices":[{"index":0,"delta":{"content":"go,","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0c571e2a-dc21-4188-9104-a92467d93ae5","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-0c571e2a-dc21-4188-9104-a92467d93ae5","choices":[],"created":1798372359,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-75401073-76c2-4f01-9ad6-ed3f6fea6f05","choices":[{"index":0,"message":{"content":"go,one two three four five six seven eight nine ten eleven twelve and so much more","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":17,"total_tokens":355,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-ad29718e-5dbb-4440-a83b-234560278ebe","choices":[{"index":0,"delta":{"content":"go,","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad29718e-5dbb-4440-a83b-234560278ebe","choices":[{"index":0,"delta":{"content":"one two three four five six seven eight nine ten eleven twelve"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad29718e-5dbb-4440-a83b-234560278ebe","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad29718e-5dbb-4440-a83b-234560278ebe","choices":[{"index":0,"delta":{"content":" s"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad29718e-5dbb-4440-a83b-234560278ebe","choices":[{"index":0,"delta":{"content":"o much"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad29718e-5dbb-4440-a83b-234560278ebe","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad29718e-5dbb-4440-a83b-234560278ebe","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad29718e-5dbb-4440-a83b-234560278ebe","choices":[],"created":1798372359,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":17,"total_tokens":355,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-acbea758-bd88-4ad4-9ffd-755ae9440a5a","choices":[{"index":0,"delta":{"content":"go,one","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-acbea758-bd88-4ad4-9ffd-755ae9440a5a","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-acbea758-bd88-4ad4-9ffd-755ae9440a5a","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-acbea758-bd88-4ad4-9ffd-755ae9440a5a","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-acbea758-bd88-4ad4-9ffd-755ae9440a5a","choices":[{"index":0,"delta":{"content":" five"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-acbea758-bd88-4ad4-9ffd-755ae9440a5a","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-acbea758-bd88-4ad4-9ffd-755ae9440a5a","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-acbea758-bd88-4ad4-9ffd-755ae9440a5a","choices":[{"index":0,"delta":{"content":" eight"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-acbea758-bd88-4ad4-9ffd-755ae9440a5a","choices":[{"index":0,"delta":{"content":" nine"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-acbea758-bd88-4ad4-9ffd-755ae9440a5a","choices":[{"index":0,"delta":{"content":" ten"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-acbea758-bd88-4ad4-9ffd-755ae9440a5a","choices":[{"index":0,"delta":{"content":" eleven"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-acbea758-bd88-4ad4-9ffd-755ae9440a5a","choices":[{"index":0,"delta":{"content":" twelve"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-acbea758-bd88-4ad4-9ffd-755ae9440a5a","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-acbea758-bd88-4ad4-9ffd-755ae9440a5a","choices":[{"index":0,"delta":{"content":" so"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-acbea758-bd88-4ad4-9ffd-755ae9440a5a","choices":[{"index":0,"delta":{"content":" much"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-acbea758-bd88-4ad4-9ffd-755ae9440a5a","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-acbea758-bd88-4ad4-9ffd-755ae9440a5a","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-acbea758-bd88-4ad4-9ffd-755ae9440a5a","choices":[],"created":1798372359,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":17,"total_tokens":355,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

...
