# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-like-gpt-oss, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-30T09:13:05Z', release: 4, like: gpt-oss}
  exchanges: 8
  cells:
    first-token whole:
      fingerprint: 8c42969b56dc
      recording: 0
      way: scripted
      stops:
      - [Hello]
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!616e73776572': ['!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    first-token whole 0 other-tokens:
      fingerprint: 8c42969b56dc
      recording: 0
      way: scripted
      stops:
      - [Hello]
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!616e73776572': ['!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
      varies: {cell: first-token whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"first-token","emits":[{"bytes":"48"},{"bytes":"65"},{"bytes":"6c"},{"bytes":"6c"},{"bytes":"6f"},{"bytes":"2c"},{"bytes":"454e44"},{"bytes":"206f66"},{"bytes":"20746865"},{"bytes":"2074657874"}],"stop":["Hello"]}'}
    first-token whole 0 stop-text:
      fingerprint: 8c42969b56dc
      recording: 0
      way: scripted
      stops:
      - [ABCCG]
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!616e73776572': ['!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
      varies: {cell: first-token whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"first-token","emits":[{"bytes":"4142434347"},{"bytes":"2c"},{"bytes":"454e44"},{"bytes":"204766"},{"bytes":"20746842"},{"bytes":"2074427874"}],"stop":["ABCCG"]}'}
    first-token stream:
      fingerprint: 8c42969b56dc
      recording: 0
      way: scripted
      stops:
      - [Hello]
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!616e73776572': ['!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rlntec65ljbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ybnwpt75rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryyada6wyeggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g47kdwmapzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enfdjoalhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbslmi4e7b53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END of the text"}}],"created":1798621987,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":715,"total_tokens":725,"prompt_tokens_details":{"cached_tokens":239}},"id":"chatcmpl-iq2Tj8CdORM9ZrX4RAUHisArsPgOkaiW","timings":{"cache_n":239,"prompt_n":476,"prompt_ms":132.819,"prompt_per_token_ms":0.279031512605042,"prompt_per_second":3583.824603407645,"predicted_n":10,"predicted_ms":26.005,"predicted_per_token_ms":2.6005,"predicted_per_second":384.5414343395501}}'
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
    body: '{"model": "scripted", "stop": ["Hello"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rlntec65ljbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ybnwpt75rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryyada6wyeggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g47kdwmapzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enfdjoalhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbslmi4e7b53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<|channel|>final<|message|>"}}],"created":1798621987,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":715,"total_tokens":719,"prompt_tokens_details":{"cached_tokens":714}},"id":"chatcmpl-GQsqIG2wmP6I0ZImhf430TQtI4CsTDzN","timings":{"cache_n":714,"prompt_n":1,"prompt_ms":3.62,"prompt_per_token_ms":3.62,"prompt_per_second":276.24309392265195,"predicted_n":4,"predicted_ms":9.169,"predicted_per_token_ms":2.29225,"predicted_per_second":436.2525902497546}}'
- stopcheck:
    cells: [first-token whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rlng3aavec65ljbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc7ybx3wwawpt75rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcyya6obbta6wyeggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggr7g42tzzokdwmapzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzb6enlxkk4djoalhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3bslc7wwsi4e7b53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END of the text"}}],"created":1798621987,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":14,"prompt_tokens":715,"total_tokens":729,"prompt_tokens_details":{"cached_tokens":238}},"id":"chatcmpl-pLmOmynyfBWOx9gUSr6SaiV5AjcvOXNx","timings":{"cache_n":238,"prompt_n":477,"prompt_ms":147.799,"prompt_per_token_ms":0.3098511530398323,"prompt_per_second":3227.356071421322,"predicted_n":14,"predicted_ms":41.818,"predicted_per_token_ms":2.9869999999999997,"predicted_per_second":334.78406427854037}}'
- stopcheck:
    cells: [first-token whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Hello"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rlng3aavec65ljbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc7ybx3wwawpt75rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcyya6obbta6wyeggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggr7g42tzzokdwmapzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzb6enlxkk4djoalhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3bslc7wwsi4e7b53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<|channel|>final<|message|>"}}],"created":1798621987,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":715,"total_tokens":723,"prompt_tokens_details":{"cached_tokens":714}},"id":"chatcmpl-nKjYEstWPYGbvVD3usaolpd32zLp5dEc","timings":{"cache_n":714,"prompt_n":1,"prompt_ms":2.22,"prompt_per_token_ms":2.22,"prompt_per_second":450.45045045045043,"predicted_n":8,"predicted_ms":11.119,"predicted_per_token_ms":1.389875,"predicted_per_second":719.4891626944869}}'
- stopcheck:
    cells: [first-token whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rlncec4g3jbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ybfwpxpurfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryya4a6hrfggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g44kd5v6pzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6entdj6uihn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbslzi4owi53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"ABCCG,END Gf thB tBxt"}}],"created":1798621987,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":715,"total_tokens":725,"prompt_tokens_details":{"cached_tokens":238}},"id":"chatcmpl-eTghgrspnvxJt4cH7jbxeaavAJew3ZIs","timings":{"cache_n":238,"prompt_n":477,"prompt_ms":147.62,"prompt_per_token_ms":0.30947589098532496,"prompt_per_second":3231.2694756808023,"predicted_n":10,"predicted_ms":28.438,"predicted_per_token_ms":2.8438,"predicted_per_second":351.64216892889795}}'
- stopcheck:
    cells: [first-token whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ABCCG"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rlncec4g3jbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ybfwpxpurfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryya4a6hrfggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g44kd5v6pzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6entdj6uihn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbslzi4owi53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<|channel|>final<|message|>"}}],"created":1798621987,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":715,"total_tokens":719,"prompt_tokens_details":{"cached_tokens":714}},"id":"chatcmpl-HIk5HRLcjIxYQH67pWspUDlfNWM6etZV","timings":{"cache_n":714,"prompt_n":1,"prompt_ms":3.717,"prompt_per_token_ms":3.717,"prompt_per_second":269.03416733925206,"predicted_n":4,"predicted_ms":6.405,"predicted_per_token_ms":1.60125,"predicted_per_second":624.5120999219359}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rlntec65ljbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ybnwpt75rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryyada6wyeggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g47kdwmapzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enfdjoalhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbslmi4e7b53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798621987,"id":"chatcmpl-52j4WkSLtOivBGDvgo6P6oCBihwLlhi3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798621987,"id":"chatcmpl-52j4WkSLtOivBGDvgo6P6oCBihwLlhi3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798621987,"id":"chatcmpl-52j4WkSLtOivBGDvgo6P6oCBihwLlhi3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798621987,"id":"chatcmpl-52j4WkSLtOivBGDvgo6P6oCBihwLlhi3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798621987,"id":"chatcmpl-52j4WkSLtOivBGDvgo6P6oCBihwLlhi3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798621987,"id":"chatcmpl-52j4WkSLtOivBGDvgo6P6oCBihwLlhi3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" text"}}],"created":1798621987,"id":"chatcmpl-52j4WkSLtOivBGDvgo6P6oCBihwLlhi3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798621987,"id":"chatcmpl-52j4WkSLtOivBGDvgo6P6oCBihwLlhi3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798621987,"id":"chatcmpl-52j4WkSLtOivBGDvgo6P6oCBihwLlhi3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":715,"total_tokens":725,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":3.548,"prompt_per_token_ms":3.548,"prompt_per_second":281.8489289740699,"predicted_n":10,"predicted_ms":30.59,"predicted_per_token_ms":3.059,"predicted_per_second":326.90421706440014}}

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
    body: '{"model": "scripted", "stop": ["Hello"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rlntec65ljbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ybnwpt75rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryyada6wyeggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g47kdwmapzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enfdjoalhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbslmi4e7b53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798621987,"id":"chatcmpl-Ri6LBpMiN9UgWYJ6EhBbzRqkLUZE4NeL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798621987,"id":"chatcmpl-Ri6LBpMiN9UgWYJ6EhBbzRqkLUZE4NeL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798621987,"id":"chatcmpl-Ri6LBpMiN9UgWYJ6EhBbzRqkLUZE4NeL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":715,"total_tokens":719,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":3.614,"prompt_per_token_ms":3.614,"prompt_per_second":276.70171555063644,"predicted_n":4,"predicted_ms":9.531,"predicted_per_token_ms":2.38275,"predicted_per_second":419.6831392298814}}

        data: [DONE]

...
