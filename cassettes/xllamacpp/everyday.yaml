# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: xllamacpp, protocol: openai-chat, model: scripted, version: 2026.10.11549 (the xllamacpp binding of llama.cpp), scripted: true, recorded_at: '2026-12-30T05:37:06Z', release: 4}
  exchanges: 16
  cells:
    speaker-turn whole:
      fingerprint: c67c79fdd4fc
      recording: 0
      way: scripted
      stops:
      - - "\nCustomer:"
    speaker-turn stream:
      fingerprint: c67c79fdd4fc
      recording: 0
      way: scripted
      stops:
      - - "\nCustomer:"
    speaker-mentioned whole:
      fingerprint: 63cf39b9890f
      recording: 0
      way: scripted
      stops:
      - - "\nCustomer:"
    speaker-mentioned stream:
      fingerprint: 63cf39b9890f
      recording: 0
      way: scripted
      stops:
      - - "\nCustomer:"
    closing-fence whole:
      fingerprint: 02c7558b5a09
      recording: 0
      way: scripted
      stops:
      - - "\n```"
    closing-fence stream:
      fingerprint: 02c7558b5a09
      recording: 0
      way: scripted
      stops:
      - - "\n```"
    closing-tag whole:
      fingerprint: d9d230da5c6d
      recording: 0
      way: scripted
      stops:
      - [</answer>]
    closing-tag stream:
      fingerprint: d9d230da5c6d
      recording: 0
      way: scripted
      stops:
      - [</answer>]
interactions:
- stopcheck:
    cells: [speaker-turn whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5fpkzygbt6ccccccccccccccccccccccccccccccccccccccc3vryz4ffcccccccccccccccccccccccccccccccccccccccz563rybagjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2b2juoyclkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbynl33t2d6p33333333333333333333333333333333333333xciga7tj6nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Glad to help.\nCustomer: Thanks a lot"}}],"created":1798609035,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-cjDKxjgQTIcVbFE5r6t6q3TR5dftA9EL","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":136.923,"prompt_per_token_ms":0.4265514018691589,"prompt_per_second":2344.383339541202,"predicted_n":11,"predicted_ms":63.008,"predicted_per_token_ms":6.300800000000001,"predicted_per_second":158.71000507872014}}'
- stopcheck:
    cells: [speaker-turn whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nCustomer:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5fpkzygbt6ccccccccccccccccccccccccccccccccccccccc3vryz4ffcccccccccccccccccccccccccccccccccccccccz563rybagjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2b2juoyclkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbynl33t2d6p33333333333333333333333333333333333333xciga7tj6nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Glad to help."}}],"created":1798609035,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-56wTA14ndEQMwyFMtfPUiK1Wll60ghNS","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":8.907,"prompt_per_token_ms":8.907,"prompt_per_second":112.27124733355788,"predicted_n":7,"predicted_ms":59.398,"predicted_per_token_ms":9.899666666666667,"predicted_per_second":101.01350213811912}}'
- stopcheck:
    cells: [speaker-turn stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5fpkzygbt6ccccccccccccccccccccccccccccccccccccccc3vryz4ffcccccccccccccccccccccccccccccccccccccccz563rybagjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2b2juoyclkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbynl33t2d6p33333333333333333333333333333333333333xciga7tj6nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609035,"id":"chatcmpl-ZxBSr15tjtx4Ivq4ygREnhsVa6wE9wBI","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Glad"}}],"created":1798609035,"id":"chatcmpl-ZxBSr15tjtx4Ivq4ygREnhsVa6wE9wBI","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798609035,"id":"chatcmpl-ZxBSr15tjtx4Ivq4ygREnhsVa6wE9wBI","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" help"}}],"created":1798609035,"id":"chatcmpl-ZxBSr15tjtx4Ivq4ygREnhsVa6wE9wBI","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798609035,"id":"chatcmpl-ZxBSr15tjtx4Ivq4ygREnhsVa6wE9wBI","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798609035,"id":"chatcmpl-ZxBSr15tjtx4Ivq4ygREnhsVa6wE9wBI","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Customer"}}],"created":1798609035,"id":"chatcmpl-ZxBSr15tjtx4Ivq4ygREnhsVa6wE9wBI","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798609035,"id":"chatcmpl-ZxBSr15tjtx4Ivq4ygREnhsVa6wE9wBI","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Thanks"}}],"created":1798609035,"id":"chatcmpl-ZxBSr15tjtx4Ivq4ygREnhsVa6wE9wBI","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798609035,"id":"chatcmpl-ZxBSr15tjtx4Ivq4ygREnhsVa6wE9wBI","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lot"}}],"created":1798609035,"id":"chatcmpl-ZxBSr15tjtx4Ivq4ygREnhsVa6wE9wBI","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609035,"id":"chatcmpl-ZxBSr15tjtx4Ivq4ygREnhsVa6wE9wBI","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609035,"id":"chatcmpl-ZxBSr15tjtx4Ivq4ygREnhsVa6wE9wBI","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":10.298,"prompt_per_token_ms":10.298,"prompt_per_second":97.10623422023694,"predicted_n":11,"predicted_ms":214.312,"predicted_per_token_ms":21.4312,"predicted_per_second":46.66094292433462}}

        data: [DONE]

- stopcheck:
    cells: [speaker-turn stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nCustomer:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5fpkzygbt6ccccccccccccccccccccccccccccccccccccccc3vryz4ffcccccccccccccccccccccccccccccccccccccccz563rybagjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2b2juoyclkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbynl33t2d6p33333333333333333333333333333333333333xciga7tj6nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609035,"id":"chatcmpl-ueTCann0ZKDBKx8ymkEtWyc7NNK9bf3N","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Glad"}}],"created":1798609035,"id":"chatcmpl-ueTCann0ZKDBKx8ymkEtWyc7NNK9bf3N","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798609035,"id":"chatcmpl-ueTCann0ZKDBKx8ymkEtWyc7NNK9bf3N","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" help"}}],"created":1798609035,"id":"chatcmpl-ueTCann0ZKDBKx8ymkEtWyc7NNK9bf3N","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798609035,"id":"chatcmpl-ueTCann0ZKDBKx8ymkEtWyc7NNK9bf3N","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609035,"id":"chatcmpl-ueTCann0ZKDBKx8ymkEtWyc7NNK9bf3N","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609035,"id":"chatcmpl-ueTCann0ZKDBKx8ymkEtWyc7NNK9bf3N","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":13.325,"prompt_per_token_ms":13.325,"prompt_per_second":75.046904315197,"predicted_n":7,"predicted_ms":44.603,"predicted_per_token_ms":7.433833333333333,"predicted_per_second":134.52009954487366}}

        data: [DONE]

- stopcheck:
    cells: [speaker-mentioned whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ikzy6jvdcccccccccccccccccccccccccccccccccccccccc2ryzhx57ccccccccccccccccccccccccccccccccccccccccs3ryqaj7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4juo5qivbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbe33tn5rf3333333333333333333333333333333333333333oga7gidrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Noted.\nCustomer care will call you"}}],"created":1798609035,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-moZKFPUv5xBYrWD1QJ5BTKiY1UuER8Q3","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":129.817,"prompt_per_token_ms":0.40441433021806855,"prompt_per_second":2472.7115863099593,"predicted_n":9,"predicted_ms":80.026,"predicted_per_token_ms":10.00325,"predicted_per_second":99.9675105590683}}'
- stopcheck:
    cells: [speaker-mentioned whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nCustomer:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ikzy6jvdcccccccccccccccccccccccccccccccccccccccc2ryzhx57ccccccccccccccccccccccccccccccccccccccccs3ryqaj7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4juo5qivbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbe33tn5rf3333333333333333333333333333333333333333oga7gidrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Noted.\nCustomer care will call you"}}],"created":1798609035,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-OECV4pkaruEWG01xnZvwcs8v1XHjllsG","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":13.288,"prompt_per_token_ms":13.288,"prompt_per_second":75.25586995785672,"predicted_n":9,"predicted_ms":187.487,"predicted_per_token_ms":23.435875,"predicted_per_second":42.66962509400652}}'
- stopcheck:
    cells: [speaker-mentioned stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ikzy6jvdcccccccccccccccccccccccccccccccccccccccc2ryzhx57ccccccccccccccccccccccccccccccccccccccccs3ryqaj7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4juo5qivbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbe33tn5rf3333333333333333333333333333333333333333oga7gidrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609035,"id":"chatcmpl-CnQOTFtArH80M9BoISJoQy5E0O1V2uWC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Noted"}}],"created":1798609035,"id":"chatcmpl-CnQOTFtArH80M9BoISJoQy5E0O1V2uWC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798609035,"id":"chatcmpl-CnQOTFtArH80M9BoISJoQy5E0O1V2uWC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798609035,"id":"chatcmpl-CnQOTFtArH80M9BoISJoQy5E0O1V2uWC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Customer"}}],"created":1798609035,"id":"chatcmpl-CnQOTFtArH80M9BoISJoQy5E0O1V2uWC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" care"}}],"created":1798609035,"id":"chatcmpl-CnQOTFtArH80M9BoISJoQy5E0O1V2uWC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" will"}}],"created":1798609035,"id":"chatcmpl-CnQOTFtArH80M9BoISJoQy5E0O1V2uWC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" call"}}],"created":1798609035,"id":"chatcmpl-CnQOTFtArH80M9BoISJoQy5E0O1V2uWC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798609035,"id":"chatcmpl-CnQOTFtArH80M9BoISJoQy5E0O1V2uWC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609035,"id":"chatcmpl-CnQOTFtArH80M9BoISJoQy5E0O1V2uWC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609035,"id":"chatcmpl-CnQOTFtArH80M9BoISJoQy5E0O1V2uWC","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.653,"prompt_per_token_ms":7.653,"prompt_per_second":130.66771200836274,"predicted_n":9,"predicted_ms":79.445,"predicted_per_token_ms":9.930625,"predicted_per_second":100.6985965133111}}

        data: [DONE]

- stopcheck:
    cells: [speaker-mentioned stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nCustomer:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ikzy6jvdcccccccccccccccccccccccccccccccccccccccc2ryzhx57ccccccccccccccccccccccccccccccccccccccccs3ryqaj7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4juo5qivbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbe33tn5rf3333333333333333333333333333333333333333oga7gidrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609036,"id":"chatcmpl-BxG8bAkjVIdfMYK3P0Lzn0YItXVV0Z8W","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Noted"}}],"created":1798609036,"id":"chatcmpl-BxG8bAkjVIdfMYK3P0Lzn0YItXVV0Z8W","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798609036,"id":"chatcmpl-BxG8bAkjVIdfMYK3P0Lzn0YItXVV0Z8W","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nCustomer care"}}],"created":1798609036,"id":"chatcmpl-BxG8bAkjVIdfMYK3P0Lzn0YItXVV0Z8W","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" will"}}],"created":1798609036,"id":"chatcmpl-BxG8bAkjVIdfMYK3P0Lzn0YItXVV0Z8W","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" call"}}],"created":1798609036,"id":"chatcmpl-BxG8bAkjVIdfMYK3P0Lzn0YItXVV0Z8W","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798609036,"id":"chatcmpl-BxG8bAkjVIdfMYK3P0Lzn0YItXVV0Z8W","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609036,"id":"chatcmpl-BxG8bAkjVIdfMYK3P0Lzn0YItXVV0Z8W","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609036,"id":"chatcmpl-BxG8bAkjVIdfMYK3P0Lzn0YItXVV0Z8W","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.239,"prompt_per_token_ms":11.239,"prompt_per_second":88.97588753447815,"predicted_n":9,"predicted_ms":75.514,"predicted_per_token_ms":9.43925,"predicted_per_second":105.94062028233176}}

        data: [DONE]

- stopcheck:
    cells: [closing-fence whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ilcnczobjcccccccccccccccccccccccccccccccccccccccgnsqiynpvcccccccccccccccccccccccccccccccccccccccemfgbrq7nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xcmxup3sbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxnz3ylv333333333333333333333333333333333333333szw4cahulrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"f(x)\n```\nThat is all"}}],"created":1798609035,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-j8wqXMLzKGaaT1R2YVPwPbnAMdufbnOj","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":127.035,"prompt_per_token_ms":0.39574766355140184,"prompt_per_second":2526.8626756405715,"predicted_n":10,"predicted_ms":63.61,"predicted_per_token_ms":7.067777777777778,"predicted_per_second":141.4871875491275}}'
- stopcheck:
    cells: [closing-fence whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n```"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ilcnczobjcccccccccccccccccccccccccccccccccccccccgnsqiynpvcccccccccccccccccccccccccccccccccccccccemfgbrq7nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xcmxup3sbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxnz3ylv333333333333333333333333333333333333333szw4cahulrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"f(x)"}}],"created":1798609035,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-kXI93uiFcKiBpv1PnCuLDosJRdJiYXSY","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.513,"prompt_per_token_ms":6.513,"prompt_per_second":153.5390756947643,"predicted_n":5,"predicted_ms":41.105,"predicted_per_token_ms":10.27625,"predicted_per_second":97.31176255929937}}'
- stopcheck:
    cells: [closing-fence stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ilcnczobjcccccccccccccccccccccccccccccccccccccccgnsqiynpvcccccccccccccccccccccccccccccccccccccccemfgbrq7nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xcmxup3sbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxnz3ylv333333333333333333333333333333333333333szw4cahulrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609035,"id":"chatcmpl-SrD5RDrTdMr4DRvYDrBuEJnsyoa4hJKZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"f"}}],"created":1798609035,"id":"chatcmpl-SrD5RDrTdMr4DRvYDrBuEJnsyoa4hJKZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"("}}],"created":1798609035,"id":"chatcmpl-SrD5RDrTdMr4DRvYDrBuEJnsyoa4hJKZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798609036,"id":"chatcmpl-SrD5RDrTdMr4DRvYDrBuEJnsyoa4hJKZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":")\n`"}}],"created":1798609036,"id":"chatcmpl-SrD5RDrTdMr4DRvYDrBuEJnsyoa4hJKZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"``"}}],"created":1798609036,"id":"chatcmpl-SrD5RDrTdMr4DRvYDrBuEJnsyoa4hJKZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798609036,"id":"chatcmpl-SrD5RDrTdMr4DRvYDrBuEJnsyoa4hJKZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"That"}}],"created":1798609036,"id":"chatcmpl-SrD5RDrTdMr4DRvYDrBuEJnsyoa4hJKZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798609036,"id":"chatcmpl-SrD5RDrTdMr4DRvYDrBuEJnsyoa4hJKZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798609036,"id":"chatcmpl-SrD5RDrTdMr4DRvYDrBuEJnsyoa4hJKZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609036,"id":"chatcmpl-SrD5RDrTdMr4DRvYDrBuEJnsyoa4hJKZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609036,"id":"chatcmpl-SrD5RDrTdMr4DRvYDrBuEJnsyoa4hJKZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":4.183,"prompt_per_token_ms":4.183,"prompt_per_second":239.0628735357399,"predicted_n":10,"predicted_ms":91.962,"predicted_per_token_ms":10.218,"predicted_per_second":97.86651008025053}}

        data: [DONE]

- stopcheck:
    cells: [closing-fence stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n```"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ilcnczobjcccccccccccccccccccccccccccccccccccccccgnsqiynpvcccccccccccccccccccccccccccccccccccccccemfgbrq7nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xcmxup3sbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxnz3ylv333333333333333333333333333333333333333szw4cahulrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609036,"id":"chatcmpl-vuUAZPMWmNdWtWv0bol312RQJe6VEWAS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"f"}}],"created":1798609036,"id":"chatcmpl-vuUAZPMWmNdWtWv0bol312RQJe6VEWAS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"("}}],"created":1798609036,"id":"chatcmpl-vuUAZPMWmNdWtWv0bol312RQJe6VEWAS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"x"}}],"created":1798609036,"id":"chatcmpl-vuUAZPMWmNdWtWv0bol312RQJe6VEWAS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":")"}}],"created":1798609036,"id":"chatcmpl-vuUAZPMWmNdWtWv0bol312RQJe6VEWAS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":10.955,"prompt_per_token_ms":10.955,"prompt_per_second":91.28251939753537,"predicted_n":5,"predicted_ms":34.208,"predicted_per_token_ms":8.552,"predicted_per_second":116.93171188026193}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609036,"id":"chatcmpl-vuUAZPMWmNdWtWv0bol312RQJe6VEWAS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609036,"id":"chatcmpl-vuUAZPMWmNdWtWv0bol312RQJe6VEWAS","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":10.955,"prompt_per_token_ms":10.955,"prompt_per_second":91.28251939753537,"predicted_n":5,"predicted_ms":34.208,"predicted_per_token_ms":8.552,"predicted_per_second":116.93171188026193}}

        data: [DONE]

- stopcheck:
    cells: [closing-tag whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sx2ws7wa7acccccccccccccccccccccccccccccccccccccc73r3iq32qgccccccccccccccccccccccccccccccccccccccg5xva7vl7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqeggpmgkmtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboshfjlf3lo333333333333333333333333333333333333337fkvfrvgrjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<a>42</a></answer> Done"}}],"created":1798609036,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-g04DZeSJiYOskQcnZcFrgt7vjJPZzCGW","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":122.403,"prompt_per_token_ms":0.38131775700934584,"prompt_per_second":2622.4847430210043,"predicted_n":11,"predicted_ms":72.128,"predicted_per_token_ms":7.2128,"predicted_per_second":138.64241348713398}}'
- stopcheck:
    cells: [closing-tag whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["</answer>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sx2ws7wa7acccccccccccccccccccccccccccccccccccccc73r3iq32qgccccccccccccccccccccccccccccccccccccccg5xva7vl7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqeggpmgkmtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboshfjlf3lo333333333333333333333333333333333333337fkvfrvgrjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<a>42</a>"}}],"created":1798609036,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-itUqd71ukszmxRMqfx7jADi1mIgo33nD","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.801,"prompt_per_token_ms":3.801,"prompt_per_second":263.0886608787161,"predicted_n":9,"predicted_ms":58.105,"predicted_per_token_ms":7.263125,"predicted_per_second":137.68178297908958}}'
- stopcheck:
    cells: [closing-tag stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sx2ws7wa7acccccccccccccccccccccccccccccccccccccc73r3iq32qgccccccccccccccccccccccccccccccccccccccg5xva7vl7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqeggpmgkmtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboshfjlf3lo333333333333333333333333333333333333337fkvfrvgrjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609036,"id":"chatcmpl-GRBH9vJ3VRpBev2vNS7OZDAjwPNontbp","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<a>"}}],"created":1798609036,"id":"chatcmpl-GRBH9vJ3VRpBev2vNS7OZDAjwPNontbp","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"4"}}],"created":1798609036,"id":"chatcmpl-GRBH9vJ3VRpBev2vNS7OZDAjwPNontbp","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"2"}}],"created":1798609036,"id":"chatcmpl-GRBH9vJ3VRpBev2vNS7OZDAjwPNontbp","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"</"}}],"created":1798609036,"id":"chatcmpl-GRBH9vJ3VRpBev2vNS7OZDAjwPNontbp","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798609036,"id":"chatcmpl-GRBH9vJ3VRpBev2vNS7OZDAjwPNontbp","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798609036,"id":"chatcmpl-GRBH9vJ3VRpBev2vNS7OZDAjwPNontbp","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"</"}}],"created":1798609036,"id":"chatcmpl-GRBH9vJ3VRpBev2vNS7OZDAjwPNontbp","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"answer"}}],"created":1798609036,"id":"chatcmpl-GRBH9vJ3VRpBev2vNS7OZDAjwPNontbp","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798609036,"id":"chatcmpl-GRBH9vJ3VRpBev2vNS7OZDAjwPNontbp","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Done"}}],"created":1798609036,"id":"chatcmpl-GRBH9vJ3VRpBev2vNS7OZDAjwPNontbp","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609036,"id":"chatcmpl-GRBH9vJ3VRpBev2vNS7OZDAjwPNontbp","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609036,"id":"chatcmpl-GRBH9vJ3VRpBev2vNS7OZDAjwPNontbp","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":8.599,"prompt_per_token_ms":8.599,"prompt_per_second":116.29259216187928,"predicted_n":11,"predicted_ms":79.666,"predicted_per_token_ms":7.9666,"predicted_per_second":125.52406296286998}}

        data: [DONE]

- stopcheck:
    cells: [closing-tag stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["</answer>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sx2ws7wa7acccccccccccccccccccccccccccccccccccccc73r3iq32qgccccccccccccccccccccccccccccccccccccccg5xva7vl7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqeggpmgkmtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboshfjlf3lo333333333333333333333333333333333333337fkvfrvgrjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609036,"id":"chatcmpl-tZwUrwyIEJCbSZb12qMgqivTvoDbvEiM","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<a>"}}],"created":1798609036,"id":"chatcmpl-tZwUrwyIEJCbSZb12qMgqivTvoDbvEiM","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"4"}}],"created":1798609036,"id":"chatcmpl-tZwUrwyIEJCbSZb12qMgqivTvoDbvEiM","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"2"}}],"created":1798609036,"id":"chatcmpl-tZwUrwyIEJCbSZb12qMgqivTvoDbvEiM","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"</a>"}}],"created":1798609036,"id":"chatcmpl-tZwUrwyIEJCbSZb12qMgqivTvoDbvEiM","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609036,"id":"chatcmpl-tZwUrwyIEJCbSZb12qMgqivTvoDbvEiM","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609036,"id":"chatcmpl-tZwUrwyIEJCbSZb12qMgqivTvoDbvEiM","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.076,"prompt_per_token_ms":7.076,"prompt_per_second":141.32278123233465,"predicted_n":9,"predicted_ms":51.461,"predicted_per_token_ms":6.432625,"predicted_per_second":155.45753094576474}}

        data: [DONE]

...
