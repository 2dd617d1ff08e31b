# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-25T21:33:50Z'}
  - {provider: llama-cpp, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-27T11:10:14Z', release: 3}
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"alpha<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-6>> and then the text goes on for a good while after the stop has come"}}],"created":1798234434,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":22,"prompt_tokens":338,"total_tokens":360,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-M0vekNslAsAFGwm5YtlUF25bgCJnaYt9","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":53.083,"prompt_per_token_ms":0.16536760124610592,"prompt_per_second":6047.133733963793,"predicted_n":22,"predicted_ms":89.456,"predicted_per_token_ms":4.066181818181819,"predicted_per_second":245.93096047218745}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"alpha"}}],"created":1798234434,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-dJRA6d99YKWkUlAbGWqgr4DTRmuNhvVR","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.338,"prompt_per_token_ms":6.338,"prompt_per_second":157.7784790154623,"predicted_n":6,"predicted_ms":27.192,"predicted_per_token_ms":4.532,"predicted_per_second":220.65313327449252}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234434,"id":"chatcmpl-jRP5ZlT0VGeVye0YtBY0u6y9vZi4PTB2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"alpha<<"}}],"created":1798234434,"id":"chatcmpl-jRP5ZlT0VGeVye0YtBY0u6y9vZi4PTB2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1-2-3-4"}}],"created":1798234434,"id":"chatcmpl-jRP5ZlT0VGeVye0YtBY0u6y9vZi4PTB2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-5-6-7-"}}],"created":1798234434,"id":"chatcmpl-jRP5ZlT0VGeVye0YtBY0u6y9vZi4PTB2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"8-9-0-1"}}],"created":1798234434,"id":"chatcmpl-jRP5ZlT0VGeVye0YtBY0u6y9vZi4PTB2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-2-3-4-"}}],"created":1798234434,"id":"chatcmpl-jRP5ZlT0VGeVye0YtBY0u6y9vZi4PTB2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"5-6>>"}}],"created":1798234434,"id":"chatcmpl-jRP5ZlT0VGeVye0YtBY0u6y9vZi4PTB2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798234434,"id":"chatcmpl-jRP5ZlT0VGeVye0YtBY0u6y9vZi4PTB2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798234434,"id":"chatcmpl-jRP5ZlT0VGeVye0YtBY0u6y9vZi4PTB2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798234434,"id":"chatcmpl-jRP5ZlT0VGeVye0YtBY0u6y9vZi4PTB2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" text"}}],"created":1798234434,"id":"chatcmpl-jRP5ZlT0VGeVye0YtBY0u6y9vZi4PTB2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" goes"}}],"created":1798234434,"id":"chatcmpl-jRP5ZlT0VGeVye0YtBY0u6y9vZi4PTB2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on"}}],"created":1798234434,"id":"chatcmpl-jRP5ZlT0VGeVye0YtBY0u6y9vZi4PTB2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" for"}}],"created":1798234434,"id":"chatcmpl-jRP5ZlT0VGeVye0YtBY0u6y9vZi4PTB2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798234434,"id":"chatcmpl-jRP5ZlT0VGeVye0YtBY0u6y9vZi4PTB2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" good"}}],"created":1798234434,"id":"chatcmpl-jRP5ZlT0VGeVye0YtBY0u6y9vZi4PTB2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" while"}}],"created":1798234434,"id":"chatcmpl-jRP5ZlT0VGeVye0YtBY0u6y9vZi4PTB2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" after"}}],"created":1798234434,"id":"chatcmpl-jRP5ZlT0VGeVye0YtBY0u6y9vZi4PTB2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798234434,"id":"chatcmpl-jRP5ZlT0VGeVye0YtBY0u6y9vZi4PTB2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" stop"}}],"created":1798234434,"id":"chatcmpl-jRP5ZlT0VGeVye0YtBY0u6y9vZi4PTB2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" has"}}],"created":1798234434,"id":"chatcmpl-jRP5ZlT0VGeVye0YtBY0u6y9vZi4PTB2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" come"}}],"created":1798234434,"id":"chatcmpl-jRP5ZlT0VGeVye0YtBY0u6y9vZi4PTB2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798234434,"id":"chatcmpl-jRP5ZlT0VGeVye0YtBY0u6y9vZi4PTB2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798234434,"id":"chatcmpl-jRP5ZlT0VGeVye0YtBY0u6y9vZi4PTB2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":22,"prompt_tokens":338,"total_tokens":360,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.489,"prompt_per_token_ms":3.489,"prompt_per_second":286.61507595299514,"predicted_n":22,"predicted_ms":168.158,"predicted_per_token_ms":7.643545454545454,"predicted_per_second":130.82933907396617}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234434,"id":"chatcmpl-8obUvUPDQAJo3lvQksqY4lD9SYxnELmA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"alpha"}}],"created":1798234434,"id":"chatcmpl-8obUvUPDQAJo3lvQksqY4lD9SYxnELmA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.809,"prompt_per_token_ms":5.809,"prompt_per_second":172.14666896195558,"predicted_n":6,"predicted_ms":26.028,"predicted_per_token_ms":4.338,"predicted_per_second":230.52097740894425}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798234434,"id":"chatcmpl-8obUvUPDQAJo3lvQksqY4lD9SYxnELmA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798234434,"id":"chatcmpl-8obUvUPDQAJo3lvQksqY4lD9SYxnELmA","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.809,"prompt_per_token_ms":5.809,"prompt_per_second":172.14666896195558,"predicted_n":6,"predicted_ms":26.028,"predicted_per_token_ms":4.338,"predicted_per_second":230.52097740894425}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END of it"},"logprobs":{"content":[{"id":573,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":573,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]},{"id":567,"token":"EN","bytes":[69,78],"logprob":0.0,"top_logprobs":[{"id":567,"token":"EN","bytes":[69,78],"logprob":0.0}]},{"id":68,"token":"D","bytes":[68],"logprob":0.0,"top_logprobs":[{"id":68,"token":"D","bytes":[68],"logprob":0.0}]},{"id":529,"token":" of","bytes":[32,111,102],"logprob":0.0,"top_logprobs":[{"id":529,"token":" of","bytes":[32,111,102],"logprob":0.0}]},{"id":524,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":524,"token":" it","bytes":[32,105,116],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798369832,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-jrt2F0YsTnfYiZPim3RWFNy3ueg2fPMv","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":151.116,"prompt_per_token_ms":0.47223750000000003,"prompt_per_second":2117.5785489292994,"predicted_n":7,"predicted_ms":133.492,"predicted_per_token_ms":19.070285714285713,"predicted_per_second":52.43759925688431}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,"},"logprobs":{"content":[{"id":573,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":573,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798369832,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-zZ9FqRDdB6MWGjV0yRfp9XRQAElsjseF","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":8.115,"prompt_per_token_ms":8.115,"prompt_per_second":123.22858903265558,"predicted_n":4,"predicted_ms":29.636,"predicted_per_token_ms":7.409,"predicted_per_second":134.97098123903362}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END of it"},"logprobs":{"content":[{"id":573,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":573,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]},{"id":568,"token":"END","bytes":[69,78,68],"logprob":0.0,"top_logprobs":[{"id":568,"token":"END","bytes":[69,78,68],"logprob":0.0}]},{"id":529,"token":" of","bytes":[32,111,102],"logprob":0.0,"top_logprobs":[{"id":529,"token":" of","bytes":[32,111,102],"logprob":0.0}]},{"id":524,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":524,"token":" it","bytes":[32,105,116],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798369840,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-g2A8g0yOSMNF1ILgFciBSVDwVIWxp02n","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":117.225,"prompt_per_token_ms":0.366328125,"prompt_per_second":2729.7931328641507,"predicted_n":6,"predicted_ms":26.93,"predicted_per_token_ms":4.488333333333333,"predicted_per_second":222.7998514667657}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,"}}],"created":1798369840,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-ladsXSm6HPDAu50xNoZRuCZEO8vDElPJ","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.118,"prompt_per_token_ms":3.118,"prompt_per_second":320.7184092366902,"predicted_n":3,"predicted_ms":13.607,"predicted_per_token_ms":4.535666666666667,"predicted_per_second":220.47475564047915}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END of it"},"logprobs":{"content":[{"id":573,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":573,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]},{"id":69,"token":"E","bytes":[69],"logprob":0.0,"top_logprobs":[{"id":69,"token":"E","bytes":[69],"logprob":0.0}]},{"id":78,"token":"N","bytes":[78],"logprob":0.0,"top_logprobs":[{"id":78,"token":"N","bytes":[78],"logprob":0.0}]},{"id":68,"token":"D","bytes":[68],"logprob":0.0,"top_logprobs":[{"id":68,"token":"D","bytes":[68],"logprob":0.0}]},{"id":529,"token":" of","bytes":[32,111,102],"logprob":0.0,"top_logprobs":[{"id":529,"token":" of","bytes":[32,111,102],"logprob":0.0}]},{"id":524,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":524,"token":" it","bytes":[32,105,116],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798369840,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-aMfDFOop84o32hWuBf8ugR33oAPtnoPu","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":124.534,"prompt_per_token_ms":0.38916875,"prompt_per_second":2569.579391973276,"predicted_n":8,"predicted_ms":64.58,"predicted_per_token_ms":8.0725,"predicted_per_second":123.87736141220192}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,"},"logprobs":{"content":[{"id":573,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":573,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]}]}}],"created":1798369840,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-SXjHZ3c4hlT01spJ2WuiDtQzqqsOyROf","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.765,"prompt_per_token_ms":4.765,"prompt_per_second":209.86358866736623,"predicted_n":5,"predicted_ms":29.626,"predicted_per_token_ms":5.9252,"predicted_per_second":168.77067440761493}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,BCA of it"},"logprobs":{"content":[{"id":573,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":573,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]},{"id":557,"token":"BC","bytes":[66,67],"logprob":0.0,"top_logprobs":[{"id":557,"token":"BC","bytes":[66,67],"logprob":0.0}]},{"id":65,"token":"A","bytes":[65],"logprob":0.0,"top_logprobs":[{"id":65,"token":"A","bytes":[65],"logprob":0.0}]},{"id":529,"token":" of","bytes":[32,111,102],"logprob":0.0,"top_logprobs":[{"id":529,"token":" of","bytes":[32,111,102],"logprob":0.0}]},{"id":524,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":524,"token":" it","bytes":[32,105,116],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798369841,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":20}},"id":"chatcmpl-cWe6S9DhDvhXdqQcsBLfNHRqY2cQqGPM","timings":{"cache_n":20,"prompt_n":318,"prompt_ms":142.81,"prompt_per_token_ms":0.4490880503144654,"prompt_per_second":2226.734822491422,"predicted_n":7,"predicted_ms":36.254,"predicted_per_token_ms":5.179142857142857,"predicted_per_second":193.08214266012027}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,"},"logprobs":{"content":[{"id":573,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":573,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798369841,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-DD8WCDZTXEkyKGS8vIT7Xs1jtnVU0kkO","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.978,"prompt_per_token_ms":2.978,"prompt_per_second":335.795836131632,"predicted_n":4,"predicted_ms":31.305,"predicted_per_token_ms":7.82625,"predicted_per_second":127.77511579619869}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798369832,"id":"chatcmpl-E3ByYTZIkEvViE1fcDYBMteORH1q0WOY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"},"logprobs":{"content":[{"id":573,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":573,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798369832,"id":"chatcmpl-E3ByYTZIkEvViE1fcDYBMteORH1q0WOY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","},"logprobs":{"content":[{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]}]}}],"created":1798369832,"id":"chatcmpl-E3ByYTZIkEvViE1fcDYBMteORH1q0WOY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"},"logprobs":{"content":[{"id":567,"token":"EN","bytes":[69,78],"logprob":0.0,"top_logprobs":[{"id":567,"token":"EN","bytes":[69,78],"logprob":0.0}]}]}}],"created":1798369832,"id":"chatcmpl-E3ByYTZIkEvViE1fcDYBMteORH1q0WOY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"D"},"logprobs":{"content":[{"id":68,"token":"D","bytes":[68],"logprob":0.0,"top_logprobs":[{"id":68,"token":"D","bytes":[68],"logprob":0.0}]}]}}],"created":1798369832,"id":"chatcmpl-E3ByYTZIkEvViE1fcDYBMteORH1q0WOY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"},"logprobs":{"content":[{"id":529,"token":" of","bytes":[32,111,102],"logprob":0.0,"top_logprobs":[{"id":529,"token":" of","bytes":[32,111,102],"logprob":0.0}]}]}}],"created":1798369832,"id":"chatcmpl-E3ByYTZIkEvViE1fcDYBMteORH1q0WOY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"},"logprobs":{"content":[{"id":524,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":524,"token":" it","bytes":[32,105,116],"logprob":0.0}]}]}}],"created":1798369832,"id":"chatcmpl-E3ByYTZIkEvViE1fcDYBMteORH1q0WOY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798369832,"id":"chatcmpl-E3ByYTZIkEvViE1fcDYBMteORH1q0WOY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798369832,"id":"chatcmpl-E3ByYTZIkEvViE1fcDYBMteORH1q0WOY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.062,"prompt_per_token_ms":2.062,"prompt_per_second":484.9660523763337,"predicted_n":7,"predicted_ms":70.513,"predicted_per_token_ms":10.073285714285715,"predicted_per_second":99.27247457915561}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798369832,"id":"chatcmpl-SNISoWzokuXydF0YJUZ2s5LLJpYCLZRn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"},"logprobs":{"content":[{"id":573,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":573,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798369832,"id":"chatcmpl-SNISoWzokuXydF0YJUZ2s5LLJpYCLZRn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","},"logprobs":{"content":[{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]}]}}],"created":1798369832,"id":"chatcmpl-SNISoWzokuXydF0YJUZ2s5LLJpYCLZRn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798369832,"id":"chatcmpl-SNISoWzokuXydF0YJUZ2s5LLJpYCLZRn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798369832,"id":"chatcmpl-SNISoWzokuXydF0YJUZ2s5LLJpYCLZRn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.005,"prompt_per_token_ms":3.005,"prompt_per_second":332.77870216306155,"predicted_n":4,"predicted_ms":32.627,"predicted_per_token_ms":8.15675,"predicted_per_second":122.59784840776044}}

        data: [DONE]

...
