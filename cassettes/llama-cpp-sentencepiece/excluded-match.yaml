# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-sentencepiece, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-26T08:22:35Z', tokenizer: mistral_instruct_tokenizer_240323.model.v3, edition: 2}
  exchanges: 4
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
interactions:
- stopcheck:
    cells: [whole-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit st for in and a f w in p v s of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f de m in de re t y u t d f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a is m s is c the t st w w p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one-two three END four\nSTOP five six seven"}}],"created":1798273371,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":220,"total_tokens":233,"prompt_tokens_details":{"cached_tokens":11}},"id":"chatcmpl-th87bbEC6HrgkDk6az3qqQcNS0nR3Jqi","timings":{"cache_n":11,"prompt_n":209,"prompt_ms":75.698,"prompt_per_token_ms":0.36219138755980856,"prompt_per_second":2760.971227773521,"predicted_n":13,"predicted_ms":525.432,"predicted_per_token_ms":40.417846153846156,"predicted_per_second":24.74154600405}}'
- stopcheck:
    cells: [whole-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["two"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit st for in and a f w in p v s of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f de m in de re t y u t d f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a is m s is c the t st w w p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one-"}}],"created":1798273371,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":220,"total_tokens":223,"prompt_tokens_details":{"cached_tokens":219}},"id":"chatcmpl-AETdtPmZizO6uZ3pSdJWttYgRqWFPKXW","timings":{"cache_n":219,"prompt_n":1,"prompt_ms":60.743,"prompt_per_token_ms":60.743,"prompt_per_second":16.4628022982072,"predicted_n":3,"predicted_ms":208.453,"predicted_per_token_ms":69.48433333333334,"predicted_per_second":14.391733388341734}}'
- stopcheck:
    cells: [whole-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st for in and a f w in p v s of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f de m in de re t y u t d f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a is m s is c the t st w w p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273371,"id":"chatcmpl-EfQMhnSH9kYLI81S7Bp8OYtfo3ESQ69k","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273371,"id":"chatcmpl-EfQMhnSH9kYLI81S7Bp8OYtfo3ESQ69k","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798273371,"id":"chatcmpl-EfQMhnSH9kYLI81S7Bp8OYtfo3ESQ69k","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"two"}}],"created":1798273371,"id":"chatcmpl-EfQMhnSH9kYLI81S7Bp8OYtfo3ESQ69k","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798273372,"id":"chatcmpl-EfQMhnSH9kYLI81S7Bp8OYtfo3ESQ69k","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798273372,"id":"chatcmpl-EfQMhnSH9kYLI81S7Bp8OYtfo3ESQ69k","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798273372,"id":"chatcmpl-EfQMhnSH9kYLI81S7Bp8OYtfo3ESQ69k","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798273372,"id":"chatcmpl-EfQMhnSH9kYLI81S7Bp8OYtfo3ESQ69k","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798273372,"id":"chatcmpl-EfQMhnSH9kYLI81S7Bp8OYtfo3ESQ69k","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"STOP"}}],"created":1798273372,"id":"chatcmpl-EfQMhnSH9kYLI81S7Bp8OYtfo3ESQ69k","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798273372,"id":"chatcmpl-EfQMhnSH9kYLI81S7Bp8OYtfo3ESQ69k","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798273372,"id":"chatcmpl-EfQMhnSH9kYLI81S7Bp8OYtfo3ESQ69k","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798273372,"id":"chatcmpl-EfQMhnSH9kYLI81S7Bp8OYtfo3ESQ69k","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273373,"id":"chatcmpl-EfQMhnSH9kYLI81S7Bp8OYtfo3ESQ69k","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273373,"id":"chatcmpl-EfQMhnSH9kYLI81S7Bp8OYtfo3ESQ69k","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":220,"total_tokens":233,"prompt_tokens_details":{"cached_tokens":219}},"timings":{"cache_n":219,"prompt_n":1,"prompt_ms":113.59,"prompt_per_token_ms":113.59,"prompt_per_second":8.803591865481115,"predicted_n":13,"predicted_ms":1414.335,"predicted_per_token_ms":108.795,"predicted_per_second":9.191598878624935}}

        data: [DONE]

- stopcheck:
    cells: [whole-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["two"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st for in and a f w in p v s of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f de m in de re t y u t d f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a is m s is c the t st w w p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273373,"id":"chatcmpl-rx041Vjbs3EUzmqf4NMbNSLnddpBJCKo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273373,"id":"chatcmpl-rx041Vjbs3EUzmqf4NMbNSLnddpBJCKo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798273373,"id":"chatcmpl-rx041Vjbs3EUzmqf4NMbNSLnddpBJCKo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273373,"id":"chatcmpl-rx041Vjbs3EUzmqf4NMbNSLnddpBJCKo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273373,"id":"chatcmpl-rx041Vjbs3EUzmqf4NMbNSLnddpBJCKo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":220,"total_tokens":223,"prompt_tokens_details":{"cached_tokens":219}},"timings":{"cache_n":219,"prompt_n":1,"prompt_ms":97.987,"prompt_per_token_ms":97.987,"prompt_per_second":10.205435414901977,"predicted_n":3,"predicted_ms":230.955,"predicted_per_token_ms":76.985,"predicted_per_second":12.989543417548873}}

        data: [DONE]

...
