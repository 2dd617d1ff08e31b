# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: transformers, protocol: openai-chat, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-30T05:31:05Z', release: 4}
  exchanges: 64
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
      - []
      backing: {terminator-missing: 1}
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
    tag-start-then-stop whole 0 other-tokens:
      fingerprint: c87f2525238e
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: {cell: tag-start-then-stop whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"tag-start-then-stop","emits":[{"bytes":"3c"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"206d6f7265"}],"stop":["END"],"echo":false}'}
    tag-start-then-stop whole 0 stop-text:
      fingerprint: c87f2525238e
      recording: 0
      way: scripted
      stops:
      - [BCA]
      varies: {cell: tag-start-then-stop whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"tag-start-then-stop","emits":[{"bytes":"3c"},{"bytes":"424341"},{"bytes":"206d6f7265"}],"stop":["BCA"],"echo":false}'}
    tag-start-then-stop stream:
      fingerprint: c87f2525238e
      recording: 0
      way: scripted
      stops:
      - [END]
      - [END]
      backing: {terminator-missing: 2, match-returned: 1}
    text-tag-start-then-stop whole:
      fingerprint: 4d6620f25855
      recording: 0
      way: scripted
      stops:
      - [END]
      backing: {match-returned: 2}
    text-tag-start-then-stop stream:
      fingerprint: 4d6620f25855
      recording: 0
      way: scripted
      stops:
      - [END]
      - [END]
      backing: {terminator-missing: 3, match-returned: 3}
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
      - []
      backing: {terminator-missing: 4}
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
      - []
      backing: {terminator-missing: 5}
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
      - []
      backing: {terminator-missing: 6}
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
      - []
      backing: {terminator-missing: 7}
interactions:
- stopcheck:
    cells: [text-after-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smccccccccccccccccccccccccccccccccccccccccccccccitccccccccccccccccccccccccccccccccccccccccccccccacrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjw3333333333333333333333333333333333333333333333ffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"33c8ab67-8b1f-403c-a5fd-5bf5978fa50e","choices":[{"finish_reason":"stop","index":0,"message":{"content":"a b","role":"assistant"}}],"created":1798608729,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
- stopcheck:
    cells: [text-after-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smcznz3tccccccccccccccccccccccccccccccccccccccccitcylymqccccccccccccccccccccccccccccccccccccccccacrrgru7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6buruqxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjw33p3mc3333333333333333333333333333333333333333ffracawmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"dcba58f5-1e94-477c-a1c2-bab4be96df97","choices":[{"finish_reason":"stop","index":0,"message":{"content":"a b","role":"assistant"}}],"created":1798608729,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
- stopcheck:
    cells: [text-after-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smccccccccccccccccccccccccccccccccccccccccccccccitccccccccccccccccccccccccccccccccccccccccccccccacrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjw3333333333333333333333333333333333333333333333ffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"3379d748-4c85-49e1-b3ea-49b4a416f9dd","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798608730,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3379d748-4c85-49e1-b3ea-49b4a416f9dd","choices":[{"delta":{"content":"a"},"index":0}],"created":1798608730,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3379d748-4c85-49e1-b3ea-49b4a416f9dd","choices":[{"delta":{"content":" b"},"index":0}],"created":1798608730,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3379d748-4c85-49e1-b3ea-49b4a416f9dd","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798608730,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3379d748-4c85-49e1-b3ea-49b4a416f9dd","choices":[],"created":1798608730,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [text-after-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smcznz3tccccccccccccccccccccccccccccccccccccccccitcylymqccccccccccccccccccccccccccccccccccccccccacrrgru7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6buruqxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjw33p3mc3333333333333333333333333333333333333333ffracawmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"0e54c7a6-0afa-4f41-8e4e-c6866d8586be","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798608730,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0e54c7a6-0afa-4f41-8e4e-c6866d8586be","choices":[{"delta":{"content":"a"},"index":0}],"created":1798608730,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0e54c7a6-0afa-4f41-8e4e-c6866d8586be","choices":[{"delta":{"content":" b"},"index":0}],"created":1798608730,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0e54c7a6-0afa-4f41-8e4e-c6866d8586be","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798608730,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0e54c7a6-0afa-4f41-8e4e-c6866d8586be","choices":[],"created":1798608730,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [text-after-end stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smccccccccccccccccccccccccccccccccccccccccccccccitccccccccccccccccccccccccccccccccccccccccccccccacrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjw3333333333333333333333333333333333333333333333ffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"49166531-f605-49c2-9296-fab3c5d83dec","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798608730,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"49166531-f605-49c2-9296-fab3c5d83dec","choices":[{"delta":{"content":"a"},"index":0}],"created":1798608730,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"49166531-f605-49c2-9296-fab3c5d83dec","choices":[{"delta":{"content":" b"},"index":0}],"created":1798608730,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"49166531-f605-49c2-9296-fab3c5d83dec","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798608730,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"49166531-f605-49c2-9296-fab3c5d83dec","choices":[],"created":1798608730,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [text-after-end stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smcznz3tccccccccccccccccccccccccccccccccccccccccitcylymqccccccccccccccccccccccccccccccccccccccccacrrgru7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6buruqxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjw33p3mc3333333333333333333333333333333333333333ffracawmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"4ef1e099-e380-4b86-920a-5291c45f9103","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798608730,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4ef1e099-e380-4b86-920a-5291c45f9103","choices":[{"delta":{"content":"a"},"index":0}],"created":1798608730,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4ef1e099-e380-4b86-920a-5291c45f9103","choices":[{"delta":{"content":" b"},"index":0}],"created":1798608730,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4ef1e099-e380-4b86-920a-5291c45f9103","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798608730,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4ef1e099-e380-4b86-920a-5291c45f9103","choices":[],"created":1798608730,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [end-in-draft-block whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nwrwrwrccccccccccccccccccccccccccccccccccccccccc5c3c3c3cccccccccccccccccccccccccccccccccccccccccqeoeoeorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfswswswbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmdmdmd333333333333333333333333333333333333333333v5v5v5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"49392332-88ab-4d0a-ba63-9c966fdd5ca8","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one two one two one two one","role":"assistant"}}],"created":1798608730,"model":"hf","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}'
- stopcheck:
    cells: [end-in-draft-block whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nwrwrwrcwrwdk5cccccccccccccccccccccccccccccccccc5c3c3c3cc3cl3zccccccccccccccccccccccccccccccccccqeoeoeoreoeqkbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfswswswbswst7ibbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmdmdmd3mdmgo433333333333333333333333333333333333v5v5v5rv5vjyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"1ed7fcd2-c426-4949-9571-b90b58ba02c2","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one two one two one two one","role":"assistant"}}],"created":1798608731,"model":"hf","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}'
- stopcheck:
    cells: [end-in-draft-block stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwrwrwrccccccccccccccccccccccccccccccccccccccccc5c3c3c3cccccccccccccccccccccccccccccccccccccccccqeoeoeorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfswswswbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmdmdmd333333333333333333333333333333333333333333v5v5v5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"9968facd-b6aa-43ed-beec-ec1779d6976f","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798608731,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9968facd-b6aa-43ed-beec-ec1779d6976f","choices":[{"delta":{"content":"one"},"index":0}],"created":1798608731,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9968facd-b6aa-43ed-beec-ec1779d6976f","choices":[{"delta":{"content":" two"},"index":0}],"created":1798608731,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9968facd-b6aa-43ed-beec-ec1779d6976f","choices":[{"delta":{"content":" one"},"index":0}],"created":1798608731,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9968facd-b6aa-43ed-beec-ec1779d6976f","choices":[{"delta":{"content":" two"},"index":0}],"created":1798608731,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9968facd-b6aa-43ed-beec-ec1779d6976f","choices":[{"delta":{"content":" one"},"index":0}],"created":1798608731,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9968facd-b6aa-43ed-beec-ec1779d6976f","choices":[{"delta":{"content":" two"},"index":0}],"created":1798608731,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9968facd-b6aa-43ed-beec-ec1779d6976f","choices":[{"delta":{"content":" one"},"index":0}],"created":1798608731,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9968facd-b6aa-43ed-beec-ec1779d6976f","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798608731,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9968facd-b6aa-43ed-beec-ec1779d6976f","choices":[],"created":1798608731,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}

- stopcheck:
    cells: [end-in-draft-block stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwrwrwrcwrwdk5cccccccccccccccccccccccccccccccccc5c3c3c3cc3cl3zccccccccccccccccccccccccccccccccccqeoeoeoreoeqkbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfswswswbswst7ibbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmdmdmd3mdmgo433333333333333333333333333333333333v5v5v5rv5vjyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"a5316634-67fa-4e50-8ec5-0cf651c11bdd","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798608731,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a5316634-67fa-4e50-8ec5-0cf651c11bdd","choices":[{"delta":{"content":"one"},"index":0}],"created":1798608731,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a5316634-67fa-4e50-8ec5-0cf651c11bdd","choices":[{"delta":{"content":" two"},"index":0}],"created":1798608731,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a5316634-67fa-4e50-8ec5-0cf651c11bdd","choices":[{"delta":{"content":" one"},"index":0}],"created":1798608731,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a5316634-67fa-4e50-8ec5-0cf651c11bdd","choices":[{"delta":{"content":" two"},"index":0}],"created":1798608731,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a5316634-67fa-4e50-8ec5-0cf651c11bdd","choices":[{"delta":{"content":" one"},"index":0}],"created":1798608731,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a5316634-67fa-4e50-8ec5-0cf651c11bdd","choices":[{"delta":{"content":" two"},"index":0}],"created":1798608731,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a5316634-67fa-4e50-8ec5-0cf651c11bdd","choices":[{"delta":{"content":" one"},"index":0}],"created":1798608731,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a5316634-67fa-4e50-8ec5-0cf651c11bdd","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798608731,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a5316634-67fa-4e50-8ec5-0cf651c11bdd","choices":[],"created":1798608731,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}

- stopcheck:
    cells: [end-in-draft-block stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwrwrwrccccccccccccccccccccccccccccccccccccccccc5c3c3c3cccccccccccccccccccccccccccccccccccccccccqeoeoeorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfswswswbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmdmdmd333333333333333333333333333333333333333333v5v5v5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"5fd1b0c9-e5cf-4d42-926d-5e277390ae52","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798608731,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fd1b0c9-e5cf-4d42-926d-5e277390ae52","choices":[{"delta":{"content":"one two"},"index":0}],"created":1798608731,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fd1b0c9-e5cf-4d42-926d-5e277390ae52","choices":[{"delta":{"content":" one"},"index":0}],"created":1798608731,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fd1b0c9-e5cf-4d42-926d-5e277390ae52","choices":[{"delta":{"content":" two"},"index":0}],"created":1798608731,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fd1b0c9-e5cf-4d42-926d-5e277390ae52","choices":[{"delta":{"content":" one"},"index":0}],"created":1798608731,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fd1b0c9-e5cf-4d42-926d-5e277390ae52","choices":[{"delta":{"content":" two"},"index":0}],"created":1798608731,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fd1b0c9-e5cf-4d42-926d-5e277390ae52","choices":[{"delta":{"content":" one"},"index":0}],"created":1798608731,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fd1b0c9-e5cf-4d42-926d-5e277390ae52","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798608731,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fd1b0c9-e5cf-4d42-926d-5e277390ae52","choices":[],"created":1798608731,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}

- stopcheck:
    cells: [end-in-draft-block stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwrwrwrcwrwdk5cccccccccccccccccccccccccccccccccc5c3c3c3cc3cl3zccccccccccccccccccccccccccccccccccqeoeoeoreoeqkbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfswswswbswst7ibbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmdmdmd3mdmgo433333333333333333333333333333333333v5v5v5rv5vjyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"e56f4b9f-c794-49e5-8b35-914df7c3cff7","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798608731,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e56f4b9f-c794-49e5-8b35-914df7c3cff7","choices":[{"delta":{"content":"one"},"index":0}],"created":1798608731,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e56f4b9f-c794-49e5-8b35-914df7c3cff7","choices":[{"delta":{"content":" two"},"index":0}],"created":1798608731,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e56f4b9f-c794-49e5-8b35-914df7c3cff7","choices":[{"delta":{"content":" one"},"index":0}],"created":1798608731,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e56f4b9f-c794-49e5-8b35-914df7c3cff7","choices":[{"delta":{"content":" two"},"index":0}],"created":1798608731,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e56f4b9f-c794-49e5-8b35-914df7c3cff7","choices":[{"delta":{"content":" one"},"index":0}],"created":1798608731,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e56f4b9f-c794-49e5-8b35-914df7c3cff7","choices":[{"delta":{"content":" two"},"index":0}],"created":1798608731,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e56f4b9f-c794-49e5-8b35-914df7c3cff7","choices":[{"delta":{"content":" one"},"index":0}],"created":1798608731,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e56f4b9f-c794-49e5-8b35-914df7c3cff7","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798608731,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e56f4b9f-c794-49e5-8b35-914df7c3cff7","choices":[],"created":1798608731,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}

- stopcheck:
    cells: [end-after-call whole, limit-in-call-opening whole, limit-in-argument whole, limit-in-call-closing whole, newline-around-call whole, brace-closes-call whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "mzncnunewdqkzhccccccccccccccccccccccccccccccccccnyilqt5wcl5vysccccccccccccccccccccccccccccccccccgr7zenqaeqrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkstvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdmg7q3y3333333333333333333333333333333333jaewz63ivjdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"b0c61df0-7607-4e53-9698-0bb58e77d0b6","choices":[{"finish_reason":"stop","index":0,"message":{"content":"<tool_call>\n{\"name\": \"note\", \"arguments\": {\"text\": \"one, two three\"}}\n</tool_call>","role":"assistant"}}],"created":1798608732,"model":"hf","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":654,"total_tokens":669}}'
- stopcheck:
    cells: [end-after-call stream, limit-in-call-opening stream, limit-in-argument stream, limit-in-call-closing stream, newline-around-call stream, brace-closes-call stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mzncnunewdqkzhccccccccccccccccccccccccccccccccccnyilqt5wcl5vysccccccccccccccccccccccccccccccccccgr7zenqaeqrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkstvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdmg7q3y3333333333333333333333333333333333jaewz63ivjdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"992aed68-0f2e-4f2b-89ed-f031c9df9d68","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798608732,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"992aed68-0f2e-4f2b-89ed-f031c9df9d68","choices":[{"delta":{"content":"<tool_call>"},"index":0}],"created":1798608732,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"992aed68-0f2e-4f2b-89ed-f031c9df9d68","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798608732,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"992aed68-0f2e-4f2b-89ed-f031c9df9d68","choices":[{"delta":{"content":"{\"name\": \""},"index":0}],"created":1798608732,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"992aed68-0f2e-4f2b-89ed-f031c9df9d68","choices":[{"delta":{"content":"note"},"index":0}],"created":1798608732,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"992aed68-0f2e-4f2b-89ed-f031c9df9d68","choices":[{"delta":{"content":"\", \"arguments\": "},"index":0}],"created":1798608732,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"992aed68-0f2e-4f2b-89ed-f031c9df9d68","choices":[{"delta":{"content":"{\"text\": \""},"index":0}],"created":1798608732,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"992aed68-0f2e-4f2b-89ed-f031c9df9d68","choices":[{"delta":{"content":"one"},"index":0}],"created":1798608732,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"992aed68-0f2e-4f2b-89ed-f031c9df9d68","choices":[{"delta":{"content":","},"index":0}],"created":1798608732,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"992aed68-0f2e-4f2b-89ed-f031c9df9d68","choices":[{"delta":{"content":" two"},"index":0}],"created":1798608732,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"992aed68-0f2e-4f2b-89ed-f031c9df9d68","choices":[{"delta":{"content":" three"},"index":0}],"created":1798608732,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"992aed68-0f2e-4f2b-89ed-f031c9df9d68","choices":[{"delta":{"content":"\"}"},"index":0}],"created":1798608732,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"992aed68-0f2e-4f2b-89ed-f031c9df9d68","choices":[{"delta":{"content":"}"},"index":0}],"created":1798608732,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"992aed68-0f2e-4f2b-89ed-f031c9df9d68","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798608732,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"992aed68-0f2e-4f2b-89ed-f031c9df9d68","choices":[{"delta":{"content":"</tool_call>"},"index":0}],"created":1798608732,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"992aed68-0f2e-4f2b-89ed-f031c9df9d68","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798608732,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"992aed68-0f2e-4f2b-89ed-f031c9df9d68","choices":[],"created":1798608732,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":15,"prompt_tokens":654,"total_tokens":669}}

- stopcheck:
    cells: [limit-in-first-marker whole, limit-in-reasoning whole, limit-after-reasoning whole, stop-inside-marker whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xu6xkjtkcccccccccccccccccccccccccccccccccccccccc56h62snpccccccccccccccccccccccccccccccccccccccccgizltvd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvf733333333333333333333333333333333333333336ui7hdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"20c10bd1-e945-462c-98d2-c1de5278478e","choices":[{"finish_reason":"stop","index":0,"message":{"content":"<think>Let me see now</think>Hello there","role":"assistant"}}],"created":1798608733,"model":"hf","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}'
- stopcheck:
    cells: [limit-in-first-marker stream, limit-in-reasoning stream, limit-after-reasoning stream, stop-inside-marker stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xu6xkjtkcccccccccccccccccccccccccccccccccccccccc56h62snpccccccccccccccccccccccccccccccccccccccccgizltvd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvf733333333333333333333333333333333333333336ui7hdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"67c1ac03-4a41-48ea-9490-10926da214dd","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798608733,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"67c1ac03-4a41-48ea-9490-10926da214dd","choices":[{"delta":{"content":"<think>Let me"},"index":0}],"created":1798608733,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"67c1ac03-4a41-48ea-9490-10926da214dd","choices":[{"delta":{"content":" see"},"index":0}],"created":1798608733,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"67c1ac03-4a41-48ea-9490-10926da214dd","choices":[{"delta":{"content":" now"},"index":0}],"created":1798608733,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"67c1ac03-4a41-48ea-9490-10926da214dd","choices":[{"delta":{"content":"</think>"},"index":0}],"created":1798608733,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"67c1ac03-4a41-48ea-9490-10926da214dd","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798608733,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"67c1ac03-4a41-48ea-9490-10926da214dd","choices":[{"delta":{"content":" there"},"index":0}],"created":1798608733,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"67c1ac03-4a41-48ea-9490-10926da214dd","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798608733,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"67c1ac03-4a41-48ea-9490-10926da214dd","choices":[],"created":1798608733,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

- stopcheck:
    cells: [stop-in-argument whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "mzncnune5gwqkzhcccccccccccccccccccccccccccccccccnyilqt5wx4c5vyscccccccccccccccccccccccccccccccccgr7zenqa6bernr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfklysvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jda2m7q3y333333333333333333333333333333333jaewz63imtvdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"3dc29ec6-5ff3-4749-8626-6f0b3abda5db","choices":[{"finish_reason":"stop","index":0,"message":{"content":"<tool_call>\n{\"name\": \"note\", \"arguments\": {\"text\": \"one, Observation: two\"}}\n</tool_call>","role":"assistant"}}],"created":1798608733,"model":"hf","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":654,"total_tokens":670}}'
- stopcheck:
    cells: [stop-in-argument stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mzncnune5gwqkzhcccccccccccccccccccccccccccccccccnyilqt5wx4c5vyscccccccccccccccccccccccccccccccccgr7zenqa6bernr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfklysvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jda2m7q3y333333333333333333333333333333333jaewz63imtvdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"052bfb6e-1e6e-4bd8-ba04-b94f1556e30d","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798608733,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"052bfb6e-1e6e-4bd8-ba04-b94f1556e30d","choices":[{"delta":{"content":"<tool_call>"},"index":0}],"created":1798608733,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"052bfb6e-1e6e-4bd8-ba04-b94f1556e30d","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798608733,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"052bfb6e-1e6e-4bd8-ba04-b94f1556e30d","choices":[{"delta":{"content":"{\"name\": \""},"index":0}],"created":1798608733,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"052bfb6e-1e6e-4bd8-ba04-b94f1556e30d","choices":[{"delta":{"content":"note"},"index":0}],"created":1798608733,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"052bfb6e-1e6e-4bd8-ba04-b94f1556e30d","choices":[{"delta":{"content":"\", \"arguments\": "},"index":0}],"created":1798608733,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"052bfb6e-1e6e-4bd8-ba04-b94f1556e30d","choices":[{"delta":{"content":"{\"text\": \""},"index":0}],"created":1798608733,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"052bfb6e-1e6e-4bd8-ba04-b94f1556e30d","choices":[{"delta":{"content":"one"},"index":0}],"created":1798608733,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"052bfb6e-1e6e-4bd8-ba04-b94f1556e30d","choices":[{"delta":{"content":","},"index":0}],"created":1798608733,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"052bfb6e-1e6e-4bd8-ba04-b94f1556e30d","choices":[{"delta":{"content":" Observation"},"index":0}],"created":1798608733,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"052bfb6e-1e6e-4bd8-ba04-b94f1556e30d","choices":[{"delta":{"content":":"},"index":0}],"created":1798608733,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"052bfb6e-1e6e-4bd8-ba04-b94f1556e30d","choices":[{"delta":{"content":" two"},"index":0}],"created":1798608733,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"052bfb6e-1e6e-4bd8-ba04-b94f1556e30d","choices":[{"delta":{"content":"\"}"},"index":0}],"created":1798608733,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"052bfb6e-1e6e-4bd8-ba04-b94f1556e30d","choices":[{"delta":{"content":"}"},"index":0}],"created":1798608733,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"052bfb6e-1e6e-4bd8-ba04-b94f1556e30d","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798608733,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"052bfb6e-1e6e-4bd8-ba04-b94f1556e30d","choices":[{"delta":{"content":"</tool_call>"},"index":0}],"created":1798608733,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"052bfb6e-1e6e-4bd8-ba04-b94f1556e30d","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798608733,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"052bfb6e-1e6e-4bd8-ba04-b94f1556e30d","choices":[],"created":1798608733,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":16,"prompt_tokens":654,"total_tokens":670}}

- stopcheck:
    cells: [stop-opens-reasoning whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xpgcjtkccccccccccccccccccccccccccccccccccccccccc5o4ksnpcccccccccccccccccccccccccccccccccccccccccg2b7vd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfty6v7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtd2vvf7333333333333333333333333333333333333333336jtydmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"51da34ad-cc81-49f7-aef8-a965a8e2543f","choices":[{"finish_reason":"stop","index":0,"message":{"content":"<think>Observation: none</think>Hello there","role":"assistant"}}],"created":1798608734,"model":"hf","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}'
- stopcheck:
    cells: [stop-opens-reasoning stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xpgcjtkccccccccccccccccccccccccccccccccccccccccc5o4ksnpcccccccccccccccccccccccccccccccccccccccccg2b7vd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfty6v7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtd2vvf7333333333333333333333333333333333333333336jtydmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"32c480b6-125e-49ef-9a17-dfac92ce1fe1","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798608734,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"32c480b6-125e-49ef-9a17-dfac92ce1fe1","choices":[{"delta":{"content":"<think>"},"index":0}],"created":1798608734,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"32c480b6-125e-49ef-9a17-dfac92ce1fe1","choices":[{"delta":{"content":"Observation"},"index":0}],"created":1798608734,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"32c480b6-125e-49ef-9a17-dfac92ce1fe1","choices":[{"delta":{"content":":"},"index":0}],"created":1798608734,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"32c480b6-125e-49ef-9a17-dfac92ce1fe1","choices":[{"delta":{"content":" none"},"index":0}],"created":1798608734,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"32c480b6-125e-49ef-9a17-dfac92ce1fe1","choices":[{"delta":{"content":"</think>"},"index":0}],"created":1798608734,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"32c480b6-125e-49ef-9a17-dfac92ce1fe1","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798608734,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"32c480b6-125e-49ef-9a17-dfac92ce1fe1","choices":[{"delta":{"content":" there"},"index":0}],"created":1798608734,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"32c480b6-125e-49ef-9a17-dfac92ce1fe1","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798608734,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"32c480b6-125e-49ef-9a17-dfac92ce1fe1","choices":[],"created":1798608734,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}

- stopcheck:
    cells: [stop-opens-answer whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xu6xkjpgcccccccccccccccccccccccccccccccccccccccc56h62so4kcccccccccccccccccccccccccccccccccccccccgizltv2b7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nvty6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvd2v3333333333333333333333333333333333333336ui7hdjtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"1b5c0806-b56a-45b6-a2d3-90a9ce30e714","choices":[{"finish_reason":"stop","index":0,"message":{"content":"<think>Let me see now</think>Observation: none","role":"assistant"}}],"created":1798608735,"model":"hf","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}'
- stopcheck:
    cells: [stop-opens-answer stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xu6xkjpgcccccccccccccccccccccccccccccccccccccccc56h62so4kcccccccccccccccccccccccccccccccccccccccgizltv2b7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nvty6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvd2v3333333333333333333333333333333333333336ui7hdjtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"20aab20a-acf3-4562-b704-00134387267d","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798608735,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20aab20a-acf3-4562-b704-00134387267d","choices":[{"delta":{"content":"<think>"},"index":0}],"created":1798608735,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20aab20a-acf3-4562-b704-00134387267d","choices":[{"delta":{"content":"Let"},"index":0}],"created":1798608735,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20aab20a-acf3-4562-b704-00134387267d","choices":[{"delta":{"content":" me"},"index":0}],"created":1798608735,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20aab20a-acf3-4562-b704-00134387267d","choices":[{"delta":{"content":" see"},"index":0}],"created":1798608735,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20aab20a-acf3-4562-b704-00134387267d","choices":[{"delta":{"content":" now"},"index":0}],"created":1798608735,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20aab20a-acf3-4562-b704-00134387267d","choices":[{"delta":{"content":"</think>"},"index":0}],"created":1798608735,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20aab20a-acf3-4562-b704-00134387267d","choices":[{"delta":{"content":"Observation"},"index":0}],"created":1798608735,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20aab20a-acf3-4562-b704-00134387267d","choices":[{"delta":{"content":":"},"index":0}],"created":1798608735,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20aab20a-acf3-4562-b704-00134387267d","choices":[{"delta":{"content":" none"},"index":0}],"created":1798608735,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20aab20a-acf3-4562-b704-00134387267d","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798608735,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20aab20a-acf3-4562-b704-00134387267d","choices":[],"created":1798608735,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}

- stopcheck:
    cells: [blank-line-in-reasoning whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "x5kebhjtkccccccccccccccccccccccccccccccccccccccc5frncxsnpcccccccccccccccccccccccccccccccccccccccgu3h55vd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf5jcprv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbti32zpvf733333333333333333333333333333333333333365g2cmdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"853a515e-9741-4be9-b4df-aa0a6ba82841","choices":[{"finish_reason":"stop","index":0,"message":{"content":"<think>Plan.\n\nThen act</think>Hello there","role":"assistant"}}],"created":1798608735,"model":"hf","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}'
- stopcheck:
    cells: [blank-line-in-reasoning stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "x5kebhjtkccccccccccccccccccccccccccccccccccccccc5frncxsnpcccccccccccccccccccccccccccccccccccccccgu3h55vd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf5jcprv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbti32zpvf733333333333333333333333333333333333333365g2cmdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"b62b7f08-431e-434d-a85c-6a0dd0cc0c10","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798608735,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b62b7f08-431e-434d-a85c-6a0dd0cc0c10","choices":[{"delta":{"content":"<think>"},"index":0}],"created":1798608735,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b62b7f08-431e-434d-a85c-6a0dd0cc0c10","choices":[{"delta":{"content":"Plan"},"index":0}],"created":1798608735,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b62b7f08-431e-434d-a85c-6a0dd0cc0c10","choices":[{"delta":{"content":"."},"index":0}],"created":1798608735,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b62b7f08-431e-434d-a85c-6a0dd0cc0c10","choices":[{"delta":{"content":"\n\n"},"index":0}],"created":1798608735,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b62b7f08-431e-434d-a85c-6a0dd0cc0c10","choices":[{"delta":{"content":"Then"},"index":0}],"created":1798608735,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b62b7f08-431e-434d-a85c-6a0dd0cc0c10","choices":[{"delta":{"content":" act"},"index":0}],"created":1798608735,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b62b7f08-431e-434d-a85c-6a0dd0cc0c10","choices":[{"delta":{"content":"</think>"},"index":0}],"created":1798608735,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b62b7f08-431e-434d-a85c-6a0dd0cc0c10","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798608735,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b62b7f08-431e-434d-a85c-6a0dd0cc0c10","choices":[{"delta":{"content":" there"},"index":0}],"created":1798608735,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b62b7f08-431e-434d-a85c-6a0dd0cc0c10","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798608735,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b62b7f08-431e-434d-a85c-6a0dd0cc0c10","choices":[],"created":1798608735,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}

- stopcheck:
    cells: [tag-start-then-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"03a65ab2-91b4-4161-88e7-1c4a5d76e6e7","choices":[{"finish_reason":"stop","index":0,"message":{"content":"<END more","role":"assistant"}}],"created":1798608736,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
- stopcheck:
    cells: [tag-start-then-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"451eafd5-e61c-4d09-b7c9-9bea2014d7f0","choices":[{"finish_reason":"stop","index":0,"message":{"content":"<END","role":"assistant"}}],"created":1798608736,"model":"hf","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}'
- stopcheck:
    cells: [tag-start-then-stop whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7gkdlcccccccccccccccccccccccccccccccccccccccccccxltomcccccccccccccccccccccccccccccccccccccccccccof2virrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2kqtxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl7otg3333333333333333333333333333333333333333333nug7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"39e92d18-c7f8-4e76-8fb5-3aad7f0e5a50","choices":[{"finish_reason":"stop","index":0,"message":{"content":"<END more","role":"assistant"}}],"created":1798608743,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}'
- stopcheck:
    cells: [tag-start-then-stop whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7gkdlcccccccccccccccccccccccccccccccccccccccccccxltomcccccccccccccccccccccccccccccccccccccccccccof2virrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2kqtxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl7otg3333333333333333333333333333333333333333333nug7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"e0a0fe4d-5be1-49e3-988b-4c0e2d3c3624","choices":[{"finish_reason":"stop","index":0,"message":{"content":"<END","role":"assistant"}}],"created":1798608743,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
- stopcheck:
    cells: [tag-start-then-stop whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7zlcccccccccccccccccccccccccccccccccccccccccccccx7mcccccccccccccccccccccccccccccccccccccccccccccotirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2gxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblgg333333333333333333333333333333333333333333333nkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"3ff9a42c-2d72-4cf1-aa12-189e30b47ff0","choices":[{"finish_reason":"stop","index":0,"message":{"content":"<BCA more","role":"assistant"}}],"created":1798608743,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
- stopcheck:
    cells: [tag-start-then-stop whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["BCA"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7zlcccccccccccccccccccccccccccccccccccccccccccccx7mcccccccccccccccccccccccccccccccccccccccccccccotirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2gxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblgg333333333333333333333333333333333333333333333nkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"51c42d29-ecbe-49db-b7fc-584decb4a9bc","choices":[{"finish_reason":"stop","index":0,"message":{"content":"<BCA","role":"assistant"}}],"created":1798608743,"model":"hf","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}'
- stopcheck:
    cells: [tag-start-then-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"737ce138-29ce-4f1c-a8c9-805bac09943a","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798608736,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"737ce138-29ce-4f1c-a8c9-805bac09943a","choices":[{"delta":{"content":"<"},"index":0}],"created":1798608736,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"737ce138-29ce-4f1c-a8c9-805bac09943a","choices":[{"delta":{"content":"END"},"index":0}],"created":1798608736,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"737ce138-29ce-4f1c-a8c9-805bac09943a","choices":[{"delta":{"content":" more"},"index":0}],"created":1798608736,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"737ce138-29ce-4f1c-a8c9-805bac09943a","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798608736,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"737ce138-29ce-4f1c-a8c9-805bac09943a","choices":[],"created":1798608736,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [tag-start-then-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"f194c873-91ea-4769-bcbf-ae0fe3fbc68f","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798608736,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f194c873-91ea-4769-bcbf-ae0fe3fbc68f","choices":[{"delta":{"content":"<"},"index":0}],"created":1798608736,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f194c873-91ea-4769-bcbf-ae0fe3fbc68f","choices":[{"delta":{"content":"END"},"index":0}],"created":1798608736,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f194c873-91ea-4769-bcbf-ae0fe3fbc68f","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798608736,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f194c873-91ea-4769-bcbf-ae0fe3fbc68f","choices":[],"created":1798608736,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

- stopcheck:
    cells: [tag-start-then-stop stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"d7bbc44c-e976-45a2-82e1-3016daca0da5","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798608737,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d7bbc44c-e976-45a2-82e1-3016daca0da5","choices":[{"delta":{"content":"<"},"index":0}],"created":1798608737,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d7bbc44c-e976-45a2-82e1-3016daca0da5","choices":[{"delta":{"content":"END"},"index":0}],"created":1798608737,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d7bbc44c-e976-45a2-82e1-3016daca0da5","choices":[{"delta":{"content":" more"},"index":0}],"created":1798608737,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d7bbc44c-e976-45a2-82e1-3016daca0da5","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798608737,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d7bbc44c-e976-45a2-82e1-3016daca0da5","choices":[],"created":1798608737,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [tag-start-then-stop stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"0eacb153-f400-45d6-a2c0-071742cb0ebf","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798608737,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0eacb153-f400-45d6-a2c0-071742cb0ebf","choices":[{"delta":{"content":"<"},"index":0}],"created":1798608737,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0eacb153-f400-45d6-a2c0-071742cb0ebf","choices":[{"delta":{"content":"END"},"index":0}],"created":1798608737,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0eacb153-f400-45d6-a2c0-071742cb0ebf","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798608737,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0eacb153-f400-45d6-a2c0-071742cb0ebf","choices":[],"created":1798608737,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

- stopcheck:
    cells: [text-tag-start-then-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"560aeb3c-9b28-404e-bf60-ca3244ae1dee","choices":[{"finish_reason":"stop","index":0,"message":{"content":"a b <tEND more","role":"assistant"}}],"created":1798608737,"model":"hf","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}'
- stopcheck:
    cells: [text-tag-start-then-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"a4bedc08-9d65-444d-9638-3834a84f781c","choices":[{"finish_reason":"stop","index":0,"message":{"content":"a b <tEND","role":"assistant"}}],"created":1798608738,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
- stopcheck:
    cells: [text-tag-start-then-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"2727102e-7a87-458d-83d3-b57f4365e8d0","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798608738,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2727102e-7a87-458d-83d3-b57f4365e8d0","choices":[{"delta":{"content":"a"},"index":0}],"created":1798608738,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2727102e-7a87-458d-83d3-b57f4365e8d0","choices":[{"delta":{"content":" b"},"index":0}],"created":1798608738,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2727102e-7a87-458d-83d3-b57f4365e8d0","choices":[{"delta":{"content":" <"},"index":0}],"created":1798608738,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2727102e-7a87-458d-83d3-b57f4365e8d0","choices":[{"delta":{"content":"t"},"index":0}],"created":1798608738,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2727102e-7a87-458d-83d3-b57f4365e8d0","choices":[{"delta":{"content":"END"},"index":0}],"created":1798608738,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2727102e-7a87-458d-83d3-b57f4365e8d0","choices":[{"delta":{"content":" more"},"index":0}],"created":1798608738,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2727102e-7a87-458d-83d3-b57f4365e8d0","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798608738,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2727102e-7a87-458d-83d3-b57f4365e8d0","choices":[],"created":1798608738,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

- stopcheck:
    cells: [text-tag-start-then-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"3448b352-8173-4891-b1a2-3891e802db0e","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798608738,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3448b352-8173-4891-b1a2-3891e802db0e","choices":[{"delta":{"content":"a"},"index":0}],"created":1798608738,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3448b352-8173-4891-b1a2-3891e802db0e","choices":[{"delta":{"content":" b"},"index":0}],"created":1798608738,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3448b352-8173-4891-b1a2-3891e802db0e","choices":[{"delta":{"content":" <"},"index":0}],"created":1798608738,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3448b352-8173-4891-b1a2-3891e802db0e","choices":[{"delta":{"content":"t"},"index":0}],"created":1798608738,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3448b352-8173-4891-b1a2-3891e802db0e","choices":[{"delta":{"content":"END"},"index":0}],"created":1798608738,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3448b352-8173-4891-b1a2-3891e802db0e","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798608738,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3448b352-8173-4891-b1a2-3891e802db0e","choices":[],"created":1798608738,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [text-tag-start-then-stop stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"1a748b05-9ab5-4c63-9184-c29f68afdd24","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798608738,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1a748b05-9ab5-4c63-9184-c29f68afdd24","choices":[{"delta":{"content":"a"},"index":0}],"created":1798608738,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1a748b05-9ab5-4c63-9184-c29f68afdd24","choices":[{"delta":{"content":" b"},"index":0}],"created":1798608738,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1a748b05-9ab5-4c63-9184-c29f68afdd24","choices":[{"delta":{"content":" <"},"index":0}],"created":1798608738,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1a748b05-9ab5-4c63-9184-c29f68afdd24","choices":[{"delta":{"content":"t"},"index":0}],"created":1798608738,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1a748b05-9ab5-4c63-9184-c29f68afdd24","choices":[{"delta":{"content":"END"},"index":0}],"created":1798608738,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1a748b05-9ab5-4c63-9184-c29f68afdd24","choices":[{"delta":{"content":" more"},"index":0}],"created":1798608738,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1a748b05-9ab5-4c63-9184-c29f68afdd24","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798608738,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1a748b05-9ab5-4c63-9184-c29f68afdd24","choices":[],"created":1798608738,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

- stopcheck:
    cells: [text-tag-start-then-stop stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"9140f271-2cea-4be7-a025-d7bb527cab48","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798608738,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9140f271-2cea-4be7-a025-d7bb527cab48","choices":[{"delta":{"content":"a"},"index":0}],"created":1798608738,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9140f271-2cea-4be7-a025-d7bb527cab48","choices":[{"delta":{"content":" b"},"index":0}],"created":1798608738,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9140f271-2cea-4be7-a025-d7bb527cab48","choices":[{"delta":{"content":" <"},"index":0}],"created":1798608738,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9140f271-2cea-4be7-a025-d7bb527cab48","choices":[{"delta":{"content":"t"},"index":0}],"created":1798608738,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9140f271-2cea-4be7-a025-d7bb527cab48","choices":[{"delta":{"content":"END"},"index":0}],"created":1798608738,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9140f271-2cea-4be7-a025-d7bb527cab48","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798608738,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9140f271-2cea-4be7-a025-d7bb527cab48","choices":[],"created":1798608738,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [tag-start-then-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"d631322c-41d6-401a-9039-efa1c61361b5","choices":[{"finish_reason":"stop","index":0,"message":{"content":"<t","role":"assistant"}}],"created":1798608739,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
- stopcheck:
    cells: [tag-start-then-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"b0ea5170-2707-4680-b416-01a8919d2e63","choices":[{"finish_reason":"stop","index":0,"message":{"content":"<t","role":"assistant"}}],"created":1798608739,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
- stopcheck:
    cells: [tag-start-then-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"c60769ce-5360-4d9e-9afc-db1e5a441908","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798608739,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c60769ce-5360-4d9e-9afc-db1e5a441908","choices":[{"delta":{"content":"<"},"index":0}],"created":1798608739,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c60769ce-5360-4d9e-9afc-db1e5a441908","choices":[{"delta":{"content":"t"},"index":0}],"created":1798608739,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c60769ce-5360-4d9e-9afc-db1e5a441908","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798608739,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c60769ce-5360-4d9e-9afc-db1e5a441908","choices":[],"created":1798608739,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [tag-start-then-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"769dd7a2-2693-4f65-be4b-9297c6c102f0","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798608739,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"769dd7a2-2693-4f65-be4b-9297c6c102f0","choices":[{"delta":{"content":"<"},"index":0}],"created":1798608739,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"769dd7a2-2693-4f65-be4b-9297c6c102f0","choices":[{"delta":{"content":"t"},"index":0}],"created":1798608739,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"769dd7a2-2693-4f65-be4b-9297c6c102f0","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798608739,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"769dd7a2-2693-4f65-be4b-9297c6c102f0","choices":[],"created":1798608739,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [tag-start-then-end stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"bd700448-2114-46d7-b239-8944e44f0d86","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798608739,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bd700448-2114-46d7-b239-8944e44f0d86","choices":[{"delta":{"content":"<"},"index":0}],"created":1798608739,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bd700448-2114-46d7-b239-8944e44f0d86","choices":[{"delta":{"content":"t"},"index":0}],"created":1798608739,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bd700448-2114-46d7-b239-8944e44f0d86","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798608739,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bd700448-2114-46d7-b239-8944e44f0d86","choices":[],"created":1798608739,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [tag-start-then-end stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"9c01fa84-9df6-42bc-a814-3e510cbf5605","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798608739,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9c01fa84-9df6-42bc-a814-3e510cbf5605","choices":[{"delta":{"content":"<"},"index":0}],"created":1798608739,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9c01fa84-9df6-42bc-a814-3e510cbf5605","choices":[{"delta":{"content":"t"},"index":0}],"created":1798608739,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9c01fa84-9df6-42bc-a814-3e510cbf5605","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798608739,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9c01fa84-9df6-42bc-a814-3e510cbf5605","choices":[],"created":1798608739,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [text-tag-start-then-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"b455e89b-fbfd-4820-a009-b0d5fa9af9ad","choices":[{"finish_reason":"stop","index":0,"message":{"content":"a b <","role":"assistant"}}],"created":1798608740,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
- stopcheck:
    cells: [text-tag-start-then-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"aa2c67a3-7ebf-49ee-921f-53afd36de56c","choices":[{"finish_reason":"stop","index":0,"message":{"content":"a b <","role":"assistant"}}],"created":1798608740,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
- stopcheck:
    cells: [text-tag-start-then-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"f0f7585a-946e-4e8f-9f9b-03e031f05e04","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798608740,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f0f7585a-946e-4e8f-9f9b-03e031f05e04","choices":[{"delta":{"content":"a"},"index":0}],"created":1798608740,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f0f7585a-946e-4e8f-9f9b-03e031f05e04","choices":[{"delta":{"content":" b"},"index":0}],"created":1798608740,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f0f7585a-946e-4e8f-9f9b-03e031f05e04","choices":[{"delta":{"content":" <"},"index":0}],"created":1798608740,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f0f7585a-946e-4e8f-9f9b-03e031f05e04","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798608740,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f0f7585a-946e-4e8f-9f9b-03e031f05e04","choices":[],"created":1798608740,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [text-tag-start-then-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"e42b3aa7-19a3-4481-8817-a3e527f772bd","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798608740,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e42b3aa7-19a3-4481-8817-a3e527f772bd","choices":[{"delta":{"content":"a b"},"index":0}],"created":1798608740,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e42b3aa7-19a3-4481-8817-a3e527f772bd","choices":[{"delta":{"content":" <"},"index":0}],"created":1798608740,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e42b3aa7-19a3-4481-8817-a3e527f772bd","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798608740,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e42b3aa7-19a3-4481-8817-a3e527f772bd","choices":[],"created":1798608740,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [text-tag-start-then-end stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"a60d641e-2531-45a3-9c67-4af2cf5cab7d","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798608740,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a60d641e-2531-45a3-9c67-4af2cf5cab7d","choices":[{"delta":{"content":"a b <"},"index":0}],"created":1798608740,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a60d641e-2531-45a3-9c67-4af2cf5cab7d","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798608740,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a60d641e-2531-45a3-9c67-4af2cf5cab7d","choices":[],"created":1798608740,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [text-tag-start-then-end stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"763dc3c7-7df3-463c-91e3-a9da29cd2abd","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798608740,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"763dc3c7-7df3-463c-91e3-a9da29cd2abd","choices":[{"delta":{"content":"a"},"index":0}],"created":1798608740,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"763dc3c7-7df3-463c-91e3-a9da29cd2abd","choices":[{"delta":{"content":" b"},"index":0}],"created":1798608740,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"763dc3c7-7df3-463c-91e3-a9da29cd2abd","choices":[{"delta":{"content":" <"},"index":0}],"created":1798608740,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"763dc3c7-7df3-463c-91e3-a9da29cd2abd","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798608740,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"763dc3c7-7df3-463c-91e3-a9da29cd2abd","choices":[],"created":1798608740,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [tag-start-at-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 2, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"ebefa458-7018-40f9-a1ce-7eeaea885c97","choices":[{"finish_reason":"length","index":0,"message":{"content":"<thi","role":"assistant"}}],"created":1798608741,"model":"hf","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}'
- stopcheck:
    cells: [tag-start-at-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 2, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"4f797651-0399-456a-b2d7-12d11c4a7ebb","choices":[{"finish_reason":"length","index":0,"message":{"content":"<thi","role":"assistant"}}],"created":1798608741,"model":"hf","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}'
- stopcheck:
    cells: [tag-start-at-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"c9477fbd-15bd-453b-8ab4-ef73c9440a47","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798608741,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c9477fbd-15bd-453b-8ab4-ef73c9440a47","choices":[{"delta":{"content":"<"},"index":0}],"created":1798608741,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c9477fbd-15bd-453b-8ab4-ef73c9440a47","choices":[{"delta":{"content":"thi"},"index":0}],"created":1798608741,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c9477fbd-15bd-453b-8ab4-ef73c9440a47","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798608741,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c9477fbd-15bd-453b-8ab4-ef73c9440a47","choices":[],"created":1798608741,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

- stopcheck:
    cells: [tag-start-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"d411ba1d-8270-4d8e-8999-b72a8368bfff","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798608741,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d411ba1d-8270-4d8e-8999-b72a8368bfff","choices":[{"delta":{"content":"<"},"index":0}],"created":1798608741,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d411ba1d-8270-4d8e-8999-b72a8368bfff","choices":[{"delta":{"content":"thi"},"index":0}],"created":1798608741,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d411ba1d-8270-4d8e-8999-b72a8368bfff","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798608741,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d411ba1d-8270-4d8e-8999-b72a8368bfff","choices":[],"created":1798608741,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

- stopcheck:
    cells: [tag-start-at-limit stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"aa63ae47-6d4e-4526-b1a2-226790582a7e","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798608741,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"aa63ae47-6d4e-4526-b1a2-226790582a7e","choices":[{"delta":{"content":"<"},"index":0}],"created":1798608741,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"aa63ae47-6d4e-4526-b1a2-226790582a7e","choices":[{"delta":{"content":"thi"},"index":0}],"created":1798608741,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"aa63ae47-6d4e-4526-b1a2-226790582a7e","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798608741,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"aa63ae47-6d4e-4526-b1a2-226790582a7e","choices":[],"created":1798608741,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

- stopcheck:
    cells: [tag-start-at-limit stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"7cdf6f61-6007-4565-9352-3db9e768f59f","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798608741,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cdf6f61-6007-4565-9352-3db9e768f59f","choices":[{"delta":{"content":"<"},"index":0}],"created":1798608741,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cdf6f61-6007-4565-9352-3db9e768f59f","choices":[{"delta":{"content":"thi"},"index":0}],"created":1798608741,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cdf6f61-6007-4565-9352-3db9e768f59f","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798608741,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7cdf6f61-6007-4565-9352-3db9e768f59f","choices":[],"created":1798608741,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

- stopcheck:
    cells: [text-tag-start-at-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"28f4fb03-91a0-4c9f-8ab3-ad014cdff5f5","choices":[{"finish_reason":"length","index":0,"message":{"content":"a b <thi","role":"assistant"}}],"created":1798608742,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
- stopcheck:
    cells: [text-tag-start-at-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"563cad36-df41-4de5-abd7-68015d143166","choices":[{"finish_reason":"length","index":0,"message":{"content":"a b <thi","role":"assistant"}}],"created":1798608742,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
- stopcheck:
    cells: [text-tag-start-at-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"b3a5465d-11f1-4161-a1d7-11a455682634","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798608742,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b3a5465d-11f1-4161-a1d7-11a455682634","choices":[{"delta":{"content":"a"},"index":0}],"created":1798608742,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b3a5465d-11f1-4161-a1d7-11a455682634","choices":[{"delta":{"content":" b"},"index":0}],"created":1798608742,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b3a5465d-11f1-4161-a1d7-11a455682634","choices":[{"delta":{"content":" <"},"index":0}],"created":1798608742,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b3a5465d-11f1-4161-a1d7-11a455682634","choices":[{"delta":{"content":"thi"},"index":0}],"created":1798608742,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b3a5465d-11f1-4161-a1d7-11a455682634","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798608742,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b3a5465d-11f1-4161-a1d7-11a455682634","choices":[],"created":1798608742,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [text-tag-start-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cc95f00e-c07e-45ec-a27c-7b62d0036954","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798608742,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc95f00e-c07e-45ec-a27c-7b62d0036954","choices":[{"delta":{"content":"a b"},"index":0}],"created":1798608742,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc95f00e-c07e-45ec-a27c-7b62d0036954","choices":[{"delta":{"content":" <"},"index":0}],"created":1798608742,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc95f00e-c07e-45ec-a27c-7b62d0036954","choices":[{"delta":{"content":"thi"},"index":0}],"created":1798608742,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc95f00e-c07e-45ec-a27c-7b62d0036954","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798608742,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc95f00e-c07e-45ec-a27c-7b62d0036954","choices":[],"created":1798608742,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [text-tag-start-at-limit stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"1732ebd9-e201-447d-8fd6-52dd47b82d41","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798608742,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1732ebd9-e201-447d-8fd6-52dd47b82d41","choices":[{"delta":{"content":"a"},"index":0}],"created":1798608742,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1732ebd9-e201-447d-8fd6-52dd47b82d41","choices":[{"delta":{"content":" b"},"index":0}],"created":1798608742,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1732ebd9-e201-447d-8fd6-52dd47b82d41","choices":[{"delta":{"content":" <"},"index":0}],"created":1798608742,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1732ebd9-e201-447d-8fd6-52dd47b82d41","choices":[{"delta":{"content":"thi"},"index":0}],"created":1798608742,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1732ebd9-e201-447d-8fd6-52dd47b82d41","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798608742,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1732ebd9-e201-447d-8fd6-52dd47b82d41","choices":[],"created":1798608742,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [text-tag-start-at-limit stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"1cb9b908-af18-445e-b9ed-703653a6bcde","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798608742,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1cb9b908-af18-445e-b9ed-703653a6bcde","choices":[{"delta":{"content":"a"},"index":0}],"created":1798608742,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1cb9b908-af18-445e-b9ed-703653a6bcde","choices":[{"delta":{"content":" b"},"index":0}],"created":1798608742,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1cb9b908-af18-445e-b9ed-703653a6bcde","choices":[{"delta":{"content":" <"},"index":0}],"created":1798608742,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1cb9b908-af18-445e-b9ed-703653a6bcde","choices":[{"delta":{"content":"thi"},"index":0}],"created":1798608742,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1cb9b908-af18-445e-b9ed-703653a6bcde","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798608742,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1cb9b908-af18-445e-b9ed-703653a6bcde","choices":[],"created":1798608742,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

...
