# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-27T11:10:14Z', release: 3}
  - {provider: llama-cpp, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-26T08:32:26Z', release: 2}
  exchanges: 14
  cells:
    held-over-several-tokens whole:
      fingerprint: ca6e4e4c35f6
      recording: 0
      way: scripted
      stops:
      - [END]
    held-over-several-tokens stream:
      fingerprint: ca6e4e4c35f6
      recording: 0
      way: scripted
      stops:
      - [END]
      known: [fail, '', held-text-lost]
    held-over-several-tokens stream at-limit:
      fingerprint: ca6e4e4c35f6
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: [held-over-several-tokens stream, at-limit, stream, '{"id":"held-over-several-tokens","emits":["Hello"," E","at E","at EN","D"," tail"],"stop":["END"]}']
    held-over-several-tokens stream stop-text:
      fingerprint: ca6e4e4c35f6
      recording: 0
      way: scripted
      stops:
      - [CFB]
      varies: [held-over-several-tokens stream, stop-text, stream, '{"id":"held-over-several-tokens","emits":[{"bytes":"48656c6c6f"},{"bytes":"2043"},{"bytes":"61742043"},{"bytes":"6174204346"},{"bytes":"42"},{"bytes":"207461696c"}],"stop":["CFB"],"max_tokens":4}']
    limit-cuts-character-after-match whole:
      fingerprint: 32f922b2d7af
      recording: 1
      way: scripted
      stops:
      - [END]
    limit-cuts-character-after-match stream:
      fingerprint: 32f922b2d7af
      recording: 1
      way: scripted
      stops:
      - [END]
interactions:
- stopcheck:
    cells: [held-over-several-tokens whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tyjadqccccccccccccccccccccccccccccccccccccccccccnsiuo5ccccccccccccccccccccccccccccccccccccccccccditovorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7yoctzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfrcttd333333333333333333333333333333333333333333mvgl7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Hello Eat Eat EN"}}],"created":1798369832,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-ACmbcqpy5DIQ3pbD13RcMsxwNQpk8X8e","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":71.201,"prompt_per_token_ms":0.22250312499999997,"prompt_per_second":4494.31890001545,"predicted_n":4,"predicted_ms":32.46,"predicted_per_token_ms":8.115,"predicted_per_second":123.22858903265558}}'
- stopcheck:
    cells: [held-over-several-tokens whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tyjadqccccccccccccccccccccccccccccccccccccccccccnsiuo5ccccccccccccccccccccccccccccccccccccccccccditovorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7yoctzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfrcttd333333333333333333333333333333333333333333mvgl7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Hello Eat Eat EN"}}],"created":1798369833,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-Xk2QlW7HzYXB0p6lH2vP93NwR4k9nyDB","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":75.941,"prompt_per_token_ms":75.941,"prompt_per_second":13.168117354261861,"predicted_n":4,"predicted_ms":27.439,"predicted_per_token_ms":6.85975,"predicted_per_second":145.77790735813988}}'
- stopcheck:
    cells: [held-over-several-tokens stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tyjadqccccccccccccccccccccccccccccccccccccccccccnsiuo5ccccccccccccccccccccccccccccccccccccccccccditovorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7yoctzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfrcttd333333333333333333333333333333333333333333mvgl7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798369833,"id":"chatcmpl-TBCxmcrW2vmpFysrq2f9PQWmwAI8tw8V","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798369833,"id":"chatcmpl-TBCxmcrW2vmpFysrq2f9PQWmwAI8tw8V","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" E"}}],"created":1798369833,"id":"chatcmpl-TBCxmcrW2vmpFysrq2f9PQWmwAI8tw8V","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"at E"}}],"created":1798369833,"id":"chatcmpl-TBCxmcrW2vmpFysrq2f9PQWmwAI8tw8V","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"at EN"}}],"created":1798369833,"id":"chatcmpl-TBCxmcrW2vmpFysrq2f9PQWmwAI8tw8V","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798369833,"id":"chatcmpl-TBCxmcrW2vmpFysrq2f9PQWmwAI8tw8V","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798369833,"id":"chatcmpl-TBCxmcrW2vmpFysrq2f9PQWmwAI8tw8V","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.676,"prompt_per_token_ms":6.676,"prompt_per_second":149.79029358897543,"predicted_n":4,"predicted_ms":135.409,"predicted_per_token_ms":33.85225,"predicted_per_second":29.540133964507532}}

        data: [DONE]

- stopcheck:
    cells: [held-over-several-tokens stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tyjadqccccccccccccccccccccccccccccccccccccccccccnsiuo5ccccccccccccccccccccccccccccccccccccccccccditovorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7yoctzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfrcttd333333333333333333333333333333333333333333mvgl7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798369833,"id":"chatcmpl-JRrP13NMXWTlmha1dQ7eYtDoM0PSovMg","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798369833,"id":"chatcmpl-JRrP13NMXWTlmha1dQ7eYtDoM0PSovMg","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798369833,"id":"chatcmpl-JRrP13NMXWTlmha1dQ7eYtDoM0PSovMg","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798369833,"id":"chatcmpl-JRrP13NMXWTlmha1dQ7eYtDoM0PSovMg","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.435,"prompt_per_token_ms":7.435,"prompt_per_second":134.49899125756556,"predicted_n":4,"predicted_ms":12.919,"predicted_per_token_ms":3.22975,"predicted_per_second":309.6214877312485}}

        data: [DONE]

- stopcheck:
    cells: [held-over-several-tokens stream]
    role: counter
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["#"], "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tyjadqccccccccccccccccccccccccccccccccccccccccccnsiuo5ccccccccccccccccccccccccccccccccccccccccccditovorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7yoctzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfrcttd333333333333333333333333333333333333333333mvgl7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798369833,"id":"chatcmpl-QjcIsemjGuCgmRwZ9EJS4mtstoBUBHJw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798369833,"id":"chatcmpl-QjcIsemjGuCgmRwZ9EJS4mtstoBUBHJw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" E"}}],"created":1798369833,"id":"chatcmpl-QjcIsemjGuCgmRwZ9EJS4mtstoBUBHJw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"at E"}}],"created":1798369833,"id":"chatcmpl-QjcIsemjGuCgmRwZ9EJS4mtstoBUBHJw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"at EN"}}],"created":1798369833,"id":"chatcmpl-QjcIsemjGuCgmRwZ9EJS4mtstoBUBHJw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798369833,"id":"chatcmpl-QjcIsemjGuCgmRwZ9EJS4mtstoBUBHJw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798369833,"id":"chatcmpl-QjcIsemjGuCgmRwZ9EJS4mtstoBUBHJw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.045,"prompt_per_token_ms":2.045,"prompt_per_second":488.99755501222495,"predicted_n":4,"predicted_ms":15.866,"predicted_per_token_ms":3.9665,"predicted_per_second":252.11143325349806}}

        data: [DONE]

- stopcheck:
    cells: [held-over-several-tokens stream at-limit]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tyjadqccccccccccccccccccccccccccccccccccccccccccnsiuo5ccccccccccccccccccccccccccccccccccccccccccditovorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7yoctzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfrcttd333333333333333333333333333333333333333333mvgl7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798369839,"id":"chatcmpl-V4SB07l6hXLAMbDE4Segmn5xNAghLshL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798369839,"id":"chatcmpl-V4SB07l6hXLAMbDE4Segmn5xNAghLshL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" E"}}],"created":1798369839,"id":"chatcmpl-V4SB07l6hXLAMbDE4Segmn5xNAghLshL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"at E"}}],"created":1798369839,"id":"chatcmpl-V4SB07l6hXLAMbDE4Segmn5xNAghLshL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"at EN"}}],"created":1798369839,"id":"chatcmpl-V4SB07l6hXLAMbDE4Segmn5xNAghLshL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"D"}}],"created":1798369839,"id":"chatcmpl-V4SB07l6hXLAMbDE4Segmn5xNAghLshL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798369839,"id":"chatcmpl-V4SB07l6hXLAMbDE4Segmn5xNAghLshL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798369839,"id":"chatcmpl-V4SB07l6hXLAMbDE4Segmn5xNAghLshL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798369839,"id":"chatcmpl-V4SB07l6hXLAMbDE4Segmn5xNAghLshL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.643,"prompt_per_token_ms":2.643,"prompt_per_second":378.35792659856224,"predicted_n":7,"predicted_ms":56.588,"predicted_per_token_ms":8.084,"predicted_per_second":123.70113805047006}}

        data: [DONE]

- stopcheck:
    cells: [held-over-several-tokens stream at-limit]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tyjadqccccccccccccccccccccccccccccccccccccccccccnsiuo5ccccccccccccccccccccccccccccccccccccccccccditovorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7yoctzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfrcttd333333333333333333333333333333333333333333mvgl7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798369839,"id":"chatcmpl-AtgY63zC22a03PyZBKCY7ruCzUxGAxpC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798369839,"id":"chatcmpl-AtgY63zC22a03PyZBKCY7ruCzUxGAxpC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Eat Eat "}}],"created":1798369839,"id":"chatcmpl-AtgY63zC22a03PyZBKCY7ruCzUxGAxpC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.925,"prompt_per_token_ms":1.925,"prompt_per_second":519.4805194805194,"predicted_n":5,"predicted_ms":23.408,"predicted_per_token_ms":4.6816,"predicted_per_second":213.6021872863978}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798369839,"id":"chatcmpl-AtgY63zC22a03PyZBKCY7ruCzUxGAxpC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798369839,"id":"chatcmpl-AtgY63zC22a03PyZBKCY7ruCzUxGAxpC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.925,"prompt_per_token_ms":1.925,"prompt_per_second":519.4805194805194,"predicted_n":5,"predicted_ms":23.408,"predicted_per_token_ms":4.6816,"predicted_per_second":213.6021872863978}}

        data: [DONE]

- stopcheck:
    cells: [held-over-several-tokens stream stop-text]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ti5qfqccccccccccccccccccccccccccccccccccccccccccn65ph5ccccccccccccccccccccccccccccccccccccccccccdrcw4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7qc34zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfqn4xd333333333333333333333333333333333333333333mjnmpfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798369840,"id":"chatcmpl-KtGQnttv7BAoNdCgt7NxespNyeIeKZMc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798369840,"id":"chatcmpl-KtGQnttv7BAoNdCgt7NxespNyeIeKZMc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C"}}],"created":1798369840,"id":"chatcmpl-KtGQnttv7BAoNdCgt7NxespNyeIeKZMc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"at C"}}],"created":1798369840,"id":"chatcmpl-KtGQnttv7BAoNdCgt7NxespNyeIeKZMc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"at CF"}}],"created":1798369840,"id":"chatcmpl-KtGQnttv7BAoNdCgt7NxespNyeIeKZMc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798369840,"id":"chatcmpl-KtGQnttv7BAoNdCgt7NxespNyeIeKZMc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798369840,"id":"chatcmpl-KtGQnttv7BAoNdCgt7NxespNyeIeKZMc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":18}},"timings":{"cache_n":18,"prompt_n":320,"prompt_ms":77.513,"prompt_per_token_ms":0.24222812500000002,"prompt_per_second":4128.339762362442,"predicted_n":4,"predicted_ms":15.099,"predicted_per_token_ms":3.77475,"predicted_per_second":264.91820650374194}}

        data: [DONE]

- stopcheck:
    cells: [held-over-several-tokens stream stop-text]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["CFB"], "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ti5qfqccccccccccccccccccccccccccccccccccccccccccn65ph5ccccccccccccccccccccccccccccccccccccccccccdrcw4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7qc34zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfqn4xd333333333333333333333333333333333333333333mjnmpfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798369840,"id":"chatcmpl-3XJHqNDsL46o5Yv3o3hI4lJmJAB6KBTd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798369840,"id":"chatcmpl-3XJHqNDsL46o5Yv3o3hI4lJmJAB6KBTd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798369840,"id":"chatcmpl-3XJHqNDsL46o5Yv3o3hI4lJmJAB6KBTd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798369840,"id":"chatcmpl-3XJHqNDsL46o5Yv3o3hI4lJmJAB6KBTd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.721,"prompt_per_token_ms":2.721,"prompt_per_second":367.5119441381845,"predicted_n":4,"predicted_ms":19.907,"predicted_per_token_ms":4.97675,"predicted_per_second":200.93434470286834}}

        data: [DONE]

- stopcheck:
    cells: [held-over-several-tokens stream stop-text]
    role: counter
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["#"], "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ti5qfqccccccccccccccccccccccccccccccccccccccccccn65ph5ccccccccccccccccccccccccccccccccccccccccccdrcw4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7qc34zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfqn4xd333333333333333333333333333333333333333333mjnmpfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798369840,"id":"chatcmpl-lIaz30ZY1eutHprBcTnbf2kK8IwdpApr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798369840,"id":"chatcmpl-lIaz30ZY1eutHprBcTnbf2kK8IwdpApr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C"}}],"created":1798369840,"id":"chatcmpl-lIaz30ZY1eutHprBcTnbf2kK8IwdpApr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"at C"}}],"created":1798369840,"id":"chatcmpl-lIaz30ZY1eutHprBcTnbf2kK8IwdpApr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"at CF"}}],"created":1798369840,"id":"chatcmpl-lIaz30ZY1eutHprBcTnbf2kK8IwdpApr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798369840,"id":"chatcmpl-lIaz30ZY1eutHprBcTnbf2kK8IwdpApr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798369840,"id":"chatcmpl-lIaz30ZY1eutHprBcTnbf2kK8IwdpApr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.117,"prompt_per_token_ms":2.117,"prompt_per_second":472.3665564478035,"predicted_n":4,"predicted_ms":16.439,"predicted_per_token_ms":4.10975,"predicted_per_second":243.32380315104325}}

        data: [DONE]

- stopcheck:
    cells: [limit-cuts-character-after-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "techhs6cccccccccccccccccccccccccccccccccccccccccnwpmxzjcccccccccccccccccccccccccccccccccccccccccda64ln2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kduvvfbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjddas33333333333333333333333333333333333333333mi4cfvurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Hello,ENDs"}}],"created":1798274000,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-7PWYw5fAEi2FBrvaHQcYbdS5rZngjw79","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":234.342,"prompt_per_token_ms":0.7300373831775702,"prompt_per_second":1369.7928668356503,"predicted_n":5,"predicted_ms":87.78,"predicted_per_token_ms":17.556,"predicted_per_second":56.96058327637275}}'
- stopcheck:
    cells: [limit-cuts-character-after-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "techhs6cccccccccccccccccccccccccccccccccccccccccnwpmxzjcccccccccccccccccccccccccccccccccccccccccda64ln2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kduvvfbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjddas33333333333333333333333333333333333333333mi4cfvurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,"}}],"created":1798274000,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-PWiFqjJaocKeJQrxlzGqs6opGiFqWHjo","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":24.54,"prompt_per_token_ms":24.54,"prompt_per_second":40.74979625101874,"predicted_n":3,"predicted_ms":51.602,"predicted_per_token_ms":17.200666666666667,"predicted_per_second":58.13728150071704}}'
- stopcheck:
    cells: [limit-cuts-character-after-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "techhs6cccccccccccccccccccccccccccccccccccccccccnwpmxzjcccccccccccccccccccccccccccccccccccccccccda64ln2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kduvvfbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjddas33333333333333333333333333333333333333333mi4cfvurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798274000,"id":"chatcmpl-7vmmRZ43HjxubIT2kVv5NNuhGJKv3dsu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798274000,"id":"chatcmpl-7vmmRZ43HjxubIT2kVv5NNuhGJKv3dsu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798274000,"id":"chatcmpl-7vmmRZ43HjxubIT2kVv5NNuhGJKv3dsu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798274000,"id":"chatcmpl-7vmmRZ43HjxubIT2kVv5NNuhGJKv3dsu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s"}}],"created":1798274001,"id":"chatcmpl-7vmmRZ43HjxubIT2kVv5NNuhGJKv3dsu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798274001,"id":"chatcmpl-7vmmRZ43HjxubIT2kVv5NNuhGJKv3dsu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798274001,"id":"chatcmpl-7vmmRZ43HjxubIT2kVv5NNuhGJKv3dsu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":41.651,"prompt_per_token_ms":41.651,"prompt_per_second":24.009027394300254,"predicted_n":5,"predicted_ms":149.933,"predicted_per_token_ms":29.9866,"predicted_per_second":33.34822887556442}}

        data: [DONE]

- stopcheck:
    cells: [limit-cuts-character-after-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "techhs6cccccccccccccccccccccccccccccccccccccccccnwpmxzjcccccccccccccccccccccccccccccccccccccccccda64ln2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kduvvfbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjddas33333333333333333333333333333333333333333mi4cfvurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798274001,"id":"chatcmpl-JGe9Z1CivDKEdZ671ImZbOTB7HNXSP6s","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798274001,"id":"chatcmpl-JGe9Z1CivDKEdZ671ImZbOTB7HNXSP6s","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798274001,"id":"chatcmpl-JGe9Z1CivDKEdZ671ImZbOTB7HNXSP6s","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798274001,"id":"chatcmpl-JGe9Z1CivDKEdZ671ImZbOTB7HNXSP6s","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798274001,"id":"chatcmpl-JGe9Z1CivDKEdZ671ImZbOTB7HNXSP6s","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":26.584,"prompt_per_token_ms":26.584,"prompt_per_second":37.61661149563648,"predicted_n":3,"predicted_ms":50.88,"predicted_per_token_ms":16.96,"predicted_per_second":58.96226415094339}}

        data: [DONE]

...
