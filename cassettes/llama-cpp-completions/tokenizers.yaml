# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-completions, protocol: openai-completions, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-26T08:37:41Z', release: 2}
  - {provider: llama-cpp-completions, protocol: openai-completions, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-27T11:11:32Z', release: 3}
  exchanges: 72
  cells:
    bare-stop-in-spaced-token whole:
      fingerprint: aecf1bfdc152
      recording: 0
      way: scripted
      stops:
      - [END]
    bare-stop-in-spaced-token stream:
      fingerprint: aecf1bfdc152
      recording: 0
      way: scripted
      stops:
      - [END]
    spaced-stop-in-spaced-token whole:
      fingerprint: 1c4d1094b569
      recording: 0
      way: scripted
      stops:
      - [' END']
    spaced-stop-in-spaced-token stream:
      fingerprint: 1c4d1094b569
      recording: 0
      way: scripted
      stops:
      - [' END']
    spaced-stop-with-separate-space whole:
      fingerprint: 7460aba50065
      recording: 0
      way: scripted
      stops:
      - [' END']
    spaced-stop-with-separate-space stream:
      fingerprint: 7460aba50065
      recording: 0
      way: scripted
      stops:
      - [' END']
    bare-stop-gains-no-space whole:
      fingerprint: 7e98620706b3
      recording: 0
      way: scripted
      stops:
      - [END]
    bare-stop-gains-no-space stream:
      fingerprint: 7e98620706b3
      recording: 0
      way: scripted
      stops:
      - [END]
    spaced-stop-needs-its-space whole:
      fingerprint: c686656efd6e
      recording: 0
      way: scripted
      stops:
      - [' END']
    spaced-stop-needs-its-space stream:
      fingerprint: c686656efd6e
      recording: 0
      way: scripted
      stops:
      - [' END']
    space-marker-is-no-space whole:
      fingerprint: a0d65a4e3c43
      recording: 0
      way: scripted
      stops:
      - [▁END]
    space-marker-is-no-space stream:
      fingerprint: a0d65a4e3c43
      recording: 0
      way: scripted
      stops:
      - [▁END]
    stop-in-fallback-bytes whole:
      fingerprint: e67c87c6a0df
      recording: 0
      way: scripted
      stops:
      - ["\U0001F9A9"]
    stop-in-fallback-bytes stream:
      fingerprint: e67c87c6a0df
      recording: 0
      way: scripted
      stops:
      - ["\U0001F9A9"]
    newline-as-fallback-byte whole:
      fingerprint: d209a1b4d32a
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
    newline-as-fallback-byte stream:
      fingerprint: d209a1b4d32a
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
    match-ends-beside-half-a-character whole:
      fingerprint: 70d32bab7036
      recording: 1
      way: scripted
      stops:
      - ['a ']
      known: [fail, '', stop-ignored]
    match-ends-beside-half-a-character whole split-match:
      fingerprint: 70d32bab7036
      recording: 1
      way: scripted
      stops:
      - ['a ']
      varies: [match-ends-beside-half-a-character whole, split-match, whole, '{"id":"match-ends-beside-half-a-character","emits":[{"bytes":"6f6e65"},{"bytes":"2c"},{"bytes":"6120e29c"},{"bytes":"93"},{"bytes":"206f66"},{"bytes":"206974"}],"stop":["a "]}']
    match-ends-beside-half-a-character whole inside-token:
      fingerprint: 70d32bab7036
      recording: 1
      way: scripted
      stops:
      - ['a ']
      varies: [match-ends-beside-half-a-character whole, inside-token, whole, '{"id":"match-ends-beside-half-a-character","emits":[{"bytes":"6f6e65"},{"bytes":"2c"},{"bytes":"61"},{"bytes":"20"},{"bytes":"e29c"},{"bytes":"93"},{"bytes":"206f66"},{"bytes":"206974"}],"stop":["a "]}']
    match-ends-beside-half-a-character whole non-ascii:
      fingerprint: 70d32bab7036
      recording: 1
      way: scripted
      stops:
      - ['a ']
      varies: [match-ends-beside-half-a-character whole, non-ascii, whole, '{"id":"match-ends-beside-half-a-character","emits":[{"bytes":"6f6e65"},{"bytes":"2c"},{"bytes":"61"},{"bytes":"204443"},{"bytes":"42"},{"bytes":"206f66"},{"bytes":"206974"}],"stop":["a "]}']
    match-ends-beside-half-a-character whole other-tokens:
      fingerprint: 70d32bab7036
      recording: 1
      way: scripted
      stops:
      - ['a ']
      varies: [match-ends-beside-half-a-character whole, other-tokens, whole, '{"id":"match-ends-beside-half-a-character","emits":[{"bytes":"6f6e65"},{"bytes":"2c"},{"bytes":"61"},{"bytes":"20"},{"bytes":"e29c"},{"bytes":"93"},{"bytes":"206f66"},{"bytes":"206974"}],"stop":["a "]}']
    match-ends-beside-half-a-character whole stop-text:
      fingerprint: 70d32bab7036
      recording: 1
      way: scripted
      stops:
      - [CB]
      varies: [match-ends-beside-half-a-character whole, stop-text, whole, '{"id":"match-ends-beside-half-a-character","emits":[{"bytes":"6f6e65"},{"bytes":"2c"},{"bytes":"43"},{"bytes":"424847"},{"bytes":"44"},{"bytes":"426f66"},{"bytes":"426974"}],"stop":["CB"]}']
    match-ends-beside-half-a-character stream:
      fingerprint: 70d32bab7036
      recording: 1
      way: scripted
      stops:
      - ['a ']
      known: [fail, '', stop-ignored]
    held-text-before-fallback-byte whole:
      fingerprint: 1d8a6f3874bc
      recording: 1
      way: scripted
      stops:
      - [END]
    held-text-before-fallback-byte stream:
      fingerprint: 1d8a6f3874bc
      recording: 1
      way: scripted
      stops:
      - [END]
      known: [fail, '', held-text-lost]
    held-text-before-fallback-byte stream at-limit:
      fingerprint: 1d8a6f3874bc
      recording: 1
      way: scripted
      stops:
      - [END]
      varies: [held-text-before-fallback-byte stream, at-limit, stream, '{"id":"held-text-before-fallback-byte","emits":["one"," E",{"bytes":"e6"},{"bytes":"97"},{"bytes":"a5"}," of"],"stop":["END"]}']
    held-text-before-fallback-byte stream non-ascii:
      fingerprint: 1d8a6f3874bc
      recording: 1
      way: scripted
      stops:
      - [END]
      varies: [held-text-before-fallback-byte stream, non-ascii, stream, '{"id":"held-text-before-fallback-byte","emits":[{"bytes":"6f6e65"},{"bytes":"2045"},{"bytes":"43"},{"bytes":"41"},{"bytes":"42"},{"bytes":"206f66"}],"stop":["END"],"max_tokens":3}']
    held-text-before-fallback-byte stream stop-text:
      fingerprint: 1d8a6f3874bc
      recording: 1
      way: scripted
      stops:
      - [BCA]
      varies: [held-text-before-fallback-byte stream, stop-text, stream, '{"id":"held-text-before-fallback-byte","emits":[{"bytes":"6f6e65"},{"bytes":"2042"},{"bytes":"49"},{"bytes":"47"},{"bytes":"48"},{"bytes":"206f66"}],"stop":["BCA"],"max_tokens":3}']
    control-token-name-spelled-out whole:
      fingerprint: b91711456f37
      recording: 0
      way: scripted
      stops:
      - ['[INST]', </s>]
    control-token-name-spelled-out stream:
      fingerprint: b91711456f37
      recording: 0
      way: scripted
      stops:
      - ['[INST]', </s>]
    control-token-before-match whole:
      fingerprint: 42757aeffc9b
      recording: 0
      way: scripted
      stops:
      - [END]
    control-token-before-match stream:
      fingerprint: 42757aeffc9b
      recording: 0
      way: scripted
      stops:
      - [END]
    two-stops-in-a-real-token whole:
      fingerprint: 8b13b75896c1
      recording: 1
      way: scripted
      stops:
      - - "\n"
        - .
    two-stops-in-a-real-token stream:
      fingerprint: 8b13b75896c1
      recording: 1
      way: scripted
      stops:
      - - "\n"
        - .
    logprobs-on-real-tokens whole:
      fingerprint: 7d3fbdb2b105
      recording: 1
      way: scripted
      stops:
      - - "\nUser:"
    logprobs-on-real-tokens whole split-match:
      fingerprint: 7d3fbdb2b105
      recording: 1
      way: scripted
      stops:
      - - "\nUser:"
      varies: [logprobs-on-real-tokens whole, split-match, whole, '{"id":"logprobs-on-real-tokens","emits":[{"bytes":"48656c6c6f"},{"bytes":"207468657265"},{"bytes":"0a557365723a"},{"bytes":"204869"},{"bytes":"20616761696e"}],"stop":["\nUser:"],"observe":"logprobs","echo":false}']
    logprobs-on-real-tokens whole other-tokens:
      fingerprint: 7d3fbdb2b105
      recording: 1
      way: scripted
      stops:
      - - "\nUser:"
      varies: [logprobs-on-real-tokens whole, other-tokens, whole, '{"id":"logprobs-on-real-tokens","emits":[{"bytes":"48656c6c6f"},{"bytes":"207468657265"},{"bytes":"0a"},{"bytes":"55"},{"bytes":"73"},{"bytes":"65"},{"bytes":"72"},{"bytes":"3a"},{"bytes":"204869"},{"bytes":"20616761696e"}],"stop":["\nUser:"],"observe":"logprobs","echo":false}']
    logprobs-on-real-tokens whole stop-text:
      fingerprint: 7d3fbdb2b105
      recording: 1
      way: scripted
      stops:
      - [BDKFJC]
      varies: [logprobs-on-real-tokens whole, stop-text, whole, '{"id":"logprobs-on-real-tokens","emits":[{"bytes":"48466c6c6f"},{"bytes":"207468464a46"},{"bytes":"42"},{"bytes":"444b464a"},{"bytes":"43"},{"bytes":"204869"},{"bytes":"20616761696e"}],"stop":["BDKFJC"],"observe":"logprobs","echo":false}']
    logprobs-on-real-tokens stream:
      fingerprint: 7d3fbdb2b105
      recording: 1
      way: scripted
      stops:
      - - "\nUser:"
interactions:
- stopcheck:
    cells: [bare-stop-in-spaced-token whole, spaced-stop-in-spaced-token whole, space-marker-is-no-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one END of it","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274275,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-IzFHGLQavYO1YR1hksW0t2gW6Yzdq9cx","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":161.23,"prompt_per_token_ms":0.5022741433021807,"prompt_per_second":1990.9446132853689,"predicted_n":5,"predicted_ms":58.693,"predicted_per_token_ms":11.7386,"predicted_per_second":85.18903446748334}}'
- stopcheck:
    cells: [bare-stop-in-spaced-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one ","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274275,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":2,"prompt_tokens":321,"total_tokens":323,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-FkIs09D4HA9tym77xmk6QmM1uFBqAATF","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.801,"prompt_per_token_ms":3.801,"prompt_per_second":263.0886608787161,"predicted_n":2,"predicted_ms":10.96,"predicted_per_token_ms":5.48,"predicted_per_second":182.4817518248175}}'
- stopcheck:
    cells: [bare-stop-in-spaced-token stream, spaced-stop-in-spaced-token stream, space-marker-is-no-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798274275,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-WaL3MDzBQRllNIm9mmcEL0qRyLU0s8Hx"}

        data: {"choices":[{"text":" END","index":0,"logprobs":null,"finish_reason":null}],"created":1798274275,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-WaL3MDzBQRllNIm9mmcEL0qRyLU0s8Hx"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798274275,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-WaL3MDzBQRllNIm9mmcEL0qRyLU0s8Hx"}

        data: {"choices":[{"text":" it","index":0,"logprobs":null,"finish_reason":null}],"created":1798274275,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-WaL3MDzBQRllNIm9mmcEL0qRyLU0s8Hx"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274275,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-WaL3MDzBQRllNIm9mmcEL0qRyLU0s8Hx"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274275,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-WaL3MDzBQRllNIm9mmcEL0qRyLU0s8Hx","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":18.316,"prompt_per_token_ms":18.316,"prompt_per_second":54.59707359685521,"predicted_n":5,"predicted_ms":60.313,"predicted_per_token_ms":12.0626,"predicted_per_second":82.90086714307031}}

        data: [DONE]

- stopcheck:
    cells: [bare-stop-in-spaced-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798274275,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-lgZHY2sctdlODWo1ZH3oaz9mznV6D5pc"}

        data: {"choices":[{"text":" ","index":0,"logprobs":null,"finish_reason":null}],"created":1798274275,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-lgZHY2sctdlODWo1ZH3oaz9mznV6D5pc","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.38,"prompt_per_token_ms":3.38,"prompt_per_second":295.85798816568047,"predicted_n":2,"predicted_ms":8.739,"predicted_per_token_ms":4.3695,"predicted_per_second":228.85913720105273}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274275,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":2,"prompt_tokens":321,"total_tokens":323,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-lgZHY2sctdlODWo1ZH3oaz9mznV6D5pc","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.38,"prompt_per_token_ms":3.38,"prompt_per_second":295.85798816568047,"predicted_n":2,"predicted_ms":8.739,"predicted_per_token_ms":4.3695,"predicted_per_second":228.85913720105273}}

        data: [DONE]

- stopcheck:
    cells: [spaced-stop-in-spaced-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274275,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":2,"prompt_tokens":321,"total_tokens":323,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-5X2uhOQk74NMvttNv98hogtJ6D8dCLaF","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.99,"prompt_per_token_ms":2.99,"prompt_per_second":334.44816053511704,"predicted_n":2,"predicted_ms":12.464,"predicted_per_token_ms":6.232,"predicted_per_second":160.46213093709883}}'
- stopcheck:
    cells: [spaced-stop-in-spaced-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798274275,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-abZZnlmqnjGLGcyALozFI8SPUlSwiOn7"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274275,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-abZZnlmqnjGLGcyALozFI8SPUlSwiOn7","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":10.336,"prompt_per_token_ms":10.336,"prompt_per_second":96.74922600619195,"predicted_n":2,"predicted_ms":19.21,"predicted_per_token_ms":9.605,"predicted_per_second":104.11244143675168}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274275,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":2,"prompt_tokens":321,"total_tokens":323,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-abZZnlmqnjGLGcyALozFI8SPUlSwiOn7","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":10.336,"prompt_per_token_ms":10.336,"prompt_per_second":96.74922600619195,"predicted_n":2,"predicted_ms":19.21,"predicted_per_token_ms":9.605,"predicted_per_second":104.11244143675168}}

        data: [DONE]

- stopcheck:
    cells: [spaced-stop-with-separate-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "nrc6nccccccccccccccccccccccccccccccccccccccccccc57ptvcccccccccccccccccccccccccccccccccccccccccccqz6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrftdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one END of it","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274275,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-Vj6V3DTgF7iSJ0tEbW9pS6bPSYrlM4hE","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":136.168,"prompt_per_token_ms":0.4241993769470405,"prompt_per_second":2357.382057458434,"predicted_n":6,"predicted_ms":47.247,"predicted_per_token_ms":7.8745,"predicted_per_second":126.99218998031621}}'
- stopcheck:
    cells: [spaced-stop-with-separate-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "nrc6nccccccccccccccccccccccccccccccccccccccccccc57ptvcccccccccccccccccccccccccccccccccccccccccccqz6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrftdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274275,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-pSHbKAps4sOy5bumGTBYIF7292iPhGUA","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":16.05,"prompt_per_token_ms":16.05,"prompt_per_second":62.30529595015576,"predicted_n":3,"predicted_ms":24.957,"predicted_per_token_ms":8.319,"predicted_per_second":120.20675561966581}}'
- stopcheck:
    cells: [spaced-stop-with-separate-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "nrc6nccccccccccccccccccccccccccccccccccccccccccc57ptvcccccccccccccccccccccccccccccccccccccccccccqz6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrftdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798274275,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-4zb4Wv4EkVgtY3HZIOslBQNakc8fs0ei"}

        data: {"choices":[{"text":" ","index":0,"logprobs":null,"finish_reason":null}],"created":1798274276,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-4zb4Wv4EkVgtY3HZIOslBQNakc8fs0ei"}

        data: {"choices":[{"text":"END","index":0,"logprobs":null,"finish_reason":null}],"created":1798274276,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-4zb4Wv4EkVgtY3HZIOslBQNakc8fs0ei"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798274276,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-4zb4Wv4EkVgtY3HZIOslBQNakc8fs0ei"}

        data: {"choices":[{"text":" it","index":0,"logprobs":null,"finish_reason":null}],"created":1798274276,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-4zb4Wv4EkVgtY3HZIOslBQNakc8fs0ei"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274276,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-4zb4Wv4EkVgtY3HZIOslBQNakc8fs0ei"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274276,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-4zb4Wv4EkVgtY3HZIOslBQNakc8fs0ei","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":17.296,"prompt_per_token_ms":17.296,"prompt_per_second":57.816836262719704,"predicted_n":6,"predicted_ms":72.016,"predicted_per_token_ms":12.002666666666668,"predicted_per_second":83.31481892912686}}

        data: [DONE]

- stopcheck:
    cells: [spaced-stop-with-separate-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "nrc6nccccccccccccccccccccccccccccccccccccccccccc57ptvcccccccccccccccccccccccccccccccccccccccccccqz6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrftdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798274276,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-20cF1p6D0gZP2Ws5Y0RUEq8IQASMsVdQ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274276,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-20cF1p6D0gZP2Ws5Y0RUEq8IQASMsVdQ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274276,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-20cF1p6D0gZP2Ws5Y0RUEq8IQASMsVdQ","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":22.555,"prompt_per_token_ms":22.555,"prompt_per_second":44.336067390822436,"predicted_n":3,"predicted_ms":27.205,"predicted_per_token_ms":9.068333333333333,"predicted_per_second":110.27384671935306}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274276,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-20cF1p6D0gZP2Ws5Y0RUEq8IQASMsVdQ","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":22.555,"prompt_per_token_ms":22.555,"prompt_per_second":44.336067390822436,"predicted_n":3,"predicted_ms":27.205,"predicted_per_token_ms":9.068333333333333,"predicted_per_second":110.27384671935306}}

        data: [DONE]

- stopcheck:
    cells: [bare-stop-gains-no-space whole, spaced-stop-needs-its-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"oneEND of it","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274275,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-HWXLbauIMYYTasTgucAfFoela9Vb3v1U","timings":{"cache_n":1,"prompt_n":320,"prompt_ms":140.315,"prompt_per_token_ms":0.438484375,"prompt_per_second":2280.5829740227346,"predicted_n":5,"predicted_ms":52.742,"predicted_per_token_ms":10.548399999999999,"predicted_per_second":94.801107276933}}'
- stopcheck:
    cells: [bare-stop-gains-no-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274275,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":2,"prompt_tokens":321,"total_tokens":323,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-FcFU775om1r3CuPP6pRYO1sR9NjuNSoH","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":7.291,"prompt_per_token_ms":7.291,"prompt_per_second":137.1553970648745,"predicted_n":2,"predicted_ms":10.45,"predicted_per_token_ms":5.225,"predicted_per_second":191.38755980861245}}'
- stopcheck:
    cells: [bare-stop-gains-no-space stream, spaced-stop-needs-its-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798274276,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-mwmTTUQWeudnwOf1iLPP90KPcN7Kso9e"}

        data: {"choices":[{"text":"END","index":0,"logprobs":null,"finish_reason":null}],"created":1798274276,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-mwmTTUQWeudnwOf1iLPP90KPcN7Kso9e"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798274276,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-mwmTTUQWeudnwOf1iLPP90KPcN7Kso9e"}

        data: {"choices":[{"text":" it","index":0,"logprobs":null,"finish_reason":null}],"created":1798274276,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-mwmTTUQWeudnwOf1iLPP90KPcN7Kso9e"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274276,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-mwmTTUQWeudnwOf1iLPP90KPcN7Kso9e"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274276,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-mwmTTUQWeudnwOf1iLPP90KPcN7Kso9e","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":17.976,"prompt_per_token_ms":17.976,"prompt_per_second":55.629728526924794,"predicted_n":5,"predicted_ms":46.537,"predicted_per_token_ms":9.3074,"predicted_per_second":107.4413907213615}}

        data: [DONE]

- stopcheck:
    cells: [bare-stop-gains-no-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798274276,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-xxmZK3M6DQRlxI9Win9T0hxQDhHOD0qi"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274276,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-xxmZK3M6DQRlxI9Win9T0hxQDhHOD0qi","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":15.85,"prompt_per_token_ms":15.85,"prompt_per_second":63.09148264984227,"predicted_n":2,"predicted_ms":17.346,"predicted_per_token_ms":8.673,"predicted_per_second":115.30035743110804}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274276,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":2,"prompt_tokens":321,"total_tokens":323,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-xxmZK3M6DQRlxI9Win9T0hxQDhHOD0qi","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":15.85,"prompt_per_token_ms":15.85,"prompt_per_second":63.09148264984227,"predicted_n":2,"predicted_ms":17.346,"predicted_per_token_ms":8.673,"predicted_per_second":115.30035743110804}}

        data: [DONE]

- stopcheck:
    cells: [spaced-stop-needs-its-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"oneEND of it","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274276,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-FMwTKmexihrLlRVbQTHK1yG5MpLFbfRg","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":7.161,"prompt_per_token_ms":7.161,"prompt_per_second":139.64530093562354,"predicted_n":5,"predicted_ms":30.289,"predicted_per_token_ms":6.0578,"predicted_per_second":165.07643038726928}}'
- stopcheck:
    cells: [spaced-stop-needs-its-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798274276,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-l4ivfYwopOkBIDGdo9s0rymWLkXzYVS7"}

        data: {"choices":[{"text":"END","index":0,"logprobs":null,"finish_reason":null}],"created":1798274276,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-l4ivfYwopOkBIDGdo9s0rymWLkXzYVS7"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798274276,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-l4ivfYwopOkBIDGdo9s0rymWLkXzYVS7"}

        data: {"choices":[{"text":" it","index":0,"logprobs":null,"finish_reason":null}],"created":1798274276,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-l4ivfYwopOkBIDGdo9s0rymWLkXzYVS7"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274276,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-l4ivfYwopOkBIDGdo9s0rymWLkXzYVS7"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274276,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-l4ivfYwopOkBIDGdo9s0rymWLkXzYVS7","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":11.734,"prompt_per_token_ms":11.734,"prompt_per_second":85.22243054371911,"predicted_n":5,"predicted_ms":84.554,"predicted_per_token_ms":16.910800000000002,"predicted_per_second":59.13380798069873}}

        data: [DONE]

- stopcheck:
    cells: [space-marker-is-no-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["▁END"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one END of it","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274276,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-sjb94m7cVo9jxnA6avlMh68dhO7i1Tmx","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":9.624,"prompt_per_token_ms":9.624,"prompt_per_second":103.90689941812136,"predicted_n":5,"predicted_ms":34.41,"predicted_per_token_ms":6.882,"predicted_per_second":145.30659691950015}}'
- stopcheck:
    cells: [space-marker-is-no-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["▁END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798274276,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-4IBFN1NNZX0EA1ElvXvcHpVnbOjSAEfd"}

        data: {"choices":[{"text":" END","index":0,"logprobs":null,"finish_reason":null}],"created":1798274276,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-4IBFN1NNZX0EA1ElvXvcHpVnbOjSAEfd"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798274276,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-4IBFN1NNZX0EA1ElvXvcHpVnbOjSAEfd"}

        data: {"choices":[{"text":" it","index":0,"logprobs":null,"finish_reason":null}],"created":1798274276,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-4IBFN1NNZX0EA1ElvXvcHpVnbOjSAEfd"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274276,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-4IBFN1NNZX0EA1ElvXvcHpVnbOjSAEfd"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274276,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-4IBFN1NNZX0EA1ElvXvcHpVnbOjSAEfd","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":11.7,"prompt_per_token_ms":11.7,"prompt_per_second":85.47008547008548,"predicted_n":5,"predicted_ms":88.948,"predicted_per_token_ms":17.7896,"predicted_per_second":56.21261860862526}}

        data: [DONE]

- stopcheck:
    cells: [stop-in-fallback-bytes whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "nfq2x6nccccccccccccccccccccccccccccccccccccccccc5uyjbtvcccccccccccccccccccccccccccccccccccccccccqattdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkq35wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6rbiou3333333333333333333333333333333333333333336p7peorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: "{\"choices\":[{\"text\":\"one\U0001F9A9 of it\",\"index\":0,\"logprobs\":null,\"finish_reason\":\"stop\"}],\"created\":1798274277,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"usage\":{\"completion_tokens\":8,\"prompt_tokens\":321,\"total_tokens\":329,\"prompt_tokens_details\":{\"cached_tokens\":1}},\"id\":\"chatcmpl-Bo7kW0eh3XAMdIPgkfdhHlretmNSZQrk\",\"timings\":{\"cache_n\":1,\"prompt_n\":320,\"prompt_ms\":157.504,\"prompt_per_token_ms\":0.49219999999999997,\"prompt_per_second\":2031.6944331572531,\"predicted_n\":8,\"predicted_ms\":266.459,\"predicted_per_token_ms\":33.307375,\"predicted_per_second\":30.02338070772614}}"
- stopcheck:
    cells: [stop-in-fallback-bytes whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"\U0001F9A9\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": false, \"prompt\": \"nfq2x6nccccccccccccccccccccccccccccccccccccccccc5uyjbtvcccccccccccccccccccccccccccccccccccccccccqattdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkq35wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6rbiou3333333333333333333333333333333333333333336p7peorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\\n<|im_start|>assistant\\n\"}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274277,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-Q2d8DY3Dli4FwqfktH4rO5bB8T3jydfn","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":7.133,"prompt_per_token_ms":7.133,"prompt_per_second":140.19346698443852,"predicted_n":5,"predicted_ms":37.328,"predicted_per_token_ms":7.4656,"predicted_per_second":133.94770681525932}}'
- stopcheck:
    cells: [stop-in-fallback-bytes stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "nfq2x6nccccccccccccccccccccccccccccccccccccccccc5uyjbtvcccccccccccccccccccccccccccccccccccccccccqattdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkq35wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6rbiou3333333333333333333333333333333333333333336p7peorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"choices\":[{\"text\":\"one\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274277,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-kYNdI9DxTJaUNpj1mIn0SoZsTDP02sMd\"}\n\ndata: {\"choices\":[{\"text\":\"\U0001F9A9\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274277,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-kYNdI9DxTJaUNpj1mIn0SoZsTDP02sMd\"}\n\ndata: {\"choices\":[{\"text\":\" of\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274277,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-kYNdI9DxTJaUNpj1mIn0SoZsTDP02sMd\"}\n\ndata: {\"choices\":[{\"text\":\" it\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274277,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-kYNdI9DxTJaUNpj1mIn0SoZsTDP02sMd\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":null}],\"created\":1798274277,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"id\":\"chatcmpl-kYNdI9DxTJaUNpj1mIn0SoZsTDP02sMd\"}\n\ndata: {\"choices\":[{\"text\":\"\",\"index\":0,\"logprobs\":null,\"finish_reason\":\"stop\"}],\"created\":1798274277,\"model\":\"scripted.gguf\",\"system_fingerprint\":\"b1-3c585b3\",\"object\":\"text_completion\",\"usage\":{\"completion_tokens\":8,\"prompt_tokens\":321,\"total_tokens\":329,\"prompt_tokens_details\":{\"cached_tokens\":320}},\"id\":\"chatcmpl-kYNdI9DxTJaUNpj1mIn0SoZsTDP02sMd\",\"timings\":{\"cache_n\":320,\"prompt_n\":1,\"prompt_ms\":3.049,\"prompt_per_token_ms\":3.049,\"prompt_per_second\":327.97638570022957,\"predicted_n\":8,\"predicted_ms\":98.388,\"predicted_per_token_ms\":12.2985,\"predicted_per_second\":81.31072895068503}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [stop-in-fallback-bytes stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"\U0001F9A9\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"prompt\": \"nfq2x6nccccccccccccccccccccccccccccccccccccccccc5uyjbtvcccccccccccccccccccccccccccccccccccccccccqattdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkq35wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6rbiou3333333333333333333333333333333333333333336p7peorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\\n<|im_start|>assistant\\n\"}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798274277,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MN6kT9oSIlwO7gC7uxZLFups1kT6Hl6r"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274277,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-MN6kT9oSIlwO7gC7uxZLFups1kT6Hl6r","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":13.891,"prompt_per_token_ms":13.891,"prompt_per_second":71.98905766323519,"predicted_n":5,"predicted_ms":36.921,"predicted_per_token_ms":7.3842,"predicted_per_second":135.42428428265757}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274277,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-MN6kT9oSIlwO7gC7uxZLFups1kT6Hl6r","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":13.891,"prompt_per_token_ms":13.891,"prompt_per_second":71.98905766323519,"predicted_n":5,"predicted_ms":36.921,"predicted_per_token_ms":7.3842,"predicted_per_second":135.42428428265757}}

        data: [DONE]

- stopcheck:
    cells: [newline-as-fallback-byte whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "nz6g6ncccccccccccccccccccccccccccccccccccccccccc5yl4tvccccccccccccccccccccccccccccccccccccccccccqrwbwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfufywlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3r2ou3333333333333333333333333333333333333333333a2teorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one\nUser: of it","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274277,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-k4is1lQYuKlMVOcO3Hy2Bj5oKoPoofKl","timings":{"cache_n":1,"prompt_n":320,"prompt_ms":161.862,"prompt_per_token_ms":0.50581875,"prompt_per_second":1976.9927469078598,"predicted_n":7,"predicted_ms":99.003,"predicted_per_token_ms":14.143285714285714,"predicted_per_second":70.70492813349091}}'
- stopcheck:
    cells: [newline-as-fallback-byte whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "nz6g6ncccccccccccccccccccccccccccccccccccccccccc5yl4tvccccccccccccccccccccccccccccccccccccccccccqrwbwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfufywlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3r2ou3333333333333333333333333333333333333333333a2teorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274277,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-kCC54zcGHwkKV5ORxXGQ1xMVCVfKgpNQ","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.876,"prompt_per_token_ms":2.876,"prompt_per_second":347.70514603616135,"predicted_n":4,"predicted_ms":20.907,"predicted_per_token_ms":5.22675,"predicted_per_second":191.32348017410436}}'
- stopcheck:
    cells: [newline-as-fallback-byte stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "nz6g6ncccccccccccccccccccccccccccccccccccccccccc5yl4tvccccccccccccccccccccccccccccccccccccccccccqrwbwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfufywlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3r2ou3333333333333333333333333333333333333333333a2teorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798274277,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-pJHDyvD7y7fQDlNVsFDFsiF0DgwgLt8g"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798274277,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-pJHDyvD7y7fQDlNVsFDFsiF0DgwgLt8g"}

        data: {"choices":[{"text":"User","index":0,"logprobs":null,"finish_reason":null}],"created":1798274277,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-pJHDyvD7y7fQDlNVsFDFsiF0DgwgLt8g"}

        data: {"choices":[{"text":":","index":0,"logprobs":null,"finish_reason":null}],"created":1798274277,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-pJHDyvD7y7fQDlNVsFDFsiF0DgwgLt8g"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798274277,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-pJHDyvD7y7fQDlNVsFDFsiF0DgwgLt8g"}

        data: {"choices":[{"text":" it","index":0,"logprobs":null,"finish_reason":null}],"created":1798274277,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-pJHDyvD7y7fQDlNVsFDFsiF0DgwgLt8g"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274277,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-pJHDyvD7y7fQDlNVsFDFsiF0DgwgLt8g"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274277,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-pJHDyvD7y7fQDlNVsFDFsiF0DgwgLt8g","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":19.847,"prompt_per_token_ms":19.847,"prompt_per_second":50.38544868242052,"predicted_n":7,"predicted_ms":85.19,"predicted_per_token_ms":12.17,"predicted_per_second":82.16926869350863}}

        data: [DONE]

- stopcheck:
    cells: [newline-as-fallback-byte stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "nz6g6ncccccccccccccccccccccccccccccccccccccccccc5yl4tvccccccccccccccccccccccccccccccccccccccccccqrwbwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfufywlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3r2ou3333333333333333333333333333333333333333333a2teorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798274277,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-6elmNEC4ijns7DDxhDx2vxEq7AVK0GV0"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274277,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-6elmNEC4ijns7DDxhDx2vxEq7AVK0GV0"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274277,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-6elmNEC4ijns7DDxhDx2vxEq7AVK0GV0"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274277,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-6elmNEC4ijns7DDxhDx2vxEq7AVK0GV0","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.032,"prompt_per_token_ms":3.032,"prompt_per_second":329.81530343007915,"predicted_n":4,"predicted_ms":188.074,"predicted_per_token_ms":47.0185,"predicted_per_second":21.268224209619618}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274277,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-6elmNEC4ijns7DDxhDx2vxEq7AVK0GV0","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.032,"prompt_per_token_ms":3.032,"prompt_per_second":329.81530343007915,"predicted_n":4,"predicted_ms":188.074,"predicted_per_token_ms":47.0185,"predicted_per_second":21.268224209619618}}

        data: [DONE]

- stopcheck:
    cells: [match-ends-beside-half-a-character whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "neshp6nccccccccccccccccccccccccccccccccccccccccc5witrtvcccccccccccccccccccccccccccccccccccccccccqaauuwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkp6xwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjhwou333333333333333333333333333333333333333333ifyieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one,a ✓ of it","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369924,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":8,"prompt_tokens":321,"total_tokens":329,"prompt_tokens_details":{"cached_tokens":2}},"id":"chatcmpl-0GNDtG6LtyPsOBJtc90aPxG71fu36suB","timings":{"cache_n":2,"prompt_n":319,"prompt_ms":161.969,"prompt_per_token_ms":0.5077398119122257,"prompt_per_second":1969.5126845260513,"predicted_n":8,"predicted_ms":114.88,"predicted_per_token_ms":14.36,"predicted_per_second":69.63788300835655}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a "], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "neshp6nccccccccccccccccccccccccccccccccccccccccc5witrtvcccccccccccccccccccccccccccccccccccccccccqaauuwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkp6xwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjhwou333333333333333333333333333333333333333333ifyieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one,a ✓ of it","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369925,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":8,"prompt_tokens":321,"total_tokens":329,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-hyUEP37yJ9mQZ9X1BqV7UaZCyl4GZIxx","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":6.357,"prompt_per_token_ms":6.357,"prompt_per_second":157.30690577316344,"predicted_n":8,"predicted_ms":47.64,"predicted_per_token_ms":5.955,"predicted_per_second":167.9261125104954}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character whole split-match]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "nedp6ncccccccccccccccccccccccccccccccccccccccccc5wdrtvccccccccccccccccccccccccccccccccccccccccccqabuwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkoxwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdfwou3333333333333333333333333333333333333333333i6ieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one,a ✓ of it","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369938,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-5bVJ9kuzZHq4XFQ8mcr3WvaFQWxhpi9N","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":110.875,"prompt_per_token_ms":0.345404984423676,"prompt_per_second":2895.1521984216456,"predicted_n":7,"predicted_ms":42.621,"predicted_per_token_ms":6.088714285714286,"predicted_per_second":164.2382862907956}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character whole split-match]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a "], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "nedp6ncccccccccccccccccccccccccccccccccccccccccc5wdrtvccccccccccccccccccccccccccccccccccccccccccqabuwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkoxwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdfwou3333333333333333333333333333333333333333333i6ieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one,a ✓ of it","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369938,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-LG1QzV3OqAYhN24iPayXhmFglSPioJ0Q","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":1.924,"prompt_per_token_ms":1.924,"prompt_per_second":519.7505197505197,"predicted_n":7,"predicted_ms":41.1,"predicted_per_token_ms":5.871428571428572,"predicted_per_second":170.31630170316302}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character whole inside-token, match-ends-beside-half-a-character whole other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "nesrxp6ncccccccccccccccccccccccccccccccccccccccc5wi75rtvccccccccccccccccccccccccccccccccccccccccqaazouwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkptsxwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjkswou33333333333333333333333333333333333333333if3mieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one,a ✓ of it","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369939,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-CFMoJWPwdAGIi9r25qBpSuNad8OaWYUq","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":141.425,"prompt_per_token_ms":0.440576323987539,"prompt_per_second":2269.754286724412,"predicted_n":9,"predicted_ms":62.753,"predicted_per_token_ms":6.972555555555555,"predicted_per_second":143.41943811451245}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character whole inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a "], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "nesrxp6ncccccccccccccccccccccccccccccccccccccccc5wi75rtvccccccccccccccccccccccccccccccccccccccccqaazouwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkptsxwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjkswou33333333333333333333333333333333333333333if3mieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one,","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369939,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-6WRQw9JS22wWrADFir6kg91rCADGMl6s","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.816,"prompt_per_token_ms":2.816,"prompt_per_second":355.1136363636364,"predicted_n":4,"predicted_ms":19.888,"predicted_per_token_ms":4.972,"predicted_per_second":201.12630732099757}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character whole non-ascii]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "nes6f6nccccccccccccccccccccccccccccccccccccccccc5wi4htvcccccccccccccccccccccccccccccccccccccccccqaag4wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkp74wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjexou333333333333333333333333333333333333333333ifcpeorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one,a DCB of it","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369939,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":8,"prompt_tokens":321,"total_tokens":329,"prompt_tokens_details":{"cached_tokens":2}},"id":"chatcmpl-SzMyBRNO7RuXS5ZpdRRPra8pA3nlnjxy","timings":{"cache_n":2,"prompt_n":319,"prompt_ms":137.983,"prompt_per_token_ms":0.4325485893416928,"prompt_per_second":2311.8789995869056,"predicted_n":8,"predicted_ms":59.113,"predicted_per_token_ms":7.389125,"predicted_per_second":135.33402128127486}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character whole non-ascii]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a "], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "nes6f6nccccccccccccccccccccccccccccccccccccccccc5wi4htvcccccccccccccccccccccccccccccccccccccccccqaag4wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkp74wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjexou333333333333333333333333333333333333333333ifcpeorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one,","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369940,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-Hq8E2UPjzXQUDnJoUEOqriXgYWnDH2L7","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.665,"prompt_per_token_ms":2.665,"prompt_per_second":375.234521575985,"predicted_n":4,"predicted_ms":16.008,"predicted_per_token_ms":4.002,"predicted_per_second":249.87506246876563}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character whole other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a "], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "nesrxp6ncccccccccccccccccccccccccccccccccccccccc5wi75rtvccccccccccccccccccccccccccccccccccccccccqaazouwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkptsxwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjkswou33333333333333333333333333333333333333333if3mieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one,","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369940,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-lSSjKhVfUwHoEEaYpRTri1SeaaINQhps","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.829,"prompt_per_token_ms":2.829,"prompt_per_second":353.4817956875221,"predicted_n":4,"predicted_ms":26.231,"predicted_per_token_ms":6.55775,"predicted_per_second":152.4913270557737}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character whole stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "nevfdtgccccccccccccccccccccccccccccccccccccccccc5wgfo7fcccccccccccccccccccccccccccccccccccccccccqaqavsyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkhvtsgbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdsptwj333333333333333333333333333333333333333333ivn7vdrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one,CBHGDBofBit","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369940,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":8,"prompt_tokens":321,"total_tokens":329,"prompt_tokens_details":{"cached_tokens":2}},"id":"chatcmpl-MCECYVAcLemo2yWMi3F182QpwQc5G1D7","timings":{"cache_n":2,"prompt_n":319,"prompt_ms":143.826,"prompt_per_token_ms":0.4508652037617555,"prompt_per_second":2217.957810131687,"predicted_n":8,"predicted_ms":56.48,"predicted_per_token_ms":7.06,"predicted_per_second":141.643059490085}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character whole stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["CB"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "nevfdtgccccccccccccccccccccccccccccccccccccccccc5wgfo7fcccccccccccccccccccccccccccccccccccccccccqaqavsyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkhvtsgbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdsptwj333333333333333333333333333333333333333333ivn7vdrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one,","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369940,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-h2RHSuxDiFqEgJl9r8aoV4HKzzUAIsMH","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.897,"prompt_per_token_ms":2.897,"prompt_per_second":345.18467380048327,"predicted_n":4,"predicted_ms":21.97,"predicted_per_token_ms":5.4925,"predicted_per_second":182.06645425580336}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "neshp6nccccccccccccccccccccccccccccccccccccccccc5witrtvcccccccccccccccccccccccccccccccccccccccccqaauuwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkp6xwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjhwou333333333333333333333333333333333333333333ifyieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798369925,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wUCt98QES3luk6KWJYe0ec0PBf7rm3CM"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798369925,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wUCt98QES3luk6KWJYe0ec0PBf7rm3CM"}

        data: {"choices":[{"text":"a","index":0,"logprobs":null,"finish_reason":null}],"created":1798369925,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wUCt98QES3luk6KWJYe0ec0PBf7rm3CM"}

        data: {"choices":[{"text":" ✓","index":0,"logprobs":null,"finish_reason":null}],"created":1798369925,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wUCt98QES3luk6KWJYe0ec0PBf7rm3CM"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798369925,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wUCt98QES3luk6KWJYe0ec0PBf7rm3CM"}

        data: {"choices":[{"text":" it","index":0,"logprobs":null,"finish_reason":null}],"created":1798369925,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wUCt98QES3luk6KWJYe0ec0PBf7rm3CM"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798369925,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-wUCt98QES3luk6KWJYe0ec0PBf7rm3CM"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369925,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":8,"prompt_tokens":321,"total_tokens":329,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-wUCt98QES3luk6KWJYe0ec0PBf7rm3CM","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.566,"prompt_per_token_ms":2.566,"prompt_per_second":389.71161340607955,"predicted_n":8,"predicted_ms":71.591,"predicted_per_token_ms":8.948875,"predicted_per_second":111.74588984648909}}

        data: [DONE]

- stopcheck:
    cells: [match-ends-beside-half-a-character stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a "], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "neshp6nccccccccccccccccccccccccccccccccccccccccc5witrtvcccccccccccccccccccccccccccccccccccccccccqaauuwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkp6xwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjhwou333333333333333333333333333333333333333333ifyieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798369925,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Rw4LlvJ2yhyZsREgQlPd2iAscMIsoM90"}

        data: {"choices":[{"text":",","index":0,"logprobs":null,"finish_reason":null}],"created":1798369925,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Rw4LlvJ2yhyZsREgQlPd2iAscMIsoM90"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798369925,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Rw4LlvJ2yhyZsREgQlPd2iAscMIsoM90"}

        data: {"choices":[{"text":"a ✓","index":0,"logprobs":null,"finish_reason":null}],"created":1798369925,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Rw4LlvJ2yhyZsREgQlPd2iAscMIsoM90"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798369925,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Rw4LlvJ2yhyZsREgQlPd2iAscMIsoM90"}

        data: {"choices":[{"text":" it","index":0,"logprobs":null,"finish_reason":null}],"created":1798369925,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Rw4LlvJ2yhyZsREgQlPd2iAscMIsoM90"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798369925,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-Rw4LlvJ2yhyZsREgQlPd2iAscMIsoM90"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369925,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":8,"prompt_tokens":321,"total_tokens":329,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-Rw4LlvJ2yhyZsREgQlPd2iAscMIsoM90","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.61,"prompt_per_token_ms":2.61,"prompt_per_second":383.1417624521073,"predicted_n":8,"predicted_ms":63.524,"predicted_per_token_ms":7.9405,"predicted_per_second":125.93665386310686}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": false, "prompt": "nyhs66cccccccccccccccccccccccccccccccccccccccccc5sxzjtccccccccccccccccccccccccccccccccccccccccccqiln2wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyvvfwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrdaso3333333333333333333333333333333333333333333vfvuerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one E�","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798369925,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-EB2fCz8qYLs0GiyPYnPc68s1CNuSuC6I","timings":{"cache_n":1,"prompt_n":320,"prompt_ms":143.76,"prompt_per_token_ms":0.44925,"prompt_per_second":2225.9321090706735,"predicted_n":3,"predicted_ms":13.765,"predicted_per_token_ms":4.588333333333334,"predicted_per_second":217.94406102433706}}'
- stopcheck:
    cells: [held-text-before-fallback-byte whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": false, "prompt": "nyhs66cccccccccccccccccccccccccccccccccccccccccc5sxzjtccccccccccccccccccccccccccccccccccccccccccqiln2wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyvvfwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrdaso3333333333333333333333333333333333333333333vfvuerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one E�","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798369927,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-wULjq0BHKTsUTAGal8DMTBjqZamhksGQ","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":14.56,"prompt_per_token_ms":14.56,"prompt_per_second":68.68131868131869,"predicted_n":3,"predicted_ms":25.794,"predicted_per_token_ms":8.598,"predicted_per_second":116.3061177017911}}'
- stopcheck:
    cells: [held-text-before-fallback-byte stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "nyhs66cccccccccccccccccccccccccccccccccccccccccc5sxzjtccccccccccccccccccccccccccccccccccccccccccqiln2wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyvvfwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrdaso3333333333333333333333333333333333333333333vfvuerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798369928,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-e0zlnNUv4G6vZz5N6JInu5bEIbQPr3En"}

        data: {"choices":[{"text":" E","index":0,"logprobs":null,"finish_reason":null}],"created":1798369928,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-e0zlnNUv4G6vZz5N6JInu5bEIbQPr3En"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798369928,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-e0zlnNUv4G6vZz5N6JInu5bEIbQPr3En","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":11.571,"prompt_per_token_ms":11.571,"prompt_per_second":86.42295393656555,"predicted_n":3,"predicted_ms":34.776,"predicted_per_token_ms":11.592,"predicted_per_second":86.26639061421669}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "nyhs66cccccccccccccccccccccccccccccccccccccccccc5sxzjtccccccccccccccccccccccccccccccccccccccccccqiln2wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyvvfwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrdaso3333333333333333333333333333333333333333333vfvuerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798369928,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-DjZpBn2EnBn700JO3HEtaM9CwrzWJ2kb"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798369928,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-DjZpBn2EnBn700JO3HEtaM9CwrzWJ2kb"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798369928,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-DjZpBn2EnBn700JO3HEtaM9CwrzWJ2kb","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":12.097,"prompt_per_token_ms":12.097,"prompt_per_second":82.66512358435976,"predicted_n":3,"predicted_ms":27.479,"predicted_per_token_ms":9.159666666666666,"predicted_per_second":109.17427853997599}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream]
    role: counter
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["#"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "nyhs66cccccccccccccccccccccccccccccccccccccccccc5sxzjtccccccccccccccccccccccccccccccccccccccccccqiln2wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyvvfwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrdaso3333333333333333333333333333333333333333333vfvuerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798369928,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-fNXE83jg5VpUQM1eWKMrWuMnS8H3ixpY"}

        data: {"choices":[{"text":" E","index":0,"logprobs":null,"finish_reason":null}],"created":1798369928,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-fNXE83jg5VpUQM1eWKMrWuMnS8H3ixpY"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798369928,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-fNXE83jg5VpUQM1eWKMrWuMnS8H3ixpY","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.738,"prompt_per_token_ms":2.738,"prompt_per_second":365.23009495982467,"predicted_n":3,"predicted_ms":24.237,"predicted_per_token_ms":8.078999999999999,"predicted_per_second":123.77769525931427}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream at-limit]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "nyhs66cccccccccccccccccccccccccccccccccccccccccc5sxzjtccccccccccccccccccccccccccccccccccccccccccqiln2wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyvvfwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrdaso3333333333333333333333333333333333333333333vfvuerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798369934,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-H09E61RANPIdUkB9FEHMj7a2gAnSfGZC"}

        data: {"choices":[{"text":" E","index":0,"logprobs":null,"finish_reason":null}],"created":1798369934,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-H09E61RANPIdUkB9FEHMj7a2gAnSfGZC"}

        data: {"choices":[{"text":"日","index":0,"logprobs":null,"finish_reason":null}],"created":1798369934,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-H09E61RANPIdUkB9FEHMj7a2gAnSfGZC"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798369934,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-H09E61RANPIdUkB9FEHMj7a2gAnSfGZC"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798369934,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-H09E61RANPIdUkB9FEHMj7a2gAnSfGZC"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369934,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-H09E61RANPIdUkB9FEHMj7a2gAnSfGZC","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":14.818,"prompt_per_token_ms":14.818,"prompt_per_second":67.48549061951681,"predicted_n":7,"predicted_ms":55.546,"predicted_per_token_ms":7.935142857142857,"predicted_per_second":126.02167572822525}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream at-limit]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "nyhs66cccccccccccccccccccccccccccccccccccccccccc5sxzjtccccccccccccccccccccccccccccccccccccccccccqiln2wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyvvfwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrdaso3333333333333333333333333333333333333333333vfvuerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798369934,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kTzYbeNhtL24V6oe23Twh7s2UDq3DhGc"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798369934,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kTzYbeNhtL24V6oe23Twh7s2UDq3DhGc"}

        data: {"choices":[{"text":" E日","index":0,"logprobs":null,"finish_reason":null}],"created":1798369934,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kTzYbeNhtL24V6oe23Twh7s2UDq3DhGc"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798369934,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kTzYbeNhtL24V6oe23Twh7s2UDq3DhGc"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798369934,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-kTzYbeNhtL24V6oe23Twh7s2UDq3DhGc"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369934,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-kTzYbeNhtL24V6oe23Twh7s2UDq3DhGc","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.597,"prompt_per_token_ms":2.597,"prompt_per_second":385.0596842510589,"predicted_n":7,"predicted_ms":54.733,"predicted_per_token_ms":7.819,"predicted_per_second":127.89359253101419}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream non-ascii]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "nyvqf6cccccccccccccccccccccccccccccccccccccccccc5sgwhtccccccccccccccccccccccccccccccccccccccccccqiq24wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyhv4wbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrszxo3333333333333333333333333333333333333333333vvkperrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798369934,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-oJNT2uwMdPWDzV7sAOj79OGRHIqyLuK7"}

        data: {"choices":[{"text":" E","index":0,"logprobs":null,"finish_reason":null}],"created":1798369934,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-oJNT2uwMdPWDzV7sAOj79OGRHIqyLuK7"}

        data: {"choices":[{"text":"C","index":0,"logprobs":null,"finish_reason":null}],"created":1798369934,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-oJNT2uwMdPWDzV7sAOj79OGRHIqyLuK7"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798369934,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-oJNT2uwMdPWDzV7sAOj79OGRHIqyLuK7","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":163.703,"prompt_per_token_ms":0.5099781931464175,"prompt_per_second":1960.868157578053,"predicted_n":3,"predicted_ms":17.318,"predicted_per_token_ms":5.772666666666667,"predicted_per_second":173.23016514609077}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream non-ascii]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "nyvqf6cccccccccccccccccccccccccccccccccccccccccc5sgwhtccccccccccccccccccccccccccccccccccccccccccqiq24wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyhv4wbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrszxo3333333333333333333333333333333333333333333vvkperrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798369934,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-47RlCzCv3Q6TGR1d1J8ph65EQAh3cWkw"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798369934,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-47RlCzCv3Q6TGR1d1J8ph65EQAh3cWkw"}

        data: {"choices":[{"text":" EC","index":0,"logprobs":null,"finish_reason":null}],"created":1798369934,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-47RlCzCv3Q6TGR1d1J8ph65EQAh3cWkw"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798369934,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-47RlCzCv3Q6TGR1d1J8ph65EQAh3cWkw","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.592,"prompt_per_token_ms":2.592,"prompt_per_second":385.8024691358025,"predicted_n":3,"predicted_ms":25.664,"predicted_per_token_ms":8.554666666666668,"predicted_per_second":116.89526184538653}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream stop-text]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "num6g6cccccccccccccccccccccccccccccccccccccccccc55gqxtccccccccccccccccccccccccccccccccccccccccccqouc6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfr342wbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqdtlo3333333333333333333333333333333333333333333euzcerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798369935,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CS854q4zCU1mKM5krK4FSP305LHARUiV"}

        data: {"choices":[{"text":" B","index":0,"logprobs":null,"finish_reason":null}],"created":1798369935,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CS854q4zCU1mKM5krK4FSP305LHARUiV"}

        data: {"choices":[{"text":"I","index":0,"logprobs":null,"finish_reason":null}],"created":1798369935,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CS854q4zCU1mKM5krK4FSP305LHARUiV"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798369935,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-CS854q4zCU1mKM5krK4FSP305LHARUiV","timings":{"cache_n":1,"prompt_n":320,"prompt_ms":142.117,"prompt_per_token_ms":0.44411562499999996,"prompt_per_second":2251.665880929094,"predicted_n":3,"predicted_ms":9.011,"predicted_per_token_ms":3.0036666666666663,"predicted_per_second":332.9264232604595}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream stop-text]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["BCA"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "num6g6cccccccccccccccccccccccccccccccccccccccccc55gqxtccccccccccccccccccccccccccccccccccccccccccqouc6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfr342wbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqdtlo3333333333333333333333333333333333333333333euzcerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798369935,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sH7vohzVLBd3qWTe1Aqalfgn8eaXO52g"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798369935,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sH7vohzVLBd3qWTe1Aqalfgn8eaXO52g"}

        data: {"choices":[{"text":" BI","index":0,"logprobs":null,"finish_reason":null}],"created":1798369935,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-sH7vohzVLBd3qWTe1Aqalfgn8eaXO52g"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"length"}],"created":1798369935,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-sH7vohzVLBd3qWTe1Aqalfgn8eaXO52g","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.656,"prompt_per_token_ms":2.656,"prompt_per_second":376.50602409638554,"predicted_n":3,"predicted_ms":4.954,"predicted_per_token_ms":1.6513333333333333,"predicted_per_second":605.5712555510698}}

        data: [DONE]

- stopcheck:
    cells: [control-token-name-spelled-out whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "nldc6ncccccccccccccccccccccccccccccccccccccccccc55dktvccccccccccccccccccccccccccccccccccccccccccqqkdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqg4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjfk2ou3333333333333333333333333333333333333333333s7heorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one[INST] of it","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274278,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-IfFoiHsgpSxFMoWX6a0Vj4TxLGnfs078","timings":{"cache_n":1,"prompt_n":320,"prompt_ms":174.648,"prompt_per_token_ms":0.545775,"prompt_per_second":1832.2568824149148,"predicted_n":7,"predicted_ms":110.803,"predicted_per_token_ms":15.828999999999999,"predicted_per_second":63.1751847874155}}'
- stopcheck:
    cells: [control-token-name-spelled-out whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["[INST]", "</s>"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "nldc6ncccccccccccccccccccccccccccccccccccccccccc55dktvccccccccccccccccccccccccccccccccccccccccccqqkdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqg4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjfk2ou3333333333333333333333333333333333333333333s7heorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274278,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-ST9ZiiWqrLJE4l27AHMVmLR5NPDBS8q0","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":10.872,"prompt_per_token_ms":10.872,"prompt_per_second":91.97939661515821,"predicted_n":4,"predicted_ms":31.014,"predicted_per_token_ms":7.7535,"predicted_per_second":128.97401173663508}}'
- stopcheck:
    cells: [control-token-name-spelled-out stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "nldc6ncccccccccccccccccccccccccccccccccccccccccc55dktvccccccccccccccccccccccccccccccccccccccccccqqkdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqg4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjfk2ou3333333333333333333333333333333333333333333s7heorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798274278,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-e22yVegGMXrKN0cHhPab4M5GenKv2rIZ"}

        data: {"choices":[{"text":"[","index":0,"logprobs":null,"finish_reason":null}],"created":1798274278,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-e22yVegGMXrKN0cHhPab4M5GenKv2rIZ"}

        data: {"choices":[{"text":"INST","index":0,"logprobs":null,"finish_reason":null}],"created":1798274278,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-e22yVegGMXrKN0cHhPab4M5GenKv2rIZ"}

        data: {"choices":[{"text":"]","index":0,"logprobs":null,"finish_reason":null}],"created":1798274278,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-e22yVegGMXrKN0cHhPab4M5GenKv2rIZ"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798274278,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-e22yVegGMXrKN0cHhPab4M5GenKv2rIZ"}

        data: {"choices":[{"text":" it","index":0,"logprobs":null,"finish_reason":null}],"created":1798274278,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-e22yVegGMXrKN0cHhPab4M5GenKv2rIZ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274278,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-e22yVegGMXrKN0cHhPab4M5GenKv2rIZ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274278,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-e22yVegGMXrKN0cHhPab4M5GenKv2rIZ","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":12.417,"prompt_per_token_ms":12.417,"prompt_per_second":80.53475074494645,"predicted_n":7,"predicted_ms":61.415,"predicted_per_token_ms":8.773571428571428,"predicted_per_second":113.97866970609786}}

        data: [DONE]

- stopcheck:
    cells: [control-token-name-spelled-out stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["[INST]", "</s>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "nldc6ncccccccccccccccccccccccccccccccccccccccccc55dktvccccccccccccccccccccccccccccccccccccccccccqqkdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqg4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjfk2ou3333333333333333333333333333333333333333333s7heorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798274278,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-hbIaHbOcBnJP1rPn9bB85pQ20nCmmqUx"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274278,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-hbIaHbOcBnJP1rPn9bB85pQ20nCmmqUx"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274278,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-hbIaHbOcBnJP1rPn9bB85pQ20nCmmqUx"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274278,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-hbIaHbOcBnJP1rPn9bB85pQ20nCmmqUx","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":17.911,"prompt_per_token_ms":17.911,"prompt_per_second":55.83161185863435,"predicted_n":4,"predicted_ms":16.909,"predicted_per_token_ms":4.22725,"predicted_per_second":236.56041161511624}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274278,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-hbIaHbOcBnJP1rPn9bB85pQ20nCmmqUx","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":17.911,"prompt_per_token_ms":17.911,"prompt_per_second":55.83161185863435,"predicted_n":4,"predicted_ms":16.909,"predicted_per_token_ms":4.22725,"predicted_per_second":236.56041161511624}}

        data: [DONE]

- stopcheck:
    cells: [control-token-before-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "nyc6nccccccccccccccccccccccccccccccccccccccccccc5qptvcccccccccccccccccccccccccccccccccccccccccccqp6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfndwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjujou33333333333333333333333333333333333333333333q4eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"oneEND of it","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274278,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-jiXF1SpUe6t01brkL2giewLbnI7blSLy","timings":{"cache_n":1,"prompt_n":320,"prompt_ms":115.917,"prompt_per_token_ms":0.362240625,"prompt_per_second":2760.595943649335,"predicted_n":6,"predicted_ms":52.529,"predicted_per_token_ms":8.754833333333334,"predicted_per_second":114.22261988615813}}'
- stopcheck:
    cells: [control-token-before-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "nyc6nccccccccccccccccccccccccccccccccccccccccccc5qptvcccccccccccccccccccccccccccccccccccccccccccqp6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfndwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjujou33333333333333333333333333333333333333333333q4eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274278,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-4Ae6rTUQLZyky2IyDmXAv6BCF8deFE1r","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":12.479,"prompt_per_token_ms":12.479,"prompt_per_second":80.13462617196892,"predicted_n":3,"predicted_ms":28.256,"predicted_per_token_ms":9.418666666666667,"predicted_per_second":106.17214043035108}}'
- stopcheck:
    cells: [control-token-before-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "nyc6nccccccccccccccccccccccccccccccccccccccccccc5qptvcccccccccccccccccccccccccccccccccccccccccccqp6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfndwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjujou33333333333333333333333333333333333333333333q4eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798274278,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-TsUwWK8oddNkYJmUfXtakUfpJHW6vhQe"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274278,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-TsUwWK8oddNkYJmUfXtakUfpJHW6vhQe"}

        data: {"choices":[{"text":"END","index":0,"logprobs":null,"finish_reason":null}],"created":1798274278,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-TsUwWK8oddNkYJmUfXtakUfpJHW6vhQe"}

        data: {"choices":[{"text":" of","index":0,"logprobs":null,"finish_reason":null}],"created":1798274278,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-TsUwWK8oddNkYJmUfXtakUfpJHW6vhQe"}

        data: {"choices":[{"text":" it","index":0,"logprobs":null,"finish_reason":null}],"created":1798274278,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-TsUwWK8oddNkYJmUfXtakUfpJHW6vhQe"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274278,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-TsUwWK8oddNkYJmUfXtakUfpJHW6vhQe"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274278,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-TsUwWK8oddNkYJmUfXtakUfpJHW6vhQe","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.313,"prompt_per_token_ms":2.313,"prompt_per_second":432.3389537397319,"predicted_n":6,"predicted_ms":43.24,"predicted_per_token_ms":7.206666666666667,"predicted_per_second":138.7604070305273}}

        data: [DONE]

- stopcheck:
    cells: [control-token-before-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "nyc6nccccccccccccccccccccccccccccccccccccccccccc5qptvcccccccccccccccccccccccccccccccccccccccccccqp6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfndwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjujou33333333333333333333333333333333333333333333q4eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"one","index":0,"logprobs":null,"finish_reason":null}],"created":1798274278,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ZqtdynohwOoMKgJvNg0SAjHzgqa4tTGr"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274278,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ZqtdynohwOoMKgJvNg0SAjHzgqa4tTGr"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274278,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ZqtdynohwOoMKgJvNg0SAjHzgqa4tTGr","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.115,"prompt_per_token_ms":2.115,"prompt_per_second":472.81323877068553,"predicted_n":3,"predicted_ms":99.067,"predicted_per_token_ms":33.02233333333333,"predicted_per_second":30.282536061453364}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274278,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-ZqtdynohwOoMKgJvNg0SAjHzgqa4tTGr","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.115,"prompt_per_token_ms":2.115,"prompt_per_second":472.81323877068553,"predicted_n":3,"predicted_ms":99.067,"predicted_per_token_ms":33.02233333333333,"predicted_per_second":30.282536061453364}}

        data: [DONE]

- stopcheck:
    cells: [two-stops-in-a-real-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "lbspjrcccccccccccccccccccccccccccccccccccccccccc4pisr3cccccccccccccccccccccccccccccccccccccccccc672v6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yxkwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2u7d333333333333333333333333333333333333333333kuqvp5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"It is done.\nNext one","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369927,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-RPheQyTST93yNJBKvSGsykN1nDS3g6Pj","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":120.241,"prompt_per_token_ms":0.37458255451713396,"prompt_per_second":2669.6384760605783,"predicted_n":7,"predicted_ms":58.285,"predicted_per_token_ms":8.32642857142857,"predicted_per_second":120.09951102341941}}'
- stopcheck:
    cells: [two-stops-in-a-real-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n", "."], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "lbspjrcccccccccccccccccccccccccccccccccccccccccc4pisr3cccccccccccccccccccccccccccccccccccccccccc672v6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yxkwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2u7d333333333333333333333333333333333333333333kuqvp5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"It is done","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369928,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-CVMcB6VxcpN3ejGlZPB0E3XxLmQwqqhr","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.742,"prompt_per_token_ms":2.742,"prompt_per_second":364.69730123997084,"predicted_n":4,"predicted_ms":38.481,"predicted_per_token_ms":9.62025,"predicted_per_second":103.94740261427717}}'
- stopcheck:
    cells: [two-stops-in-a-real-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "lbspjrcccccccccccccccccccccccccccccccccccccccccc4pisr3cccccccccccccccccccccccccccccccccccccccccc672v6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yxkwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2u7d333333333333333333333333333333333333333333kuqvp5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"It","index":0,"logprobs":null,"finish_reason":null}],"created":1798369928,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CW72fQjaiuFPS4JGH8vti7A6XYoHrlB0"}

        data: {"choices":[{"text":" is","index":0,"logprobs":null,"finish_reason":null}],"created":1798369928,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CW72fQjaiuFPS4JGH8vti7A6XYoHrlB0"}

        data: {"choices":[{"text":" done","index":0,"logprobs":null,"finish_reason":null}],"created":1798369928,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CW72fQjaiuFPS4JGH8vti7A6XYoHrlB0"}

        data: {"choices":[{"text":".\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798369928,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CW72fQjaiuFPS4JGH8vti7A6XYoHrlB0"}

        data: {"choices":[{"text":"Next","index":0,"logprobs":null,"finish_reason":null}],"created":1798369928,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CW72fQjaiuFPS4JGH8vti7A6XYoHrlB0"}

        data: {"choices":[{"text":" one","index":0,"logprobs":null,"finish_reason":null}],"created":1798369928,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CW72fQjaiuFPS4JGH8vti7A6XYoHrlB0"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798369928,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-CW72fQjaiuFPS4JGH8vti7A6XYoHrlB0"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369928,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-CW72fQjaiuFPS4JGH8vti7A6XYoHrlB0","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.714,"prompt_per_token_ms":2.714,"prompt_per_second":368.45983787767136,"predicted_n":7,"predicted_ms":94.372,"predicted_per_token_ms":13.481714285714286,"predicted_per_second":74.17454329674055}}

        data: [DONE]

- stopcheck:
    cells: [two-stops-in-a-real-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n", "."], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "lbspjrcccccccccccccccccccccccccccccccccccccccccc4pisr3cccccccccccccccccccccccccccccccccccccccccc672v6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yxkwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2u7d333333333333333333333333333333333333333333kuqvp5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"It","index":0,"logprobs":null,"finish_reason":null}],"created":1798369928,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ikIH3GmBIxDsbea24fuVLuNpZNsJGOBY"}

        data: {"choices":[{"text":" is","index":0,"logprobs":null,"finish_reason":null}],"created":1798369928,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ikIH3GmBIxDsbea24fuVLuNpZNsJGOBY"}

        data: {"choices":[{"text":" done","index":0,"logprobs":null,"finish_reason":null}],"created":1798369928,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ikIH3GmBIxDsbea24fuVLuNpZNsJGOBY"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798369928,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-ikIH3GmBIxDsbea24fuVLuNpZNsJGOBY","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.829,"prompt_per_token_ms":2.829,"prompt_per_second":353.4817956875221,"predicted_n":4,"predicted_ms":19.304,"predicted_per_token_ms":4.826,"predicted_per_second":207.21094073767097}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369928,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":4,"prompt_tokens":321,"total_tokens":325,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-ikIH3GmBIxDsbea24fuVLuNpZNsJGOBY","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.829,"prompt_per_token_ms":2.829,"prompt_per_second":353.4817956875221,"predicted_n":4,"predicted_ms":19.304,"predicted_per_token_ms":4.826,"predicted_per_second":207.21094073767097}}

        data: [DONE]

- stopcheck:
    cells: [logprobs-on-real-tokens whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": 1, "prompt": "tkz6gafcccccccccccccccccccccccccccccccccccccccccnpyl4kfcccccccccccccccccccccccccccccccccccccccccd6rwbnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cufybvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf73r2sp33333333333333333333333333333333333333333moa2tilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello there\nUser: Hi again","index":0,"logprobs":{"content":[{"id":587,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":587,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":553,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0,"top_logprobs":[{"id":553,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0}]},{"id":10,"token":"\n","bytes":[10],"logprob":0.0,"top_logprobs":[{"id":10,"token":"\n","bytes":[10],"logprob":0.0}]},{"id":592,"token":"User","bytes":[85,115,101,114],"logprob":0.0,"top_logprobs":[{"id":592,"token":"User","bytes":[85,115,101,114],"logprob":0.0}]},{"id":58,"token":":","bytes":[58],"logprob":0.0,"top_logprobs":[{"id":58,"token":":","bytes":[58],"logprob":0.0}]},{"id":509,"token":" Hi","bytes":[32,72,105],"logprob":0.0,"top_logprobs":[{"id":509,"token":" Hi","bytes":[32,72,105],"logprob":0.0}]},{"id":511,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0,"top_logprobs":[{"id":511,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]},"finish_reason":"stop"}],"created":1798369929,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":8,"prompt_tokens":321,"total_tokens":329,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-ZMim22eTKcIEbC9NYbV5rHN573PeDHVI","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":158.402,"prompt_per_token_ms":0.4934641744548286,"prompt_per_second":2026.4895645257004,"predicted_n":8,"predicted_ms":239.913,"predicted_per_token_ms":29.989125,"predicted_per_second":33.3454210484634}}'
- stopcheck:
    cells: [logprobs-on-real-tokens whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": 1, "prompt": "tkz6gafcccccccccccccccccccccccccccccccccccccccccnpyl4kfcccccccccccccccccccccccccccccccccccccccccd6rwbnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cufybvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf73r2sp33333333333333333333333333333333333333333moa2tilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello there","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369929,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-T0A5H9BIDQ1FdiH2lhZlVh1KHFHoYIGk","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.57,"prompt_per_token_ms":2.57,"prompt_per_second":389.1050583657588,"predicted_n":5,"predicted_ms":45.756,"predicted_per_token_ms":9.1512,"predicted_per_second":109.2752863012501}}'
- stopcheck:
    cells: [logprobs-on-real-tokens whole split-match]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": 1, "prompt": "tkjafcccccccccccccccccccccccccccccccccccccccccccnpokfcccccccccccccccccccccccccccccccccccccccccccd6znnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7c7bvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7tsp3333333333333333333333333333333333333333333moeilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello there\nUser: Hi again","index":0,"logprobs":{"content":[{"id":587,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":587,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":553,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0,"top_logprobs":[{"id":553,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0}]},{"id":491,"token":"\nUser:","bytes":[10,85,115,101,114,58],"logprob":0.0,"top_logprobs":[{"id":491,"token":"\nUser:","bytes":[10,85,115,101,114,58],"logprob":0.0}]},{"id":509,"token":" Hi","bytes":[32,72,105],"logprob":0.0,"top_logprobs":[{"id":509,"token":" Hi","bytes":[32,72,105],"logprob":0.0}]},{"id":511,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0,"top_logprobs":[{"id":511,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]},"finish_reason":"stop"}],"created":1798369935,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":6,"prompt_tokens":321,"total_tokens":327,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-EBoUT2r9rpeKkzoB0s6mRm6mnewN1Zbp","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":150.047,"prompt_per_token_ms":0.4674361370716511,"prompt_per_second":2139.3296767013003,"predicted_n":6,"predicted_ms":39.56,"predicted_per_token_ms":6.593333333333334,"predicted_per_second":151.66835187057634}}'
- stopcheck:
    cells: [logprobs-on-real-tokens whole split-match]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": 1, "prompt": "tkjafcccccccccccccccccccccccccccccccccccccccccccnpokfcccccccccccccccccccccccccccccccccccccccccccd6znnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7c7bvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7tsp3333333333333333333333333333333333333333333moeilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello there","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369935,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":3,"prompt_tokens":321,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-HKvEYTYMQriAz9W7l2e1zJbhPefbiMi5","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.746,"prompt_per_token_ms":2.746,"prompt_per_second":364.1660597232338,"predicted_n":3,"predicted_ms":13.314,"predicted_per_token_ms":4.438,"predicted_per_second":225.3267237494367}}'
- stopcheck:
    cells: [logprobs-on-real-tokens whole other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": 1, "prompt": "tkzhh3egafccccccccccccccccccccccccccccccccccccccnpy6m3p4kfccccccccccccccccccccccccccccccccccccccd6re4osbnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cukutgybvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf73fdxu2sp33333333333333333333333333333333333333moarc7ctilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello there\nUser: Hi again","index":0,"logprobs":{"content":[{"id":587,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":587,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":553,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0,"top_logprobs":[{"id":553,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0}]},{"id":10,"token":"\n","bytes":[10],"logprob":0.0,"top_logprobs":[{"id":10,"token":"\n","bytes":[10],"logprob":0.0}]},{"id":85,"token":"U","bytes":[85],"logprob":0.0,"top_logprobs":[{"id":85,"token":"U","bytes":[85],"logprob":0.0}]},{"id":115,"token":"s","bytes":[115],"logprob":0.0,"top_logprobs":[{"id":115,"token":"s","bytes":[115],"logprob":0.0}]},{"id":101,"token":"e","bytes":[101],"logprob":0.0,"top_logprobs":[{"id":101,"token":"e","bytes":[101],"logprob":0.0}]},{"id":114,"token":"r","bytes":[114],"logprob":0.0,"top_logprobs":[{"id":114,"token":"r","bytes":[114],"logprob":0.0}]},{"id":58,"token":":","bytes":[58],"logprob":0.0,"top_logprobs":[{"id":58,"token":":","bytes":[58],"logprob":0.0}]},{"id":509,"token":" Hi","bytes":[32,72,105],"logprob":0.0,"top_logprobs":[{"id":509,"token":" Hi","bytes":[32,72,105],"logprob":0.0}]},{"id":511,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0,"top_logprobs":[{"id":511,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]},"finish_reason":"stop"}],"created":1798369935,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":11,"prompt_tokens":321,"total_tokens":332,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-aVyu2gAUr1OwDZqu18sfIeKpMb7wwmgO","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":139.699,"prompt_per_token_ms":0.43519937694704053,"prompt_per_second":2297.7974072828006,"predicted_n":11,"predicted_ms":86.476,"predicted_per_token_ms":7.861454545454546,"predicted_per_second":127.20292335445671}}'
- stopcheck:
    cells: [logprobs-on-real-tokens whole other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": 1, "prompt": "tkzhh3egafccccccccccccccccccccccccccccccccccccccnpy6m3p4kfccccccccccccccccccccccccccccccccccccccd6re4osbnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cukutgybvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf73fdxu2sp33333333333333333333333333333333333333moarc7ctilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Hello there","index":0,"logprobs":{"content":[{"id":587,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":587,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":553,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0,"top_logprobs":[{"id":553,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0}]}]},"finish_reason":"stop"}],"created":1798369935,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":8,"prompt_tokens":321,"total_tokens":329,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-YaXgBvUXtuWyMr5WwQtogN6hOZ5awJZS","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":8.117,"prompt_per_token_ms":8.117,"prompt_per_second":123.19822594554637,"predicted_n":8,"predicted_ms":60.198,"predicted_per_token_ms":7.52475,"predicted_per_second":132.8947805574936}}'
- stopcheck:
    cells: [logprobs-on-real-tokens whole stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": 1, "prompt": "bufxvafcccccccccccccccccccccccccccccccccccccccccajh3gkfccccccccccccccccccccccccccccccccccccccccc4f4sqnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5n4shbvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwhxissp33333333333333333333333333333333333333333eapzvilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"HFllo thFJFBDKFJC Hi again","index":0,"logprobs":{"content":[{"id":586,"token":"HFllo","bytes":[72,70,108,108,111],"logprob":0.0,"top_logprobs":[{"id":586,"token":"HFllo","bytes":[72,70,108,108,111],"logprob":0.0}]},{"id":550,"token":" thFJF","bytes":[32,116,104,70,74,70],"logprob":0.0,"top_logprobs":[{"id":550,"token":" thFJF","bytes":[32,116,104,70,74,70],"logprob":0.0}]},{"id":66,"token":"B","bytes":[66],"logprob":0.0,"top_logprobs":[{"id":66,"token":"B","bytes":[66],"logprob":0.0}]},{"id":579,"token":"DKFJ","bytes":[68,75,70,74],"logprob":0.0,"top_logprobs":[{"id":579,"token":"DKFJ","bytes":[68,75,70,74],"logprob":0.0}]},{"id":67,"token":"C","bytes":[67],"logprob":0.0,"top_logprobs":[{"id":67,"token":"C","bytes":[67],"logprob":0.0}]},{"id":509,"token":" Hi","bytes":[32,72,105],"logprob":0.0,"top_logprobs":[{"id":509,"token":" Hi","bytes":[32,72,105],"logprob":0.0}]},{"id":511,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0,"top_logprobs":[{"id":511,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]},"finish_reason":"stop"}],"created":1798369936,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":8,"prompt_tokens":321,"total_tokens":329,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-XjmLqSERXeSYmDNsP4A1Eb5xWwIvmcJV","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":151.984,"prompt_per_token_ms":0.4734704049844237,"prompt_per_second":2112.064427834509,"predicted_n":8,"predicted_ms":57.576,"predicted_per_token_ms":7.197,"predicted_per_second":138.9467833819647}}'
- stopcheck:
    cells: [logprobs-on-real-tokens whole stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["BDKFJC"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": 1, "prompt": "bufxvafcccccccccccccccccccccccccccccccccccccccccajh3gkfccccccccccccccccccccccccccccccccccccccccc4f4sqnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5n4shbvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwhxissp33333333333333333333333333333333333333333eapzvilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"HFllo thFJF","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369936,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-m8WVSZh4BXqgTB61dsD46uwRovs6wITM","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.65,"prompt_per_token_ms":2.65,"prompt_per_second":377.35849056603774,"predicted_n":5,"predicted_ms":37.151,"predicted_per_token_ms":7.430200000000001,"predicted_per_second":134.58587924954912}}'
- stopcheck:
    cells: [logprobs-on-real-tokens stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": 1, "prompt": "tkz6gafcccccccccccccccccccccccccccccccccccccccccnpyl4kfcccccccccccccccccccccccccccccccccccccccccd6rwbnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cufybvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf73r2sp33333333333333333333333333333333333333333moa2tilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":{"content":[{"id":587,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":587,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]},"finish_reason":null}],"created":1798369929,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-64fz8a9WooYNMeVLv3rNk6nnVVfwu2NN"}

        data: {"choices":[{"text":" there","index":0,"logprobs":{"content":[{"id":553,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0,"top_logprobs":[{"id":553,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0}]}]},"finish_reason":null}],"created":1798369929,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-64fz8a9WooYNMeVLv3rNk6nnVVfwu2NN"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":{"content":[{"id":10,"token":"\n","bytes":[10],"logprob":0.0,"top_logprobs":[{"id":10,"token":"\n","bytes":[10],"logprob":0.0}]}]},"finish_reason":null}],"created":1798369929,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-64fz8a9WooYNMeVLv3rNk6nnVVfwu2NN"}

        data: {"choices":[{"text":"User","index":0,"logprobs":{"content":[{"id":592,"token":"User","bytes":[85,115,101,114],"logprob":0.0,"top_logprobs":[{"id":592,"token":"User","bytes":[85,115,101,114],"logprob":0.0}]}]},"finish_reason":null}],"created":1798369929,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-64fz8a9WooYNMeVLv3rNk6nnVVfwu2NN"}

        data: {"choices":[{"text":":","index":0,"logprobs":{"content":[{"id":58,"token":":","bytes":[58],"logprob":0.0,"top_logprobs":[{"id":58,"token":":","bytes":[58],"logprob":0.0}]}]},"finish_reason":null}],"created":1798369929,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-64fz8a9WooYNMeVLv3rNk6nnVVfwu2NN"}

        data: {"choices":[{"text":" Hi","index":0,"logprobs":{"content":[{"id":509,"token":" Hi","bytes":[32,72,105],"logprob":0.0,"top_logprobs":[{"id":509,"token":" Hi","bytes":[32,72,105],"logprob":0.0}]}]},"finish_reason":null}],"created":1798369929,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-64fz8a9WooYNMeVLv3rNk6nnVVfwu2NN"}

        data: {"choices":[{"text":" again","index":0,"logprobs":{"content":[{"id":511,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0,"top_logprobs":[{"id":511,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0}]}]},"finish_reason":null}],"created":1798369929,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-64fz8a9WooYNMeVLv3rNk6nnVVfwu2NN"}

        data: {"choices":[{"text":"","index":0,"logprobs":{"content":[{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]},"finish_reason":null}],"created":1798369929,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-64fz8a9WooYNMeVLv3rNk6nnVVfwu2NN"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369929,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":8,"prompt_tokens":321,"total_tokens":329,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-64fz8a9WooYNMeVLv3rNk6nnVVfwu2NN","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.683,"prompt_per_token_ms":5.683,"prompt_per_second":175.96339961288052,"predicted_n":8,"predicted_ms":73.889,"predicted_per_token_ms":9.236125,"predicted_per_second":108.27051387892651}}

        data: [DONE]

- stopcheck:
    cells: [logprobs-on-real-tokens stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": 1, "prompt": "tkz6gafcccccccccccccccccccccccccccccccccccccccccnpyl4kfcccccccccccccccccccccccccccccccccccccccccd6rwbnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cufybvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf73r2sp33333333333333333333333333333333333333333moa2tilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Hello","index":0,"logprobs":{"content":[{"id":587,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":587,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]},"finish_reason":null}],"created":1798369929,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-fvmDLwhLPJ7zx4i6uywCZqeoIS6NxEYB"}

        data: {"choices":[{"text":" there","index":0,"logprobs":{"content":[{"id":553,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0,"top_logprobs":[{"id":553,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0}]}]},"finish_reason":null}],"created":1798369929,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-fvmDLwhLPJ7zx4i6uywCZqeoIS6NxEYB"}

        data: {"choices":[{"text":"","index":0,"logprobs":{"content":[{"id":10,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":10,"token":"\n","bytes":[10],"logprob":0.0}]}]},"finish_reason":null}],"created":1798369929,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-fvmDLwhLPJ7zx4i6uywCZqeoIS6NxEYB"}

        data: {"choices":[{"text":"","index":0,"logprobs":{"content":[{"id":592,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":592,"token":"User","bytes":[85,115,101,114],"logprob":0.0}]}]},"finish_reason":null}],"created":1798369929,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-fvmDLwhLPJ7zx4i6uywCZqeoIS6NxEYB"}

        data: {"choices":[{"text":"","index":0,"logprobs":{"content":[{"id":58,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":58,"token":":","bytes":[58],"logprob":0.0}]}]},"finish_reason":null}],"created":1798369929,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-fvmDLwhLPJ7zx4i6uywCZqeoIS6NxEYB","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":16.725,"prompt_per_token_ms":16.725,"prompt_per_second":59.79073243647234,"predicted_n":5,"predicted_ms":46.291,"predicted_per_token_ms":9.258199999999999,"predicted_per_second":108.01235661359661}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798369929,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-fvmDLwhLPJ7zx4i6uywCZqeoIS6NxEYB","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":16.725,"prompt_per_token_ms":16.725,"prompt_per_second":59.79073243647234,"predicted_n":5,"predicted_ms":46.291,"predicted_per_token_ms":9.258199999999999,"predicted_per_second":108.01235661359661}}

        data: [DONE]

...
