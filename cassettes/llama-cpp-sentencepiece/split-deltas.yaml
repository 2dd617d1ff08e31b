# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-sentencepiece, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-26T08:22:35Z', tokenizer: mistral_instruct_tokenizer_240323.model.v3, edition: 2}
  exchanges: 12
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
      recording: 0
      way: scripted
      stops:
      - [END]
    held-at-limit stream:
      fingerprint: 3d9982bcb5e6
      recording: 0
      way: scripted
      stops:
      - [END]
    held-at-end whole:
      fingerprint: 41c1def4cc90
      recording: 0
      way: scripted
      stops:
      - [seven eight]
    held-at-end stream:
      fingerprint: 41c1def4cc90
      recording: 0
      way: scripted
      stops:
      - [seven eight]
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit d a is e the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n de u st p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t and is a is b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello END tail"}}],"created":1798273374,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":220,"total_tokens":226,"prompt_tokens_details":{"cached_tokens":10}},"id":"chatcmpl-ZxU0kbScUYjaoy9jEdfzUMjlAxanH8Hp","timings":{"cache_n":10,"prompt_n":210,"prompt_ms":95.82,"prompt_per_token_ms":0.45628571428571424,"prompt_per_second":2191.609267376331,"predicted_n":6,"predicted_ms":455.828,"predicted_per_token_ms":75.97133333333333,"predicted_per_second":13.162859675140623}}'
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit d a is e the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n de u st p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t and is a is b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello "}}],"created":1798273375,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":220,"total_tokens":224,"prompt_tokens_details":{"cached_tokens":219}},"id":"chatcmpl-v91gVsj5EUee2ZippECz7qhymt144UtK","timings":{"cache_n":219,"prompt_n":1,"prompt_ms":93.295,"prompt_per_token_ms":93.295,"prompt_per_second":10.718688032584812,"predicted_n":4,"predicted_ms":233.779,"predicted_per_token_ms":58.44475,"predicted_per_second":17.110176705349925}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit d a is e the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n de u st p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t and is a is b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273375,"id":"chatcmpl-C1W3XAF585HEH9TnppPcKSKpWyvKfgGv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798273375,"id":"chatcmpl-C1W3XAF585HEH9TnppPcKSKpWyvKfgGv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798273375,"id":"chatcmpl-C1W3XAF585HEH9TnppPcKSKpWyvKfgGv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"}}],"created":1798273375,"id":"chatcmpl-C1W3XAF585HEH9TnppPcKSKpWyvKfgGv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"D"}}],"created":1798273375,"id":"chatcmpl-C1W3XAF585HEH9TnppPcKSKpWyvKfgGv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798273375,"id":"chatcmpl-C1W3XAF585HEH9TnppPcKSKpWyvKfgGv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273375,"id":"chatcmpl-C1W3XAF585HEH9TnppPcKSKpWyvKfgGv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273375,"id":"chatcmpl-C1W3XAF585HEH9TnppPcKSKpWyvKfgGv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":220,"total_tokens":226,"prompt_tokens_details":{"cached_tokens":219}},"timings":{"cache_n":219,"prompt_n":1,"prompt_ms":78.548,"prompt_per_token_ms":78.548,"prompt_per_second":12.731068900544889,"predicted_n":6,"predicted_ms":305.113,"predicted_per_token_ms":50.85216666666667,"predicted_per_second":19.664845483476615}}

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit d a is e the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n de u st p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t and is a is b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273376,"id":"chatcmpl-OwWb1LgjN8FzzfA08wpi9euemq6FAAnh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798273376,"id":"chatcmpl-OwWb1LgjN8FzzfA08wpi9euemq6FAAnh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798273376,"id":"chatcmpl-OwWb1LgjN8FzzfA08wpi9euemq6FAAnh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273376,"id":"chatcmpl-OwWb1LgjN8FzzfA08wpi9euemq6FAAnh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273376,"id":"chatcmpl-OwWb1LgjN8FzzfA08wpi9euemq6FAAnh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":220,"total_tokens":224,"prompt_tokens_details":{"cached_tokens":219}},"timings":{"cache_n":219,"prompt_n":1,"prompt_ms":134.336,"prompt_per_token_ms":134.336,"prompt_per_second":7.444020962363029,"predicted_n":4,"predicted_ms":249.912,"predicted_per_token_ms":62.478,"predicted_per_second":16.005633983162074}}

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
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit d a is e the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n de u st p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t and is a is b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Hello EN"}}],"created":1798273374,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":220,"total_tokens":223,"prompt_tokens_details":{"cached_tokens":10}},"id":"chatcmpl-xlBOPprb1ZRr2Lju5LvSXaMhs48shvT0","timings":{"cache_n":10,"prompt_n":210,"prompt_ms":122.118,"prompt_per_token_ms":0.5815142857142857,"prompt_per_second":1719.6482091092223,"predicted_n":3,"predicted_ms":165.234,"predicted_per_token_ms":55.078,"predicted_per_second":18.156069574058606}}'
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit d a is e the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n de u st p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t and is a is b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Hello EN"}}],"created":1798273375,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":220,"total_tokens":223,"prompt_tokens_details":{"cached_tokens":219}},"id":"chatcmpl-SlpP3tVv07PI2i5g5qgFePM2yOw0ddhY","timings":{"cache_n":219,"prompt_n":1,"prompt_ms":98.682,"prompt_per_token_ms":98.682,"prompt_per_second":10.133560325084614,"predicted_n":3,"predicted_ms":174.453,"predicted_per_token_ms":58.151,"predicted_per_second":17.19660882873897}}'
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
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit d a is e the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n de u st p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t and is a is b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273375,"id":"chatcmpl-jT50XwFb5adz9wBnDCtmH5orxBQZwMAE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798273375,"id":"chatcmpl-jT50XwFb5adz9wBnDCtmH5orxBQZwMAE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798273375,"id":"chatcmpl-jT50XwFb5adz9wBnDCtmH5orxBQZwMAE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"}}],"created":1798273375,"id":"chatcmpl-jT50XwFb5adz9wBnDCtmH5orxBQZwMAE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798273375,"id":"chatcmpl-jT50XwFb5adz9wBnDCtmH5orxBQZwMAE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273375,"id":"chatcmpl-jT50XwFb5adz9wBnDCtmH5orxBQZwMAE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":220,"total_tokens":223,"prompt_tokens_details":{"cached_tokens":219}},"timings":{"cache_n":219,"prompt_n":1,"prompt_ms":101.87,"prompt_per_token_ms":101.87,"prompt_per_second":9.816432708353783,"predicted_n":3,"predicted_ms":129.057,"predicted_per_token_ms":43.019,"predicted_per_second":23.24554266719357}}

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit d a is e the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n de u st p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t and is a is b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273375,"id":"chatcmpl-QirkEnoQYatDWA0dpYLB77BaFXffYSGL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798273375,"id":"chatcmpl-QirkEnoQYatDWA0dpYLB77BaFXffYSGL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798273375,"id":"chatcmpl-QirkEnoQYatDWA0dpYLB77BaFXffYSGL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798273375,"id":"chatcmpl-QirkEnoQYatDWA0dpYLB77BaFXffYSGL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273375,"id":"chatcmpl-QirkEnoQYatDWA0dpYLB77BaFXffYSGL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":220,"total_tokens":223,"prompt_tokens_details":{"cached_tokens":219}},"timings":{"cache_n":219,"prompt_n":1,"prompt_ms":83.006,"prompt_per_token_ms":83.006,"prompt_per_second":12.047321880345999,"predicted_n":3,"predicted_ms":144.907,"predicted_per_token_ms":48.30233333333334,"predicted_per_second":20.702933605691925}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit st for in and a f w in p v s of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f de m in de re t y u t d f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a is m s is c the t st w w p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one-two three END four\nSTOP five six seven"}}],"created":1798273371,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":220,"total_tokens":233,"prompt_tokens_details":{"cached_tokens":11}},"id":"chatcmpl-th87bbEC6HrgkDk6az3qqQcNS0nR3Jqi","timings":{"cache_n":11,"prompt_n":209,"prompt_ms":75.698,"prompt_per_token_ms":0.36219138755980856,"prompt_per_second":2760.971227773521,"predicted_n":13,"predicted_ms":525.432,"predicted_per_token_ms":40.417846153846156,"predicted_per_second":24.74154600405}}'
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
    body: '{"model": "scripted", "stop": ["seven eight"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit st for in and a f w in p v s of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f de m in de re t y u t d f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a is m s is c the t st w w p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one-two three END four\nSTOP five six seven"}}],"created":1798273377,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":220,"total_tokens":233,"prompt_tokens_details":{"cached_tokens":219}},"id":"chatcmpl-NM9g67kNrVYCq2OZ9dXaCS7R87NuuCqa","timings":{"cache_n":219,"prompt_n":1,"prompt_ms":87.009,"prompt_per_token_ms":87.009,"prompt_per_second":11.493063935914675,"predicted_n":13,"predicted_ms":1207.297,"predicted_per_token_ms":92.869,"predicted_per_second":10.767855796875168}}'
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
    cells: [held-at-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["seven eight"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st for in and a f w in p v s of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f de m in de re t y u t d f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a is m s is c the t st w w p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273377,"id":"chatcmpl-4SSHhM7xLfyXaY5HSejJZ7gKwbUOxIlU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273377,"id":"chatcmpl-4SSHhM7xLfyXaY5HSejJZ7gKwbUOxIlU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798273377,"id":"chatcmpl-4SSHhM7xLfyXaY5HSejJZ7gKwbUOxIlU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"two"}}],"created":1798273377,"id":"chatcmpl-4SSHhM7xLfyXaY5HSejJZ7gKwbUOxIlU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798273377,"id":"chatcmpl-4SSHhM7xLfyXaY5HSejJZ7gKwbUOxIlU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798273377,"id":"chatcmpl-4SSHhM7xLfyXaY5HSejJZ7gKwbUOxIlU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798273377,"id":"chatcmpl-4SSHhM7xLfyXaY5HSejJZ7gKwbUOxIlU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798273377,"id":"chatcmpl-4SSHhM7xLfyXaY5HSejJZ7gKwbUOxIlU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798273378,"id":"chatcmpl-4SSHhM7xLfyXaY5HSejJZ7gKwbUOxIlU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"STOP"}}],"created":1798273378,"id":"chatcmpl-4SSHhM7xLfyXaY5HSejJZ7gKwbUOxIlU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798273378,"id":"chatcmpl-4SSHhM7xLfyXaY5HSejJZ7gKwbUOxIlU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798273378,"id":"chatcmpl-4SSHhM7xLfyXaY5HSejJZ7gKwbUOxIlU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798273378,"id":"chatcmpl-4SSHhM7xLfyXaY5HSejJZ7gKwbUOxIlU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273378,"id":"chatcmpl-4SSHhM7xLfyXaY5HSejJZ7gKwbUOxIlU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273378,"id":"chatcmpl-4SSHhM7xLfyXaY5HSejJZ7gKwbUOxIlU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":220,"total_tokens":233,"prompt_tokens_details":{"cached_tokens":219}},"timings":{"cache_n":219,"prompt_n":1,"prompt_ms":107.269,"prompt_per_token_ms":107.269,"prompt_per_second":9.322357810737492,"predicted_n":13,"predicted_ms":1252.13,"predicted_per_token_ms":96.31769230769231,"predicted_per_second":10.38230854623721}}

        data: [DONE]

...
