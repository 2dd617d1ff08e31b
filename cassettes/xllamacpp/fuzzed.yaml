# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: xllamacpp, protocol: openai-chat, model: scripted, version: 2026.10.11549 (the xllamacpp binding of llama.cpp), scripted: true, recorded_at: '2026-12-30T05:37:06Z', release: 4}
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
      backing: {held-text-lost: 1}
    held-over-several-tokens stream 0 counter-test:
      fingerprint: ca6e4e4c35f6
      recording: 0
      way: scripted
      stops:
      - ['#']
      varies: {cell: held-over-several-tokens stream, attempt: 0, code: counter-test, mode: stream}
    held-over-several-tokens stream 0 at-limit:
      fingerprint: ca6e4e4c35f6
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: {cell: held-over-several-tokens stream, attempt: 0, code: at-limit, mode: stream, case: '{"id":"held-over-several-tokens","emits":["Hello"," E","at E","at EN","D"," tail"],"stop":["END"]}'}
    held-over-several-tokens stream 0 stop-text:
      fingerprint: ca6e4e4c35f6
      recording: 0
      way: scripted
      stops:
      - [CFB]
      varies: {cell: held-over-several-tokens stream, attempt: 0, code: stop-text, mode: stream, case: '{"id":"held-over-several-tokens","emits":[{"bytes":"48656c6c6f"},{"bytes":"2043"},{"bytes":"61742043"},{"bytes":"6174204346"},{"bytes":"42"},{"bytes":"207461696c"}],"stop":["CFB"],"max_tokens":4}'}
    held-over-several-tokens stream 0 stop-text 0 counter-test:
      fingerprint: ca6e4e4c35f6
      recording: 0
      way: scripted
      stops:
      - ['#']
      varies: {cell: held-over-several-tokens stream 0 stop-text, attempt: 0, code: counter-test, mode: stream}
    limit-cuts-character-after-match whole:
      fingerprint: 32f922b2d7af
      recording: 0
      way: scripted
      stops:
      - [END]
    limit-cuts-character-after-match stream:
      fingerprint: 32f922b2d7af
      recording: 0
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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Hello Eat Eat EN"}}],"created":1798609041,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-sy1YyHS28gflOXbqTEDtepbispTWMh5y","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":101.157,"prompt_per_token_ms":0.316115625,"prompt_per_second":3163.399468153465,"predicted_n":4,"predicted_ms":19.627,"predicted_per_token_ms":6.542333333333333,"predicted_per_second":152.85066490039233}}'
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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Hello Eat Eat EN"}}],"created":1798609041,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-B7jlatIehwWnNYxsjUK2kIrKQE3jVhlB","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":8.771,"prompt_per_token_ms":8.771,"prompt_per_second":114.01208528103977,"predicted_n":4,"predicted_ms":23.363,"predicted_per_token_ms":7.7876666666666665,"predicted_per_second":128.4081667594059}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609041,"id":"chatcmpl-likFZvNwHWH0ZXrT7OeOnoJDJgXtIfRY","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609041,"id":"chatcmpl-likFZvNwHWH0ZXrT7OeOnoJDJgXtIfRY","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" E"}}],"created":1798609041,"id":"chatcmpl-likFZvNwHWH0ZXrT7OeOnoJDJgXtIfRY","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"at E"}}],"created":1798609041,"id":"chatcmpl-likFZvNwHWH0ZXrT7OeOnoJDJgXtIfRY","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"at EN"}}],"created":1798609041,"id":"chatcmpl-likFZvNwHWH0ZXrT7OeOnoJDJgXtIfRY","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609041,"id":"chatcmpl-likFZvNwHWH0ZXrT7OeOnoJDJgXtIfRY","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609041,"id":"chatcmpl-likFZvNwHWH0ZXrT7OeOnoJDJgXtIfRY","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.146,"prompt_per_token_ms":7.146,"prompt_per_second":139.93842709207948,"predicted_n":4,"predicted_ms":28.367,"predicted_per_token_ms":9.455666666666668,"predicted_per_second":105.75668911058625}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609041,"id":"chatcmpl-B1WDAMpmgm5fDIDvaHKTdH4FnqQCaXJG","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609041,"id":"chatcmpl-B1WDAMpmgm5fDIDvaHKTdH4FnqQCaXJG","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609041,"id":"chatcmpl-B1WDAMpmgm5fDIDvaHKTdH4FnqQCaXJG","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609041,"id":"chatcmpl-B1WDAMpmgm5fDIDvaHKTdH4FnqQCaXJG","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":8.744,"prompt_per_token_ms":8.744,"prompt_per_second":114.36413540713633,"predicted_n":4,"predicted_ms":22.196,"predicted_per_token_ms":7.398666666666667,"predicted_per_second":135.15948819607135}}

        data: [DONE]

- stopcheck:
    cells: [held-over-several-tokens stream 0 counter-test]
    role: reply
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609041,"id":"chatcmpl-M7klqf9Zk5EImhGB439avS6Tz8wkOasv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609041,"id":"chatcmpl-M7klqf9Zk5EImhGB439avS6Tz8wkOasv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" E"}}],"created":1798609041,"id":"chatcmpl-M7klqf9Zk5EImhGB439avS6Tz8wkOasv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"at E"}}],"created":1798609041,"id":"chatcmpl-M7klqf9Zk5EImhGB439avS6Tz8wkOasv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"at EN"}}],"created":1798609041,"id":"chatcmpl-M7klqf9Zk5EImhGB439avS6Tz8wkOasv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609041,"id":"chatcmpl-M7klqf9Zk5EImhGB439avS6Tz8wkOasv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609041,"id":"chatcmpl-M7klqf9Zk5EImhGB439avS6Tz8wkOasv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":10.065,"prompt_per_token_ms":10.065,"prompt_per_second":99.35419771485346,"predicted_n":4,"predicted_ms":11.137,"predicted_per_token_ms":3.7123333333333335,"predicted_per_second":269.3723623956182}}

        data: [DONE]

- stopcheck:
    cells: [held-over-several-tokens stream 0 at-limit]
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609084,"id":"chatcmpl-VnkeYjPzZF3hnMIi5TmPGxwwwt414vh9","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609084,"id":"chatcmpl-VnkeYjPzZF3hnMIi5TmPGxwwwt414vh9","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" E"}}],"created":1798609084,"id":"chatcmpl-VnkeYjPzZF3hnMIi5TmPGxwwwt414vh9","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"at E"}}],"created":1798609084,"id":"chatcmpl-VnkeYjPzZF3hnMIi5TmPGxwwwt414vh9","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"at EN"}}],"created":1798609084,"id":"chatcmpl-VnkeYjPzZF3hnMIi5TmPGxwwwt414vh9","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"D"}}],"created":1798609084,"id":"chatcmpl-VnkeYjPzZF3hnMIi5TmPGxwwwt414vh9","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798609084,"id":"chatcmpl-VnkeYjPzZF3hnMIi5TmPGxwwwt414vh9","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609085,"id":"chatcmpl-VnkeYjPzZF3hnMIi5TmPGxwwwt414vh9","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609085,"id":"chatcmpl-VnkeYjPzZF3hnMIi5TmPGxwwwt414vh9","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.471,"prompt_per_token_ms":5.471,"prompt_per_second":182.78194114421495,"predicted_n":7,"predicted_ms":40.384,"predicted_per_token_ms":6.730666666666667,"predicted_per_second":148.57369255150553}}

        data: [DONE]

- stopcheck:
    cells: [held-over-several-tokens stream 0 at-limit]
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609085,"id":"chatcmpl-YGoh4kWwVinCpTuglN2zPWbAKFmq5M1w","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609085,"id":"chatcmpl-YGoh4kWwVinCpTuglN2zPWbAKFmq5M1w","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Eat Eat "}}],"created":1798609085,"id":"chatcmpl-YGoh4kWwVinCpTuglN2zPWbAKFmq5M1w","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.87,"prompt_per_token_ms":7.87,"prompt_per_second":127.06480304955527,"predicted_n":5,"predicted_ms":27.869,"predicted_per_token_ms":6.96725,"predicted_per_second":143.52865190713698}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609085,"id":"chatcmpl-YGoh4kWwVinCpTuglN2zPWbAKFmq5M1w","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609085,"id":"chatcmpl-YGoh4kWwVinCpTuglN2zPWbAKFmq5M1w","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.87,"prompt_per_token_ms":7.87,"prompt_per_second":127.06480304955527,"predicted_n":5,"predicted_ms":27.869,"predicted_per_token_ms":6.96725,"predicted_per_second":143.52865190713698}}

        data: [DONE]

- stopcheck:
    cells: [held-over-several-tokens stream 0 stop-text]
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609085,"id":"chatcmpl-oAUSlXQUvbkjg4rDZH8qxIDYSx7JeXiy","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609085,"id":"chatcmpl-oAUSlXQUvbkjg4rDZH8qxIDYSx7JeXiy","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C"}}],"created":1798609085,"id":"chatcmpl-oAUSlXQUvbkjg4rDZH8qxIDYSx7JeXiy","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"at C"}}],"created":1798609085,"id":"chatcmpl-oAUSlXQUvbkjg4rDZH8qxIDYSx7JeXiy","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"at CF"}}],"created":1798609085,"id":"chatcmpl-oAUSlXQUvbkjg4rDZH8qxIDYSx7JeXiy","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609085,"id":"chatcmpl-oAUSlXQUvbkjg4rDZH8qxIDYSx7JeXiy","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609085,"id":"chatcmpl-oAUSlXQUvbkjg4rDZH8qxIDYSx7JeXiy","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":18}},"timings":{"cache_n":18,"prompt_n":320,"prompt_ms":140.968,"prompt_per_token_ms":0.44052499999999994,"prompt_per_second":2270.0187276545034,"predicted_n":4,"predicted_ms":25.611,"predicted_per_token_ms":8.537,"predicted_per_second":117.13716762328687}}

        data: [DONE]

- stopcheck:
    cells: [held-over-several-tokens stream 0 stop-text]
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609085,"id":"chatcmpl-fVraxhjF3xteIfAD07LL4DBFQYmhZDdI","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609085,"id":"chatcmpl-fVraxhjF3xteIfAD07LL4DBFQYmhZDdI","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609085,"id":"chatcmpl-fVraxhjF3xteIfAD07LL4DBFQYmhZDdI","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609085,"id":"chatcmpl-fVraxhjF3xteIfAD07LL4DBFQYmhZDdI","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":9.312,"prompt_per_token_ms":9.312,"prompt_per_second":107.38831615120276,"predicted_n":4,"predicted_ms":14.232,"predicted_per_token_ms":4.744,"predicted_per_second":210.79258010118042}}

        data: [DONE]

- stopcheck:
    cells: [held-over-several-tokens stream 0 stop-text 0 counter-test]
    role: reply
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609085,"id":"chatcmpl-UKWsycmPJtWhfrX1ilPtqTAuTYpg0Zz9","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609085,"id":"chatcmpl-UKWsycmPJtWhfrX1ilPtqTAuTYpg0Zz9","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C"}}],"created":1798609085,"id":"chatcmpl-UKWsycmPJtWhfrX1ilPtqTAuTYpg0Zz9","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"at C"}}],"created":1798609085,"id":"chatcmpl-UKWsycmPJtWhfrX1ilPtqTAuTYpg0Zz9","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"at CF"}}],"created":1798609085,"id":"chatcmpl-UKWsycmPJtWhfrX1ilPtqTAuTYpg0Zz9","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609085,"id":"chatcmpl-UKWsycmPJtWhfrX1ilPtqTAuTYpg0Zz9","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609085,"id":"chatcmpl-UKWsycmPJtWhfrX1ilPtqTAuTYpg0Zz9","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.644,"prompt_per_token_ms":3.644,"prompt_per_second":274.423710208562,"predicted_n":4,"predicted_ms":16.033,"predicted_per_token_ms":5.344333333333334,"predicted_per_second":187.1140772157425}}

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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Hello,ENDs"}}],"created":1798609041,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-jQu85oCTSjsudIDx6QhbN9g5NIt6sGG2","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":91.947,"prompt_per_token_ms":0.28733437500000003,"prompt_per_second":3480.26580530088,"predicted_n":5,"predicted_ms":32.321,"predicted_per_token_ms":8.08025,"predicted_per_second":123.75854707465736}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,"}}],"created":1798609041,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-pa7olP8L1HWf1lvgI2j6PjwZg0XIF6IT","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":9.492,"prompt_per_token_ms":9.492,"prompt_per_second":105.35187526337968,"predicted_n":3,"predicted_ms":18.466,"predicted_per_token_ms":9.233,"predicted_per_second":108.30715910321672}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609041,"id":"chatcmpl-ZiEgdK4uVfJkHZLqZWlhR4JeWwsCspC2","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609041,"id":"chatcmpl-ZiEgdK4uVfJkHZLqZWlhR4JeWwsCspC2","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609041,"id":"chatcmpl-ZiEgdK4uVfJkHZLqZWlhR4JeWwsCspC2","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798609041,"id":"chatcmpl-ZiEgdK4uVfJkHZLqZWlhR4JeWwsCspC2","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s"}}],"created":1798609041,"id":"chatcmpl-ZiEgdK4uVfJkHZLqZWlhR4JeWwsCspC2","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609041,"id":"chatcmpl-ZiEgdK4uVfJkHZLqZWlhR4JeWwsCspC2","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609041,"id":"chatcmpl-ZiEgdK4uVfJkHZLqZWlhR4JeWwsCspC2","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":9.712,"prompt_per_token_ms":9.712,"prompt_per_second":102.9654036243822,"predicted_n":5,"predicted_ms":37.972,"predicted_per_token_ms":9.493,"predicted_per_second":105.34077741493732}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609041,"id":"chatcmpl-xtEBHVlmqaDWiKmfiTDRB6z3c677FDXO","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609041,"id":"chatcmpl-xtEBHVlmqaDWiKmfiTDRB6z3c677FDXO","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609041,"id":"chatcmpl-xtEBHVlmqaDWiKmfiTDRB6z3c677FDXO","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609041,"id":"chatcmpl-xtEBHVlmqaDWiKmfiTDRB6z3c677FDXO","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609041,"id":"chatcmpl-xtEBHVlmqaDWiKmfiTDRB6z3c677FDXO","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":118.635,"prompt_per_token_ms":118.635,"prompt_per_second":8.429215661482699,"predicted_n":3,"predicted_ms":16.346,"predicted_per_token_ms":8.173,"predicted_per_second":122.3540927444023}}

        data: [DONE]

...
