# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-like-gemma4, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-30T09:13:00Z', release: 4, like: gemma4}
  exchanges: 4
  cells:
    special-token whole:
      fingerprint: def4a699e3a4
      recording: 0
      way: scripted
      stops:
      - [<|mark|>]
      spelling:
        '!656e64': ['!3c7475726e7c3e']
    special-token stream:
      fingerprint: def4a699e3a4
      recording: 0
      way: scripted
      stops:
      - [<|mark|>]
      spelling:
        '!656e64': ['!3c7475726e7c3e']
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sywq6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kyiqa53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5ap2ohizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizpnhzftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftujucd762762762762762762762762762762762762762762762762762762762762fq7f5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"ab tail"}}],"created":1798621982,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":499,"total_tokens":504,"prompt_tokens_details":{"cached_tokens":19}},"id":"chatcmpl-KvaNKpRpk6uyZarz5rd1s6xPqjrwFE8v","timings":{"cache_n":19,"prompt_n":480,"prompt_ms":77.577,"prompt_per_token_ms":0.16161875,"prompt_per_second":6187.400904907383,"predicted_n":5,"predicted_ms":20.741,"predicted_per_token_ms":4.1482,"predicted_per_second":241.06841521623838}}'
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
    body: '{"model": "scripted", "stop": ["<|mark|>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sywq6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kyiqa53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5ap2ohizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizpnhzftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftujucd762762762762762762762762762762762762762762762762762762762762fq7f5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"ab tail"}}],"created":1798621982,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":499,"total_tokens":504,"prompt_tokens_details":{"cached_tokens":498}},"id":"chatcmpl-bwL9cc869W2FzFoRFta6kmGP5pjtq5xW","timings":{"cache_n":498,"prompt_n":1,"prompt_ms":2.841,"prompt_per_token_ms":2.841,"prompt_per_second":351.98873636043646,"predicted_n":5,"predicted_ms":6.512,"predicted_per_token_ms":1.3024,"predicted_per_second":767.8132678132679}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sywq6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kyiqa53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5ap2ohizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizpnhzftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftujucd762762762762762762762762762762762762762762762762762762762762fq7f5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798621982,"id":"chatcmpl-VaTabS39WSM01bnkLgsfm8tBK6iVnve9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798621982,"id":"chatcmpl-VaTabS39WSM01bnkLgsfm8tBK6iVnve9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"b"}}],"created":1798621982,"id":"chatcmpl-VaTabS39WSM01bnkLgsfm8tBK6iVnve9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798621982,"id":"chatcmpl-VaTabS39WSM01bnkLgsfm8tBK6iVnve9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798621982,"id":"chatcmpl-VaTabS39WSM01bnkLgsfm8tBK6iVnve9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798621982,"id":"chatcmpl-VaTabS39WSM01bnkLgsfm8tBK6iVnve9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":499,"total_tokens":504,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":2.612,"prompt_per_token_ms":2.612,"prompt_per_second":382.8483920367534,"predicted_n":5,"predicted_ms":23.234,"predicted_per_token_ms":4.646800000000001,"predicted_per_second":215.2018593440647}}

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
    body: '{"model": "scripted", "stop": ["<|mark|>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sywq6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kyiqa53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5ap2ohizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizpnhzftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftujucd762762762762762762762762762762762762762762762762762762762762fq7f5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798621982,"id":"chatcmpl-0q2wsM0j2hwUdZxxZoYCsUSrxp8h26tc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798621982,"id":"chatcmpl-0q2wsM0j2hwUdZxxZoYCsUSrxp8h26tc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"b"}}],"created":1798621983,"id":"chatcmpl-0q2wsM0j2hwUdZxxZoYCsUSrxp8h26tc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798621983,"id":"chatcmpl-0q2wsM0j2hwUdZxxZoYCsUSrxp8h26tc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798621983,"id":"chatcmpl-0q2wsM0j2hwUdZxxZoYCsUSrxp8h26tc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798621983,"id":"chatcmpl-0q2wsM0j2hwUdZxxZoYCsUSrxp8h26tc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":499,"total_tokens":504,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":76.195,"prompt_per_token_ms":76.195,"prompt_per_second":13.124220749393006,"predicted_n":5,"predicted_ms":29.076,"predicted_per_token_ms":5.8152,"predicted_per_second":171.96313110469117}}

        data: [DONE]

...
