# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-like-cohere, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-30T09:13:14Z', release: 4, like: cohere}
  exchanges: 4
  cells:
    special-token whole:
      fingerprint: def4a699e3a4
      recording: 0
      way: scripted
      stops:
      - [<|mark|>]
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    special-token stream:
      fingerprint: def4a699e3a4
      recording: 0
      way: scripted
      stops:
      - [<|mark|>]
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vsywq3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpiqa5aqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqap2odxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx2pnhzuggggggggggggggggggggggggggggggggggggggggggggggggggggggggggejucdlggggggggggggggggggggggggggggggggggggggggggggggggggggggggggsfq7frffffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"ab tail"}}],"created":1798621999,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":2894,"total_tokens":2901,"prompt_tokens_details":{"cached_tokens":2415}},"id":"chatcmpl-Dyz9GyFzbUijlMPvdAgZoLyGwidIAjRy","timings":{"cache_n":2415,"prompt_n":479,"prompt_ms":286.284,"prompt_per_token_ms":0.597670146137787,"prompt_per_second":1673.163711559151,"predicted_n":7,"predicted_ms":137.51,"predicted_per_token_ms":19.64428571428571,"predicted_per_second":50.90538869900371}}'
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
    body: '{"model": "scripted", "stop": ["<|mark|>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vsywq3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpiqa5aqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqap2odxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx2pnhzuggggggggggggggggggggggggggggggggggggggggggggggggggggggggggejucdlggggggggggggggggggggggggggggggggggggggggggggggggggggggggggsfq7frffffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"ab tail"}}],"created":1798622000,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":2894,"total_tokens":2901,"prompt_tokens_details":{"cached_tokens":2893}},"id":"chatcmpl-Qqv1H4X9uP7axBx7kakeaVDsbT0DcBLp","timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":23.27,"prompt_per_token_ms":23.27,"prompt_per_second":42.97378599054577,"predicted_n":7,"predicted_ms":98.74,"predicted_per_token_ms":14.105714285714285,"predicted_per_second":70.8932550131659}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "vsywq3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpiqa5aqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqap2odxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx2pnhzuggggggggggggggggggggggggggggggggggggggggggggggggggggggggggejucdlggggggggggggggggggggggggggggggggggggggggggggggggggggggggggsfq7frffffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798622000,"id":"chatcmpl-FrVvZH99lJ2invmg76oZdI55TNfKOyAD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798622000,"id":"chatcmpl-FrVvZH99lJ2invmg76oZdI55TNfKOyAD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"b"}}],"created":1798622000,"id":"chatcmpl-FrVvZH99lJ2invmg76oZdI55TNfKOyAD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798622000,"id":"chatcmpl-FrVvZH99lJ2invmg76oZdI55TNfKOyAD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798622000,"id":"chatcmpl-FrVvZH99lJ2invmg76oZdI55TNfKOyAD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798622000,"id":"chatcmpl-FrVvZH99lJ2invmg76oZdI55TNfKOyAD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":2894,"total_tokens":2901,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":13.794,"prompt_per_token_ms":13.794,"prompt_per_second":72.4952878062926,"predicted_n":7,"predicted_ms":282.941,"predicted_per_token_ms":40.42014285714286,"predicted_per_second":24.740140170565596}}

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
    body: '{"model": "scripted", "stop": ["<|mark|>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "vsywq3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpiqa5aqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqap2odxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx2pnhzuggggggggggggggggggggggggggggggggggggggggggggggggggggggggggejucdlggggggggggggggggggggggggggggggggggggggggggggggggggggggggggsfq7frffffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798622000,"id":"chatcmpl-4EXt24vOk0SFMyvtFuMSq7ua8eu67tLr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798622000,"id":"chatcmpl-4EXt24vOk0SFMyvtFuMSq7ua8eu67tLr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"b"}}],"created":1798622000,"id":"chatcmpl-4EXt24vOk0SFMyvtFuMSq7ua8eu67tLr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798622000,"id":"chatcmpl-4EXt24vOk0SFMyvtFuMSq7ua8eu67tLr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798622000,"id":"chatcmpl-4EXt24vOk0SFMyvtFuMSq7ua8eu67tLr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798622000,"id":"chatcmpl-4EXt24vOk0SFMyvtFuMSq7ua8eu67tLr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":2894,"total_tokens":2901,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":13.69,"prompt_per_token_ms":13.69,"prompt_per_second":73.04601899196494,"predicted_n":7,"predicted_ms":57.829,"predicted_per_token_ms":8.261285714285714,"predicted_per_second":121.04653374604436}}

        data: [DONE]

...
