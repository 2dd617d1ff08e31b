# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: xllamacpp, protocol: openai-chat, model: scripted, version: 2026.10.11549 (the xllamacpp binding of llama.cpp), scripted: true, recorded_at: '2026-12-30T05:37:06Z', release: 4}
  exchanges: 87
  cells:
    text-after-end whole:
      fingerprint: 6b3fea9a8a8d
      recording: 0
      way: scripted
      stops:
      - []
    text-after-end stream:
      fingerprint: 6b3fea9a8a8d
      recording: 0
      way: scripted
      stops:
      - []
    end-in-draft-block whole:
      fingerprint: f286af91d052
      recording: 0
      way: scripted
      stops:
      - []
    end-in-draft-block stream:
      fingerprint: f286af91d052
      recording: 0
      way: scripted
      stops:
      - []
    second-end-token whole:
      fingerprint: eb1d7e723bcf
      recording: 0
      way: scripted
      stops: []
      misfit: no-such-end
    second-end-token stream:
      fingerprint: eb1d7e723bcf
      recording: 0
      way: scripted
      stops: []
      misfit: no-such-end
    end-after-call whole:
      fingerprint: 43e43aa79b3e
      recording: 0
      way: scripted
      stops:
      - []
    end-after-call stream:
      fingerprint: 43e43aa79b3e
      recording: 0
      way: scripted
      stops:
      - []
    limit-in-first-marker whole:
      fingerprint: 19cadde349a6
      recording: 0
      way: scripted
      stops:
      - []
    limit-in-first-marker whole 0 at-limit:
      fingerprint: 19cadde349a6
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: limit-in-first-marker whole, attempt: 0, code: at-limit, mode: whole, case: '{"id":"limit-in-first-marker","emits":["Hello"," there"],"thinks":["Let"," me"," see"," now"]}'}
    limit-in-first-marker stream:
      fingerprint: 19cadde349a6
      recording: 0
      way: scripted
      stops:
      - []
    limit-in-reasoning whole:
      fingerprint: 8f58bb4ef094
      recording: 0
      way: scripted
      stops:
      - []
    limit-in-reasoning stream:
      fingerprint: 8f58bb4ef094
      recording: 0
      way: scripted
      stops:
      - []
    limit-after-reasoning whole:
      fingerprint: 7e584fea053e
      recording: 0
      way: scripted
      stops:
      - []
    limit-after-reasoning stream:
      fingerprint: 7e584fea053e
      recording: 0
      way: scripted
      stops:
      - []
    limit-in-call-opening whole:
      fingerprint: b6729165af80
      recording: 0
      way: scripted
      stops:
      - []
      backing: {marker-leaked: 1}
    limit-in-call-opening whole 0 at-limit:
      fingerprint: b6729165af80
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: limit-in-call-opening whole, attempt: 0, code: at-limit, mode: whole, case: '{"id":"limit-in-call-opening","calls":["one",","," two"," three"]}'}
    limit-in-call-opening stream:
      fingerprint: b6729165af80
      recording: 0
      way: scripted
      stops:
      - []
    limit-in-argument whole:
      fingerprint: 96ffcaadf52a
      recording: 0
      way: scripted
      stops:
      - []
    limit-in-argument stream:
      fingerprint: 96ffcaadf52a
      recording: 0
      way: scripted
      stops:
      - []
    limit-in-call-closing whole:
      fingerprint: 2e1e1029610c
      recording: 0
      way: scripted
      stops:
      - []
    limit-in-call-closing stream:
      fingerprint: 2e1e1029610c
      recording: 0
      way: scripted
      stops:
      - []
    stop-in-argument whole:
      fingerprint: 37985f503bb6
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
    stop-in-argument stream:
      fingerprint: 37985f503bb6
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
    stop-opens-reasoning whole:
      fingerprint: 9fb3286ce680
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
      backing: {marker-leaked: 2}
    stop-opens-reasoning stream:
      fingerprint: 9fb3286ce680
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
    stop-opens-answer whole:
      fingerprint: 3585703f1654
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
    stop-opens-answer stream:
      fingerprint: 3585703f1654
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
    stop-inside-marker whole:
      fingerprint: 07ba4c55c60e
      recording: 0
      way: scripted
      stops:
      - ['>', ']']
      backing: {marker-leaked: 3}
    stop-inside-marker whole 0 list-order:
      fingerprint: 07ba4c55c60e
      recording: 0
      way: scripted
      stops:
      - [']', '>']
      varies: {cell: stop-inside-marker whole, attempt: 0, code: list-order, mode: whole, case: '{"id":"stop-inside-marker","emits":["Hello"," there"],"thinks":["Let"," me"," see"," now"],"stop":["]",">"],"observe":"stop-in-format"}'}
    stop-inside-marker stream:
      fingerprint: 07ba4c55c60e
      recording: 0
      way: scripted
      stops:
      - ['>', ']']
    blank-line-in-reasoning whole:
      fingerprint: 91797a34fd46
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
    blank-line-in-reasoning stream:
      fingerprint: 91797a34fd46
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
    newline-around-reasoning whole:
      fingerprint: 98f532f76c10
      recording: 0
      way: scripted
      stops: []
      misfit: stop-not-in-format
    newline-around-reasoning stream:
      fingerprint: 98f532f76c10
      recording: 0
      way: scripted
      stops: []
      misfit: stop-not-in-format
    blank-line-before-answer whole:
      fingerprint: 9dce222b5816
      recording: 0
      way: scripted
      stops: []
      misfit: stop-not-in-format
    blank-line-before-answer stream:
      fingerprint: 9dce222b5816
      recording: 0
      way: scripted
      stops: []
      misfit: stop-not-in-format
    newline-around-call whole:
      fingerprint: cf20945e5ee8
      recording: 0
      way: scripted
      stops:
      - - "\n"
      backing: {marker-leaked: 4}
    newline-around-call stream:
      fingerprint: cf20945e5ee8
      recording: 0
      way: scripted
      stops:
      - - "\n"
    blank-line-around-call whole:
      fingerprint: 268410194a1e
      recording: 0
      way: scripted
      stops: []
      misfit: stop-not-in-format
    blank-line-around-call stream:
      fingerprint: 268410194a1e
      recording: 0
      way: scripted
      stops: []
      misfit: stop-not-in-format
    brace-closes-call whole:
      fingerprint: 5fc95db06954
      recording: 0
      way: scripted
      stops:
      - ['}']
    brace-closes-call stream:
      fingerprint: 5fc95db06954
      recording: 0
      way: scripted
      stops:
      - ['}']
    tag-start-then-stop whole:
      fingerprint: c87f2525238e
      recording: 0
      way: scripted
      stops:
      - [END]
    tag-start-then-stop stream:
      fingerprint: c87f2525238e
      recording: 0
      way: scripted
      stops:
      - [END]
      backing: {held-text-lost: 5}
    tag-start-then-stop stream 0 tag-start:
      fingerprint: c87f2525238e
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: {cell: tag-start-then-stop stream, attempt: 0, code: tag-start, mode: stream, case: '{"id":"tag-start-then-stop","emits":[{"bytes":"41"},{"bytes":"454e44"},{"bytes":"206d6f7265"}],"stop":["END"],"echo":false}'}
    tag-start-then-stop stream 0 other-tokens:
      fingerprint: c87f2525238e
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: {cell: tag-start-then-stop stream, attempt: 0, code: other-tokens, mode: stream, case: '{"id":"tag-start-then-stop","emits":[{"bytes":"3c"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"206d6f7265"}],"stop":["END"],"echo":false}'}
    tag-start-then-stop stream 0 stop-text:
      fingerprint: c87f2525238e
      recording: 0
      way: scripted
      stops:
      - [BCA]
      varies: {cell: tag-start-then-stop stream, attempt: 0, code: stop-text, mode: stream, case: '{"id":"tag-start-then-stop","emits":[{"bytes":"3c"},{"bytes":"424341"},{"bytes":"206d6f7265"}],"stop":["BCA"],"echo":false}'}
    text-tag-start-then-stop whole:
      fingerprint: 4d6620f25855
      recording: 0
      way: scripted
      stops:
      - [END]
    text-tag-start-then-stop stream:
      fingerprint: 4d6620f25855
      recording: 0
      way: scripted
      stops:
      - [END]
    tag-start-then-end whole:
      fingerprint: c8b6a2013702
      recording: 0
      way: scripted
      stops:
      - []
    tag-start-then-end stream:
      fingerprint: c8b6a2013702
      recording: 0
      way: scripted
      stops:
      - []
      backing: {held-text-lost: 6}
    tag-start-then-end stream 0 tag-start:
      fingerprint: c8b6a2013702
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: tag-start-then-end stream, attempt: 0, code: tag-start, mode: stream, case: '{"id":"tag-start-then-end","emits":[{"bytes":"41"},{"bytes":"74"}],"stop":[],"echo":false}'}
    text-tag-start-then-end whole:
      fingerprint: 549aa199b900
      recording: 0
      way: scripted
      stops:
      - []
    text-tag-start-then-end stream:
      fingerprint: 549aa199b900
      recording: 0
      way: scripted
      stops:
      - []
    tag-start-at-limit whole:
      fingerprint: 60be35ab3af4
      recording: 0
      way: scripted
      stops:
      - []
    tag-start-at-limit stream:
      fingerprint: 60be35ab3af4
      recording: 0
      way: scripted
      stops:
      - []
      backing: {held-text-lost: 7}
    tag-start-at-limit stream 0 at-limit:
      fingerprint: 60be35ab3af4
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: tag-start-at-limit stream, attempt: 0, code: at-limit, mode: stream, case: '{"id":"tag-start-at-limit","emits":["<","thi","s"," is"],"echo":false}'}
    tag-start-at-limit stream 0 tag-start:
      fingerprint: 60be35ab3af4
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: tag-start-at-limit stream, attempt: 0, code: tag-start, mode: stream, case: '{"id":"tag-start-at-limit","emits":[{"bytes":"41"},{"bytes":"746869"},{"bytes":"73"},{"bytes":"206973"}],"stop":[],"max_tokens":2,"echo":false}'}
    text-tag-start-at-limit whole:
      fingerprint: f022340e2b09
      recording: 0
      way: scripted
      stops:
      - []
    text-tag-start-at-limit stream:
      fingerprint: f022340e2b09
      recording: 0
      way: scripted
      stops:
      - []
interactions:
- stopcheck:
    cells: [text-after-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smccccccccccccccccccccccccccccccccccccccccccccccitccccccccccccccccccccccccccccccccccccccccccccccacrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjw3333333333333333333333333333333333333333333333ffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a b"}}],"created":1798609073,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-EV1rkEHMyog4h17p36iTRzRYOTw23Xpq","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":107.123,"prompt_per_token_ms":0.3337165109034268,"prompt_per_second":2996.5553615936815,"predicted_n":3,"predicted_ms":11.865,"predicted_per_token_ms":5.9325,"predicted_per_second":168.5630004214075}}'
- stopcheck:
    cells: [text-after-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smcznz3tccccccccccccccccccccccccccccccccccccccccitcylymqccccccccccccccccccccccccccccccccccccccccacrrgru7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6buruqxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjw33p3mc3333333333333333333333333333333333333333ffracawmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a b"}}],"created":1798609073,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":20}},"id":"chatcmpl-yOQRJU9eV0xDvOnKorhqarjIgOPhj7Xb","timings":{"cache_n":20,"prompt_n":318,"prompt_ms":84.384,"prompt_per_token_ms":0.2653584905660377,"prompt_per_second":3768.486916951081,"predicted_n":3,"predicted_ms":4.329,"predicted_per_token_ms":2.1645,"predicted_per_second":462.00046200046205}}'
- stopcheck:
    cells: [text-after-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smccccccccccccccccccccccccccccccccccccccccccccccitccccccccccccccccccccccccccccccccccccccccccccccacrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjw3333333333333333333333333333333333333333333333ffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609073,"id":"chatcmpl-S3vc44zplzFvN9ptYb7utCBduPmcCe7B","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798609073,"id":"chatcmpl-S3vc44zplzFvN9ptYb7utCBduPmcCe7B","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798609073,"id":"chatcmpl-S3vc44zplzFvN9ptYb7utCBduPmcCe7B","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609073,"id":"chatcmpl-S3vc44zplzFvN9ptYb7utCBduPmcCe7B","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609073,"id":"chatcmpl-S3vc44zplzFvN9ptYb7utCBduPmcCe7B","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.173,"prompt_per_token_ms":1.173,"prompt_per_second":852.5149190110826,"predicted_n":3,"predicted_ms":7.036,"predicted_per_token_ms":3.518,"predicted_per_second":284.25241614553727}}

        data: [DONE]

- stopcheck:
    cells: [text-after-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smcznz3tccccccccccccccccccccccccccccccccccccccccitcylymqccccccccccccccccccccccccccccccccccccccccacrrgru7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6buruqxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjw33p3mc3333333333333333333333333333333333333333ffracawmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609073,"id":"chatcmpl-hl1491UrnbtFnNb7GkwFrEi9kqVyQEeq","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798609073,"id":"chatcmpl-hl1491UrnbtFnNb7GkwFrEi9kqVyQEeq","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798609073,"id":"chatcmpl-hl1491UrnbtFnNb7GkwFrEi9kqVyQEeq","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609073,"id":"chatcmpl-hl1491UrnbtFnNb7GkwFrEi9kqVyQEeq","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609073,"id":"chatcmpl-hl1491UrnbtFnNb7GkwFrEi9kqVyQEeq","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":102.389,"prompt_per_token_ms":102.389,"prompt_per_second":9.766674154450186,"predicted_n":3,"predicted_ms":16.959,"predicted_per_token_ms":8.4795,"predicted_per_second":117.93148180906893}}

        data: [DONE]

- stopcheck:
    cells: [end-in-draft-block whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nwrwrwrccccccccccccccccccccccccccccccccccccccccc5c3c3c3cccccccccccccccccccccccccccccccccccccccccqeoeoeorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfswswswbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmdmdmd333333333333333333333333333333333333333333v5v5v5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one two one two one two one"}}],"created":1798609073,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-eZnnCTJPBOI6YSa8DnESdlYX9RqtDw6c","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":102.357,"prompt_per_token_ms":0.319865625,"prompt_per_second":3126.312807135809,"predicted_n":8,"predicted_ms":25.017,"predicted_per_token_ms":3.573857142857143,"predicted_per_second":279.80972938401885}}'
- stopcheck:
    cells: [end-in-draft-block whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nwrwrwrcwrwdk5cccccccccccccccccccccccccccccccccc5c3c3c3cc3cl3zccccccccccccccccccccccccccccccccccqeoeoeoreoeqkbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfswswswbswst7ibbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmdmdmd3mdmgo433333333333333333333333333333333333v5v5v5rv5vjyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one two one two one two one"}}],"created":1798609074,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":25}},"id":"chatcmpl-sgIxM8kFW72spJdU5jcVxNJ0m9W2t8i3","timings":{"cache_n":25,"prompt_n":313,"prompt_ms":74.223,"prompt_per_token_ms":0.23713418530351438,"prompt_per_second":4217.0216779165485,"predicted_n":8,"predicted_ms":37.764,"predicted_per_token_ms":5.394857142857143,"predicted_per_second":185.36172015676303}}'
- stopcheck:
    cells: [end-in-draft-block stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwrwrwrccccccccccccccccccccccccccccccccccccccccc5c3c3c3cccccccccccccccccccccccccccccccccccccccccqeoeoeorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfswswswbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmdmdmd333333333333333333333333333333333333333333v5v5v5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609074,"id":"chatcmpl-SGrB292DfwuObwkF4hqQ2JqmLSERtshu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609074,"id":"chatcmpl-SGrB292DfwuObwkF4hqQ2JqmLSERtshu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798609074,"id":"chatcmpl-SGrB292DfwuObwkF4hqQ2JqmLSERtshu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798609074,"id":"chatcmpl-SGrB292DfwuObwkF4hqQ2JqmLSERtshu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798609074,"id":"chatcmpl-SGrB292DfwuObwkF4hqQ2JqmLSERtshu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798609074,"id":"chatcmpl-SGrB292DfwuObwkF4hqQ2JqmLSERtshu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798609074,"id":"chatcmpl-SGrB292DfwuObwkF4hqQ2JqmLSERtshu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798609074,"id":"chatcmpl-SGrB292DfwuObwkF4hqQ2JqmLSERtshu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609074,"id":"chatcmpl-SGrB292DfwuObwkF4hqQ2JqmLSERtshu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609074,"id":"chatcmpl-SGrB292DfwuObwkF4hqQ2JqmLSERtshu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":133.879,"prompt_per_token_ms":133.879,"prompt_per_second":7.469431352191158,"predicted_n":8,"predicted_ms":51.826,"predicted_per_token_ms":7.403714285714286,"predicted_per_second":135.06734071701464}}

        data: [DONE]

- stopcheck:
    cells: [end-in-draft-block stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwrwrwrcwrwdk5cccccccccccccccccccccccccccccccccc5c3c3c3cc3cl3zccccccccccccccccccccccccccccccccccqeoeoeoreoeqkbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfswswswbswst7ibbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmdmdmd3mdmgo433333333333333333333333333333333333v5v5v5rv5vjyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609074,"id":"chatcmpl-uTJHlkQhZRuNzUpwX7H8hFbdUMblDE0i","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798609074,"id":"chatcmpl-uTJHlkQhZRuNzUpwX7H8hFbdUMblDE0i","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798609074,"id":"chatcmpl-uTJHlkQhZRuNzUpwX7H8hFbdUMblDE0i","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798609074,"id":"chatcmpl-uTJHlkQhZRuNzUpwX7H8hFbdUMblDE0i","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798609074,"id":"chatcmpl-uTJHlkQhZRuNzUpwX7H8hFbdUMblDE0i","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798609074,"id":"chatcmpl-uTJHlkQhZRuNzUpwX7H8hFbdUMblDE0i","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798609074,"id":"chatcmpl-uTJHlkQhZRuNzUpwX7H8hFbdUMblDE0i","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798609074,"id":"chatcmpl-uTJHlkQhZRuNzUpwX7H8hFbdUMblDE0i","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609074,"id":"chatcmpl-uTJHlkQhZRuNzUpwX7H8hFbdUMblDE0i","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609074,"id":"chatcmpl-uTJHlkQhZRuNzUpwX7H8hFbdUMblDE0i","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.225,"prompt_per_token_ms":11.225,"prompt_per_second":89.086859688196,"predicted_n":8,"predicted_ms":12.905,"predicted_per_token_ms":1.8435714285714284,"predicted_per_second":542.4254165052306}}

        data: [DONE]

- stopcheck:
    cells: [end-after-call whole, limit-in-call-opening whole, limit-in-call-opening whole 0 at-limit, limit-in-argument whole, limit-in-call-closing whole, newline-around-call whole, brace-closes-call whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "mzncnunewdqkzhccccccccccccccccccccccccccccccccccnyilqt5wcl5vysccccccccccccccccccccccccccccccccccgr7zenqaeqrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkstvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdmg7q3y3333333333333333333333333333333333jaewz63ivjdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one, two three\"}"},"id":"FlOQmUJ3zx8iEO0ORz8fCXuVkWmIKgdC"}]}}],"created":1798609074,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":654,"total_tokens":669,"prompt_tokens_details":{"cached_tokens":341}},"id":"chatcmpl-qRyVuXemSMrAH5mDbtc7HAeOI04HjPws","timings":{"cache_n":341,"prompt_n":313,"prompt_ms":119.801,"prompt_per_token_ms":0.38275079872204476,"prompt_per_second":2612.666004457392,"predicted_n":15,"predicted_ms":132.379,"predicted_per_token_ms":9.455642857142857,"predicted_per_second":105.75695540833516}}'
- stopcheck:
    cells: [end-after-call whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "mzncnunewdqkzhcznz3tccccccccccccccccccccccccccccnyilqt5wcl5vyscylymqccccccccccccccccccccccccccccgr7zenqaeqrnr5rrgru7rrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkstvwu5buruqxbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdmg7q3y33p3mc3333333333333333333333333333jaewz63ivjdiabracawmrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one, two three\"}"},"id":"vWLDEYovIlpgRPdliKqPAtwLBE9y5iW6"}]}}],"created":1798609074,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":654,"total_tokens":669,"prompt_tokens_details":{"cached_tokens":348}},"id":"chatcmpl-ORA5wfjF1wJfZKbJJ7ea5rzu4sDPVH0n","timings":{"cache_n":348,"prompt_n":306,"prompt_ms":134.004,"prompt_per_token_ms":0.43792156862745096,"prompt_per_second":2283.513924957464,"predicted_n":15,"predicted_ms":87.917,"predicted_per_token_ms":6.2797857142857145,"predicted_per_second":159.2411024034032}}'
- stopcheck:
    cells: [end-after-call stream, limit-in-call-opening stream, limit-in-argument stream, limit-in-call-closing stream, newline-around-call stream, brace-closes-call stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mzncnunewdqkzhccccccccccccccccccccccccccccccccccnyilqt5wcl5vysccccccccccccccccccccccccccccccccccgr7zenqaeqrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkstvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdmg7q3y3333333333333333333333333333333333jaewz63ivjdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609074,"id":"chatcmpl-2W0Ijx5ToF9xyeQjuupLdNqOza0wE1d5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"HVx7e3JYAQ5VA1WEkzoWvcegJZo9PSh3","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798609074,"id":"chatcmpl-2W0Ijx5ToF9xyeQjuupLdNqOza0wE1d5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"text\": \""}}]}}],"created":1798609074,"id":"chatcmpl-2W0Ijx5ToF9xyeQjuupLdNqOza0wE1d5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798609074,"id":"chatcmpl-2W0Ijx5ToF9xyeQjuupLdNqOza0wE1d5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798609074,"id":"chatcmpl-2W0Ijx5ToF9xyeQjuupLdNqOza0wE1d5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]}}],"created":1798609074,"id":"chatcmpl-2W0Ijx5ToF9xyeQjuupLdNqOza0wE1d5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" three"}}]}}],"created":1798609074,"id":"chatcmpl-2W0Ijx5ToF9xyeQjuupLdNqOza0wE1d5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798609074,"id":"chatcmpl-2W0Ijx5ToF9xyeQjuupLdNqOza0wE1d5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798609074,"id":"chatcmpl-2W0Ijx5ToF9xyeQjuupLdNqOza0wE1d5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609074,"id":"chatcmpl-2W0Ijx5ToF9xyeQjuupLdNqOza0wE1d5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":654,"total_tokens":669,"prompt_tokens_details":{"cached_tokens":348}},"timings":{"cache_n":348,"prompt_n":306,"prompt_ms":116.826,"prompt_per_token_ms":0.38178431372549015,"prompt_per_second":2619.2799548045814,"predicted_n":15,"predicted_ms":217.852,"predicted_per_token_ms":15.560857142857143,"predicted_per_second":64.26381212933552}}

        data: [DONE]

- stopcheck:
    cells: [end-after-call stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mzncnunewdqkzhcznz3tccccccccccccccccccccccccccccnyilqt5wcl5vyscylymqccccccccccccccccccccccccccccgr7zenqaeqrnr5rrgru7rrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkstvwu5buruqxbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdmg7q3y33p3mc3333333333333333333333333333jaewz63ivjdiabracawmrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609075,"id":"chatcmpl-kGD57tDcThVFiNW05QbplHUT5FjxMgi3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"8nCGlT6HY6ULCgrDPPBWaApvfk9rPTdH","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798609075,"id":"chatcmpl-kGD57tDcThVFiNW05QbplHUT5FjxMgi3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"text\": \""}}]}}],"created":1798609075,"id":"chatcmpl-kGD57tDcThVFiNW05QbplHUT5FjxMgi3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798609075,"id":"chatcmpl-kGD57tDcThVFiNW05QbplHUT5FjxMgi3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798609075,"id":"chatcmpl-kGD57tDcThVFiNW05QbplHUT5FjxMgi3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]}}],"created":1798609075,"id":"chatcmpl-kGD57tDcThVFiNW05QbplHUT5FjxMgi3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" three"}}]}}],"created":1798609075,"id":"chatcmpl-kGD57tDcThVFiNW05QbplHUT5FjxMgi3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798609075,"id":"chatcmpl-kGD57tDcThVFiNW05QbplHUT5FjxMgi3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798609075,"id":"chatcmpl-kGD57tDcThVFiNW05QbplHUT5FjxMgi3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609075,"id":"chatcmpl-kGD57tDcThVFiNW05QbplHUT5FjxMgi3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":654,"total_tokens":669,"prompt_tokens_details":{"cached_tokens":348}},"timings":{"cache_n":348,"prompt_n":306,"prompt_ms":117.261,"prompt_per_token_ms":0.3832058823529412,"prompt_per_second":2609.5632819095867,"predicted_n":15,"predicted_ms":122.048,"predicted_per_token_ms":8.717714285714285,"predicted_per_second":114.70896696381752}}

        data: [DONE]

- stopcheck:
    cells: [limit-in-first-marker whole, limit-in-first-marker whole 0 at-limit, limit-in-reasoning whole, limit-after-reasoning whole, stop-inside-marker whole, stop-inside-marker whole 0 list-order]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xu6xkjtkcccccccccccccccccccccccccccccccccccccccc56h62snpccccccccccccccccccccccccccccccccccccccccgizltvd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvf733333333333333333333333333333333333333336ui7hdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there","reasoning_content":"Let me see now"}}],"created":1798609074,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-Q5xPueRE47gNa9dSzdbhyw5y64DIwFtL","timings":{"cache_n":17,"prompt_n":321,"prompt_ms":99.566,"prompt_per_token_ms":0.31017445482866046,"prompt_per_second":3223.992125826085,"predicted_n":9,"predicted_ms":82.167,"predicted_per_token_ms":10.270875,"predicted_per_second":97.36268818382075}}'
- stopcheck:
    cells: [limit-in-first-marker whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 1, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xu6xkjtkcccccccccccccccccccccccccccccccccccccccc56h62snpccccccccccccccccccccccccccccccccccccccccgizltvd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvf733333333333333333333333333333333333333336ui7hdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<think>"}}],"created":1798609074,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-LWsMouo5LcahfZ0JqEH1zERDL4Tc8M3X","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.941,"prompt_per_token_ms":2.941,"prompt_per_second":340.02040122407345,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.0,"predicted_per_second":0.0}}'
- stopcheck:
    cells: [limit-in-first-marker whole 0 at-limit]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xu6xkjtkcccccccccccccccccccccccccccccccccccccccc56h62snpccccccccccccccccccccccccccccccccccccccccgizltvd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvf733333333333333333333333333333333333333336ui7hdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there","reasoning_content":"Let me see now"}}],"created":1798609081,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-f4QC00H9t0rLV5TufCdzQ1CAzDPbx7fh","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.285,"prompt_per_token_ms":6.285,"prompt_per_second":159.10898965791566,"predicted_n":9,"predicted_ms":24.978,"predicted_per_token_ms":3.12225,"predicted_per_second":320.2818480262631}}'
- stopcheck:
    cells: [limit-in-first-marker stream, limit-in-reasoning stream, limit-after-reasoning stream, stop-inside-marker stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xu6xkjtkcccccccccccccccccccccccccccccccccccccccc56h62snpccccccccccccccccccccccccccccccccccccccccgizltvd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvf733333333333333333333333333333333333333336ui7hdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609074,"id":"chatcmpl-Kerpmxc9wjjRT8D1Gty39J1MPsTMXJow","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798609074,"id":"chatcmpl-Kerpmxc9wjjRT8D1Gty39J1MPsTMXJow","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798609074,"id":"chatcmpl-Kerpmxc9wjjRT8D1Gty39J1MPsTMXJow","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798609074,"id":"chatcmpl-Kerpmxc9wjjRT8D1Gty39J1MPsTMXJow","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" now"}}],"created":1798609074,"id":"chatcmpl-Kerpmxc9wjjRT8D1Gty39J1MPsTMXJow","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609074,"id":"chatcmpl-Kerpmxc9wjjRT8D1Gty39J1MPsTMXJow","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798609074,"id":"chatcmpl-Kerpmxc9wjjRT8D1Gty39J1MPsTMXJow","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609074,"id":"chatcmpl-Kerpmxc9wjjRT8D1Gty39J1MPsTMXJow","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609074,"id":"chatcmpl-Kerpmxc9wjjRT8D1Gty39J1MPsTMXJow","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.557,"prompt_per_token_ms":3.557,"prompt_per_second":281.135788585887,"predicted_n":9,"predicted_ms":35.993,"predicted_per_token_ms":4.499125,"predicted_per_second":222.26544050231988}}

        data: [DONE]

- stopcheck:
    cells: [limit-in-first-marker stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 1, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xu6xkjtkcccccccccccccccccccccccccccccccccccccccc56h62snpccccccccccccccccccccccccccccccccccccccccgizltvd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvf733333333333333333333333333333333333333336ui7hdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609075,"id":"chatcmpl-rUj68Z4UbT1sDhyygoecByiXV1D0y3ky","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609075,"id":"chatcmpl-rUj68Z4UbT1sDhyygoecByiXV1D0y3ky","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609075,"id":"chatcmpl-rUj68Z4UbT1sDhyygoecByiXV1D0y3ky","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":12.075,"prompt_per_token_ms":12.075,"prompt_per_second":82.81573498964804,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.0,"predicted_per_second":0.0}}

        data: [DONE]

- stopcheck:
    cells: [limit-in-reasoning whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xu6xkjtkcccccccccccccccccccccccccccccccccccccccc56h62snpccccccccccccccccccccccccccccccccccccccccgizltvd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvf733333333333333333333333333333333333333336ui7hdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Let me"}}],"created":1798609075,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-MCt1o0kJHcPsbSMFkLFUbLxAWe7M5ZuW","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":8.368,"prompt_per_token_ms":8.368,"prompt_per_second":119.50286806883365,"predicted_n":3,"predicted_ms":19.326,"predicted_per_token_ms":9.663,"predicted_per_second":103.4875297526648}}'
- stopcheck:
    cells: [limit-in-reasoning stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xu6xkjtkcccccccccccccccccccccccccccccccccccccccc56h62snpccccccccccccccccccccccccccccccccccccccccgizltvd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvf733333333333333333333333333333333333333336ui7hdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609075,"id":"chatcmpl-BND26V6FgwAh9K1V5bcraObXOOxm9dj2","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798609075,"id":"chatcmpl-BND26V6FgwAh9K1V5bcraObXOOxm9dj2","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798609075,"id":"chatcmpl-BND26V6FgwAh9K1V5bcraObXOOxm9dj2","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609075,"id":"chatcmpl-BND26V6FgwAh9K1V5bcraObXOOxm9dj2","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609075,"id":"chatcmpl-BND26V6FgwAh9K1V5bcraObXOOxm9dj2","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.287,"prompt_per_token_ms":3.287,"prompt_per_second":304.22878004259206,"predicted_n":3,"predicted_ms":10.74,"predicted_per_token_ms":5.37,"predicted_per_second":186.21973929236498}}

        data: [DONE]

- stopcheck:
    cells: [limit-after-reasoning whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 6, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xu6xkjtkcccccccccccccccccccccccccccccccccccccccc56h62snpccccccccccccccccccccccccccccccccccccccccgizltvd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvf733333333333333333333333333333333333333336ui7hdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Let me see now"}}],"created":1798609075,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-ZIvikerBCuPKeHySZwL2eKZydDrMpdNo","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.144,"prompt_per_token_ms":2.144,"prompt_per_second":466.4179104477612,"predicted_n":6,"predicted_ms":41.517,"predicted_per_token_ms":8.3034,"predicted_per_second":120.43259387720693}}'
- stopcheck:
    cells: [limit-after-reasoning stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 6, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xu6xkjtkcccccccccccccccccccccccccccccccccccccccc56h62snpccccccccccccccccccccccccccccccccccccccccgizltvd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvf733333333333333333333333333333333333333336ui7hdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609075,"id":"chatcmpl-APLxp2JSgChHABEKMd6X0HRogPzyRgp3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798609075,"id":"chatcmpl-APLxp2JSgChHABEKMd6X0HRogPzyRgp3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798609075,"id":"chatcmpl-APLxp2JSgChHABEKMd6X0HRogPzyRgp3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798609075,"id":"chatcmpl-APLxp2JSgChHABEKMd6X0HRogPzyRgp3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" now"}}],"created":1798609075,"id":"chatcmpl-APLxp2JSgChHABEKMd6X0HRogPzyRgp3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609075,"id":"chatcmpl-APLxp2JSgChHABEKMd6X0HRogPzyRgp3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609075,"id":"chatcmpl-APLxp2JSgChHABEKMd6X0HRogPzyRgp3","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.527,"prompt_per_token_ms":3.527,"prompt_per_second":283.5270768358378,"predicted_n":6,"predicted_ms":160.578,"predicted_per_token_ms":32.1156,"predicted_per_second":31.13751572444544}}

        data: [DONE]

- stopcheck:
    cells: [limit-in-call-opening whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "mzncnunewdqkzhccccccccccccccccccccccccccccccccccnyilqt5wcl5vysccccccccccccccccccccccccccccccccccgr7zenqaeqrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkstvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdmg7q3y3333333333333333333333333333333333jaewz63ivjdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<tool_call>\n{\"name\": \""}}],"created":1798609075,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":654,"total_tokens":657,"prompt_tokens_details":{"cached_tokens":348}},"id":"chatcmpl-PIujaQyg2XzyQll6sn9l9IfwlP2zHdqt","timings":{"cache_n":348,"prompt_n":306,"prompt_ms":140.917,"prompt_per_token_ms":0.46051307189542484,"prompt_per_second":2171.4910195363227,"predicted_n":3,"predicted_ms":6.898,"predicted_per_token_ms":3.449,"predicted_per_second":289.93911278631487}}'
- stopcheck:
    cells: [limit-in-call-opening whole 0 at-limit]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "mzncnunewdqkzhccccccccccccccccccccccccccccccccccnyilqt5wcl5vysccccccccccccccccccccccccccccccccccgr7zenqaeqrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkstvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdmg7q3y3333333333333333333333333333333333jaewz63ivjdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one, two three\"}"},"id":"KULG9xD3cVQfmRY787pTNNOMYPHEziQ8"}]}}],"created":1798609084,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":654,"total_tokens":669,"prompt_tokens_details":{"cached_tokens":653}},"id":"chatcmpl-9jPb6kA0YHAKPgIRrUJceg4Vl9SQZi0W","timings":{"cache_n":653,"prompt_n":1,"prompt_ms":12.791,"prompt_per_token_ms":12.791,"prompt_per_second":78.17997029161128,"predicted_n":15,"predicted_ms":129.86,"predicted_per_token_ms":9.275714285714287,"predicted_per_second":107.80840905590635}}'
- stopcheck:
    cells: [limit-in-call-opening stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mzncnunewdqkzhccccccccccccccccccccccccccccccccccnyilqt5wcl5vysccccccccccccccccccccccccccccccccccgr7zenqaeqrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkstvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdmg7q3y3333333333333333333333333333333333jaewz63ivjdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609075,"id":"chatcmpl-LaH7v7TwKtkS7ncZOo7mvCgRZx7MG0jN","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609075,"id":"chatcmpl-LaH7v7TwKtkS7ncZOo7mvCgRZx7MG0jN","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609075,"id":"chatcmpl-LaH7v7TwKtkS7ncZOo7mvCgRZx7MG0jN","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":654,"total_tokens":657,"prompt_tokens_details":{"cached_tokens":653}},"timings":{"cache_n":653,"prompt_n":1,"prompt_ms":11.281,"prompt_per_token_ms":11.281,"prompt_per_second":88.64462370357238,"predicted_n":3,"predicted_ms":23.888,"predicted_per_token_ms":11.944,"predicted_per_second":83.72404554588077}}

        data: [DONE]

- stopcheck:
    cells: [limit-in-argument whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 8, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "mzncnunewdqkzhccccccccccccccccccccccccccccccccccnyilqt5wcl5vysccccccccccccccccccccccccccccccccccgr7zenqaeqrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkstvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdmg7q3y3333333333333333333333333333333333jaewz63ivjdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one,"},"id":"5xph7iIp2QohF8XH9UqiSv5hikSdDL0R"}]}}],"created":1798609075,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":654,"total_tokens":662,"prompt_tokens_details":{"cached_tokens":653}},"id":"chatcmpl-kuryjvBYz8zOq8OpUISVEMpzbYSkyphJ","timings":{"cache_n":653,"prompt_n":1,"prompt_ms":7.692,"prompt_per_token_ms":7.692,"prompt_per_second":130.00520020800832,"predicted_n":8,"predicted_ms":49.193,"predicted_per_token_ms":7.027571428571428,"predicted_per_second":142.296668225154}}'
- stopcheck:
    cells: [limit-in-argument stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 8, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mzncnunewdqkzhccccccccccccccccccccccccccccccccccnyilqt5wcl5vysccccccccccccccccccccccccccccccccccgr7zenqaeqrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkstvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdmg7q3y3333333333333333333333333333333333jaewz63ivjdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609075,"id":"chatcmpl-BpXPzQZYHOjQnryrV9Qj0pZTwWZowUWo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"aPxjztRt43aYj0QjJ3m8VOAO105WZRf5","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798609075,"id":"chatcmpl-BpXPzQZYHOjQnryrV9Qj0pZTwWZowUWo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"text\": \""}}]}}],"created":1798609075,"id":"chatcmpl-BpXPzQZYHOjQnryrV9Qj0pZTwWZowUWo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798609075,"id":"chatcmpl-BpXPzQZYHOjQnryrV9Qj0pZTwWZowUWo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798609075,"id":"chatcmpl-BpXPzQZYHOjQnryrV9Qj0pZTwWZowUWo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609075,"id":"chatcmpl-BpXPzQZYHOjQnryrV9Qj0pZTwWZowUWo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609075,"id":"chatcmpl-BpXPzQZYHOjQnryrV9Qj0pZTwWZowUWo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":654,"total_tokens":662,"prompt_tokens_details":{"cached_tokens":653}},"timings":{"cache_n":653,"prompt_n":1,"prompt_ms":17.248,"prompt_per_token_ms":17.248,"prompt_per_second":57.977736549165115,"predicted_n":8,"predicted_ms":80.046,"predicted_per_token_ms":11.435142857142859,"predicted_per_second":87.44971641306248}}

        data: [DONE]

- stopcheck:
    cells: [limit-in-call-closing whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 12, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "mzncnunewdqkzhccccccccccccccccccccccccccccccccccnyilqt5wcl5vysccccccccccccccccccccccccccccccccccgr7zenqaeqrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkstvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdmg7q3y3333333333333333333333333333333333jaewz63ivjdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one, two three\"}"},"id":"mcl2BMltt0I0uxPAqdlJFmGEbT5rbFeA"}]}}],"created":1798609075,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":654,"total_tokens":666,"prompt_tokens_details":{"cached_tokens":653}},"id":"chatcmpl-IcXjqziviSP2lYKzGpZq8m5TlZ435r7e","timings":{"cache_n":653,"prompt_n":1,"prompt_ms":17.171,"prompt_per_token_ms":17.171,"prompt_per_second":58.23772639916138,"predicted_n":12,"predicted_ms":93.034,"predicted_per_token_ms":8.457636363636365,"predicted_per_second":118.23634370230236}}'
- stopcheck:
    cells: [limit-in-call-closing stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 12, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mzncnunewdqkzhccccccccccccccccccccccccccccccccccnyilqt5wcl5vysccccccccccccccccccccccccccccccccccgr7zenqaeqrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkstvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdmg7q3y3333333333333333333333333333333333jaewz63ivjdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609075,"id":"chatcmpl-FeG2tD01xQbIzujKyzEmBeEOXjoJYCQu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"IzryO6dfZRIhlnr9x3JNRNEDcsukjkZB","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798609075,"id":"chatcmpl-FeG2tD01xQbIzujKyzEmBeEOXjoJYCQu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"text\": \""}}]}}],"created":1798609075,"id":"chatcmpl-FeG2tD01xQbIzujKyzEmBeEOXjoJYCQu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798609075,"id":"chatcmpl-FeG2tD01xQbIzujKyzEmBeEOXjoJYCQu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798609075,"id":"chatcmpl-FeG2tD01xQbIzujKyzEmBeEOXjoJYCQu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]}}],"created":1798609076,"id":"chatcmpl-FeG2tD01xQbIzujKyzEmBeEOXjoJYCQu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" three"}}]}}],"created":1798609076,"id":"chatcmpl-FeG2tD01xQbIzujKyzEmBeEOXjoJYCQu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798609076,"id":"chatcmpl-FeG2tD01xQbIzujKyzEmBeEOXjoJYCQu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609076,"id":"chatcmpl-FeG2tD01xQbIzujKyzEmBeEOXjoJYCQu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609076,"id":"chatcmpl-FeG2tD01xQbIzujKyzEmBeEOXjoJYCQu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":654,"total_tokens":666,"prompt_tokens_details":{"cached_tokens":653}},"timings":{"cache_n":653,"prompt_n":1,"prompt_ms":15.957,"prompt_per_token_ms":15.957,"prompt_per_second":62.668421382465375,"predicted_n":12,"predicted_ms":214.099,"predicted_per_token_ms":19.463545454545454,"predicted_per_second":51.3781007851508}}

        data: [DONE]

- stopcheck:
    cells: [stop-in-argument whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "mzncnune5gwqkzhcccccccccccccccccccccccccccccccccnyilqt5wx4c5vyscccccccccccccccccccccccccccccccccgr7zenqa6bernr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfklysvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jda2m7q3y333333333333333333333333333333333jaewz63imtvdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one, Observation: two\"}"},"id":"mns1mx4h9vp3DOwdHRVvj2N2nCif5sQt"}]}}],"created":1798609076,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":654,"total_tokens":670,"prompt_tokens_details":{"cached_tokens":341}},"id":"chatcmpl-P1KLiNZxjkOxFcRlMwkQGzoHhx8bQ163","timings":{"cache_n":341,"prompt_n":313,"prompt_ms":136.888,"prompt_per_token_ms":0.4373418530351438,"prompt_per_second":2286.540821693647,"predicted_n":16,"predicted_ms":98.357,"predicted_per_token_ms":6.557133333333334,"predicted_per_second":152.50566812733206}}'
- stopcheck:
    cells: [stop-in-argument whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "mzncnune5gwqkzhcccccccccccccccccccccccccccccccccnyilqt5wx4c5vyscccccccccccccccccccccccccccccccccgr7zenqa6bernr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfklysvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jda2m7q3y333333333333333333333333333333333jaewz63imtvdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one,"},"id":"i4NJOBlcr1W6ZFeKllT5PLIt1DxF0nNL"}]}}],"created":1798609076,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":654,"total_tokens":664,"prompt_tokens_details":{"cached_tokens":653}},"id":"chatcmpl-biL1oSlZG2tp1GpmI2e54VEQNUtbRkqe","timings":{"cache_n":653,"prompt_n":1,"prompt_ms":9.959,"prompt_per_token_ms":9.959,"prompt_per_second":100.41168792047395,"predicted_n":10,"predicted_ms":128.556,"predicted_per_token_ms":14.284,"predicted_per_second":70.00840100812097}}'
- stopcheck:
    cells: [stop-in-argument stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mzncnune5gwqkzhcccccccccccccccccccccccccccccccccnyilqt5wx4c5vyscccccccccccccccccccccccccccccccccgr7zenqa6bernr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfklysvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jda2m7q3y333333333333333333333333333333333jaewz63imtvdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609076,"id":"chatcmpl-ZVLdQZlE8Oy2eMQFi1AvUxYM3NjqwgRu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"RsFWQBW7TlksCFA1EdbCux6VGfpSV5BO","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798609076,"id":"chatcmpl-ZVLdQZlE8Oy2eMQFi1AvUxYM3NjqwgRu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"text\": \""}}]}}],"created":1798609076,"id":"chatcmpl-ZVLdQZlE8Oy2eMQFi1AvUxYM3NjqwgRu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798609076,"id":"chatcmpl-ZVLdQZlE8Oy2eMQFi1AvUxYM3NjqwgRu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798609076,"id":"chatcmpl-ZVLdQZlE8Oy2eMQFi1AvUxYM3NjqwgRu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" Observation"}}]}}],"created":1798609076,"id":"chatcmpl-ZVLdQZlE8Oy2eMQFi1AvUxYM3NjqwgRu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":"}}]}}],"created":1798609076,"id":"chatcmpl-ZVLdQZlE8Oy2eMQFi1AvUxYM3NjqwgRu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]}}],"created":1798609076,"id":"chatcmpl-ZVLdQZlE8Oy2eMQFi1AvUxYM3NjqwgRu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798609076,"id":"chatcmpl-ZVLdQZlE8Oy2eMQFi1AvUxYM3NjqwgRu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798609076,"id":"chatcmpl-ZVLdQZlE8Oy2eMQFi1AvUxYM3NjqwgRu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609076,"id":"chatcmpl-ZVLdQZlE8Oy2eMQFi1AvUxYM3NjqwgRu","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":654,"total_tokens":670,"prompt_tokens_details":{"cached_tokens":653}},"timings":{"cache_n":653,"prompt_n":1,"prompt_ms":10.034,"prompt_per_token_ms":10.034,"prompt_per_second":99.66115208291806,"predicted_n":16,"predicted_ms":88.384,"predicted_per_token_ms":5.892266666666667,"predicted_per_second":169.7139753801593}}

        data: [DONE]

- stopcheck:
    cells: [stop-in-argument stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mzncnune5gwqkzhcccccccccccccccccccccccccccccccccnyilqt5wx4c5vyscccccccccccccccccccccccccccccccccgr7zenqa6bernr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfklysvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jda2m7q3y333333333333333333333333333333333jaewz63imtvdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609076,"id":"chatcmpl-fBYYZIODFyzkVJem0blh3Sv6e2Y6n3GF","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"KTVAP2mtbXCwF3V4DqnxJPUPwmrXNRCy","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798609076,"id":"chatcmpl-fBYYZIODFyzkVJem0blh3Sv6e2Y6n3GF","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"text\": \""}}]}}],"created":1798609076,"id":"chatcmpl-fBYYZIODFyzkVJem0blh3Sv6e2Y6n3GF","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798609076,"id":"chatcmpl-fBYYZIODFyzkVJem0blh3Sv6e2Y6n3GF","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798609076,"id":"chatcmpl-fBYYZIODFyzkVJem0blh3Sv6e2Y6n3GF","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798609076,"id":"chatcmpl-fBYYZIODFyzkVJem0blh3Sv6e2Y6n3GF","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609076,"id":"chatcmpl-fBYYZIODFyzkVJem0blh3Sv6e2Y6n3GF","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":654,"total_tokens":664,"prompt_tokens_details":{"cached_tokens":653}},"timings":{"cache_n":653,"prompt_n":1,"prompt_ms":7.425,"prompt_per_token_ms":7.425,"prompt_per_second":134.68013468013467,"predicted_n":10,"predicted_ms":59.625,"predicted_per_token_ms":6.625,"predicted_per_second":150.9433962264151}}

        data: [DONE]

- stopcheck:
    cells: [stop-opens-reasoning whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xpgcjtkccccccccccccccccccccccccccccccccccccccccc5o4ksnpcccccccccccccccccccccccccccccccccccccccccg2b7vd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfty6v7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtd2vvf7333333333333333333333333333333333333333336jtydmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there","reasoning_content":"Observation: none"}}],"created":1798609076,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":12}},"id":"chatcmpl-5vnjS4A5iZoIIysFtJrDhiu4Q7InYGia","timings":{"cache_n":12,"prompt_n":326,"prompt_ms":81.255,"prompt_per_token_ms":0.2492484662576687,"prompt_per_second":4012.060796258692,"predicted_n":8,"predicted_ms":44.941,"predicted_per_token_ms":6.420142857142857,"predicted_per_second":155.75977392581385}}'
- stopcheck:
    cells: [stop-opens-reasoning whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xpgcjtkccccccccccccccccccccccccccccccccccccccccc5o4ksnpcccccccccccccccccccccccccccccccccccccccccg2b7vd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfty6v7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtd2vvf7333333333333333333333333333333333333333336jtydmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<think>"}}],"created":1798609076,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-DpHh2RewGnbxOu6Qy27LnzZzYRwgTqN6","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.389,"prompt_per_token_ms":6.389,"prompt_per_second":156.51901706057285,"predicted_n":3,"predicted_ms":13.377,"predicted_per_token_ms":6.6885,"predicted_per_second":149.51035359198625}}'
- stopcheck:
    cells: [stop-opens-reasoning stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xpgcjtkccccccccccccccccccccccccccccccccccccccccc5o4ksnpcccccccccccccccccccccccccccccccccccccccccg2b7vd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfty6v7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtd2vvf7333333333333333333333333333333333333333336jtydmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609076,"id":"chatcmpl-K2U2p9kwCxuwhRq8Q5Tdg9GqXIYgbAyR","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Observation"}}],"created":1798609076,"id":"chatcmpl-K2U2p9kwCxuwhRq8Q5Tdg9GqXIYgbAyR","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":":"}}],"created":1798609076,"id":"chatcmpl-K2U2p9kwCxuwhRq8Q5Tdg9GqXIYgbAyR","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" none"}}],"created":1798609076,"id":"chatcmpl-K2U2p9kwCxuwhRq8Q5Tdg9GqXIYgbAyR","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609076,"id":"chatcmpl-K2U2p9kwCxuwhRq8Q5Tdg9GqXIYgbAyR","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798609076,"id":"chatcmpl-K2U2p9kwCxuwhRq8Q5Tdg9GqXIYgbAyR","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609076,"id":"chatcmpl-K2U2p9kwCxuwhRq8Q5Tdg9GqXIYgbAyR","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609076,"id":"chatcmpl-K2U2p9kwCxuwhRq8Q5Tdg9GqXIYgbAyR","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.015,"prompt_per_token_ms":5.015,"prompt_per_second":199.40179461615156,"predicted_n":8,"predicted_ms":23.963,"predicted_per_token_ms":3.4232857142857145,"predicted_per_second":292.1170137294996}}

        data: [DONE]

- stopcheck:
    cells: [stop-opens-reasoning stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xpgcjtkccccccccccccccccccccccccccccccccccccccccc5o4ksnpcccccccccccccccccccccccccccccccccccccccccg2b7vd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfty6v7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtd2vvf7333333333333333333333333333333333333333336jtydmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609076,"id":"chatcmpl-MdZU8NN0dzMBgn2NzyG5PmCl3w99kpaQ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609076,"id":"chatcmpl-MdZU8NN0dzMBgn2NzyG5PmCl3w99kpaQ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609076,"id":"chatcmpl-MdZU8NN0dzMBgn2NzyG5PmCl3w99kpaQ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":13.78,"prompt_per_token_ms":13.78,"prompt_per_second":72.5689404934688,"predicted_n":3,"predicted_ms":12.58,"predicted_per_token_ms":6.29,"predicted_per_second":158.9825119236884}}

        data: [DONE]

- stopcheck:
    cells: [stop-opens-answer whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xu6xkjpgcccccccccccccccccccccccccccccccccccccccc56h62so4kcccccccccccccccccccccccccccccccccccccccgizltv2b7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nvty6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvd2v3333333333333333333333333333333333333336ui7hdjtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Observation: none","reasoning_content":"Let me see now"}}],"created":1798609076,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-5igxqfyeA9Yg3x9VyvofX8zHfK4YoI6m","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":64.477,"prompt_per_token_ms":0.201490625,"prompt_per_second":4963.010065604789,"predicted_n":10,"predicted_ms":26.449,"predicted_per_token_ms":2.938777777777778,"predicted_per_second":340.2775152179666}}'
- stopcheck:
    cells: [stop-opens-answer whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xu6xkjpgcccccccccccccccccccccccccccccccccccccccc56h62so4kcccccccccccccccccccccccccccccccccccccccgizltv2b7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nvty6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvd2v3333333333333333333333333333333333333336ui7hdjtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Let me see now"}}],"created":1798609076,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-jUkRpeHmFkR9PlEfpecdLQJpN6WvgH7x","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":13.976,"prompt_per_token_ms":13.976,"prompt_per_second":71.55123068116771,"predicted_n":8,"predicted_ms":46.13,"predicted_per_token_ms":6.590000000000001,"predicted_per_second":151.74506828528072}}'
- stopcheck:
    cells: [stop-opens-answer stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xu6xkjpgcccccccccccccccccccccccccccccccccccccccc56h62so4kcccccccccccccccccccccccccccccccccccccccgizltv2b7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nvty6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvd2v3333333333333333333333333333333333333336ui7hdjtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609076,"id":"chatcmpl-3zGvVS1YdeG7igEMcWKkBxYsjm4kYV7b","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798609076,"id":"chatcmpl-3zGvVS1YdeG7igEMcWKkBxYsjm4kYV7b","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798609076,"id":"chatcmpl-3zGvVS1YdeG7igEMcWKkBxYsjm4kYV7b","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798609077,"id":"chatcmpl-3zGvVS1YdeG7igEMcWKkBxYsjm4kYV7b","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" now"}}],"created":1798609077,"id":"chatcmpl-3zGvVS1YdeG7igEMcWKkBxYsjm4kYV7b","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Observation"}}],"created":1798609077,"id":"chatcmpl-3zGvVS1YdeG7igEMcWKkBxYsjm4kYV7b","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798609077,"id":"chatcmpl-3zGvVS1YdeG7igEMcWKkBxYsjm4kYV7b","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" none"}}],"created":1798609077,"id":"chatcmpl-3zGvVS1YdeG7igEMcWKkBxYsjm4kYV7b","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609077,"id":"chatcmpl-3zGvVS1YdeG7igEMcWKkBxYsjm4kYV7b","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609077,"id":"chatcmpl-3zGvVS1YdeG7igEMcWKkBxYsjm4kYV7b","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":10.583,"prompt_per_token_ms":10.583,"prompt_per_second":94.49116507606539,"predicted_n":10,"predicted_ms":244.147,"predicted_per_token_ms":27.127444444444443,"predicted_per_second":36.86303743236657}}

        data: [DONE]

- stopcheck:
    cells: [stop-opens-answer stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xu6xkjpgcccccccccccccccccccccccccccccccccccccccc56h62so4kcccccccccccccccccccccccccccccccccccccccgizltv2b7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nvty6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvd2v3333333333333333333333333333333333333336ui7hdjtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609077,"id":"chatcmpl-6GvETd1ttUSN3nmr4Rv7Yr7xR1SeQPZH","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798609077,"id":"chatcmpl-6GvETd1ttUSN3nmr4Rv7Yr7xR1SeQPZH","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798609077,"id":"chatcmpl-6GvETd1ttUSN3nmr4Rv7Yr7xR1SeQPZH","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798609077,"id":"chatcmpl-6GvETd1ttUSN3nmr4Rv7Yr7xR1SeQPZH","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" now"}}],"created":1798609077,"id":"chatcmpl-6GvETd1ttUSN3nmr4Rv7Yr7xR1SeQPZH","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609077,"id":"chatcmpl-6GvETd1ttUSN3nmr4Rv7Yr7xR1SeQPZH","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609077,"id":"chatcmpl-6GvETd1ttUSN3nmr4Rv7Yr7xR1SeQPZH","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.555,"prompt_per_token_ms":3.555,"prompt_per_second":281.2939521800281,"predicted_n":8,"predicted_ms":45.316,"predicted_per_token_ms":6.473714285714286,"predicted_per_second":154.4708270809427}}

        data: [DONE]

- stopcheck:
    cells: [stop-inside-marker whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [">", "]"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xu6xkjtkcccccccccccccccccccccccccccccccccccccccc56h62snpccccccccccccccccccccccccccccccccccccccccgizltvd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvf733333333333333333333333333333333333333336ui7hdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<think"}}],"created":1798609076,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-qKjy6nqgT7qe0GNnsMTmC17StSKJiqEz","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":6.0,"prompt_per_token_ms":6.0,"prompt_per_second":166.66666666666666,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.0,"predicted_per_second":0.0}}'
- stopcheck:
    cells: [stop-inside-marker whole 0 list-order]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["]", ">"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xu6xkjtkcccccccccccccccccccccccccccccccccccccccc56h62snpccccccccccccccccccccccccccccccccccccccccgizltvd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvf733333333333333333333333333333333333333336ui7hdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<think"}}],"created":1798609085,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-xrQryss4XANt2j14IJkGdVUWUg8Y3Vqg","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":9.343,"prompt_per_token_ms":9.343,"prompt_per_second":107.03200256876806,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.0,"predicted_per_second":0.0}}'
- stopcheck:
    cells: [stop-inside-marker stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [">", "]"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xu6xkjtkcccccccccccccccccccccccccccccccccccccccc56h62snpccccccccccccccccccccccccccccccccccccccccgizltvd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvf733333333333333333333333333333333333333336ui7hdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609076,"id":"chatcmpl-1bTQbOsgFsmZ7ha3evVtpwoG87h9mHLA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":10.722,"prompt_per_token_ms":10.722,"prompt_per_second":93.26618168252192,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.0,"predicted_per_second":0.0}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609076,"id":"chatcmpl-1bTQbOsgFsmZ7ha3evVtpwoG87h9mHLA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609076,"id":"chatcmpl-1bTQbOsgFsmZ7ha3evVtpwoG87h9mHLA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":10.722,"prompt_per_token_ms":10.722,"prompt_per_second":93.26618168252192,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.0,"predicted_per_second":0.0}}

        data: [DONE]

- stopcheck:
    cells: [blank-line-in-reasoning whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "x5kebhjtkccccccccccccccccccccccccccccccccccccccc5frncxsnpcccccccccccccccccccccccccccccccccccccccgu3h55vd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf5jcprv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbti32zpvf733333333333333333333333333333333333333365g2cmdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there","reasoning_content":"Plan.\n\nThen act"}}],"created":1798609077,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-YYtvP0VLzFfIMQ1K1YcoRJWShLCe8twN","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":144.448,"prompt_per_token_ms":0.4514,"prompt_per_second":2215.330084182543,"predicted_n":10,"predicted_ms":96.886,"predicted_per_token_ms":10.76511111111111,"predicted_per_second":92.89267799269246}}'
- stopcheck:
    cells: [blank-line-in-reasoning whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "x5kebhjtkccccccccccccccccccccccccccccccccccccccc5frncxsnpcccccccccccccccccccccccccccccccccccccccgu3h55vd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf5jcprv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbti32zpvf733333333333333333333333333333333333333365g2cmdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Plan."}}],"created":1798609077,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-I7DRfEDjP3avfRcIXH5zOHx86fuNj68N","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.038,"prompt_per_token_ms":11.038,"prompt_per_second":90.5961224859576,"predicted_n":4,"predicted_ms":39.304,"predicted_per_token_ms":13.101333333333335,"predicted_per_second":76.3281090983106}}'
- stopcheck:
    cells: [blank-line-in-reasoning stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "x5kebhjtkccccccccccccccccccccccccccccccccccccccc5frncxsnpcccccccccccccccccccccccccccccccccccccccgu3h55vd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf5jcprv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbti32zpvf733333333333333333333333333333333333333365g2cmdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609077,"id":"chatcmpl-sGnnlVM0h1gMtGuo4YYcEQxAZHxYqBXz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Plan"}}],"created":1798609077,"id":"chatcmpl-sGnnlVM0h1gMtGuo4YYcEQxAZHxYqBXz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798609077,"id":"chatcmpl-sGnnlVM0h1gMtGuo4YYcEQxAZHxYqBXz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n\n"}}],"created":1798609077,"id":"chatcmpl-sGnnlVM0h1gMtGuo4YYcEQxAZHxYqBXz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Then"}}],"created":1798609077,"id":"chatcmpl-sGnnlVM0h1gMtGuo4YYcEQxAZHxYqBXz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" act"}}],"created":1798609077,"id":"chatcmpl-sGnnlVM0h1gMtGuo4YYcEQxAZHxYqBXz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609077,"id":"chatcmpl-sGnnlVM0h1gMtGuo4YYcEQxAZHxYqBXz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798609077,"id":"chatcmpl-sGnnlVM0h1gMtGuo4YYcEQxAZHxYqBXz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609077,"id":"chatcmpl-sGnnlVM0h1gMtGuo4YYcEQxAZHxYqBXz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609077,"id":"chatcmpl-sGnnlVM0h1gMtGuo4YYcEQxAZHxYqBXz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.458,"prompt_per_token_ms":7.458,"prompt_per_second":134.08420488066506,"predicted_n":10,"predicted_ms":109.733,"predicted_per_token_ms":12.192555555555556,"predicted_per_second":82.0172600767317}}

        data: [DONE]

- stopcheck:
    cells: [blank-line-in-reasoning stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "x5kebhjtkccccccccccccccccccccccccccccccccccccccc5frncxsnpcccccccccccccccccccccccccccccccccccccccgu3h55vd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf5jcprv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbti32zpvf733333333333333333333333333333333333333365g2cmdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609077,"id":"chatcmpl-GSf74WI0zdWRdu55TWJrwjc3M11SUXRZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Plan"}}],"created":1798609077,"id":"chatcmpl-GSf74WI0zdWRdu55TWJrwjc3M11SUXRZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798609077,"id":"chatcmpl-GSf74WI0zdWRdu55TWJrwjc3M11SUXRZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609077,"id":"chatcmpl-GSf74WI0zdWRdu55TWJrwjc3M11SUXRZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609077,"id":"chatcmpl-GSf74WI0zdWRdu55TWJrwjc3M11SUXRZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":15.194,"prompt_per_token_ms":15.194,"prompt_per_second":65.81545346847439,"predicted_n":4,"predicted_ms":16.98,"predicted_per_token_ms":5.66,"predicted_per_second":176.67844522968198}}

        data: [DONE]

- stopcheck:
    cells: [newline-around-call whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "mzncnunewdqkzhccccccccccccccccccccccccccccccccccnyilqt5wcl5vysccccccccccccccccccccccccccccccccccgr7zenqaeqrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkstvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdmg7q3y3333333333333333333333333333333333jaewz63ivjdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<tool_call>"}}],"created":1798609077,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":654,"total_tokens":656,"prompt_tokens_details":{"cached_tokens":653}},"id":"chatcmpl-H4RYeKsXRF5HEWsdjnaSFEefzNAC0PXf","timings":{"cache_n":653,"prompt_n":1,"prompt_ms":10.094,"prompt_per_token_ms":10.094,"prompt_per_second":99.06875371507827,"predicted_n":2,"predicted_ms":19.412,"predicted_per_token_ms":19.412,"predicted_per_second":51.51452709664125}}'
- stopcheck:
    cells: [newline-around-call stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mzncnunewdqkzhccccccccccccccccccccccccccccccccccnyilqt5wcl5vysccccccccccccccccccccccccccccccccccgr7zenqaeqrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkstvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdmg7q3y3333333333333333333333333333333333jaewz63ivjdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609077,"id":"chatcmpl-n3LIV1p6lhsSejuGB9HHbVefbGJtOrF6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609077,"id":"chatcmpl-n3LIV1p6lhsSejuGB9HHbVefbGJtOrF6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609077,"id":"chatcmpl-n3LIV1p6lhsSejuGB9HHbVefbGJtOrF6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":654,"total_tokens":656,"prompt_tokens_details":{"cached_tokens":653}},"timings":{"cache_n":653,"prompt_n":1,"prompt_ms":18.943,"prompt_per_token_ms":18.943,"prompt_per_second":52.789948793749666,"predicted_n":2,"predicted_ms":8.017,"predicted_per_token_ms":8.017,"predicted_per_second":124.73493825620557}}

        data: [DONE]

- stopcheck:
    cells: [brace-closes-call whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["}"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "mzncnunewdqkzhccccccccccccccccccccccccccccccccccnyilqt5wcl5vysccccccccccccccccccccccccccccccccccgr7zenqaeqrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkstvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdmg7q3y3333333333333333333333333333333333jaewz63ivjdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one, two three\""},"id":"blul6ahK56GMJ1z6VLlLWAREppSVpKqD"}]}}],"created":1798609077,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":654,"total_tokens":665,"prompt_tokens_details":{"cached_tokens":653}},"id":"chatcmpl-ZZpb2y2ktfqcxOnSYiwfkFncC3hjwIa3","timings":{"cache_n":653,"prompt_n":1,"prompt_ms":18.876,"prompt_per_token_ms":18.876,"prompt_per_second":52.97732570459843,"predicted_n":11,"predicted_ms":123.862,"predicted_per_token_ms":12.386199999999999,"predicted_per_second":80.73501154510666}}'
- stopcheck:
    cells: [brace-closes-call stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["}"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mzncnunewdqkzhccccccccccccccccccccccccccccccccccnyilqt5wcl5vysccccccccccccccccccccccccccccccccccgr7zenqaeqrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkstvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdmg7q3y3333333333333333333333333333333333jaewz63ivjdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609077,"id":"chatcmpl-G1aJMFtDO64MqHF7p7dCvFSMhgUIhFk5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"nnrzYPgNYn8HLS8f9LTl3DBprs9q7yDz","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798609077,"id":"chatcmpl-G1aJMFtDO64MqHF7p7dCvFSMhgUIhFk5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"text\": \""}}]}}],"created":1798609077,"id":"chatcmpl-G1aJMFtDO64MqHF7p7dCvFSMhgUIhFk5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798609077,"id":"chatcmpl-G1aJMFtDO64MqHF7p7dCvFSMhgUIhFk5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798609077,"id":"chatcmpl-G1aJMFtDO64MqHF7p7dCvFSMhgUIhFk5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]}}],"created":1798609077,"id":"chatcmpl-G1aJMFtDO64MqHF7p7dCvFSMhgUIhFk5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" three"}}]}}],"created":1798609078,"id":"chatcmpl-G1aJMFtDO64MqHF7p7dCvFSMhgUIhFk5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798609078,"id":"chatcmpl-G1aJMFtDO64MqHF7p7dCvFSMhgUIhFk5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","timings":{"cache_n":653,"prompt_n":1,"prompt_ms":19.217,"prompt_per_token_ms":19.217,"prompt_per_second":52.03725867721289,"predicted_n":11,"predicted_ms":122.514,"predicted_per_token_ms":12.2514,"predicted_per_second":81.62332468126093}}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798609078,"id":"chatcmpl-G1aJMFtDO64MqHF7p7dCvFSMhgUIhFk5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609078,"id":"chatcmpl-G1aJMFtDO64MqHF7p7dCvFSMhgUIhFk5","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":654,"total_tokens":665,"prompt_tokens_details":{"cached_tokens":653}},"timings":{"cache_n":653,"prompt_n":1,"prompt_ms":19.217,"prompt_per_token_ms":19.217,"prompt_per_second":52.03725867721289,"predicted_n":11,"predicted_ms":122.514,"predicted_per_token_ms":12.2514,"predicted_per_second":81.62332468126093}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-then-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<END more"}}],"created":1798609077,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":12}},"id":"chatcmpl-qdnMGK3OOmVwqCMRPkn466W1NoreKVfy","timings":{"cache_n":12,"prompt_n":326,"prompt_ms":155.697,"prompt_per_token_ms":0.4775981595092025,"prompt_per_second":2093.8104138165795,"predicted_n":4,"predicted_ms":35.117,"predicted_per_token_ms":11.705666666666666,"predicted_per_second":85.42870974172054}}'
- stopcheck:
    cells: [tag-start-then-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<"}}],"created":1798609077,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-l6mi0eDOwkS4yWuzkgbFlotgk6zlqEmZ","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.758,"prompt_per_token_ms":7.758,"prompt_per_second":128.89920082495487,"predicted_n":2,"predicted_ms":19.411,"predicted_per_token_ms":19.411,"predicted_per_second":51.51718097985678}}'
- stopcheck:
    cells: [tag-start-then-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609078,"id":"chatcmpl-sxyoELNRE1YNFVswXcqBKnzLQEL6WzYR","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<END"}}],"created":1798609078,"id":"chatcmpl-sxyoELNRE1YNFVswXcqBKnzLQEL6WzYR","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798609078,"id":"chatcmpl-sxyoELNRE1YNFVswXcqBKnzLQEL6WzYR","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609078,"id":"chatcmpl-sxyoELNRE1YNFVswXcqBKnzLQEL6WzYR","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609078,"id":"chatcmpl-sxyoELNRE1YNFVswXcqBKnzLQEL6WzYR","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":16.493,"prompt_per_token_ms":16.493,"prompt_per_second":60.63178318074335,"predicted_n":4,"predicted_ms":145.585,"predicted_per_token_ms":48.528333333333336,"predicted_per_second":20.606518528694576}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-then-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609078,"id":"chatcmpl-mEMQkmWbqONrfZBsOU2l831oyC40k5Z6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609078,"id":"chatcmpl-mEMQkmWbqONrfZBsOU2l831oyC40k5Z6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609078,"id":"chatcmpl-mEMQkmWbqONrfZBsOU2l831oyC40k5Z6","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.749,"prompt_per_token_ms":1.749,"prompt_per_second":571.7552887364208,"predicted_n":2,"predicted_ms":10.197,"predicted_per_token_ms":10.197,"predicted_per_second":98.06805923310779}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-then-stop stream 0 tag-start]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "qclcccccccccccccccccccccccccccccccccccccccccccccwpmccccccccccccccccccccccccccccccccccccccccccccc26irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbzjg333333333333333333333333333333333333333333333k4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609085,"id":"chatcmpl-wVemT2JwjE6xZx76Nui7cfLshIXiVaQa","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A"}}],"created":1798609085,"id":"chatcmpl-wVemT2JwjE6xZx76Nui7cfLshIXiVaQa","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798609085,"id":"chatcmpl-wVemT2JwjE6xZx76Nui7cfLshIXiVaQa","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798609085,"id":"chatcmpl-wVemT2JwjE6xZx76Nui7cfLshIXiVaQa","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609085,"id":"chatcmpl-wVemT2JwjE6xZx76Nui7cfLshIXiVaQa","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609085,"id":"chatcmpl-wVemT2JwjE6xZx76Nui7cfLshIXiVaQa","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":105.921,"prompt_per_token_ms":0.32997196261682243,"prompt_per_second":3030.5605120797572,"predicted_n":4,"predicted_ms":135.506,"predicted_per_token_ms":45.16866666666667,"predicted_per_second":22.13924106681623}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-then-stop stream 0 tag-start]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "qclcccccccccccccccccccccccccccccccccccccccccccccwpmccccccccccccccccccccccccccccccccccccccccccccc26irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbzjg333333333333333333333333333333333333333333333k4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609085,"id":"chatcmpl-y7ukH7tEY3ZuXuRcEEEJdN0rvMojcvDv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A"}}],"created":1798609085,"id":"chatcmpl-y7ukH7tEY3ZuXuRcEEEJdN0rvMojcvDv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609085,"id":"chatcmpl-y7ukH7tEY3ZuXuRcEEEJdN0rvMojcvDv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609085,"id":"chatcmpl-y7ukH7tEY3ZuXuRcEEEJdN0rvMojcvDv","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":5.218,"prompt_per_token_ms":5.218,"prompt_per_second":191.64430816404752,"predicted_n":2,"predicted_ms":4.419,"predicted_per_token_ms":4.419,"predicted_per_second":226.29554197782306}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-then-stop stream 0 other-tokens]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7gkdlcccccccccccccccccccccccccccccccccccccccccccxltomcccccccccccccccccccccccccccccccccccccccccccof2virrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2kqtxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl7otg3333333333333333333333333333333333333333333nug7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609085,"id":"chatcmpl-AwZC18l9HjWCN2Eb4jdRje7pPvDwC6kK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<E"}}],"created":1798609085,"id":"chatcmpl-AwZC18l9HjWCN2Eb4jdRje7pPvDwC6kK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"N"}}],"created":1798609085,"id":"chatcmpl-AwZC18l9HjWCN2Eb4jdRje7pPvDwC6kK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"D"}}],"created":1798609085,"id":"chatcmpl-AwZC18l9HjWCN2Eb4jdRje7pPvDwC6kK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798609085,"id":"chatcmpl-AwZC18l9HjWCN2Eb4jdRje7pPvDwC6kK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609085,"id":"chatcmpl-AwZC18l9HjWCN2Eb4jdRje7pPvDwC6kK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609085,"id":"chatcmpl-AwZC18l9HjWCN2Eb4jdRje7pPvDwC6kK","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":124.185,"prompt_per_token_ms":0.3868691588785047,"prompt_per_second":2584.8532431453073,"predicted_n":6,"predicted_ms":22.827,"predicted_per_token_ms":4.5654,"predicted_per_second":219.0388574933193}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-then-stop stream 0 other-tokens]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7gkdlcccccccccccccccccccccccccccccccccccccccccccxltomcccccccccccccccccccccccccccccccccccccccccccof2virrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2kqtxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl7otg3333333333333333333333333333333333333333333nug7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609085,"id":"chatcmpl-AVTY4JlfHy1NUTDTS5qaI6lrjqL5CcLI","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609085,"id":"chatcmpl-AVTY4JlfHy1NUTDTS5qaI6lrjqL5CcLI","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609085,"id":"chatcmpl-AVTY4JlfHy1NUTDTS5qaI6lrjqL5CcLI","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":9.567,"prompt_per_token_ms":9.567,"prompt_per_second":104.52597470471412,"predicted_n":4,"predicted_ms":12.979,"predicted_per_token_ms":4.326333333333333,"predicted_per_second":231.14261499345096}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-then-stop stream 0 stop-text]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7zlcccccccccccccccccccccccccccccccccccccccccccccx7mcccccccccccccccccccccccccccccccccccccccccccccotirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2gxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblgg333333333333333333333333333333333333333333333nkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609085,"id":"chatcmpl-kqiCDTr92d2uriAnDLndESSLMSNFJiwO","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<BCA"}}],"created":1798609085,"id":"chatcmpl-kqiCDTr92d2uriAnDLndESSLMSNFJiwO","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798609085,"id":"chatcmpl-kqiCDTr92d2uriAnDLndESSLMSNFJiwO","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609085,"id":"chatcmpl-kqiCDTr92d2uriAnDLndESSLMSNFJiwO","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609085,"id":"chatcmpl-kqiCDTr92d2uriAnDLndESSLMSNFJiwO","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":118.43,"prompt_per_token_ms":0.36894080996884737,"prompt_per_second":2710.461876213797,"predicted_n":4,"predicted_ms":19.968,"predicted_per_token_ms":6.656,"predicted_per_second":150.2403846153846}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-then-stop stream 0 stop-text]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["BCA"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7zlcccccccccccccccccccccccccccccccccccccccccccccx7mcccccccccccccccccccccccccccccccccccccccccccccotirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2gxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblgg333333333333333333333333333333333333333333333nkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609086,"id":"chatcmpl-iyOIWCpwZ0fNb6cMVEpfPDFw5FSfYAWE","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609086,"id":"chatcmpl-iyOIWCpwZ0fNb6cMVEpfPDFw5FSfYAWE","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609086,"id":"chatcmpl-iyOIWCpwZ0fNb6cMVEpfPDFw5FSfYAWE","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.215,"prompt_per_token_ms":1.215,"prompt_per_second":823.0452674897119,"predicted_n":2,"predicted_ms":3.525,"predicted_per_token_ms":3.525,"predicted_per_second":283.68794326241135}}

        data: [DONE]

- stopcheck:
    cells: [text-tag-start-then-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a b <tEND more"}}],"created":1798609078,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":12}},"id":"chatcmpl-TtduChv2cJ3Dq61Qo7RKJQFKGe1mcUNs","timings":{"cache_n":12,"prompt_n":326,"prompt_ms":122.508,"prompt_per_token_ms":0.3757914110429448,"prompt_per_second":2661.0507068926113,"predicted_n":7,"predicted_ms":45.659,"predicted_per_token_ms":7.6098333333333334,"predicted_per_second":131.408922665849}}'
- stopcheck:
    cells: [text-tag-start-then-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a b <t"}}],"created":1798609078,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-xZCMNsS7U2cA7q7eP0gg4WrFY2JW1GFA","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.161,"prompt_per_token_ms":11.161,"prompt_per_second":89.59770629871876,"predicted_n":5,"predicted_ms":16.781,"predicted_per_token_ms":4.19525,"predicted_per_second":238.3648173529587}}'
- stopcheck:
    cells: [text-tag-start-then-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609078,"id":"chatcmpl-IeRUspgRJWppXoYKqPIL0aUIodOFm30M","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798609078,"id":"chatcmpl-IeRUspgRJWppXoYKqPIL0aUIodOFm30M","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798609078,"id":"chatcmpl-IeRUspgRJWppXoYKqPIL0aUIodOFm30M","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" <"}}],"created":1798609078,"id":"chatcmpl-IeRUspgRJWppXoYKqPIL0aUIodOFm30M","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"t"}}],"created":1798609078,"id":"chatcmpl-IeRUspgRJWppXoYKqPIL0aUIodOFm30M","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798609078,"id":"chatcmpl-IeRUspgRJWppXoYKqPIL0aUIodOFm30M","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798609078,"id":"chatcmpl-IeRUspgRJWppXoYKqPIL0aUIodOFm30M","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609078,"id":"chatcmpl-IeRUspgRJWppXoYKqPIL0aUIodOFm30M","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609078,"id":"chatcmpl-IeRUspgRJWppXoYKqPIL0aUIodOFm30M","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":142.992,"prompt_per_token_ms":142.992,"prompt_per_second":6.993398232068928,"predicted_n":7,"predicted_ms":44.0,"predicted_per_token_ms":7.333333333333333,"predicted_per_second":136.36363636363637}}

        data: [DONE]

- stopcheck:
    cells: [text-tag-start-then-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609078,"id":"chatcmpl-VpCYM02440iM0JjC7hI4dHVrhr7txX5F","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798609078,"id":"chatcmpl-VpCYM02440iM0JjC7hI4dHVrhr7txX5F","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798609078,"id":"chatcmpl-VpCYM02440iM0JjC7hI4dHVrhr7txX5F","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" <"}}],"created":1798609078,"id":"chatcmpl-VpCYM02440iM0JjC7hI4dHVrhr7txX5F","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"t"}}],"created":1798609078,"id":"chatcmpl-VpCYM02440iM0JjC7hI4dHVrhr7txX5F","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609078,"id":"chatcmpl-VpCYM02440iM0JjC7hI4dHVrhr7txX5F","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609078,"id":"chatcmpl-VpCYM02440iM0JjC7hI4dHVrhr7txX5F","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.075,"prompt_per_token_ms":7.075,"prompt_per_second":141.3427561837456,"predicted_n":5,"predicted_ms":25.072,"predicted_per_token_ms":6.268,"predicted_per_second":159.54052329291642}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-then-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<t"}}],"created":1798609078,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-nrINbefYT5XgGynxKwNtPh0gz3OQhfrM","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":142.926,"prompt_per_token_ms":0.44664374999999995,"prompt_per_second":2238.9208401550454,"predicted_n":3,"predicted_ms":11.997,"predicted_per_token_ms":5.9985,"predicted_per_second":166.70834375260483}}'
- stopcheck:
    cells: [tag-start-then-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<t"}}],"created":1798609078,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-kTDtgoei3Q0oPaAB46cYyErOFtq1YpRy","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":15.545,"prompt_per_token_ms":15.545,"prompt_per_second":64.3293663557414,"predicted_n":3,"predicted_ms":2.179,"predicted_per_token_ms":1.0895,"predicted_per_second":917.8522257916476}}'
- stopcheck:
    cells: [tag-start-then-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609078,"id":"chatcmpl-OdhYqwUwIFMTBx37LRnEv1wkS9BBUjz1","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609078,"id":"chatcmpl-OdhYqwUwIFMTBx37LRnEv1wkS9BBUjz1","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609078,"id":"chatcmpl-OdhYqwUwIFMTBx37LRnEv1wkS9BBUjz1","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":12.793,"prompt_per_token_ms":12.793,"prompt_per_second":78.16774798718049,"predicted_n":3,"predicted_ms":13.365,"predicted_per_token_ms":6.6825,"predicted_per_second":149.64459408903852}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-then-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609078,"id":"chatcmpl-Bs18G3GzLPwpxNRbnO08MeFMMK3UJI22","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609078,"id":"chatcmpl-Bs18G3GzLPwpxNRbnO08MeFMMK3UJI22","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609078,"id":"chatcmpl-Bs18G3GzLPwpxNRbnO08MeFMMK3UJI22","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.846,"prompt_per_token_ms":3.846,"prompt_per_second":260.01040041601664,"predicted_n":3,"predicted_ms":23.911,"predicted_per_token_ms":11.9555,"predicted_per_second":83.64351135460666}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-then-end stream 0 tag-start]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "qnccccccccccccccccccccccccccccccccccccccccccccccwscccccccccccccccccccccccccccccccccccccccccccccc2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz33333333333333333333333333333333333333333333333krrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609080,"id":"chatcmpl-FhIbIrDp21X7aUfZNhvFvSG5n0vAuwFz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A"}}],"created":1798609080,"id":"chatcmpl-FhIbIrDp21X7aUfZNhvFvSG5n0vAuwFz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"t"}}],"created":1798609080,"id":"chatcmpl-FhIbIrDp21X7aUfZNhvFvSG5n0vAuwFz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609080,"id":"chatcmpl-FhIbIrDp21X7aUfZNhvFvSG5n0vAuwFz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609080,"id":"chatcmpl-FhIbIrDp21X7aUfZNhvFvSG5n0vAuwFz","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":93.554,"prompt_per_token_ms":0.2914454828660436,"prompt_per_second":3431.1734399384313,"predicted_n":3,"predicted_ms":87.871,"predicted_per_token_ms":43.9355,"predicted_per_second":22.760637753069844}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-then-end stream 0 tag-start]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "qnccccccccccccccccccccccccccccccccccccccccccccccwscccccccccccccccccccccccccccccccccccccccccccccc2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz33333333333333333333333333333333333333333333333krrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609080,"id":"chatcmpl-xDRDXYmUbWn66n3MsPEjVxeV8HC5sEh2","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A"}}],"created":1798609080,"id":"chatcmpl-xDRDXYmUbWn66n3MsPEjVxeV8HC5sEh2","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"t"}}],"created":1798609080,"id":"chatcmpl-xDRDXYmUbWn66n3MsPEjVxeV8HC5sEh2","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609080,"id":"chatcmpl-xDRDXYmUbWn66n3MsPEjVxeV8HC5sEh2","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609080,"id":"chatcmpl-xDRDXYmUbWn66n3MsPEjVxeV8HC5sEh2","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.966,"prompt_per_token_ms":2.966,"prompt_per_second":337.154416722859,"predicted_n":3,"predicted_ms":6.767,"predicted_per_token_ms":3.3835,"predicted_per_second":295.55194325402687}}

        data: [DONE]

- stopcheck:
    cells: [text-tag-start-then-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a b <"}}],"created":1798609078,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":20}},"id":"chatcmpl-JthcXYN4aPdDkLwEcgXrO3AAaHu3QxRb","timings":{"cache_n":20,"prompt_n":318,"prompt_ms":171.056,"prompt_per_token_ms":0.5379119496855346,"prompt_per_second":1859.0403142830417,"predicted_n":4,"predicted_ms":27.769,"predicted_per_token_ms":9.256333333333332,"predicted_per_second":108.03413878785696}}'
- stopcheck:
    cells: [text-tag-start-then-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a b <"}}],"created":1798609078,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-14MdXJJUO2gMCjyAUak7ebfVCjdzrpg5","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":7.693,"prompt_per_token_ms":7.693,"prompt_per_second":129.98830105290526,"predicted_n":4,"predicted_ms":25.21,"predicted_per_token_ms":8.403333333333334,"predicted_per_second":119.00039666798888}}'
- stopcheck:
    cells: [text-tag-start-then-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609078,"id":"chatcmpl-SH7nzMsjynDywg3Q3VtG22RFII9fUhsb","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798609078,"id":"chatcmpl-SH7nzMsjynDywg3Q3VtG22RFII9fUhsb","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798609078,"id":"chatcmpl-SH7nzMsjynDywg3Q3VtG22RFII9fUhsb","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" <"}}],"created":1798609078,"id":"chatcmpl-SH7nzMsjynDywg3Q3VtG22RFII9fUhsb","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609079,"id":"chatcmpl-SH7nzMsjynDywg3Q3VtG22RFII9fUhsb","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609079,"id":"chatcmpl-SH7nzMsjynDywg3Q3VtG22RFII9fUhsb","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.405,"prompt_per_token_ms":1.405,"prompt_per_second":711.7437722419928,"predicted_n":4,"predicted_ms":182.927,"predicted_per_token_ms":60.97566666666666,"predicted_per_second":16.39998469334762}}

        data: [DONE]

- stopcheck:
    cells: [text-tag-start-then-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609079,"id":"chatcmpl-hBoEksiPAuHxUxunQyvsfFKbi8whY1XZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798609079,"id":"chatcmpl-hBoEksiPAuHxUxunQyvsfFKbi8whY1XZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798609079,"id":"chatcmpl-hBoEksiPAuHxUxunQyvsfFKbi8whY1XZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" <"}}],"created":1798609079,"id":"chatcmpl-hBoEksiPAuHxUxunQyvsfFKbi8whY1XZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609079,"id":"chatcmpl-hBoEksiPAuHxUxunQyvsfFKbi8whY1XZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609079,"id":"chatcmpl-hBoEksiPAuHxUxunQyvsfFKbi8whY1XZ","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":18.953,"prompt_per_token_ms":18.953,"prompt_per_second":52.76209571044162,"predicted_n":4,"predicted_ms":11.977,"predicted_per_token_ms":3.9923333333333333,"predicted_per_second":250.48008683309678}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-at-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 2, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<thi"}}],"created":1798609079,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-mpVzoN36Sa49aqFZpBxW6VMs624NZlKc","timings":{"cache_n":18,"prompt_n":320,"prompt_ms":164.861,"prompt_per_token_ms":0.515190625,"prompt_per_second":1941.0291093709247,"predicted_n":2,"predicted_ms":1.724,"predicted_per_token_ms":1.724,"predicted_per_second":580.046403712297}}'
- stopcheck:
    cells: [tag-start-at-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 2, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<thi"}}],"created":1798609079,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-Hhccw6JckCDoepYRuG2lCmwByZ7UCI0e","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":8.371,"prompt_per_token_ms":8.371,"prompt_per_second":119.4600406164138,"predicted_n":2,"predicted_ms":8.381,"predicted_per_token_ms":8.381,"predicted_per_second":119.31750387781888}}'
- stopcheck:
    cells: [tag-start-at-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609079,"id":"chatcmpl-4owxY2TeV4oMiRbVx8DXbV4rXn3nlUJn","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609079,"id":"chatcmpl-4owxY2TeV4oMiRbVx8DXbV4rXn3nlUJn","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609079,"id":"chatcmpl-4owxY2TeV4oMiRbVx8DXbV4rXn3nlUJn","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":10.701,"prompt_per_token_ms":10.701,"prompt_per_second":93.44921035417251,"predicted_n":2,"predicted_ms":7.076,"predicted_per_token_ms":7.076,"predicted_per_second":141.32278123233465}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609079,"id":"chatcmpl-rrKSFXaiQePr5r1KGirJBtoG0IuqZgAo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609079,"id":"chatcmpl-rrKSFXaiQePr5r1KGirJBtoG0IuqZgAo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609079,"id":"chatcmpl-rrKSFXaiQePr5r1KGirJBtoG0IuqZgAo","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.002,"prompt_per_token_ms":3.002,"prompt_per_second":333.11125916055965,"predicted_n":2,"predicted_ms":1.545,"predicted_per_token_ms":1.545,"predicted_per_second":647.2491909385113}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-at-limit stream 0 at-limit]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609081,"id":"chatcmpl-LIZGkB44F60jjrdzhr0KnvVr1om3MGNc","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<this"}}],"created":1798609081,"id":"chatcmpl-LIZGkB44F60jjrdzhr0KnvVr1om3MGNc","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798609081,"id":"chatcmpl-LIZGkB44F60jjrdzhr0KnvVr1om3MGNc","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609081,"id":"chatcmpl-LIZGkB44F60jjrdzhr0KnvVr1om3MGNc","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609081,"id":"chatcmpl-LIZGkB44F60jjrdzhr0KnvVr1om3MGNc","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.535,"prompt_per_token_ms":1.535,"prompt_per_second":651.4657980456027,"predicted_n":5,"predicted_ms":21.483,"predicted_per_token_ms":5.37075,"predicted_per_second":186.19373458083135}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-at-limit stream 0 at-limit]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609082,"id":"chatcmpl-Ra62b0CrykRjEccxfBEYbKcNNajfjnN2","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<this"}}],"created":1798609082,"id":"chatcmpl-Ra62b0CrykRjEccxfBEYbKcNNajfjnN2","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798609082,"id":"chatcmpl-Ra62b0CrykRjEccxfBEYbKcNNajfjnN2","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609082,"id":"chatcmpl-Ra62b0CrykRjEccxfBEYbKcNNajfjnN2","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609082,"id":"chatcmpl-Ra62b0CrykRjEccxfBEYbKcNNajfjnN2","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.577,"prompt_per_token_ms":11.577,"prompt_per_second":86.37816360024186,"predicted_n":5,"predicted_ms":11.64,"predicted_per_token_ms":2.91,"predicted_per_second":343.64261168384877}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-at-limit stream 0 tag-start]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "q2hbccccccccccccccccccccccccccccccccccccccccccccwkmpcccccccccccccccccccccccccccccccccccccccccccc2f47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvfu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbzddl33333333333333333333333333333333333333333333kvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609082,"id":"chatcmpl-hsDubybHRdElefoDBaM97br8gxrqg8WV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A"}}],"created":1798609082,"id":"chatcmpl-hsDubybHRdElefoDBaM97br8gxrqg8WV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"thi"}}],"created":1798609082,"id":"chatcmpl-hsDubybHRdElefoDBaM97br8gxrqg8WV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609082,"id":"chatcmpl-hsDubybHRdElefoDBaM97br8gxrqg8WV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609082,"id":"chatcmpl-hsDubybHRdElefoDBaM97br8gxrqg8WV","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":321,"prompt_ms":97.79,"prompt_per_token_ms":0.30464174454828663,"prompt_per_second":3282.544227426117,"predicted_n":2,"predicted_ms":12.293,"predicted_per_token_ms":12.293,"predicted_per_second":81.34710811030668}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-at-limit stream 0 tag-start]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [], "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "q2hbccccccccccccccccccccccccccccccccccccccccccccwkmpcccccccccccccccccccccccccccccccccccccccccccc2f47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvfu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbzddl33333333333333333333333333333333333333333333kvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609082,"id":"chatcmpl-bnU6kUFYGkplhFNfUz1u4i2DnkG7DT12","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A"}}],"created":1798609082,"id":"chatcmpl-bnU6kUFYGkplhFNfUz1u4i2DnkG7DT12","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"thi"}}],"created":1798609082,"id":"chatcmpl-bnU6kUFYGkplhFNfUz1u4i2DnkG7DT12","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609082,"id":"chatcmpl-bnU6kUFYGkplhFNfUz1u4i2DnkG7DT12","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609082,"id":"chatcmpl-bnU6kUFYGkplhFNfUz1u4i2DnkG7DT12","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":11.105,"prompt_per_token_ms":11.105,"prompt_per_second":90.04952723998198,"predicted_n":2,"predicted_ms":4.439,"predicted_per_token_ms":4.439,"predicted_per_second":225.27596305474205}}

        data: [DONE]

- stopcheck:
    cells: [text-tag-start-at-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"a b <thi"}}],"created":1798609079,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":20}},"id":"chatcmpl-7ObE6SY0Fi0qmNUpSyT4jYmgle1Z3MUb","timings":{"cache_n":20,"prompt_n":318,"prompt_ms":109.878,"prompt_per_token_ms":0.34552830188679245,"prompt_per_second":2894.118931906296,"predicted_n":4,"predicted_ms":21.888,"predicted_per_token_ms":7.296,"predicted_per_second":137.06140350877192}}'
- stopcheck:
    cells: [text-tag-start-at-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"a b <thi"}}],"created":1798609079,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"id":"chatcmpl-MdAso4eCsirJXYjRnUeV7hhKwAdJzZrY","timings":{"cache_n":337,"prompt_n":1,"prompt_ms":3.444,"prompt_per_token_ms":3.444,"prompt_per_second":290.36004645760744,"predicted_n":4,"predicted_ms":14.888,"predicted_per_token_ms":4.962666666666666,"predicted_per_second":201.5045674368619}}'
- stopcheck:
    cells: [text-tag-start-at-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609079,"id":"chatcmpl-3yKG84tY22vWq6yXeni9yfPhohNchLWy","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798609079,"id":"chatcmpl-3yKG84tY22vWq6yXeni9yfPhohNchLWy","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798609079,"id":"chatcmpl-3yKG84tY22vWq6yXeni9yfPhohNchLWy","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" <"}}],"created":1798609079,"id":"chatcmpl-3yKG84tY22vWq6yXeni9yfPhohNchLWy","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"thi"}}],"created":1798609079,"id":"chatcmpl-3yKG84tY22vWq6yXeni9yfPhohNchLWy","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609079,"id":"chatcmpl-3yKG84tY22vWq6yXeni9yfPhohNchLWy","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609079,"id":"chatcmpl-3yKG84tY22vWq6yXeni9yfPhohNchLWy","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":1.213,"prompt_per_token_ms":1.213,"prompt_per_second":824.4023083264633,"predicted_n":4,"predicted_ms":6.952,"predicted_per_token_ms":2.3173333333333335,"predicted_per_second":431.5304948216341}}

        data: [DONE]

- stopcheck:
    cells: [text-tag-start-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609079,"id":"chatcmpl-bthLUbml17zSsu1KVxbt9Fq7DDOP5yAm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798609079,"id":"chatcmpl-bthLUbml17zSsu1KVxbt9Fq7DDOP5yAm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798609079,"id":"chatcmpl-bthLUbml17zSsu1KVxbt9Fq7DDOP5yAm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" <"}}],"created":1798609079,"id":"chatcmpl-bthLUbml17zSsu1KVxbt9Fq7DDOP5yAm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"thi"}}],"created":1798609079,"id":"chatcmpl-bthLUbml17zSsu1KVxbt9Fq7DDOP5yAm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798609079,"id":"chatcmpl-bthLUbml17zSsu1KVxbt9Fq7DDOP5yAm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609079,"id":"chatcmpl-bthLUbml17zSsu1KVxbt9Fq7DDOP5yAm","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342,"prompt_tokens_details":{"cached_tokens":337}},"timings":{"cache_n":337,"prompt_n":1,"prompt_ms":2.126,"prompt_per_token_ms":2.126,"prompt_per_second":470.3668861712136,"predicted_n":4,"predicted_ms":10.197,"predicted_per_token_ms":3.3989999999999996,"predicted_per_second":294.2041776993234}}

        data: [DONE]

...
