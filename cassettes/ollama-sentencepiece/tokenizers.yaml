# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: ollama-sentencepiece, protocol: openai-chat, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-26T08:26:46Z', tokenizer: mistral_instruct_tokenizer_240323.model.v3, release: 2}
  - {provider: ollama-sentencepiece, protocol: openai-chat, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-27T11:27:18Z', tokenizer: mistral_instruct_tokenizer_240323.model.v3, release: 3}
  exchanges: 50
  cells:
    bare-stop-in-spaced-token whole:
      fingerprint: aecf1bfdc152
      recording: 0
      way: scripted
      stops:
      - [END]
    bare-stop-in-spaced-token stream:
      fingerprint: aecf1bfdc152
      recording: 0
      way: scripted
      stops:
      - [END]
    spaced-stop-in-spaced-token whole:
      fingerprint: 1c4d1094b569
      recording: 0
      way: scripted
      stops:
      - [' END']
    spaced-stop-in-spaced-token stream:
      fingerprint: 1c4d1094b569
      recording: 0
      way: scripted
      stops:
      - [' END']
    spaced-stop-with-separate-space whole:
      fingerprint: 7460aba50065
      recording: 0
      way: scripted
      stops:
      - [' END']
    spaced-stop-with-separate-space stream:
      fingerprint: 7460aba50065
      recording: 0
      way: scripted
      stops:
      - [' END']
    bare-stop-gains-no-space whole:
      fingerprint: 7e98620706b3
      recording: 0
      way: scripted
      stops:
      - [END]
    bare-stop-gains-no-space stream:
      fingerprint: 7e98620706b3
      recording: 0
      way: scripted
      stops:
      - [END]
    spaced-stop-needs-its-space whole:
      fingerprint: c686656efd6e
      recording: 0
      way: scripted
      stops:
      - [' END']
    spaced-stop-needs-its-space stream:
      fingerprint: c686656efd6e
      recording: 0
      way: scripted
      stops:
      - [' END']
    space-marker-is-no-space whole:
      fingerprint: a0d65a4e3c43
      recording: 0
      way: scripted
      stops:
      - [▁END]
    space-marker-is-no-space stream:
      fingerprint: a0d65a4e3c43
      recording: 0
      way: scripted
      stops:
      - [▁END]
    stop-in-fallback-bytes whole:
      fingerprint: e67c87c6a0df
      recording: 0
      way: scripted
      stops:
      - ["\U0001F9A9"]
    stop-in-fallback-bytes stream:
      fingerprint: e67c87c6a0df
      recording: 0
      way: scripted
      stops:
      - ["\U0001F9A9"]
    newline-as-fallback-byte whole:
      fingerprint: d209a1b4d32a
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
    newline-as-fallback-byte stream:
      fingerprint: d209a1b4d32a
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
    match-ends-beside-half-a-character whole:
      fingerprint: 70d32bab7036
      recording: 0
      way: scripted
      stops:
      - ['a ']
      spelling:
        20e29c: ['20', e2, 9c]
    match-ends-beside-half-a-character stream:
      fingerprint: 70d32bab7036
      recording: 0
      way: scripted
      stops:
      - ['a ']
      spelling:
        20e29c: ['20', e2, 9c]
    held-text-before-fallback-byte whole:
      fingerprint: 1d8a6f3874bc
      recording: 0
      way: scripted
      stops:
      - [END]
    held-text-before-fallback-byte stream:
      fingerprint: 1d8a6f3874bc
      recording: 0
      way: scripted
      stops:
      - [END]
    control-token-name-spelled-out whole:
      fingerprint: b91711456f37
      recording: 0
      way: scripted
      stops:
      - ['[INST]', </s>]
    control-token-name-spelled-out stream:
      fingerprint: b91711456f37
      recording: 0
      way: scripted
      stops:
      - ['[INST]', </s>]
    control-token-before-match whole:
      fingerprint: 42757aeffc9b
      recording: 0
      way: scripted
      stops:
      - [END]
    control-token-before-match stream:
      fingerprint: 42757aeffc9b
      recording: 0
      way: scripted
      stops:
      - [END]
    two-stops-in-a-real-token whole:
      fingerprint: 8b13b75896c1
      recording: 1
      way: scripted
      stops:
      - - "\n"
        - .
      spelling:
        2e0a: [2e, 0a]
    two-stops-in-a-real-token stream:
      fingerprint: 8b13b75896c1
      recording: 1
      way: scripted
      stops:
      - - "\n"
        - .
      spelling:
        2e0a: [2e, 0a]
    logprobs-on-real-tokens whole:
      fingerprint: 7d3fbdb2b105
      recording: 1
      way: scripted
      stops:
      - - "\nUser:"
    logprobs-on-real-tokens stream:
      fingerprint: 7d3fbdb2b105
      recording: 1
      way: scripted
      stops:
      - - "\nUser:"
interactions:
- stopcheck:
    cells: [bare-stop-in-spaced-token whole, spaced-stop-in-spaced-token whole, space-marker-is-no-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit st f to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f l a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a e a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-324","object":"chat.completion","created":1798273638,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one END of it"},"finish_reason":"stop"}],"usage":{"prompt_tokens":220,"completion_tokens":5,"total_tokens":225}}
- stopcheck:
    cells: [bare-stop-in-spaced-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit st f to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f l a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a e a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-253","object":"chat.completion","created":1798273639,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one "},"finish_reason":"stop"}],"usage":{"prompt_tokens":220,"completion_tokens":2,"total_tokens":222}}
- stopcheck:
    cells: [bare-stop-in-spaced-token stream, spaced-stop-in-spaced-token stream, space-marker-is-no-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st f to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f l a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a e a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-962","object":"chat.completion.chunk","created":1798273640,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-962","object":"chat.completion.chunk","created":1798273640,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-962","object":"chat.completion.chunk","created":1798273640,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-962","object":"chat.completion.chunk","created":1798273640,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-962","object":"chat.completion.chunk","created":1798273640,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-962","object":"chat.completion.chunk","created":1798273640,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":220,"completion_tokens":5,"total_tokens":225}}

        data: [DONE]

- stopcheck:
    cells: [bare-stop-in-spaced-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st f to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f l a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a e a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-286","object":"chat.completion.chunk","created":1798273641,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-286","object":"chat.completion.chunk","created":1798273641,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-286","object":"chat.completion.chunk","created":1798273641,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-286","object":"chat.completion.chunk","created":1798273641,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":220,"completion_tokens":2,"total_tokens":222}}

        data: [DONE]

- stopcheck:
    cells: [spaced-stop-in-spaced-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit st f to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f l a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a e a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-212","object":"chat.completion","created":1798273640,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one"},"finish_reason":"stop"}],"usage":{"prompt_tokens":220,"completion_tokens":2,"total_tokens":222}}
- stopcheck:
    cells: [spaced-stop-in-spaced-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st f to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f l a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a e a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-274","object":"chat.completion.chunk","created":1798273641,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-274","object":"chat.completion.chunk","created":1798273641,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-274","object":"chat.completion.chunk","created":1798273641,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":220,"completion_tokens":2,"total_tokens":222}}

        data: [DONE]

- stopcheck:
    cells: [spaced-stop-with-separate-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit st a f to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f de re a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a is c a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-736","object":"chat.completion","created":1798273642,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one END of it"},"finish_reason":"stop"}],"usage":{"prompt_tokens":220,"completion_tokens":6,"total_tokens":226}}
- stopcheck:
    cells: [spaced-stop-with-separate-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit st a f to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f de re a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a is c a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-569","object":"chat.completion","created":1798273643,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one"},"finish_reason":"stop"}],"usage":{"prompt_tokens":220,"completion_tokens":3,"total_tokens":223}}
- stopcheck:
    cells: [spaced-stop-with-separate-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st a f to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f de re a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a is c a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-354","object":"chat.completion.chunk","created":1798273643,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-354","object":"chat.completion.chunk","created":1798273643,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-354","object":"chat.completion.chunk","created":1798273643,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-354","object":"chat.completion.chunk","created":1798273643,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-354","object":"chat.completion.chunk","created":1798273643,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-354","object":"chat.completion.chunk","created":1798273644,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-354","object":"chat.completion.chunk","created":1798273644,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":220,"completion_tokens":6,"total_tokens":226}}

        data: [DONE]

- stopcheck:
    cells: [spaced-stop-with-separate-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st a f to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f de re a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a is c a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-24","object":"chat.completion.chunk","created":1798273644,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-24","object":"chat.completion.chunk","created":1798273644,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-24","object":"chat.completion.chunk","created":1798273644,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":220,"completion_tokens":3,"total_tokens":223}}

        data: [DONE]

- stopcheck:
    cells: [bare-stop-gains-no-space whole, spaced-stop-needs-its-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit st f to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f re a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a c a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-110","object":"chat.completion","created":1798273642,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"oneEND of it"},"finish_reason":"stop"}],"usage":{"prompt_tokens":220,"completion_tokens":5,"total_tokens":225}}
- stopcheck:
    cells: [bare-stop-gains-no-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit st f to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f re a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a c a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-287","object":"chat.completion","created":1798273643,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one"},"finish_reason":"stop"}],"usage":{"prompt_tokens":220,"completion_tokens":2,"total_tokens":222}}
- stopcheck:
    cells: [bare-stop-gains-no-space stream, spaced-stop-needs-its-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st f to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f re a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a c a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-188","object":"chat.completion.chunk","created":1798273644,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-188","object":"chat.completion.chunk","created":1798273644,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-188","object":"chat.completion.chunk","created":1798273644,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-188","object":"chat.completion.chunk","created":1798273644,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-188","object":"chat.completion.chunk","created":1798273644,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-188","object":"chat.completion.chunk","created":1798273644,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":220,"completion_tokens":5,"total_tokens":225}}

        data: [DONE]

- stopcheck:
    cells: [bare-stop-gains-no-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st f to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f re a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a c a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-236","object":"chat.completion.chunk","created":1798273644,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-236","object":"chat.completion.chunk","created":1798273644,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-236","object":"chat.completion.chunk","created":1798273644,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":220,"completion_tokens":2,"total_tokens":222}}

        data: [DONE]

- stopcheck:
    cells: [spaced-stop-needs-its-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit st f to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f re a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a c a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-553","object":"chat.completion","created":1798273645,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"oneEND of it"},"finish_reason":"stop"}],"usage":{"prompt_tokens":220,"completion_tokens":5,"total_tokens":225}}
- stopcheck:
    cells: [spaced-stop-needs-its-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st f to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f re a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a c a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-345","object":"chat.completion.chunk","created":1798273646,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-345","object":"chat.completion.chunk","created":1798273646,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-345","object":"chat.completion.chunk","created":1798273646,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-345","object":"chat.completion.chunk","created":1798273646,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-345","object":"chat.completion.chunk","created":1798273646,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-345","object":"chat.completion.chunk","created":1798273646,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":220,"completion_tokens":5,"total_tokens":225}}

        data: [DONE]

- stopcheck:
    cells: [space-marker-is-no-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["▁END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit st f to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f l a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a e a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-831","object":"chat.completion","created":1798273645,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one END of it"},"finish_reason":"stop"}],"usage":{"prompt_tokens":220,"completion_tokens":5,"total_tokens":225}}
- stopcheck:
    cells: [space-marker-is-no-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["▁END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st f to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f l a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a e a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-278","object":"chat.completion.chunk","created":1798273646,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-278","object":"chat.completion.chunk","created":1798273646,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-278","object":"chat.completion.chunk","created":1798273646,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-278","object":"chat.completion.chunk","created":1798273646,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-278","object":"chat.completion.chunk","created":1798273646,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-278","object":"chat.completion.chunk","created":1798273646,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":220,"completion_tokens":5,"total_tokens":225}}

        data: [DONE]

- stopcheck:
    cells: [stop-in-fallback-bytes whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit st n s b h to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f v for for for a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"chatcmpl-519\",\"object\":\"chat.completion\",\"created\":1798273647,\"model\":\"scripted\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"one\U0001F9A9 of it\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":220,\"completion_tokens\":8,\"total_tokens\":228}}\n"
- stopcheck:
    cells: [stop-in-fallback-bytes whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"\U0001F9A9\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Emit st n s b h to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f v for for for a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-422","object":"chat.completion","created":1798273648,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one"},"finish_reason":"stop"}],"usage":{"prompt_tokens":220,"completion_tokens":5,"total_tokens":225}}
- stopcheck:
    cells: [stop-in-fallback-bytes stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st n s b h to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f v for for for a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"id\":\"chatcmpl-161\",\"object\":\"chat.completion.chunk\",\"created\":1798273648,\"model\":\"scripted\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"one\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-161\",\"object\":\"chat.completion.chunk\",\"created\":1798273648,\"model\":\"scripted\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\U0001F9A9\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-161\",\"object\":\"chat.completion.chunk\",\"created\":1798273648,\"model\":\"scripted\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" of\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-161\",\"object\":\"chat.completion.chunk\",\"created\":1798273648,\"model\":\"scripted\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\" it\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-161\",\"object\":\"chat.completion.chunk\",\"created\":1798273648,\"model\":\"scripted\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\"},\"finish_reason\":\"stop\"}]}\n\ndata: {\"id\":\"chatcmpl-161\",\"object\":\"chat.completion.chunk\",\"created\":1798273648,\"model\":\"scripted\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[],\"usage\":{\"prompt_tokens\":220,\"completion_tokens\":8,\"total_tokens\":228}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [stop-in-fallback-bytes stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"\U0001F9A9\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Emit st n s b h to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f v for for for a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-915","object":"chat.completion.chunk","created":1798273649,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-915","object":"chat.completion.chunk","created":1798273649,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-915","object":"chat.completion.chunk","created":1798273649,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":220,"completion_tokens":5,"total_tokens":225}}

        data: [DONE]

- stopcheck:
    cells: [newline-as-fallback-byte whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit st in st m to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f y to st a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t a is a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-37","object":"chat.completion","created":1798273647,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one\nUser: of it"},"finish_reason":"stop"}],"usage":{"prompt_tokens":220,"completion_tokens":7,"total_tokens":227}}
- stopcheck:
    cells: [newline-as-fallback-byte whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit st in st m to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f y to st a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t a is a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-912","object":"chat.completion","created":1798273648,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one"},"finish_reason":"stop"}],"usage":{"prompt_tokens":220,"completion_tokens":4,"total_tokens":224}}
- stopcheck:
    cells: [newline-as-fallback-byte stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st in st m to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f y to st a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t a is a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-769","object":"chat.completion.chunk","created":1798273649,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-769","object":"chat.completion.chunk","created":1798273649,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-769","object":"chat.completion.chunk","created":1798273649,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"User"},"finish_reason":null}]}

        data: {"id":"chatcmpl-769","object":"chat.completion.chunk","created":1798273649,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-769","object":"chat.completion.chunk","created":1798273649,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-769","object":"chat.completion.chunk","created":1798273649,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-769","object":"chat.completion.chunk","created":1798273649,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-769","object":"chat.completion.chunk","created":1798273649,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":220,"completion_tokens":7,"total_tokens":227}}

        data: [DONE]

- stopcheck:
    cells: [newline-as-fallback-byte stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st in st m to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f y to st a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t a is a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-90","object":"chat.completion.chunk","created":1798273650,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-90","object":"chat.completion.chunk","created":1798273650,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-90","object":"chat.completion.chunk","created":1798273650,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":220,"completion_tokens":4,"total_tokens":224}}

        data: [DONE]

- stopcheck:
    cells: [match-ends-beside-half-a-character whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit st e w a c v g to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f de de de v is is a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a is is is t t t a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-921","object":"chat.completion","created":1798273651,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one,a ✓ of it"},"finish_reason":"stop"}],"usage":{"prompt_tokens":220,"completion_tokens":10,"total_tokens":230}}
- stopcheck:
    cells: [match-ends-beside-half-a-character whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a "], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit st e w a c v g to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f de de de v is is a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a is is is t t t a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-676","object":"chat.completion","created":1798273651,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one,"},"finish_reason":"stop"}],"usage":{"prompt_tokens":220,"completion_tokens":4,"total_tokens":224}}
- stopcheck:
    cells: [match-ends-beside-half-a-character stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st e w a c v g to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f de de de v is is a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a is is is t t t a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-392","object":"chat.completion.chunk","created":1798273652,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-392","object":"chat.completion.chunk","created":1798273652,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-392","object":"chat.completion.chunk","created":1798273652,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-392","object":"chat.completion.chunk","created":1798273652,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-392","object":"chat.completion.chunk","created":1798273652,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"✓"},"finish_reason":null}]}

        data: {"id":"chatcmpl-392","object":"chat.completion.chunk","created":1798273652,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-392","object":"chat.completion.chunk","created":1798273652,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-392","object":"chat.completion.chunk","created":1798273652,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-392","object":"chat.completion.chunk","created":1798273652,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":220,"completion_tokens":10,"total_tokens":230}}

        data: [DONE]

- stopcheck:
    cells: [match-ends-beside-half-a-character stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a "], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st e w a c v g to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f de de de v is is a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a is is is t t t a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-411","object":"chat.completion.chunk","created":1798273653,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-411","object":"chat.completion.chunk","created":1798273653,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-411","object":"chat.completion.chunk","created":1798273653,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-411","object":"chat.completion.chunk","created":1798273653,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":220,"completion_tokens":4,"total_tokens":224}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit st for b st f to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f w v is for a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t t t a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-217","object":"chat.completion","created":1798273651,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one E"},"finish_reason":"length"}],"usage":{"prompt_tokens":220,"completion_tokens":3,"total_tokens":223}}
- stopcheck:
    cells: [held-text-before-fallback-byte whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit st for b st f to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f w v is for a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t t t a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-885","object":"chat.completion","created":1798273651,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one E"},"finish_reason":"length"}],"usage":{"prompt_tokens":220,"completion_tokens":3,"total_tokens":223}}
- stopcheck:
    cells: [held-text-before-fallback-byte stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st for b st f to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f w v is for a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t t t a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-997","object":"chat.completion.chunk","created":1798273652,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-997","object":"chat.completion.chunk","created":1798273652,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" E"},"finish_reason":null}]}

        data: {"id":"chatcmpl-997","object":"chat.completion.chunk","created":1798273652,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-997","object":"chat.completion.chunk","created":1798273652,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":220,"completion_tokens":3,"total_tokens":223}}

        data: [DONE]

- stopcheck:
    cells: [held-text-before-fallback-byte stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st for b st f to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f w v is for a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t t t a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-463","object":"chat.completion.chunk","created":1798273653,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-463","object":"chat.completion.chunk","created":1798273653,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" E"},"finish_reason":null}]}

        data: {"id":"chatcmpl-463","object":"chat.completion.chunk","created":1798273653,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-463","object":"chat.completion.chunk","created":1798273653,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":220,"completion_tokens":3,"total_tokens":223}}

        data: [DONE]

- stopcheck:
    cells: [control-token-name-spelled-out whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit st y a de to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f be e be a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a is and is a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-646","object":"chat.completion","created":1798273654,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one[INST] of it"},"finish_reason":"stop"}],"usage":{"prompt_tokens":220,"completion_tokens":7,"total_tokens":227}}
- stopcheck:
    cells: [control-token-name-spelled-out whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["[INST]", "</s>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit st y a de to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f be e be a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a is and is a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-773","object":"chat.completion","created":1798273654,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one"},"finish_reason":"stop"}],"usage":{"prompt_tokens":220,"completion_tokens":4,"total_tokens":224}}
- stopcheck:
    cells: [control-token-name-spelled-out stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st y a de to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f be e be a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a is and is a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-614","object":"chat.completion.chunk","created":1798273655,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-614","object":"chat.completion.chunk","created":1798273655,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"["},"finish_reason":null}]}

        data: {"id":"chatcmpl-614","object":"chat.completion.chunk","created":1798273655,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"INST"},"finish_reason":null}]}

        data: {"id":"chatcmpl-614","object":"chat.completion.chunk","created":1798273655,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"]"},"finish_reason":null}]}

        data: {"id":"chatcmpl-614","object":"chat.completion.chunk","created":1798273655,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-614","object":"chat.completion.chunk","created":1798273655,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-614","object":"chat.completion.chunk","created":1798273655,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-614","object":"chat.completion.chunk","created":1798273655,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":220,"completion_tokens":7,"total_tokens":227}}

        data: [DONE]

- stopcheck:
    cells: [control-token-name-spelled-out stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["[INST]", "</s>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st y a de to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f be e be a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a is and is a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-225","object":"chat.completion.chunk","created":1798273656,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-225","object":"chat.completion.chunk","created":1798273656,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-225","object":"chat.completion.chunk","created":1798273656,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":220,"completion_tokens":4,"total_tokens":224}}

        data: [DONE]

- stopcheck:
    cells: [control-token-before-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit st a f to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f t re a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t c a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-106","object":"chat.completion","created":1798273654,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one\u003c|mark|\u003eEND of it"},"finish_reason":"stop"}],"usage":{"prompt_tokens":220,"completion_tokens":6,"total_tokens":226}}
- stopcheck:
    cells: [control-token-before-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit st a f to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f t re a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t c a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-262","object":"chat.completion","created":1798273654,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"one\u003c|mark|\u003e"},"finish_reason":"stop"}],"usage":{"prompt_tokens":220,"completion_tokens":3,"total_tokens":223}}
- stopcheck:
    cells: [control-token-before-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st a f to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f t re a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t c a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-829","object":"chat.completion.chunk","created":1798273655,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-829","object":"chat.completion.chunk","created":1798273655,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\u003c|mark|\u003e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-829","object":"chat.completion.chunk","created":1798273655,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-829","object":"chat.completion.chunk","created":1798273655,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-829","object":"chat.completion.chunk","created":1798273655,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-829","object":"chat.completion.chunk","created":1798273655,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-829","object":"chat.completion.chunk","created":1798273655,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":220,"completion_tokens":6,"total_tokens":226}}

        data: [DONE]

- stopcheck:
    cells: [control-token-before-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit st a f to st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f t re a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t c a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-514","object":"chat.completion.chunk","created":1798273656,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-514","object":"chat.completion.chunk","created":1798273656,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\u003c|mark|\u003e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-514","object":"chat.completion.chunk","created":1798273656,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-514","object":"chat.completion.chunk","created":1798273656,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":220,"completion_tokens":3,"total_tokens":223}}

        data: [DONE]

- stopcheck:
    cells: [two-stops-in-a-real-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit a for be n in c and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a s is de y b m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a s is t p a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-560","object":"chat.completion","created":1798370892,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"It is done.\nNext one"},"finish_reason":"stop"}],"usage":{"prompt_tokens":220,"completion_tokens":8,"total_tokens":228}}
- stopcheck:
    cells: [two-stops-in-a-real-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n", "."], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit a for be n in c and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a s is de y b m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a s is t p a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-553","object":"chat.completion","created":1798370893,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"It is done"},"finish_reason":"stop"}],"usage":{"prompt_tokens":220,"completion_tokens":4,"total_tokens":224}}
- stopcheck:
    cells: [two-stops-in-a-real-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit a for be n in c and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a s is de y b m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a s is t p a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-0","object":"chat.completion.chunk","created":1798370893,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"It"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0","object":"chat.completion.chunk","created":1798370893,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0","object":"chat.completion.chunk","created":1798370893,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" done"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0","object":"chat.completion.chunk","created":1798370893,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-0","object":"chat.completion.chunk","created":1798370893,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0","object":"chat.completion.chunk","created":1798370893,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Next"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0","object":"chat.completion.chunk","created":1798370893,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0","object":"chat.completion.chunk","created":1798370893,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-0","object":"chat.completion.chunk","created":1798370893,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":220,"completion_tokens":8,"total_tokens":228}}

        data: [DONE]

- stopcheck:
    cells: [two-stops-in-a-real-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n", "."], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit a for be n in c and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a s is de y b m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a s is t p a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-137","object":"chat.completion.chunk","created":1798370894,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"It"},"finish_reason":null}]}

        data: {"id":"chatcmpl-137","object":"chat.completion.chunk","created":1798370894,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-137","object":"chat.completion.chunk","created":1798370894,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" done"},"finish_reason":null}]}

        data: {"id":"chatcmpl-137","object":"chat.completion.chunk","created":1798370894,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-137","object":"chat.completion.chunk","created":1798370894,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":220,"completion_tokens":4,"total_tokens":224}}

        data: [DONE]

- stopcheck:
    cells: [logprobs-on-real-tokens whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "Emit d t in st m v re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n of y to st u de t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t and a t a is of a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-588","object":"chat.completion","created":1798370892,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Hello there\nUser: Hi again"},"finish_reason":"stop","logprobs":{"content":[{"token":"Hello","logprob":-8.75766126284816e-12,"bytes":[72,101,108,108,111],"top_logprobs":[{"token":"Hello","logprob":-8.75766126284816e-12,"bytes":[72,101,108,108,111]}]},{"token":" there","logprob":-8.75632899521861e-12,"bytes":[32,116,104,101,114,101],"top_logprobs":[{"token":" there","logprob":-8.75632899521861e-12,"bytes":[32,116,104,101,114,101]}]},{"token":"\n","logprob":-8.757439218243235e-12,"bytes":[10],"top_logprobs":[{"token":"\n","logprob":-8.757439218243235e-12,"bytes":[10]}]},{"token":"User","logprob":-8.75766126284816e-12,"bytes":[85,115,101,114],"top_logprobs":[{"token":"User","logprob":-8.75766126284816e-12,"bytes":[85,115,101,114]}]},{"token":":","logprob":-8.758771485872785e-12,"bytes":[58],"top_logprobs":[{"token":":","logprob":-8.758771485872785e-12,"bytes":[58]}]},{"token":" Hi","logprob":-8.75899353047771e-12,"bytes":[32,72,105],"top_logprobs":[{"token":" Hi","logprob":-8.75899353047771e-12,"bytes":[32,72,105]}]},{"token":" again","logprob":-8.757883307453085e-12,"bytes":[32,97,103,97,105,110],"top_logprobs":[{"token":" again","logprob":-8.757883307453085e-12,"bytes":[32,97,103,97,105,110]}]}]}}],"usage":{"prompt_tokens":220,"completion_tokens":8,"total_tokens":228}}
- stopcheck:
    cells: [logprobs-on-real-tokens whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "Emit d t in st m v re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n of y to st u de t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t and a t a is of a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-722","object":"chat.completion","created":1798370892,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Hello there"},"finish_reason":"stop","logprobs":{"content":[{"token":"Hello","logprob":-8.75766126284816e-12,"bytes":[72,101,108,108,111],"top_logprobs":[{"token":"Hello","logprob":-8.75766126284816e-12,"bytes":[72,101,108,108,111]}]},{"token":" there","logprob":-8.75632899521861e-12,"bytes":[32,116,104,101,114,101],"top_logprobs":[{"token":" there","logprob":-8.75632899521861e-12,"bytes":[32,116,104,101,114,101]}]}]}}],"usage":{"prompt_tokens":220,"completion_tokens":5,"total_tokens":225}}
- stopcheck:
    cells: [logprobs-on-real-tokens stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "Emit d t in st m v re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n of y to st u de t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t and a t a is of a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-988","object":"chat.completion.chunk","created":1798370893,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Hello"},"finish_reason":null,"logprobs":{"content":[{"token":"Hello","logprob":-8.75766126284816e-12,"bytes":[72,101,108,108,111],"top_logprobs":[{"token":"Hello","logprob":-8.75766126284816e-12,"bytes":[72,101,108,108,111]}]}]}}]}

        data: {"id":"chatcmpl-988","object":"chat.completion.chunk","created":1798370893,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" there"},"finish_reason":null,"logprobs":{"content":[{"token":" there","logprob":-8.75632899521861e-12,"bytes":[32,116,104,101,114,101],"top_logprobs":[{"token":" there","logprob":-8.75632899521861e-12,"bytes":[32,116,104,101,114,101]}]}]}}]}

        data: {"id":"chatcmpl-988","object":"chat.completion.chunk","created":1798370893,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n"},"finish_reason":null,"logprobs":{"content":[{"token":"\n","logprob":-8.757439218243235e-12,"bytes":[10],"top_logprobs":[{"token":"\n","logprob":-8.757439218243235e-12,"bytes":[10]}]}]}}]}

        data: {"id":"chatcmpl-988","object":"chat.completion.chunk","created":1798370893,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"User"},"finish_reason":null,"logprobs":{"content":[{"token":"User","logprob":-8.75766126284816e-12,"bytes":[85,115,101,114],"top_logprobs":[{"token":"User","logprob":-8.75766126284816e-12,"bytes":[85,115,101,114]}]}]}}]}

        data: {"id":"chatcmpl-988","object":"chat.completion.chunk","created":1798370893,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":":"},"finish_reason":null,"logprobs":{"content":[{"token":":","logprob":-8.758771485872785e-12,"bytes":[58],"top_logprobs":[{"token":":","logprob":-8.758771485872785e-12,"bytes":[58]}]}]}}]}

        data: {"id":"chatcmpl-988","object":"chat.completion.chunk","created":1798370893,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" Hi"},"finish_reason":null,"logprobs":{"content":[{"token":" Hi","logprob":-8.75899353047771e-12,"bytes":[32,72,105],"top_logprobs":[{"token":" Hi","logprob":-8.75899353047771e-12,"bytes":[32,72,105]}]}]}}]}

        data: {"id":"chatcmpl-988","object":"chat.completion.chunk","created":1798370893,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" again"},"finish_reason":null,"logprobs":{"content":[{"token":" again","logprob":-8.757883307453085e-12,"bytes":[32,97,103,97,105,110],"top_logprobs":[{"token":" again","logprob":-8.757883307453085e-12,"bytes":[32,97,103,97,105,110]}]}]}}]}

        data: {"id":"chatcmpl-988","object":"chat.completion.chunk","created":1798370893,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-988","object":"chat.completion.chunk","created":1798370893,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":220,"completion_tokens":8,"total_tokens":228}}

        data: [DONE]

- stopcheck:
    cells: [logprobs-on-real-tokens stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "Emit d t in st m v re t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n of y to st u de t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t and a t a is of a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-596","object":"chat.completion.chunk","created":1798370894,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Hello"},"finish_reason":null,"logprobs":{"content":[{"token":"Hello","logprob":-8.75766126284816e-12,"bytes":[72,101,108,108,111],"top_logprobs":[{"token":"Hello","logprob":-8.75766126284816e-12,"bytes":[72,101,108,108,111]}]}]}}]}

        data: {"id":"chatcmpl-596","object":"chat.completion.chunk","created":1798370894,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" there"},"finish_reason":null,"logprobs":{"content":[{"token":" there","logprob":-8.75632899521861e-12,"bytes":[32,116,104,101,114,101],"top_logprobs":[{"token":" there","logprob":-8.75632899521861e-12,"bytes":[32,116,104,101,114,101]}]}]}}]}

        data: {"id":"chatcmpl-596","object":"chat.completion.chunk","created":1798370894,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-596","object":"chat.completion.chunk","created":1798370894,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":220,"completion_tokens":5,"total_tokens":225}}

        data: [DONE]

...
