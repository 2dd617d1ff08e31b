# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-sentencepiece, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-26T08:22:35Z', tokenizer: mistral_instruct_tokenizer_240323.model.v3, release: 2}
  - {provider: llama-cpp-sentencepiece, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-27T11:15:50Z', tokenizer: mistral_instruct_tokenizer_240323.model.v3, release: 3}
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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Hello EN"}}],"created":1798370198,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":220,"total_tokens":223,"prompt_tokens_details":{"cached_tokens":10}},"id":"chatcmpl-bruP6ksrclEFQLPiA3Roy4N01Fsc1PvX","timings":{"cache_n":10,"prompt_n":210,"prompt_ms":88.692,"prompt_per_token_ms":0.42234285714285713,"prompt_per_second":2367.7445541875254,"predicted_n":3,"predicted_ms":58.529,"predicted_per_token_ms":19.509666666666668,"predicted_per_second":51.256642006526675}}'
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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Hello EN"}}],"created":1798370198,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":220,"total_tokens":223,"prompt_tokens_details":{"cached_tokens":219}},"id":"chatcmpl-kxhrOqRkNKP15k4T9NonBN0XJoJeQtDJ","timings":{"cache_n":219,"prompt_n":1,"prompt_ms":10.116,"prompt_per_token_ms":10.116,"prompt_per_second":98.85330170027679,"predicted_n":3,"predicted_ms":44.838,"predicted_per_token_ms":14.946,"predicted_per_second":66.90753378830456}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370198,"id":"chatcmpl-sJrukKko7Iw8r7XH1HSglEk5We1uQcGq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798370198,"id":"chatcmpl-sJrukKko7Iw8r7XH1HSglEk5We1uQcGq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798370198,"id":"chatcmpl-sJrukKko7Iw8r7XH1HSglEk5We1uQcGq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"}}],"created":1798370198,"id":"chatcmpl-sJrukKko7Iw8r7XH1HSglEk5We1uQcGq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798370198,"id":"chatcmpl-sJrukKko7Iw8r7XH1HSglEk5We1uQcGq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370198,"id":"chatcmpl-sJrukKko7Iw8r7XH1HSglEk5We1uQcGq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":220,"total_tokens":223,"prompt_tokens_details":{"cached_tokens":219}},"timings":{"cache_n":219,"prompt_n":1,"prompt_ms":13.693,"prompt_per_token_ms":13.693,"prompt_per_second":73.03001533630322,"predicted_n":3,"predicted_ms":37.999,"predicted_per_token_ms":12.666333333333334,"predicted_per_second":78.94944603805362}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370198,"id":"chatcmpl-oGAdpmhToDxvx5YqSIiaknEjQkpFZazA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798370198,"id":"chatcmpl-oGAdpmhToDxvx5YqSIiaknEjQkpFZazA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798370198,"id":"chatcmpl-oGAdpmhToDxvx5YqSIiaknEjQkpFZazA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798370198,"id":"chatcmpl-oGAdpmhToDxvx5YqSIiaknEjQkpFZazA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370198,"id":"chatcmpl-oGAdpmhToDxvx5YqSIiaknEjQkpFZazA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":220,"total_tokens":223,"prompt_tokens_details":{"cached_tokens":219}},"timings":{"cache_n":219,"prompt_n":1,"prompt_ms":14.439,"prompt_per_token_ms":14.439,"prompt_per_second":69.25687374471916,"predicted_n":3,"predicted_ms":34.789,"predicted_per_token_ms":11.596333333333334,"predicted_per_second":86.23415447411537}}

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
    body: '{"model": "scripted", "stop": ["#"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit d a is e the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n de u st p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t and is a is b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370199,"id":"chatcmpl-06EChPVFO76hBIawYFf9vyx9IH03dFxF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798370199,"id":"chatcmpl-06EChPVFO76hBIawYFf9vyx9IH03dFxF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798370199,"id":"chatcmpl-06EChPVFO76hBIawYFf9vyx9IH03dFxF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"}}],"created":1798370199,"id":"chatcmpl-06EChPVFO76hBIawYFf9vyx9IH03dFxF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798370199,"id":"chatcmpl-06EChPVFO76hBIawYFf9vyx9IH03dFxF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370199,"id":"chatcmpl-06EChPVFO76hBIawYFf9vyx9IH03dFxF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":220,"total_tokens":223,"prompt_tokens_details":{"cached_tokens":219}},"timings":{"cache_n":219,"prompt_n":1,"prompt_ms":27.828,"prompt_per_token_ms":27.828,"prompt_per_second":35.93502946672417,"predicted_n":3,"predicted_ms":106.881,"predicted_per_token_ms":35.627,"predicted_per_second":28.068599657563084}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit d a is e the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n de u st p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t and is a is b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370201,"id":"chatcmpl-eRS6OlUwalLW49937uSNMSIZjrxsp8cx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798370201,"id":"chatcmpl-eRS6OlUwalLW49937uSNMSIZjrxsp8cx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798370201,"id":"chatcmpl-eRS6OlUwalLW49937uSNMSIZjrxsp8cx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"}}],"created":1798370201,"id":"chatcmpl-eRS6OlUwalLW49937uSNMSIZjrxsp8cx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"D"}}],"created":1798370201,"id":"chatcmpl-eRS6OlUwalLW49937uSNMSIZjrxsp8cx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798370201,"id":"chatcmpl-eRS6OlUwalLW49937uSNMSIZjrxsp8cx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798370201,"id":"chatcmpl-eRS6OlUwalLW49937uSNMSIZjrxsp8cx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370201,"id":"chatcmpl-eRS6OlUwalLW49937uSNMSIZjrxsp8cx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":220,"total_tokens":226,"prompt_tokens_details":{"cached_tokens":219}},"timings":{"cache_n":219,"prompt_n":1,"prompt_ms":14.632,"prompt_per_token_ms":14.632,"prompt_per_second":68.3433570256971,"predicted_n":6,"predicted_ms":103.107,"predicted_per_token_ms":17.1845,"predicted_per_second":58.19197532660246}}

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit d a is e the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n de u st p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t and is a is b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370201,"id":"chatcmpl-0AuNKMnsHKtUIJAVtmZkA6UvTxBnXgpA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798370201,"id":"chatcmpl-0AuNKMnsHKtUIJAVtmZkA6UvTxBnXgpA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798370201,"id":"chatcmpl-0AuNKMnsHKtUIJAVtmZkA6UvTxBnXgpA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798370201,"id":"chatcmpl-0AuNKMnsHKtUIJAVtmZkA6UvTxBnXgpA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370201,"id":"chatcmpl-0AuNKMnsHKtUIJAVtmZkA6UvTxBnXgpA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":220,"total_tokens":224,"prompt_tokens_details":{"cached_tokens":219}},"timings":{"cache_n":219,"prompt_n":1,"prompt_ms":9.62,"prompt_per_token_ms":9.62,"prompt_per_second":103.95010395010397,"predicted_n":4,"predicted_ms":40.211,"predicted_per_token_ms":10.05275,"predicted_per_second":99.47526796150308}}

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
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit d a de y the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n de re st p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t and is p is b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370202,"id":"chatcmpl-iwMEeIeMwh7KxNzswNwz4P7MUYRuD76N","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798370202,"id":"chatcmpl-iwMEeIeMwh7KxNzswNwz4P7MUYRuD76N","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798370202,"id":"chatcmpl-iwMEeIeMwh7KxNzswNwz4P7MUYRuD76N","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"CF"}}],"created":1798370202,"id":"chatcmpl-iwMEeIeMwh7KxNzswNwz4P7MUYRuD76N","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798370202,"id":"chatcmpl-iwMEeIeMwh7KxNzswNwz4P7MUYRuD76N","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370202,"id":"chatcmpl-iwMEeIeMwh7KxNzswNwz4P7MUYRuD76N","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":220,"total_tokens":223,"prompt_tokens_details":{"cached_tokens":11}},"timings":{"cache_n":11,"prompt_n":209,"prompt_ms":83.629,"prompt_per_token_ms":0.4001387559808613,"prompt_per_second":2499.133075846895,"predicted_n":3,"predicted_ms":32.355,"predicted_per_token_ms":10.784999999999998,"predicted_per_second":92.7213722763097}}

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
    body: '{"model": "scripted", "stop": ["CFB"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit d a de y the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n de re st p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t and is p is b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370202,"id":"chatcmpl-g0Xw3zRBzxKVlB0fjkQfvh3zQ7Cu4PQl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798370202,"id":"chatcmpl-g0Xw3zRBzxKVlB0fjkQfvh3zQ7Cu4PQl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798370202,"id":"chatcmpl-g0Xw3zRBzxKVlB0fjkQfvh3zQ7Cu4PQl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798370202,"id":"chatcmpl-g0Xw3zRBzxKVlB0fjkQfvh3zQ7Cu4PQl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370202,"id":"chatcmpl-g0Xw3zRBzxKVlB0fjkQfvh3zQ7Cu4PQl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":220,"total_tokens":223,"prompt_tokens_details":{"cached_tokens":219}},"timings":{"cache_n":219,"prompt_n":1,"prompt_ms":9.701,"prompt_per_token_ms":9.701,"prompt_per_second":103.08215647871353,"predicted_n":3,"predicted_ms":45.328,"predicted_per_token_ms":15.109333333333334,"predicted_per_second":66.1842569714084}}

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
    body: '{"model": "scripted", "stop": ["#"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit d a de y the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n de re st p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t and is p is b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370202,"id":"chatcmpl-zY6qg8X5p5uP6PgeCZQ9GDTZu5JfkXYA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798370202,"id":"chatcmpl-zY6qg8X5p5uP6PgeCZQ9GDTZu5JfkXYA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798370202,"id":"chatcmpl-zY6qg8X5p5uP6PgeCZQ9GDTZu5JfkXYA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"CF"}}],"created":1798370202,"id":"chatcmpl-zY6qg8X5p5uP6PgeCZQ9GDTZu5JfkXYA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798370202,"id":"chatcmpl-zY6qg8X5p5uP6PgeCZQ9GDTZu5JfkXYA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370202,"id":"chatcmpl-zY6qg8X5p5uP6PgeCZQ9GDTZu5JfkXYA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":220,"total_tokens":223,"prompt_tokens_details":{"cached_tokens":219}},"timings":{"cache_n":219,"prompt_n":1,"prompt_ms":13.619,"prompt_per_token_ms":13.619,"prompt_per_second":73.42683016374183,"predicted_n":3,"predicted_ms":34.105,"predicted_per_token_ms":11.368333333333332,"predicted_per_second":87.96364169476617}}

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
