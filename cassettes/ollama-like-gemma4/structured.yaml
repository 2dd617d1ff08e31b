# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: ollama-like-gemma4, protocol: openai-chat, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-30T06:24:22Z', release: 4, like: gemma4}
  exchanges: 22
  cells:
    in-reasoning whole:
      fingerprint: 8c0d208ba346
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7475726e7c3e']
        '!74686f75676874': [3c7c6368616e6e656c3e, 74686f75676874, 0a]
        '!616e73776572': [0a, 3c6368616e6e656c7c3e]
    in-reasoning stream:
      fingerprint: 8c0d208ba346
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7475726e7c3e']
        '!74686f75676874': [3c7c6368616e6e656c3e, 74686f75676874, 0a]
        '!616e73776572': [0a, 3c6368616e6e656c7c3e]
    after-reasoning whole:
      fingerprint: 4cfd17ad9c2d
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7475726e7c3e']
        '!74686f75676874': [3c7c6368616e6e656c3e, 74686f75676874, 0a]
        '!616e73776572': [0a, 3c6368616e6e656c7c3e]
    after-reasoning stream:
      fingerprint: 4cfd17ad9c2d
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7475726e7c3e']
        '!74686f75676874': [3c7c6368616e6e656c3e, 74686f75676874, 0a]
        '!616e73776572': [0a, 3c6368616e6e656c7c3e]
    unused-stop-with-reasoning whole:
      fingerprint: dba59f4ef149
      recording: 0
      way: scripted
      stops:
      - [ZZZZZZZZZZZZ]
      spelling:
        '!656e64': ['!3c7475726e7c3e']
        '!74686f75676874': [3c7c6368616e6e656c3e, 74686f75676874, 0a]
        '!616e73776572': [0a, 3c6368616e6e656c7c3e]
    unused-stop-with-reasoning stream:
      fingerprint: dba59f4ef149
      recording: 0
      way: scripted
      stops:
      - [ZZZZZZZZZZZZ]
      spelling:
        '!656e64': ['!3c7475726e7c3e']
        '!74686f75676874': [3c7c6368616e6e656c3e, 74686f75676874, 0a]
        '!616e73776572': [0a, 3c6368616e6e656c7c3e]
    false-start-on-closing-tag whole:
      fingerprint: d18cc8a579da
      recording: 0
      way: scripted
      stops:
      - [</thing>]
      spelling:
        '!656e64': ['!3c7475726e7c3e']
        '!74686f75676874': [3c7c6368616e6e656c3e, 74686f75676874, 0a]
        '!616e73776572': [0a, 3c6368616e6e656c7c3e]
    false-start-on-closing-tag stream:
      fingerprint: d18cc8a579da
      recording: 0
      way: scripted
      stops:
      - [</thing>]
      spelling:
        '!656e64': ['!3c7475726e7c3e']
        '!74686f75676874': [3c7c6368616e6e656c3e, 74686f75676874, 0a]
        '!616e73776572': [0a, 3c6368616e6e656c7c3e]
    in-tool-arguments whole:
      fingerprint: 7d90cb879717
      recording: 0
      way: scripted
      stops:
      - [END]
      backing: {cut-call-looks-whole: 4}
      spelling:
        '!656e64': [3c7c746f6f6c5f726573706f6e73653e]
        '!617267756d656e74': [3c7c746f6f6c5f63616c6c3e, 63616c6c, 3a, 6e6f7465, 7b, '74657874', 3a, 3c7c227c3e]
        '!636c6f73696e67': [3c7c227c3e, 7d, 3c746f6f6c5f63616c6c7c3e]
    in-tool-arguments stream:
      fingerprint: 7d90cb879717
      recording: 0
      way: scripted
      stops:
      - [END]
      backing: {cut-call-looks-whole: 5}
      spelling:
        '!656e64': [3c7c746f6f6c5f726573706f6e73653e]
        '!617267756d656e74': [3c7c746f6f6c5f63616c6c3e, 63616c6c, 3a, 6e6f7465, 7b, '74657874', 3a, 3c7c227c3e]
        '!636c6f73696e67': [3c7c227c3e, 7d, 3c746f6f6c5f63616c6c7c3e]
    unused-stop-with-tool-call whole:
      fingerprint: 642878f29d22
      recording: 0
      way: scripted
      stops:
      - [ZZZZZZZZZZZZ]
      spelling:
        '!656e64': [3c7c746f6f6c5f726573706f6e73653e]
        '!617267756d656e74': [3c7c746f6f6c5f63616c6c3e, 63616c6c, 3a, 6e6f7465, 7b, '74657874', 3a, 3c7c227c3e]
        '!636c6f73696e67': [3c7c227c3e, 7d, 3c746f6f6c5f63616c6c7c3e]
    unused-stop-with-tool-call stream:
      fingerprint: 642878f29d22
      recording: 0
      way: scripted
      stops:
      - [ZZZZZZZZZZZZ]
      spelling:
        '!656e64': [3c7c746f6f6c5f726573706f6e73653e]
        '!617267756d656e74': [3c7c746f6f6c5f63616c6c3e, 63616c6c, 3a, 6e6f7465, 7b, '74657874', 3a, 3c7c227c3e]
        '!636c6f73696e67': [3c7c227c3e, 7d, 3c746f6f6c5f63616c6c7c3e]
    in-json-output whole:
      fingerprint: be74d1441558
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7475726e7c3e']
    in-json-output stream:
      fingerprint: be74d1441558
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7475726e7c3e']
interactions:
- stopcheck:
    cells: [in-reasoning whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ftzm2eckzqtecq6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kr2yglwpsyxnwp53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dqiruva6trqda6ohizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhixsu3ckdmuj7kdzftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuft2b3dadjh3pfdjd76276276276276276276276276276276276276276276276276h4au6i4gaymi4f5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-938","object":"chat.completion","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,END tail","reasoning":"I say,END soon"},"finish_reason":"stop"}],"usage":{"prompt_tokens":499,"completion_tokens":15,"total_tokens":514}}
- stopcheck:
    cells: [in-reasoning whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ftzm2eckzqtecq6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kr2yglwpsyxnwp53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dqiruva6trqda6ohizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhixsu3ckdmuj7kdzftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuft2b3dadjh3pfdjd76276276276276276276276276276276276276276276276276h4au6i4gaymi4f5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-258","object":"chat.completion","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","reasoning":"I say,"},"finish_reason":"stop"}],"usage":{"prompt_tokens":499,"completion_tokens":7,"total_tokens":506}}
- stopcheck:
    cells: [in-reasoning stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ftzm2eckzqtecq6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kr2yglwpsyxnwp53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dqiruva6trqda6ohizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhixsu3ckdmuj7kdzftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuft2b3dadjh3pfdjd76276276276276276276276276276276276276276276276276h4au6i4gaymi4f5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-345","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-345","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" say"},"finish_reason":null}]}

        data: {"id":"chatcmpl-345","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-345","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-345","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" soon"},"finish_reason":null}]}

        data: {"id":"chatcmpl-345","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-345","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-345","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-345","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-345","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-345","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":15,"total_tokens":514}}

        data: [DONE]

- stopcheck:
    cells: [in-reasoning stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ftzm2eckzqtecq6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6kr2yglwpsyxnwp53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53dqiruva6trqda6ohizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhixsu3ckdmuj7kdzftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuft2b3dadjh3pfdjd76276276276276276276276276276276276276276276276276h4au6i4gaymi4f5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-622","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-622","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" say"},"finish_reason":null}]}

        data: {"id":"chatcmpl-622","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-622","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-622","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":7,"total_tokens":506}}

        data: [DONE]

- stopcheck:
    cells: [after-reasoning whole, unused-stop-with-reasoning whole, false-start-on-closing-tag whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ftzu6xzqtecq6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6r2y6h6yxnwp53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53qirizlrqda6ohizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhxsup62uj7kdzftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuf2b3uwc3pfdjd7627627627627627627627627627627627627627627627627627h4aui7aymi4f5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-499","object":"chat.completion","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,END tail","reasoning":"Let me see"},"finish_reason":"stop"}],"usage":{"prompt_tokens":499,"completion_tokens":13,"total_tokens":512}}
- stopcheck:
    cells: [after-reasoning whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ftzu6xzqtecq6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6r2y6h6yxnwp53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53qirizlrqda6ohizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhxsup62uj7kdzftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuf2b3uwc3pfdjd7627627627627627627627627627627627627627627627627627h4aui7aymi4f5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-664","object":"chat.completion","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,","reasoning":"Let me see"},"finish_reason":"stop"}],"usage":{"prompt_tokens":499,"completion_tokens":11,"total_tokens":510}}
- stopcheck:
    cells: [after-reasoning stream, unused-stop-with-reasoning stream, false-start-on-closing-tag stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ftzu6xzqtecq6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6r2y6h6yxnwp53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53qirizlrqda6ohizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhxsup62uj7kdzftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuf2b3uwc3pfdjd7627627627627627627627627627627627627627627627627627h4aui7aymi4f5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-802","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"Let"},"finish_reason":null}]}

        data: {"id":"chatcmpl-802","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" me"},"finish_reason":null}]}

        data: {"id":"chatcmpl-802","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" see"},"finish_reason":null}]}

        data: {"id":"chatcmpl-802","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-802","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-802","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-802","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-802","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-802","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":13,"total_tokens":512}}

        data: [DONE]

- stopcheck:
    cells: [after-reasoning stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ftzu6xzqtecq6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6r2y6h6yxnwp53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53qirizlrqda6ohizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhxsup62uj7kdzftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuf2b3uwc3pfdjd7627627627627627627627627627627627627627627627627627h4aui7aymi4f5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-290","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"Let"},"finish_reason":null}]}

        data: {"id":"chatcmpl-290","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" me"},"finish_reason":null}]}

        data: {"id":"chatcmpl-290","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" see"},"finish_reason":null}]}

        data: {"id":"chatcmpl-290","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-290","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-290","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-290","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":11,"total_tokens":510}}

        data: [DONE]

- stopcheck:
    cells: [unused-stop-with-reasoning whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ZZZZZZZZZZZZ"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ftzu6xzqtecq6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6r2y6h6yxnwp53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53qirizlrqda6ohizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhxsup62uj7kdzftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuf2b3uwc3pfdjd7627627627627627627627627627627627627627627627627627h4aui7aymi4f5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-846","object":"chat.completion","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,END tail","reasoning":"Let me see"},"finish_reason":"stop"}],"usage":{"prompt_tokens":499,"completion_tokens":13,"total_tokens":512}}
- stopcheck:
    cells: [unused-stop-with-reasoning stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ZZZZZZZZZZZZ"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ftzu6xzqtecq6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6r2y6h6yxnwp53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53qirizlrqda6ohizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhxsup62uj7kdzftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuf2b3uwc3pfdjd7627627627627627627627627627627627627627627627627627h4aui7aymi4f5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-525","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"Let"},"finish_reason":null}]}

        data: {"id":"chatcmpl-525","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" me"},"finish_reason":null}]}

        data: {"id":"chatcmpl-525","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" see"},"finish_reason":null}]}

        data: {"id":"chatcmpl-525","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-525","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-525","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-525","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-525","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-525","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":13,"total_tokens":512}}

        data: [DONE]

- stopcheck:
    cells: [false-start-on-closing-tag whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["</thing>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ftzu6xzqtecq6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6r2y6h6yxnwp53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53qirizlrqda6ohizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhxsup62uj7kdzftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuf2b3uwc3pfdjd7627627627627627627627627627627627627627627627627627h4aui7aymi4f5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-769","object":"chat.completion","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,END tail","reasoning":"Let me see"},"finish_reason":"stop"}],"usage":{"prompt_tokens":499,"completion_tokens":13,"total_tokens":512}}
- stopcheck:
    cells: [false-start-on-closing-tag stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["</thing>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ftzu6xzqtecq6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6r2y6h6yxnwp53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53qirizlrqda6ohizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhxsup62uj7kdzftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuf2b3uwc3pfdjd7627627627627627627627627627627627627627627627627627h4aui7aymi4f5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"Let"},"finish_reason":null}]}

        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" me"},"finish_reason":null}]}

        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" see"},"finish_reason":null}]}

        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-135","object":"chat.completion.chunk","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":13,"total_tokens":512}}

        data: [DONE]

- stopcheck:
    cells: [in-tool-arguments whole, unused-stop-with-tool-call whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "cpgcw6glnecwlkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wq4lmr4x5wpcxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53rnbznhbvqa6evnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhbwyi73ybfkdsbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufon23bc2tjdjmtqv7627627627627627627627627627627627627627627627627o7twbmt43i4v4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-308","object":"chat.completion","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_r6i21yp2","index":0,"type":"function","function":{"name":"note","arguments":"{\"text\":\"one,END two\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":624,"completion_tokens":16,"total_tokens":640}}
- stopcheck:
    cells: [in-tool-arguments whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "cpgcw6glnecwlkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wq4lmr4x5wpcxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53rnbznhbvqa6evnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhbwyi73ybfkdsbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufon23bc2tjdjmtqv7627627627627627627627627627627627627627627627627o7twbmt43i4v4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-434","object":"chat.completion","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_ypiiswup","index":0,"type":"function","function":{"name":"note","arguments":"{\"text\":\"one,\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":624,"completion_tokens":11,"total_tokens":635}}
- stopcheck:
    cells: [in-tool-arguments stream, unused-stop-with-tool-call stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cpgcw6glnecwlkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wq4lmr4x5wpcxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53rnbznhbvqa6evnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhbwyi73ybfkdsbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufon23bc2tjdjmtqv7627627627627627627627627627627627627627627627627o7twbmt43i4v4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-168","object":"chat.completion.chunk","created":1798611870,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_g5dudprj","index":0,"type":"function","function":{"name":"note","arguments":"{\"text\":\"one,END two\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-168","object":"chat.completion.chunk","created":1798611870,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-168","object":"chat.completion.chunk","created":1798611870,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":624,"completion_tokens":16,"total_tokens":640}}

        data: [DONE]

- stopcheck:
    cells: [in-tool-arguments stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cpgcw6glnecwlkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wq4lmr4x5wpcxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53rnbznhbvqa6evnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhbwyi73ybfkdsbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufon23bc2tjdjmtqv7627627627627627627627627627627627627627627627627o7twbmt43i4v4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-769","object":"chat.completion.chunk","created":1798611870,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_5hio0pjd","index":0,"type":"function","function":{"name":"note","arguments":"{\"text\":\"one,\"}"}}]},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-769","object":"chat.completion.chunk","created":1798611870,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":624,"completion_tokens":11,"total_tokens":635}}

        data: [DONE]

- stopcheck:
    cells: [unused-stop-with-tool-call whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ZZZZZZZZZZZZ"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "cpgcw6glnecwlkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wq4lmr4x5wpcxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53rnbznhbvqa6evnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhbwyi73ybfkdsbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufon23bc2tjdjmtqv7627627627627627627627627627627627627627627627627o7twbmt43i4v4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-494","object":"chat.completion","created":1798611869,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_vcrx63pe","index":0,"type":"function","function":{"name":"note","arguments":"{\"text\":\"one,END two\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":624,"completion_tokens":16,"total_tokens":640}}
- stopcheck:
    cells: [unused-stop-with-tool-call stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ZZZZZZZZZZZZ"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cpgcw6glnecwlkl6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6wq4lmr4x5wpcxvq3d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53rnbznhbvqa6evnrhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhbwyi73ybfkdsbw5ftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufon23bc2tjdjmtqv7627627627627627627627627627627627627627627627627o7twbmt43i4v4it5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-943","object":"chat.completion.chunk","created":1798611870,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_5kme4thi","index":0,"type":"function","function":{"name":"note","arguments":"{\"text\":\"one,END two\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-943","object":"chat.completion.chunk","created":1798611870,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-943","object":"chat.completion.chunk","created":1798611870,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":624,"completion_tokens":16,"total_tokens":640}}

        data: [DONE]

- stopcheck:
    cells: [in-json-output whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "response_format": {"type": "json_object"}, "stream": false, "messages": [{"role": "user", "content": "wdccnecwq6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6mvxi5wpc53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53nudsqa6erhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizh7m74fkdsvftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufbegcjdjm77627627627627627627627627627627627627627627627627627627bmtg3i4vd5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-308","object":"chat.completion","created":1798611870,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"{\"note\": \"one,END two\"}"},"finish_reason":"stop"}],"usage":{"prompt_tokens":499,"completion_tokens":10,"total_tokens":509}}
- stopcheck:
    cells: [in-json-output whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "response_format": {"type": "json_object"}, "stream": false, "messages": [{"role": "user", "content": "wdccnecwq6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6mvxi5wpc53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53nudsqa6erhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizh7m74fkdsvftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufbegcjdjm77627627627627627627627627627627627627627627627627627627bmtg3i4vd5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-793","object":"chat.completion","created":1798611870,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"{\"note\": \"one,"},"finish_reason":"stop"}],"usage":{"prompt_tokens":499,"completion_tokens":7,"total_tokens":506}}
- stopcheck:
    cells: [in-json-output stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "response_format": {"type": "json_object"}, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wdccnecwq6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6mvxi5wpc53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53nudsqa6erhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizh7m74fkdsvftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufbegcjdjm77627627627627627627627627627627627627627627627627627627bmtg3i4vd5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-961","object":"chat.completion.chunk","created":1798611870,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"{"},"finish_reason":null}]}

        data: {"id":"chatcmpl-961","object":"chat.completion.chunk","created":1798611870,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\"note"},"finish_reason":null}]}

        data: {"id":"chatcmpl-961","object":"chat.completion.chunk","created":1798611870,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-961","object":"chat.completion.chunk","created":1798611870,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" \""},"finish_reason":null}]}

        data: {"id":"chatcmpl-961","object":"chat.completion.chunk","created":1798611870,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-961","object":"chat.completion.chunk","created":1798611870,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-961","object":"chat.completion.chunk","created":1798611870,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-961","object":"chat.completion.chunk","created":1798611870,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-961","object":"chat.completion.chunk","created":1798611870,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\"}"},"finish_reason":null}]}

        data: {"id":"chatcmpl-961","object":"chat.completion.chunk","created":1798611870,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-961","object":"chat.completion.chunk","created":1798611870,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":10,"total_tokens":509}}

        data: [DONE]

- stopcheck:
    cells: [in-json-output stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "response_format": {"type": "json_object"}, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wdccnecwq6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6ky6mvxi5wpc53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53d53nudsqa6erhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizhizh7m74fkdsvftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftuftufbegcjdjm77627627627627627627627627627627627627627627627627627627bmtg3i4vd5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5eb5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-642","object":"chat.completion.chunk","created":1798611870,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"{"},"finish_reason":null}]}

        data: {"id":"chatcmpl-642","object":"chat.completion.chunk","created":1798611870,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\"note"},"finish_reason":null}]}

        data: {"id":"chatcmpl-642","object":"chat.completion.chunk","created":1798611870,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-642","object":"chat.completion.chunk","created":1798611870,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" \""},"finish_reason":null}]}

        data: {"id":"chatcmpl-642","object":"chat.completion.chunk","created":1798611870,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-642","object":"chat.completion.chunk","created":1798611870,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-642","object":"chat.completion.chunk","created":1798611870,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-642","object":"chat.completion.chunk","created":1798611870,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":499,"completion_tokens":7,"total_tokens":506}}

        data: [DONE]

...
