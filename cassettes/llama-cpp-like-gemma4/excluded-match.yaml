# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-like-gemma4, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-30T09:13:00Z', release: 4, like: gemma4}
  exchanges: 4
  cells:
    first-token whole:
      fingerprint: 8c42969b56dc
      recording: 0
      way: scripted
      stops:
      - [Hello]
      spelling:
        '!656e64': ['!3c7475726e7c3e']
    first-token stream:
      fingerprint: 8c42969b56dc
      recording: 0
      way: scripted
      stops:
      - [Hello]
      spelling:
        '!656e64': ['!3c7475726e7c3e']
interactions:
- stopcheck:
    cells: [first-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65l6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6nwpt753d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53da6wyehizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizh7kdwmaftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuffdjoal7627627627627627627627627627627627627627627627627627627627mi4e7b5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END of the text"}}],"created":1798621982,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":499,"total_tokens":506,"prompt_tokens_details":{"cached_tokens":20}},"id":"chatcmpl-DzhuHEwPFr7vgmsv2Rz5GhhGRoPfjteR","timings":{"cache_n":20,"prompt_n":479,"prompt_ms":45.899,"prompt_per_token_ms":0.09582254697286012,"prompt_per_second":10435.95721039674,"predicted_n":7,"predicted_ms":25.65,"predicted_per_token_ms":3.664285714285714,"predicted_per_second":272.90448343079925}}'
- stopcheck:
    cells: [first-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Hello"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65l6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6nwpt753d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53da6wyehizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizh7kdwmaftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuffdjoal7627627627627627627627627627627627627627627627627627627627mi4e7b5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":""}}],"created":1798621982,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":499,"total_tokens":500,"prompt_tokens_details":{"cached_tokens":498}},"id":"chatcmpl-LpQ5m77uWJerW5XunsEiA3I4yYMyjA3M","timings":{"cache_n":498,"prompt_n":1,"prompt_ms":4.876,"prompt_per_token_ms":4.876,"prompt_per_second":205.08613617719442,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}'
- stopcheck:
    cells: [first-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65l6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6nwpt753d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53da6wyehizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizh7kdwmaftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuffdjoal7627627627627627627627627627627627627627627627627627627627mi4e7b5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798621982,"id":"chatcmpl-octUArJ3vFIFD3hKSEiWKHaGMwrrjVL5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798621982,"id":"chatcmpl-octUArJ3vFIFD3hKSEiWKHaGMwrrjVL5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798621982,"id":"chatcmpl-octUArJ3vFIFD3hKSEiWKHaGMwrrjVL5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798621982,"id":"chatcmpl-octUArJ3vFIFD3hKSEiWKHaGMwrrjVL5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798621982,"id":"chatcmpl-octUArJ3vFIFD3hKSEiWKHaGMwrrjVL5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798621982,"id":"chatcmpl-octUArJ3vFIFD3hKSEiWKHaGMwrrjVL5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" text"}}],"created":1798621982,"id":"chatcmpl-octUArJ3vFIFD3hKSEiWKHaGMwrrjVL5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798621982,"id":"chatcmpl-octUArJ3vFIFD3hKSEiWKHaGMwrrjVL5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798621982,"id":"chatcmpl-octUArJ3vFIFD3hKSEiWKHaGMwrrjVL5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":499,"total_tokens":506,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":4.222,"prompt_per_token_ms":4.222,"prompt_per_second":236.85457129322594,"predicted_n":7,"predicted_ms":49.096,"predicted_per_token_ms":7.013714285714285,"predicted_per_second":142.5778067459671}}

        data: [DONE]

- stopcheck:
    cells: [first-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Hello"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65l6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6nwpt753d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53da6wyehizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizh7kdwmaftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuffdjoal7627627627627627627627627627627627627627627627627627627627mi4e7b5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798621982,"id":"chatcmpl-Gvxu9HJjxnJmRpReeA7TxfUVLDK8BY6k","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":498,"prompt_n":1,"prompt_ms":2.778,"prompt_per_token_ms":2.778,"prompt_per_second":359.9712023038157,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798621982,"id":"chatcmpl-Gvxu9HJjxnJmRpReeA7TxfUVLDK8BY6k","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798621982,"id":"chatcmpl-Gvxu9HJjxnJmRpReeA7TxfUVLDK8BY6k","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":1,"prompt_tokens":499,"total_tokens":500,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":2.778,"prompt_per_token_ms":2.778,"prompt_per_second":359.9712023038157,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}

        data: [DONE]

...
