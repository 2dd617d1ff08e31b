# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: ollama-like-gemma4, protocol: openai-chat, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-30T06:24:22Z', release: 4, like: gemma4}
  exchanges: 76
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
    limit-in-argument whole 0 at-limit:
      fingerprint: 96ffcaadf52a
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': [3c7c746f6f6c5f726573706f6e73653e]
        '!617267756d656e74': [3c7c746f6f6c5f63616c6c3e, 63616c6c, 3a, 6e6f7465, 7b, '74657874', 3a, 3c7c227c3e]
        '!636c6f73696e67': [3c7c227c3e, 7d, 3c746f6f6c5f63616c6c7c3e]
      varies: {cell: limit-in-argument whole, attempt: 0, code: at-limit, mode: whole, case: '{"id":"limit-in-argument","calls":["one",","," two"," three"]}'}
    limit-in-argument stream:
      fingerprint: 96ffcaadf52a
      recording: 0
      way: scripted
      stops:
      - []
      backing: {cut-call-looks-whole: 1}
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
      backing: {cut-call-looks-whole: 2}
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
      backing: {cut-call-looks-whole: 3}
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
      backing: {marker-leaked: 1}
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
      spelling:
        '!656e64': ['!3c7475726e7c3e']
    text-tag-start-then-end stream:
      fingerprint: 549aa199b900
      recording: 0
      way: scripted
      stops:
      - []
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
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sm6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kit3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dachizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhip6ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftjw76276276276276276276276276276276276276276276276276276276276276ff5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-800","object":"chat.completion","created":1798611866,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"a b"},"finish_reason":"stop"}],"usage":{"prompt_tokens":499,"completion_tokens":3,"total_tokens":502}}
- stopcheck:
    cells: [text-after-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sm6znz3t6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kit3ylymq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dachrgru7hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhip6furuqxftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftjw73p3mc76276276276276276276276276276276276276276276276276276276ff5acawm5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-880","object":"chat.completion","created":1798611866,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"a b"},"finish_reason":"stop"}],"usage":{"prompt_tokens":499,"completion_tokens":3,"total_tokens":502}}
- stopcheck:
    cells: [text-after-end stream, second-end-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sm6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kit3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dachizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhip6ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftjw76276276276276276276276276276276276276276276276276276276276276ff5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-22","object":"chat.completion.chunk","created":1798611866,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-22","object":"chat.completion.chunk","created":1798611866,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-22","object":"chat.completion.chunk","created":1798611866,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-22","object":"chat.completion.chunk","created":1798611866,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":3,"total_tokens":502}}

        data: [DONE]

- stopcheck:
    cells: [text-after-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sm6znz3t6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kit3ylymq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dachrgru7hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhip6furuqxftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftjw73p3mc76276276276276276276276276276276276276276276276276276276ff5acawm5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-281","object":"chat.completion.chunk","created":1798611866,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-281","object":"chat.completion.chunk","created":1798611866,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-281","object":"chat.completion.chunk","created":1798611866,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-281","object":"chat.completion.chunk","created":1798611866,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":3,"total_tokens":502}}

        data: [DONE]

- stopcheck:
    cells: [end-in-draft-block whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nwrwrwr6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky5c3c3c33d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5qeoeoeohizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizfswswswftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftujmdmdmd7627627627627627627627627627627627627627627627627627627623v5v5v55eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-757","object":"chat.completion","created":1798611866,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one two one two one two one"},"finish_reason":"stop"}],"usage":{"prompt_tokens":499,"completion_tokens":8,"total_tokens":507}}
- stopcheck:
    cells: [end-in-draft-block whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nwrwrwr6wrwdk56ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6k5c3c3c33c3cl3z3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dqeoeoeoheoeqkbhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhifswswswfswst7iftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftjmdmdmd7mdmgo4762762762762762762762762762762762762762762762762763v5v5v55v5vjyv5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-4","object":"chat.completion","created":1798611866,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one two one two one two one"},"finish_reason":"stop"}],"usage":{"prompt_tokens":499,"completion_tokens":8,"total_tokens":507}}
- stopcheck:
    cells: [end-in-draft-block stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwrwrwr6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky5c3c3c33d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5qeoeoeohizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizfswswswftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftujmdmdmd7627627627627627627627627627627627627627627627627627627623v5v5v55eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-149","object":"chat.completion.chunk","created":1798611866,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-149","object":"chat.completion.chunk","created":1798611866,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-149","object":"chat.completion.chunk","created":1798611866,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-149","object":"chat.completion.chunk","created":1798611866,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-149","object":"chat.completion.chunk","created":1798611866,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-149","object":"chat.completion.chunk","created":1798611866,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-149","object":"chat.completion.chunk","created":1798611866,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-149","object":"chat.completion.chunk","created":1798611866,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-149","object":"chat.completion.chunk","created":1798611866,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":8,"total_tokens":507}}

        data: [DONE]

- stopcheck:
    cells: [end-in-draft-block stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwrwrwr6wrwdk56ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6k5c3c3c33c3cl3z3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dqeoeoeoheoeqkbhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhifswswswfswst7iftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftjmdmdmd7mdmgo4762762762762762762762762762762762762762762762762763v5v5v55v5vjyv5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-726","object":"chat.completion.chunk","created":1798611866,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-726","object":"chat.completion.chunk","created":1798611866,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-726","object":"chat.completion.chunk","created":1798611866,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-726","object":"chat.completion.chunk","created":1798611866,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-726","object":"chat.completion.chunk","created":1798611866,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-726","object":"chat.completion.chunk","created":1798611866,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-726","object":"chat.completion.chunk","created":1798611866,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-726","object":"chat.completion.chunk","created":1798611866,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-726","object":"chat.completion.chunk","created":1798611866,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":8,"total_tokens":507}}

        data: [DONE]

- stopcheck:
    cells: [second-end-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smkznz3t6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kitdylymq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dacirgru7hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhip6turuqxftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftjw63p3mc76276276276276276276276276276276276276276276276276276276ffeacawm5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-167","object":"chat.completion","created":1798611866,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"a b"},"finish_reason":"stop"}],"usage":{"prompt_tokens":499,"completion_tokens":3,"total_tokens":502}}
- stopcheck:
    cells: [second-end-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smkznz3t6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kitdylymq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dacirgru7hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhip6turuqxftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftjw63p3mc76276276276276276276276276276276276276276276276276276276ffeacawm5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-515","object":"chat.completion.chunk","created":1798611866,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-515","object":"chat.completion.chunk","created":1798611866,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-515","object":"chat.completion.chunk","created":1798611866,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-515","object":"chat.completion.chunk","created":1798611866,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":3,"total_tokens":502}}

        data: [DONE]

- stopcheck:
    cells: [end-after-call whole, limit-in-call-opening whole, limit-in-argument whole, limit-in-argument whole 0 at-limit, limit-in-call-closing whole, brace-closes-call whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "cpgcw6glnewdlkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wq4lmr4x5wclxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53rnbznhbvqaeqvnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhbwyi73ybfkstbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufon23bc2tjdmgtqv7627627627627627627627627627627627627627627627627o7twbmt43ivj4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-706","object":"chat.completion","created":1798611866,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_8oiw6raz","index":0,"type":"function","function":{"name":"note","arguments":"{\"text\":\"one, two three\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":624,"completion_tokens":16,"total_tokens":640}}
- stopcheck:
    cells: [end-after-call whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "cpgcw6glnewdlklyznz3t6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wq4lmr4x5wclxvq5ylymq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53rnbznhbvqaeqvnrzrgru7hizhizhizhizhizhizhizhizhizhizhizhizhizhizhbwyi73ybfkstbw5uuruqxftuftuftuftuftuftuftuftuftuftuftuftuftuftufon23bc2tjdmgtqv23p3mc7627627627627627627627627627627627627627627o7twbmt43ivj4itbacawm5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-893","object":"chat.completion","created":1798611866,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_v1il58yt","index":0,"type":"function","function":{"name":"note","arguments":"{\"text\":\"one, two three\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":624,"completion_tokens":16,"total_tokens":640}}
- stopcheck:
    cells: [end-after-call stream, limit-in-call-opening stream, limit-in-argument stream, limit-in-call-closing stream, brace-closes-call stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cpgcw6glnewdlkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wq4lmr4x5wclxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53rnbznhbvqaeqvnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhbwyi73ybfkstbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufon23bc2tjdmgtqv7627627627627627627627627627627627627627627627627o7twbmt43ivj4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-809","object":"chat.completion.chunk","created":1798611866,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_e538pcnv","index":0,"type":"function","function":{"name":"note","arguments":"{\"text\":\"one, two three\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-809","object":"chat.completion.chunk","created":1798611866,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-809","object":"chat.completion.chunk","created":1798611866,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":624,"completion_tokens":16,"total_tokens":640}}

        data: [DONE]

- stopcheck:
    cells: [end-after-call stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cpgcw6glnewdlklyznz3t6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wq4lmr4x5wclxvq5ylymq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53rnbznhbvqaeqvnrzrgru7hizhizhizhizhizhizhizhizhizhizhizhizhizhizhbwyi73ybfkstbw5uuruqxftuftuftuftuftuftuftuftuftuftuftuftuftuftufon23bc2tjdmgtqv23p3mc7627627627627627627627627627627627627627627o7twbmt43ivj4itbacawm5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-209","object":"chat.completion.chunk","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_cys2qihc","index":0,"type":"function","function":{"name":"note","arguments":"{\"text\":\"one, two three\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-209","object":"chat.completion.chunk","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-209","object":"chat.completion.chunk","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":624,"completion_tokens":16,"total_tokens":640}}

        data: [DONE]

- stopcheck:
    cells: [limit-in-first-marker whole, limit-in-reasoning whole, limit-after-reasoning whole, stop-inside-marker whole, stop-inside-marker whole 0 list-order, newline-around-reasoning whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ftzu6xkzqtk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kr2y6h62yxnp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dqirizltrqd6hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhixsup62nuj7cftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuft2b3uwck3pf776276276276276276276276276276276276276276276276276276h4aui7haymo5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-844","object":"chat.completion","created":1798611866,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Hello there","reasoning":"Let me see now"},"finish_reason":"stop"}],"usage":{"prompt_tokens":499,"completion_tokens":12,"total_tokens":511}}
- stopcheck:
    cells: [limit-in-first-marker whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 1, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ftzu6xkzqtk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kr2y6h62yxnp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dqirizltrqd6hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhixsup62nuj7cftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuft2b3uwck3pf776276276276276276276276276276276276276276276276276276h4aui7haymo5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-319","object":"chat.completion","created":1798611866,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":""},"finish_reason":"length"}],"usage":{"prompt_tokens":499,"completion_tokens":1,"total_tokens":500}}
- stopcheck:
    cells: [limit-in-first-marker stream, limit-in-reasoning stream, limit-after-reasoning stream, stop-inside-marker stream, newline-around-reasoning stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ftzu6xkzqtk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kr2y6h62yxnp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dqirizltrqd6hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhixsup62nuj7cftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuft2b3uwck3pf776276276276276276276276276276276276276276276276276276h4aui7haymo5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-64","object":"chat.completion.chunk","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"Let"},"finish_reason":null}]}

        data: {"id":"chatcmpl-64","object":"chat.completion.chunk","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" me"},"finish_reason":null}]}

        data: {"id":"chatcmpl-64","object":"chat.completion.chunk","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" see"},"finish_reason":null}]}

        data: {"id":"chatcmpl-64","object":"chat.completion.chunk","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" now"},"finish_reason":null}]}

        data: {"id":"chatcmpl-64","object":"chat.completion.chunk","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-64","object":"chat.completion.chunk","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" there"},"finish_reason":null}]}

        data: {"id":"chatcmpl-64","object":"chat.completion.chunk","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-64","object":"chat.completion.chunk","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":12,"total_tokens":511}}

        data: [DONE]

- stopcheck:
    cells: [limit-in-first-marker stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 1, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ftzu6xkzqtk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kr2y6h62yxnp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dqirizltrqd6hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhixsup62nuj7cftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuft2b3uwck3pf776276276276276276276276276276276276276276276276276276h4aui7haymo5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-175","object":"chat.completion.chunk","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-175","object":"chat.completion.chunk","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":1,"total_tokens":500}}

        data: [DONE]

- stopcheck:
    cells: [limit-in-reasoning whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ftzu6xkzqtk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kr2y6h62yxnp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dqirizltrqd6hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhixsup62nuj7cftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuft2b3uwck3pf776276276276276276276276276276276276276276276276276276h4aui7haymo5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-861","object":"chat.completion","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","reasoning":"Let me"},"finish_reason":"length"}],"usage":{"prompt_tokens":499,"completion_tokens":5,"total_tokens":504}}
- stopcheck:
    cells: [limit-in-reasoning stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ftzu6xkzqtk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kr2y6h62yxnp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dqirizltrqd6hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhixsup62nuj7cftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuft2b3uwck3pf776276276276276276276276276276276276276276276276276276h4aui7haymo5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-1","object":"chat.completion.chunk","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"Let"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1","object":"chat.completion.chunk","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" me"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1","object":"chat.completion.chunk","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-1","object":"chat.completion.chunk","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":5,"total_tokens":504}}

        data: [DONE]

- stopcheck:
    cells: [limit-after-reasoning whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 8, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ftzu6xkzqtk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kr2y6h62yxnp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dqirizltrqd6hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhixsup62nuj7cftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuft2b3uwck3pf776276276276276276276276276276276276276276276276276276h4aui7haymo5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-234","object":"chat.completion","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","reasoning":"Let me see now\n"},"finish_reason":"length"}],"usage":{"prompt_tokens":499,"completion_tokens":8,"total_tokens":507}}
- stopcheck:
    cells: [limit-after-reasoning stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 8, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ftzu6xkzqtk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kr2y6h62yxnp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dqirizltrqd6hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhixsup62nuj7cftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuft2b3uwck3pf776276276276276276276276276276276276276276276276276276h4aui7haymo5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-694","object":"chat.completion.chunk","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"Let"},"finish_reason":null}]}

        data: {"id":"chatcmpl-694","object":"chat.completion.chunk","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" me"},"finish_reason":null}]}

        data: {"id":"chatcmpl-694","object":"chat.completion.chunk","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" see"},"finish_reason":null}]}

        data: {"id":"chatcmpl-694","object":"chat.completion.chunk","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" now"},"finish_reason":null}]}

        data: {"id":"chatcmpl-694","object":"chat.completion.chunk","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"\n"},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-694","object":"chat.completion.chunk","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":8,"total_tokens":507}}

        data: [DONE]

- stopcheck:
    cells: [limit-in-call-opening whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "cpgcw6glnewdlkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wq4lmr4x5wclxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53rnbznhbvqaeqvnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhbwyi73ybfkstbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufon23bc2tjdmgtqv7627627627627627627627627627627627627627627627627o7twbmt43ivj4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-944","object":"chat.completion","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":""},"finish_reason":"length"}],"usage":{"prompt_tokens":624,"completion_tokens":4,"total_tokens":628}}
- stopcheck:
    cells: [limit-in-call-opening stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cpgcw6glnewdlkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wq4lmr4x5wclxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53rnbznhbvqaeqvnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhbwyi73ybfkstbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufon23bc2tjdmgtqv7627627627627627627627627627627627627627627627627o7twbmt43ivj4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-160","object":"chat.completion.chunk","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-160","object":"chat.completion.chunk","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":624,"completion_tokens":4,"total_tokens":628}}

        data: [DONE]

- stopcheck:
    cells: [limit-in-argument whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 10, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "cpgcw6glnewdlkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wq4lmr4x5wclxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53rnbznhbvqaeqvnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhbwyi73ybfkstbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufon23bc2tjdmgtqv7627627627627627627627627627627627627627627627627o7twbmt43ivj4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-826","object":"chat.completion","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_fbi79j43","index":0,"type":"function","function":{"name":"note","arguments":"{\"text\":\"one,\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":624,"completion_tokens":10,"total_tokens":634}}
- stopcheck:
    cells: [limit-in-argument whole 0 at-limit]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "cpgcw6glnewdlkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wq4lmr4x5wclxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53rnbznhbvqaeqvnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhbwyi73ybfkstbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufon23bc2tjdmgtqv7627627627627627627627627627627627627627627627627o7twbmt43ivj4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-357","object":"chat.completion","created":1798611870,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_vmow8xrl","index":0,"type":"function","function":{"name":"note","arguments":"{\"text\":\"one, two three\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":624,"completion_tokens":16,"total_tokens":640}}
- stopcheck:
    cells: [limit-in-argument stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 10, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cpgcw6glnewdlkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wq4lmr4x5wclxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53rnbznhbvqaeqvnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhbwyi73ybfkstbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufon23bc2tjdmgtqv7627627627627627627627627627627627627627627627627o7twbmt43ivj4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-867","object":"chat.completion.chunk","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_bp488ycu","index":0,"type":"function","function":{"name":"note","arguments":"{\"text\":\"one,\"}"}}]},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-867","object":"chat.completion.chunk","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":624,"completion_tokens":10,"total_tokens":634}}

        data: [DONE]

- stopcheck:
    cells: [limit-in-call-closing whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 13, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "cpgcw6glnewdlkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wq4lmr4x5wclxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53rnbznhbvqaeqvnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhbwyi73ybfkstbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufon23bc2tjdmgtqv7627627627627627627627627627627627627627627627627o7twbmt43ivj4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-735","object":"chat.completion","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":""},"finish_reason":"length"}],"usage":{"prompt_tokens":624,"completion_tokens":13,"total_tokens":637}}
- stopcheck:
    cells: [limit-in-call-closing stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 13, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cpgcw6glnewdlkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wq4lmr4x5wclxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53rnbznhbvqaeqvnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhbwyi73ybfkstbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufon23bc2tjdmgtqv7627627627627627627627627627627627627627627627627o7twbmt43ivj4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-294","object":"chat.completion.chunk","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-294","object":"chat.completion.chunk","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":624,"completion_tokens":13,"total_tokens":637}}

        data: [DONE]

- stopcheck:
    cells: [stop-in-argument whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "cpgcw6glne5gwlkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kywq4lmr4x5wx4cxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5rnbznhbvqa6bevnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizbwyi73ybfklysbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuon23bc2tjda2mtqv762762762762762762762762762762762762762762762762o7twbmt43imtv4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-761","object":"chat.completion","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_7x2du76r","index":0,"type":"function","function":{"name":"note","arguments":"{\"text\":\"one, Observation: two\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":624,"completion_tokens":17,"total_tokens":641}}
- stopcheck:
    cells: [stop-in-argument whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "cpgcw6glne5gwlkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kywq4lmr4x5wx4cxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5rnbznhbvqa6bevnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizbwyi73ybfklysbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuon23bc2tjda2mtqv762762762762762762762762762762762762762762762762o7twbmt43imtv4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-273","object":"chat.completion","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_4r5h6j39","index":0,"type":"function","function":{"name":"note","arguments":"{\"text\":\"one,\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":624,"completion_tokens":12,"total_tokens":636}}
- stopcheck:
    cells: [stop-in-argument stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cpgcw6glne5gwlkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kywq4lmr4x5wx4cxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5rnbznhbvqa6bevnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizbwyi73ybfklysbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuon23bc2tjda2mtqv762762762762762762762762762762762762762762762762o7twbmt43imtv4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-733","object":"chat.completion.chunk","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_q32y4v2i","index":0,"type":"function","function":{"name":"note","arguments":"{\"text\":\"one, Observation: two\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-733","object":"chat.completion.chunk","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-733","object":"chat.completion.chunk","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":624,"completion_tokens":17,"total_tokens":641}}

        data: [DONE]

- stopcheck:
    cells: [stop-in-argument stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cpgcw6glne5gwlkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kywq4lmr4x5wx4cxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5rnbznhbvqa6bevnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizbwyi73ybfklysbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuon23bc2tjda2mtqv762762762762762762762762762762762762762762762762o7twbmt43imtv4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-259","object":"chat.completion.chunk","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_oxb4kzyp","index":0,"type":"function","function":{"name":"note","arguments":"{\"text\":\"one,\"}"}}]},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-259","object":"chat.completion.chunk","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":624,"completion_tokens":12,"total_tokens":636}}

        data: [DONE]

- stopcheck:
    cells: [stop-opens-reasoning whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ftzpgczqtk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kyr2yo4kyxnp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5qir2b7rqd6hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizxsuty6uj7cftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftu2b3d2v3pf7762762762762762762762762762762762762762762762762762762h4ajtyaymo5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-585","object":"chat.completion","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Hello there","reasoning":"Observation: none"},"finish_reason":"stop"}],"usage":{"prompt_tokens":499,"completion_tokens":11,"total_tokens":510}}
- stopcheck:
    cells: [stop-opens-reasoning whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ftzpgczqtk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kyr2yo4kyxnp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5qir2b7rqd6hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizxsuty6uj7cftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftu2b3d2v3pf7762762762762762762762762762762762762762762762762762762h4ajtyaymo5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-456","object":"chat.completion","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":499,"completion_tokens":5,"total_tokens":504}}
- stopcheck:
    cells: [stop-opens-reasoning stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ftzpgczqtk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kyr2yo4kyxnp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5qir2b7rqd6hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizxsuty6uj7cftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftu2b3d2v3pf7762762762762762762762762762762762762762762762762762762h4ajtyaymo5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-850","object":"chat.completion.chunk","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"Observation"},"finish_reason":null}]}

        data: {"id":"chatcmpl-850","object":"chat.completion.chunk","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-850","object":"chat.completion.chunk","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" none"},"finish_reason":null}]}

        data: {"id":"chatcmpl-850","object":"chat.completion.chunk","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-850","object":"chat.completion.chunk","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" there"},"finish_reason":null}]}

        data: {"id":"chatcmpl-850","object":"chat.completion.chunk","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-850","object":"chat.completion.chunk","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":11,"total_tokens":510}}

        data: [DONE]

- stopcheck:
    cells: [stop-opens-reasoning stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ftzpgczqtk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kyr2yo4kyxnp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5qir2b7rqd6hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizxsuty6uj7cftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftu2b3d2v3pf7762762762762762762762762762762762762762762762762762762h4ajtyaymo5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-998","object":"chat.completion.chunk","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-998","object":"chat.completion.chunk","created":1798611867,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":5,"total_tokens":504}}

        data: [DONE]

- stopcheck:
    cells: [stop-opens-answer whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ftzu6xkzqpgc6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6r2y6h62yxo4k3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53qirizltrq2b7hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhxsup62nujty6ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuf2b3uwck3pd2v7627627627627627627627627627627627627627627627627627h4aui7hayjty5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-610","object":"chat.completion","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Observation: none","reasoning":"Let me see now"},"finish_reason":"stop"}],"usage":{"prompt_tokens":499,"completion_tokens":13,"total_tokens":512}}
- stopcheck:
    cells: [stop-opens-answer whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ftzu6xkzqpgc6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6r2y6h62yxo4k3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53qirizltrq2b7hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhxsup62nujty6ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuf2b3uwck3pd2v7627627627627627627627627627627627627627627627627627h4aui7hayjty5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-281","object":"chat.completion","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","reasoning":"Let me see now"},"finish_reason":"stop"}],"usage":{"prompt_tokens":499,"completion_tokens":11,"total_tokens":510}}
- stopcheck:
    cells: [stop-opens-answer stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ftzu6xkzqpgc6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6r2y6h62yxo4k3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53qirizltrq2b7hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhxsup62nujty6ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuf2b3uwck3pd2v7627627627627627627627627627627627627627627627627627h4aui7hayjty5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-224","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"Let"},"finish_reason":null}]}

        data: {"id":"chatcmpl-224","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" me"},"finish_reason":null}]}

        data: {"id":"chatcmpl-224","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" see"},"finish_reason":null}]}

        data: {"id":"chatcmpl-224","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" now"},"finish_reason":null}]}

        data: {"id":"chatcmpl-224","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Observation"},"finish_reason":null}]}

        data: {"id":"chatcmpl-224","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-224","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" none"},"finish_reason":null}]}

        data: {"id":"chatcmpl-224","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-224","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":13,"total_tokens":512}}

        data: [DONE]

- stopcheck:
    cells: [stop-opens-answer stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ftzu6xkzqpgc6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6r2y6h62yxo4k3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53qirizltrq2b7hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhxsup62nujty6ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuf2b3uwck3pd2v7627627627627627627627627627627627627627627627627627h4aui7hayjty5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-441","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"Let"},"finish_reason":null}]}

        data: {"id":"chatcmpl-441","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" me"},"finish_reason":null}]}

        data: {"id":"chatcmpl-441","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" see"},"finish_reason":null}]}

        data: {"id":"chatcmpl-441","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" now"},"finish_reason":null}]}

        data: {"id":"chatcmpl-441","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-441","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":11,"total_tokens":510}}

        data: [DONE]

- stopcheck:
    cells: [stop-inside-marker whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [">", "]"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ftzu6xkzqtk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kr2y6h62yxnp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dqirizltrqd6hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhixsup62nuj7cftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuft2b3uwck3pf776276276276276276276276276276276276276276276276276276h4aui7haymo5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-920","object":"chat.completion","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"\u003c|channel"},"finish_reason":"stop"}],"usage":{"prompt_tokens":499,"completion_tokens":1,"total_tokens":500}}
- stopcheck:
    cells: [stop-inside-marker whole 0 list-order]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["]", ">"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ftzu6xkzqtk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kr2y6h62yxnp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dqirizltrqd6hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhixsup62nuj7cftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuft2b3uwck3pf776276276276276276276276276276276276276276276276276276h4aui7haymo5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-118","object":"chat.completion","created":1798611870,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"\u003c|channel"},"finish_reason":"stop"}],"usage":{"prompt_tokens":499,"completion_tokens":1,"total_tokens":500}}
- stopcheck:
    cells: [stop-inside-marker stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [">", "]"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ftzu6xkzqtk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kr2y6h62yxnp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dqirizltrqd6hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhixsup62nuj7cftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuft2b3uwck3pf776276276276276276276276276276276276276276276276276276h4aui7haymo5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-339","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\u003c|channel"},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-339","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":1,"total_tokens":500}}

        data: [DONE]

- stopcheck:
    cells: [blank-line-in-reasoning whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ftz5kebhzqtk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6r2yfrncxyxnp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53qiru3h55rqd6hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhxsu5jcpruj7cftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuf2b3i32zp3pf77627627627627627627627627627627627627627627627627627h4a5g2cmaymo5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-372","object":"chat.completion","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Hello there","reasoning":"Plan.\n\nThen act"},"finish_reason":"stop"}],"usage":{"prompt_tokens":499,"completion_tokens":13,"total_tokens":512}}
- stopcheck:
    cells: [blank-line-in-reasoning whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ftz5kebhzqtk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6r2yfrncxyxnp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53qiru3h55rqd6hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhxsu5jcpruj7cftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuf2b3i32zp3pf77627627627627627627627627627627627627627627627627627h4a5g2cmaymo5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-842","object":"chat.completion","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","reasoning":"Plan."},"finish_reason":"stop"}],"usage":{"prompt_tokens":499,"completion_tokens":6,"total_tokens":505}}
- stopcheck:
    cells: [blank-line-in-reasoning stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ftz5kebhzqtk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6r2yfrncxyxnp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53qiru3h55rqd6hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhxsu5jcpruj7cftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuf2b3i32zp3pf77627627627627627627627627627627627627627627627627627h4a5g2cmaymo5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-779","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"Plan"},"finish_reason":null}]}

        data: {"id":"chatcmpl-779","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-779","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"\n\nThen"},"finish_reason":null}]}

        data: {"id":"chatcmpl-779","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" act"},"finish_reason":null}]}

        data: {"id":"chatcmpl-779","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-779","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" there"},"finish_reason":null}]}

        data: {"id":"chatcmpl-779","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-779","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":13,"total_tokens":512}}

        data: [DONE]

- stopcheck:
    cells: [blank-line-in-reasoning stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ftz5kebhzqtk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6r2yfrncxyxnp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53qiru3h55rqd6hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhxsu5jcpruj7cftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuf2b3i32zp3pf77627627627627627627627627627627627627627627627627627h4a5g2cmaymo5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-300","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"Plan"},"finish_reason":null}]}

        data: {"id":"chatcmpl-300","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-300","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-300","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":6,"total_tokens":505}}

        data: [DONE]

- stopcheck:
    cells: [newline-around-reasoning whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ftzu6xkzqtk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kr2y6h62yxnp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dqirizltrqd6hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhixsup62nuj7cftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuft2b3uwck3pf776276276276276276276276276276276276276276276276276276h4aui7haymo5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-365","object":"chat.completion","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","reasoning":"thought"},"finish_reason":"stop"}],"usage":{"prompt_tokens":499,"completion_tokens":3,"total_tokens":502}}
- stopcheck:
    cells: [newline-around-reasoning stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ftzu6xkzqtk6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kr2y6h62yxnp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dqirizltrqd6hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhixsup62nuj7cftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuft2b3uwck3pf776276276276276276276276276276276276276276276276276276h4aui7haymo5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-365","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"thought"},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-365","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":3,"total_tokens":502}}

        data: [DONE]

- stopcheck:
    cells: [brace-closes-call whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["}"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "cpgcw6glnewdlkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wq4lmr4x5wclxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53rnbznhbvqaeqvnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhbwyi73ybfkstbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufon23bc2tjdmgtqv7627627627627627627627627627627627627627627627627o7twbmt43ivj4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-363","object":"chat.completion","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":624,"completion_tokens":14,"total_tokens":638}}
- stopcheck:
    cells: [brace-closes-call stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["}"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cpgcw6glnewdlkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wq4lmr4x5wclxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53rnbznhbvqaeqvnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhbwyi73ybfkstbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufon23bc2tjdmgtqv7627627627627627627627627627627627627627627627627o7twbmt43ivj4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-347","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-347","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":624,"completion_tokens":14,"total_tokens":638}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-then-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7cl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6xpm3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53o6ihizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizh2dxftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufljg7627627627627627627627627627627627627627627627627627627627627n4r5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-805","object":"chat.completion","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"\u003cEND more"},"finish_reason":"stop"}],"usage":{"prompt_tokens":499,"completion_tokens":4,"total_tokens":503}}
- stopcheck:
    cells: [tag-start-then-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7cl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6xpm3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53o6ihizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizh2dxftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufljg7627627627627627627627627627627627627627627627627627627627627n4r5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-251","object":"chat.completion","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"\u003c"},"finish_reason":"stop"}],"usage":{"prompt_tokens":499,"completion_tokens":2,"total_tokens":501}}
- stopcheck:
    cells: [tag-start-then-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7cl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6xpm3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53o6ihizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizh2dxftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufljg7627627627627627627627627627627627627627627627627627627627627n4r5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-595","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\u003cEND"},"finish_reason":null}]}

        data: {"id":"chatcmpl-595","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" more"},"finish_reason":null}]}

        data: {"id":"chatcmpl-595","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-595","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":4,"total_tokens":503}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-then-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7cl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6xpm3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53o6ihizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizh2dxftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufljg7627627627627627627627627627627627627627627627627627627627627n4r5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-962","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\u003c"},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-962","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":2,"total_tokens":501}}

        data: [DONE]

- stopcheck:
    cells: [text-tag-start-then-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smhncl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ittspm3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53acbc6ihizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhp6etdxftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufjwq3jg7627627627627627627627627627627627627627627627627627627627ff4r4r5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-534","object":"chat.completion","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"a b \u003ctEND more"},"finish_reason":"stop"}],"usage":{"prompt_tokens":499,"completion_tokens":7,"total_tokens":506}}
- stopcheck:
    cells: [text-tag-start-then-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smhncl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ittspm3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53acbc6ihizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhp6etdxftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufjwq3jg7627627627627627627627627627627627627627627627627627627627ff4r4r5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-401","object":"chat.completion","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"a b \u003ct"},"finish_reason":"stop"}],"usage":{"prompt_tokens":499,"completion_tokens":5,"total_tokens":504}}
- stopcheck:
    cells: [text-tag-start-then-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smhncl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ittspm3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53acbc6ihizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhp6etdxftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufjwq3jg7627627627627627627627627627627627627627627627627627627627ff4r4r5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-894","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-894","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-894","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" \u003ct"},"finish_reason":null}]}

        data: {"id":"chatcmpl-894","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-894","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" more"},"finish_reason":null}]}

        data: {"id":"chatcmpl-894","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-894","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":7,"total_tokens":506}}

        data: [DONE]

- stopcheck:
    cells: [text-tag-start-then-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smhncl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ittspm3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53acbc6ihizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhp6etdxftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufjwq3jg7627627627627627627627627627627627627627627627627627627627ff4r4r5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-234","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-234","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-234","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" \u003ct"},"finish_reason":null}]}

        data: {"id":"chatcmpl-234","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-234","object":"chat.completion.chunk","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":5,"total_tokens":504}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-then-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7n6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kxs3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dochizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhi2tftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftl376276276276276276276276276276276276276276276276276276276276276nr5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-949","object":"chat.completion","created":1798611868,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"\u003ct"},"finish_reason":"stop"}],"usage":{"prompt_tokens":499,"completion_tokens":3,"total_tokens":502}}
- stopcheck:
    cells: [tag-start-then-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7n6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kxs3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dochizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhi2tftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftl376276276276276276276276276276276276276276276276276276276276276nr5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-333","object":"chat.completion","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"\u003ct"},"finish_reason":"stop"}],"usage":{"prompt_tokens":499,"completion_tokens":3,"total_tokens":502}}
- stopcheck:
    cells: [tag-start-then-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7n6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kxs3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dochizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhi2tftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftl376276276276276276276276276276276276276276276276276276276276276nr5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-449","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\u003ct"},"finish_reason":null}]}

        data: {"id":"chatcmpl-449","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-449","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":3,"total_tokens":502}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-then-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7n6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kxs3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dochizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhi2tftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftl376276276276276276276276276276276276276276276276276276276276276nr5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-780","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\u003ct"},"finish_reason":null}]}

        data: {"id":"chatcmpl-780","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-780","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":3,"total_tokens":502}}

        data: [DONE]

- stopcheck:
    cells: [text-tag-start-then-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smh6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6itt3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53acbhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhp6eftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufjwq7627627627627627627627627627627627627627627627627627627627627ff45eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-907","object":"chat.completion","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"a b \u003c"},"finish_reason":"stop"}],"usage":{"prompt_tokens":499,"completion_tokens":4,"total_tokens":503}}
- stopcheck:
    cells: [text-tag-start-then-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smh6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6itt3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53acbhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhp6eftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufjwq7627627627627627627627627627627627627627627627627627627627627ff45eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-568","object":"chat.completion","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"a b \u003c"},"finish_reason":"stop"}],"usage":{"prompt_tokens":499,"completion_tokens":4,"total_tokens":503}}
- stopcheck:
    cells: [text-tag-start-then-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smh6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6itt3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53acbhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhp6eftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufjwq7627627627627627627627627627627627627627627627627627627627627ff45eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-468","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-468","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-468","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" \u003c"},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-468","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":4,"total_tokens":503}}

        data: [DONE]

- stopcheck:
    cells: [text-tag-start-then-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smh6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6itt3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53acbhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhp6eftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufjwq7627627627627627627627627627627627627627627627627627627627627ff45eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-532","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-532","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-532","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" \u003c"},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-532","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":4,"total_tokens":503}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-at-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 2, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "72hb6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kyxkmp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5of47hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhiz2fu3ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftulddl762762762762762762762762762762762762762762762762762762762762nvcu5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-18","object":"chat.completion","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"\u003cthi"},"finish_reason":"length"}],"usage":{"prompt_tokens":499,"completion_tokens":2,"total_tokens":501}}
- stopcheck:
    cells: [tag-start-at-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 2, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "72hb6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kyxkmp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5of47hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhiz2fu3ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftulddl762762762762762762762762762762762762762762762762762762762762nvcu5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-483","object":"chat.completion","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"\u003cthi"},"finish_reason":"length"}],"usage":{"prompt_tokens":499,"completion_tokens":2,"total_tokens":501}}
- stopcheck:
    cells: [tag-start-at-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "72hb6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kyxkmp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5of47hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhiz2fu3ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftulddl762762762762762762762762762762762762762762762762762762762762nvcu5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-187","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\u003cthi"},"finish_reason":null}]}

        data: {"id":"chatcmpl-187","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-187","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":2,"total_tokens":501}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "72hb6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kyxkmp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5of47hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhiz2fu3ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftulddl762762762762762762762762762762762762762762762762762762762762nvcu5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-551","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\u003cthi"},"finish_reason":null}]}

        data: {"id":"chatcmpl-551","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-551","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":2,"total_tokens":501}}

        data: [DONE]

- stopcheck:
    cells: [text-tag-start-at-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smh2hb6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ittkmp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53acbf47hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhp6efu3ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufjwqddl7627627627627627627627627627627627627627627627627627627627ff4vcu5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-293","object":"chat.completion","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"a b \u003cthi"},"finish_reason":"length"}],"usage":{"prompt_tokens":499,"completion_tokens":4,"total_tokens":503}}
- stopcheck:
    cells: [text-tag-start-at-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smh2hb6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ittkmp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53acbf47hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhp6efu3ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufjwqddl7627627627627627627627627627627627627627627627627627627627ff4vcu5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-769","object":"chat.completion","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"a b \u003cthi"},"finish_reason":"length"}],"usage":{"prompt_tokens":499,"completion_tokens":4,"total_tokens":503}}
- stopcheck:
    cells: [text-tag-start-at-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smh2hb6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ittkmp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53acbf47hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhp6efu3ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufjwqddl7627627627627627627627627627627627627627627627627627627627ff4vcu5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-93","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-93","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-93","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" \u003cthi"},"finish_reason":null}]}

        data: {"id":"chatcmpl-93","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-93","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":4,"total_tokens":503}}

        data: [DONE]

- stopcheck:
    cells: [text-tag-start-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smh2hb6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ittkmp3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53acbf47hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhp6efu3ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufjwqddl7627627627627627627627627627627627627627627627627627627627ff4vcu5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-391","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-391","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-391","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" \u003cthi"},"finish_reason":null}]}

        data: {"id":"chatcmpl-391","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-391","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":4,"total_tokens":503}}

        data: [DONE]

...
