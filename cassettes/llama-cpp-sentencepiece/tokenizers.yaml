# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-sentencepiece, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-26T08:22:35Z', tokenizer: mistral_instruct_tokenizer_240323.model.v3, release: 2}
  - {provider: llama-cpp-sentencepiece, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-27T11:15:50Z', tokenizer: mistral_instruct_tokenizer_240323.model.v3, release: 3}
  exchanges: 59
  cells:
    bare-stop-in-spaced-token whole:
      fingerprint: aecf1bfdc152
      recording: 0
      way: scripted
      stops:
      - [END]
    bare-stop-in-spaced-token stream:
      fingerprint: aecf1bfdc152
      recording: 0
      way: scripted
      stops:
      - [END]
    spaced-stop-in-spaced-token whole:
      fingerprint: 1c4d1094b569
      recording: 0
      way: scripted
      stops:
      - [' END']
    spaced-stop-in-spaced-token stream:
      fingerprint: 1c4d1094b569
      recording: 0
      way: scripted
      stops:
      - [' END']
    spaced-stop-with-separate-space whole:
      fingerprint: 7460aba50065
      recording: 0
      way: scripted
      stops:
      - [' END']
    spaced-stop-with-separate-space stream:
      fingerprint: 7460aba50065
      recording: 0
      way: scripted
      stops:
      - [' END']
    bare-stop-gains-no-space whole:
      fingerprint: 7e98620706b3
      recording: 0
      way: scripted
      stops:
      - [END]
    bare-stop-gains-no-space stream:
      fingerprint: 7e98620706b3
      recording: 0
      way: scripted
      stops:
      - [END]
    spaced-stop-needs-its-space whole:
      fingerprint: c686656efd6e
      recording: 0
      way: scripted
      stops:
      - [' END']
    spaced-stop-needs-its-space stream:
      fingerprint: c686656efd6e
      recording: 0
      way: scripted
      stops:
      - [' END']
    space-marker-is-no-space whole:
      fingerprint: a0d65a4e3c43
      recording: 0
      way: scripted
      stops:
      - [▁END]
    space-marker-is-no-space stream:
      fingerprint: a0d65a4e3c43
      recording: 0
      way: scripted
      stops:
      - [▁END]
    stop-in-fallback-bytes whole:
      fingerprint: e67c87c6a0df
      recording: 0
      way: scripted
      stops:
      - ["\U0001F9A9"]
    stop-in-fallback-bytes stream:
      fingerprint: e67c87c6a0df
      recording: 0
      way: scripted
      stops:
      - ["\U0001F9A9"]
    newline-as-fallback-byte whole:
      fingerprint: d209a1b4d32a
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
    newline-as-fallback-byte stream:
      fingerprint: d209a1b4d32a
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
    match-ends-beside-half-a-character whole:
      fingerprint: 70d32bab7036
      recording: 0
      way: scripted
      stops:
      - ['a ']
      spelling:
        20e29c: ['20', e2, 9c]
    match-ends-beside-half-a-character stream:
      fingerprint: 70d32bab7036
      recording: 0
      way: scripted
      stops:
      - ['a ']
      spelling:
        20e29c: ['20', e2, 9c]
    held-text-before-fallback-byte whole:
      fingerprint: 1d8a6f3874bc
      recording: 1
      way: scripted
      stops:
      - [END]
    held-text-before-fallback-byte stream:
      fingerprint: 1d8a6f3874bc
      recording: 1
      way: scripted
      stops:
      - [END]
      known: [fail, '', held-text-lost]
    held-text-before-fallback-byte stream at-limit:
      fingerprint: 1d8a6f3874bc
      recording: 1
      way: scripted
      stops:
      - [END]
      varies: [held-text-before-fallback-byte stream, at-limit, stream, '{"id":"held-text-before-fallback-byte","emits":["one"," E",{"bytes":"e6"},{"bytes":"97"},{"bytes":"a5"}," of"],"stop":["END"]}']
    held-text-before-fallback-byte stream non-ascii:
      fingerprint: 1d8a6f3874bc
      recording: 1
      way: scripted
      stops:
      - [END]
      varies: [held-text-before-fallback-byte stream, non-ascii, stream, '{"id":"held-text-before-fallback-byte","emits":[{"bytes":"6f6e65"},{"bytes":"2045"},{"bytes":"43"},{"bytes":"41"},{"bytes":"42"},{"bytes":"206f66"}],"stop":["END"],"max_tokens":3}']
    held-text-before-fallback-byte stream stop-text:
      fingerprint: 1d8a6f3874bc
      recording: 1
      way: scripted
      stops:
      - [BCA]
      varies: [held-text-before-fallback-byte stream, stop-text, stream, '{"id":"held-text-before-fallback-byte","emits":[{"bytes":"6f6e65"},{"bytes":"2042"},{"bytes":"49"},{"bytes":"47"},{"bytes":"48"},{"bytes":"206f66"}],"stop":["BCA"],"max_tokens":3}']
    control-token-name-spelled-out whole:
      fingerprint: b91711456f37
      recording: 0
      way: scripted
      stops:
      - ['[INST]', </s>]
    control-token-name-spelled-out stream:
      fingerprint: b91711456f37
      recording: 0
      way: scripted
      stops:
      - ['[INST]', </s>]
    control-token-before-match whole:
      fingerprint: 42757aeffc9b
      recording: 0
      way: scripted
      stops:
      - [END]
    control-token-before-match stream:
      fingerprint: 42757aeffc9b
      recording: 0
      way: scripted
      stops:
      - [END]
    two-stops-in-a-real-token whole:
      fingerprint: 8b13b75896c1
      recording: 1
      way: scripted
      stops:
      - - "\n"
        - .
      spelling:
        2e0a: [2e, 0a]
    two-stops-in-a-real-token stream:
      fingerprint: 8b13b75896c1
      recording: 1
      way: scripted
      stops:
      - - "\n"
        - .
      spelling:
        2e0a: [2e, 0a]
    logprobs-on-real-tokens whole:
      fingerprint: 7d3fbdb2b105
      recording: 1
      way: scripted
      stops:
      - - "\nUser:"
    logprobs-on-real-tokens whole stop-text:
      fingerprint: 7d3fbdb2b105
      recording: 1
      way: scripted
      stops:
      - [BDKFJC]
      spelling:
        48466c6c6f: ['48', '46', 6c6c, 6f]
        207468464a46: ['207468', '46', 4a, '46']
        444b464a: ['44', 4b, '46', 4a]
      varies: [logprobs-on-real-tokens whole, stop-text, whole, '{"id":"logprobs-on-real-tokens","emits":[{"bytes":"48466c6c6f"},{"bytes":"207468464a46"},{"bytes":"42"},{"bytes":"444b464a"},{"bytes":"43"},{"bytes":"204869"},{"bytes":"20616761696e"}],"stop":["BDKFJC"],"observe":"logprobs","echo":false}']
    logprobs-on-real-tokens stream:
      fingerprint: 7d3fbdb2b105
      recording: 1
      way: scripted
      stops:
      - - "\nUser:"
interactions:
- stopcheck:
    cells: [bare-stop-in-spaced-token whole, spaced-stop-in-spaced-token whole, space-marker-is-no-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit st f to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f l a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a e a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one END of it"}}],"created":1798273379,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":220,"total_tokens":225,"prompt_tokens_details":{"cached_tokens":11}},"id":"chatcmpl-pbrQ7RJzooTNPsgsXmmHQfhBnbTBQrPp","timings":{"cache_n":11,"prompt_n":209,"prompt_ms":193.177,"prompt_per_token_ms":0.924291866028708,"prompt_per_second":1081.9093370328767,"predicted_n":5,"predicted_ms":447.749,"predicted_per_token_ms":89.5498,"predicted_per_second":11.166970780504254}}'
- stopcheck:
    cells: [bare-stop-in-spaced-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit st f to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f l a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a e a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one "}}],"created":1798273379,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":220,"total_tokens":222,"prompt_tokens_details":{"cached_tokens":219}},"id":"chatcmpl-6MdI2TljyCmQY9u7QQT3h1erStlaKgYm","timings":{"cache_n":219,"prompt_n":1,"prompt_ms":128.86,"prompt_per_token_ms":128.86,"prompt_per_second":7.760360080707744,"predicted_n":2,"predicted_ms":149.326,"predicted_per_token_ms":74.663,"predicted_per_second":13.393514860104737}}'
- stopcheck:
    cells: [bare-stop-in-spaced-token stream, spaced-stop-in-spaced-token stream, space-marker-is-no-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st f to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f l a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a e a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273380,"id":"chatcmpl-ZulK7nqafEZDc5hTIEMjUBmwQxcrqTJF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273380,"id":"chatcmpl-ZulK7nqafEZDc5hTIEMjUBmwQxcrqTJF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798273380,"id":"chatcmpl-ZulK7nqafEZDc5hTIEMjUBmwQxcrqTJF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798273380,"id":"chatcmpl-ZulK7nqafEZDc5hTIEMjUBmwQxcrqTJF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798273380,"id":"chatcmpl-ZulK7nqafEZDc5hTIEMjUBmwQxcrqTJF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273380,"id":"chatcmpl-ZulK7nqafEZDc5hTIEMjUBmwQxcrqTJF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273380,"id":"chatcmpl-ZulK7nqafEZDc5hTIEMjUBmwQxcrqTJF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":220,"total_tokens":225,"prompt_tokens_details":{"cached_tokens":219}},"timings":{"cache_n":219,"prompt_n":1,"prompt_ms":148.009,"prompt_per_token_ms":148.009,"prompt_per_second":6.7563458978845885,"predicted_n":5,"predicted_ms":571.71,"predicted_per_token_ms":114.34200000000001,"predicted_per_second":8.745692746322435}}

        data: [DONE]

- stopcheck:
    cells: [bare-stop-in-spaced-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st f to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f l a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a e a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273381,"id":"chatcmpl-8kHvps5DAfiY6bwlI14nfic7pqZtzUxL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273381,"id":"chatcmpl-8kHvps5DAfiY6bwlI14nfic7pqZtzUxL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798273381,"id":"chatcmpl-8kHvps5DAfiY6bwlI14nfic7pqZtzUxL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":219,"prompt_n":1,"prompt_ms":137.83,"prompt_per_token_ms":137.83,"prompt_per_second":7.25531451788435,"predicted_n":2,"predicted_ms":123.674,"predicted_per_token_ms":61.837,"predicted_per_second":16.171547778837912}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273381,"id":"chatcmpl-8kHvps5DAfiY6bwlI14nfic7pqZtzUxL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273381,"id":"chatcmpl-8kHvps5DAfiY6bwlI14nfic7pqZtzUxL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":220,"total_tokens":222,"prompt_tokens_details":{"cached_tokens":219}},"timings":{"cache_n":219,"prompt_n":1,"prompt_ms":137.83,"prompt_per_token_ms":137.83,"prompt_per_second":7.25531451788435,"predicted_n":2,"predicted_ms":123.674,"predicted_per_token_ms":61.837,"predicted_per_second":16.171547778837912}}

        data: [DONE]

- stopcheck:
    cells: [spaced-stop-in-spaced-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit st f to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f l a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a e a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one"}}],"created":1798273380,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":220,"total_tokens":222,"prompt_tokens_details":{"cached_tokens":11}},"id":"chatcmpl-MDMXt0DPOqisgIt3MxopQrDIt9Pwh5cL","timings":{"cache_n":11,"prompt_n":209,"prompt_ms":236.143,"prompt_per_token_ms":1.1298708133971291,"prompt_per_second":885.0569358397242,"predicted_n":2,"predicted_ms":129.729,"predicted_per_token_ms":64.8645,"predicted_per_second":15.41675338590446}}'
- stopcheck:
    cells: [spaced-stop-in-spaced-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st f to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f l a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a e a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273380,"id":"chatcmpl-Q09TdKdGqLV6vA0dd9AOD3D1FsFPr5Cl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273380,"id":"chatcmpl-Q09TdKdGqLV6vA0dd9AOD3D1FsFPr5Cl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273381,"id":"chatcmpl-Q09TdKdGqLV6vA0dd9AOD3D1FsFPr5Cl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273381,"id":"chatcmpl-Q09TdKdGqLV6vA0dd9AOD3D1FsFPr5Cl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":220,"total_tokens":222,"prompt_tokens_details":{"cached_tokens":219}},"timings":{"cache_n":219,"prompt_n":1,"prompt_ms":64.023,"prompt_per_token_ms":64.023,"prompt_per_second":15.619386782874905,"predicted_n":2,"predicted_ms":130.486,"predicted_per_token_ms":65.243,"predicted_per_second":15.327314807718837}}

        data: [DONE]

- stopcheck:
    cells: [spaced-stop-with-separate-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit st a f to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f de re a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a is c a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one END of it"}}],"created":1798273382,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":220,"total_tokens":226,"prompt_tokens_details":{"cached_tokens":11}},"id":"chatcmpl-U89wjZncEanqAdiPFRlCFSnj1OCY9QYE","timings":{"cache_n":11,"prompt_n":209,"prompt_ms":182.114,"prompt_per_token_ms":0.8713588516746412,"prompt_per_second":1147.63280143207,"predicted_n":6,"predicted_ms":719.622,"predicted_per_token_ms":119.937,"predicted_per_second":8.337710631414826}}'
- stopcheck:
    cells: [spaced-stop-with-separate-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit st a f to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f de re a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a is c a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one"}}],"created":1798273382,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":220,"total_tokens":223,"prompt_tokens_details":{"cached_tokens":219}},"id":"chatcmpl-O2N8HKHXgBZowg4mc7as4yv8eN33mgKW","timings":{"cache_n":219,"prompt_n":1,"prompt_ms":104.037,"prompt_per_token_ms":104.037,"prompt_per_second":9.611964973999633,"predicted_n":3,"predicted_ms":317.037,"predicted_per_token_ms":105.67899999999999,"predicted_per_second":9.462617927875927}}'
- stopcheck:
    cells: [spaced-stop-with-separate-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st a f to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f de re a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a is c a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273383,"id":"chatcmpl-W3NINyAvPCuCpB1VZWyzZYmEccxUqBe8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273383,"id":"chatcmpl-W3NINyAvPCuCpB1VZWyzZYmEccxUqBe8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798273383,"id":"chatcmpl-W3NINyAvPCuCpB1VZWyzZYmEccxUqBe8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798273383,"id":"chatcmpl-W3NINyAvPCuCpB1VZWyzZYmEccxUqBe8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798273383,"id":"chatcmpl-W3NINyAvPCuCpB1VZWyzZYmEccxUqBe8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798273383,"id":"chatcmpl-W3NINyAvPCuCpB1VZWyzZYmEccxUqBe8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273383,"id":"chatcmpl-W3NINyAvPCuCpB1VZWyzZYmEccxUqBe8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273383,"id":"chatcmpl-W3NINyAvPCuCpB1VZWyzZYmEccxUqBe8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":220,"total_tokens":226,"prompt_tokens_details":{"cached_tokens":219}},"timings":{"cache_n":219,"prompt_n":1,"prompt_ms":126.679,"prompt_per_token_ms":126.679,"prompt_per_second":7.893968218883951,"predicted_n":6,"predicted_ms":724.844,"predicted_per_token_ms":120.80733333333335,"predicted_per_second":8.277643189431105}}

        data: [DONE]

- stopcheck:
    cells: [spaced-stop-with-separate-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st a f to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f de re a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a is c a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273384,"id":"chatcmpl-IW2EeNQHbDjWUXWOtHdjwuky6DdLkcdj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273384,"id":"chatcmpl-IW2EeNQHbDjWUXWOtHdjwuky6DdLkcdj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273384,"id":"chatcmpl-IW2EeNQHbDjWUXWOtHdjwuky6DdLkcdj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273384,"id":"chatcmpl-IW2EeNQHbDjWUXWOtHdjwuky6DdLkcdj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":220,"total_tokens":223,"prompt_tokens_details":{"cached_tokens":219}},"timings":{"cache_n":219,"prompt_n":1,"prompt_ms":119.714,"prompt_per_token_ms":119.714,"prompt_per_second":8.353241893178742,"predicted_n":3,"predicted_ms":313.069,"predicted_per_token_ms":104.35633333333334,"predicted_per_second":9.582552089156064}}

        data: [DONE]

- stopcheck:
    cells: [bare-stop-gains-no-space whole, spaced-stop-needs-its-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit st f to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f re a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a c a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"oneEND of it"}}],"created":1798273382,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":220,"total_tokens":225,"prompt_tokens_details":{"cached_tokens":59}},"id":"chatcmpl-esRVqwrZf590oDpIs96OodGGBGzsjgY2","timings":{"cache_n":59,"prompt_n":161,"prompt_ms":175.215,"prompt_per_token_ms":1.0882919254658385,"prompt_per_second":918.871101218503,"predicted_n":5,"predicted_ms":540.052,"predicted_per_token_ms":108.0104,"predicted_per_second":9.258367712738773}}'
- stopcheck:
    cells: [bare-stop-gains-no-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit st f to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f re a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a c a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one"}}],"created":1798273382,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":220,"total_tokens":222,"prompt_tokens_details":{"cached_tokens":219}},"id":"chatcmpl-VeJvGPCd3DSoePCSdgrupgS5MRKUdgtl","timings":{"cache_n":219,"prompt_n":1,"prompt_ms":168.102,"prompt_per_token_ms":168.102,"prompt_per_second":5.948769199652592,"predicted_n":2,"predicted_ms":151.537,"predicted_per_token_ms":75.7685,"predicted_per_second":13.198096834436473}}'
- stopcheck:
    cells: [bare-stop-gains-no-space stream, spaced-stop-needs-its-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st f to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f re a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a c a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273382,"id":"chatcmpl-eBj8QHqlLsA0UycvQx1ivVgFpjGDwKCj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273382,"id":"chatcmpl-eBj8QHqlLsA0UycvQx1ivVgFpjGDwKCj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798273383,"id":"chatcmpl-eBj8QHqlLsA0UycvQx1ivVgFpjGDwKCj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798273383,"id":"chatcmpl-eBj8QHqlLsA0UycvQx1ivVgFpjGDwKCj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798273383,"id":"chatcmpl-eBj8QHqlLsA0UycvQx1ivVgFpjGDwKCj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273383,"id":"chatcmpl-eBj8QHqlLsA0UycvQx1ivVgFpjGDwKCj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273383,"id":"chatcmpl-eBj8QHqlLsA0UycvQx1ivVgFpjGDwKCj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":220,"total_tokens":225,"prompt_tokens_details":{"cached_tokens":219}},"timings":{"cache_n":219,"prompt_n":1,"prompt_ms":67.632,"prompt_per_token_ms":67.632,"prompt_per_second":14.785900165602081,"predicted_n":5,"predicted_ms":583.876,"predicted_per_token_ms":116.7752,"predicted_per_second":8.563462104967494}}

        data: [DONE]

- stopcheck:
    cells: [bare-stop-gains-no-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st f to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f re a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a c a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273383,"id":"chatcmpl-soF3dPMWeBGxx269Ymnw7dTsK60827c2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273383,"id":"chatcmpl-soF3dPMWeBGxx269Ymnw7dTsK60827c2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273383,"id":"chatcmpl-soF3dPMWeBGxx269Ymnw7dTsK60827c2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273383,"id":"chatcmpl-soF3dPMWeBGxx269Ymnw7dTsK60827c2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":220,"total_tokens":222,"prompt_tokens_details":{"cached_tokens":219}},"timings":{"cache_n":219,"prompt_n":1,"prompt_ms":143.254,"prompt_per_token_ms":143.254,"prompt_per_second":6.9806078713334365,"predicted_n":2,"predicted_ms":129.456,"predicted_per_token_ms":64.728,"predicted_per_second":15.449264615004328}}

        data: [DONE]

- stopcheck:
    cells: [spaced-stop-needs-its-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit st f to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f re a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a c a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"oneEND of it"}}],"created":1798273384,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":220,"total_tokens":225,"prompt_tokens_details":{"cached_tokens":219}},"id":"chatcmpl-8Z61OZGrN707eeIbtPbXdkrPtwU9D0qN","timings":{"cache_n":219,"prompt_n":1,"prompt_ms":175.874,"prompt_per_token_ms":175.874,"prompt_per_second":5.685888761272275,"predicted_n":5,"predicted_ms":505.339,"predicted_per_token_ms":101.0678,"predicted_per_second":9.8943481504495}}'
- stopcheck:
    cells: [spaced-stop-needs-its-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st f to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f re a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a c a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273384,"id":"chatcmpl-BVhzH2s9WaLZmJQKcJKD6kpfUsBK8Fu3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273384,"id":"chatcmpl-BVhzH2s9WaLZmJQKcJKD6kpfUsBK8Fu3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798273385,"id":"chatcmpl-BVhzH2s9WaLZmJQKcJKD6kpfUsBK8Fu3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798273385,"id":"chatcmpl-BVhzH2s9WaLZmJQKcJKD6kpfUsBK8Fu3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798273385,"id":"chatcmpl-BVhzH2s9WaLZmJQKcJKD6kpfUsBK8Fu3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273385,"id":"chatcmpl-BVhzH2s9WaLZmJQKcJKD6kpfUsBK8Fu3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273385,"id":"chatcmpl-BVhzH2s9WaLZmJQKcJKD6kpfUsBK8Fu3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":220,"total_tokens":225,"prompt_tokens_details":{"cached_tokens":219}},"timings":{"cache_n":219,"prompt_n":1,"prompt_ms":201.606,"prompt_per_token_ms":201.606,"prompt_per_second":4.960169836215192,"predicted_n":5,"predicted_ms":283.614,"predicted_per_token_ms":56.72279999999999,"predicted_per_second":17.629595153976886}}

        data: [DONE]

- stopcheck:
    cells: [space-marker-is-no-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["▁END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit st f to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f l a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a e a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one END of it"}}],"created":1798273385,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":220,"total_tokens":225,"prompt_tokens_details":{"cached_tokens":219}},"id":"chatcmpl-c8IDtwsMzmw1g61bDZcpy3WMLuOWyW2c","timings":{"cache_n":219,"prompt_n":1,"prompt_ms":167.797,"prompt_per_token_ms":167.797,"prompt_per_second":5.959582114102159,"predicted_n":5,"predicted_ms":446.529,"predicted_per_token_ms":89.3058,"predicted_per_second":11.19748101467094}}'
- stopcheck:
    cells: [space-marker-is-no-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["▁END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st f to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f l a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a e a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273385,"id":"chatcmpl-ELJsvBDtAOAxHx2wOJaMj3toD4w02d6u","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273385,"id":"chatcmpl-ELJsvBDtAOAxHx2wOJaMj3toD4w02d6u","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798273385,"id":"chatcmpl-ELJsvBDtAOAxHx2wOJaMj3toD4w02d6u","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798273385,"id":"chatcmpl-ELJsvBDtAOAxHx2wOJaMj3toD4w02d6u","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798273385,"id":"chatcmpl-ELJsvBDtAOAxHx2wOJaMj3toD4w02d6u","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273385,"id":"chatcmpl-ELJsvBDtAOAxHx2wOJaMj3toD4w02d6u","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273385,"id":"chatcmpl-ELJsvBDtAOAxHx2wOJaMj3toD4w02d6u","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":220,"total_tokens":225,"prompt_tokens_details":{"cached_tokens":219}},"timings":{"cache_n":219,"prompt_n":1,"prompt_ms":47.052,"prompt_per_token_ms":47.052,"prompt_per_second":21.253081696846042,"predicted_n":5,"predicted_ms":427.715,"predicted_per_token_ms":85.54299999999999,"predicted_per_second":11.690027237763465}}

        data: [DONE]

- stopcheck:
    cells: [stop-in-fallback-bytes whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit st n s b h to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f v for for for a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"one\U0001F9A9 of it\"}}],\"created\":1798273386,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":8,\"prompt_tokens\":220,\"total_tokens\":228,\"prompt_tokens_details\":{\"cached_tokens\":11}},\"id\":\"chatcmpl-ItrqkkNPTUfZOrfYFdsDJTfuGm14Uojb\",\"timings\":{\"cache_n\":11,\"prompt_n\":209,\"prompt_ms\":174.864,\"prompt_per_token_ms\":0.8366698564593301,\"prompt_per_second\":1195.2145667490163,\"predicted_n\":8,\"predicted_ms\":556.57,\"predicted_per_token_ms\":69.57125,\"predicted_per_second\":14.37375352606141}}"
- stopcheck:
    cells: [stop-in-fallback-bytes whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"\U0001F9A9\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Emit st n s b h to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f v for for for a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one"}}],"created":1798273386,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":220,"total_tokens":225,"prompt_tokens_details":{"cached_tokens":219}},"id":"chatcmpl-wYwVDDpfBf6FbfcbOF6xWwJqmt7W2V2z","timings":{"cache_n":219,"prompt_n":1,"prompt_ms":69.83,"prompt_per_token_ms":69.83,"prompt_per_second":14.320492624946299,"predicted_n":5,"predicted_ms":207.479,"predicted_per_token_ms":41.4958,"predicted_per_second":24.09882445934287}}'
- stopcheck:
    cells: [stop-in-fallback-bytes stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st n s b h to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f v for for for a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798273386,\"id\":\"chatcmpl-jsxlrYXTgNuiZMCICvS5gp6WSnxl1tIM\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"one\"}}],\"created\":1798273386,\"id\":\"chatcmpl-jsxlrYXTgNuiZMCICvS5gp6WSnxl1tIM\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\U0001F9A9\"}}],\"created\":1798273387,\"id\":\"chatcmpl-jsxlrYXTgNuiZMCICvS5gp6WSnxl1tIM\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" of\"}}],\"created\":1798273387,\"id\":\"chatcmpl-jsxlrYXTgNuiZMCICvS5gp6WSnxl1tIM\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" it\"}}],\"created\":1798273387,\"id\":\"chatcmpl-jsxlrYXTgNuiZMCICvS5gp6WSnxl1tIM\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798273387,\"id\":\"chatcmpl-jsxlrYXTgNuiZMCICvS5gp6WSnxl1tIM\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[],\"created\":1798273387,\"id\":\"chatcmpl-jsxlrYXTgNuiZMCICvS5gp6WSnxl1tIM\",\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":8,\"prompt_tokens\":220,\"total_tokens\":228,\"prompt_tokens_details\":{\"cached_tokens\":219}},\"timings\":{\"cache_n\":219,\"prompt_n\":1,\"prompt_ms\":92.402,\"prompt_per_token_ms\":92.402,\"prompt_per_second\":10.822276574100128,\"predicted_n\":8,\"predicted_ms\":433.357,\"predicted_per_token_ms\":54.169625,\"predicted_per_second\":18.460530232579604}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [stop-in-fallback-bytes stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"\U0001F9A9\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Emit st n s b h to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f v for for for a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273387,"id":"chatcmpl-RD7Y7m7igrksSNyWJoQMP1sGyZ5c0Kjh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273387,"id":"chatcmpl-RD7Y7m7igrksSNyWJoQMP1sGyZ5c0Kjh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273388,"id":"chatcmpl-RD7Y7m7igrksSNyWJoQMP1sGyZ5c0Kjh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273388,"id":"chatcmpl-RD7Y7m7igrksSNyWJoQMP1sGyZ5c0Kjh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":220,"total_tokens":225,"prompt_tokens_details":{"cached_tokens":219}},"timings":{"cache_n":219,"prompt_n":1,"prompt_ms":157.355,"prompt_per_token_ms":157.355,"prompt_per_second":6.355057036636905,"predicted_n":5,"predicted_ms":581.539,"predicted_per_token_ms":116.3078,"predicted_per_second":8.597875636887638}}

        data: [DONE]

- stopcheck:
    cells: [newline-as-fallback-byte whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit st in st m to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f y to st a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t a is a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one\nUser: of it"}}],"created":1798273386,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":220,"total_tokens":227,"prompt_tokens_details":{"cached_tokens":11}},"id":"chatcmpl-ju0MLVBCX922M594zEJATmKqPZfAibEr","timings":{"cache_n":11,"prompt_n":209,"prompt_ms":114.324,"prompt_per_token_ms":0.5470047846889952,"prompt_per_second":1828.1375739127393,"predicted_n":7,"predicted_ms":400.629,"predicted_per_token_ms":57.23271428571429,"predicted_per_second":17.47252445529405}}'
- stopcheck:
    cells: [newline-as-fallback-byte whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit st in st m to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f y to st a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t a is a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one"}}],"created":1798273386,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":220,"total_tokens":224,"prompt_tokens_details":{"cached_tokens":219}},"id":"chatcmpl-NHozDaB5351LORoHYE3Q8rOV7cnAJq3o","timings":{"cache_n":219,"prompt_n":1,"prompt_ms":64.771,"prompt_per_token_ms":64.771,"prompt_per_second":15.439008198113353,"predicted_n":4,"predicted_ms":225.055,"predicted_per_token_ms":56.26375,"predicted_per_second":17.77343316078292}}'
- stopcheck:
    cells: [newline-as-fallback-byte stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st in st m to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f y to st a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t a is a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273387,"id":"chatcmpl-2m8zGnG4lbwKiGGN464U9G2SfaWwarOt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273387,"id":"chatcmpl-2m8zGnG4lbwKiGGN464U9G2SfaWwarOt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798273387,"id":"chatcmpl-2m8zGnG4lbwKiGGN464U9G2SfaWwarOt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"User"}}],"created":1798273387,"id":"chatcmpl-2m8zGnG4lbwKiGGN464U9G2SfaWwarOt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798273387,"id":"chatcmpl-2m8zGnG4lbwKiGGN464U9G2SfaWwarOt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798273387,"id":"chatcmpl-2m8zGnG4lbwKiGGN464U9G2SfaWwarOt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798273387,"id":"chatcmpl-2m8zGnG4lbwKiGGN464U9G2SfaWwarOt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273387,"id":"chatcmpl-2m8zGnG4lbwKiGGN464U9G2SfaWwarOt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273387,"id":"chatcmpl-2m8zGnG4lbwKiGGN464U9G2SfaWwarOt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":220,"total_tokens":227,"prompt_tokens_details":{"cached_tokens":219}},"timings":{"cache_n":219,"prompt_n":1,"prompt_ms":65.638,"prompt_per_token_ms":65.638,"prompt_per_second":15.235077241841616,"predicted_n":7,"predicted_ms":767.444,"predicted_per_token_ms":109.63485714285714,"predicted_per_second":9.121186692449221}}

        data: [DONE]

- stopcheck:
    cells: [newline-as-fallback-byte stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st in st m to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f y to st a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t a is a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273388,"id":"chatcmpl-uOwSetkDthpUGRjK9EKqfiHO9l1f9cmX","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273388,"id":"chatcmpl-uOwSetkDthpUGRjK9EKqfiHO9l1f9cmX","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273388,"id":"chatcmpl-uOwSetkDthpUGRjK9EKqfiHO9l1f9cmX","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273388,"id":"chatcmpl-uOwSetkDthpUGRjK9EKqfiHO9l1f9cmX","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":220,"total_tokens":224,"prompt_tokens_details":{"cached_tokens":219}},"timings":{"cache_n":219,"prompt_n":1,"prompt_ms":140.016,"prompt_per_token_ms":140.016,"prompt_per_second":7.142040909610331,"predicted_n":4,"predicted_ms":302.923,"predicted_per_token_ms":75.73075,"predicted_per_second":13.204675775692172}}

        data: [DONE]

- stopcheck:
    cells: [match-ends-beside-half-a-character whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit st e w a c v g to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f de de de v is is a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a is is is t t t a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,a ✓ of it"}}],"created":1798273389,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":220,"total_tokens":230,"prompt_tokens_details":{"cached_tokens":11}},"id":"chatcmpl-cNPIamhP6TzE8SDgHW1Za6N3EzoMpZjE","timings":{"cache_n":11,"prompt_n":209,"prompt_ms":207.061,"prompt_per_token_ms":0.9907224880382776,"prompt_per_second":1009.3643902038531,"predicted_n":10,"predicted_ms":932.735,"predicted_per_token_ms":93.2735,"predicted_per_second":10.721158742836925}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a "], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit st e w a c v g to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f de de de v is is a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a is is is t t t a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,"}}],"created":1798273390,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":220,"total_tokens":224,"prompt_tokens_details":{"cached_tokens":219}},"id":"chatcmpl-txxIkkSgsZRFVejspovUlbb3OtBVIq63","timings":{"cache_n":219,"prompt_n":1,"prompt_ms":60.893,"prompt_per_token_ms":60.893,"prompt_per_second":16.422248862759265,"predicted_n":4,"predicted_ms":338.723,"predicted_per_token_ms":84.68075,"predicted_per_second":11.809059319857228}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st e w a c v g to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f de de de v is is a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a is is is t t t a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273390,"id":"chatcmpl-nxQIpVMboZjLpgRXpKJxYFc2kiSeuhhd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273390,"id":"chatcmpl-nxQIpVMboZjLpgRXpKJxYFc2kiSeuhhd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798273390,"id":"chatcmpl-nxQIpVMboZjLpgRXpKJxYFc2kiSeuhhd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798273390,"id":"chatcmpl-nxQIpVMboZjLpgRXpKJxYFc2kiSeuhhd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798273390,"id":"chatcmpl-nxQIpVMboZjLpgRXpKJxYFc2kiSeuhhd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"✓"}}],"created":1798273390,"id":"chatcmpl-nxQIpVMboZjLpgRXpKJxYFc2kiSeuhhd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798273391,"id":"chatcmpl-nxQIpVMboZjLpgRXpKJxYFc2kiSeuhhd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798273391,"id":"chatcmpl-nxQIpVMboZjLpgRXpKJxYFc2kiSeuhhd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273391,"id":"chatcmpl-nxQIpVMboZjLpgRXpKJxYFc2kiSeuhhd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273391,"id":"chatcmpl-nxQIpVMboZjLpgRXpKJxYFc2kiSeuhhd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":220,"total_tokens":230,"prompt_tokens_details":{"cached_tokens":219}},"timings":{"cache_n":219,"prompt_n":1,"prompt_ms":112.803,"prompt_per_token_ms":112.803,"prompt_per_second":8.8650124553425,"predicted_n":10,"predicted_ms":857.027,"predicted_per_token_ms":85.70270000000001,"predicted_per_second":11.66824382429025}}

        data: [DONE]

- stopcheck:
    cells: [match-ends-beside-half-a-character stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a "], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st e w a c v g to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f de de de v is is a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a is is is t t t a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273391,"id":"chatcmpl-d7ZLSoobIDfsCQlDY6vmRnA31eHShynE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273391,"id":"chatcmpl-d7ZLSoobIDfsCQlDY6vmRnA31eHShynE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798273391,"id":"chatcmpl-d7ZLSoobIDfsCQlDY6vmRnA31eHShynE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273391,"id":"chatcmpl-d7ZLSoobIDfsCQlDY6vmRnA31eHShynE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273391,"id":"chatcmpl-d7ZLSoobIDfsCQlDY6vmRnA31eHShynE","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":220,"total_tokens":224,"prompt_tokens_details":{"cached_tokens":219}},"timings":{"cache_n":219,"prompt_n":1,"prompt_ms":53.204,"prompt_per_token_ms":53.204,"prompt_per_second":18.7955792797534,"predicted_n":4,"predicted_ms":276.066,"predicted_per_token_ms":69.0165,"predicted_per_second":14.489288793259584}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit st for b st f to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f w v is for a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t t t a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"one E"}}],"created":1798370198,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":220,"total_tokens":223,"prompt_tokens_details":{"cached_tokens":11}},"id":"chatcmpl-ZiOaxNiehxVYDs0HSGIIYSpIXA6pontk","timings":{"cache_n":11,"prompt_n":209,"prompt_ms":94.577,"prompt_per_token_ms":0.45252153110047844,"prompt_per_second":2209.8396015944677,"predicted_n":3,"predicted_ms":135.705,"predicted_per_token_ms":45.23500000000001,"predicted_per_second":22.106775726760247}}'
- stopcheck:
    cells: [held-text-before-fallback-byte whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit st for b st f to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f w v is for a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t t t a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"one E"}}],"created":1798370198,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":220,"total_tokens":223,"prompt_tokens_details":{"cached_tokens":219}},"id":"chatcmpl-2Fbb3fTxMaYvsM1lMR7r6PHTENNGgpLC","timings":{"cache_n":219,"prompt_n":1,"prompt_ms":16.067,"prompt_per_token_ms":16.067,"prompt_per_second":62.23937262712392,"predicted_n":3,"predicted_ms":37.733,"predicted_per_token_ms":12.577666666666666,"predicted_per_second":79.5060027032041}}'
- stopcheck:
    cells: [held-text-before-fallback-byte stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st for b st f to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f w v is for a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t t t a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370198,"id":"chatcmpl-uec7fESOMA2ivfpLKPIBtSZA2E7Yy0Fx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798370198,"id":"chatcmpl-uec7fESOMA2ivfpLKPIBtSZA2E7Yy0Fx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" E"}}],"created":1798370198,"id":"chatcmpl-uec7fESOMA2ivfpLKPIBtSZA2E7Yy0Fx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798370198,"id":"chatcmpl-uec7fESOMA2ivfpLKPIBtSZA2E7Yy0Fx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370198,"id":"chatcmpl-uec7fESOMA2ivfpLKPIBtSZA2E7Yy0Fx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":220,"total_tokens":223,"prompt_tokens_details":{"cached_tokens":219}},"timings":{"cache_n":219,"prompt_n":1,"prompt_ms":18.707,"prompt_per_token_ms":18.707,"prompt_per_second":53.45592558935158,"predicted_n":3,"predicted_ms":45.249,"predicted_per_token_ms":15.083,"predicted_per_second":66.29980773055757}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st for b st f to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f w v is for a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t t t a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370198,"id":"chatcmpl-HQa3mN3J5y9JE6uuaP6t71IexLL8rNia","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798370198,"id":"chatcmpl-HQa3mN3J5y9JE6uuaP6t71IexLL8rNia","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798370198,"id":"chatcmpl-HQa3mN3J5y9JE6uuaP6t71IexLL8rNia","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370198,"id":"chatcmpl-HQa3mN3J5y9JE6uuaP6t71IexLL8rNia","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":220,"total_tokens":223,"prompt_tokens_details":{"cached_tokens":219}},"timings":{"cache_n":219,"prompt_n":1,"prompt_ms":17.048,"prompt_per_token_ms":17.048,"prompt_per_second":58.65790708587518,"predicted_n":3,"predicted_ms":43.961,"predicted_per_token_ms":14.653666666666666,"predicted_per_second":68.24230568003458}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream]
    role: counter
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["#"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st for b st f to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f w v is for a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t t t a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370199,"id":"chatcmpl-1EyLA9hxJWlKdkJItl4h5Z4M67le00CD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798370199,"id":"chatcmpl-1EyLA9hxJWlKdkJItl4h5Z4M67le00CD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" E"}}],"created":1798370199,"id":"chatcmpl-1EyLA9hxJWlKdkJItl4h5Z4M67le00CD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798370199,"id":"chatcmpl-1EyLA9hxJWlKdkJItl4h5Z4M67le00CD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370199,"id":"chatcmpl-1EyLA9hxJWlKdkJItl4h5Z4M67le00CD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":220,"total_tokens":223,"prompt_tokens_details":{"cached_tokens":219}},"timings":{"cache_n":219,"prompt_n":1,"prompt_ms":55.221,"prompt_per_token_ms":55.221,"prompt_per_second":18.109052715452457,"predicted_n":3,"predicted_ms":66.537,"predicted_per_token_ms":22.179000000000002,"predicted_per_second":45.08769556787952}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream at-limit]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st for b st f to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f w v is for a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t t t a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370203,"id":"chatcmpl-B0UQYHzkCu8IqFgWp4KRWYzKcH189LFl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798370203,"id":"chatcmpl-B0UQYHzkCu8IqFgWp4KRWYzKcH189LFl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" E"}}],"created":1798370203,"id":"chatcmpl-B0UQYHzkCu8IqFgWp4KRWYzKcH189LFl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"日"}}],"created":1798370203,"id":"chatcmpl-B0UQYHzkCu8IqFgWp4KRWYzKcH189LFl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798370203,"id":"chatcmpl-B0UQYHzkCu8IqFgWp4KRWYzKcH189LFl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798370203,"id":"chatcmpl-B0UQYHzkCu8IqFgWp4KRWYzKcH189LFl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370203,"id":"chatcmpl-B0UQYHzkCu8IqFgWp4KRWYzKcH189LFl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":220,"total_tokens":227,"prompt_tokens_details":{"cached_tokens":219}},"timings":{"cache_n":219,"prompt_n":1,"prompt_ms":9.459,"prompt_per_token_ms":9.459,"prompt_per_second":105.7194206575748,"predicted_n":7,"predicted_ms":112.159,"predicted_per_token_ms":16.022714285714287,"predicted_per_second":62.411398104476675}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream at-limit]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st for b st f to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f w v is for a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t t t a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370203,"id":"chatcmpl-3S6TZdO1f3ePnEwcRYRcRshOzeVfxZgD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798370203,"id":"chatcmpl-3S6TZdO1f3ePnEwcRYRcRshOzeVfxZgD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" E日"}}],"created":1798370203,"id":"chatcmpl-3S6TZdO1f3ePnEwcRYRcRshOzeVfxZgD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798370203,"id":"chatcmpl-3S6TZdO1f3ePnEwcRYRcRshOzeVfxZgD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798370203,"id":"chatcmpl-3S6TZdO1f3ePnEwcRYRcRshOzeVfxZgD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370203,"id":"chatcmpl-3S6TZdO1f3ePnEwcRYRcRshOzeVfxZgD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":220,"total_tokens":227,"prompt_tokens_details":{"cached_tokens":219}},"timings":{"cache_n":219,"prompt_n":1,"prompt_ms":20.167,"prompt_per_token_ms":20.167,"prompt_per_second":49.58595725690484,"predicted_n":7,"predicted_ms":114.866,"predicted_per_token_ms":16.40942857142857,"predicted_per_second":60.94057423432521}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream non-ascii]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st for p c y to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f w st st st a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a is is is a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370203,"id":"chatcmpl-lFArpZVoyn9xPg2V0lrzt4wiHvMUlmEd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798370203,"id":"chatcmpl-lFArpZVoyn9xPg2V0lrzt4wiHvMUlmEd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" E"}}],"created":1798370203,"id":"chatcmpl-lFArpZVoyn9xPg2V0lrzt4wiHvMUlmEd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"C"}}],"created":1798370203,"id":"chatcmpl-lFArpZVoyn9xPg2V0lrzt4wiHvMUlmEd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798370203,"id":"chatcmpl-lFArpZVoyn9xPg2V0lrzt4wiHvMUlmEd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370203,"id":"chatcmpl-lFArpZVoyn9xPg2V0lrzt4wiHvMUlmEd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":220,"total_tokens":223,"prompt_tokens_details":{"cached_tokens":10}},"timings":{"cache_n":10,"prompt_n":210,"prompt_ms":58.734,"prompt_per_token_ms":0.2796857142857143,"prompt_per_second":3575.4418224537744,"predicted_n":3,"predicted_ms":42.949,"predicted_per_token_ms":14.316333333333333,"predicted_per_second":69.85028755035042}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream non-ascii]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st for p c y to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f w st st st a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a is is is a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370204,"id":"chatcmpl-KhU9cUWKT4xYdaJXHa3kI9Qtrcisw0Tb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798370204,"id":"chatcmpl-KhU9cUWKT4xYdaJXHa3kI9Qtrcisw0Tb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EC"}}],"created":1798370204,"id":"chatcmpl-KhU9cUWKT4xYdaJXHa3kI9Qtrcisw0Tb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798370204,"id":"chatcmpl-KhU9cUWKT4xYdaJXHa3kI9Qtrcisw0Tb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370204,"id":"chatcmpl-KhU9cUWKT4xYdaJXHa3kI9Qtrcisw0Tb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":220,"total_tokens":223,"prompt_tokens_details":{"cached_tokens":219}},"timings":{"cache_n":219,"prompt_n":1,"prompt_ms":22.625,"prompt_per_token_ms":22.625,"prompt_per_second":44.19889502762431,"predicted_n":3,"predicted_ms":51.002,"predicted_per_token_ms":17.000666666666667,"predicted_per_second":58.821222697149125}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream stop-text]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st in a b a to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f the st be be a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a is is is a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370204,"id":"chatcmpl-CMvTegh0DNle70tpPN3wMPrrB8B7oNot","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798370204,"id":"chatcmpl-CMvTegh0DNle70tpPN3wMPrrB8B7oNot","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" B"}}],"created":1798370204,"id":"chatcmpl-CMvTegh0DNle70tpPN3wMPrrB8B7oNot","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"I"}}],"created":1798370204,"id":"chatcmpl-CMvTegh0DNle70tpPN3wMPrrB8B7oNot","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798370204,"id":"chatcmpl-CMvTegh0DNle70tpPN3wMPrrB8B7oNot","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370204,"id":"chatcmpl-CMvTegh0DNle70tpPN3wMPrrB8B7oNot","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":220,"total_tokens":223,"prompt_tokens_details":{"cached_tokens":11}},"timings":{"cache_n":11,"prompt_n":209,"prompt_ms":70.765,"prompt_per_token_ms":0.3385885167464115,"prompt_per_second":2953.437433759627,"predicted_n":3,"predicted_ms":40.286,"predicted_per_token_ms":13.428666666666667,"predicted_per_second":74.46755696768108}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream stop-text]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["BCA"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st in a b a to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f the st be be a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a is is is a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370204,"id":"chatcmpl-CDU3X3nPWes1gSzsTdf3P9gNKfunsqRK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798370204,"id":"chatcmpl-CDU3X3nPWes1gSzsTdf3P9gNKfunsqRK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" BI"}}],"created":1798370204,"id":"chatcmpl-CDU3X3nPWes1gSzsTdf3P9gNKfunsqRK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798370204,"id":"chatcmpl-CDU3X3nPWes1gSzsTdf3P9gNKfunsqRK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370204,"id":"chatcmpl-CDU3X3nPWes1gSzsTdf3P9gNKfunsqRK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":220,"total_tokens":223,"prompt_tokens_details":{"cached_tokens":219}},"timings":{"cache_n":219,"prompt_n":1,"prompt_ms":14.256,"prompt_per_token_ms":14.256,"prompt_per_second":70.14590347923681,"predicted_n":3,"predicted_ms":46.608,"predicted_per_token_ms":15.536,"predicted_per_second":64.36663233779609}}

        data: [DONE]

- stopcheck:
    cells: [control-token-name-spelled-out whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit st y a de to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f be e be a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a is and is a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one[INST] of it"}}],"created":1798273391,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":220,"total_tokens":227,"prompt_tokens_details":{"cached_tokens":11}},"id":"chatcmpl-Uh6Mt2ydwp13clfhYmRrZ8eeXSAHlLnq","timings":{"cache_n":11,"prompt_n":209,"prompt_ms":177.752,"prompt_per_token_ms":0.850488038277512,"prompt_per_second":1175.7954903461002,"predicted_n":7,"predicted_ms":543.929,"predicted_per_token_ms":77.70414285714286,"predicted_per_second":12.86932669521206}}'
- stopcheck:
    cells: [control-token-name-spelled-out whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["[INST]", "</s>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit st y a de to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f be e be a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a is and is a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one"}}],"created":1798273391,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":220,"total_tokens":224,"prompt_tokens_details":{"cached_tokens":219}},"id":"chatcmpl-yx74NBhvvL6K57NVXZkwk0EfIoY8UFPu","timings":{"cache_n":219,"prompt_n":1,"prompt_ms":95.282,"prompt_per_token_ms":95.282,"prompt_per_second":10.495161730442266,"predicted_n":4,"predicted_ms":207.189,"predicted_per_token_ms":51.79725,"predicted_per_second":19.306044239800375}}'
- stopcheck:
    cells: [control-token-name-spelled-out stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st y a de to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f be e be a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a is and is a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273392,"id":"chatcmpl-x0zxbZSOoLMMaV9KGmkUSIbGICpfRhf3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273392,"id":"chatcmpl-x0zxbZSOoLMMaV9KGmkUSIbGICpfRhf3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"["}}],"created":1798273392,"id":"chatcmpl-x0zxbZSOoLMMaV9KGmkUSIbGICpfRhf3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"INST"}}],"created":1798273392,"id":"chatcmpl-x0zxbZSOoLMMaV9KGmkUSIbGICpfRhf3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"]"}}],"created":1798273392,"id":"chatcmpl-x0zxbZSOoLMMaV9KGmkUSIbGICpfRhf3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798273392,"id":"chatcmpl-x0zxbZSOoLMMaV9KGmkUSIbGICpfRhf3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798273392,"id":"chatcmpl-x0zxbZSOoLMMaV9KGmkUSIbGICpfRhf3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273392,"id":"chatcmpl-x0zxbZSOoLMMaV9KGmkUSIbGICpfRhf3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273392,"id":"chatcmpl-x0zxbZSOoLMMaV9KGmkUSIbGICpfRhf3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":220,"total_tokens":227,"prompt_tokens_details":{"cached_tokens":219}},"timings":{"cache_n":219,"prompt_n":1,"prompt_ms":93.288,"prompt_per_token_ms":93.288,"prompt_per_second":10.719492324843495,"predicted_n":7,"predicted_ms":618.704,"predicted_per_token_ms":88.3862857142857,"predicted_per_second":11.313972432698028}}

        data: [DONE]

- stopcheck:
    cells: [control-token-name-spelled-out stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["[INST]", "</s>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st y a de to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f be e be a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a is and is a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273393,"id":"chatcmpl-LJKwpcaoQTwzyoGM9pBgkK5QhAUkjD7o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273393,"id":"chatcmpl-LJKwpcaoQTwzyoGM9pBgkK5QhAUkjD7o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273393,"id":"chatcmpl-LJKwpcaoQTwzyoGM9pBgkK5QhAUkjD7o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273393,"id":"chatcmpl-LJKwpcaoQTwzyoGM9pBgkK5QhAUkjD7o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":220,"total_tokens":224,"prompt_tokens_details":{"cached_tokens":219}},"timings":{"cache_n":219,"prompt_n":1,"prompt_ms":93.187,"prompt_per_token_ms":93.187,"prompt_per_second":10.731110562632127,"predicted_n":4,"predicted_ms":251.937,"predicted_per_token_ms":62.98425,"predicted_per_second":15.876985119295696}}

        data: [DONE]

- stopcheck:
    cells: [control-token-before-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit st a f to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f t re a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t c a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"oneEND of it"}}],"created":1798273392,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":220,"total_tokens":226,"prompt_tokens_details":{"cached_tokens":59}},"id":"chatcmpl-Cl2Lpi8sX8Z5S9iOaxj0SAvTZpNPPIfS","timings":{"cache_n":59,"prompt_n":161,"prompt_ms":142.215,"prompt_per_token_ms":0.8833229813664597,"prompt_per_second":1132.0887388812714,"predicted_n":6,"predicted_ms":543.687,"predicted_per_token_ms":90.6145,"predicted_per_second":11.035761384767339}}'
- stopcheck:
    cells: [control-token-before-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit st a f to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f t re a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t c a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one"}}],"created":1798273393,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":220,"total_tokens":223,"prompt_tokens_details":{"cached_tokens":219}},"id":"chatcmpl-us2NvHLnxq6F3X6MtGn6XHpjjlEdg7bg","timings":{"cache_n":219,"prompt_n":1,"prompt_ms":117.759,"prompt_per_token_ms":117.759,"prompt_per_second":8.491919938178823,"predicted_n":3,"predicted_ms":178.092,"predicted_per_token_ms":59.364000000000004,"predicted_per_second":16.84522606293376}}'
- stopcheck:
    cells: [control-token-before-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st a f to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f t re a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t c a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273393,"id":"chatcmpl-jIMOAGNXjV9Ic7JVkHjqHpBsyEr1dDvo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273393,"id":"chatcmpl-jIMOAGNXjV9Ic7JVkHjqHpBsyEr1dDvo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798273393,"id":"chatcmpl-jIMOAGNXjV9Ic7JVkHjqHpBsyEr1dDvo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798273393,"id":"chatcmpl-jIMOAGNXjV9Ic7JVkHjqHpBsyEr1dDvo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798273393,"id":"chatcmpl-jIMOAGNXjV9Ic7JVkHjqHpBsyEr1dDvo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273393,"id":"chatcmpl-jIMOAGNXjV9Ic7JVkHjqHpBsyEr1dDvo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273393,"id":"chatcmpl-jIMOAGNXjV9Ic7JVkHjqHpBsyEr1dDvo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":220,"total_tokens":226,"prompt_tokens_details":{"cached_tokens":219}},"timings":{"cache_n":219,"prompt_n":1,"prompt_ms":138.549,"prompt_per_token_ms":138.549,"prompt_per_second":7.217663065052797,"predicted_n":6,"predicted_ms":268.495,"predicted_per_token_ms":44.74916666666667,"predicted_per_second":22.346784856328796}}

        data: [DONE]

- stopcheck:
    cells: [control-token-before-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st a f to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f t re a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t c a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273393,"id":"chatcmpl-EYiKsoHOZk7onzGpB7qd6W3cEJ2IpEOD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798273393,"id":"chatcmpl-EYiKsoHOZk7onzGpB7qd6W3cEJ2IpEOD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273393,"id":"chatcmpl-EYiKsoHOZk7onzGpB7qd6W3cEJ2IpEOD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273393,"id":"chatcmpl-EYiKsoHOZk7onzGpB7qd6W3cEJ2IpEOD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":220,"total_tokens":223,"prompt_tokens_details":{"cached_tokens":219}},"timings":{"cache_n":219,"prompt_n":1,"prompt_ms":82.754,"prompt_per_token_ms":82.754,"prompt_per_second":12.084008023781328,"predicted_n":3,"predicted_ms":93.722,"predicted_per_token_ms":31.240666666666666,"predicted_per_second":32.00956018864301}}

        data: [DONE]

- stopcheck:
    cells: [two-stops-in-a-real-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit a for be n in c and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a s is de y b m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a s is t p a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"It is done.\nNext one"}}],"created":1798370199,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":220,"total_tokens":228,"prompt_tokens_details":{"cached_tokens":10}},"id":"chatcmpl-9v32DurbwBvM9UOlA5ggOknY9If2Fv3V","timings":{"cache_n":10,"prompt_n":210,"prompt_ms":82.848,"prompt_per_token_ms":0.3945142857142857,"prompt_per_second":2534.7624565469296,"predicted_n":8,"predicted_ms":304.244,"predicted_per_token_ms":38.0305,"predicted_per_second":26.294684529522353}}'
- stopcheck:
    cells: [two-stops-in-a-real-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n", "."], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit a for be n in c and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a s is de y b m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a s is t p a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"It is done"}}],"created":1798370200,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":220,"total_tokens":224,"prompt_tokens_details":{"cached_tokens":219}},"id":"chatcmpl-0MfHbRjCPtD7b4fPMnkhjo5005yRThKM","timings":{"cache_n":219,"prompt_n":1,"prompt_ms":13.187,"prompt_per_token_ms":13.187,"prompt_per_second":75.8322590429969,"predicted_n":4,"predicted_ms":47.592,"predicted_per_token_ms":11.898,"predicted_per_second":84.04773911581779}}'
- stopcheck:
    cells: [two-stops-in-a-real-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit a for be n in c and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a s is de y b m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a s is t p a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370200,"id":"chatcmpl-jAFLapNyLjYRmU8hIPdQBhsrmnt3qqtL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"It"}}],"created":1798370200,"id":"chatcmpl-jAFLapNyLjYRmU8hIPdQBhsrmnt3qqtL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798370200,"id":"chatcmpl-jAFLapNyLjYRmU8hIPdQBhsrmnt3qqtL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" done"}}],"created":1798370200,"id":"chatcmpl-jAFLapNyLjYRmU8hIPdQBhsrmnt3qqtL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798370200,"id":"chatcmpl-jAFLapNyLjYRmU8hIPdQBhsrmnt3qqtL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798370200,"id":"chatcmpl-jAFLapNyLjYRmU8hIPdQBhsrmnt3qqtL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Next"}}],"created":1798370200,"id":"chatcmpl-jAFLapNyLjYRmU8hIPdQBhsrmnt3qqtL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798370200,"id":"chatcmpl-jAFLapNyLjYRmU8hIPdQBhsrmnt3qqtL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798370200,"id":"chatcmpl-jAFLapNyLjYRmU8hIPdQBhsrmnt3qqtL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370200,"id":"chatcmpl-jAFLapNyLjYRmU8hIPdQBhsrmnt3qqtL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":220,"total_tokens":228,"prompt_tokens_details":{"cached_tokens":219}},"timings":{"cache_n":219,"prompt_n":1,"prompt_ms":11.029,"prompt_per_token_ms":11.029,"prompt_per_second":90.67005168192946,"predicted_n":8,"predicted_ms":111.823,"predicted_per_token_ms":13.977875,"predicted_per_second":71.54163275891365}}

        data: [DONE]

- stopcheck:
    cells: [two-stops-in-a-real-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n", "."], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit a for be n in c and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a s is de y b m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a s is t p a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370200,"id":"chatcmpl-unteqJ0wqpXfwoVOjBVctgqPNEMAbTGn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"It"}}],"created":1798370200,"id":"chatcmpl-unteqJ0wqpXfwoVOjBVctgqPNEMAbTGn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798370200,"id":"chatcmpl-unteqJ0wqpXfwoVOjBVctgqPNEMAbTGn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" done"}}],"created":1798370200,"id":"chatcmpl-unteqJ0wqpXfwoVOjBVctgqPNEMAbTGn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798370200,"id":"chatcmpl-unteqJ0wqpXfwoVOjBVctgqPNEMAbTGn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370200,"id":"chatcmpl-unteqJ0wqpXfwoVOjBVctgqPNEMAbTGn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":220,"total_tokens":224,"prompt_tokens_details":{"cached_tokens":219}},"timings":{"cache_n":219,"prompt_n":1,"prompt_ms":63.442,"prompt_per_token_ms":63.442,"prompt_per_second":15.762428675010245,"predicted_n":4,"predicted_ms":113.567,"predicted_per_token_ms":28.39175,"predicted_per_second":35.22149920311358}}

        data: [DONE]

- stopcheck:
    cells: [logprobs-on-real-tokens whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "Emit d t in st m v re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n of y to st u de t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t and a t a is of a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there\nUser: Hi again"},"logprobs":{"content":[{"id":16998,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":16998,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":1504,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0,"top_logprobs":[{"id":1504,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0}]},{"id":781,"token":"\n","bytes":[10],"logprob":0.0,"top_logprobs":[{"id":781,"token":"\n","bytes":[10],"logprob":0.0}]},{"id":1498,"token":"User","bytes":[85,115,101,114],"logprob":0.0,"top_logprobs":[{"id":1498,"token":"User","bytes":[85,115,101,114],"logprob":0.0}]},{"id":29515,"token":":","bytes":[58],"logprob":0.0,"top_logprobs":[{"id":29515,"token":":","bytes":[58],"logprob":0.0}]},{"id":16127,"token":" Hi","bytes":[32,72,105],"logprob":0.0,"top_logprobs":[{"id":16127,"token":" Hi","bytes":[32,72,105],"logprob":0.0}]},{"id":1844,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0,"top_logprobs":[{"id":1844,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0}]},{"id":32768,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":32768,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798370199,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":220,"total_tokens":228,"prompt_tokens_details":{"cached_tokens":10}},"id":"chatcmpl-gPqvReggwsNTcz1u27IJGbdiTac7aqMc","timings":{"cache_n":10,"prompt_n":210,"prompt_ms":84.575,"prompt_per_token_ms":0.40273809523809523,"prompt_per_second":2483.003251551877,"predicted_n":8,"predicted_ms":257.962,"predicted_per_token_ms":32.24525,"predicted_per_second":31.01231964397857}}'
- stopcheck:
    cells: [logprobs-on-real-tokens whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "Emit d t in st m v re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n of y to st u de t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t and a t a is of a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there"},"logprobs":{"content":[{"id":16998,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":16998,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798370200,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":220,"total_tokens":225,"prompt_tokens_details":{"cached_tokens":219}},"id":"chatcmpl-EXwoBOhTgnUC1FLiV40MlBhErAiGy9oh","timings":{"cache_n":219,"prompt_n":1,"prompt_ms":14.919,"prompt_per_token_ms":14.919,"prompt_per_second":67.02862122126147,"predicted_n":5,"predicted_ms":122.966,"predicted_per_token_ms":24.5932,"predicted_per_second":40.661646308735754}}'
- stopcheck:
    cells: [logprobs-on-real-tokens whole stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "Emit a for f c th for on for y e is for on p v re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t be st o de a st be st st st be st be st u de t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t is is a is a is is is is is is is is is of a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"HFllo thFJFBDKFJC Hi again"},"logprobs":{"content":[{"id":29537,"token":"H","bytes":[72],"logprob":0.0,"top_logprobs":[{"id":29537,"token":"H","bytes":[72],"logprob":0.0}]},{"id":29533,"token":"F","bytes":[70],"logprob":0.0,"top_logprobs":[{"id":29533,"token":"F","bytes":[70],"logprob":0.0}]},{"id":1352,"token":"ll","bytes":[108,108],"logprob":0.0,"top_logprobs":[{"id":1352,"token":"ll","bytes":[108,108],"logprob":0.0}]},{"id":29477,"token":"o","bytes":[111],"logprob":0.0,"top_logprobs":[{"id":29477,"token":"o","bytes":[111],"logprob":0.0}]},{"id":1074,"token":" th","bytes":[32,116,104],"logprob":0.0,"top_logprobs":[{"id":1074,"token":" th","bytes":[32,116,104],"logprob":0.0}]},{"id":29533,"token":"F","bytes":[70],"logprob":0.0,"top_logprobs":[{"id":29533,"token":"F","bytes":[70],"logprob":0.0}]},{"id":29566,"token":"J","bytes":[74],"logprob":0.0,"top_logprobs":[{"id":29566,"token":"J","bytes":[74],"logprob":0.0}]},{"id":29533,"token":"F","bytes":[70],"logprob":0.0,"top_logprobs":[{"id":29533,"token":"F","bytes":[70],"logprob":0.0}]},{"id":29528,"token":"B","bytes":[66],"logprob":0.0,"top_logprobs":[{"id":29528,"token":"B","bytes":[66],"logprob":0.0}]},{"id":29525,"token":"D","bytes":[68],"logprob":0.0,"top_logprobs":[{"id":29525,"token":"D","bytes":[68],"logprob":0.0}]},{"id":29564,"token":"K","bytes":[75],"logprob":0.0,"top_logprobs":[{"id":29564,"token":"K","bytes":[75],"logprob":0.0}]},{"id":29533,"token":"F","bytes":[70],"logprob":0.0,"top_logprobs":[{"id":29533,"token":"F","bytes":[70],"logprob":0.0}]},{"id":29566,"token":"J","bytes":[74],"logprob":0.0,"top_logprobs":[{"id":29566,"token":"J","bytes":[74],"logprob":0.0}]},{"id":29511,"token":"C","bytes":[67],"logprob":0.0,"top_logprobs":[{"id":29511,"token":"C","bytes":[67],"logprob":0.0}]},{"id":16127,"token":" Hi","bytes":[32,72,105],"logprob":0.0,"top_logprobs":[{"id":16127,"token":" Hi","bytes":[32,72,105],"logprob":0.0}]},{"id":1844,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0,"top_logprobs":[{"id":1844,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0}]},{"id":32768,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":32768,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798370205,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":220,"total_tokens":237,"prompt_tokens_details":{"cached_tokens":10}},"id":"chatcmpl-9qRAbm3eZwssMlkcOl0xOYBNIe3CrNoV","timings":{"cache_n":10,"prompt_n":210,"prompt_ms":63.965,"prompt_per_token_ms":0.3045952380952381,"prompt_per_second":3283.0454154615804,"predicted_n":17,"predicted_ms":405.751,"predicted_per_token_ms":23.86770588235294,"predicted_per_second":41.89761701141833}}'
- stopcheck:
    cells: [logprobs-on-real-tokens whole stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["BDKFJC"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "Emit a for f c th for on for y e is for on p v re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t be st o de a st be st st st be st be st u de t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t is is a is a is is is is is is is is is of a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"HFllo thFJF"},"logprobs":{"content":[{"id":29537,"token":"H","bytes":[72],"logprob":0.0,"top_logprobs":[{"id":29537,"token":"H","bytes":[72],"logprob":0.0}]},{"id":29533,"token":"F","bytes":[70],"logprob":0.0,"top_logprobs":[{"id":29533,"token":"F","bytes":[70],"logprob":0.0}]},{"id":1352,"token":"ll","bytes":[108,108],"logprob":0.0,"top_logprobs":[{"id":1352,"token":"ll","bytes":[108,108],"logprob":0.0}]},{"id":29477,"token":"o","bytes":[111],"logprob":0.0,"top_logprobs":[{"id":29477,"token":"o","bytes":[111],"logprob":0.0}]},{"id":1074,"token":" th","bytes":[32,116,104],"logprob":0.0,"top_logprobs":[{"id":1074,"token":" th","bytes":[32,116,104],"logprob":0.0}]},{"id":29533,"token":"F","bytes":[70],"logprob":0.0,"top_logprobs":[{"id":29533,"token":"F","bytes":[70],"logprob":0.0}]},{"id":29566,"token":"J","bytes":[74],"logprob":0.0,"top_logprobs":[{"id":29566,"token":"J","bytes":[74],"logprob":0.0}]},{"id":29533,"token":"F","bytes":[70],"logprob":0.0,"top_logprobs":[{"id":29533,"token":"F","bytes":[70],"logprob":0.0}]}]}}],"created":1798370206,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":14,"prompt_tokens":220,"total_tokens":234,"prompt_tokens_details":{"cached_tokens":219}},"id":"chatcmpl-WUxJ9RTuFznVPFSbA6bDIxzwdmo41rKk","timings":{"cache_n":219,"prompt_n":1,"prompt_ms":14.222,"prompt_per_token_ms":14.222,"prompt_per_second":70.31359864997891,"predicted_n":14,"predicted_ms":344.707,"predicted_per_token_ms":24.621928571428572,"predicted_per_second":40.614202786714515}}'
- stopcheck:
    cells: [logprobs-on-real-tokens stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "Emit d t in st m v re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n of y to st u de t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t and a t a is of a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370200,"id":"chatcmpl-tm83nHB3fL153J5ge2nsy57HxIkhvUqJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"},"logprobs":{"content":[{"id":16998,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":16998,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798370200,"id":"chatcmpl-tm83nHB3fL153J5ge2nsy57HxIkhvUqJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"},"logprobs":{"content":[{"id":1504,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0,"top_logprobs":[{"id":1504,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0}]}]}}],"created":1798370200,"id":"chatcmpl-tm83nHB3fL153J5ge2nsy57HxIkhvUqJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"},"logprobs":{"content":[{"id":781,"token":"\n","bytes":[10],"logprob":0.0,"top_logprobs":[{"id":781,"token":"\n","bytes":[10],"logprob":0.0}]}]}}],"created":1798370200,"id":"chatcmpl-tm83nHB3fL153J5ge2nsy57HxIkhvUqJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"User"},"logprobs":{"content":[{"id":1498,"token":"User","bytes":[85,115,101,114],"logprob":0.0,"top_logprobs":[{"id":1498,"token":"User","bytes":[85,115,101,114],"logprob":0.0}]}]}}],"created":1798370200,"id":"chatcmpl-tm83nHB3fL153J5ge2nsy57HxIkhvUqJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"},"logprobs":{"content":[{"id":29515,"token":":","bytes":[58],"logprob":0.0,"top_logprobs":[{"id":29515,"token":":","bytes":[58],"logprob":0.0}]}]}}],"created":1798370200,"id":"chatcmpl-tm83nHB3fL153J5ge2nsy57HxIkhvUqJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Hi"},"logprobs":{"content":[{"id":16127,"token":" Hi","bytes":[32,72,105],"logprob":0.0,"top_logprobs":[{"id":16127,"token":" Hi","bytes":[32,72,105],"logprob":0.0}]}]}}],"created":1798370200,"id":"chatcmpl-tm83nHB3fL153J5ge2nsy57HxIkhvUqJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" again"},"logprobs":{"content":[{"id":1844,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0,"top_logprobs":[{"id":1844,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0}]}]}}],"created":1798370200,"id":"chatcmpl-tm83nHB3fL153J5ge2nsy57HxIkhvUqJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798370200,"id":"chatcmpl-tm83nHB3fL153J5ge2nsy57HxIkhvUqJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370200,"id":"chatcmpl-tm83nHB3fL153J5ge2nsy57HxIkhvUqJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":220,"total_tokens":228,"prompt_tokens_details":{"cached_tokens":219}},"timings":{"cache_n":219,"prompt_n":1,"prompt_ms":21.701,"prompt_per_token_ms":21.701,"prompt_per_second":46.080825768397766,"predicted_n":8,"predicted_ms":266.436,"predicted_per_token_ms":33.3045,"predicted_per_second":30.02597246618325}}

        data: [DONE]

- stopcheck:
    cells: [logprobs-on-real-tokens stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "Emit d t in st m v re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n of y to st u de t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t and a t a is of a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370200,"id":"chatcmpl-1zMNEZKuh6IR3aPRkFDo1NXlVDzWE9e5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"},"logprobs":{"content":[{"id":16998,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":16998,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798370200,"id":"chatcmpl-1zMNEZKuh6IR3aPRkFDo1NXlVDzWE9e5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"},"logprobs":{"content":[{"id":1504,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0,"top_logprobs":[{"id":1504,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0}]}]}}],"created":1798370200,"id":"chatcmpl-1zMNEZKuh6IR3aPRkFDo1NXlVDzWE9e5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798370200,"id":"chatcmpl-1zMNEZKuh6IR3aPRkFDo1NXlVDzWE9e5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370200,"id":"chatcmpl-1zMNEZKuh6IR3aPRkFDo1NXlVDzWE9e5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":220,"total_tokens":225,"prompt_tokens_details":{"cached_tokens":219}},"timings":{"cache_n":219,"prompt_n":1,"prompt_ms":12.806,"prompt_per_token_ms":12.806,"prompt_per_second":78.08839606434485,"predicted_n":5,"predicted_ms":102.274,"predicted_per_token_ms":20.4548,"predicted_per_second":48.88828050139821}}

        data: [DONE]

...
