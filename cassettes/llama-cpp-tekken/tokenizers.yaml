# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-tekken, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-26T08:23:32Z', tokenizer: tekken_240911.json, edition: 2}
  exchanges: 42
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
      recording: 0
      way: scripted
      stops:
      - ['a ']
    match-ends-beside-half-a-character stream:
      fingerprint: 70d32bab7036
      recording: 0
      way: scripted
      stops:
      - ['a ']
      backing: {stop-ignored: 1}
    held-text-before-fallback-byte whole:
      fingerprint: 1d8a6f3874bc
      recording: 0
      way: scripted
      stops:
      - [END]
    held-text-before-fallback-byte stream:
      fingerprint: 1d8a6f3874bc
      recording: 0
      way: scripted
      stops:
      - [END]
      backing: {held-text-lost: 1}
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,a ✓ of it"}}],"created":1798273568,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":217,"total_tokens":225,"prompt_tokens_details":{"cached_tokens":11}},"id":"chatcmpl-MpqmhrwTmuBNvMRATMlRhHAxOLN2Q2oh","timings":{"cache_n":11,"prompt_n":206,"prompt_ms":321.28,"prompt_per_token_ms":1.5596116504854367,"prompt_per_second":641.1852589641435,"predicted_n":8,"predicted_ms":2831.818,"predicted_per_token_ms":353.97725,"predicted_per_second":2.8250403097939203}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,a ✓ of it"}}],"created":1798273571,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":217,"total_tokens":225,"prompt_tokens_details":{"cached_tokens":216}},"id":"chatcmpl-HRWGeBCBkNyZlcH2nJ3mHdE6oYV2oKU8","timings":{"cache_n":216,"prompt_n":1,"prompt_ms":334.239,"prompt_per_token_ms":334.239,"prompt_per_second":2.9918710862586355,"predicted_n":8,"predicted_ms":2204.737,"predicted_per_token_ms":275.592125,"predicted_per_second":3.6285507069550698}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273571,"id":"chatcmpl-W0UboOboyNKQJQQ5Nlde9RFJkSrMzvBx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273571,"id":"chatcmpl-W0UboOboyNKQJQQ5Nlde9RFJkSrMzvBx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798273571,"id":"chatcmpl-W0UboOboyNKQJQQ5Nlde9RFJkSrMzvBx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798273572,"id":"chatcmpl-W0UboOboyNKQJQQ5Nlde9RFJkSrMzvBx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ✓"}}],"created":1798273573,"id":"chatcmpl-W0UboOboyNKQJQQ5Nlde9RFJkSrMzvBx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798273573,"id":"chatcmpl-W0UboOboyNKQJQQ5Nlde9RFJkSrMzvBx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798273573,"id":"chatcmpl-W0UboOboyNKQJQQ5Nlde9RFJkSrMzvBx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273574,"id":"chatcmpl-W0UboOboyNKQJQQ5Nlde9RFJkSrMzvBx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273574,"id":"chatcmpl-W0UboOboyNKQJQQ5Nlde9RFJkSrMzvBx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":217,"total_tokens":225,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":1,"prompt_ms":276.478,"prompt_per_token_ms":276.478,"prompt_per_second":3.6169243122418417,"predicted_n":8,"predicted_ms":2522.284,"predicted_per_token_ms":315.2855,"predicted_per_second":3.1717284810116544}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273574,"id":"chatcmpl-NfHVns86sumSMPoAiMHiLFFVQuQCTIUC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273574,"id":"chatcmpl-NfHVns86sumSMPoAiMHiLFFVQuQCTIUC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798273575,"id":"chatcmpl-NfHVns86sumSMPoAiMHiLFFVQuQCTIUC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a ✓"}}],"created":1798273576,"id":"chatcmpl-NfHVns86sumSMPoAiMHiLFFVQuQCTIUC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798273576,"id":"chatcmpl-NfHVns86sumSMPoAiMHiLFFVQuQCTIUC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798273577,"id":"chatcmpl-NfHVns86sumSMPoAiMHiLFFVQuQCTIUC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273577,"id":"chatcmpl-NfHVns86sumSMPoAiMHiLFFVQuQCTIUC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273577,"id":"chatcmpl-NfHVns86sumSMPoAiMHiLFFVQuQCTIUC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":217,"total_tokens":225,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":1,"prompt_ms":466.376,"prompt_per_token_ms":466.376,"prompt_per_second":2.144192668576428,"predicted_n":8,"predicted_ms":2800.709,"predicted_per_token_ms":350.088625,"predicted_per_second":2.856419570901511}}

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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"one E"}}],"created":1798273566,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220,"prompt_tokens_details":{"cached_tokens":11}},"id":"chatcmpl-KgNmLXQMUXQbkGJY3OU4zvAK2HLhmj9H","timings":{"cache_n":11,"prompt_n":206,"prompt_ms":468.266,"prompt_per_token_ms":2.273135922330097,"prompt_per_second":439.92089965959514,"predicted_n":3,"predicted_ms":908.908,"predicted_per_token_ms":302.96933333333334,"predicted_per_second":3.3006640936156355}}'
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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"one E"}}],"created":1798273568,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220,"prompt_tokens_details":{"cached_tokens":216}},"id":"chatcmpl-YldpPyPWv3I65Xk9Rl7QlDKQBj9DSIDq","timings":{"cache_n":216,"prompt_n":1,"prompt_ms":342.098,"prompt_per_token_ms":342.098,"prompt_per_second":2.9231389835661123,"predicted_n":3,"predicted_ms":839.078,"predicted_per_token_ms":279.69266666666664,"predicted_per_second":3.5753529469250775}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273568,"id":"chatcmpl-vfI6t0iHeAlGhocxK5Ys15eXudJ2TGpg","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273568,"id":"chatcmpl-vfI6t0iHeAlGhocxK5Ys15eXudJ2TGpg","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" E"}}],"created":1798273569,"id":"chatcmpl-vfI6t0iHeAlGhocxK5Ys15eXudJ2TGpg","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798273569,"id":"chatcmpl-vfI6t0iHeAlGhocxK5Ys15eXudJ2TGpg","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273569,"id":"chatcmpl-vfI6t0iHeAlGhocxK5Ys15eXudJ2TGpg","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":1,"prompt_ms":334.821,"prompt_per_token_ms":334.821,"prompt_per_second":2.9866704896048932,"predicted_n":3,"predicted_ms":703.8,"predicted_per_token_ms":234.6,"predicted_per_second":4.262574595055414}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273570,"id":"chatcmpl-Nhiu2quD9WRsnAwaLdJEyPrHI0sa8gG2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273570,"id":"chatcmpl-Nhiu2quD9WRsnAwaLdJEyPrHI0sa8gG2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798273570,"id":"chatcmpl-Nhiu2quD9WRsnAwaLdJEyPrHI0sa8gG2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273570,"id":"chatcmpl-Nhiu2quD9WRsnAwaLdJEyPrHI0sa8gG2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":1,"prompt_ms":344.232,"prompt_per_token_ms":344.232,"prompt_per_second":2.9050175463059795,"predicted_n":3,"predicted_ms":663.41,"predicted_per_token_ms":221.13666666666666,"predicted_per_second":4.522090411660964}}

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

...
