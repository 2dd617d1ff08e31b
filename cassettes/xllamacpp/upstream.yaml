# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: xllamacpp, protocol: openai-chat, model: scripted, version: 2026.10.11549 (the xllamacpp binding of llama.cpp), scripted: true, recorded_at: '2026-12-30T06:40:29Z', release: 4}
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Act\nResult: none"}}],"created":1798612844,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-KviDvog0Hx2sYEXSfDS2q87m4yEeWb7X","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":56.232,"prompt_per_token_ms":0.17517757009345794,"prompt_per_second":5708.493384549722,"predicted_n":6,"predicted_ms":12.468,"predicted_per_token_ms":2.4936,"predicted_per_second":401.02662816811034}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Act"}}],"created":1798612844,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-amCjFOojnhJE4gc9PE3aLjosRXf6qBcD","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":49.409,"prompt_per_token_ms":0.1539221183800623,"prompt_per_second":6496.792082414136,"predicted_n":4,"predicted_ms":6.47,"predicted_per_token_ms":2.1566666666666667,"predicted_per_second":463.6785162287481}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612844,"id":"chatcmpl-FXpR6fbEhOlLm7qREYUFSCabweCsRB1C","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Act"}}],"created":1798612844,"id":"chatcmpl-FXpR6fbEhOlLm7qREYUFSCabweCsRB1C","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798612844,"id":"chatcmpl-FXpR6fbEhOlLm7qREYUFSCabweCsRB1C","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Result"}}],"created":1798612844,"id":"chatcmpl-FXpR6fbEhOlLm7qREYUFSCabweCsRB1C","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798612844,"id":"chatcmpl-FXpR6fbEhOlLm7qREYUFSCabweCsRB1C","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" none"}}],"created":1798612844,"id":"chatcmpl-FXpR6fbEhOlLm7qREYUFSCabweCsRB1C","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798612844,"id":"chatcmpl-FXpR6fbEhOlLm7qREYUFSCabweCsRB1C","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612844,"id":"chatcmpl-FXpR6fbEhOlLm7qREYUFSCabweCsRB1C","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":0}},"timings":{"cache_n":0,"prompt_n":338,"prompt_ms":59.768,"prompt_per_token_ms":0.1768284023668639,"prompt_per_second":5655.200107080712,"predicted_n":6,"predicted_ms":3.276,"predicted_per_token_ms":0.6552,"predicted_per_second":1526.2515262515262}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612844,"id":"chatcmpl-iJGVgWhSt489ChADLPCTDTfdxKlcyl8c","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Act"}}],"created":1798612844,"id":"chatcmpl-iJGVgWhSt489ChADLPCTDTfdxKlcyl8c","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798612844,"id":"chatcmpl-iJGVgWhSt489ChADLPCTDTfdxKlcyl8c","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612844,"id":"chatcmpl-iJGVgWhSt489ChADLPCTDTfdxKlcyl8c","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":0}},"timings":{"cache_n":0,"prompt_n":338,"prompt_ms":69.574,"prompt_per_token_ms":0.20584023668639054,"prompt_per_second":4858.136660246644,"predicted_n":4,"predicted_ms":5.398,"predicted_per_token_ms":1.7993333333333332,"predicted_per_second":555.7613931085588}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one two END three"}},{"finish_reason":"stop","index":1,"message":{"role":"assistant","content":"one two END three"}}],"created":1798612844,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-fD57ycbNQ8m6VcRx0XMrtaRW0Gfhioas","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":54.846,"prompt_per_token_ms":0.17085981308411213,"prompt_per_second":5852.751340115961,"predicted_n":5,"predicted_ms":12.804,"predicted_per_token_ms":3.201,"predicted_per_second":312.40237425804435}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one two "}},{"finish_reason":"stop","index":1,"message":{"role":"assistant","content":"one two "}}],"created":1798612844,"model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-pfhk9eeuxtYLAsiZxvp5JsyNjEzJOup0","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":0.884,"prompt_per_token_ms":0.884,"prompt_per_second":1131.2217194570135,"predicted_n":3,"predicted_ms":2.48,"predicted_per_token_ms":1.24,"predicted_per_second":806.4516129032259}}'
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
        data: {"choices":[{"finish_reason":null,"index":1,"delta":{"role":"assistant","content":null}}],"created":1798612844,"id":"chatcmpl-dKi8OWZCKdoJvMmwaxNd5yA13vJcZIny","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":1,"delta":{"content":"one"}}],"created":1798612844,"id":"chatcmpl-dKi8OWZCKdoJvMmwaxNd5yA13vJcZIny","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612844,"id":"chatcmpl-dKi8OWZCKdoJvMmwaxNd5yA13vJcZIny","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798612844,"id":"chatcmpl-dKi8OWZCKdoJvMmwaxNd5yA13vJcZIny","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":1,"delta":{"content":" two"}}],"created":1798612844,"id":"chatcmpl-dKi8OWZCKdoJvMmwaxNd5yA13vJcZIny","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798612844,"id":"chatcmpl-dKi8OWZCKdoJvMmwaxNd5yA13vJcZIny","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":1,"delta":{"content":" END"}}],"created":1798612844,"id":"chatcmpl-dKi8OWZCKdoJvMmwaxNd5yA13vJcZIny","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798612844,"id":"chatcmpl-dKi8OWZCKdoJvMmwaxNd5yA13vJcZIny","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":1,"delta":{"content":" three"}}],"created":1798612844,"id":"chatcmpl-dKi8OWZCKdoJvMmwaxNd5yA13vJcZIny","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798612844,"id":"chatcmpl-dKi8OWZCKdoJvMmwaxNd5yA13vJcZIny","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":1,"delta":{}}],"created":1798612844,"id":"chatcmpl-dKi8OWZCKdoJvMmwaxNd5yA13vJcZIny","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612844,"id":"chatcmpl-dKi8OWZCKdoJvMmwaxNd5yA13vJcZIny","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.2,"prompt_per_token_ms":1.2,"prompt_per_second":833.3333333333334,"predicted_n":5,"predicted_ms":16.957,"predicted_per_token_ms":4.23925,"predicted_per_second":235.89078256767115}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798612844,"id":"chatcmpl-dKi8OWZCKdoJvMmwaxNd5yA13vJcZIny","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612844,"id":"chatcmpl-dKi8OWZCKdoJvMmwaxNd5yA13vJcZIny","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.229,"prompt_per_token_ms":1.229,"prompt_per_second":813.6696501220504,"predicted_n":5,"predicted_ms":17.169,"predicted_per_token_ms":4.29225,"predicted_per_second":232.9780418195585}}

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
        data: {"choices":[{"finish_reason":null,"index":1,"delta":{"role":"assistant","content":null}}],"created":1798612844,"id":"chatcmpl-YOUUH82qwnmuw4s7VK3qSbiAdRWLJZMM","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":1,"delta":{"content":"one"}}],"created":1798612844,"id":"chatcmpl-YOUUH82qwnmuw4s7VK3qSbiAdRWLJZMM","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798612844,"id":"chatcmpl-YOUUH82qwnmuw4s7VK3qSbiAdRWLJZMM","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798612844,"id":"chatcmpl-YOUUH82qwnmuw4s7VK3qSbiAdRWLJZMM","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":1,"delta":{"content":" two"}}],"created":1798612844,"id":"chatcmpl-YOUUH82qwnmuw4s7VK3qSbiAdRWLJZMM","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798612844,"id":"chatcmpl-YOUUH82qwnmuw4s7VK3qSbiAdRWLJZMM","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":1,"delta":{"content":" "}}],"created":1798612844,"id":"chatcmpl-YOUUH82qwnmuw4s7VK3qSbiAdRWLJZMM","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.034,"prompt_per_token_ms":6.034,"prompt_per_second":165.72754391779915,"predicted_n":3,"predicted_ms":7.779,"predicted_per_token_ms":3.8895,"predicted_per_second":257.1024553284484}}

        data: {"choices":[{"finish_reason":"stop","index":1,"delta":{}}],"created":1798612844,"id":"chatcmpl-YOUUH82qwnmuw4s7VK3qSbiAdRWLJZMM","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612844,"id":"chatcmpl-YOUUH82qwnmuw4s7VK3qSbiAdRWLJZMM","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.034,"prompt_per_token_ms":6.034,"prompt_per_second":165.72754391779915,"predicted_n":3,"predicted_ms":7.779,"predicted_per_token_ms":3.8895,"predicted_per_second":257.1024553284484}}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798612844,"id":"chatcmpl-YOUUH82qwnmuw4s7VK3qSbiAdRWLJZMM","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.188,"prompt_per_token_ms":6.188,"prompt_per_second":161.60310277957336,"predicted_n":3,"predicted_ms":8.146,"predicted_per_token_ms":4.073,"predicted_per_second":245.51927326295112}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798612844,"id":"chatcmpl-YOUUH82qwnmuw4s7VK3qSbiAdRWLJZMM","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798612844,"id":"chatcmpl-YOUUH82qwnmuw4s7VK3qSbiAdRWLJZMM","model":"scripted","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.188,"prompt_per_token_ms":6.188,"prompt_per_second":161.60310277957336,"predicted_n":3,"predicted_ms":8.146,"predicted_per_token_ms":4.073,"predicted_per_second":245.51927326295112}}

        data: [DONE]

...
