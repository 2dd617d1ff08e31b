# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-like-mistral, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-30T06:23:19Z', release: 4, like: mistral}
  exchanges: 72
  cells:
    text-after-end whole:
      fingerprint: 6b3fea9a8a8d
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c2f733e']
    text-after-end stream:
      fingerprint: 6b3fea9a8a8d
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c2f733e']
    end-in-draft-block whole:
      fingerprint: f286af91d052
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c2f733e']
    end-in-draft-block stream:
      fingerprint: f286af91d052
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c2f733e']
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
      spelling:
        '!656e64': ['!3c2f733e']
        '!617267756d656e74': ['!5b544f4f4c5f43414c4c535d', 6e6f7465, '!5b415247535d', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d]
    end-after-call stream:
      fingerprint: 43e43aa79b3e
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c2f733e']
        '!617267756d656e74': ['!5b544f4f4c5f43414c4c535d', 6e6f7465, '!5b415247535d', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d]
    limit-in-first-marker whole:
      fingerprint: 19cadde349a6
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c2f733e']
        '!74686f75676874': ['!5b5448494e4b5d']
        '!616e73776572': ['!5b2f5448494e4b5d']
    limit-in-first-marker whole 0 at-limit:
      fingerprint: 19cadde349a6
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c2f733e']
        '!74686f75676874': ['!5b5448494e4b5d']
        '!616e73776572': ['!5b2f5448494e4b5d']
      varies: {cell: limit-in-first-marker whole, attempt: 0, code: at-limit, mode: whole, case: '{"id":"limit-in-first-marker","emits":["Hello"," there"],"thinks":["Let"," me"," see"," now"]}'}
    limit-in-first-marker stream:
      fingerprint: 19cadde349a6
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c2f733e']
        '!74686f75676874': ['!5b5448494e4b5d']
        '!616e73776572': ['!5b2f5448494e4b5d']
    limit-in-reasoning whole:
      fingerprint: 8f58bb4ef094
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c2f733e']
        '!74686f75676874': ['!5b5448494e4b5d']
        '!616e73776572': ['!5b2f5448494e4b5d']
    limit-in-reasoning stream:
      fingerprint: 8f58bb4ef094
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c2f733e']
        '!74686f75676874': ['!5b5448494e4b5d']
        '!616e73776572': ['!5b2f5448494e4b5d']
    limit-after-reasoning whole:
      fingerprint: 7e584fea053e
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c2f733e']
        '!74686f75676874': ['!5b5448494e4b5d']
        '!616e73776572': ['!5b2f5448494e4b5d']
    limit-after-reasoning stream:
      fingerprint: 7e584fea053e
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c2f733e']
        '!74686f75676874': ['!5b5448494e4b5d']
        '!616e73776572': ['!5b2f5448494e4b5d']
    limit-in-call-opening whole:
      fingerprint: b6729165af80
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c2f733e']
        '!617267756d656e74': ['!5b544f4f4c5f43414c4c535d', 6e6f7465, '!5b415247535d', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d]
    limit-in-call-opening stream:
      fingerprint: b6729165af80
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c2f733e']
        '!617267756d656e74': ['!5b544f4f4c5f43414c4c535d', 6e6f7465, '!5b415247535d', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d]
    limit-in-argument whole:
      fingerprint: 96ffcaadf52a
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c2f733e']
        '!617267756d656e74': ['!5b544f4f4c5f43414c4c535d', 6e6f7465, '!5b415247535d', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d]
    limit-in-argument stream:
      fingerprint: 96ffcaadf52a
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c2f733e']
        '!617267756d656e74': ['!5b544f4f4c5f43414c4c535d', 6e6f7465, '!5b415247535d', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d]
    limit-in-call-closing whole:
      fingerprint: 2e1e1029610c
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c2f733e']
        '!617267756d656e74': ['!5b544f4f4c5f43414c4c535d', 6e6f7465, '!5b415247535d', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d]
    limit-in-call-closing stream:
      fingerprint: 2e1e1029610c
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c2f733e']
        '!617267756d656e74': ['!5b544f4f4c5f43414c4c535d', 6e6f7465, '!5b415247535d', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d]
    stop-in-argument whole:
      fingerprint: 37985f503bb6
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
      spelling:
        '!656e64': ['!3c2f733e']
        '!617267756d656e74': ['!5b544f4f4c5f43414c4c535d', 6e6f7465, '!5b415247535d', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d]
    stop-in-argument stream:
      fingerprint: 37985f503bb6
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
      spelling:
        '!656e64': ['!3c2f733e']
        '!617267756d656e74': ['!5b544f4f4c5f43414c4c535d', 6e6f7465, '!5b415247535d', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d]
    stop-opens-reasoning whole:
      fingerprint: 9fb3286ce680
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
      backing: {marker-leaked: 1}
      spelling:
        '!656e64': ['!3c2f733e']
        '!74686f75676874': ['!5b5448494e4b5d']
        '!616e73776572': ['!5b2f5448494e4b5d']
    stop-opens-reasoning stream:
      fingerprint: 9fb3286ce680
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
      spelling:
        '!656e64': ['!3c2f733e']
        '!74686f75676874': ['!5b5448494e4b5d']
        '!616e73776572': ['!5b2f5448494e4b5d']
    stop-opens-answer whole:
      fingerprint: 3585703f1654
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
      spelling:
        '!656e64': ['!3c2f733e']
        '!74686f75676874': ['!5b5448494e4b5d']
        '!616e73776572': ['!5b2f5448494e4b5d']
    stop-opens-answer stream:
      fingerprint: 3585703f1654
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
      spelling:
        '!656e64': ['!3c2f733e']
        '!74686f75676874': ['!5b5448494e4b5d']
        '!616e73776572': ['!5b2f5448494e4b5d']
    stop-inside-marker whole:
      fingerprint: 07ba4c55c60e
      recording: 0
      way: scripted
      stops:
      - ['>', ']']
      backing: {marker-leaked: 2}
      spelling:
        '!656e64': ['!3c2f733e']
        '!74686f75676874': ['!5b5448494e4b5d']
        '!616e73776572': ['!5b2f5448494e4b5d']
    stop-inside-marker whole 0 list-order:
      fingerprint: 07ba4c55c60e
      recording: 0
      way: scripted
      stops:
      - [']', '>']
      spelling:
        '!656e64': ['!3c2f733e']
        '!74686f75676874': ['!5b5448494e4b5d']
        '!616e73776572': ['!5b2f5448494e4b5d']
      varies: {cell: stop-inside-marker whole, attempt: 0, code: list-order, mode: whole, case: '{"id":"stop-inside-marker","emits":["Hello"," there"],"thinks":["Let"," me"," see"," now"],"stop":["]",">"],"observe":"stop-in-format"}'}
    stop-inside-marker stream:
      fingerprint: 07ba4c55c60e
      recording: 0
      way: scripted
      stops:
      - ['>', ']']
      spelling:
        '!656e64': ['!3c2f733e']
        '!74686f75676874': ['!5b5448494e4b5d']
        '!616e73776572': ['!5b2f5448494e4b5d']
    blank-line-in-reasoning whole:
      fingerprint: 91797a34fd46
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
      spelling:
        '!656e64': ['!3c2f733e']
        '!74686f75676874': ['!5b5448494e4b5d']
        '!616e73776572': ['!5b2f5448494e4b5d']
    blank-line-in-reasoning stream:
      fingerprint: 91797a34fd46
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
      spelling:
        '!656e64': ['!3c2f733e']
        '!74686f75676874': ['!5b5448494e4b5d']
        '!616e73776572': ['!5b2f5448494e4b5d']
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
      stops: []
      misfit: stop-not-in-format
    newline-around-call stream:
      fingerprint: cf20945e5ee8
      recording: 0
      way: scripted
      stops: []
      misfit: stop-not-in-format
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
      spelling:
        '!656e64': ['!3c2f733e']
        '!617267756d656e74': ['!5b544f4f4c5f43414c4c535d', 6e6f7465, '!5b415247535d', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d]
    brace-closes-call stream:
      fingerprint: 5fc95db06954
      recording: 0
      way: scripted
      stops:
      - ['}']
      spelling:
        '!656e64': ['!3c2f733e']
        '!617267756d656e74': ['!5b544f4f4c5f43414c4c535d', 6e6f7465, '!5b415247535d', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d]
    tag-start-then-stop whole:
      fingerprint: c87f2525238e
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c2f733e']
    tag-start-then-stop stream:
      fingerprint: c87f2525238e
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c2f733e']
    text-tag-start-then-stop whole:
      fingerprint: 4d6620f25855
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c2f733e']
    text-tag-start-then-stop stream:
      fingerprint: 4d6620f25855
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c2f733e']
    tag-start-then-end whole:
      fingerprint: c8b6a2013702
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c2f733e']
    tag-start-then-end stream:
      fingerprint: c8b6a2013702
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c2f733e']
    text-tag-start-then-end whole:
      fingerprint: 549aa199b900
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c2f733e']
    text-tag-start-then-end stream:
      fingerprint: 549aa199b900
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c2f733e']
    tag-start-at-limit whole:
      fingerprint: 60be35ab3af4
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c2f733e']
    tag-start-at-limit stream:
      fingerprint: 60be35ab3af4
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c2f733e']
    text-tag-start-at-limit whole:
      fingerprint: f022340e2b09
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c2f733e']
    text-tag-start-at-limit stream:
      fingerprint: f022340e2b09
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c2f733e']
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvitooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooacuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuup6lllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllljwqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqffggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a b"}}],"created":1798611834,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":1036,"total_tokens":1039,"prompt_tokens_details":{"cached_tokens":556}},"id":"chatcmpl-OhCD81YL0VjGYMiog30RIb8b8TlO1TYr","timings":{"cache_n":556,"prompt_n":480,"prompt_ms":180.86,"prompt_per_token_ms":0.3767916666666667,"prompt_per_second":2653.986508901913,"predicted_n":3,"predicted_ms":19.161,"predicted_per_token_ms":6.3870000000000005,"predicted_per_second":156.56802880851728}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smvznz3tvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvitoylymqooooooooooooooooooooooooooooooooooooooooooooooooooooooooacurgru7uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuup6luruqxlllllllllllllllllllllllllllllllllllllllllllllllllllllllljwq3p3mcqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqffgacawmggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a b"}}],"created":1798611835,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":1036,"total_tokens":1039,"prompt_tokens_details":{"cached_tokens":559}},"id":"chatcmpl-6A8HAlMBhvB4D0jPJEcFvNnOTgujuSaS","timings":{"cache_n":559,"prompt_n":477,"prompt_ms":156.572,"prompt_per_token_ms":0.3282431865828092,"prompt_per_second":3046.5217280228903,"predicted_n":3,"predicted_ms":212.47,"predicted_per_token_ms":70.82333333333334,"predicted_per_second":14.119640419823973}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvitooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooacuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuup6lllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllljwqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqffggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611835,"id":"chatcmpl-Qz7k1WSyJ7wD1xlBVXtbaOWwxSaMWhsT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798611835,"id":"chatcmpl-Qz7k1WSyJ7wD1xlBVXtbaOWwxSaMWhsT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798611835,"id":"chatcmpl-Qz7k1WSyJ7wD1xlBVXtbaOWwxSaMWhsT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611835,"id":"chatcmpl-Qz7k1WSyJ7wD1xlBVXtbaOWwxSaMWhsT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611835,"id":"chatcmpl-Qz7k1WSyJ7wD1xlBVXtbaOWwxSaMWhsT","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":1036,"total_tokens":1039,"prompt_tokens_details":{"cached_tokens":559}},"timings":{"cache_n":559,"prompt_n":477,"prompt_ms":175.136,"prompt_per_token_ms":0.36716142557651993,"prompt_per_second":2723.5976612461177,"predicted_n":3,"predicted_ms":188.711,"predicted_per_token_ms":62.90366666666667,"predicted_per_second":15.897324480289967}}

        data: [DONE]

- stopcheck:
    cells: [text-after-end stream]
    role: reply
    attempt: 0
    mode: stream
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smvznz3tvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvitoylymqooooooooooooooooooooooooooooooooooooooooooooooooooooooooacurgru7uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuup6luruqxlllllllllllllllllllllllllllllllllllllllllllllllllllllllljwq3p3mcqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqffgacawmggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611835,"id":"chatcmpl-RR7U3Vxj1tusRAXeHUzGZhKfC12T0f3h","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798611835,"id":"chatcmpl-RR7U3Vxj1tusRAXeHUzGZhKfC12T0f3h","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798611835,"id":"chatcmpl-RR7U3Vxj1tusRAXeHUzGZhKfC12T0f3h","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611835,"id":"chatcmpl-RR7U3Vxj1tusRAXeHUzGZhKfC12T0f3h","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611835,"id":"chatcmpl-RR7U3Vxj1tusRAXeHUzGZhKfC12T0f3h","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":1036,"total_tokens":1039,"prompt_tokens_details":{"cached_tokens":559}},"timings":{"cache_n":559,"prompt_n":477,"prompt_ms":118.185,"prompt_per_token_ms":0.24776729559748428,"prompt_per_second":4036.0451833989086,"predicted_n":3,"predicted_ms":15.902,"predicted_per_token_ms":5.300666666666666,"predicted_per_second":188.65551502955606}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nwrwrwrvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv5c3c3c3oooooooooooooooooooooooooooooooooooooooooooooooooooooooooqeoeoeouuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuufswswswllllllllllllllllllllllllllllllllllllllllllllllllllllllllljmdmdmdqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3v5v5v5gggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one two one two one two one"}}],"created":1798611834,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":1036,"total_tokens":1044,"prompt_tokens_details":{"cached_tokens":556}},"id":"chatcmpl-NJwh0S36xrfINrofvUKclVOtU4bUv9Dw","timings":{"cache_n":556,"prompt_n":480,"prompt_ms":126.444,"prompt_per_token_ms":0.263425,"prompt_per_second":3796.146910885451,"predicted_n":8,"predicted_ms":226.902,"predicted_per_token_ms":28.36275,"predicted_per_second":35.257512053661934}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nwrwrwrvwrwdk5vvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv5c3c3c3oc3cl3zooooooooooooooooooooooooooooooooooooooooooooooooooqeoeoeoueoeqkbuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuufswswswlswst7illlllllllllllllllllllllllllllllllllllllllllllllllljmdmdmdqmdmgo4qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3v5v5v5gv5vjyvggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one two one two one two one"}}],"created":1798611835,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":1036,"total_tokens":1044,"prompt_tokens_details":{"cached_tokens":564}},"id":"chatcmpl-hOzEoVs1vSvq85hD8p4UKvAncr3hVeXc","timings":{"cache_n":564,"prompt_n":472,"prompt_ms":201.052,"prompt_per_token_ms":0.42595762711864404,"prompt_per_second":2347.6513538785985,"predicted_n":8,"predicted_ms":70.341,"predicted_per_token_ms":8.792625,"predicted_per_second":113.73167853741063}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwrwrwrvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv5c3c3c3oooooooooooooooooooooooooooooooooooooooooooooooooooooooooqeoeoeouuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuufswswswllllllllllllllllllllllllllllllllllllllllllllllllllllllllljmdmdmdqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3v5v5v5gggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611835,"id":"chatcmpl-w2K6JNfBS6wgDSRsNVbgD01f9RZS50dL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798611835,"id":"chatcmpl-w2K6JNfBS6wgDSRsNVbgD01f9RZS50dL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798611835,"id":"chatcmpl-w2K6JNfBS6wgDSRsNVbgD01f9RZS50dL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798611835,"id":"chatcmpl-w2K6JNfBS6wgDSRsNVbgD01f9RZS50dL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798611835,"id":"chatcmpl-w2K6JNfBS6wgDSRsNVbgD01f9RZS50dL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798611835,"id":"chatcmpl-w2K6JNfBS6wgDSRsNVbgD01f9RZS50dL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798611835,"id":"chatcmpl-w2K6JNfBS6wgDSRsNVbgD01f9RZS50dL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798611835,"id":"chatcmpl-w2K6JNfBS6wgDSRsNVbgD01f9RZS50dL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611835,"id":"chatcmpl-w2K6JNfBS6wgDSRsNVbgD01f9RZS50dL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611835,"id":"chatcmpl-w2K6JNfBS6wgDSRsNVbgD01f9RZS50dL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":1036,"total_tokens":1044,"prompt_tokens_details":{"cached_tokens":564}},"timings":{"cache_n":564,"prompt_n":472,"prompt_ms":172.489,"prompt_per_token_ms":0.3654427966101695,"prompt_per_second":2736.406379537246,"predicted_n":8,"predicted_ms":154.884,"predicted_per_token_ms":19.3605,"predicted_per_second":51.65155858578033}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwrwrwrvwrwdk5vvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv5c3c3c3oc3cl3zooooooooooooooooooooooooooooooooooooooooooooooooooqeoeoeoueoeqkbuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuufswswswlswst7illlllllllllllllllllllllllllllllllllllllllllllllllljmdmdmdqmdmgo4qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3v5v5v5gv5vjyvggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611835,"id":"chatcmpl-QW6Qglr2AuAsi7SOSvzUj75G5T0ftdIV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798611835,"id":"chatcmpl-QW6Qglr2AuAsi7SOSvzUj75G5T0ftdIV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798611836,"id":"chatcmpl-QW6Qglr2AuAsi7SOSvzUj75G5T0ftdIV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798611836,"id":"chatcmpl-QW6Qglr2AuAsi7SOSvzUj75G5T0ftdIV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798611836,"id":"chatcmpl-QW6Qglr2AuAsi7SOSvzUj75G5T0ftdIV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798611836,"id":"chatcmpl-QW6Qglr2AuAsi7SOSvzUj75G5T0ftdIV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798611836,"id":"chatcmpl-QW6Qglr2AuAsi7SOSvzUj75G5T0ftdIV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798611836,"id":"chatcmpl-QW6Qglr2AuAsi7SOSvzUj75G5T0ftdIV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611836,"id":"chatcmpl-QW6Qglr2AuAsi7SOSvzUj75G5T0ftdIV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611836,"id":"chatcmpl-QW6Qglr2AuAsi7SOSvzUj75G5T0ftdIV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":1036,"total_tokens":1044,"prompt_tokens_details":{"cached_tokens":564}},"timings":{"cache_n":564,"prompt_n":472,"prompt_ms":121.224,"prompt_per_token_ms":0.2568305084745763,"prompt_per_second":3893.6184253943115,"predicted_n":8,"predicted_ms":314.11,"predicted_per_token_ms":39.26375,"predicted_per_second":25.468784820604245}}

        data: [DONE]

- stopcheck:
    cells: [end-after-call whole, limit-in-call-opening whole, limit-in-argument whole, limit-in-call-closing whole, brace-closes-call whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "ockk6cr5newdqvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv7lz6rx765wcl5ooooooooooooooooooooooooooooooooooooooooooooooooooozzrwhdzhqaeqruuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuvinp37tgfkstvllllllllllllllllllllllllllllllllllllllllllllllllllln3sbcgkdjdmg7qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqmw2qmt3f3ivjdgggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one, two three\"}"},"id":"XQytI2vGW89QgHawtfe2j4sOGcDP5IXC"}]}}],"created":1798611836,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":14,"prompt_tokens":1221,"total_tokens":1235,"prompt_tokens_details":{"cached_tokens":555}},"id":"chatcmpl-4BnCgwZUStRjFvxdsQkLtlJOjSFljOUr","timings":{"cache_n":555,"prompt_n":666,"prompt_ms":249.693,"prompt_per_token_ms":0.3749144144144144,"prompt_per_second":2667.275414208648,"predicted_n":14,"predicted_ms":217.689,"predicted_per_token_ms":15.549214285714285,"predicted_per_second":64.3119312413581}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "ockk6cr5newdqvznz3tvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv7lz6rx765wcl5oylymqooooooooooooooooooooooooooooooooooooooooooooozzrwhdzhqaeqrurgru7uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuvinp37tgfkstvluruqxllllllllllllllllllllllllllllllllllllllllllllln3sbcgkdjdmg7q3p3mcqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqmw2qmt3f3ivjdgacawmgggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one, two three\"}"},"id":"tWLyWdSlHZ631nXiwt4Flw9iZD5SLVp1"}]}}],"created":1798611836,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":14,"prompt_tokens":1221,"total_tokens":1235,"prompt_tokens_details":{"cached_tokens":755}},"id":"chatcmpl-lcTatvL4mV9hKn8Yn2MOOgpWrlb6sfUe","timings":{"cache_n":755,"prompt_n":466,"prompt_ms":183.952,"prompt_per_token_ms":0.3947467811158798,"prompt_per_second":2533.26954857789,"predicted_n":14,"predicted_ms":158.336,"predicted_per_token_ms":11.309714285714287,"predicted_per_second":88.41956345998382}}'
- stopcheck:
    cells: [end-after-call stream, limit-in-call-opening stream, limit-in-argument stream, limit-in-call-closing stream, brace-closes-call stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ockk6cr5newdqvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv7lz6rx765wcl5ooooooooooooooooooooooooooooooooooooooooooooooooooozzrwhdzhqaeqruuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuvinp37tgfkstvllllllllllllllllllllllllllllllllllllllllllllllllllln3sbcgkdjdmg7qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqmw2qmt3f3ivjdgggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611836,"id":"chatcmpl-iwWspuAEekAgGNWb1RksBwJL5m6TNOV5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"0s1gVSSu0aqkmrc5LmyqdBBAtIU0Iu6E","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611836,"id":"chatcmpl-iwWspuAEekAgGNWb1RksBwJL5m6TNOV5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611836,"id":"chatcmpl-iwWspuAEekAgGNWb1RksBwJL5m6TNOV5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"text"}}]}}],"created":1798611836,"id":"chatcmpl-iwWspuAEekAgGNWb1RksBwJL5m6TNOV5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611836,"id":"chatcmpl-iwWspuAEekAgGNWb1RksBwJL5m6TNOV5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798611836,"id":"chatcmpl-iwWspuAEekAgGNWb1RksBwJL5m6TNOV5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611836,"id":"chatcmpl-iwWspuAEekAgGNWb1RksBwJL5m6TNOV5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611837,"id":"chatcmpl-iwWspuAEekAgGNWb1RksBwJL5m6TNOV5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]}}],"created":1798611837,"id":"chatcmpl-iwWspuAEekAgGNWb1RksBwJL5m6TNOV5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" three"}}]}}],"created":1798611837,"id":"chatcmpl-iwWspuAEekAgGNWb1RksBwJL5m6TNOV5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798611837,"id":"chatcmpl-iwWspuAEekAgGNWb1RksBwJL5m6TNOV5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798611837,"id":"chatcmpl-iwWspuAEekAgGNWb1RksBwJL5m6TNOV5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611837,"id":"chatcmpl-iwWspuAEekAgGNWb1RksBwJL5m6TNOV5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":1221,"total_tokens":1235,"prompt_tokens_details":{"cached_tokens":755}},"timings":{"cache_n":755,"prompt_n":466,"prompt_ms":145.434,"prompt_per_token_ms":0.3120901287553648,"prompt_per_second":3204.2025936163486,"predicted_n":14,"predicted_ms":119.909,"predicted_per_token_ms":8.564928571428572,"predicted_per_second":116.75520603124035}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ockk6cr5newdqvznz3tvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv7lz6rx765wcl5oylymqooooooooooooooooooooooooooooooooooooooooooooozzrwhdzhqaeqrurgru7uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuvinp37tgfkstvluruqxllllllllllllllllllllllllllllllllllllllllllllln3sbcgkdjdmg7q3p3mcqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqmw2qmt3f3ivjdgacawmgggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611837,"id":"chatcmpl-RNIg2rsuqUuXpdawZgr3Me7dRPeHB8xy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"YmJklOEfK9rVXTl27EzeGcLcz9T7Hc1J","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611837,"id":"chatcmpl-RNIg2rsuqUuXpdawZgr3Me7dRPeHB8xy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611837,"id":"chatcmpl-RNIg2rsuqUuXpdawZgr3Me7dRPeHB8xy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"text"}}]}}],"created":1798611837,"id":"chatcmpl-RNIg2rsuqUuXpdawZgr3Me7dRPeHB8xy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611837,"id":"chatcmpl-RNIg2rsuqUuXpdawZgr3Me7dRPeHB8xy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798611837,"id":"chatcmpl-RNIg2rsuqUuXpdawZgr3Me7dRPeHB8xy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611837,"id":"chatcmpl-RNIg2rsuqUuXpdawZgr3Me7dRPeHB8xy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611837,"id":"chatcmpl-RNIg2rsuqUuXpdawZgr3Me7dRPeHB8xy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]}}],"created":1798611837,"id":"chatcmpl-RNIg2rsuqUuXpdawZgr3Me7dRPeHB8xy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" three"}}]}}],"created":1798611837,"id":"chatcmpl-RNIg2rsuqUuXpdawZgr3Me7dRPeHB8xy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798611837,"id":"chatcmpl-RNIg2rsuqUuXpdawZgr3Me7dRPeHB8xy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798611837,"id":"chatcmpl-RNIg2rsuqUuXpdawZgr3Me7dRPeHB8xy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611837,"id":"chatcmpl-RNIg2rsuqUuXpdawZgr3Me7dRPeHB8xy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":1221,"total_tokens":1235,"prompt_tokens_details":{"cached_tokens":755}},"timings":{"cache_n":755,"prompt_n":466,"prompt_ms":177.923,"prompt_per_token_ms":0.3818090128755365,"prompt_per_second":2619.1105140987956,"predicted_n":14,"predicted_ms":288.565,"predicted_per_token_ms":20.611785714285713,"predicted_per_second":48.515932285620224}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ju6xkxtkvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv26h62anpoooooooooooooooooooooooooooooooooooooooooooooooooooooooo5izlt3d6uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuup62nr7cllllllllllllllllllllllllllllllllllllllllllllllllllllllllhuwckgf7qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3ui7hlmoggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there","reasoning_content":"Let me see now"}}],"created":1798611836,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":1036,"total_tokens":1045,"prompt_tokens_details":{"cached_tokens":556}},"id":"chatcmpl-bsLBhSi6q4BJSOTalxBKMJy5yNxksX90","timings":{"cache_n":556,"prompt_n":480,"prompt_ms":113.008,"prompt_per_token_ms":0.23543333333333333,"prompt_per_second":4247.4869035820475,"predicted_n":9,"predicted_ms":224.162,"predicted_per_token_ms":24.90688888888889,"predicted_per_second":40.149534711503286}}'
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
    body: '{"model": "scripted", "max_tokens": 1, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ju6xkxtkvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv26h62anpoooooooooooooooooooooooooooooooooooooooooooooooooooooooo5izlt3d6uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuup62nr7cllllllllllllllllllllllllllllllllllllllllllllllllllllllllhuwckgf7qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3ui7hlmoggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"[THINK]"}}],"created":1798611836,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":1036,"total_tokens":1037,"prompt_tokens_details":{"cached_tokens":1035}},"id":"chatcmpl-X3suOS8J67y9wc0b51lGV0lDaTDx0tz7","timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":10.487,"prompt_per_token_ms":10.487,"prompt_per_second":95.35615523982072,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ju6xkxtkvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv26h62anpoooooooooooooooooooooooooooooooooooooooooooooooooooooooo5izlt3d6uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuup62nr7cllllllllllllllllllllllllllllllllllllllllllllllllllllllllhuwckgf7qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3ui7hlmoggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there","reasoning_content":"Let me see now"}}],"created":1798611844,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":1036,"total_tokens":1045,"prompt_tokens_details":{"cached_tokens":556}},"id":"chatcmpl-TgrDifhydaY9tpinCGobaw3Bw1BPdZlM","timings":{"cache_n":556,"prompt_n":480,"prompt_ms":90.715,"prompt_per_token_ms":0.18898958333333335,"prompt_per_second":5291.296918921898,"predicted_n":9,"predicted_ms":20.216,"predicted_per_token_ms":2.2462222222222223,"predicted_per_second":445.191927186387}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ju6xkxtkvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv26h62anpoooooooooooooooooooooooooooooooooooooooooooooooooooooooo5izlt3d6uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuup62nr7cllllllllllllllllllllllllllllllllllllllllllllllllllllllllhuwckgf7qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3ui7hlmoggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611836,"id":"chatcmpl-gbHlyMYfRG50mJtJvCvW9M4aEWPPY7Y5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798611836,"id":"chatcmpl-gbHlyMYfRG50mJtJvCvW9M4aEWPPY7Y5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798611836,"id":"chatcmpl-gbHlyMYfRG50mJtJvCvW9M4aEWPPY7Y5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798611836,"id":"chatcmpl-gbHlyMYfRG50mJtJvCvW9M4aEWPPY7Y5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" now"}}],"created":1798611836,"id":"chatcmpl-gbHlyMYfRG50mJtJvCvW9M4aEWPPY7Y5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798611836,"id":"chatcmpl-gbHlyMYfRG50mJtJvCvW9M4aEWPPY7Y5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798611836,"id":"chatcmpl-gbHlyMYfRG50mJtJvCvW9M4aEWPPY7Y5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611836,"id":"chatcmpl-gbHlyMYfRG50mJtJvCvW9M4aEWPPY7Y5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611836,"id":"chatcmpl-gbHlyMYfRG50mJtJvCvW9M4aEWPPY7Y5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":1036,"total_tokens":1045,"prompt_tokens_details":{"cached_tokens":1035}},"timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":26.796,"prompt_per_token_ms":26.796,"prompt_per_second":37.319002836244216,"predicted_n":9,"predicted_ms":72.962,"predicted_per_token_ms":8.10688888888889,"predicted_per_second":123.35188180148569}}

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
    body: '{"model": "scripted", "max_tokens": 1, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ju6xkxtkvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv26h62anpoooooooooooooooooooooooooooooooooooooooooooooooooooooooo5izlt3d6uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuup62nr7cllllllllllllllllllllllllllllllllllllllllllllllllllllllllhuwckgf7qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3ui7hlmoggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611836,"id":"chatcmpl-XKdRe8vhsqhoQlBLtC06WhrsmtQpChCP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611836,"id":"chatcmpl-XKdRe8vhsqhoQlBLtC06WhrsmtQpChCP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611836,"id":"chatcmpl-XKdRe8vhsqhoQlBLtC06WhrsmtQpChCP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":1,"prompt_tokens":1036,"total_tokens":1037,"prompt_tokens_details":{"cached_tokens":1035}},"timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":6.769,"prompt_per_token_ms":6.769,"prompt_per_second":147.73230905599056,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}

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
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ju6xkxtkvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv26h62anpoooooooooooooooooooooooooooooooooooooooooooooooooooooooo5izlt3d6uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuup62nr7cllllllllllllllllllllllllllllllllllllllllllllllllllllllllhuwckgf7qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3ui7hlmoggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Let me"}}],"created":1798611836,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":1036,"total_tokens":1039,"prompt_tokens_details":{"cached_tokens":1035}},"id":"chatcmpl-1CjaKQAnbbZMcy2Xi04TJbU9iZTIpBVK","timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":12.438,"prompt_per_token_ms":12.438,"prompt_per_second":80.39877793857534,"predicted_n":3,"predicted_ms":22.281,"predicted_per_token_ms":7.427,"predicted_per_second":134.64386697185944}}'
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
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ju6xkxtkvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv26h62anpoooooooooooooooooooooooooooooooooooooooooooooooooooooooo5izlt3d6uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuup62nr7cllllllllllllllllllllllllllllllllllllllllllllllllllllllllhuwckgf7qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3ui7hlmoggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611836,"id":"chatcmpl-D3b9Br2MWFUPrc5dzQplfYPR63FvOYsd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798611837,"id":"chatcmpl-D3b9Br2MWFUPrc5dzQplfYPR63FvOYsd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798611837,"id":"chatcmpl-D3b9Br2MWFUPrc5dzQplfYPR63FvOYsd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611837,"id":"chatcmpl-D3b9Br2MWFUPrc5dzQplfYPR63FvOYsd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611837,"id":"chatcmpl-D3b9Br2MWFUPrc5dzQplfYPR63FvOYsd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":1036,"total_tokens":1039,"prompt_tokens_details":{"cached_tokens":1035}},"timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":10.672,"prompt_per_token_ms":10.672,"prompt_per_second":93.7031484257871,"predicted_n":3,"predicted_ms":28.613,"predicted_per_token_ms":9.537666666666667,"predicted_per_second":104.8474469646664}}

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
    body: '{"model": "scripted", "max_tokens": 6, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ju6xkxtkvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv26h62anpoooooooooooooooooooooooooooooooooooooooooooooooooooooooo5izlt3d6uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuup62nr7cllllllllllllllllllllllllllllllllllllllllllllllllllllllllhuwckgf7qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3ui7hlmoggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Let me see now"}}],"created":1798611837,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":1036,"total_tokens":1042,"prompt_tokens_details":{"cached_tokens":1035}},"id":"chatcmpl-ksvQ6RyfLkNn5Lbzf9QwTqik4DANVoy6","timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":3.349,"prompt_per_token_ms":3.349,"prompt_per_second":298.5965959988056,"predicted_n":6,"predicted_ms":210.636,"predicted_per_token_ms":35.106,"predicted_per_second":28.485159232040104}}'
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
    body: '{"model": "scripted", "max_tokens": 6, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ju6xkxtkvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv26h62anpoooooooooooooooooooooooooooooooooooooooooooooooooooooooo5izlt3d6uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuup62nr7cllllllllllllllllllllllllllllllllllllllllllllllllllllllllhuwckgf7qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3ui7hlmoggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611837,"id":"chatcmpl-PexzShUpZOEFvpFTtzb8DiOwmC2xV87r","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798611837,"id":"chatcmpl-PexzShUpZOEFvpFTtzb8DiOwmC2xV87r","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798611837,"id":"chatcmpl-PexzShUpZOEFvpFTtzb8DiOwmC2xV87r","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798611837,"id":"chatcmpl-PexzShUpZOEFvpFTtzb8DiOwmC2xV87r","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" now"}}],"created":1798611837,"id":"chatcmpl-PexzShUpZOEFvpFTtzb8DiOwmC2xV87r","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611837,"id":"chatcmpl-PexzShUpZOEFvpFTtzb8DiOwmC2xV87r","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611837,"id":"chatcmpl-PexzShUpZOEFvpFTtzb8DiOwmC2xV87r","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":1036,"total_tokens":1042,"prompt_tokens_details":{"cached_tokens":1035}},"timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":14.316,"prompt_per_token_ms":14.316,"prompt_per_second":69.85191394244202,"predicted_n":6,"predicted_ms":68.599,"predicted_per_token_ms":11.433166666666667,"predicted_per_second":87.46483184886077}}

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
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "ockk6cr5newdqvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv7lz6rx765wcl5ooooooooooooooooooooooooooooooooooooooooooooooooooozzrwhdzhqaeqruuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuvinp37tgfkstvllllllllllllllllllllllllllllllllllllllllllllllllllln3sbcgkdjdmg7qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqmw2qmt3f3ivjdgggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\""},"id":"NrJhkgP5thBd51XP75egkfKPGHW2eDQK"}]}}],"created":1798611837,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":1221,"total_tokens":1225,"prompt_tokens_details":{"cached_tokens":555}},"id":"chatcmpl-tWkO1AOj7reXREaHPLwghPWeawXINg0Z","timings":{"cache_n":555,"prompt_n":666,"prompt_ms":160.491,"prompt_per_token_ms":0.2409774774774775,"prompt_per_second":4149.765407406023,"predicted_n":4,"predicted_ms":20.95,"predicted_per_token_ms":5.2375,"predicted_per_second":190.9307875894988}}'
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
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ockk6cr5newdqvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv7lz6rx765wcl5ooooooooooooooooooooooooooooooooooooooooooooooooooozzrwhdzhqaeqruuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuvinp37tgfkstvllllllllllllllllllllllllllllllllllllllllllllllllllln3sbcgkdjdmg7qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqmw2qmt3f3ivjdgggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611837,"id":"chatcmpl-BKkhQxvlSqyX38SDosJYXXicy94gjnTu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"PtTg4dSGa7n3kfWjjohnp1laKt4CyWSN","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611837,"id":"chatcmpl-BKkhQxvlSqyX38SDosJYXXicy94gjnTu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611837,"id":"chatcmpl-BKkhQxvlSqyX38SDosJYXXicy94gjnTu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611837,"id":"chatcmpl-BKkhQxvlSqyX38SDosJYXXicy94gjnTu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611837,"id":"chatcmpl-BKkhQxvlSqyX38SDosJYXXicy94gjnTu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":1221,"total_tokens":1225,"prompt_tokens_details":{"cached_tokens":755}},"timings":{"cache_n":755,"prompt_n":466,"prompt_ms":173.736,"prompt_per_token_ms":0.3728240343347639,"prompt_per_second":2682.230510659852,"predicted_n":4,"predicted_ms":43.457,"predicted_per_token_ms":10.86425,"predicted_per_second":92.04501000989484}}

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
    body: '{"model": "scripted", "max_tokens": 10, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "ockk6cr5newdqvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv7lz6rx765wcl5ooooooooooooooooooooooooooooooooooooooooooooooooooozzrwhdzhqaeqruuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuvinp37tgfkstvllllllllllllllllllllllllllllllllllllllllllllllllllln3sbcgkdjdmg7qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqmw2qmt3f3ivjdgggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one,"},"id":"fUa1KbHPUhzRdq9ugfRRot3RB35DDZP8"}]}}],"created":1798611837,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":1221,"total_tokens":1231,"prompt_tokens_details":{"cached_tokens":1220}},"id":"chatcmpl-PppPl3Yw5PszaL95yYme3KmiMGwrfiZo","timings":{"cache_n":1220,"prompt_n":1,"prompt_ms":3.597,"prompt_per_token_ms":3.597,"prompt_per_second":278.00945232137894,"predicted_n":10,"predicted_ms":241.074,"predicted_per_token_ms":24.107400000000002,"predicted_per_second":41.4810390170653}}'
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
    body: '{"model": "scripted", "max_tokens": 10, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ockk6cr5newdqvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv7lz6rx765wcl5ooooooooooooooooooooooooooooooooooooooooooooooooooozzrwhdzhqaeqruuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuvinp37tgfkstvllllllllllllllllllllllllllllllllllllllllllllllllllln3sbcgkdjdmg7qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqmw2qmt3f3ivjdgggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611837,"id":"chatcmpl-3bHQV4gb34QwcePfxv8V9MpdJcbiAKRJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"Kn0S1NQZft0ypPLmKVAQguQzSmnyULL3","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611837,"id":"chatcmpl-3bHQV4gb34QwcePfxv8V9MpdJcbiAKRJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611837,"id":"chatcmpl-3bHQV4gb34QwcePfxv8V9MpdJcbiAKRJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"text"}}]}}],"created":1798611837,"id":"chatcmpl-3bHQV4gb34QwcePfxv8V9MpdJcbiAKRJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611837,"id":"chatcmpl-3bHQV4gb34QwcePfxv8V9MpdJcbiAKRJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798611837,"id":"chatcmpl-3bHQV4gb34QwcePfxv8V9MpdJcbiAKRJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611837,"id":"chatcmpl-3bHQV4gb34QwcePfxv8V9MpdJcbiAKRJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611837,"id":"chatcmpl-3bHQV4gb34QwcePfxv8V9MpdJcbiAKRJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611837,"id":"chatcmpl-3bHQV4gb34QwcePfxv8V9MpdJcbiAKRJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611837,"id":"chatcmpl-3bHQV4gb34QwcePfxv8V9MpdJcbiAKRJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":1221,"total_tokens":1231,"prompt_tokens_details":{"cached_tokens":1220}},"timings":{"cache_n":1220,"prompt_n":1,"prompt_ms":15.774,"prompt_per_token_ms":15.774,"prompt_per_second":63.39546088500064,"predicted_n":10,"predicted_ms":102.695,"predicted_per_token_ms":10.269499999999999,"predicted_per_second":97.37572423194898}}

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
    body: '{"model": "scripted", "max_tokens": 13, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "ockk6cr5newdqvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv7lz6rx765wcl5ooooooooooooooooooooooooooooooooooooooooooooooooooozzrwhdzhqaeqruuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuvinp37tgfkstvllllllllllllllllllllllllllllllllllllllllllllllllllln3sbcgkdjdmg7qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqmw2qmt3f3ivjdgggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one, two three\"}"},"id":"az2Pvt44TrFjgRRWI6mGSF1KE239H7YB"}]}}],"created":1798611837,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":1221,"total_tokens":1234,"prompt_tokens_details":{"cached_tokens":1220}},"id":"chatcmpl-SAJe5IFkU3szue5jbvRmgyoMERUA4oSK","timings":{"cache_n":1220,"prompt_n":1,"prompt_ms":5.826,"prompt_per_token_ms":5.826,"prompt_per_second":171.64435290078958,"predicted_n":13,"predicted_ms":141.186,"predicted_per_token_ms":10.86046153846154,"predicted_per_second":92.0771181278597}}'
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
    body: '{"model": "scripted", "max_tokens": 13, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ockk6cr5newdqvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv7lz6rx765wcl5ooooooooooooooooooooooooooooooooooooooooooooooooooozzrwhdzhqaeqruuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuvinp37tgfkstvllllllllllllllllllllllllllllllllllllllllllllllllllln3sbcgkdjdmg7qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqmw2qmt3f3ivjdgggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611838,"id":"chatcmpl-0mWrDPrHQQjQlQvz1Jf4x4H61Jtec052","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"hJYbQR2I9iILggtItvoQsw7H7bCI8AfF","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611838,"id":"chatcmpl-0mWrDPrHQQjQlQvz1Jf4x4H61Jtec052","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611838,"id":"chatcmpl-0mWrDPrHQQjQlQvz1Jf4x4H61Jtec052","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"text"}}]}}],"created":1798611838,"id":"chatcmpl-0mWrDPrHQQjQlQvz1Jf4x4H61Jtec052","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611838,"id":"chatcmpl-0mWrDPrHQQjQlQvz1Jf4x4H61Jtec052","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798611838,"id":"chatcmpl-0mWrDPrHQQjQlQvz1Jf4x4H61Jtec052","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611838,"id":"chatcmpl-0mWrDPrHQQjQlQvz1Jf4x4H61Jtec052","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611838,"id":"chatcmpl-0mWrDPrHQQjQlQvz1Jf4x4H61Jtec052","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]}}],"created":1798611838,"id":"chatcmpl-0mWrDPrHQQjQlQvz1Jf4x4H61Jtec052","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" three"}}]}}],"created":1798611838,"id":"chatcmpl-0mWrDPrHQQjQlQvz1Jf4x4H61Jtec052","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798611838,"id":"chatcmpl-0mWrDPrHQQjQlQvz1Jf4x4H61Jtec052","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611838,"id":"chatcmpl-0mWrDPrHQQjQlQvz1Jf4x4H61Jtec052","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611838,"id":"chatcmpl-0mWrDPrHQQjQlQvz1Jf4x4H61Jtec052","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":1221,"total_tokens":1234,"prompt_tokens_details":{"cached_tokens":1220}},"timings":{"cache_n":1220,"prompt_n":1,"prompt_ms":11.385,"prompt_per_token_ms":11.385,"prompt_per_second":87.8348704435661,"predicted_n":13,"predicted_ms":153.679,"predicted_per_token_ms":11.821461538461538,"predicted_per_second":84.5919091092472}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "ockk6cr5ne5gwqvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv7lz6rx765wx4c5oooooooooooooooooooooooooooooooooooooooooooooooooozzrwhdzhqa6beruuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuvinp37tgfklysvlllllllllllllllllllllllllllllllllllllllllllllllllln3sbcgkdjda2m7qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqmw2qmt3f3imtvdggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one, Observation: two\"}"},"id":"oWp1kQa3nsBYleztnD6nOI4vJvSm1y1B"}]}}],"created":1798611838,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":1221,"total_tokens":1236,"prompt_tokens_details":{"cached_tokens":751}},"id":"chatcmpl-YjAplilgmoG21FQv4QPNGa1I8dBRH4v4","timings":{"cache_n":751,"prompt_n":470,"prompt_ms":135.842,"prompt_per_token_ms":0.28902553191489366,"prompt_per_second":3459.9019449065822,"predicted_n":15,"predicted_ms":176.065,"predicted_per_token_ms":11.737666666666666,"predicted_per_second":85.19580836622839}}'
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
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "ockk6cr5ne5gwqvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv7lz6rx765wx4c5oooooooooooooooooooooooooooooooooooooooooooooooooozzrwhdzhqa6beruuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuvinp37tgfklysvlllllllllllllllllllllllllllllllllllllllllllllllllln3sbcgkdjda2m7qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqmw2qmt3f3imtvdggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one,"},"id":"2HFmOiasfcz5Mdz1IcnrsDqA4lusnlJb"}]}}],"created":1798611838,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":1221,"total_tokens":1233,"prompt_tokens_details":{"cached_tokens":751}},"id":"chatcmpl-VEIGai2zZXfVgL7F6HxE6oVLEexVYCs6","timings":{"cache_n":751,"prompt_n":470,"prompt_ms":479.8,"prompt_per_token_ms":1.0208510638297872,"prompt_per_second":979.5748228428513,"predicted_n":12,"predicted_ms":106.121,"predicted_per_token_ms":8.843416666666666,"predicted_per_second":113.07846703291526}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ockk6cr5ne5gwqvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv7lz6rx765wx4c5oooooooooooooooooooooooooooooooooooooooooooooooooozzrwhdzhqa6beruuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuvinp37tgfklysvlllllllllllllllllllllllllllllllllllllllllllllllllln3sbcgkdjda2m7qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqmw2qmt3f3imtvdggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611838,"id":"chatcmpl-XtsyuWGADhhQqn6VpoICJPkbKM3wGvZs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"z5z2Tnm87MTONHcWlcBo0exjkDxG0kaL","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611838,"id":"chatcmpl-XtsyuWGADhhQqn6VpoICJPkbKM3wGvZs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611838,"id":"chatcmpl-XtsyuWGADhhQqn6VpoICJPkbKM3wGvZs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"text"}}]}}],"created":1798611838,"id":"chatcmpl-XtsyuWGADhhQqn6VpoICJPkbKM3wGvZs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611838,"id":"chatcmpl-XtsyuWGADhhQqn6VpoICJPkbKM3wGvZs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798611839,"id":"chatcmpl-XtsyuWGADhhQqn6VpoICJPkbKM3wGvZs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611839,"id":"chatcmpl-XtsyuWGADhhQqn6VpoICJPkbKM3wGvZs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611839,"id":"chatcmpl-XtsyuWGADhhQqn6VpoICJPkbKM3wGvZs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" Observation"}}]}}],"created":1798611839,"id":"chatcmpl-XtsyuWGADhhQqn6VpoICJPkbKM3wGvZs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":"}}]}}],"created":1798611839,"id":"chatcmpl-XtsyuWGADhhQqn6VpoICJPkbKM3wGvZs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]}}],"created":1798611839,"id":"chatcmpl-XtsyuWGADhhQqn6VpoICJPkbKM3wGvZs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798611839,"id":"chatcmpl-XtsyuWGADhhQqn6VpoICJPkbKM3wGvZs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798611839,"id":"chatcmpl-XtsyuWGADhhQqn6VpoICJPkbKM3wGvZs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611839,"id":"chatcmpl-XtsyuWGADhhQqn6VpoICJPkbKM3wGvZs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":1221,"total_tokens":1236,"prompt_tokens_details":{"cached_tokens":1220}},"timings":{"cache_n":1220,"prompt_n":1,"prompt_ms":3.835,"prompt_per_token_ms":3.835,"prompt_per_second":260.7561929595828,"predicted_n":15,"predicted_ms":191.47,"predicted_per_token_ms":12.764666666666667,"predicted_per_second":78.34125450462213}}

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
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ockk6cr5ne5gwqvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv7lz6rx765wx4c5oooooooooooooooooooooooooooooooooooooooooooooooooozzrwhdzhqa6beruuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuvinp37tgfklysvlllllllllllllllllllllllllllllllllllllllllllllllllln3sbcgkdjda2m7qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqmw2qmt3f3imtvdggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611839,"id":"chatcmpl-WKo9pl47UdaX5eJM0AWY8cG65PxaDzKb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"bT2S02CZPEp1yptdcdIc4lSzjfTpCfUQ","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611839,"id":"chatcmpl-WKo9pl47UdaX5eJM0AWY8cG65PxaDzKb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611839,"id":"chatcmpl-WKo9pl47UdaX5eJM0AWY8cG65PxaDzKb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"text"}}]}}],"created":1798611839,"id":"chatcmpl-WKo9pl47UdaX5eJM0AWY8cG65PxaDzKb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611839,"id":"chatcmpl-WKo9pl47UdaX5eJM0AWY8cG65PxaDzKb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798611839,"id":"chatcmpl-WKo9pl47UdaX5eJM0AWY8cG65PxaDzKb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611839,"id":"chatcmpl-WKo9pl47UdaX5eJM0AWY8cG65PxaDzKb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611839,"id":"chatcmpl-WKo9pl47UdaX5eJM0AWY8cG65PxaDzKb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798611839,"id":"chatcmpl-WKo9pl47UdaX5eJM0AWY8cG65PxaDzKb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611839,"id":"chatcmpl-WKo9pl47UdaX5eJM0AWY8cG65PxaDzKb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":1221,"total_tokens":1233,"prompt_tokens_details":{"cached_tokens":1220}},"timings":{"cache_n":1220,"prompt_n":1,"prompt_ms":9.646,"prompt_per_token_ms":9.646,"prompt_per_second":103.6699149906697,"predicted_n":12,"predicted_ms":164.631,"predicted_per_token_ms":13.71925,"predicted_per_second":72.89028190316526}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "jpgcxtkvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv2o4kanpooooooooooooooooooooooooooooooooooooooooooooooooooooooooo52b73d6uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuty6r7clllllllllllllllllllllllllllllllllllllllllllllllllllllllllhd2vgf7qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3jtylmogggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there","reasoning_content":"Observation: none"}}],"created":1798611838,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":1036,"total_tokens":1044,"prompt_tokens_details":{"cached_tokens":555}},"id":"chatcmpl-hJnqMYGlgJjtQWzrElKep5C5vtpVjPzv","timings":{"cache_n":555,"prompt_n":481,"prompt_ms":480.031,"prompt_per_token_ms":0.997985446985447,"prompt_per_second":1002.0186196308155,"predicted_n":8,"predicted_ms":76.978,"predicted_per_token_ms":9.62225,"predicted_per_second":103.92579698095561}}'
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
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "jpgcxtkvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv2o4kanpooooooooooooooooooooooooooooooooooooooooooooooooooooooooo52b73d6uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuty6r7clllllllllllllllllllllllllllllllllllllllllllllllllllllllllhd2vgf7qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3jtylmogggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"[THINK]"}}],"created":1798611838,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":1036,"total_tokens":1039,"prompt_tokens_details":{"cached_tokens":1035}},"id":"chatcmpl-yDfiBv42vmFhCR6sqsGmPGn5wqJtcA4O","timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":13.263,"prompt_per_token_ms":13.263,"prompt_per_second":75.39772298876574,"predicted_n":3,"predicted_ms":16.876,"predicted_per_token_ms":5.625333333333334,"predicted_per_second":177.76724342261198}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "jpgcxtkvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv2o4kanpooooooooooooooooooooooooooooooooooooooooooooooooooooooooo52b73d6uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuty6r7clllllllllllllllllllllllllllllllllllllllllllllllllllllllllhd2vgf7qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3jtylmogggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611838,"id":"chatcmpl-g29e4XzslmHmIEXnB0vV7AF0BMKzD0KF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Observation"}}],"created":1798611838,"id":"chatcmpl-g29e4XzslmHmIEXnB0vV7AF0BMKzD0KF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":":"}}],"created":1798611838,"id":"chatcmpl-g29e4XzslmHmIEXnB0vV7AF0BMKzD0KF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" none"}}],"created":1798611838,"id":"chatcmpl-g29e4XzslmHmIEXnB0vV7AF0BMKzD0KF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798611839,"id":"chatcmpl-g29e4XzslmHmIEXnB0vV7AF0BMKzD0KF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798611839,"id":"chatcmpl-g29e4XzslmHmIEXnB0vV7AF0BMKzD0KF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611839,"id":"chatcmpl-g29e4XzslmHmIEXnB0vV7AF0BMKzD0KF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611839,"id":"chatcmpl-g29e4XzslmHmIEXnB0vV7AF0BMKzD0KF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":1036,"total_tokens":1044,"prompt_tokens_details":{"cached_tokens":1035}},"timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":6.576,"prompt_per_token_ms":6.576,"prompt_per_second":152.06812652068126,"predicted_n":8,"predicted_ms":110.439,"predicted_per_token_ms":13.804875,"predicted_per_second":72.43817854200057}}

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
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "jpgcxtkvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv2o4kanpooooooooooooooooooooooooooooooooooooooooooooooooooooooooo52b73d6uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuty6r7clllllllllllllllllllllllllllllllllllllllllllllllllllllllllhd2vgf7qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3jtylmogggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611839,"id":"chatcmpl-g7mscPWILEJMy9mhdSoygMmWVkeena7R","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611839,"id":"chatcmpl-g7mscPWILEJMy9mhdSoygMmWVkeena7R","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611839,"id":"chatcmpl-g7mscPWILEJMy9mhdSoygMmWVkeena7R","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":1036,"total_tokens":1039,"prompt_tokens_details":{"cached_tokens":1035}},"timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":20.025,"prompt_per_token_ms":20.025,"prompt_per_second":49.93757802746567,"predicted_n":3,"predicted_ms":24.043,"predicted_per_token_ms":8.014333333333333,"predicted_per_second":124.7764422077112}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ju6xkxpgcvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv26h62ao4kooooooooooooooooooooooooooooooooooooooooooooooooooooooo5izlt32b7uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuup62nrty6lllllllllllllllllllllllllllllllllllllllllllllllllllllllhuwckgd2vqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3ui7hljtygggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Observation: none","reasoning_content":"Let me see now"}}],"created":1798611839,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":1036,"total_tokens":1046,"prompt_tokens_details":{"cached_tokens":557}},"id":"chatcmpl-JYzrJBM6dfXSztk249OS8jhxP1sPZfJ0","timings":{"cache_n":557,"prompt_n":479,"prompt_ms":136.932,"prompt_per_token_ms":0.28587056367432145,"prompt_per_second":3498.086641544709,"predicted_n":10,"predicted_ms":128.671,"predicted_per_token_ms":12.867099999999999,"predicted_per_second":77.71758982210444}}'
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
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ju6xkxpgcvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv26h62ao4kooooooooooooooooooooooooooooooooooooooooooooooooooooooo5izlt32b7uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuup62nrty6lllllllllllllllllllllllllllllllllllllllllllllllllllllllhuwckgd2vqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3ui7hljtygggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Let me see now"}}],"created":1798611839,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":1036,"total_tokens":1044,"prompt_tokens_details":{"cached_tokens":1035}},"id":"chatcmpl-oKYftrtZda3M3y2PKEr24JKQBtmcAndx","timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":16.187,"prompt_per_token_ms":16.187,"prompt_per_second":61.777969975906586,"predicted_n":8,"predicted_ms":222.649,"predicted_per_token_ms":27.831125,"predicted_per_second":35.93099452501471}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ju6xkxpgcvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv26h62ao4kooooooooooooooooooooooooooooooooooooooooooooooooooooooo5izlt32b7uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuup62nrty6lllllllllllllllllllllllllllllllllllllllllllllllllllllllhuwckgd2vqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3ui7hljtygggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611840,"id":"chatcmpl-0Ra6OOLdYJRTuWDzRVF43VknJiho0K0i","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798611840,"id":"chatcmpl-0Ra6OOLdYJRTuWDzRVF43VknJiho0K0i","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798611840,"id":"chatcmpl-0Ra6OOLdYJRTuWDzRVF43VknJiho0K0i","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798611840,"id":"chatcmpl-0Ra6OOLdYJRTuWDzRVF43VknJiho0K0i","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" now"}}],"created":1798611840,"id":"chatcmpl-0Ra6OOLdYJRTuWDzRVF43VknJiho0K0i","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Observation"}}],"created":1798611840,"id":"chatcmpl-0Ra6OOLdYJRTuWDzRVF43VknJiho0K0i","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798611840,"id":"chatcmpl-0Ra6OOLdYJRTuWDzRVF43VknJiho0K0i","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" none"}}],"created":1798611840,"id":"chatcmpl-0Ra6OOLdYJRTuWDzRVF43VknJiho0K0i","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611840,"id":"chatcmpl-0Ra6OOLdYJRTuWDzRVF43VknJiho0K0i","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611840,"id":"chatcmpl-0Ra6OOLdYJRTuWDzRVF43VknJiho0K0i","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":1036,"total_tokens":1046,"prompt_tokens_details":{"cached_tokens":562}},"timings":{"cache_n":562,"prompt_n":474,"prompt_ms":195.655,"prompt_per_token_ms":0.41277426160337555,"prompt_per_second":2422.631673098055,"predicted_n":10,"predicted_ms":157.814,"predicted_per_token_ms":15.7814,"predicted_per_second":63.36573434549534}}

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
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ju6xkxpgcvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv26h62ao4kooooooooooooooooooooooooooooooooooooooooooooooooooooooo5izlt32b7uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuup62nrty6lllllllllllllllllllllllllllllllllllllllllllllllllllllllhuwckgd2vqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3ui7hljtygggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611840,"id":"chatcmpl-oMFI7VNHyhzgFBGmErizxkJasZilNeGC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798611840,"id":"chatcmpl-oMFI7VNHyhzgFBGmErizxkJasZilNeGC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798611840,"id":"chatcmpl-oMFI7VNHyhzgFBGmErizxkJasZilNeGC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798611840,"id":"chatcmpl-oMFI7VNHyhzgFBGmErizxkJasZilNeGC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" now"}}],"created":1798611840,"id":"chatcmpl-oMFI7VNHyhzgFBGmErizxkJasZilNeGC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611840,"id":"chatcmpl-oMFI7VNHyhzgFBGmErizxkJasZilNeGC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611840,"id":"chatcmpl-oMFI7VNHyhzgFBGmErizxkJasZilNeGC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":1036,"total_tokens":1044,"prompt_tokens_details":{"cached_tokens":1035}},"timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":14.046,"prompt_per_token_ms":14.046,"prompt_per_second":71.19464616260858,"predicted_n":8,"predicted_ms":74.568,"predicted_per_token_ms":9.321,"predicted_per_second":107.284626113078}}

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
    body: '{"model": "scripted", "stop": [">", "]"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ju6xkxtkvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv26h62anpoooooooooooooooooooooooooooooooooooooooooooooooooooooooo5izlt3d6uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuup62nr7cllllllllllllllllllllllllllllllllllllllllllllllllllllllllhuwckgf7qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3ui7hlmoggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"[THINK"}}],"created":1798611839,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":1036,"total_tokens":1037,"prompt_tokens_details":{"cached_tokens":555}},"id":"chatcmpl-JIA2sUo2Z0fJ4op99365iYdEuAAzcFlb","timings":{"cache_n":555,"prompt_n":481,"prompt_ms":173.7,"prompt_per_token_ms":0.3611226611226611,"prompt_per_second":2769.142199194013,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}'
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
    body: '{"model": "scripted", "stop": ["]", ">"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ju6xkxtkvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv26h62anpoooooooooooooooooooooooooooooooooooooooooooooooooooooooo5izlt3d6uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuup62nr7cllllllllllllllllllllllllllllllllllllllllllllllllllllllllhuwckgf7qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3ui7hlmoggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"[THINK"}}],"created":1798611844,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":1036,"total_tokens":1037,"prompt_tokens_details":{"cached_tokens":1035}},"id":"chatcmpl-4GeFGPs8XJr57hpcgypaBqnowMVpeMrI","timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":3.255,"prompt_per_token_ms":3.255,"prompt_per_second":307.21966205837174,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}'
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
    body: '{"model": "scripted", "stop": [">", "]"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ju6xkxtkvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv26h62anpoooooooooooooooooooooooooooooooooooooooooooooooooooooooo5izlt3d6uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuup62nr7cllllllllllllllllllllllllllllllllllllllllllllllllllllllllhuwckgf7qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3ui7hlmoggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611839,"id":"chatcmpl-Fhrsd0eZXkP2Ni2ZH4zxEeADG1nzYjAS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":6.588,"prompt_per_token_ms":6.588,"prompt_per_second":151.79113539769278,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611839,"id":"chatcmpl-Fhrsd0eZXkP2Ni2ZH4zxEeADG1nzYjAS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611839,"id":"chatcmpl-Fhrsd0eZXkP2Ni2ZH4zxEeADG1nzYjAS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":1,"prompt_tokens":1036,"total_tokens":1037,"prompt_tokens_details":{"cached_tokens":1035}},"timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":6.588,"prompt_per_token_ms":6.588,"prompt_per_second":151.79113539769278,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "j5kebhxtkvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv2frncxanpooooooooooooooooooooooooooooooooooooooooooooooooooooooo5u3h553d6uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu5jcprr7clllllllllllllllllllllllllllllllllllllllllllllllllllllllhi32zpgf7qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq35g2cmlmogggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there","reasoning_content":"Plan.\n\nThen act"}}],"created":1798611840,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":1036,"total_tokens":1046,"prompt_tokens_details":{"cached_tokens":557}},"id":"chatcmpl-LCm2vTIkL59jpoOq5Zu7bSa5cu0fYq20","timings":{"cache_n":557,"prompt_n":479,"prompt_ms":163.693,"prompt_per_token_ms":0.3417390396659708,"prompt_per_second":2926.2094286255365,"predicted_n":10,"predicted_ms":342.36,"predicted_per_token_ms":34.236000000000004,"predicted_per_second":29.209019745297347}}'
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
    body: '{"model": "scripted", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "j5kebhxtkvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv2frncxanpooooooooooooooooooooooooooooooooooooooooooooooooooooooo5u3h553d6uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu5jcprr7clllllllllllllllllllllllllllllllllllllllllllllllllllllllhi32zpgf7qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq35g2cmlmogggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Plan."}}],"created":1798611840,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":1036,"total_tokens":1040,"prompt_tokens_details":{"cached_tokens":1035}},"id":"chatcmpl-Vok65ac5OPKtK6gUdf5iHCyYjETYRGOJ","timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":8.368,"prompt_per_token_ms":8.368,"prompt_per_second":119.50286806883365,"predicted_n":4,"predicted_ms":47.096,"predicted_per_token_ms":11.774,"predicted_per_second":84.93290300662477}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "j5kebhxtkvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv2frncxanpooooooooooooooooooooooooooooooooooooooooooooooooooooooo5u3h553d6uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu5jcprr7clllllllllllllllllllllllllllllllllllllllllllllllllllllllhi32zpgf7qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq35g2cmlmogggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611840,"id":"chatcmpl-wLqKGGLUdRWl3idHY3jCJDrEZgcD919b","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Plan"}}],"created":1798611840,"id":"chatcmpl-wLqKGGLUdRWl3idHY3jCJDrEZgcD919b","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798611840,"id":"chatcmpl-wLqKGGLUdRWl3idHY3jCJDrEZgcD919b","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n\n"}}],"created":1798611840,"id":"chatcmpl-wLqKGGLUdRWl3idHY3jCJDrEZgcD919b","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Then"}}],"created":1798611840,"id":"chatcmpl-wLqKGGLUdRWl3idHY3jCJDrEZgcD919b","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" act"}}],"created":1798611840,"id":"chatcmpl-wLqKGGLUdRWl3idHY3jCJDrEZgcD919b","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798611840,"id":"chatcmpl-wLqKGGLUdRWl3idHY3jCJDrEZgcD919b","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798611840,"id":"chatcmpl-wLqKGGLUdRWl3idHY3jCJDrEZgcD919b","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611840,"id":"chatcmpl-wLqKGGLUdRWl3idHY3jCJDrEZgcD919b","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611840,"id":"chatcmpl-wLqKGGLUdRWl3idHY3jCJDrEZgcD919b","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":1036,"total_tokens":1046,"prompt_tokens_details":{"cached_tokens":1035}},"timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":8.979,"prompt_per_token_ms":8.979,"prompt_per_second":111.37097672346587,"predicted_n":10,"predicted_ms":69.666,"predicted_per_token_ms":6.9666,"predicted_per_second":143.54204346453076}}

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
    body: '{"model": "scripted", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "j5kebhxtkvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv2frncxanpooooooooooooooooooooooooooooooooooooooooooooooooooooooo5u3h553d6uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu5jcprr7clllllllllllllllllllllllllllllllllllllllllllllllllllllllhi32zpgf7qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq35g2cmlmogggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611840,"id":"chatcmpl-xoPMdZ2dvvbiBPpZSSZJP2T1YvWNy7T3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Plan"}}],"created":1798611840,"id":"chatcmpl-xoPMdZ2dvvbiBPpZSSZJP2T1YvWNy7T3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798611840,"id":"chatcmpl-xoPMdZ2dvvbiBPpZSSZJP2T1YvWNy7T3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611840,"id":"chatcmpl-xoPMdZ2dvvbiBPpZSSZJP2T1YvWNy7T3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611840,"id":"chatcmpl-xoPMdZ2dvvbiBPpZSSZJP2T1YvWNy7T3","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":1036,"total_tokens":1040,"prompt_tokens_details":{"cached_tokens":557}},"timings":{"cache_n":557,"prompt_n":479,"prompt_ms":158.371,"prompt_per_token_ms":0.3306283924843424,"prompt_per_second":3024.543634882649,"predicted_n":4,"predicted_ms":44.143,"predicted_per_token_ms":11.03575,"predicted_per_second":90.61459348027999}}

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
    body: '{"model": "scripted", "stop": ["}"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "ockk6cr5newdqvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv7lz6rx765wcl5ooooooooooooooooooooooooooooooooooooooooooooooooooozzrwhdzhqaeqruuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuvinp37tgfkstvllllllllllllllllllllllllllllllllllllllllllllllllllln3sbcgkdjdmg7qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqmw2qmt3f3ivjdgggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one, two three\""},"id":"i13l8TQTue2KuLIfJgWNwGomFHDwjooj"}]}}],"created":1798611841,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":1221,"total_tokens":1234,"prompt_tokens_details":{"cached_tokens":555}},"id":"chatcmpl-jw5wnC3rQQxNe9mTbqcCla2caz7lE2jR","timings":{"cache_n":555,"prompt_n":666,"prompt_ms":281.586,"prompt_per_token_ms":0.4228018018018018,"prompt_per_second":2365.17440497752,"predicted_n":13,"predicted_ms":437.785,"predicted_per_token_ms":33.675769230769234,"predicted_per_second":29.694941580913003}}'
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
    body: '{"model": "scripted", "stop": ["}"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ockk6cr5newdqvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv7lz6rx765wcl5ooooooooooooooooooooooooooooooooooooooooooooooooooozzrwhdzhqaeqruuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuvinp37tgfkstvllllllllllllllllllllllllllllllllllllllllllllllllllln3sbcgkdjdmg7qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqmw2qmt3f3ivjdgggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611841,"id":"chatcmpl-Lj39JkTdjFs3di2UuCZ4HNPn0tWs70sr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"feICXdYyeazZ5xuauaNBdJ8gZRFnyXga","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611841,"id":"chatcmpl-Lj39JkTdjFs3di2UuCZ4HNPn0tWs70sr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611841,"id":"chatcmpl-Lj39JkTdjFs3di2UuCZ4HNPn0tWs70sr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"text"}}]}}],"created":1798611841,"id":"chatcmpl-Lj39JkTdjFs3di2UuCZ4HNPn0tWs70sr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611841,"id":"chatcmpl-Lj39JkTdjFs3di2UuCZ4HNPn0tWs70sr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798611841,"id":"chatcmpl-Lj39JkTdjFs3di2UuCZ4HNPn0tWs70sr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611841,"id":"chatcmpl-Lj39JkTdjFs3di2UuCZ4HNPn0tWs70sr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611841,"id":"chatcmpl-Lj39JkTdjFs3di2UuCZ4HNPn0tWs70sr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]}}],"created":1798611841,"id":"chatcmpl-Lj39JkTdjFs3di2UuCZ4HNPn0tWs70sr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" three"}}]}}],"created":1798611841,"id":"chatcmpl-Lj39JkTdjFs3di2UuCZ4HNPn0tWs70sr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611841,"id":"chatcmpl-Lj39JkTdjFs3di2UuCZ4HNPn0tWs70sr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":1220,"prompt_n":1,"prompt_ms":22.272,"prompt_per_token_ms":22.272,"prompt_per_second":44.89942528735632,"predicted_n":13,"predicted_ms":142.675,"predicted_per_token_ms":10.975000000000001,"predicted_per_second":91.11617312072892}}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798611841,"id":"chatcmpl-Lj39JkTdjFs3di2UuCZ4HNPn0tWs70sr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611841,"id":"chatcmpl-Lj39JkTdjFs3di2UuCZ4HNPn0tWs70sr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":1221,"total_tokens":1234,"prompt_tokens_details":{"cached_tokens":1220}},"timings":{"cache_n":1220,"prompt_n":1,"prompt_ms":22.272,"prompt_per_token_ms":22.272,"prompt_per_second":44.89942528735632,"predicted_n":13,"predicted_ms":142.675,"predicted_per_token_ms":10.975000000000001,"predicted_per_second":91.11617312072892}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7clvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvxpmoooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooo6iuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu2dxlllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllljgqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqn4rgggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<END more"}}],"created":1798611841,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":1036,"total_tokens":1040,"prompt_tokens_details":{"cached_tokens":556}},"id":"chatcmpl-Lv9QYTu4ePoaaA1dUgjcHYMgHlfGuWCL","timings":{"cache_n":556,"prompt_n":480,"prompt_ms":162.376,"prompt_per_token_ms":0.3382833333333333,"prompt_per_second":2956.101886978371,"predicted_n":4,"predicted_ms":36.332,"predicted_per_token_ms":9.083,"predicted_per_second":110.0957833314984}}'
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7clvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvxpmoooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooo6iuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu2dxlllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllljgqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqn4rgggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<"}}],"created":1798611841,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":1036,"total_tokens":1038,"prompt_tokens_details":{"cached_tokens":1035}},"id":"chatcmpl-EtTchDrsPGkAj0Lx6mHzx3g8zekhUYvB","timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":7.801,"prompt_per_token_ms":7.801,"prompt_per_second":128.18869375721061,"predicted_n":2,"predicted_ms":22.862,"predicted_per_token_ms":11.431,"predicted_per_second":87.48141020033243}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7clvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvxpmoooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooo6iuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu2dxlllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllljgqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqn4rgggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611841,"id":"chatcmpl-MjMyM0CXohdyDOQecVcTIjYGdPMv03IJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<"}}],"created":1798611841,"id":"chatcmpl-MjMyM0CXohdyDOQecVcTIjYGdPMv03IJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798611841,"id":"chatcmpl-MjMyM0CXohdyDOQecVcTIjYGdPMv03IJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798611841,"id":"chatcmpl-MjMyM0CXohdyDOQecVcTIjYGdPMv03IJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611841,"id":"chatcmpl-MjMyM0CXohdyDOQecVcTIjYGdPMv03IJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611841,"id":"chatcmpl-MjMyM0CXohdyDOQecVcTIjYGdPMv03IJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":1036,"total_tokens":1040,"prompt_tokens_details":{"cached_tokens":1035}},"timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":8.51,"prompt_per_token_ms":8.51,"prompt_per_second":117.50881316098707,"predicted_n":4,"predicted_ms":46.462,"predicted_per_token_ms":11.6155,"predicted_per_second":86.09186001463561}}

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7clvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvxpmoooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooo6iuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu2dxlllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllljgqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqn4rgggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611841,"id":"chatcmpl-vWEY7WEf97c3uc2IAdiB4RmsqHQzMDpp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<"}}],"created":1798611841,"id":"chatcmpl-vWEY7WEf97c3uc2IAdiB4RmsqHQzMDpp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611841,"id":"chatcmpl-vWEY7WEf97c3uc2IAdiB4RmsqHQzMDpp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611841,"id":"chatcmpl-vWEY7WEf97c3uc2IAdiB4RmsqHQzMDpp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":1036,"total_tokens":1038,"prompt_tokens_details":{"cached_tokens":1035}},"timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":13.633,"prompt_per_token_ms":13.633,"prompt_per_second":73.35142668524904,"predicted_n":2,"predicted_ms":20.11,"predicted_per_token_ms":10.055,"predicted_per_second":99.45300845350572}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smhnclvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvittspmooooooooooooooooooooooooooooooooooooooooooooooooooooooooooacbc6iuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuup6etdxlllllllllllllllllllllllllllllllllllllllllllllllllllllllllljwq3jgqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqff4r4rggggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a b <tEND more"}}],"created":1798611841,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":1036,"total_tokens":1043,"prompt_tokens_details":{"cached_tokens":556}},"id":"chatcmpl-rAiuVH73h0pxcye88sdCrknyHR3Iz3t4","timings":{"cache_n":556,"prompt_n":480,"prompt_ms":303.623,"prompt_per_token_ms":0.6325479166666667,"prompt_per_second":1580.9079022340206,"predicted_n":7,"predicted_ms":55.978,"predicted_per_token_ms":7.996857142857143,"predicted_per_second":125.04912644253099}}'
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smhnclvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvittspmooooooooooooooooooooooooooooooooooooooooooooooooooooooooooacbc6iuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuup6etdxlllllllllllllllllllllllllllllllllllllllllllllllllllllllllljwq3jgqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqff4r4rggggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a b <t"}}],"created":1798611841,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":1036,"total_tokens":1041,"prompt_tokens_details":{"cached_tokens":1035}},"id":"chatcmpl-tKJBU76r7TW56Uup7g8QxfEJe7itfjlS","timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":6.081,"prompt_per_token_ms":6.081,"prompt_per_second":164.446637066272,"predicted_n":5,"predicted_ms":19.241,"predicted_per_token_ms":3.8482,"predicted_per_second":259.8617535471129}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smhnclvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvittspmooooooooooooooooooooooooooooooooooooooooooooooooooooooooooacbc6iuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuup6etdxlllllllllllllllllllllllllllllllllllllllllllllllllllllllllljwq3jgqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqff4r4rggggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611841,"id":"chatcmpl-RrXP0MlVRZFYTmb9w82eSweLxHdHqJTF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798611841,"id":"chatcmpl-RrXP0MlVRZFYTmb9w82eSweLxHdHqJTF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798611841,"id":"chatcmpl-RrXP0MlVRZFYTmb9w82eSweLxHdHqJTF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" <"}}],"created":1798611841,"id":"chatcmpl-RrXP0MlVRZFYTmb9w82eSweLxHdHqJTF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"t"}}],"created":1798611841,"id":"chatcmpl-RrXP0MlVRZFYTmb9w82eSweLxHdHqJTF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798611841,"id":"chatcmpl-RrXP0MlVRZFYTmb9w82eSweLxHdHqJTF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798611841,"id":"chatcmpl-RrXP0MlVRZFYTmb9w82eSweLxHdHqJTF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611841,"id":"chatcmpl-RrXP0MlVRZFYTmb9w82eSweLxHdHqJTF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611841,"id":"chatcmpl-RrXP0MlVRZFYTmb9w82eSweLxHdHqJTF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":1036,"total_tokens":1043,"prompt_tokens_details":{"cached_tokens":1035}},"timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":3.722,"prompt_per_token_ms":3.722,"prompt_per_second":268.6727565824825,"predicted_n":7,"predicted_ms":171.221,"predicted_per_token_ms":24.46014285714286,"predicted_per_second":40.88283563347954}}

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smhnclvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvittspmooooooooooooooooooooooooooooooooooooooooooooooooooooooooooacbc6iuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuup6etdxlllllllllllllllllllllllllllllllllllllllllllllllllllllllllljwq3jgqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqff4r4rggggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611841,"id":"chatcmpl-nJT5mMZC01Tr3NmQJ58zuTvQ9JY65owm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798611841,"id":"chatcmpl-nJT5mMZC01Tr3NmQJ58zuTvQ9JY65owm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798611841,"id":"chatcmpl-nJT5mMZC01Tr3NmQJ58zuTvQ9JY65owm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" <"}}],"created":1798611841,"id":"chatcmpl-nJT5mMZC01Tr3NmQJ58zuTvQ9JY65owm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"t"}}],"created":1798611841,"id":"chatcmpl-nJT5mMZC01Tr3NmQJ58zuTvQ9JY65owm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611841,"id":"chatcmpl-nJT5mMZC01Tr3NmQJ58zuTvQ9JY65owm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611841,"id":"chatcmpl-nJT5mMZC01Tr3NmQJ58zuTvQ9JY65owm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":1036,"total_tokens":1041,"prompt_tokens_details":{"cached_tokens":1035}},"timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":3.361,"prompt_per_token_ms":3.361,"prompt_per_second":297.53049687592977,"predicted_n":5,"predicted_ms":32.682,"predicted_per_token_ms":6.5364,"predicted_per_second":152.98941313261122}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7nvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvxsooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooocuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu2tlllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllll3qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqnrggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<t"}}],"created":1798611841,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":1036,"total_tokens":1039,"prompt_tokens_details":{"cached_tokens":555}},"id":"chatcmpl-ZsyKsF0UXtdLHqlk3cjRKs8f8aD9XcUX","timings":{"cache_n":555,"prompt_n":481,"prompt_ms":303.967,"prompt_per_token_ms":0.6319480249480249,"prompt_per_second":1582.408616724842,"predicted_n":3,"predicted_ms":23.696,"predicted_per_token_ms":7.898666666666667,"predicted_per_second":126.60364618501012}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7nvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvxsooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooocuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu2tlllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllll3qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqnrggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<t"}}],"created":1798611841,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":1036,"total_tokens":1039,"prompt_tokens_details":{"cached_tokens":1035}},"id":"chatcmpl-PxXNUoNDmzlcG7JnElGb72hEuNUy8OMu","timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":5.212,"prompt_per_token_ms":5.212,"prompt_per_second":191.8649270913277,"predicted_n":3,"predicted_ms":10.68,"predicted_per_token_ms":3.56,"predicted_per_second":280.8988764044944}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7nvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvxsooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooocuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu2tlllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllll3qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqnrggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611841,"id":"chatcmpl-OgeZ1tT3UxfhmGKdoDFOUHce2FsqTSod","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<"}}],"created":1798611841,"id":"chatcmpl-OgeZ1tT3UxfhmGKdoDFOUHce2FsqTSod","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"t"}}],"created":1798611841,"id":"chatcmpl-OgeZ1tT3UxfhmGKdoDFOUHce2FsqTSod","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611841,"id":"chatcmpl-OgeZ1tT3UxfhmGKdoDFOUHce2FsqTSod","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611841,"id":"chatcmpl-OgeZ1tT3UxfhmGKdoDFOUHce2FsqTSod","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":1036,"total_tokens":1039,"prompt_tokens_details":{"cached_tokens":1035}},"timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":3.636,"prompt_per_token_ms":3.636,"prompt_per_second":275.027502750275,"predicted_n":3,"predicted_ms":8.826,"predicted_per_token_ms":2.942,"predicted_per_second":339.90482664853835}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7nvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvxsooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooocuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu2tlllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllll3qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqnrggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611841,"id":"chatcmpl-7RUM5x6BKXYB2EBTahuwWYlcNTYJxwVZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<"}}],"created":1798611841,"id":"chatcmpl-7RUM5x6BKXYB2EBTahuwWYlcNTYJxwVZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"t"}}],"created":1798611841,"id":"chatcmpl-7RUM5x6BKXYB2EBTahuwWYlcNTYJxwVZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611841,"id":"chatcmpl-7RUM5x6BKXYB2EBTahuwWYlcNTYJxwVZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611841,"id":"chatcmpl-7RUM5x6BKXYB2EBTahuwWYlcNTYJxwVZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":1036,"total_tokens":1039,"prompt_tokens_details":{"cached_tokens":1035}},"timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":11.373,"prompt_per_token_ms":11.373,"prompt_per_second":87.92754770069463,"predicted_n":3,"predicted_ms":20.941,"predicted_per_token_ms":6.980333333333333,"predicted_per_second":143.25963421040066}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smhvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvittoooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooacbuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuup6ellllllllllllllllllllllllllllllllllllllllllllllllllllllllllllljwqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqff4gggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a b <"}}],"created":1798611841,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":1036,"total_tokens":1040,"prompt_tokens_details":{"cached_tokens":556}},"id":"chatcmpl-ZXwtUWm16ehjxjlE9x8kyR3ZCIInLH5D","timings":{"cache_n":556,"prompt_n":480,"prompt_ms":119.299,"prompt_per_token_ms":0.24853958333333334,"prompt_per_second":4023.503969019019,"predicted_n":4,"predicted_ms":13.707,"predicted_per_token_ms":3.42675,"predicted_per_second":291.8216969431677}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smhvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvittoooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooacbuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuup6ellllllllllllllllllllllllllllllllllllllllllllllllllllllllllllljwqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqff4gggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a b <"}}],"created":1798611842,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":1036,"total_tokens":1040,"prompt_tokens_details":{"cached_tokens":1035}},"id":"chatcmpl-efeTIy1osmjbIpYKyvgglyOZOWPaJhGX","timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":10.727,"prompt_per_token_ms":10.727,"prompt_per_second":93.22270905192505,"predicted_n":4,"predicted_ms":9.541,"predicted_per_token_ms":2.38525,"predicted_per_second":419.24326590504137}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smhvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvittoooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooacbuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuup6ellllllllllllllllllllllllllllllllllllllllllllllllllllllllllllljwqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqff4gggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611842,"id":"chatcmpl-E1aqU0Ge1RWcpsaiEcQ46JENJXzJ2q5V","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798611842,"id":"chatcmpl-E1aqU0Ge1RWcpsaiEcQ46JENJXzJ2q5V","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798611842,"id":"chatcmpl-E1aqU0Ge1RWcpsaiEcQ46JENJXzJ2q5V","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" <"}}],"created":1798611842,"id":"chatcmpl-E1aqU0Ge1RWcpsaiEcQ46JENJXzJ2q5V","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611842,"id":"chatcmpl-E1aqU0Ge1RWcpsaiEcQ46JENJXzJ2q5V","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611842,"id":"chatcmpl-E1aqU0Ge1RWcpsaiEcQ46JENJXzJ2q5V","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":1036,"total_tokens":1040,"prompt_tokens_details":{"cached_tokens":559}},"timings":{"cache_n":559,"prompt_n":477,"prompt_ms":317.391,"prompt_per_token_ms":0.6653899371069183,"prompt_per_second":1502.8781534448044,"predicted_n":4,"predicted_ms":35.873,"predicted_per_token_ms":8.96825,"predicted_per_second":111.50447411702395}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smhvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvittoooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooacbuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuup6ellllllllllllllllllllllllllllllllllllllllllllllllllllllllllllljwqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqff4gggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611842,"id":"chatcmpl-CO3pyn3WIV5fhKmiv8ZzURNdWSmYqLmw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798611842,"id":"chatcmpl-CO3pyn3WIV5fhKmiv8ZzURNdWSmYqLmw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798611842,"id":"chatcmpl-CO3pyn3WIV5fhKmiv8ZzURNdWSmYqLmw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" <"}}],"created":1798611842,"id":"chatcmpl-CO3pyn3WIV5fhKmiv8ZzURNdWSmYqLmw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611842,"id":"chatcmpl-CO3pyn3WIV5fhKmiv8ZzURNdWSmYqLmw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611842,"id":"chatcmpl-CO3pyn3WIV5fhKmiv8ZzURNdWSmYqLmw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":1036,"total_tokens":1040,"prompt_tokens_details":{"cached_tokens":1035}},"timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":9.947,"prompt_per_token_ms":9.947,"prompt_per_second":100.53282396702524,"predicted_n":4,"predicted_ms":35.145,"predicted_per_token_ms":8.78625,"predicted_per_second":113.81419832124057}}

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
    body: '{"model": "scripted", "max_tokens": 2, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "72hbvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvxkmpooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooof47uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu2fu3lllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllddlqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqnvcuggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<thi"}}],"created":1798611842,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":1036,"total_tokens":1038,"prompt_tokens_details":{"cached_tokens":556}},"id":"chatcmpl-lld3LNtAAMwnoKwnngXChLu3PCitcmbc","timings":{"cache_n":556,"prompt_n":480,"prompt_ms":317.721,"prompt_per_token_ms":0.66191875,"prompt_per_second":1510.7594398859378,"predicted_n":2,"predicted_ms":19.753,"predicted_per_token_ms":9.8765,"predicted_per_second":101.250442970688}}'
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
    body: '{"model": "scripted", "max_tokens": 2, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "72hbvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvxkmpooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooof47uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu2fu3lllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllddlqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqnvcuggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<thi"}}],"created":1798611842,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":1036,"total_tokens":1038,"prompt_tokens_details":{"cached_tokens":1035}},"id":"chatcmpl-AekMNwkOvTk9PQo4TevL1xzr76xexpTf","timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":4.317,"prompt_per_token_ms":4.317,"prompt_per_second":231.6423442205235,"predicted_n":2,"predicted_ms":7.11,"predicted_per_token_ms":3.555,"predicted_per_second":281.2939521800281}}'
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
    body: '{"model": "scripted", "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "72hbvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvxkmpooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooof47uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu2fu3lllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllddlqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqnvcuggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611842,"id":"chatcmpl-E6kF1PdA0dH2loZi4n2A7Ix5By5SCJ6f","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<"}}],"created":1798611842,"id":"chatcmpl-E6kF1PdA0dH2loZi4n2A7Ix5By5SCJ6f","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"thi"}}],"created":1798611842,"id":"chatcmpl-E6kF1PdA0dH2loZi4n2A7Ix5By5SCJ6f","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611842,"id":"chatcmpl-E6kF1PdA0dH2loZi4n2A7Ix5By5SCJ6f","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611842,"id":"chatcmpl-E6kF1PdA0dH2loZi4n2A7Ix5By5SCJ6f","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":1036,"total_tokens":1038,"prompt_tokens_details":{"cached_tokens":1035}},"timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":15.897,"prompt_per_token_ms":15.897,"prompt_per_second":62.904950619613764,"predicted_n":2,"predicted_ms":9.554,"predicted_per_token_ms":4.777,"predicted_per_second":209.33640360058612}}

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
    body: '{"model": "scripted", "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "72hbvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvxkmpooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooof47uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu2fu3lllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllddlqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqnvcuggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611842,"id":"chatcmpl-IjrqXnKBPUZFkIbEKIE0QQacTX5aAvs5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<"}}],"created":1798611842,"id":"chatcmpl-IjrqXnKBPUZFkIbEKIE0QQacTX5aAvs5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"thi"}}],"created":1798611842,"id":"chatcmpl-IjrqXnKBPUZFkIbEKIE0QQacTX5aAvs5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611842,"id":"chatcmpl-IjrqXnKBPUZFkIbEKIE0QQacTX5aAvs5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611842,"id":"chatcmpl-IjrqXnKBPUZFkIbEKIE0QQacTX5aAvs5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":1036,"total_tokens":1038,"prompt_tokens_details":{"cached_tokens":1035}},"timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":10.337,"prompt_per_token_ms":10.337,"prompt_per_second":96.73986649898423,"predicted_n":2,"predicted_ms":9.697,"predicted_per_token_ms":4.8485,"predicted_per_second":206.24935547076416}}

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
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smh2hbvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvittkmpooooooooooooooooooooooooooooooooooooooooooooooooooooooooooacbf47uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuup6efu3lllllllllllllllllllllllllllllllllllllllllllllllllllllllllljwqddlqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqff4vcuggggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"a b <thi"}}],"created":1798611842,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":1036,"total_tokens":1040,"prompt_tokens_details":{"cached_tokens":559}},"id":"chatcmpl-4txT1NVlKHe3y6jPk9i8HWjMoVBteuKp","timings":{"cache_n":559,"prompt_n":477,"prompt_ms":160.178,"prompt_per_token_ms":0.3358029350104822,"prompt_per_second":2977.9370450373963,"predicted_n":4,"predicted_ms":26.639,"predicted_per_token_ms":6.65975,"predicted_per_second":150.1557866286272}}'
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
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smh2hbvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvittkmpooooooooooooooooooooooooooooooooooooooooooooooooooooooooooacbf47uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuup6efu3lllllllllllllllllllllllllllllllllllllllllllllllllllllllllljwqddlqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqff4vcuggggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"a b <thi"}}],"created":1798611842,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":1036,"total_tokens":1040,"prompt_tokens_details":{"cached_tokens":1035}},"id":"chatcmpl-cbjhxyc7hOPY2MLil13vVHbUrWgiTMTv","timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":135.99,"prompt_per_token_ms":135.99,"prompt_per_second":7.353481873667181,"predicted_n":4,"predicted_ms":26.074,"predicted_per_token_ms":6.5185,"predicted_per_second":153.40952673161001}}'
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
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smh2hbvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvittkmpooooooooooooooooooooooooooooooooooooooooooooooooooooooooooacbf47uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuup6efu3lllllllllllllllllllllllllllllllllllllllllllllllllllllllllljwqddlqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqff4vcuggggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611842,"id":"chatcmpl-PYjLWvG9x5V6CGBZ5QXlbz3uIYltywi9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798611842,"id":"chatcmpl-PYjLWvG9x5V6CGBZ5QXlbz3uIYltywi9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798611842,"id":"chatcmpl-PYjLWvG9x5V6CGBZ5QXlbz3uIYltywi9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" <"}}],"created":1798611842,"id":"chatcmpl-PYjLWvG9x5V6CGBZ5QXlbz3uIYltywi9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"thi"}}],"created":1798611842,"id":"chatcmpl-PYjLWvG9x5V6CGBZ5QXlbz3uIYltywi9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611842,"id":"chatcmpl-PYjLWvG9x5V6CGBZ5QXlbz3uIYltywi9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611842,"id":"chatcmpl-PYjLWvG9x5V6CGBZ5QXlbz3uIYltywi9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":1036,"total_tokens":1040,"prompt_tokens_details":{"cached_tokens":1035}},"timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":10.831,"prompt_per_token_ms":10.831,"prompt_per_second":92.32757824762257,"predicted_n":4,"predicted_ms":37.955,"predicted_per_token_ms":9.48875,"predicted_per_second":105.38795942563563}}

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
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smh2hbvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvittkmpooooooooooooooooooooooooooooooooooooooooooooooooooooooooooacbf47uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuup6efu3lllllllllllllllllllllllllllllllllllllllllllllllllllllllllljwqddlqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqff4vcuggggggggggggggggggggggggggggggggggggggggggggggggggggggggggaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611842,"id":"chatcmpl-gdJySkWwQgRqBbQCkX7Nc1btlwSLDifw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798611842,"id":"chatcmpl-gdJySkWwQgRqBbQCkX7Nc1btlwSLDifw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798611842,"id":"chatcmpl-gdJySkWwQgRqBbQCkX7Nc1btlwSLDifw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" <"}}],"created":1798611842,"id":"chatcmpl-gdJySkWwQgRqBbQCkX7Nc1btlwSLDifw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"thi"}}],"created":1798611842,"id":"chatcmpl-gdJySkWwQgRqBbQCkX7Nc1btlwSLDifw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611842,"id":"chatcmpl-gdJySkWwQgRqBbQCkX7Nc1btlwSLDifw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611842,"id":"chatcmpl-gdJySkWwQgRqBbQCkX7Nc1btlwSLDifw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":1036,"total_tokens":1040,"prompt_tokens_details":{"cached_tokens":1035}},"timings":{"cache_n":1035,"prompt_n":1,"prompt_ms":5.725,"prompt_per_token_ms":5.725,"prompt_per_second":174.67248908296943,"predicted_n":4,"predicted_ms":32.676,"predicted_per_token_ms":8.169,"predicted_per_second":122.41400416207614}}

        data: [DONE]

...
