# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: xllamacpp, protocol: openai-chat, model: scripted, version: 2026.10.11549 (the xllamacpp binding of llama.cpp), scripted: true, recorded_at: '2026-12-30T05:37:06Z', release: 4}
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Act\nResult: none"}}],"created":1798609069,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-aiWz7NccK9iEZjr09UzBbxGrH3evxlek","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":106.548,"prompt_per_token_ms":0.3319252336448598,"prompt_per_second":3012.726658407478,"predicted_n":6,"predicted_ms":27.966,"predicted_per_token_ms":5.5932,"predicted_per_second":178.78852892798398}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Act"}}],"created":1798609069,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-V4HVX8MCH5YGL1tfWH2Spja7s6QOafvZ","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.541,"prompt_per_token_ms":11.541,"prompt_per_second":86.64760419374404,"predicted_n":4,"predicted_ms":23.969,"predicted_per_token_ms":7.989666666666667,"predicted_per_second":125.16166715340647}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609069,"id":"chatcmpl-PmKsOL2rbLvxbo8MHwm6gqrdHZesFby1","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Act"}}],"created":1798609069,"id":"chatcmpl-PmKsOL2rbLvxbo8MHwm6gqrdHZesFby1","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798609069,"id":"chatcmpl-PmKsOL2rbLvxbo8MHwm6gqrdHZesFby1","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Result"}}],"created":1798609069,"id":"chatcmpl-PmKsOL2rbLvxbo8MHwm6gqrdHZesFby1","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798609069,"id":"chatcmpl-PmKsOL2rbLvxbo8MHwm6gqrdHZesFby1","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" none"}}],"created":1798609069,"id":"chatcmpl-PmKsOL2rbLvxbo8MHwm6gqrdHZesFby1","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609069,"id":"chatcmpl-PmKsOL2rbLvxbo8MHwm6gqrdHZesFby1","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609069,"id":"chatcmpl-PmKsOL2rbLvxbo8MHwm6gqrdHZesFby1","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":12.705,"prompt_per_token_ms":12.705,"prompt_per_second":78.70916961826053,"predicted_n":6,"predicted_ms":40.012,"predicted_per_token_ms":8.0024,"predicted_per_second":124.96251124662601}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609070,"id":"chatcmpl-xBEBMhtA4p90KtG8BxhKmQUujIbkldUi","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Act"}}],"created":1798609070,"id":"chatcmpl-xBEBMhtA4p90KtG8BxhKmQUujIbkldUi","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609070,"id":"chatcmpl-xBEBMhtA4p90KtG8BxhKmQUujIbkldUi","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609070,"id":"chatcmpl-xBEBMhtA4p90KtG8BxhKmQUujIbkldUi","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.816,"prompt_per_token_ms":7.816,"prompt_per_second":127.94268167860798,"predicted_n":4,"predicted_ms":20.002,"predicted_per_token_ms":6.667333333333333,"predicted_per_second":149.98500149985003}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one two END three"}},{"finish_reason":"stop","index":1,"message":{"role":"assistant","content":"one two END three"}}],"created":1798609070,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-oDg8FJsmmq77XvrFDmPG0qKRREIgAvOa","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":109.953,"prompt_per_token_ms":0.34253271028037385,"prompt_per_second":2919.4292106627377,"predicted_n":5,"predicted_ms":28.866,"predicted_per_token_ms":7.2165,"predicted_per_second":138.57132959190744}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one two "}},{"finish_reason":"stop","index":1,"message":{"role":"assistant","content":"one two "}}],"created":1798609070,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-ZTKOlNUeMGw9qC5FxIKAQTtdkiLqhsKt","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.232,"prompt_per_token_ms":1.232,"prompt_per_second":811.6883116883117,"predicted_n":3,"predicted_ms":28.78,"predicted_per_token_ms":14.39,"predicted_per_second":69.49270326615705}}'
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
        data: {"choices":[{"finish_reason":null,"index":1,"delta":{"role":"assistant","content":null}}],"created":1798609070,"id":"chatcmpl-GzFRo291KIikhW7JUggFYEEwJxaZ6YAc","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":1,"delta":{"content":"one"}}],"created":1798609070,"id":"chatcmpl-GzFRo291KIikhW7JUggFYEEwJxaZ6YAc","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609070,"id":"chatcmpl-GzFRo291KIikhW7JUggFYEEwJxaZ6YAc","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609070,"id":"chatcmpl-GzFRo291KIikhW7JUggFYEEwJxaZ6YAc","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":1,"delta":{"content":" two"}}],"created":1798609070,"id":"chatcmpl-GzFRo291KIikhW7JUggFYEEwJxaZ6YAc","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798609070,"id":"chatcmpl-GzFRo291KIikhW7JUggFYEEwJxaZ6YAc","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":1,"delta":{"content":" END"}}],"created":1798609070,"id":"chatcmpl-GzFRo291KIikhW7JUggFYEEwJxaZ6YAc","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798609070,"id":"chatcmpl-GzFRo291KIikhW7JUggFYEEwJxaZ6YAc","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":1,"delta":{"content":" three"}}],"created":1798609070,"id":"chatcmpl-GzFRo291KIikhW7JUggFYEEwJxaZ6YAc","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798609070,"id":"chatcmpl-GzFRo291KIikhW7JUggFYEEwJxaZ6YAc","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":1,"delta":{}}],"created":1798609070,"id":"chatcmpl-GzFRo291KIikhW7JUggFYEEwJxaZ6YAc","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609070,"id":"chatcmpl-GzFRo291KIikhW7JUggFYEEwJxaZ6YAc","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.003,"prompt_per_token_ms":3.003,"prompt_per_second":333.000333000333,"predicted_n":5,"predicted_ms":41.254,"predicted_per_token_ms":10.3135,"predicted_per_second":96.96029475929608}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609070,"id":"chatcmpl-GzFRo291KIikhW7JUggFYEEwJxaZ6YAc","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609070,"id":"chatcmpl-GzFRo291KIikhW7JUggFYEEwJxaZ6YAc","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.162,"prompt_per_token_ms":3.162,"prompt_per_second":316.25553447185325,"predicted_n":5,"predicted_ms":41.727,"predicted_per_token_ms":10.43175,"predicted_per_second":95.8611929925468}}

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
        data: {"choices":[{"finish_reason":null,"index":1,"delta":{"role":"assistant","content":null}}],"created":1798609070,"id":"chatcmpl-gAfDzHPOerQMg0vL1A1tTDZLLWlYgrKl","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":1,"delta":{"content":"one"}}],"created":1798609070,"id":"chatcmpl-gAfDzHPOerQMg0vL1A1tTDZLLWlYgrKl","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609070,"id":"chatcmpl-gAfDzHPOerQMg0vL1A1tTDZLLWlYgrKl","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609070,"id":"chatcmpl-gAfDzHPOerQMg0vL1A1tTDZLLWlYgrKl","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":1,"delta":{"content":" two"}}],"created":1798609070,"id":"chatcmpl-gAfDzHPOerQMg0vL1A1tTDZLLWlYgrKl","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798609070,"id":"chatcmpl-gAfDzHPOerQMg0vL1A1tTDZLLWlYgrKl","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":1,"delta":{"content":" "}}],"created":1798609070,"id":"chatcmpl-gAfDzHPOerQMg0vL1A1tTDZLLWlYgrKl","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":10.271,"prompt_per_token_ms":10.271,"prompt_per_second":97.36150326161035,"predicted_n":3,"predicted_ms":19.661,"predicted_per_token_ms":9.8305,"predicted_per_second":101.72422562433243}}

        data: {"choices":[{"finish_reason":"stop","index":1,"delta":{}}],"created":1798609070,"id":"chatcmpl-gAfDzHPOerQMg0vL1A1tTDZLLWlYgrKl","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609070,"id":"chatcmpl-gAfDzHPOerQMg0vL1A1tTDZLLWlYgrKl","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":10.271,"prompt_per_token_ms":10.271,"prompt_per_second":97.36150326161035,"predicted_n":3,"predicted_ms":19.661,"predicted_per_token_ms":9.8305,"predicted_per_second":101.72422562433243}}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798609070,"id":"chatcmpl-gAfDzHPOerQMg0vL1A1tTDZLLWlYgrKl","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":10.517,"prompt_per_token_ms":10.517,"prompt_per_second":95.08414947228297,"predicted_n":3,"predicted_ms":19.85,"predicted_per_token_ms":9.925,"predicted_per_second":100.75566750629723}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609070,"id":"chatcmpl-gAfDzHPOerQMg0vL1A1tTDZLLWlYgrKl","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609070,"id":"chatcmpl-gAfDzHPOerQMg0vL1A1tTDZLLWlYgrKl","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":10.517,"prompt_per_token_ms":10.517,"prompt_per_second":95.08414947228297,"predicted_n":3,"predicted_ms":19.85,"predicted_per_token_ms":9.925,"predicted_per_second":100.75566750629723}}

        data: [DONE]

...
