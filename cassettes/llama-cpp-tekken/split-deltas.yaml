# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-tekken, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-26T08:23:32Z', tokenizer: tekken_240911.json, release: 2}
  - {provider: llama-cpp-tekken, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-27T11:10:12Z', tokenizer: tekken_240911.json, release: 3}
  exchanges: 18
  cells:
    two-tokens whole:
      fingerprint: e55624f8b9b9
      recording: 0
      way: scripted
      stops:
      - [END]
    two-tokens stream:
      fingerprint: e55624f8b9b9
      recording: 0
      way: scripted
      stops:
      - [END]
    held-at-limit whole:
      fingerprint: 3d9982bcb5e6
      recording: 1
      way: scripted
      stops:
      - [END]
    held-at-limit stream:
      fingerprint: 3d9982bcb5e6
      recording: 1
      way: scripted
      stops:
      - [END]
      known: [fail, '', held-text-lost]
    held-at-limit stream at-limit:
      fingerprint: 3d9982bcb5e6
      recording: 1
      way: scripted
      stops:
      - [END]
      varies: [held-at-limit stream, at-limit, stream, '{"id":"held-at-limit","emits":["Hello"," ","EN","D"," tail"],"stop":["END"],"scripted_tags":["core"],"source":"https://github.com/vllm-project/vllm/pull/8468"}']
    held-at-limit stream stop-text:
      fingerprint: 3d9982bcb5e6
      recording: 1
      way: scripted
      stops:
      - [CFB]
      varies: [held-at-limit stream, stop-text, stream, '{"id":"held-at-limit","emits":[{"bytes":"48656c6c6f"},{"bytes":"20"},{"bytes":"4346"},{"bytes":"42"},{"bytes":"207461696c"}],"stop":["CFB"],"max_tokens":3,"scripted_tags":["core"],"source":"https://github.com/vllm-project/vllm/pull/8468"}']
    held-at-end whole:
      fingerprint: 41c1def4cc90
      recording: 0
      way: scripted
      stops:
      - [seven eight]
      spelling:
        53544f50: ['5354', 4f50]
    held-at-end stream:
      fingerprint: 41c1def4cc90
      recording: 0
      way: scripted
      stops:
      - [seven eight]
      spelling:
        53544f50: ['5354', 4f50]
interactions:
- stopcheck:
    cells: [two-tokens whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit a m m in and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t b a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a c a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello END tail"}}],"created":1798273515,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":217,"total_tokens":223,"prompt_tokens_details":{"cached_tokens":10}},"id":"chatcmpl-9mgMQXS5hHzZQcbVPSEl6csU4Q4unIxY","timings":{"cache_n":10,"prompt_n":207,"prompt_ms":741.487,"prompt_per_token_ms":3.582062801932367,"prompt_per_second":279.1687514413604,"predicted_n":6,"predicted_ms":2925.958,"predicted_per_token_ms":487.6596666666667,"predicted_per_second":2.050610432548929}}'
- stopcheck:
    cells: [two-tokens whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit a m m in and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t b a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a c a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello "}}],"created":1798273518,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":217,"total_tokens":221,"prompt_tokens_details":{"cached_tokens":10}},"id":"chatcmpl-53MIjxZHMfdlzTrHJLkX4Zck8Ym40Oet","timings":{"cache_n":10,"prompt_n":207,"prompt_ms":677.491,"prompt_per_token_ms":3.272903381642512,"prompt_per_second":305.5391141727344,"predicted_n":4,"predicted_ms":1576.072,"predicted_per_token_ms":394.018,"predicted_per_second":2.5379551188016793}}'
- stopcheck:
    cells: [two-tokens stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit a m m in and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t b a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a c a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273519,"id":"chatcmpl-rF0Ysob4Dgdii68nPbqplGXXVY4qk6Iq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798273519,"id":"chatcmpl-rF0Ysob4Dgdii68nPbqplGXXVY4qk6Iq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798273519,"id":"chatcmpl-rF0Ysob4Dgdii68nPbqplGXXVY4qk6Iq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"}}],"created":1798273520,"id":"chatcmpl-rF0Ysob4Dgdii68nPbqplGXXVY4qk6Iq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"D"}}],"created":1798273520,"id":"chatcmpl-rF0Ysob4Dgdii68nPbqplGXXVY4qk6Iq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798273521,"id":"chatcmpl-rF0Ysob4Dgdii68nPbqplGXXVY4qk6Iq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273521,"id":"chatcmpl-rF0Ysob4Dgdii68nPbqplGXXVY4qk6Iq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273521,"id":"chatcmpl-rF0Ysob4Dgdii68nPbqplGXXVY4qk6Iq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":217,"total_tokens":223,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":1,"prompt_ms":568.508,"prompt_per_token_ms":568.508,"prompt_per_second":1.7589901989066117,"predicted_n":6,"predicted_ms":2228.101,"predicted_per_token_ms":371.35016666666667,"predicted_per_second":2.69287613083967}}

        data: [DONE]

- stopcheck:
    cells: [two-tokens stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit a m m in and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t b a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a c a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273522,"id":"chatcmpl-oJzL046HnrGCBDxOnV9dRLBS2kd2rKhb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798273522,"id":"chatcmpl-oJzL046HnrGCBDxOnV9dRLBS2kd2rKhb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798273522,"id":"chatcmpl-oJzL046HnrGCBDxOnV9dRLBS2kd2rKhb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273523,"id":"chatcmpl-oJzL046HnrGCBDxOnV9dRLBS2kd2rKhb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273523,"id":"chatcmpl-oJzL046HnrGCBDxOnV9dRLBS2kd2rKhb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":217,"total_tokens":221,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":1,"prompt_ms":407.315,"prompt_per_token_ms":407.315,"prompt_per_second":2.4551023163890355,"predicted_n":4,"predicted_ms":1061.807,"predicted_per_token_ms":265.45175,"predicted_per_second":3.7671629589934894}}

        data: [DONE]

- stopcheck:
    cells: [held-at-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit a m m in and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t b a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a c a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Hello EN"}}],"created":1798370041,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220,"prompt_tokens_details":{"cached_tokens":10}},"id":"chatcmpl-B4OUvTcy2hWZf4Sr6dihOYFJby3osxL4","timings":{"cache_n":10,"prompt_n":207,"prompt_ms":108.596,"prompt_per_token_ms":0.5246183574879227,"prompt_per_second":1906.1475560794136,"predicted_n":3,"predicted_ms":153.749,"predicted_per_token_ms":51.24966666666666,"predicted_per_second":19.512322031362807}}'
- stopcheck:
    cells: [held-at-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit a m m in and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t b a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a c a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Hello EN"}}],"created":1798370041,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220,"prompt_tokens_details":{"cached_tokens":216}},"id":"chatcmpl-JYf7hFNjUchAcAJh5UKGhD12LH3ifjmm","timings":{"cache_n":216,"prompt_n":1,"prompt_ms":98.672,"prompt_per_token_ms":98.672,"prompt_per_second":10.134587319604346,"predicted_n":3,"predicted_ms":142.192,"predicted_per_token_ms":47.397333333333336,"predicted_per_second":21.0982333745921}}'
- stopcheck:
    cells: [held-at-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit a m m in and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t b a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a c a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370042,"id":"chatcmpl-XDcZ0ybtnIZMrJc4sil3JRekN8S8pVJK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798370042,"id":"chatcmpl-XDcZ0ybtnIZMrJc4sil3JRekN8S8pVJK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798370042,"id":"chatcmpl-XDcZ0ybtnIZMrJc4sil3JRekN8S8pVJK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"}}],"created":1798370042,"id":"chatcmpl-XDcZ0ybtnIZMrJc4sil3JRekN8S8pVJK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798370042,"id":"chatcmpl-XDcZ0ybtnIZMrJc4sil3JRekN8S8pVJK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370042,"id":"chatcmpl-XDcZ0ybtnIZMrJc4sil3JRekN8S8pVJK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":1,"prompt_ms":85.855,"prompt_per_token_ms":85.855,"prompt_per_second":11.647545279832276,"predicted_n":3,"predicted_ms":187.735,"predicted_per_token_ms":62.57833333333334,"predicted_per_second":15.979971768716542}}

        data: [DONE]

- stopcheck:
    cells: [held-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit a m m in and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t b a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a c a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370042,"id":"chatcmpl-RpcJ75akJ78u7zzwlDftHiPQujVD2bVU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798370042,"id":"chatcmpl-RpcJ75akJ78u7zzwlDftHiPQujVD2bVU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798370042,"id":"chatcmpl-RpcJ75akJ78u7zzwlDftHiPQujVD2bVU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798370042,"id":"chatcmpl-RpcJ75akJ78u7zzwlDftHiPQujVD2bVU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370042,"id":"chatcmpl-RpcJ75akJ78u7zzwlDftHiPQujVD2bVU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":1,"prompt_ms":95.237,"prompt_per_token_ms":95.237,"prompt_per_second":10.500120751388641,"predicted_n":3,"predicted_ms":238.174,"predicted_per_token_ms":79.39133333333334,"predicted_per_second":12.595833298344907}}

        data: [DONE]

- stopcheck:
    cells: [held-at-limit stream]
    role: counter
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["#"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit a m m in and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t b a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a c a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370043,"id":"chatcmpl-TPxJABn9s0l3pIjDlSxoPNOcUTQZkWLW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798370043,"id":"chatcmpl-TPxJABn9s0l3pIjDlSxoPNOcUTQZkWLW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798370043,"id":"chatcmpl-TPxJABn9s0l3pIjDlSxoPNOcUTQZkWLW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"}}],"created":1798370043,"id":"chatcmpl-TPxJABn9s0l3pIjDlSxoPNOcUTQZkWLW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798370043,"id":"chatcmpl-TPxJABn9s0l3pIjDlSxoPNOcUTQZkWLW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370043,"id":"chatcmpl-TPxJABn9s0l3pIjDlSxoPNOcUTQZkWLW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":1,"prompt_ms":99.573,"prompt_per_token_ms":99.573,"prompt_per_second":10.042883110883473,"predicted_n":3,"predicted_ms":183.335,"predicted_per_token_ms":61.11166666666667,"predicted_per_second":16.36348760465814}}

        data: [DONE]

- stopcheck:
    cells: [held-at-limit stream at-limit]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit a m m in and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t b a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a c a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370359,"id":"chatcmpl-HT2wZ9UwpEiZr9dqUBGAEkzqraAL5OHF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798370359,"id":"chatcmpl-HT2wZ9UwpEiZr9dqUBGAEkzqraAL5OHF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798370359,"id":"chatcmpl-HT2wZ9UwpEiZr9dqUBGAEkzqraAL5OHF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"}}],"created":1798370359,"id":"chatcmpl-HT2wZ9UwpEiZr9dqUBGAEkzqraAL5OHF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"D"}}],"created":1798370359,"id":"chatcmpl-HT2wZ9UwpEiZr9dqUBGAEkzqraAL5OHF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798370359,"id":"chatcmpl-HT2wZ9UwpEiZr9dqUBGAEkzqraAL5OHF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798370359,"id":"chatcmpl-HT2wZ9UwpEiZr9dqUBGAEkzqraAL5OHF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370359,"id":"chatcmpl-HT2wZ9UwpEiZr9dqUBGAEkzqraAL5OHF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":217,"total_tokens":223,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":1,"prompt_ms":94.967,"prompt_per_token_ms":94.967,"prompt_per_second":10.52997356976634,"predicted_n":6,"predicted_ms":262.084,"predicted_per_token_ms":43.68066666666667,"predicted_per_second":22.89342348254758}}

        data: [DONE]

- stopcheck:
    cells: [held-at-limit stream at-limit]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit a m m in and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t b a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a c a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370360,"id":"chatcmpl-NBLXGq5KqdWLMDaDOKMD2OdKzeRuijZx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798370360,"id":"chatcmpl-NBLXGq5KqdWLMDaDOKMD2OdKzeRuijZx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798370360,"id":"chatcmpl-NBLXGq5KqdWLMDaDOKMD2OdKzeRuijZx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798370360,"id":"chatcmpl-NBLXGq5KqdWLMDaDOKMD2OdKzeRuijZx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370360,"id":"chatcmpl-NBLXGq5KqdWLMDaDOKMD2OdKzeRuijZx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":217,"total_tokens":221,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":1,"prompt_ms":57.777,"prompt_per_token_ms":57.777,"prompt_per_second":17.30792529899441,"predicted_n":4,"predicted_ms":171.538,"predicted_per_token_ms":42.8845,"predicted_per_second":23.318448390444097}}

        data: [DONE]

- stopcheck:
    cells: [held-at-limit stream stop-text]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit a m is w and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t m a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a r a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370360,"id":"chatcmpl-fjFXt85oQ2js2EYjbeFNIeBPgIjAq48v","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798370360,"id":"chatcmpl-fjFXt85oQ2js2EYjbeFNIeBPgIjAq48v","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798370360,"id":"chatcmpl-fjFXt85oQ2js2EYjbeFNIeBPgIjAq48v","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"CF"}}],"created":1798370360,"id":"chatcmpl-fjFXt85oQ2js2EYjbeFNIeBPgIjAq48v","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798370360,"id":"chatcmpl-fjFXt85oQ2js2EYjbeFNIeBPgIjAq48v","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370360,"id":"chatcmpl-fjFXt85oQ2js2EYjbeFNIeBPgIjAq48v","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220,"prompt_tokens_details":{"cached_tokens":10}},"timings":{"cache_n":10,"prompt_n":207,"prompt_ms":118.816,"prompt_per_token_ms":0.5739903381642513,"prompt_per_second":1742.1896040937245,"predicted_n":3,"predicted_ms":153.66,"predicted_per_token_ms":51.22,"predicted_per_second":19.52362358453729}}

        data: [DONE]

- stopcheck:
    cells: [held-at-limit stream stop-text]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["CFB"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit a m is w and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t m a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a r a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370360,"id":"chatcmpl-MRHXixa7t8347y8yTfuuhjQlR0V3NncU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798370360,"id":"chatcmpl-MRHXixa7t8347y8yTfuuhjQlR0V3NncU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798370360,"id":"chatcmpl-MRHXixa7t8347y8yTfuuhjQlR0V3NncU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798370361,"id":"chatcmpl-MRHXixa7t8347y8yTfuuhjQlR0V3NncU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370361,"id":"chatcmpl-MRHXixa7t8347y8yTfuuhjQlR0V3NncU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":1,"prompt_ms":57.714,"prompt_per_token_ms":57.714,"prompt_per_second":17.326818449596285,"predicted_n":3,"predicted_ms":122.258,"predicted_per_token_ms":40.75266666666666,"predicted_per_second":24.538271524153842}}

        data: [DONE]

- stopcheck:
    cells: [held-at-limit stream stop-text]
    role: counter
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["#"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit a m is w and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t m a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a r a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370361,"id":"chatcmpl-kbwZSMC8ibHOrQgcp2zZMiscjKM0R3YR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798370361,"id":"chatcmpl-kbwZSMC8ibHOrQgcp2zZMiscjKM0R3YR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798370361,"id":"chatcmpl-kbwZSMC8ibHOrQgcp2zZMiscjKM0R3YR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"CF"}}],"created":1798370361,"id":"chatcmpl-kbwZSMC8ibHOrQgcp2zZMiscjKM0R3YR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798370361,"id":"chatcmpl-kbwZSMC8ibHOrQgcp2zZMiscjKM0R3YR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370361,"id":"chatcmpl-kbwZSMC8ibHOrQgcp2zZMiscjKM0R3YR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":1,"prompt_ms":53.474,"prompt_per_token_ms":53.474,"prompt_per_second":18.700676964506115,"predicted_n":3,"predicted_ms":135.578,"predicted_per_token_ms":45.19266666666667,"predicted_per_second":22.127483810057676}}

        data: [DONE]

- stopcheck:
    cells: [held-at-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one-two three END four\nSTOP five six seven"}}],"created":1798273497,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":14,"prompt_tokens":217,"total_tokens":231,"prompt_tokens_details":{"cached_tokens":10}},"id":"chatcmpl-QYJ3H19Y7kxKtWKOMvtkPS54VsAdzKcX","timings":{"cache_n":10,"prompt_n":207,"prompt_ms":372.553,"prompt_per_token_ms":1.7997729468599033,"prompt_per_second":555.6256425260299,"predicted_n":14,"predicted_ms":4675.708,"predicted_per_token_ms":333.97914285714285,"predicted_per_second":2.994198953399143}}'
- stopcheck:
    cells: [held-at-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["seven eight"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one-two three END four\nSTOP five six seven"}}],"created":1798273527,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":14,"prompt_tokens":217,"total_tokens":231,"prompt_tokens_details":{"cached_tokens":216}},"id":"chatcmpl-1Z6k8yBvnT9zf8eqrutgu0YO0nDj9HQ4","timings":{"cache_n":216,"prompt_n":1,"prompt_ms":399.887,"prompt_per_token_ms":399.887,"prompt_per_second":2.500706449572004,"predicted_n":14,"predicted_ms":4458.584,"predicted_per_token_ms":318.4702857142857,"predicted_per_second":3.140010371005683}}'
- stopcheck:
    cells: [held-at-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273500,"id":"chatcmpl-bVaxZcbbqC4ZU8XVk3OIlCYYYnE5bCDD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273500,"id":"chatcmpl-bVaxZcbbqC4ZU8XVk3OIlCYYYnE5bCDD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798273500,"id":"chatcmpl-bVaxZcbbqC4ZU8XVk3OIlCYYYnE5bCDD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"two"}}],"created":1798273501,"id":"chatcmpl-bVaxZcbbqC4ZU8XVk3OIlCYYYnE5bCDD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798273501,"id":"chatcmpl-bVaxZcbbqC4ZU8XVk3OIlCYYYnE5bCDD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798273502,"id":"chatcmpl-bVaxZcbbqC4ZU8XVk3OIlCYYYnE5bCDD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798273502,"id":"chatcmpl-bVaxZcbbqC4ZU8XVk3OIlCYYYnE5bCDD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798273503,"id":"chatcmpl-bVaxZcbbqC4ZU8XVk3OIlCYYYnE5bCDD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798273504,"id":"chatcmpl-bVaxZcbbqC4ZU8XVk3OIlCYYYnE5bCDD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ST"}}],"created":1798273505,"id":"chatcmpl-bVaxZcbbqC4ZU8XVk3OIlCYYYnE5bCDD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"OP"}}],"created":1798273505,"id":"chatcmpl-bVaxZcbbqC4ZU8XVk3OIlCYYYnE5bCDD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798273506,"id":"chatcmpl-bVaxZcbbqC4ZU8XVk3OIlCYYYnE5bCDD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798273506,"id":"chatcmpl-bVaxZcbbqC4ZU8XVk3OIlCYYYnE5bCDD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798273506,"id":"chatcmpl-bVaxZcbbqC4ZU8XVk3OIlCYYYnE5bCDD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273507,"id":"chatcmpl-bVaxZcbbqC4ZU8XVk3OIlCYYYnE5bCDD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273507,"id":"chatcmpl-bVaxZcbbqC4ZU8XVk3OIlCYYYnE5bCDD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":217,"total_tokens":231,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":1,"prompt_ms":567.277,"prompt_per_token_ms":567.277,"prompt_per_second":1.7628072352660162,"predicted_n":14,"predicted_ms":7045.593,"predicted_per_token_ms":503.2566428571428,"predicted_per_second":1.9870577253043142}}

        data: [DONE]

- stopcheck:
    cells: [held-at-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["seven eight"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of th v c m r w to s st m r to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t f o t st con be t in a re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t d a and d t d of the p b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273528,"id":"chatcmpl-w3DVs0Ht03LyMFd8oD1s5Ku06HWB3Sv9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273528,"id":"chatcmpl-w3DVs0Ht03LyMFd8oD1s5Ku06HWB3Sv9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798273528,"id":"chatcmpl-w3DVs0Ht03LyMFd8oD1s5Ku06HWB3Sv9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"two"}}],"created":1798273529,"id":"chatcmpl-w3DVs0Ht03LyMFd8oD1s5Ku06HWB3Sv9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798273529,"id":"chatcmpl-w3DVs0Ht03LyMFd8oD1s5Ku06HWB3Sv9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798273529,"id":"chatcmpl-w3DVs0Ht03LyMFd8oD1s5Ku06HWB3Sv9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798273530,"id":"chatcmpl-w3DVs0Ht03LyMFd8oD1s5Ku06HWB3Sv9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798273530,"id":"chatcmpl-w3DVs0Ht03LyMFd8oD1s5Ku06HWB3Sv9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798273530,"id":"chatcmpl-w3DVs0Ht03LyMFd8oD1s5Ku06HWB3Sv9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ST"}}],"created":1798273531,"id":"chatcmpl-w3DVs0Ht03LyMFd8oD1s5Ku06HWB3Sv9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"OP"}}],"created":1798273532,"id":"chatcmpl-w3DVs0Ht03LyMFd8oD1s5Ku06HWB3Sv9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798273532,"id":"chatcmpl-w3DVs0Ht03LyMFd8oD1s5Ku06HWB3Sv9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798273533,"id":"chatcmpl-w3DVs0Ht03LyMFd8oD1s5Ku06HWB3Sv9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798273534,"id":"chatcmpl-w3DVs0Ht03LyMFd8oD1s5Ku06HWB3Sv9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273534,"id":"chatcmpl-w3DVs0Ht03LyMFd8oD1s5Ku06HWB3Sv9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273534,"id":"chatcmpl-w3DVs0Ht03LyMFd8oD1s5Ku06HWB3Sv9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":217,"total_tokens":231,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":1,"prompt_ms":215.777,"prompt_per_token_ms":215.777,"prompt_per_second":4.634414233212993,"predicted_n":14,"predicted_ms":6135.774,"predicted_per_token_ms":438.26957142857145,"predicted_per_second":2.2817007275691705}}

        data: [DONE]

...
