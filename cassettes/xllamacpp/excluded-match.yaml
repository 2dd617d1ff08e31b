# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: xllamacpp, protocol: openai-chat, model: scripted, version: 2026.10.11549 (the xllamacpp binding of llama.cpp), scripted: true, recorded_at: '2026-12-30T05:37:06Z', release: 4}
  exchanges: 36
  cells:
    whole-token whole:
      fingerprint: cb7405fa80ed
      recording: 0
      way: scripted
      stops:
      - [two]
    whole-token stream:
      fingerprint: cb7405fa80ed
      recording: 0
      way: scripted
      stops:
      - [two]
    first-token whole:
      fingerprint: 8c42969b56dc
      recording: 0
      way: scripted
      stops:
      - [Hello]
    first-token stream:
      fingerprint: 8c42969b56dc
      recording: 0
      way: scripted
      stops:
      - [Hello]
    last-token whole:
      fingerprint: 481ac1f4bf59
      recording: 0
      way: scripted
      stops:
      - [' text']
    last-token stream:
      fingerprint: 481ac1f4bf59
      recording: 0
      way: scripted
      stops:
      - [' text']
    one-character whole:
      fingerprint: f38179e52814
      recording: 0
      way: scripted
      stops:
      - [',']
    one-character stream:
      fingerprint: f38179e52814
      recording: 0
      way: scripted
      stops:
      - [',']
    start-of-token whole:
      fingerprint: 20d9ea958430
      recording: 0
      way: scripted
      stops:
      - [END]
    start-of-token stream:
      fingerprint: 20d9ea958430
      recording: 0
      way: scripted
      stops:
      - [END]
    middle-of-token whole:
      fingerprint: dfdd902594fc
      recording: 0
      way: scripted
      stops:
      - [DIN]
    middle-of-token stream:
      fingerprint: dfdd902594fc
      recording: 0
      way: scripted
      stops:
      - [DIN]
    end-of-token whole:
      fingerprint: 6a4e99cd021a
      recording: 0
      way: scripted
      stops:
      - [ING]
    end-of-token stream:
      fingerprint: 6a4e99cd021a
      recording: 0
      way: scripted
      stops:
      - [ING]
    first-of-two whole:
      fingerprint: 40e6236f0a22
      recording: 0
      way: scripted
      stops:
      - [END]
    first-of-two stream:
      fingerprint: 40e6236f0a22
      recording: 0
      way: scripted
      stops:
      - [END]
    twice-in-one-token whole:
      fingerprint: 6d489977d7f4
      recording: 0
      way: scripted
      stops:
      - [END]
    twice-in-one-token stream:
      fingerprint: 6d489977d7f4
      recording: 0
      way: scripted
      stops:
      - [END]
    long-token whole:
      fingerprint: 8d0a11d9701b
      recording: 0
      way: scripted
      stops:
      - [END]
    long-token stream:
      fingerprint: 8d0a11d9701b
      recording: 0
      way: scripted
      stops:
      - [END]
    late-match whole:
      fingerprint: abd3a73e07c5
      recording: 0
      way: scripted
      stops:
      - [END]
    late-match stream:
      fingerprint: abd3a73e07c5
      recording: 0
      way: scripted
      stops:
      - [END]
interactions:
- stopcheck:
    cells: [whole-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one-two three END four\nSTOP five six seven"}}],"created":1798609032,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-y3vyqF4a40W0odyxuUL3Q9k96O9nt2rw","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":82.028,"prompt_per_token_ms":0.25553894080996886,"prompt_per_second":3913.2978982786367,"predicted_n":13,"predicted_ms":24.742,"predicted_per_token_ms":2.0618333333333334,"predicted_per_second":485.00525422358743}}'
- stopcheck:
    cells: [whole-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["two"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one-"}}],"created":1798609032,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-QLPBzjX1yfEDBsrOULWLSkE8ACAd52kh","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":71.626,"prompt_per_token_ms":0.22313395638629285,"prompt_per_second":4481.612822159551,"predicted_n":3,"predicted_ms":12.055,"predicted_per_token_ms":6.0275,"predicted_per_second":165.9062629614268}}'
- stopcheck:
    cells: [whole-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609032,"id":"chatcmpl-ntUe1YNsBTShdMOarTY1F7ECXwmE9iC8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609032,"id":"chatcmpl-ntUe1YNsBTShdMOarTY1F7ECXwmE9iC8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798609032,"id":"chatcmpl-ntUe1YNsBTShdMOarTY1F7ECXwmE9iC8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"two"}}],"created":1798609032,"id":"chatcmpl-ntUe1YNsBTShdMOarTY1F7ECXwmE9iC8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798609032,"id":"chatcmpl-ntUe1YNsBTShdMOarTY1F7ECXwmE9iC8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798609032,"id":"chatcmpl-ntUe1YNsBTShdMOarTY1F7ECXwmE9iC8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798609032,"id":"chatcmpl-ntUe1YNsBTShdMOarTY1F7ECXwmE9iC8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798609032,"id":"chatcmpl-ntUe1YNsBTShdMOarTY1F7ECXwmE9iC8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798609032,"id":"chatcmpl-ntUe1YNsBTShdMOarTY1F7ECXwmE9iC8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"STOP"}}],"created":1798609032,"id":"chatcmpl-ntUe1YNsBTShdMOarTY1F7ECXwmE9iC8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798609032,"id":"chatcmpl-ntUe1YNsBTShdMOarTY1F7ECXwmE9iC8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798609032,"id":"chatcmpl-ntUe1YNsBTShdMOarTY1F7ECXwmE9iC8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798609032,"id":"chatcmpl-ntUe1YNsBTShdMOarTY1F7ECXwmE9iC8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609032,"id":"chatcmpl-ntUe1YNsBTShdMOarTY1F7ECXwmE9iC8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609032,"id":"chatcmpl-ntUe1YNsBTShdMOarTY1F7ECXwmE9iC8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.062,"prompt_per_token_ms":4.062,"prompt_per_second":246.18414574101425,"predicted_n":13,"predicted_ms":43.581,"predicted_per_token_ms":3.6317500000000003,"predicted_per_second":275.3493494871618}}

        data: [DONE]

- stopcheck:
    cells: [whole-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["two"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609032,"id":"chatcmpl-LzTiuIL6nLL25Q6hBqIGPIwClsv003Xd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609032,"id":"chatcmpl-LzTiuIL6nLL25Q6hBqIGPIwClsv003Xd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798609032,"id":"chatcmpl-LzTiuIL6nLL25Q6hBqIGPIwClsv003Xd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609032,"id":"chatcmpl-LzTiuIL6nLL25Q6hBqIGPIwClsv003Xd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609032,"id":"chatcmpl-LzTiuIL6nLL25Q6hBqIGPIwClsv003Xd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.798,"prompt_per_token_ms":4.798,"prompt_per_second":208.42017507294705,"predicted_n":3,"predicted_ms":12.548,"predicted_per_token_ms":6.274,"predicted_per_second":159.38795027095952}}

        data: [DONE]

- stopcheck:
    cells: [first-token whole, last-token whole, one-character whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END of the text"}}],"created":1798609036,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-1DAAaq2JGHqBx3YyDQSqh1UueiLGU0qv","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":104.75,"prompt_per_token_ms":0.3263239875389408,"prompt_per_second":3064.4391408114557,"predicted_n":7,"predicted_ms":40.026,"predicted_per_token_ms":6.671,"predicted_per_second":149.90256333383297}}'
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
    body: '{"model": "scripted", "stop": ["Hello"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":""}}],"created":1798609036,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-7vTza55zj6jpUEoexiQYRg6qgCrp266t","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":8.342,"prompt_per_token_ms":8.342,"prompt_per_second":119.87532965715656,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.0,"predicted_per_second":0.0}}'
- stopcheck:
    cells: [first-token stream, last-token stream, one-character stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609036,"id":"chatcmpl-ym0TtIO5SwyiR3KgpM6LbmDI21JwAj9a","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609036,"id":"chatcmpl-ym0TtIO5SwyiR3KgpM6LbmDI21JwAj9a","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609036,"id":"chatcmpl-ym0TtIO5SwyiR3KgpM6LbmDI21JwAj9a","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798609036,"id":"chatcmpl-ym0TtIO5SwyiR3KgpM6LbmDI21JwAj9a","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798609036,"id":"chatcmpl-ym0TtIO5SwyiR3KgpM6LbmDI21JwAj9a","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798609036,"id":"chatcmpl-ym0TtIO5SwyiR3KgpM6LbmDI21JwAj9a","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" text"}}],"created":1798609036,"id":"chatcmpl-ym0TtIO5SwyiR3KgpM6LbmDI21JwAj9a","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609036,"id":"chatcmpl-ym0TtIO5SwyiR3KgpM6LbmDI21JwAj9a","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609036,"id":"chatcmpl-ym0TtIO5SwyiR3KgpM6LbmDI21JwAj9a","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":15.663,"prompt_per_token_ms":15.663,"prompt_per_second":63.84472961757007,"predicted_n":7,"predicted_ms":43.925,"predicted_per_token_ms":7.320833333333333,"predicted_per_second":136.59647125782584}}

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
    body: '{"model": "scripted", "stop": ["Hello"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609036,"id":"chatcmpl-HhmZtPUohTyqcjnMghZV1wsU8kWbsBPK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.832,"prompt_per_token_ms":1.832,"prompt_per_second":545.8515283842795,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.0,"predicted_per_second":0.0}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609036,"id":"chatcmpl-HhmZtPUohTyqcjnMghZV1wsU8kWbsBPK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609036,"id":"chatcmpl-HhmZtPUohTyqcjnMghZV1wsU8kWbsBPK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.832,"prompt_per_token_ms":1.832,"prompt_per_second":545.8515283842795,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.0,"predicted_per_second":0.0}}

        data: [DONE]

- stopcheck:
    cells: [last-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" text"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END of the"}}],"created":1798609036,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-ch2eVcv0AWiGpAnzjkFQAZWNxbgSs7bh","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.608,"prompt_per_token_ms":5.608,"prompt_per_second":178.3166904422254,"predicted_n":6,"predicted_ms":27.673,"predicted_per_token_ms":5.534599999999999,"predicted_per_second":180.68153073392838}}'
- stopcheck:
    cells: [last-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" text"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609036,"id":"chatcmpl-PlqBqgx8JaYlfKDxTUCGe1uHjE7xyLZQ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609036,"id":"chatcmpl-PlqBqgx8JaYlfKDxTUCGe1uHjE7xyLZQ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609036,"id":"chatcmpl-PlqBqgx8JaYlfKDxTUCGe1uHjE7xyLZQ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798609036,"id":"chatcmpl-PlqBqgx8JaYlfKDxTUCGe1uHjE7xyLZQ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798609036,"id":"chatcmpl-PlqBqgx8JaYlfKDxTUCGe1uHjE7xyLZQ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798609036,"id":"chatcmpl-PlqBqgx8JaYlfKDxTUCGe1uHjE7xyLZQ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609036,"id":"chatcmpl-PlqBqgx8JaYlfKDxTUCGe1uHjE7xyLZQ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609036,"id":"chatcmpl-PlqBqgx8JaYlfKDxTUCGe1uHjE7xyLZQ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":9.122,"prompt_per_token_ms":9.122,"prompt_per_second":109.62508221881167,"predicted_n":6,"predicted_ms":24.368,"predicted_per_token_ms":4.8736,"predicted_per_second":205.18713066316482}}

        data: [DONE]

- stopcheck:
    cells: [one-character whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [","], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello"}}],"created":1798609036,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-mSI5cy1h9SzwBbx6DOAcyP7jcNYCbvW4","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.676,"prompt_per_token_ms":2.676,"prompt_per_second":373.69207772795215,"predicted_n":2,"predicted_ms":5.654,"predicted_per_token_ms":5.654,"predicted_per_second":176.86593562079943}}'
- stopcheck:
    cells: [one-character stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [","], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609036,"id":"chatcmpl-sf3zPpaVWxqItL3ka14zjODIKgJimKol","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609036,"id":"chatcmpl-sf3zPpaVWxqItL3ka14zjODIKgJimKol","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609036,"id":"chatcmpl-sf3zPpaVWxqItL3ka14zjODIKgJimKol","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609036,"id":"chatcmpl-sf3zPpaVWxqItL3ka14zjODIKgJimKol","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":13.065,"prompt_per_token_ms":13.065,"prompt_per_second":76.54037504783774,"predicted_n":2,"predicted_ms":1.409,"predicted_per_token_ms":1.409,"predicted_per_second":709.7232079488999}}

        data: [DONE]

- stopcheck:
    cells: [start-of-token whole, middle-of-token whole, end-of-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello ENDING of the text"}}],"created":1798609037,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-GAXeyL5ExJiLHC4tHzvu3GpyGbm3o4wW","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":106.668,"prompt_per_token_ms":0.33229906542056076,"prompt_per_second":3009.337383282709,"predicted_n":6,"predicted_ms":20.041,"predicted_per_token_ms":4.0082,"predicted_per_second":249.48854847562498}}'
- stopcheck:
    cells: [start-of-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello "}}],"created":1798609037,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-lYeR6m78tej4qYWEOVU3YvHQYC04Pdbw","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":10.05,"prompt_per_token_ms":10.05,"prompt_per_second":99.50248756218905,"predicted_n":2,"predicted_ms":4.513,"predicted_per_token_ms":4.513,"predicted_per_second":221.58209616662975}}'
- stopcheck:
    cells: [start-of-token stream, middle-of-token stream, end-of-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609037,"id":"chatcmpl-1IanRp4SqNf1ReimnmbEI9XFFGV3D9Rw","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609037,"id":"chatcmpl-1IanRp4SqNf1ReimnmbEI9XFFGV3D9Rw","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENDING"}}],"created":1798609037,"id":"chatcmpl-1IanRp4SqNf1ReimnmbEI9XFFGV3D9Rw","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798609037,"id":"chatcmpl-1IanRp4SqNf1ReimnmbEI9XFFGV3D9Rw","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798609037,"id":"chatcmpl-1IanRp4SqNf1ReimnmbEI9XFFGV3D9Rw","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" text"}}],"created":1798609037,"id":"chatcmpl-1IanRp4SqNf1ReimnmbEI9XFFGV3D9Rw","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609037,"id":"chatcmpl-1IanRp4SqNf1ReimnmbEI9XFFGV3D9Rw","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609037,"id":"chatcmpl-1IanRp4SqNf1ReimnmbEI9XFFGV3D9Rw","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.872,"prompt_per_token_ms":7.872,"prompt_per_second":127.03252032520325,"predicted_n":6,"predicted_ms":28.059,"predicted_per_token_ms":5.611800000000001,"predicted_per_second":178.19594426030864}}

        data: [DONE]

- stopcheck:
    cells: [start-of-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609037,"id":"chatcmpl-IE7Tgbz3KlpGCngbLbA2ozLcOEH5Ye9y","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609037,"id":"chatcmpl-IE7Tgbz3KlpGCngbLbA2ozLcOEH5Ye9y","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798609037,"id":"chatcmpl-IE7Tgbz3KlpGCngbLbA2ozLcOEH5Ye9y","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.066,"prompt_per_token_ms":7.066,"prompt_per_second":141.52278516841213,"predicted_n":2,"predicted_ms":2.886,"predicted_per_token_ms":2.886,"predicted_per_second":346.5003465003465}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609037,"id":"chatcmpl-IE7Tgbz3KlpGCngbLbA2ozLcOEH5Ye9y","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609037,"id":"chatcmpl-IE7Tgbz3KlpGCngbLbA2ozLcOEH5Ye9y","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.066,"prompt_per_token_ms":7.066,"prompt_per_second":141.52278516841213,"predicted_n":2,"predicted_ms":2.886,"predicted_per_token_ms":2.886,"predicted_per_second":346.5003465003465}}

        data: [DONE]

- stopcheck:
    cells: [middle-of-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["DIN"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello EN"}}],"created":1798609037,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-iebjvIki4pepJowAdBWrdmSOeMrC9EeM","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":9.379,"prompt_per_token_ms":9.379,"prompt_per_second":106.62117496534812,"predicted_n":2,"predicted_ms":2.453,"predicted_per_token_ms":2.453,"predicted_per_second":407.6640847941297}}'
- stopcheck:
    cells: [middle-of-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["DIN"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609037,"id":"chatcmpl-UApU9sndbMKx5DionVBY8seV2RFye85v","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609037,"id":"chatcmpl-UApU9sndbMKx5DionVBY8seV2RFye85v","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798609037,"id":"chatcmpl-UApU9sndbMKx5DionVBY8seV2RFye85v","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":8.615,"prompt_per_token_ms":8.615,"prompt_per_second":116.07661056297155,"predicted_n":2,"predicted_ms":1.349,"predicted_per_token_ms":1.349,"predicted_per_second":741.2898443291327}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609037,"id":"chatcmpl-UApU9sndbMKx5DionVBY8seV2RFye85v","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609037,"id":"chatcmpl-UApU9sndbMKx5DionVBY8seV2RFye85v","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":8.615,"prompt_per_token_ms":8.615,"prompt_per_second":116.07661056297155,"predicted_n":2,"predicted_ms":1.349,"predicted_per_token_ms":1.349,"predicted_per_second":741.2898443291327}}

        data: [DONE]

- stopcheck:
    cells: [end-of-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ING"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello END"}}],"created":1798609037,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-0A6euU2LYc0eOCpL5eWljRlZvmAu516K","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":95.614,"prompt_per_token_ms":95.614,"prompt_per_second":10.458719434392453,"predicted_n":2,"predicted_ms":10.155,"predicted_per_token_ms":10.155,"predicted_per_second":98.47365829640572}}'
- stopcheck:
    cells: [end-of-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ING"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609037,"id":"chatcmpl-4SWD3JcyJP80IPyPwm2C1b1t0WYCBvnu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609037,"id":"chatcmpl-4SWD3JcyJP80IPyPwm2C1b1t0WYCBvnu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798609037,"id":"chatcmpl-4SWD3JcyJP80IPyPwm2C1b1t0WYCBvnu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.822,"prompt_per_token_ms":7.822,"prompt_per_second":127.84454103809767,"predicted_n":2,"predicted_ms":12.076,"predicted_per_token_ms":12.076,"predicted_per_second":82.80887711162636}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609037,"id":"chatcmpl-4SWD3JcyJP80IPyPwm2C1b1t0WYCBvnu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609037,"id":"chatcmpl-4SWD3JcyJP80IPyPwm2C1b1t0WYCBvnu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.822,"prompt_per_token_ms":7.822,"prompt_per_second":127.84454103809767,"predicted_n":2,"predicted_ms":12.076,"predicted_per_token_ms":12.076,"predicted_per_second":82.80887711162636}}

        data: [DONE]

- stopcheck:
    cells: [first-of-two whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "necwecdccccccccccccccccccccccccccccccccccccccccc5wpcwplcccccccccccccccccccccccccccccccccccccccccqa6ea6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdskdtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdjg333333333333333333333333333333333333333333i4vi4jrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,END two,END three"}}],"created":1798609037,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-gxM6mXvNnA8xmny5XThr2P0wKscTSgMB","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":95.581,"prompt_per_token_ms":0.2977601246105919,"prompt_per_second":3358.40805180946,"predicted_n":8,"predicted_ms":54.08,"predicted_per_token_ms":7.725714285714285,"predicted_per_second":129.4378698224852}}'
- stopcheck:
    cells: [first-of-two whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "necwecdccccccccccccccccccccccccccccccccccccccccc5wpcwplcccccccccccccccccccccccccccccccccccccccccqa6ea6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdskdtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdjg333333333333333333333333333333333333333333i4vi4jrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,"}}],"created":1798609037,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-EYDK7kaW1RfLpIA2kmYR990Ic2q0NBBc","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.827,"prompt_per_token_ms":7.827,"prompt_per_second":127.76287210936502,"predicted_n":3,"predicted_ms":20.327,"predicted_per_token_ms":10.1635,"predicted_per_second":98.39130220888472}}'
- stopcheck:
    cells: [first-of-two stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "necwecdccccccccccccccccccccccccccccccccccccccccc5wpcwplcccccccccccccccccccccccccccccccccccccccccqa6ea6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdskdtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdjg333333333333333333333333333333333333333333i4vi4jrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609037,"id":"chatcmpl-W1h2nVUjKQP4wbusIoUjD79QYzirpX7Z","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609037,"id":"chatcmpl-W1h2nVUjKQP4wbusIoUjD79QYzirpX7Z","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609037,"id":"chatcmpl-W1h2nVUjKQP4wbusIoUjD79QYzirpX7Z","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798609037,"id":"chatcmpl-W1h2nVUjKQP4wbusIoUjD79QYzirpX7Z","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798609037,"id":"chatcmpl-W1h2nVUjKQP4wbusIoUjD79QYzirpX7Z","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609037,"id":"chatcmpl-W1h2nVUjKQP4wbusIoUjD79QYzirpX7Z","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798609037,"id":"chatcmpl-W1h2nVUjKQP4wbusIoUjD79QYzirpX7Z","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798609037,"id":"chatcmpl-W1h2nVUjKQP4wbusIoUjD79QYzirpX7Z","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609037,"id":"chatcmpl-W1h2nVUjKQP4wbusIoUjD79QYzirpX7Z","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609037,"id":"chatcmpl-W1h2nVUjKQP4wbusIoUjD79QYzirpX7Z","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":17.77,"prompt_per_token_ms":17.77,"prompt_per_second":56.274620146314014,"predicted_n":8,"predicted_ms":147.221,"predicted_per_token_ms":21.03157142857143,"predicted_per_second":47.54756454581887}}

        data: [DONE]

- stopcheck:
    cells: [first-of-two stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "necwecdccccccccccccccccccccccccccccccccccccccccc5wpcwplcccccccccccccccccccccccccccccccccccccccccqa6ea6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdskdtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdjg333333333333333333333333333333333333333333i4vi4jrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609037,"id":"chatcmpl-kr9X0a5qMTTVdcshapwwrQ4O8BtbIxvr","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609037,"id":"chatcmpl-kr9X0a5qMTTVdcshapwwrQ4O8BtbIxvr","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609037,"id":"chatcmpl-kr9X0a5qMTTVdcshapwwrQ4O8BtbIxvr","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609037,"id":"chatcmpl-kr9X0a5qMTTVdcshapwwrQ4O8BtbIxvr","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609037,"id":"chatcmpl-kr9X0a5qMTTVdcshapwwrQ4O8BtbIxvr","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":12.84,"prompt_per_token_ms":12.84,"prompt_per_second":77.88161993769471,"predicted_n":3,"predicted_ms":15.975,"predicted_per_token_ms":7.9875,"predicted_per_second":125.19561815336463}}

        data: [DONE]

- stopcheck:
    cells: [twice-in-one-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "n7wccccccccccccccccccccccccccccccccccccccccccccc5mccccccccccccccccccccccccccccccccccccccccccccccqeerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfosbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjym3333333333333333333333333333333333333333333333fvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,END,END two"}}],"created":1798609037,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-B7sxi0Mqac7MiMqXgeXW4Zod0OepdxPY","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":100.283,"prompt_per_token_ms":0.31240809968847355,"prompt_per_second":3200.941336019066,"predicted_n":4,"predicted_ms":27.993,"predicted_per_token_ms":9.331,"predicted_per_second":107.16964955524597}}'
- stopcheck:
    cells: [twice-in-one-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "n7wccccccccccccccccccccccccccccccccccccccccccccc5mccccccccccccccccccccccccccccccccccccccccccccccqeerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfosbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjym3333333333333333333333333333333333333333333333fvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,"}}],"created":1798609037,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-tcE3DDPuoPypiKcayS3XzGs7cDKKtriJ","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":8.064,"prompt_per_token_ms":8.064,"prompt_per_second":124.0079365079365,"predicted_n":2,"predicted_ms":3.962,"predicted_per_token_ms":3.962,"predicted_per_second":252.39777889954567}}'
- stopcheck:
    cells: [twice-in-one-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "n7wccccccccccccccccccccccccccccccccccccccccccccc5mccccccccccccccccccccccccccccccccccccccccccccccqeerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfosbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjym3333333333333333333333333333333333333333333333fvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609037,"id":"chatcmpl-YuN3zmLgUtvmb6yX0gOD3oI8z3vYoQbv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609037,"id":"chatcmpl-YuN3zmLgUtvmb6yX0gOD3oI8z3vYoQbv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":",END,END"}}],"created":1798609037,"id":"chatcmpl-YuN3zmLgUtvmb6yX0gOD3oI8z3vYoQbv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798609037,"id":"chatcmpl-YuN3zmLgUtvmb6yX0gOD3oI8z3vYoQbv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609037,"id":"chatcmpl-YuN3zmLgUtvmb6yX0gOD3oI8z3vYoQbv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609037,"id":"chatcmpl-YuN3zmLgUtvmb6yX0gOD3oI8z3vYoQbv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.04,"prompt_per_token_ms":1.04,"prompt_per_second":961.5384615384615,"predicted_n":4,"predicted_ms":14.35,"predicted_per_token_ms":4.783333333333333,"predicted_per_second":209.05923344947735}}

        data: [DONE]

- stopcheck:
    cells: [twice-in-one-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "n7wccccccccccccccccccccccccccccccccccccccccccccc5mccccccccccccccccccccccccccccccccccccccccccccccqeerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfosbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjym3333333333333333333333333333333333333333333333fvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609037,"id":"chatcmpl-s1nmwdwUkW2yUfDHNdBcDnQT7Uk9COOf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609037,"id":"chatcmpl-s1nmwdwUkW2yUfDHNdBcDnQT7Uk9COOf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609037,"id":"chatcmpl-s1nmwdwUkW2yUfDHNdBcDnQT7Uk9COOf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":10.862,"prompt_per_token_ms":10.862,"prompt_per_second":92.06407659731173,"predicted_n":2,"predicted_ms":7.974,"predicted_per_token_ms":7.974,"predicted_per_second":125.4075746175069}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609037,"id":"chatcmpl-s1nmwdwUkW2yUfDHNdBcDnQT7Uk9COOf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609037,"id":"chatcmpl-s1nmwdwUkW2yUfDHNdBcDnQT7Uk9COOf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":10.862,"prompt_per_token_ms":10.862,"prompt_per_second":92.06407659731173,"predicted_n":2,"predicted_ms":7.974,"predicted_per_token_ms":7.974,"predicted_per_second":125.4075746175069}}

        data: [DONE]

- stopcheck:
    cells: [long-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nlwccccccccccccccccccccccccccccccccccccccccccccc5dccccccccccccccccccccccccccccccccccccccccccccccqmerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrflsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjum3333333333333333333333333333333333333333333333mvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,END and then a great deal more two"}}],"created":1798609037,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-mDAPK53vLhfz5yZeUkTdOBe0xZtJCuCJ","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":99.587,"prompt_per_token_ms":0.311209375,"prompt_per_second":3213.2708084388523,"predicted_n":4,"predicted_ms":19.713,"predicted_per_token_ms":6.571000000000001,"predicted_per_second":152.18383807639628}}'
- stopcheck:
    cells: [long-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nlwccccccccccccccccccccccccccccccccccccccccccccc5dccccccccccccccccccccccccccccccccccccccccccccccqmerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrflsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjum3333333333333333333333333333333333333333333333mvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,"}}],"created":1798609037,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-et4ajODdMrfYrnTqHSUdco0PZTul37E9","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":12.891,"prompt_per_token_ms":12.891,"prompt_per_second":77.57350089209525,"predicted_n":2,"predicted_ms":8.967,"predicted_per_token_ms":8.967,"predicted_per_second":111.52001784320285}}'
- stopcheck:
    cells: [long-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nlwccccccccccccccccccccccccccccccccccccccccccccc5dccccccccccccccccccccccccccccccccccccccccccccccqmerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrflsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjum3333333333333333333333333333333333333333333333mvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609037,"id":"chatcmpl-NVKS99l4UFi74vgGZ3lChzQvZkEAx1vW","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609037,"id":"chatcmpl-NVKS99l4UFi74vgGZ3lChzQvZkEAx1vW","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":",END and then a great deal more"}}],"created":1798609037,"id":"chatcmpl-NVKS99l4UFi74vgGZ3lChzQvZkEAx1vW","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798609037,"id":"chatcmpl-NVKS99l4UFi74vgGZ3lChzQvZkEAx1vW","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609037,"id":"chatcmpl-NVKS99l4UFi74vgGZ3lChzQvZkEAx1vW","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609037,"id":"chatcmpl-NVKS99l4UFi74vgGZ3lChzQvZkEAx1vW","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.252,"prompt_per_token_ms":2.252,"prompt_per_second":444.0497335701599,"predicted_n":4,"predicted_ms":80.283,"predicted_per_token_ms":26.761,"predicted_per_second":37.36781136728822}}

        data: [DONE]

- stopcheck:
    cells: [long-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nlwccccccccccccccccccccccccccccccccccccccccccccc5dccccccccccccccccccccccccccccccccccccccccccccccqmerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrflsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjum3333333333333333333333333333333333333333333333mvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609037,"id":"chatcmpl-15rFstKjyjbjdGxdq9uhULPONa7xsXCJ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609037,"id":"chatcmpl-15rFstKjyjbjdGxdq9uhULPONa7xsXCJ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609037,"id":"chatcmpl-15rFstKjyjbjdGxdq9uhULPONa7xsXCJ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.129,"prompt_per_token_ms":1.129,"prompt_per_second":885.7395925597874,"predicted_n":2,"predicted_ms":6.108,"predicted_per_token_ms":6.108,"predicted_per_second":163.71971185330716}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609037,"id":"chatcmpl-15rFstKjyjbjdGxdq9uhULPONa7xsXCJ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609037,"id":"chatcmpl-15rFstKjyjbjdGxdq9uhULPONa7xsXCJ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.129,"prompt_per_token_ms":1.129,"prompt_per_second":885.7395925597874,"predicted_n":2,"predicted_ms":6.108,"predicted_per_token_ms":6.108,"predicted_per_second":163.71971185330716}}

        data: [DONE]

- stopcheck:
    cells: [late-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smvlacn77urmccew64d5qpo5idccccccccccccccccccccccitel25ixgqf4v4tirczltk7ky7ccccccccccccccccccccccaccxwse3agri4k4rq5x2jaiaa4rrrrrrrrrrrrrrrrrrrrrrp6oxhuflwgoz3w7s2m27f74voobbbbbbbbbbbbbbbbbbbbbbjwlgnldvkihtgftk4idouauqkg3333333333333333333333ffrry24qztp2iwpyfkaflsybbgrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a b c d e f g h i j k l m n o p q r s t,END u v w x y z"}}],"created":1798609037,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-TYMKDBVph4bpryOlJPuE1pS4SQH1Jnl4","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":72.436,"prompt_per_token_ms":0.22565732087227416,"prompt_per_second":4431.498150091114,"predicted_n":27,"predicted_ms":57.333,"predicted_per_token_ms":2.2051153846153846,"predicted_per_second":453.49100866865507}}'
- stopcheck:
    cells: [late-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smvlacn77urmccew64d5qpo5idccccccccccccccccccccccitel25ixgqf4v4tirczltk7ky7ccccccccccccccccccccccaccxwse3agri4k4rq5x2jaiaa4rrrrrrrrrrrrrrrrrrrrrrp6oxhuflwgoz3w7s2m27f74voobbbbbbbbbbbbbbbbbbbbbbjwlgnldvkihtgftk4idouauqkg3333333333333333333333ffrry24qztp2iwpyfkaflsybbgrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a b c d e f g h i j k l m n o p q r s t,"}}],"created":1798609038,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-VqfMtnrqaBNXFP9Hwh0vq8lWP3iONrGO","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.044,"prompt_per_token_ms":1.044,"prompt_per_second":957.8544061302682,"predicted_n":20,"predicted_ms":26.932,"predicted_per_token_ms":1.4174736842105262,"predicted_per_second":705.480469330165}}'
- stopcheck:
    cells: [late-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smvlacn77urmccew64d5qpo5idccccccccccccccccccccccitel25ixgqf4v4tirczltk7ky7ccccccccccccccccccccccaccxwse3agri4k4rq5x2jaiaa4rrrrrrrrrrrrrrrrrrrrrrp6oxhuflwgoz3w7s2m27f74voobbbbbbbbbbbbbbbbbbbbbbjwlgnldvkihtgftk4idouauqkg3333333333333333333333ffrry24qztp2iwpyfkaflsybbgrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609038,"id":"chatcmpl-KSh2URfVI6stLnV3KmT8h2muxSEC0q5P","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798609038,"id":"chatcmpl-KSh2URfVI6stLnV3KmT8h2muxSEC0q5P","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798609038,"id":"chatcmpl-KSh2URfVI6stLnV3KmT8h2muxSEC0q5P","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" c"}}],"created":1798609038,"id":"chatcmpl-KSh2URfVI6stLnV3KmT8h2muxSEC0q5P","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" d"}}],"created":1798609038,"id":"chatcmpl-KSh2URfVI6stLnV3KmT8h2muxSEC0q5P","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" e"}}],"created":1798609038,"id":"chatcmpl-KSh2URfVI6stLnV3KmT8h2muxSEC0q5P","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" f"}}],"created":1798609038,"id":"chatcmpl-KSh2URfVI6stLnV3KmT8h2muxSEC0q5P","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" g"}}],"created":1798609038,"id":"chatcmpl-KSh2URfVI6stLnV3KmT8h2muxSEC0q5P","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" h"}}],"created":1798609038,"id":"chatcmpl-KSh2URfVI6stLnV3KmT8h2muxSEC0q5P","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" i"}}],"created":1798609038,"id":"chatcmpl-KSh2URfVI6stLnV3KmT8h2muxSEC0q5P","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" j"}}],"created":1798609038,"id":"chatcmpl-KSh2URfVI6stLnV3KmT8h2muxSEC0q5P","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" k"}}],"created":1798609038,"id":"chatcmpl-KSh2URfVI6stLnV3KmT8h2muxSEC0q5P","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" l"}}],"created":1798609038,"id":"chatcmpl-KSh2URfVI6stLnV3KmT8h2muxSEC0q5P","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" m"}}],"created":1798609038,"id":"chatcmpl-KSh2URfVI6stLnV3KmT8h2muxSEC0q5P","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" n"}}],"created":1798609038,"id":"chatcmpl-KSh2URfVI6stLnV3KmT8h2muxSEC0q5P","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" o"}}],"created":1798609038,"id":"chatcmpl-KSh2URfVI6stLnV3KmT8h2muxSEC0q5P","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" p"}}],"created":1798609038,"id":"chatcmpl-KSh2URfVI6stLnV3KmT8h2muxSEC0q5P","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" q"}}],"created":1798609038,"id":"chatcmpl-KSh2URfVI6stLnV3KmT8h2muxSEC0q5P","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" r"}}],"created":1798609038,"id":"chatcmpl-KSh2URfVI6stLnV3KmT8h2muxSEC0q5P","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" s"}}],"created":1798609038,"id":"chatcmpl-KSh2URfVI6stLnV3KmT8h2muxSEC0q5P","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" t,END"}}],"created":1798609038,"id":"chatcmpl-KSh2URfVI6stLnV3KmT8h2muxSEC0q5P","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" u"}}],"created":1798609038,"id":"chatcmpl-KSh2URfVI6stLnV3KmT8h2muxSEC0q5P","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" v"}}],"created":1798609038,"id":"chatcmpl-KSh2URfVI6stLnV3KmT8h2muxSEC0q5P","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" w"}}],"created":1798609038,"id":"chatcmpl-KSh2URfVI6stLnV3KmT8h2muxSEC0q5P","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" x"}}],"created":1798609038,"id":"chatcmpl-KSh2URfVI6stLnV3KmT8h2muxSEC0q5P","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" y"}}],"created":1798609038,"id":"chatcmpl-KSh2URfVI6stLnV3KmT8h2muxSEC0q5P","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" z"}}],"created":1798609038,"id":"chatcmpl-KSh2URfVI6stLnV3KmT8h2muxSEC0q5P","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609038,"id":"chatcmpl-KSh2URfVI6stLnV3KmT8h2muxSEC0q5P","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609038,"id":"chatcmpl-KSh2URfVI6stLnV3KmT8h2muxSEC0q5P","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.298,"prompt_per_token_ms":4.298,"prompt_per_second":232.66635644485808,"predicted_n":27,"predicted_ms":69.039,"predicted_per_token_ms":2.655346153846154,"predicted_per_second":376.59873404887094}}

        data: [DONE]

- stopcheck:
    cells: [late-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smvlacn77urmccew64d5qpo5idccccccccccccccccccccccitel25ixgqf4v4tirczltk7ky7ccccccccccccccccccccccaccxwse3agri4k4rq5x2jaiaa4rrrrrrrrrrrrrrrrrrrrrrp6oxhuflwgoz3w7s2m27f74voobbbbbbbbbbbbbbbbbbbbbbjwlgnldvkihtgftk4idouauqkg3333333333333333333333ffrry24qztp2iwpyfkaflsybbgrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609038,"id":"chatcmpl-NTx0CTMYWgmqFrdSlx1332rQKmKaUaNS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798609038,"id":"chatcmpl-NTx0CTMYWgmqFrdSlx1332rQKmKaUaNS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798609038,"id":"chatcmpl-NTx0CTMYWgmqFrdSlx1332rQKmKaUaNS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" c"}}],"created":1798609038,"id":"chatcmpl-NTx0CTMYWgmqFrdSlx1332rQKmKaUaNS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" d"}}],"created":1798609038,"id":"chatcmpl-NTx0CTMYWgmqFrdSlx1332rQKmKaUaNS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" e"}}],"created":1798609038,"id":"chatcmpl-NTx0CTMYWgmqFrdSlx1332rQKmKaUaNS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" f"}}],"created":1798609038,"id":"chatcmpl-NTx0CTMYWgmqFrdSlx1332rQKmKaUaNS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" g"}}],"created":1798609038,"id":"chatcmpl-NTx0CTMYWgmqFrdSlx1332rQKmKaUaNS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" h"}}],"created":1798609038,"id":"chatcmpl-NTx0CTMYWgmqFrdSlx1332rQKmKaUaNS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" i"}}],"created":1798609038,"id":"chatcmpl-NTx0CTMYWgmqFrdSlx1332rQKmKaUaNS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" j"}}],"created":1798609038,"id":"chatcmpl-NTx0CTMYWgmqFrdSlx1332rQKmKaUaNS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" k"}}],"created":1798609038,"id":"chatcmpl-NTx0CTMYWgmqFrdSlx1332rQKmKaUaNS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" l"}}],"created":1798609038,"id":"chatcmpl-NTx0CTMYWgmqFrdSlx1332rQKmKaUaNS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" m"}}],"created":1798609038,"id":"chatcmpl-NTx0CTMYWgmqFrdSlx1332rQKmKaUaNS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" n"}}],"created":1798609038,"id":"chatcmpl-NTx0CTMYWgmqFrdSlx1332rQKmKaUaNS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" o"}}],"created":1798609038,"id":"chatcmpl-NTx0CTMYWgmqFrdSlx1332rQKmKaUaNS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" p"}}],"created":1798609038,"id":"chatcmpl-NTx0CTMYWgmqFrdSlx1332rQKmKaUaNS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" q"}}],"created":1798609038,"id":"chatcmpl-NTx0CTMYWgmqFrdSlx1332rQKmKaUaNS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" r"}}],"created":1798609038,"id":"chatcmpl-NTx0CTMYWgmqFrdSlx1332rQKmKaUaNS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" s"}}],"created":1798609038,"id":"chatcmpl-NTx0CTMYWgmqFrdSlx1332rQKmKaUaNS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" t,"}}],"created":1798609038,"id":"chatcmpl-NTx0CTMYWgmqFrdSlx1332rQKmKaUaNS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.329,"prompt_per_token_ms":7.329,"prompt_per_second":136.4442625187611,"predicted_n":20,"predicted_ms":38.644,"predicted_per_token_ms":2.033894736842105,"predicted_per_second":491.6675292412794}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609038,"id":"chatcmpl-NTx0CTMYWgmqFrdSlx1332rQKmKaUaNS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609038,"id":"chatcmpl-NTx0CTMYWgmqFrdSlx1332rQKmKaUaNS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.329,"prompt_per_token_ms":7.329,"prompt_per_second":136.4442625187611,"predicted_n":20,"predicted_ms":38.644,"predicted_per_token_ms":2.033894736842105,"predicted_per_second":491.6675292412794}}

        data: [DONE]

...
