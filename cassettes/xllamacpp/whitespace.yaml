# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: xllamacpp, protocol: openai-chat, model: scripted, version: 2026.10.11549 (the xllamacpp binding of llama.cpp), scripted: true, recorded_at: '2026-12-30T05:37:06Z', release: 4}
  exchanges: 52
  cells:
    space-before whole:
      fingerprint: 7b59698b58bc
      recording: 0
      way: scripted
      stops:
      - [END]
    space-before stream:
      fingerprint: 7b59698b58bc
      recording: 0
      way: scripted
      stops:
      - [END]
    newline-before whole:
      fingerprint: b75cb5a5f400
      recording: 0
      way: scripted
      stops:
      - [STOP]
    newline-before stream:
      fingerprint: b75cb5a5f400
      recording: 0
      way: scripted
      stops:
      - [STOP]
    space-in-match-token whole:
      fingerprint: 46028c4426ad
      recording: 0
      way: scripted
      stops:
      - [END]
    space-in-match-token stream:
      fingerprint: 46028c4426ad
      recording: 0
      way: scripted
      stops:
      - [END]
    run-before whole:
      fingerprint: 6041e34bf61a
      recording: 0
      way: scripted
      stops:
      - [END]
    run-before stream:
      fingerprint: 6041e34bf61a
      recording: 0
      way: scripted
      stops:
      - [END]
    no-break-space-before whole:
      fingerprint: bac77fb2b303
      recording: 0
      way: scripted
      stops:
      - [END]
    no-break-space-before stream:
      fingerprint: bac77fb2b303
      recording: 0
      way: scripted
      stops:
      - [END]
    leading-space whole:
      fingerprint: d4c60cf9ed71
      recording: 0
      way: scripted
      stops:
      - [END]
    leading-space stream:
      fingerprint: d4c60cf9ed71
      recording: 0
      way: scripted
      stops:
      - [END]
    inner-whitespace whole:
      fingerprint: 363f32007819
      recording: 0
      way: scripted
      stops:
      - [END]
    inner-whitespace stream:
      fingerprint: 363f32007819
      recording: 0
      way: scripted
      stops:
      - [END]
    trailing-without-match whole:
      fingerprint: cf5914f8e15d
      recording: 0
      way: scripted
      stops:
      - [END]
    trailing-without-match stream:
      fingerprint: cf5914f8e15d
      recording: 0
      way: scripted
      stops:
      - [END]
    stop-begins-with-space whole:
      fingerprint: a76cce3195d7
      recording: 0
      way: scripted
      stops:
      - [' END']
    stop-begins-with-space stream:
      fingerprint: a76cce3195d7
      recording: 0
      way: scripted
      stops:
      - [' END']
    stop-ends-with-space whole:
      fingerprint: 093c40af669b
      recording: 0
      way: scripted
      stops:
      - ['END ']
    stop-ends-with-space stream:
      fingerprint: 093c40af669b
      recording: 0
      way: scripted
      stops:
      - ['END ']
    newline-stop whole:
      fingerprint: 2905a6f7bd97
      recording: 0
      way: scripted
      stops:
      - - "\n"
    newline-stop stream:
      fingerprint: 2905a6f7bd97
      recording: 0
      way: scripted
      stops:
      - - "\n"
    blank-line-stop whole:
      fingerprint: eba69ffef2c4
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
    blank-line-stop stream:
      fingerprint: eba69ffef2c4
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
    newline-after-punctuation whole:
      fingerprint: b945e8391c3e
      recording: 0
      way: scripted
      stops:
      - - "\n"
    newline-after-punctuation stream:
      fingerprint: b945e8391c3e
      recording: 0
      way: scripted
      stops:
      - - "\n"
    crlf whole:
      fingerprint: fdcf39510729
      recording: 0
      way: scripted
      stops:
      - - "\r\nX"
    crlf stream:
      fingerprint: fdcf39510729
      recording: 0
      way: scripted
      stops:
      - - "\r\nX"
interactions:
- stopcheck:
    cells: [space-before whole, newline-before whole]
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
    cells: [space-before whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one-two three "}}],"created":1798609032,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-iUHu4qOxWkQka6UBYvdcfvCQpUIp6fIw","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":82.966,"prompt_per_token_ms":0.25846105919003115,"prompt_per_second":3869.05479352988,"predicted_n":6,"predicted_ms":36.024,"predicted_per_token_ms":7.2048000000000005,"predicted_per_second":138.7963579835665}}'
- stopcheck:
    cells: [space-before stream, newline-before stream]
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
    cells: [space-before stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609032,"id":"chatcmpl-z04WwD0M9THxct83mk98y2ArH5eZrQyK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609032,"id":"chatcmpl-z04WwD0M9THxct83mk98y2ArH5eZrQyK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798609032,"id":"chatcmpl-z04WwD0M9THxct83mk98y2ArH5eZrQyK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"two"}}],"created":1798609032,"id":"chatcmpl-z04WwD0M9THxct83mk98y2ArH5eZrQyK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798609032,"id":"chatcmpl-z04WwD0M9THxct83mk98y2ArH5eZrQyK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798609032,"id":"chatcmpl-z04WwD0M9THxct83mk98y2ArH5eZrQyK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609032,"id":"chatcmpl-z04WwD0M9THxct83mk98y2ArH5eZrQyK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609032,"id":"chatcmpl-z04WwD0M9THxct83mk98y2ArH5eZrQyK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.8,"prompt_per_token_ms":7.8,"prompt_per_second":128.2051282051282,"predicted_n":6,"predicted_ms":29.596,"predicted_per_token_ms":5.9192,"predicted_per_second":168.94174888498443}}

        data: [DONE]

- stopcheck:
    cells: [newline-before whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one-two three END four\n"}}],"created":1798609033,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-XQbkHgpuZM0cfCtfSNXQRDclzRRt5gIG","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.245,"prompt_per_token_ms":6.245,"prompt_per_second":160.1281024819856,"predicted_n":9,"predicted_ms":40.09,"predicted_per_token_ms":5.01125,"predicted_per_second":199.55101022698926}}'
- stopcheck:
    cells: [newline-before stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609033,"id":"chatcmpl-jPrZJvVOQnizIIYRIQXcjkAaichcLzhm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609033,"id":"chatcmpl-jPrZJvVOQnizIIYRIQXcjkAaichcLzhm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798609033,"id":"chatcmpl-jPrZJvVOQnizIIYRIQXcjkAaichcLzhm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"two"}}],"created":1798609033,"id":"chatcmpl-jPrZJvVOQnizIIYRIQXcjkAaichcLzhm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798609033,"id":"chatcmpl-jPrZJvVOQnizIIYRIQXcjkAaichcLzhm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798609033,"id":"chatcmpl-jPrZJvVOQnizIIYRIQXcjkAaichcLzhm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798609033,"id":"chatcmpl-jPrZJvVOQnizIIYRIQXcjkAaichcLzhm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798609033,"id":"chatcmpl-jPrZJvVOQnizIIYRIQXcjkAaichcLzhm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798609033,"id":"chatcmpl-jPrZJvVOQnizIIYRIQXcjkAaichcLzhm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609033,"id":"chatcmpl-jPrZJvVOQnizIIYRIQXcjkAaichcLzhm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609033,"id":"chatcmpl-jPrZJvVOQnizIIYRIQXcjkAaichcLzhm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.697,"prompt_per_token_ms":1.697,"prompt_per_second":589.2751915144372,"predicted_n":9,"predicted_ms":129.087,"predicted_per_token_ms":16.135875,"predicted_per_second":61.97370765452757}}

        data: [DONE]

- stopcheck:
    cells: [space-in-match-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tg65lcccccccccccccccccccccccccccccccccccccccccccn6t75cccccccccccccccccccccccccccccccccccccccccccd2wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr74wmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhoal3333333333333333333333333333333333333333333mne7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello END of the text"}}],"created":1798609070,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-QataXVHCnIgurDq5uoxug1eIQL7xyZbX","timings":{"cache_n":0,"prompt_n":338,"prompt_ms":101.14,"prompt_per_token_ms":0.29923076923076924,"prompt_per_second":3341.9023136246783,"predicted_n":6,"predicted_ms":3.494,"predicted_per_token_ms":0.6988000000000001,"predicted_per_second":1431.024613623354}}'
- stopcheck:
    cells: [space-in-match-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tg65lcccccccccccccccccccccccccccccccccccccccccccn6t75cccccccccccccccccccccccccccccccccccccccccccd2wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr74wmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhoal3333333333333333333333333333333333333333333mne7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello "}}],"created":1798609070,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-1cgtsvQy5kZ9XS5squ48eodk4urtAzOb","timings":{"cache_n":0,"prompt_n":338,"prompt_ms":122.363,"prompt_per_token_ms":0.3620207100591716,"prompt_per_second":2762.2729092944764,"predicted_n":2,"predicted_ms":3.262,"predicted_per_token_ms":3.262,"predicted_per_second":306.5603923973023}}'
- stopcheck:
    cells: [space-in-match-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tg65lcccccccccccccccccccccccccccccccccccccccccccn6t75cccccccccccccccccccccccccccccccccccccccccccd2wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr74wmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhoal3333333333333333333333333333333333333333333mne7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609070,"id":"chatcmpl-2jnPC3Lh7rB6M3koPIUHnF4GHHEFJcJt","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609070,"id":"chatcmpl-2jnPC3Lh7rB6M3koPIUHnF4GHHEFJcJt","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798609070,"id":"chatcmpl-2jnPC3Lh7rB6M3koPIUHnF4GHHEFJcJt","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798609070,"id":"chatcmpl-2jnPC3Lh7rB6M3koPIUHnF4GHHEFJcJt","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798609070,"id":"chatcmpl-2jnPC3Lh7rB6M3koPIUHnF4GHHEFJcJt","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" text"}}],"created":1798609070,"id":"chatcmpl-2jnPC3Lh7rB6M3koPIUHnF4GHHEFJcJt","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609070,"id":"chatcmpl-2jnPC3Lh7rB6M3koPIUHnF4GHHEFJcJt","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609070,"id":"chatcmpl-2jnPC3Lh7rB6M3koPIUHnF4GHHEFJcJt","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":221.078,"prompt_per_token_ms":0.6887165109034268,"prompt_per_second":1451.97622558554,"predicted_n":6,"predicted_ms":46.658,"predicted_per_token_ms":9.3316,"predicted_per_second":107.16275879806248}}

        data: [DONE]

- stopcheck:
    cells: [space-in-match-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tg65lcccccccccccccccccccccccccccccccccccccccccccn6t75cccccccccccccccccccccccccccccccccccccccccccd2wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr74wmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhoal3333333333333333333333333333333333333333333mne7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609070,"id":"chatcmpl-yhq0GYavpzcmZzNdYM2ttHJFfK1JrAl5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609070,"id":"chatcmpl-yhq0GYavpzcmZzNdYM2ttHJFfK1JrAl5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798609070,"id":"chatcmpl-yhq0GYavpzcmZzNdYM2ttHJFfK1JrAl5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.556,"prompt_per_token_ms":11.556,"prompt_per_second":86.53513326410523,"predicted_n":2,"predicted_ms":3.946,"predicted_per_token_ms":3.946,"predicted_per_second":253.42118601115052}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609070,"id":"chatcmpl-yhq0GYavpzcmZzNdYM2ttHJFfK1JrAl5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609070,"id":"chatcmpl-yhq0GYavpzcmZzNdYM2ttHJFfK1JrAl5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.556,"prompt_per_token_ms":11.556,"prompt_per_second":86.53513326410523,"predicted_n":2,"predicted_ms":3.946,"predicted_per_token_ms":3.946,"predicted_per_second":253.42118601115052}}

        data: [DONE]

- stopcheck:
    cells: [run-before whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trpzrcqcccccccccccccccccccccccccccccccccccccccccn7by7p5cccccccccccccccccccccccccccccccccccccccccdznrz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tyutdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfku3kjd33333333333333333333333333333333333333333m3va34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello \t\n END tail"}}],"created":1798609070,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-8sB1I15UccAy3uPl39S8JBmoDkurIiW4","timings":{"cache_n":0,"prompt_n":338,"prompt_ms":221.11,"prompt_per_token_ms":0.6541715976331361,"prompt_per_second":1528.6508977432047,"predicted_n":8,"predicted_ms":54.588,"predicted_per_token_ms":7.798285714285714,"predicted_per_second":128.23331135047997}}'
- stopcheck:
    cells: [run-before whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trpzrcqcccccccccccccccccccccccccccccccccccccccccn7by7p5cccccccccccccccccccccccccccccccccccccccccdznrz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tyutdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfku3kjd33333333333333333333333333333333333333333m3va34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello \t\n "}}],"created":1798609070,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-Eo2v10t2rEPxkcGj9msFGNN6lCxNVtQA","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":18.938,"prompt_per_token_ms":18.938,"prompt_per_second":52.803886366036544,"predicted_n":6,"predicted_ms":153.884,"predicted_per_token_ms":30.776799999999998,"predicted_per_second":32.4920069662863}}'
- stopcheck:
    cells: [run-before stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trpzrcqcccccccccccccccccccccccccccccccccccccccccn7by7p5cccccccccccccccccccccccccccccccccccccccccdznrz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tyutdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfku3kjd33333333333333333333333333333333333333333m3va34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609070,"id":"chatcmpl-pLcPg1KWvo7scDMX1uoGIbDdDV0PtTK9","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609070,"id":"chatcmpl-pLcPg1KWvo7scDMX1uoGIbDdDV0PtTK9","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798609070,"id":"chatcmpl-pLcPg1KWvo7scDMX1uoGIbDdDV0PtTK9","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\t"}}],"created":1798609071,"id":"chatcmpl-pLcPg1KWvo7scDMX1uoGIbDdDV0PtTK9","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798609071,"id":"chatcmpl-pLcPg1KWvo7scDMX1uoGIbDdDV0PtTK9","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798609071,"id":"chatcmpl-pLcPg1KWvo7scDMX1uoGIbDdDV0PtTK9","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798609071,"id":"chatcmpl-pLcPg1KWvo7scDMX1uoGIbDdDV0PtTK9","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798609071,"id":"chatcmpl-pLcPg1KWvo7scDMX1uoGIbDdDV0PtTK9","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609071,"id":"chatcmpl-pLcPg1KWvo7scDMX1uoGIbDdDV0PtTK9","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609071,"id":"chatcmpl-pLcPg1KWvo7scDMX1uoGIbDdDV0PtTK9","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.346,"prompt_per_token_ms":7.346,"prompt_per_second":136.1285053090117,"predicted_n":8,"predicted_ms":56.025,"predicted_per_token_ms":8.003571428571428,"predicted_per_second":124.9442213297635}}

        data: [DONE]

- stopcheck:
    cells: [run-before stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trpzrcqcccccccccccccccccccccccccccccccccccccccccn7by7p5cccccccccccccccccccccccccccccccccccccccccdznrz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tyutdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfku3kjd33333333333333333333333333333333333333333m3va34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609071,"id":"chatcmpl-JUdgZUabDs7pvFTnOawC6xQ548maRVE8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609071,"id":"chatcmpl-JUdgZUabDs7pvFTnOawC6xQ548maRVE8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798609071,"id":"chatcmpl-JUdgZUabDs7pvFTnOawC6xQ548maRVE8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\t"}}],"created":1798609071,"id":"chatcmpl-JUdgZUabDs7pvFTnOawC6xQ548maRVE8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798609071,"id":"chatcmpl-JUdgZUabDs7pvFTnOawC6xQ548maRVE8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798609071,"id":"chatcmpl-JUdgZUabDs7pvFTnOawC6xQ548maRVE8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609071,"id":"chatcmpl-JUdgZUabDs7pvFTnOawC6xQ548maRVE8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609071,"id":"chatcmpl-JUdgZUabDs7pvFTnOawC6xQ548maRVE8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":18.474,"prompt_per_token_ms":18.474,"prompt_per_second":54.130128829706614,"predicted_n":6,"predicted_ms":35.808,"predicted_per_token_ms":7.1616,"predicted_per_second":139.63360142984808}}

        data: [DONE]

- stopcheck:
    cells: [no-break-space-before whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tncqccccccccccccccccccccccccccccccccccccccccccccnip5ccccccccccccccccccccccccccccccccccccccccccccdu6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7xdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7jd33333333333333333333333333333333333333333333mv4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello END tail"}}],"created":1798609070,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-O2vxxpoTF95N5TmDx3hzsR6ND5JlQSsd","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":121.614,"prompt_per_token_ms":0.38004375,"prompt_per_second":2631.276004407387,"predicted_n":5,"predicted_ms":21.466,"predicted_per_token_ms":5.3665,"predicted_per_second":186.3411907202087}}'
- stopcheck:
    cells: [no-break-space-before whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tncqccccccccccccccccccccccccccccccccccccccccccccnip5ccccccccccccccccccccccccccccccccccccccccccccdu6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7xdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7jd33333333333333333333333333333333333333333333mv4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello "}}],"created":1798609071,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-wR4AlNuPbHWLrCNCQAj25M96QnRhUrtc","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":10.289,"prompt_per_token_ms":10.289,"prompt_per_second":97.19117504130625,"predicted_n":3,"predicted_ms":21.432,"predicted_per_token_ms":10.716,"predicted_per_second":93.31840238895111}}'
- stopcheck:
    cells: [no-break-space-before stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tncqccccccccccccccccccccccccccccccccccccccccccccnip5ccccccccccccccccccccccccccccccccccccccccccccdu6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7xdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7jd33333333333333333333333333333333333333333333mv4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609071,"id":"chatcmpl-SIaPNqR9k00TpCZqZpiA9Jvpp0cTk1ag","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609071,"id":"chatcmpl-SIaPNqR9k00TpCZqZpiA9Jvpp0cTk1ag","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798609071,"id":"chatcmpl-SIaPNqR9k00TpCZqZpiA9Jvpp0cTk1ag","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798609071,"id":"chatcmpl-SIaPNqR9k00TpCZqZpiA9Jvpp0cTk1ag","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798609071,"id":"chatcmpl-SIaPNqR9k00TpCZqZpiA9Jvpp0cTk1ag","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609071,"id":"chatcmpl-SIaPNqR9k00TpCZqZpiA9Jvpp0cTk1ag","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609071,"id":"chatcmpl-SIaPNqR9k00TpCZqZpiA9Jvpp0cTk1ag","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":18.587,"prompt_per_token_ms":18.587,"prompt_per_second":53.80104374024856,"predicted_n":5,"predicted_ms":27.897,"predicted_per_token_ms":6.97425,"predicted_per_second":143.38459332544718}}

        data: [DONE]

- stopcheck:
    cells: [no-break-space-before stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tncqccccccccccccccccccccccccccccccccccccccccccccnip5ccccccccccccccccccccccccccccccccccccccccccccdu6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7xdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7jd33333333333333333333333333333333333333333333mv4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609071,"id":"chatcmpl-hB8QGZSaD6f8gAhc7p8yleoSxVVEWNAx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609071,"id":"chatcmpl-hB8QGZSaD6f8gAhc7p8yleoSxVVEWNAx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798609071,"id":"chatcmpl-hB8QGZSaD6f8gAhc7p8yleoSxVVEWNAx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609071,"id":"chatcmpl-hB8QGZSaD6f8gAhc7p8yleoSxVVEWNAx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609071,"id":"chatcmpl-hB8QGZSaD6f8gAhc7p8yleoSxVVEWNAx","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":114.496,"prompt_per_token_ms":114.496,"prompt_per_second":8.73392956959195,"predicted_n":3,"predicted_ms":14.069,"predicted_per_token_ms":7.0345,"predicted_per_second":142.1565143222688}}

        data: [DONE]

- stopcheck:
    cells: [leading-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5rcqcccccccccccccccccccccccccccccccccccccccccccc67p5ccccccccccccccccccccccccccccccccccccccccccccez6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333c34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"world END tail"}}],"created":1798609071,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-1TvqT2niAk3eruhy8dutm6jorBZ3YIkN","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":114.683,"prompt_per_token_ms":0.3572679127725857,"prompt_per_second":2799.019907048124,"predicted_n":5,"predicted_ms":22.792,"predicted_per_token_ms":5.698,"predicted_per_second":175.5001755001755}}'
- stopcheck:
    cells: [leading-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5rcqcccccccccccccccccccccccccccccccccccccccccccc67p5ccccccccccccccccccccccccccccccccccccccccccccez6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333c34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"world "}}],"created":1798609071,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-K7FmucPQBhmukODfdOF3UjvGapdzOAum","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":102.879,"prompt_per_token_ms":102.879,"prompt_per_second":9.720156688925824,"predicted_n":3,"predicted_ms":16.791,"predicted_per_token_ms":8.3955,"predicted_per_second":119.11142874158776}}'
- stopcheck:
    cells: [leading-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5rcqcccccccccccccccccccccccccccccccccccccccccccc67p5ccccccccccccccccccccccccccccccccccccccccccccez6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333c34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609071,"id":"chatcmpl-XtlszzJaPyFIrdPt9plByPemAdL0aZgv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"world"}}],"created":1798609071,"id":"chatcmpl-XtlszzJaPyFIrdPt9plByPemAdL0aZgv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798609071,"id":"chatcmpl-XtlszzJaPyFIrdPt9plByPemAdL0aZgv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798609071,"id":"chatcmpl-XtlszzJaPyFIrdPt9plByPemAdL0aZgv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798609071,"id":"chatcmpl-XtlszzJaPyFIrdPt9plByPemAdL0aZgv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609071,"id":"chatcmpl-XtlszzJaPyFIrdPt9plByPemAdL0aZgv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609071,"id":"chatcmpl-XtlszzJaPyFIrdPt9plByPemAdL0aZgv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.696,"prompt_per_token_ms":11.696,"prompt_per_second":85.49931600547195,"predicted_n":5,"predicted_ms":35.016,"predicted_per_token_ms":8.754,"predicted_per_second":114.23349326022391}}

        data: [DONE]

- stopcheck:
    cells: [leading-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5rcqcccccccccccccccccccccccccccccccccccccccccccc67p5ccccccccccccccccccccccccccccccccccccccccccccez6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333c34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609071,"id":"chatcmpl-FjQsyUyMZM9eqT9DnCzOXWHWb0o5EPaH","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"world"}}],"created":1798609071,"id":"chatcmpl-FjQsyUyMZM9eqT9DnCzOXWHWb0o5EPaH","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798609071,"id":"chatcmpl-FjQsyUyMZM9eqT9DnCzOXWHWb0o5EPaH","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609071,"id":"chatcmpl-FjQsyUyMZM9eqT9DnCzOXWHWb0o5EPaH","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609071,"id":"chatcmpl-FjQsyUyMZM9eqT9DnCzOXWHWb0o5EPaH","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":10.665,"prompt_per_token_ms":10.665,"prompt_per_second":93.76465072667605,"predicted_n":3,"predicted_ms":5.241,"predicted_per_token_ms":2.6205,"predicted_per_second":381.6065636328945}}

        data: [DONE]

- stopcheck:
    cells: [inner-whitespace whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nb6eqecqcccccccccccccccccccccccccccccccccccccccc5zhnnwp5ccccccccccccccccccccccccccccccccccccccccqhthha6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfpjcxkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjb42vdjd33333333333333333333333333333333333333333w72fi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one  two\n\nthree,END tail"}}],"created":1798609071,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-eCI8bhZCPxSSsdH6dnOmhnC36SlkTU0X","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":102.971,"prompt_per_token_ms":0.32078193146417444,"prompt_per_second":3117.3825640228797,"predicted_n":9,"predicted_ms":44.753,"predicted_per_token_ms":5.594125,"predicted_per_second":178.7589658793824}}'
- stopcheck:
    cells: [inner-whitespace whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nb6eqecqcccccccccccccccccccccccccccccccccccccccc5zhnnwp5ccccccccccccccccccccccccccccccccccccccccqhthha6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfpjcxkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjb42vdjd33333333333333333333333333333333333333333w72fi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one  two\n\nthree,"}}],"created":1798609071,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-yBFjsm1NiotDS60MA2yxPNe002CIUmJE","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.793,"prompt_per_token_ms":6.793,"prompt_per_second":147.21036360959812,"predicted_n":7,"predicted_ms":42.173,"predicted_per_token_ms":7.028833333333334,"predicted_per_second":142.27112133355465}}'
- stopcheck:
    cells: [inner-whitespace stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nb6eqecqcccccccccccccccccccccccccccccccccccccccc5zhnnwp5ccccccccccccccccccccccccccccccccccccccccqhthha6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfpjcxkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjb42vdjd33333333333333333333333333333333333333333w72fi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609071,"id":"chatcmpl-if5cqnpUa0dyTrxN6bPO7GIS4FT4z32B","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609071,"id":"chatcmpl-if5cqnpUa0dyTrxN6bPO7GIS4FT4z32B","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"  "}}],"created":1798609071,"id":"chatcmpl-if5cqnpUa0dyTrxN6bPO7GIS4FT4z32B","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"two"}}],"created":1798609071,"id":"chatcmpl-if5cqnpUa0dyTrxN6bPO7GIS4FT4z32B","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n\n"}}],"created":1798609071,"id":"chatcmpl-if5cqnpUa0dyTrxN6bPO7GIS4FT4z32B","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"three"}}],"created":1798609071,"id":"chatcmpl-if5cqnpUa0dyTrxN6bPO7GIS4FT4z32B","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609071,"id":"chatcmpl-if5cqnpUa0dyTrxN6bPO7GIS4FT4z32B","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798609071,"id":"chatcmpl-if5cqnpUa0dyTrxN6bPO7GIS4FT4z32B","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798609071,"id":"chatcmpl-if5cqnpUa0dyTrxN6bPO7GIS4FT4z32B","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609071,"id":"chatcmpl-if5cqnpUa0dyTrxN6bPO7GIS4FT4z32B","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609071,"id":"chatcmpl-if5cqnpUa0dyTrxN6bPO7GIS4FT4z32B","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.031,"prompt_per_token_ms":11.031,"prompt_per_second":90.65361254645997,"predicted_n":9,"predicted_ms":53.172,"predicted_per_token_ms":6.6465,"predicted_per_second":150.4551267584443}}

        data: [DONE]

- stopcheck:
    cells: [inner-whitespace stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nb6eqecqcccccccccccccccccccccccccccccccccccccccc5zhnnwp5ccccccccccccccccccccccccccccccccccccccccqhthha6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfpjcxkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjb42vdjd33333333333333333333333333333333333333333w72fi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609071,"id":"chatcmpl-DyExlANsOP33kRsoKhfbPJz6nAPCGcCo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609071,"id":"chatcmpl-DyExlANsOP33kRsoKhfbPJz6nAPCGcCo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"  "}}],"created":1798609071,"id":"chatcmpl-DyExlANsOP33kRsoKhfbPJz6nAPCGcCo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"two"}}],"created":1798609071,"id":"chatcmpl-DyExlANsOP33kRsoKhfbPJz6nAPCGcCo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n\n"}}],"created":1798609071,"id":"chatcmpl-DyExlANsOP33kRsoKhfbPJz6nAPCGcCo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"three"}}],"created":1798609071,"id":"chatcmpl-DyExlANsOP33kRsoKhfbPJz6nAPCGcCo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609071,"id":"chatcmpl-DyExlANsOP33kRsoKhfbPJz6nAPCGcCo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609071,"id":"chatcmpl-DyExlANsOP33kRsoKhfbPJz6nAPCGcCo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609071,"id":"chatcmpl-DyExlANsOP33kRsoKhfbPJz6nAPCGcCo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.751,"prompt_per_token_ms":7.751,"prompt_per_second":129.01561088891756,"predicted_n":7,"predicted_ms":47.969,"predicted_per_token_ms":7.994833333333333,"predicted_per_second":125.08078133794741}}

        data: [DONE]

- stopcheck:
    cells: [trailing-without-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tkrzccccccccccccccccccccccccccccccccccccccccccccnp7yccccccccccccccccccccccccccccccccccccccccccccd6zrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ctubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7k333333333333333333333333333333333333333333333mo3arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there \n"}}],"created":1798609071,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-ItgBh5hTmRrWnTgowDmIpqIUl6LpV30H","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":127.751,"prompt_per_token_ms":0.39797819314641747,"prompt_per_second":2512.7004876674155,"predicted_n":5,"predicted_ms":36.194,"predicted_per_token_ms":9.0485,"predicted_per_second":110.5155550643753}}'
- stopcheck:
    cells: [trailing-without-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tkrzccccccccccccccccccccccccccccccccccccccccccccnp7yccccccccccccccccccccccccccccccccccccccccccccd6zrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ctubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7k333333333333333333333333333333333333333333333mo3arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there \n"}}],"created":1798609072,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-iXA0Uygj1hV8OQvywjFDPbpFFczQdoGk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":15.238,"prompt_per_token_ms":15.238,"prompt_per_second":65.6254101588135,"predicted_n":5,"predicted_ms":145.455,"predicted_per_token_ms":36.36375,"predicted_per_second":27.49991406276855}}'
- stopcheck:
    cells: [trailing-without-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tkrzccccccccccccccccccccccccccccccccccccccccccccnp7yccccccccccccccccccccccccccccccccccccccccccccd6zrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ctubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7k333333333333333333333333333333333333333333333mo3arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609072,"id":"chatcmpl-JJ27kjOotdr6avQAkUjx4aIhjsDOK4J8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609072,"id":"chatcmpl-JJ27kjOotdr6avQAkUjx4aIhjsDOK4J8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798609072,"id":"chatcmpl-JJ27kjOotdr6avQAkUjx4aIhjsDOK4J8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798609072,"id":"chatcmpl-JJ27kjOotdr6avQAkUjx4aIhjsDOK4J8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798609072,"id":"chatcmpl-JJ27kjOotdr6avQAkUjx4aIhjsDOK4J8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609072,"id":"chatcmpl-JJ27kjOotdr6avQAkUjx4aIhjsDOK4J8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609072,"id":"chatcmpl-JJ27kjOotdr6avQAkUjx4aIhjsDOK4J8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":14.847,"prompt_per_token_ms":14.847,"prompt_per_second":67.3536741429245,"predicted_n":5,"predicted_ms":36.702,"predicted_per_token_ms":9.1755,"predicted_per_second":108.98588632772056}}

        data: [DONE]

- stopcheck:
    cells: [trailing-without-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tkrzccccccccccccccccccccccccccccccccccccccccccccnp7yccccccccccccccccccccccccccccccccccccccccccccd6zrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ctubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7k333333333333333333333333333333333333333333333mo3arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609072,"id":"chatcmpl-6Ds4EapkVQPULkQcwQLSETbbuR6C15nf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609072,"id":"chatcmpl-6Ds4EapkVQPULkQcwQLSETbbuR6C15nf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798609072,"id":"chatcmpl-6Ds4EapkVQPULkQcwQLSETbbuR6C15nf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798609072,"id":"chatcmpl-6Ds4EapkVQPULkQcwQLSETbbuR6C15nf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798609072,"id":"chatcmpl-6Ds4EapkVQPULkQcwQLSETbbuR6C15nf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609072,"id":"chatcmpl-6Ds4EapkVQPULkQcwQLSETbbuR6C15nf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609072,"id":"chatcmpl-6Ds4EapkVQPULkQcwQLSETbbuR6C15nf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":14.545,"prompt_per_token_ms":14.545,"prompt_per_second":68.75214850464077,"predicted_n":5,"predicted_ms":23.662,"predicted_per_token_ms":5.9155,"predicted_per_second":169.0474178006931}}

        data: [DONE]

- stopcheck:
    cells: [stop-begins-with-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5cbg6ncccccccccccccccccccccccccccccccccccccccccclpp6tvcccccccccccccccccccccccccccccccccccccccccc3672wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod34wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjlhou33333333333333333333333333333333333333333344uneorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"theEND is END of it"}}],"created":1798609072,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-k7TrBxgy30r23elgmjGrhjmf6cWMh6Wk","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":118.972,"prompt_per_token_ms":0.3706292834890966,"prompt_per_second":2698.113841912383,"predicted_n":7,"predicted_ms":48.003,"predicted_per_token_ms":8.0005,"predicted_per_second":124.99218798825075}}'
- stopcheck:
    cells: [stop-begins-with-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5cbg6ncccccccccccccccccccccccccccccccccccccccccclpp6tvcccccccccccccccccccccccccccccccccccccccccc3672wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod34wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjlhou33333333333333333333333333333333333333333344uneorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"theEND is"}}],"created":1798609072,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-WplcS7yeThUvg8bIxeeJviPhvRLSZlIE","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.73,"prompt_per_token_ms":4.73,"prompt_per_second":211.4164904862579,"predicted_n":4,"predicted_ms":21.799,"predicted_per_token_ms":7.266333333333333,"predicted_per_second":137.62099178861416}}'
- stopcheck:
    cells: [stop-begins-with-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5cbg6ncccccccccccccccccccccccccccccccccccccccccclpp6tvcccccccccccccccccccccccccccccccccccccccccc3672wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod34wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjlhou33333333333333333333333333333333333333333344uneorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609072,"id":"chatcmpl-8GJfSKwc17sjYnyU2Ezc3KfCis2PiDpA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798609072,"id":"chatcmpl-8GJfSKwc17sjYnyU2Ezc3KfCis2PiDpA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798609072,"id":"chatcmpl-8GJfSKwc17sjYnyU2Ezc3KfCis2PiDpA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798609072,"id":"chatcmpl-8GJfSKwc17sjYnyU2Ezc3KfCis2PiDpA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798609072,"id":"chatcmpl-8GJfSKwc17sjYnyU2Ezc3KfCis2PiDpA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798609072,"id":"chatcmpl-8GJfSKwc17sjYnyU2Ezc3KfCis2PiDpA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798609072,"id":"chatcmpl-8GJfSKwc17sjYnyU2Ezc3KfCis2PiDpA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609072,"id":"chatcmpl-8GJfSKwc17sjYnyU2Ezc3KfCis2PiDpA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609072,"id":"chatcmpl-8GJfSKwc17sjYnyU2Ezc3KfCis2PiDpA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":14.49,"prompt_per_token_ms":14.49,"prompt_per_second":69.01311249137336,"predicted_n":7,"predicted_ms":31.777,"predicted_per_token_ms":5.296166666666667,"predicted_per_second":188.81581017717215}}

        data: [DONE]

- stopcheck:
    cells: [stop-begins-with-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5cbg6ncccccccccccccccccccccccccccccccccccccccccclpp6tvcccccccccccccccccccccccccccccccccccccccccc3672wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod34wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjlhou33333333333333333333333333333333333333333344uneorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609072,"id":"chatcmpl-WwOVk3L4icp0pWjoHKJIHgn4SJlJhl2Q","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798609072,"id":"chatcmpl-WwOVk3L4icp0pWjoHKJIHgn4SJlJhl2Q","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798609072,"id":"chatcmpl-WwOVk3L4icp0pWjoHKJIHgn4SJlJhl2Q","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798609072,"id":"chatcmpl-WwOVk3L4icp0pWjoHKJIHgn4SJlJhl2Q","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609072,"id":"chatcmpl-WwOVk3L4icp0pWjoHKJIHgn4SJlJhl2Q","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609072,"id":"chatcmpl-WwOVk3L4icp0pWjoHKJIHgn4SJlJhl2Q","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.754,"prompt_per_token_ms":3.754,"prompt_per_second":266.3825253063399,"predicted_n":4,"predicted_ms":132.047,"predicted_per_token_ms":44.01566666666667,"predicted_per_second":22.71918332109022}}

        data: [DONE]

- stopcheck:
    cells: [stop-ends-with-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cee63nccccccccccccccccccccccccccccccccccccccccccp6wfjvcccccccccccccccccccccccccccccccccccccccccc6maohyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdbkpslbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6dkdu3333333333333333333333333333333333333333334gisuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"ENDS,END of it"}}],"created":1798609072,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-n13IHTc9HXMZk1afz1toruDPoLXYRQAQ","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":123.469,"prompt_per_token_ms":0.3846386292834891,"prompt_per_second":2599.842875539609,"predicted_n":7,"predicted_ms":20.071,"predicted_per_token_ms":3.345166666666667,"predicted_per_second":298.9387673758158}}'
- stopcheck:
    cells: [stop-ends-with-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END "], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cee63nccccccccccccccccccccccccccccccccccccccccccp6wfjvcccccccccccccccccccccccccccccccccccccccccc6maohyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdbkpslbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6dkdu3333333333333333333333333333333333333333334gisuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"ENDS,"}}],"created":1798609072,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-WPSauhFZPYurHWK2nkGH6IAg5T3BcJev","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":74.191,"prompt_per_token_ms":74.191,"prompt_per_second":13.478723834427356,"predicted_n":4,"predicted_ms":11.952,"predicted_per_token_ms":3.984,"predicted_per_second":251.00401606425703}}'
- stopcheck:
    cells: [stop-ends-with-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cee63nccccccccccccccccccccccccccccccccccccccccccp6wfjvcccccccccccccccccccccccccccccccccccccccccc6maohyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdbkpslbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6dkdu3333333333333333333333333333333333333333334gisuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609072,"id":"chatcmpl-3XFZn3Y0rbi6Z30u0yvIs9OVhqKQFUwW","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798609072,"id":"chatcmpl-3XFZn3Y0rbi6Z30u0yvIs9OVhqKQFUwW","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"S"}}],"created":1798609072,"id":"chatcmpl-3XFZn3Y0rbi6Z30u0yvIs9OVhqKQFUwW","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609072,"id":"chatcmpl-3XFZn3Y0rbi6Z30u0yvIs9OVhqKQFUwW","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END "}}],"created":1798609072,"id":"chatcmpl-3XFZn3Y0rbi6Z30u0yvIs9OVhqKQFUwW","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"of"}}],"created":1798609072,"id":"chatcmpl-3XFZn3Y0rbi6Z30u0yvIs9OVhqKQFUwW","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798609072,"id":"chatcmpl-3XFZn3Y0rbi6Z30u0yvIs9OVhqKQFUwW","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609072,"id":"chatcmpl-3XFZn3Y0rbi6Z30u0yvIs9OVhqKQFUwW","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609072,"id":"chatcmpl-3XFZn3Y0rbi6Z30u0yvIs9OVhqKQFUwW","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.879,"prompt_per_token_ms":11.879,"prompt_per_second":84.18217021634818,"predicted_n":7,"predicted_ms":14.88,"predicted_per_token_ms":2.48,"predicted_per_second":403.2258064516129}}

        data: [DONE]

- stopcheck:
    cells: [stop-ends-with-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END "], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cee63nccccccccccccccccccccccccccccccccccccccccccp6wfjvcccccccccccccccccccccccccccccccccccccccccc6maohyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdbkpslbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6dkdu3333333333333333333333333333333333333333334gisuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609072,"id":"chatcmpl-Z6w7aZfuhagq97m8YpHx50IEYYbEm8mm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ENDS"}}],"created":1798609072,"id":"chatcmpl-Z6w7aZfuhagq97m8YpHx50IEYYbEm8mm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609072,"id":"chatcmpl-Z6w7aZfuhagq97m8YpHx50IEYYbEm8mm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609072,"id":"chatcmpl-Z6w7aZfuhagq97m8YpHx50IEYYbEm8mm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609072,"id":"chatcmpl-Z6w7aZfuhagq97m8YpHx50IEYYbEm8mm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.77,"prompt_per_token_ms":7.77,"prompt_per_second":128.70012870012872,"predicted_n":4,"predicted_ms":18.122,"predicted_per_token_ms":6.040666666666667,"predicted_per_second":165.5446418717581}}

        data: [DONE]

- stopcheck:
    cells: [newline-stop whole, blank-line-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one\ntwo\n\nthree and more"}}],"created":1798609072,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-3qYuIR0dQCInZE8UR5iFVp4Mg8SLDv1n","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":74.283,"prompt_per_token_ms":0.23141121495327102,"prompt_per_second":4321.311740236662,"predicted_n":8,"predicted_ms":27.966,"predicted_per_token_ms":3.995142857142857,"predicted_per_second":250.3039404991776}}'
- stopcheck:
    cells: [newline-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one"}}],"created":1798609072,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-1YDJ1YgtjGO0CRqPt8nB4DVsvaC9vJyi","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.924,"prompt_per_token_ms":11.924,"prompt_per_second":83.86447500838645,"predicted_n":2,"predicted_ms":3.98,"predicted_per_token_ms":3.98,"predicted_per_second":251.25628140703517}}'
- stopcheck:
    cells: [newline-stop stream, blank-line-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609072,"id":"chatcmpl-P5Ao9rtC5BvhQ850vahPG0nOUVJo4UZf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609072,"id":"chatcmpl-P5Ao9rtC5BvhQ850vahPG0nOUVJo4UZf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798609072,"id":"chatcmpl-P5Ao9rtC5BvhQ850vahPG0nOUVJo4UZf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"two"}}],"created":1798609072,"id":"chatcmpl-P5Ao9rtC5BvhQ850vahPG0nOUVJo4UZf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n\n"}}],"created":1798609072,"id":"chatcmpl-P5Ao9rtC5BvhQ850vahPG0nOUVJo4UZf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"three"}}],"created":1798609072,"id":"chatcmpl-P5Ao9rtC5BvhQ850vahPG0nOUVJo4UZf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798609072,"id":"chatcmpl-P5Ao9rtC5BvhQ850vahPG0nOUVJo4UZf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798609072,"id":"chatcmpl-P5Ao9rtC5BvhQ850vahPG0nOUVJo4UZf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609072,"id":"chatcmpl-P5Ao9rtC5BvhQ850vahPG0nOUVJo4UZf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609072,"id":"chatcmpl-P5Ao9rtC5BvhQ850vahPG0nOUVJo4UZf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.169,"prompt_per_token_ms":3.169,"prompt_per_second":315.5569580309246,"predicted_n":8,"predicted_ms":31.105,"predicted_per_token_ms":4.4435714285714285,"predicted_per_second":225.04420511171838}}

        data: [DONE]

- stopcheck:
    cells: [newline-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609072,"id":"chatcmpl-Xr9tgIRSXmeSrTcbnLtfdcb5387MEtns","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609072,"id":"chatcmpl-Xr9tgIRSXmeSrTcbnLtfdcb5387MEtns","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609072,"id":"chatcmpl-Xr9tgIRSXmeSrTcbnLtfdcb5387MEtns","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609072,"id":"chatcmpl-Xr9tgIRSXmeSrTcbnLtfdcb5387MEtns","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.699,"prompt_per_token_ms":7.699,"prompt_per_second":129.88699831146903,"predicted_n":2,"predicted_ms":10.831,"predicted_per_token_ms":10.831,"predicted_per_second":92.32757824762257}}

        data: [DONE]

- stopcheck:
    cells: [blank-line-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one\ntwo"}}],"created":1798609072,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-KXBChDlQrwMdFqU0IGDUs77qabsTONm8","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.68,"prompt_per_token_ms":7.68,"prompt_per_second":130.20833333333334,"predicted_n":4,"predicted_ms":15.617,"predicted_per_token_ms":5.205666666666667,"predicted_per_second":192.098354357431}}'
- stopcheck:
    cells: [blank-line-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609073,"id":"chatcmpl-ec2l8fPkDB6KpSw21fG25zjbIMJ2IA8j","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609073,"id":"chatcmpl-ec2l8fPkDB6KpSw21fG25zjbIMJ2IA8j","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\ntwo"}}],"created":1798609073,"id":"chatcmpl-ec2l8fPkDB6KpSw21fG25zjbIMJ2IA8j","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609073,"id":"chatcmpl-ec2l8fPkDB6KpSw21fG25zjbIMJ2IA8j","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609073,"id":"chatcmpl-ec2l8fPkDB6KpSw21fG25zjbIMJ2IA8j","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.379,"prompt_per_token_ms":11.379,"prompt_per_second":87.88118463836894,"predicted_n":4,"predicted_ms":11.862,"predicted_per_token_ms":3.954,"predicted_per_second":252.90844714213455}}

        data: [DONE]

- stopcheck:
    cells: [newline-after-punctuation whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "fhq2ccccccccccccccccccccccccccccccccccccccccccccf4saccccccccccccccccccccccccccccccccccccccccccccfoiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4ogubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2hvh33333333333333333333333333333333333333333333jhckrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Why?\nBecause so"}}],"created":1798609073,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-59wk9rzeps1rfabr4azXMeqLYnkwxYES","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":81.554,"prompt_per_token_ms":0.25406230529595014,"prompt_per_second":3936.0423768300757,"predicted_n":5,"predicted_ms":23.305,"predicted_per_token_ms":5.82625,"predicted_per_second":171.63698777086464}}'
- stopcheck:
    cells: [newline-after-punctuation whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "fhq2ccccccccccccccccccccccccccccccccccccccccccccf4saccccccccccccccccccccccccccccccccccccccccccccfoiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4ogubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2hvh33333333333333333333333333333333333333333333jhckrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Why?"}}],"created":1798609073,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-7gSPjDb2SrOgOJFumKRS47RFDVVHlhgV","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.057,"prompt_per_token_ms":1.057,"prompt_per_second":946.073793755913,"predicted_n":2,"predicted_ms":4.03,"predicted_per_token_ms":4.03,"predicted_per_second":248.13895781637714}}'
- stopcheck:
    cells: [newline-after-punctuation stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "fhq2ccccccccccccccccccccccccccccccccccccccccccccf4saccccccccccccccccccccccccccccccccccccccccccccfoiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4ogubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2hvh33333333333333333333333333333333333333333333jhckrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609073,"id":"chatcmpl-wDxyI9dLNC53V2h4TeQ1VJYJFaCqS3J1","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Why"}}],"created":1798609073,"id":"chatcmpl-wDxyI9dLNC53V2h4TeQ1VJYJFaCqS3J1","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?\n"}}],"created":1798609073,"id":"chatcmpl-wDxyI9dLNC53V2h4TeQ1VJYJFaCqS3J1","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Because"}}],"created":1798609073,"id":"chatcmpl-wDxyI9dLNC53V2h4TeQ1VJYJFaCqS3J1","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" so"}}],"created":1798609073,"id":"chatcmpl-wDxyI9dLNC53V2h4TeQ1VJYJFaCqS3J1","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609073,"id":"chatcmpl-wDxyI9dLNC53V2h4TeQ1VJYJFaCqS3J1","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609073,"id":"chatcmpl-wDxyI9dLNC53V2h4TeQ1VJYJFaCqS3J1","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":79.381,"prompt_per_token_ms":79.381,"prompt_per_second":12.597472946926846,"predicted_n":5,"predicted_ms":17.998,"predicted_per_token_ms":4.4995,"predicted_per_second":222.246916324036}}

        data: [DONE]

- stopcheck:
    cells: [newline-after-punctuation stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "fhq2ccccccccccccccccccccccccccccccccccccccccccccf4saccccccccccccccccccccccccccccccccccccccccccccfoiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4ogubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2hvh33333333333333333333333333333333333333333333jhckrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609073,"id":"chatcmpl-3QrVXubXSC42gGt0QzgzwNlSERrms0hf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Why"}}],"created":1798609073,"id":"chatcmpl-3QrVXubXSC42gGt0QzgzwNlSERrms0hf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798609073,"id":"chatcmpl-3QrVXubXSC42gGt0QzgzwNlSERrms0hf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.282,"prompt_per_token_ms":7.282,"prompt_per_second":137.32491073880803,"predicted_n":2,"predicted_ms":1.045,"predicted_per_token_ms":1.045,"predicted_per_second":956.9377990430622}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609073,"id":"chatcmpl-3QrVXubXSC42gGt0QzgzwNlSERrms0hf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609073,"id":"chatcmpl-3QrVXubXSC42gGt0QzgzwNlSERrms0hf","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.282,"prompt_per_token_ms":7.282,"prompt_per_second":137.32491073880803,"predicted_n":2,"predicted_ms":1.045,"predicted_per_token_ms":1.045,"predicted_per_second":956.9377990430622}}

        data: [DONE]

- stopcheck:
    cells: [crlf whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nzyexyqccccccccccccccccccccccccccccccccccccccccc5yzwsz5cccccccccccccccccccccccccccccccccccccccccqrkaakorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfurkorzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3wdlwd333333333333333333333333333333333333333333afi7ffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one\nX,\r\nX tail"}}],"created":1798609073,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":19}},"id":"chatcmpl-FDWbxyqifNkGFE1BLlfPAifp1CdlGChx","timings":{"cache_n":19,"prompt_n":319,"prompt_ms":79.349,"prompt_per_token_ms":0.24874294670846397,"prompt_per_second":4020.214495456779,"predicted_n":8,"predicted_ms":22.662,"predicted_per_token_ms":3.237428571428571,"predicted_per_second":308.88712381960994}}'
- stopcheck:
    cells: [crlf whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\r\nX"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nzyexyqccccccccccccccccccccccccccccccccccccccccc5yzwsz5cccccccccccccccccccccccccccccccccccccccccqrkaakorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfurkorzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3wdlwd333333333333333333333333333333333333333333afi7ffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one\nX,"}}],"created":1798609073,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-cwA4mjPeF50GDrMeyCGLdk5fRKOmalxe","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.116,"prompt_per_token_ms":1.116,"prompt_per_second":896.0573476702508,"predicted_n":6,"predicted_ms":122.63,"predicted_per_token_ms":24.526,"predicted_per_second":40.773057163826145}}'
- stopcheck:
    cells: [crlf stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nzyexyqccccccccccccccccccccccccccccccccccccccccc5yzwsz5cccccccccccccccccccccccccccccccccccccccccqrkaakorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfurkorzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3wdlwd333333333333333333333333333333333333333333afi7ffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609073,"id":"chatcmpl-IeY746aeuZddoRMoT4Wjr7c6baQkIRbh","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609073,"id":"chatcmpl-IeY746aeuZddoRMoT4Wjr7c6baQkIRbh","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798609073,"id":"chatcmpl-IeY746aeuZddoRMoT4Wjr7c6baQkIRbh","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"X"}}],"created":1798609073,"id":"chatcmpl-IeY746aeuZddoRMoT4Wjr7c6baQkIRbh","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609073,"id":"chatcmpl-IeY746aeuZddoRMoT4Wjr7c6baQkIRbh","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\r\n"}}],"created":1798609073,"id":"chatcmpl-IeY746aeuZddoRMoT4Wjr7c6baQkIRbh","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"X"}}],"created":1798609073,"id":"chatcmpl-IeY746aeuZddoRMoT4Wjr7c6baQkIRbh","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798609073,"id":"chatcmpl-IeY746aeuZddoRMoT4Wjr7c6baQkIRbh","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609073,"id":"chatcmpl-IeY746aeuZddoRMoT4Wjr7c6baQkIRbh","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609073,"id":"chatcmpl-IeY746aeuZddoRMoT4Wjr7c6baQkIRbh","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.929,"prompt_per_token_ms":6.929,"prompt_per_second":144.3209698369173,"predicted_n":8,"predicted_ms":104.138,"predicted_per_token_ms":14.876857142857144,"predicted_per_second":67.21849853079567}}

        data: [DONE]

- stopcheck:
    cells: [crlf stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\r\nX"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nzyexyqccccccccccccccccccccccccccccccccccccccccc5yzwsz5cccccccccccccccccccccccccccccccccccccccccqrkaakorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfurkorzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3wdlwd333333333333333333333333333333333333333333afi7ffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609073,"id":"chatcmpl-GBhIS7siWGYsU7KiUmgiVZH7ENJXHNQQ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609073,"id":"chatcmpl-GBhIS7siWGYsU7KiUmgiVZH7ENJXHNQQ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798609073,"id":"chatcmpl-GBhIS7siWGYsU7KiUmgiVZH7ENJXHNQQ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"X"}}],"created":1798609073,"id":"chatcmpl-GBhIS7siWGYsU7KiUmgiVZH7ENJXHNQQ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609073,"id":"chatcmpl-GBhIS7siWGYsU7KiUmgiVZH7ENJXHNQQ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609073,"id":"chatcmpl-GBhIS7siWGYsU7KiUmgiVZH7ENJXHNQQ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609073,"id":"chatcmpl-GBhIS7siWGYsU7KiUmgiVZH7ENJXHNQQ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.975,"prompt_per_token_ms":6.975,"prompt_per_second":143.36917562724014,"predicted_n":6,"predicted_ms":8.406,"predicted_per_token_ms":1.6812,"predicted_per_second":594.8132286462051}}

        data: [DONE]

...
