# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-draft, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-26T08:17:31Z', release: 2}
  - {provider: llama-cpp-draft, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-27T11:14:42Z', release: 3}
  exchanges: 14
  cells:
    match-billed whole:
      fingerprint: c9b41f52ddbe
      recording: 0
      way: scripted
      stops:
      - [<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-]
    match-billed stream:
      fingerprint: c9b41f52ddbe
      recording: 0
      way: scripted
      stops:
      - [<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-]
    logprobs whole:
      fingerprint: e01af9d2c133
      recording: 1
      way: scripted
      stops:
      - [END]
      known: [fail, '', logprobs-misaligned]
    logprobs whole split-match:
      fingerprint: e01af9d2c133
      recording: 1
      way: scripted
      stops:
      - [END]
      varies: [logprobs whole, split-match, whole, '{"id":"logprobs","emits":[{"bytes":"48656c6c6f"},{"bytes":"2c"},{"bytes":"454e44"},{"bytes":"206f66"},{"bytes":"206974"}],"stop":["END"],"observe":"logprobs","source":"https://github.com/NVIDIA/TensorRT-LLM/pull/18190"}']
    logprobs whole other-tokens:
      fingerprint: e01af9d2c133
      recording: 1
      way: scripted
      stops:
      - [END]
      varies: [logprobs whole, other-tokens, whole, '{"id":"logprobs","emits":[{"bytes":"48656c6c6f"},{"bytes":"2c"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"206f66"},{"bytes":"206974"}],"stop":["END"],"observe":"logprobs","source":"https://github.com/NVIDIA/TensorRT-LLM/pull/18190"}']
    logprobs whole stop-text:
      fingerprint: e01af9d2c133
      recording: 1
      way: scripted
      stops:
      - [BCA]
      varies: [logprobs whole, stop-text, whole, '{"id":"logprobs","emits":[{"bytes":"48656c6c6f"},{"bytes":"2c"},{"bytes":"4243"},{"bytes":"41"},{"bytes":"206f66"},{"bytes":"206974"}],"stop":["BCA"],"observe":"logprobs","source":"https://github.com/NVIDIA/TensorRT-LLM/pull/18190"}']
    logprobs stream:
      fingerprint: e01af9d2c133
      recording: 1
      way: scripted
      stops:
      - [END]
interactions:
- stopcheck:
    cells: [match-billed whole]
    role: control
    attempt: 0
    mode: whole
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"alpha<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-6>> and then the text goes on for a good while after the stop has come"}}],"created":1798273071,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":22,"prompt_tokens":338,"total_tokens":360,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-LWJtxD8BbgRB1OTRbimm2NJrku1S7nWM","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":365.879,"prompt_per_token_ms":1.1398099688473522,"prompt_per_second":877.3392296360271,"predicted_n":22,"predicted_ms":1324.262,"predicted_per_token_ms":60.19372727272727,"predicted_per_second":16.613026727339452,"draft_n":32,"draft_n_accepted":32}}'
- stopcheck:
    cells: [match-billed whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"alpha"}}],"created":1798273072,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-3BI0RSR3MWL4yp1kog4z8fNcC7B4zxv7","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":28.199,"prompt_per_token_ms":28.199,"prompt_per_second":35.46225043441257,"predicted_n":6,"predicted_ms":457.393,"predicted_per_token_ms":76.23216666666666,"predicted_per_second":13.117822091724186,"draft_n":16,"draft_n_accepted":16}}'
- stopcheck:
    cells: [match-billed stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273073,"id":"chatcmpl-JNsFHUebNEZGGEWTyJkfdhDzd05NJU7E","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"alpha<<"}}],"created":1798273073,"id":"chatcmpl-JNsFHUebNEZGGEWTyJkfdhDzd05NJU7E","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1-2-3-4"}}],"created":1798273073,"id":"chatcmpl-JNsFHUebNEZGGEWTyJkfdhDzd05NJU7E","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-5-6-7-"}}],"created":1798273073,"id":"chatcmpl-JNsFHUebNEZGGEWTyJkfdhDzd05NJU7E","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"8-9-0-1"}}],"created":1798273073,"id":"chatcmpl-JNsFHUebNEZGGEWTyJkfdhDzd05NJU7E","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-2-3-4-"}}],"created":1798273073,"id":"chatcmpl-JNsFHUebNEZGGEWTyJkfdhDzd05NJU7E","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"5-6>>"}}],"created":1798273073,"id":"chatcmpl-JNsFHUebNEZGGEWTyJkfdhDzd05NJU7E","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798273073,"id":"chatcmpl-JNsFHUebNEZGGEWTyJkfdhDzd05NJU7E","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798273073,"id":"chatcmpl-JNsFHUebNEZGGEWTyJkfdhDzd05NJU7E","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798273073,"id":"chatcmpl-JNsFHUebNEZGGEWTyJkfdhDzd05NJU7E","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" text"}}],"created":1798273073,"id":"chatcmpl-JNsFHUebNEZGGEWTyJkfdhDzd05NJU7E","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" goes"}}],"created":1798273073,"id":"chatcmpl-JNsFHUebNEZGGEWTyJkfdhDzd05NJU7E","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on"}}],"created":1798273073,"id":"chatcmpl-JNsFHUebNEZGGEWTyJkfdhDzd05NJU7E","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" for"}}],"created":1798273073,"id":"chatcmpl-JNsFHUebNEZGGEWTyJkfdhDzd05NJU7E","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798273073,"id":"chatcmpl-JNsFHUebNEZGGEWTyJkfdhDzd05NJU7E","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" good"}}],"created":1798273073,"id":"chatcmpl-JNsFHUebNEZGGEWTyJkfdhDzd05NJU7E","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" while"}}],"created":1798273073,"id":"chatcmpl-JNsFHUebNEZGGEWTyJkfdhDzd05NJU7E","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" after"}}],"created":1798273073,"id":"chatcmpl-JNsFHUebNEZGGEWTyJkfdhDzd05NJU7E","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798273073,"id":"chatcmpl-JNsFHUebNEZGGEWTyJkfdhDzd05NJU7E","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" stop"}}],"created":1798273073,"id":"chatcmpl-JNsFHUebNEZGGEWTyJkfdhDzd05NJU7E","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" has"}}],"created":1798273073,"id":"chatcmpl-JNsFHUebNEZGGEWTyJkfdhDzd05NJU7E","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" come"}}],"created":1798273073,"id":"chatcmpl-JNsFHUebNEZGGEWTyJkfdhDzd05NJU7E","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273073,"id":"chatcmpl-JNsFHUebNEZGGEWTyJkfdhDzd05NJU7E","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273073,"id":"chatcmpl-JNsFHUebNEZGGEWTyJkfdhDzd05NJU7E","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":22,"prompt_tokens":338,"total_tokens":360,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":32.821,"prompt_per_token_ms":32.821,"prompt_per_second":30.46829773620548,"predicted_n":22,"predicted_ms":783.231,"predicted_per_token_ms":35.601409090909094,"predicted_per_second":28.08877585284546,"draft_n":32,"draft_n_accepted":32}}

        data: [DONE]

- stopcheck:
    cells: [match-billed stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798273074,"id":"chatcmpl-pljlHu1FDlS5pmt0ZBfAhwwZBiakm1yV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"alpha"}}],"created":1798273075,"id":"chatcmpl-pljlHu1FDlS5pmt0ZBfAhwwZBiakm1yV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":67.632,"prompt_per_token_ms":67.632,"prompt_per_second":14.785900165602081,"predicted_n":6,"predicted_ms":498.0,"predicted_per_token_ms":83.0,"predicted_per_second":12.048192771084338,"draft_n":16,"draft_n_accepted":16}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798273075,"id":"chatcmpl-pljlHu1FDlS5pmt0ZBfAhwwZBiakm1yV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798273075,"id":"chatcmpl-pljlHu1FDlS5pmt0ZBfAhwwZBiakm1yV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":67.632,"prompt_per_token_ms":67.632,"prompt_per_second":14.785900165602081,"predicted_n":6,"predicted_ms":498.0,"predicted_per_token_ms":83.0,"predicted_per_second":12.048192771084338,"draft_n":16,"draft_n_accepted":16}}

        data: [DONE]

- stopcheck:
    cells: [logprobs whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tejd6nccccccccccccccccccccccccccccccccccccccccccnwyotvccccccccccccccccccccccccccccccccccccccccccdasvwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttou333333333333333333333333333333333333333333miu7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END of it"},"logprobs":{"content":[{"id":502,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":502,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[]},{"id":497,"token":"EN","bytes":[69,78],"logprob":0.0,"top_logprobs":[]},{"id":68,"token":"D","bytes":[68],"logprob":0.0,"top_logprobs":[]},{"id":492,"token":" of","bytes":[32,111,102],"logprob":0.0,"top_logprobs":[]},{"id":491,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[]}]}}],"created":1798370098,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-E2K7iONHFPtU5x34f5wemDTZxbAHWi3e","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":377.802,"prompt_per_token_ms":1.18063125,"prompt_per_second":847.0045155928237,"predicted_n":7,"predicted_ms":613.178,"predicted_per_token_ms":87.59685714285715,"predicted_per_second":11.415934687806804,"draft_n":16,"draft_n_accepted":16}}'
- stopcheck:
    cells: [logprobs whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tejd6nccccccccccccccccccccccccccccccccccccccccccnwyotvccccccccccccccccccccccccccccccccccccccccccdasvwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttou333333333333333333333333333333333333333333miu7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,"},"logprobs":{"content":[{"id":502,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":502,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798370099,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-QXQXuvhiDBk1yR7AfQuIQxnAgLiE1nah","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":29.537,"prompt_per_token_ms":29.537,"prompt_per_second":33.85584182550699,"predicted_n":4,"predicted_ms":389.638,"predicted_per_token_ms":97.4095,"predicted_per_second":10.265939153778636,"draft_n":16,"draft_n_accepted":16}}'
- stopcheck:
    cells: [logprobs whole split-match]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tec6ncccccccccccccccccccccccccccccccccccccccccccnwptvcccccccccccccccccccccccccccccccccccccccccccda6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjou3333333333333333333333333333333333333333333mi4eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END of it"},"logprobs":{"content":[{"id":502,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":502,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[]},{"id":498,"token":"END","bytes":[69,78,68],"logprob":0.0,"top_logprobs":[]},{"id":492,"token":" of","bytes":[32,111,102],"logprob":0.0,"top_logprobs":[]},{"id":491,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[]}]}}],"created":1798370114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-Jku7PdQOarfDPFG4eFl4MlOXJdl4Kprk","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":381.679,"prompt_per_token_ms":1.189031152647975,"prompt_per_second":841.020857841275,"predicted_n":6,"predicted_ms":370.023,"predicted_per_token_ms":61.670500000000004,"predicted_per_second":16.21520824381187,"draft_n":16,"draft_n_accepted":16}}'
- stopcheck:
    cells: [logprobs whole split-match]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tec6ncccccccccccccccccccccccccccccccccccccccccccnwptvcccccccccccccccccccccccccccccccccccccccccccda6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjou3333333333333333333333333333333333333333333mi4eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,"}}],"created":1798370114,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-p8jUsV2zEmZy8sH6GBClxKaSYL9WwDh5","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":30.162,"prompt_per_token_ms":30.162,"prompt_per_second":33.15430011272462,"predicted_n":3,"predicted_ms":433.223,"predicted_per_token_ms":144.40766666666667,"predicted_per_second":6.924840093900832,"draft_n":16,"draft_n_accepted":16}}'
- stopcheck:
    cells: [logprobs whole other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tegkd6ncccccccccccccccccccccccccccccccccccccccccnwltotvcccccccccccccccccccccccccccccccccccccccccdaf2vwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kkqtwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfd7otou33333333333333333333333333333333333333333miug7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END of it"},"logprobs":{"content":[{"id":502,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":502,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[]},{"id":69,"token":"E","bytes":[69],"logprob":0.0,"top_logprobs":[]},{"id":78,"token":"N","bytes":[78],"logprob":0.0,"top_logprobs":[]},{"id":68,"token":"D","bytes":[68],"logprob":0.0,"top_logprobs":[]},{"id":492,"token":" of","bytes":[32,111,102],"logprob":0.0,"top_logprobs":[]},{"id":491,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[]}]}}],"created":1798370115,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-H1t9gTlF9GeOSBJer0ckjKyfrOalX7mf","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":408.13,"prompt_per_token_ms":1.2714330218068535,"prompt_per_second":786.5141008992232,"predicted_n":8,"predicted_ms":384.554,"predicted_per_token_ms":48.06925,"predicted_per_second":20.803320209905504,"draft_n":16,"draft_n_accepted":16}}'
- stopcheck:
    cells: [logprobs whole other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tegkd6ncccccccccccccccccccccccccccccccccccccccccnwltotvcccccccccccccccccccccccccccccccccccccccccdaf2vwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kkqtwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfd7otou33333333333333333333333333333333333333333miug7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,"},"logprobs":{"content":[{"id":502,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":502,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[]}]}}],"created":1798370116,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-lwA4lUZCrNz5m50TKNIGIs1bxNT1qSc2","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.661,"prompt_per_token_ms":11.661,"prompt_per_second":85.75593859874796,"predicted_n":5,"predicted_ms":440.894,"predicted_per_token_ms":88.1788,"predicted_per_second":11.34059433786806,"draft_n":16,"draft_n_accepted":16}}'
- stopcheck:
    cells: [logprobs whole stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tecq6nccccccccccccccccccccccccccccccccccccccccccnwnwtvccccccccccccccccccccccccccccccccccccccccccdai2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ksvwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdizou333333333333333333333333333333333333333333mi3keorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,BCA of it"},"logprobs":{"content":[{"id":502,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":502,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[]},{"id":494,"token":"BC","bytes":[66,67],"logprob":0.0,"top_logprobs":[]},{"id":65,"token":"A","bytes":[65],"logprob":0.0,"top_logprobs":[]},{"id":492,"token":" of","bytes":[32,111,102],"logprob":0.0,"top_logprobs":[]},{"id":491,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[]}]}}],"created":1798370117,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":20}},"id":"chatcmpl-nruQnWv5Wek8fOjzueT96sCPLOqyQq3Q","timings":{"cache_n":20,"prompt_n":318,"prompt_ms":371.845,"prompt_per_token_ms":1.1693238993710693,"prompt_per_second":855.1950409444796,"predicted_n":7,"predicted_ms":423.599,"predicted_per_token_ms":60.51414285714286,"predicted_per_second":16.525062618183707,"draft_n":16,"draft_n_accepted":16}}'
- stopcheck:
    cells: [logprobs whole stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["BCA"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tecq6nccccccccccccccccccccccccccccccccccccccccccnwnwtvccccccccccccccccccccccccccccccccccccccccccdai2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ksvwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdizou333333333333333333333333333333333333333333mi3keorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,"},"logprobs":{"content":[{"id":502,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":502,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798370117,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-yxtwRcxsX2UL2yjQFK7SaSGZ741yjXtK","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":14.149,"prompt_per_token_ms":14.149,"prompt_per_second":70.67637288854337,"predicted_n":4,"predicted_ms":377.168,"predicted_per_token_ms":94.292,"predicted_per_second":10.60535358248844,"draft_n":16,"draft_n_accepted":16}}'
- stopcheck:
    cells: [logprobs stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tejd6nccccccccccccccccccccccccccccccccccccccccccnwyotvccccccccccccccccccccccccccccccccccccccccccdasvwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttou333333333333333333333333333333333333333333miu7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370099,"id":"chatcmpl-T4UefC2fyb0WM3wwog3BnXwCFiVLg7J2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"},"logprobs":{"content":[{"id":502,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":502,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798370099,"id":"chatcmpl-T4UefC2fyb0WM3wwog3BnXwCFiVLg7J2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798370099,"id":"chatcmpl-T4UefC2fyb0WM3wwog3BnXwCFiVLg7J2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"}}],"created":1798370099,"id":"chatcmpl-T4UefC2fyb0WM3wwog3BnXwCFiVLg7J2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"D"}}],"created":1798370099,"id":"chatcmpl-T4UefC2fyb0WM3wwog3BnXwCFiVLg7J2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798370099,"id":"chatcmpl-T4UefC2fyb0WM3wwog3BnXwCFiVLg7J2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798370099,"id":"chatcmpl-T4UefC2fyb0WM3wwog3BnXwCFiVLg7J2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798370099,"id":"chatcmpl-T4UefC2fyb0WM3wwog3BnXwCFiVLg7J2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370099,"id":"chatcmpl-T4UefC2fyb0WM3wwog3BnXwCFiVLg7J2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":19.347,"prompt_per_token_ms":19.347,"prompt_per_second":51.68760014472528,"predicted_n":7,"predicted_ms":387.226,"predicted_per_token_ms":55.318,"predicted_per_second":18.0772985285079,"draft_n":16,"draft_n_accepted":16}}

        data: [DONE]

- stopcheck:
    cells: [logprobs stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tejd6nccccccccccccccccccccccccccccccccccccccccccnwyotvccccccccccccccccccccccccccccccccccccccccccdasvwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttou333333333333333333333333333333333333333333miu7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798370099,"id":"chatcmpl-NKZ5TxtiGgn2RHeCmf4vOrmQqxJlBHFJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"},"logprobs":{"content":[{"id":502,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":502,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798370099,"id":"chatcmpl-NKZ5TxtiGgn2RHeCmf4vOrmQqxJlBHFJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798370100,"id":"chatcmpl-NKZ5TxtiGgn2RHeCmf4vOrmQqxJlBHFJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798370100,"id":"chatcmpl-NKZ5TxtiGgn2RHeCmf4vOrmQqxJlBHFJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798370100,"id":"chatcmpl-NKZ5TxtiGgn2RHeCmf4vOrmQqxJlBHFJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":20.349,"prompt_per_token_ms":20.349,"prompt_per_second":49.142464003145115,"predicted_n":4,"predicted_ms":399.33,"predicted_per_token_ms":99.8325,"predicted_per_second":10.016778103323066,"draft_n":16,"draft_n_accepted":16}}

        data: [DONE]

...
