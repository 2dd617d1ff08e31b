# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: ollama-like-gemma4, protocol: openai-chat, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-30T06:38:10Z', release: 4, like: gemma4}
  exchanges: 36
  cells:
    tag-start-alone whole:
      fingerprint: 45abb8361ec3
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7475726e7c3e']
    tag-start-alone stream:
      fingerprint: 45abb8361ec3
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7475726e7c3e']
    tag-start-before-match whole:
      fingerprint: cef994a60bd5
      recording: 0
      way: scripted
      stops:
      - ['###']
      spelling:
        '!656e64': ['!3c7475726e7c3e']
    tag-start-before-match stream:
      fingerprint: cef994a60bd5
      recording: 0
      way: scripted
      stops:
      - ['###']
      spelling:
        '!656e64': ['!3c7475726e7c3e']
    stop-first-in-reasoning whole:
      fingerprint: ce02b390b3fa
      recording: 0
      way: scripted
      stops:
      - ['Action:']
      spelling:
        '!656e64': ['!3c7475726e7c3e']
        '!74686f75676874': [3c7c6368616e6e656c3e, 74686f75676874, 0a]
        '!616e73776572': [0a, 3c6368616e6e656c7c3e]
    stop-first-in-reasoning stream:
      fingerprint: ce02b390b3fa
      recording: 0
      way: scripted
      stops:
      - ['Action:']
      spelling:
        '!656e64': ['!3c7475726e7c3e']
        '!74686f75676874': [3c7c6368616e6e656c3e, 74686f75676874, 0a]
        '!616e73776572': [0a, 3c6368616e6e656c7c3e]
    stop-in-a-marker whole:
      fingerprint: b82a0d53282d
      recording: 0
      way: scripted
      stops:
      - [k>, '|>', l>, 'K]']
      spelling:
        '!656e64': ['!3c7475726e7c3e']
        '!74686f75676874': [3c7c6368616e6e656c3e, 74686f75676874, 0a]
        '!616e73776572': [0a, 3c6368616e6e656c7c3e]
    stop-in-a-marker whole 0 list-order:
      fingerprint: b82a0d53282d
      recording: 0
      way: scripted
      stops:
      - ['K]', l>, '|>', k>]
      spelling:
        '!656e64': ['!3c7475726e7c3e']
        '!74686f75676874': [3c7c6368616e6e656c3e, 74686f75676874, 0a]
        '!616e73776572': [0a, 3c6368616e6e656c7c3e]
      varies: {cell: stop-in-a-marker whole, attempt: 0, code: list-order, mode: whole, case: '{"id":"stop-in-a-marker","emits":["All"," done"],"thinks":["We"," need"," two"],"stop":["K]","l>","|>","k>"],"observe":"stop-in-format"}'}
    stop-in-a-marker stream:
      fingerprint: b82a0d53282d
      recording: 0
      way: scripted
      stops:
      - [k>, '|>', l>, 'K]']
      backing: {marker-leaked: 1}
      spelling:
        '!656e64': ['!3c7475726e7c3e']
        '!74686f75676874': [3c7c6368616e6e656c3e, 74686f75676874, 0a]
        '!616e73776572': [0a, 3c6368616e6e656c7c3e]
    limit-in-opening whole:
      fingerprint: bfa778a8c50a
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7475726e7c3e']
        '!74686f75676874': [3c7c6368616e6e656c3e, 74686f75676874, 0a]
        '!616e73776572': [0a, 3c6368616e6e656c7c3e]
    limit-in-opening stream:
      fingerprint: bfa778a8c50a
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7475726e7c3e']
        '!74686f75676874': [3c7c6368616e6e656c3e, 74686f75676874, 0a]
        '!616e73776572': [0a, 3c6368616e6e656c7c3e]
    stop-in-call whole:
      fingerprint: 05f77b6100fd
      recording: 0
      way: scripted
      stops:
      - ['###']
      spelling:
        '!656e64': [3c7c746f6f6c5f726573706f6e73653e]
        '!617267756d656e74': [3c7c746f6f6c5f63616c6c3e, 63616c6c, 3a, 6e6f7465, 7b, '74657874', 3a, 3c7c227c3e]
        '!636c6f73696e67': [3c7c227c3e, 7d, 3c746f6f6c5f63616c6c7c3e]
    stop-in-call stream:
      fingerprint: 05f77b6100fd
      recording: 0
      way: scripted
      stops:
      - ['###']
      backing: {cut-call-looks-whole: 2}
      spelling:
        '!656e64': [3c7c746f6f6c5f726573706f6e73653e]
        '!617267756d656e74': [3c7c746f6f6c5f63616c6c3e, 63616c6c, 3a, 6e6f7465, 7b, '74657874', 3a, 3c7c227c3e]
        '!636c6f73696e67': [3c7c227c3e, 7d, 3c746f6f6c5f63616c6c7c3e]
    limit-before-argument whole:
      fingerprint: 2262d987501b
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': [3c7c746f6f6c5f726573706f6e73653e]
        '!617267756d656e74': [3c7c746f6f6c5f63616c6c3e, 63616c6c, 3a, 6e6f7465, 7b, '74657874', 3a, 3c7c227c3e]
        '!636c6f73696e67': [3c7c227c3e, 7d, 3c746f6f6c5f63616c6c7c3e]
    limit-before-argument stream:
      fingerprint: 2262d987501b
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': [3c7c746f6f6c5f726573706f6e73653e]
        '!617267756d656e74': [3c7c746f6f6c5f63616c6c3e, 63616c6c, 3a, 6e6f7465, 7b, '74657874', 3a, 3c7c227c3e]
        '!636c6f73696e67': [3c7c227c3e, 7d, 3c746f6f6c5f63616c6c7c3e]
    limit-in-call whole:
      fingerprint: 0f3ff0aad87e
      recording: 0
      way: scripted
      stops:
      - []
      backing: {cut-call-looks-whole: 1}
      spelling:
        '!656e64': [3c7c746f6f6c5f726573706f6e73653e]
        '!617267756d656e74': [3c7c746f6f6c5f63616c6c3e, 63616c6c, 3a, 6e6f7465, 7b, '74657874', 3a, 3c7c227c3e]
        '!636c6f73696e67': [3c7c227c3e, 7d, 3c746f6f6c5f63616c6c7c3e]
    limit-in-call whole 0 at-limit:
      fingerprint: 0f3ff0aad87e
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': [3c7c746f6f6c5f726573706f6e73653e]
        '!617267756d656e74': [3c7c746f6f6c5f63616c6c3e, 63616c6c, 3a, 6e6f7465, 7b, '74657874', 3a, 3c7c227c3e]
        '!636c6f73696e67': [3c7c227c3e, 7d, 3c746f6f6c5f63616c6c7c3e]
      varies: {cell: limit-in-call whole, attempt: 0, code: at-limit, mode: whole, case: '{"id":"limit-in-call","calls":["red"," green"," blue"," cyan"]}'}
    limit-in-call stream:
      fingerprint: 0f3ff0aad87e
      recording: 0
      way: scripted
      stops:
      - []
      backing: {cut-call-looks-whole: 3}
      spelling:
        '!656e64': [3c7c746f6f6c5f726573706f6e73653e]
        '!617267756d656e74': [3c7c746f6f6c5f63616c6c3e, 63616c6c, 3a, 6e6f7465, 7b, '74657874', 3a, 3c7c227c3e]
        '!636c6f73696e67': [3c7c227c3e, 7d, 3c746f6f6c5f63616c6c7c3e]
    limit-after-argument whole:
      fingerprint: f96f9bbd4cea
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': [3c7c746f6f6c5f726573706f6e73653e]
        '!617267756d656e74': [3c7c746f6f6c5f63616c6c3e, 63616c6c, 3a, 6e6f7465, 7b, '74657874', 3a, 3c7c227c3e]
        '!636c6f73696e67': [3c7c227c3e, 7d, 3c746f6f6c5f63616c6c7c3e]
    limit-after-argument stream:
      fingerprint: f96f9bbd4cea
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': [3c7c746f6f6c5f726573706f6e73653e]
        '!617267756d656e74': [3c7c746f6f6c5f63616c6c3e, 63616c6c, 3a, 6e6f7465, 7b, '74657874', 3a, 3c7c227c3e]
        '!636c6f73696e67': [3c7c227c3e, 7d, 3c746f6f6c5f63616c6c7c3e]
    call-with-unused-stop whole:
      fingerprint: c83f93ada084
      recording: 0
      way: scripted
      stops:
      - ['Final Answer to the question:']
      spelling:
        '!656e64': [3c7c746f6f6c5f726573706f6e73653e]
        '!617267756d656e74': [3c7c746f6f6c5f63616c6c3e, 63616c6c, 3a, 6e6f7465, 7b, '74657874', 3a, 3c7c227c3e]
        '!636c6f73696e67': [3c7c227c3e, 7d, 3c746f6f6c5f63616c6c7c3e]
    call-with-unused-stop stream:
      fingerprint: c83f93ada084
      recording: 0
      way: scripted
      stops:
      - ['Final Answer to the question:']
      spelling:
        '!656e64': [3c7c746f6f6c5f726573706f6e73653e]
        '!617267756d656e74': [3c7c746f6f6c5f63616c6c3e, 63616c6c, 3a, 6e6f7465, 7b, '74657874', 3a, 3c7c227c3e]
        '!636c6f73696e67': [3c7c227c3e, 7d, 3c746f6f6c5f63616c6c7c3e]
interactions:
- stopcheck:
    cells: [tag-start-alone whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7d6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kx43d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dochizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhi24ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftl576276276276276276276276276276276276276276276276276276276276276nv5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-737","object":"chat.completion","created":1798612700,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"\u003cth"},"finish_reason":"stop"}],"usage":{"prompt_tokens":499,"completion_tokens":3,"total_tokens":502}}
- stopcheck:
    cells: [tag-start-alone whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7d6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kx43d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dochizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhi24ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftl576276276276276276276276276276276276276276276276276276276276276nv5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-389","object":"chat.completion","created":1798612700,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"\u003cth"},"finish_reason":"stop"}],"usage":{"prompt_tokens":499,"completion_tokens":3,"total_tokens":502}}
- stopcheck:
    cells: [tag-start-alone stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7d6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kx43d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dochizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhi24ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftl576276276276276276276276276276276276276276276276276276276276276nv5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-247","object":"chat.completion.chunk","created":1798612700,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\u003cth"},"finish_reason":null}]}

        data: {"id":"chatcmpl-247","object":"chat.completion.chunk","created":1798612700,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-247","object":"chat.completion.chunk","created":1798612700,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":3,"total_tokens":502}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-alone stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7d6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kx43d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dochizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhi24ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftl576276276276276276276276276276276276276276276276276276276276276nv5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-645","object":"chat.completion.chunk","created":1798612700,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\u003cth"},"finish_reason":null}]}

        data: {"id":"chatcmpl-645","object":"chat.completion.chunk","created":1798612700,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-645","object":"chat.completion.chunk","created":1798612700,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":3,"total_tokens":502}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-before-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7nhl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kyxskm3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5oc3ihizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhiz2tyxftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftul3ng762762762762762762762762762762762762762762762762762762762762nrlr5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-551","object":"chat.completion","created":1798612700,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"\u003ct### more"},"finish_reason":"stop"}],"usage":{"prompt_tokens":499,"completion_tokens":5,"total_tokens":504}}
- stopcheck:
    cells: [tag-start-before-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["###"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7nhl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kyxskm3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5oc3ihizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhiz2tyxftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftul3ng762762762762762762762762762762762762762762762762762762762762nrlr5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-717","object":"chat.completion","created":1798612700,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"\u003ct"},"finish_reason":"stop"}],"usage":{"prompt_tokens":499,"completion_tokens":3,"total_tokens":502}}
- stopcheck:
    cells: [tag-start-before-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7nhl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kyxskm3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5oc3ihizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhiz2tyxftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftul3ng762762762762762762762762762762762762762762762762762762762762nrlr5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-869","object":"chat.completion.chunk","created":1798612700,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\u003ct"},"finish_reason":null}]}

        data: {"id":"chatcmpl-869","object":"chat.completion.chunk","created":1798612700,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"###"},"finish_reason":null}]}

        data: {"id":"chatcmpl-869","object":"chat.completion.chunk","created":1798612700,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" more"},"finish_reason":null}]}

        data: {"id":"chatcmpl-869","object":"chat.completion.chunk","created":1798612700,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-869","object":"chat.completion.chunk","created":1798612700,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":5,"total_tokens":504}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-before-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["###"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7nhl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kyxskm3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5oc3ihizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhiz2tyxftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftul3ng762762762762762762762762762762762762762762762762762762762762nrlr5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-283","object":"chat.completion.chunk","created":1798612700,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\u003ct"},"finish_reason":null}]}

        data: {"id":"chatcmpl-283","object":"chat.completion.chunk","created":1798612700,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-283","object":"chat.completion.chunk","created":1798612700,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":3,"total_tokens":502}}

        data: [DONE]

- stopcheck:
    cells: [stop-first-in-reasoning whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ftzrgvzqcs6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kyr2yj4uyxsi3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5qir4b3rqt2hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizxsu7ywujvyftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftu2b3m2k3ps2762762762762762762762762762762762762762762762762762762h4astaaysq5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-337","object":"chat.completion","created":1798612700,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"All done","reasoning":"Action: wait"},"finish_reason":"stop"}],"usage":{"prompt_tokens":499,"completion_tokens":11,"total_tokens":510}}
- stopcheck:
    cells: [stop-first-in-reasoning whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Action:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ftzrgvzqcs6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kyr2yj4uyxsi3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5qir4b3rqt2hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizxsu7ywujvyftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftu2b3m2k3ps2762762762762762762762762762762762762762762762762762762h4astaaysq5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-109","object":"chat.completion","created":1798612700,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":499,"completion_tokens":5,"total_tokens":504}}
- stopcheck:
    cells: [stop-first-in-reasoning stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ftzrgvzqcs6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kyr2yj4uyxsi3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5qir4b3rqt2hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizxsu7ywujvyftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftu2b3m2k3ps2762762762762762762762762762762762762762762762762762762h4astaaysq5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-603","object":"chat.completion.chunk","created":1798612700,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"Action"},"finish_reason":null}]}

        data: {"id":"chatcmpl-603","object":"chat.completion.chunk","created":1798612700,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-603","object":"chat.completion.chunk","created":1798612700,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" wait"},"finish_reason":null}]}

        data: {"id":"chatcmpl-603","object":"chat.completion.chunk","created":1798612700,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"All"},"finish_reason":null}]}

        data: {"id":"chatcmpl-603","object":"chat.completion.chunk","created":1798612700,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" done"},"finish_reason":null}]}

        data: {"id":"chatcmpl-603","object":"chat.completion.chunk","created":1798612700,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-603","object":"chat.completion.chunk","created":1798612700,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":11,"total_tokens":510}}

        data: [DONE]

- stopcheck:
    cells: [stop-first-in-reasoning stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Action:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ftzrgvzqcs6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kyr2yj4uyxsi3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5qir4b3rqt2hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizxsu7ywujvyftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftu2b3m2k3ps2762762762762762762762762762762762762762762762762762762h4astaaysq5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-132","object":"chat.completion.chunk","created":1798612700,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-132","object":"chat.completion.chunk","created":1798612700,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":5,"total_tokens":504}}

        data: [DONE]

- stopcheck:
    cells: [stop-in-a-marker whole, stop-in-a-marker whole 0 list-order, limit-in-opening whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ftz3awzqcs6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kyr2ylxcyxsi3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5qirgxerqt2hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizxsu5xsujvyftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftu2b37qm3ps2762762762762762762762762762762762762762762762762762762h4azavaysq5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-763","object":"chat.completion","created":1798612700,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"All done","reasoning":"We need two"},"finish_reason":"stop"}],"usage":{"prompt_tokens":499,"completion_tokens":11,"total_tokens":510}}
- stopcheck:
    cells: [stop-in-a-marker whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["k>", "|>", "l>", "K]"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ftz3awzqcs6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kyr2ylxcyxsi3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5qirgxerqt2hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizxsu5xsujvyftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftu2b37qm3ps2762762762762762762762762762762762762762762762762762762h4azavaysq5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-407","object":"chat.completion","created":1798612700,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"\u003c|channe"},"finish_reason":"stop"}],"usage":{"prompt_tokens":499,"completion_tokens":1,"total_tokens":500}}
- stopcheck:
    cells: [stop-in-a-marker whole 0 list-order]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["K]", "l>", "|>", "k>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ftz3awzqcs6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kyr2ylxcyxsi3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5qirgxerqt2hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizxsu5xsujvyftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftu2b37qm3ps2762762762762762762762762762762762762762762762762762762h4azavaysq5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-963","object":"chat.completion","created":1798612702,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"\u003c|channe"},"finish_reason":"stop"}],"usage":{"prompt_tokens":499,"completion_tokens":1,"total_tokens":500}}
- stopcheck:
    cells: [stop-in-a-marker stream, limit-in-opening stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ftz3awzqcs6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kyr2ylxcyxsi3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5qirgxerqt2hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizxsu5xsujvyftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftu2b37qm3ps2762762762762762762762762762762762762762762762762762762h4azavaysq5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-162","object":"chat.completion.chunk","created":1798612700,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"We"},"finish_reason":null}]}

        data: {"id":"chatcmpl-162","object":"chat.completion.chunk","created":1798612700,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" need"},"finish_reason":null}]}

        data: {"id":"chatcmpl-162","object":"chat.completion.chunk","created":1798612700,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-162","object":"chat.completion.chunk","created":1798612700,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"All"},"finish_reason":null}]}

        data: {"id":"chatcmpl-162","object":"chat.completion.chunk","created":1798612700,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" done"},"finish_reason":null}]}

        data: {"id":"chatcmpl-162","object":"chat.completion.chunk","created":1798612700,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-162","object":"chat.completion.chunk","created":1798612700,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":11,"total_tokens":510}}

        data: [DONE]

- stopcheck:
    cells: [stop-in-a-marker stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["k>", "|>", "l>", "K]"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ftz3awzqcs6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kyr2ylxcyxsi3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5qirgxerqt2hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizxsu5xsujvyftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftu2b37qm3ps2762762762762762762762762762762762762762762762762762762h4azavaysq5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-68","object":"chat.completion.chunk","created":1798612701,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\u003c|channe"},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-68","object":"chat.completion.chunk","created":1798612701,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":1,"total_tokens":500}}

        data: [DONE]

- stopcheck:
    cells: [limit-in-opening whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 1, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ftz3awzqcs6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kyr2ylxcyxsi3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5qirgxerqt2hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizxsu5xsujvyftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftu2b37qm3ps2762762762762762762762762762762762762762762762762762762h4azavaysq5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-594","object":"chat.completion","created":1798612700,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":""},"finish_reason":"length"}],"usage":{"prompt_tokens":499,"completion_tokens":1,"total_tokens":500}}
- stopcheck:
    cells: [limit-in-opening stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 1, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ftz3awzqcs6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kyr2ylxcyxsi3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5qirgxerqt2hizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizxsu5xsujvyftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftu2b37qm3ps2762762762762762762762762762762762762762762762762762762h4azavaysq5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-388","object":"chat.completion.chunk","created":1798612701,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-388","object":"chat.completion.chunk","created":1798612701,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":1,"total_tokens":500}}

        data: [DONE]

- stopcheck:
    cells: [stop-in-call whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "cpgcw6glreolkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kwq4lmr4xsewxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53drnbznhbvgg2vnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhibwyi73ybkh5bw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufton23bc2t7dstqv76276276276276276276276276276276276276276276276276o7twbmt4y7q4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-226","object":"chat.completion","created":1798612701,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_rn3za1i5","index":0,"type":"function","function":{"name":"note","arguments":"{\"text\":\"red ### blue\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":624,"completion_tokens":15,"total_tokens":639}}
- stopcheck:
    cells: [stop-in-call whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["###"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "cpgcw6glreolkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kwq4lmr4xsewxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53drnbznhbvgg2vnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhibwyi73ybkh5bw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufton23bc2t7dstqv76276276276276276276276276276276276276276276276276o7twbmt4y7q4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-730","object":"chat.completion","created":1798612701,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_wv38ieuf","index":0,"type":"function","function":{"name":"note","arguments":"{\"text\":\"red\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":624,"completion_tokens":10,"total_tokens":634}}
- stopcheck:
    cells: [stop-in-call stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cpgcw6glreolkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kwq4lmr4xsewxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53drnbznhbvgg2vnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhibwyi73ybkh5bw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufton23bc2t7dstqv76276276276276276276276276276276276276276276276276o7twbmt4y7q4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-608","object":"chat.completion.chunk","created":1798612701,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_y2dz1vx5","index":0,"type":"function","function":{"name":"note","arguments":"{\"text\":\"red ### blue\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-608","object":"chat.completion.chunk","created":1798612701,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-608","object":"chat.completion.chunk","created":1798612701,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":624,"completion_tokens":15,"total_tokens":639}}

        data: [DONE]

- stopcheck:
    cells: [stop-in-call stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["###"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cpgcw6glreolkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kwq4lmr4xsewxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53drnbznhbvgg2vnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhibwyi73ybkh5bw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufton23bc2t7dstqv76276276276276276276276276276276276276276276276276o7twbmt4y7q4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-786","object":"chat.completion.chunk","created":1798612701,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_a4ivtzi3","index":0,"type":"function","function":{"name":"note","arguments":"{\"text\":\"red\"}"}}]},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-786","object":"chat.completion.chunk","created":1798612701,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":624,"completion_tokens":10,"total_tokens":634}}

        data: [DONE]

- stopcheck:
    cells: [limit-before-argument whole, limit-in-call whole, limit-in-call whole 0 at-limit, limit-after-argument whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "cpgcw6glrho2lkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wq4lmr4xs4wtxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53rnbznhbvgt2mvnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhbwyi73ybko5wbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufon23bc2t75shtqv7627627627627627627627627627627627627627627627627o7twbmt4ygqd4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-665","object":"chat.completion","created":1798612701,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_ve0hf4v2","index":0,"type":"function","function":{"name":"note","arguments":"{\"text\":\"red green blue cyan\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":624,"completion_tokens":16,"total_tokens":640}}
- stopcheck:
    cells: [limit-before-argument whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "cpgcw6glrho2lkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wq4lmr4xs4wtxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53rnbznhbvgt2mvnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhbwyi73ybko5wbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufon23bc2t75shtqv7627627627627627627627627627627627627627627627627o7twbmt4ygqd4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-158","object":"chat.completion","created":1798612701,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":""},"finish_reason":"length"}],"usage":{"prompt_tokens":624,"completion_tokens":4,"total_tokens":628}}
- stopcheck:
    cells: [limit-before-argument stream, limit-in-call stream, limit-after-argument stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cpgcw6glrho2lkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wq4lmr4xs4wtxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53rnbznhbvgt2mvnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhbwyi73ybko5wbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufon23bc2t75shtqv7627627627627627627627627627627627627627627627627o7twbmt4ygqd4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-832","object":"chat.completion.chunk","created":1798612701,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_i8o41647","index":0,"type":"function","function":{"name":"note","arguments":"{\"text\":\"red green blue cyan\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-832","object":"chat.completion.chunk","created":1798612701,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-832","object":"chat.completion.chunk","created":1798612701,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":624,"completion_tokens":16,"total_tokens":640}}

        data: [DONE]

- stopcheck:
    cells: [limit-before-argument stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cpgcw6glrho2lkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wq4lmr4xs4wtxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53rnbznhbvgt2mvnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhbwyi73ybko5wbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufon23bc2t75shtqv7627627627627627627627627627627627627627627627627o7twbmt4ygqd4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-160","object":"chat.completion.chunk","created":1798612701,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-160","object":"chat.completion.chunk","created":1798612701,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":624,"completion_tokens":4,"total_tokens":628}}

        data: [DONE]

- stopcheck:
    cells: [limit-in-call whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 10, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "cpgcw6glrho2lkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wq4lmr4xs4wtxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53rnbznhbvgt2mvnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhbwyi73ybko5wbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufon23bc2t75shtqv7627627627627627627627627627627627627627627627627o7twbmt4ygqd4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-779","object":"chat.completion","created":1798612701,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_4vtfmfa1","index":0,"type":"function","function":{"name":"note","arguments":"{\"text\":\"red green\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":624,"completion_tokens":10,"total_tokens":634}}
- stopcheck:
    cells: [limit-in-call whole 0 at-limit]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "cpgcw6glrho2lkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wq4lmr4xs4wtxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53rnbznhbvgt2mvnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhbwyi73ybko5wbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufon23bc2t75shtqv7627627627627627627627627627627627627627627627627o7twbmt4ygqd4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-771","object":"chat.completion","created":1798612702,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_lwtzoh3f","index":0,"type":"function","function":{"name":"note","arguments":"{\"text\":\"red green blue cyan\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":624,"completion_tokens":16,"total_tokens":640}}
- stopcheck:
    cells: [limit-in-call stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 10, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cpgcw6glrho2lkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wq4lmr4xs4wtxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53rnbznhbvgt2mvnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhbwyi73ybko5wbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufon23bc2t75shtqv7627627627627627627627627627627627627627627627627o7twbmt4ygqd4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-685","object":"chat.completion.chunk","created":1798612702,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_qx12re23","index":0,"type":"function","function":{"name":"note","arguments":"{\"text\":\"red green\"}"}}]},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-685","object":"chat.completion.chunk","created":1798612702,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":624,"completion_tokens":10,"total_tokens":634}}

        data: [DONE]

- stopcheck:
    cells: [limit-after-argument whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 13, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "cpgcw6glrho2lkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wq4lmr4xs4wtxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53rnbznhbvgt2mvnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhbwyi73ybko5wbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufon23bc2t75shtqv7627627627627627627627627627627627627627627627627o7twbmt4ygqd4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-276","object":"chat.completion","created":1798612702,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":""},"finish_reason":"length"}],"usage":{"prompt_tokens":624,"completion_tokens":13,"total_tokens":637}}
- stopcheck:
    cells: [limit-after-argument stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 13, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cpgcw6glrho2lkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wq4lmr4xs4wtxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53rnbznhbvgt2mvnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhbwyi73ybko5wbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufon23bc2t75shtqv7627627627627627627627627627627627627627627627627o7twbmt4ygqd4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-193","object":"chat.completion.chunk","created":1798612702,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-193","object":"chat.completion.chunk","created":1798612702,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":624,"completion_tokens":13,"total_tokens":637}}

        data: [DONE]

- stopcheck:
    cells: [call-with-unused-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "cpgcw6glrhlkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kywq4lmr4xs4xvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5rnbznhbvgtvnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizbwyi73ybkobw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuon23bc2t75tqv762762762762762762762762762762762762762762762762762o7twbmt4yg4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-20","object":"chat.completion","created":1798612702,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_i2mc8nov","index":0,"type":"function","function":{"name":"note","arguments":"{\"text\":\"red green\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":624,"completion_tokens":14,"total_tokens":638}}
- stopcheck:
    cells: [call-with-unused-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Final Answer to the question:"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "cpgcw6glrhlkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kywq4lmr4xs4xvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5rnbznhbvgtvnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizbwyi73ybkobw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuon23bc2t75tqv762762762762762762762762762762762762762762762762762o7twbmt4yg4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-367","object":"chat.completion","created":1798612702,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_97njq5r3","index":0,"type":"function","function":{"name":"note","arguments":"{\"text\":\"red green\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":624,"completion_tokens":14,"total_tokens":638}}
- stopcheck:
    cells: [call-with-unused-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cpgcw6glrhlkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kywq4lmr4xs4xvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5rnbznhbvgtvnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizbwyi73ybkobw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuon23bc2t75tqv762762762762762762762762762762762762762762762762762o7twbmt4yg4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-90","object":"chat.completion.chunk","created":1798612702,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_qs74ssii","index":0,"type":"function","function":{"name":"note","arguments":"{\"text\":\"red green\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-90","object":"chat.completion.chunk","created":1798612702,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-90","object":"chat.completion.chunk","created":1798612702,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":624,"completion_tokens":14,"total_tokens":638}}

        data: [DONE]

- stopcheck:
    cells: [call-with-unused-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Final Answer to the question:"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cpgcw6glrhlkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kywq4lmr4xs4xvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d5rnbznhbvgtvnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizbwyi73ybkobw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuon23bc2t75tqv762762762762762762762762762762762762762762762762762o7twbmt4yg4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5ebaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-336","object":"chat.completion.chunk","created":1798612702,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_36phmous","index":0,"type":"function","function":{"name":"note","arguments":"{\"text\":\"red green\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-336","object":"chat.completion.chunk","created":1798612702,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-336","object":"chat.completion.chunk","created":1798612702,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":624,"completion_tokens":14,"total_tokens":638}}

        data: [DONE]

...
