# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-like-mistral, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-30T09:13:09Z', release: 4, like: mistral}
  exchanges: 4
  cells:
    special-token whole:
      fingerprint: def4a699e3a4
      recording: 0
      way: scripted
      stops:
      - [<|mark|>]
      spelling:
        '!656e64': ['!3c2f733e']
    special-token stream:
      fingerprint: def4a699e3a4
      recording: 0
      way: scripted
      stops:
      - [<|mark|>]
      spelling:
        '!656e64': ['!3c2f733e']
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sywqvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvviqa5ooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooap2ouuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuupnhzlllllllllllllllllllllllllllllllllllllllllllllllllllllllllllljucdqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqfq7fggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"ab tail"}}],"created":1798621992,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":1036,"total_tokens":1041,"prompt_tokens_details":{"cached_tokens":556}},"id":"chatcmpl-7TRGc1WnEny5Ob3eGGayArO9EqsuAmO9","timings":{"cache_n":556,"prompt_n":480,"prompt_ms":124.634,"prompt_per_token_ms":0.2596541666666667,"prompt_per_second":3851.2765377023925,"predicted_n":5,"predicted_ms":28.851,"predicted_per_token_ms":5.7702,"predicted_per_second":173.3042182246716}}'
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
    body: '{"model": "scripted", "stop": ["<|mark|>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sywqvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvviqa5ooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooap2ouuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuupnhzlllllllllllllllllllllllllllllllllllllllllllllllllllllllllllljucdqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqfq7fggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"ab tail"}}],"created":1798621992,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":1036,"total_tokens":1041,"prompt_tokens_details":{"cached_tokens":1035}},"id":"chatcmpl-L8CS4BaKqbk4jFA9zD0EQMDqeFd7AAM0","timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":83.827,"prompt_per_token_ms":83.827,"prompt_per_second":11.929330645257496,"predicted_n":5,"predicted_ms":21.986,"predicted_per_token_ms":4.3972,"predicted_per_second":227.41744746656963}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sywqvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvviqa5ooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooap2ouuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuupnhzlllllllllllllllllllllllllllllllllllllllllllllllllllllllllllljucdqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqfq7fggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798621992,"id":"chatcmpl-9T5tA895Oh93mMlKXuoy0vuJZxgDnK9P","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798621992,"id":"chatcmpl-9T5tA895Oh93mMlKXuoy0vuJZxgDnK9P","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"b"}}],"created":1798621992,"id":"chatcmpl-9T5tA895Oh93mMlKXuoy0vuJZxgDnK9P","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798621992,"id":"chatcmpl-9T5tA895Oh93mMlKXuoy0vuJZxgDnK9P","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798621992,"id":"chatcmpl-9T5tA895Oh93mMlKXuoy0vuJZxgDnK9P","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798621992,"id":"chatcmpl-9T5tA895Oh93mMlKXuoy0vuJZxgDnK9P","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":1036,"total_tokens":1041,"prompt_tokens_details":{"cached_tokens":1035}},"timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":2.891,"prompt_per_token_ms":2.891,"prompt_per_second":345.9010722933241,"predicted_n":5,"predicted_ms":39.144,"predicted_per_token_ms":7.828799999999999,"predicted_per_second":127.73349683220928}}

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
    body: '{"model": "scripted", "stop": ["<|mark|>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sywqvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvviqa5ooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooap2ouuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuupnhzlllllllllllllllllllllllllllllllllllllllllllllllllllllllllllljucdqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqfq7fggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798621992,"id":"chatcmpl-WUSAC0gDf5Ztp1InLj8DQqqKz8rHN5fx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798621992,"id":"chatcmpl-WUSAC0gDf5Ztp1InLj8DQqqKz8rHN5fx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"b"}}],"created":1798621992,"id":"chatcmpl-WUSAC0gDf5Ztp1InLj8DQqqKz8rHN5fx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798621992,"id":"chatcmpl-WUSAC0gDf5Ztp1InLj8DQqqKz8rHN5fx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798621992,"id":"chatcmpl-WUSAC0gDf5Ztp1InLj8DQqqKz8rHN5fx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798621992,"id":"chatcmpl-WUSAC0gDf5Ztp1InLj8DQqqKz8rHN5fx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":1036,"total_tokens":1041,"prompt_tokens_details":{"cached_tokens":1035}},"timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":9.499,"prompt_per_token_ms":9.499,"prompt_per_second":105.27423939362038,"predicted_n":5,"predicted_ms":42.787,"predicted_per_token_ms":8.5574,"predicted_per_second":116.85792413583565}}

        data: [DONE]

...
