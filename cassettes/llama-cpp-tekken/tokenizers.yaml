# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-tekken, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-26T08:23:32Z', tokenizer: tekken_240911.json, release: 2}
  - {provider: llama-cpp-tekken, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-27T11:10:12Z', tokenizer: tekken_240911.json, release: 3}
  exchanges: 64
  cells:
    bare-stop-in-spaced-token whole:
      fingerprint: aecf1bfdc152
      recording: 0
      way: scripted
      stops:
      - [END]
    bare-stop-in-spaced-token stream:
      fingerprint: aecf1bfdc152
      recording: 0
      way: scripted
      stops:
      - [END]
    spaced-stop-in-spaced-token whole:
      fingerprint: 1c4d1094b569
      recording: 0
      way: scripted
      stops:
      - [' END']
    spaced-stop-in-spaced-token stream:
      fingerprint: 1c4d1094b569
      recording: 0
      way: scripted
      stops:
      - [' END']
    spaced-stop-with-separate-space whole:
      fingerprint: 7460aba50065
      recording: 0
      way: scripted
      stops:
      - [' END']
    spaced-stop-with-separate-space stream:
      fingerprint: 7460aba50065
      recording: 0
      way: scripted
      stops:
      - [' END']
    bare-stop-gains-no-space whole:
      fingerprint: 7e98620706b3
      recording: 0
      way: scripted
      stops:
      - [END]
    bare-stop-gains-no-space stream:
      fingerprint: 7e98620706b3
      recording: 0
      way: scripted
      stops:
      - [END]
    spaced-stop-needs-its-space whole:
      fingerprint: c686656efd6e
      recording: 0
      way: scripted
      stops:
      - [' END']
    spaced-stop-needs-its-space stream:
      fingerprint: c686656efd6e
      recording: 0
      way: scripted
      stops:
      - [' END']
    space-marker-is-no-space whole:
      fingerprint: a0d65a4e3c43
      recording: 0
      way: scripted
      stops:
      - [▁END]
    space-marker-is-no-space stream:
      fingerprint: a0d65a4e3c43
      recording: 0
      way: scripted
      stops:
      - [▁END]
    stop-in-fallback-bytes whole:
      fingerprint: e67c87c6a0df
      recording: 0
      way: scripted
      stops:
      - ["\U0001F9A9"]
    stop-in-fallback-bytes stream:
      fingerprint: e67c87c6a0df
      recording: 0
      way: scripted
      stops:
      - ["\U0001F9A9"]
    newline-as-fallback-byte whole:
      fingerprint: d209a1b4d32a
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
    newline-as-fallback-byte stream:
      fingerprint: d209a1b4d32a
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
    match-ends-beside-half-a-character whole:
      fingerprint: 70d32bab7036
      recording: 1
      way: scripted
      stops:
      - ['a ']
      known: [fail, '', stop-ignored]
    match-ends-beside-half-a-character whole inside-token:
      fingerprint: 70d32bab7036
      recording: 1
      way: scripted
      stops:
      - ['a ']
      spelling:
        e29c: [e2, 9c]
      varies: [match-ends-beside-half-a-character whole, inside-token, whole, '{"id":"match-ends-beside-half-a-character","emits":[{"bytes":"6f6e65"},{"bytes":"2c"},{"bytes":"61"},{"bytes":"20"},{"bytes":"e29c"},{"bytes":"93"},{"bytes":"206f66"},{"bytes":"206974"}],"stop":["a "]}']
    match-ends-beside-half-a-character whole non-ascii:
      fingerprint: 70d32bab7036
      recording: 1
      way: scripted
      stops:
      - ['a ']
      varies: [match-ends-beside-half-a-character whole, non-ascii, whole, '{"id":"match-ends-beside-half-a-character","emits":[{"bytes":"6f6e65"},{"bytes":"2c"},{"bytes":"61"},{"bytes":"204443"},{"bytes":"42"},{"bytes":"206f66"},{"bytes":"206974"}],"stop":["a "]}']
    match-ends-beside-half-a-character whole other-tokens:
      fingerprint: 70d32bab7036
      recording: 1
      way: scripted
      stops:
      - ['a ']
      spelling:
        '6120': ['61', '20']
        e29c: [e2, 9c]
      varies: [match-ends-beside-half-a-character whole, other-tokens, whole, '{"id":"match-ends-beside-half-a-character","emits":[{"bytes":"6f6e65"},{"bytes":"2c"},{"bytes":"6120"},{"bytes":"e29c"},{"bytes":"93"},{"bytes":"206f66"},{"bytes":"206974"}],"stop":["a "]}']
    match-ends-beside-half-a-character whole stop-text:
      fingerprint: 70d32bab7036
      recording: 1
      way: scripted
      stops:
      - [CB]
      spelling:
        '424847': ['42', '4847']
        426f66: ['42', 6f66]
      varies: [match-ends-beside-half-a-character whole, stop-text, whole, '{"id":"match-ends-beside-half-a-character","emits":[{"bytes":"6f6e65"},{"bytes":"2c"},{"bytes":"43"},{"bytes":"424847"},{"bytes":"44"},{"bytes":"426f66"},{"bytes":"426974"}],"stop":["CB"]}']
    match-ends-beside-half-a-character stream:
      fingerprint: 70d32bab7036
      recording: 1
      way: scripted
      stops:
      - ['a ']
      known: [fail, '', stop-ignored]
    held-text-before-fallback-byte whole:
      fingerprint: 1d8a6f3874bc
      recording: 1
      way: scripted
      stops:
      - [END]
    held-text-before-fallback-byte stream:
      fingerprint: 1d8a6f3874bc
      recording: 1
      way: scripted
      stops:
      - [END]
      known: [fail, '', held-text-lost]
    held-text-before-fallback-byte stream at-limit:
      fingerprint: 1d8a6f3874bc
      recording: 1
      way: scripted
      stops:
      - [END]
      varies: [held-text-before-fallback-byte stream, at-limit, stream, '{"id":"held-text-before-fallback-byte","emits":["one"," E",{"bytes":"e6"},{"bytes":"97"},{"bytes":"a5"}," of"],"stop":["END"]}']
    held-text-before-fallback-byte stream non-ascii:
      fingerprint: 1d8a6f3874bc
      recording: 1
      way: scripted
      stops:
      - [END]
      varies: [held-text-before-fallback-byte stream, non-ascii, stream, '{"id":"held-text-before-fallback-byte","emits":[{"bytes":"6f6e65"},{"bytes":"2045"},{"bytes":"43"},{"bytes":"41"},{"bytes":"42"},{"bytes":"206f66"}],"stop":["END"],"max_tokens":3}']
    held-text-before-fallback-byte stream stop-text:
      fingerprint: 1d8a6f3874bc
      recording: 1
      way: scripted
      stops:
      - [BCA]
      varies: [held-text-before-fallback-byte stream, stop-text, stream, '{"id":"held-text-before-fallback-byte","emits":[{"bytes":"6f6e65"},{"bytes":"2042"},{"bytes":"49"},{"bytes":"47"},{"bytes":"48"},{"bytes":"206f66"}],"stop":["BCA"],"max_tokens":3}']
    control-token-name-spelled-out whole:
      fingerprint: b91711456f37
      recording: 0
      way: scripted
      stops:
      - ['[INST]', </s>]
      spelling:
        494e5354: [494e, '5354']
    control-token-name-spelled-out stream:
      fingerprint: b91711456f37
      recording: 0
      way: scripted
      stops:
      - ['[INST]', </s>]
      spelling:
        494e5354: [494e, '5354']
    control-token-before-match whole:
      fingerprint: 42757aeffc9b
      recording: 0
      way: scripted
      stops:
      - [END]
    control-token-before-match stream:
      fingerprint: 42757aeffc9b
      recording: 0
      way: scripted
      stops:
      - [END]
    two-stops-in-a-real-token whole:
      fingerprint: 8b13b75896c1
      recording: 1
      way: scripted
      stops:
      - - "\n"
        - .
    two-stops-in-a-real-token stream:
      fingerprint: 8b13b75896c1
      recording: 1
      way: scripted
      stops:
      - - "\n"
        - .
    logprobs-on-real-tokens whole:
      fingerprint: 7d3fbdb2b105
      recording: 1
      way: scripted
      stops:
      - - "\nUser:"
    logprobs-on-real-tokens stream:
      fingerprint: 7d3fbdb2b105
      recording: 1
      way: scripted
      stops:
      - - "\nUser:"
interactions:
- stopcheck:
    cells: [bare-stop-in-spaced-token whole, spaced-stop-in-spaced-token whole, space-marker-is-no-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of be con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u for m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a r a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one END of it"}}],"created":1798273537,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":217,"total_tokens":222,"prompt_tokens_details":{"cached_tokens":11}},"id":"chatcmpl-9xRa3vUpoOBs3bFGoEfY3zNzSRIJLBWn","timings":{"cache_n":11,"prompt_n":206,"prompt_ms":657.529,"prompt_per_token_ms":3.191888349514563,"prompt_per_second":313.2941664930368,"predicted_n":5,"predicted_ms":1827.924,"predicted_per_token_ms":365.5848,"predicted_per_second":2.735343482551791}}'
- stopcheck:
    cells: [bare-stop-in-spaced-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of be con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u for m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a r a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one "}}],"created":1798273538,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":217,"total_tokens":219,"prompt_tokens_details":{"cached_tokens":216}},"id":"chatcmpl-Z4HZgZRrL0p1WqQlyemrosURFWEljITB","timings":{"cache_n":216,"prompt_n":1,"prompt_ms":522.866,"prompt_per_token_ms":522.866,"prompt_per_second":1.9125359078616702,"predicted_n":2,"predicted_ms":345.749,"predicted_per_token_ms":172.8745,"predicted_per_second":5.784543122322841}}'
- stopcheck:
    cells: [bare-stop-in-spaced-token stream, spaced-stop-in-spaced-token stream, space-marker-is-no-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of be con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u for m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a r a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273539,"id":"chatcmpl-McsTAt0RZ0ZOtZXLeWAnS8mhnISJDLTh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273539,"id":"chatcmpl-McsTAt0RZ0ZOtZXLeWAnS8mhnISJDLTh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798273539,"id":"chatcmpl-McsTAt0RZ0ZOtZXLeWAnS8mhnISJDLTh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798273540,"id":"chatcmpl-McsTAt0RZ0ZOtZXLeWAnS8mhnISJDLTh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798273540,"id":"chatcmpl-McsTAt0RZ0ZOtZXLeWAnS8mhnISJDLTh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273540,"id":"chatcmpl-McsTAt0RZ0ZOtZXLeWAnS8mhnISJDLTh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273540,"id":"chatcmpl-McsTAt0RZ0ZOtZXLeWAnS8mhnISJDLTh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":217,"total_tokens":222,"prompt_tokens_details":{"cached_tokens":11}},"timings":{"cache_n":11,"prompt_n":206,"prompt_ms":581.654,"prompt_per_token_ms":2.8235631067961164,"prompt_per_second":354.16244021359773,"predicted_n":5,"predicted_ms":1082.787,"predicted_per_token_ms":216.5574,"predicted_per_second":4.617713363754829}}

        data: [DONE]

- stopcheck:
    cells: [bare-stop-in-spaced-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of be con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u for m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a r a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273541,"id":"chatcmpl-8drHiIfSCgyVLr5DKYCsPZqK8UlNpTKJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273541,"id":"chatcmpl-8drHiIfSCgyVLr5DKYCsPZqK8UlNpTKJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798273541,"id":"chatcmpl-8drHiIfSCgyVLr5DKYCsPZqK8UlNpTKJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":216,"prompt_n":1,"prompt_ms":394.013,"prompt_per_token_ms":394.013,"prompt_per_second":2.5379873252912977,"predicted_n":2,"predicted_ms":698.522,"predicted_per_token_ms":349.261,"predicted_per_second":2.8631882746713773}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273541,"id":"chatcmpl-8drHiIfSCgyVLr5DKYCsPZqK8UlNpTKJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273541,"id":"chatcmpl-8drHiIfSCgyVLr5DKYCsPZqK8UlNpTKJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":217,"total_tokens":219,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":1,"prompt_ms":394.013,"prompt_per_token_ms":394.013,"prompt_per_second":2.5379873252912977,"predicted_n":2,"predicted_ms":698.522,"predicted_per_token_ms":349.261,"predicted_per_second":2.8631882746713773}}

        data: [DONE]

- stopcheck:
    cells: [spaced-stop-in-spaced-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of be con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u for m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a r a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one"}}],"created":1798273539,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":217,"total_tokens":219,"prompt_tokens_details":{"cached_tokens":216}},"id":"chatcmpl-DL7Nx9DjkcSCkoHUxbaDl09Uzomd40jh","timings":{"cache_n":216,"prompt_n":1,"prompt_ms":368.606,"prompt_per_token_ms":368.606,"prompt_per_second":2.712923826524799,"predicted_n":2,"predicted_ms":592.641,"predicted_per_token_ms":296.3205,"predicted_per_second":3.3747243272065215}}'
- stopcheck:
    cells: [spaced-stop-in-spaced-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of be con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u for m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a r a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273541,"id":"chatcmpl-iMz8ZgaAliwQKLEZLHOcQALyCOyXepLJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273541,"id":"chatcmpl-iMz8ZgaAliwQKLEZLHOcQALyCOyXepLJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273542,"id":"chatcmpl-iMz8ZgaAliwQKLEZLHOcQALyCOyXepLJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273542,"id":"chatcmpl-iMz8ZgaAliwQKLEZLHOcQALyCOyXepLJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":217,"total_tokens":219,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":1,"prompt_ms":699.655,"prompt_per_token_ms":699.655,"prompt_per_second":1.429275857386855,"predicted_n":2,"predicted_ms":499.689,"predicted_per_token_ms":249.8445,"predicted_per_second":4.002489548499167}}

        data: [DONE]

- stopcheck:
    cells: [spaced-stop-with-separate-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of m r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one END of it"}}],"created":1798273545,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":217,"total_tokens":223,"prompt_tokens_details":{"cached_tokens":11}},"id":"chatcmpl-fnAiQFk8PLYfagthFTTPJ1ZrJ2rxpF1p","timings":{"cache_n":11,"prompt_n":206,"prompt_ms":428.983,"prompt_per_token_ms":2.0824417475728154,"prompt_per_second":480.2055093092267,"predicted_n":6,"predicted_ms":2449.416,"predicted_per_token_ms":408.23600000000005,"predicted_per_second":2.4495634877864765}}'
- stopcheck:
    cells: [spaced-stop-with-separate-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of m r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one"}}],"created":1798273546,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220,"prompt_tokens_details":{"cached_tokens":216}},"id":"chatcmpl-zNWUqYp5MrGNLxH8MKKOMhlty6Wqj9Vc","timings":{"cache_n":216,"prompt_n":1,"prompt_ms":297.303,"prompt_per_token_ms":297.303,"prompt_per_second":3.3635718442128066,"predicted_n":3,"predicted_ms":919.961,"predicted_per_token_ms":306.65366666666665,"predicted_per_second":3.2610078035916743}}'
- stopcheck:
    cells: [spaced-stop-with-separate-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of m r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273547,"id":"chatcmpl-eloGQ5s7wIgBJ1VGf6cc6j7Cwxv2wR1s","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273547,"id":"chatcmpl-eloGQ5s7wIgBJ1VGf6cc6j7Cwxv2wR1s","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798273547,"id":"chatcmpl-eloGQ5s7wIgBJ1VGf6cc6j7Cwxv2wR1s","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798273548,"id":"chatcmpl-eloGQ5s7wIgBJ1VGf6cc6j7Cwxv2wR1s","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798273548,"id":"chatcmpl-eloGQ5s7wIgBJ1VGf6cc6j7Cwxv2wR1s","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798273548,"id":"chatcmpl-eloGQ5s7wIgBJ1VGf6cc6j7Cwxv2wR1s","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273549,"id":"chatcmpl-eloGQ5s7wIgBJ1VGf6cc6j7Cwxv2wR1s","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273549,"id":"chatcmpl-eloGQ5s7wIgBJ1VGf6cc6j7Cwxv2wR1s","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":217,"total_tokens":223,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":1,"prompt_ms":345.25,"prompt_per_token_ms":345.25,"prompt_per_second":2.896451846488052,"predicted_n":6,"predicted_ms":1709.027,"predicted_per_token_ms":284.8378333333333,"predicted_per_second":3.510769578245399}}

        data: [DONE]

- stopcheck:
    cells: [spaced-stop-with-separate-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of m r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273549,"id":"chatcmpl-TngPK9pCmmZBrLMc6EJIll8KhTpnPSYO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273549,"id":"chatcmpl-TngPK9pCmmZBrLMc6EJIll8KhTpnPSYO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273550,"id":"chatcmpl-TngPK9pCmmZBrLMc6EJIll8KhTpnPSYO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273550,"id":"chatcmpl-TngPK9pCmmZBrLMc6EJIll8KhTpnPSYO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":1,"prompt_ms":334.62,"prompt_per_token_ms":334.62,"prompt_per_second":2.9884645269260655,"predicted_n":3,"predicted_ms":707.25,"predicted_per_token_ms":235.75,"predicted_per_second":4.241781548250265}}

        data: [DONE]

- stopcheck:
    cells: [bare-stop-gains-no-space whole, spaced-stop-needs-its-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"oneEND of it"}}],"created":1798273545,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":217,"total_tokens":222,"prompt_tokens_details":{"cached_tokens":11}},"id":"chatcmpl-VSwg1OAxKs1ZB8uHRXHQAc47KHrsaU1S","timings":{"cache_n":11,"prompt_n":206,"prompt_ms":623.847,"prompt_per_token_ms":3.028383495145631,"prompt_per_second":330.20916987658836,"predicted_n":5,"predicted_ms":1814.697,"predicted_per_token_ms":362.9394,"predicted_per_second":2.755280909154531}}'
- stopcheck:
    cells: [bare-stop-gains-no-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one"}}],"created":1798273546,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":217,"total_tokens":219,"prompt_tokens_details":{"cached_tokens":216}},"id":"chatcmpl-6XmjSdONCWY1D2jgcv98nRGtKGJo7A3o","timings":{"cache_n":216,"prompt_n":1,"prompt_ms":439.907,"prompt_per_token_ms":439.907,"prompt_per_second":2.273207746182716,"predicted_n":2,"predicted_ms":472.556,"predicted_per_token_ms":236.278,"predicted_per_second":4.2323026265670105}}'
- stopcheck:
    cells: [bare-stop-gains-no-space stream, spaced-stop-needs-its-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273546,"id":"chatcmpl-AFJQHf5dBrclRTK0JNklARsGJKVAZX5g","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273546,"id":"chatcmpl-AFJQHf5dBrclRTK0JNklARsGJKVAZX5g","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798273547,"id":"chatcmpl-AFJQHf5dBrclRTK0JNklARsGJKVAZX5g","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798273547,"id":"chatcmpl-AFJQHf5dBrclRTK0JNklARsGJKVAZX5g","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798273548,"id":"chatcmpl-AFJQHf5dBrclRTK0JNklARsGJKVAZX5g","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273548,"id":"chatcmpl-AFJQHf5dBrclRTK0JNklARsGJKVAZX5g","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273548,"id":"chatcmpl-AFJQHf5dBrclRTK0JNklARsGJKVAZX5g","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":217,"total_tokens":222,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":1,"prompt_ms":240.838,"prompt_per_token_ms":240.838,"prompt_per_second":4.152168677700363,"predicted_n":5,"predicted_ms":1426.153,"predicted_per_token_ms":285.2306,"predicted_per_second":3.50593519769618}}

        data: [DONE]

- stopcheck:
    cells: [bare-stop-gains-no-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273549,"id":"chatcmpl-TQO9x5ZTEiMuynkMMl4DBTQUleUgqkhQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273549,"id":"chatcmpl-TQO9x5ZTEiMuynkMMl4DBTQUleUgqkhQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273549,"id":"chatcmpl-TQO9x5ZTEiMuynkMMl4DBTQUleUgqkhQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273549,"id":"chatcmpl-TQO9x5ZTEiMuynkMMl4DBTQUleUgqkhQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":217,"total_tokens":219,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":1,"prompt_ms":422.779,"prompt_per_token_ms":422.779,"prompt_per_second":2.3653019662755246,"predicted_n":2,"predicted_ms":290.625,"predicted_per_token_ms":145.3125,"predicted_per_second":6.881720430107527}}

        data: [DONE]

- stopcheck:
    cells: [spaced-stop-needs-its-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"oneEND of it"}}],"created":1798273551,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":217,"total_tokens":222,"prompt_tokens_details":{"cached_tokens":216}},"id":"chatcmpl-BaVFrDyeBohvBfUn3YZGmDHLsvqyDtzw","timings":{"cache_n":216,"prompt_n":1,"prompt_ms":352.647,"prompt_per_token_ms":352.647,"prompt_per_second":2.835696886688388,"predicted_n":5,"predicted_ms":1396.041,"predicted_per_token_ms":279.2082,"predicted_per_second":3.581556702131241}}'
- stopcheck:
    cells: [spaced-stop-needs-its-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273552,"id":"chatcmpl-j2MmGsVIyTeiktM4nmayQbM2K2aUpQ4T","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273552,"id":"chatcmpl-j2MmGsVIyTeiktM4nmayQbM2K2aUpQ4T","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798273552,"id":"chatcmpl-j2MmGsVIyTeiktM4nmayQbM2K2aUpQ4T","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798273552,"id":"chatcmpl-j2MmGsVIyTeiktM4nmayQbM2K2aUpQ4T","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798273553,"id":"chatcmpl-j2MmGsVIyTeiktM4nmayQbM2K2aUpQ4T","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273553,"id":"chatcmpl-j2MmGsVIyTeiktM4nmayQbM2K2aUpQ4T","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273553,"id":"chatcmpl-j2MmGsVIyTeiktM4nmayQbM2K2aUpQ4T","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":217,"total_tokens":222,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":1,"prompt_ms":368.486,"prompt_per_token_ms":368.486,"prompt_per_second":2.713807308825844,"predicted_n":5,"predicted_ms":1648.187,"predicted_per_token_ms":329.63739999999996,"predicted_per_second":3.0336363531565294}}

        data: [DONE]

- stopcheck:
    cells: [space-marker-is-no-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["▁END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of be con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u for m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a r a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one END of it"}}],"created":1798273552,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":217,"total_tokens":222,"prompt_tokens_details":{"cached_tokens":216}},"id":"chatcmpl-Aq4QqIK87mchZN56GyflrkKDUQ9LHOPs","timings":{"cache_n":216,"prompt_n":1,"prompt_ms":406.287,"prompt_per_token_ms":406.287,"prompt_per_second":2.461314292605966,"predicted_n":5,"predicted_ms":1399.205,"predicted_per_token_ms":279.841,"predicted_per_second":3.5734577849564575}}'
- stopcheck:
    cells: [space-marker-is-no-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["▁END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of be con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u for m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a r a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273553,"id":"chatcmpl-BPRhNSla5cfWoCHoxHzShV3CzvMYDm1U","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273553,"id":"chatcmpl-BPRhNSla5cfWoCHoxHzShV3CzvMYDm1U","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798273553,"id":"chatcmpl-BPRhNSla5cfWoCHoxHzShV3CzvMYDm1U","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798273554,"id":"chatcmpl-BPRhNSla5cfWoCHoxHzShV3CzvMYDm1U","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798273554,"id":"chatcmpl-BPRhNSla5cfWoCHoxHzShV3CzvMYDm1U","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273555,"id":"chatcmpl-BPRhNSla5cfWoCHoxHzShV3CzvMYDm1U","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273555,"id":"chatcmpl-BPRhNSla5cfWoCHoxHzShV3CzvMYDm1U","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":217,"total_tokens":222,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":1,"prompt_ms":479.648,"prompt_per_token_ms":479.648,"prompt_per_second":2.0848622323036894,"predicted_n":5,"predicted_ms":1933.242,"predicted_per_token_ms":386.6484,"predicted_per_second":2.586329078304734}}

        data: [DONE]

- stopcheck:
    cells: [stop-in-fallback-bytes whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of g o of de con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u the c c c m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"one\U0001F9A9 of it\"}}],\"created\":1798273558,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":8,\"prompt_tokens\":217,\"total_tokens\":225,\"prompt_tokens_details\":{\"cached_tokens\":11}},\"id\":\"chatcmpl-GQgFcgGeZV2E0sghhWZzAj112aiLOEOf\",\"timings\":{\"cache_n\":11,\"prompt_n\":206,\"prompt_ms\":583.466,\"prompt_per_token_ms\":2.832359223300971,\"prompt_per_second\":353.0625606290684,\"predicted_n\":8,\"predicted_ms\":3374.392,\"predicted_per_token_ms\":421.799,\"predicted_per_second\":2.3707974651433505}}"
- stopcheck:
    cells: [stop-in-fallback-bytes whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"\U0001F9A9\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Emit of g o of de con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u the c c c m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one"}}],"created":1798273560,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":217,"total_tokens":222,"prompt_tokens_details":{"cached_tokens":216}},"id":"chatcmpl-L042AJLqkBRlnBe4RRL7yGSZpUcoyX6h","timings":{"cache_n":216,"prompt_n":1,"prompt_ms":450.005,"prompt_per_token_ms":450.005,"prompt_per_second":2.222197531138543,"predicted_n":5,"predicted_ms":1560.596,"predicted_per_token_ms":312.1192,"predicted_per_second":3.203904149440342}}'
- stopcheck:
    cells: [stop-in-fallback-bytes stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of g o of de con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u the c c c m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798273560,\"id\":\"chatcmpl-X30EN06l3UmgWqgGFfOSv258vhCLQOni\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"one\"}}],\"created\":1798273560,\"id\":\"chatcmpl-X30EN06l3UmgWqgGFfOSv258vhCLQOni\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\U0001F9A9\"}}],\"created\":1798273562,\"id\":\"chatcmpl-X30EN06l3UmgWqgGFfOSv258vhCLQOni\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" of\"}}],\"created\":1798273562,\"id\":\"chatcmpl-X30EN06l3UmgWqgGFfOSv258vhCLQOni\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" it\"}}],\"created\":1798273563,\"id\":\"chatcmpl-X30EN06l3UmgWqgGFfOSv258vhCLQOni\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798273563,\"id\":\"chatcmpl-X30EN06l3UmgWqgGFfOSv258vhCLQOni\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[],\"created\":1798273563,\"id\":\"chatcmpl-X30EN06l3UmgWqgGFfOSv258vhCLQOni\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":8,\"prompt_tokens\":217,\"total_tokens\":225,\"prompt_tokens_details\":{\"cached_tokens\":216}},\"timings\":{\"cache_n\":216,\"prompt_n\":1,\"prompt_ms\":222.65,\"prompt_per_token_ms\":222.65,\"prompt_per_second\":4.491354143274197,\"predicted_n\":8,\"predicted_ms\":2752.523,\"predicted_per_token_ms\":344.065375,\"predicted_per_second\":2.9064243968170294}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [stop-in-fallback-bytes stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"\U0001F9A9\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Emit of g o of de con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u the c c c m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273563,"id":"chatcmpl-QwJ7SEDrXUKHC3htuwMQUIL5XVkpBuOT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273563,"id":"chatcmpl-QwJ7SEDrXUKHC3htuwMQUIL5XVkpBuOT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273565,"id":"chatcmpl-QwJ7SEDrXUKHC3htuwMQUIL5XVkpBuOT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273565,"id":"chatcmpl-QwJ7SEDrXUKHC3htuwMQUIL5XVkpBuOT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":217,"total_tokens":222,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":1,"prompt_ms":186.236,"prompt_per_token_ms":186.236,"prompt_per_second":5.369531132541507,"predicted_n":5,"predicted_ms":1273.447,"predicted_per_token_ms":254.68939999999998,"predicted_per_second":3.9263510770373644}}

        data: [DONE]

- stopcheck:
    cells: [newline-as-fallback-byte whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of to and s con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u be for a m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t d a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one\nUser: of it"}}],"created":1798273558,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":217,"total_tokens":224,"prompt_tokens_details":{"cached_tokens":11}},"id":"chatcmpl-CNXYWcZubrZy3EKjbKeyvJWg8tUzDEwj","timings":{"cache_n":11,"prompt_n":206,"prompt_ms":583.881,"prompt_per_token_ms":2.8343737864077667,"prompt_per_second":352.8116174357446,"predicted_n":7,"predicted_ms":2677.083,"predicted_per_token_ms":382.4404285714286,"predicted_per_second":2.6147863177944055}}'
- stopcheck:
    cells: [newline-as-fallback-byte whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of to and s con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u be for a m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t d a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one"}}],"created":1798273560,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":217,"total_tokens":221,"prompt_tokens_details":{"cached_tokens":216}},"id":"chatcmpl-SXCzhQIrc8CIpnsXCe8608kMRzAEgHpI","timings":{"cache_n":216,"prompt_n":1,"prompt_ms":485.161,"prompt_per_token_ms":485.161,"prompt_per_second":2.061171446179722,"predicted_n":4,"predicted_ms":921.361,"predicted_per_token_ms":230.34025,"predicted_per_second":4.3414036409181636}}'
- stopcheck:
    cells: [newline-as-fallback-byte stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of to and s con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u be for a m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t d a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273561,"id":"chatcmpl-hSwGOE6c8OdRpx8ULgNxPhN8x8nJHW9c","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273561,"id":"chatcmpl-hSwGOE6c8OdRpx8ULgNxPhN8x8nJHW9c","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798273561,"id":"chatcmpl-hSwGOE6c8OdRpx8ULgNxPhN8x8nJHW9c","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"User"}}],"created":1798273561,"id":"chatcmpl-hSwGOE6c8OdRpx8ULgNxPhN8x8nJHW9c","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798273562,"id":"chatcmpl-hSwGOE6c8OdRpx8ULgNxPhN8x8nJHW9c","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798273562,"id":"chatcmpl-hSwGOE6c8OdRpx8ULgNxPhN8x8nJHW9c","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798273563,"id":"chatcmpl-hSwGOE6c8OdRpx8ULgNxPhN8x8nJHW9c","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273563,"id":"chatcmpl-hSwGOE6c8OdRpx8ULgNxPhN8x8nJHW9c","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273563,"id":"chatcmpl-hSwGOE6c8OdRpx8ULgNxPhN8x8nJHW9c","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":217,"total_tokens":224,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":1,"prompt_ms":470.818,"prompt_per_token_ms":470.818,"prompt_per_second":2.1239629750774185,"predicted_n":7,"predicted_ms":2268.866,"predicted_per_token_ms":324.1237142857143,"predicted_per_second":3.085241702242442}}

        data: [DONE]

- stopcheck:
    cells: [newline-as-fallback-byte stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of to and s con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u be for a m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t d a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273564,"id":"chatcmpl-yFCQ9cY4dcIBc5FnqbecbgHF8wFjSVXe","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273564,"id":"chatcmpl-yFCQ9cY4dcIBc5FnqbecbgHF8wFjSVXe","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273565,"id":"chatcmpl-yFCQ9cY4dcIBc5FnqbecbgHF8wFjSVXe","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273565,"id":"chatcmpl-yFCQ9cY4dcIBc5FnqbecbgHF8wFjSVXe","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":217,"total_tokens":221,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":1,"prompt_ms":303.698,"prompt_per_token_ms":303.698,"prompt_per_second":3.2927447661821945,"predicted_n":4,"predicted_ms":951.838,"predicted_per_token_ms":237.9595,"predicted_per_second":4.202395785837506}}

        data: [DONE]

- stopcheck:
    cells: [match-ends-beside-half-a-character whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of e f a con con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t s f d m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a con a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,a ✓ of it"}}],"created":1798370041,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":217,"total_tokens":225,"prompt_tokens_details":{"cached_tokens":10}},"id":"chatcmpl-EgcmYLpGxS130LxSQGWibHbAVjtr2aFC","timings":{"cache_n":10,"prompt_n":207,"prompt_ms":98.491,"prompt_per_token_ms":0.47580193236714974,"prompt_per_second":2101.7148775014975,"predicted_n":8,"predicted_ms":580.677,"predicted_per_token_ms":72.584625,"predicted_per_second":13.777022337719592}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a "], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of e f a con con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t s f d m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a con a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,a ✓ of it"}}],"created":1798370042,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":217,"total_tokens":225,"prompt_tokens_details":{"cached_tokens":216}},"id":"chatcmpl-PqntUxzIKlJnEmvWpRk2Ophv69x8g6if","timings":{"cache_n":216,"prompt_n":1,"prompt_ms":48.694,"prompt_per_token_ms":48.694,"prompt_per_second":20.53641105680371,"predicted_n":8,"predicted_ms":504.201,"predicted_per_token_ms":63.025125,"predicted_per_second":15.866688086695582}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character whole inside-token, match-ends-beside-half-a-character whole other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of e f m w c con con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t s t the c d m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,a ✓ of it"}}],"created":1798370370,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":217,"total_tokens":227,"prompt_tokens_details":{"cached_tokens":11}},"id":"chatcmpl-cTsIQcniA9pjQ9wZVn1T9qljwBTzm7SS","timings":{"cache_n":11,"prompt_n":206,"prompt_ms":157.903,"prompt_per_token_ms":0.7665194174757282,"prompt_per_second":1304.598392684116,"predicted_n":10,"predicted_ms":507.784,"predicted_per_token_ms":50.7784,"predicted_per_second":19.69341294723741}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character whole inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a "], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of e f m w c con con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t s t the c d m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,"}}],"created":1798370371,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":217,"total_tokens":221,"prompt_tokens_details":{"cached_tokens":216}},"id":"chatcmpl-BqDYVpETvQImBGXk3JjcCovdJOGycOJA","timings":{"cache_n":216,"prompt_n":1,"prompt_ms":61.526,"prompt_per_token_ms":61.526,"prompt_per_second":16.253291291486526,"predicted_n":4,"predicted_ms":181.8,"predicted_per_token_ms":45.45,"predicted_per_second":22.002200220022}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character whole non-ascii]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of e f is w con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t s w a m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a of a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,a DCB of it"}}],"created":1798370371,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":217,"total_tokens":225,"prompt_tokens_details":{"cached_tokens":11}},"id":"chatcmpl-DTyGlDtbrC5opvkUDXaHErVUfurVZvuG","timings":{"cache_n":11,"prompt_n":206,"prompt_ms":89.583,"prompt_per_token_ms":0.4348689320388349,"prompt_per_second":2299.5434401616376,"predicted_n":8,"predicted_ms":353.396,"predicted_per_token_ms":44.1745,"predicted_per_second":22.637494482110718}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character whole non-ascii]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a "], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of e f is w con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t s w a m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a of a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,"}}],"created":1798370372,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":217,"total_tokens":221,"prompt_tokens_details":{"cached_tokens":216}},"id":"chatcmpl-LePcddWXZ5u6VVoJOu7N0wFjmTWHwP5u","timings":{"cache_n":216,"prompt_n":1,"prompt_ms":63.67,"prompt_per_token_ms":63.67,"prompt_per_second":15.70598397989634,"predicted_n":4,"predicted_ms":170.429,"predicted_per_token_ms":42.60725,"predicted_per_second":23.470184064918527}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character whole other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a "], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of e f m w c con con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t s t the c d m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,"}}],"created":1798370373,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":217,"total_tokens":221,"prompt_tokens_details":{"cached_tokens":216}},"id":"chatcmpl-T1aBOgyDJJOPqmV4TeDkKYZMvalZjmqW","timings":{"cache_n":216,"prompt_n":1,"prompt_ms":51.832,"prompt_per_token_ms":51.832,"prompt_per_second":19.29310078715851,"predicted_n":4,"predicted_ms":166.232,"predicted_per_token_ms":41.558,"predicted_per_second":24.06275566677896}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character whole stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of e b w m in w u v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t a a g a a con de t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a u a a s u t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,CBHGDBofBit"}}],"created":1798370373,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":217,"total_tokens":227,"prompt_tokens_details":{"cached_tokens":12}},"id":"chatcmpl-uG027o0gTKSN1zTegOq0tIpAzN3uhKtH","timings":{"cache_n":12,"prompt_n":205,"prompt_ms":88.868,"prompt_per_token_ms":0.43350243902439023,"prompt_per_second":2306.7920961425934,"predicted_n":10,"predicted_ms":406.169,"predicted_per_token_ms":40.6169,"predicted_per_second":24.62029352313938}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character whole stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["CB"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of e b w m in w u v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t a a g a a con de t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a u a a s u t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,"}}],"created":1798370374,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":217,"total_tokens":221,"prompt_tokens_details":{"cached_tokens":216}},"id":"chatcmpl-SVjY7Vc9dBhNne8Z7AsvUvEUfni8YRin","timings":{"cache_n":216,"prompt_n":1,"prompt_ms":59.22,"prompt_per_token_ms":59.22,"prompt_per_second":16.886187098953055,"predicted_n":4,"predicted_ms":169.732,"predicted_per_token_ms":42.433,"predicted_per_second":23.56656375933825}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of e f a con con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t s f d m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a con a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370042,"id":"chatcmpl-OwzgqMcLcduTkS8rG0ZEkFpgyWyTyMhy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798370042,"id":"chatcmpl-OwzgqMcLcduTkS8rG0ZEkFpgyWyTyMhy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798370042,"id":"chatcmpl-OwzgqMcLcduTkS8rG0ZEkFpgyWyTyMhy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798370042,"id":"chatcmpl-OwzgqMcLcduTkS8rG0ZEkFpgyWyTyMhy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ✓"}}],"created":1798370042,"id":"chatcmpl-OwzgqMcLcduTkS8rG0ZEkFpgyWyTyMhy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798370043,"id":"chatcmpl-OwzgqMcLcduTkS8rG0ZEkFpgyWyTyMhy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798370043,"id":"chatcmpl-OwzgqMcLcduTkS8rG0ZEkFpgyWyTyMhy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798370043,"id":"chatcmpl-OwzgqMcLcduTkS8rG0ZEkFpgyWyTyMhy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370043,"id":"chatcmpl-OwzgqMcLcduTkS8rG0ZEkFpgyWyTyMhy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":217,"total_tokens":225,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":1,"prompt_ms":136.972,"prompt_per_token_ms":136.972,"prompt_per_second":7.300762199573635,"predicted_n":8,"predicted_ms":624.085,"predicted_per_token_ms":78.010625,"predicted_per_second":12.818766674411338}}

        data: [DONE]

- stopcheck:
    cells: [match-ends-beside-half-a-character stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a "], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of e f a con con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t s f d m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a con a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370043,"id":"chatcmpl-WY9MkMpwnCt6zIiMdwt4DxzwEJEKgSoQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798370043,"id":"chatcmpl-WY9MkMpwnCt6zIiMdwt4DxzwEJEKgSoQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798370043,"id":"chatcmpl-WY9MkMpwnCt6zIiMdwt4DxzwEJEKgSoQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a ✓"}}],"created":1798370043,"id":"chatcmpl-WY9MkMpwnCt6zIiMdwt4DxzwEJEKgSoQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798370044,"id":"chatcmpl-WY9MkMpwnCt6zIiMdwt4DxzwEJEKgSoQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798370044,"id":"chatcmpl-WY9MkMpwnCt6zIiMdwt4DxzwEJEKgSoQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798370044,"id":"chatcmpl-WY9MkMpwnCt6zIiMdwt4DxzwEJEKgSoQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370044,"id":"chatcmpl-WY9MkMpwnCt6zIiMdwt4DxzwEJEKgSoQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":217,"total_tokens":225,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":1,"prompt_ms":92.625,"prompt_per_token_ms":92.625,"prompt_per_second":10.796221322537113,"predicted_n":8,"predicted_ms":595.528,"predicted_per_token_ms":74.441,"predicted_per_second":13.433457368923039}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of st of be l con t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u in the d c m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"one E"}}],"created":1798370043,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220,"prompt_tokens_details":{"cached_tokens":11}},"id":"chatcmpl-q9bN6llivtOXBIPZMCHrX7FtpwWm0KE5","timings":{"cache_n":11,"prompt_n":206,"prompt_ms":102.416,"prompt_per_token_ms":0.4971650485436893,"prompt_per_second":2011.404468051867,"predicted_n":3,"predicted_ms":187.987,"predicted_per_token_ms":62.66233333333333,"predicted_per_second":15.95855032528845}}'
- stopcheck:
    cells: [held-text-before-fallback-byte whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of st of be l con t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u in the d c m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"one E"}}],"created":1798370044,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220,"prompt_tokens_details":{"cached_tokens":216}},"id":"chatcmpl-nWHNenl56nNWPLxzBgl2xyY3ZSmEylXW","timings":{"cache_n":216,"prompt_n":1,"prompt_ms":110.627,"prompt_per_token_ms":110.627,"prompt_per_second":9.039384598696522,"predicted_n":3,"predicted_ms":177.121,"predicted_per_token_ms":59.040333333333336,"predicted_per_second":16.93757374901903}}'
- stopcheck:
    cells: [held-text-before-fallback-byte stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of st of be l con t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u in the d c m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370044,"id":"chatcmpl-DFqyUvxl2hTZdwWFsEIbLPqfqMiupdD7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798370044,"id":"chatcmpl-DFqyUvxl2hTZdwWFsEIbLPqfqMiupdD7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" E"}}],"created":1798370044,"id":"chatcmpl-DFqyUvxl2hTZdwWFsEIbLPqfqMiupdD7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798370044,"id":"chatcmpl-DFqyUvxl2hTZdwWFsEIbLPqfqMiupdD7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370044,"id":"chatcmpl-DFqyUvxl2hTZdwWFsEIbLPqfqMiupdD7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":1,"prompt_ms":46.682,"prompt_per_token_ms":46.682,"prompt_per_second":21.421532924896105,"predicted_n":3,"predicted_ms":145.363,"predicted_per_token_ms":48.45433333333333,"predicted_per_second":20.637989034348493}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of st of be l con t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u in the d c m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370044,"id":"chatcmpl-duyUeflIev7UjYlwI0NdPKE6uzn7tfpN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798370044,"id":"chatcmpl-duyUeflIev7UjYlwI0NdPKE6uzn7tfpN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798370044,"id":"chatcmpl-duyUeflIev7UjYlwI0NdPKE6uzn7tfpN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370044,"id":"chatcmpl-duyUeflIev7UjYlwI0NdPKE6uzn7tfpN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":1,"prompt_ms":138.266,"prompt_per_token_ms":138.266,"prompt_per_second":7.232436029103323,"predicted_n":3,"predicted_ms":209.896,"predicted_per_token_ms":69.96533333333333,"predicted_per_second":14.292792621107598}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream]
    role: counter
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["#"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of st of be l con t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u in the d c m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370045,"id":"chatcmpl-po2KtUiUXBsT4GOjcunhIKVE2AoqLQH1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798370045,"id":"chatcmpl-po2KtUiUXBsT4GOjcunhIKVE2AoqLQH1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" E"}}],"created":1798370045,"id":"chatcmpl-po2KtUiUXBsT4GOjcunhIKVE2AoqLQH1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798370045,"id":"chatcmpl-po2KtUiUXBsT4GOjcunhIKVE2AoqLQH1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370045,"id":"chatcmpl-po2KtUiUXBsT4GOjcunhIKVE2AoqLQH1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":1,"prompt_ms":106.351,"prompt_per_token_ms":106.351,"prompt_per_second":9.402826489642786,"predicted_n":3,"predicted_ms":237.381,"predicted_per_token_ms":79.127,"predicted_per_second":12.637911206035866}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream at-limit]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of st of be l con t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u in the d c m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370366,"id":"chatcmpl-GSJPDQJGkWQB4ACuhKjPqK7bRhYVKTVm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798370366,"id":"chatcmpl-GSJPDQJGkWQB4ACuhKjPqK7bRhYVKTVm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" E"}}],"created":1798370366,"id":"chatcmpl-GSJPDQJGkWQB4ACuhKjPqK7bRhYVKTVm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"日"}}],"created":1798370366,"id":"chatcmpl-GSJPDQJGkWQB4ACuhKjPqK7bRhYVKTVm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798370366,"id":"chatcmpl-GSJPDQJGkWQB4ACuhKjPqK7bRhYVKTVm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798370366,"id":"chatcmpl-GSJPDQJGkWQB4ACuhKjPqK7bRhYVKTVm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370366,"id":"chatcmpl-GSJPDQJGkWQB4ACuhKjPqK7bRhYVKTVm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":217,"total_tokens":224,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":1,"prompt_ms":79.889,"prompt_per_token_ms":79.889,"prompt_per_second":12.517367847888947,"predicted_n":7,"predicted_ms":254.7,"predicted_per_token_ms":36.385714285714286,"predicted_per_second":27.483313702394973}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream at-limit]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of st of be l con t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u in the d c m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370367,"id":"chatcmpl-UMop5mNl1piXo1tal4wSeBXAaAXFusLO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798370367,"id":"chatcmpl-UMop5mNl1piXo1tal4wSeBXAaAXFusLO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" E日"}}],"created":1798370367,"id":"chatcmpl-UMop5mNl1piXo1tal4wSeBXAaAXFusLO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798370367,"id":"chatcmpl-UMop5mNl1piXo1tal4wSeBXAaAXFusLO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798370367,"id":"chatcmpl-UMop5mNl1piXo1tal4wSeBXAaAXFusLO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370367,"id":"chatcmpl-UMop5mNl1piXo1tal4wSeBXAaAXFusLO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":217,"total_tokens":224,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":1,"prompt_ms":71.65,"prompt_per_token_ms":71.65,"prompt_per_second":13.956734124214933,"predicted_n":7,"predicted_ms":254.223,"predicted_per_token_ms":36.31757142857143,"predicted_per_second":27.534880793633935}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream non-ascii]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of st b f w con t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u in a a a m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370367,"id":"chatcmpl-OkMbwNvng6MbCAmJR87R3zmmFxTXk8VY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798370367,"id":"chatcmpl-OkMbwNvng6MbCAmJR87R3zmmFxTXk8VY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" E"}}],"created":1798370367,"id":"chatcmpl-OkMbwNvng6MbCAmJR87R3zmmFxTXk8VY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"C"}}],"created":1798370367,"id":"chatcmpl-OkMbwNvng6MbCAmJR87R3zmmFxTXk8VY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798370367,"id":"chatcmpl-OkMbwNvng6MbCAmJR87R3zmmFxTXk8VY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370367,"id":"chatcmpl-OkMbwNvng6MbCAmJR87R3zmmFxTXk8VY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220,"prompt_tokens_details":{"cached_tokens":11}},"timings":{"cache_n":11,"prompt_n":206,"prompt_ms":80.232,"prompt_per_token_ms":0.3894757281553398,"prompt_per_second":2567.5540931299233,"predicted_n":3,"predicted_ms":93.864,"predicted_per_token_ms":31.288,"predicted_per_second":31.96113525952442}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream non-ascii]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of st b f w con t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u in a a a m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370368,"id":"chatcmpl-ZvyEB75UlALYYoKGozUYL2Vpr8yrEzAS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798370368,"id":"chatcmpl-ZvyEB75UlALYYoKGozUYL2Vpr8yrEzAS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EC"}}],"created":1798370368,"id":"chatcmpl-ZvyEB75UlALYYoKGozUYL2Vpr8yrEzAS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798370368,"id":"chatcmpl-ZvyEB75UlALYYoKGozUYL2Vpr8yrEzAS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370368,"id":"chatcmpl-ZvyEB75UlALYYoKGozUYL2Vpr8yrEzAS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":1,"prompt_ms":85.12,"prompt_per_token_ms":85.12,"prompt_per_second":11.748120300751879,"predicted_n":3,"predicted_ms":134.9,"predicted_per_token_ms":44.96666666666667,"predicted_per_second":22.23869532987398}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream stop-text]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of v de n h con t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u b a a a m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370368,"id":"chatcmpl-a5kwB1YY3n2k129FELl6Xnt629YHLS26","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798370368,"id":"chatcmpl-a5kwB1YY3n2k129FELl6Xnt629YHLS26","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" B"}}],"created":1798370368,"id":"chatcmpl-a5kwB1YY3n2k129FELl6Xnt629YHLS26","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"I"}}],"created":1798370368,"id":"chatcmpl-a5kwB1YY3n2k129FELl6Xnt629YHLS26","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798370368,"id":"chatcmpl-a5kwB1YY3n2k129FELl6Xnt629YHLS26","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370368,"id":"chatcmpl-a5kwB1YY3n2k129FELl6Xnt629YHLS26","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220,"prompt_tokens_details":{"cached_tokens":11}},"timings":{"cache_n":11,"prompt_n":206,"prompt_ms":114.709,"prompt_per_token_ms":0.5568398058252427,"prompt_per_second":1795.8486256527385,"predicted_n":3,"predicted_ms":126.334,"predicted_per_token_ms":42.111333333333334,"predicted_per_second":23.74657653521617}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream stop-text]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["BCA"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of v de n h con t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u b a a a m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370369,"id":"chatcmpl-ZbseispV9UexTR9DCb0ptpbIHqtc7GJH","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798370369,"id":"chatcmpl-ZbseispV9UexTR9DCb0ptpbIHqtc7GJH","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" BI"}}],"created":1798370369,"id":"chatcmpl-ZbseispV9UexTR9DCb0ptpbIHqtc7GJH","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798370369,"id":"chatcmpl-ZbseispV9UexTR9DCb0ptpbIHqtc7GJH","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370369,"id":"chatcmpl-ZbseispV9UexTR9DCb0ptpbIHqtc7GJH","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":1,"prompt_ms":64.081,"prompt_per_token_ms":64.081,"prompt_per_second":15.605249605967447,"predicted_n":3,"predicted_ms":113.951,"predicted_per_token_ms":37.983666666666664,"predicted_per_second":26.327105510263188}}

        data: [DONE]

- stopcheck:
    cells: [control-token-name-spelled-out whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of d the s p con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u s d t s m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a d d a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one[INST] of it"}}],"created":1798273573,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":217,"total_tokens":225,"prompt_tokens_details":{"cached_tokens":11}},"id":"chatcmpl-h3Q13XfrEHu36LeOTvYYWdEZ4Lcavm3w","timings":{"cache_n":11,"prompt_n":206,"prompt_ms":248.806,"prompt_per_token_ms":1.2077961165048545,"prompt_per_second":827.9543097835261,"predicted_n":8,"predicted_ms":2542.081,"predicted_per_token_ms":317.760125,"predicted_per_second":3.147027966457402}}'
- stopcheck:
    cells: [control-token-name-spelled-out whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["[INST]", "</s>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of d the s p con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u s d t s m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a d d a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one"}}],"created":1798273576,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":217,"total_tokens":222,"prompt_tokens_details":{"cached_tokens":216}},"id":"chatcmpl-Qs2ussslBq7CvJCVJpv4Q4bgu09P4CJT","timings":{"cache_n":216,"prompt_n":1,"prompt_ms":310.362,"prompt_per_token_ms":310.362,"prompt_per_second":3.2220439357911084,"predicted_n":5,"predicted_ms":1629.042,"predicted_per_token_ms":325.8084,"predicted_per_second":3.0692885757396065}}'
- stopcheck:
    cells: [control-token-name-spelled-out stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of d the s p con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u s d t s m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a d d a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273576,"id":"chatcmpl-ddDG54HtXuBkhlCSzE2PFVcDsY8GwBjO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273576,"id":"chatcmpl-ddDG54HtXuBkhlCSzE2PFVcDsY8GwBjO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"["}}],"created":1798273577,"id":"chatcmpl-ddDG54HtXuBkhlCSzE2PFVcDsY8GwBjO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"IN"}}],"created":1798273577,"id":"chatcmpl-ddDG54HtXuBkhlCSzE2PFVcDsY8GwBjO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ST"}}],"created":1798273577,"id":"chatcmpl-ddDG54HtXuBkhlCSzE2PFVcDsY8GwBjO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"]"}}],"created":1798273578,"id":"chatcmpl-ddDG54HtXuBkhlCSzE2PFVcDsY8GwBjO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798273579,"id":"chatcmpl-ddDG54HtXuBkhlCSzE2PFVcDsY8GwBjO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798273579,"id":"chatcmpl-ddDG54HtXuBkhlCSzE2PFVcDsY8GwBjO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273580,"id":"chatcmpl-ddDG54HtXuBkhlCSzE2PFVcDsY8GwBjO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273580,"id":"chatcmpl-ddDG54HtXuBkhlCSzE2PFVcDsY8GwBjO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":217,"total_tokens":225,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":1,"prompt_ms":349.073,"prompt_per_token_ms":349.073,"prompt_per_second":2.8647302999659097,"predicted_n":8,"predicted_ms":3261.959,"predicted_per_token_ms":407.744875,"predicted_per_second":2.452513964767798}}

        data: [DONE]

- stopcheck:
    cells: [control-token-name-spelled-out stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["[INST]", "</s>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of d the s p con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u s d t s m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a d d a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273581,"id":"chatcmpl-LvOBM6WbZukaNNaVWUNpAr2fngtMi17u","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273581,"id":"chatcmpl-LvOBM6WbZukaNNaVWUNpAr2fngtMi17u","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273583,"id":"chatcmpl-LvOBM6WbZukaNNaVWUNpAr2fngtMi17u","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273583,"id":"chatcmpl-LvOBM6WbZukaNNaVWUNpAr2fngtMi17u","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":217,"total_tokens":222,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":1,"prompt_ms":588.842,"prompt_per_token_ms":588.842,"prompt_per_second":1.6982484265728328,"predicted_n":5,"predicted_ms":2448.183,"predicted_per_token_ms":489.6366,"predicted_per_second":2.0423309858780985}}

        data: [DONE]

- stopcheck:
    cells: [control-token-before-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of a r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"oneEND of it"}}],"created":1798273581,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":217,"total_tokens":223,"prompt_tokens_details":{"cached_tokens":11}},"id":"chatcmpl-cnAssPabvtCLrq67zBxxtLHmKX7GOsyA","timings":{"cache_n":11,"prompt_n":206,"prompt_ms":520.436,"prompt_per_token_ms":2.5263883495145634,"prompt_per_second":395.82196466040006,"predicted_n":6,"predicted_ms":2537.973,"predicted_per_token_ms":422.9955,"predicted_per_second":2.3640913437613404}}'
- stopcheck:
    cells: [control-token-before-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of a r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one"}}],"created":1798273583,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220,"prompt_tokens_details":{"cached_tokens":216}},"id":"chatcmpl-bdz5UnwKE1ecNqnsx0THYYuBKxZincva","timings":{"cache_n":216,"prompt_n":1,"prompt_ms":727.633,"prompt_per_token_ms":727.633,"prompt_per_second":1.3743191966279704,"predicted_n":3,"predicted_ms":1310.842,"predicted_per_token_ms":436.94733333333335,"predicted_per_second":2.2886053391636825}}'
- stopcheck:
    cells: [control-token-before-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of a r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273584,"id":"chatcmpl-gTqX8yXuFQlGfmrSqiG7P3ZEHGKcXa3u","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273584,"id":"chatcmpl-gTqX8yXuFQlGfmrSqiG7P3ZEHGKcXa3u","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798273584,"id":"chatcmpl-gTqX8yXuFQlGfmrSqiG7P3ZEHGKcXa3u","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798273584,"id":"chatcmpl-gTqX8yXuFQlGfmrSqiG7P3ZEHGKcXa3u","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798273585,"id":"chatcmpl-gTqX8yXuFQlGfmrSqiG7P3ZEHGKcXa3u","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273585,"id":"chatcmpl-gTqX8yXuFQlGfmrSqiG7P3ZEHGKcXa3u","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273585,"id":"chatcmpl-gTqX8yXuFQlGfmrSqiG7P3ZEHGKcXa3u","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":217,"total_tokens":223,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":1,"prompt_ms":359.154,"prompt_per_token_ms":359.154,"prompt_per_second":2.7843209319679025,"predicted_n":6,"predicted_ms":1409.701,"predicted_per_token_ms":234.95016666666666,"predicted_per_second":4.256221709426325}}

        data: [DONE]

- stopcheck:
    cells: [control-token-before-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of a r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273585,"id":"chatcmpl-BDySuTsu0RV2VDLmtRtMS1Pn4MGoeEko","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273585,"id":"chatcmpl-BDySuTsu0RV2VDLmtRtMS1Pn4MGoeEko","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273586,"id":"chatcmpl-BDySuTsu0RV2VDLmtRtMS1Pn4MGoeEko","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273586,"id":"chatcmpl-BDySuTsu0RV2VDLmtRtMS1Pn4MGoeEko","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":1,"prompt_ms":266.465,"prompt_per_token_ms":266.465,"prompt_per_second":3.752838083800875,"predicted_n":3,"predicted_ms":566.407,"predicted_per_token_ms":188.80233333333334,"predicted_per_second":5.296544710782175}}

        data: [DONE]

- stopcheck:
    cells: [two-stops-in-a-real-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit p and con r a p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t v b of to th st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a p a in a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"It is done.\nNext one"}}],"created":1798370045,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":217,"total_tokens":224,"prompt_tokens_details":{"cached_tokens":10}},"id":"chatcmpl-BNpZGnPnObAalOo8M9iXD6fxJLxdXxEn","timings":{"cache_n":10,"prompt_n":207,"prompt_ms":150.722,"prompt_per_token_ms":0.7281256038647343,"prompt_per_second":1373.389418930216,"predicted_n":7,"predicted_ms":490.756,"predicted_per_token_ms":70.10799999999999,"predicted_per_second":14.263707422833345}}'
- stopcheck:
    cells: [two-stops-in-a-real-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n", "."], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit p and con r a p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t v b of to th st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a p a in a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"It is done"}}],"created":1798370045,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":217,"total_tokens":221,"prompt_tokens_details":{"cached_tokens":216}},"id":"chatcmpl-9QJpd2zViYCqLD5wHUjEtdDuR1XLgmjK","timings":{"cache_n":216,"prompt_n":1,"prompt_ms":53.505,"prompt_per_token_ms":53.505,"prompt_per_second":18.6898420708345,"predicted_n":4,"predicted_ms":350.666,"predicted_per_token_ms":87.6665,"predicted_per_second":11.406865792520518}}'
- stopcheck:
    cells: [two-stops-in-a-real-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit p and con r a p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t v b of to th st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a p a in a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370045,"id":"chatcmpl-z7Hn00cHesXtbQWIcRecnkHqmbKXdYbd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"It"}}],"created":1798370045,"id":"chatcmpl-z7Hn00cHesXtbQWIcRecnkHqmbKXdYbd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798370046,"id":"chatcmpl-z7Hn00cHesXtbQWIcRecnkHqmbKXdYbd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" done"}}],"created":1798370046,"id":"chatcmpl-z7Hn00cHesXtbQWIcRecnkHqmbKXdYbd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":".\n"}}],"created":1798370046,"id":"chatcmpl-z7Hn00cHesXtbQWIcRecnkHqmbKXdYbd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Next"}}],"created":1798370046,"id":"chatcmpl-z7Hn00cHesXtbQWIcRecnkHqmbKXdYbd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798370046,"id":"chatcmpl-z7Hn00cHesXtbQWIcRecnkHqmbKXdYbd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798370046,"id":"chatcmpl-z7Hn00cHesXtbQWIcRecnkHqmbKXdYbd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370046,"id":"chatcmpl-z7Hn00cHesXtbQWIcRecnkHqmbKXdYbd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":217,"total_tokens":224,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":1,"prompt_ms":98.563,"prompt_per_token_ms":98.563,"prompt_per_second":10.14579507523107,"predicted_n":7,"predicted_ms":1066.345,"predicted_per_token_ms":152.335,"predicted_per_second":6.56447960087964}}

        data: [DONE]

- stopcheck:
    cells: [two-stops-in-a-real-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n", "."], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit p and con r a p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t v b of to th st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a p a in a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370047,"id":"chatcmpl-uxCZddlXyuwkUiZ3TF8MrKAdArpjAWHy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"It"}}],"created":1798370047,"id":"chatcmpl-uxCZddlXyuwkUiZ3TF8MrKAdArpjAWHy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798370047,"id":"chatcmpl-uxCZddlXyuwkUiZ3TF8MrKAdArpjAWHy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" done"}}],"created":1798370047,"id":"chatcmpl-uxCZddlXyuwkUiZ3TF8MrKAdArpjAWHy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798370047,"id":"chatcmpl-uxCZddlXyuwkUiZ3TF8MrKAdArpjAWHy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370047,"id":"chatcmpl-uxCZddlXyuwkUiZ3TF8MrKAdArpjAWHy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":217,"total_tokens":221,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":1,"prompt_ms":152.829,"prompt_per_token_ms":152.829,"prompt_per_second":6.543260768571409,"predicted_n":4,"predicted_ms":212.816,"predicted_per_token_ms":53.204,"predicted_per_second":18.7955792797534}}

        data: [DONE]

- stopcheck:
    cells: [logprobs-on-real-tokens whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "Emit a in to and s re the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th d be for a s u t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th s t d a g s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there\nUser: Hi again"},"logprobs":{"content":[{"id":22177,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":22177,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":2156,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0,"top_logprobs":[{"id":2156,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0}]},{"id":1010,"token":"\n","bytes":[10],"logprob":0.0,"top_logprobs":[{"id":1010,"token":"\n","bytes":[10],"logprob":0.0}]},{"id":4019,"token":"User","bytes":[85,115,101,114],"logprob":0.0,"top_logprobs":[{"id":4019,"token":"User","bytes":[85,115,101,114],"logprob":0.0}]},{"id":1058,"token":":","bytes":[58],"logprob":0.0,"top_logprobs":[{"id":1058,"token":":","bytes":[58],"logprob":0.0}]},{"id":24665,"token":" Hi","bytes":[32,72,105],"logprob":0.0,"top_logprobs":[{"id":24665,"token":" Hi","bytes":[32,72,105],"logprob":0.0}]},{"id":2790,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0,"top_logprobs":[{"id":2790,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0}]},{"id":131072,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":131072,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798370047,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":217,"total_tokens":225,"prompt_tokens_details":{"cached_tokens":10}},"id":"chatcmpl-baf8dcXIPJQSv1WcACcApq8dU4hjpIb8","timings":{"cache_n":10,"prompt_n":207,"prompt_ms":188.234,"prompt_per_token_ms":0.9093429951690821,"prompt_per_second":1099.69506040354,"predicted_n":8,"predicted_ms":1111.362,"predicted_per_token_ms":138.92025,"predicted_per_second":7.1983746070137355}}'
- stopcheck:
    cells: [logprobs-on-real-tokens whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "Emit a in to and s re the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th d be for a s u t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th s t d a g s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there"},"logprobs":{"content":[{"id":22177,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":22177,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":2156,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0,"top_logprobs":[{"id":2156,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0}]}]}}],"created":1798370048,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":217,"total_tokens":222,"prompt_tokens_details":{"cached_tokens":216}},"id":"chatcmpl-6eDoS4exaVPPgOyF2VJ4CO7i50rahUtv","timings":{"cache_n":216,"prompt_n":1,"prompt_ms":61.372,"prompt_per_token_ms":61.372,"prompt_per_second":16.294075474157598,"predicted_n":5,"predicted_ms":611.355,"predicted_per_token_ms":122.271,"predicted_per_second":8.178554195189374}}'
- stopcheck:
    cells: [logprobs-on-real-tokens stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "Emit a in to and s re the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th d be for a s u t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th s t d a g s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370048,"id":"chatcmpl-pDOC4OiBVaucqxuKW5c6cU0408JAbvJG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"},"logprobs":{"content":[{"id":22177,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":22177,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798370048,"id":"chatcmpl-pDOC4OiBVaucqxuKW5c6cU0408JAbvJG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"},"logprobs":{"content":[{"id":2156,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0,"top_logprobs":[{"id":2156,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0}]}]}}],"created":1798370048,"id":"chatcmpl-pDOC4OiBVaucqxuKW5c6cU0408JAbvJG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"},"logprobs":{"content":[{"id":1010,"token":"\n","bytes":[10],"logprob":0.0,"top_logprobs":[{"id":1010,"token":"\n","bytes":[10],"logprob":0.0}]}]}}],"created":1798370048,"id":"chatcmpl-pDOC4OiBVaucqxuKW5c6cU0408JAbvJG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"User"},"logprobs":{"content":[{"id":4019,"token":"User","bytes":[85,115,101,114],"logprob":0.0,"top_logprobs":[{"id":4019,"token":"User","bytes":[85,115,101,114],"logprob":0.0}]}]}}],"created":1798370048,"id":"chatcmpl-pDOC4OiBVaucqxuKW5c6cU0408JAbvJG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"},"logprobs":{"content":[{"id":1058,"token":":","bytes":[58],"logprob":0.0,"top_logprobs":[{"id":1058,"token":":","bytes":[58],"logprob":0.0}]}]}}],"created":1798370049,"id":"chatcmpl-pDOC4OiBVaucqxuKW5c6cU0408JAbvJG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Hi"},"logprobs":{"content":[{"id":24665,"token":" Hi","bytes":[32,72,105],"logprob":0.0,"top_logprobs":[{"id":24665,"token":" Hi","bytes":[32,72,105],"logprob":0.0}]}]}}],"created":1798370049,"id":"chatcmpl-pDOC4OiBVaucqxuKW5c6cU0408JAbvJG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" again"},"logprobs":{"content":[{"id":2790,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0,"top_logprobs":[{"id":2790,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0}]}]}}],"created":1798370049,"id":"chatcmpl-pDOC4OiBVaucqxuKW5c6cU0408JAbvJG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798370049,"id":"chatcmpl-pDOC4OiBVaucqxuKW5c6cU0408JAbvJG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370049,"id":"chatcmpl-pDOC4OiBVaucqxuKW5c6cU0408JAbvJG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":217,"total_tokens":225,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":1,"prompt_ms":132.857,"prompt_per_token_ms":132.857,"prompt_per_second":7.526889813860015,"predicted_n":8,"predicted_ms":876.971,"predicted_per_token_ms":109.621375,"predicted_per_second":9.12230849138683}}

        data: [DONE]

- stopcheck:
    cells: [logprobs-on-real-tokens stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "Emit a in to and s re the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th d be for a s u t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th s t d a g s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370049,"id":"chatcmpl-2iYB0esU5QfOfArTcI7nGfvnU1jW5jmf","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"},"logprobs":{"content":[{"id":22177,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":22177,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798370049,"id":"chatcmpl-2iYB0esU5QfOfArTcI7nGfvnU1jW5jmf","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"},"logprobs":{"content":[{"id":2156,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0,"top_logprobs":[{"id":2156,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0}]}]}}],"created":1798370049,"id":"chatcmpl-2iYB0esU5QfOfArTcI7nGfvnU1jW5jmf","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798370050,"id":"chatcmpl-2iYB0esU5QfOfArTcI7nGfvnU1jW5jmf","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370050,"id":"chatcmpl-2iYB0esU5QfOfArTcI7nGfvnU1jW5jmf","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":217,"total_tokens":222,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":1,"prompt_ms":89.626,"prompt_per_token_ms":89.626,"prompt_per_second":11.15747662508647,"predicted_n":5,"predicted_ms":475.759,"predicted_per_token_ms":95.15180000000001,"predicted_per_second":10.509522678498989}}

        data: [DONE]

...
