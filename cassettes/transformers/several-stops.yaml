# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: transformers, protocol: openai-chat, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-25T21:36:42Z'}
  cells:
    earliest-in-text whole:
      fingerprint: 673d157fef3c
      recording: 0
      way: scripted
      stops:
      - [STOP, END]
    earliest-in-text stream:
      fingerprint: 673d157fef3c
      recording: 0
      way: scripted
      stops:
      - [STOP, END]
      - [STOP, END]
    one-token-listed-last whole:
      fingerprint: f27dea2b3f7e
      recording: 0
      way: scripted
      stops:
      - [STOP, END]
    one-token-listed-last stream:
      fingerprint: f27dea2b3f7e
      recording: 0
      way: scripted
      stops:
      - [STOP, END]
      - [STOP, END]
    one-token-listed-first whole:
      fingerprint: b89eae6e1c04
      recording: 0
      way: scripted
      stops:
      - [END, STOP]
    one-token-listed-first stream:
      fingerprint: b89eae6e1c04
      recording: 0
      way: scripted
      stops:
      - [END, STOP]
      - [END, STOP]
    nested-in-one-token whole:
      fingerprint: 5680eb14b2a6
      recording: 0
      way: scripted
      stops:
      - [abc, b]
    nested-in-one-token stream:
      fingerprint: 5680eb14b2a6
      recording: 0
      way: scripted
      stops:
      - [abc, b]
      - [abc, b]
    nested-across-tokens whole:
      fingerprint: bf5e6a2b8f85
      recording: 0
      way: scripted
      stops:
      - [abc, b]
    nested-across-tokens stream:
      fingerprint: bf5e6a2b8f85
      recording: 0
      way: scripted
      stops:
      - [abc, b]
      - [abc, b]
    held-for-one-ended-by-other whole:
      fingerprint: d138c9d4b542
      recording: 0
      way: scripted
      stops:
      - [ac, b]
    held-for-one-ended-by-other stream:
      fingerprint: d138c9d4b542
      recording: 0
      way: scripted
      stops:
      - [ac, b]
      - [ac, b]
    one-is-prefix-of-other whole:
      fingerprint: 07fd9839d6e1
      recording: 0
      way: scripted
      stops:
      - [abz, ab]
    one-is-prefix-of-other stream:
      fingerprint: 07fd9839d6e1
      recording: 0
      way: scripted
      stops:
      - [abz, ab]
      - [abz, ab]
    shared-prefix whole:
      fingerprint: 3c4a7b89a400
      recording: 0
      way: scripted
      stops:
      - [abz, abc]
    shared-prefix stream:
      fingerprint: 3c4a7b89a400
      recording: 0
      way: scripted
      stops:
      - [abz, abc]
      - [abz, abc]
    second-starts-inside-first whole:
      fingerprint: a22e0757e991
      recording: 0
      way: scripted
      stops:
      - [abcz, bcd]
    second-starts-inside-first stream:
      fingerprint: a22e0757e991
      recording: 0
      way: scripted
      stops:
      - [abcz, bcd]
      - [abcz, bcd]
    longest-prefix-is-held whole:
      fingerprint: bb523f3ade2f
      recording: 0
      way: scripted
      stops:
      - [bz, abc]
    longest-prefix-is-held stream:
      fingerprint: bb523f3ade2f
      recording: 0
      way: scripted
      stops:
      - [bz, abc]
      - [bz, abc]
    not-joined whole:
      fingerprint: 88fd6eba451f
      recording: 0
      way: scripted
      stops:
      - [ab, cd]
    not-joined stream:
      fingerprint: 88fd6eba451f
      recording: 0
      way: scripted
      stops:
      - [ab, cd]
      - [ab, cd]
    concurrent-requests whole:
      fingerprint: 584762bed604
      recording: 0
      way: scripted
      stops:
      - ['6']
    concurrent-requests stream:
      fingerprint: 584762bed604
      recording: 0
      way: scripted
      stops:
      - ['6']
      - ['6']
    two-choices whole:
      fingerprint: 50f2fb543917
      recording: 0
      way: scripted
      stops:
      - [END]
    two-choices stream:
      fingerprint: 50f2fb543917
      recording: 0
      way: scripted
      stops:
      - [END]
    two-choices-held whole:
      fingerprint: cb432e217151
      recording: 0
      way: scripted
      stops:
      - [tails]
    two-choices-held stream:
      fingerprint: cb432e217151
      recording: 0
      way: scripted
      stops:
      - [tails]
interactions:
- stopcheck:
    cells: [earliest-in-text whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "necwekdccccccccccccccccccccccccccccccccccccccccc5wpcw4lcccccccccccccccccccccccccccccccccccccccccqa6eaxqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdsk5tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdng333333333333333333333333333333333333333333i4vicjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cb40af82-cc02-4741-a107-d22adfd1dba7","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one,END two,STOP three","role":"assistant"}}],"created":1798234659,"model":"hf","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}'
- stopcheck:
    cells: [earliest-in-text whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["STOP", "END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "necwekdccccccccccccccccccccccccccccccccccccccccc5wpcw4lcccccccccccccccccccccccccccccccccccccccccqa6eaxqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdsk5tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdng333333333333333333333333333333333333333333i4vicjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"c6d19a76-59f4-464c-a984-276959b38682","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one,END","role":"assistant"}}],"created":1798234659,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
- stopcheck:
    cells: [earliest-in-text stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "necwekdccccccccccccccccccccccccccccccccccccccccc5wpcw4lcccccccccccccccccccccccccccccccccccccccccqa6eaxqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdsk5tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdng333333333333333333333333333333333333333333i4vicjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"2ca90dbe-7c99-4fb0-ae32-eda143306cd2","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2ca90dbe-7c99-4fb0-ae32-eda143306cd2","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2ca90dbe-7c99-4fb0-ae32-eda143306cd2","choices":[{"delta":{"content":","},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2ca90dbe-7c99-4fb0-ae32-eda143306cd2","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2ca90dbe-7c99-4fb0-ae32-eda143306cd2","choices":[{"delta":{"content":" two"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2ca90dbe-7c99-4fb0-ae32-eda143306cd2","choices":[{"delta":{"content":","},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2ca90dbe-7c99-4fb0-ae32-eda143306cd2","choices":[{"delta":{"content":"STOP"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2ca90dbe-7c99-4fb0-ae32-eda143306cd2","choices":[{"delta":{"content":" three"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2ca90dbe-7c99-4fb0-ae32-eda143306cd2","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2ca90dbe-7c99-4fb0-ae32-eda143306cd2","choices":[],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}

- stopcheck:
    cells: [earliest-in-text stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["STOP", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "necwekdccccccccccccccccccccccccccccccccccccccccc5wpcw4lcccccccccccccccccccccccccccccccccccccccccqa6eaxqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdsk5tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdng333333333333333333333333333333333333333333i4vicjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"ea6df27d-4991-487e-9da2-789ee746ebb9","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ea6df27d-4991-487e-9da2-789ee746ebb9","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ea6df27d-4991-487e-9da2-789ee746ebb9","choices":[{"delta":{"content":","},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ea6df27d-4991-487e-9da2-789ee746ebb9","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ea6df27d-4991-487e-9da2-789ee746ebb9","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ea6df27d-4991-487e-9da2-789ee746ebb9","choices":[],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [earliest-in-text stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "necwekdccccccccccccccccccccccccccccccccccccccccc5wpcw4lcccccccccccccccccccccccccccccccccccccccccqa6eaxqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdsk5tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdng333333333333333333333333333333333333333333i4vicjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"e3c35020-1248-40e2-9042-98b5499c02f3","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e3c35020-1248-40e2-9042-98b5499c02f3","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e3c35020-1248-40e2-9042-98b5499c02f3","choices":[{"delta":{"content":","},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e3c35020-1248-40e2-9042-98b5499c02f3","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e3c35020-1248-40e2-9042-98b5499c02f3","choices":[{"delta":{"content":" two"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e3c35020-1248-40e2-9042-98b5499c02f3","choices":[{"delta":{"content":","},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e3c35020-1248-40e2-9042-98b5499c02f3","choices":[{"delta":{"content":"STOP"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e3c35020-1248-40e2-9042-98b5499c02f3","choices":[{"delta":{"content":" three"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e3c35020-1248-40e2-9042-98b5499c02f3","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e3c35020-1248-40e2-9042-98b5499c02f3","choices":[],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}

- stopcheck:
    cells: [earliest-in-text stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["STOP", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "necwekdccccccccccccccccccccccccccccccccccccccccc5wpcw4lcccccccccccccccccccccccccccccccccccccccccqa6eaxqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdsk5tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdng333333333333333333333333333333333333333333i4vicjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"d2ac6e5b-5d03-44fb-94da-8e3a9e3a1a2e","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d2ac6e5b-5d03-44fb-94da-8e3a9e3a1a2e","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d2ac6e5b-5d03-44fb-94da-8e3a9e3a1a2e","choices":[{"delta":{"content":","},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d2ac6e5b-5d03-44fb-94da-8e3a9e3a1a2e","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d2ac6e5b-5d03-44fb-94da-8e3a9e3a1a2e","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d2ac6e5b-5d03-44fb-94da-8e3a9e3a1a2e","choices":[],"created":1798234659,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [one-token-listed-last whole, one-token-listed-first whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"7a971ad9-f5f0-400f-8391-f231f0295ba0","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello END STOP! tail","role":"assistant"}}],"created":1798234659,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
- stopcheck:
    cells: [one-token-listed-last whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["STOP", "END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"a93e9d97-c194-4ba0-9fb7-2d022f3cb350","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello END STOP!","role":"assistant"}}],"created":1798234660,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
- stopcheck:
    cells: [one-token-listed-last stream, one-token-listed-first stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"e84baade-9043-49a0-b0c9-fd877f89551c","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e84baade-9043-49a0-b0c9-fd877f89551c","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e84baade-9043-49a0-b0c9-fd877f89551c","choices":[{"delta":{"content":" "},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e84baade-9043-49a0-b0c9-fd877f89551c","choices":[{"delta":{"content":"END STOP!"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e84baade-9043-49a0-b0c9-fd877f89551c","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e84baade-9043-49a0-b0c9-fd877f89551c","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e84baade-9043-49a0-b0c9-fd877f89551c","choices":[],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [one-token-listed-last stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["STOP", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"407d9f22-2062-4f1a-aedb-b5393d431f8a","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"407d9f22-2062-4f1a-aedb-b5393d431f8a","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"407d9f22-2062-4f1a-aedb-b5393d431f8a","choices":[{"delta":{"content":" "},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"407d9f22-2062-4f1a-aedb-b5393d431f8a","choices":[{"delta":{"content":"END STOP!"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"407d9f22-2062-4f1a-aedb-b5393d431f8a","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"407d9f22-2062-4f1a-aedb-b5393d431f8a","choices":[],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [one-token-listed-last stream, one-token-listed-first stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"a6f592ea-814c-4377-8dc9-102af4a81cd2","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a6f592ea-814c-4377-8dc9-102af4a81cd2","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a6f592ea-814c-4377-8dc9-102af4a81cd2","choices":[{"delta":{"content":" "},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a6f592ea-814c-4377-8dc9-102af4a81cd2","choices":[{"delta":{"content":"END STOP!"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a6f592ea-814c-4377-8dc9-102af4a81cd2","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a6f592ea-814c-4377-8dc9-102af4a81cd2","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a6f592ea-814c-4377-8dc9-102af4a81cd2","choices":[],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [one-token-listed-last stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["STOP", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"0ffe0773-3b5d-4cd3-909c-e1a491429641","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0ffe0773-3b5d-4cd3-909c-e1a491429641","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0ffe0773-3b5d-4cd3-909c-e1a491429641","choices":[{"delta":{"content":" "},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0ffe0773-3b5d-4cd3-909c-e1a491429641","choices":[{"delta":{"content":"END STOP!"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0ffe0773-3b5d-4cd3-909c-e1a491429641","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0ffe0773-3b5d-4cd3-909c-e1a491429641","choices":[],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [one-token-listed-first whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END", "STOP"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"5b3eec49-c6bc-4f48-bfe5-119ef9fe14cb","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello END STOP!","role":"assistant"}}],"created":1798234660,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
- stopcheck:
    cells: [one-token-listed-first stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END", "STOP"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"3caaef71-b9f4-47fd-b856-20593586b061","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3caaef71-b9f4-47fd-b856-20593586b061","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3caaef71-b9f4-47fd-b856-20593586b061","choices":[{"delta":{"content":" "},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3caaef71-b9f4-47fd-b856-20593586b061","choices":[{"delta":{"content":"END STOP!"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3caaef71-b9f4-47fd-b856-20593586b061","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3caaef71-b9f4-47fd-b856-20593586b061","choices":[],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [one-token-listed-first stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END", "STOP"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"de88047f-96e5-4a4b-9fd6-fbc3d6d20bf2","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"de88047f-96e5-4a4b-9fd6-fbc3d6d20bf2","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"de88047f-96e5-4a4b-9fd6-fbc3d6d20bf2","choices":[{"delta":{"content":" "},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"de88047f-96e5-4a4b-9fd6-fbc3d6d20bf2","choices":[{"delta":{"content":"END STOP!"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"de88047f-96e5-4a4b-9fd6-fbc3d6d20bf2","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"de88047f-96e5-4a4b-9fd6-fbc3d6d20bf2","choices":[],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [nested-in-one-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c7qcccccccccccccccccccccccccccccccccccccccccccccsv5cccccccccccccccccccccccccccccccccccccccccccccfforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcqzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxhd333333333333333333333333333333333333333333333w5frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"8b38a2ff-085e-4920-bbe2-37063c3ba948","choices":[{"finish_reason":"stop","index":0,"message":{"content":"xabc tail","role":"assistant"}}],"created":1798234660,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
- stopcheck:
    cells: [nested-in-one-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["abc", "b"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c7qcccccccccccccccccccccccccccccccccccccccccccccsv5cccccccccccccccccccccccccccccccccccccccccccccfforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcqzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxhd333333333333333333333333333333333333333333333w5frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"dcda75ea-89c1-4c87-ba7a-ac96a32158c7","choices":[{"finish_reason":"stop","index":0,"message":{"content":"xabc","role":"assistant"}}],"created":1798234660,"model":"hf","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}'
- stopcheck:
    cells: [nested-in-one-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c7qcccccccccccccccccccccccccccccccccccccccccccccsv5cccccccccccccccccccccccccccccccccccccccccccccfforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcqzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxhd333333333333333333333333333333333333333333333w5frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"a232c872-f9fa-48eb-9cdb-a643d2308df2","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a232c872-f9fa-48eb-9cdb-a643d2308df2","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a232c872-f9fa-48eb-9cdb-a643d2308df2","choices":[{"delta":{"content":"abc"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a232c872-f9fa-48eb-9cdb-a643d2308df2","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a232c872-f9fa-48eb-9cdb-a643d2308df2","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a232c872-f9fa-48eb-9cdb-a643d2308df2","choices":[],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [nested-in-one-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["abc", "b"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c7qcccccccccccccccccccccccccccccccccccccccccccccsv5cccccccccccccccccccccccccccccccccccccccccccccfforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcqzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxhd333333333333333333333333333333333333333333333w5frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"63f93070-ac0c-4408-832d-cd4455bd00f6","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"63f93070-ac0c-4408-832d-cd4455bd00f6","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"63f93070-ac0c-4408-832d-cd4455bd00f6","choices":[{"delta":{"content":"abc"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"63f93070-ac0c-4408-832d-cd4455bd00f6","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"63f93070-ac0c-4408-832d-cd4455bd00f6","choices":[],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

- stopcheck:
    cells: [nested-in-one-token stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c7qcccccccccccccccccccccccccccccccccccccccccccccsv5cccccccccccccccccccccccccccccccccccccccccccccfforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcqzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxhd333333333333333333333333333333333333333333333w5frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"f721c48f-6c48-4e80-94c3-709cecfc362e","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f721c48f-6c48-4e80-94c3-709cecfc362e","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f721c48f-6c48-4e80-94c3-709cecfc362e","choices":[{"delta":{"content":"abc"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f721c48f-6c48-4e80-94c3-709cecfc362e","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f721c48f-6c48-4e80-94c3-709cecfc362e","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f721c48f-6c48-4e80-94c3-709cecfc362e","choices":[],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [nested-in-one-token stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["abc", "b"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c7qcccccccccccccccccccccccccccccccccccccccccccccsv5cccccccccccccccccccccccccccccccccccccccccccccfforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcqzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxhd333333333333333333333333333333333333333333333w5frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"9b74206c-ff46-4749-a4a1-1ded3e981762","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9b74206c-ff46-4749-a4a1-1ded3e981762","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9b74206c-ff46-4749-a4a1-1ded3e981762","choices":[{"delta":{"content":"abc"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9b74206c-ff46-4749-a4a1-1ded3e981762","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9b74206c-ff46-4749-a4a1-1ded3e981762","choices":[],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

- stopcheck:
    cells: [nested-across-tokens whole, held-for-one-ended-by-other whole, one-is-prefix-of-other whole, shared-prefix whole, second-starts-inside-first whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"e9eca351-39e2-42f7-af3f-3530a9c51707","choices":[{"finish_reason":"stop","index":0,"message":{"content":"xabcd tail","role":"assistant"}}],"created":1798234660,"model":"hf","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}'
- stopcheck:
    cells: [nested-across-tokens whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["abc", "b"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"69dac8dc-3669-441f-af4c-98a3382e5846","choices":[{"finish_reason":"stop","index":0,"message":{"content":"xab","role":"assistant"}}],"created":1798234660,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
- stopcheck:
    cells: [nested-across-tokens stream, held-for-one-ended-by-other stream, one-is-prefix-of-other stream, shared-prefix stream, second-starts-inside-first stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"7b2af276-df39-4276-b704-9d9e87779276","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7b2af276-df39-4276-b704-9d9e87779276","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7b2af276-df39-4276-b704-9d9e87779276","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7b2af276-df39-4276-b704-9d9e87779276","choices":[{"delta":{"content":"b"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7b2af276-df39-4276-b704-9d9e87779276","choices":[{"delta":{"content":"c"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7b2af276-df39-4276-b704-9d9e87779276","choices":[{"delta":{"content":"d"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7b2af276-df39-4276-b704-9d9e87779276","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7b2af276-df39-4276-b704-9d9e87779276","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7b2af276-df39-4276-b704-9d9e87779276","choices":[],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

- stopcheck:
    cells: [nested-across-tokens stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["abc", "b"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"5da01709-7eac-49b8-9ed7-5fe2dcd1f395","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5da01709-7eac-49b8-9ed7-5fe2dcd1f395","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5da01709-7eac-49b8-9ed7-5fe2dcd1f395","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5da01709-7eac-49b8-9ed7-5fe2dcd1f395","choices":[{"delta":{"content":"b"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5da01709-7eac-49b8-9ed7-5fe2dcd1f395","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5da01709-7eac-49b8-9ed7-5fe2dcd1f395","choices":[],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [nested-across-tokens stream, held-for-one-ended-by-other stream, one-is-prefix-of-other stream, shared-prefix stream, second-starts-inside-first stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"b8466833-9dcc-4b19-a880-5e0d58aff21b","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b8466833-9dcc-4b19-a880-5e0d58aff21b","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b8466833-9dcc-4b19-a880-5e0d58aff21b","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b8466833-9dcc-4b19-a880-5e0d58aff21b","choices":[{"delta":{"content":"b"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b8466833-9dcc-4b19-a880-5e0d58aff21b","choices":[{"delta":{"content":"c"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b8466833-9dcc-4b19-a880-5e0d58aff21b","choices":[{"delta":{"content":"d"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b8466833-9dcc-4b19-a880-5e0d58aff21b","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b8466833-9dcc-4b19-a880-5e0d58aff21b","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b8466833-9dcc-4b19-a880-5e0d58aff21b","choices":[],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

- stopcheck:
    cells: [nested-across-tokens stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["abc", "b"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"98568b32-2d57-44fb-929e-20df8bbc16c0","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"98568b32-2d57-44fb-929e-20df8bbc16c0","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"98568b32-2d57-44fb-929e-20df8bbc16c0","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"98568b32-2d57-44fb-929e-20df8bbc16c0","choices":[{"delta":{"content":"b"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"98568b32-2d57-44fb-929e-20df8bbc16c0","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"98568b32-2d57-44fb-929e-20df8bbc16c0","choices":[],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [held-for-one-ended-by-other whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["ac", "b"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"3e7cbd3c-f101-4877-9b91-56febd602917","choices":[{"finish_reason":"stop","index":0,"message":{"content":"xab","role":"assistant"}}],"created":1798234660,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
- stopcheck:
    cells: [held-for-one-ended-by-other stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["ac", "b"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"c5b13b22-45f7-4e69-a4bf-1e1abf04399c","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c5b13b22-45f7-4e69-a4bf-1e1abf04399c","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c5b13b22-45f7-4e69-a4bf-1e1abf04399c","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c5b13b22-45f7-4e69-a4bf-1e1abf04399c","choices":[{"delta":{"content":"b"},"index":0}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c5b13b22-45f7-4e69-a4bf-1e1abf04399c","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c5b13b22-45f7-4e69-a4bf-1e1abf04399c","choices":[],"created":1798234660,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [held-for-one-ended-by-other stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["ac", "b"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"6bbb1f2b-c1a1-43af-983d-d314aa90db52","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6bbb1f2b-c1a1-43af-983d-d314aa90db52","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6bbb1f2b-c1a1-43af-983d-d314aa90db52","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6bbb1f2b-c1a1-43af-983d-d314aa90db52","choices":[{"delta":{"content":"b"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6bbb1f2b-c1a1-43af-983d-d314aa90db52","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6bbb1f2b-c1a1-43af-983d-d314aa90db52","choices":[],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [one-is-prefix-of-other whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["abz", "ab"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"420003e6-f6b2-4a43-8af3-54836b34fa7a","choices":[{"finish_reason":"stop","index":0,"message":{"content":"xab","role":"assistant"}}],"created":1798234661,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
- stopcheck:
    cells: [one-is-prefix-of-other stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["abz", "ab"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"3e55ca62-72da-433c-bbdb-b2c2c3e2b27f","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3e55ca62-72da-433c-bbdb-b2c2c3e2b27f","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3e55ca62-72da-433c-bbdb-b2c2c3e2b27f","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3e55ca62-72da-433c-bbdb-b2c2c3e2b27f","choices":[{"delta":{"content":"b"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3e55ca62-72da-433c-bbdb-b2c2c3e2b27f","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3e55ca62-72da-433c-bbdb-b2c2c3e2b27f","choices":[],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [one-is-prefix-of-other stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["abz", "ab"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"d91c625f-2bf5-40aa-a448-27bc0bdc2cdc","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d91c625f-2bf5-40aa-a448-27bc0bdc2cdc","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d91c625f-2bf5-40aa-a448-27bc0bdc2cdc","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d91c625f-2bf5-40aa-a448-27bc0bdc2cdc","choices":[{"delta":{"content":"b"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d91c625f-2bf5-40aa-a448-27bc0bdc2cdc","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d91c625f-2bf5-40aa-a448-27bc0bdc2cdc","choices":[],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [shared-prefix whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["abz", "abc"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"2c6f5001-a27b-4d1f-a612-e03d8f536771","choices":[{"finish_reason":"stop","index":0,"message":{"content":"xabc","role":"assistant"}}],"created":1798234661,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
- stopcheck:
    cells: [shared-prefix stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["abz", "abc"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"a2cc4837-e41b-424a-972a-58b494929b1d","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a2cc4837-e41b-424a-972a-58b494929b1d","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a2cc4837-e41b-424a-972a-58b494929b1d","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a2cc4837-e41b-424a-972a-58b494929b1d","choices":[{"delta":{"content":"b"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a2cc4837-e41b-424a-972a-58b494929b1d","choices":[{"delta":{"content":"c"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a2cc4837-e41b-424a-972a-58b494929b1d","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a2cc4837-e41b-424a-972a-58b494929b1d","choices":[],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [shared-prefix stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["abz", "abc"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"3f14d9e5-6aa9-48f9-9038-48aeb6c8a414","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3f14d9e5-6aa9-48f9-9038-48aeb6c8a414","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3f14d9e5-6aa9-48f9-9038-48aeb6c8a414","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3f14d9e5-6aa9-48f9-9038-48aeb6c8a414","choices":[{"delta":{"content":"b"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3f14d9e5-6aa9-48f9-9038-48aeb6c8a414","choices":[{"delta":{"content":"c"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3f14d9e5-6aa9-48f9-9038-48aeb6c8a414","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3f14d9e5-6aa9-48f9-9038-48aeb6c8a414","choices":[],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [second-starts-inside-first whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["abcz", "bcd"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"d64eac3e-e9a9-442b-b31f-c99d114fea58","choices":[{"finish_reason":"stop","index":0,"message":{"content":"xabcd","role":"assistant"}}],"created":1798234661,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
- stopcheck:
    cells: [second-starts-inside-first stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["abcz", "bcd"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"d118ace5-da2e-408c-ae57-bcc9bc39864e","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d118ace5-da2e-408c-ae57-bcc9bc39864e","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d118ace5-da2e-408c-ae57-bcc9bc39864e","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d118ace5-da2e-408c-ae57-bcc9bc39864e","choices":[{"delta":{"content":"b"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d118ace5-da2e-408c-ae57-bcc9bc39864e","choices":[{"delta":{"content":"c"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d118ace5-da2e-408c-ae57-bcc9bc39864e","choices":[{"delta":{"content":"d"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d118ace5-da2e-408c-ae57-bcc9bc39864e","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d118ace5-da2e-408c-ae57-bcc9bc39864e","choices":[],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [second-starts-inside-first stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["abcz", "bcd"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"a99677aa-cd59-448e-920c-f7167cc5cc94","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a99677aa-cd59-448e-920c-f7167cc5cc94","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a99677aa-cd59-448e-920c-f7167cc5cc94","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a99677aa-cd59-448e-920c-f7167cc5cc94","choices":[{"delta":{"content":"b"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a99677aa-cd59-448e-920c-f7167cc5cc94","choices":[{"delta":{"content":"c"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a99677aa-cd59-448e-920c-f7167cc5cc94","choices":[{"delta":{"content":"d"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a99677aa-cd59-448e-920c-f7167cc5cc94","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a99677aa-cd59-448e-920c-f7167cc5cc94","choices":[],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [longest-prefix-is-held whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c4dqccccccccccccccccccccccccccccccccccccccccccccsha5ccccccccccccccccccccccccccccccccccccccccccccfilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc42zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyhd33333333333333333333333333333333333333333333w5xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"4c61cdfa-fc58-40c3-99c6-a11855929f03","choices":[{"finish_reason":"stop","index":0,"message":{"content":"xabc tail","role":"assistant"}}],"created":1798234661,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
- stopcheck:
    cells: [longest-prefix-is-held whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["bz", "abc"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c4dqccccccccccccccccccccccccccccccccccccccccccccsha5ccccccccccccccccccccccccccccccccccccccccccccfilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc42zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyhd33333333333333333333333333333333333333333333w5xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"a4fe8ddc-5739-4ddb-b401-d0f763337989","choices":[{"finish_reason":"stop","index":0,"message":{"content":"xabc","role":"assistant"}}],"created":1798234661,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
- stopcheck:
    cells: [longest-prefix-is-held stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c4dqccccccccccccccccccccccccccccccccccccccccccccsha5ccccccccccccccccccccccccccccccccccccccccccccfilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc42zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyhd33333333333333333333333333333333333333333333w5xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"d7e437c3-7659-4c05-954e-15235218074f","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d7e437c3-7659-4c05-954e-15235218074f","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d7e437c3-7659-4c05-954e-15235218074f","choices":[{"delta":{"content":"ab"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d7e437c3-7659-4c05-954e-15235218074f","choices":[{"delta":{"content":"c"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d7e437c3-7659-4c05-954e-15235218074f","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d7e437c3-7659-4c05-954e-15235218074f","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d7e437c3-7659-4c05-954e-15235218074f","choices":[],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [longest-prefix-is-held stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["bz", "abc"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c4dqccccccccccccccccccccccccccccccccccccccccccccsha5ccccccccccccccccccccccccccccccccccccccccccccfilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc42zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyhd33333333333333333333333333333333333333333333w5xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"e8331653-b3c9-482f-8cd0-908378126dd7","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e8331653-b3c9-482f-8cd0-908378126dd7","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e8331653-b3c9-482f-8cd0-908378126dd7","choices":[{"delta":{"content":"ab"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e8331653-b3c9-482f-8cd0-908378126dd7","choices":[{"delta":{"content":"c"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e8331653-b3c9-482f-8cd0-908378126dd7","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e8331653-b3c9-482f-8cd0-908378126dd7","choices":[],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [longest-prefix-is-held stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c4dqccccccccccccccccccccccccccccccccccccccccccccsha5ccccccccccccccccccccccccccccccccccccccccccccfilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc42zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyhd33333333333333333333333333333333333333333333w5xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"b1b550d9-ecb0-48b9-a689-0f2826253d5c","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b1b550d9-ecb0-48b9-a689-0f2826253d5c","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b1b550d9-ecb0-48b9-a689-0f2826253d5c","choices":[{"delta":{"content":"ab"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b1b550d9-ecb0-48b9-a689-0f2826253d5c","choices":[{"delta":{"content":"c"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b1b550d9-ecb0-48b9-a689-0f2826253d5c","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b1b550d9-ecb0-48b9-a689-0f2826253d5c","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b1b550d9-ecb0-48b9-a689-0f2826253d5c","choices":[],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [longest-prefix-is-held stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["bz", "abc"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c4dqccccccccccccccccccccccccccccccccccccccccccccsha5ccccccccccccccccccccccccccccccccccccccccccccfilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc42zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyhd33333333333333333333333333333333333333333333w5xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"8d3371a6-c7b0-4b10-a482-a8e52a8682c1","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8d3371a6-c7b0-4b10-a482-a8e52a8682c1","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8d3371a6-c7b0-4b10-a482-a8e52a8682c1","choices":[{"delta":{"content":"ab"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8d3371a6-c7b0-4b10-a482-a8e52a8682c1","choices":[{"delta":{"content":"c"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8d3371a6-c7b0-4b10-a482-a8e52a8682c1","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8d3371a6-c7b0-4b10-a482-a8e52a8682c1","choices":[],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [not-joined whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cmwlccccccccccccccccccccccccccccccccccccccccccccslumccccccccccccccccccccccccccccccccccccccccccccfp5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxafg33333333333333333333333333333333333333333333wpxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"9cec7e53-139f-455a-80fd-d53ba150c5ef","choices":[{"finish_reason":"stop","index":0,"message":{"content":"xbc and more","role":"assistant"}}],"created":1798234661,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
- stopcheck:
    cells: [not-joined whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["ab", "cd"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cmwlccccccccccccccccccccccccccccccccccccccccccccslumccccccccccccccccccccccccccccccccccccccccccccfp5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxafg33333333333333333333333333333333333333333333wpxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"0b36d943-3752-41a8-b8b2-8c129d06d1c5","choices":[{"finish_reason":"stop","index":0,"message":{"content":"xbc and more","role":"assistant"}}],"created":1798234661,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
- stopcheck:
    cells: [not-joined stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cmwlccccccccccccccccccccccccccccccccccccccccccccslumccccccccccccccccccccccccccccccccccccccccccccfp5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxafg33333333333333333333333333333333333333333333wpxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"b234baac-dc50-407f-83f5-fcda654f77d4","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b234baac-dc50-407f-83f5-fcda654f77d4","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b234baac-dc50-407f-83f5-fcda654f77d4","choices":[{"delta":{"content":"bc"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b234baac-dc50-407f-83f5-fcda654f77d4","choices":[{"delta":{"content":" and"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b234baac-dc50-407f-83f5-fcda654f77d4","choices":[{"delta":{"content":" more"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b234baac-dc50-407f-83f5-fcda654f77d4","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b234baac-dc50-407f-83f5-fcda654f77d4","choices":[],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [not-joined stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["ab", "cd"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cmwlccccccccccccccccccccccccccccccccccccccccccccslumccccccccccccccccccccccccccccccccccccccccccccfp5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxafg33333333333333333333333333333333333333333333wpxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"4724396f-34eb-4549-8b61-3d62b11f7f53","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4724396f-34eb-4549-8b61-3d62b11f7f53","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4724396f-34eb-4549-8b61-3d62b11f7f53","choices":[{"delta":{"content":"bc"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4724396f-34eb-4549-8b61-3d62b11f7f53","choices":[{"delta":{"content":" and"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4724396f-34eb-4549-8b61-3d62b11f7f53","choices":[{"delta":{"content":" more"},"index":0}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4724396f-34eb-4549-8b61-3d62b11f7f53","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4724396f-34eb-4549-8b61-3d62b11f7f53","choices":[],"created":1798234661,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [not-joined stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cmwlccccccccccccccccccccccccccccccccccccccccccccslumccccccccccccccccccccccccccccccccccccccccccccfp5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxafg33333333333333333333333333333333333333333333wpxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"3e72d7de-a8f3-40a5-bcb2-d06b3714b6a0","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3e72d7de-a8f3-40a5-bcb2-d06b3714b6a0","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3e72d7de-a8f3-40a5-bcb2-d06b3714b6a0","choices":[{"delta":{"content":"bc"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3e72d7de-a8f3-40a5-bcb2-d06b3714b6a0","choices":[{"delta":{"content":" and"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3e72d7de-a8f3-40a5-bcb2-d06b3714b6a0","choices":[{"delta":{"content":" more"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3e72d7de-a8f3-40a5-bcb2-d06b3714b6a0","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3e72d7de-a8f3-40a5-bcb2-d06b3714b6a0","choices":[],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [not-joined stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["ab", "cd"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cmwlccccccccccccccccccccccccccccccccccccccccccccslumccccccccccccccccccccccccccccccccccccccccccccfp5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxafg33333333333333333333333333333333333333333333wpxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"c8dd1771-7693-45c8-8563-9ae72bcdd8cb","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c8dd1771-7693-45c8-8563-9ae72bcdd8cb","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c8dd1771-7693-45c8-8563-9ae72bcdd8cb","choices":[{"delta":{"content":"bc"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c8dd1771-7693-45c8-8563-9ae72bcdd8cb","choices":[{"delta":{"content":" and"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c8dd1771-7693-45c8-8563-9ae72bcdd8cb","choices":[{"delta":{"content":" more"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c8dd1771-7693-45c8-8563-9ae72bcdd8cb","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c8dd1771-7693-45c8-8563-9ae72bcdd8cb","choices":[],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [concurrent-requests whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"7f1428fd-5c66-4e00-9e7c-9887b43ab32d","choices":[{"finish_reason":"stop","index":0,"message":{"content":"1,2,3,4,5,6,7,8,9","role":"assistant"}}],"created":1798234662,"model":"hf","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356}}'
- stopcheck:
    cells: [concurrent-requests whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["6"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"956395c7-21af-4e80-8454-5da291af5bbf","choices":[{"finish_reason":"stop","index":0,"message":{"content":"1,2,3,4,5,6","role":"assistant"}}],"created":1798234662,"model":"hf","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349}}'
- stopcheck:
    cells: [concurrent-requests whole]
    role: alongside
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["3"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"c2da810f-73b5-45ac-9aae-08d82b21a12c","choices":[{"finish_reason":"stop","index":0,"message":{"content":"1,2,3","role":"assistant"}}],"created":1798234662,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
- stopcheck:
    cells: [concurrent-requests whole]
    role: alongside
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["8"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"899c9441-a0d9-4e9c-b51b-d6c5de8361db","choices":[{"finish_reason":"stop","index":0,"message":{"content":"1,2,3,4,5,6,7,8","role":"assistant"}}],"created":1798234662,"model":"hf","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353}}'
- stopcheck:
    cells: [concurrent-requests stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"0b8838c0-7b8e-432e-9075-cc0559b170f4","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b8838c0-7b8e-432e-9075-cc0559b170f4","choices":[{"delta":{"content":"1"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b8838c0-7b8e-432e-9075-cc0559b170f4","choices":[{"delta":{"content":","},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b8838c0-7b8e-432e-9075-cc0559b170f4","choices":[{"delta":{"content":"2"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b8838c0-7b8e-432e-9075-cc0559b170f4","choices":[{"delta":{"content":","},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b8838c0-7b8e-432e-9075-cc0559b170f4","choices":[{"delta":{"content":"3"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b8838c0-7b8e-432e-9075-cc0559b170f4","choices":[{"delta":{"content":","},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b8838c0-7b8e-432e-9075-cc0559b170f4","choices":[{"delta":{"content":"4"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b8838c0-7b8e-432e-9075-cc0559b170f4","choices":[{"delta":{"content":","},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b8838c0-7b8e-432e-9075-cc0559b170f4","choices":[{"delta":{"content":"5"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b8838c0-7b8e-432e-9075-cc0559b170f4","choices":[{"delta":{"content":","},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b8838c0-7b8e-432e-9075-cc0559b170f4","choices":[{"delta":{"content":"6"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b8838c0-7b8e-432e-9075-cc0559b170f4","choices":[{"delta":{"content":","},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b8838c0-7b8e-432e-9075-cc0559b170f4","choices":[{"delta":{"content":"7"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b8838c0-7b8e-432e-9075-cc0559b170f4","choices":[{"delta":{"content":","},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b8838c0-7b8e-432e-9075-cc0559b170f4","choices":[{"delta":{"content":"8"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b8838c0-7b8e-432e-9075-cc0559b170f4","choices":[{"delta":{"content":","},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b8838c0-7b8e-432e-9075-cc0559b170f4","choices":[{"delta":{"content":"9"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b8838c0-7b8e-432e-9075-cc0559b170f4","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b8838c0-7b8e-432e-9075-cc0559b170f4","choices":[],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356}}

- stopcheck:
    cells: [concurrent-requests stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["6"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"5c818091-6982-44ac-b22f-2dd53a983797","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5c818091-6982-44ac-b22f-2dd53a983797","choices":[{"delta":{"content":"1"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5c818091-6982-44ac-b22f-2dd53a983797","choices":[{"delta":{"content":","},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5c818091-6982-44ac-b22f-2dd53a983797","choices":[{"delta":{"content":"2"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5c818091-6982-44ac-b22f-2dd53a983797","choices":[{"delta":{"content":","},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5c818091-6982-44ac-b22f-2dd53a983797","choices":[{"delta":{"content":"3"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5c818091-6982-44ac-b22f-2dd53a983797","choices":[{"delta":{"content":","},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5c818091-6982-44ac-b22f-2dd53a983797","choices":[{"delta":{"content":"4"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5c818091-6982-44ac-b22f-2dd53a983797","choices":[{"delta":{"content":","},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5c818091-6982-44ac-b22f-2dd53a983797","choices":[{"delta":{"content":"5"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5c818091-6982-44ac-b22f-2dd53a983797","choices":[{"delta":{"content":","},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5c818091-6982-44ac-b22f-2dd53a983797","choices":[{"delta":{"content":"6"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5c818091-6982-44ac-b22f-2dd53a983797","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5c818091-6982-44ac-b22f-2dd53a983797","choices":[],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349}}

- stopcheck:
    cells: [concurrent-requests stream]
    role: alongside
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["3"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"f2658317-c645-4c2d-b9f3-9608332e1bee","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f2658317-c645-4c2d-b9f3-9608332e1bee","choices":[{"delta":{"content":"1"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f2658317-c645-4c2d-b9f3-9608332e1bee","choices":[{"delta":{"content":","},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f2658317-c645-4c2d-b9f3-9608332e1bee","choices":[{"delta":{"content":"2"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f2658317-c645-4c2d-b9f3-9608332e1bee","choices":[{"delta":{"content":","},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f2658317-c645-4c2d-b9f3-9608332e1bee","choices":[{"delta":{"content":"3"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f2658317-c645-4c2d-b9f3-9608332e1bee","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f2658317-c645-4c2d-b9f3-9608332e1bee","choices":[],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [concurrent-requests stream]
    role: alongside
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["8"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"87f02d41-725c-4ce1-b599-c8dac6fe6a1f","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87f02d41-725c-4ce1-b599-c8dac6fe6a1f","choices":[{"delta":{"content":"1"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87f02d41-725c-4ce1-b599-c8dac6fe6a1f","choices":[{"delta":{"content":","},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87f02d41-725c-4ce1-b599-c8dac6fe6a1f","choices":[{"delta":{"content":"2"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87f02d41-725c-4ce1-b599-c8dac6fe6a1f","choices":[{"delta":{"content":","},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87f02d41-725c-4ce1-b599-c8dac6fe6a1f","choices":[{"delta":{"content":"3"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87f02d41-725c-4ce1-b599-c8dac6fe6a1f","choices":[{"delta":{"content":","},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87f02d41-725c-4ce1-b599-c8dac6fe6a1f","choices":[{"delta":{"content":"4"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87f02d41-725c-4ce1-b599-c8dac6fe6a1f","choices":[{"delta":{"content":","},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87f02d41-725c-4ce1-b599-c8dac6fe6a1f","choices":[{"delta":{"content":"5"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87f02d41-725c-4ce1-b599-c8dac6fe6a1f","choices":[{"delta":{"content":","},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87f02d41-725c-4ce1-b599-c8dac6fe6a1f","choices":[{"delta":{"content":"6"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87f02d41-725c-4ce1-b599-c8dac6fe6a1f","choices":[{"delta":{"content":","},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87f02d41-725c-4ce1-b599-c8dac6fe6a1f","choices":[{"delta":{"content":"7"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87f02d41-725c-4ce1-b599-c8dac6fe6a1f","choices":[{"delta":{"content":","},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87f02d41-725c-4ce1-b599-c8dac6fe6a1f","choices":[{"delta":{"content":"8"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87f02d41-725c-4ce1-b599-c8dac6fe6a1f","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"87f02d41-725c-4ce1-b599-c8dac6fe6a1f","choices":[],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353}}

- stopcheck:
    cells: [concurrent-requests stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"2eb66538-9701-43c4-bb03-b665c7b8a3ca","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2eb66538-9701-43c4-bb03-b665c7b8a3ca","choices":[{"delta":{"content":"1"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2eb66538-9701-43c4-bb03-b665c7b8a3ca","choices":[{"delta":{"content":","},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2eb66538-9701-43c4-bb03-b665c7b8a3ca","choices":[{"delta":{"content":"2"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2eb66538-9701-43c4-bb03-b665c7b8a3ca","choices":[{"delta":{"content":","},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2eb66538-9701-43c4-bb03-b665c7b8a3ca","choices":[{"delta":{"content":"3"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2eb66538-9701-43c4-bb03-b665c7b8a3ca","choices":[{"delta":{"content":","},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2eb66538-9701-43c4-bb03-b665c7b8a3ca","choices":[{"delta":{"content":"4"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2eb66538-9701-43c4-bb03-b665c7b8a3ca","choices":[{"delta":{"content":","},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2eb66538-9701-43c4-bb03-b665c7b8a3ca","choices":[{"delta":{"content":"5"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2eb66538-9701-43c4-bb03-b665c7b8a3ca","choices":[{"delta":{"content":","},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2eb66538-9701-43c4-bb03-b665c7b8a3ca","choices":[{"delta":{"content":"6"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2eb66538-9701-43c4-bb03-b665c7b8a3ca","choices":[{"delta":{"content":","},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2eb66538-9701-43c4-bb03-b665c7b8a3ca","choices":[{"delta":{"content":"7"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2eb66538-9701-43c4-bb03-b665c7b8a3ca","choices":[{"delta":{"content":","},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2eb66538-9701-43c4-bb03-b665c7b8a3ca","choices":[{"delta":{"content":"8"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2eb66538-9701-43c4-bb03-b665c7b8a3ca","choices":[{"delta":{"content":","},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2eb66538-9701-43c4-bb03-b665c7b8a3ca","choices":[{"delta":{"content":"9"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2eb66538-9701-43c4-bb03-b665c7b8a3ca","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2eb66538-9701-43c4-bb03-b665c7b8a3ca","choices":[],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356}}

- stopcheck:
    cells: [concurrent-requests stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["6"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"20a3081a-d59f-4138-9d3d-2e60a8abc6a7","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20a3081a-d59f-4138-9d3d-2e60a8abc6a7","choices":[{"delta":{"content":"1"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20a3081a-d59f-4138-9d3d-2e60a8abc6a7","choices":[{"delta":{"content":","},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20a3081a-d59f-4138-9d3d-2e60a8abc6a7","choices":[{"delta":{"content":"2"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20a3081a-d59f-4138-9d3d-2e60a8abc6a7","choices":[{"delta":{"content":","},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20a3081a-d59f-4138-9d3d-2e60a8abc6a7","choices":[{"delta":{"content":"3"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20a3081a-d59f-4138-9d3d-2e60a8abc6a7","choices":[{"delta":{"content":","},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20a3081a-d59f-4138-9d3d-2e60a8abc6a7","choices":[{"delta":{"content":"4"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20a3081a-d59f-4138-9d3d-2e60a8abc6a7","choices":[{"delta":{"content":","},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20a3081a-d59f-4138-9d3d-2e60a8abc6a7","choices":[{"delta":{"content":"5"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20a3081a-d59f-4138-9d3d-2e60a8abc6a7","choices":[{"delta":{"content":","},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20a3081a-d59f-4138-9d3d-2e60a8abc6a7","choices":[{"delta":{"content":"6"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20a3081a-d59f-4138-9d3d-2e60a8abc6a7","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"20a3081a-d59f-4138-9d3d-2e60a8abc6a7","choices":[],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349}}

- stopcheck:
    cells: [concurrent-requests stream]
    role: alongside
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["3"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"e14b991d-508a-4961-8484-43bf460bfd4d","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e14b991d-508a-4961-8484-43bf460bfd4d","choices":[{"delta":{"content":"1"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e14b991d-508a-4961-8484-43bf460bfd4d","choices":[{"delta":{"content":","},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e14b991d-508a-4961-8484-43bf460bfd4d","choices":[{"delta":{"content":"2"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e14b991d-508a-4961-8484-43bf460bfd4d","choices":[{"delta":{"content":","},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e14b991d-508a-4961-8484-43bf460bfd4d","choices":[{"delta":{"content":"3"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e14b991d-508a-4961-8484-43bf460bfd4d","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e14b991d-508a-4961-8484-43bf460bfd4d","choices":[],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [concurrent-requests stream]
    role: alongside
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["8"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"9ca0c6a2-c885-41d8-b9a4-365979bd97c7","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9ca0c6a2-c885-41d8-b9a4-365979bd97c7","choices":[{"delta":{"content":"1"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9ca0c6a2-c885-41d8-b9a4-365979bd97c7","choices":[{"delta":{"content":","},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9ca0c6a2-c885-41d8-b9a4-365979bd97c7","choices":[{"delta":{"content":"2"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9ca0c6a2-c885-41d8-b9a4-365979bd97c7","choices":[{"delta":{"content":","},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9ca0c6a2-c885-41d8-b9a4-365979bd97c7","choices":[{"delta":{"content":"3"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9ca0c6a2-c885-41d8-b9a4-365979bd97c7","choices":[{"delta":{"content":","},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9ca0c6a2-c885-41d8-b9a4-365979bd97c7","choices":[{"delta":{"content":"4"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9ca0c6a2-c885-41d8-b9a4-365979bd97c7","choices":[{"delta":{"content":","},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9ca0c6a2-c885-41d8-b9a4-365979bd97c7","choices":[{"delta":{"content":"5"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9ca0c6a2-c885-41d8-b9a4-365979bd97c7","choices":[{"delta":{"content":","},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9ca0c6a2-c885-41d8-b9a4-365979bd97c7","choices":[{"delta":{"content":"6"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9ca0c6a2-c885-41d8-b9a4-365979bd97c7","choices":[{"delta":{"content":","},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9ca0c6a2-c885-41d8-b9a4-365979bd97c7","choices":[{"delta":{"content":"7"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9ca0c6a2-c885-41d8-b9a4-365979bd97c7","choices":[{"delta":{"content":","},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9ca0c6a2-c885-41d8-b9a4-365979bd97c7","choices":[{"delta":{"content":"8"},"index":0}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9ca0c6a2-c885-41d8-b9a4-365979bd97c7","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9ca0c6a2-c885-41d8-b9a4-365979bd97c7","choices":[],"created":1798234662,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353}}

- stopcheck:
    cells: [two-choices whole, two-choices-held whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": false, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"178a5ccb-525a-4678-891c-35a783849008","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello,END tail","role":"assistant"}}],"created":1798234663,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}'
- stopcheck:
    cells: [two-choices stream, two-choices-held stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"99cdcfbc-4e8f-49f9-9124-ffcefa47a082","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"99cdcfbc-4e8f-49f9-9124-ffcefa47a082","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"99cdcfbc-4e8f-49f9-9124-ffcefa47a082","choices":[{"delta":{"content":","},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"99cdcfbc-4e8f-49f9-9124-ffcefa47a082","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"99cdcfbc-4e8f-49f9-9124-ffcefa47a082","choices":[{"delta":{"content":"D"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"99cdcfbc-4e8f-49f9-9124-ffcefa47a082","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"99cdcfbc-4e8f-49f9-9124-ffcefa47a082","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"99cdcfbc-4e8f-49f9-9124-ffcefa47a082","choices":[],"created":1798234663,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

...
