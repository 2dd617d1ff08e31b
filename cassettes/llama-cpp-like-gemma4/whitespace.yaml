# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-like-gemma4, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-30T09:13:00Z', release: 4, like: gemma4}
  exchanges: 10
  cells:
    space-before whole:
      fingerprint: 7b59698b58bc
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7475726e7c3e']
    space-before stream:
      fingerprint: 7b59698b58bc
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7475726e7c3e']
    newline-before whole:
      fingerprint: b75cb5a5f400
      recording: 0
      way: scripted
      stops:
      - [STOP]
      spelling:
        '!656e64': ['!3c7475726e7c3e']
    newline-before stream:
      fingerprint: b75cb5a5f400
      recording: 0
      way: scripted
      stops:
      - [STOP]
      spelling:
        '!656e64': ['!3c7475726e7c3e']
    leading-space whole:
      fingerprint: d4c60cf9ed71
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7475726e7c3e']
    leading-space stream:
      fingerprint: d4c60cf9ed71
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7475726e7c3e']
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky65bhl7p3y4zs73d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53qytqz6krxbs3hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhfhjttd7u5iphftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufjx4gkjo3n42r7627627627627627627627627627627627627627627627627627347j34yacvtz5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one-two three END four\nSTOP five six seven"}}],"created":1798621982,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":499,"total_tokens":512,"prompt_tokens_details":{"cached_tokens":19}},"id":"chatcmpl-YfYtDrnlMmGz63yXKWUSLRAMujTIZ4yM","timings":{"cache_n":19,"prompt_n":480,"prompt_ms":79.253,"prompt_per_token_ms":0.16511041666666668,"prompt_per_second":6056.553064237316,"predicted_n":13,"predicted_ms":87.739,"predicted_per_token_ms":6.749153846153846,"predicted_per_second":148.16672175429397}}'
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky65bhl7p3y4zs73d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53qytqz6krxbs3hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhfhjttd7u5iphftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufjx4gkjo3n42r7627627627627627627627627627627627627627627627627627347j34yacvtz5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one-two three "}}],"created":1798621982,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":499,"total_tokens":505,"prompt_tokens_details":{"cached_tokens":498}},"id":"chatcmpl-zlAYFY14K8vl01GIJzV0uOVpPSuH91JG","timings":{"cache_n":498,"prompt_n":1,"prompt_ms":8.646,"prompt_per_token_ms":8.646,"prompt_per_second":115.66042100393244,"predicted_n":6,"predicted_ms":40.191,"predicted_per_token_ms":6.6985,"predicted_per_second":149.28715384041203}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky65bhl7p3y4zs73d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53qytqz6krxbs3hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhfhjttd7u5iphftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufjx4gkjo3n42r7627627627627627627627627627627627627627627627627627347j34yacvtz5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798621982,"id":"chatcmpl-KaOhKhVY5Sl3hPMs7ZCV8sunKVa9mfjp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798621982,"id":"chatcmpl-KaOhKhVY5Sl3hPMs7ZCV8sunKVa9mfjp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798621982,"id":"chatcmpl-KaOhKhVY5Sl3hPMs7ZCV8sunKVa9mfjp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"two"}}],"created":1798621982,"id":"chatcmpl-KaOhKhVY5Sl3hPMs7ZCV8sunKVa9mfjp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798621982,"id":"chatcmpl-KaOhKhVY5Sl3hPMs7ZCV8sunKVa9mfjp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798621982,"id":"chatcmpl-KaOhKhVY5Sl3hPMs7ZCV8sunKVa9mfjp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798621982,"id":"chatcmpl-KaOhKhVY5Sl3hPMs7ZCV8sunKVa9mfjp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798621982,"id":"chatcmpl-KaOhKhVY5Sl3hPMs7ZCV8sunKVa9mfjp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798621982,"id":"chatcmpl-KaOhKhVY5Sl3hPMs7ZCV8sunKVa9mfjp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"STOP"}}],"created":1798621982,"id":"chatcmpl-KaOhKhVY5Sl3hPMs7ZCV8sunKVa9mfjp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798621982,"id":"chatcmpl-KaOhKhVY5Sl3hPMs7ZCV8sunKVa9mfjp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798621982,"id":"chatcmpl-KaOhKhVY5Sl3hPMs7ZCV8sunKVa9mfjp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798621982,"id":"chatcmpl-KaOhKhVY5Sl3hPMs7ZCV8sunKVa9mfjp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798621982,"id":"chatcmpl-KaOhKhVY5Sl3hPMs7ZCV8sunKVa9mfjp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798621982,"id":"chatcmpl-KaOhKhVY5Sl3hPMs7ZCV8sunKVa9mfjp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":499,"total_tokens":512,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":2.754,"prompt_per_token_ms":2.754,"prompt_per_second":363.10820624546113,"predicted_n":13,"predicted_ms":126.522,"predicted_per_token_ms":9.73246153846154,"predicted_per_second":102.74892904000885}}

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky65bhl7p3y4zs73d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53qytqz6krxbs3hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhfhjttd7u5iphftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufjx4gkjo3n42r7627627627627627627627627627627627627627627627627627347j34yacvtz5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798621982,"id":"chatcmpl-ydxhX2sO7x1YHKAOBWG7zbqOlmNrVkXI","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798621982,"id":"chatcmpl-ydxhX2sO7x1YHKAOBWG7zbqOlmNrVkXI","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798621982,"id":"chatcmpl-ydxhX2sO7x1YHKAOBWG7zbqOlmNrVkXI","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"two"}}],"created":1798621982,"id":"chatcmpl-ydxhX2sO7x1YHKAOBWG7zbqOlmNrVkXI","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798621982,"id":"chatcmpl-ydxhX2sO7x1YHKAOBWG7zbqOlmNrVkXI","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798621982,"id":"chatcmpl-ydxhX2sO7x1YHKAOBWG7zbqOlmNrVkXI","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798621982,"id":"chatcmpl-ydxhX2sO7x1YHKAOBWG7zbqOlmNrVkXI","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798621982,"id":"chatcmpl-ydxhX2sO7x1YHKAOBWG7zbqOlmNrVkXI","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":499,"total_tokens":505,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":1.668,"prompt_per_token_ms":1.668,"prompt_per_second":599.5203836930456,"predicted_n":6,"predicted_ms":21.489,"predicted_per_token_ms":3.5815,"predicted_per_second":279.2126204104426}}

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
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky65bhl7p3y4zs73d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53qytqz6krxbs3hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhfhjttd7u5iphftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufjx4gkjo3n42r7627627627627627627627627627627627627627627627627627347j34yacvtz5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one-two three END four\n"}}],"created":1798621983,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":499,"total_tokens":508,"prompt_tokens_details":{"cached_tokens":498}},"id":"chatcmpl-4KsaVYTlnJxn094YHSVsuMtCz3jmeB5Q","timings":{"cache_n":498,"prompt_n":1,"prompt_ms":4.991,"prompt_per_token_ms":4.991,"prompt_per_second":200.36064916850333,"predicted_n":9,"predicted_ms":49.015,"predicted_per_token_ms":5.446111111111112,"predicted_per_second":183.61726002244208}}'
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
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky65bhl7p3y4zs73d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53qytqz6krxbs3hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhfhjttd7u5iphftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufjx4gkjo3n42r7627627627627627627627627627627627627627627627627627347j34yacvtz5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798621983,"id":"chatcmpl-zi32WGvKXw0dYFIYUFdo6cFycE9euZAt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798621983,"id":"chatcmpl-zi32WGvKXw0dYFIYUFdo6cFycE9euZAt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798621983,"id":"chatcmpl-zi32WGvKXw0dYFIYUFdo6cFycE9euZAt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"two"}}],"created":1798621983,"id":"chatcmpl-zi32WGvKXw0dYFIYUFdo6cFycE9euZAt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798621983,"id":"chatcmpl-zi32WGvKXw0dYFIYUFdo6cFycE9euZAt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798621983,"id":"chatcmpl-zi32WGvKXw0dYFIYUFdo6cFycE9euZAt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798621983,"id":"chatcmpl-zi32WGvKXw0dYFIYUFdo6cFycE9euZAt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798621983,"id":"chatcmpl-zi32WGvKXw0dYFIYUFdo6cFycE9euZAt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798621983,"id":"chatcmpl-zi32WGvKXw0dYFIYUFdo6cFycE9euZAt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798621983,"id":"chatcmpl-zi32WGvKXw0dYFIYUFdo6cFycE9euZAt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798621983,"id":"chatcmpl-zi32WGvKXw0dYFIYUFdo6cFycE9euZAt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":499,"total_tokens":508,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":3.109,"prompt_per_token_ms":3.109,"prompt_per_second":321.646831778707,"predicted_n":9,"predicted_ms":29.882,"predicted_per_token_ms":3.320222222222222,"predicted_per_second":301.18465966133454}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5rcq6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky67p53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5ez6ohizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhiz6tdzftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufkjd762762762762762762762762762762762762762762762762762762762762c34f5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":" world END tail"}}],"created":1798621983,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":499,"total_tokens":504,"prompt_tokens_details":{"cached_tokens":19}},"id":"chatcmpl-Oz5ty9mvnOU3s1rzeKT1lnKU5Uy5YHBc","timings":{"cache_n":19,"prompt_n":480,"prompt_ms":76.361,"prompt_per_token_ms":0.15908541666666667,"prompt_per_second":6285.931300009166,"predicted_n":5,"predicted_ms":24.69,"predicted_per_token_ms":4.938000000000001,"predicted_per_second":202.51113811259617}}'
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5rcq6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky67p53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5ez6ohizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhiz6tdzftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufkjd762762762762762762762762762762762762762762762762762762762762c34f5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":" world "}}],"created":1798621983,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":499,"total_tokens":502,"prompt_tokens_details":{"cached_tokens":498}},"id":"chatcmpl-UIodcSeLuBTmvCvvFBkHufVhGHNYJ9d1","timings":{"cache_n":498,"prompt_n":1,"prompt_ms":6.05,"prompt_per_token_ms":6.05,"prompt_per_second":165.28925619834712,"predicted_n":3,"predicted_ms":11.379,"predicted_per_token_ms":3.7929999999999997,"predicted_per_second":263.6435539151068}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5rcq6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky67p53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5ez6ohizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhiz6tdzftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufkjd762762762762762762762762762762762762762762762762762762762762c34f5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798621983,"id":"chatcmpl-CbcST67wsd1jNFIoUasm371Ih9XEzAK4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" world"}}],"created":1798621983,"id":"chatcmpl-CbcST67wsd1jNFIoUasm371Ih9XEzAK4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798621983,"id":"chatcmpl-CbcST67wsd1jNFIoUasm371Ih9XEzAK4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798621983,"id":"chatcmpl-CbcST67wsd1jNFIoUasm371Ih9XEzAK4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798621983,"id":"chatcmpl-CbcST67wsd1jNFIoUasm371Ih9XEzAK4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798621983,"id":"chatcmpl-CbcST67wsd1jNFIoUasm371Ih9XEzAK4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798621983,"id":"chatcmpl-CbcST67wsd1jNFIoUasm371Ih9XEzAK4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":499,"total_tokens":504,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":5.488,"prompt_per_token_ms":5.488,"prompt_per_second":182.2157434402332,"predicted_n":5,"predicted_ms":21.528,"predicted_per_token_ms":4.3056,"predicted_per_second":232.25566703827576}}

        data: [DONE]

- stopcheck:
    cells: [leading-space stream]
    role: reply
    attempt: 0
    mode: stream
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5rcq6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky67p53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5ez6ohizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhiz6tdzftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufkjd762762762762762762762762762762762762762762762762762762762762c34f5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798621983,"id":"chatcmpl-JdhhuvTiCrIcTmmawEoTnP8oCnhefc7U","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" world"}}],"created":1798621983,"id":"chatcmpl-JdhhuvTiCrIcTmmawEoTnP8oCnhefc7U","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798621983,"id":"chatcmpl-JdhhuvTiCrIcTmmawEoTnP8oCnhefc7U","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798621983,"id":"chatcmpl-JdhhuvTiCrIcTmmawEoTnP8oCnhefc7U","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798621983,"id":"chatcmpl-JdhhuvTiCrIcTmmawEoTnP8oCnhefc7U","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":499,"total_tokens":502,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":5.165,"prompt_per_token_ms":5.165,"prompt_per_second":193.61084220716359,"predicted_n":3,"predicted_ms":6.024,"predicted_per_token_ms":2.008,"predicted_per_second":498.00796812749}}

        data: [DONE]

...
