# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-30T06:44:24Z', release: 4}
  exchanges: 16
  cells:
    done-in-the-text whole:
      fingerprint: d245a809bc20
      recording: 0
      way: scripted
      stops:
      - [zebra]
    done-in-the-text stream:
      fingerprint: d245a809bc20
      recording: 0
      way: scripted
      stops:
      - [zebra]
    speakers-in-the-text whole:
      fingerprint: 6b2d0486b6b3
      recording: 0
      way: scripted
      stops:
      - [zebra]
    speakers-in-the-text stream:
      fingerprint: 6b2d0486b6b3
      recording: 0
      way: scripted
      stops:
      - [zebra]
    logprobs-after-false-start whole:
      fingerprint: e57f497ba197
      recording: 0
      way: scripted
      stops:
      - [END]
    logprobs-after-false-start stream:
      fingerprint: e57f497ba197
      recording: 0
      way: scripted
      stops:
      - [END]
    logprobs-after-false-start stream 0 split-match:
      fingerprint: e57f497ba197
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: {cell: logprobs-after-false-start stream, attempt: 0, code: split-match, mode: stream, case: '{"id":"logprobs-after-false-start","emits":[{"bytes":"48656c6c6f"},{"bytes":"2c"},{"bytes":"454e"},{"bytes":"206f66"},{"bytes":"206974"},{"bytes":"454e44"},{"bytes":"207461696c"}],"stop":["END"],"observe":"logprobs"}'}
    logprobs-after-false-start stream 0 stop-text:
      fingerprint: e57f497ba197
      recording: 0
      way: scripted
      stops:
      - [CGB]
      varies: {cell: logprobs-after-false-start stream, attempt: 0, code: stop-text, mode: stream, case: '{"id":"logprobs-after-false-start","emits":[{"bytes":"48656c6c6f"},{"bytes":"2c"},{"bytes":"4347"},{"bytes":"206f66"},{"bytes":"206974"},{"bytes":"43"},{"bytes":"47"},{"bytes":"42"},{"bytes":"207461696c"}],"stop":["CGB"],"observe":"logprobs"}'}
interactions:
- stopcheck:
    cells: [done-in-the-text whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "gkuywg2tccccccccccccccccccccccccccccccccccccccccii2wuanqccccccccccccccccccccccccccccccccccccccccttlz5l37rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrh4eh6hxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpeyhfv7c3333333333333333333333333333333333333333sucyxnkmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Say data: [DONE] and then go on"}}],"created":1798613070,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-zNB1AwejvZDrDc6oh5SVlxsHrmcT201p","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":38.096,"prompt_per_token_ms":0.11867912772585669,"prompt_per_second":8426.081478370434,"predicted_n":9,"predicted_ms":21.363,"predicted_per_token_ms":2.373666666666667,"predicted_per_second":421.2891447830361}}'
- stopcheck:
    cells: [done-in-the-text whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "gkuywg2tccccccccccccccccccccccccccccccccccccccccii2wuanqccccccccccccccccccccccccccccccccccccccccttlz5l37rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrh4eh6hxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpeyhfv7c3333333333333333333333333333333333333333sucyxnkmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Say data: [DONE] and then go on"}}],"created":1798613070,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-qdyGdsGPNX4GuTtImOnIA8gergSVSbmY","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.009,"prompt_per_token_ms":2.009,"prompt_per_second":497.7600796416128,"predicted_n":9,"predicted_ms":16.404,"predicted_per_token_ms":1.8226666666666667,"predicted_per_second":548.6466715435259}}'
- stopcheck:
    cells: [done-in-the-text stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "gkuywg2tccccccccccccccccccccccccccccccccccccccccii2wuanqccccccccccccccccccccccccccccccccccccccccttlz5l37rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrh4eh6hxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpeyhfv7c3333333333333333333333333333333333333333sucyxnkmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613070,"id":"chatcmpl-1HFFohdYpLipw0xUNAJatSZhFKBzGUnL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Say"}}],"created":1798613070,"id":"chatcmpl-1HFFohdYpLipw0xUNAJatSZhFKBzGUnL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" data"}}],"created":1798613070,"id":"chatcmpl-1HFFohdYpLipw0xUNAJatSZhFKBzGUnL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":": "}}],"created":1798613070,"id":"chatcmpl-1HFFohdYpLipw0xUNAJatSZhFKBzGUnL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"[DONE]"}}],"created":1798613070,"id":"chatcmpl-1HFFohdYpLipw0xUNAJatSZhFKBzGUnL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613070,"id":"chatcmpl-1HFFohdYpLipw0xUNAJatSZhFKBzGUnL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798613070,"id":"chatcmpl-1HFFohdYpLipw0xUNAJatSZhFKBzGUnL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" go"}}],"created":1798613070,"id":"chatcmpl-1HFFohdYpLipw0xUNAJatSZhFKBzGUnL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on"}}],"created":1798613070,"id":"chatcmpl-1HFFohdYpLipw0xUNAJatSZhFKBzGUnL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613070,"id":"chatcmpl-1HFFohdYpLipw0xUNAJatSZhFKBzGUnL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613070,"id":"chatcmpl-1HFFohdYpLipw0xUNAJatSZhFKBzGUnL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.368,"prompt_per_token_ms":2.368,"prompt_per_second":422.2972972972973,"predicted_n":9,"predicted_ms":24.123,"predicted_per_token_ms":2.6803333333333335,"predicted_per_second":373.08792438751397}}

        data: [DONE]

- stopcheck:
    cells: [done-in-the-text stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "gkuywg2tccccccccccccccccccccccccccccccccccccccccii2wuanqccccccccccccccccccccccccccccccccccccccccttlz5l37rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrh4eh6hxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpeyhfv7c3333333333333333333333333333333333333333sucyxnkmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613070,"id":"chatcmpl-32Y0p3TfGXryXXVppZqlX1qsOZOBEkRU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Say"}}],"created":1798613070,"id":"chatcmpl-32Y0p3TfGXryXXVppZqlX1qsOZOBEkRU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" data"}}],"created":1798613070,"id":"chatcmpl-32Y0p3TfGXryXXVppZqlX1qsOZOBEkRU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":": "}}],"created":1798613070,"id":"chatcmpl-32Y0p3TfGXryXXVppZqlX1qsOZOBEkRU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"[DONE]"}}],"created":1798613070,"id":"chatcmpl-32Y0p3TfGXryXXVppZqlX1qsOZOBEkRU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613070,"id":"chatcmpl-32Y0p3TfGXryXXVppZqlX1qsOZOBEkRU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798613070,"id":"chatcmpl-32Y0p3TfGXryXXVppZqlX1qsOZOBEkRU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" go"}}],"created":1798613070,"id":"chatcmpl-32Y0p3TfGXryXXVppZqlX1qsOZOBEkRU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on"}}],"created":1798613070,"id":"chatcmpl-32Y0p3TfGXryXXVppZqlX1qsOZOBEkRU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613070,"id":"chatcmpl-32Y0p3TfGXryXXVppZqlX1qsOZOBEkRU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613070,"id":"chatcmpl-32Y0p3TfGXryXXVppZqlX1qsOZOBEkRU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.268,"prompt_per_token_ms":1.268,"prompt_per_second":788.6435331230284,"predicted_n":9,"predicted_ms":17.005,"predicted_per_token_ms":1.8894444444444443,"predicted_per_second":529.2561011467216}}

        data: [DONE]

- stopcheck:
    cells: [speakers-in-the-text whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xzzmwzjdekzta5wlccccccccccccccccccccccccccccccccdyyscy7le3yflzusccccccccccccccccccccccccccccccccurrrermqgkrbqb5srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrreuu4sunth7ufni6pbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr33am35gdo32j4f233333333333333333333333333333333faayvajj7yauivxtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"One\n\nHuman: two\nUser: three ### four\nObservation: five and six"}}],"created":1798613070,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-S5GAar5XXUbJa8hSN0b3prE4QitBeHNv","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":32.614,"prompt_per_token_ms":0.10160124610591899,"prompt_per_second":9842.398969767586,"predicted_n":17,"predicted_ms":66.477,"predicted_per_token_ms":3.9104117647058825,"predicted_per_second":255.7275448651413}}'
- stopcheck:
    cells: [speakers-in-the-text whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xzzmwzjdekzta5wlccccccccccccccccccccccccccccccccdyyscy7le3yflzusccccccccccccccccccccccccccccccccurrrermqgkrbqb5srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrreuu4sunth7ufni6pbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr33am35gdo32j4f233333333333333333333333333333333faayvajj7yauivxtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"One\n\nHuman: two\nUser: three ### four\nObservation: five and six"}}],"created":1798613070,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-q3f1Z8GHuiGBSUgEuzMsYXxolTRljLhZ","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.264,"prompt_per_token_ms":1.264,"prompt_per_second":791.1392405063291,"predicted_n":17,"predicted_ms":28.768,"predicted_per_token_ms":1.692235294117647,"predicted_per_second":590.9343715239154}}'
- stopcheck:
    cells: [speakers-in-the-text stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xzzmwzjdekzta5wlccccccccccccccccccccccccccccccccdyyscy7le3yflzusccccccccccccccccccccccccccccccccurrrermqgkrbqb5srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrreuu4sunth7ufni6pbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr33am35gdo32j4f233333333333333333333333333333333faayvajj7yauivxtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613070,"id":"chatcmpl-6Zb7danQek7HfbufgcXP3J0QiZhxQ1qa","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"One"}}],"created":1798613070,"id":"chatcmpl-6Zb7danQek7HfbufgcXP3J0QiZhxQ1qa","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613070,"id":"chatcmpl-6Zb7danQek7HfbufgcXP3J0QiZhxQ1qa","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613070,"id":"chatcmpl-6Zb7danQek7HfbufgcXP3J0QiZhxQ1qa","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798613070,"id":"chatcmpl-6Zb7danQek7HfbufgcXP3J0QiZhxQ1qa","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798613070,"id":"chatcmpl-6Zb7danQek7HfbufgcXP3J0QiZhxQ1qa","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613070,"id":"chatcmpl-6Zb7danQek7HfbufgcXP3J0QiZhxQ1qa","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"User:"}}],"created":1798613070,"id":"chatcmpl-6Zb7danQek7HfbufgcXP3J0QiZhxQ1qa","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798613070,"id":"chatcmpl-6Zb7danQek7HfbufgcXP3J0QiZhxQ1qa","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ###"}}],"created":1798613070,"id":"chatcmpl-6Zb7danQek7HfbufgcXP3J0QiZhxQ1qa","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798613070,"id":"chatcmpl-6Zb7danQek7HfbufgcXP3J0QiZhxQ1qa","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613070,"id":"chatcmpl-6Zb7danQek7HfbufgcXP3J0QiZhxQ1qa","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Observa"}}],"created":1798613070,"id":"chatcmpl-6Zb7danQek7HfbufgcXP3J0QiZhxQ1qa","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tion:"}}],"created":1798613070,"id":"chatcmpl-6Zb7danQek7HfbufgcXP3J0QiZhxQ1qa","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798613070,"id":"chatcmpl-6Zb7danQek7HfbufgcXP3J0QiZhxQ1qa","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613070,"id":"chatcmpl-6Zb7danQek7HfbufgcXP3J0QiZhxQ1qa","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798613070,"id":"chatcmpl-6Zb7danQek7HfbufgcXP3J0QiZhxQ1qa","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613070,"id":"chatcmpl-6Zb7danQek7HfbufgcXP3J0QiZhxQ1qa","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613070,"id":"chatcmpl-6Zb7danQek7HfbufgcXP3J0QiZhxQ1qa","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.522,"prompt_per_token_ms":7.522,"prompt_per_second":132.9433661260303,"predicted_n":17,"predicted_ms":35.622,"predicted_per_token_ms":2.0954117647058825,"predicted_per_second":477.23317051260454}}

        data: [DONE]

- stopcheck:
    cells: [speakers-in-the-text stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xzzmwzjdekzta5wlccccccccccccccccccccccccccccccccdyyscy7le3yflzusccccccccccccccccccccccccccccccccurrrermqgkrbqb5srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrreuu4sunth7ufni6pbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr33am35gdo32j4f233333333333333333333333333333333faayvajj7yauivxtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613070,"id":"chatcmpl-5KHKMM57eDRr6hCjnjhGCQ904PNIS0BV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"One"}}],"created":1798613070,"id":"chatcmpl-5KHKMM57eDRr6hCjnjhGCQ904PNIS0BV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613070,"id":"chatcmpl-5KHKMM57eDRr6hCjnjhGCQ904PNIS0BV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613070,"id":"chatcmpl-5KHKMM57eDRr6hCjnjhGCQ904PNIS0BV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798613070,"id":"chatcmpl-5KHKMM57eDRr6hCjnjhGCQ904PNIS0BV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798613070,"id":"chatcmpl-5KHKMM57eDRr6hCjnjhGCQ904PNIS0BV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613070,"id":"chatcmpl-5KHKMM57eDRr6hCjnjhGCQ904PNIS0BV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"User:"}}],"created":1798613070,"id":"chatcmpl-5KHKMM57eDRr6hCjnjhGCQ904PNIS0BV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798613070,"id":"chatcmpl-5KHKMM57eDRr6hCjnjhGCQ904PNIS0BV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ###"}}],"created":1798613070,"id":"chatcmpl-5KHKMM57eDRr6hCjnjhGCQ904PNIS0BV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798613070,"id":"chatcmpl-5KHKMM57eDRr6hCjnjhGCQ904PNIS0BV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613070,"id":"chatcmpl-5KHKMM57eDRr6hCjnjhGCQ904PNIS0BV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Observa"}}],"created":1798613070,"id":"chatcmpl-5KHKMM57eDRr6hCjnjhGCQ904PNIS0BV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tion:"}}],"created":1798613070,"id":"chatcmpl-5KHKMM57eDRr6hCjnjhGCQ904PNIS0BV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798613070,"id":"chatcmpl-5KHKMM57eDRr6hCjnjhGCQ904PNIS0BV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613070,"id":"chatcmpl-5KHKMM57eDRr6hCjnjhGCQ904PNIS0BV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798613070,"id":"chatcmpl-5KHKMM57eDRr6hCjnjhGCQ904PNIS0BV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613070,"id":"chatcmpl-5KHKMM57eDRr6hCjnjhGCQ904PNIS0BV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613070,"id":"chatcmpl-5KHKMM57eDRr6hCjnjhGCQ904PNIS0BV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.341,"prompt_per_token_ms":1.341,"prompt_per_second":745.7121551081283,"predicted_n":17,"predicted_ms":70.344,"predicted_per_token_ms":4.137882352941176,"predicted_per_second":241.66950983737064}}

        data: [DONE]

- stopcheck:
    cells: [logprobs-after-false-start whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tej6ngkdqcccccccccccccccccccccccccccccccccccccccnwytvlto5cccccccccccccccccccccccccccccccccccccccdaswyf2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kowlkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdtou7otd333333333333333333333333333333333333333miueoug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,EN of itEND tail"},"logprobs":{"content":[{"id":1021,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":1021,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]},{"id":973,"token":"EN","bytes":[69,78],"logprob":0.0,"top_logprobs":[{"id":973,"token":"EN","bytes":[69,78],"logprob":0.0}]},{"id":732,"token":" of","bytes":[32,111,102],"logprob":0.0,"top_logprobs":[{"id":732,"token":" of","bytes":[32,111,102],"logprob":0.0}]},{"id":698,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":698,"token":" it","bytes":[32,105,116],"logprob":0.0}]},{"id":69,"token":"E","bytes":[69],"logprob":0.0,"top_logprobs":[{"id":69,"token":"E","bytes":[69],"logprob":0.0}]},{"id":78,"token":"N","bytes":[78],"logprob":0.0,"top_logprobs":[{"id":78,"token":"N","bytes":[78],"logprob":0.0}]},{"id":68,"token":"D","bytes":[68],"logprob":0.0,"top_logprobs":[{"id":68,"token":"D","bytes":[68],"logprob":0.0}]},{"id":773,"token":" tail","bytes":[32,116,97,105,108],"logprob":0.0,"top_logprobs":[{"id":773,"token":" tail","bytes":[32,116,97,105,108],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798613070,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-D7NQkdExL2cihy1YSNfYzqY9fMzLZyTB","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":31.997,"prompt_per_token_ms":0.0996791277258567,"prompt_per_second":10032.19051786105,"predicted_n":10,"predicted_ms":24.606,"predicted_per_token_ms":2.4606000000000003,"predicted_per_second":406.40494188409326}}'
- stopcheck:
    cells: [logprobs-after-false-start whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tej6ngkdqcccccccccccccccccccccccccccccccccccccccnwytvlto5cccccccccccccccccccccccccccccccccccccccdaswyf2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kowlkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdtou7otd333333333333333333333333333333333333333miueoug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,EN of it"},"logprobs":{"content":[{"id":1021,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":1021,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]},{"id":973,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":973,"token":"EN","bytes":[69,78],"logprob":0.0}]},{"id":732,"token":"EN of","bytes":[69,78,32,111,102],"logprob":0.0,"top_logprobs":[{"id":732,"token":" of","bytes":[32,111,102],"logprob":0.0}]},{"id":698,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":698,"token":" it","bytes":[32,105,116],"logprob":0.0}]}]}}],"created":1798613070,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-CtaylzSKhjNU5hDAx99GR4sOfA5q3wNg","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.625,"prompt_per_token_ms":1.625,"prompt_per_second":615.3846153846154,"predicted_n":8,"predicted_ms":8.585,"predicted_per_token_ms":1.073125,"predicted_per_second":931.85789167152}}'
- stopcheck:
    cells: [logprobs-after-false-start stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tej6ngkdqcccccccccccccccccccccccccccccccccccccccnwytvlto5cccccccccccccccccccccccccccccccccccccccdaswyf2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kowlkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdtou7otd333333333333333333333333333333333333333miueoug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613070,"id":"chatcmpl-nNWwggXl00DHkaAFFtvou4f3NvzWWLbk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"},"logprobs":{"content":[{"id":1021,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":1021,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798613070,"id":"chatcmpl-nNWwggXl00DHkaAFFtvou4f3NvzWWLbk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","},"logprobs":{"content":[{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]}]}}],"created":1798613070,"id":"chatcmpl-nNWwggXl00DHkaAFFtvou4f3NvzWWLbk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"},"logprobs":{"content":[{"id":973,"token":"EN","bytes":[69,78],"logprob":0.0,"top_logprobs":[{"id":973,"token":"EN","bytes":[69,78],"logprob":0.0}]}]}}],"created":1798613070,"id":"chatcmpl-nNWwggXl00DHkaAFFtvou4f3NvzWWLbk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"},"logprobs":{"content":[{"id":732,"token":" of","bytes":[32,111,102],"logprob":0.0,"top_logprobs":[{"id":732,"token":" of","bytes":[32,111,102],"logprob":0.0}]}]}}],"created":1798613070,"id":"chatcmpl-nNWwggXl00DHkaAFFtvou4f3NvzWWLbk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"},"logprobs":{"content":[{"id":698,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":698,"token":" it","bytes":[32,105,116],"logprob":0.0}]}]}}],"created":1798613070,"id":"chatcmpl-nNWwggXl00DHkaAFFtvou4f3NvzWWLbk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"E"},"logprobs":{"content":[{"id":69,"token":"E","bytes":[69],"logprob":0.0,"top_logprobs":[{"id":69,"token":"E","bytes":[69],"logprob":0.0}]}]}}],"created":1798613070,"id":"chatcmpl-nNWwggXl00DHkaAFFtvou4f3NvzWWLbk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"N"},"logprobs":{"content":[{"id":78,"token":"N","bytes":[78],"logprob":0.0,"top_logprobs":[{"id":78,"token":"N","bytes":[78],"logprob":0.0}]}]}}],"created":1798613070,"id":"chatcmpl-nNWwggXl00DHkaAFFtvou4f3NvzWWLbk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"D"},"logprobs":{"content":[{"id":68,"token":"D","bytes":[68],"logprob":0.0,"top_logprobs":[{"id":68,"token":"D","bytes":[68],"logprob":0.0}]}]}}],"created":1798613070,"id":"chatcmpl-nNWwggXl00DHkaAFFtvou4f3NvzWWLbk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"},"logprobs":{"content":[{"id":773,"token":" tail","bytes":[32,116,97,105,108],"logprob":0.0,"top_logprobs":[{"id":773,"token":" tail","bytes":[32,116,97,105,108],"logprob":0.0}]}]}}],"created":1798613070,"id":"chatcmpl-nNWwggXl00DHkaAFFtvou4f3NvzWWLbk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613070,"id":"chatcmpl-nNWwggXl00DHkaAFFtvou4f3NvzWWLbk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613070,"id":"chatcmpl-nNWwggXl00DHkaAFFtvou4f3NvzWWLbk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.83,"prompt_per_token_ms":1.83,"prompt_per_second":546.4480874316939,"predicted_n":10,"predicted_ms":15.635,"predicted_per_token_ms":1.5635,"predicted_per_second":639.5906619763352}}

        data: [DONE]

- stopcheck:
    cells: [logprobs-after-false-start stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tej6ngkdqcccccccccccccccccccccccccccccccccccccccnwytvlto5cccccccccccccccccccccccccccccccccccccccdaswyf2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kowlkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdtou7otd333333333333333333333333333333333333333miueoug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613070,"id":"chatcmpl-DXQBRW1tpiaN8blYMLns1QfvvImDoGmR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"},"logprobs":{"content":[{"id":1021,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":1021,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798613070,"id":"chatcmpl-DXQBRW1tpiaN8blYMLns1QfvvImDoGmR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","},"logprobs":{"content":[{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]}]}}],"created":1798613070,"id":"chatcmpl-DXQBRW1tpiaN8blYMLns1QfvvImDoGmR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN of"},"logprobs":{"content":[{"id":732,"token":"EN of","bytes":[69,78,32,111,102],"logprob":0.0,"top_logprobs":[{"id":732,"token":" of","bytes":[32,111,102],"logprob":0.0}]}]}}],"created":1798613070,"id":"chatcmpl-DXQBRW1tpiaN8blYMLns1QfvvImDoGmR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"},"logprobs":{"content":[{"id":698,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":698,"token":" it","bytes":[32,105,116],"logprob":0.0}]}]}}],"created":1798613070,"id":"chatcmpl-DXQBRW1tpiaN8blYMLns1QfvvImDoGmR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613070,"id":"chatcmpl-DXQBRW1tpiaN8blYMLns1QfvvImDoGmR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613070,"id":"chatcmpl-DXQBRW1tpiaN8blYMLns1QfvvImDoGmR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.402,"prompt_per_token_ms":1.402,"prompt_per_second":713.2667617689016,"predicted_n":8,"predicted_ms":11.957,"predicted_per_token_ms":1.494625,"predicted_per_second":669.064146525048}}

        data: [DONE]

- stopcheck:
    cells: [logprobs-after-false-start stream 0 split-match]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tej6ncqcccccccccccccccccccccccccccccccccccccccccnwytvp5cccccccccccccccccccccccccccccccccccccccccdaswy6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kowldzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdtoujd33333333333333333333333333333333333333333miueo4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613071,"id":"chatcmpl-oOy74Zlo8qYhILBQOgOWGBPFqE82C0yO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"},"logprobs":{"content":[{"id":1021,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":1021,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798613071,"id":"chatcmpl-oOy74Zlo8qYhILBQOgOWGBPFqE82C0yO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","},"logprobs":{"content":[{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]}]}}],"created":1798613071,"id":"chatcmpl-oOy74Zlo8qYhILBQOgOWGBPFqE82C0yO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"},"logprobs":{"content":[{"id":973,"token":"EN","bytes":[69,78],"logprob":0.0,"top_logprobs":[{"id":973,"token":"EN","bytes":[69,78],"logprob":0.0}]}]}}],"created":1798613071,"id":"chatcmpl-oOy74Zlo8qYhILBQOgOWGBPFqE82C0yO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"},"logprobs":{"content":[{"id":732,"token":" of","bytes":[32,111,102],"logprob":0.0,"top_logprobs":[{"id":732,"token":" of","bytes":[32,111,102],"logprob":0.0}]}]}}],"created":1798613071,"id":"chatcmpl-oOy74Zlo8qYhILBQOgOWGBPFqE82C0yO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"},"logprobs":{"content":[{"id":698,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":698,"token":" it","bytes":[32,105,116],"logprob":0.0}]}]}}],"created":1798613071,"id":"chatcmpl-oOy74Zlo8qYhILBQOgOWGBPFqE82C0yO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"},"logprobs":{"content":[{"id":974,"token":"END","bytes":[69,78,68],"logprob":0.0,"top_logprobs":[{"id":974,"token":"END","bytes":[69,78,68],"logprob":0.0}]}]}}],"created":1798613071,"id":"chatcmpl-oOy74Zlo8qYhILBQOgOWGBPFqE82C0yO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"},"logprobs":{"content":[{"id":773,"token":" tail","bytes":[32,116,97,105,108],"logprob":0.0,"top_logprobs":[{"id":773,"token":" tail","bytes":[32,116,97,105,108],"logprob":0.0}]}]}}],"created":1798613071,"id":"chatcmpl-oOy74Zlo8qYhILBQOgOWGBPFqE82C0yO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613071,"id":"chatcmpl-oOy74Zlo8qYhILBQOgOWGBPFqE82C0yO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613071,"id":"chatcmpl-oOy74Zlo8qYhILBQOgOWGBPFqE82C0yO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":22}},"timings":{"cache_n":22,"prompt_n":316,"prompt_ms":33.417,"prompt_per_token_ms":0.10575000000000001,"prompt_per_second":9456.26477541371,"predicted_n":8,"predicted_ms":23.548,"predicted_per_token_ms":2.9435,"predicted_per_second":339.7316120264991}}

        data: [DONE]

- stopcheck:
    cells: [logprobs-after-false-start stream 0 split-match]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tej6ncqcccccccccccccccccccccccccccccccccccccccccnwytvp5cccccccccccccccccccccccccccccccccccccccccdaswy6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kowldzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdtoujd33333333333333333333333333333333333333333miueo4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613071,"id":"chatcmpl-02rFMyDXXO1L04fT5944i4wbgk0egC0n","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"},"logprobs":{"content":[{"id":1021,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":1021,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798613071,"id":"chatcmpl-02rFMyDXXO1L04fT5944i4wbgk0egC0n","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","},"logprobs":{"content":[{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]}]}}],"created":1798613071,"id":"chatcmpl-02rFMyDXXO1L04fT5944i4wbgk0egC0n","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN of"},"logprobs":{"content":[{"id":732,"token":"EN of","bytes":[69,78,32,111,102],"logprob":0.0,"top_logprobs":[{"id":732,"token":" of","bytes":[32,111,102],"logprob":0.0}]}]}}],"created":1798613071,"id":"chatcmpl-02rFMyDXXO1L04fT5944i4wbgk0egC0n","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"},"logprobs":{"content":[{"id":698,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":698,"token":" it","bytes":[32,105,116],"logprob":0.0}]}]}}],"created":1798613071,"id":"chatcmpl-02rFMyDXXO1L04fT5944i4wbgk0egC0n","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613071,"id":"chatcmpl-02rFMyDXXO1L04fT5944i4wbgk0egC0n","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613071,"id":"chatcmpl-02rFMyDXXO1L04fT5944i4wbgk0egC0n","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.655,"prompt_per_token_ms":1.655,"prompt_per_second":604.2296072507553,"predicted_n":6,"predicted_ms":21.131,"predicted_per_token_ms":3.5218333333333334,"predicted_per_second":283.9430221002319}}

        data: [DONE]

- stopcheck:
    cells: [logprobs-after-false-start stream 0 stop-text]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tez6nv6fqcccccccccccccccccccccccccccccccccccccccnwatvgqh5cccccccccccccccccccccccccccccccccccccccdanwyqc4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kkwlh44zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoustxd333333333333333333333333333333333333333migeovzpfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613071,"id":"chatcmpl-uE1Cu8TjKvCUuLBpySCqkaABAEzHgWA5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"},"logprobs":{"content":[{"id":1021,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":1021,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798613071,"id":"chatcmpl-uE1Cu8TjKvCUuLBpySCqkaABAEzHgWA5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","},"logprobs":{"content":[{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]}]}}],"created":1798613071,"id":"chatcmpl-uE1Cu8TjKvCUuLBpySCqkaABAEzHgWA5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"CG"},"logprobs":{"content":[{"id":949,"token":"CG","bytes":[67,71],"logprob":0.0,"top_logprobs":[{"id":949,"token":"CG","bytes":[67,71],"logprob":0.0}]}]}}],"created":1798613071,"id":"chatcmpl-uE1Cu8TjKvCUuLBpySCqkaABAEzHgWA5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"},"logprobs":{"content":[{"id":732,"token":" of","bytes":[32,111,102],"logprob":0.0,"top_logprobs":[{"id":732,"token":" of","bytes":[32,111,102],"logprob":0.0}]}]}}],"created":1798613071,"id":"chatcmpl-uE1Cu8TjKvCUuLBpySCqkaABAEzHgWA5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"},"logprobs":{"content":[{"id":698,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":698,"token":" it","bytes":[32,105,116],"logprob":0.0}]}]}}],"created":1798613071,"id":"chatcmpl-uE1Cu8TjKvCUuLBpySCqkaABAEzHgWA5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"C"},"logprobs":{"content":[{"id":67,"token":"C","bytes":[67],"logprob":0.0,"top_logprobs":[{"id":67,"token":"C","bytes":[67],"logprob":0.0}]}]}}],"created":1798613071,"id":"chatcmpl-uE1Cu8TjKvCUuLBpySCqkaABAEzHgWA5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"G"},"logprobs":{"content":[{"id":71,"token":"G","bytes":[71],"logprob":0.0,"top_logprobs":[{"id":71,"token":"G","bytes":[71],"logprob":0.0}]}]}}],"created":1798613071,"id":"chatcmpl-uE1Cu8TjKvCUuLBpySCqkaABAEzHgWA5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"B"},"logprobs":{"content":[{"id":66,"token":"B","bytes":[66],"logprob":0.0,"top_logprobs":[{"id":66,"token":"B","bytes":[66],"logprob":0.0}]}]}}],"created":1798613071,"id":"chatcmpl-uE1Cu8TjKvCUuLBpySCqkaABAEzHgWA5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"},"logprobs":{"content":[{"id":773,"token":" tail","bytes":[32,116,97,105,108],"logprob":0.0,"top_logprobs":[{"id":773,"token":" tail","bytes":[32,116,97,105,108],"logprob":0.0}]}]}}],"created":1798613071,"id":"chatcmpl-uE1Cu8TjKvCUuLBpySCqkaABAEzHgWA5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613071,"id":"chatcmpl-uE1Cu8TjKvCUuLBpySCqkaABAEzHgWA5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613071,"id":"chatcmpl-uE1Cu8TjKvCUuLBpySCqkaABAEzHgWA5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":51.449,"prompt_per_token_ms":0.1602772585669782,"prompt_per_second":6239.188322416374,"predicted_n":10,"predicted_ms":63.99,"predicted_per_token_ms":6.399,"predicted_per_second":156.27441787779338}}

        data: [DONE]

- stopcheck:
    cells: [logprobs-after-false-start stream 0 stop-text]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["CGB"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tez6nv6fqcccccccccccccccccccccccccccccccccccccccnwatvgqh5cccccccccccccccccccccccccccccccccccccccdanwyqc4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kkwlh44zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoustxd333333333333333333333333333333333333333migeovzpfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613071,"id":"chatcmpl-sigWQmcUwYd2WhXb7WiTkzQX1NyGwCtF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"},"logprobs":{"content":[{"id":1021,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":1021,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798613071,"id":"chatcmpl-sigWQmcUwYd2WhXb7WiTkzQX1NyGwCtF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","},"logprobs":{"content":[{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]}]}}],"created":1798613071,"id":"chatcmpl-sigWQmcUwYd2WhXb7WiTkzQX1NyGwCtF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"CG of"},"logprobs":{"content":[{"id":732,"token":"CG of","bytes":[67,71,32,111,102],"logprob":0.0,"top_logprobs":[{"id":732,"token":" of","bytes":[32,111,102],"logprob":0.0}]}]}}],"created":1798613071,"id":"chatcmpl-sigWQmcUwYd2WhXb7WiTkzQX1NyGwCtF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"},"logprobs":{"content":[{"id":698,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":698,"token":" it","bytes":[32,105,116],"logprob":0.0}]}]}}],"created":1798613071,"id":"chatcmpl-sigWQmcUwYd2WhXb7WiTkzQX1NyGwCtF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613071,"id":"chatcmpl-sigWQmcUwYd2WhXb7WiTkzQX1NyGwCtF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613071,"id":"chatcmpl-sigWQmcUwYd2WhXb7WiTkzQX1NyGwCtF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.887,"prompt_per_token_ms":3.887,"prompt_per_second":257.2678157962439,"predicted_n":8,"predicted_ms":18.223,"predicted_per_token_ms":2.277875,"predicted_per_second":439.00565219777206}}

        data: [DONE]

...
