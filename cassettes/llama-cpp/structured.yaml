# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-25T21:33:50Z'}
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END tail","reasoning_content":"I say,END soon"}}],"created":1798234448,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-TVh1Ko5anJuvubwmv6YQxE5SJdy3ZEeT","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":47.677,"prompt_per_token_ms":0.14852647975077882,"prompt_per_second":6732.806174885164,"predicted_n":12,"predicted_ms":58.266,"predicted_per_token_ms":4.8555,"predicted_per_second":205.95201318092887}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"","reasoning_content":"I say,"}}],"created":1798234448,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-rVJqzWNdfLP4JCtYXGJDhsCWVkCJxbZe","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.306,"prompt_per_token_ms":5.306,"prompt_per_second":188.46588767433096,"predicted_n":5,"predicted_ms":19.315,"predicted_per_token_ms":3.8630000000000004,"predicted_per_second":258.86616619207865}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234448,"id":"chatcmpl-k36XrqT4LpCKyNWkNg7Z0w0Eo1x3b95I","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798234448,"id":"chatcmpl-k36XrqT4LpCKyNWkNg7Z0w0Eo1x3b95I","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" say"}}],"created":1798234448,"id":"chatcmpl-k36XrqT4LpCKyNWkNg7Z0w0Eo1x3b95I","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":","}}],"created":1798234448,"id":"chatcmpl-k36XrqT4LpCKyNWkNg7Z0w0Eo1x3b95I","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"END"}}],"created":1798234448,"id":"chatcmpl-k36XrqT4LpCKyNWkNg7Z0w0Eo1x3b95I","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" soon"}}],"created":1798234448,"id":"chatcmpl-k36XrqT4LpCKyNWkNg7Z0w0Eo1x3b95I","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798234448,"id":"chatcmpl-k36XrqT4LpCKyNWkNg7Z0w0Eo1x3b95I","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798234448,"id":"chatcmpl-k36XrqT4LpCKyNWkNg7Z0w0Eo1x3b95I","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798234448,"id":"chatcmpl-k36XrqT4LpCKyNWkNg7Z0w0Eo1x3b95I","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798234448,"id":"chatcmpl-k36XrqT4LpCKyNWkNg7Z0w0Eo1x3b95I","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798234448,"id":"chatcmpl-k36XrqT4LpCKyNWkNg7Z0w0Eo1x3b95I","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798234448,"id":"chatcmpl-k36XrqT4LpCKyNWkNg7Z0w0Eo1x3b95I","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.074,"prompt_per_token_ms":5.074,"prompt_per_second":197.0831690973591,"predicted_n":12,"predicted_ms":57.229,"predicted_per_token_ms":4.769083333333334,"predicted_per_second":209.6839015184609}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234448,"id":"chatcmpl-meCKXnEDtSywSTDUpg7gnS2kMMLK8F0L","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"I"}}],"created":1798234448,"id":"chatcmpl-meCKXnEDtSywSTDUpg7gnS2kMMLK8F0L","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" say"}}],"created":1798234448,"id":"chatcmpl-meCKXnEDtSywSTDUpg7gnS2kMMLK8F0L","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":","}}],"created":1798234448,"id":"chatcmpl-meCKXnEDtSywSTDUpg7gnS2kMMLK8F0L","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798234448,"id":"chatcmpl-meCKXnEDtSywSTDUpg7gnS2kMMLK8F0L","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798234448,"id":"chatcmpl-meCKXnEDtSywSTDUpg7gnS2kMMLK8F0L","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.745,"prompt_per_token_ms":5.745,"prompt_per_second":174.06440382941688,"predicted_n":5,"predicted_ms":25.169,"predicted_per_token_ms":5.0338,"predicted_per_second":198.65707815169455}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END tail","reasoning_content":"Let me see"}}],"created":1798234448,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-6naxdIAUWetUiMC6xdZ5aDlCwoodWA7a","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":51.838,"prompt_per_token_ms":0.16148909657320873,"prompt_per_second":6192.368532736603,"predicted_n":10,"predicted_ms":40.067,"predicted_per_token_ms":4.0067,"predicted_per_second":249.58195023335912}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,","reasoning_content":"Let me see"}}],"created":1798234448,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-LKazCtTRZUEuAy14Hkx9sdecanyqfMKE","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.979,"prompt_per_token_ms":2.979,"prompt_per_second":335.6831151393085,"predicted_n":8,"predicted_ms":36.011,"predicted_per_token_ms":4.501375,"predicted_per_second":222.15434172891614}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234448,"id":"chatcmpl-TZpcvpQ7NRY7FBI5X9JfKOeyrY92EnGP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798234448,"id":"chatcmpl-TZpcvpQ7NRY7FBI5X9JfKOeyrY92EnGP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798234448,"id":"chatcmpl-TZpcvpQ7NRY7FBI5X9JfKOeyrY92EnGP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798234448,"id":"chatcmpl-TZpcvpQ7NRY7FBI5X9JfKOeyrY92EnGP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798234448,"id":"chatcmpl-TZpcvpQ7NRY7FBI5X9JfKOeyrY92EnGP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798234448,"id":"chatcmpl-TZpcvpQ7NRY7FBI5X9JfKOeyrY92EnGP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798234448,"id":"chatcmpl-TZpcvpQ7NRY7FBI5X9JfKOeyrY92EnGP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798234448,"id":"chatcmpl-TZpcvpQ7NRY7FBI5X9JfKOeyrY92EnGP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798234448,"id":"chatcmpl-TZpcvpQ7NRY7FBI5X9JfKOeyrY92EnGP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798234448,"id":"chatcmpl-TZpcvpQ7NRY7FBI5X9JfKOeyrY92EnGP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.101,"prompt_per_token_ms":3.101,"prompt_per_second":322.4766204450177,"predicted_n":10,"predicted_ms":51.338,"predicted_per_token_ms":5.1338,"predicted_per_second":194.78748685184462}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234448,"id":"chatcmpl-xN8DzzixZPyb84ZlDoUS1VgKDecj3EDg","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798234448,"id":"chatcmpl-xN8DzzixZPyb84ZlDoUS1VgKDecj3EDg","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798234448,"id":"chatcmpl-xN8DzzixZPyb84ZlDoUS1VgKDecj3EDg","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798234448,"id":"chatcmpl-xN8DzzixZPyb84ZlDoUS1VgKDecj3EDg","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798234448,"id":"chatcmpl-xN8DzzixZPyb84ZlDoUS1VgKDecj3EDg","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798234448,"id":"chatcmpl-xN8DzzixZPyb84ZlDoUS1VgKDecj3EDg","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798234448,"id":"chatcmpl-xN8DzzixZPyb84ZlDoUS1VgKDecj3EDg","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798234448,"id":"chatcmpl-xN8DzzixZPyb84ZlDoUS1VgKDecj3EDg","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.159,"prompt_per_token_ms":5.159,"prompt_per_second":193.83601473153712,"predicted_n":8,"predicted_ms":86.341,"predicted_per_token_ms":10.792625,"predicted_per_second":92.65586453712605}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END tail","reasoning_content":"Let me see"}}],"created":1798234448,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-9Dd54HquwAfhqis4zSZNSjxvzPrF8XMf","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":49.163,"prompt_per_token_ms":0.153634375,"prompt_per_second":6508.959990236561,"predicted_n":10,"predicted_ms":38.374,"predicted_per_token_ms":3.8374,"predicted_per_second":260.59310991817375}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234448,"id":"chatcmpl-4bpQ9XFpzwWz8lstDh8d01Q9WcnySUur","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798234448,"id":"chatcmpl-4bpQ9XFpzwWz8lstDh8d01Q9WcnySUur","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798234448,"id":"chatcmpl-4bpQ9XFpzwWz8lstDh8d01Q9WcnySUur","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798234448,"id":"chatcmpl-4bpQ9XFpzwWz8lstDh8d01Q9WcnySUur","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798234448,"id":"chatcmpl-4bpQ9XFpzwWz8lstDh8d01Q9WcnySUur","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798234448,"id":"chatcmpl-4bpQ9XFpzwWz8lstDh8d01Q9WcnySUur","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798234448,"id":"chatcmpl-4bpQ9XFpzwWz8lstDh8d01Q9WcnySUur","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798234448,"id":"chatcmpl-4bpQ9XFpzwWz8lstDh8d01Q9WcnySUur","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798234448,"id":"chatcmpl-4bpQ9XFpzwWz8lstDh8d01Q9WcnySUur","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798234448,"id":"chatcmpl-4bpQ9XFpzwWz8lstDh8d01Q9WcnySUur","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.31,"prompt_per_token_ms":2.31,"prompt_per_second":432.9004329004329,"predicted_n":10,"predicted_ms":41.269,"predicted_per_token_ms":4.1269,"predicted_per_second":242.3126317574935}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END tail","reasoning_content":"Let me see"}}],"created":1798234448,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-eeGK5q62qzEbwyFGavEDB97anJkgZ7hA","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.874,"prompt_per_token_ms":3.874,"prompt_per_second":258.13113061435206,"predicted_n":10,"predicted_ms":40.579,"predicted_per_token_ms":4.0579,"predicted_per_second":246.43288400404148}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234448,"id":"chatcmpl-NtPxi9WenUVbaIGG40Jp3whGt62Qczex","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798234448,"id":"chatcmpl-NtPxi9WenUVbaIGG40Jp3whGt62Qczex","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798234448,"id":"chatcmpl-NtPxi9WenUVbaIGG40Jp3whGt62Qczex","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798234448,"id":"chatcmpl-NtPxi9WenUVbaIGG40Jp3whGt62Qczex","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798234448,"id":"chatcmpl-NtPxi9WenUVbaIGG40Jp3whGt62Qczex","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798234448,"id":"chatcmpl-NtPxi9WenUVbaIGG40Jp3whGt62Qczex","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798234448,"id":"chatcmpl-NtPxi9WenUVbaIGG40Jp3whGt62Qczex","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798234448,"id":"chatcmpl-NtPxi9WenUVbaIGG40Jp3whGt62Qczex","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798234448,"id":"chatcmpl-NtPxi9WenUVbaIGG40Jp3whGt62Qczex","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798234448,"id":"chatcmpl-NtPxi9WenUVbaIGG40Jp3whGt62Qczex","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":175.034,"prompt_per_token_ms":175.034,"prompt_per_second":5.713175725858976,"predicted_n":10,"predicted_ms":53.549,"predicted_per_token_ms":5.3549,"predicted_per_second":186.7448505107472}}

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
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one,END two\"}"},"id":"P8E3qE3Ugq2bzTMFCKg4RfzieGGHe2GT"}]}}],"created":1798234448,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":654,"total_tokens":669,"prompt_tokens_details":{"cached_tokens":12}},"id":"chatcmpl-Yx9Unw3SI2JteyE0ESyIZKk9uRi21pvL","timings":{"cache_n":12,"prompt_n":642,"prompt_ms":175.411,"prompt_per_token_ms":0.2732258566978193,"prompt_per_second":3659.9757141798405,"predicted_n":15,"predicted_ms":68.751,"predicted_per_token_ms":4.5834,"predicted_per_second":218.17864467425926}}'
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
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one,"},"id":"ih32dmWFrklVr9qUGR5xHRNvcWutsVqU"}]}}],"created":1798234448,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":654,"total_tokens":663,"prompt_tokens_details":{"cached_tokens":12}},"id":"chatcmpl-qoKjy5vNEIHCn1qICertcZFAhVxphViC","timings":{"cache_n":12,"prompt_n":642,"prompt_ms":90.316,"prompt_per_token_ms":0.1406791277258567,"prompt_per_second":7108.375038752823,"predicted_n":9,"predicted_ms":42.655,"predicted_per_token_ms":4.739444444444445,"predicted_per_second":210.9951939983589}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234448,"id":"chatcmpl-meoK1sTnKZA41DvWNDzaITDJZVDfLO7y","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"t9WPL2ANs7oUeExsC7asTY8qNytHXLBG","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798234448,"id":"chatcmpl-meoK1sTnKZA41DvWNDzaITDJZVDfLO7y","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"text\": \""}}]}}],"created":1798234449,"id":"chatcmpl-meoK1sTnKZA41DvWNDzaITDJZVDfLO7y","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798234449,"id":"chatcmpl-meoK1sTnKZA41DvWNDzaITDJZVDfLO7y","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798234449,"id":"chatcmpl-meoK1sTnKZA41DvWNDzaITDJZVDfLO7y","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"END"}}]}}],"created":1798234449,"id":"chatcmpl-meoK1sTnKZA41DvWNDzaITDJZVDfLO7y","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]}}],"created":1798234449,"id":"chatcmpl-meoK1sTnKZA41DvWNDzaITDJZVDfLO7y","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798234449,"id":"chatcmpl-meoK1sTnKZA41DvWNDzaITDJZVDfLO7y","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798234449,"id":"chatcmpl-meoK1sTnKZA41DvWNDzaITDJZVDfLO7y","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798234449,"id":"chatcmpl-meoK1sTnKZA41DvWNDzaITDJZVDfLO7y","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":654,"total_tokens":669,"prompt_tokens_details":{"cached_tokens":653}},"timings":{"cache_n":653,"prompt_n":1,"prompt_ms":3.139,"prompt_per_token_ms":3.139,"prompt_per_second":318.57279388340237,"predicted_n":15,"predicted_ms":43.233,"predicted_per_token_ms":2.8821999999999997,"predicted_per_second":346.9571854833114}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234449,"id":"chatcmpl-lKg8MItZPdCy3omNQ7b5POtBgKMH7C0i","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"F7l7G1UsvSRz95y06GPuru0gh3gWhtTL","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798234449,"id":"chatcmpl-lKg8MItZPdCy3omNQ7b5POtBgKMH7C0i","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"text\": \""}}]}}],"created":1798234449,"id":"chatcmpl-lKg8MItZPdCy3omNQ7b5POtBgKMH7C0i","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798234449,"id":"chatcmpl-lKg8MItZPdCy3omNQ7b5POtBgKMH7C0i","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798234449,"id":"chatcmpl-lKg8MItZPdCy3omNQ7b5POtBgKMH7C0i","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798234449,"id":"chatcmpl-lKg8MItZPdCy3omNQ7b5POtBgKMH7C0i","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798234449,"id":"chatcmpl-lKg8MItZPdCy3omNQ7b5POtBgKMH7C0i","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":654,"total_tokens":663,"prompt_tokens_details":{"cached_tokens":653}},"timings":{"cache_n":653,"prompt_n":1,"prompt_ms":8.006,"prompt_per_token_ms":8.006,"prompt_per_second":124.90632025980514,"predicted_n":9,"predicted_ms":48.698,"predicted_per_token_ms":5.410888888888889,"predicted_per_second":184.81251796788368}}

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
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one,END two\"}"},"id":"AbrzxkxZcM3PTstbYShtZSqnTb0SKc1o"}]}}],"created":1798234448,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":654,"total_tokens":669,"prompt_tokens_details":{"cached_tokens":653}},"id":"chatcmpl-WZFxCJd74y5nCwKGRekWO2wPAQhM0PYv","timings":{"cache_n":653,"prompt_n":1,"prompt_ms":3.443,"prompt_per_token_ms":3.443,"prompt_per_second":290.4443799012489,"predicted_n":15,"predicted_ms":149.482,"predicted_per_token_ms":9.965466666666666,"predicted_per_second":100.346530016992}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234449,"id":"chatcmpl-kzuF3HsaSUPbEGLmkIrRL71pcQRSc1Jc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"bg4UqaGoUGt2rIY9LgQtf3ZexYVPvuBC","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798234449,"id":"chatcmpl-kzuF3HsaSUPbEGLmkIrRL71pcQRSc1Jc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"text\": \""}}]}}],"created":1798234449,"id":"chatcmpl-kzuF3HsaSUPbEGLmkIrRL71pcQRSc1Jc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798234449,"id":"chatcmpl-kzuF3HsaSUPbEGLmkIrRL71pcQRSc1Jc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798234449,"id":"chatcmpl-kzuF3HsaSUPbEGLmkIrRL71pcQRSc1Jc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"END"}}]}}],"created":1798234449,"id":"chatcmpl-kzuF3HsaSUPbEGLmkIrRL71pcQRSc1Jc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]}}],"created":1798234449,"id":"chatcmpl-kzuF3HsaSUPbEGLmkIrRL71pcQRSc1Jc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798234449,"id":"chatcmpl-kzuF3HsaSUPbEGLmkIrRL71pcQRSc1Jc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798234449,"id":"chatcmpl-kzuF3HsaSUPbEGLmkIrRL71pcQRSc1Jc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798234449,"id":"chatcmpl-kzuF3HsaSUPbEGLmkIrRL71pcQRSc1Jc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":654,"total_tokens":669,"prompt_tokens_details":{"cached_tokens":653}},"timings":{"cache_n":653,"prompt_n":1,"prompt_ms":2.973,"prompt_per_token_ms":2.973,"prompt_per_second":336.3605785401951,"predicted_n":15,"predicted_ms":76.622,"predicted_per_token_ms":5.108133333333333,"predicted_per_second":195.7662290203858}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"note\": \"one,END two\"}"}}],"created":1798234449,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":12}},"id":"chatcmpl-gHPW1iU66ypb5bqmzAiuwHmN4FlkKxIT","timings":{"cache_n":12,"prompt_n":326,"prompt_ms":33.524,"prompt_per_token_ms":0.10283435582822086,"prompt_per_second":9724.376566042238,"predicted_n":10,"predicted_ms":67.256,"predicted_per_token_ms":6.7256,"predicted_per_second":148.68561912691806}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"note\": \"one,"}}],"created":1798234449,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-YZOfrG65Zb7NgaNIqakJthHT2ROuU1jJ","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.568,"prompt_per_token_ms":7.568,"prompt_per_second":132.13530655391122,"predicted_n":7,"predicted_ms":35.801,"predicted_per_token_ms":5.114428571428571,"predicted_per_second":195.5252646574118}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234449,"id":"chatcmpl-qT2RZXv43NyaJVcovt7FIu20cNzPuF7i","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"{"}}],"created":1798234449,"id":"chatcmpl-qT2RZXv43NyaJVcovt7FIu20cNzPuF7i","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"note"}}],"created":1798234449,"id":"chatcmpl-qT2RZXv43NyaJVcovt7FIu20cNzPuF7i","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798234449,"id":"chatcmpl-qT2RZXv43NyaJVcovt7FIu20cNzPuF7i","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798234449,"id":"chatcmpl-qT2RZXv43NyaJVcovt7FIu20cNzPuF7i","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798234449,"id":"chatcmpl-qT2RZXv43NyaJVcovt7FIu20cNzPuF7i","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798234449,"id":"chatcmpl-qT2RZXv43NyaJVcovt7FIu20cNzPuF7i","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798234449,"id":"chatcmpl-qT2RZXv43NyaJVcovt7FIu20cNzPuF7i","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798234449,"id":"chatcmpl-qT2RZXv43NyaJVcovt7FIu20cNzPuF7i","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"}"}}],"created":1798234449,"id":"chatcmpl-qT2RZXv43NyaJVcovt7FIu20cNzPuF7i","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798234449,"id":"chatcmpl-qT2RZXv43NyaJVcovt7FIu20cNzPuF7i","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798234449,"id":"chatcmpl-qT2RZXv43NyaJVcovt7FIu20cNzPuF7i","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.847,"prompt_per_token_ms":5.847,"prompt_per_second":171.02787754403965,"predicted_n":10,"predicted_ms":39.035,"predicted_per_token_ms":3.9034999999999997,"predicted_per_second":256.1803509670808}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798234449,"id":"chatcmpl-rDXNmaHFXPGTHWWh6iYHxJXfTHV0kw3r","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"{"}}],"created":1798234449,"id":"chatcmpl-rDXNmaHFXPGTHWWh6iYHxJXfTHV0kw3r","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"note"}}],"created":1798234449,"id":"chatcmpl-rDXNmaHFXPGTHWWh6iYHxJXfTHV0kw3r","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798234449,"id":"chatcmpl-rDXNmaHFXPGTHWWh6iYHxJXfTHV0kw3r","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798234449,"id":"chatcmpl-rDXNmaHFXPGTHWWh6iYHxJXfTHV0kw3r","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798234449,"id":"chatcmpl-rDXNmaHFXPGTHWWh6iYHxJXfTHV0kw3r","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798234449,"id":"chatcmpl-rDXNmaHFXPGTHWWh6iYHxJXfTHV0kw3r","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798234449,"id":"chatcmpl-rDXNmaHFXPGTHWWh6iYHxJXfTHV0kw3r","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798234449,"id":"chatcmpl-rDXNmaHFXPGTHWWh6iYHxJXfTHV0kw3r","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.187,"prompt_per_token_ms":5.187,"prompt_per_second":192.789666473877,"predicted_n":7,"predicted_ms":32.963,"predicted_per_token_ms":4.7090000000000005,"predicted_per_second":212.35931195582924}}

        data: [DONE]

...
