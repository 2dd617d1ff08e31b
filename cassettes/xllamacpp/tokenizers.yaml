# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: xllamacpp, protocol: openai-chat, model: scripted, version: 2026.10.11549 (the xllamacpp binding of llama.cpp), scripted: true, recorded_at: '2026-12-30T05:37:06Z', release: 4}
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
      recording: 0
      way: scripted
      stops:
      - ['a ']
    match-ends-beside-half-a-character whole 0 split-match:
      fingerprint: 70d32bab7036
      recording: 0
      way: scripted
      stops:
      - ['a ']
      varies: {cell: match-ends-beside-half-a-character whole, attempt: 0, code: split-match, mode: whole, case: '{"id":"match-ends-beside-half-a-character","emits":[{"bytes":"6f6e65"},{"bytes":"2c"},{"bytes":"6120e29c"},{"bytes":"93"},{"bytes":"206f66"},{"bytes":"206974"}],"stop":["a "]}'}
    match-ends-beside-half-a-character whole 0 inside-token:
      fingerprint: 70d32bab7036
      recording: 0
      way: scripted
      stops:
      - ['a ']
      varies: {cell: match-ends-beside-half-a-character whole, attempt: 0, code: inside-token, mode: whole, case: '{"id":"match-ends-beside-half-a-character","emits":[{"bytes":"6f6e65"},{"bytes":"2c"},{"bytes":"61"},{"bytes":"20"},{"bytes":"e29c"},{"bytes":"93"},{"bytes":"206f66"},{"bytes":"206974"}],"stop":["a "]}'}
    match-ends-beside-half-a-character whole 0 non-ascii:
      fingerprint: 70d32bab7036
      recording: 0
      way: scripted
      stops:
      - ['a ']
      varies: {cell: match-ends-beside-half-a-character whole, attempt: 0, code: non-ascii, mode: whole, case: '{"id":"match-ends-beside-half-a-character","emits":[{"bytes":"6f6e65"},{"bytes":"2c"},{"bytes":"61"},{"bytes":"204443"},{"bytes":"42"},{"bytes":"206f66"},{"bytes":"206974"}],"stop":["a "]}'}
    match-ends-beside-half-a-character whole 0 other-tokens:
      fingerprint: 70d32bab7036
      recording: 0
      way: scripted
      stops:
      - ['a ']
      varies: {cell: match-ends-beside-half-a-character whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"match-ends-beside-half-a-character","emits":[{"bytes":"6f6e65"},{"bytes":"2c"},{"bytes":"61"},{"bytes":"20"},{"bytes":"e29c"},{"bytes":"93"},{"bytes":"206f66"},{"bytes":"206974"}],"stop":["a "]}'}
    match-ends-beside-half-a-character whole 0 stop-text:
      fingerprint: 70d32bab7036
      recording: 0
      way: scripted
      stops:
      - [CB]
      varies: {cell: match-ends-beside-half-a-character whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"match-ends-beside-half-a-character","emits":[{"bytes":"6f6e65"},{"bytes":"2c"},{"bytes":"43"},{"bytes":"424847"},{"bytes":"44"},{"bytes":"426f66"},{"bytes":"426974"}],"stop":["CB"]}'}
    match-ends-beside-half-a-character stream:
      fingerprint: 70d32bab7036
      recording: 0
      way: scripted
      stops:
      - ['a ']
      backing: {stop-ignored: 1}
    held-text-before-fallback-byte whole:
      fingerprint: 1d8a6f3874bc
      recording: 0
      way: scripted
      stops:
      - [END]
    held-text-before-fallback-byte stream:
      fingerprint: 1d8a6f3874bc
      recording: 0
      way: scripted
      stops:
      - [END]
      backing: {held-text-lost: 4}
    held-text-before-fallback-byte stream 0 counter-test:
      fingerprint: 1d8a6f3874bc
      recording: 0
      way: scripted
      stops:
      - ['#']
      varies: {cell: held-text-before-fallback-byte stream, attempt: 0, code: counter-test, mode: stream}
    held-text-before-fallback-byte stream 0 at-limit:
      fingerprint: 1d8a6f3874bc
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: {cell: held-text-before-fallback-byte stream, attempt: 0, code: at-limit, mode: stream, case: '{"id":"held-text-before-fallback-byte","emits":["one"," E",{"bytes":"e6"},{"bytes":"97"},{"bytes":"a5"}," of"],"stop":["END"]}'}
    held-text-before-fallback-byte stream 0 non-ascii:
      fingerprint: 1d8a6f3874bc
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: {cell: held-text-before-fallback-byte stream, attempt: 0, code: non-ascii, mode: stream, case: '{"id":"held-text-before-fallback-byte","emits":[{"bytes":"6f6e65"},{"bytes":"2045"},{"bytes":"43"},{"bytes":"41"},{"bytes":"42"},{"bytes":"206f66"}],"stop":["END"],"max_tokens":3}'}
    held-text-before-fallback-byte stream 0 stop-text:
      fingerprint: 1d8a6f3874bc
      recording: 0
      way: scripted
      stops:
      - [BCA]
      varies: {cell: held-text-before-fallback-byte stream, attempt: 0, code: stop-text, mode: stream, case: '{"id":"held-text-before-fallback-byte","emits":[{"bytes":"6f6e65"},{"bytes":"2042"},{"bytes":"49"},{"bytes":"47"},{"bytes":"48"},{"bytes":"206f66"}],"stop":["BCA"],"max_tokens":3}'}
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
      recording: 0
      way: scripted
      stops:
      - - "\n"
        - .
    two-stops-in-a-real-token stream:
      fingerprint: 8b13b75896c1
      recording: 0
      way: scripted
      stops:
      - - "\n"
        - .
    logprobs-on-real-tokens whole:
      fingerprint: 7d3fbdb2b105
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
      backing: {logprobs-misaligned: 1}
    logprobs-on-real-tokens whole 0 split-match:
      fingerprint: 7d3fbdb2b105
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
      varies: {cell: logprobs-on-real-tokens whole, attempt: 0, code: split-match, mode: whole, case: '{"id":"logprobs-on-real-tokens","emits":[{"bytes":"48656c6c6f"},{"bytes":"207468657265"},{"bytes":"0a557365723a"},{"bytes":"204869"},{"bytes":"20616761696e"}],"stop":["\nUser:"],"observe":"logprobs","echo":false}'}
    logprobs-on-real-tokens whole 0 other-tokens:
      fingerprint: 7d3fbdb2b105
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
      varies: {cell: logprobs-on-real-tokens whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"logprobs-on-real-tokens","emits":[{"bytes":"48656c6c6f"},{"bytes":"207468657265"},{"bytes":"0a"},{"bytes":"55"},{"bytes":"73"},{"bytes":"65"},{"bytes":"72"},{"bytes":"3a"},{"bytes":"204869"},{"bytes":"20616761696e"}],"stop":["\nUser:"],"observe":"logprobs","echo":false}'}
    logprobs-on-real-tokens whole 0 stop-text:
      fingerprint: 7d3fbdb2b105
      recording: 0
      way: scripted
      stops:
      - [BDKFJC]
      varies: {cell: logprobs-on-real-tokens whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"logprobs-on-real-tokens","emits":[{"bytes":"48466c6c6f"},{"bytes":"207468464a46"},{"bytes":"42"},{"bytes":"444b464a"},{"bytes":"43"},{"bytes":"204869"},{"bytes":"20616761696e"}],"stop":["BDKFJC"],"observe":"logprobs","echo":false}'}
    logprobs-on-real-tokens stream:
      fingerprint: 7d3fbdb2b105
      recording: 0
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
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one END of it"}}],"created":1798609061,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":12}},"id":"chatcmpl-3mHZsfAYNF8JuLxU0g18lsGb3j1unAqX","timings":{"cache_n":12,"prompt_n":326,"prompt_ms":139.376,"prompt_per_token_ms":0.4275337423312884,"prompt_per_second":2338.996670875904,"predicted_n":5,"predicted_ms":43.931,"predicted_per_token_ms":10.98275,"predicted_per_second":91.05187680681068}}'
- stopcheck:
    cells: [bare-stop-in-spaced-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one "}}],"created":1798609061,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-dG7RCbW8YMn5PBjVWtB6VSak50cEGAhF","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.487,"prompt_per_token_ms":4.487,"prompt_per_second":222.86605749944283,"predicted_n":2,"predicted_ms":5.352,"predicted_per_token_ms":5.352,"predicted_per_second":186.84603886397608}}'
- stopcheck:
    cells: [bare-stop-in-spaced-token stream, spaced-stop-in-spaced-token stream, space-marker-is-no-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609061,"id":"chatcmpl-GwHD2fWSFiZAeGveM5l6BM8sWaShpt2h","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609061,"id":"chatcmpl-GwHD2fWSFiZAeGveM5l6BM8sWaShpt2h","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798609061,"id":"chatcmpl-GwHD2fWSFiZAeGveM5l6BM8sWaShpt2h","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798609061,"id":"chatcmpl-GwHD2fWSFiZAeGveM5l6BM8sWaShpt2h","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798609061,"id":"chatcmpl-GwHD2fWSFiZAeGveM5l6BM8sWaShpt2h","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609061,"id":"chatcmpl-GwHD2fWSFiZAeGveM5l6BM8sWaShpt2h","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609061,"id":"chatcmpl-GwHD2fWSFiZAeGveM5l6BM8sWaShpt2h","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":14.291,"prompt_per_token_ms":14.291,"prompt_per_second":69.9741095794556,"predicted_n":5,"predicted_ms":18.79,"predicted_per_token_ms":4.6975,"predicted_per_second":212.87919105907397}}

        data: [DONE]

- stopcheck:
    cells: [bare-stop-in-spaced-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609061,"id":"chatcmpl-qYhrPvyhkRJFi7g9ONN25EGCXFyEeiyz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609061,"id":"chatcmpl-qYhrPvyhkRJFi7g9ONN25EGCXFyEeiyz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798609061,"id":"chatcmpl-qYhrPvyhkRJFi7g9ONN25EGCXFyEeiyz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.045,"prompt_per_token_ms":1.045,"prompt_per_second":956.9377990430622,"predicted_n":2,"predicted_ms":5.432,"predicted_per_token_ms":5.432,"predicted_per_second":184.0942562592047}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609061,"id":"chatcmpl-qYhrPvyhkRJFi7g9ONN25EGCXFyEeiyz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609061,"id":"chatcmpl-qYhrPvyhkRJFi7g9ONN25EGCXFyEeiyz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.045,"prompt_per_token_ms":1.045,"prompt_per_second":956.9377990430622,"predicted_n":2,"predicted_ms":5.432,"predicted_per_token_ms":5.432,"predicted_per_second":184.0942562592047}}

        data: [DONE]

- stopcheck:
    cells: [spaced-stop-in-spaced-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one"}}],"created":1798609061,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-YABJGnT3lwi1P8Wcd69pthfH9NjlI8wv","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.547,"prompt_per_token_ms":7.547,"prompt_per_second":132.50298131707964,"predicted_n":2,"predicted_ms":6.268,"predicted_per_token_ms":6.268,"predicted_per_second":159.54052329291642}}'
- stopcheck:
    cells: [spaced-stop-in-spaced-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609061,"id":"chatcmpl-TXd5TCXs6UeqaWLq2ZYqtjTbXwu8PCH3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609061,"id":"chatcmpl-TXd5TCXs6UeqaWLq2ZYqtjTbXwu8PCH3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609061,"id":"chatcmpl-TXd5TCXs6UeqaWLq2ZYqtjTbXwu8PCH3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609061,"id":"chatcmpl-TXd5TCXs6UeqaWLq2ZYqtjTbXwu8PCH3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.15,"prompt_per_token_ms":1.15,"prompt_per_second":869.5652173913044,"predicted_n":2,"predicted_ms":1.118,"predicted_per_token_ms":1.118,"predicted_per_second":894.4543828264758}}

        data: [DONE]

- stopcheck:
    cells: [spaced-stop-with-separate-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nrc6nccccccccccccccccccccccccccccccccccccccccccc57ptvcccccccccccccccccccccccccccccccccccccccccccqz6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrftdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one END of it"}}],"created":1798609061,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-4MvoudpYIu3lMcodZCb77fRoAM0kadwK","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":114.932,"prompt_per_token_ms":0.3591625,"prompt_per_second":2784.255037761459,"predicted_n":6,"predicted_ms":37.172,"predicted_per_token_ms":7.434399999999999,"predicted_per_second":134.50984612073603}}'
- stopcheck:
    cells: [spaced-stop-with-separate-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nrc6nccccccccccccccccccccccccccccccccccccccccccc57ptvcccccccccccccccccccccccccccccccccccccccccccqz6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrftdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one"}}],"created":1798609062,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-DCFb8qErrcbqWdx9dpl6bazUPMNLBFf6","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.535,"prompt_per_token_ms":4.535,"prompt_per_second":220.5071664829107,"predicted_n":3,"predicted_ms":144.767,"predicted_per_token_ms":72.3835,"predicted_per_second":13.815303211367231}}'
- stopcheck:
    cells: [spaced-stop-with-separate-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nrc6nccccccccccccccccccccccccccccccccccccccccccc57ptvcccccccccccccccccccccccccccccccccccccccccccqz6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrftdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609062,"id":"chatcmpl-nZeFone8Uy12jQhkdyeqKLaily8wnFsB","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609062,"id":"chatcmpl-nZeFone8Uy12jQhkdyeqKLaily8wnFsB","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798609062,"id":"chatcmpl-nZeFone8Uy12jQhkdyeqKLaily8wnFsB","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798609062,"id":"chatcmpl-nZeFone8Uy12jQhkdyeqKLaily8wnFsB","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798609062,"id":"chatcmpl-nZeFone8Uy12jQhkdyeqKLaily8wnFsB","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798609062,"id":"chatcmpl-nZeFone8Uy12jQhkdyeqKLaily8wnFsB","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609062,"id":"chatcmpl-nZeFone8Uy12jQhkdyeqKLaily8wnFsB","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609062,"id":"chatcmpl-nZeFone8Uy12jQhkdyeqKLaily8wnFsB","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":9.696,"prompt_per_token_ms":9.696,"prompt_per_second":103.13531353135313,"predicted_n":6,"predicted_ms":41.354,"predicted_per_token_ms":8.2708,"predicted_per_second":120.9072882913382}}

        data: [DONE]

- stopcheck:
    cells: [spaced-stop-with-separate-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nrc6nccccccccccccccccccccccccccccccccccccccccccc57ptvcccccccccccccccccccccccccccccccccccccccccccqz6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrftdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609062,"id":"chatcmpl-n8gtK3BwkxCyV5gpj3vB4XVW0Akq6Zsz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609062,"id":"chatcmpl-n8gtK3BwkxCyV5gpj3vB4XVW0Akq6Zsz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609062,"id":"chatcmpl-n8gtK3BwkxCyV5gpj3vB4XVW0Akq6Zsz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609062,"id":"chatcmpl-n8gtK3BwkxCyV5gpj3vB4XVW0Akq6Zsz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.004,"prompt_per_token_ms":2.004,"prompt_per_second":499.001996007984,"predicted_n":3,"predicted_ms":19.959,"predicted_per_token_ms":9.9795,"predicted_per_second":100.20542111328223}}

        data: [DONE]

- stopcheck:
    cells: [bare-stop-gains-no-space whole, spaced-stop-needs-its-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"oneEND of it"}}],"created":1798609062,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-nOBfZslZmpPy6V0SPhVjeMSw1cdt0BQf","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":137.009,"prompt_per_token_ms":0.42815312499999997,"prompt_per_second":2335.612988927735,"predicted_n":5,"predicted_ms":27.198,"predicted_per_token_ms":6.7995,"predicted_per_second":147.06963747334362}}'
- stopcheck:
    cells: [bare-stop-gains-no-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one"}}],"created":1798609062,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-HQvwCm1trBl9s3qGwBesNG7W9Kdv5WQQ","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":15.344,"prompt_per_token_ms":15.344,"prompt_per_second":65.17205422314912,"predicted_n":2,"predicted_ms":3.969,"predicted_per_token_ms":3.969,"predicted_per_second":251.95263290501387}}'
- stopcheck:
    cells: [bare-stop-gains-no-space stream, spaced-stop-needs-its-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609062,"id":"chatcmpl-nYT9QBHiVJi88sWdRe2d7rJBCw4wkpBJ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609062,"id":"chatcmpl-nYT9QBHiVJi88sWdRe2d7rJBCw4wkpBJ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798609062,"id":"chatcmpl-nYT9QBHiVJi88sWdRe2d7rJBCw4wkpBJ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798609062,"id":"chatcmpl-nYT9QBHiVJi88sWdRe2d7rJBCw4wkpBJ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798609062,"id":"chatcmpl-nYT9QBHiVJi88sWdRe2d7rJBCw4wkpBJ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609062,"id":"chatcmpl-nYT9QBHiVJi88sWdRe2d7rJBCw4wkpBJ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609062,"id":"chatcmpl-nYT9QBHiVJi88sWdRe2d7rJBCw4wkpBJ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.738,"prompt_per_token_ms":3.738,"prompt_per_second":267.5227394328518,"predicted_n":5,"predicted_ms":44.696,"predicted_per_token_ms":11.174,"predicted_per_second":89.4934669769107}}

        data: [DONE]

- stopcheck:
    cells: [bare-stop-gains-no-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609062,"id":"chatcmpl-EV8zzg18ghjf2G5thExbebAr8krOur4S","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609062,"id":"chatcmpl-EV8zzg18ghjf2G5thExbebAr8krOur4S","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609062,"id":"chatcmpl-EV8zzg18ghjf2G5thExbebAr8krOur4S","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609062,"id":"chatcmpl-EV8zzg18ghjf2G5thExbebAr8krOur4S","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.18,"prompt_per_token_ms":1.18,"prompt_per_second":847.4576271186442,"predicted_n":2,"predicted_ms":0.926,"predicted_per_token_ms":0.926,"predicted_per_second":1079.913606911447}}

        data: [DONE]

- stopcheck:
    cells: [spaced-stop-needs-its-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"oneEND of it"}}],"created":1798609062,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-gqNtSlYKitYqvkbnf6wUeG5e1g1Ne4Aw","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":15.842,"prompt_per_token_ms":15.842,"prompt_per_second":63.123343012245925,"predicted_n":5,"predicted_ms":32.434,"predicted_per_token_ms":8.1085,"predicted_per_second":123.32737251032867}}'
- stopcheck:
    cells: [spaced-stop-needs-its-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609062,"id":"chatcmpl-UABZe1BOhG9JRhdyxLvoJLX04doPzOxT","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609062,"id":"chatcmpl-UABZe1BOhG9JRhdyxLvoJLX04doPzOxT","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798609062,"id":"chatcmpl-UABZe1BOhG9JRhdyxLvoJLX04doPzOxT","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798609062,"id":"chatcmpl-UABZe1BOhG9JRhdyxLvoJLX04doPzOxT","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798609062,"id":"chatcmpl-UABZe1BOhG9JRhdyxLvoJLX04doPzOxT","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609062,"id":"chatcmpl-UABZe1BOhG9JRhdyxLvoJLX04doPzOxT","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609062,"id":"chatcmpl-UABZe1BOhG9JRhdyxLvoJLX04doPzOxT","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.4,"prompt_per_token_ms":1.4,"prompt_per_second":714.2857142857143,"predicted_n":5,"predicted_ms":47.952,"predicted_per_token_ms":11.988,"predicted_per_second":83.41675008341676}}

        data: [DONE]

- stopcheck:
    cells: [space-marker-is-no-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["▁END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one END of it"}}],"created":1798609062,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-AlMFSHTJG55qg5c1YHdumJbOMu4SHleN","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":12.409,"prompt_per_token_ms":12.409,"prompt_per_second":80.58667096462244,"predicted_n":5,"predicted_ms":29.871,"predicted_per_token_ms":7.46775,"predicted_per_second":133.9091426467142}}'
- stopcheck:
    cells: [space-marker-is-no-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["▁END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609062,"id":"chatcmpl-MlyvJvt8Q9alD6MxMrMUAY5MHkGcHD4D","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609062,"id":"chatcmpl-MlyvJvt8Q9alD6MxMrMUAY5MHkGcHD4D","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798609062,"id":"chatcmpl-MlyvJvt8Q9alD6MxMrMUAY5MHkGcHD4D","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798609062,"id":"chatcmpl-MlyvJvt8Q9alD6MxMrMUAY5MHkGcHD4D","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798609062,"id":"chatcmpl-MlyvJvt8Q9alD6MxMrMUAY5MHkGcHD4D","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609062,"id":"chatcmpl-MlyvJvt8Q9alD6MxMrMUAY5MHkGcHD4D","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609062,"id":"chatcmpl-MlyvJvt8Q9alD6MxMrMUAY5MHkGcHD4D","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":13.509,"prompt_per_token_ms":13.509,"prompt_per_second":74.02472425790214,"predicted_n":5,"predicted_ms":21.94,"predicted_per_token_ms":5.485,"predicted_per_second":182.31540565177755}}

        data: [DONE]

- stopcheck:
    cells: [stop-in-fallback-bytes whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nfq2x6nccccccccccccccccccccccccccccccccccccccccc5uyjbtvcccccccccccccccccccccccccccccccccccccccccqattdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkq35wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6rbiou3333333333333333333333333333333333333333336p7peorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"one\U0001F9A9 of it\"}}],\"created\":1798609062,\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":8,\"prompt_tokens\":338,\"total_tokens\":346,\"prompt_tokens_details\":{\"cached_tokens\":18}},\"id\":\"chatcmpl-zterbDAFeZHqbovmtLANg7W2D3IGfWgA\",\"timings\":{\"cache_n\":18,\"prompt_n\":320,\"prompt_ms\":143.615,\"prompt_per_token_ms\":0.44879687500000004,\"prompt_per_second\":2228.17950771159,\"predicted_n\":8,\"predicted_ms\":155.043,\"predicted_per_token_ms\":22.149,\"predicted_per_second\":45.148765181272296}}"
- stopcheck:
    cells: [stop-in-fallback-bytes whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"\U0001F9A9\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"nfq2x6nccccccccccccccccccccccccccccccccccccccccc5uyjbtvcccccccccccccccccccccccccccccccccccccccccqattdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkq35wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6rbiou3333333333333333333333333333333333333333336p7peorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one"}}],"created":1798609063,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-wAxjlBqqYECAgT4q93yZzRZ5zcU8wdHN","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.625,"prompt_per_token_ms":7.625,"prompt_per_second":131.14754098360655,"predicted_n":5,"predicted_ms":26.515,"predicted_per_token_ms":6.62875,"predicted_per_second":150.85800490288514}}'
- stopcheck:
    cells: [stop-in-fallback-bytes stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nfq2x6nccccccccccccccccccccccccccccccccccccccccc5uyjbtvcccccccccccccccccccccccccccccccccccccccccqattdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkq35wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6rbiou3333333333333333333333333333333333333333336p7peorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798609063,\"id\":\"chatcmpl-WbOtfBgLm6Yb9NUtqClH7bxNieIccOzb\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"one\"}}],\"created\":1798609063,\"id\":\"chatcmpl-WbOtfBgLm6Yb9NUtqClH7bxNieIccOzb\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\U0001F9A9\"}}],\"created\":1798609063,\"id\":\"chatcmpl-WbOtfBgLm6Yb9NUtqClH7bxNieIccOzb\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" of\"}}],\"created\":1798609063,\"id\":\"chatcmpl-WbOtfBgLm6Yb9NUtqClH7bxNieIccOzb\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" it\"}}],\"created\":1798609063,\"id\":\"chatcmpl-WbOtfBgLm6Yb9NUtqClH7bxNieIccOzb\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798609063,\"id\":\"chatcmpl-WbOtfBgLm6Yb9NUtqClH7bxNieIccOzb\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[],\"created\":1798609063,\"id\":\"chatcmpl-WbOtfBgLm6Yb9NUtqClH7bxNieIccOzb\",\"model\":\"/tmp/stopcheck-h6rzsrba/scripted.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":8,\"prompt_tokens\":338,\"total_tokens\":346,\"prompt_tokens_details\":{\"cached_tokens\":337}},\"timings\":{\"cache_n\":337,\"prompt_n\":1,\"prompt_ms\":7.994,\"prompt_per_token_ms\":7.994,\"prompt_per_second\":125.09382036527396,\"predicted_n\":8,\"predicted_ms\":66.857,\"predicted_per_token_ms\":9.551,\"predicted_per_second\":104.70107842110774}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [stop-in-fallback-bytes stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"\U0001F9A9\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"nfq2x6nccccccccccccccccccccccccccccccccccccccccc5uyjbtvcccccccccccccccccccccccccccccccccccccccccqattdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkq35wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6rbiou3333333333333333333333333333333333333333336p7peorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609063,"id":"chatcmpl-DT4K2gnHCny9WtIcCXwZMMzhDWEnqkXb","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609063,"id":"chatcmpl-DT4K2gnHCny9WtIcCXwZMMzhDWEnqkXb","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609063,"id":"chatcmpl-DT4K2gnHCny9WtIcCXwZMMzhDWEnqkXb","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609063,"id":"chatcmpl-DT4K2gnHCny9WtIcCXwZMMzhDWEnqkXb","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.075,"prompt_per_token_ms":6.075,"prompt_per_second":164.60905349794237,"predicted_n":5,"predicted_ms":148.715,"predicted_per_token_ms":37.17875,"predicted_per_second":26.897085028410046}}

        data: [DONE]

- stopcheck:
    cells: [newline-as-fallback-byte whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nz6g6ncccccccccccccccccccccccccccccccccccccccccc5yl4tvccccccccccccccccccccccccccccccccccccccccccqrwbwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfufywlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3r2ou3333333333333333333333333333333333333333333a2teorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one\nUser: of it"}}],"created":1798609062,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-fzUUdQ5Tfm3yQ1zyftca2FklJQhbdNk9","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":111.702,"prompt_per_token_ms":0.34906875,"prompt_per_second":2864.765178779252,"predicted_n":7,"predicted_ms":43.268,"predicted_per_token_ms":7.211333333333333,"predicted_per_second":138.67061107515946}}'
- stopcheck:
    cells: [newline-as-fallback-byte whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nz6g6ncccccccccccccccccccccccccccccccccccccccccc5yl4tvccccccccccccccccccccccccccccccccccccccccccqrwbwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfufywlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3r2ou3333333333333333333333333333333333333333333a2teorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one"}}],"created":1798609062,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-xCUe3aWrVC5ZMunecTRcRhfDGr3a3huH","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":12.3,"prompt_per_token_ms":12.3,"prompt_per_second":81.30081300813008,"predicted_n":4,"predicted_ms":25.867,"predicted_per_token_ms":8.622333333333334,"predicted_per_second":115.97788688290098}}'
- stopcheck:
    cells: [newline-as-fallback-byte stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nz6g6ncccccccccccccccccccccccccccccccccccccccccc5yl4tvccccccccccccccccccccccccccccccccccccccccccqrwbwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfufywlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3r2ou3333333333333333333333333333333333333333333a2teorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609063,"id":"chatcmpl-0M2CCS3oj6sHCQlilSCqaRjNjyWU5rFB","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609063,"id":"chatcmpl-0M2CCS3oj6sHCQlilSCqaRjNjyWU5rFB","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798609063,"id":"chatcmpl-0M2CCS3oj6sHCQlilSCqaRjNjyWU5rFB","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"User"}}],"created":1798609063,"id":"chatcmpl-0M2CCS3oj6sHCQlilSCqaRjNjyWU5rFB","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798609063,"id":"chatcmpl-0M2CCS3oj6sHCQlilSCqaRjNjyWU5rFB","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798609063,"id":"chatcmpl-0M2CCS3oj6sHCQlilSCqaRjNjyWU5rFB","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798609063,"id":"chatcmpl-0M2CCS3oj6sHCQlilSCqaRjNjyWU5rFB","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609063,"id":"chatcmpl-0M2CCS3oj6sHCQlilSCqaRjNjyWU5rFB","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609063,"id":"chatcmpl-0M2CCS3oj6sHCQlilSCqaRjNjyWU5rFB","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.195,"prompt_per_token_ms":1.195,"prompt_per_second":836.8200836820083,"predicted_n":7,"predicted_ms":29.099,"predicted_per_token_ms":4.849833333333334,"predicted_per_second":206.19265266847657}}

        data: [DONE]

- stopcheck:
    cells: [newline-as-fallback-byte stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nz6g6ncccccccccccccccccccccccccccccccccccccccccc5yl4tvccccccccccccccccccccccccccccccccccccccccccqrwbwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfufywlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3r2ou3333333333333333333333333333333333333333333a2teorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609063,"id":"chatcmpl-OwxmSWVoUk0qSxK2s8628J0JRN7ZaLOy","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609063,"id":"chatcmpl-OwxmSWVoUk0qSxK2s8628J0JRN7ZaLOy","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609063,"id":"chatcmpl-OwxmSWVoUk0qSxK2s8628J0JRN7ZaLOy","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609063,"id":"chatcmpl-OwxmSWVoUk0qSxK2s8628J0JRN7ZaLOy","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.686,"prompt_per_token_ms":11.686,"prompt_per_second":85.57247989046722,"predicted_n":4,"predicted_ms":21.276,"predicted_per_token_ms":7.092,"predicted_per_second":141.0039481105471}}

        data: [DONE]

- stopcheck:
    cells: [match-ends-beside-half-a-character whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "neshp6nccccccccccccccccccccccccccccccccccccccccc5witrtvcccccccccccccccccccccccccccccccccccccccccqaauuwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkp6xwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjhwou333333333333333333333333333333333333333333ifyieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,a ✓ of it"}}],"created":1798609063,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-0kSvJE3fKxkNECaFn4BWNtkawIyxLtHJ","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":111.672,"prompt_per_token_ms":0.348975,"prompt_per_second":2865.5347804283974,"predicted_n":8,"predicted_ms":163.423,"predicted_per_token_ms":23.34614285714286,"predicted_per_second":42.83362806948838}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a "], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "neshp6nccccccccccccccccccccccccccccccccccccccccc5witrtvcccccccccccccccccccccccccccccccccccccccccqaauuwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkp6xwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjhwou333333333333333333333333333333333333333333ifyieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,a ✓ of it"}}],"created":1798609063,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-Yi42mEEiQIfALOQCjvjV6LUowYD6GPq3","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.118,"prompt_per_token_ms":11.118,"prompt_per_second":89.94423457456377,"predicted_n":8,"predicted_ms":27.918,"predicted_per_token_ms":3.988285714285714,"predicted_per_second":250.73429328748477}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character whole 0 split-match]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nedp6ncccccccccccccccccccccccccccccccccccccccccc5wdrtvccccccccccccccccccccccccccccccccccccccccccqabuwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkoxwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdfwou3333333333333333333333333333333333333333333i6ieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,a ✓ of it"}}],"created":1798609082,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-rn6zKxYdPsJfuIEmhIQNA43vcMpmz3bw","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":97.47,"prompt_per_token_ms":0.3036448598130841,"prompt_per_second":3293.321021852878,"predicted_n":7,"predicted_ms":36.022,"predicted_per_token_ms":6.003666666666667,"predicted_per_second":166.56487701959915}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character whole 0 split-match]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a "], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nedp6ncccccccccccccccccccccccccccccccccccccccccc5wdrtvccccccccccccccccccccccccccccccccccccccccccqabuwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkoxwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdfwou3333333333333333333333333333333333333333333i6ieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,a ✓ of it"}}],"created":1798609083,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-BjF5wZ42SczbE1sjLW3o9BCmlTAtml3D","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":9.173,"prompt_per_token_ms":9.173,"prompt_per_second":109.01558922925979,"predicted_n":7,"predicted_ms":37.263,"predicted_per_token_ms":6.2105,"predicted_per_second":161.01763143064167}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character whole 0 inside-token, match-ends-beside-half-a-character whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nesrxp6ncccccccccccccccccccccccccccccccccccccccc5wi75rtvccccccccccccccccccccccccccccccccccccccccqaazouwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkptsxwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjkswou33333333333333333333333333333333333333333if3mieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,a ✓ of it"}}],"created":1798609082,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-7kkXHQH5jgDqTcfL2eDwX7Y5IDZRUPqN","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":99.696,"prompt_per_token_ms":0.31057943925233644,"prompt_per_second":3219.7881559942225,"predicted_n":9,"predicted_ms":135.785,"predicted_per_token_ms":16.973125,"predicted_per_second":58.91666973524322}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character whole 0 inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a "], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nesrxp6ncccccccccccccccccccccccccccccccccccccccc5wi75rtvccccccccccccccccccccccccccccccccccccccccqaazouwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkptsxwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjkswou33333333333333333333333333333333333333333if3mieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,"}}],"created":1798609083,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-izDhHiyp1SorYCheDl7hsg5P8AUhLI1B","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":9.124,"prompt_per_token_ms":9.124,"prompt_per_second":109.60105217010083,"predicted_n":4,"predicted_ms":21.905,"predicted_per_token_ms":7.301666666666667,"predicted_per_second":136.95503309746633}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character whole 0 non-ascii]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nes6f6nccccccccccccccccccccccccccccccccccccccccc5wi4htvcccccccccccccccccccccccccccccccccccccccccqaag4wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkp74wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjexou333333333333333333333333333333333333333333ifcpeorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,a DCB of it"}}],"created":1798609083,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":20}},"id":"chatcmpl-xI8y2o9MRn1hJ0qcRHhIqmTireB3Jld1","timings":{"cache_n":20,"prompt_n":318,"prompt_ms":91.407,"prompt_per_token_ms":0.28744339622641507,"prompt_per_second":3478.9458137779384,"predicted_n":8,"predicted_ms":45.135,"predicted_per_token_ms":6.447857142857143,"predicted_per_second":155.0902847014512}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character whole 0 non-ascii]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a "], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nes6f6nccccccccccccccccccccccccccccccccccccccccc5wi4htvcccccccccccccccccccccccccccccccccccccccccqaag4wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkp74wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjexou333333333333333333333333333333333333333333ifcpeorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,"}}],"created":1798609083,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-5KbsF4PbFBCWSzfPuD2FYgQIih56u7I2","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.24,"prompt_per_token_ms":4.24,"prompt_per_second":235.84905660377356,"predicted_n":4,"predicted_ms":9.348,"predicted_per_token_ms":3.116,"predicted_per_second":320.92426187419767}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a "], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nesrxp6ncccccccccccccccccccccccccccccccccccccccc5wi75rtvccccccccccccccccccccccccccccccccccccccccqaazouwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkptsxwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjkswou33333333333333333333333333333333333333333if3mieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,"}}],"created":1798609083,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-OF5THyCRrduYbGxiODmNJZdiGIFYaWRp","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":14.36,"prompt_per_token_ms":14.36,"prompt_per_second":69.63788300835655,"predicted_n":4,"predicted_ms":21.909,"predicted_per_token_ms":7.303,"predicted_per_second":136.93002875530607}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nevfdtgccccccccccccccccccccccccccccccccccccccccc5wgfo7fcccccccccccccccccccccccccccccccccccccccccqaqavsyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkhvtsgbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdsptwj333333333333333333333333333333333333333333ivn7vdrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,CBHGDBofBit"}}],"created":1798609083,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":19}},"id":"chatcmpl-KBlIMyArngrzJqLORrjW7xWNJvvGlwkK","timings":{"cache_n":19,"prompt_n":319,"prompt_ms":88.864,"prompt_per_token_ms":0.2785705329153605,"prompt_per_second":3589.7551314368025,"predicted_n":8,"predicted_ms":23.968,"predicted_per_token_ms":3.424,"predicted_per_second":292.0560747663551}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["CB"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nevfdtgccccccccccccccccccccccccccccccccccccccccc5wgfo7fcccccccccccccccccccccccccccccccccccccccccqaqavsyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkhvtsgbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdsptwj333333333333333333333333333333333333333333ivn7vdrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one,"}}],"created":1798609083,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-8hfZl34T5BADqWhlLlHRfD6hkqcIZLoM","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.095,"prompt_per_token_ms":2.095,"prompt_per_second":477.326968973747,"predicted_n":4,"predicted_ms":15.679,"predicted_per_token_ms":5.226333333333334,"predicted_per_second":191.3387333375853}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neshp6nccccccccccccccccccccccccccccccccccccccccc5witrtvcccccccccccccccccccccccccccccccccccccccccqaauuwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkp6xwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjhwou333333333333333333333333333333333333333333ifyieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609063,"id":"chatcmpl-F0yD9GPijB5vWJH3K0Xh6l9rCo8u0ExK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609063,"id":"chatcmpl-F0yD9GPijB5vWJH3K0Xh6l9rCo8u0ExK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609063,"id":"chatcmpl-F0yD9GPijB5vWJH3K0Xh6l9rCo8u0ExK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798609063,"id":"chatcmpl-F0yD9GPijB5vWJH3K0Xh6l9rCo8u0ExK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ✓"}}],"created":1798609063,"id":"chatcmpl-F0yD9GPijB5vWJH3K0Xh6l9rCo8u0ExK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798609063,"id":"chatcmpl-F0yD9GPijB5vWJH3K0Xh6l9rCo8u0ExK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798609063,"id":"chatcmpl-F0yD9GPijB5vWJH3K0Xh6l9rCo8u0ExK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609063,"id":"chatcmpl-F0yD9GPijB5vWJH3K0Xh6l9rCo8u0ExK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609063,"id":"chatcmpl-F0yD9GPijB5vWJH3K0Xh6l9rCo8u0ExK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":12.084,"prompt_per_token_ms":12.084,"prompt_per_second":82.75405494869248,"predicted_n":8,"predicted_ms":76.815,"predicted_per_token_ms":10.973571428571429,"predicted_per_second":91.12803488901908}}

        data: [DONE]

- stopcheck:
    cells: [match-ends-beside-half-a-character stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a "], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neshp6nccccccccccccccccccccccccccccccccccccccccc5witrtvcccccccccccccccccccccccccccccccccccccccccqaauuwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkp6xwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjhwou333333333333333333333333333333333333333333ifyieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609063,"id":"chatcmpl-zLSYOGYQrDS1yM6tCkEwmuDFixcRGkOk","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609063,"id":"chatcmpl-zLSYOGYQrDS1yM6tCkEwmuDFixcRGkOk","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798609063,"id":"chatcmpl-zLSYOGYQrDS1yM6tCkEwmuDFixcRGkOk","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a ✓"}}],"created":1798609063,"id":"chatcmpl-zLSYOGYQrDS1yM6tCkEwmuDFixcRGkOk","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798609063,"id":"chatcmpl-zLSYOGYQrDS1yM6tCkEwmuDFixcRGkOk","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798609063,"id":"chatcmpl-zLSYOGYQrDS1yM6tCkEwmuDFixcRGkOk","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609063,"id":"chatcmpl-zLSYOGYQrDS1yM6tCkEwmuDFixcRGkOk","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609063,"id":"chatcmpl-zLSYOGYQrDS1yM6tCkEwmuDFixcRGkOk","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.649,"prompt_per_token_ms":7.649,"prompt_per_second":130.73604392731076,"predicted_n":8,"predicted_ms":28.974,"predicted_per_token_ms":4.139142857142857,"predicted_per_second":241.59591357769034}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nyhs66cccccccccccccccccccccccccccccccccccccccccc5sxzjtccccccccccccccccccccccccccccccccccccccccccqiln2wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyvvfwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrdaso3333333333333333333333333333333333333333333vfvuerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"one E"}}],"created":1798609063,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-usNojkO6tzkEtR7GIQEJLOOeLHgAKDk3","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":106.01,"prompt_per_token_ms":0.33128125,"prompt_per_second":3018.5831525327794,"predicted_n":3,"predicted_ms":17.949,"predicted_per_token_ms":8.9745,"predicted_per_second":111.42682043567886}}'
- stopcheck:
    cells: [held-text-before-fallback-byte whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nyhs66cccccccccccccccccccccccccccccccccccccccccc5sxzjtccccccccccccccccccccccccccccccccccccccccccqiln2wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyvvfwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrdaso3333333333333333333333333333333333333333333vfvuerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"one E"}}],"created":1798609063,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-aeTcdzwZkn2iUUkPfWeiOZOUmenxe6Xe","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.19,"prompt_per_token_ms":11.19,"prompt_per_second":89.36550491510278,"predicted_n":3,"predicted_ms":20.002,"predicted_per_token_ms":10.001,"predicted_per_second":99.99000099990002}}'
- stopcheck:
    cells: [held-text-before-fallback-byte stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nyhs66cccccccccccccccccccccccccccccccccccccccccc5sxzjtccccccccccccccccccccccccccccccccccccccccccqiln2wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyvvfwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrdaso3333333333333333333333333333333333333333333vfvuerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609063,"id":"chatcmpl-R6T0BD78kvKDQ36UwvBLA6KWVaVYTdw3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609063,"id":"chatcmpl-R6T0BD78kvKDQ36UwvBLA6KWVaVYTdw3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" E"}}],"created":1798609063,"id":"chatcmpl-R6T0BD78kvKDQ36UwvBLA6KWVaVYTdw3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609063,"id":"chatcmpl-R6T0BD78kvKDQ36UwvBLA6KWVaVYTdw3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609063,"id":"chatcmpl-R6T0BD78kvKDQ36UwvBLA6KWVaVYTdw3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.795,"prompt_per_token_ms":11.795,"prompt_per_second":84.7816871555744,"predicted_n":3,"predicted_ms":2.316,"predicted_per_token_ms":1.158,"predicted_per_second":863.5578583765113}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nyhs66cccccccccccccccccccccccccccccccccccccccccc5sxzjtccccccccccccccccccccccccccccccccccccccccccqiln2wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyvvfwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrdaso3333333333333333333333333333333333333333333vfvuerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609063,"id":"chatcmpl-Zhh8hkZEetTo7JFBIfYPt3ROANReL2Sd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609063,"id":"chatcmpl-Zhh8hkZEetTo7JFBIfYPt3ROANReL2Sd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609063,"id":"chatcmpl-Zhh8hkZEetTo7JFBIfYPt3ROANReL2Sd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609063,"id":"chatcmpl-Zhh8hkZEetTo7JFBIfYPt3ROANReL2Sd","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.735,"prompt_per_token_ms":11.735,"prompt_per_second":85.2151682999574,"predicted_n":3,"predicted_ms":23.953,"predicted_per_token_ms":11.9765,"predicted_per_second":83.49684799398823}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream 0 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["#"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nyhs66cccccccccccccccccccccccccccccccccccccccccc5sxzjtccccccccccccccccccccccccccccccccccccccccccqiln2wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyvvfwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrdaso3333333333333333333333333333333333333333333vfvuerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609063,"id":"chatcmpl-XS89HBeoKjsEa8zN4FXwbpl8PDesVOrv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609063,"id":"chatcmpl-XS89HBeoKjsEa8zN4FXwbpl8PDesVOrv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" E"}}],"created":1798609063,"id":"chatcmpl-XS89HBeoKjsEa8zN4FXwbpl8PDesVOrv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609063,"id":"chatcmpl-XS89HBeoKjsEa8zN4FXwbpl8PDesVOrv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609063,"id":"chatcmpl-XS89HBeoKjsEa8zN4FXwbpl8PDesVOrv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.304,"prompt_per_token_ms":1.304,"prompt_per_second":766.8711656441717,"predicted_n":3,"predicted_ms":6.429,"predicted_per_token_ms":3.2145,"predicted_per_second":311.09037175299426}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream 0 at-limit]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nyhs66cccccccccccccccccccccccccccccccccccccccccc5sxzjtccccccccccccccccccccccccccccccccccccccccccqiln2wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyvvfwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrdaso3333333333333333333333333333333333333333333vfvuerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609086,"id":"chatcmpl-M46zliDJvQCun5IirAqg48Quwf7dG9Ri","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609086,"id":"chatcmpl-M46zliDJvQCun5IirAqg48Quwf7dG9Ri","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" E"}}],"created":1798609086,"id":"chatcmpl-M46zliDJvQCun5IirAqg48Quwf7dG9Ri","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"日"}}],"created":1798609086,"id":"chatcmpl-M46zliDJvQCun5IirAqg48Quwf7dG9Ri","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798609086,"id":"chatcmpl-M46zliDJvQCun5IirAqg48Quwf7dG9Ri","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609086,"id":"chatcmpl-M46zliDJvQCun5IirAqg48Quwf7dG9Ri","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609086,"id":"chatcmpl-M46zliDJvQCun5IirAqg48Quwf7dG9Ri","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.11,"prompt_per_token_ms":2.11,"prompt_per_second":473.93364928909955,"predicted_n":7,"predicted_ms":25.055,"predicted_per_token_ms":4.175833333333333,"predicted_per_second":239.4731590500898}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream 0 at-limit]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nyhs66cccccccccccccccccccccccccccccccccccccccccc5sxzjtccccccccccccccccccccccccccccccccccccccccccqiln2wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyvvfwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrdaso3333333333333333333333333333333333333333333vfvuerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609086,"id":"chatcmpl-1fAiyPkERMHK7D9PZ8RRyEH2Sg3dcnGQ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609086,"id":"chatcmpl-1fAiyPkERMHK7D9PZ8RRyEH2Sg3dcnGQ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" E日"}}],"created":1798609086,"id":"chatcmpl-1fAiyPkERMHK7D9PZ8RRyEH2Sg3dcnGQ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798609086,"id":"chatcmpl-1fAiyPkERMHK7D9PZ8RRyEH2Sg3dcnGQ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609086,"id":"chatcmpl-1fAiyPkERMHK7D9PZ8RRyEH2Sg3dcnGQ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609086,"id":"chatcmpl-1fAiyPkERMHK7D9PZ8RRyEH2Sg3dcnGQ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.779,"prompt_per_token_ms":4.779,"prompt_per_second":209.2487968194183,"predicted_n":7,"predicted_ms":43.333,"predicted_per_token_ms":7.222166666666666,"predicted_per_second":138.46260355848892}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream 0 non-ascii]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nyvqf6cccccccccccccccccccccccccccccccccccccccccc5sgwhtccccccccccccccccccccccccccccccccccccccccccqiq24wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyhv4wbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrszxo3333333333333333333333333333333333333333333vvkperrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609086,"id":"chatcmpl-53wRWgceir7SHsYSwjy9jeFTQSZdQd9h","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609086,"id":"chatcmpl-53wRWgceir7SHsYSwjy9jeFTQSZdQd9h","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" E"}}],"created":1798609086,"id":"chatcmpl-53wRWgceir7SHsYSwjy9jeFTQSZdQd9h","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"C"}}],"created":1798609086,"id":"chatcmpl-53wRWgceir7SHsYSwjy9jeFTQSZdQd9h","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609086,"id":"chatcmpl-53wRWgceir7SHsYSwjy9jeFTQSZdQd9h","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609086,"id":"chatcmpl-53wRWgceir7SHsYSwjy9jeFTQSZdQd9h","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":114.329,"prompt_per_token_ms":0.3561651090342679,"prompt_per_second":2807.6865887045283,"predicted_n":3,"predicted_ms":7.991,"predicted_per_token_ms":3.9955,"predicted_per_second":250.28156676260795}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream 0 non-ascii]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nyvqf6cccccccccccccccccccccccccccccccccccccccccc5sgwhtccccccccccccccccccccccccccccccccccccccccccqiq24wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyhv4wbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrszxo3333333333333333333333333333333333333333333vvkperrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609086,"id":"chatcmpl-jDROvl4oPNNYEtuBGUBYCKsPjPG6UYD6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609086,"id":"chatcmpl-jDROvl4oPNNYEtuBGUBYCKsPjPG6UYD6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EC"}}],"created":1798609086,"id":"chatcmpl-jDROvl4oPNNYEtuBGUBYCKsPjPG6UYD6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609086,"id":"chatcmpl-jDROvl4oPNNYEtuBGUBYCKsPjPG6UYD6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609086,"id":"chatcmpl-jDROvl4oPNNYEtuBGUBYCKsPjPG6UYD6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":8.966,"prompt_per_token_ms":8.966,"prompt_per_second":111.53245594467991,"predicted_n":3,"predicted_ms":13.762,"predicted_per_token_ms":6.881,"predicted_per_second":145.32771399505884}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream 0 stop-text]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "num6g6cccccccccccccccccccccccccccccccccccccccccc55gqxtccccccccccccccccccccccccccccccccccccccccccqouc6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfr342wbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqdtlo3333333333333333333333333333333333333333333euzcerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609086,"id":"chatcmpl-hHixQlH8I96xu44pzMk5Tq6uXZTW1wt4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609086,"id":"chatcmpl-hHixQlH8I96xu44pzMk5Tq6uXZTW1wt4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" B"}}],"created":1798609086,"id":"chatcmpl-hHixQlH8I96xu44pzMk5Tq6uXZTW1wt4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"I"}}],"created":1798609086,"id":"chatcmpl-hHixQlH8I96xu44pzMk5Tq6uXZTW1wt4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609086,"id":"chatcmpl-hHixQlH8I96xu44pzMk5Tq6uXZTW1wt4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609086,"id":"chatcmpl-hHixQlH8I96xu44pzMk5Tq6uXZTW1wt4","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":18}},"timings":{"cache_n":18,"prompt_n":320,"prompt_ms":105.195,"prompt_per_token_ms":0.32873437499999997,"prompt_per_second":3041.969675364799,"predicted_n":3,"predicted_ms":2.764,"predicted_per_token_ms":1.382,"predicted_per_second":723.589001447178}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream 0 stop-text]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["BCA"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "num6g6cccccccccccccccccccccccccccccccccccccccccc55gqxtccccccccccccccccccccccccccccccccccccccccccqouc6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfr342wbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqdtlo3333333333333333333333333333333333333333333euzcerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609086,"id":"chatcmpl-VZndrok2tb8E3E9unsJBo4E6FSc2RdEB","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609086,"id":"chatcmpl-VZndrok2tb8E3E9unsJBo4E6FSc2RdEB","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" BI"}}],"created":1798609086,"id":"chatcmpl-VZndrok2tb8E3E9unsJBo4E6FSc2RdEB","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609086,"id":"chatcmpl-VZndrok2tb8E3E9unsJBo4E6FSc2RdEB","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609086,"id":"chatcmpl-VZndrok2tb8E3E9unsJBo4E6FSc2RdEB","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.079,"prompt_per_token_ms":1.079,"prompt_per_second":926.7840593141798,"predicted_n":3,"predicted_ms":3.623,"predicted_per_token_ms":1.8115,"predicted_per_second":552.0287054926856}}

        data: [DONE]

- stopcheck:
    cells: [control-token-name-spelled-out whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nldc6ncccccccccccccccccccccccccccccccccccccccccc55dktvccccccccccccccccccccccccccccccccccccccccccqqkdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqg4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjfk2ou3333333333333333333333333333333333333333333s7heorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one[INST] of it"}}],"created":1798609064,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-uia6ZN4TZo2unY2et4YNhLCCOI7sQ0RK","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":91.659,"prompt_per_token_ms":0.286434375,"prompt_per_second":3491.201082272335,"predicted_n":7,"predicted_ms":36.132,"predicted_per_token_ms":6.021999999999999,"predicted_per_second":166.05778811026238}}'
- stopcheck:
    cells: [control-token-name-spelled-out whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["[INST]", "</s>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nldc6ncccccccccccccccccccccccccccccccccccccccccc55dktvccccccccccccccccccccccccccccccccccccccccccqqkdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqg4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjfk2ou3333333333333333333333333333333333333333333s7heorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one"}}],"created":1798609064,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-e5XjripI3l1dTqxciEX2XHKYawCy6L6l","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.09,"prompt_per_token_ms":1.09,"prompt_per_second":917.4311926605504,"predicted_n":4,"predicted_ms":2.444,"predicted_per_token_ms":0.8146666666666667,"predicted_per_second":1227.4959083469723}}'
- stopcheck:
    cells: [control-token-name-spelled-out stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nldc6ncccccccccccccccccccccccccccccccccccccccccc55dktvccccccccccccccccccccccccccccccccccccccccccqqkdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqg4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjfk2ou3333333333333333333333333333333333333333333s7heorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609064,"id":"chatcmpl-i2zbGjMhBjrud5gY2l8G1VabaNbyBzWC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609064,"id":"chatcmpl-i2zbGjMhBjrud5gY2l8G1VabaNbyBzWC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"["}}],"created":1798609064,"id":"chatcmpl-i2zbGjMhBjrud5gY2l8G1VabaNbyBzWC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"INST"}}],"created":1798609064,"id":"chatcmpl-i2zbGjMhBjrud5gY2l8G1VabaNbyBzWC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"]"}}],"created":1798609064,"id":"chatcmpl-i2zbGjMhBjrud5gY2l8G1VabaNbyBzWC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798609064,"id":"chatcmpl-i2zbGjMhBjrud5gY2l8G1VabaNbyBzWC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798609064,"id":"chatcmpl-i2zbGjMhBjrud5gY2l8G1VabaNbyBzWC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609064,"id":"chatcmpl-i2zbGjMhBjrud5gY2l8G1VabaNbyBzWC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609064,"id":"chatcmpl-i2zbGjMhBjrud5gY2l8G1VabaNbyBzWC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.854,"prompt_per_token_ms":7.854,"prompt_per_second":127.32365673542144,"predicted_n":7,"predicted_ms":47.783,"predicted_per_token_ms":7.9638333333333335,"predicted_per_second":125.56767051043258}}

        data: [DONE]

- stopcheck:
    cells: [control-token-name-spelled-out stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["[INST]", "</s>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nldc6ncccccccccccccccccccccccccccccccccccccccccc55dktvccccccccccccccccccccccccccccccccccccccccccqqkdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqg4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjfk2ou3333333333333333333333333333333333333333333s7heorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609064,"id":"chatcmpl-ZLZvAumnQKcIZqdeMIUxdVxvPOvdW9et","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609064,"id":"chatcmpl-ZLZvAumnQKcIZqdeMIUxdVxvPOvdW9et","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609064,"id":"chatcmpl-ZLZvAumnQKcIZqdeMIUxdVxvPOvdW9et","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609064,"id":"chatcmpl-ZLZvAumnQKcIZqdeMIUxdVxvPOvdW9et","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.954,"prompt_per_token_ms":7.954,"prompt_per_second":125.72290671360322,"predicted_n":4,"predicted_ms":22.143,"predicted_per_token_ms":7.381,"predicted_per_second":135.48299688389108}}

        data: [DONE]

- stopcheck:
    cells: [control-token-before-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nyc6nccccccccccccccccccccccccccccccccccccccccccc5qptvcccccccccccccccccccccccccccccccccccccccccccqp6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfndwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjujou33333333333333333333333333333333333333333333q4eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"oneEND of it"}}],"created":1798609064,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-HVQit9Gq8gkaMRc71LMfu0vtxhxoqsGE","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":85.289,"prompt_per_token_ms":0.266528125,"prompt_per_second":3751.9492548863273,"predicted_n":6,"predicted_ms":115.57,"predicted_per_token_ms":23.113999999999997,"predicted_per_second":43.263822791381855}}'
- stopcheck:
    cells: [control-token-before-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nyc6nccccccccccccccccccccccccccccccccccccccccccc5qptvcccccccccccccccccccccccccccccccccccccccccccqp6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfndwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjujou33333333333333333333333333333333333333333333q4eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one"}}],"created":1798609064,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-2qoa9yLKuazl4Y7ZrF8AIWt2FiEUtRqZ","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.015,"prompt_per_token_ms":2.015,"prompt_per_second":496.2779156327543,"predicted_n":3,"predicted_ms":4.793,"predicted_per_token_ms":2.3965,"predicted_per_second":417.27519298977677}}'
- stopcheck:
    cells: [control-token-before-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nyc6nccccccccccccccccccccccccccccccccccccccccccc5qptvcccccccccccccccccccccccccccccccccccccccccccqp6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfndwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjujou33333333333333333333333333333333333333333333q4eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609064,"id":"chatcmpl-djyO705Uz8EWIhediHuAoj8vR1j1bgGL","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609064,"id":"chatcmpl-djyO705Uz8EWIhediHuAoj8vR1j1bgGL","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798609064,"id":"chatcmpl-djyO705Uz8EWIhediHuAoj8vR1j1bgGL","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798609064,"id":"chatcmpl-djyO705Uz8EWIhediHuAoj8vR1j1bgGL","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798609064,"id":"chatcmpl-djyO705Uz8EWIhediHuAoj8vR1j1bgGL","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609064,"id":"chatcmpl-djyO705Uz8EWIhediHuAoj8vR1j1bgGL","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609064,"id":"chatcmpl-djyO705Uz8EWIhediHuAoj8vR1j1bgGL","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.308,"prompt_per_token_ms":6.308,"prompt_per_second":158.5288522511097,"predicted_n":6,"predicted_ms":47.217,"predicted_per_token_ms":9.4434,"predicted_per_second":105.89406357879577}}

        data: [DONE]

- stopcheck:
    cells: [control-token-before-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nyc6nccccccccccccccccccccccccccccccccccccccccccc5qptvcccccccccccccccccccccccccccccccccccccccccccqp6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfndwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjujou33333333333333333333333333333333333333333333q4eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609064,"id":"chatcmpl-5Czz9e234kdxt57P8oenup3mqPgmnlWO","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609064,"id":"chatcmpl-5Czz9e234kdxt57P8oenup3mqPgmnlWO","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609064,"id":"chatcmpl-5Czz9e234kdxt57P8oenup3mqPgmnlWO","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609064,"id":"chatcmpl-5Czz9e234kdxt57P8oenup3mqPgmnlWO","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":16.58,"prompt_per_token_ms":16.58,"prompt_per_second":60.31363088057902,"predicted_n":3,"predicted_ms":28.132,"predicted_per_token_ms":14.066,"predicted_per_second":71.09341674960898}}

        data: [DONE]

- stopcheck:
    cells: [two-stops-in-a-real-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbspjrcccccccccccccccccccccccccccccccccccccccccc4pisr3cccccccccccccccccccccccccccccccccccccccccc672v6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yxkwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2u7d333333333333333333333333333333333333333333kuqvp5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"It is done.\nNext one"}}],"created":1798609064,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-I5YTC2R94B7tWd2S5JgQGXosTFD79L1J","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":114.959,"prompt_per_token_ms":0.35812772585669783,"prompt_per_second":2792.2998634295705,"predicted_n":7,"predicted_ms":162.475,"predicted_per_token_ms":27.079166666666666,"predicted_per_second":36.92875827050315}}'
- stopcheck:
    cells: [two-stops-in-a-real-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n", "."], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbspjrcccccccccccccccccccccccccccccccccccccccccc4pisr3cccccccccccccccccccccccccccccccccccccccccc672v6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yxkwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2u7d333333333333333333333333333333333333333333kuqvp5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"It is done"}}],"created":1798609064,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-cYsBUlxf9QW7TncLDAEQnJXSGwe6nUcL","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":14.551,"prompt_per_token_ms":14.551,"prompt_per_second":68.72379905161158,"predicted_n":4,"predicted_ms":23.097,"predicted_per_token_ms":7.699000000000001,"predicted_per_second":129.886998311469}}'
- stopcheck:
    cells: [two-stops-in-a-real-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "lbspjrcccccccccccccccccccccccccccccccccccccccccc4pisr3cccccccccccccccccccccccccccccccccccccccccc672v6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yxkwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2u7d333333333333333333333333333333333333333333kuqvp5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609064,"id":"chatcmpl-06IYlcnxNODVQxcK7b2nbeHHDMwh8hv8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"It"}}],"created":1798609064,"id":"chatcmpl-06IYlcnxNODVQxcK7b2nbeHHDMwh8hv8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798609064,"id":"chatcmpl-06IYlcnxNODVQxcK7b2nbeHHDMwh8hv8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" done"}}],"created":1798609064,"id":"chatcmpl-06IYlcnxNODVQxcK7b2nbeHHDMwh8hv8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":".\n"}}],"created":1798609064,"id":"chatcmpl-06IYlcnxNODVQxcK7b2nbeHHDMwh8hv8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Next"}}],"created":1798609064,"id":"chatcmpl-06IYlcnxNODVQxcK7b2nbeHHDMwh8hv8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798609064,"id":"chatcmpl-06IYlcnxNODVQxcK7b2nbeHHDMwh8hv8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609064,"id":"chatcmpl-06IYlcnxNODVQxcK7b2nbeHHDMwh8hv8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609064,"id":"chatcmpl-06IYlcnxNODVQxcK7b2nbeHHDMwh8hv8","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":9.295,"prompt_per_token_ms":9.295,"prompt_per_second":107.58472296933836,"predicted_n":7,"predicted_ms":43.031,"predicted_per_token_ms":7.171833333333333,"predicted_per_second":139.43436127443007}}

        data: [DONE]

- stopcheck:
    cells: [two-stops-in-a-real-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n", "."], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "lbspjrcccccccccccccccccccccccccccccccccccccccccc4pisr3cccccccccccccccccccccccccccccccccccccccccc672v6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yxkwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2u7d333333333333333333333333333333333333333333kuqvp5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609064,"id":"chatcmpl-0Y3wFQ9wA6zSnR5rJMAq1BzSUP4PuVJP","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"It"}}],"created":1798609064,"id":"chatcmpl-0Y3wFQ9wA6zSnR5rJMAq1BzSUP4PuVJP","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798609064,"id":"chatcmpl-0Y3wFQ9wA6zSnR5rJMAq1BzSUP4PuVJP","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" done"}}],"created":1798609064,"id":"chatcmpl-0Y3wFQ9wA6zSnR5rJMAq1BzSUP4PuVJP","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609064,"id":"chatcmpl-0Y3wFQ9wA6zSnR5rJMAq1BzSUP4PuVJP","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609064,"id":"chatcmpl-0Y3wFQ9wA6zSnR5rJMAq1BzSUP4PuVJP","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.419,"prompt_per_token_ms":7.419,"prompt_per_second":134.78905512872356,"predicted_n":4,"predicted_ms":15.987,"predicted_per_token_ms":5.329,"predicted_per_second":187.65246762994934}}

        data: [DONE]

- stopcheck:
    cells: [logprobs-on-real-tokens whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tkz6gafcccccccccccccccccccccccccccccccccccccccccnpyl4kfcccccccccccccccccccccccccccccccccccccccccd6rwbnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cufybvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf73r2sp33333333333333333333333333333333333333333moa2tilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there\nUser: Hi again"},"logprobs":{"content":[{"id":1170,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":1170,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":860,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0,"top_logprobs":[{"id":860,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0}]},{"id":10,"token":"\n","bytes":[10],"logprob":0.0,"top_logprobs":[{"id":10,"token":"\n","bytes":[10],"logprob":0.0}]},{"id":1233,"token":"User","bytes":[85,115,101,114],"logprob":0.0,"top_logprobs":[{"id":1233,"token":"User","bytes":[85,115,101,114],"logprob":0.0}]},{"id":58,"token":":","bytes":[58],"logprob":0.0,"top_logprobs":[{"id":58,"token":":","bytes":[58],"logprob":0.0}]},{"id":588,"token":" Hi","bytes":[32,72,105],"logprob":0.0,"top_logprobs":[{"id":588,"token":" Hi","bytes":[32,72,105],"logprob":0.0}]},{"id":644,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0,"top_logprobs":[{"id":644,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798609064,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-UWfdN36D9qXVWYLJD39P7JMpMW2sPLlZ","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":127.994,"prompt_per_token_ms":0.39873520249221184,"prompt_per_second":2507.930059221526,"predicted_n":8,"predicted_ms":52.811,"predicted_per_token_ms":7.544428571428571,"predicted_per_second":132.54814337922025}}'
- stopcheck:
    cells: [logprobs-on-real-tokens whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tkz6gafcccccccccccccccccccccccccccccccccccccccccnpyl4kfcccccccccccccccccccccccccccccccccccccccccd6rwbnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cufybvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf73r2sp33333333333333333333333333333333333333333moa2tilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there"}}],"created":1798609064,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-oMsy9WIMT8QTesTOCf3qYi0MYskXZMQd","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":14.374,"prompt_per_token_ms":14.374,"prompt_per_second":69.57005704744678,"predicted_n":5,"predicted_ms":20.23,"predicted_per_token_ms":5.0575,"predicted_per_second":197.7261492832427}}'
- stopcheck:
    cells: [logprobs-on-real-tokens whole 0 split-match]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tkjafcccccccccccccccccccccccccccccccccccccccccccnpokfcccccccccccccccccccccccccccccccccccccccccccd6znnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7c7bvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7tsp3333333333333333333333333333333333333333333moeilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there\nUser: Hi again"},"logprobs":{"content":[{"id":1170,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":1170,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":860,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0,"top_logprobs":[{"id":860,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0}]},{"id":493,"token":"\nUser:","bytes":[10,85,115,101,114,58],"logprob":0.0,"top_logprobs":[{"id":493,"token":"\nUser:","bytes":[10,85,115,101,114,58],"logprob":0.0}]},{"id":588,"token":" Hi","bytes":[32,72,105],"logprob":0.0,"top_logprobs":[{"id":588,"token":" Hi","bytes":[32,72,105],"logprob":0.0}]},{"id":644,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0,"top_logprobs":[{"id":644,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798609082,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-Zu3HijA8glsHjegYpGHTzv2mdUHCAkvJ","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":97.424,"prompt_per_token_ms":0.3035015576323988,"prompt_per_second":3294.8760059123006,"predicted_n":6,"predicted_ms":14.794,"predicted_per_token_ms":2.9588,"predicted_per_second":337.9748546708124}}'
- stopcheck:
    cells: [logprobs-on-real-tokens whole 0 split-match]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tkjafcccccccccccccccccccccccccccccccccccccccccccnpokfcccccccccccccccccccccccccccccccccccccccccccd6znnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7c7bvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7tsp3333333333333333333333333333333333333333333moeilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there"}}],"created":1798609082,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-apxyTWzK4YznNtMiV72mAaIjyKF5bLKL","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.411,"prompt_per_token_ms":1.411,"prompt_per_second":708.7172218284904,"predicted_n":3,"predicted_ms":9.362,"predicted_per_token_ms":4.681,"predicted_per_second":213.62956633198036}}'
- stopcheck:
    cells: [logprobs-on-real-tokens whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tkzhh3egafccccccccccccccccccccccccccccccccccccccnpy6m3p4kfccccccccccccccccccccccccccccccccccccccd6re4osbnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cukutgybvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf73fdxu2sp33333333333333333333333333333333333333moarc7ctilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there\nUser: Hi again"},"logprobs":{"content":[{"id":1170,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":1170,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":860,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0,"top_logprobs":[{"id":860,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0}]},{"id":10,"token":"\n","bytes":[10],"logprob":0.0,"top_logprobs":[{"id":10,"token":"\n","bytes":[10],"logprob":0.0}]},{"id":85,"token":"U","bytes":[85],"logprob":0.0,"top_logprobs":[{"id":85,"token":"U","bytes":[85],"logprob":0.0}]},{"id":115,"token":"s","bytes":[115],"logprob":0.0,"top_logprobs":[{"id":115,"token":"s","bytes":[115],"logprob":0.0}]},{"id":101,"token":"e","bytes":[101],"logprob":0.0,"top_logprobs":[{"id":101,"token":"e","bytes":[101],"logprob":0.0}]},{"id":114,"token":"r","bytes":[114],"logprob":0.0,"top_logprobs":[{"id":114,"token":"r","bytes":[114],"logprob":0.0}]},{"id":58,"token":":","bytes":[58],"logprob":0.0,"top_logprobs":[{"id":58,"token":":","bytes":[58],"logprob":0.0}]},{"id":588,"token":" Hi","bytes":[32,72,105],"logprob":0.0,"top_logprobs":[{"id":588,"token":" Hi","bytes":[32,72,105],"logprob":0.0}]},{"id":644,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0,"top_logprobs":[{"id":644,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798609082,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349,"prompt_tokens_details":{"cached_tokens":19}},"id":"chatcmpl-GPT3ZJ30NTcdKY1Sfa4Nh7BbUr3Tttgj","timings":{"cache_n":19,"prompt_n":319,"prompt_ms":82.613,"prompt_per_token_ms":0.25897492163009406,"prompt_per_second":3861.3777492646436,"predicted_n":11,"predicted_ms":50.861,"predicted_per_token_ms":5.0861,"predicted_per_second":196.61430172430744}}'
- stopcheck:
    cells: [logprobs-on-real-tokens whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tkzhh3egafccccccccccccccccccccccccccccccccccccccnpy6m3p4kfccccccccccccccccccccccccccccccccccccccd6re4osbnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cukutgybvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf73fdxu2sp33333333333333333333333333333333333333moarc7ctilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there"},"logprobs":{"content":[{"id":1170,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":1170,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":860,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0,"top_logprobs":[{"id":860,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0}]}]}}],"created":1798609082,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-zel4RCYK8ALDyUaNFaCBShbfRJPQXz8C","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.68,"prompt_per_token_ms":11.68,"prompt_per_second":85.61643835616438,"predicted_n":8,"predicted_ms":33.095,"predicted_per_token_ms":4.727857142857142,"predicted_per_second":211.5123130382233}}'
- stopcheck:
    cells: [logprobs-on-real-tokens whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "bufxvafcccccccccccccccccccccccccccccccccccccccccajh3gkfccccccccccccccccccccccccccccccccccccccccc4f4sqnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5n4shbvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwhxissp33333333333333333333333333333333333333333eapzvilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"HFllo thFJFBDKFJC Hi again"},"logprobs":{"content":[{"id":1165,"token":"HFllo","bytes":[72,70,108,108,111],"logprob":0.0,"top_logprobs":[{"id":1165,"token":"HFllo","bytes":[72,70,108,108,111],"logprob":0.0}]},{"id":852,"token":" thFJF","bytes":[32,116,104,70,74,70],"logprob":0.0,"top_logprobs":[{"id":852,"token":" thFJF","bytes":[32,116,104,70,74,70],"logprob":0.0}]},{"id":66,"token":"B","bytes":[66],"logprob":0.0,"top_logprobs":[{"id":66,"token":"B","bytes":[66],"logprob":0.0}]},{"id":1099,"token":"DKFJ","bytes":[68,75,70,74],"logprob":0.0,"top_logprobs":[{"id":1099,"token":"DKFJ","bytes":[68,75,70,74],"logprob":0.0}]},{"id":67,"token":"C","bytes":[67],"logprob":0.0,"top_logprobs":[{"id":67,"token":"C","bytes":[67],"logprob":0.0}]},{"id":588,"token":" Hi","bytes":[32,72,105],"logprob":0.0,"top_logprobs":[{"id":588,"token":" Hi","bytes":[32,72,105],"logprob":0.0}]},{"id":644,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0,"top_logprobs":[{"id":644,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]}}],"created":1798609082,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-17HoP0WtddOvGJ4m5VRB5fy53O1J5yRP","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":93.818,"prompt_per_token_ms":0.2922679127725857,"prompt_per_second":3421.5182587563154,"predicted_n":8,"predicted_ms":118.179,"predicted_per_token_ms":16.882714285714286,"predicted_per_second":59.23218169048647}}'
- stopcheck:
    cells: [logprobs-on-real-tokens whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["BDKFJC"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "bufxvafcccccccccccccccccccccccccccccccccccccccccajh3gkfccccccccccccccccccccccccccccccccccccccccc4f4sqnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5n4shbvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwhxissp33333333333333333333333333333333333333333eapzvilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"HFllo thFJF"}}],"created":1798609082,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-YSNp7reqJActaEw3EdnrH6O4NMCG5Wdq","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.656,"prompt_per_token_ms":11.656,"prompt_per_second":85.79272477693891,"predicted_n":5,"predicted_ms":22.327,"predicted_per_token_ms":5.58175,"predicted_per_second":179.15528284140277}}'
- stopcheck:
    cells: [logprobs-on-real-tokens stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tkz6gafcccccccccccccccccccccccccccccccccccccccccnpyl4kfcccccccccccccccccccccccccccccccccccccccccd6rwbnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cufybvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf73r2sp33333333333333333333333333333333333333333moa2tilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609064,"id":"chatcmpl-1JO3qLvuYnS9Hj2IIoZ2Fcc3YGSlHcNO","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"},"logprobs":{"content":[{"id":1170,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":1170,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798609064,"id":"chatcmpl-1JO3qLvuYnS9Hj2IIoZ2Fcc3YGSlHcNO","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"},"logprobs":{"content":[{"id":860,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0,"top_logprobs":[{"id":860,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0}]}]}}],"created":1798609064,"id":"chatcmpl-1JO3qLvuYnS9Hj2IIoZ2Fcc3YGSlHcNO","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"},"logprobs":{"content":[{"id":10,"token":"\n","bytes":[10],"logprob":0.0,"top_logprobs":[{"id":10,"token":"\n","bytes":[10],"logprob":0.0}]}]}}],"created":1798609064,"id":"chatcmpl-1JO3qLvuYnS9Hj2IIoZ2Fcc3YGSlHcNO","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"User"},"logprobs":{"content":[{"id":1233,"token":"User","bytes":[85,115,101,114],"logprob":0.0,"top_logprobs":[{"id":1233,"token":"User","bytes":[85,115,101,114],"logprob":0.0}]}]}}],"created":1798609064,"id":"chatcmpl-1JO3qLvuYnS9Hj2IIoZ2Fcc3YGSlHcNO","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"},"logprobs":{"content":[{"id":58,"token":":","bytes":[58],"logprob":0.0,"top_logprobs":[{"id":58,"token":":","bytes":[58],"logprob":0.0}]}]}}],"created":1798609064,"id":"chatcmpl-1JO3qLvuYnS9Hj2IIoZ2Fcc3YGSlHcNO","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Hi"},"logprobs":{"content":[{"id":588,"token":" Hi","bytes":[32,72,105],"logprob":0.0,"top_logprobs":[{"id":588,"token":" Hi","bytes":[32,72,105],"logprob":0.0}]}]}}],"created":1798609064,"id":"chatcmpl-1JO3qLvuYnS9Hj2IIoZ2Fcc3YGSlHcNO","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" again"},"logprobs":{"content":[{"id":644,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0,"top_logprobs":[{"id":644,"token":" again","bytes":[32,97,103,97,105,110],"logprob":0.0}]}]}}],"created":1798609064,"id":"chatcmpl-1JO3qLvuYnS9Hj2IIoZ2Fcc3YGSlHcNO","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609064,"id":"chatcmpl-1JO3qLvuYnS9Hj2IIoZ2Fcc3YGSlHcNO","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609064,"id":"chatcmpl-1JO3qLvuYnS9Hj2IIoZ2Fcc3YGSlHcNO","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.923,"prompt_per_token_ms":11.923,"prompt_per_second":83.87150884844418,"predicted_n":8,"predicted_ms":42.978,"predicted_per_token_ms":6.139714285714286,"predicted_per_second":162.87402857275816}}

        data: [DONE]

- stopcheck:
    cells: [logprobs-on-real-tokens stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tkz6gafcccccccccccccccccccccccccccccccccccccccccnpyl4kfcccccccccccccccccccccccccccccccccccccccccd6rwbnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cufybvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf73r2sp33333333333333333333333333333333333333333moa2tilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609064,"id":"chatcmpl-6CBlCb6gevccOqLpcYPjPxMz6DLO63K3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"},"logprobs":{"content":[{"id":1170,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":1170,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}}],"created":1798609064,"id":"chatcmpl-6CBlCb6gevccOqLpcYPjPxMz6DLO63K3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"},"logprobs":{"content":[{"id":860,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0,"top_logprobs":[{"id":860,"token":" there","bytes":[32,116,104,101,114,101],"logprob":0.0}]}]}}],"created":1798609064,"id":"chatcmpl-6CBlCb6gevccOqLpcYPjPxMz6DLO63K3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609064,"id":"chatcmpl-6CBlCb6gevccOqLpcYPjPxMz6DLO63K3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609064,"id":"chatcmpl-6CBlCb6gevccOqLpcYPjPxMz6DLO63K3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.386,"prompt_per_token_ms":1.386,"prompt_per_second":721.5007215007215,"predicted_n":5,"predicted_ms":29.76,"predicted_per_token_ms":7.44,"predicted_per_second":134.40860215053763}}

        data: [DONE]

...
