# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: transformers, protocol: openai-chat, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-27T11:25:50Z', release: 3}
  - {provider: transformers, protocol: openai-chat, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-25T21:36:42Z'}
  exchanges: 68
  cells:
    two-tokens whole:
      fingerprint: e55624f8b9b9
      recording: 0
      way: scripted
      stops:
      - [END]
      known: [fail, '', match-returned]
    two-tokens stream:
      fingerprint: e55624f8b9b9
      recording: 0
      way: scripted
      stops:
      - [END]
      known: [fail, '', match-returned, terminator-missing]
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
      known: [fail, '', terminator-missing]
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
      known: [fail, '', terminator-missing]
    held-token-at-end whole:
      fingerprint: aa10176997c2
      recording: 1
      way: scripted
      stops:
      - [END]
    held-token-at-end stream:
      fingerprint: aa10176997c2
      recording: 1
      way: scripted
      stops:
      - [END]
      - [END]
    held-tokens-at-limit whole:
      fingerprint: c5bdc6a09353
      recording: 1
      way: scripted
      stops:
      - [STOP]
    held-tokens-at-limit stream:
      fingerprint: c5bdc6a09353
      recording: 1
      way: scripted
      stops:
      - [STOP]
      - [STOP]
    all-held-at-end whole:
      fingerprint: 08528ce668b7
      recording: 1
      way: scripted
      stops:
      - [END]
    all-held-at-end stream:
      fingerprint: 08528ce668b7
      recording: 1
      way: scripted
      stops:
      - [END]
      - [END]
    letter-by-letter whole:
      fingerprint: ec0dc9b42012
      recording: 1
      way: scripted
      stops:
      - [STOP]
    letter-by-letter stream:
      fingerprint: ec0dc9b42012
      recording: 1
      way: scripted
      stops:
      - [STOP]
      - [STOP]
    from-first-token whole:
      fingerprint: 65d08ffdf3f0
      recording: 1
      way: scripted
      stops:
      - ['one,S']
    from-first-token stream:
      fingerprint: 65d08ffdf3f0
      recording: 1
      way: scripted
      stops:
      - ['one,S']
      - ['one,S']
    begins-inside-token whole:
      fingerprint: 193e7aecab5f
      recording: 1
      way: scripted
      stops:
      - [END]
    begins-inside-token stream:
      fingerprint: 193e7aecab5f
      recording: 1
      way: scripted
      stops:
      - [END]
      - [END]
    ends-inside-token whole:
      fingerprint: 101ca3070263
      recording: 1
      way: scripted
      stops:
      - [END]
    ends-inside-token stream:
      fingerprint: 101ca3070263
      recording: 1
      way: scripted
      stops:
      - [END]
      - [END]
    across-words whole:
      fingerprint: 7722310c57e1
      recording: 1
      way: scripted
      stops:
      - [O P Q]
    across-words stream:
      fingerprint: 7722310c57e1
      recording: 1
      way: scripted
      stops:
      - [O P Q]
      - [O P Q]
    long-stop whole:
      fingerprint: fdd6dadefa73
      recording: 1
      way: scripted
      stops:
      - [one two three four five six seven eight nine ten eleven twelve]
    long-stop stream:
      fingerprint: fdd6dadefa73
      recording: 1
      way: scripted
      stops:
      - [one two three four five six seven eight nine ten eleven twelve]
      - [one two three four five six seven eight nine ten eleven twelve]
    long-false-start whole:
      fingerprint: 7817a9b8d1f1
      recording: 1
      way: scripted
      stops:
      - [one two three four five six seven eight nine ten eleven zebra]
    long-false-start stream:
      fingerprint: 7817a9b8d1f1
      recording: 1
      way: scripted
      stops:
      - [one two three four five six seven eight nine ten eleven zebra]
      - [one two three four five six seven eight nine ten eleven zebra]
    holdback stream:
      fingerprint: 2e51d0385bff
      recording: 1
      way: scripted
      stops:
      - [0123456789]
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"c87f510f-f57c-495f-ad83-a570aa8e499d","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello END tail","role":"assistant"}}],"created":1798370917,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}'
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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"7feb7596-efc5-4742-b9c7-33510df8105f","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello END","role":"assistant"}}],"created":1798370917,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"312c29e1-e66a-4eb3-be99-e4b6f2ef44a4","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370917,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"312c29e1-e66a-4eb3-be99-e4b6f2ef44a4","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798370917,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"312c29e1-e66a-4eb3-be99-e4b6f2ef44a4","choices":[{"delta":{"content":" "},"index":0}],"created":1798370917,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"312c29e1-e66a-4eb3-be99-e4b6f2ef44a4","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798370917,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"312c29e1-e66a-4eb3-be99-e4b6f2ef44a4","choices":[{"delta":{"content":"D"},"index":0}],"created":1798370917,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"312c29e1-e66a-4eb3-be99-e4b6f2ef44a4","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798370917,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"312c29e1-e66a-4eb3-be99-e4b6f2ef44a4","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798370917,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"312c29e1-e66a-4eb3-be99-e4b6f2ef44a4","choices":[],"created":1798370917,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"415f9d13-fb15-44db-b054-7fbb6282b04b","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370918,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"415f9d13-fb15-44db-b054-7fbb6282b04b","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798370918,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"415f9d13-fb15-44db-b054-7fbb6282b04b","choices":[{"delta":{"content":" "},"index":0}],"created":1798370918,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"415f9d13-fb15-44db-b054-7fbb6282b04b","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798370918,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"415f9d13-fb15-44db-b054-7fbb6282b04b","choices":[{"delta":{"content":"D"},"index":0}],"created":1798370918,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"415f9d13-fb15-44db-b054-7fbb6282b04b","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798370918,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"415f9d13-fb15-44db-b054-7fbb6282b04b","choices":[],"created":1798370918,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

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
    body: '{"model": "hf", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"b566b0b4-27b4-410d-8d80-71e400c9005f","choices":[{"finish_reason":"length","index":0,"message":{"content":"Hello EN","role":"assistant"}}],"created":1798370919,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"18bfb939-ae4c-4f30-ae23-3a03c838fce6","choices":[{"finish_reason":"length","index":0,"message":{"content":"Hello EN","role":"assistant"}}],"created":1798370919,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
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
    body: '{"model": "hf", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"8a94af54-c655-4cc4-8cff-03461bc00370","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370919,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8a94af54-c655-4cc4-8cff-03461bc00370","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798370919,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8a94af54-c655-4cc4-8cff-03461bc00370","choices":[{"delta":{"content":" "},"index":0}],"created":1798370919,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8a94af54-c655-4cc4-8cff-03461bc00370","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798370919,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8a94af54-c655-4cc4-8cff-03461bc00370","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798370919,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8a94af54-c655-4cc4-8cff-03461bc00370","choices":[],"created":1798370919,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"b87b6bca-b4b1-40a7-8fec-260c7478f32c","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370920,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b87b6bca-b4b1-40a7-8fec-260c7478f32c","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798370920,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b87b6bca-b4b1-40a7-8fec-260c7478f32c","choices":[{"delta":{"content":" "},"index":0}],"created":1798370920,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b87b6bca-b4b1-40a7-8fec-260c7478f32c","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798370920,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b87b6bca-b4b1-40a7-8fec-260c7478f32c","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798370920,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b87b6bca-b4b1-40a7-8fec-260c7478f32c","choices":[],"created":1798370920,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"75d500c2-7cf2-4992-84ed-1b851099e653","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one-two three END four\nSTOP five six seven","role":"assistant"}}],"created":1798370913,"model":"hf","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351}}'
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
    body: '{"model": "hf", "stop": ["seven eight"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cb8c845c-d295-40dc-ad9e-aad31d501cb1","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one-two three END four\nSTOP five six seven","role":"assistant"}}],"created":1798370920,"model":"hf","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":"one"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":"-"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":"two"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":" three"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":" "},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":"END"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":" four"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":"STOP"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":" five"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":" six"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351}}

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
    body: '{"model": "hf", "stop": ["seven eight"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"db3d3f93-0794-43b5-9f48-d0274bf528bd","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370920,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"db3d3f93-0794-43b5-9f48-d0274bf528bd","choices":[{"delta":{"content":"one"},"index":0}],"created":1798370920,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"db3d3f93-0794-43b5-9f48-d0274bf528bd","choices":[{"delta":{"content":"-"},"index":0}],"created":1798370920,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"db3d3f93-0794-43b5-9f48-d0274bf528bd","choices":[{"delta":{"content":"two"},"index":0}],"created":1798370920,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"db3d3f93-0794-43b5-9f48-d0274bf528bd","choices":[{"delta":{"content":" three"},"index":0}],"created":1798370920,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"db3d3f93-0794-43b5-9f48-d0274bf528bd","choices":[{"delta":{"content":" "},"index":0}],"created":1798370920,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"db3d3f93-0794-43b5-9f48-d0274bf528bd","choices":[{"delta":{"content":"END"},"index":0}],"created":1798370920,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"db3d3f93-0794-43b5-9f48-d0274bf528bd","choices":[{"delta":{"content":" four"},"index":0}],"created":1798370920,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"db3d3f93-0794-43b5-9f48-d0274bf528bd","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798370920,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"db3d3f93-0794-43b5-9f48-d0274bf528bd","choices":[{"delta":{"content":"STOP"},"index":0}],"created":1798370920,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"db3d3f93-0794-43b5-9f48-d0274bf528bd","choices":[{"delta":{"content":" five"},"index":0}],"created":1798370920,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"db3d3f93-0794-43b5-9f48-d0274bf528bd","choices":[{"delta":{"content":" six"},"index":0}],"created":1798370920,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"db3d3f93-0794-43b5-9f48-d0274bf528bd","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798370920,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"db3d3f93-0794-43b5-9f48-d0274bf528bd","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798370920,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"db3d3f93-0794-43b5-9f48-d0274bf528bd","choices":[],"created":1798370920,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"3b853f36-a2e1-44a3-92bf-239be5f6d908","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello EN","role":"assistant"}}],"created":1798234663,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"92cb5c92-2269-4679-b2bf-a2f0b7ee2258","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello EN","role":"assistant"}}],"created":1798234663,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"7d44c3a9-7169-4bc5-bfbd-827f2a06b213","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7d44c3a9-7169-4bc5-bfbd-827f2a06b213","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7d44c3a9-7169-4bc5-bfbd-827f2a06b213","choices":[{"delta":{"content":" "},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7d44c3a9-7169-4bc5-bfbd-827f2a06b213","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7d44c3a9-7169-4bc5-bfbd-827f2a06b213","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7d44c3a9-7169-4bc5-bfbd-827f2a06b213","choices":[],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"8bcf3b04-9237-4ced-9d1b-03352f7bc480","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8bcf3b04-9237-4ced-9d1b-03352f7bc480","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8bcf3b04-9237-4ced-9d1b-03352f7bc480","choices":[{"delta":{"content":" "},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8bcf3b04-9237-4ced-9d1b-03352f7bc480","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8bcf3b04-9237-4ced-9d1b-03352f7bc480","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8bcf3b04-9237-4ced-9d1b-03352f7bc480","choices":[],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [held-token-at-end stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"42ca1967-13b7-476c-83b6-82e24fc3fa1a","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"42ca1967-13b7-476c-83b6-82e24fc3fa1a","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"42ca1967-13b7-476c-83b6-82e24fc3fa1a","choices":[{"delta":{"content":" "},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"42ca1967-13b7-476c-83b6-82e24fc3fa1a","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"42ca1967-13b7-476c-83b6-82e24fc3fa1a","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"42ca1967-13b7-476c-83b6-82e24fc3fa1a","choices":[],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [held-token-at-end stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"79083433-eaa4-4a74-b4b2-fd4e5903d2b8","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"79083433-eaa4-4a74-b4b2-fd4e5903d2b8","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"79083433-eaa4-4a74-b4b2-fd4e5903d2b8","choices":[{"delta":{"content":" "},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"79083433-eaa4-4a74-b4b2-fd4e5903d2b8","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"79083433-eaa4-4a74-b4b2-fd4e5903d2b8","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"79083433-eaa4-4a74-b4b2-fd4e5903d2b8","choices":[],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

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
    body: '{"model": "hf", "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"142ec978-89be-4be5-9206-3a2477d2149e","choices":[{"finish_reason":"length","index":0,"message":{"content":"one,STO","role":"assistant"}}],"created":1798234663,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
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
    body: '{"model": "hf", "stop": ["STOP"], "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"13fdb4ce-76b6-43bd-a5ef-b97fe498c036","choices":[{"finish_reason":"length","index":0,"message":{"content":"one,STO","role":"assistant"}}],"created":1798234663,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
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
    body: '{"model": "hf", "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"b41a2a50-32b8-4740-bead-1a66036b2b5e","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b41a2a50-32b8-4740-bead-1a66036b2b5e","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b41a2a50-32b8-4740-bead-1a66036b2b5e","choices":[{"delta":{"content":","},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b41a2a50-32b8-4740-bead-1a66036b2b5e","choices":[{"delta":{"content":"S"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b41a2a50-32b8-4740-bead-1a66036b2b5e","choices":[{"delta":{"content":"T"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b41a2a50-32b8-4740-bead-1a66036b2b5e","choices":[{"delta":{"content":"O"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b41a2a50-32b8-4740-bead-1a66036b2b5e","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b41a2a50-32b8-4740-bead-1a66036b2b5e","choices":[],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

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
    body: '{"model": "hf", "stop": ["STOP"], "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cd3601ce-a74f-4ce8-ba17-78eac838412b","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cd3601ce-a74f-4ce8-ba17-78eac838412b","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cd3601ce-a74f-4ce8-ba17-78eac838412b","choices":[{"delta":{"content":","},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cd3601ce-a74f-4ce8-ba17-78eac838412b","choices":[{"delta":{"content":"S"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cd3601ce-a74f-4ce8-ba17-78eac838412b","choices":[{"delta":{"content":"T"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cd3601ce-a74f-4ce8-ba17-78eac838412b","choices":[{"delta":{"content":"O"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cd3601ce-a74f-4ce8-ba17-78eac838412b","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cd3601ce-a74f-4ce8-ba17-78eac838412b","choices":[],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [held-tokens-at-limit stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"fc68ff1b-9702-4b75-8dc2-9c9146309870","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fc68ff1b-9702-4b75-8dc2-9c9146309870","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fc68ff1b-9702-4b75-8dc2-9c9146309870","choices":[{"delta":{"content":","},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fc68ff1b-9702-4b75-8dc2-9c9146309870","choices":[{"delta":{"content":"S"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fc68ff1b-9702-4b75-8dc2-9c9146309870","choices":[{"delta":{"content":"T"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fc68ff1b-9702-4b75-8dc2-9c9146309870","choices":[{"delta":{"content":"O"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fc68ff1b-9702-4b75-8dc2-9c9146309870","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fc68ff1b-9702-4b75-8dc2-9c9146309870","choices":[],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [held-tokens-at-limit stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["STOP"], "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"3f746986-dcdb-46db-b3a6-b9a94a397484","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3f746986-dcdb-46db-b3a6-b9a94a397484","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3f746986-dcdb-46db-b3a6-b9a94a397484","choices":[{"delta":{"content":","},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3f746986-dcdb-46db-b3a6-b9a94a397484","choices":[{"delta":{"content":"S"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3f746986-dcdb-46db-b3a6-b9a94a397484","choices":[{"delta":{"content":"T"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3f746986-dcdb-46db-b3a6-b9a94a397484","choices":[{"delta":{"content":"O"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3f746986-dcdb-46db-b3a6-b9a94a397484","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3f746986-dcdb-46db-b3a6-b9a94a397484","choices":[],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"89d11a25-df63-4476-8146-ea11536c3677","choices":[{"finish_reason":"stop","index":0,"message":{"content":"EN","role":"assistant"}}],"created":1798234663,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"33a11fb5-bdf9-4292-befa-107abc5d30aa","choices":[{"finish_reason":"stop","index":0,"message":{"content":"EN","role":"assistant"}}],"created":1798234663,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"959cf069-1780-4d34-8175-b67e2a819309","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"959cf069-1780-4d34-8175-b67e2a819309","choices":[{"delta":{"content":"E"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"959cf069-1780-4d34-8175-b67e2a819309","choices":[{"delta":{"content":"N"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"959cf069-1780-4d34-8175-b67e2a819309","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"959cf069-1780-4d34-8175-b67e2a819309","choices":[],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"4bb38fc5-9e8e-44cc-ab88-d3619b60dfbe","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4bb38fc5-9e8e-44cc-ab88-d3619b60dfbe","choices":[{"delta":{"content":"E"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4bb38fc5-9e8e-44cc-ab88-d3619b60dfbe","choices":[{"delta":{"content":"N"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4bb38fc5-9e8e-44cc-ab88-d3619b60dfbe","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4bb38fc5-9e8e-44cc-ab88-d3619b60dfbe","choices":[],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [all-held-at-end stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"b59df5af-58c9-4c2c-a4a6-bceb7bdf6ce7","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b59df5af-58c9-4c2c-a4a6-bceb7bdf6ce7","choices":[{"delta":{"content":"E"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b59df5af-58c9-4c2c-a4a6-bceb7bdf6ce7","choices":[{"delta":{"content":"N"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b59df5af-58c9-4c2c-a4a6-bceb7bdf6ce7","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b59df5af-58c9-4c2c-a4a6-bceb7bdf6ce7","choices":[],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [all-held-at-end stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"aee666f4-b265-40d5-ab5e-3588041ee1e4","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"aee666f4-b265-40d5-ab5e-3588041ee1e4","choices":[{"delta":{"content":"E"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"aee666f4-b265-40d5-ab5e-3588041ee1e4","choices":[{"delta":{"content":"N"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"aee666f4-b265-40d5-ab5e-3588041ee1e4","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"aee666f4-b265-40d5-ab5e-3588041ee1e4","choices":[],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"266bedb8-962c-41d9-89cd-3be0ad796946","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one,STOP tail","role":"assistant"}}],"created":1798234664,"model":"hf","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}'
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
    body: '{"model": "hf", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"17d0c05c-6ae9-4190-b98c-14360caf2c8f","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one,STOP","role":"assistant"}}],"created":1798234664,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"a86a19c4-bc03-40dd-9b54-429b01ae0a99","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a86a19c4-bc03-40dd-9b54-429b01ae0a99","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a86a19c4-bc03-40dd-9b54-429b01ae0a99","choices":[{"delta":{"content":","},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a86a19c4-bc03-40dd-9b54-429b01ae0a99","choices":[{"delta":{"content":"S"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a86a19c4-bc03-40dd-9b54-429b01ae0a99","choices":[{"delta":{"content":"T"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a86a19c4-bc03-40dd-9b54-429b01ae0a99","choices":[{"delta":{"content":"O"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a86a19c4-bc03-40dd-9b54-429b01ae0a99","choices":[{"delta":{"content":"P"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a86a19c4-bc03-40dd-9b54-429b01ae0a99","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a86a19c4-bc03-40dd-9b54-429b01ae0a99","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a86a19c4-bc03-40dd-9b54-429b01ae0a99","choices":[],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}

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
    body: '{"model": "hf", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"4c7cef90-de7e-4c98-b239-28bf3034934e","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4c7cef90-de7e-4c98-b239-28bf3034934e","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4c7cef90-de7e-4c98-b239-28bf3034934e","choices":[{"delta":{"content":","},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4c7cef90-de7e-4c98-b239-28bf3034934e","choices":[{"delta":{"content":"S"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4c7cef90-de7e-4c98-b239-28bf3034934e","choices":[{"delta":{"content":"T"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4c7cef90-de7e-4c98-b239-28bf3034934e","choices":[{"delta":{"content":"O"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4c7cef90-de7e-4c98-b239-28bf3034934e","choices":[{"delta":{"content":"P"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4c7cef90-de7e-4c98-b239-28bf3034934e","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4c7cef90-de7e-4c98-b239-28bf3034934e","choices":[],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [letter-by-letter stream, from-first-token stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"52a93b9e-e9be-4719-b9d2-8b0fefe33cc1","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52a93b9e-e9be-4719-b9d2-8b0fefe33cc1","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52a93b9e-e9be-4719-b9d2-8b0fefe33cc1","choices":[{"delta":{"content":","},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52a93b9e-e9be-4719-b9d2-8b0fefe33cc1","choices":[{"delta":{"content":"S"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52a93b9e-e9be-4719-b9d2-8b0fefe33cc1","choices":[{"delta":{"content":"T"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52a93b9e-e9be-4719-b9d2-8b0fefe33cc1","choices":[{"delta":{"content":"O"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52a93b9e-e9be-4719-b9d2-8b0fefe33cc1","choices":[{"delta":{"content":"P"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52a93b9e-e9be-4719-b9d2-8b0fefe33cc1","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52a93b9e-e9be-4719-b9d2-8b0fefe33cc1","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52a93b9e-e9be-4719-b9d2-8b0fefe33cc1","choices":[],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}

- stopcheck:
    cells: [letter-by-letter stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"d5fea88b-081b-49fd-b349-c4d6a415dd13","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d5fea88b-081b-49fd-b349-c4d6a415dd13","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d5fea88b-081b-49fd-b349-c4d6a415dd13","choices":[{"delta":{"content":","},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d5fea88b-081b-49fd-b349-c4d6a415dd13","choices":[{"delta":{"content":"S"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d5fea88b-081b-49fd-b349-c4d6a415dd13","choices":[{"delta":{"content":"T"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d5fea88b-081b-49fd-b349-c4d6a415dd13","choices":[{"delta":{"content":"O"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d5fea88b-081b-49fd-b349-c4d6a415dd13","choices":[{"delta":{"content":"P"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d5fea88b-081b-49fd-b349-c4d6a415dd13","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d5fea88b-081b-49fd-b349-c4d6a415dd13","choices":[],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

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
    body: '{"model": "hf", "stop": ["one,S"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"4a929550-217b-4814-87fd-4ace930a915f","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one,S","role":"assistant"}}],"created":1798234664,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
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
    body: '{"model": "hf", "stop": ["one,S"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"2e41c7f7-ab2b-4672-a87a-daa6c4a072f8","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2e41c7f7-ab2b-4672-a87a-daa6c4a072f8","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2e41c7f7-ab2b-4672-a87a-daa6c4a072f8","choices":[{"delta":{"content":","},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2e41c7f7-ab2b-4672-a87a-daa6c4a072f8","choices":[{"delta":{"content":"S"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2e41c7f7-ab2b-4672-a87a-daa6c4a072f8","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2e41c7f7-ab2b-4672-a87a-daa6c4a072f8","choices":[],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [from-first-token stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["one,S"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"a81d9067-9e9e-4ecc-8f6b-b1bcd6cbb41d","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a81d9067-9e9e-4ecc-8f6b-b1bcd6cbb41d","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a81d9067-9e9e-4ecc-8f6b-b1bcd6cbb41d","choices":[{"delta":{"content":","},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a81d9067-9e9e-4ecc-8f6b-b1bcd6cbb41d","choices":[{"delta":{"content":"S"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a81d9067-9e9e-4ecc-8f6b-b1bcd6cbb41d","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a81d9067-9e9e-4ecc-8f6b-b1bcd6cbb41d","choices":[],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"6ad6db1d-23a0-4fef-8843-e9a9c7cfd658","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one,twoEND tail","role":"assistant"}}],"created":1798234664,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"7b386642-1d31-4019-a7cd-d8f4423fd075","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one,twoEND","role":"assistant"}}],"created":1798234664,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"09f46a62-caac-48d8-afea-cff5e15397e8","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"09f46a62-caac-48d8-afea-cff5e15397e8","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"09f46a62-caac-48d8-afea-cff5e15397e8","choices":[{"delta":{"content":",twoE"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"09f46a62-caac-48d8-afea-cff5e15397e8","choices":[{"delta":{"content":"ND"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"09f46a62-caac-48d8-afea-cff5e15397e8","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"09f46a62-caac-48d8-afea-cff5e15397e8","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"09f46a62-caac-48d8-afea-cff5e15397e8","choices":[],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"e0ebb9d2-c0ba-4c9e-82b6-6e7393b49265","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e0ebb9d2-c0ba-4c9e-82b6-6e7393b49265","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e0ebb9d2-c0ba-4c9e-82b6-6e7393b49265","choices":[{"delta":{"content":",twoE"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e0ebb9d2-c0ba-4c9e-82b6-6e7393b49265","choices":[{"delta":{"content":"ND"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e0ebb9d2-c0ba-4c9e-82b6-6e7393b49265","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e0ebb9d2-c0ba-4c9e-82b6-6e7393b49265","choices":[],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [begins-inside-token stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"1d80b014-ad4b-47c2-8f20-859452ac3a18","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1d80b014-ad4b-47c2-8f20-859452ac3a18","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1d80b014-ad4b-47c2-8f20-859452ac3a18","choices":[{"delta":{"content":",twoE"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1d80b014-ad4b-47c2-8f20-859452ac3a18","choices":[{"delta":{"content":"ND"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1d80b014-ad4b-47c2-8f20-859452ac3a18","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1d80b014-ad4b-47c2-8f20-859452ac3a18","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1d80b014-ad4b-47c2-8f20-859452ac3a18","choices":[],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [begins-inside-token stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"5e4b686e-a56d-44c1-a786-7a4105326570","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5e4b686e-a56d-44c1-a786-7a4105326570","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5e4b686e-a56d-44c1-a786-7a4105326570","choices":[{"delta":{"content":",twoE"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5e4b686e-a56d-44c1-a786-7a4105326570","choices":[{"delta":{"content":"ND"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5e4b686e-a56d-44c1-a786-7a4105326570","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5e4b686e-a56d-44c1-a786-7a4105326570","choices":[],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"0675d1f6-7180-4ffa-98a4-e3c39368a6db","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one,ENDING tail","role":"assistant"}}],"created":1798234664,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}'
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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"f31224e1-6839-4fb8-8887-32f78a52c513","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one,ENDING","role":"assistant"}}],"created":1798234664,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"f76d8b83-a201-4d88-95f7-7a84da829912","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f76d8b83-a201-4d88-95f7-7a84da829912","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f76d8b83-a201-4d88-95f7-7a84da829912","choices":[{"delta":{"content":","},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f76d8b83-a201-4d88-95f7-7a84da829912","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f76d8b83-a201-4d88-95f7-7a84da829912","choices":[{"delta":{"content":"DING"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f76d8b83-a201-4d88-95f7-7a84da829912","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f76d8b83-a201-4d88-95f7-7a84da829912","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f76d8b83-a201-4d88-95f7-7a84da829912","choices":[],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"740b4fd7-acd5-4120-a6c1-654b19a8cbac","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"740b4fd7-acd5-4120-a6c1-654b19a8cbac","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"740b4fd7-acd5-4120-a6c1-654b19a8cbac","choices":[{"delta":{"content":","},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"740b4fd7-acd5-4120-a6c1-654b19a8cbac","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"740b4fd7-acd5-4120-a6c1-654b19a8cbac","choices":[{"delta":{"content":"DING"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"740b4fd7-acd5-4120-a6c1-654b19a8cbac","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"740b4fd7-acd5-4120-a6c1-654b19a8cbac","choices":[],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [ends-inside-token stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"6684fb8b-41ef-4ec6-ab93-1cad7ec41ed2","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6684fb8b-41ef-4ec6-ab93-1cad7ec41ed2","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6684fb8b-41ef-4ec6-ab93-1cad7ec41ed2","choices":[{"delta":{"content":","},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6684fb8b-41ef-4ec6-ab93-1cad7ec41ed2","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6684fb8b-41ef-4ec6-ab93-1cad7ec41ed2","choices":[{"delta":{"content":"DING"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6684fb8b-41ef-4ec6-ab93-1cad7ec41ed2","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6684fb8b-41ef-4ec6-ab93-1cad7ec41ed2","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6684fb8b-41ef-4ec6-ab93-1cad7ec41ed2","choices":[],"created":1798234664,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [ends-inside-token stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"f80d40dd-44b5-4a9b-9fdc-e132ecae06a2","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f80d40dd-44b5-4a9b-9fdc-e132ecae06a2","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f80d40dd-44b5-4a9b-9fdc-e132ecae06a2","choices":[{"delta":{"content":","},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f80d40dd-44b5-4a9b-9fdc-e132ecae06a2","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f80d40dd-44b5-4a9b-9fdc-e132ecae06a2","choices":[{"delta":{"content":"DING"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f80d40dd-44b5-4a9b-9fdc-e132ecae06a2","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f80d40dd-44b5-4a9b-9fdc-e132ecae06a2","choices":[],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"c0f3d0ab-119e-4e1c-abc3-44637f80ff75","choices":[{"finish_reason":"stop","index":0,"message":{"content":"N,O P Q R S","role":"assistant"}}],"created":1798234665,"model":"hf","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}'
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
    body: '{"model": "hf", "stop": ["O P Q"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cddd8dd3-f4f5-45b1-89e6-f73978c7b7bb","choices":[{"finish_reason":"stop","index":0,"message":{"content":"N,O P Q","role":"assistant"}}],"created":1798234665,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"fc464562-3d5c-4167-aab0-c76f304c9f69","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fc464562-3d5c-4167-aab0-c76f304c9f69","choices":[{"delta":{"content":"N"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fc464562-3d5c-4167-aab0-c76f304c9f69","choices":[{"delta":{"content":",O"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fc464562-3d5c-4167-aab0-c76f304c9f69","choices":[{"delta":{"content":" P"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fc464562-3d5c-4167-aab0-c76f304c9f69","choices":[{"delta":{"content":" Q"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fc464562-3d5c-4167-aab0-c76f304c9f69","choices":[{"delta":{"content":" R"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fc464562-3d5c-4167-aab0-c76f304c9f69","choices":[{"delta":{"content":" S"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fc464562-3d5c-4167-aab0-c76f304c9f69","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fc464562-3d5c-4167-aab0-c76f304c9f69","choices":[],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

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
    body: '{"model": "hf", "stop": ["O P Q"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"1a8beaf1-69c7-41a9-b5a8-6e0080bda2fa","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1a8beaf1-69c7-41a9-b5a8-6e0080bda2fa","choices":[{"delta":{"content":"N"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1a8beaf1-69c7-41a9-b5a8-6e0080bda2fa","choices":[{"delta":{"content":",O"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1a8beaf1-69c7-41a9-b5a8-6e0080bda2fa","choices":[{"delta":{"content":" P"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1a8beaf1-69c7-41a9-b5a8-6e0080bda2fa","choices":[{"delta":{"content":" Q"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1a8beaf1-69c7-41a9-b5a8-6e0080bda2fa","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1a8beaf1-69c7-41a9-b5a8-6e0080bda2fa","choices":[],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [across-words stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"af23d24f-4831-47e7-9d13-d0274843f505","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"af23d24f-4831-47e7-9d13-d0274843f505","choices":[{"delta":{"content":"N"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"af23d24f-4831-47e7-9d13-d0274843f505","choices":[{"delta":{"content":",O"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"af23d24f-4831-47e7-9d13-d0274843f505","choices":[{"delta":{"content":" P"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"af23d24f-4831-47e7-9d13-d0274843f505","choices":[{"delta":{"content":" Q"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"af23d24f-4831-47e7-9d13-d0274843f505","choices":[{"delta":{"content":" R"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"af23d24f-4831-47e7-9d13-d0274843f505","choices":[{"delta":{"content":" S"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"af23d24f-4831-47e7-9d13-d0274843f505","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"af23d24f-4831-47e7-9d13-d0274843f505","choices":[],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

- stopcheck:
    cells: [across-words stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["O P Q"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"d5632ada-4e19-4bb6-aa73-715566aa433a","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d5632ada-4e19-4bb6-aa73-715566aa433a","choices":[{"delta":{"content":"N"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d5632ada-4e19-4bb6-aa73-715566aa433a","choices":[{"delta":{"content":",O"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d5632ada-4e19-4bb6-aa73-715566aa433a","choices":[{"delta":{"content":" P"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d5632ada-4e19-4bb6-aa73-715566aa433a","choices":[{"delta":{"content":" Q"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d5632ada-4e19-4bb6-aa73-715566aa433a","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d5632ada-4e19-4bb6-aa73-715566aa433a","choices":[],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"a75e7226-77d9-4048-813b-815988e0e1b0","choices":[{"finish_reason":"stop","index":0,"message":{"content":"go,one two three four five six seven eight nine ten eleven twelve and so much more","role":"assistant"}}],"created":1798234665,"model":"hf","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355}}'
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
    body: '{"model": "hf", "stop": ["one two three four five six seven eight nine ten eleven twelve"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"a4cb4d04-0804-40da-a736-5a9f00f9259a","choices":[{"finish_reason":"stop","index":0,"message":{"content":"go,one two three four five six seven eight nine ten eleven twelve","role":"assistant"}}],"created":1798234665,"model":"hf","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"de5d6ad6-d87e-4b25-9247-b7e70d75178a","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"de5d6ad6-d87e-4b25-9247-b7e70d75178a","choices":[{"delta":{"content":"go,one"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"de5d6ad6-d87e-4b25-9247-b7e70d75178a","choices":[{"delta":{"content":" two"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"de5d6ad6-d87e-4b25-9247-b7e70d75178a","choices":[{"delta":{"content":" three"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"de5d6ad6-d87e-4b25-9247-b7e70d75178a","choices":[{"delta":{"content":" four"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"de5d6ad6-d87e-4b25-9247-b7e70d75178a","choices":[{"delta":{"content":" five"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"de5d6ad6-d87e-4b25-9247-b7e70d75178a","choices":[{"delta":{"content":" six"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"de5d6ad6-d87e-4b25-9247-b7e70d75178a","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"de5d6ad6-d87e-4b25-9247-b7e70d75178a","choices":[{"delta":{"content":" eight"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"de5d6ad6-d87e-4b25-9247-b7e70d75178a","choices":[{"delta":{"content":" nine"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"de5d6ad6-d87e-4b25-9247-b7e70d75178a","choices":[{"delta":{"content":" ten"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"de5d6ad6-d87e-4b25-9247-b7e70d75178a","choices":[{"delta":{"content":" eleven"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"de5d6ad6-d87e-4b25-9247-b7e70d75178a","choices":[{"delta":{"content":" twelve"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"de5d6ad6-d87e-4b25-9247-b7e70d75178a","choices":[{"delta":{"content":" and"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"de5d6ad6-d87e-4b25-9247-b7e70d75178a","choices":[{"delta":{"content":" so"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"de5d6ad6-d87e-4b25-9247-b7e70d75178a","choices":[{"delta":{"content":" much"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"de5d6ad6-d87e-4b25-9247-b7e70d75178a","choices":[{"delta":{"content":" more"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"de5d6ad6-d87e-4b25-9247-b7e70d75178a","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"de5d6ad6-d87e-4b25-9247-b7e70d75178a","choices":[],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355}}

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
    body: '{"model": "hf", "stop": ["one two three four five six seven eight nine ten eleven twelve"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"a7bbb39b-7382-42b8-9c5b-e7ea2a50ba1c","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a7bbb39b-7382-42b8-9c5b-e7ea2a50ba1c","choices":[{"delta":{"content":"go,one"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a7bbb39b-7382-42b8-9c5b-e7ea2a50ba1c","choices":[{"delta":{"content":" two"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a7bbb39b-7382-42b8-9c5b-e7ea2a50ba1c","choices":[{"delta":{"content":" three"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a7bbb39b-7382-42b8-9c5b-e7ea2a50ba1c","choices":[{"delta":{"content":" four"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a7bbb39b-7382-42b8-9c5b-e7ea2a50ba1c","choices":[{"delta":{"content":" five"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a7bbb39b-7382-42b8-9c5b-e7ea2a50ba1c","choices":[{"delta":{"content":" six"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a7bbb39b-7382-42b8-9c5b-e7ea2a50ba1c","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a7bbb39b-7382-42b8-9c5b-e7ea2a50ba1c","choices":[{"delta":{"content":" eight"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a7bbb39b-7382-42b8-9c5b-e7ea2a50ba1c","choices":[{"delta":{"content":" nine"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a7bbb39b-7382-42b8-9c5b-e7ea2a50ba1c","choices":[{"delta":{"content":" ten"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a7bbb39b-7382-42b8-9c5b-e7ea2a50ba1c","choices":[{"delta":{"content":" eleven"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a7bbb39b-7382-42b8-9c5b-e7ea2a50ba1c","choices":[{"delta":{"content":" twelve"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a7bbb39b-7382-42b8-9c5b-e7ea2a50ba1c","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a7bbb39b-7382-42b8-9c5b-e7ea2a50ba1c","choices":[],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350}}

- stopcheck:
    cells: [long-stop stream, long-false-start stream, holdback stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"bb6d4d6b-5709-45dd-8b2e-c377fcecdf3e","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bb6d4d6b-5709-45dd-8b2e-c377fcecdf3e","choices":[{"delta":{"content":"go,one"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bb6d4d6b-5709-45dd-8b2e-c377fcecdf3e","choices":[{"delta":{"content":" two"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bb6d4d6b-5709-45dd-8b2e-c377fcecdf3e","choices":[{"delta":{"content":" three"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bb6d4d6b-5709-45dd-8b2e-c377fcecdf3e","choices":[{"delta":{"content":" four"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bb6d4d6b-5709-45dd-8b2e-c377fcecdf3e","choices":[{"delta":{"content":" five"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bb6d4d6b-5709-45dd-8b2e-c377fcecdf3e","choices":[{"delta":{"content":" six"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bb6d4d6b-5709-45dd-8b2e-c377fcecdf3e","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bb6d4d6b-5709-45dd-8b2e-c377fcecdf3e","choices":[{"delta":{"content":" eight"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bb6d4d6b-5709-45dd-8b2e-c377fcecdf3e","choices":[{"delta":{"content":" nine"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bb6d4d6b-5709-45dd-8b2e-c377fcecdf3e","choices":[{"delta":{"content":" ten"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bb6d4d6b-5709-45dd-8b2e-c377fcecdf3e","choices":[{"delta":{"content":" eleven"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bb6d4d6b-5709-45dd-8b2e-c377fcecdf3e","choices":[{"delta":{"content":" twelve"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bb6d4d6b-5709-45dd-8b2e-c377fcecdf3e","choices":[{"delta":{"content":" and"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bb6d4d6b-5709-45dd-8b2e-c377fcecdf3e","choices":[{"delta":{"content":" so"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bb6d4d6b-5709-45dd-8b2e-c377fcecdf3e","choices":[{"delta":{"content":" much"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bb6d4d6b-5709-45dd-8b2e-c377fcecdf3e","choices":[{"delta":{"content":" more"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bb6d4d6b-5709-45dd-8b2e-c377fcecdf3e","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bb6d4d6b-5709-45dd-8b2e-c377fcecdf3e","choices":[],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355}}

- stopcheck:
    cells: [long-stop stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["one two three four five six seven eight nine ten eleven twelve"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"5d9416ab-8aca-4843-ad62-fe0b553e897b","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5d9416ab-8aca-4843-ad62-fe0b553e897b","choices":[{"delta":{"content":"go,one"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5d9416ab-8aca-4843-ad62-fe0b553e897b","choices":[{"delta":{"content":" two"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5d9416ab-8aca-4843-ad62-fe0b553e897b","choices":[{"delta":{"content":" three"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5d9416ab-8aca-4843-ad62-fe0b553e897b","choices":[{"delta":{"content":" four"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5d9416ab-8aca-4843-ad62-fe0b553e897b","choices":[{"delta":{"content":" five"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5d9416ab-8aca-4843-ad62-fe0b553e897b","choices":[{"delta":{"content":" six"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5d9416ab-8aca-4843-ad62-fe0b553e897b","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5d9416ab-8aca-4843-ad62-fe0b553e897b","choices":[{"delta":{"content":" eight"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5d9416ab-8aca-4843-ad62-fe0b553e897b","choices":[{"delta":{"content":" nine"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5d9416ab-8aca-4843-ad62-fe0b553e897b","choices":[{"delta":{"content":" ten"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5d9416ab-8aca-4843-ad62-fe0b553e897b","choices":[{"delta":{"content":" eleven"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5d9416ab-8aca-4843-ad62-fe0b553e897b","choices":[{"delta":{"content":" twelve"},"index":0}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5d9416ab-8aca-4843-ad62-fe0b553e897b","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5d9416ab-8aca-4843-ad62-fe0b553e897b","choices":[],"created":1798234665,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350}}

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
    body: '{"model": "hf", "stop": ["one two three four five six seven eight nine ten eleven zebra"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"b460497f-a431-4117-a339-0cc65f978761","choices":[{"finish_reason":"stop","index":0,"message":{"content":"go,one two three four five six seven eight nine ten eleven twelve and so much more","role":"assistant"}}],"created":1798234666,"model":"hf","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355}}'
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
    body: '{"model": "hf", "stop": ["one two three four five six seven eight nine ten eleven zebra"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"14e866d4-471c-4f14-9544-39181a3800b7","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"14e866d4-471c-4f14-9544-39181a3800b7","choices":[{"delta":{"content":"go,one"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"14e866d4-471c-4f14-9544-39181a3800b7","choices":[{"delta":{"content":" two"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"14e866d4-471c-4f14-9544-39181a3800b7","choices":[{"delta":{"content":" three"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"14e866d4-471c-4f14-9544-39181a3800b7","choices":[{"delta":{"content":" four"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"14e866d4-471c-4f14-9544-39181a3800b7","choices":[{"delta":{"content":" five"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"14e866d4-471c-4f14-9544-39181a3800b7","choices":[{"delta":{"content":" six"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"14e866d4-471c-4f14-9544-39181a3800b7","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"14e866d4-471c-4f14-9544-39181a3800b7","choices":[{"delta":{"content":" eight"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"14e866d4-471c-4f14-9544-39181a3800b7","choices":[{"delta":{"content":" nine"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"14e866d4-471c-4f14-9544-39181a3800b7","choices":[{"delta":{"content":" ten"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"14e866d4-471c-4f14-9544-39181a3800b7","choices":[{"delta":{"content":" eleven"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"14e866d4-471c-4f14-9544-39181a3800b7","choices":[{"delta":{"content":" twelve"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"14e866d4-471c-4f14-9544-39181a3800b7","choices":[{"delta":{"content":" and"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"14e866d4-471c-4f14-9544-39181a3800b7","choices":[{"delta":{"content":" so"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"14e866d4-471c-4f14-9544-39181a3800b7","choices":[{"delta":{"content":" much"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"14e866d4-471c-4f14-9544-39181a3800b7","choices":[{"delta":{"content":" more"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"14e866d4-471c-4f14-9544-39181a3800b7","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"14e866d4-471c-4f14-9544-39181a3800b7","choices":[],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355}}

- stopcheck:
    cells: [long-false-start stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["one two three four five six seven eight nine ten eleven zebra"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"e0286e03-1762-4b99-b511-baaaba8af275","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e0286e03-1762-4b99-b511-baaaba8af275","choices":[{"delta":{"content":"go,one"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e0286e03-1762-4b99-b511-baaaba8af275","choices":[{"delta":{"content":" two"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e0286e03-1762-4b99-b511-baaaba8af275","choices":[{"delta":{"content":" three"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e0286e03-1762-4b99-b511-baaaba8af275","choices":[{"delta":{"content":" four"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e0286e03-1762-4b99-b511-baaaba8af275","choices":[{"delta":{"content":" five"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e0286e03-1762-4b99-b511-baaaba8af275","choices":[{"delta":{"content":" six"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e0286e03-1762-4b99-b511-baaaba8af275","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e0286e03-1762-4b99-b511-baaaba8af275","choices":[{"delta":{"content":" eight"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e0286e03-1762-4b99-b511-baaaba8af275","choices":[{"delta":{"content":" nine"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e0286e03-1762-4b99-b511-baaaba8af275","choices":[{"delta":{"content":" ten"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e0286e03-1762-4b99-b511-baaaba8af275","choices":[{"delta":{"content":" eleven"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e0286e03-1762-4b99-b511-baaaba8af275","choices":[{"delta":{"content":" twelve"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e0286e03-1762-4b99-b511-baaaba8af275","choices":[{"delta":{"content":" and"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e0286e03-1762-4b99-b511-baaaba8af275","choices":[{"delta":{"content":" so"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e0286e03-1762-4b99-b511-baaaba8af275","choices":[{"delta":{"content":" much"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e0286e03-1762-4b99-b511-baaaba8af275","choices":[{"delta":{"content":" more"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e0286e03-1762-4b99-b511-baaaba8af275","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e0286e03-1762-4b99-b511-baaaba8af275","choices":[],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355}}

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
    body: '{"model": "hf", "stop": ["0123456789"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"033badb7-8518-4ac1-8f0b-6b327b201a2e","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"033badb7-8518-4ac1-8f0b-6b327b201a2e","choices":[{"delta":{"content":"go,one"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"033badb7-8518-4ac1-8f0b-6b327b201a2e","choices":[{"delta":{"content":" two"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"033badb7-8518-4ac1-8f0b-6b327b201a2e","choices":[{"delta":{"content":" three"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"033badb7-8518-4ac1-8f0b-6b327b201a2e","choices":[{"delta":{"content":" four"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"033badb7-8518-4ac1-8f0b-6b327b201a2e","choices":[{"delta":{"content":" five"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"033badb7-8518-4ac1-8f0b-6b327b201a2e","choices":[{"delta":{"content":" six"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"033badb7-8518-4ac1-8f0b-6b327b201a2e","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"033badb7-8518-4ac1-8f0b-6b327b201a2e","choices":[{"delta":{"content":" eight"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"033badb7-8518-4ac1-8f0b-6b327b201a2e","choices":[{"delta":{"content":" nine"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"033badb7-8518-4ac1-8f0b-6b327b201a2e","choices":[{"delta":{"content":" ten"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"033badb7-8518-4ac1-8f0b-6b327b201a2e","choices":[{"delta":{"content":" eleven"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"033badb7-8518-4ac1-8f0b-6b327b201a2e","choices":[{"delta":{"content":" twelve"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"033badb7-8518-4ac1-8f0b-6b327b201a2e","choices":[{"delta":{"content":" and"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"033badb7-8518-4ac1-8f0b-6b327b201a2e","choices":[{"delta":{"content":" so"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"033badb7-8518-4ac1-8f0b-6b327b201a2e","choices":[{"delta":{"content":" much"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"033badb7-8518-4ac1-8f0b-6b327b201a2e","choices":[{"delta":{"content":" more"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"033badb7-8518-4ac1-8f0b-6b327b201a2e","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"033badb7-8518-4ac1-8f0b-6b327b201a2e","choices":[],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355}}

- stopcheck:
    cells: [holdback stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["0123456789"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"f8983138-a85a-4870-a433-30f57b42d7a4","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f8983138-a85a-4870-a433-30f57b42d7a4","choices":[{"delta":{"content":"go,one"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f8983138-a85a-4870-a433-30f57b42d7a4","choices":[{"delta":{"content":" two"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f8983138-a85a-4870-a433-30f57b42d7a4","choices":[{"delta":{"content":" three"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f8983138-a85a-4870-a433-30f57b42d7a4","choices":[{"delta":{"content":" four"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f8983138-a85a-4870-a433-30f57b42d7a4","choices":[{"delta":{"content":" five"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f8983138-a85a-4870-a433-30f57b42d7a4","choices":[{"delta":{"content":" six"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f8983138-a85a-4870-a433-30f57b42d7a4","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f8983138-a85a-4870-a433-30f57b42d7a4","choices":[{"delta":{"content":" eight"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f8983138-a85a-4870-a433-30f57b42d7a4","choices":[{"delta":{"content":" nine"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f8983138-a85a-4870-a433-30f57b42d7a4","choices":[{"delta":{"content":" ten"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f8983138-a85a-4870-a433-30f57b42d7a4","choices":[{"delta":{"content":" eleven"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f8983138-a85a-4870-a433-30f57b42d7a4","choices":[{"delta":{"content":" twelve"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f8983138-a85a-4870-a433-30f57b42d7a4","choices":[{"delta":{"content":" and"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f8983138-a85a-4870-a433-30f57b42d7a4","choices":[{"delta":{"content":" so"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f8983138-a85a-4870-a433-30f57b42d7a4","choices":[{"delta":{"content":" much"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f8983138-a85a-4870-a433-30f57b42d7a4","choices":[{"delta":{"content":" more"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f8983138-a85a-4870-a433-30f57b42d7a4","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f8983138-a85a-4870-a433-30f57b42d7a4","choices":[],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355}}

...
