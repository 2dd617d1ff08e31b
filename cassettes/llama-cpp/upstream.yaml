# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-29T03:40:57Z', release: 3}
  exchanges: 8
  cells:
    newline-in-stop whole:
      fingerprint: 52bf306c422a
      recording: 0
      way: scripted
      stops:
      - - "\nResult:"
    newline-in-stop stream:
      fingerprint: 52bf306c422a
      recording: 0
      way: scripted
      stops:
      - - "\nResult:"
    two-choices-and-limit whole:
      fingerprint: 50fc5fabc051
      recording: 0
      way: scripted
      stops:
      - [END]
    two-choices-and-limit stream:
      fingerprint: 50fc5fabc051
      recording: 0
      way: scripted
      stops:
      - [END]
interactions:
- stopcheck:
    cells: [newline-in-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Act\nResult: none"}}],"created":1798515659,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-jHiMg7jWiDvfuy1vsXBHTpXsBtEGNGHc","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":32.559,"prompt_per_token_ms":0.10142990654205607,"prompt_per_second":9859.025154335208,"predicted_n":6,"predicted_ms":6.312,"predicted_per_token_ms":1.052,"predicted_per_second":950.5703422053231}}'
- stopcheck:
    cells: [newline-in-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nResult:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Act"}}],"created":1798515659,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-zE32MmcULfeNlD0TrG5lgH8Y7LTN715B","timings":{"cache_n":0,"prompt_n":338,"prompt_ms":31.87,"prompt_per_token_ms":0.09428994082840236,"prompt_per_second":10605.585189833699,"predicted_n":4,"predicted_ms":3.778,"predicted_per_token_ms":0.9445,"predicted_per_second":1058.7612493382742}}'
- stopcheck:
    cells: [newline-in-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798515659,"id":"chatcmpl-ZIx17LiJLMG7gt9wvVHzhU5Get4J8IdU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Act"}}],"created":1798515659,"id":"chatcmpl-ZIx17LiJLMG7gt9wvVHzhU5Get4J8IdU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798515659,"id":"chatcmpl-ZIx17LiJLMG7gt9wvVHzhU5Get4J8IdU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Result"}}],"created":1798515659,"id":"chatcmpl-ZIx17LiJLMG7gt9wvVHzhU5Get4J8IdU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798515659,"id":"chatcmpl-ZIx17LiJLMG7gt9wvVHzhU5Get4J8IdU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" none"}}],"created":1798515659,"id":"chatcmpl-ZIx17LiJLMG7gt9wvVHzhU5Get4J8IdU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798515659,"id":"chatcmpl-ZIx17LiJLMG7gt9wvVHzhU5Get4J8IdU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798515659,"id":"chatcmpl-ZIx17LiJLMG7gt9wvVHzhU5Get4J8IdU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":0}},"timings":{"cache_n":0,"prompt_n":338,"prompt_ms":25.495,"prompt_per_token_ms":0.07542899408284023,"prompt_per_second":13257.501470876641,"predicted_n":6,"predicted_ms":10.835,"predicted_per_token_ms":1.8058333333333334,"predicted_per_second":553.7609598523303}}

        data: [DONE]

- stopcheck:
    cells: [newline-in-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nResult:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798515659,"id":"chatcmpl-byPq1DtEOLIvqFRMOSAcf8R4OStwcbCM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Act"}}],"created":1798515659,"id":"chatcmpl-byPq1DtEOLIvqFRMOSAcf8R4OStwcbCM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798515659,"id":"chatcmpl-byPq1DtEOLIvqFRMOSAcf8R4OStwcbCM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798515659,"id":"chatcmpl-byPq1DtEOLIvqFRMOSAcf8R4OStwcbCM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":0}},"timings":{"cache_n":0,"prompt_n":338,"prompt_ms":33.948,"prompt_per_token_ms":0.1004378698224852,"prompt_per_second":9956.403911865205,"predicted_n":4,"predicted_ms":7.931,"predicted_per_token_ms":1.98275,"predicted_per_second":504.3500189131257}}

        data: [DONE]

- stopcheck:
    cells: [two-choices-and-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0.1, "n": 2, "stream": false, "messages": [{"role": "user", "content": "nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one two END three"}},{"finish_reason":"stop","index":1,"message":{"role":"assistant","content":"one two END three"}}],"created":1798515659,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-Wf8GeX0o42Eg8bxpvPFINlxinVCHrX0p","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":42.314,"prompt_per_token_ms":0.13181931464174454,"prompt_per_second":7586.141702509807,"predicted_n":5,"predicted_ms":11.718,"predicted_per_token_ms":2.3436,"predicted_per_second":426.69397508107187}}'
- stopcheck:
    cells: [two-choices-and-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 5, "temperature": 0.1, "n": 2, "stream": false, "messages": [{"role": "user", "content": "nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one two "}},{"finish_reason":"stop","index":1,"message":{"role":"assistant","content":"one two "}}],"created":1798515659,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-lxfY9sR9q2gy9aW03RZeT5RegLsKQVcf","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.509,"prompt_per_token_ms":1.509,"prompt_per_second":662.6905235255136,"predicted_n":3,"predicted_ms":12.264,"predicted_per_token_ms":4.088,"predicted_per_second":244.61839530332685}}'
- stopcheck:
    cells: [two-choices-and-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":1,"delta":{"role":"assistant","content":null}}],"created":1798515659,"id":"chatcmpl-uZunmvQZjpX0XfF7M7aMo7JNCZXFdilk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":1,"delta":{"content":"one"}}],"created":1798515659,"id":"chatcmpl-uZunmvQZjpX0XfF7M7aMo7JNCZXFdilk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798515659,"id":"chatcmpl-uZunmvQZjpX0XfF7M7aMo7JNCZXFdilk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798515659,"id":"chatcmpl-uZunmvQZjpX0XfF7M7aMo7JNCZXFdilk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":1,"delta":{"content":" two"}}],"created":1798515659,"id":"chatcmpl-uZunmvQZjpX0XfF7M7aMo7JNCZXFdilk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798515659,"id":"chatcmpl-uZunmvQZjpX0XfF7M7aMo7JNCZXFdilk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":1,"delta":{"content":" END"}}],"created":1798515659,"id":"chatcmpl-uZunmvQZjpX0XfF7M7aMo7JNCZXFdilk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798515659,"id":"chatcmpl-uZunmvQZjpX0XfF7M7aMo7JNCZXFdilk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":1,"delta":{"content":" three"}}],"created":1798515659,"id":"chatcmpl-uZunmvQZjpX0XfF7M7aMo7JNCZXFdilk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798515659,"id":"chatcmpl-uZunmvQZjpX0XfF7M7aMo7JNCZXFdilk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":1,"delta":{}}],"created":1798515659,"id":"chatcmpl-uZunmvQZjpX0XfF7M7aMo7JNCZXFdilk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798515659,"id":"chatcmpl-uZunmvQZjpX0XfF7M7aMo7JNCZXFdilk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.797,"prompt_per_token_ms":3.797,"prompt_per_second":263.36581511719777,"predicted_n":5,"predicted_ms":20.28,"predicted_per_token_ms":4.056,"predicted_per_second":246.54832347140035}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798515659,"id":"chatcmpl-uZunmvQZjpX0XfF7M7aMo7JNCZXFdilk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798515659,"id":"chatcmpl-uZunmvQZjpX0XfF7M7aMo7JNCZXFdilk","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.013,"prompt_per_token_ms":4.013,"prompt_per_second":249.19013207077,"predicted_n":5,"predicted_ms":20.908,"predicted_per_token_ms":4.1816,"predicted_per_second":239.1429118040941}}

        data: [DONE]

- stopcheck:
    cells: [two-choices-and-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 5, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":1,"delta":{"role":"assistant","content":null}}],"created":1798515659,"id":"chatcmpl-rMC61TSFFSaYdNlX5s5Ua3TCjhXlDPHF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":1,"delta":{"content":"one"}}],"created":1798515659,"id":"chatcmpl-rMC61TSFFSaYdNlX5s5Ua3TCjhXlDPHF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798515659,"id":"chatcmpl-rMC61TSFFSaYdNlX5s5Ua3TCjhXlDPHF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798515659,"id":"chatcmpl-rMC61TSFFSaYdNlX5s5Ua3TCjhXlDPHF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":1,"delta":{"content":" two"}}],"created":1798515659,"id":"chatcmpl-rMC61TSFFSaYdNlX5s5Ua3TCjhXlDPHF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798515659,"id":"chatcmpl-rMC61TSFFSaYdNlX5s5Ua3TCjhXlDPHF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":1,"delta":{"content":" "}}],"created":1798515659,"id":"chatcmpl-rMC61TSFFSaYdNlX5s5Ua3TCjhXlDPHF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.74,"prompt_per_token_ms":1.74,"prompt_per_second":574.7126436781609,"predicted_n":3,"predicted_ms":9.823,"predicted_per_token_ms":3.2743333333333333,"predicted_per_second":305.40568054565813}}

        data: {"choices":[{"finish_reason":"stop","index":1,"delta":{}}],"created":1798515659,"id":"chatcmpl-rMC61TSFFSaYdNlX5s5Ua3TCjhXlDPHF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798515659,"id":"chatcmpl-rMC61TSFFSaYdNlX5s5Ua3TCjhXlDPHF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.74,"prompt_per_token_ms":1.74,"prompt_per_second":574.7126436781609,"predicted_n":3,"predicted_ms":9.823,"predicted_per_token_ms":3.2743333333333333,"predicted_per_second":305.40568054565813}}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798515659,"id":"chatcmpl-rMC61TSFFSaYdNlX5s5Ua3TCjhXlDPHF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.024,"prompt_per_token_ms":2.024,"prompt_per_second":494.0711462450593,"predicted_n":3,"predicted_ms":10.024,"predicted_per_token_ms":3.341333333333333,"predicted_per_second":299.28172386272945}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798515659,"id":"chatcmpl-rMC61TSFFSaYdNlX5s5Ua3TCjhXlDPHF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798515659,"id":"chatcmpl-rMC61TSFFSaYdNlX5s5Ua3TCjhXlDPHF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.024,"prompt_per_token_ms":2.024,"prompt_per_second":494.0711462450593,"predicted_n":3,"predicted_ms":10.024,"predicted_per_token_ms":3.341333333333333,"predicted_per_second":299.28172386272945}}

        data: [DONE]

...
