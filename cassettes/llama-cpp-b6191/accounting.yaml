# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp, protocol: openai-chat, model: scripted, version: b6191, scripted: true, recorded_at: '2026-12-25T21:34:15Z'}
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
      recording: 0
      way: scripted
      stops:
      - [END]
    logprobs stream:
      fingerprint: e01af9d2c133
      recording: 0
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"alpha<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-6>> and then the text goes on for a good while after the stop has come"}}],"created":1798234459,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":22,"prompt_tokens":338,"total_tokens":360},"id":"chatcmpl-31LeGlyXnaQknNA7ZeYisVELVtKE4aBH","timings":{"prompt_n":321,"prompt_ms":186.723,"prompt_per_token_ms":0.5816915887850468,"prompt_per_second":1719.1240500634628,"predicted_n":22,"predicted_ms":301.057,"predicted_per_token_ms":13.684409090909092,"predicted_per_second":73.07586271038375}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"alpha"}}],"created":1798234459,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344},"id":"chatcmpl-lvF3pQW7qqu4E7zpwPjTwYgnPIovevdn","timings":{"prompt_n":1,"prompt_ms":2.724,"prompt_per_token_ms":2.724,"prompt_per_second":367.1071953010279,"predicted_n":6,"predicted_ms":26.487,"predicted_per_token_ms":4.414499999999999,"predicted_per_second":226.52622041001246}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234459,"id":"chatcmpl-YH8hZ4OGH7d0x5iAWt7Hc01GhLWxJ2fq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"alpha<<"}}],"created":1798234459,"id":"chatcmpl-YH8hZ4OGH7d0x5iAWt7Hc01GhLWxJ2fq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1-2-3-4"}}],"created":1798234459,"id":"chatcmpl-YH8hZ4OGH7d0x5iAWt7Hc01GhLWxJ2fq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-5-6-7-"}}],"created":1798234459,"id":"chatcmpl-YH8hZ4OGH7d0x5iAWt7Hc01GhLWxJ2fq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"8-9-0-1"}}],"created":1798234459,"id":"chatcmpl-YH8hZ4OGH7d0x5iAWt7Hc01GhLWxJ2fq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-2-3-4-"}}],"created":1798234459,"id":"chatcmpl-YH8hZ4OGH7d0x5iAWt7Hc01GhLWxJ2fq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"5-6>>"}}],"created":1798234459,"id":"chatcmpl-YH8hZ4OGH7d0x5iAWt7Hc01GhLWxJ2fq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798234459,"id":"chatcmpl-YH8hZ4OGH7d0x5iAWt7Hc01GhLWxJ2fq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798234459,"id":"chatcmpl-YH8hZ4OGH7d0x5iAWt7Hc01GhLWxJ2fq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798234459,"id":"chatcmpl-YH8hZ4OGH7d0x5iAWt7Hc01GhLWxJ2fq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" text"}}],"created":1798234459,"id":"chatcmpl-YH8hZ4OGH7d0x5iAWt7Hc01GhLWxJ2fq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" goes"}}],"created":1798234459,"id":"chatcmpl-YH8hZ4OGH7d0x5iAWt7Hc01GhLWxJ2fq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on"}}],"created":1798234459,"id":"chatcmpl-YH8hZ4OGH7d0x5iAWt7Hc01GhLWxJ2fq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" for"}}],"created":1798234459,"id":"chatcmpl-YH8hZ4OGH7d0x5iAWt7Hc01GhLWxJ2fq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798234459,"id":"chatcmpl-YH8hZ4OGH7d0x5iAWt7Hc01GhLWxJ2fq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" good"}}],"created":1798234459,"id":"chatcmpl-YH8hZ4OGH7d0x5iAWt7Hc01GhLWxJ2fq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" while"}}],"created":1798234459,"id":"chatcmpl-YH8hZ4OGH7d0x5iAWt7Hc01GhLWxJ2fq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" after"}}],"created":1798234459,"id":"chatcmpl-YH8hZ4OGH7d0x5iAWt7Hc01GhLWxJ2fq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798234459,"id":"chatcmpl-YH8hZ4OGH7d0x5iAWt7Hc01GhLWxJ2fq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" stop"}}],"created":1798234459,"id":"chatcmpl-YH8hZ4OGH7d0x5iAWt7Hc01GhLWxJ2fq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" has"}}],"created":1798234459,"id":"chatcmpl-YH8hZ4OGH7d0x5iAWt7Hc01GhLWxJ2fq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" come"}}],"created":1798234459,"id":"chatcmpl-YH8hZ4OGH7d0x5iAWt7Hc01GhLWxJ2fq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798234459,"id":"chatcmpl-YH8hZ4OGH7d0x5iAWt7Hc01GhLWxJ2fq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":22,"prompt_tokens":338,"total_tokens":360},"timings":{"prompt_n":1,"prompt_ms":4.383,"prompt_per_token_ms":4.383,"prompt_per_second":228.15423226100845,"predicted_n":22,"predicted_ms":292.301,"predicted_per_token_ms":13.28640909090909,"predicted_per_second":75.26488106438227}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234459,"id":"chatcmpl-W0epqJ2PqJwkYY5Qqz2MHYvAmwkbmlc8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"alpha<<"}}],"created":1798234459,"id":"chatcmpl-W0epqJ2PqJwkYY5Qqz2MHYvAmwkbmlc8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1-2-3-4"}}],"created":1798234459,"id":"chatcmpl-W0epqJ2PqJwkYY5Qqz2MHYvAmwkbmlc8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-5-6-7-"}}],"created":1798234459,"id":"chatcmpl-W0epqJ2PqJwkYY5Qqz2MHYvAmwkbmlc8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"8-9-0-1"}}],"created":1798234459,"id":"chatcmpl-W0epqJ2PqJwkYY5Qqz2MHYvAmwkbmlc8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-2-3-4-"}}],"created":1798234459,"id":"chatcmpl-W0epqJ2PqJwkYY5Qqz2MHYvAmwkbmlc8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798234459,"id":"chatcmpl-W0epqJ2PqJwkYY5Qqz2MHYvAmwkbmlc8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":2.181,"prompt_per_token_ms":2.181,"prompt_per_second":458.50527281063734,"predicted_n":6,"predicted_ms":12.862,"predicted_per_token_ms":2.143666666666667,"predicted_per_second":466.4904369460426}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798234459,"id":"chatcmpl-W0epqJ2PqJwkYY5Qqz2MHYvAmwkbmlc8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344},"timings":{"prompt_n":1,"prompt_ms":2.181,"prompt_per_token_ms":2.181,"prompt_per_second":458.50527281063734,"predicted_n":6,"predicted_ms":13.119,"predicted_per_token_ms":2.1865,"predicted_per_second":457.351932311914}}

        data: [DONE]

- stopcheck:
    cells: [logprobs whole]
    role: control
    attempt: 0
    mode: whole
    tries: 2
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END of it"},"logprobs":{"content":[{"id":563,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":563,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]},{"id":556,"token":"EN","bytes":[69,78],"logprob":0.0,"top_logprobs":[{"id":556,"token":"EN","bytes":[69,78],"logprob":0.0}]},{"id":68,"token":"D","bytes":[68],"logprob":0.0,"top_logprobs":[{"id":68,"token":"D","bytes":[68],"logprob":0.0}]},{"id":482,"token":" of","bytes":[32,111,102],"logprob":0.0,"top_logprobs":[{"id":482,"token":" of","bytes":[32,111,102],"logprob":0.0}]},{"id":467,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":467,"token":" it","bytes":[32,105,116],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798234459,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345},"id":"chatcmpl-XBRBEsncEAoMGfWYH1aUlzqm3WT5bI0v","timings":{"prompt_n":321,"prompt_ms":225.003,"prompt_per_token_ms":0.7009439252336448,"prompt_per_second":1426.647644698071,"predicted_n":7,"predicted_ms":21.786,"predicted_per_token_ms":3.1122857142857145,"predicted_per_second":321.3072615441109}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,"},"logprobs":{"content":[{"id":563,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":563,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798234459,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342},"id":"chatcmpl-uVxXrmg4kzoo6YO8d6dxJYxmgyGIM4vF","timings":{"prompt_n":1,"prompt_ms":4.268,"prompt_per_token_ms":4.268,"prompt_per_second":234.3017806935333,"predicted_n":4,"predicted_ms":18.271,"predicted_per_token_ms":4.56775,"predicted_per_second":218.9261671501286}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234459,"id":"chatcmpl-UnvEFkp5h1SjeLy2qyWTFGYzbWqlWbOm","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"},"logprobs":{"content":[{"id":563,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":563,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798234459,"id":"chatcmpl-UnvEFkp5h1SjeLy2qyWTFGYzbWqlWbOm","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","},"logprobs":{"content":[{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]}]}}],"created":1798234459,"id":"chatcmpl-UnvEFkp5h1SjeLy2qyWTFGYzbWqlWbOm","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"},"logprobs":{"content":[{"id":556,"token":"EN","bytes":[69,78],"logprob":0.0,"top_logprobs":[{"id":556,"token":"EN","bytes":[69,78],"logprob":0.0}]}]}}],"created":1798234459,"id":"chatcmpl-UnvEFkp5h1SjeLy2qyWTFGYzbWqlWbOm","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"D"},"logprobs":{"content":[{"id":68,"token":"D","bytes":[68],"logprob":0.0,"top_logprobs":[{"id":68,"token":"D","bytes":[68],"logprob":0.0}]}]}}],"created":1798234459,"id":"chatcmpl-UnvEFkp5h1SjeLy2qyWTFGYzbWqlWbOm","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"},"logprobs":{"content":[{"id":482,"token":" of","bytes":[32,111,102],"logprob":0.0,"top_logprobs":[{"id":482,"token":" of","bytes":[32,111,102],"logprob":0.0}]}]}}],"created":1798234459,"id":"chatcmpl-UnvEFkp5h1SjeLy2qyWTFGYzbWqlWbOm","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"},"logprobs":{"content":[{"id":467,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":467,"token":" it","bytes":[32,105,116],"logprob":0.0}]}]}}],"created":1798234459,"id":"chatcmpl-UnvEFkp5h1SjeLy2qyWTFGYzbWqlWbOm","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798234459,"id":"chatcmpl-UnvEFkp5h1SjeLy2qyWTFGYzbWqlWbOm","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345},"timings":{"prompt_n":1,"prompt_ms":2.44,"prompt_per_token_ms":2.44,"prompt_per_second":409.8360655737705,"predicted_n":7,"predicted_ms":23.541,"predicted_per_token_ms":3.363,"predicted_per_second":297.3535533749628}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234459,"id":"chatcmpl-n2gKG5xlLYHDWJC1VVQsrywYXFyf8AO6","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"},"logprobs":{"content":[{"id":563,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":563,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798234459,"id":"chatcmpl-n2gKG5xlLYHDWJC1VVQsrywYXFyf8AO6","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","},"logprobs":{"content":[{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]}]}}],"created":1798234459,"id":"chatcmpl-n2gKG5xlLYHDWJC1VVQsrywYXFyf8AO6","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"},"logprobs":{"content":[{"id":556,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":556,"token":"EN","bytes":[69,78],"logprob":0.0}]}]}}],"created":1798234459,"id":"chatcmpl-n2gKG5xlLYHDWJC1VVQsrywYXFyf8AO6","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{},"logprobs":{"content":[{"id":68,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":68,"token":"D","bytes":[68],"logprob":0.0}]}]}}],"created":1798234459,"id":"chatcmpl-n2gKG5xlLYHDWJC1VVQsrywYXFyf8AO6","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":4.378,"prompt_per_token_ms":4.378,"prompt_per_second":228.41480127912288,"predicted_n":4,"predicted_ms":10.807,"predicted_per_token_ms":2.70175,"predicted_per_second":370.1304709910243}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798234459,"id":"chatcmpl-n2gKG5xlLYHDWJC1VVQsrywYXFyf8AO6","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342},"timings":{"prompt_n":1,"prompt_ms":4.378,"prompt_per_token_ms":4.378,"prompt_per_second":228.41480127912288,"predicted_n":4,"predicted_ms":10.973,"predicted_per_token_ms":2.74325,"predicted_per_second":364.53112184452743}}

        data: [DONE]

...
