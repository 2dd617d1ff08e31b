# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-draft, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-26T08:17:31Z', release: 2}
  - {provider: llama-cpp-draft, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-27T11:14:42Z', release: 3}
  exchanges: 61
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
      recording: 1
      way: scripted
      stops:
      - [END]
    held-at-limit stream:
      fingerprint: 3d9982bcb5e6
      recording: 1
      way: scripted
      stops:
      - [END]
      known: [fail, '', held-text-lost]
    held-at-limit stream at-limit:
      fingerprint: 3d9982bcb5e6
      recording: 1
      way: scripted
      stops:
      - [END]
      varies: [held-at-limit stream, at-limit, stream, '{"id":"held-at-limit","emits":["Hello"," ","EN","D"," tail"],"stop":["END"],"scripted_tags":["core"],"source":"https://github.com/vllm-project/vllm/pull/8468"}']
    held-at-limit stream stop-text:
      fingerprint: 3d9982bcb5e6
      recording: 1
      way: scripted
      stops:
      - [CFB]
      varies: [held-at-limit stream, stop-text, stream, '{"id":"held-at-limit","emits":[{"bytes":"48656c6c6f"},{"bytes":"20"},{"bytes":"4346"},{"bytes":"42"},{"bytes":"207461696c"}],"stop":["CFB"],"max_tokens":3,"scripted_tags":["core"],"source":"https://github.com/vllm-project/vllm/pull/8468"}']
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
      known: [fail, '', held-text-lost]
    held-tokens-at-limit stream at-limit:
      fingerprint: c5bdc6a09353
      recording: 1
      way: scripted
      stops:
      - [STOP]
      varies: [held-tokens-at-limit stream, at-limit, stream, '{"id":"held-tokens-at-limit","emits":["one",",","S","T","O","P"," tail"],"stop":["STOP"]}']
    held-tokens-at-limit stream stop-text:
      fingerprint: c5bdc6a09353
      recording: 1
      way: scripted
      stops:
      - [DFBC]
      varies: [held-tokens-at-limit stream, stop-text, stream, '{"id":"held-tokens-at-limit","emits":[{"bytes":"6f6e65"},{"bytes":"2c"},{"bytes":"44"},{"bytes":"46"},{"bytes":"42"},{"bytes":"43"},{"bytes":"207461696c"}],"stop":["DFBC"],"max_tokens":5}']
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
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello END tail"}}],"created":1798273064,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-2990xzYKpOruZcsgFkrUvANqLmbE51fh","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":397.355,"prompt_per_token_ms":1.241734375,"prompt_per_second":805.3252129707691,"predicted_n":6,"predicted_ms":410.432,"predicted_per_token_ms":68.40533333333333,"predicted_per_second":14.61874317791985,"draft_n":16,"draft_n_accepted":16}}'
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello "}}],"created":1798273065,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-pAUaAyxDozLwgD9GKfBWb8S2NGkFq89E","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":47.792,"prompt_per_token_ms":47.792,"prompt_per_second":20.92400401740877,"predicted_n":4,"predicted_ms":395.084,"predicted_per_token_ms":98.771,"predicted_per_second":10.124429235301859,"draft_n":16,"draft_n_accepted":16}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273065,"id":"chatcmpl-n8D6K5NmLdcoZLGZLLu89lXLeDBmECmF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798273065,"id":"chatcmpl-n8D6K5NmLdcoZLGZLLu89lXLeDBmECmF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798273066,"id":"chatcmpl-n8D6K5NmLdcoZLGZLLu89lXLeDBmECmF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"}}],"created":1798273066,"id":"chatcmpl-n8D6K5NmLdcoZLGZLLu89lXLeDBmECmF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"D"}}],"created":1798273066,"id":"chatcmpl-n8D6K5NmLdcoZLGZLLu89lXLeDBmECmF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798273066,"id":"chatcmpl-n8D6K5NmLdcoZLGZLLu89lXLeDBmECmF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273066,"id":"chatcmpl-n8D6K5NmLdcoZLGZLLu89lXLeDBmECmF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273066,"id":"chatcmpl-n8D6K5NmLdcoZLGZLLu89lXLeDBmECmF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":41.004,"prompt_per_token_ms":41.004,"prompt_per_second":24.38786459857575,"predicted_n":6,"predicted_ms":381.007,"predicted_per_token_ms":63.50116666666667,"predicted_per_second":15.747742167466738,"draft_n":16,"draft_n_accepted":16}}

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273066,"id":"chatcmpl-I07YhoOks6nP3pDHDYOym85BQX0nBlr7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798273066,"id":"chatcmpl-I07YhoOks6nP3pDHDYOym85BQX0nBlr7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798273066,"id":"chatcmpl-I07YhoOks6nP3pDHDYOym85BQX0nBlr7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273066,"id":"chatcmpl-I07YhoOks6nP3pDHDYOym85BQX0nBlr7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273066,"id":"chatcmpl-I07YhoOks6nP3pDHDYOym85BQX0nBlr7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":22.823,"prompt_per_token_ms":22.823,"prompt_per_second":43.81544932743285,"predicted_n":4,"predicted_ms":416.772,"predicted_per_token_ms":104.193,"predicted_per_second":9.597573733360207,"draft_n":16,"draft_n_accepted":16}}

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
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Hello EN"}}],"created":1798370098,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-WKJ5BldoIsPkdelpgc5D2BJRj7VbU5Iu","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":449.562,"prompt_per_token_ms":1.40488125,"prompt_per_second":711.803933606488,"predicted_n":3,"predicted_ms":42.101,"predicted_per_token_ms":14.033666666666667,"predicted_per_second":71.2572147929978,"draft_n":1,"draft_n_accepted":1}}'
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Hello EN"}}],"created":1798370099,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-j8VjtAoJJvGUhLSYXgV1qC3RInIhNBTh","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":14.225,"prompt_per_token_ms":14.225,"prompt_per_second":70.298769771529,"predicted_n":3,"predicted_ms":86.941,"predicted_per_token_ms":28.980333333333334,"predicted_per_second":34.50615934944388,"draft_n":1,"draft_n_accepted":1}}'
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
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370099,"id":"chatcmpl-yDWLf7O28C6YwuMcN6XQsmANDgCo1lGJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798370099,"id":"chatcmpl-yDWLf7O28C6YwuMcN6XQsmANDgCo1lGJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798370099,"id":"chatcmpl-yDWLf7O28C6YwuMcN6XQsmANDgCo1lGJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"}}],"created":1798370099,"id":"chatcmpl-yDWLf7O28C6YwuMcN6XQsmANDgCo1lGJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798370099,"id":"chatcmpl-yDWLf7O28C6YwuMcN6XQsmANDgCo1lGJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370099,"id":"chatcmpl-yDWLf7O28C6YwuMcN6XQsmANDgCo1lGJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":16.797,"prompt_per_token_ms":16.797,"prompt_per_second":59.534440673929865,"predicted_n":3,"predicted_ms":40.563,"predicted_per_token_ms":13.521,"predicted_per_second":73.95902669920864,"draft_n":1,"draft_n_accepted":1}}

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370100,"id":"chatcmpl-0tKLnMUS8xuY80cSoSPXmyA9kB1waHWK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798370100,"id":"chatcmpl-0tKLnMUS8xuY80cSoSPXmyA9kB1waHWK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798370100,"id":"chatcmpl-0tKLnMUS8xuY80cSoSPXmyA9kB1waHWK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798370100,"id":"chatcmpl-0tKLnMUS8xuY80cSoSPXmyA9kB1waHWK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370100,"id":"chatcmpl-0tKLnMUS8xuY80cSoSPXmyA9kB1waHWK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":26.785,"prompt_per_token_ms":26.785,"prompt_per_second":37.334328915437744,"predicted_n":3,"predicted_ms":39.165,"predicted_per_token_ms":13.055,"predicted_per_second":76.59900421294523,"draft_n":1,"draft_n_accepted":1}}

        data: [DONE]

- stopcheck:
    cells: [held-at-limit stream]
    role: counter
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["#"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370100,"id":"chatcmpl-lh4NZc48qWakyvPWHHz0Kx8TbvJBkPO3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798370100,"id":"chatcmpl-lh4NZc48qWakyvPWHHz0Kx8TbvJBkPO3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798370100,"id":"chatcmpl-lh4NZc48qWakyvPWHHz0Kx8TbvJBkPO3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"}}],"created":1798370100,"id":"chatcmpl-lh4NZc48qWakyvPWHHz0Kx8TbvJBkPO3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798370100,"id":"chatcmpl-lh4NZc48qWakyvPWHHz0Kx8TbvJBkPO3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370100,"id":"chatcmpl-lh4NZc48qWakyvPWHHz0Kx8TbvJBkPO3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":84.76,"prompt_per_token_ms":84.76,"prompt_per_second":11.798017932987257,"predicted_n":3,"predicted_ms":57.409,"predicted_per_token_ms":19.136333333333333,"predicted_per_second":52.25661481649219,"draft_n":1,"draft_n_accepted":1}}

        data: [DONE]

- stopcheck:
    cells: [held-at-limit stream at-limit]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370104,"id":"chatcmpl-f5B3BIelsqGTEBiUpoh2naVtqKahCizG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798370104,"id":"chatcmpl-f5B3BIelsqGTEBiUpoh2naVtqKahCizG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798370104,"id":"chatcmpl-f5B3BIelsqGTEBiUpoh2naVtqKahCizG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"}}],"created":1798370104,"id":"chatcmpl-f5B3BIelsqGTEBiUpoh2naVtqKahCizG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"D"}}],"created":1798370104,"id":"chatcmpl-f5B3BIelsqGTEBiUpoh2naVtqKahCizG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798370104,"id":"chatcmpl-f5B3BIelsqGTEBiUpoh2naVtqKahCizG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798370104,"id":"chatcmpl-f5B3BIelsqGTEBiUpoh2naVtqKahCizG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370104,"id":"chatcmpl-f5B3BIelsqGTEBiUpoh2naVtqKahCizG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":13.765,"prompt_per_token_ms":13.765,"prompt_per_second":72.64802034144569,"predicted_n":6,"predicted_ms":380.522,"predicted_per_token_ms":63.42033333333333,"predicted_per_second":15.767813687513469,"draft_n":16,"draft_n_accepted":16}}

        data: [DONE]

- stopcheck:
    cells: [held-at-limit stream at-limit]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370104,"id":"chatcmpl-Idfx0hQwvOnceWEzybZH3UJ23HiHu2H7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798370104,"id":"chatcmpl-Idfx0hQwvOnceWEzybZH3UJ23HiHu2H7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798370105,"id":"chatcmpl-Idfx0hQwvOnceWEzybZH3UJ23HiHu2H7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798370105,"id":"chatcmpl-Idfx0hQwvOnceWEzybZH3UJ23HiHu2H7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370105,"id":"chatcmpl-Idfx0hQwvOnceWEzybZH3UJ23HiHu2H7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":13.943,"prompt_per_token_ms":13.943,"prompt_per_second":71.72057663343614,"predicted_n":4,"predicted_ms":417.595,"predicted_per_token_ms":104.39875,"predicted_per_second":9.578658748308767,"draft_n":16,"draft_n_accepted":16}}

        data: [DONE]

- stopcheck:
    cells: [held-at-limit stream stop-text]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trufqcccccccccccccccccccccccccccccccccccccccccccn7fh5cccccccccccccccccccccccccccccccccccccccccccdzy4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkgxd3333333333333333333333333333333333333333333m3opfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370105,"id":"chatcmpl-PR94Kl23FoDS5xIVgmgu0DlgENepOviR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798370105,"id":"chatcmpl-PR94Kl23FoDS5xIVgmgu0DlgENepOviR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798370105,"id":"chatcmpl-PR94Kl23FoDS5xIVgmgu0DlgENepOviR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"CF"}}],"created":1798370105,"id":"chatcmpl-PR94Kl23FoDS5xIVgmgu0DlgENepOviR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798370105,"id":"chatcmpl-PR94Kl23FoDS5xIVgmgu0DlgENepOviR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370105,"id":"chatcmpl-PR94Kl23FoDS5xIVgmgu0DlgENepOviR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":356.969,"prompt_per_token_ms":1.1120529595015576,"prompt_per_second":899.2377489361821,"predicted_n":3,"predicted_ms":55.012,"predicted_per_token_ms":18.337333333333333,"predicted_per_second":54.53355631498582,"draft_n":1,"draft_n_accepted":1}}

        data: [DONE]

- stopcheck:
    cells: [held-at-limit stream stop-text]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["CFB"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trufqcccccccccccccccccccccccccccccccccccccccccccn7fh5cccccccccccccccccccccccccccccccccccccccccccdzy4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkgxd3333333333333333333333333333333333333333333m3opfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370105,"id":"chatcmpl-GsHhSGX1zdrFjMHymepymxddxPSPdxvN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798370105,"id":"chatcmpl-GsHhSGX1zdrFjMHymepymxddxPSPdxvN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798370105,"id":"chatcmpl-GsHhSGX1zdrFjMHymepymxddxPSPdxvN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798370105,"id":"chatcmpl-GsHhSGX1zdrFjMHymepymxddxPSPdxvN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370105,"id":"chatcmpl-GsHhSGX1zdrFjMHymepymxddxPSPdxvN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":26.554,"prompt_per_token_ms":26.554,"prompt_per_second":37.65910973864578,"predicted_n":3,"predicted_ms":36.178,"predicted_per_token_ms":12.059333333333333,"predicted_per_second":82.92332356680856,"draft_n":1,"draft_n_accepted":1}}

        data: [DONE]

- stopcheck:
    cells: [held-at-limit stream stop-text]
    role: counter
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["#"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trufqcccccccccccccccccccccccccccccccccccccccccccn7fh5cccccccccccccccccccccccccccccccccccccccccccdzy4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkgxd3333333333333333333333333333333333333333333m3opfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370105,"id":"chatcmpl-G7DUrIQ2MzTeKvhv054YtTXRtlnJNFs6","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798370105,"id":"chatcmpl-G7DUrIQ2MzTeKvhv054YtTXRtlnJNFs6","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798370105,"id":"chatcmpl-G7DUrIQ2MzTeKvhv054YtTXRtlnJNFs6","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"CF"}}],"created":1798370105,"id":"chatcmpl-G7DUrIQ2MzTeKvhv054YtTXRtlnJNFs6","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798370105,"id":"chatcmpl-G7DUrIQ2MzTeKvhv054YtTXRtlnJNFs6","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370105,"id":"chatcmpl-G7DUrIQ2MzTeKvhv054YtTXRtlnJNFs6","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":14.728,"prompt_per_token_ms":14.728,"prompt_per_second":67.89788158609451,"predicted_n":3,"predicted_ms":60.17,"predicted_per_token_ms":20.05666666666667,"predicted_per_second":49.858733588166864,"draft_n":1,"draft_n_accepted":1}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one-two three END four\nSTOP five six seven"}}],"created":1798273061,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-3ZYEJwyswU3Z0FoyLKGvfpQX9Wo1JZre","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":293.723,"prompt_per_token_ms":0.9150249221183802,"prompt_per_second":1092.866408146451,"predicted_n":13,"predicted_ms":383.831,"predicted_per_token_ms":29.52546153846154,"predicted_per_second":33.86907258663318,"draft_n":16,"draft_n_accepted":16}}'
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
    body: '{"model": "scripted", "stop": ["seven eight"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one-two three END four\nSTOP five six seven"}}],"created":1798273067,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-WI4fBVCFtJAwVlfZnXOc6ebdHYjNbedf","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":55.155,"prompt_per_token_ms":55.155,"prompt_per_second":18.130722509291996,"predicted_n":13,"predicted_ms":363.87,"predicted_per_token_ms":27.990000000000002,"predicted_per_second":35.72704537334763,"draft_n":16,"draft_n_accepted":16}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273062,"id":"chatcmpl-u10YNWxjvmVRpkpmlSC0MsnuJ60xIhHo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273062,"id":"chatcmpl-u10YNWxjvmVRpkpmlSC0MsnuJ60xIhHo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798273062,"id":"chatcmpl-u10YNWxjvmVRpkpmlSC0MsnuJ60xIhHo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"two"}}],"created":1798273062,"id":"chatcmpl-u10YNWxjvmVRpkpmlSC0MsnuJ60xIhHo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798273062,"id":"chatcmpl-u10YNWxjvmVRpkpmlSC0MsnuJ60xIhHo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798273062,"id":"chatcmpl-u10YNWxjvmVRpkpmlSC0MsnuJ60xIhHo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798273062,"id":"chatcmpl-u10YNWxjvmVRpkpmlSC0MsnuJ60xIhHo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798273062,"id":"chatcmpl-u10YNWxjvmVRpkpmlSC0MsnuJ60xIhHo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798273062,"id":"chatcmpl-u10YNWxjvmVRpkpmlSC0MsnuJ60xIhHo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"STOP"}}],"created":1798273062,"id":"chatcmpl-u10YNWxjvmVRpkpmlSC0MsnuJ60xIhHo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798273062,"id":"chatcmpl-u10YNWxjvmVRpkpmlSC0MsnuJ60xIhHo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798273062,"id":"chatcmpl-u10YNWxjvmVRpkpmlSC0MsnuJ60xIhHo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798273062,"id":"chatcmpl-u10YNWxjvmVRpkpmlSC0MsnuJ60xIhHo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273062,"id":"chatcmpl-u10YNWxjvmVRpkpmlSC0MsnuJ60xIhHo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273062,"id":"chatcmpl-u10YNWxjvmVRpkpmlSC0MsnuJ60xIhHo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":27.249,"prompt_per_token_ms":27.249,"prompt_per_second":36.6985944438328,"predicted_n":13,"predicted_ms":439.634,"predicted_per_token_ms":33.818,"predicted_per_second":29.570051451889526,"draft_n":16,"draft_n_accepted":16}}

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
    body: '{"model": "scripted", "stop": ["seven eight"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273067,"id":"chatcmpl-BwNGRAs8nd5attIFXpLtGt7NGAfsad4E","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273067,"id":"chatcmpl-BwNGRAs8nd5attIFXpLtGt7NGAfsad4E","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798273068,"id":"chatcmpl-BwNGRAs8nd5attIFXpLtGt7NGAfsad4E","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"two"}}],"created":1798273068,"id":"chatcmpl-BwNGRAs8nd5attIFXpLtGt7NGAfsad4E","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798273068,"id":"chatcmpl-BwNGRAs8nd5attIFXpLtGt7NGAfsad4E","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798273068,"id":"chatcmpl-BwNGRAs8nd5attIFXpLtGt7NGAfsad4E","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798273068,"id":"chatcmpl-BwNGRAs8nd5attIFXpLtGt7NGAfsad4E","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798273068,"id":"chatcmpl-BwNGRAs8nd5attIFXpLtGt7NGAfsad4E","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798273068,"id":"chatcmpl-BwNGRAs8nd5attIFXpLtGt7NGAfsad4E","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"STOP"}}],"created":1798273068,"id":"chatcmpl-BwNGRAs8nd5attIFXpLtGt7NGAfsad4E","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798273068,"id":"chatcmpl-BwNGRAs8nd5attIFXpLtGt7NGAfsad4E","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798273068,"id":"chatcmpl-BwNGRAs8nd5attIFXpLtGt7NGAfsad4E","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798273068,"id":"chatcmpl-BwNGRAs8nd5attIFXpLtGt7NGAfsad4E","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273068,"id":"chatcmpl-BwNGRAs8nd5attIFXpLtGt7NGAfsad4E","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273068,"id":"chatcmpl-BwNGRAs8nd5attIFXpLtGt7NGAfsad4E","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":43.594,"prompt_per_token_ms":43.594,"prompt_per_second":22.9389365509015,"predicted_n":13,"predicted_ms":497.281,"predicted_per_token_ms":38.252384615384614,"predicted_per_second":26.14216107190904,"draft_n":16,"draft_n_accepted":16}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello EN"}}],"created":1798273104,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-fkgN0ytKjuH4X3Le3C6mO8xJxbGCoqFS","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":466.712,"prompt_per_token_ms":1.4539314641744547,"prompt_per_second":687.7903289394744,"predicted_n":4,"predicted_ms":559.395,"predicted_per_token_ms":139.84875,"predicted_per_second":7.150582325548137,"draft_n":16,"draft_n_accepted":16}}'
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello EN"}}],"created":1798273106,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-O7UQm2eJPBW0XasdNKdzyWlf4XrBs3gm","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":23.45,"prompt_per_token_ms":23.45,"prompt_per_second":42.643923240938165,"predicted_n":4,"predicted_ms":651.305,"predicted_per_token_ms":162.82625,"predicted_per_second":6.141515879656997,"draft_n":16,"draft_n_accepted":16}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273106,"id":"chatcmpl-2ZhLsX5HmOLUiyF6ZsQA18Z1qs1UIKSE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798273106,"id":"chatcmpl-2ZhLsX5HmOLUiyF6ZsQA18Z1qs1UIKSE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798273107,"id":"chatcmpl-2ZhLsX5HmOLUiyF6ZsQA18Z1qs1UIKSE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"}}],"created":1798273107,"id":"chatcmpl-2ZhLsX5HmOLUiyF6ZsQA18Z1qs1UIKSE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273107,"id":"chatcmpl-2ZhLsX5HmOLUiyF6ZsQA18Z1qs1UIKSE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273107,"id":"chatcmpl-2ZhLsX5HmOLUiyF6ZsQA18Z1qs1UIKSE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":113.448,"prompt_per_token_ms":113.448,"prompt_per_second":8.814611099358297,"predicted_n":4,"predicted_ms":661.633,"predicted_per_token_ms":165.40825,"predicted_per_second":6.045647662677043,"draft_n":16,"draft_n_accepted":16}}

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273107,"id":"chatcmpl-FB1iFfjauQTfsp8WEyA0blCygiRClrwJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798273107,"id":"chatcmpl-FB1iFfjauQTfsp8WEyA0blCygiRClrwJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798273108,"id":"chatcmpl-FB1iFfjauQTfsp8WEyA0blCygiRClrwJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"}}],"created":1798273108,"id":"chatcmpl-FB1iFfjauQTfsp8WEyA0blCygiRClrwJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273108,"id":"chatcmpl-FB1iFfjauQTfsp8WEyA0blCygiRClrwJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273108,"id":"chatcmpl-FB1iFfjauQTfsp8WEyA0blCygiRClrwJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":22.187,"prompt_per_token_ms":22.187,"prompt_per_second":45.0714382295939,"predicted_n":4,"predicted_ms":613.941,"predicted_per_token_ms":153.48525,"predicted_per_second":6.515284041951913,"draft_n":16,"draft_n_accepted":16}}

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
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"one,STO"}}],"created":1798370100,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-NleP9UT2Wcm5Tvw0H4E3ZHaq3Cs3dON4","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":388.535,"prompt_per_token_ms":1.2103894080996886,"prompt_per_second":826.180395588557,"predicted_n":5,"predicted_ms":118.186,"predicted_per_token_ms":23.6372,"predicted_per_second":42.30619531924255,"draft_n":3,"draft_n_accepted":3}}'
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
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"one,STO"}}],"created":1798370101,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-5LS6YepqImiZoZrwnkh7zOAEudgt0lmv","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":27.088,"prompt_per_token_ms":27.088,"prompt_per_second":36.91671588895452,"predicted_n":5,"predicted_ms":112.645,"predicted_per_token_ms":22.529,"predicted_per_second":44.38723423143504,"draft_n":3,"draft_n_accepted":3}}'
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
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370101,"id":"chatcmpl-TA5wIsWBLLWsyFfyG7BAVW8XkZzhg4Zi","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798370101,"id":"chatcmpl-TA5wIsWBLLWsyFfyG7BAVW8XkZzhg4Zi","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798370102,"id":"chatcmpl-TA5wIsWBLLWsyFfyG7BAVW8XkZzhg4Zi","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"S"}}],"created":1798370102,"id":"chatcmpl-TA5wIsWBLLWsyFfyG7BAVW8XkZzhg4Zi","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"T"}}],"created":1798370102,"id":"chatcmpl-TA5wIsWBLLWsyFfyG7BAVW8XkZzhg4Zi","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"O"}}],"created":1798370102,"id":"chatcmpl-TA5wIsWBLLWsyFfyG7BAVW8XkZzhg4Zi","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798370102,"id":"chatcmpl-TA5wIsWBLLWsyFfyG7BAVW8XkZzhg4Zi","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370102,"id":"chatcmpl-TA5wIsWBLLWsyFfyG7BAVW8XkZzhg4Zi","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":272.114,"prompt_per_token_ms":272.114,"prompt_per_second":3.674930360069677,"predicted_n":5,"predicted_ms":97.985,"predicted_per_token_ms":19.597,"predicted_per_second":51.02821860488851,"draft_n":3,"draft_n_accepted":3}}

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
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370102,"id":"chatcmpl-n2BDz8Psau2orveyuOi0RUS3yjczy8Fn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798370102,"id":"chatcmpl-n2BDz8Psau2orveyuOi0RUS3yjczy8Fn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798370102,"id":"chatcmpl-n2BDz8Psau2orveyuOi0RUS3yjczy8Fn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798370102,"id":"chatcmpl-n2BDz8Psau2orveyuOi0RUS3yjczy8Fn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370102,"id":"chatcmpl-n2BDz8Psau2orveyuOi0RUS3yjczy8Fn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":14.494,"prompt_per_token_ms":14.494,"prompt_per_second":68.99406651028012,"predicted_n":5,"predicted_ms":115.259,"predicted_per_token_ms":23.0518,"predicted_per_second":43.380560303316884,"draft_n":3,"draft_n_accepted":3}}

        data: [DONE]

- stopcheck:
    cells: [held-tokens-at-limit stream]
    role: counter
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["#"], "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370103,"id":"chatcmpl-qwClvuQ8VQFD3DhyxIWZpcrwXBqBkI9f","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798370103,"id":"chatcmpl-qwClvuQ8VQFD3DhyxIWZpcrwXBqBkI9f","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798370103,"id":"chatcmpl-qwClvuQ8VQFD3DhyxIWZpcrwXBqBkI9f","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"S"}}],"created":1798370103,"id":"chatcmpl-qwClvuQ8VQFD3DhyxIWZpcrwXBqBkI9f","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"T"}}],"created":1798370103,"id":"chatcmpl-qwClvuQ8VQFD3DhyxIWZpcrwXBqBkI9f","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"O"}}],"created":1798370103,"id":"chatcmpl-qwClvuQ8VQFD3DhyxIWZpcrwXBqBkI9f","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798370103,"id":"chatcmpl-qwClvuQ8VQFD3DhyxIWZpcrwXBqBkI9f","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370103,"id":"chatcmpl-qwClvuQ8VQFD3DhyxIWZpcrwXBqBkI9f","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":22.0,"prompt_per_token_ms":22.0,"prompt_per_second":45.45454545454545,"predicted_n":5,"predicted_ms":89.145,"predicted_per_token_ms":17.829,"predicted_per_second":56.08839531101015,"draft_n":3,"draft_n_accepted":3}}

        data: [DONE]

- stopcheck:
    cells: [held-tokens-at-limit stream at-limit]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370105,"id":"chatcmpl-79s09tZwW6sOfEznJl4rI411taXfFsHU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798370105,"id":"chatcmpl-79s09tZwW6sOfEznJl4rI411taXfFsHU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798370106,"id":"chatcmpl-79s09tZwW6sOfEznJl4rI411taXfFsHU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"S"}}],"created":1798370106,"id":"chatcmpl-79s09tZwW6sOfEznJl4rI411taXfFsHU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"T"}}],"created":1798370106,"id":"chatcmpl-79s09tZwW6sOfEznJl4rI411taXfFsHU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"O"}}],"created":1798370106,"id":"chatcmpl-79s09tZwW6sOfEznJl4rI411taXfFsHU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"P"}}],"created":1798370106,"id":"chatcmpl-79s09tZwW6sOfEznJl4rI411taXfFsHU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798370106,"id":"chatcmpl-79s09tZwW6sOfEznJl4rI411taXfFsHU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798370106,"id":"chatcmpl-79s09tZwW6sOfEznJl4rI411taXfFsHU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370106,"id":"chatcmpl-79s09tZwW6sOfEznJl4rI411taXfFsHU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":35.455,"prompt_per_token_ms":35.455,"prompt_per_second":28.20476660555634,"predicted_n":8,"predicted_ms":415.571,"predicted_per_token_ms":51.946375,"predicted_per_second":19.25062143412317,"draft_n":16,"draft_n_accepted":16}}

        data: [DONE]

- stopcheck:
    cells: [held-tokens-at-limit stream at-limit]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370106,"id":"chatcmpl-ZFOhmsVGiCLAIHgD88RaxACVfdCwoPBr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798370106,"id":"chatcmpl-ZFOhmsVGiCLAIHgD88RaxACVfdCwoPBr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798370107,"id":"chatcmpl-ZFOhmsVGiCLAIHgD88RaxACVfdCwoPBr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798370107,"id":"chatcmpl-ZFOhmsVGiCLAIHgD88RaxACVfdCwoPBr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370107,"id":"chatcmpl-ZFOhmsVGiCLAIHgD88RaxACVfdCwoPBr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":26.107,"prompt_per_token_ms":26.107,"prompt_per_second":38.30390316773279,"predicted_n":6,"predicted_ms":396.154,"predicted_per_token_ms":66.02566666666667,"predicted_per_second":15.145625186164978,"draft_n":16,"draft_n_accepted":16}}

        data: [DONE]

- stopcheck:
    cells: [held-tokens-at-limit stream stop-text]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nedkfvqccccccccccccccccccccccccccccccccccccccccc5woihg5cccccccccccccccccccccccccccccccccccccccccqavm4qorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfktv4hzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdthxsd333333333333333333333333333333333333333333i73pvfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370107,"id":"chatcmpl-bpBvjjfIozwUTBDBqlDFyEw1wkO02TwR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798370107,"id":"chatcmpl-bpBvjjfIozwUTBDBqlDFyEw1wkO02TwR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798370107,"id":"chatcmpl-bpBvjjfIozwUTBDBqlDFyEw1wkO02TwR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"D"}}],"created":1798370107,"id":"chatcmpl-bpBvjjfIozwUTBDBqlDFyEw1wkO02TwR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"F"}}],"created":1798370107,"id":"chatcmpl-bpBvjjfIozwUTBDBqlDFyEw1wkO02TwR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"B"}}],"created":1798370107,"id":"chatcmpl-bpBvjjfIozwUTBDBqlDFyEw1wkO02TwR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798370107,"id":"chatcmpl-bpBvjjfIozwUTBDBqlDFyEw1wkO02TwR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370107,"id":"chatcmpl-bpBvjjfIozwUTBDBqlDFyEw1wkO02TwR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":370.93,"prompt_per_token_ms":1.155545171339564,"prompt_per_second":865.3923920955436,"predicted_n":5,"predicted_ms":109.222,"predicted_per_token_ms":21.8444,"predicted_per_second":45.778323048470085,"draft_n":3,"draft_n_accepted":3}}

        data: [DONE]

- stopcheck:
    cells: [held-tokens-at-limit stream stop-text]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["DFBC"], "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nedkfvqccccccccccccccccccccccccccccccccccccccccc5woihg5cccccccccccccccccccccccccccccccccccccccccqavm4qorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfktv4hzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdthxsd333333333333333333333333333333333333333333i73pvfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370107,"id":"chatcmpl-L6SF4Iyb63YXABhbGdEZvsst8HQXCSSw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798370107,"id":"chatcmpl-L6SF4Iyb63YXABhbGdEZvsst8HQXCSSw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798370107,"id":"chatcmpl-L6SF4Iyb63YXABhbGdEZvsst8HQXCSSw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798370107,"id":"chatcmpl-L6SF4Iyb63YXABhbGdEZvsst8HQXCSSw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370107,"id":"chatcmpl-L6SF4Iyb63YXABhbGdEZvsst8HQXCSSw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":12.586,"prompt_per_token_ms":12.586,"prompt_per_second":79.4533608771651,"predicted_n":5,"predicted_ms":90.792,"predicted_per_token_ms":18.1584,"predicted_per_second":55.07093135959116,"draft_n":3,"draft_n_accepted":3}}

        data: [DONE]

- stopcheck:
    cells: [held-tokens-at-limit stream stop-text]
    role: counter
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["#"], "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nedkfvqccccccccccccccccccccccccccccccccccccccccc5woihg5cccccccccccccccccccccccccccccccccccccccccqavm4qorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfktv4hzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdthxsd333333333333333333333333333333333333333333i73pvfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370107,"id":"chatcmpl-sUSB2KEKRLCxSNVbL339mSgJyTiJZQgX","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798370107,"id":"chatcmpl-sUSB2KEKRLCxSNVbL339mSgJyTiJZQgX","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798370107,"id":"chatcmpl-sUSB2KEKRLCxSNVbL339mSgJyTiJZQgX","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"D"}}],"created":1798370107,"id":"chatcmpl-sUSB2KEKRLCxSNVbL339mSgJyTiJZQgX","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"F"}}],"created":1798370107,"id":"chatcmpl-sUSB2KEKRLCxSNVbL339mSgJyTiJZQgX","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"B"}}],"created":1798370107,"id":"chatcmpl-sUSB2KEKRLCxSNVbL339mSgJyTiJZQgX","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798370107,"id":"chatcmpl-sUSB2KEKRLCxSNVbL339mSgJyTiJZQgX","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370107,"id":"chatcmpl-sUSB2KEKRLCxSNVbL339mSgJyTiJZQgX","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":13.191,"prompt_per_token_ms":13.191,"prompt_per_second":75.80926389204761,"predicted_n":5,"predicted_ms":94.006,"predicted_per_token_ms":18.8012,"predicted_per_second":53.188094376954666,"draft_n":3,"draft_n_accepted":3}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"EN"}}],"created":1798273109,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-hIc4fkzruyoifi9L1qQM2PIzp9FjxiXh","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":496.443,"prompt_per_token_ms":1.5465514018691588,"prompt_per_second":646.5999117723485,"predicted_n":3,"predicted_ms":479.135,"predicted_per_token_ms":159.71166666666667,"predicted_per_second":6.261283354378203,"draft_n":16,"draft_n_accepted":16}}'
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"EN"}}],"created":1798273110,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-ioj3uhrjoRid2ve1G6XO6p9U03jkCdR7","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":18.172,"prompt_per_token_ms":18.172,"prompt_per_second":55.0297160466652,"predicted_n":3,"predicted_ms":402.914,"predicted_per_token_ms":134.30466666666666,"predicted_per_second":7.445757655479829,"draft_n":16,"draft_n_accepted":16}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273110,"id":"chatcmpl-JUfg1Uf2ZSlrvUgM8l0ptU9UvDaH2eNl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"E"}}],"created":1798273110,"id":"chatcmpl-JUfg1Uf2ZSlrvUgM8l0ptU9UvDaH2eNl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"N"}}],"created":1798273110,"id":"chatcmpl-JUfg1Uf2ZSlrvUgM8l0ptU9UvDaH2eNl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273110,"id":"chatcmpl-JUfg1Uf2ZSlrvUgM8l0ptU9UvDaH2eNl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273110,"id":"chatcmpl-JUfg1Uf2ZSlrvUgM8l0ptU9UvDaH2eNl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.37,"prompt_per_token_ms":11.37,"prompt_per_second":87.95074758135445,"predicted_n":3,"predicted_ms":397.774,"predicted_per_token_ms":132.59133333333332,"predicted_per_second":7.541971068998979,"draft_n":16,"draft_n_accepted":16}}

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273111,"id":"chatcmpl-Ju69incW0Buq5mRgRdO4zaveHtdzHNIB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"}}],"created":1798273111,"id":"chatcmpl-Ju69incW0Buq5mRgRdO4zaveHtdzHNIB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273111,"id":"chatcmpl-Ju69incW0Buq5mRgRdO4zaveHtdzHNIB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273111,"id":"chatcmpl-Ju69incW0Buq5mRgRdO4zaveHtdzHNIB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":16.913,"prompt_per_token_ms":16.913,"prompt_per_second":59.1261160054396,"predicted_n":3,"predicted_ms":400.809,"predicted_per_token_ms":133.603,"predicted_per_second":7.484861866874247,"draft_n":16,"draft_n_accepted":16}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,STOP tail"}}],"created":1798273110,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-OiFmPF3jGNaDmCFQLhVRrkNcYi9nNl3G","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":16.572,"prompt_per_token_ms":16.572,"prompt_per_second":60.34274680183442,"predicted_n":8,"predicted_ms":393.477,"predicted_per_token_ms":49.184625,"predicted_per_second":20.331556863552382,"draft_n":16,"draft_n_accepted":16}}'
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
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,"}}],"created":1798273111,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-rOZCE8fVogY09R6M3PA2eyhDdYtBfsPQ","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":20.778,"prompt_per_token_ms":20.778,"prompt_per_second":48.12782750986621,"predicted_n":6,"predicted_ms":346.902,"predicted_per_token_ms":57.817,"predicted_per_second":17.295951017866717,"draft_n":16,"draft_n_accepted":16}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273111,"id":"chatcmpl-xbQPqogvzu1w3R1OeNABLls4fhuS3KRs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273111,"id":"chatcmpl-xbQPqogvzu1w3R1OeNABLls4fhuS3KRs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798273112,"id":"chatcmpl-xbQPqogvzu1w3R1OeNABLls4fhuS3KRs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"S"}}],"created":1798273112,"id":"chatcmpl-xbQPqogvzu1w3R1OeNABLls4fhuS3KRs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"T"}}],"created":1798273112,"id":"chatcmpl-xbQPqogvzu1w3R1OeNABLls4fhuS3KRs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"O"}}],"created":1798273112,"id":"chatcmpl-xbQPqogvzu1w3R1OeNABLls4fhuS3KRs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"P"}}],"created":1798273112,"id":"chatcmpl-xbQPqogvzu1w3R1OeNABLls4fhuS3KRs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798273112,"id":"chatcmpl-xbQPqogvzu1w3R1OeNABLls4fhuS3KRs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273112,"id":"chatcmpl-xbQPqogvzu1w3R1OeNABLls4fhuS3KRs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273112,"id":"chatcmpl-xbQPqogvzu1w3R1OeNABLls4fhuS3KRs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":35.169,"prompt_per_token_ms":35.169,"prompt_per_second":28.434132332451878,"predicted_n":8,"predicted_ms":383.643,"predicted_per_token_ms":47.955375,"predicted_per_second":20.852719846315455,"draft_n":16,"draft_n_accepted":16}}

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
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273112,"id":"chatcmpl-8iowQc4GcbSGI1yA6hPvNKGqhl5cZRIy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273112,"id":"chatcmpl-8iowQc4GcbSGI1yA6hPvNKGqhl5cZRIy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798273112,"id":"chatcmpl-8iowQc4GcbSGI1yA6hPvNKGqhl5cZRIy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273112,"id":"chatcmpl-8iowQc4GcbSGI1yA6hPvNKGqhl5cZRIy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273112,"id":"chatcmpl-8iowQc4GcbSGI1yA6hPvNKGqhl5cZRIy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":15.906,"prompt_per_token_ms":15.906,"prompt_per_second":62.8693574751666,"predicted_n":6,"predicted_ms":331.866,"predicted_per_token_ms":55.311,"predicted_per_second":18.079586339064562,"draft_n":16,"draft_n_accepted":16}}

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
    body: '{"model": "scripted", "stop": ["one,S"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":""}}],"created":1798273112,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-awQExu9JD3s8bYN2ARDtZiZhpt9OPB6v","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":18.503,"prompt_per_token_ms":18.503,"prompt_per_second":54.045289952980596,"predicted_n":3,"predicted_ms":380.181,"predicted_per_token_ms":126.72699999999999,"predicted_per_second":7.890978244572979,"draft_n":16,"draft_n_accepted":16}}'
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
    body: '{"model": "scripted", "stop": ["one,S"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273112,"id":"chatcmpl-DEzPfb2fisKtydKu5AQiOeNEbGBKxGz3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273113,"id":"chatcmpl-DEzPfb2fisKtydKu5AQiOeNEbGBKxGz3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273113,"id":"chatcmpl-DEzPfb2fisKtydKu5AQiOeNEbGBKxGz3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":10.982,"prompt_per_token_ms":10.982,"prompt_per_second":91.05809506465125,"predicted_n":3,"predicted_ms":338.424,"predicted_per_token_ms":112.80799999999999,"predicted_per_second":8.86461953052975,"draft_n":16,"draft_n_accepted":16}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,twoEND tail"}}],"created":1798273114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-5E1mjFw2xiMMiZjZivTlrPH4LPCLdN8V","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":304.422,"prompt_per_token_ms":0.9483551401869159,"prompt_per_second":1054.4572994067446,"predicted_n":5,"predicted_ms":805.143,"predicted_per_token_ms":161.0286,"predicted_per_second":6.210076967693937,"draft_n":16,"draft_n_accepted":16}}'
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,two"}}],"created":1798273115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-fRKVBxkFN9v6v5SqoJ6dGNBrXyWU1AYE","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":32.522,"prompt_per_token_ms":32.522,"prompt_per_second":30.74841645655249,"predicted_n":3,"predicted_ms":382.66,"predicted_per_token_ms":127.55333333333334,"predicted_per_second":7.839857837244551,"draft_n":16,"draft_n_accepted":16}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273115,"id":"chatcmpl-d4pQbNMB2fSrO3pMpqaJny3O00nfXguR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273115,"id":"chatcmpl-d4pQbNMB2fSrO3pMpqaJny3O00nfXguR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":",twoE"}}],"created":1798273116,"id":"chatcmpl-d4pQbNMB2fSrO3pMpqaJny3O00nfXguR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ND"}}],"created":1798273116,"id":"chatcmpl-d4pQbNMB2fSrO3pMpqaJny3O00nfXguR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798273116,"id":"chatcmpl-d4pQbNMB2fSrO3pMpqaJny3O00nfXguR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273116,"id":"chatcmpl-d4pQbNMB2fSrO3pMpqaJny3O00nfXguR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273116,"id":"chatcmpl-d4pQbNMB2fSrO3pMpqaJny3O00nfXguR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":30.622,"prompt_per_token_ms":30.622,"prompt_per_second":32.65626020508132,"predicted_n":5,"predicted_ms":502.158,"predicted_per_token_ms":100.4316,"predicted_per_second":9.957025478036792,"draft_n":16,"draft_n_accepted":16}}

        data: [DONE]

- stopcheck:
    cells: [begins-inside-token stream]
    role: reply
    attempt: 0
    mode: stream
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273116,"id":"chatcmpl-dZ8ztGxQrZqXfyLyQIgWQ8WJb8PLxbfF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273116,"id":"chatcmpl-dZ8ztGxQrZqXfyLyQIgWQ8WJb8PLxbfF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":",two"}}],"created":1798273117,"id":"chatcmpl-dZ8ztGxQrZqXfyLyQIgWQ8WJb8PLxbfF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":25.161,"prompt_per_token_ms":25.161,"prompt_per_second":39.744048328762766,"predicted_n":3,"predicted_ms":315.511,"predicted_per_token_ms":105.17033333333335,"predicted_per_second":9.50838481067221,"draft_n":16,"draft_n_accepted":16}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273117,"id":"chatcmpl-dZ8ztGxQrZqXfyLyQIgWQ8WJb8PLxbfF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273117,"id":"chatcmpl-dZ8ztGxQrZqXfyLyQIgWQ8WJb8PLxbfF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":25.161,"prompt_per_token_ms":25.161,"prompt_per_second":39.744048328762766,"predicted_n":3,"predicted_ms":315.511,"predicted_per_token_ms":105.17033333333335,"predicted_per_second":9.50838481067221,"draft_n":16,"draft_n_accepted":16}}

        data: [DONE]

- stopcheck:
    cells: [ends-inside-token whole]
    role: control
    attempt: 0
    mode: whole
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,ENDING tail"}}],"created":1798273114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":19}},"id":"chatcmpl-ONB2SP0hK5gNcfibZR5KpGznGBZVKvKn","timings":{"cache_n":19,"prompt_n":319,"prompt_ms":593.678,"prompt_per_token_ms":1.8610595611285266,"prompt_per_second":537.3283160231641,"predicted_n":6,"predicted_ms":418.711,"predicted_per_token_ms":69.78516666666667,"predicted_per_second":14.329692795269288,"draft_n":16,"draft_n_accepted":16}}'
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,"}}],"created":1798273115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-x2mCEL4E8DjBpcuQAJWaEnnYtvzMS6ts","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":23.233,"prompt_per_token_ms":23.233,"prompt_per_second":43.042224422158135,"predicted_n":4,"predicted_ms":579.483,"predicted_per_token_ms":144.87075,"predicted_per_second":6.902704652250368,"draft_n":16,"draft_n_accepted":16}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273116,"id":"chatcmpl-6v6S7b5Ap7NMvaxgmrun6W2K7JY6ONte","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273116,"id":"chatcmpl-6v6S7b5Ap7NMvaxgmrun6W2K7JY6ONte","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798273116,"id":"chatcmpl-6v6S7b5Ap7NMvaxgmrun6W2K7JY6ONte","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"}}],"created":1798273116,"id":"chatcmpl-6v6S7b5Ap7NMvaxgmrun6W2K7JY6ONte","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"DING"}}],"created":1798273116,"id":"chatcmpl-6v6S7b5Ap7NMvaxgmrun6W2K7JY6ONte","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798273116,"id":"chatcmpl-6v6S7b5Ap7NMvaxgmrun6W2K7JY6ONte","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273116,"id":"chatcmpl-6v6S7b5Ap7NMvaxgmrun6W2K7JY6ONte","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273116,"id":"chatcmpl-6v6S7b5Ap7NMvaxgmrun6W2K7JY6ONte","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":17.584,"prompt_per_token_ms":17.584,"prompt_per_second":56.86988171064604,"predicted_n":6,"predicted_ms":361.048,"predicted_per_token_ms":60.17466666666667,"predicted_per_second":16.61828898096652,"draft_n":16,"draft_n_accepted":16}}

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273117,"id":"chatcmpl-VJNogmbbR75p5QWkIyuG2OHhuSkel8wR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273117,"id":"chatcmpl-VJNogmbbR75p5QWkIyuG2OHhuSkel8wR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798273117,"id":"chatcmpl-VJNogmbbR75p5QWkIyuG2OHhuSkel8wR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273117,"id":"chatcmpl-VJNogmbbR75p5QWkIyuG2OHhuSkel8wR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273117,"id":"chatcmpl-VJNogmbbR75p5QWkIyuG2OHhuSkel8wR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":28.385,"prompt_per_token_ms":28.385,"prompt_per_second":35.22987493394398,"predicted_n":4,"predicted_ms":300.898,"predicted_per_token_ms":75.2245,"predicted_per_second":13.293541332943388,"draft_n":16,"draft_n_accepted":16}}

        data: [DONE]

- stopcheck:
    cells: [across-words whole]
    role: control
    attempt: 0
    mode: whole
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"N,O P Q R S"}}],"created":1798273118,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-Xn96VAlyyhF2yNMU27Q4fjRSQ9uApo5O","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":420.395,"prompt_per_token_ms":1.3096417445482866,"prompt_per_second":763.5675971407842,"predicted_n":7,"predicted_ms":897.913,"predicted_per_token_ms":128.27328571428572,"predicted_per_second":7.795855500477217,"draft_n":16,"draft_n_accepted":16}}'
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
    body: '{"model": "scripted", "stop": ["O P Q"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"N,"}}],"created":1798273119,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-OxnFb3Habvzzzqh9L6kTaIl5d3asTAyF","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":35.614,"prompt_per_token_ms":35.614,"prompt_per_second":28.07884539787724,"predicted_n":4,"predicted_ms":587.52,"predicted_per_token_ms":146.88,"predicted_per_second":6.808278867102397,"draft_n":16,"draft_n_accepted":16}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273120,"id":"chatcmpl-ouw1wBcSAYmXWg3Mpak335HmXDGUMVL2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"N"}}],"created":1798273120,"id":"chatcmpl-ouw1wBcSAYmXWg3Mpak335HmXDGUMVL2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":",O"}}],"created":1798273121,"id":"chatcmpl-ouw1wBcSAYmXWg3Mpak335HmXDGUMVL2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" P"}}],"created":1798273121,"id":"chatcmpl-ouw1wBcSAYmXWg3Mpak335HmXDGUMVL2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Q"}}],"created":1798273121,"id":"chatcmpl-ouw1wBcSAYmXWg3Mpak335HmXDGUMVL2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" R"}}],"created":1798273121,"id":"chatcmpl-ouw1wBcSAYmXWg3Mpak335HmXDGUMVL2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" S"}}],"created":1798273121,"id":"chatcmpl-ouw1wBcSAYmXWg3Mpak335HmXDGUMVL2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273121,"id":"chatcmpl-ouw1wBcSAYmXWg3Mpak335HmXDGUMVL2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273121,"id":"chatcmpl-ouw1wBcSAYmXWg3Mpak335HmXDGUMVL2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":26.851,"prompt_per_token_ms":26.851,"prompt_per_second":37.242560798480504,"predicted_n":7,"predicted_ms":594.097,"predicted_per_token_ms":84.871,"predicted_per_second":11.782587691908898,"draft_n":16,"draft_n_accepted":16}}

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
    body: '{"model": "scripted", "stop": ["O P Q"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273121,"id":"chatcmpl-JOEcrKLdkCBI2Oot8HAFzKi0B9BroAsO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"N"}}],"created":1798273121,"id":"chatcmpl-JOEcrKLdkCBI2Oot8HAFzKi0B9BroAsO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798273122,"id":"chatcmpl-JOEcrKLdkCBI2Oot8HAFzKi0B9BroAsO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":22.67,"prompt_per_token_ms":22.67,"prompt_per_second":44.11116012351125,"predicted_n":4,"predicted_ms":558.371,"predicted_per_token_ms":139.59275,"predicted_per_second":7.163695822311689,"draft_n":16,"draft_n_accepted":16}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273122,"id":"chatcmpl-JOEcrKLdkCBI2Oot8HAFzKi0B9BroAsO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273122,"id":"chatcmpl-JOEcrKLdkCBI2Oot8HAFzKi0B9BroAsO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":22.67,"prompt_per_token_ms":22.67,"prompt_per_second":44.11116012351125,"predicted_n":4,"predicted_ms":558.371,"predicted_per_token_ms":139.59275,"predicted_per_second":7.163695822311689,"draft_n":16,"draft_n_accepted":16}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"go,one two three four five six seven eight nine ten eleven twelve and so much more"}}],"created":1798273119,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-XMv9XEez9iEmNNyteFYJobrNRY9ikadv","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":696.429,"prompt_per_token_ms":2.1695607476635512,"prompt_per_second":460.92279327828106,"predicted_n":17,"predicted_ms":493.131,"predicted_per_token_ms":29.00770588235294,"predicted_per_second":34.4735982933541,"draft_n":16,"draft_n_accepted":16}}'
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
    body: '{"model": "scripted", "stop": ["one two three four five six seven eight nine ten eleven twelve"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"go,"}}],"created":1798273120,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-vzaKaaJnXzZbi0CR4Jl1PjpAGeoAlkyq","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":40.419,"prompt_per_token_ms":40.419,"prompt_per_second":24.74083970409956,"predicted_n":12,"predicted_ms":550.229,"predicted_per_token_ms":45.85241666666667,"predicted_per_second":21.809101301458117,"draft_n":16,"draft_n_accepted":16}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273121,"id":"chatcmpl-5D2DkKbF4kfI93J9UgunKGM0sF0hunaz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"go,one"}}],"created":1798273121,"id":"chatcmpl-5D2DkKbF4kfI93J9UgunKGM0sF0hunaz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798273121,"id":"chatcmpl-5D2DkKbF4kfI93J9UgunKGM0sF0hunaz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798273121,"id":"chatcmpl-5D2DkKbF4kfI93J9UgunKGM0sF0hunaz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798273121,"id":"chatcmpl-5D2DkKbF4kfI93J9UgunKGM0sF0hunaz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798273121,"id":"chatcmpl-5D2DkKbF4kfI93J9UgunKGM0sF0hunaz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798273121,"id":"chatcmpl-5D2DkKbF4kfI93J9UgunKGM0sF0hunaz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798273121,"id":"chatcmpl-5D2DkKbF4kfI93J9UgunKGM0sF0hunaz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798273121,"id":"chatcmpl-5D2DkKbF4kfI93J9UgunKGM0sF0hunaz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nine"}}],"created":1798273121,"id":"chatcmpl-5D2DkKbF4kfI93J9UgunKGM0sF0hunaz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ten"}}],"created":1798273121,"id":"chatcmpl-5D2DkKbF4kfI93J9UgunKGM0sF0hunaz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eleven"}}],"created":1798273121,"id":"chatcmpl-5D2DkKbF4kfI93J9UgunKGM0sF0hunaz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twelve"}}],"created":1798273121,"id":"chatcmpl-5D2DkKbF4kfI93J9UgunKGM0sF0hunaz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798273121,"id":"chatcmpl-5D2DkKbF4kfI93J9UgunKGM0sF0hunaz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" so"}}],"created":1798273121,"id":"chatcmpl-5D2DkKbF4kfI93J9UgunKGM0sF0hunaz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" much"}}],"created":1798273121,"id":"chatcmpl-5D2DkKbF4kfI93J9UgunKGM0sF0hunaz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798273121,"id":"chatcmpl-5D2DkKbF4kfI93J9UgunKGM0sF0hunaz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273121,"id":"chatcmpl-5D2DkKbF4kfI93J9UgunKGM0sF0hunaz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273121,"id":"chatcmpl-5D2DkKbF4kfI93J9UgunKGM0sF0hunaz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":39.589,"prompt_per_token_ms":39.589,"prompt_per_second":25.259541791911897,"predicted_n":17,"predicted_ms":503.444,"predicted_per_token_ms":29.61435294117647,"predicted_per_second":33.76741007937328,"draft_n":16,"draft_n_accepted":16}}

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
    body: '{"model": "scripted", "stop": ["one two three four five six seven eight nine ten eleven twelve"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273122,"id":"chatcmpl-4IhvuHK2Fbb4GEIqWX1f4bQqMPHc7Iiu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"go,"}}],"created":1798273122,"id":"chatcmpl-4IhvuHK2Fbb4GEIqWX1f4bQqMPHc7Iiu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":47.261,"prompt_per_token_ms":47.261,"prompt_per_second":21.159095237087662,"predicted_n":12,"predicted_ms":504.72,"predicted_per_token_ms":42.06,"predicted_per_second":23.775558725630052,"draft_n":16,"draft_n_accepted":16}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273122,"id":"chatcmpl-4IhvuHK2Fbb4GEIqWX1f4bQqMPHc7Iiu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273122,"id":"chatcmpl-4IhvuHK2Fbb4GEIqWX1f4bQqMPHc7Iiu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":47.261,"prompt_per_token_ms":47.261,"prompt_per_second":21.159095237087662,"predicted_n":12,"predicted_ms":504.72,"predicted_per_token_ms":42.06,"predicted_per_second":23.775558725630052,"draft_n":16,"draft_n_accepted":16}}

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
    body: '{"model": "scripted", "stop": ["one two three four five six seven eight nine ten eleven zebra"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"go,one two three four five six seven eight nine ten eleven twelve and so much more"}}],"created":1798273123,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-vlpHZSEJP9BJFO7S0e5swl0GQjgguE99","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":29.459,"prompt_per_token_ms":29.459,"prompt_per_second":33.94548355341322,"predicted_n":17,"predicted_ms":504.721,"predicted_per_token_ms":29.689470588235295,"predicted_per_second":33.681974793995096,"draft_n":16,"draft_n_accepted":16}}'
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
    body: '{"model": "scripted", "stop": ["one two three four five six seven eight nine ten eleven zebra"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273124,"id":"chatcmpl-rSmeg1dbNyldBz3EGGQP3ujoP5lheFgS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"go,one two three four five six seven eight nine ten eleven twelve"}}],"created":1798273124,"id":"chatcmpl-rSmeg1dbNyldBz3EGGQP3ujoP5lheFgS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798273124,"id":"chatcmpl-rSmeg1dbNyldBz3EGGQP3ujoP5lheFgS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" so much"}}],"created":1798273124,"id":"chatcmpl-rSmeg1dbNyldBz3EGGQP3ujoP5lheFgS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798273124,"id":"chatcmpl-rSmeg1dbNyldBz3EGGQP3ujoP5lheFgS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273124,"id":"chatcmpl-rSmeg1dbNyldBz3EGGQP3ujoP5lheFgS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273124,"id":"chatcmpl-rSmeg1dbNyldBz3EGGQP3ujoP5lheFgS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":33.618,"prompt_per_token_ms":33.618,"prompt_per_second":29.745969421143432,"predicted_n":17,"predicted_ms":452.669,"predicted_per_token_ms":26.627588235294116,"predicted_per_second":37.5550346942247,"draft_n":16,"draft_n_accepted":16}}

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
    body: '{"model": "scripted", "stop": ["0123456789"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273123,"id":"chatcmpl-p8tKo6V9oBe6jMVJkKvk2wZW335niTWd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"go,one"}}],"created":1798273123,"id":"chatcmpl-p8tKo6V9oBe6jMVJkKvk2wZW335niTWd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798273124,"id":"chatcmpl-p8tKo6V9oBe6jMVJkKvk2wZW335niTWd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798273124,"id":"chatcmpl-p8tKo6V9oBe6jMVJkKvk2wZW335niTWd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798273124,"id":"chatcmpl-p8tKo6V9oBe6jMVJkKvk2wZW335niTWd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798273124,"id":"chatcmpl-p8tKo6V9oBe6jMVJkKvk2wZW335niTWd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798273124,"id":"chatcmpl-p8tKo6V9oBe6jMVJkKvk2wZW335niTWd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798273124,"id":"chatcmpl-p8tKo6V9oBe6jMVJkKvk2wZW335niTWd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798273124,"id":"chatcmpl-p8tKo6V9oBe6jMVJkKvk2wZW335niTWd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nine"}}],"created":1798273124,"id":"chatcmpl-p8tKo6V9oBe6jMVJkKvk2wZW335niTWd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ten"}}],"created":1798273124,"id":"chatcmpl-p8tKo6V9oBe6jMVJkKvk2wZW335niTWd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eleven"}}],"created":1798273124,"id":"chatcmpl-p8tKo6V9oBe6jMVJkKvk2wZW335niTWd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twelve"}}],"created":1798273124,"id":"chatcmpl-p8tKo6V9oBe6jMVJkKvk2wZW335niTWd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798273124,"id":"chatcmpl-p8tKo6V9oBe6jMVJkKvk2wZW335niTWd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" so"}}],"created":1798273124,"id":"chatcmpl-p8tKo6V9oBe6jMVJkKvk2wZW335niTWd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" much"}}],"created":1798273124,"id":"chatcmpl-p8tKo6V9oBe6jMVJkKvk2wZW335niTWd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798273124,"id":"chatcmpl-p8tKo6V9oBe6jMVJkKvk2wZW335niTWd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273124,"id":"chatcmpl-p8tKo6V9oBe6jMVJkKvk2wZW335niTWd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273124,"id":"chatcmpl-p8tKo6V9oBe6jMVJkKvk2wZW335niTWd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":45.157,"prompt_per_token_ms":45.157,"prompt_per_second":22.14496091414399,"predicted_n":17,"predicted_ms":537.864,"predicted_per_token_ms":31.639058823529414,"predicted_per_second":31.606502759061765,"draft_n":16,"draft_n_accepted":16}}

        data: [DONE]

...
