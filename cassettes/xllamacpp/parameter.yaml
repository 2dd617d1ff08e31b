# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: xllamacpp, protocol: openai-chat, model: scripted, version: 2026.10.11549 (the xllamacpp binding of llama.cpp), scripted: true, recorded_at: '2026-12-30T05:37:06Z', release: 4}
  exchanges: 34
  cells:
    bare-string whole:
      fingerprint: 9651ed09c28b
      recording: 0
      way: scripted
      stops:
      - [END]
    bare-string stream:
      fingerprint: 9651ed09c28b
      recording: 0
      way: scripted
      stops:
      - [END]
    bare-string-is-one-stop whole:
      fingerprint: ffd5431d0cfc
      recording: 0
      way: scripted
      stops:
      - [END]
    bare-string-is-one-stop stream:
      fingerprint: ffd5431d0cfc
      recording: 0
      way: scripted
      stops:
      - [END]
    empty-list whole:
      fingerprint: 4d3b23c3e03d
      recording: 0
      way: scripted
      stops:
      - []
    empty-list stream:
      fingerprint: 4d3b23c3e03d
      recording: 0
      way: scripted
      stops:
      - []
    empty-string whole:
      fingerprint: 713620b4550b
      recording: 0
      way: scripted
      stops:
      - ['']
    empty-string stream:
      fingerprint: 713620b4550b
      recording: 0
      way: scripted
      stops:
      - ['']
    duplicate whole:
      fingerprint: fe942a9a2fcf
      recording: 0
      way: scripted
      stops:
      - [END, END]
    duplicate stream:
      fingerprint: fe942a9a2fcf
      recording: 0
      way: scripted
      stops:
      - [END, END]
    longer-than-reply whole:
      fingerprint: f8aeca277d77
      recording: 0
      way: scripted
      stops:
      - ['Hello,END of the text, and then it goes on for much longer than any reply here does, until it is well past one hundred and twenty-eight characters.']
    longer-than-reply stream:
      fingerprint: f8aeca277d77
      recording: 0
      way: scripted
      stops:
      - ['Hello,END of the text, and then it goes on for much longer than any reply here does, until it is well past one hundred and twenty-eight characters.']
    fourth-stop whole:
      fingerprint: bb137ea70e12
      recording: 0
      way: scripted
      stops:
      - [S1, S2, S3, END]
    fourth-stop stream:
      fingerprint: bb137ea70e12
      recording: 0
      way: scripted
      stops:
      - [S1, S2, S3, END]
    fifth-stop whole:
      fingerprint: 5724f91ba9ff
      recording: 0
      way: scripted
      stops:
      - [S1, S2, S3, S4, END]
    fifth-stop stream:
      fingerprint: 5724f91ba9ff
      recording: 0
      way: scripted
      stops:
      - [S1, S2, S3, S4, END]
    sixth-stop whole:
      fingerprint: e816dd112f06
      recording: 0
      way: scripted
      stops:
      - [S1, S2, S3, S4, S5, END]
    sixth-stop stream:
      fingerprint: e816dd112f06
      recording: 0
      way: scripted
      stops:
      - [S1, S2, S3, S4, S5, END]
    thirty-third-stop whole:
      fingerprint: fce9094b6906
      recording: 0
      way: scripted
      stops:
      - [a1, a2, a3, a4, a5, a6, a7, a8, b1, b2, b3, b4, b5, b6, b7, b8, c1, c2, c3, c4, c5, c6, c7, c8, d1, d2, d3, d4, d5, d6, d7, d8, END]
    thirty-third-stop stream:
      fingerprint: fce9094b6906
      recording: 0
      way: scripted
      stops:
      - [a1, a2, a3, a4, a5, a6, a7, a8, b1, b2, b3, b4, b5, b6, b7, b8, c1, c2, c3, c4, c5, c6, c7, c8, d1, d2, d3, d4, d5, d6, d7, d8, END]
    special-token whole:
      fingerprint: def4a699e3a4
      recording: 0
      way: scripted
      stops:
      - [<|mark|>]
    special-token stream:
      fingerprint: def4a699e3a4
      recording: 0
      way: scripted
      stops:
      - [<|mark|>]
    special-token-spelled-out whole:
      fingerprint: 00440b4aeb2a
      recording: 0
      way: scripted
      stops:
      - [<|mark|>]
    special-token-spelled-out stream:
      fingerprint: 00440b4aeb2a
      recording: 0
      way: scripted
      stops:
      - [<|mark|>]
    model-stops whole:
      fingerprint: 308aaef7f4eb
      recording: 0
      way: scripted
      stops:
      - [END]
    model-stops stream:
      fingerprint: 308aaef7f4eb
      recording: 0
      way: scripted
      stops:
      - [END]
interactions:
- stopcheck:
    cells: [bare-string whole, empty-list whole, empty-string whole, duplicate whole, longer-than-reply whole, fourth-stop whole, fifth-stop whole, sixth-stop whole, thirty-third-stop whole]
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
    cells: [bare-string whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,"}}],"created":1798609052,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-vioZMBmnxFD6hg6e6rZ01l5iQhKsGOSK","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.787,"prompt_per_token_ms":7.787,"prompt_per_second":128.4191601386927,"predicted_n":3,"predicted_ms":9.916,"predicted_per_token_ms":4.958,"predicted_per_second":201.6942315449778}}'
- stopcheck:
    cells: [bare-string stream, empty-list stream, empty-string stream, duplicate stream, longer-than-reply stream, fourth-stop stream, fifth-stop stream, sixth-stop stream, thirty-third-stop stream]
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
    cells: [bare-string stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609052,"id":"chatcmpl-fpZUIlTHYBkiFqTK7Ox30yvzcjb84nqE","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609052,"id":"chatcmpl-fpZUIlTHYBkiFqTK7Ox30yvzcjb84nqE","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609052,"id":"chatcmpl-fpZUIlTHYBkiFqTK7Ox30yvzcjb84nqE","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609052,"id":"chatcmpl-fpZUIlTHYBkiFqTK7Ox30yvzcjb84nqE","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609052,"id":"chatcmpl-fpZUIlTHYBkiFqTK7Ox30yvzcjb84nqE","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.329,"prompt_per_token_ms":4.329,"prompt_per_second":231.00023100023103,"predicted_n":3,"predicted_ms":9.739,"predicted_per_token_ms":4.8695,"predicted_per_second":205.35989321285552}}

        data: [DONE]

- stopcheck:
    cells: [bare-string-is-one-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbmcycccccccccccccccccccccccccccccccccccccccccccqnfg3ccccccccccccccccccccccccccccccccccccccccccctvg3yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshtd5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5sjb3333333333333333333333333333333333333333333yzrvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter this room"}}],"created":1798609052,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-AWcrLbXgQmPno9QVWP8dpKlDRTCKve5p","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":67.099,"prompt_per_token_ms":0.2090311526479751,"prompt_per_second":4783.97591618355,"predicted_n":6,"predicted_ms":19.478,"predicted_per_token_ms":3.8956000000000004,"predicted_per_second":256.6998665160694}}'
- stopcheck:
    cells: [bare-string-is-one-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbmcycccccccccccccccccccccccccccccccccccccccccccqnfg3ccccccccccccccccccccccccccccccccccccccccccctvg3yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshtd5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5sjb3333333333333333333333333333333333333333333yzrvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter this room"}}],"created":1798609052,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-GVkS6hXvnHuyBpklmwnF6T5Kt01X63oC","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.698,"prompt_per_token_ms":6.698,"prompt_per_second":149.2982979994028,"predicted_n":6,"predicted_ms":11.43,"predicted_per_token_ms":2.286,"predicted_per_second":437.4453193350831}}'
- stopcheck:
    cells: [bare-string-is-one-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "lbmcycccccccccccccccccccccccccccccccccccccccccccqnfg3ccccccccccccccccccccccccccccccccccccccccccctvg3yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshtd5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5sjb3333333333333333333333333333333333333333333yzrvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609052,"id":"chatcmpl-LSOhdS2FkO7Ga4NEKwpWHmwyjxjajPs6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Do"}}],"created":1798609052,"id":"chatcmpl-LSOhdS2FkO7Ga4NEKwpWHmwyjxjajPs6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Not"}}],"created":1798609052,"id":"chatcmpl-LSOhdS2FkO7Ga4NEKwpWHmwyjxjajPs6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Enter"}}],"created":1798609052,"id":"chatcmpl-LSOhdS2FkO7Ga4NEKwpWHmwyjxjajPs6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" this"}}],"created":1798609052,"id":"chatcmpl-LSOhdS2FkO7Ga4NEKwpWHmwyjxjajPs6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798609052,"id":"chatcmpl-LSOhdS2FkO7Ga4NEKwpWHmwyjxjajPs6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609052,"id":"chatcmpl-LSOhdS2FkO7Ga4NEKwpWHmwyjxjajPs6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609052,"id":"chatcmpl-LSOhdS2FkO7Ga4NEKwpWHmwyjxjajPs6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.743,"prompt_per_token_ms":1.743,"prompt_per_second":573.7234652897304,"predicted_n":6,"predicted_ms":24.084,"predicted_per_token_ms":4.8168,"predicted_per_second":207.60670984886232}}

        data: [DONE]

- stopcheck:
    cells: [bare-string-is-one-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "lbmcycccccccccccccccccccccccccccccccccccccccccccqnfg3ccccccccccccccccccccccccccccccccccccccccccctvg3yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshtd5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5sjb3333333333333333333333333333333333333333333yzrvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609052,"id":"chatcmpl-nvgZrXJYES6nVgaIE8S1dL7jZ1MWBciN","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Do"}}],"created":1798609052,"id":"chatcmpl-nvgZrXJYES6nVgaIE8S1dL7jZ1MWBciN","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Not"}}],"created":1798609052,"id":"chatcmpl-nvgZrXJYES6nVgaIE8S1dL7jZ1MWBciN","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Enter"}}],"created":1798609052,"id":"chatcmpl-nvgZrXJYES6nVgaIE8S1dL7jZ1MWBciN","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" this"}}],"created":1798609052,"id":"chatcmpl-nvgZrXJYES6nVgaIE8S1dL7jZ1MWBciN","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798609052,"id":"chatcmpl-nvgZrXJYES6nVgaIE8S1dL7jZ1MWBciN","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609052,"id":"chatcmpl-nvgZrXJYES6nVgaIE8S1dL7jZ1MWBciN","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609052,"id":"chatcmpl-nvgZrXJYES6nVgaIE8S1dL7jZ1MWBciN","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.981,"prompt_per_token_ms":11.981,"prompt_per_second":83.46548702111677,"predicted_n":6,"predicted_ms":43.778,"predicted_per_token_ms":8.7556,"predicted_per_second":114.21261821005984}}

        data: [DONE]

- stopcheck:
    cells: [empty-list whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END of the text"}}],"created":1798609052,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-4WxgfunMRtFNIY2Bl6YvvVwQO19vOifF","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.782,"prompt_per_token_ms":0.782,"prompt_per_second":1278.772378516624,"predicted_n":7,"predicted_ms":42.72,"predicted_per_token_ms":7.12,"predicted_per_second":140.4494382022472}}'
- stopcheck:
    cells: [empty-list stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609052,"id":"chatcmpl-J7HQxJgNlTh4mxmBldA2m8P7ezYAuwB6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609052,"id":"chatcmpl-J7HQxJgNlTh4mxmBldA2m8P7ezYAuwB6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609052,"id":"chatcmpl-J7HQxJgNlTh4mxmBldA2m8P7ezYAuwB6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798609052,"id":"chatcmpl-J7HQxJgNlTh4mxmBldA2m8P7ezYAuwB6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798609052,"id":"chatcmpl-J7HQxJgNlTh4mxmBldA2m8P7ezYAuwB6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798609052,"id":"chatcmpl-J7HQxJgNlTh4mxmBldA2m8P7ezYAuwB6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" text"}}],"created":1798609052,"id":"chatcmpl-J7HQxJgNlTh4mxmBldA2m8P7ezYAuwB6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609052,"id":"chatcmpl-J7HQxJgNlTh4mxmBldA2m8P7ezYAuwB6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609052,"id":"chatcmpl-J7HQxJgNlTh4mxmBldA2m8P7ezYAuwB6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.293,"prompt_per_token_ms":5.293,"prompt_per_second":188.9287738522577,"predicted_n":7,"predicted_ms":47.852,"predicted_per_token_ms":7.9753333333333325,"predicted_per_second":125.38660871018976}}

        data: [DONE]

- stopcheck:
    cells: [empty-string whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [""], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":""}}],"created":1798609052,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-0TBUcFCrvm7YdzAZS9MQnGcQnIWm70XJ","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.78,"prompt_per_token_ms":1.78,"prompt_per_second":561.7977528089888,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.0,"predicted_per_second":0.0}}'
- stopcheck:
    cells: [empty-string stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [""], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609052,"id":"chatcmpl-r18pzyCfxsrK1r5OvuvJIxEc1jy9lF0k","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.961,"prompt_per_token_ms":5.961,"prompt_per_second":167.7570877369569,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.0,"predicted_per_second":0.0}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609052,"id":"chatcmpl-r18pzyCfxsrK1r5OvuvJIxEc1jy9lF0k","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609052,"id":"chatcmpl-r18pzyCfxsrK1r5OvuvJIxEc1jy9lF0k","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.961,"prompt_per_token_ms":5.961,"prompt_per_second":167.7570877369569,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.0,"predicted_per_second":0.0}}

        data: [DONE]

- stopcheck:
    cells: [duplicate whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END", "END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,"}}],"created":1798609052,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-Mh4PPez8qTwVdsWoVZfXZxXdxLofv0iA","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.983,"prompt_per_token_ms":6.983,"prompt_per_second":143.204926249463,"predicted_n":3,"predicted_ms":5.959,"predicted_per_token_ms":2.9795,"predicted_per_second":335.6267830172848}}'
- stopcheck:
    cells: [duplicate stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609053,"id":"chatcmpl-5sWiuyXigndFAdlV0kmCKq2yrdwySKeb","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609053,"id":"chatcmpl-5sWiuyXigndFAdlV0kmCKq2yrdwySKeb","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609053,"id":"chatcmpl-5sWiuyXigndFAdlV0kmCKq2yrdwySKeb","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609053,"id":"chatcmpl-5sWiuyXigndFAdlV0kmCKq2yrdwySKeb","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609053,"id":"chatcmpl-5sWiuyXigndFAdlV0kmCKq2yrdwySKeb","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":63.878,"prompt_per_token_ms":0.1989968847352025,"prompt_per_second":5025.204295688656,"predicted_n":3,"predicted_ms":10.668,"predicted_per_token_ms":5.334,"predicted_per_second":187.47656542932134}}

        data: [DONE]

- stopcheck:
    cells: [longer-than-reply whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Hello,END of the text, and then it goes on for much longer than any reply here does, until it is well past one hundred and twenty-eight characters."], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END of the text"}}],"created":1798609053,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-JMHlepSSQyWwt9zcASZywmKPijallgZB","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":8.915,"prompt_per_token_ms":8.915,"prompt_per_second":112.17049915872127,"predicted_n":7,"predicted_ms":85.757,"predicted_per_token_ms":14.292833333333334,"predicted_per_second":69.96513404153598}}'
- stopcheck:
    cells: [longer-than-reply stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Hello,END of the text, and then it goes on for much longer than any reply here does, until it is well past one hundred and twenty-eight characters."], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609053,"id":"chatcmpl-mfdPBfYdeZxkWupfP5N5xQf1Y6jeGBzR","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello,END of the text"}}],"created":1798609053,"id":"chatcmpl-mfdPBfYdeZxkWupfP5N5xQf1Y6jeGBzR","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609053,"id":"chatcmpl-mfdPBfYdeZxkWupfP5N5xQf1Y6jeGBzR","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609053,"id":"chatcmpl-mfdPBfYdeZxkWupfP5N5xQf1Y6jeGBzR","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.753,"prompt_per_token_ms":3.753,"prompt_per_second":266.4535038635758,"predicted_n":7,"predicted_ms":19.106,"predicted_per_token_ms":3.1843333333333335,"predicted_per_second":314.03747513869985}}

        data: [DONE]

- stopcheck:
    cells: [fourth-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["S1", "S2", "S3", "END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,"}}],"created":1798609053,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-7gM2JgFuzL1AFPOIAfLxzdB0EyAiJFg4","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.795,"prompt_per_token_ms":3.795,"prompt_per_second":263.5046113306983,"predicted_n":3,"predicted_ms":10.03,"predicted_per_token_ms":5.015,"predicted_per_second":199.40179461615156}}'
- stopcheck:
    cells: [fourth-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["S1", "S2", "S3", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609053,"id":"chatcmpl-2JrJ5395lOi9EcbI655w9Tt3m7p3xNET","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609053,"id":"chatcmpl-2JrJ5395lOi9EcbI655w9Tt3m7p3xNET","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609053,"id":"chatcmpl-2JrJ5395lOi9EcbI655w9Tt3m7p3xNET","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609053,"id":"chatcmpl-2JrJ5395lOi9EcbI655w9Tt3m7p3xNET","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609053,"id":"chatcmpl-2JrJ5395lOi9EcbI655w9Tt3m7p3xNET","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.097,"prompt_per_token_ms":1.097,"prompt_per_second":911.5770282588879,"predicted_n":3,"predicted_ms":2.753,"predicted_per_token_ms":1.3765,"predicted_per_second":726.4802034144569}}

        data: [DONE]

- stopcheck:
    cells: [fifth-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["S1", "S2", "S3", "S4", "END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,"}}],"created":1798609053,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-e0LEcTzw5zt55Ef2cTeXJ1qIyHdDsVLM","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.509,"prompt_per_token_ms":2.509,"prompt_per_second":398.5651654045437,"predicted_n":3,"predicted_ms":5.488,"predicted_per_token_ms":2.744,"predicted_per_second":364.4314868804664}}'
- stopcheck:
    cells: [fifth-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["S1", "S2", "S3", "S4", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609053,"id":"chatcmpl-z2owpUzK3LEN9sr3kAUn5ZeSXsD5coH6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609053,"id":"chatcmpl-z2owpUzK3LEN9sr3kAUn5ZeSXsD5coH6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609053,"id":"chatcmpl-z2owpUzK3LEN9sr3kAUn5ZeSXsD5coH6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609053,"id":"chatcmpl-z2owpUzK3LEN9sr3kAUn5ZeSXsD5coH6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609053,"id":"chatcmpl-z2owpUzK3LEN9sr3kAUn5ZeSXsD5coH6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.726,"prompt_per_token_ms":4.726,"prompt_per_second":211.59542953872196,"predicted_n":3,"predicted_ms":7.198,"predicted_per_token_ms":3.599,"predicted_per_second":277.8549597110308}}

        data: [DONE]

- stopcheck:
    cells: [sixth-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["S1", "S2", "S3", "S4", "S5", "END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,"}}],"created":1798609053,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-IqmazgHRoWBinYLTpkqJ9ucffzHsCG7u","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.768,"prompt_per_token_ms":4.768,"prompt_per_second":209.73154362416108,"predicted_n":3,"predicted_ms":6.854,"predicted_per_token_ms":3.427,"predicted_per_second":291.8004085205719}}'
- stopcheck:
    cells: [sixth-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["S1", "S2", "S3", "S4", "S5", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609053,"id":"chatcmpl-88dvanMZVtBeFSkd0cQkDwwz7rTrrf3z","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609053,"id":"chatcmpl-88dvanMZVtBeFSkd0cQkDwwz7rTrrf3z","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609053,"id":"chatcmpl-88dvanMZVtBeFSkd0cQkDwwz7rTrrf3z","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609053,"id":"chatcmpl-88dvanMZVtBeFSkd0cQkDwwz7rTrrf3z","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609053,"id":"chatcmpl-88dvanMZVtBeFSkd0cQkDwwz7rTrrf3z","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.24,"prompt_per_token_ms":6.24,"prompt_per_second":160.25641025641025,"predicted_n":3,"predicted_ms":6.284,"predicted_per_token_ms":3.142,"predicted_per_second":318.2686187141948}}

        data: [DONE]

- stopcheck:
    cells: [thirty-third-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a1", "a2", "a3", "a4", "a5", "a6", "a7", "a8", "b1", "b2", "b3", "b4", "b5", "b6", "b7", "b8", "c1", "c2", "c3", "c4", "c5", "c6", "c7", "c8", "d1", "d2", "d3", "d4", "d5", "d6", "d7", "d8", "END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,"}}],"created":1798609053,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-x79GDrH6TARo6GA5HieEHMaWTmQQYdlM","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.276,"prompt_per_token_ms":6.276,"prompt_per_second":159.33715742511154,"predicted_n":3,"predicted_ms":4.06,"predicted_per_token_ms":2.03,"predicted_per_second":492.6108374384237}}'
- stopcheck:
    cells: [thirty-third-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a1", "a2", "a3", "a4", "a5", "a6", "a7", "a8", "b1", "b2", "b3", "b4", "b5", "b6", "b7", "b8", "c1", "c2", "c3", "c4", "c5", "c6", "c7", "c8", "d1", "d2", "d3", "d4", "d5", "d6", "d7", "d8", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609053,"id":"chatcmpl-wmnj3mbirLe85kEqb5QAbNsz1joKrN8Q","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609053,"id":"chatcmpl-wmnj3mbirLe85kEqb5QAbNsz1joKrN8Q","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609053,"id":"chatcmpl-wmnj3mbirLe85kEqb5QAbNsz1joKrN8Q","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609053,"id":"chatcmpl-wmnj3mbirLe85kEqb5QAbNsz1joKrN8Q","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609053,"id":"chatcmpl-wmnj3mbirLe85kEqb5QAbNsz1joKrN8Q","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.325,"prompt_per_token_ms":1.325,"prompt_per_second":754.7169811320755,"predicted_n":3,"predicted_ms":3.234,"predicted_per_token_ms":1.617,"predicted_per_second":618.4291898577613}}

        data: [DONE]

- stopcheck:
    cells: [special-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sywqcccccccccccccccccccccccccccccccccccccccccccciqa5ccccccccccccccccccccccccccccccccccccccccccccap2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpnhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjucd33333333333333333333333333333333333333333333fq7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"ab tail"}}],"created":1798609053,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-v3L1uCu6ynhGGybhVwOClQWmg0EbEGG4","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":64.976,"prompt_per_token_ms":0.20241744548286605,"prompt_per_second":4940.285643930067,"predicted_n":5,"predicted_ms":85.305,"predicted_per_token_ms":21.32625,"predicted_per_second":46.89056913428286}}'
- stopcheck:
    cells: [special-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["<|mark|>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sywqcccccccccccccccccccccccccccccccccccccccccccciqa5ccccccccccccccccccccccccccccccccccccccccccccap2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpnhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjucd33333333333333333333333333333333333333333333fq7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"ab tail"}}],"created":1798609053,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-A143PYJrwPOBZpreqjW7d6NrQYINZ43r","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.823,"prompt_per_token_ms":3.823,"prompt_per_second":261.57467957101755,"predicted_n":5,"predicted_ms":19.712,"predicted_per_token_ms":4.928,"predicted_per_second":202.92207792207793}}'
- stopcheck:
    cells: [special-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sywqcccccccccccccccccccccccccccccccccccccccccccciqa5ccccccccccccccccccccccccccccccccccccccccccccap2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpnhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjucd33333333333333333333333333333333333333333333fq7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609053,"id":"chatcmpl-Snc5RT7iFth1joGuzzU9GBq9aiRQMWF2","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798609053,"id":"chatcmpl-Snc5RT7iFth1joGuzzU9GBq9aiRQMWF2","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"b"}}],"created":1798609053,"id":"chatcmpl-Snc5RT7iFth1joGuzzU9GBq9aiRQMWF2","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798609053,"id":"chatcmpl-Snc5RT7iFth1joGuzzU9GBq9aiRQMWF2","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609053,"id":"chatcmpl-Snc5RT7iFth1joGuzzU9GBq9aiRQMWF2","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609053,"id":"chatcmpl-Snc5RT7iFth1joGuzzU9GBq9aiRQMWF2","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.726,"prompt_per_token_ms":6.726,"prompt_per_second":148.6767766874814,"predicted_n":5,"predicted_ms":19.589,"predicted_per_token_ms":4.89725,"predicted_per_second":204.19623257950892}}

        data: [DONE]

- stopcheck:
    cells: [special-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["<|mark|>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sywqcccccccccccccccccccccccccccccccccccccccccccciqa5ccccccccccccccccccccccccccccccccccccccccccccap2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpnhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjucd33333333333333333333333333333333333333333333fq7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609053,"id":"chatcmpl-el6Rt7DT9881AUwZ4gQlqDwHnB6YLORA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798609053,"id":"chatcmpl-el6Rt7DT9881AUwZ4gQlqDwHnB6YLORA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"b"}}],"created":1798609053,"id":"chatcmpl-el6Rt7DT9881AUwZ4gQlqDwHnB6YLORA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798609053,"id":"chatcmpl-el6Rt7DT9881AUwZ4gQlqDwHnB6YLORA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609053,"id":"chatcmpl-el6Rt7DT9881AUwZ4gQlqDwHnB6YLORA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609053,"id":"chatcmpl-el6Rt7DT9881AUwZ4gQlqDwHnB6YLORA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":8.02,"prompt_per_token_ms":8.02,"prompt_per_second":124.68827930174564,"predicted_n":5,"predicted_ms":14.391,"predicted_per_token_ms":3.59775,"predicted_per_second":277.9514974636926}}

        data: [DONE]

- stopcheck:
    cells: [special-token-spelled-out whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "spnvwqccccccccccccccccccccccccccccccccccccccccccix2aa5ccccccccccccccccccccccccccccccccccccccccccab2r2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp7dwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4azcd333333333333333333333333333333333333333333f5r27frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a<|mark|>b tail"}}],"created":1798609053,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-IBE0qCrU6Q4Pcaf98ThrnpIowpZoc10f","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":67.844,"prompt_per_token_ms":0.21135202492211835,"prompt_per_second":4731.442721537645,"predicted_n":7,"predicted_ms":28.468,"predicted_per_token_ms":4.744666666666666,"predicted_per_second":210.76296192215818}}'
- stopcheck:
    cells: [special-token-spelled-out whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["<|mark|>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "spnvwqccccccccccccccccccccccccccccccccccccccccccix2aa5ccccccccccccccccccccccccccccccccccccccccccab2r2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp7dwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4azcd333333333333333333333333333333333333333333f5r27frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a"}}],"created":1798609053,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-IP6qBZWMpagHctDxlydEfXdOnTW3O0dH","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.249,"prompt_per_token_ms":7.249,"prompt_per_second":137.95006207752795,"predicted_n":4,"predicted_ms":11.98,"predicted_per_token_ms":3.9933333333333336,"predicted_per_second":250.41736227045075}}'
- stopcheck:
    cells: [special-token-spelled-out stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "spnvwqccccccccccccccccccccccccccccccccccccccccccix2aa5ccccccccccccccccccccccccccccccccccccccccccab2r2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp7dwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4azcd333333333333333333333333333333333333333333f5r27frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609053,"id":"chatcmpl-uYNrQxAaWTzsnvOmhNKmNtvmgas5QUGS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798609053,"id":"chatcmpl-uYNrQxAaWTzsnvOmhNKmNtvmgas5QUGS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<|"}}],"created":1798609053,"id":"chatcmpl-uYNrQxAaWTzsnvOmhNKmNtvmgas5QUGS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"mark"}}],"created":1798609053,"id":"chatcmpl-uYNrQxAaWTzsnvOmhNKmNtvmgas5QUGS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"|>"}}],"created":1798609053,"id":"chatcmpl-uYNrQxAaWTzsnvOmhNKmNtvmgas5QUGS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"b"}}],"created":1798609053,"id":"chatcmpl-uYNrQxAaWTzsnvOmhNKmNtvmgas5QUGS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798609053,"id":"chatcmpl-uYNrQxAaWTzsnvOmhNKmNtvmgas5QUGS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609053,"id":"chatcmpl-uYNrQxAaWTzsnvOmhNKmNtvmgas5QUGS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609053,"id":"chatcmpl-uYNrQxAaWTzsnvOmhNKmNtvmgas5QUGS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.664,"prompt_per_token_ms":6.664,"prompt_per_second":150.06002400960384,"predicted_n":7,"predicted_ms":28.435,"predicted_per_token_ms":4.739166666666667,"predicted_per_second":211.0075611042729}}

        data: [DONE]

- stopcheck:
    cells: [special-token-spelled-out stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["<|mark|>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "spnvwqccccccccccccccccccccccccccccccccccccccccccix2aa5ccccccccccccccccccccccccccccccccccccccccccab2r2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp7dwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4azcd333333333333333333333333333333333333333333f5r27frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609053,"id":"chatcmpl-nADXlLRaIDfly6c02onQksHnm3FPQGfq","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798609053,"id":"chatcmpl-nADXlLRaIDfly6c02onQksHnm3FPQGfq","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609053,"id":"chatcmpl-nADXlLRaIDfly6c02onQksHnm3FPQGfq","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609053,"id":"chatcmpl-nADXlLRaIDfly6c02onQksHnm3FPQGfq","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.436,"prompt_per_token_ms":7.436,"prompt_per_second":134.48090371167294,"predicted_n":4,"predicted_ms":6.965,"predicted_per_token_ms":2.3216666666666668,"predicted_per_second":430.72505384063174}}

        data: [DONE]

- stopcheck:
    cells: [model-stops whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sjwcqccccccccccccccccccccccccccccccccccccccccccci2ap5cccccccccccccccccccccccccccccccccccccccccccat26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpdhdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4cjd3333333333333333333333333333333333333333333f474frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a<|turn|>bEND tail"}}],"created":1798609053,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-WPQeMf12ky0FvGhxN3vw4nyPwhZQXUMH","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":176.706,"prompt_per_token_ms":0.55220625,"prompt_per_second":1810.917569295893,"predicted_n":6,"predicted_ms":26.747,"predicted_per_token_ms":5.3494,"predicted_per_second":186.9368527311474}}'
- stopcheck:
    cells: [model-stops stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sjwcqccccccccccccccccccccccccccccccccccccccccccci2ap5cccccccccccccccccccccccccccccccccccccccccccat26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpdhdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4cjd3333333333333333333333333333333333333333333f474frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609053,"id":"chatcmpl-K9W4SHfrABRAGNWCPIqJJKUS1XNkCWgV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798609053,"id":"chatcmpl-K9W4SHfrABRAGNWCPIqJJKUS1XNkCWgV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<|turn|>"}}],"created":1798609053,"id":"chatcmpl-K9W4SHfrABRAGNWCPIqJJKUS1XNkCWgV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"b"}}],"created":1798609053,"id":"chatcmpl-K9W4SHfrABRAGNWCPIqJJKUS1XNkCWgV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798609053,"id":"chatcmpl-K9W4SHfrABRAGNWCPIqJJKUS1XNkCWgV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798609053,"id":"chatcmpl-K9W4SHfrABRAGNWCPIqJJKUS1XNkCWgV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609053,"id":"chatcmpl-K9W4SHfrABRAGNWCPIqJJKUS1XNkCWgV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609053,"id":"chatcmpl-K9W4SHfrABRAGNWCPIqJJKUS1XNkCWgV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":8.569,"prompt_per_token_ms":8.569,"prompt_per_second":116.69973159061733,"predicted_n":6,"predicted_ms":21.505,"predicted_per_token_ms":4.301,"predicted_per_second":232.50406882120438}}

        data: [DONE]

...
