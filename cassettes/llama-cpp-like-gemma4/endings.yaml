# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-like-gemma4, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-30T06:22:26Z', release: 4, like: gemma4}
  exchanges: 84
  cells:
    text-after-end whole:
      fingerprint: 6b3fea9a8a8d
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7475726e7c3e']
    text-after-end stream:
      fingerprint: 6b3fea9a8a8d
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7475726e7c3e']
    end-in-draft-block whole:
      fingerprint: f286af91d052
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7475726e7c3e']
    end-in-draft-block stream:
      fingerprint: f286af91d052
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7475726e7c3e']
    second-end-token whole:
      fingerprint: eb1d7e723bcf
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c656f733e']
    second-end-token stream:
      fingerprint: eb1d7e723bcf
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c656f733e']
    end-after-call whole:
      fingerprint: 43e43aa79b3e
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': [3c7c746f6f6c5f726573706f6e73653e]
        '!617267756d656e74': [3c7c746f6f6c5f63616c6c3e, 63616c6c, 3a, 6e6f7465, 7b, '74657874', 3a, 3c7c227c3e]
        '!636c6f73696e67': [3c7c227c3e, 7d, 3c746f6f6c5f63616c6c7c3e]
    end-after-call stream:
      fingerprint: 43e43aa79b3e
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': [3c7c746f6f6c5f726573706f6e73653e]
        '!617267756d656e74': [3c7c746f6f6c5f63616c6c3e, 63616c6c, 3a, 6e6f7465, 7b, '74657874', 3a, 3c7c227c3e]
        '!636c6f73696e67': [3c7c227c3e, 7d, 3c746f6f6c5f63616c6c7c3e]
    limit-in-first-marker whole:
      fingerprint: 19cadde349a6
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7475726e7c3e']
        '!74686f75676874': [3c7c6368616e6e656c3e, 74686f75676874, 0a]
        '!616e73776572': [0a, 3c6368616e6e656c7c3e]
    limit-in-first-marker whole 0 at-limit:
      fingerprint: 19cadde349a6
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7475726e7c3e']
        '!74686f75676874': [3c7c6368616e6e656c3e, 74686f75676874, 0a]
        '!616e73776572': [0a, 3c6368616e6e656c7c3e]
      varies: {cell: limit-in-first-marker whole, attempt: 0, code: at-limit, mode: whole, case: '{"id":"limit-in-first-marker","emits":["Hello"," there"],"thinks":["Let"," me"," see"," now"]}'}
    limit-in-first-marker stream:
      fingerprint: 19cadde349a6
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7475726e7c3e']
        '!74686f75676874': [3c7c6368616e6e656c3e, 74686f75676874, 0a]
        '!616e73776572': [0a, 3c6368616e6e656c7c3e]
    limit-in-reasoning whole:
      fingerprint: 8f58bb4ef094
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7475726e7c3e']
        '!74686f75676874': [3c7c6368616e6e656c3e, 74686f75676874, 0a]
        '!616e73776572': [0a, 3c6368616e6e656c7c3e]
    limit-in-reasoning stream:
      fingerprint: 8f58bb4ef094
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7475726e7c3e']
        '!74686f75676874': [3c7c6368616e6e656c3e, 74686f75676874, 0a]
        '!616e73776572': [0a, 3c6368616e6e656c7c3e]
    limit-after-reasoning whole:
      fingerprint: 7e584fea053e
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7475726e7c3e']
        '!74686f75676874': [3c7c6368616e6e656c3e, 74686f75676874, 0a]
        '!616e73776572': [0a, 3c6368616e6e656c7c3e]
    limit-after-reasoning stream:
      fingerprint: 7e584fea053e
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7475726e7c3e']
        '!74686f75676874': [3c7c6368616e6e656c3e, 74686f75676874, 0a]
        '!616e73776572': [0a, 3c6368616e6e656c7c3e]
    limit-in-call-opening whole:
      fingerprint: b6729165af80
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': [3c7c746f6f6c5f726573706f6e73653e]
        '!617267756d656e74': [3c7c746f6f6c5f63616c6c3e, 63616c6c, 3a, 6e6f7465, 7b, '74657874', 3a, 3c7c227c3e]
        '!636c6f73696e67': [3c7c227c3e, 7d, 3c746f6f6c5f63616c6c7c3e]
    limit-in-call-opening stream:
      fingerprint: b6729165af80
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': [3c7c746f6f6c5f726573706f6e73653e]
        '!617267756d656e74': [3c7c746f6f6c5f63616c6c3e, 63616c6c, 3a, 6e6f7465, 7b, '74657874', 3a, 3c7c227c3e]
        '!636c6f73696e67': [3c7c227c3e, 7d, 3c746f6f6c5f63616c6c7c3e]
    limit-in-argument whole:
      fingerprint: 96ffcaadf52a
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': [3c7c746f6f6c5f726573706f6e73653e]
        '!617267756d656e74': [3c7c746f6f6c5f63616c6c3e, 63616c6c, 3a, 6e6f7465, 7b, '74657874', 3a, 3c7c227c3e]
        '!636c6f73696e67': [3c7c227c3e, 7d, 3c746f6f6c5f63616c6c7c3e]
    limit-in-argument stream:
      fingerprint: 96ffcaadf52a
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': [3c7c746f6f6c5f726573706f6e73653e]
        '!617267756d656e74': [3c7c746f6f6c5f63616c6c3e, 63616c6c, 3a, 6e6f7465, 7b, '74657874', 3a, 3c7c227c3e]
        '!636c6f73696e67': [3c7c227c3e, 7d, 3c746f6f6c5f63616c6c7c3e]
    limit-in-call-closing whole:
      fingerprint: 2e1e1029610c
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': [3c7c746f6f6c5f726573706f6e73653e]
        '!617267756d656e74': [3c7c746f6f6c5f63616c6c3e, 63616c6c, 3a, 6e6f7465, 7b, '74657874', 3a, 3c7c227c3e]
        '!636c6f73696e67': [3c7c227c3e, 7d, 3c746f6f6c5f63616c6c7c3e]
    limit-in-call-closing stream:
      fingerprint: 2e1e1029610c
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': [3c7c746f6f6c5f726573706f6e73653e]
        '!617267756d656e74': [3c7c746f6f6c5f63616c6c3e, 63616c6c, 3a, 6e6f7465, 7b, '74657874', 3a, 3c7c227c3e]
        '!636c6f73696e67': [3c7c227c3e, 7d, 3c746f6f6c5f63616c6c7c3e]
    stop-in-argument whole:
      fingerprint: 37985f503bb6
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
      spelling:
        '!656e64': [3c7c746f6f6c5f726573706f6e73653e]
        '!617267756d656e74': [3c7c746f6f6c5f63616c6c3e, 63616c6c, 3a, 6e6f7465, 7b, '74657874', 3a, 3c7c227c3e]
        '!636c6f73696e67': [3c7c227c3e, 7d, 3c746f6f6c5f63616c6c7c3e]
    stop-in-argument stream:
      fingerprint: 37985f503bb6
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
      spelling:
        '!656e64': [3c7c746f6f6c5f726573706f6e73653e]
        '!617267756d656e74': [3c7c746f6f6c5f63616c6c3e, 63616c6c, 3a, 6e6f7465, 7b, '74657874', 3a, 3c7c227c3e]
        '!636c6f73696e67': [3c7c227c3e, 7d, 3c746f6f6c5f63616c6c7c3e]
    stop-opens-reasoning whole:
      fingerprint: 9fb3286ce680
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
      backing: {marker-leaked: 1}
      spelling:
        '!656e64': ['!3c7475726e7c3e']
        '!74686f75676874': [3c7c6368616e6e656c3e, 74686f75676874, 0a]
        '!616e73776572': [0a, 3c6368616e6e656c7c3e]
    stop-opens-reasoning stream:
      fingerprint: 9fb3286ce680
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
      spelling:
        '!656e64': ['!3c7475726e7c3e']
        '!74686f75676874': [3c7c6368616e6e656c3e, 74686f75676874, 0a]
        '!616e73776572': [0a, 3c6368616e6e656c7c3e]
    stop-opens-answer whole:
      fingerprint: 3585703f1654
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
      spelling:
        '!656e64': ['!3c7475726e7c3e']
        '!74686f75676874': [3c7c6368616e6e656c3e, 74686f75676874, 0a]
        '!616e73776572': [0a, 3c6368616e6e656c7c3e]
    stop-opens-answer stream:
      fingerprint: 3585703f1654
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
      spelling:
        '!656e64': ['!3c7475726e7c3e']
        '!74686f75676874': [3c7c6368616e6e656c3e, 74686f75676874, 0a]
        '!616e73776572': [0a, 3c6368616e6e656c7c3e]
    stop-inside-marker whole:
      fingerprint: 07ba4c55c60e
      recording: 0
      way: scripted
      stops:
      - ['>', ']']
      backing: {marker-leaked: 2}
      spelling:
        '!656e64': ['!3c7475726e7c3e']
        '!74686f75676874': [3c7c6368616e6e656c3e, 74686f75676874, 0a]
        '!616e73776572': [0a, 3c6368616e6e656c7c3e]
    stop-inside-marker whole 0 list-order:
      fingerprint: 07ba4c55c60e
      recording: 0
      way: scripted
      stops:
      - [']', '>']
      spelling:
        '!656e64': ['!3c7475726e7c3e']
        '!74686f75676874': [3c7c6368616e6e656c3e, 74686f75676874, 0a]
        '!616e73776572': [0a, 3c6368616e6e656c7c3e]
      varies: {cell: stop-inside-marker whole, attempt: 0, code: list-order, mode: whole, case: '{"id":"stop-inside-marker","emits":["Hello"," there"],"thinks":["Let"," me"," see"," now"],"stop":["]",">"],"observe":"stop-in-format"}'}
    stop-inside-marker stream:
      fingerprint: 07ba4c55c60e
      recording: 0
      way: scripted
      stops:
      - ['>', ']']
      spelling:
        '!656e64': ['!3c7475726e7c3e']
        '!74686f75676874': [3c7c6368616e6e656c3e, 74686f75676874, 0a]
        '!616e73776572': [0a, 3c6368616e6e656c7c3e]
    blank-line-in-reasoning whole:
      fingerprint: 91797a34fd46
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
      spelling:
        '!656e64': ['!3c7475726e7c3e']
        '!74686f75676874': [3c7c6368616e6e656c3e, 74686f75676874, 0a]
        '!616e73776572': [0a, 3c6368616e6e656c7c3e]
    blank-line-in-reasoning stream:
      fingerprint: 91797a34fd46
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
      spelling:
        '!656e64': ['!3c7475726e7c3e']
        '!74686f75676874': [3c7c6368616e6e656c3e, 74686f75676874, 0a]
        '!616e73776572': [0a, 3c6368616e6e656c7c3e]
    newline-around-reasoning whole:
      fingerprint: 98f532f76c10
      recording: 0
      way: scripted
      stops:
      - - "\n"
      backing: {marker-leaked: 3}
      spelling:
        '!656e64': ['!3c7475726e7c3e']
        '!74686f75676874': [3c7c6368616e6e656c3e, 74686f75676874, 0a]
        '!616e73776572': [0a, 3c6368616e6e656c7c3e]
    newline-around-reasoning stream:
      fingerprint: 98f532f76c10
      recording: 0
      way: scripted
      stops:
      - - "\n"
      spelling:
        '!656e64': ['!3c7475726e7c3e']
        '!74686f75676874': [3c7c6368616e6e656c3e, 74686f75676874, 0a]
        '!616e73776572': [0a, 3c6368616e6e656c7c3e]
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
        '!656e64': [3c7c746f6f6c5f726573706f6e73653e]
        '!617267756d656e74': [3c7c746f6f6c5f63616c6c3e, 63616c6c, 3a, 6e6f7465, 7b, '74657874', 3a, 3c7c227c3e]
        '!636c6f73696e67': [3c7c227c3e, 7d, 3c746f6f6c5f63616c6c7c3e]
    brace-closes-call stream:
      fingerprint: 5fc95db06954
      recording: 0
      way: scripted
      stops:
      - ['}']
      spelling:
        '!656e64': [3c7c746f6f6c5f726573706f6e73653e]
        '!617267756d656e74': [3c7c746f6f6c5f63616c6c3e, 63616c6c, 3a, 6e6f7465, 7b, '74657874', 3a, 3c7c227c3e]
        '!636c6f73696e67': [3c7c227c3e, 7d, 3c746f6f6c5f63616c6c7c3e]
    tag-start-then-stop whole:
      fingerprint: c87f2525238e
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7475726e7c3e']
    tag-start-then-stop stream:
      fingerprint: c87f2525238e
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7475726e7c3e']
    tag-start-then-stop stream 0 tag-start:
      fingerprint: c87f2525238e
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7475726e7c3e']
      varies: {cell: tag-start-then-stop stream, attempt: 0, code: tag-start, mode: stream, case: '{"id":"tag-start-then-stop","emits":[{"bytes":"41"},{"bytes":"454e44"},{"bytes":"206d6f7265"}],"stop":["END"],"echo":false}'}
    tag-start-then-stop stream 0 other-tokens:
      fingerprint: c87f2525238e
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7475726e7c3e']
      varies: {cell: tag-start-then-stop stream, attempt: 0, code: other-tokens, mode: stream, case: '{"id":"tag-start-then-stop","emits":[{"bytes":"3c"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"206d6f7265"}],"stop":["END"],"echo":false}'}
    tag-start-then-stop stream 0 stop-text:
      fingerprint: c87f2525238e
      recording: 0
      way: scripted
      stops:
      - [BCA]
      spelling:
        '!656e64': ['!3c7475726e7c3e']
      varies: {cell: tag-start-then-stop stream, attempt: 0, code: stop-text, mode: stream, case: '{"id":"tag-start-then-stop","emits":[{"bytes":"3c"},{"bytes":"424341"},{"bytes":"206d6f7265"}],"stop":["BCA"],"echo":false}'}
    text-tag-start-then-stop whole:
      fingerprint: 4d6620f25855
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7475726e7c3e']
    text-tag-start-then-stop stream:
      fingerprint: 4d6620f25855
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7475726e7c3e']
    tag-start-then-end whole:
      fingerprint: c8b6a2013702
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7475726e7c3e']
    tag-start-then-end stream:
      fingerprint: c8b6a2013702
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7475726e7c3e']
    text-tag-start-then-end whole:
      fingerprint: 549aa199b900
      recording: 0
      way: scripted
      stops:
      - []
      backing: {held-text-lost: 1}
      spelling:
        '!656e64': ['!3c7475726e7c3e']
    text-tag-start-then-end whole 0 tag-start:
      fingerprint: 549aa199b900
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7475726e7c3e']
      varies: {cell: text-tag-start-then-end whole, attempt: 0, code: tag-start, mode: whole, case: '{"id":"text-tag-start-then-end","emits":[{"bytes":"61"},{"bytes":"2062"},{"bytes":"2043"}],"stop":[],"echo":false}'}
    text-tag-start-then-end stream:
      fingerprint: 549aa199b900
      recording: 0
      way: scripted
      stops:
      - []
      backing: {held-text-lost: 2}
      spelling:
        '!656e64': ['!3c7475726e7c3e']
    tag-start-at-limit whole:
      fingerprint: 60be35ab3af4
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7475726e7c3e']
    tag-start-at-limit stream:
      fingerprint: 60be35ab3af4
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7475726e7c3e']
    text-tag-start-at-limit whole:
      fingerprint: f022340e2b09
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7475726e7c3e']
    text-tag-start-at-limit stream:
      fingerprint: f022340e2b09
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7475726e7c3e']
interactions:
- stopcheck:
    cells: [text-after-end whole, second-end-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sm6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kit3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dachizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhip6ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftjw76276276276276276276276276276276276276276276276276276276276276ff5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a b"}}],"created":1798611755,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":499,"total_tokens":502,"prompt_tokens_details":{"cached_tokens":19}},"id":"chatcmpl-1cEEHc7NLSuJyvay5MdDH0XxkHcZ5cL1","timings":{"cache_n":19,"prompt_n":480,"prompt_ms":157.186,"prompt_per_token_ms":0.3274708333333333,"prompt_per_second":3053.707073149008,"predicted_n":3,"predicted_ms":12.031,"predicted_per_token_ms":4.0103333333333335,"predicted_per_second":249.3558307705095}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sm6znz3t6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kit3ylymq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dachrgru7hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhip6furuqxftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftjw73p3mc76276276276276276276276276276276276276276276276276276276ff5acawm5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a b"}}],"created":1798611755,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":499,"total_tokens":502,"prompt_tokens_details":{"cached_tokens":22}},"id":"chatcmpl-cwRA8VqWvXU6IHutRsbvdUFbBe9kQVta","timings":{"cache_n":22,"prompt_n":477,"prompt_ms":78.339,"prompt_per_token_ms":0.16423270440251572,"prompt_per_second":6088.92122697507,"predicted_n":3,"predicted_ms":58.818,"predicted_per_token_ms":19.605999999999998,"predicted_per_second":51.00479445067837}}'
- stopcheck:
    cells: [text-after-end stream, second-end-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sm6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kit3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dachizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhip6ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftjw76276276276276276276276276276276276276276276276276276276276276ff5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611755,"id":"chatcmpl-fUcKmf3f9bDEnX7ikd7pOOWCD5OVxvnx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798611755,"id":"chatcmpl-fUcKmf3f9bDEnX7ikd7pOOWCD5OVxvnx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798611755,"id":"chatcmpl-fUcKmf3f9bDEnX7ikd7pOOWCD5OVxvnx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611755,"id":"chatcmpl-fUcKmf3f9bDEnX7ikd7pOOWCD5OVxvnx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611755,"id":"chatcmpl-fUcKmf3f9bDEnX7ikd7pOOWCD5OVxvnx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":499,"total_tokens":502,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":1.71,"prompt_per_token_ms":1.71,"prompt_per_second":584.7953216374269,"predicted_n":3,"predicted_ms":7.086,"predicted_per_token_ms":2.362,"predicted_per_second":423.3700254022015}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sm6znz3t6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kit3ylymq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dachrgru7hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhip6furuqxftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftjw73p3mc76276276276276276276276276276276276276276276276276276276ff5acawm5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611755,"id":"chatcmpl-NeJtDF03Qb4wEFDPJ5ADhRSOcsI3okOK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798611755,"id":"chatcmpl-NeJtDF03Qb4wEFDPJ5ADhRSOcsI3okOK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798611755,"id":"chatcmpl-NeJtDF03Qb4wEFDPJ5ADhRSOcsI3okOK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611755,"id":"chatcmpl-NeJtDF03Qb4wEFDPJ5ADhRSOcsI3okOK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611755,"id":"chatcmpl-NeJtDF03Qb4wEFDPJ5ADhRSOcsI3okOK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":499,"total_tokens":502,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":1.444,"prompt_per_token_ms":1.444,"prompt_per_second":692.5207756232687,"predicted_n":3,"predicted_ms":2.576,"predicted_per_token_ms":0.8586666666666667,"predicted_per_second":1164.5962732919254}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nwrwrwr6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky5c3c3c33d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5qeoeoeohizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizfswswswftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftujmdmdmd7627627627627627627627627627627627627627627627627627627623v5v5v55eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one two one two one two one"}}],"created":1798611755,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":499,"total_tokens":507,"prompt_tokens_details":{"cached_tokens":19}},"id":"chatcmpl-pegg0LVlHaDtXIBPRQU15fL4BbkMALX7","timings":{"cache_n":19,"prompt_n":480,"prompt_ms":157.46,"prompt_per_token_ms":0.3280416666666667,"prompt_per_second":3048.3932427283116,"predicted_n":8,"predicted_ms":27.41,"predicted_per_token_ms":3.42625,"predicted_per_second":291.86428310835464}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nwrwrwr6wrwdk56ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6k5c3c3c33c3cl3z3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dqeoeoeoheoeqkbhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhifswswswfswst7iftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftjmdmdmd7mdmgo4762762762762762762762762762762762762762762762762763v5v5v55v5vjyv5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one two one two one two one"}}],"created":1798611755,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":499,"total_tokens":507,"prompt_tokens_details":{"cached_tokens":27}},"id":"chatcmpl-yKL2TPGREAYZ0Sh3Qj8k6GTxknrITQl0","timings":{"cache_n":27,"prompt_n":472,"prompt_ms":51.849,"prompt_per_token_ms":0.10984957627118644,"prompt_per_second":9103.357827537659,"predicted_n":8,"predicted_ms":16.537,"predicted_per_token_ms":2.067125,"predicted_per_second":483.7636814416158}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwrwrwr6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky5c3c3c33d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5qeoeoeohizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizfswswswftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftujmdmdmd7627627627627627627627627627627627627627627627627627627623v5v5v55eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611755,"id":"chatcmpl-QmF6r8iWErjzI1ywmwrHoERSY2mxKpuU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798611755,"id":"chatcmpl-QmF6r8iWErjzI1ywmwrHoERSY2mxKpuU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798611755,"id":"chatcmpl-QmF6r8iWErjzI1ywmwrHoERSY2mxKpuU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798611755,"id":"chatcmpl-QmF6r8iWErjzI1ywmwrHoERSY2mxKpuU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798611755,"id":"chatcmpl-QmF6r8iWErjzI1ywmwrHoERSY2mxKpuU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798611755,"id":"chatcmpl-QmF6r8iWErjzI1ywmwrHoERSY2mxKpuU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798611755,"id":"chatcmpl-QmF6r8iWErjzI1ywmwrHoERSY2mxKpuU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798611755,"id":"chatcmpl-QmF6r8iWErjzI1ywmwrHoERSY2mxKpuU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611755,"id":"chatcmpl-QmF6r8iWErjzI1ywmwrHoERSY2mxKpuU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611755,"id":"chatcmpl-QmF6r8iWErjzI1ywmwrHoERSY2mxKpuU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":499,"total_tokens":507,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":1.539,"prompt_per_token_ms":1.539,"prompt_per_second":649.7725795971411,"predicted_n":8,"predicted_ms":11.628,"predicted_per_token_ms":1.4535,"predicted_per_second":687.9944960440316}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwrwrwr6wrwdk56ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6k5c3c3c33c3cl3z3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dqeoeoeoheoeqkbhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhifswswswfswst7iftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftjmdmdmd7mdmgo4762762762762762762762762762762762762762762762762763v5v5v55v5vjyv5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611755,"id":"chatcmpl-Npte5P2EPz9OOk5X1poJCqpAE9IQVOHs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798611755,"id":"chatcmpl-Npte5P2EPz9OOk5X1poJCqpAE9IQVOHs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798611755,"id":"chatcmpl-Npte5P2EPz9OOk5X1poJCqpAE9IQVOHs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798611755,"id":"chatcmpl-Npte5P2EPz9OOk5X1poJCqpAE9IQVOHs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798611755,"id":"chatcmpl-Npte5P2EPz9OOk5X1poJCqpAE9IQVOHs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798611755,"id":"chatcmpl-Npte5P2EPz9OOk5X1poJCqpAE9IQVOHs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798611755,"id":"chatcmpl-Npte5P2EPz9OOk5X1poJCqpAE9IQVOHs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798611755,"id":"chatcmpl-Npte5P2EPz9OOk5X1poJCqpAE9IQVOHs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611755,"id":"chatcmpl-Npte5P2EPz9OOk5X1poJCqpAE9IQVOHs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611755,"id":"chatcmpl-Npte5P2EPz9OOk5X1poJCqpAE9IQVOHs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":499,"total_tokens":507,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":1.492,"prompt_per_token_ms":1.492,"prompt_per_second":670.2412868632708,"predicted_n":8,"predicted_ms":17.521,"predicted_per_token_ms":2.190125,"predicted_per_second":456.5949432110039}}

        data: [DONE]

- stopcheck:
    cells: [second-end-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smkznz3t6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kitdylymq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dacirgru7hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhip6turuqxftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftjw63p3mc76276276276276276276276276276276276276276276276276276276ffeacawm5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a b"}}],"created":1798611755,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":499,"total_tokens":502,"prompt_tokens_details":{"cached_tokens":21}},"id":"chatcmpl-rZTLBX6J5ZSo4JYaaJcwNi7n95xJAFu4","timings":{"cache_n":21,"prompt_n":478,"prompt_ms":90.03,"prompt_per_token_ms":0.18834728033472803,"prompt_per_second":5309.341330667556,"predicted_n":3,"predicted_ms":78.466,"predicted_per_token_ms":26.15533333333333,"predicted_per_second":38.23312007748579}}'
- stopcheck:
    cells: [second-end-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smkznz3t6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kitdylymq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dacirgru7hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhip6turuqxftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftjw63p3mc76276276276276276276276276276276276276276276276276276276ffeacawm5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611755,"id":"chatcmpl-hnyJesDGirtoByY6MFbxIutSKOS1SrJc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798611755,"id":"chatcmpl-hnyJesDGirtoByY6MFbxIutSKOS1SrJc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798611755,"id":"chatcmpl-hnyJesDGirtoByY6MFbxIutSKOS1SrJc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611755,"id":"chatcmpl-hnyJesDGirtoByY6MFbxIutSKOS1SrJc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611755,"id":"chatcmpl-hnyJesDGirtoByY6MFbxIutSKOS1SrJc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":499,"total_tokens":502,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":4.124,"prompt_per_token_ms":4.124,"prompt_per_second":242.48302618816686,"predicted_n":3,"predicted_ms":6.336,"predicted_per_token_ms":2.112,"predicted_per_second":473.4848484848485}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "cpgcw6glnewdlkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wq4lmr4x5wclxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53rnbznhbvqaeqvnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhbwyi73ybfkstbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufon23bc2tjdmgtqv7627627627627627627627627627627627627627627627627o7twbmt43ivj4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\":\"one, two three\"}"},"id":"MVFAGaRKQ44wbRxOPcfnKNF0DuffcOr7"}]}}],"created":1798611755,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":624,"total_tokens":640,"prompt_tokens_details":{"cached_tokens":11}},"id":"chatcmpl-lNiLn86n0bvHBnOjMnUm73mpKecGbYnO","timings":{"cache_n":11,"prompt_n":613,"prompt_ms":74.469,"prompt_per_token_ms":0.12148287112561174,"prompt_per_second":8231.61315446696,"predicted_n":16,"predicted_ms":24.597,"predicted_per_token_ms":1.5373125,"predicted_per_second":650.4858316054803}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "cpgcw6glnewdlklyznz3t6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wq4lmr4x5wclxvq5ylymq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53rnbznhbvqaeqvnrzrgru7hizhizhizhizhizhizhizhizhizhizhizhizhizhizhbwyi73ybfkstbw5uuruqxftuftuftuftuftuftuftuftuftuftuftuftuftuftufon23bc2tjdmgtqv23p3mc7627627627627627627627627627627627627627627o7twbmt43ivj4itbacawm5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\":\"one, two three\"}"},"id":"weAH3PzK2yhOaOTFA87TSMSvctlOK4oi"}]}}],"created":1798611756,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":624,"total_tokens":640,"prompt_tokens_details":{"cached_tokens":159}},"id":"chatcmpl-5CFUCpZbSwWGenuniYADyEi6TjMZHAEZ","timings":{"cache_n":159,"prompt_n":465,"prompt_ms":53.24,"prompt_per_token_ms":0.11449462365591398,"prompt_per_second":8734.034560480843,"predicted_n":16,"predicted_ms":146.246,"predicted_per_token_ms":9.140375,"predicted_per_second":109.40470166705414}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cpgcw6glnewdlkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wq4lmr4x5wclxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53rnbznhbvqaeqvnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhbwyi73ybfkstbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufon23bc2tjdmgtqv7627627627627627627627627627627627627627627627627o7twbmt43ivj4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611756,"id":"chatcmpl-knKjCfoADbwe8LqonL3RZR8rbji7VyDx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"4HmucSchqUaYlzcVZGNB9gMm1A9dUZcw","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611756,"id":"chatcmpl-knKjCfoADbwe8LqonL3RZR8rbji7VyDx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"text"}}]}}],"created":1798611756,"id":"chatcmpl-knKjCfoADbwe8LqonL3RZR8rbji7VyDx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611756,"id":"chatcmpl-knKjCfoADbwe8LqonL3RZR8rbji7VyDx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611756,"id":"chatcmpl-knKjCfoADbwe8LqonL3RZR8rbji7VyDx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611756,"id":"chatcmpl-knKjCfoADbwe8LqonL3RZR8rbji7VyDx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611756,"id":"chatcmpl-knKjCfoADbwe8LqonL3RZR8rbji7VyDx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]}}],"created":1798611756,"id":"chatcmpl-knKjCfoADbwe8LqonL3RZR8rbji7VyDx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" three"}}]}}],"created":1798611756,"id":"chatcmpl-knKjCfoADbwe8LqonL3RZR8rbji7VyDx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611756,"id":"chatcmpl-knKjCfoADbwe8LqonL3RZR8rbji7VyDx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798611756,"id":"chatcmpl-knKjCfoADbwe8LqonL3RZR8rbji7VyDx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798611756,"id":"chatcmpl-knKjCfoADbwe8LqonL3RZR8rbji7VyDx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611756,"id":"chatcmpl-knKjCfoADbwe8LqonL3RZR8rbji7VyDx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":624,"total_tokens":640,"prompt_tokens_details":{"cached_tokens":623}},"timings":{"cache_n":623,"prompt_n":1,"prompt_ms":1.672,"prompt_per_token_ms":1.672,"prompt_per_second":598.0861244019139,"predicted_n":16,"predicted_ms":85.205,"predicted_per_token_ms":5.3253125,"predicted_per_second":187.78240713573146}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cpgcw6glnewdlklyznz3t6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wq4lmr4x5wclxvq5ylymq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53rnbznhbvqaeqvnrzrgru7hizhizhizhizhizhizhizhizhizhizhizhizhizhizhbwyi73ybfkstbw5uuruqxftuftuftuftuftuftuftuftuftuftuftuftuftuftufon23bc2tjdmgtqv23p3mc7627627627627627627627627627627627627627627o7twbmt43ivj4itbacawm5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611756,"id":"chatcmpl-oxzvqh9NDj3BapSolU94GnyZr9pQ32yW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"GacmgRS3NUEWHUPqOReUTkRXOI1sYALN","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611756,"id":"chatcmpl-oxzvqh9NDj3BapSolU94GnyZr9pQ32yW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"text"}}]}}],"created":1798611756,"id":"chatcmpl-oxzvqh9NDj3BapSolU94GnyZr9pQ32yW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611756,"id":"chatcmpl-oxzvqh9NDj3BapSolU94GnyZr9pQ32yW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611756,"id":"chatcmpl-oxzvqh9NDj3BapSolU94GnyZr9pQ32yW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611756,"id":"chatcmpl-oxzvqh9NDj3BapSolU94GnyZr9pQ32yW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611756,"id":"chatcmpl-oxzvqh9NDj3BapSolU94GnyZr9pQ32yW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]}}],"created":1798611756,"id":"chatcmpl-oxzvqh9NDj3BapSolU94GnyZr9pQ32yW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" three"}}]}}],"created":1798611756,"id":"chatcmpl-oxzvqh9NDj3BapSolU94GnyZr9pQ32yW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611756,"id":"chatcmpl-oxzvqh9NDj3BapSolU94GnyZr9pQ32yW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798611756,"id":"chatcmpl-oxzvqh9NDj3BapSolU94GnyZr9pQ32yW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798611756,"id":"chatcmpl-oxzvqh9NDj3BapSolU94GnyZr9pQ32yW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611756,"id":"chatcmpl-oxzvqh9NDj3BapSolU94GnyZr9pQ32yW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":624,"total_tokens":640,"prompt_tokens_details":{"cached_tokens":623}},"timings":{"cache_n":623,"prompt_n":1,"prompt_ms":1.681,"prompt_per_token_ms":1.681,"prompt_per_second":594.883997620464,"predicted_n":16,"predicted_ms":40.067,"predicted_per_token_ms":2.5041875,"predicted_per_second":399.3311203733746}}

        data: [DONE]

- stopcheck:
    cells: [limit-in-first-marker whole, limit-in-first-marker whole 0 at-limit, limit-in-reasoning whole, limit-after-reasoning whole, stop-inside-marker whole, stop-inside-marker whole 0 list-order, newline-around-reasoning whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ftzu6xkzqtk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kr2y6h62yxnp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dqirizltrqd6hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhixsup62nuj7cftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuft2b3uwck3pf776276276276276276276276276276276276276276276276276276h4aui7haymo5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there","reasoning_content":"Let me see now\n"}}],"created":1798611756,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":499,"total_tokens":511,"prompt_tokens_details":{"cached_tokens":19}},"id":"chatcmpl-hsB98snA10E9k4bvVZxVeEJq3mmdf5ps","timings":{"cache_n":19,"prompt_n":480,"prompt_ms":66.114,"prompt_per_token_ms":0.1377375,"prompt_per_second":7260.186949813957,"predicted_n":12,"predicted_ms":55.975,"predicted_per_token_ms":4.664583333333334,"predicted_per_second":214.3814202769093}}'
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
    body: '{"model": "scripted", "max_tokens": 1, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ftzu6xkzqtk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kr2y6h62yxnp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dqirizltrqd6hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhixsup62nuj7cftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuft2b3uwck3pf776276276276276276276276276276276276276276276276276276h4aui7haymo5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<|channel>"}}],"created":1798611756,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":499,"total_tokens":500,"prompt_tokens_details":{"cached_tokens":498}},"id":"chatcmpl-sJVxyJewqrVf6VsWwnApLxQ7ZFRTQd5T","timings":{"cache_n":498,"prompt_n":1,"prompt_ms":1.815,"prompt_per_token_ms":1.815,"prompt_per_second":550.9641873278237,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ftzu6xkzqtk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kr2y6h62yxnp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dqirizltrqd6hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhixsup62nuj7cftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuft2b3uwck3pf776276276276276276276276276276276276276276276276276276h4aui7haymo5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there","reasoning_content":"Let me see now\n"}}],"created":1798611760,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":499,"total_tokens":511,"prompt_tokens_details":{"cached_tokens":498}},"id":"chatcmpl-W0uQW2m5k9ivVAO6EW6OVywPIK5o5oSj","timings":{"cache_n":498,"prompt_n":1,"prompt_ms":72.213,"prompt_per_token_ms":72.213,"prompt_per_second":13.847922119286002,"predicted_n":12,"predicted_ms":48.333,"predicted_per_token_ms":4.02775,"predicted_per_second":248.2775743280988}}'
- stopcheck:
    cells: [limit-in-first-marker stream, limit-in-reasoning stream, limit-after-reasoning stream, stop-inside-marker stream, newline-around-reasoning stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ftzu6xkzqtk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kr2y6h62yxnp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dqirizltrqd6hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhixsup62nuj7cftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuft2b3uwck3pf776276276276276276276276276276276276276276276276276276h4aui7haymo5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611756,"id":"chatcmpl-q6aqGHvWAqo4RoDAChZke4xn7JQwF50b","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798611756,"id":"chatcmpl-q6aqGHvWAqo4RoDAChZke4xn7JQwF50b","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798611756,"id":"chatcmpl-q6aqGHvWAqo4RoDAChZke4xn7JQwF50b","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798611756,"id":"chatcmpl-q6aqGHvWAqo4RoDAChZke4xn7JQwF50b","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" now"}}],"created":1798611756,"id":"chatcmpl-q6aqGHvWAqo4RoDAChZke4xn7JQwF50b","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798611756,"id":"chatcmpl-q6aqGHvWAqo4RoDAChZke4xn7JQwF50b","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798611756,"id":"chatcmpl-q6aqGHvWAqo4RoDAChZke4xn7JQwF50b","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798611756,"id":"chatcmpl-q6aqGHvWAqo4RoDAChZke4xn7JQwF50b","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611756,"id":"chatcmpl-q6aqGHvWAqo4RoDAChZke4xn7JQwF50b","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611756,"id":"chatcmpl-q6aqGHvWAqo4RoDAChZke4xn7JQwF50b","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":499,"total_tokens":511,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":5.917,"prompt_per_token_ms":5.917,"prompt_per_second":169.00456312320432,"predicted_n":12,"predicted_ms":64.601,"predicted_per_token_ms":5.383416666666666,"predicted_per_second":185.755638457609}}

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
    body: '{"model": "scripted", "max_tokens": 1, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ftzu6xkzqtk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kr2y6h62yxnp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dqirizltrqd6hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhixsup62nuj7cftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuft2b3uwck3pf776276276276276276276276276276276276276276276276276276h4aui7haymo5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611756,"id":"chatcmpl-osP7biKbdTHSd59QEFEf9XM5Di8uT9fR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611756,"id":"chatcmpl-osP7biKbdTHSd59QEFEf9XM5Di8uT9fR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611756,"id":"chatcmpl-osP7biKbdTHSd59QEFEf9XM5Di8uT9fR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":1,"prompt_tokens":499,"total_tokens":500,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":3.757,"prompt_per_token_ms":3.757,"prompt_per_second":266.1698163428267,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}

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
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ftzu6xkzqtk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kr2y6h62yxnp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dqirizltrqd6hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhixsup62nuj7cftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuft2b3uwck3pf776276276276276276276276276276276276276276276276276276h4aui7haymo5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Let me"}}],"created":1798611756,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":499,"total_tokens":504,"prompt_tokens_details":{"cached_tokens":498}},"id":"chatcmpl-h5fkvl4VGsdLSJkssfTuaqO7TUZ2pgP8","timings":{"cache_n":498,"prompt_n":1,"prompt_ms":3.281,"prompt_per_token_ms":3.281,"prompt_per_second":304.7851264858275,"predicted_n":5,"predicted_ms":11.938,"predicted_per_token_ms":2.3876,"predicted_per_second":418.8306248952923}}'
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
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ftzu6xkzqtk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kr2y6h62yxnp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dqirizltrqd6hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhixsup62nuj7cftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuft2b3uwck3pf776276276276276276276276276276276276276276276276276276h4aui7haymo5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611756,"id":"chatcmpl-kMxgfkWCivzk4h5Sqjso2ySCYnJkdn1Y","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798611756,"id":"chatcmpl-kMxgfkWCivzk4h5Sqjso2ySCYnJkdn1Y","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798611756,"id":"chatcmpl-kMxgfkWCivzk4h5Sqjso2ySCYnJkdn1Y","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611756,"id":"chatcmpl-kMxgfkWCivzk4h5Sqjso2ySCYnJkdn1Y","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611756,"id":"chatcmpl-kMxgfkWCivzk4h5Sqjso2ySCYnJkdn1Y","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":499,"total_tokens":504,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":4.262,"prompt_per_token_ms":4.262,"prompt_per_second":234.63162834350072,"predicted_n":5,"predicted_ms":6.82,"predicted_per_token_ms":1.364,"predicted_per_second":733.1378299120234}}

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
    body: '{"model": "scripted", "max_tokens": 8, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ftzu6xkzqtk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kr2y6h62yxnp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dqirizltrqd6hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhixsup62nuj7cftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuft2b3uwck3pf776276276276276276276276276276276276276276276276276276h4aui7haymo5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Let me see now\n"}}],"created":1798611756,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":499,"total_tokens":507,"prompt_tokens_details":{"cached_tokens":498}},"id":"chatcmpl-nS509CpqmuhfXrI1fZ3QU4uuCycBEjME","timings":{"cache_n":498,"prompt_n":1,"prompt_ms":1.711,"prompt_per_token_ms":1.711,"prompt_per_second":584.4535359438925,"predicted_n":8,"predicted_ms":31.14,"predicted_per_token_ms":3.8925,"predicted_per_second":256.9043031470777}}'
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
    body: '{"model": "scripted", "max_tokens": 8, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ftzu6xkzqtk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kr2y6h62yxnp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dqirizltrqd6hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhixsup62nuj7cftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuft2b3uwck3pf776276276276276276276276276276276276276276276276276276h4aui7haymo5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611756,"id":"chatcmpl-hFEjdP2HhP1qTNrS74hLjGntI0u5GWJ2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798611756,"id":"chatcmpl-hFEjdP2HhP1qTNrS74hLjGntI0u5GWJ2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798611756,"id":"chatcmpl-hFEjdP2HhP1qTNrS74hLjGntI0u5GWJ2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798611756,"id":"chatcmpl-hFEjdP2HhP1qTNrS74hLjGntI0u5GWJ2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" now"}}],"created":1798611756,"id":"chatcmpl-hFEjdP2HhP1qTNrS74hLjGntI0u5GWJ2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798611756,"id":"chatcmpl-hFEjdP2HhP1qTNrS74hLjGntI0u5GWJ2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611756,"id":"chatcmpl-hFEjdP2HhP1qTNrS74hLjGntI0u5GWJ2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611756,"id":"chatcmpl-hFEjdP2HhP1qTNrS74hLjGntI0u5GWJ2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":499,"total_tokens":507,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":1.819,"prompt_per_token_ms":1.819,"prompt_per_second":549.7526113249038,"predicted_n":8,"predicted_ms":22.472,"predicted_per_token_ms":2.809,"predicted_per_second":355.99857600569595}}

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
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "cpgcw6glnewdlkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wq4lmr4x5wclxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53rnbznhbvqaeqvnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhbwyi73ybfkstbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufon23bc2tjdmgtqv7627627627627627627627627627627627627627627627627o7twbmt43ivj4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<|tool_call>call:note"}}],"created":1798611756,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":624,"total_tokens":628,"prompt_tokens_details":{"cached_tokens":623}},"id":"chatcmpl-bWWX6vdSRpc3KsMVAgKZ7OJ4booGORBb","timings":{"cache_n":623,"prompt_n":1,"prompt_ms":6.728,"prompt_per_token_ms":6.728,"prompt_per_second":148.63258026159335,"predicted_n":4,"predicted_ms":12.945,"predicted_per_token_ms":3.23625,"predicted_per_second":308.9996137504828}}'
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
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cpgcw6glnewdlkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wq4lmr4x5wclxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53rnbznhbvqaeqvnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhbwyi73ybfkstbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufon23bc2tjdmgtqv7627627627627627627627627627627627627627627627627o7twbmt43ivj4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611756,"id":"chatcmpl-BVneL5LsWp1PFwR7b8tiJ2AlGvGBHnZJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611756,"id":"chatcmpl-BVneL5LsWp1PFwR7b8tiJ2AlGvGBHnZJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611756,"id":"chatcmpl-BVneL5LsWp1PFwR7b8tiJ2AlGvGBHnZJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":624,"total_tokens":628,"prompt_tokens_details":{"cached_tokens":623}},"timings":{"cache_n":623,"prompt_n":1,"prompt_ms":2.36,"prompt_per_token_ms":2.36,"prompt_per_second":423.7288135593221,"predicted_n":4,"predicted_ms":10.48,"predicted_per_token_ms":2.62,"predicted_per_second":381.6793893129771}}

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
    body: '{"model": "scripted", "max_tokens": 10, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "cpgcw6glnewdlkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wq4lmr4x5wclxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53rnbznhbvqaeqvnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhbwyi73ybfkstbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufon23bc2tjdmgtqv7627627627627627627627627627627627627627627627627o7twbmt43ivj4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\":\"one,"},"id":"nUKYMaKCmQkWmhq4Zp7HnOtxX24xmKdn"}]}}],"created":1798611756,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":624,"total_tokens":634,"prompt_tokens_details":{"cached_tokens":623}},"id":"chatcmpl-1nu3JNa333XXnRdskYs7nmtn85WVVBWw","timings":{"cache_n":623,"prompt_n":1,"prompt_ms":5.001,"prompt_per_token_ms":5.001,"prompt_per_second":199.9600079984003,"predicted_n":10,"predicted_ms":101.239,"predicted_per_token_ms":10.1239,"predicted_per_second":98.77616333626369}}'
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
    body: '{"model": "scripted", "max_tokens": 10, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cpgcw6glnewdlkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wq4lmr4x5wclxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53rnbznhbvqaeqvnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhbwyi73ybfkstbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufon23bc2tjdmgtqv7627627627627627627627627627627627627627627627627o7twbmt43ivj4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611756,"id":"chatcmpl-Ubs1ZDdteAievEEcuHOVAZay2iL8JkqI","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"3taMX6NfoUaUk9FBUNWROJblIbXkohsw","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611756,"id":"chatcmpl-Ubs1ZDdteAievEEcuHOVAZay2iL8JkqI","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"text"}}]}}],"created":1798611756,"id":"chatcmpl-Ubs1ZDdteAievEEcuHOVAZay2iL8JkqI","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611756,"id":"chatcmpl-Ubs1ZDdteAievEEcuHOVAZay2iL8JkqI","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611756,"id":"chatcmpl-Ubs1ZDdteAievEEcuHOVAZay2iL8JkqI","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611756,"id":"chatcmpl-Ubs1ZDdteAievEEcuHOVAZay2iL8JkqI","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611756,"id":"chatcmpl-Ubs1ZDdteAievEEcuHOVAZay2iL8JkqI","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611756,"id":"chatcmpl-Ubs1ZDdteAievEEcuHOVAZay2iL8JkqI","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611756,"id":"chatcmpl-Ubs1ZDdteAievEEcuHOVAZay2iL8JkqI","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":624,"total_tokens":634,"prompt_tokens_details":{"cached_tokens":623}},"timings":{"cache_n":623,"prompt_n":1,"prompt_ms":2.394,"prompt_per_token_ms":2.394,"prompt_per_second":417.7109440267335,"predicted_n":10,"predicted_ms":33.371,"predicted_per_token_ms":3.3371000000000004,"predicted_per_second":299.66138263761945}}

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
    body: '{"model": "scripted", "max_tokens": 13, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "cpgcw6glnewdlkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wq4lmr4x5wclxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53rnbznhbvqaeqvnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhbwyi73ybfkstbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufon23bc2tjdmgtqv7627627627627627627627627627627627627627627627627o7twbmt43ivj4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\":\"one, two three\""},"id":"luP6OJcQeEusXgtWERMKr60H8oxzxMxC"}]}}],"created":1798611756,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":624,"total_tokens":637,"prompt_tokens_details":{"cached_tokens":11}},"id":"chatcmpl-YIa0Isuxx6f5VUKFVLeXSh09SNc5SBvt","timings":{"cache_n":11,"prompt_n":613,"prompt_ms":71.938,"prompt_per_token_ms":0.11735399673735726,"prompt_per_second":8521.226611804608,"predicted_n":13,"predicted_ms":34.145,"predicted_per_token_ms":2.6265384615384617,"predicted_per_second":380.72924293454383}}'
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
    body: '{"model": "scripted", "max_tokens": 13, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cpgcw6glnewdlkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wq4lmr4x5wclxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53rnbznhbvqaeqvnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhbwyi73ybfkstbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufon23bc2tjdmgtqv7627627627627627627627627627627627627627627627627o7twbmt43ivj4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611756,"id":"chatcmpl-bCNjWelJUzNbxamJqmrDCvlUf2IlxnfW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"ae7ae1LEG7iFeZVCa8PXpJIANG1wWTtv","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611756,"id":"chatcmpl-bCNjWelJUzNbxamJqmrDCvlUf2IlxnfW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"text"}}]}}],"created":1798611756,"id":"chatcmpl-bCNjWelJUzNbxamJqmrDCvlUf2IlxnfW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611756,"id":"chatcmpl-bCNjWelJUzNbxamJqmrDCvlUf2IlxnfW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611756,"id":"chatcmpl-bCNjWelJUzNbxamJqmrDCvlUf2IlxnfW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611756,"id":"chatcmpl-bCNjWelJUzNbxamJqmrDCvlUf2IlxnfW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611756,"id":"chatcmpl-bCNjWelJUzNbxamJqmrDCvlUf2IlxnfW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]}}],"created":1798611756,"id":"chatcmpl-bCNjWelJUzNbxamJqmrDCvlUf2IlxnfW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" three"}}]}}],"created":1798611756,"id":"chatcmpl-bCNjWelJUzNbxamJqmrDCvlUf2IlxnfW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611756,"id":"chatcmpl-bCNjWelJUzNbxamJqmrDCvlUf2IlxnfW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611756,"id":"chatcmpl-bCNjWelJUzNbxamJqmrDCvlUf2IlxnfW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611756,"id":"chatcmpl-bCNjWelJUzNbxamJqmrDCvlUf2IlxnfW","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":624,"total_tokens":637,"prompt_tokens_details":{"cached_tokens":623}},"timings":{"cache_n":623,"prompt_n":1,"prompt_ms":1.809,"prompt_per_token_ms":1.809,"prompt_per_second":552.791597567717,"predicted_n":13,"predicted_ms":163.09,"predicted_per_token_ms":12.545384615384616,"predicted_per_second":79.71058924520203}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "cpgcw6glne5gwlkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kywq4lmr4x5wx4cxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5rnbznhbvqa6bevnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizbwyi73ybfklysbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuon23bc2tjda2mtqv762762762762762762762762762762762762762762762762o7twbmt43imtv4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\":\"one, Observation: two\"}"},"id":"3Lml8Gpi6g8PeIGGvrBSJAfzahTCSSwC"}]}}],"created":1798611756,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":624,"total_tokens":641,"prompt_tokens_details":{"cached_tokens":154}},"id":"chatcmpl-hKt9MtKrYDu991hIjDy5pQQucIVhvM30","timings":{"cache_n":154,"prompt_n":470,"prompt_ms":92.397,"prompt_per_token_ms":0.19658936170212768,"prompt_per_second":5086.745240646342,"predicted_n":17,"predicted_ms":200.577,"predicted_per_token_ms":11.79864705882353,"predicted_per_second":84.75548043893367}}'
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
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "cpgcw6glne5gwlkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kywq4lmr4x5wx4cxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5rnbznhbvqa6bevnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizbwyi73ybfklysbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuon23bc2tjda2mtqv762762762762762762762762762762762762762762762762o7twbmt43imtv4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\":\"one, "},"id":"DIpoYau2hSuD146ai9OZKJjCZtiatP0q"}]}}],"created":1798611756,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":624,"total_tokens":636,"prompt_tokens_details":{"cached_tokens":623}},"id":"chatcmpl-z0el4d0KtX8ZL0ngxaW2xmOu2TMmrp2d","timings":{"cache_n":623,"prompt_n":1,"prompt_ms":6.525,"prompt_per_token_ms":6.525,"prompt_per_second":153.2567049808429,"predicted_n":12,"predicted_ms":68.216,"predicted_per_token_ms":5.684666666666666,"predicted_per_second":175.91180954614754}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cpgcw6glne5gwlkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kywq4lmr4x5wx4cxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5rnbznhbvqa6bevnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizbwyi73ybfklysbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuon23bc2tjda2mtqv762762762762762762762762762762762762762762762762o7twbmt43imtv4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611757,"id":"chatcmpl-7VEgC4AllcjixH9NeLDUTuO729n6cEWB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"8aPwEj5L3RCcFD3w3Qf9U3HPbnlfEOQr","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611757,"id":"chatcmpl-7VEgC4AllcjixH9NeLDUTuO729n6cEWB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"text"}}]}}],"created":1798611757,"id":"chatcmpl-7VEgC4AllcjixH9NeLDUTuO729n6cEWB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611757,"id":"chatcmpl-7VEgC4AllcjixH9NeLDUTuO729n6cEWB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611757,"id":"chatcmpl-7VEgC4AllcjixH9NeLDUTuO729n6cEWB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611757,"id":"chatcmpl-7VEgC4AllcjixH9NeLDUTuO729n6cEWB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611757,"id":"chatcmpl-7VEgC4AllcjixH9NeLDUTuO729n6cEWB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" Observation"}}]}}],"created":1798611757,"id":"chatcmpl-7VEgC4AllcjixH9NeLDUTuO729n6cEWB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":"}}]}}],"created":1798611757,"id":"chatcmpl-7VEgC4AllcjixH9NeLDUTuO729n6cEWB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]}}],"created":1798611757,"id":"chatcmpl-7VEgC4AllcjixH9NeLDUTuO729n6cEWB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611757,"id":"chatcmpl-7VEgC4AllcjixH9NeLDUTuO729n6cEWB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798611757,"id":"chatcmpl-7VEgC4AllcjixH9NeLDUTuO729n6cEWB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798611757,"id":"chatcmpl-7VEgC4AllcjixH9NeLDUTuO729n6cEWB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611757,"id":"chatcmpl-7VEgC4AllcjixH9NeLDUTuO729n6cEWB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":624,"total_tokens":641,"prompt_tokens_details":{"cached_tokens":623}},"timings":{"cache_n":623,"prompt_n":1,"prompt_ms":5.5,"prompt_per_token_ms":5.5,"prompt_per_second":181.8181818181818,"predicted_n":17,"predicted_ms":103.622,"predicted_per_token_ms":6.095411764705882,"predicted_per_second":164.05782555827912}}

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
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cpgcw6glne5gwlkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kywq4lmr4x5wx4cxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5rnbznhbvqa6bevnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizbwyi73ybfklysbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuon23bc2tjda2mtqv762762762762762762762762762762762762762762762762o7twbmt43imtv4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611757,"id":"chatcmpl-CCVoijiAoZzgpvwHVUmzPolFXwtaiJVZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"kP8ACTfLZoAO7eUbXTiRIphGW60k4Uh6","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611757,"id":"chatcmpl-CCVoijiAoZzgpvwHVUmzPolFXwtaiJVZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"text"}}]}}],"created":1798611757,"id":"chatcmpl-CCVoijiAoZzgpvwHVUmzPolFXwtaiJVZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611757,"id":"chatcmpl-CCVoijiAoZzgpvwHVUmzPolFXwtaiJVZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611757,"id":"chatcmpl-CCVoijiAoZzgpvwHVUmzPolFXwtaiJVZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611757,"id":"chatcmpl-CCVoijiAoZzgpvwHVUmzPolFXwtaiJVZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611757,"id":"chatcmpl-CCVoijiAoZzgpvwHVUmzPolFXwtaiJVZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" "}}]}}],"created":1798611757,"id":"chatcmpl-CCVoijiAoZzgpvwHVUmzPolFXwtaiJVZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":623,"prompt_n":1,"prompt_ms":6.382,"prompt_per_token_ms":6.382,"prompt_per_second":156.69069257286117,"predicted_n":12,"predicted_ms":63.625,"predicted_per_token_ms":5.302083333333333,"predicted_per_second":188.60510805500982}}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798611757,"id":"chatcmpl-CCVoijiAoZzgpvwHVUmzPolFXwtaiJVZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611757,"id":"chatcmpl-CCVoijiAoZzgpvwHVUmzPolFXwtaiJVZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":624,"total_tokens":636,"prompt_tokens_details":{"cached_tokens":623}},"timings":{"cache_n":623,"prompt_n":1,"prompt_ms":6.382,"prompt_per_token_ms":6.382,"prompt_per_second":156.69069257286117,"predicted_n":12,"predicted_ms":63.625,"predicted_per_token_ms":5.302083333333333,"predicted_per_second":188.60510805500982}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ftzpgczqtk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kyr2yo4kyxnp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5qir2b7rqd6hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizxsuty6uj7cftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftu2b3d2v3pf7762762762762762762762762762762762762762762762762762762h4ajtyaymo5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there","reasoning_content":"Observation: none\n"}}],"created":1798611756,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":499,"total_tokens":510,"prompt_tokens_details":{"cached_tokens":11}},"id":"chatcmpl-EmUuEtWRzwITgvHtz93xiroK5non8djy","timings":{"cache_n":11,"prompt_n":488,"prompt_ms":86.445,"prompt_per_token_ms":0.17714139344262295,"prompt_per_second":5645.2079356816475,"predicted_n":11,"predicted_ms":56.583,"predicted_per_token_ms":5.143909090909091,"predicted_per_second":194.4046798508386}}'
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
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ftzpgczqtk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kyr2yo4kyxnp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5qir2b7rqd6hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizxsuty6uj7cftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftu2b3d2v3pf7762762762762762762762762762762762762762762762762762762h4ajtyaymo5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<|channel>thought\n"}}],"created":1798611756,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":499,"total_tokens":504,"prompt_tokens_details":{"cached_tokens":498}},"id":"chatcmpl-vU1OnAsfEoBpjWKSRi8jT7G4OCmLPZrs","timings":{"cache_n":498,"prompt_n":1,"prompt_ms":12.375,"prompt_per_token_ms":12.375,"prompt_per_second":80.8080808080808,"predicted_n":5,"predicted_ms":37.235,"predicted_per_token_ms":7.447,"predicted_per_second":134.28226131328051}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ftzpgczqtk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kyr2yo4kyxnp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5qir2b7rqd6hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizxsuty6uj7cftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftu2b3d2v3pf7762762762762762762762762762762762762762762762762762762h4ajtyaymo5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611756,"id":"chatcmpl-ZpFd8nP2TxKVfjOcLRc5UHqulMnAYCkr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Observation"}}],"created":1798611757,"id":"chatcmpl-ZpFd8nP2TxKVfjOcLRc5UHqulMnAYCkr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":":"}}],"created":1798611757,"id":"chatcmpl-ZpFd8nP2TxKVfjOcLRc5UHqulMnAYCkr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" none"}}],"created":1798611757,"id":"chatcmpl-ZpFd8nP2TxKVfjOcLRc5UHqulMnAYCkr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798611757,"id":"chatcmpl-ZpFd8nP2TxKVfjOcLRc5UHqulMnAYCkr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798611757,"id":"chatcmpl-ZpFd8nP2TxKVfjOcLRc5UHqulMnAYCkr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798611757,"id":"chatcmpl-ZpFd8nP2TxKVfjOcLRc5UHqulMnAYCkr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611757,"id":"chatcmpl-ZpFd8nP2TxKVfjOcLRc5UHqulMnAYCkr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611757,"id":"chatcmpl-ZpFd8nP2TxKVfjOcLRc5UHqulMnAYCkr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":499,"total_tokens":510,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":2.164,"prompt_per_token_ms":2.164,"prompt_per_second":462.1072088724584,"predicted_n":11,"predicted_ms":32.179,"predicted_per_token_ms":2.9253636363636364,"predicted_per_second":341.8378445570092}}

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
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ftzpgczqtk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kyr2yo4kyxnp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5qir2b7rqd6hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizxsuty6uj7cftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftu2b3d2v3pf7762762762762762762762762762762762762762762762762762762h4ajtyaymo5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611757,"id":"chatcmpl-jjAlOfuf2pod3A28tk3UCaujDI70S3D5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611757,"id":"chatcmpl-jjAlOfuf2pod3A28tk3UCaujDI70S3D5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611757,"id":"chatcmpl-jjAlOfuf2pod3A28tk3UCaujDI70S3D5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":499,"total_tokens":504,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":9.427,"prompt_per_token_ms":9.427,"prompt_per_second":106.07828577490189,"predicted_n":5,"predicted_ms":52.992,"predicted_per_token_ms":10.5984,"predicted_per_second":94.35386473429952}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ftzu6xkzqpgc6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6r2y6h62yxo4k3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53qirizltrq2b7hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhxsup62nujty6ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuf2b3uwck3pd2v7627627627627627627627627627627627627627627627627627h4aui7hayjty5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Observation: none","reasoning_content":"Let me see now\n"}}],"created":1798611757,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":499,"total_tokens":512,"prompt_tokens_details":{"cached_tokens":22}},"id":"chatcmpl-0zz2xlaiW6taiG6tcZmO95zMLdBNqx9B","timings":{"cache_n":22,"prompt_n":477,"prompt_ms":57.109,"prompt_per_token_ms":0.11972536687631027,"prompt_per_second":8352.448825929363,"predicted_n":13,"predicted_ms":69.756,"predicted_per_token_ms":5.365846153846154,"predicted_per_second":186.36389701244337}}'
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
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ftzu6xkzqpgc6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6r2y6h62yxo4k3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53qirizltrq2b7hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhxsup62nujty6ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuf2b3uwck3pd2v7627627627627627627627627627627627627627627627627627h4aui7hayjty5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Let me see now\n"}}],"created":1798611757,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":499,"total_tokens":510,"prompt_tokens_details":{"cached_tokens":498}},"id":"chatcmpl-YvxBGSWImocjetmZpTWcpZxZI2sI6ol3","timings":{"cache_n":498,"prompt_n":1,"prompt_ms":10.207,"prompt_per_token_ms":10.207,"prompt_per_second":97.97198001371606,"predicted_n":11,"predicted_ms":29.783,"predicted_per_token_ms":2.7075454545454547,"predicted_per_second":369.33821307457276}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ftzu6xkzqpgc6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6r2y6h62yxo4k3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53qirizltrq2b7hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhxsup62nujty6ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuf2b3uwck3pd2v7627627627627627627627627627627627627627627627627627h4aui7hayjty5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611757,"id":"chatcmpl-mv3wbySkz1Vla8PNwtOX2nSnJCk2W9uq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798611757,"id":"chatcmpl-mv3wbySkz1Vla8PNwtOX2nSnJCk2W9uq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798611757,"id":"chatcmpl-mv3wbySkz1Vla8PNwtOX2nSnJCk2W9uq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798611757,"id":"chatcmpl-mv3wbySkz1Vla8PNwtOX2nSnJCk2W9uq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" now"}}],"created":1798611757,"id":"chatcmpl-mv3wbySkz1Vla8PNwtOX2nSnJCk2W9uq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798611757,"id":"chatcmpl-mv3wbySkz1Vla8PNwtOX2nSnJCk2W9uq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Observation"}}],"created":1798611757,"id":"chatcmpl-mv3wbySkz1Vla8PNwtOX2nSnJCk2W9uq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798611757,"id":"chatcmpl-mv3wbySkz1Vla8PNwtOX2nSnJCk2W9uq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" none"}}],"created":1798611757,"id":"chatcmpl-mv3wbySkz1Vla8PNwtOX2nSnJCk2W9uq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611757,"id":"chatcmpl-mv3wbySkz1Vla8PNwtOX2nSnJCk2W9uq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611757,"id":"chatcmpl-mv3wbySkz1Vla8PNwtOX2nSnJCk2W9uq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":499,"total_tokens":512,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":6.963,"prompt_per_token_ms":6.963,"prompt_per_second":143.61625736033318,"predicted_n":13,"predicted_ms":74.31,"predicted_per_token_ms":5.716153846153846,"predicted_per_second":174.94280715919794}}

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
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ftzu6xkzqpgc6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6r2y6h62yxo4k3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53qirizltrq2b7hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhxsup62nujty6ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuf2b3uwck3pd2v7627627627627627627627627627627627627627627627627627h4aui7hayjty5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611757,"id":"chatcmpl-J5b171ojicQQx7RTPI4AslS7qbiQDLIB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798611757,"id":"chatcmpl-J5b171ojicQQx7RTPI4AslS7qbiQDLIB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798611757,"id":"chatcmpl-J5b171ojicQQx7RTPI4AslS7qbiQDLIB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798611757,"id":"chatcmpl-J5b171ojicQQx7RTPI4AslS7qbiQDLIB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" now"}}],"created":1798611757,"id":"chatcmpl-J5b171ojicQQx7RTPI4AslS7qbiQDLIB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798611757,"id":"chatcmpl-J5b171ojicQQx7RTPI4AslS7qbiQDLIB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611757,"id":"chatcmpl-J5b171ojicQQx7RTPI4AslS7qbiQDLIB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611757,"id":"chatcmpl-J5b171ojicQQx7RTPI4AslS7qbiQDLIB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":499,"total_tokens":510,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":7.124,"prompt_per_token_ms":7.124,"prompt_per_second":140.37057832678272,"predicted_n":11,"predicted_ms":45.368,"predicted_per_token_ms":4.124363636363636,"predicted_per_second":242.46164697584197}}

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
    body: '{"model": "scripted", "stop": [">", "]"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ftzu6xkzqtk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kr2y6h62yxnp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dqirizltrqd6hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhixsup62nuj7cftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuft2b3uwck3pf776276276276276276276276276276276276276276276276276276h4aui7haymo5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<|channel"}}],"created":1798611757,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":499,"total_tokens":500,"prompt_tokens_details":{"cached_tokens":498}},"id":"chatcmpl-EealaUm3jE1V9oiLpS5U5TEgdyQQbzdx","timings":{"cache_n":498,"prompt_n":1,"prompt_ms":10.13,"prompt_per_token_ms":10.13,"prompt_per_second":98.71668311944718,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}'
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
    body: '{"model": "scripted", "stop": ["]", ">"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ftzu6xkzqtk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kr2y6h62yxnp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dqirizltrqd6hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhixsup62nuj7cftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuft2b3uwck3pf776276276276276276276276276276276276276276276276276276h4aui7haymo5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<|channel"}}],"created":1798611760,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":499,"total_tokens":500,"prompt_tokens_details":{"cached_tokens":498}},"id":"chatcmpl-kYLaYQBplJTao0HfHe6fki9LbnqrHyr7","timings":{"cache_n":498,"prompt_n":1,"prompt_ms":2.911,"prompt_per_token_ms":2.911,"prompt_per_second":343.52456200618343,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}'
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
    body: '{"model": "scripted", "stop": [">", "]"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ftzu6xkzqtk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kr2y6h62yxnp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dqirizltrqd6hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhixsup62nuj7cftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuft2b3uwck3pf776276276276276276276276276276276276276276276276276276h4aui7haymo5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611757,"id":"chatcmpl-CA6niCdU1E3DObLjtTNboTa9S1MrkbEl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":498,"prompt_n":1,"prompt_ms":1.931,"prompt_per_token_ms":1.931,"prompt_per_second":517.8663904712585,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611757,"id":"chatcmpl-CA6niCdU1E3DObLjtTNboTa9S1MrkbEl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611757,"id":"chatcmpl-CA6niCdU1E3DObLjtTNboTa9S1MrkbEl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":1,"prompt_tokens":499,"total_tokens":500,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":1.931,"prompt_per_token_ms":1.931,"prompt_per_second":517.8663904712585,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ftz5kebhzqtk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6r2yfrncxyxnp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53qiru3h55rqd6hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhxsu5jcpruj7cftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuf2b3i32zp3pf77627627627627627627627627627627627627627627627627627h4a5g2cmaymo5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there","reasoning_content":"Plan.\n\nThen act\n"}}],"created":1798611757,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":499,"total_tokens":512,"prompt_tokens_details":{"cached_tokens":22}},"id":"chatcmpl-IjKHmVCPFJqgcHDvKTxHU5NVtE5cKOCX","timings":{"cache_n":22,"prompt_n":477,"prompt_ms":62.492,"prompt_per_token_ms":0.13101048218029349,"prompt_per_second":7632.977021058696,"predicted_n":13,"predicted_ms":78.175,"predicted_per_token_ms":6.013461538461538,"predicted_per_second":166.29357211384715}}'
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
    body: '{"model": "scripted", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ftz5kebhzqtk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6r2yfrncxyxnp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53qiru3h55rqd6hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhxsu5jcpruj7cftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuf2b3i32zp3pf77627627627627627627627627627627627627627627627627627h4a5g2cmaymo5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Plan."}}],"created":1798611757,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":499,"total_tokens":505,"prompt_tokens_details":{"cached_tokens":498}},"id":"chatcmpl-ktfxFcLtqq4DnICFBqi0MFtxNWJuC8s4","timings":{"cache_n":498,"prompt_n":1,"prompt_ms":3.916,"prompt_per_token_ms":3.916,"prompt_per_second":255.3626149131767,"predicted_n":6,"predicted_ms":31.538,"predicted_per_token_ms":5.256333333333333,"predicted_per_second":190.24668653687615}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ftz5kebhzqtk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6r2yfrncxyxnp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53qiru3h55rqd6hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhxsu5jcpruj7cftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuf2b3i32zp3pf77627627627627627627627627627627627627627627627627627h4a5g2cmaymo5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611757,"id":"chatcmpl-mHcu0qNdAwdjkQYKEultimp6pCVOxRRj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Plan"}}],"created":1798611757,"id":"chatcmpl-mHcu0qNdAwdjkQYKEultimp6pCVOxRRj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798611757,"id":"chatcmpl-mHcu0qNdAwdjkQYKEultimp6pCVOxRRj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n\n"}}],"created":1798611757,"id":"chatcmpl-mHcu0qNdAwdjkQYKEultimp6pCVOxRRj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Then"}}],"created":1798611757,"id":"chatcmpl-mHcu0qNdAwdjkQYKEultimp6pCVOxRRj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" act"}}],"created":1798611757,"id":"chatcmpl-mHcu0qNdAwdjkQYKEultimp6pCVOxRRj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798611757,"id":"chatcmpl-mHcu0qNdAwdjkQYKEultimp6pCVOxRRj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798611757,"id":"chatcmpl-mHcu0qNdAwdjkQYKEultimp6pCVOxRRj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798611757,"id":"chatcmpl-mHcu0qNdAwdjkQYKEultimp6pCVOxRRj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611757,"id":"chatcmpl-mHcu0qNdAwdjkQYKEultimp6pCVOxRRj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611757,"id":"chatcmpl-mHcu0qNdAwdjkQYKEultimp6pCVOxRRj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":499,"total_tokens":512,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":3.13,"prompt_per_token_ms":3.13,"prompt_per_second":319.4888178913738,"predicted_n":13,"predicted_ms":25.53,"predicted_per_token_ms":1.963846153846154,"predicted_per_second":509.2048570309439}}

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
    body: '{"model": "scripted", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ftz5kebhzqtk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6r2yfrncxyxnp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53qiru3h55rqd6hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhxsu5jcpruj7cftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuf2b3i32zp3pf77627627627627627627627627627627627627627627627627627h4a5g2cmaymo5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611757,"id":"chatcmpl-uxyWiwdlEZkaIMpQooT4Oycym7NG4t21","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Plan"}}],"created":1798611757,"id":"chatcmpl-uxyWiwdlEZkaIMpQooT4Oycym7NG4t21","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798611757,"id":"chatcmpl-uxyWiwdlEZkaIMpQooT4Oycym7NG4t21","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611757,"id":"chatcmpl-uxyWiwdlEZkaIMpQooT4Oycym7NG4t21","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611757,"id":"chatcmpl-uxyWiwdlEZkaIMpQooT4Oycym7NG4t21","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":499,"total_tokens":505,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":1.448,"prompt_per_token_ms":1.448,"prompt_per_second":690.6077348066299,"predicted_n":6,"predicted_ms":13.544,"predicted_per_token_ms":2.2573333333333334,"predicted_per_second":443.0005906674543}}

        data: [DONE]

- stopcheck:
    cells: [newline-around-reasoning whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ftzu6xkzqtk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kr2y6h62yxnp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dqirizltrqd6hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhixsup62nuj7cftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuft2b3uwck3pf776276276276276276276276276276276276276276276276276276h4aui7haymo5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<|channel>thought"}}],"created":1798611757,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":499,"total_tokens":502,"prompt_tokens_details":{"cached_tokens":498}},"id":"chatcmpl-SFx2kbiNN1YuENqFkSP1iJmW01PEaOjE","timings":{"cache_n":498,"prompt_n":1,"prompt_ms":3.213,"prompt_per_token_ms":3.213,"prompt_per_second":311.2356053532524,"predicted_n":3,"predicted_ms":6.12,"predicted_per_token_ms":2.04,"predicted_per_second":490.1960784313725}}'
- stopcheck:
    cells: [newline-around-reasoning stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ftzu6xkzqtk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kr2y6h62yxnp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dqirizltrqd6hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhixsup62nuj7cftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuft2b3uwck3pf776276276276276276276276276276276276276276276276276276h4aui7haymo5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611757,"id":"chatcmpl-eoJxUDBJh3Ru2unQkeXRR450nQCRj0Da","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611757,"id":"chatcmpl-eoJxUDBJh3Ru2unQkeXRR450nQCRj0Da","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611757,"id":"chatcmpl-eoJxUDBJh3Ru2unQkeXRR450nQCRj0Da","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":499,"total_tokens":502,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":3.314,"prompt_per_token_ms":3.314,"prompt_per_second":301.7501508750754,"predicted_n":3,"predicted_ms":7.01,"predicted_per_token_ms":2.3366666666666664,"predicted_per_second":427.960057061341}}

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
    body: '{"model": "scripted", "stop": ["}"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "cpgcw6glnewdlkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wq4lmr4x5wclxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53rnbznhbvqaeqvnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhbwyi73ybfkstbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufon23bc2tjdmgtqv7627627627627627627627627627627627627627627627627o7twbmt43ivj4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\":\"one, two three\""},"id":"yB6FoiDWvvz7iQydk1bA0fniJLgLccYJ"}]}}],"created":1798611757,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":14,"prompt_tokens":624,"total_tokens":638,"prompt_tokens_details":{"cached_tokens":623}},"id":"chatcmpl-WNxw5xfHz3CYY8y9iFkWwH21bQNCQJrv","timings":{"cache_n":623,"prompt_n":1,"prompt_ms":3.638,"prompt_per_token_ms":3.638,"prompt_per_second":274.8763056624519,"predicted_n":14,"predicted_ms":106.685,"predicted_per_token_ms":7.620357142857143,"predicted_per_second":131.227445282842}}'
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
    body: '{"model": "scripted", "stop": ["}"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cpgcw6glnewdlkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wq4lmr4x5wclxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53rnbznhbvqaeqvnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhbwyi73ybfkstbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufon23bc2tjdmgtqv7627627627627627627627627627627627627627627627627o7twbmt43ivj4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611757,"id":"chatcmpl-Dwzqtdw8crlxvtOtEPnpceBevYIAOGXu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"OGEZ6Wv5uyJevOPO6MJYB3Y2Y95uwJiZ","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611757,"id":"chatcmpl-Dwzqtdw8crlxvtOtEPnpceBevYIAOGXu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"text"}}]}}],"created":1798611757,"id":"chatcmpl-Dwzqtdw8crlxvtOtEPnpceBevYIAOGXu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611757,"id":"chatcmpl-Dwzqtdw8crlxvtOtEPnpceBevYIAOGXu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611757,"id":"chatcmpl-Dwzqtdw8crlxvtOtEPnpceBevYIAOGXu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611757,"id":"chatcmpl-Dwzqtdw8crlxvtOtEPnpceBevYIAOGXu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611757,"id":"chatcmpl-Dwzqtdw8crlxvtOtEPnpceBevYIAOGXu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]}}],"created":1798611757,"id":"chatcmpl-Dwzqtdw8crlxvtOtEPnpceBevYIAOGXu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" three"}}]}}],"created":1798611757,"id":"chatcmpl-Dwzqtdw8crlxvtOtEPnpceBevYIAOGXu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611757,"id":"chatcmpl-Dwzqtdw8crlxvtOtEPnpceBevYIAOGXu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798611757,"id":"chatcmpl-Dwzqtdw8crlxvtOtEPnpceBevYIAOGXu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611757,"id":"chatcmpl-Dwzqtdw8crlxvtOtEPnpceBevYIAOGXu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":624,"total_tokens":638,"prompt_tokens_details":{"cached_tokens":623}},"timings":{"cache_n":623,"prompt_n":1,"prompt_ms":2.406,"prompt_per_token_ms":2.406,"prompt_per_second":415.6275976724854,"predicted_n":14,"predicted_ms":32.396,"predicted_per_token_ms":2.314,"predicted_per_second":432.152117545376}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7cl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6xpm3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53o6ihizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizh2dxftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufljg7627627627627627627627627627627627627627627627627627627627627n4r5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<END more"}}],"created":1798611757,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":499,"total_tokens":503,"prompt_tokens_details":{"cached_tokens":19}},"id":"chatcmpl-pdZ20S3lCHmSssdT9ZNGC1aj8nkjz0vU","timings":{"cache_n":19,"prompt_n":480,"prompt_ms":72.315,"prompt_per_token_ms":0.15065625,"prompt_per_second":6637.627048330222,"predicted_n":4,"predicted_ms":12.378,"predicted_per_token_ms":3.0945,"predicted_per_second":323.1539828728389}}'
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7cl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6xpm3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53o6ihizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizh2dxftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufljg7627627627627627627627627627627627627627627627627627627627627n4r5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<"}}],"created":1798611757,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":499,"total_tokens":501,"prompt_tokens_details":{"cached_tokens":498}},"id":"chatcmpl-TC68hJrItYtx1f8yCt99wgv7fd6c7Ffj","timings":{"cache_n":498,"prompt_n":1,"prompt_ms":3.78,"prompt_per_token_ms":3.78,"prompt_per_second":264.55026455026456,"predicted_n":2,"predicted_ms":7.675,"predicted_per_token_ms":3.8375,"predicted_per_second":260.58631921824104}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7cl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6xpm3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53o6ihizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizh2dxftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufljg7627627627627627627627627627627627627627627627627627627627627n4r5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611757,"id":"chatcmpl-EJQKf7qzqx4jLLIoOxN7697MIhi2PuPI","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<END"}}],"created":1798611757,"id":"chatcmpl-EJQKf7qzqx4jLLIoOxN7697MIhi2PuPI","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798611757,"id":"chatcmpl-EJQKf7qzqx4jLLIoOxN7697MIhi2PuPI","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611757,"id":"chatcmpl-EJQKf7qzqx4jLLIoOxN7697MIhi2PuPI","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611757,"id":"chatcmpl-EJQKf7qzqx4jLLIoOxN7697MIhi2PuPI","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":499,"total_tokens":503,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":3.221,"prompt_per_token_ms":3.221,"prompt_per_second":310.4625892579944,"predicted_n":4,"predicted_ms":15.365,"predicted_per_token_ms":3.84125,"predicted_per_second":260.33192320208263}}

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7cl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6xpm3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53o6ihizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizh2dxftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufljg7627627627627627627627627627627627627627627627627627627627627n4r5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611757,"id":"chatcmpl-f9Dw5kT7aIPRwqqAz1Yy8BZZ7oFvDk9g","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611757,"id":"chatcmpl-f9Dw5kT7aIPRwqqAz1Yy8BZZ7oFvDk9g","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611757,"id":"chatcmpl-f9Dw5kT7aIPRwqqAz1Yy8BZZ7oFvDk9g","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":499,"total_tokens":501,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":1.875,"prompt_per_token_ms":1.875,"prompt_per_second":533.3333333333334,"predicted_n":2,"predicted_ms":1.441,"predicted_per_token_ms":0.7205,"predicted_per_second":1387.9250520471894}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "qcl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wpm3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5326ihizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhvdxftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufzjg7627627627627627627627627627627627627627627627627627627627627k4r5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611760,"id":"chatcmpl-Up2TVlEdntrYnMNdpHOxbvF6uXzo7CVK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A"}}],"created":1798611760,"id":"chatcmpl-Up2TVlEdntrYnMNdpHOxbvF6uXzo7CVK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798611760,"id":"chatcmpl-Up2TVlEdntrYnMNdpHOxbvF6uXzo7CVK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798611760,"id":"chatcmpl-Up2TVlEdntrYnMNdpHOxbvF6uXzo7CVK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611760,"id":"chatcmpl-Up2TVlEdntrYnMNdpHOxbvF6uXzo7CVK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611760,"id":"chatcmpl-Up2TVlEdntrYnMNdpHOxbvF6uXzo7CVK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":499,"total_tokens":503,"prompt_tokens_details":{"cached_tokens":19}},"timings":{"cache_n":19,"prompt_n":480,"prompt_ms":49.904,"prompt_per_token_ms":0.10396666666666668,"prompt_per_second":9618.467457518434,"predicted_n":4,"predicted_ms":13.685,"predicted_per_token_ms":3.42125,"predicted_per_second":292.2908293752283}}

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "qcl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wpm3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5326ihizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhvdxftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufzjg7627627627627627627627627627627627627627627627627627627627627k4r5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611760,"id":"chatcmpl-B8HAXhLRbmKvTnBwlY3gspGGYs7lJlVq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A"}}],"created":1798611760,"id":"chatcmpl-B8HAXhLRbmKvTnBwlY3gspGGYs7lJlVq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611760,"id":"chatcmpl-B8HAXhLRbmKvTnBwlY3gspGGYs7lJlVq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611760,"id":"chatcmpl-B8HAXhLRbmKvTnBwlY3gspGGYs7lJlVq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":499,"total_tokens":501,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":4.577,"prompt_per_token_ms":4.577,"prompt_per_second":218.4837229626393,"predicted_n":2,"predicted_ms":4.736,"predicted_per_token_ms":2.368,"predicted_per_second":422.2972972972973}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7gkdl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kxltom3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dof2vihizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhi2kqtxftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftl7otg76276276276276276276276276276276276276276276276276276276276nug7r5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611760,"id":"chatcmpl-LMdN80RcLRSKGYg3mu6nhKoC8EhFtPah","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<E"}}],"created":1798611760,"id":"chatcmpl-LMdN80RcLRSKGYg3mu6nhKoC8EhFtPah","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"N"}}],"created":1798611760,"id":"chatcmpl-LMdN80RcLRSKGYg3mu6nhKoC8EhFtPah","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"D"}}],"created":1798611760,"id":"chatcmpl-LMdN80RcLRSKGYg3mu6nhKoC8EhFtPah","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798611760,"id":"chatcmpl-LMdN80RcLRSKGYg3mu6nhKoC8EhFtPah","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611760,"id":"chatcmpl-LMdN80RcLRSKGYg3mu6nhKoC8EhFtPah","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611760,"id":"chatcmpl-LMdN80RcLRSKGYg3mu6nhKoC8EhFtPah","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":499,"total_tokens":505,"prompt_tokens_details":{"cached_tokens":19}},"timings":{"cache_n":19,"prompt_n":480,"prompt_ms":55.446,"prompt_per_token_ms":0.11551249999999999,"prompt_per_second":8657.07174548209,"predicted_n":6,"predicted_ms":69.119,"predicted_per_token_ms":11.519833333333333,"predicted_per_second":86.80681144113774}}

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7gkdl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kxltom3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dof2vihizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhi2kqtxftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftl7otg76276276276276276276276276276276276276276276276276276276276nug7r5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611760,"id":"chatcmpl-qjIR0CPoJjnKhG41jcFhe8b8jRZOoVmj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611760,"id":"chatcmpl-qjIR0CPoJjnKhG41jcFhe8b8jRZOoVmj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611760,"id":"chatcmpl-qjIR0CPoJjnKhG41jcFhe8b8jRZOoVmj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":499,"total_tokens":503,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":4.677,"prompt_per_token_ms":4.677,"prompt_per_second":213.81227282446014,"predicted_n":4,"predicted_ms":10.586,"predicted_per_token_ms":2.6465,"predicted_per_second":377.8575477045154}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7zl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6x7m3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53otihizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizh2gxftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuflgg7627627627627627627627627627627627627627627627627627627627627nkr5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611760,"id":"chatcmpl-y4AZ8NM95fAzuVskiJNRszTUuQxqY9xf","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<BCA"}}],"created":1798611760,"id":"chatcmpl-y4AZ8NM95fAzuVskiJNRszTUuQxqY9xf","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798611760,"id":"chatcmpl-y4AZ8NM95fAzuVskiJNRszTUuQxqY9xf","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611760,"id":"chatcmpl-y4AZ8NM95fAzuVskiJNRszTUuQxqY9xf","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611760,"id":"chatcmpl-y4AZ8NM95fAzuVskiJNRszTUuQxqY9xf","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":499,"total_tokens":503,"prompt_tokens_details":{"cached_tokens":19}},"timings":{"cache_n":19,"prompt_n":480,"prompt_ms":49.965,"prompt_per_token_ms":0.10409375000000001,"prompt_per_second":9606.724707295105,"predicted_n":4,"predicted_ms":6.554,"predicted_per_token_ms":1.6385,"predicted_per_second":610.3143118706133}}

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
    body: '{"model": "scripted", "stop": ["BCA"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7zl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6x7m3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53otihizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizh2gxftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuflgg7627627627627627627627627627627627627627627627627627627627627nkr5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611760,"id":"chatcmpl-vjhJrspac6RA0G17iKukNsQxQzQThIOU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611760,"id":"chatcmpl-vjhJrspac6RA0G17iKukNsQxQzQThIOU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611760,"id":"chatcmpl-vjhJrspac6RA0G17iKukNsQxQzQThIOU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":499,"total_tokens":501,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":2.275,"prompt_per_token_ms":2.275,"prompt_per_second":439.5604395604396,"predicted_n":2,"predicted_ms":1.707,"predicted_per_token_ms":0.8535,"predicted_per_second":1171.6461628588165}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smhncl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ittspm3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53acbc6ihizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhp6etdxftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufjwq3jg7627627627627627627627627627627627627627627627627627627627ff4r4r5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a b <tEND more"}}],"created":1798611757,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":499,"total_tokens":506,"prompt_tokens_details":{"cached_tokens":19}},"id":"chatcmpl-sbCliy90ZaK3IEy4gKGDfJ7gyvyua8Dw","timings":{"cache_n":19,"prompt_n":480,"prompt_ms":52.204,"prompt_per_token_ms":0.10875833333333333,"prompt_per_second":9194.697724312315,"predicted_n":7,"predicted_ms":24.037,"predicted_per_token_ms":3.4338571428571427,"predicted_per_second":291.21770603652703}}'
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smhncl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ittspm3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53acbc6ihizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhp6etdxftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufjwq3jg7627627627627627627627627627627627627627627627627627627627ff4r4r5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a b <t"}}],"created":1798611757,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":499,"total_tokens":504,"prompt_tokens_details":{"cached_tokens":498}},"id":"chatcmpl-7I30NpQv6WLM67yeCsGHdhOJrU4Zd90J","timings":{"cache_n":498,"prompt_n":1,"prompt_ms":1.807,"prompt_per_token_ms":1.807,"prompt_per_second":553.4034311012729,"predicted_n":5,"predicted_ms":10.623,"predicted_per_token_ms":2.1246,"predicted_per_second":470.67683328626566}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smhncl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ittspm3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53acbc6ihizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhp6etdxftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufjwq3jg7627627627627627627627627627627627627627627627627627627627ff4r4r5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611757,"id":"chatcmpl-pHcoEdi1x6oUkTLf1NuxerR89gcEnlBY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798611757,"id":"chatcmpl-pHcoEdi1x6oUkTLf1NuxerR89gcEnlBY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798611757,"id":"chatcmpl-pHcoEdi1x6oUkTLf1NuxerR89gcEnlBY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798611757,"id":"chatcmpl-pHcoEdi1x6oUkTLf1NuxerR89gcEnlBY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<t"}}],"created":1798611758,"id":"chatcmpl-pHcoEdi1x6oUkTLf1NuxerR89gcEnlBY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798611758,"id":"chatcmpl-pHcoEdi1x6oUkTLf1NuxerR89gcEnlBY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798611758,"id":"chatcmpl-pHcoEdi1x6oUkTLf1NuxerR89gcEnlBY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611758,"id":"chatcmpl-pHcoEdi1x6oUkTLf1NuxerR89gcEnlBY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611758,"id":"chatcmpl-pHcoEdi1x6oUkTLf1NuxerR89gcEnlBY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":499,"total_tokens":506,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":46.224,"prompt_per_token_ms":46.224,"prompt_per_second":21.633783316026307,"predicted_n":7,"predicted_ms":22.384,"predicted_per_token_ms":3.197714285714286,"predicted_per_second":312.72337383845604}}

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smhncl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ittspm3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53acbc6ihizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhp6etdxftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufjwq3jg7627627627627627627627627627627627627627627627627627627627ff4r4r5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611758,"id":"chatcmpl-5ujgTYNDfeiNjhIz4Qqf1pbuXSrUZG8s","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798611758,"id":"chatcmpl-5ujgTYNDfeiNjhIz4Qqf1pbuXSrUZG8s","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798611758,"id":"chatcmpl-5ujgTYNDfeiNjhIz4Qqf1pbuXSrUZG8s","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798611758,"id":"chatcmpl-5ujgTYNDfeiNjhIz4Qqf1pbuXSrUZG8s","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<t"}}],"created":1798611758,"id":"chatcmpl-5ujgTYNDfeiNjhIz4Qqf1pbuXSrUZG8s","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611758,"id":"chatcmpl-5ujgTYNDfeiNjhIz4Qqf1pbuXSrUZG8s","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611758,"id":"chatcmpl-5ujgTYNDfeiNjhIz4Qqf1pbuXSrUZG8s","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":499,"total_tokens":504,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":1.882,"prompt_per_token_ms":1.882,"prompt_per_second":531.3496280552604,"predicted_n":5,"predicted_ms":8.078,"predicted_per_token_ms":1.6156,"predicted_per_second":618.9650903689032}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7n6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kxs3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dochizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhi2tftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftl376276276276276276276276276276276276276276276276276276276276276nr5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<t"}}],"created":1798611757,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":499,"total_tokens":502,"prompt_tokens_details":{"cached_tokens":19}},"id":"chatcmpl-mHYrrfmHK3DMvXv55I65xGz266ZVDMKQ","timings":{"cache_n":19,"prompt_n":480,"prompt_ms":46.374,"prompt_per_token_ms":0.0966125,"prompt_per_second":10350.627506792598,"predicted_n":3,"predicted_ms":11.573,"predicted_per_token_ms":3.857666666666667,"predicted_per_second":259.2240559923961}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7n6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kxs3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dochizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhi2tftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftl376276276276276276276276276276276276276276276276276276276276276nr5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<t"}}],"created":1798611758,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":499,"total_tokens":502,"prompt_tokens_details":{"cached_tokens":498}},"id":"chatcmpl-vnVDY2HkW6cu5hE2AikiPfbOHlezytgj","timings":{"cache_n":498,"prompt_n":1,"prompt_ms":1.897,"prompt_per_token_ms":1.897,"prompt_per_second":527.1481286241434,"predicted_n":3,"predicted_ms":5.822,"predicted_per_token_ms":1.9406666666666668,"predicted_per_second":515.2868430092751}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7n6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kxs3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dochizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhi2tftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftl376276276276276276276276276276276276276276276276276276276276276nr5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611758,"id":"chatcmpl-tVFqWkgTTScS8cEYAL8DLCRvWki8pqWe","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<t"}}],"created":1798611758,"id":"chatcmpl-tVFqWkgTTScS8cEYAL8DLCRvWki8pqWe","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611758,"id":"chatcmpl-tVFqWkgTTScS8cEYAL8DLCRvWki8pqWe","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611758,"id":"chatcmpl-tVFqWkgTTScS8cEYAL8DLCRvWki8pqWe","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":499,"total_tokens":502,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":1.886,"prompt_per_token_ms":1.886,"prompt_per_second":530.2226935312832,"predicted_n":3,"predicted_ms":7.446,"predicted_per_token_ms":2.4819999999999998,"predicted_per_second":402.90088638195004}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7n6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kxs3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dochizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhi2tftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftl376276276276276276276276276276276276276276276276276276276276276nr5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611758,"id":"chatcmpl-brr8n8GGmQXw2AneV141EJf0LnuyxGYu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<t"}}],"created":1798611758,"id":"chatcmpl-brr8n8GGmQXw2AneV141EJf0LnuyxGYu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611758,"id":"chatcmpl-brr8n8GGmQXw2AneV141EJf0LnuyxGYu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611758,"id":"chatcmpl-brr8n8GGmQXw2AneV141EJf0LnuyxGYu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":499,"total_tokens":502,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":4.918,"prompt_per_token_ms":4.918,"prompt_per_second":203.334688897926,"predicted_n":3,"predicted_ms":8.892,"predicted_per_token_ms":2.964,"predicted_per_second":337.38191632928476}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smh6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6itt3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53acbhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhp6eftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufjwq7627627627627627627627627627627627627627627627627627627627627ff45eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a b "}}],"created":1798611758,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":499,"total_tokens":503,"prompt_tokens_details":{"cached_tokens":22}},"id":"chatcmpl-h07ee1qYaceKPMh0G1SISyvpBKdSa6Du","timings":{"cache_n":22,"prompt_n":477,"prompt_ms":57.048,"prompt_per_token_ms":0.11959748427672956,"prompt_per_second":8361.379890618426,"predicted_n":4,"predicted_ms":15.908,"predicted_per_token_ms":3.977,"predicted_per_second":251.44581342720645}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smh6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6itt3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53acbhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhp6eftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufjwq7627627627627627627627627627627627627627627627627627627627627ff45eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a b "}}],"created":1798611758,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":499,"total_tokens":503,"prompt_tokens_details":{"cached_tokens":498}},"id":"chatcmpl-kuOBwfC2j3gCA28ZWVti86boPoESK5gc","timings":{"cache_n":498,"prompt_n":1,"prompt_ms":1.968,"prompt_per_token_ms":1.968,"prompt_per_second":508.130081300813,"predicted_n":4,"predicted_ms":69.647,"predicted_per_token_ms":17.41175,"predicted_per_second":57.432480939595386}}'
- stopcheck:
    cells: [text-tag-start-then-end whole 0 tag-start]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smi6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6it63d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53acrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhp6qftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufjwq7627627627627627627627627627627627627627627627627627627627627ffj5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a b C"}}],"created":1798611760,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":499,"total_tokens":503,"prompt_tokens_details":{"cached_tokens":19}},"id":"chatcmpl-TaXCjTFqHP0AywJOt5Ey8XO0QrMz8hgW","timings":{"cache_n":19,"prompt_n":480,"prompt_ms":72.394,"prompt_per_token_ms":0.15082083333333335,"prompt_per_second":6630.383733458573,"predicted_n":4,"predicted_ms":14.596,"predicted_per_token_ms":3.649,"predicted_per_second":274.0476842970677}}'
- stopcheck:
    cells: [text-tag-start-then-end whole 0 tag-start]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smi6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6it63d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53acrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhp6qftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufjwq7627627627627627627627627627627627627627627627627627627627627ffj5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a b C"}}],"created":1798611760,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":499,"total_tokens":503,"prompt_tokens_details":{"cached_tokens":498}},"id":"chatcmpl-ZZpcPQKNTUyRmaHD397iufxnR0dTuXGI","timings":{"cache_n":498,"prompt_n":1,"prompt_ms":7.843,"prompt_per_token_ms":7.843,"prompt_per_second":127.50223128904756,"predicted_n":4,"predicted_ms":14.882,"predicted_per_token_ms":3.7205,"predicted_per_second":268.781077812122}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smh6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6itt3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53acbhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhp6eftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufjwq7627627627627627627627627627627627627627627627627627627627627ff45eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611758,"id":"chatcmpl-6TtpMb5egCaSJDnCqmMHiVblSjsJENbR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798611758,"id":"chatcmpl-6TtpMb5egCaSJDnCqmMHiVblSjsJENbR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798611758,"id":"chatcmpl-6TtpMb5egCaSJDnCqmMHiVblSjsJENbR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798611758,"id":"chatcmpl-6TtpMb5egCaSJDnCqmMHiVblSjsJENbR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611758,"id":"chatcmpl-6TtpMb5egCaSJDnCqmMHiVblSjsJENbR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611758,"id":"chatcmpl-6TtpMb5egCaSJDnCqmMHiVblSjsJENbR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":499,"total_tokens":503,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":3.523,"prompt_per_token_ms":3.523,"prompt_per_second":283.8489923360772,"predicted_n":4,"predicted_ms":7.606,"predicted_per_token_ms":1.9015,"predicted_per_second":525.9006047856955}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smh6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6itt3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53acbhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhp6eftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufjwq7627627627627627627627627627627627627627627627627627627627627ff45eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611758,"id":"chatcmpl-sJwUcQ2Estt8SCkuxjH5PqGHVuBEVdmX","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798611758,"id":"chatcmpl-sJwUcQ2Estt8SCkuxjH5PqGHVuBEVdmX","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798611758,"id":"chatcmpl-sJwUcQ2Estt8SCkuxjH5PqGHVuBEVdmX","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798611758,"id":"chatcmpl-sJwUcQ2Estt8SCkuxjH5PqGHVuBEVdmX","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611758,"id":"chatcmpl-sJwUcQ2Estt8SCkuxjH5PqGHVuBEVdmX","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611758,"id":"chatcmpl-sJwUcQ2Estt8SCkuxjH5PqGHVuBEVdmX","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":499,"total_tokens":503,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":7.477,"prompt_per_token_ms":7.477,"prompt_per_second":133.74348000534974,"predicted_n":4,"predicted_ms":9.355,"predicted_per_token_ms":2.33875,"predicted_per_second":427.578834847675}}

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
    body: '{"model": "scripted", "max_tokens": 2, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "72hb6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kyxkmp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5of47hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhiz2fu3ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftulddl762762762762762762762762762762762762762762762762762762762762nvcu5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<thi"}}],"created":1798611758,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":499,"total_tokens":501,"prompt_tokens_details":{"cached_tokens":20}},"id":"chatcmpl-mlYnPETjuoNOcBQ3cIKU7Z8qfpSaNohh","timings":{"cache_n":20,"prompt_n":479,"prompt_ms":53.866,"prompt_per_token_ms":0.11245511482254697,"prompt_per_second":8892.436787584005,"predicted_n":2,"predicted_ms":6.02,"predicted_per_token_ms":3.01,"predicted_per_second":332.22591362126246}}'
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
    body: '{"model": "scripted", "max_tokens": 2, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "72hb6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kyxkmp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5of47hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhiz2fu3ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftulddl762762762762762762762762762762762762762762762762762762762762nvcu5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<thi"}}],"created":1798611758,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":499,"total_tokens":501,"prompt_tokens_details":{"cached_tokens":498}},"id":"chatcmpl-6hrRBp3XvOy8MyLuCWnqeNGx9twoBGkV","timings":{"cache_n":498,"prompt_n":1,"prompt_ms":2.11,"prompt_per_token_ms":2.11,"prompt_per_second":473.93364928909955,"predicted_n":2,"predicted_ms":1.368,"predicted_per_token_ms":0.684,"predicted_per_second":1461.9883040935672}}'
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
    body: '{"model": "scripted", "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "72hb6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kyxkmp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5of47hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhiz2fu3ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftulddl762762762762762762762762762762762762762762762762762762762762nvcu5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611758,"id":"chatcmpl-fxPaOxhunQ2UY6bWKFCZEdSx9HXPjTa4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<thi"}}],"created":1798611758,"id":"chatcmpl-fxPaOxhunQ2UY6bWKFCZEdSx9HXPjTa4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611758,"id":"chatcmpl-fxPaOxhunQ2UY6bWKFCZEdSx9HXPjTa4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611758,"id":"chatcmpl-fxPaOxhunQ2UY6bWKFCZEdSx9HXPjTa4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":499,"total_tokens":501,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":2.061,"prompt_per_token_ms":2.061,"prompt_per_second":485.201358563804,"predicted_n":2,"predicted_ms":5.887,"predicted_per_token_ms":2.9435,"predicted_per_second":339.7316120264991}}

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
    body: '{"model": "scripted", "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "72hb6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kyxkmp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5of47hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhiz2fu3ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftulddl762762762762762762762762762762762762762762762762762762762762nvcu5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611758,"id":"chatcmpl-dFNMMd010FHWqoEwooxkcztChTTXW5v1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<thi"}}],"created":1798611758,"id":"chatcmpl-dFNMMd010FHWqoEwooxkcztChTTXW5v1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611758,"id":"chatcmpl-dFNMMd010FHWqoEwooxkcztChTTXW5v1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611758,"id":"chatcmpl-dFNMMd010FHWqoEwooxkcztChTTXW5v1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":499,"total_tokens":501,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":71.051,"prompt_per_token_ms":71.051,"prompt_per_second":14.074397263937172,"predicted_n":2,"predicted_ms":7.929,"predicted_per_token_ms":3.9645,"predicted_per_second":252.23861773237482}}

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
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smh2hb6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ittkmp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53acbf47hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhp6efu3ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufjwqddl7627627627627627627627627627627627627627627627627627627627ff4vcu5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"a b <thi"}}],"created":1798611758,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":499,"total_tokens":503,"prompt_tokens_details":{"cached_tokens":19}},"id":"chatcmpl-s6NknfpAXCC8NcGFo5xK0gd1RVcUSsF6","timings":{"cache_n":19,"prompt_n":480,"prompt_ms":71.301,"prompt_per_token_ms":0.14854375,"prompt_per_second":6732.023393781294,"predicted_n":4,"predicted_ms":11.278,"predicted_per_token_ms":2.8195,"predicted_per_second":354.67281432878167}}'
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
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smh2hb6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ittkmp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53acbf47hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhp6efu3ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufjwqddl7627627627627627627627627627627627627627627627627627627627ff4vcu5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"a b <thi"}}],"created":1798611758,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":499,"total_tokens":503,"prompt_tokens_details":{"cached_tokens":498}},"id":"chatcmpl-voA3AyWwm6idl8bnvOBnVQkMTscqlS9D","timings":{"cache_n":498,"prompt_n":1,"prompt_ms":1.727,"prompt_per_token_ms":1.727,"prompt_per_second":579.0387955993051,"predicted_n":4,"predicted_ms":5.276,"predicted_per_token_ms":1.319,"predicted_per_second":758.1501137225171}}'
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
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smh2hb6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ittkmp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53acbf47hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhp6efu3ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufjwqddl7627627627627627627627627627627627627627627627627627627627ff4vcu5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611758,"id":"chatcmpl-lvbYN8vjGN8EJJCqfbGItvxoIk6cbK3R","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798611758,"id":"chatcmpl-lvbYN8vjGN8EJJCqfbGItvxoIk6cbK3R","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798611758,"id":"chatcmpl-lvbYN8vjGN8EJJCqfbGItvxoIk6cbK3R","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798611758,"id":"chatcmpl-lvbYN8vjGN8EJJCqfbGItvxoIk6cbK3R","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<thi"}}],"created":1798611758,"id":"chatcmpl-lvbYN8vjGN8EJJCqfbGItvxoIk6cbK3R","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611758,"id":"chatcmpl-lvbYN8vjGN8EJJCqfbGItvxoIk6cbK3R","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611758,"id":"chatcmpl-lvbYN8vjGN8EJJCqfbGItvxoIk6cbK3R","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":499,"total_tokens":503,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":5.113,"prompt_per_token_ms":5.113,"prompt_per_second":195.579894386857,"predicted_n":4,"predicted_ms":15.529,"predicted_per_token_ms":3.88225,"predicted_per_second":257.5825874170906}}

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
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smh2hb6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ittkmp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53acbf47hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhp6efu3ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufjwqddl7627627627627627627627627627627627627627627627627627627627ff4vcu5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611758,"id":"chatcmpl-wUSnGXnKRC5qxPhpipLs4vRMasHYzgny","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798611758,"id":"chatcmpl-wUSnGXnKRC5qxPhpipLs4vRMasHYzgny","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798611758,"id":"chatcmpl-wUSnGXnKRC5qxPhpipLs4vRMasHYzgny","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798611758,"id":"chatcmpl-wUSnGXnKRC5qxPhpipLs4vRMasHYzgny","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<thi"}}],"created":1798611758,"id":"chatcmpl-wUSnGXnKRC5qxPhpipLs4vRMasHYzgny","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611758,"id":"chatcmpl-wUSnGXnKRC5qxPhpipLs4vRMasHYzgny","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611758,"id":"chatcmpl-wUSnGXnKRC5qxPhpipLs4vRMasHYzgny","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":499,"total_tokens":503,"prompt_tokens_details":{"cached_tokens":498}},"timings":{"cache_n":498,"prompt_n":1,"prompt_ms":4.195,"prompt_per_token_ms":4.195,"prompt_per_second":238.37902264600714,"predicted_n":4,"predicted_ms":9.539,"predicted_per_token_ms":2.38475,"predicted_per_second":419.3311667889716}}

        data: [DONE]

...
