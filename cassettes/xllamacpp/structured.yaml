# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: xllamacpp, protocol: openai-chat, model: scripted, version: 2026.10.11549 (the xllamacpp binding of llama.cpp), scripted: true, recorded_at: '2026-12-30T05:37:06Z', release: 4}
  exchanges: 22
  cells:
    in-reasoning whole:
      fingerprint: 8c0d208ba346
      recording: 0
      way: scripted
      stops:
      - [END]
    in-reasoning stream:
      fingerprint: 8c0d208ba346
      recording: 0
      way: scripted
      stops:
      - [END]
    after-reasoning whole:
      fingerprint: 4cfd17ad9c2d
      recording: 0
      way: scripted
      stops:
      - [END]
    after-reasoning stream:
      fingerprint: 4cfd17ad9c2d
      recording: 0
      way: scripted
      stops:
      - [END]
    unused-stop-with-reasoning whole:
      fingerprint: dba59f4ef149
      recording: 0
      way: scripted
      stops:
      - [ZZZZZZZZZZZZ]
    unused-stop-with-reasoning stream:
      fingerprint: dba59f4ef149
      recording: 0
      way: scripted
      stops:
      - [ZZZZZZZZZZZZ]
    false-start-on-closing-tag whole:
      fingerprint: d18cc8a579da
      recording: 0
      way: scripted
      stops:
      - [</thing>]
    false-start-on-closing-tag stream:
      fingerprint: d18cc8a579da
      recording: 0
      way: scripted
      stops:
      - [</thing>]
    in-tool-arguments whole:
      fingerprint: 7d90cb879717
      recording: 0
      way: scripted
      stops:
      - [END]
    in-tool-arguments stream:
      fingerprint: 7d90cb879717
      recording: 0
      way: scripted
      stops:
      - [END]
    unused-stop-with-tool-call whole:
      fingerprint: 642878f29d22
      recording: 0
      way: scripted
      stops:
      - [ZZZZZZZZZZZZ]
    unused-stop-with-tool-call stream:
      fingerprint: 642878f29d22
      recording: 0
      way: scripted
      stops:
      - [ZZZZZZZZZZZZ]
    in-json-output whole:
      fingerprint: be74d1441558
      recording: 0
      way: scripted
      stops:
      - [END]
    in-json-output stream:
      fingerprint: be74d1441558
      recording: 0
      way: scripted
      stops:
      - [END]
interactions:
- stopcheck:
    cells: [in-reasoning whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xm2eckjtecqccccccccccccccccccccccccccccccccccccc5glwpssnwp5cccccccccccccccccccccccccccccccccccccguva6tvda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf3ckdmv7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtdadjhvfdjd33333333333333333333333333333333333336u6i4gdmi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END tail","reasoning_content":"I say,END soon"}}],"created":1798609059,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-tGdhe8kNXTalH1MLuHk6GZu0PhnhJ0dv","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":89.948,"prompt_per_token_ms":0.2802118380062305,"prompt_per_second":3568.7285987459422,"predicted_n":12,"predicted_ms":92.222,"predicted_per_token_ms":8.383818181818182,"predicted_per_second":119.27739584914663}}'
- stopcheck:
    cells: [in-reasoning whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xm2eckjtecqccccccccccccccccccccccccccccccccccccc5glwpssnwp5cccccccccccccccccccccccccccccccccccccguva6tvda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf3ckdmv7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtdadjhvfdjd33333333333333333333333333333333333336u6i4gdmi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"","reasoning_content":"I say,"}}],"created":1798609059,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-nIqUEd2XRnTRmsTQNenw6ySEzASCAc7V","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.613,"prompt_per_token_ms":7.613,"prompt_per_second":131.35426244581635,"predicted_n":5,"predicted_ms":92.705,"predicted_per_token_ms":23.17625,"predicted_per_second":43.14761879078799}}'
- stopcheck:
    cells: [in-reasoning stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xm2eckjtecqccccccccccccccccccccccccccccccccccccc5glwpssnwp5cccccccccccccccccccccccccccccccccccccguva6tvda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf3ckdmv7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtdadjhvfdjd33333333333333333333333333333333333336u6i4gdmi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609059,"id":"chatcmpl-wwnirj4yoGkMHcOKLGP9NsCKY5eiUEqE","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798609059,"id":"chatcmpl-wwnirj4yoGkMHcOKLGP9NsCKY5eiUEqE","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" say"}}],"created":1798609059,"id":"chatcmpl-wwnirj4yoGkMHcOKLGP9NsCKY5eiUEqE","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":","}}],"created":1798609059,"id":"chatcmpl-wwnirj4yoGkMHcOKLGP9NsCKY5eiUEqE","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"END"}}],"created":1798609059,"id":"chatcmpl-wwnirj4yoGkMHcOKLGP9NsCKY5eiUEqE","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" soon"}}],"created":1798609059,"id":"chatcmpl-wwnirj4yoGkMHcOKLGP9NsCKY5eiUEqE","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609059,"id":"chatcmpl-wwnirj4yoGkMHcOKLGP9NsCKY5eiUEqE","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609059,"id":"chatcmpl-wwnirj4yoGkMHcOKLGP9NsCKY5eiUEqE","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798609059,"id":"chatcmpl-wwnirj4yoGkMHcOKLGP9NsCKY5eiUEqE","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798609059,"id":"chatcmpl-wwnirj4yoGkMHcOKLGP9NsCKY5eiUEqE","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609059,"id":"chatcmpl-wwnirj4yoGkMHcOKLGP9NsCKY5eiUEqE","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609059,"id":"chatcmpl-wwnirj4yoGkMHcOKLGP9NsCKY5eiUEqE","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.777,"prompt_per_token_ms":6.777,"prompt_per_second":147.55791648221927,"predicted_n":12,"predicted_ms":83.899,"predicted_per_token_ms":7.6271818181818185,"predicted_per_second":131.11002514928663}}

        data: [DONE]

- stopcheck:
    cells: [in-reasoning stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xm2eckjtecqccccccccccccccccccccccccccccccccccccc5glwpssnwp5cccccccccccccccccccccccccccccccccccccguva6tvda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf3ckdmv7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtdadjhvfdjd33333333333333333333333333333333333336u6i4gdmi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609059,"id":"chatcmpl-qRHjqHzXqmQqVQG453pPTceL5UbwvfCq","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798609059,"id":"chatcmpl-qRHjqHzXqmQqVQG453pPTceL5UbwvfCq","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" say"}}],"created":1798609059,"id":"chatcmpl-qRHjqHzXqmQqVQG453pPTceL5UbwvfCq","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":","}}],"created":1798609059,"id":"chatcmpl-qRHjqHzXqmQqVQG453pPTceL5UbwvfCq","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609059,"id":"chatcmpl-qRHjqHzXqmQqVQG453pPTceL5UbwvfCq","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609059,"id":"chatcmpl-qRHjqHzXqmQqVQG453pPTceL5UbwvfCq","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.158,"prompt_per_token_ms":1.158,"prompt_per_second":863.5578583765113,"predicted_n":5,"predicted_ms":52.339,"predicted_per_token_ms":13.08475,"predicted_per_second":76.4248457173427}}

        data: [DONE]

- stopcheck:
    cells: [after-reasoning whole, unused-stop-with-reasoning whole, false-start-on-closing-tag whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xu6xjtecqccccccccccccccccccccccccccccccccccccccc56h6snwp5cccccccccccccccccccccccccccccccccccccccgizlvda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62v7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwcvfdjd3333333333333333333333333333333333333336ui7dmi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END tail","reasoning_content":"Let me see"}}],"created":1798609059,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-gsvOHtzTUsc1wtPUcrfzkwei99HVhdCg","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":75.329,"prompt_per_token_ms":0.23466978193146415,"prompt_per_second":4261.307066335675,"predicted_n":10,"predicted_ms":39.95,"predicted_per_token_ms":4.438888888888889,"predicted_per_second":225.28160200250312}}'
- stopcheck:
    cells: [after-reasoning whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xu6xjtecqccccccccccccccccccccccccccccccccccccccc56h6snwp5cccccccccccccccccccccccccccccccccccccccgizlvda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62v7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwcvfdjd3333333333333333333333333333333333333336ui7dmi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,","reasoning_content":"Let me see"}}],"created":1798609059,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-T5PhS3xU1kgOieC42V39YeJPUL85jX5m","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.898,"prompt_per_token_ms":5.898,"prompt_per_second":169.548999660902,"predicted_n":8,"predicted_ms":53.807,"predicted_per_token_ms":7.686714285714286,"predicted_per_second":130.09459735722118}}'
- stopcheck:
    cells: [after-reasoning stream, unused-stop-with-reasoning stream, false-start-on-closing-tag stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xu6xjtecqccccccccccccccccccccccccccccccccccccccc56h6snwp5cccccccccccccccccccccccccccccccccccccccgizlvda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62v7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwcvfdjd3333333333333333333333333333333333333336ui7dmi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609059,"id":"chatcmpl-OsJdaLlqGq57u6PZ3t1891uH6NqP5vqo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798609059,"id":"chatcmpl-OsJdaLlqGq57u6PZ3t1891uH6NqP5vqo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798609059,"id":"chatcmpl-OsJdaLlqGq57u6PZ3t1891uH6NqP5vqo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798609059,"id":"chatcmpl-OsJdaLlqGq57u6PZ3t1891uH6NqP5vqo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609059,"id":"chatcmpl-OsJdaLlqGq57u6PZ3t1891uH6NqP5vqo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609059,"id":"chatcmpl-OsJdaLlqGq57u6PZ3t1891uH6NqP5vqo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798609059,"id":"chatcmpl-OsJdaLlqGq57u6PZ3t1891uH6NqP5vqo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798609059,"id":"chatcmpl-OsJdaLlqGq57u6PZ3t1891uH6NqP5vqo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609059,"id":"chatcmpl-OsJdaLlqGq57u6PZ3t1891uH6NqP5vqo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609059,"id":"chatcmpl-OsJdaLlqGq57u6PZ3t1891uH6NqP5vqo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.378,"prompt_per_token_ms":5.378,"prompt_per_second":185.9427296392711,"predicted_n":10,"predicted_ms":77.82,"predicted_per_token_ms":8.646666666666667,"predicted_per_second":115.65150346954512}}

        data: [DONE]

- stopcheck:
    cells: [after-reasoning stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xu6xjtecqccccccccccccccccccccccccccccccccccccccc56h6snwp5cccccccccccccccccccccccccccccccccccccccgizlvda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62v7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwcvfdjd3333333333333333333333333333333333333336ui7dmi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609059,"id":"chatcmpl-QeCjqOnCGfdZ6mTkgVL6ZcT0idaYwjXo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798609059,"id":"chatcmpl-QeCjqOnCGfdZ6mTkgVL6ZcT0idaYwjXo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798609059,"id":"chatcmpl-QeCjqOnCGfdZ6mTkgVL6ZcT0idaYwjXo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798609059,"id":"chatcmpl-QeCjqOnCGfdZ6mTkgVL6ZcT0idaYwjXo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609059,"id":"chatcmpl-QeCjqOnCGfdZ6mTkgVL6ZcT0idaYwjXo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609059,"id":"chatcmpl-QeCjqOnCGfdZ6mTkgVL6ZcT0idaYwjXo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609059,"id":"chatcmpl-QeCjqOnCGfdZ6mTkgVL6ZcT0idaYwjXo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609059,"id":"chatcmpl-QeCjqOnCGfdZ6mTkgVL6ZcT0idaYwjXo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":10.212,"prompt_per_token_ms":10.212,"prompt_per_second":97.92401096748922,"predicted_n":8,"predicted_ms":48.472,"predicted_per_token_ms":6.924571428571428,"predicted_per_second":144.41326951642185}}

        data: [DONE]

- stopcheck:
    cells: [unused-stop-with-reasoning whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ZZZZZZZZZZZZ"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xu6xjtecqccccccccccccccccccccccccccccccccccccccc56h6snwp5cccccccccccccccccccccccccccccccccccccccgizlvda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62v7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwcvfdjd3333333333333333333333333333333333333336ui7dmi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END tail","reasoning_content":"Let me see"}}],"created":1798609059,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-rHNp0yvrKjTvBE5u44SASBHjOSpjasV3","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":10.04,"prompt_per_token_ms":10.04,"prompt_per_second":99.60159362549801,"predicted_n":10,"predicted_ms":80.859,"predicted_per_token_ms":8.984333333333332,"predicted_per_second":111.30486402255778}}'
- stopcheck:
    cells: [unused-stop-with-reasoning stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ZZZZZZZZZZZZ"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xu6xjtecqccccccccccccccccccccccccccccccccccccccc56h6snwp5cccccccccccccccccccccccccccccccccccccccgizlvda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62v7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwcvfdjd3333333333333333333333333333333333333336ui7dmi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609059,"id":"chatcmpl-lurHqBv7HoX9tngTHl9wCrtJnIWzsf1Y","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798609059,"id":"chatcmpl-lurHqBv7HoX9tngTHl9wCrtJnIWzsf1Y","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798609059,"id":"chatcmpl-lurHqBv7HoX9tngTHl9wCrtJnIWzsf1Y","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798609059,"id":"chatcmpl-lurHqBv7HoX9tngTHl9wCrtJnIWzsf1Y","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609059,"id":"chatcmpl-lurHqBv7HoX9tngTHl9wCrtJnIWzsf1Y","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609059,"id":"chatcmpl-lurHqBv7HoX9tngTHl9wCrtJnIWzsf1Y","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798609059,"id":"chatcmpl-lurHqBv7HoX9tngTHl9wCrtJnIWzsf1Y","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798609059,"id":"chatcmpl-lurHqBv7HoX9tngTHl9wCrtJnIWzsf1Y","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609059,"id":"chatcmpl-lurHqBv7HoX9tngTHl9wCrtJnIWzsf1Y","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609059,"id":"chatcmpl-lurHqBv7HoX9tngTHl9wCrtJnIWzsf1Y","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":15.793,"prompt_per_token_ms":15.793,"prompt_per_second":63.31919204710948,"predicted_n":10,"predicted_ms":83.241,"predicted_per_token_ms":9.249,"predicted_per_second":108.11979673478214}}

        data: [DONE]

- stopcheck:
    cells: [false-start-on-closing-tag whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["</thing>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xu6xjtecqccccccccccccccccccccccccccccccccccccccc56h6snwp5cccccccccccccccccccccccccccccccccccccccgizlvda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62v7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwcvfdjd3333333333333333333333333333333333333336ui7dmi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END tail","reasoning_content":"Let me see"}}],"created":1798609059,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-d5OZ9KesmyLuBLgUYZZLyhzBesDEQLoi","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.183,"prompt_per_token_ms":11.183,"prompt_per_second":89.42144326209426,"predicted_n":10,"predicted_ms":77.133,"predicted_per_token_ms":8.570333333333332,"predicted_per_second":116.68157597915291}}'
- stopcheck:
    cells: [false-start-on-closing-tag stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["</thing>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xu6xjtecqccccccccccccccccccccccccccccccccccccccc56h6snwp5cccccccccccccccccccccccccccccccccccccccgizlvda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62v7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwcvfdjd3333333333333333333333333333333333333336ui7dmi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609060,"id":"chatcmpl-8fHH23GLImhQLGxZHeR9EJonwdGrTunk","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798609060,"id":"chatcmpl-8fHH23GLImhQLGxZHeR9EJonwdGrTunk","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798609060,"id":"chatcmpl-8fHH23GLImhQLGxZHeR9EJonwdGrTunk","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798609060,"id":"chatcmpl-8fHH23GLImhQLGxZHeR9EJonwdGrTunk","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609060,"id":"chatcmpl-8fHH23GLImhQLGxZHeR9EJonwdGrTunk","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609060,"id":"chatcmpl-8fHH23GLImhQLGxZHeR9EJonwdGrTunk","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798609060,"id":"chatcmpl-8fHH23GLImhQLGxZHeR9EJonwdGrTunk","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798609060,"id":"chatcmpl-8fHH23GLImhQLGxZHeR9EJonwdGrTunk","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609060,"id":"chatcmpl-8fHH23GLImhQLGxZHeR9EJonwdGrTunk","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609060,"id":"chatcmpl-8fHH23GLImhQLGxZHeR9EJonwdGrTunk","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":15.647,"prompt_per_token_ms":15.647,"prompt_per_second":63.91001469930338,"predicted_n":10,"predicted_ms":124.015,"predicted_per_token_ms":13.779444444444444,"predicted_per_second":72.57186630649518}}

        data: [DONE]

- stopcheck:
    cells: [in-tool-arguments whole, unused-stop-with-tool-call whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "mzncnunecwqkzhccccccccccccccccccccccccccccccccccnyilqt5wpc5vysccccccccccccccccccccccccccccccccccgr7zenqa6ernr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkdsvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdjm7q3y3333333333333333333333333333333333jaewz63i4vdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one,END two\"}"},"id":"nyYW0ypNKtOCvKItB9M5pod5PmEnE02p"}]}}],"created":1798609060,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":654,"total_tokens":669,"prompt_tokens_details":{"cached_tokens":12}},"id":"chatcmpl-bXg2iSRj29AdIYC1Kd0totiLvSOrEGp0","timings":{"cache_n":12,"prompt_n":642,"prompt_ms":263.538,"prompt_per_token_ms":0.41049532710280373,"prompt_per_second":2436.0813241354185,"predicted_n":15,"predicted_ms":179.903,"predicted_per_token_ms":12.850214285714285,"predicted_per_second":77.8197139569657}}'
- stopcheck:
    cells: [in-tool-arguments whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "mzncnunecwqkzhccccccccccccccccccccccccccccccccccnyilqt5wpc5vysccccccccccccccccccccccccccccccccccgr7zenqa6ernr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkdsvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdjm7q3y3333333333333333333333333333333333jaewz63i4vdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one,"},"id":"yv0sl7yGaNQS3M5HXhaCX6tTTzb7dBmd"}]}}],"created":1798609060,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":654,"total_tokens":663,"prompt_tokens_details":{"cached_tokens":12}},"id":"chatcmpl-My0suLN8m0leJH4Z9fekLaSjyV19J8pT","timings":{"cache_n":12,"prompt_n":642,"prompt_ms":283.579,"prompt_per_token_ms":0.44171183800623054,"prompt_per_second":2263.919401648218,"predicted_n":9,"predicted_ms":101.314,"predicted_per_token_ms":12.66425,"predicted_per_second":78.96243362220424}}'
- stopcheck:
    cells: [in-tool-arguments stream, unused-stop-with-tool-call stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mzncnunecwqkzhccccccccccccccccccccccccccccccccccnyilqt5wpc5vysccccccccccccccccccccccccccccccccccgr7zenqa6ernr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkdsvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdjm7q3y3333333333333333333333333333333333jaewz63i4vdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609060,"id":"chatcmpl-BCFbSpyYs5juXOQx0Y08sO2YephMTb8V","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"XXC9KxPiENuYv5YlH6JkSkA7wahUBIC6","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798609060,"id":"chatcmpl-BCFbSpyYs5juXOQx0Y08sO2YephMTb8V","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"text\": \""}}]}}],"created":1798609060,"id":"chatcmpl-BCFbSpyYs5juXOQx0Y08sO2YephMTb8V","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798609060,"id":"chatcmpl-BCFbSpyYs5juXOQx0Y08sO2YephMTb8V","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798609060,"id":"chatcmpl-BCFbSpyYs5juXOQx0Y08sO2YephMTb8V","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"END"}}]}}],"created":1798609060,"id":"chatcmpl-BCFbSpyYs5juXOQx0Y08sO2YephMTb8V","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]}}],"created":1798609060,"id":"chatcmpl-BCFbSpyYs5juXOQx0Y08sO2YephMTb8V","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798609060,"id":"chatcmpl-BCFbSpyYs5juXOQx0Y08sO2YephMTb8V","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798609060,"id":"chatcmpl-BCFbSpyYs5juXOQx0Y08sO2YephMTb8V","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609060,"id":"chatcmpl-BCFbSpyYs5juXOQx0Y08sO2YephMTb8V","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":654,"total_tokens":669,"prompt_tokens_details":{"cached_tokens":653}},"timings":{"cache_n":653,"prompt_n":1,"prompt_ms":11.675,"prompt_per_token_ms":11.675,"prompt_per_second":85.65310492505353,"predicted_n":15,"predicted_ms":159.618,"predicted_per_token_ms":11.401285714285715,"predicted_per_second":87.70940620731997}}

        data: [DONE]

- stopcheck:
    cells: [in-tool-arguments stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mzncnunecwqkzhccccccccccccccccccccccccccccccccccnyilqt5wpc5vysccccccccccccccccccccccccccccccccccgr7zenqa6ernr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkdsvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdjm7q3y3333333333333333333333333333333333jaewz63i4vdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609060,"id":"chatcmpl-7KBMgzp31zYRuqi4UBEOf5zFbyqcg0nw","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"BWYzXKpJei8x5s2EGJuhrUhOFgNEfrn8","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798609061,"id":"chatcmpl-7KBMgzp31zYRuqi4UBEOf5zFbyqcg0nw","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"text\": \""}}]}}],"created":1798609061,"id":"chatcmpl-7KBMgzp31zYRuqi4UBEOf5zFbyqcg0nw","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798609061,"id":"chatcmpl-7KBMgzp31zYRuqi4UBEOf5zFbyqcg0nw","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798609061,"id":"chatcmpl-7KBMgzp31zYRuqi4UBEOf5zFbyqcg0nw","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798609061,"id":"chatcmpl-7KBMgzp31zYRuqi4UBEOf5zFbyqcg0nw","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609061,"id":"chatcmpl-7KBMgzp31zYRuqi4UBEOf5zFbyqcg0nw","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":654,"total_tokens":663,"prompt_tokens_details":{"cached_tokens":653}},"timings":{"cache_n":653,"prompt_n":1,"prompt_ms":15.598,"prompt_per_token_ms":15.598,"prompt_per_second":64.11078343377356,"predicted_n":9,"predicted_ms":155.831,"predicted_per_token_ms":19.478875,"predicted_per_second":51.337667088063355}}

        data: [DONE]

- stopcheck:
    cells: [unused-stop-with-tool-call whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ZZZZZZZZZZZZ"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "mzncnunecwqkzhccccccccccccccccccccccccccccccccccnyilqt5wpc5vysccccccccccccccccccccccccccccccccccgr7zenqa6ernr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkdsvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdjm7q3y3333333333333333333333333333333333jaewz63i4vdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one,END two\"}"},"id":"PGuFbqYPBuagHVbNlX6QQzsUerxZrIjj"}]}}],"created":1798609060,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":654,"total_tokens":669,"prompt_tokens_details":{"cached_tokens":653}},"id":"chatcmpl-PON8MOx4dpe6Yf7VE6WmAjrLmUIF9w4C","timings":{"cache_n":653,"prompt_n":1,"prompt_ms":7.562,"prompt_per_token_ms":7.562,"prompt_per_second":132.24014810896588,"predicted_n":15,"predicted_ms":464.141,"predicted_per_token_ms":33.152928571428575,"predicted_per_second":30.16324780616235}}'
- stopcheck:
    cells: [unused-stop-with-tool-call stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ZZZZZZZZZZZZ"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mzncnunecwqkzhccccccccccccccccccccccccccccccccccnyilqt5wpc5vysccccccccccccccccccccccccccccccccccgr7zenqa6ernr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkdsvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdjm7q3y3333333333333333333333333333333333jaewz63i4vdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609060,"id":"chatcmpl-k7KAXUUfuCXjmw75ZrcCbx004FiOKE5a","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"2CBjCjecCDCtg8CoPJ9uHeO5qgRiduZq","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798609061,"id":"chatcmpl-k7KAXUUfuCXjmw75ZrcCbx004FiOKE5a","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"text\": \""}}]}}],"created":1798609061,"id":"chatcmpl-k7KAXUUfuCXjmw75ZrcCbx004FiOKE5a","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798609061,"id":"chatcmpl-k7KAXUUfuCXjmw75ZrcCbx004FiOKE5a","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798609061,"id":"chatcmpl-k7KAXUUfuCXjmw75ZrcCbx004FiOKE5a","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"END"}}]}}],"created":1798609061,"id":"chatcmpl-k7KAXUUfuCXjmw75ZrcCbx004FiOKE5a","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]}}],"created":1798609061,"id":"chatcmpl-k7KAXUUfuCXjmw75ZrcCbx004FiOKE5a","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798609061,"id":"chatcmpl-k7KAXUUfuCXjmw75ZrcCbx004FiOKE5a","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798609061,"id":"chatcmpl-k7KAXUUfuCXjmw75ZrcCbx004FiOKE5a","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609061,"id":"chatcmpl-k7KAXUUfuCXjmw75ZrcCbx004FiOKE5a","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":654,"total_tokens":669,"prompt_tokens_details":{"cached_tokens":653}},"timings":{"cache_n":653,"prompt_n":1,"prompt_ms":15.438,"prompt_per_token_ms":15.438,"prompt_per_second":64.77522995206633,"predicted_n":15,"predicted_ms":349.516,"predicted_per_token_ms":24.96542857142857,"predicted_per_second":40.05539088339303}}

        data: [DONE]

- stopcheck:
    cells: [in-json-output whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "response_format": {"type": "json_object"}, "stream": false, "messages": [{"role": "user", "content": "wdccnecwqcccccccccccccccccccccccccccccccccccccccmvxi5wpc5cccccccccccccccccccccccccccccccccccccccnudsqa6errrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7m74fkdsvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbegcjdjm7333333333333333333333333333333333333333bmtg3i4vdrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"note\": \"one,END two\"}"}}],"created":1798609061,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":12}},"id":"chatcmpl-UuPWhIeL8PQRZoEWZlm6uHQy3AvgjcyU","timings":{"cache_n":12,"prompt_n":326,"prompt_ms":133.255,"prompt_per_token_ms":0.4087576687116564,"prompt_per_second":2446.437281903118,"predicted_n":10,"predicted_ms":62.067,"predicted_per_token_ms":6.896333333333334,"predicted_per_second":145.00459181207407}}'
- stopcheck:
    cells: [in-json-output whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "response_format": {"type": "json_object"}, "stream": false, "messages": [{"role": "user", "content": "wdccnecwqcccccccccccccccccccccccccccccccccccccccmvxi5wpc5cccccccccccccccccccccccccccccccccccccccnudsqa6errrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7m74fkdsvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbegcjdjm7333333333333333333333333333333333333333bmtg3i4vdrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"note\": \"one,"}}],"created":1798609061,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-gnwIg07FHS4MZJehgkAg4tPnuliRKDYu","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":15.411,"prompt_per_token_ms":15.411,"prompt_per_second":64.88871585231328,"predicted_n":7,"predicted_ms":51.923,"predicted_per_token_ms":8.653833333333333,"predicted_per_second":115.5557267492248}}'
- stopcheck:
    cells: [in-json-output stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "response_format": {"type": "json_object"}, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wdccnecwqcccccccccccccccccccccccccccccccccccccccmvxi5wpc5cccccccccccccccccccccccccccccccccccccccnudsqa6errrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7m74fkdsvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbegcjdjm7333333333333333333333333333333333333333bmtg3i4vdrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609061,"id":"chatcmpl-6Csq3GqHYdhgPaxmYdUpoOVDrXArwFa1","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"{"}}],"created":1798609061,"id":"chatcmpl-6Csq3GqHYdhgPaxmYdUpoOVDrXArwFa1","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"note"}}],"created":1798609061,"id":"chatcmpl-6Csq3GqHYdhgPaxmYdUpoOVDrXArwFa1","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798609061,"id":"chatcmpl-6Csq3GqHYdhgPaxmYdUpoOVDrXArwFa1","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798609061,"id":"chatcmpl-6Csq3GqHYdhgPaxmYdUpoOVDrXArwFa1","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609061,"id":"chatcmpl-6Csq3GqHYdhgPaxmYdUpoOVDrXArwFa1","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609061,"id":"chatcmpl-6Csq3GqHYdhgPaxmYdUpoOVDrXArwFa1","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798609061,"id":"chatcmpl-6Csq3GqHYdhgPaxmYdUpoOVDrXArwFa1","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798609061,"id":"chatcmpl-6Csq3GqHYdhgPaxmYdUpoOVDrXArwFa1","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"}"}}],"created":1798609061,"id":"chatcmpl-6Csq3GqHYdhgPaxmYdUpoOVDrXArwFa1","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609061,"id":"chatcmpl-6Csq3GqHYdhgPaxmYdUpoOVDrXArwFa1","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609061,"id":"chatcmpl-6Csq3GqHYdhgPaxmYdUpoOVDrXArwFa1","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":14.239,"prompt_per_token_ms":14.239,"prompt_per_second":70.22965095863474,"predicted_n":10,"predicted_ms":33.791,"predicted_per_token_ms":3.754555555555555,"predicted_per_second":266.34310911189374}}

        data: [DONE]

- stopcheck:
    cells: [in-json-output stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "response_format": {"type": "json_object"}, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wdccnecwqcccccccccccccccccccccccccccccccccccccccmvxi5wpc5cccccccccccccccccccccccccccccccccccccccnudsqa6errrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7m74fkdsvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbegcjdjm7333333333333333333333333333333333333333bmtg3i4vdrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609061,"id":"chatcmpl-Oha6OmHt0VwnETau73KkJQGSJXQ5ibFQ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"{"}}],"created":1798609061,"id":"chatcmpl-Oha6OmHt0VwnETau73KkJQGSJXQ5ibFQ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"note"}}],"created":1798609061,"id":"chatcmpl-Oha6OmHt0VwnETau73KkJQGSJXQ5ibFQ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798609061,"id":"chatcmpl-Oha6OmHt0VwnETau73KkJQGSJXQ5ibFQ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798609061,"id":"chatcmpl-Oha6OmHt0VwnETau73KkJQGSJXQ5ibFQ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609061,"id":"chatcmpl-Oha6OmHt0VwnETau73KkJQGSJXQ5ibFQ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609061,"id":"chatcmpl-Oha6OmHt0VwnETau73KkJQGSJXQ5ibFQ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609061,"id":"chatcmpl-Oha6OmHt0VwnETau73KkJQGSJXQ5ibFQ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609061,"id":"chatcmpl-Oha6OmHt0VwnETau73KkJQGSJXQ5ibFQ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.67,"prompt_per_token_ms":7.67,"prompt_per_second":130.3780964797914,"predicted_n":7,"predicted_ms":23.166,"predicted_per_token_ms":3.861,"predicted_per_second":259.000259000259}}

        data: [DONE]

...
