# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-like-gpt-oss, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-30T09:13:05Z', release: 4, like: gpt-oss}
  exchanges: 4
  cells:
    special-token whole:
      fingerprint: def4a699e3a4
      recording: 0
      way: scripted
      stops:
      - [<|mark|>]
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!616e73776572': ['!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    special-token stream:
      fingerprint: def4a699e3a4
      recording: 0
      way: scripted
      stops:
      - [<|mark|>]
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!616e73776572': ['!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
interactions:
- stopcheck:
    cells: [special-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rlnsywqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc7ybiqa5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcyyaap2oggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggr7g4pnhzpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzb6enjucdhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3bslfq7f53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"ab tail"}}],"created":1798621987,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":715,"total_tokens":723,"prompt_tokens_details":{"cached_tokens":238}},"id":"chatcmpl-qkNk5Lx7IDsAYlPrsxE3109mfxYRXmLf","timings":{"cache_n":238,"prompt_n":477,"prompt_ms":45.665,"prompt_per_token_ms":0.09573375262054507,"prompt_per_second":10445.636702069418,"predicted_n":8,"predicted_ms":25.652,"predicted_per_token_ms":3.2065,"predicted_per_second":311.8665211289568}}'
- stopcheck:
    cells: [special-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["<|mark|>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rlnsywqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc7ybiqa5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcyyaap2oggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggr7g4pnhzpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzb6enjucdhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3bslfq7f53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"ab tail"}}],"created":1798621987,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":715,"total_tokens":723,"prompt_tokens_details":{"cached_tokens":714}},"id":"chatcmpl-F5o0nRDPhaXw4GAfxIjFFPmL9l3TkvD7","timings":{"cache_n":714,"prompt_n":1,"prompt_ms":3.714,"prompt_per_token_ms":3.714,"prompt_per_second":269.25148088314484,"predicted_n":8,"predicted_ms":22.686,"predicted_per_token_ms":2.83575,"predicted_per_second":352.64039495724234}}'
- stopcheck:
    cells: [special-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rlnsywqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc7ybiqa5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcyyaap2oggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggr7g4pnhzpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzb6enjucdhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3bslfq7f53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798621987,"id":"chatcmpl-V4NbzMXwEnzq03lKCU84LsmK0Qoaspiu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798621987,"id":"chatcmpl-V4NbzMXwEnzq03lKCU84LsmK0Qoaspiu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"b"}}],"created":1798621987,"id":"chatcmpl-V4NbzMXwEnzq03lKCU84LsmK0Qoaspiu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798621987,"id":"chatcmpl-V4NbzMXwEnzq03lKCU84LsmK0Qoaspiu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798621987,"id":"chatcmpl-V4NbzMXwEnzq03lKCU84LsmK0Qoaspiu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798621987,"id":"chatcmpl-V4NbzMXwEnzq03lKCU84LsmK0Qoaspiu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":715,"total_tokens":723,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":2.488,"prompt_per_token_ms":2.488,"prompt_per_second":401.92926045016077,"predicted_n":8,"predicted_ms":125.745,"predicted_per_token_ms":15.718125,"predicted_per_second":63.62081991331663}}

        data: [DONE]

- stopcheck:
    cells: [special-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["<|mark|>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rlnsywqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc7ybiqa5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcyyaap2oggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggr7g4pnhzpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzb6enjucdhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3bslfq7f53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798621987,"id":"chatcmpl-uGEPJ1Uhzj6dYyuEyYIgaEJ9X8LgSJ8d","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798621987,"id":"chatcmpl-uGEPJ1Uhzj6dYyuEyYIgaEJ9X8LgSJ8d","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"b"}}],"created":1798621987,"id":"chatcmpl-uGEPJ1Uhzj6dYyuEyYIgaEJ9X8LgSJ8d","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798621987,"id":"chatcmpl-uGEPJ1Uhzj6dYyuEyYIgaEJ9X8LgSJ8d","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798621987,"id":"chatcmpl-uGEPJ1Uhzj6dYyuEyYIgaEJ9X8LgSJ8d","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798621987,"id":"chatcmpl-uGEPJ1Uhzj6dYyuEyYIgaEJ9X8LgSJ8d","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":715,"total_tokens":723,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":2.459,"prompt_per_token_ms":2.459,"prompt_per_second":406.669377795852,"predicted_n":8,"predicted_ms":22.542,"predicted_per_token_ms":2.81775,"predicted_per_second":354.8930884571023}}

        data: [DONE]

...
