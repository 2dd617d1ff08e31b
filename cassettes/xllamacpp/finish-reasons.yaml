# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: xllamacpp, protocol: openai-chat, model: scripted, version: 2026.10.11549 (the xllamacpp binding of llama.cpp), scripted: true, recorded_at: '2026-12-30T05:37:06Z', release: 4}
  exchanges: 43
  cells:
    never-comes whole:
      fingerprint: 00134bb59885
      recording: 0
      way: scripted
      stops:
      - [zebra]
    never-comes stream:
      fingerprint: 00134bb59885
      recording: 0
      way: scripted
      stops:
      - [zebra]
    told-apart whole:
      fingerprint: d9a0a77fcfaa
      recording: 0
      way: scripted
      stops:
      - ['-']
    told-apart stream:
      fingerprint: d9a0a77fcfaa
      recording: 0
      way: scripted
      stops:
      - ['-']
    no-stop whole:
      fingerprint: 86d8aa9edff1
      recording: 0
      way: scripted
      stops:
      - []
    no-stop stream:
      fingerprint: 86d8aa9edff1
      recording: 0
      way: scripted
      stops:
      - []
    only-at-the-end stream:
      fingerprint: fa6bd443345a
      recording: 0
      way: scripted
      stops:
      - [' seven']
    limit-without-stop whole:
      fingerprint: 5b8eae07189f
      recording: 0
      way: scripted
      stops:
      - []
    limit-without-stop stream:
      fingerprint: 5b8eae07189f
      recording: 0
      way: scripted
      stops:
      - []
    limit-before-match whole:
      fingerprint: 718078ccc353
      recording: 0
      way: scripted
      stops:
      - [END]
    limit-before-match stream:
      fingerprint: 718078ccc353
      recording: 0
      way: scripted
      stops:
      - [END]
    match-on-last-token whole:
      fingerprint: 73673b1063f1
      recording: 0
      way: scripted
      stops:
      - [END]
    match-on-last-token stream:
      fingerprint: 73673b1063f1
      recording: 0
      way: scripted
      stops:
      - [END]
    split-match-on-last-token whole:
      fingerprint: 7890c1d03974
      recording: 0
      way: scripted
      stops:
      - [END]
    split-match-on-last-token stream:
      fingerprint: 7890c1d03974
      recording: 0
      way: scripted
      stops:
      - [END]
    limit-after-match whole:
      fingerprint: 24c0423b4678
      recording: 0
      way: scripted
      stops:
      - [END]
    limit-after-match stream:
      fingerprint: 24c0423b4678
      recording: 0
      way: scripted
      stops:
      - [END]
    limit-of-one whole:
      fingerprint: 28ffc5c39506
      recording: 0
      way: scripted
      stops:
      - [END]
    limit-of-one stream:
      fingerprint: 28ffc5c39506
      recording: 0
      way: scripted
      stops:
      - [END]
    limit-equals-script whole:
      fingerprint: 9bb32b272ae9
      recording: 0
      way: scripted
      stops:
      - [zebra]
    limit-equals-script stream:
      fingerprint: 9bb32b272ae9
      recording: 0
      way: scripted
      stops:
      - [zebra]
    end-of-turn-on-last-token whole:
      fingerprint: fe83b46e15f5
      recording: 0
      way: scripted
      stops:
      - [zebra]
    end-of-turn-on-last-token stream:
      fingerprint: fe83b46e15f5
      recording: 0
      way: scripted
      stops:
      - [zebra]
    names-the-match whole:
      fingerprint: ad60571ef99b
      recording: 0
      way: scripted
      stops:
      - [zebra, END]
    names-the-match stream:
      fingerprint: ad60571ef99b
      recording: 0
      way: scripted
      stops:
      - [zebra, END]
interactions:
- stopcheck:
    cells: [never-comes whole, told-apart whole]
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
    cells: [never-comes whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one-two three END four\nSTOP five six seven"}}],"created":1798609032,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-yE00C4vQhl1p3I3EOHxznrcDeQiM3f8Q","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.957,"prompt_per_token_ms":7.957,"prompt_per_second":125.67550584391103,"predicted_n":13,"predicted_ms":104.576,"predicted_per_token_ms":8.714666666666666,"predicted_per_second":114.74908200734394}}'
- stopcheck:
    cells: [never-comes stream, told-apart stream, only-at-the-end stream]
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
    cells: [never-comes stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609032,"id":"chatcmpl-wCGTWktEqkYTiDdDyyUbKNDWcBVxFWCF","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609032,"id":"chatcmpl-wCGTWktEqkYTiDdDyyUbKNDWcBVxFWCF","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798609032,"id":"chatcmpl-wCGTWktEqkYTiDdDyyUbKNDWcBVxFWCF","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"two"}}],"created":1798609032,"id":"chatcmpl-wCGTWktEqkYTiDdDyyUbKNDWcBVxFWCF","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798609032,"id":"chatcmpl-wCGTWktEqkYTiDdDyyUbKNDWcBVxFWCF","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798609032,"id":"chatcmpl-wCGTWktEqkYTiDdDyyUbKNDWcBVxFWCF","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798609032,"id":"chatcmpl-wCGTWktEqkYTiDdDyyUbKNDWcBVxFWCF","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798609032,"id":"chatcmpl-wCGTWktEqkYTiDdDyyUbKNDWcBVxFWCF","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798609032,"id":"chatcmpl-wCGTWktEqkYTiDdDyyUbKNDWcBVxFWCF","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"STOP"}}],"created":1798609032,"id":"chatcmpl-wCGTWktEqkYTiDdDyyUbKNDWcBVxFWCF","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798609032,"id":"chatcmpl-wCGTWktEqkYTiDdDyyUbKNDWcBVxFWCF","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798609032,"id":"chatcmpl-wCGTWktEqkYTiDdDyyUbKNDWcBVxFWCF","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798609032,"id":"chatcmpl-wCGTWktEqkYTiDdDyyUbKNDWcBVxFWCF","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609032,"id":"chatcmpl-wCGTWktEqkYTiDdDyyUbKNDWcBVxFWCF","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609032,"id":"chatcmpl-wCGTWktEqkYTiDdDyyUbKNDWcBVxFWCF","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":8.074,"prompt_per_token_ms":8.074,"prompt_per_second":123.8543472875898,"predicted_n":13,"predicted_ms":64.071,"predicted_per_token_ms":5.33925,"predicted_per_second":187.29222269045277}}

        data: [DONE]

- stopcheck:
    cells: [told-apart whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["-"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one"}}],"created":1798609032,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-0o2C5NtRvWSTPVAerObRvMvYm7ZT0bZq","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":8.013,"prompt_per_token_ms":8.013,"prompt_per_second":124.79720454261825,"predicted_n":2,"predicted_ms":6.78,"predicted_per_token_ms":6.78,"predicted_per_second":147.49262536873155}}'
- stopcheck:
    cells: [told-apart stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["-"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609032,"id":"chatcmpl-Cp96YARbVyaSZr2qOl3GaOzjekKkESTK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609032,"id":"chatcmpl-Cp96YARbVyaSZr2qOl3GaOzjekKkESTK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609032,"id":"chatcmpl-Cp96YARbVyaSZr2qOl3GaOzjekKkESTK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609032,"id":"chatcmpl-Cp96YARbVyaSZr2qOl3GaOzjekKkESTK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":87.88,"prompt_per_token_ms":87.88,"prompt_per_second":11.37915339098771,"predicted_n":2,"predicted_ms":10.486,"predicted_per_token_ms":10.486,"predicted_per_second":95.36524890329963}}

        data: [DONE]

- stopcheck:
    cells: [no-stop whole, names-the-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END tail"}}],"created":1798609040,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-7KElbkvnhd6it0CPw4vT376pqFqjBnyC","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":99.285,"prompt_per_token_ms":0.30929906542056074,"prompt_per_second":3233.116785012842,"predicted_n":5,"predicted_ms":19.514,"predicted_per_token_ms":4.8785,"predicted_per_second":204.98103925386903}}'
- stopcheck:
    cells: [no-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END tail"}}],"created":1798609040,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-6e9AEMwOZ4UR0GWN44ssMuuhYDFrNk4x","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.27,"prompt_per_token_ms":7.27,"prompt_per_second":137.5515818431912,"predicted_n":5,"predicted_ms":29.706,"predicted_per_token_ms":7.4265,"predicted_per_second":134.65293206759577}}'
- stopcheck:
    cells: [no-stop stream, names-the-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609040,"id":"chatcmpl-GfM7uOk36HO2KClaYKffihyaHm7W5xxm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609040,"id":"chatcmpl-GfM7uOk36HO2KClaYKffihyaHm7W5xxm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609040,"id":"chatcmpl-GfM7uOk36HO2KClaYKffihyaHm7W5xxm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798609040,"id":"chatcmpl-GfM7uOk36HO2KClaYKffihyaHm7W5xxm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798609040,"id":"chatcmpl-GfM7uOk36HO2KClaYKffihyaHm7W5xxm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609040,"id":"chatcmpl-GfM7uOk36HO2KClaYKffihyaHm7W5xxm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609040,"id":"chatcmpl-GfM7uOk36HO2KClaYKffihyaHm7W5xxm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.706,"prompt_per_token_ms":11.706,"prompt_per_second":85.42627712284299,"predicted_n":5,"predicted_ms":23.919,"predicted_per_token_ms":5.97975,"predicted_per_second":167.23107153309084}}

        data: [DONE]

- stopcheck:
    cells: [no-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609040,"id":"chatcmpl-mADzDzO4oVBPbixhoPWWP8Pi4otVZ2xA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609040,"id":"chatcmpl-mADzDzO4oVBPbixhoPWWP8Pi4otVZ2xA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609040,"id":"chatcmpl-mADzDzO4oVBPbixhoPWWP8Pi4otVZ2xA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798609040,"id":"chatcmpl-mADzDzO4oVBPbixhoPWWP8Pi4otVZ2xA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798609040,"id":"chatcmpl-mADzDzO4oVBPbixhoPWWP8Pi4otVZ2xA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609040,"id":"chatcmpl-mADzDzO4oVBPbixhoPWWP8Pi4otVZ2xA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609040,"id":"chatcmpl-mADzDzO4oVBPbixhoPWWP8Pi4otVZ2xA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.997,"prompt_per_token_ms":0.997,"prompt_per_second":1003.0090270812437,"predicted_n":5,"predicted_ms":22.871,"predicted_per_token_ms":5.71775,"predicted_per_second":174.89397053036598}}

        data: [DONE]

- stopcheck:
    cells: [only-at-the-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" seven"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609040,"id":"chatcmpl-uzkDEbiptTZN4yrpPFLRXgjlx5Dk1zdG","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609040,"id":"chatcmpl-uzkDEbiptTZN4yrpPFLRXgjlx5Dk1zdG","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798609040,"id":"chatcmpl-uzkDEbiptTZN4yrpPFLRXgjlx5Dk1zdG","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"two"}}],"created":1798609040,"id":"chatcmpl-uzkDEbiptTZN4yrpPFLRXgjlx5Dk1zdG","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798609040,"id":"chatcmpl-uzkDEbiptTZN4yrpPFLRXgjlx5Dk1zdG","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798609040,"id":"chatcmpl-uzkDEbiptTZN4yrpPFLRXgjlx5Dk1zdG","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798609040,"id":"chatcmpl-uzkDEbiptTZN4yrpPFLRXgjlx5Dk1zdG","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798609040,"id":"chatcmpl-uzkDEbiptTZN4yrpPFLRXgjlx5Dk1zdG","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"STOP"}}],"created":1798609040,"id":"chatcmpl-uzkDEbiptTZN4yrpPFLRXgjlx5Dk1zdG","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798609040,"id":"chatcmpl-uzkDEbiptTZN4yrpPFLRXgjlx5Dk1zdG","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798609040,"id":"chatcmpl-uzkDEbiptTZN4yrpPFLRXgjlx5Dk1zdG","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609040,"id":"chatcmpl-uzkDEbiptTZN4yrpPFLRXgjlx5Dk1zdG","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609040,"id":"chatcmpl-uzkDEbiptTZN4yrpPFLRXgjlx5Dk1zdG","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.199,"prompt_per_token_ms":7.199,"prompt_per_second":138.90818169190166,"predicted_n":12,"predicted_ms":66.908,"predicted_per_token_ms":6.082545454545454,"predicted_per_second":164.40485442697434}}

        data: [DONE]

- stopcheck:
    cells: [limit-without-stop whole, limit-before-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 2, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Hello,"}}],"created":1798609040,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-2JQOpi4C2Nn3wcKT8Z9VdSfgA90muMoe","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.099,"prompt_per_token_ms":11.099,"prompt_per_second":90.09820704567979,"predicted_n":2,"predicted_ms":0.928,"predicted_per_token_ms":0.928,"predicted_per_second":1077.5862068965516}}'
- stopcheck:
    cells: [limit-without-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 2, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Hello,"}}],"created":1798609040,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-IiKYwEI3gcLWw7q7nbDQY9WObCsvWPb2","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.008,"prompt_per_token_ms":5.008,"prompt_per_second":199.68051118210863,"predicted_n":2,"predicted_ms":0.879,"predicted_per_token_ms":0.879,"predicted_per_second":1137.6564277588168}}'
- stopcheck:
    cells: [limit-without-stop stream, limit-before-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609040,"id":"chatcmpl-K0LwRmvQMOHARy3Auynsd5myLgGn2U3f","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609040,"id":"chatcmpl-K0LwRmvQMOHARy3Auynsd5myLgGn2U3f","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609040,"id":"chatcmpl-K0LwRmvQMOHARy3Auynsd5myLgGn2U3f","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609040,"id":"chatcmpl-K0LwRmvQMOHARy3Auynsd5myLgGn2U3f","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609040,"id":"chatcmpl-K0LwRmvQMOHARy3Auynsd5myLgGn2U3f","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.809,"prompt_per_token_ms":7.809,"prompt_per_second":128.05736970162633,"predicted_n":2,"predicted_ms":0.918,"predicted_per_token_ms":0.918,"predicted_per_second":1089.3246187363834}}

        data: [DONE]

- stopcheck:
    cells: [limit-without-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609040,"id":"chatcmpl-ExzzhdiQAVsPGUdJBEHaI9Y3zlyetuTh","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609040,"id":"chatcmpl-ExzzhdiQAVsPGUdJBEHaI9Y3zlyetuTh","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609040,"id":"chatcmpl-ExzzhdiQAVsPGUdJBEHaI9Y3zlyetuTh","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609040,"id":"chatcmpl-ExzzhdiQAVsPGUdJBEHaI9Y3zlyetuTh","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609040,"id":"chatcmpl-ExzzhdiQAVsPGUdJBEHaI9Y3zlyetuTh","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.821,"prompt_per_token_ms":11.821,"prompt_per_second":84.59521191100583,"predicted_n":2,"predicted_ms":5.525,"predicted_per_token_ms":5.525,"predicted_per_second":180.99547511312215}}

        data: [DONE]

- stopcheck:
    cells: [limit-before-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 2, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Hello,"}}],"created":1798609040,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-arijJq5h2yBSDOYwaXgvIfp7lzxth6KD","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.847,"prompt_per_token_ms":7.847,"prompt_per_second":127.43723716069834,"predicted_n":2,"predicted_ms":12.256,"predicted_per_token_ms":12.256,"predicted_per_second":81.59268929503916}}'
- stopcheck:
    cells: [limit-before-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609040,"id":"chatcmpl-8kuRdiHngwhNVTkkdzyMTRZF8rUE7Xo7","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609040,"id":"chatcmpl-8kuRdiHngwhNVTkkdzyMTRZF8rUE7Xo7","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609040,"id":"chatcmpl-8kuRdiHngwhNVTkkdzyMTRZF8rUE7Xo7","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609040,"id":"chatcmpl-8kuRdiHngwhNVTkkdzyMTRZF8rUE7Xo7","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609040,"id":"chatcmpl-8kuRdiHngwhNVTkkdzyMTRZF8rUE7Xo7","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.743,"prompt_per_token_ms":11.743,"prompt_per_second":85.15711487694797,"predicted_n":2,"predicted_ms":5.554,"predicted_per_token_ms":5.554,"predicted_per_second":180.05041411595246}}

        data: [DONE]

- stopcheck:
    cells: [match-on-last-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trcqccccccccccccccccccccccccccccccccccccccccccccn7p5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333m34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Hello END"}}],"created":1798609040,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-160sikRVJeOplrCiuSt109lyCxYXxUGu","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":117.689,"prompt_per_token_ms":0.36777812499999996,"prompt_per_second":2719.030665567725,"predicted_n":3,"predicted_ms":105.797,"predicted_per_token_ms":52.8985,"predicted_per_second":18.90412771628685}}'
- stopcheck:
    cells: [match-on-last-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trcqccccccccccccccccccccccccccccccccccccccccccccn7p5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333m34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello "}}],"created":1798609040,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-d6Aiwm8eOVZntYCc2VaMP9bTPvcGNFw1","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.634,"prompt_per_token_ms":2.634,"prompt_per_second":379.65072133637057,"predicted_n":3,"predicted_ms":10.527,"predicted_per_token_ms":5.2635,"predicted_per_second":189.98765080269783}}'
- stopcheck:
    cells: [match-on-last-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trcqccccccccccccccccccccccccccccccccccccccccccccn7p5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333m34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609040,"id":"chatcmpl-dlnSaajbLsQPzumM46gSWdKmZI2aWQsL","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609040,"id":"chatcmpl-dlnSaajbLsQPzumM46gSWdKmZI2aWQsL","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798609040,"id":"chatcmpl-dlnSaajbLsQPzumM46gSWdKmZI2aWQsL","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798609040,"id":"chatcmpl-dlnSaajbLsQPzumM46gSWdKmZI2aWQsL","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609040,"id":"chatcmpl-dlnSaajbLsQPzumM46gSWdKmZI2aWQsL","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609040,"id":"chatcmpl-dlnSaajbLsQPzumM46gSWdKmZI2aWQsL","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.027,"prompt_per_token_ms":4.027,"prompt_per_second":248.32381425378694,"predicted_n":3,"predicted_ms":19.655,"predicted_per_token_ms":9.8275,"predicted_per_second":101.75527855507504}}

        data: [DONE]

- stopcheck:
    cells: [match-on-last-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trcqccccccccccccccccccccccccccccccccccccccccccccn7p5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333m34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609040,"id":"chatcmpl-tCdjxplNgKk2dq0cEwVZ8S6xU02qNiRc","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609040,"id":"chatcmpl-tCdjxplNgKk2dq0cEwVZ8S6xU02qNiRc","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798609040,"id":"chatcmpl-tCdjxplNgKk2dq0cEwVZ8S6xU02qNiRc","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609040,"id":"chatcmpl-tCdjxplNgKk2dq0cEwVZ8S6xU02qNiRc","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609040,"id":"chatcmpl-tCdjxplNgKk2dq0cEwVZ8S6xU02qNiRc","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":8.277,"prompt_per_token_ms":8.277,"prompt_per_second":120.81672103419115,"predicted_n":3,"predicted_ms":13.562,"predicted_per_token_ms":6.781,"predicted_per_second":147.4708745022858}}

        data: [DONE]

- stopcheck:
    cells: [split-match-on-last-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Hello,END"}}],"created":1798609040,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":19}},"id":"chatcmpl-N19luagYc7SpyVWrDGsxYdcPmAd3yyKB","timings":{"cache_n":19,"prompt_n":319,"prompt_ms":94.963,"prompt_per_token_ms":0.29768965517241375,"prompt_per_second":3359.2030580331293,"predicted_n":4,"predicted_ms":12.704,"predicted_per_token_ms":4.234666666666667,"predicted_per_second":236.14609571788412}}'
- stopcheck:
    cells: [split-match-on-last-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,"}}],"created":1798609040,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-MnUbw7EyJisuQhefjF28CCiADIGWPV34","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.151,"prompt_per_token_ms":2.151,"prompt_per_second":464.9000464900047,"predicted_n":4,"predicted_ms":13.389,"predicted_per_token_ms":4.463,"predicted_per_second":224.06453058480844}}'
- stopcheck:
    cells: [split-match-on-last-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609040,"id":"chatcmpl-fB3p91AdQ9Ejx4lEJu4IPFu4yOTfd3Tv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609040,"id":"chatcmpl-fB3p91AdQ9Ejx4lEJu4IPFu4yOTfd3Tv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609040,"id":"chatcmpl-fB3p91AdQ9Ejx4lEJu4IPFu4yOTfd3Tv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"EN"}}],"created":1798609040,"id":"chatcmpl-fB3p91AdQ9Ejx4lEJu4IPFu4yOTfd3Tv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"D"}}],"created":1798609040,"id":"chatcmpl-fB3p91AdQ9Ejx4lEJu4IPFu4yOTfd3Tv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609040,"id":"chatcmpl-fB3p91AdQ9Ejx4lEJu4IPFu4yOTfd3Tv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609040,"id":"chatcmpl-fB3p91AdQ9Ejx4lEJu4IPFu4yOTfd3Tv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.999,"prompt_per_token_ms":3.999,"prompt_per_second":250.06251562890722,"predicted_n":4,"predicted_ms":23.488,"predicted_per_token_ms":7.8293333333333335,"predicted_per_second":127.72479564032697}}

        data: [DONE]

- stopcheck:
    cells: [split-match-on-last-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609040,"id":"chatcmpl-za9w9meCWQeP4xZ0DaN70ZxeXTHVH1ow","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609040,"id":"chatcmpl-za9w9meCWQeP4xZ0DaN70ZxeXTHVH1ow","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609040,"id":"chatcmpl-za9w9meCWQeP4xZ0DaN70ZxeXTHVH1ow","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609040,"id":"chatcmpl-za9w9meCWQeP4xZ0DaN70ZxeXTHVH1ow","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609040,"id":"chatcmpl-za9w9meCWQeP4xZ0DaN70ZxeXTHVH1ow","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.62,"prompt_per_token_ms":3.62,"prompt_per_second":276.24309392265195,"predicted_n":4,"predicted_ms":14.901,"predicted_per_token_ms":4.967,"predicted_per_second":201.32876988121603}}

        data: [DONE]

- stopcheck:
    cells: [limit-after-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "necwdkcccccccccccccccccccccccccccccccccccccccccc5wpcl3ccccccccccccccccccccccccccccccccccccccccccqa6eqkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdst7bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmgo3333333333333333333333333333333333333333333i4vjyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"one,END two three"}}],"created":1798609041,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-spKQhcNJTnJLgQV03V11YEREufZpwzom","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":111.09,"prompt_per_token_ms":0.3460747663551402,"prompt_per_second":2889.549014312719,"predicted_n":5,"predicted_ms":19.915,"predicted_per_token_ms":4.97875,"predicted_per_second":200.8536279186543}}'
- stopcheck:
    cells: [limit-after-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "necwdkcccccccccccccccccccccccccccccccccccccccccc5wpcl3ccccccccccccccccccccccccccccccccccccccccccqa6eqkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdst7bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmgo3333333333333333333333333333333333333333333i4vjyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,"}}],"created":1798609041,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-dMsZaYoi65pGlNEYR8a731TgrJwkIEdG","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.038,"prompt_per_token_ms":6.038,"prompt_per_second":165.61775422325272,"predicted_n":3,"predicted_ms":7.589,"predicted_per_token_ms":3.7945,"predicted_per_second":263.5393332454869}}'
- stopcheck:
    cells: [limit-after-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "necwdkcccccccccccccccccccccccccccccccccccccccccc5wpcl3ccccccccccccccccccccccccccccccccccccccccccqa6eqkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdst7bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmgo3333333333333333333333333333333333333333333i4vjyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609041,"id":"chatcmpl-BHJzfOJ8dvHSjv0MmrsfuX9Ye64JAzXh","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609041,"id":"chatcmpl-BHJzfOJ8dvHSjv0MmrsfuX9Ye64JAzXh","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609041,"id":"chatcmpl-BHJzfOJ8dvHSjv0MmrsfuX9Ye64JAzXh","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798609041,"id":"chatcmpl-BHJzfOJ8dvHSjv0MmrsfuX9Ye64JAzXh","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798609041,"id":"chatcmpl-BHJzfOJ8dvHSjv0MmrsfuX9Ye64JAzXh","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798609041,"id":"chatcmpl-BHJzfOJ8dvHSjv0MmrsfuX9Ye64JAzXh","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609041,"id":"chatcmpl-BHJzfOJ8dvHSjv0MmrsfuX9Ye64JAzXh","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609041,"id":"chatcmpl-BHJzfOJ8dvHSjv0MmrsfuX9Ye64JAzXh","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":8.488,"prompt_per_token_ms":8.488,"prompt_per_second":117.81338360037701,"predicted_n":5,"predicted_ms":7.799,"predicted_per_token_ms":1.94975,"predicted_per_second":512.8862674701885}}

        data: [DONE]

- stopcheck:
    cells: [limit-after-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "necwdkcccccccccccccccccccccccccccccccccccccccccc5wpcl3ccccccccccccccccccccccccccccccccccccccccccqa6eqkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdst7bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmgo3333333333333333333333333333333333333333333i4vjyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609041,"id":"chatcmpl-FKCEgqCjt6JDcafJiucxKwfLN5iz8p9U","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609041,"id":"chatcmpl-FKCEgqCjt6JDcafJiucxKwfLN5iz8p9U","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609041,"id":"chatcmpl-FKCEgqCjt6JDcafJiucxKwfLN5iz8p9U","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609041,"id":"chatcmpl-FKCEgqCjt6JDcafJiucxKwfLN5iz8p9U","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609041,"id":"chatcmpl-FKCEgqCjt6JDcafJiucxKwfLN5iz8p9U","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.246,"prompt_per_token_ms":7.246,"prompt_per_second":138.0071763731714,"predicted_n":3,"predicted_ms":8.574,"predicted_per_token_ms":4.287,"predicted_per_second":233.26335432703522}}

        data: [DONE]

- stopcheck:
    cells: [limit-of-one whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 1, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Hello"}}],"created":1798609040,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-V6xV5xbuRr1eLZ7LbXpT580w3Fal30gT","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.236,"prompt_per_token_ms":4.236,"prompt_per_second":236.07176581680832,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.0,"predicted_per_second":0.0}}'
- stopcheck:
    cells: [limit-of-one whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 1, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Hello"}}],"created":1798609041,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-CLZ4M4VaFgWzjTJWuwCmxd5r0WOBdh4D","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.26,"prompt_per_token_ms":7.26,"prompt_per_second":137.7410468319559,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.0,"predicted_per_second":0.0}}'
- stopcheck:
    cells: [limit-of-one stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 1, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609041,"id":"chatcmpl-CKol9GtekuoIXsOdyzVEQ0F8nnOtBv5E","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609041,"id":"chatcmpl-CKol9GtekuoIXsOdyzVEQ0F8nnOtBv5E","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609041,"id":"chatcmpl-CKol9GtekuoIXsOdyzVEQ0F8nnOtBv5E","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609041,"id":"chatcmpl-CKol9GtekuoIXsOdyzVEQ0F8nnOtBv5E","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":8.9,"prompt_per_token_ms":8.9,"prompt_per_second":112.35955056179775,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.0,"predicted_per_second":0.0}}

        data: [DONE]

- stopcheck:
    cells: [limit-of-one stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 1, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609041,"id":"chatcmpl-3PmbEBRizizPW8aIxWWhuz6X5f6ZtNEC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609041,"id":"chatcmpl-3PmbEBRizizPW8aIxWWhuz6X5f6ZtNEC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609041,"id":"chatcmpl-3PmbEBRizizPW8aIxWWhuz6X5f6ZtNEC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609041,"id":"chatcmpl-3PmbEBRizizPW8aIxWWhuz6X5f6ZtNEC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.19,"prompt_per_token_ms":7.19,"prompt_per_second":139.0820584144645,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.0,"predicted_per_second":0.0}}

        data: [DONE]

- stopcheck:
    cells: [limit-equals-script whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Hello,END tail"}}],"created":1798609041,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-J3f4jeHBYgrIgNyLwXrbWhUHKwCHEKbl","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.747,"prompt_per_token_ms":5.747,"prompt_per_second":174.00382808421784,"predicted_n":4,"predicted_ms":27.744,"predicted_per_token_ms":9.248,"predicted_per_second":108.13148788927336}}'
- stopcheck:
    cells: [limit-equals-script whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Hello,END tail"}}],"created":1798609041,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-R6PuaaT2GO6jBuo5JFzUdOX9Zrqnln83","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.833,"prompt_per_token_ms":1.833,"prompt_per_second":545.5537370430987,"predicted_n":4,"predicted_ms":14.983,"predicted_per_token_ms":4.9943333333333335,"predicted_per_second":200.22692384702663}}'
- stopcheck:
    cells: [limit-equals-script stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609041,"id":"chatcmpl-dNUzOrrTCKmu1CJ3v3exHk4JwnCqGiDN","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609041,"id":"chatcmpl-dNUzOrrTCKmu1CJ3v3exHk4JwnCqGiDN","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609041,"id":"chatcmpl-dNUzOrrTCKmu1CJ3v3exHk4JwnCqGiDN","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798609041,"id":"chatcmpl-dNUzOrrTCKmu1CJ3v3exHk4JwnCqGiDN","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798609041,"id":"chatcmpl-dNUzOrrTCKmu1CJ3v3exHk4JwnCqGiDN","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609041,"id":"chatcmpl-dNUzOrrTCKmu1CJ3v3exHk4JwnCqGiDN","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609041,"id":"chatcmpl-dNUzOrrTCKmu1CJ3v3exHk4JwnCqGiDN","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.044,"prompt_per_token_ms":1.044,"prompt_per_second":957.8544061302682,"predicted_n":4,"predicted_ms":29.104,"predicted_per_token_ms":9.701333333333332,"predicted_per_second":103.07861462341947}}

        data: [DONE]

- stopcheck:
    cells: [limit-equals-script stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609041,"id":"chatcmpl-ZrCtd989LwLZ8lnDTSYf5qdI5n9ZrB0i","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609041,"id":"chatcmpl-ZrCtd989LwLZ8lnDTSYf5qdI5n9ZrB0i","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609041,"id":"chatcmpl-ZrCtd989LwLZ8lnDTSYf5qdI5n9ZrB0i","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798609041,"id":"chatcmpl-ZrCtd989LwLZ8lnDTSYf5qdI5n9ZrB0i","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798609041,"id":"chatcmpl-ZrCtd989LwLZ8lnDTSYf5qdI5n9ZrB0i","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609041,"id":"chatcmpl-ZrCtd989LwLZ8lnDTSYf5qdI5n9ZrB0i","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609041,"id":"chatcmpl-ZrCtd989LwLZ8lnDTSYf5qdI5n9ZrB0i","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":10.558,"prompt_per_token_ms":10.558,"prompt_per_second":94.71490812653911,"predicted_n":4,"predicted_ms":17.487,"predicted_per_token_ms":5.829,"predicted_per_second":171.556013038257}}

        data: [DONE]

- stopcheck:
    cells: [end-of-turn-on-last-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END tail"}}],"created":1798609041,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-Fbpnwv9UebkerZIqjO2vNUASpbVxsP5Y","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.042,"prompt_per_token_ms":1.042,"prompt_per_second":959.6928982725527,"predicted_n":5,"predicted_ms":10.713,"predicted_per_token_ms":2.67825,"predicted_per_second":373.37813870997854}}'
- stopcheck:
    cells: [end-of-turn-on-last-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END tail"}}],"created":1798609041,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-DIXhW3WhU217Mw5R7sDnn7DmK9DwwlRI","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":13.332,"prompt_per_token_ms":13.332,"prompt_per_second":75.00750075007501,"predicted_n":5,"predicted_ms":18.514,"predicted_per_token_ms":4.6285,"predicted_per_second":216.05271686291456}}'
- stopcheck:
    cells: [end-of-turn-on-last-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609041,"id":"chatcmpl-UlSeXNR95n3jai75A0VJmF5MLuWEvIuz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609041,"id":"chatcmpl-UlSeXNR95n3jai75A0VJmF5MLuWEvIuz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609041,"id":"chatcmpl-UlSeXNR95n3jai75A0VJmF5MLuWEvIuz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798609041,"id":"chatcmpl-UlSeXNR95n3jai75A0VJmF5MLuWEvIuz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798609041,"id":"chatcmpl-UlSeXNR95n3jai75A0VJmF5MLuWEvIuz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609041,"id":"chatcmpl-UlSeXNR95n3jai75A0VJmF5MLuWEvIuz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609041,"id":"chatcmpl-UlSeXNR95n3jai75A0VJmF5MLuWEvIuz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.131,"prompt_per_token_ms":4.131,"prompt_per_second":242.07213749697408,"predicted_n":5,"predicted_ms":15.233,"predicted_per_token_ms":3.80825,"predicted_per_second":262.5878027965601}}

        data: [DONE]

- stopcheck:
    cells: [end-of-turn-on-last-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609041,"id":"chatcmpl-cK32s5rq7ayLpnx1HgMYdHgC3uwxPiLC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609041,"id":"chatcmpl-cK32s5rq7ayLpnx1HgMYdHgC3uwxPiLC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609041,"id":"chatcmpl-cK32s5rq7ayLpnx1HgMYdHgC3uwxPiLC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798609041,"id":"chatcmpl-cK32s5rq7ayLpnx1HgMYdHgC3uwxPiLC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798609041,"id":"chatcmpl-cK32s5rq7ayLpnx1HgMYdHgC3uwxPiLC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609041,"id":"chatcmpl-cK32s5rq7ayLpnx1HgMYdHgC3uwxPiLC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609041,"id":"chatcmpl-cK32s5rq7ayLpnx1HgMYdHgC3uwxPiLC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.397,"prompt_per_token_ms":7.397,"prompt_per_second":135.18994186832498,"predicted_n":5,"predicted_ms":24.573,"predicted_per_token_ms":6.14325,"predicted_per_second":162.7802873072071}}

        data: [DONE]

- stopcheck:
    cells: [names-the-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra", "END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,"}}],"created":1798609041,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-gyQIUPaX111qxnHMDNbR9URFeSbJvwaz","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.548,"prompt_per_token_ms":5.548,"prompt_per_second":180.2451333813987,"predicted_n":3,"predicted_ms":11.843,"predicted_per_token_ms":5.9215,"predicted_per_second":168.87612935911508}}'
- stopcheck:
    cells: [names-the-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609041,"id":"chatcmpl-LvYwStm8SA4DbhcyylcHYrDJdl2grjpZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609041,"id":"chatcmpl-LvYwStm8SA4DbhcyylcHYrDJdl2grjpZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609041,"id":"chatcmpl-LvYwStm8SA4DbhcyylcHYrDJdl2grjpZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609041,"id":"chatcmpl-LvYwStm8SA4DbhcyylcHYrDJdl2grjpZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609041,"id":"chatcmpl-LvYwStm8SA4DbhcyylcHYrDJdl2grjpZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.839,"prompt_per_token_ms":7.839,"prompt_per_second":127.56729174639622,"predicted_n":3,"predicted_ms":11.764,"predicted_per_token_ms":5.882,"predicted_per_second":170.01020061203673}}

        data: [DONE]

...
