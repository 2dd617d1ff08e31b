# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: transformers, protocol: openai-chat, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-26T08:43:57Z', release: 2}
  - {provider: transformers, protocol: openai-chat, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-27T11:25:50Z', release: 3}
  exchanges: 82
  cells:
    bare-stop-in-spaced-token whole:
      fingerprint: aecf1bfdc152
      recording: 0
      way: scripted
      stops:
      - [END]
      backing: {match-returned: 19}
    bare-stop-in-spaced-token stream:
      fingerprint: aecf1bfdc152
      recording: 0
      way: scripted
      stops:
      - [END]
      - [END]
      backing: {terminator-missing: 16, match-returned: 20}
    spaced-stop-in-spaced-token whole:
      fingerprint: 1c4d1094b569
      recording: 0
      way: scripted
      stops:
      - [' END']
      backing: {match-returned: 21}
    spaced-stop-in-spaced-token stream:
      fingerprint: 1c4d1094b569
      recording: 0
      way: scripted
      stops:
      - [' END']
      - [' END']
      backing: {terminator-missing: 17, match-returned: 22}
    spaced-stop-with-separate-space whole:
      fingerprint: 7460aba50065
      recording: 0
      way: scripted
      stops:
      - [' END']
      backing: {match-returned: 23}
    spaced-stop-with-separate-space stream:
      fingerprint: 7460aba50065
      recording: 0
      way: scripted
      stops:
      - [' END']
      - [' END']
      backing: {terminator-missing: 18, match-returned: 24}
    bare-stop-gains-no-space whole:
      fingerprint: 7e98620706b3
      recording: 0
      way: scripted
      stops:
      - [END]
      backing: {match-returned: 25}
    bare-stop-gains-no-space stream:
      fingerprint: 7e98620706b3
      recording: 0
      way: scripted
      stops:
      - [END]
      - [END]
      backing: {terminator-missing: 19, match-returned: 26}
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
      - [' END']
      backing: {terminator-missing: 20}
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
      - [▁END]
      backing: {terminator-missing: 21}
    stop-in-fallback-bytes whole:
      fingerprint: e67c87c6a0df
      recording: 0
      way: scripted
      stops:
      - ["\U0001F9A9"]
      backing: {match-returned: 27}
    stop-in-fallback-bytes stream:
      fingerprint: e67c87c6a0df
      recording: 0
      way: scripted
      stops:
      - ["\U0001F9A9"]
      - ["\U0001F9A9"]
      backing: {terminator-missing: 22, match-returned: 28}
    newline-as-fallback-byte whole:
      fingerprint: d209a1b4d32a
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
      backing: {match-returned: 29}
    newline-as-fallback-byte stream:
      fingerprint: d209a1b4d32a
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
      - - "\nUser:"
      backing: {terminator-missing: 23, match-returned: 30}
    match-ends-beside-half-a-character whole:
      fingerprint: 70d32bab7036
      recording: 1
      way: scripted
      stops:
      - ['a ']
      known: [fail, '', match-returned]
    match-ends-beside-half-a-character stream:
      fingerprint: 70d32bab7036
      recording: 1
      way: scripted
      stops:
      - ['a ']
      known: [fail, '', prefix-leaked, terminator-missing]
    match-ends-beside-half-a-character stream split-match:
      fingerprint: 70d32bab7036
      recording: 1
      way: scripted
      stops:
      - ['a ']
      varies: [match-ends-beside-half-a-character stream, split-match, stream, '{"id":"match-ends-beside-half-a-character","emits":[{"bytes":"6f6e65"},{"bytes":"2c"},{"bytes":"6120e29c"},{"bytes":"93"},{"bytes":"206f66"},{"bytes":"206974"}],"stop":["a "]}']
    match-ends-beside-half-a-character stream inside-token:
      fingerprint: 70d32bab7036
      recording: 1
      way: scripted
      stops:
      - ['a ']
      varies: [match-ends-beside-half-a-character stream, inside-token, stream, '{"id":"match-ends-beside-half-a-character","emits":[{"bytes":"6f6e65"},{"bytes":"2c"},{"bytes":"61"},{"bytes":"20"},{"bytes":"e29c"},{"bytes":"93"},{"bytes":"206f66"},{"bytes":"206974"}],"stop":["a "]}']
    match-ends-beside-half-a-character stream non-ascii:
      fingerprint: 70d32bab7036
      recording: 1
      way: scripted
      stops:
      - ['a ']
      varies: [match-ends-beside-half-a-character stream, non-ascii, stream, '{"id":"match-ends-beside-half-a-character","emits":[{"bytes":"6f6e65"},{"bytes":"2c"},{"bytes":"61"},{"bytes":"204443"},{"bytes":"42"},{"bytes":"206f66"},{"bytes":"206974"}],"stop":["a "]}']
    match-ends-beside-half-a-character stream other-tokens:
      fingerprint: 70d32bab7036
      recording: 1
      way: scripted
      stops:
      - ['a ']
      varies: [match-ends-beside-half-a-character stream, other-tokens, stream, '{"id":"match-ends-beside-half-a-character","emits":[{"bytes":"6f6e65"},{"bytes":"2c"},{"bytes":"61"},{"bytes":"20"},{"bytes":"e29c"},{"bytes":"93"},{"bytes":"206f66"},{"bytes":"206974"}],"stop":["a "]}']
    match-ends-beside-half-a-character stream stop-text:
      fingerprint: 70d32bab7036
      recording: 1
      way: scripted
      stops:
      - [CB]
      varies: [match-ends-beside-half-a-character stream, stop-text, stream, '{"id":"match-ends-beside-half-a-character","emits":[{"bytes":"6f6e65"},{"bytes":"2c"},{"bytes":"43"},{"bytes":"424847"},{"bytes":"44"},{"bytes":"426f66"},{"bytes":"426974"}],"stop":["CB"]}']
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
      - [END]
      backing: {terminator-missing: 25}
    control-token-name-spelled-out whole:
      fingerprint: b91711456f37
      recording: 0
      way: scripted
      stops:
      - ['[INST]', </s>]
      backing: {match-returned: 32}
    control-token-name-spelled-out stream:
      fingerprint: b91711456f37
      recording: 0
      way: scripted
      stops:
      - ['[INST]', </s>]
      - ['[INST]', </s>]
      backing: {terminator-missing: 26, match-returned: 33}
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
      - [END]
      backing: {terminator-missing: 27, text-altered: 1}
    two-stops-in-a-real-token whole:
      fingerprint: 8b13b75896c1
      recording: 1
      way: scripted
      stops:
      - - "\n"
        - .
      backing: {match-returned: 2}
    two-stops-in-a-real-token stream:
      fingerprint: 8b13b75896c1
      recording: 1
      way: scripted
      stops:
      - - "\n"
        - .
      - - "\n"
        - .
      backing: {match-returned: 3, terminator-missing: 2}
    logprobs-on-real-tokens whole:
      fingerprint: 7d3fbdb2b105
      recording: 1
      way: scripted
      stops:
      - - "\nUser:"
      backing: {match-returned: 4}
    logprobs-on-real-tokens stream:
      fingerprint: 7d3fbdb2b105
      recording: 1
      way: scripted
      stops:
      - - "\nUser:"
      - - "\nUser:"
      backing: {match-returned: 5, terminator-missing: 3}
interactions:
- stopcheck:
    cells: [bare-stop-in-spaced-token whole, spaced-stop-in-spaced-token whole, space-marker-is-no-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"4a1bfdb3-296e-4c31-a30f-9136b09ecd00","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one END of it","role":"assistant"}}],"created":1798274831,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
- stopcheck:
    cells: [bare-stop-in-spaced-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"34d58271-0447-46e2-bb9c-de33aebad715","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one END","role":"assistant"}}],"created":1798274831,"model":"hf","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}'
- stopcheck:
    cells: [bare-stop-in-spaced-token stream, spaced-stop-in-spaced-token stream, space-marker-is-no-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"2dd21dbd-6366-4b88-9376-f7eb1088e24c","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274831,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2dd21dbd-6366-4b88-9376-f7eb1088e24c","choices":[{"delta":{"content":"one"},"index":0}],"created":1798274831,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2dd21dbd-6366-4b88-9376-f7eb1088e24c","choices":[{"delta":{"content":" END"},"index":0}],"created":1798274831,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2dd21dbd-6366-4b88-9376-f7eb1088e24c","choices":[{"delta":{"content":" of"},"index":0}],"created":1798274831,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2dd21dbd-6366-4b88-9376-f7eb1088e24c","choices":[{"delta":{"content":" it"},"index":0}],"created":1798274831,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2dd21dbd-6366-4b88-9376-f7eb1088e24c","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274831,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2dd21dbd-6366-4b88-9376-f7eb1088e24c","choices":[],"created":1798274831,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [bare-stop-in-spaced-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"96e3b5bb-ee14-4eac-baa7-f258464817ac","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274832,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"96e3b5bb-ee14-4eac-baa7-f258464817ac","choices":[{"delta":{"content":"one"},"index":0}],"created":1798274832,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"96e3b5bb-ee14-4eac-baa7-f258464817ac","choices":[{"delta":{"content":" END"},"index":0}],"created":1798274832,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"96e3b5bb-ee14-4eac-baa7-f258464817ac","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274832,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"96e3b5bb-ee14-4eac-baa7-f258464817ac","choices":[],"created":1798274832,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

- stopcheck:
    cells: [bare-stop-in-spaced-token stream, spaced-stop-in-spaced-token stream, space-marker-is-no-space stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"c10766f5-74d6-441d-8cd9-39bb1fecbc84","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274832,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c10766f5-74d6-441d-8cd9-39bb1fecbc84","choices":[{"delta":{"content":"one"},"index":0}],"created":1798274832,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c10766f5-74d6-441d-8cd9-39bb1fecbc84","choices":[{"delta":{"content":" END"},"index":0}],"created":1798274832,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c10766f5-74d6-441d-8cd9-39bb1fecbc84","choices":[{"delta":{"content":" of"},"index":0}],"created":1798274832,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c10766f5-74d6-441d-8cd9-39bb1fecbc84","choices":[{"delta":{"content":" it"},"index":0}],"created":1798274832,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c10766f5-74d6-441d-8cd9-39bb1fecbc84","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274832,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c10766f5-74d6-441d-8cd9-39bb1fecbc84","choices":[],"created":1798274832,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [bare-stop-in-spaced-token stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"7639e854-16d1-4748-ae52-64c254c7804a","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274833,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7639e854-16d1-4748-ae52-64c254c7804a","choices":[{"delta":{"content":"one"},"index":0}],"created":1798274833,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7639e854-16d1-4748-ae52-64c254c7804a","choices":[{"delta":{"content":" END"},"index":0}],"created":1798274833,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7639e854-16d1-4748-ae52-64c254c7804a","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274833,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7639e854-16d1-4748-ae52-64c254c7804a","choices":[],"created":1798274833,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

- stopcheck:
    cells: [spaced-stop-in-spaced-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"b24b7bb5-6e77-48ee-acc3-6a371e1a56bf","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one END","role":"assistant"}}],"created":1798274834,"model":"hf","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}'
- stopcheck:
    cells: [spaced-stop-in-spaced-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"7d266762-f069-4673-bf09-ff0b271d4c77","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274834,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7d266762-f069-4673-bf09-ff0b271d4c77","choices":[{"delta":{"content":"one"},"index":0}],"created":1798274834,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7d266762-f069-4673-bf09-ff0b271d4c77","choices":[{"delta":{"content":" END"},"index":0}],"created":1798274834,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7d266762-f069-4673-bf09-ff0b271d4c77","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274834,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7d266762-f069-4673-bf09-ff0b271d4c77","choices":[],"created":1798274834,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

- stopcheck:
    cells: [spaced-stop-in-spaced-token stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"144c0651-1348-43a7-9349-8d8e1a73579d","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274835,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"144c0651-1348-43a7-9349-8d8e1a73579d","choices":[{"delta":{"content":"one"},"index":0}],"created":1798274835,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"144c0651-1348-43a7-9349-8d8e1a73579d","choices":[{"delta":{"content":" END"},"index":0}],"created":1798274835,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"144c0651-1348-43a7-9349-8d8e1a73579d","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274835,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"144c0651-1348-43a7-9349-8d8e1a73579d","choices":[],"created":1798274835,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

- stopcheck:
    cells: [spaced-stop-with-separate-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nrc6nccccccccccccccccccccccccccccccccccccccccccc57ptvcccccccccccccccccccccccccccccccccccccccccccqz6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrftdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"821406fe-65e7-497f-bbf4-378d63684e0e","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one END of it","role":"assistant"}}],"created":1798274835,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}'
- stopcheck:
    cells: [spaced-stop-with-separate-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nrc6nccccccccccccccccccccccccccccccccccccccccccc57ptvcccccccccccccccccccccccccccccccccccccccccccqz6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrftdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"2a91fd81-dfe0-441a-b908-266f6ab163d8","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one END","role":"assistant"}}],"created":1798274836,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
- stopcheck:
    cells: [spaced-stop-with-separate-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nrc6nccccccccccccccccccccccccccccccccccccccccccc57ptvcccccccccccccccccccccccccccccccccccccccccccqz6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrftdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"94180345-d716-4ecb-80f0-945093028ed8","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274836,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"94180345-d716-4ecb-80f0-945093028ed8","choices":[{"delta":{"content":"one "},"index":0}],"created":1798274836,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"94180345-d716-4ecb-80f0-945093028ed8","choices":[{"delta":{"content":"END"},"index":0}],"created":1798274836,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"94180345-d716-4ecb-80f0-945093028ed8","choices":[{"delta":{"content":" of"},"index":0}],"created":1798274836,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"94180345-d716-4ecb-80f0-945093028ed8","choices":[{"delta":{"content":" it"},"index":0}],"created":1798274836,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"94180345-d716-4ecb-80f0-945093028ed8","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274836,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"94180345-d716-4ecb-80f0-945093028ed8","choices":[],"created":1798274836,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [spaced-stop-with-separate-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nrc6nccccccccccccccccccccccccccccccccccccccccccc57ptvcccccccccccccccccccccccccccccccccccccccccccqz6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrftdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"8e9869fb-957a-4cb0-95aa-d093513162f0","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274836,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8e9869fb-957a-4cb0-95aa-d093513162f0","choices":[{"delta":{"content":"one "},"index":0}],"created":1798274836,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8e9869fb-957a-4cb0-95aa-d093513162f0","choices":[{"delta":{"content":"END"},"index":0}],"created":1798274836,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8e9869fb-957a-4cb0-95aa-d093513162f0","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274836,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8e9869fb-957a-4cb0-95aa-d093513162f0","choices":[],"created":1798274836,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [spaced-stop-with-separate-space stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nrc6nccccccccccccccccccccccccccccccccccccccccccc57ptvcccccccccccccccccccccccccccccccccccccccccccqz6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrftdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"7a1a75fb-13a7-497b-902a-f65f500af0c4","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274837,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a1a75fb-13a7-497b-902a-f65f500af0c4","choices":[{"delta":{"content":"one"},"index":0}],"created":1798274837,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a1a75fb-13a7-497b-902a-f65f500af0c4","choices":[{"delta":{"content":" "},"index":0}],"created":1798274837,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a1a75fb-13a7-497b-902a-f65f500af0c4","choices":[{"delta":{"content":"END"},"index":0}],"created":1798274837,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a1a75fb-13a7-497b-902a-f65f500af0c4","choices":[{"delta":{"content":" of"},"index":0}],"created":1798274837,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a1a75fb-13a7-497b-902a-f65f500af0c4","choices":[{"delta":{"content":" it"},"index":0}],"created":1798274837,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a1a75fb-13a7-497b-902a-f65f500af0c4","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274837,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a1a75fb-13a7-497b-902a-f65f500af0c4","choices":[],"created":1798274837,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [spaced-stop-with-separate-space stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nrc6nccccccccccccccccccccccccccccccccccccccccccc57ptvcccccccccccccccccccccccccccccccccccccccccccqz6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrftdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"366667fb-9511-440c-912a-89281330cb0f","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274837,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"366667fb-9511-440c-912a-89281330cb0f","choices":[{"delta":{"content":"one"},"index":0}],"created":1798274837,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"366667fb-9511-440c-912a-89281330cb0f","choices":[{"delta":{"content":" "},"index":0}],"created":1798274837,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"366667fb-9511-440c-912a-89281330cb0f","choices":[{"delta":{"content":"END"},"index":0}],"created":1798274837,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"366667fb-9511-440c-912a-89281330cb0f","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274837,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"366667fb-9511-440c-912a-89281330cb0f","choices":[],"created":1798274837,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [bare-stop-gains-no-space whole, spaced-stop-needs-its-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"8a23e157-4832-45bc-a253-788fbb3ea076","choices":[{"finish_reason":"stop","index":0,"message":{"content":"oneEND of it","role":"assistant"}}],"created":1798274838,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
- stopcheck:
    cells: [bare-stop-gains-no-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"b3cd6587-d60f-42bf-9b5c-350cf6cf084e","choices":[{"finish_reason":"stop","index":0,"message":{"content":"oneEND","role":"assistant"}}],"created":1798274838,"model":"hf","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}'
- stopcheck:
    cells: [bare-stop-gains-no-space stream, spaced-stop-needs-its-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"e542875f-7f45-4c9b-a49a-0df32ee7e211","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274838,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e542875f-7f45-4c9b-a49a-0df32ee7e211","choices":[{"delta":{"content":"one"},"index":0}],"created":1798274838,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e542875f-7f45-4c9b-a49a-0df32ee7e211","choices":[{"delta":{"content":"END"},"index":0}],"created":1798274838,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e542875f-7f45-4c9b-a49a-0df32ee7e211","choices":[{"delta":{"content":" of"},"index":0}],"created":1798274838,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e542875f-7f45-4c9b-a49a-0df32ee7e211","choices":[{"delta":{"content":" it"},"index":0}],"created":1798274838,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e542875f-7f45-4c9b-a49a-0df32ee7e211","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274838,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e542875f-7f45-4c9b-a49a-0df32ee7e211","choices":[],"created":1798274838,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [bare-stop-gains-no-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"a1842239-1a45-4e5c-95db-61a9d263bc8a","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274839,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a1842239-1a45-4e5c-95db-61a9d263bc8a","choices":[{"delta":{"content":"one"},"index":0}],"created":1798274839,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a1842239-1a45-4e5c-95db-61a9d263bc8a","choices":[{"delta":{"content":"END"},"index":0}],"created":1798274839,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a1842239-1a45-4e5c-95db-61a9d263bc8a","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274839,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a1842239-1a45-4e5c-95db-61a9d263bc8a","choices":[],"created":1798274839,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

- stopcheck:
    cells: [bare-stop-gains-no-space stream, spaced-stop-needs-its-space stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"d23d52f9-a4b6-46ad-9c8a-2b9e5ed0f26b","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274839,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d23d52f9-a4b6-46ad-9c8a-2b9e5ed0f26b","choices":[{"delta":{"content":"one"},"index":0}],"created":1798274839,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d23d52f9-a4b6-46ad-9c8a-2b9e5ed0f26b","choices":[{"delta":{"content":"END"},"index":0}],"created":1798274839,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d23d52f9-a4b6-46ad-9c8a-2b9e5ed0f26b","choices":[{"delta":{"content":" of"},"index":0}],"created":1798274839,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d23d52f9-a4b6-46ad-9c8a-2b9e5ed0f26b","choices":[{"delta":{"content":" it"},"index":0}],"created":1798274839,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d23d52f9-a4b6-46ad-9c8a-2b9e5ed0f26b","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274839,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d23d52f9-a4b6-46ad-9c8a-2b9e5ed0f26b","choices":[],"created":1798274839,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [bare-stop-gains-no-space stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"4368fcdc-82ba-444b-98e4-5b0c7cf5c3b4","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274840,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4368fcdc-82ba-444b-98e4-5b0c7cf5c3b4","choices":[{"delta":{"content":"one"},"index":0}],"created":1798274840,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4368fcdc-82ba-444b-98e4-5b0c7cf5c3b4","choices":[{"delta":{"content":"END"},"index":0}],"created":1798274840,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4368fcdc-82ba-444b-98e4-5b0c7cf5c3b4","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274840,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4368fcdc-82ba-444b-98e4-5b0c7cf5c3b4","choices":[],"created":1798274840,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

- stopcheck:
    cells: [spaced-stop-needs-its-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"90f14e97-e851-4005-93d8-92d138912763","choices":[{"finish_reason":"stop","index":0,"message":{"content":"oneEND of it","role":"assistant"}}],"created":1798274840,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
- stopcheck:
    cells: [spaced-stop-needs-its-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"982c6b8a-999f-4916-b1f1-bcff4762dedb","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274840,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"982c6b8a-999f-4916-b1f1-bcff4762dedb","choices":[{"delta":{"content":"one"},"index":0}],"created":1798274840,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"982c6b8a-999f-4916-b1f1-bcff4762dedb","choices":[{"delta":{"content":"END"},"index":0}],"created":1798274840,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"982c6b8a-999f-4916-b1f1-bcff4762dedb","choices":[{"delta":{"content":" of"},"index":0}],"created":1798274840,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"982c6b8a-999f-4916-b1f1-bcff4762dedb","choices":[{"delta":{"content":" it"},"index":0}],"created":1798274840,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"982c6b8a-999f-4916-b1f1-bcff4762dedb","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274840,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"982c6b8a-999f-4916-b1f1-bcff4762dedb","choices":[],"created":1798274840,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [spaced-stop-needs-its-space stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"2b941d36-7153-4e93-b2b1-7bc590841a64","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274841,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2b941d36-7153-4e93-b2b1-7bc590841a64","choices":[{"delta":{"content":"one"},"index":0}],"created":1798274841,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2b941d36-7153-4e93-b2b1-7bc590841a64","choices":[{"delta":{"content":"END"},"index":0}],"created":1798274841,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2b941d36-7153-4e93-b2b1-7bc590841a64","choices":[{"delta":{"content":" of"},"index":0}],"created":1798274841,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2b941d36-7153-4e93-b2b1-7bc590841a64","choices":[{"delta":{"content":" it"},"index":0}],"created":1798274841,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2b941d36-7153-4e93-b2b1-7bc590841a64","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274841,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2b941d36-7153-4e93-b2b1-7bc590841a64","choices":[],"created":1798274841,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [space-marker-is-no-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["▁END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"723b7cfe-9c62-40f3-bd2b-cc3a80ae5c08","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one END of it","role":"assistant"}}],"created":1798274842,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
- stopcheck:
    cells: [space-marker-is-no-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["▁END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"5c1a21ac-75af-42ec-b444-0ddb0b2eade3","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274842,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5c1a21ac-75af-42ec-b444-0ddb0b2eade3","choices":[{"delta":{"content":"one"},"index":0}],"created":1798274842,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5c1a21ac-75af-42ec-b444-0ddb0b2eade3","choices":[{"delta":{"content":" END"},"index":0}],"created":1798274842,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5c1a21ac-75af-42ec-b444-0ddb0b2eade3","choices":[{"delta":{"content":" of"},"index":0}],"created":1798274842,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5c1a21ac-75af-42ec-b444-0ddb0b2eade3","choices":[{"delta":{"content":" it"},"index":0}],"created":1798274842,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5c1a21ac-75af-42ec-b444-0ddb0b2eade3","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274842,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5c1a21ac-75af-42ec-b444-0ddb0b2eade3","choices":[],"created":1798274842,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [space-marker-is-no-space stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["▁END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"1f862c83-eff1-4cc6-821a-948c40745011","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274842,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1f862c83-eff1-4cc6-821a-948c40745011","choices":[{"delta":{"content":"one"},"index":0}],"created":1798274842,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1f862c83-eff1-4cc6-821a-948c40745011","choices":[{"delta":{"content":" END"},"index":0}],"created":1798274842,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1f862c83-eff1-4cc6-821a-948c40745011","choices":[{"delta":{"content":" of"},"index":0}],"created":1798274842,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1f862c83-eff1-4cc6-821a-948c40745011","choices":[{"delta":{"content":" it"},"index":0}],"created":1798274842,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1f862c83-eff1-4cc6-821a-948c40745011","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274842,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1f862c83-eff1-4cc6-821a-948c40745011","choices":[],"created":1798274842,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [stop-in-fallback-bytes whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nfq2x6nccccccccccccccccccccccccccccccccccccccccc5uyjbtvcccccccccccccccccccccccccccccccccccccccccqattdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkq35wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6rbiou3333333333333333333333333333333333333333336p7peorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"71b40ce8-e716-4962-9242-ee305765e497\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"one\U0001F9A9 of it\",\"role\":\"assistant\"}}],\"created\":1798274843,\"model\":\"hf\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":8,\"prompt_tokens\":338,\"total_tokens\":346}}"
- stopcheck:
    cells: [stop-in-fallback-bytes whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"hf\", \"stop\": [\"\U0001F9A9\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"nfq2x6nccccccccccccccccccccccccccccccccccccccccc5uyjbtvcccccccccccccccccccccccccccccccccccccccccqattdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkq35wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6rbiou3333333333333333333333333333333333333333336p7peorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"d3aa45d2-0895-42df-8a00-292a1384a226\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"one\U0001F9A9\",\"role\":\"assistant\"}}],\"created\":1798274844,\"model\":\"hf\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":5,\"prompt_tokens\":338,\"total_tokens\":343}}"
- stopcheck:
    cells: [stop-in-fallback-bytes stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nfq2x6nccccccccccccccccccccccccccccccccccccccccc5uyjbtvcccccccccccccccccccccccccccccccccccccccccqattdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkq35wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6rbiou3333333333333333333333333333333333333333336p7peorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "data: {\"id\":\"e89220c8-5c3a-4b89-9a91-9a227fba8a73\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798274844,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"e89220c8-5c3a-4b89-9a91-9a227fba8a73\",\"choices\":[{\"delta\":{\"content\":\"one\"},\"index\":0}],\"created\":1798274844,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"e89220c8-5c3a-4b89-9a91-9a227fba8a73\",\"choices\":[{\"delta\":{\"content\":\"\U0001F9A9\"},\"index\":0}],\"created\":1798274844,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"e89220c8-5c3a-4b89-9a91-9a227fba8a73\",\"choices\":[{\"delta\":{\"content\":\" of\"},\"index\":0}],\"created\":1798274844,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"e89220c8-5c3a-4b89-9a91-9a227fba8a73\",\"choices\":[{\"delta\":{\"content\":\" it\"},\"index\":0}],\"created\":1798274844,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"e89220c8-5c3a-4b89-9a91-9a227fba8a73\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798274844,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"e89220c8-5c3a-4b89-9a91-9a227fba8a73\",\"choices\":[],\"created\":1798274844,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":8,\"prompt_tokens\":338,\"total_tokens\":346}}\n\n"
- stopcheck:
    cells: [stop-in-fallback-bytes stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"hf\", \"stop\": [\"\U0001F9A9\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"nfq2x6nccccccccccccccccccccccccccccccccccccccccc5uyjbtvcccccccccccccccccccccccccccccccccccccccccqattdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkq35wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6rbiou3333333333333333333333333333333333333333336p7peorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "data: {\"id\":\"93cc54cb-9e13-42e6-ac20-1ae572e5e060\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798274844,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"93cc54cb-9e13-42e6-ac20-1ae572e5e060\",\"choices\":[{\"delta\":{\"content\":\"one\"},\"index\":0}],\"created\":1798274844,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"93cc54cb-9e13-42e6-ac20-1ae572e5e060\",\"choices\":[{\"delta\":{\"content\":\"\U0001F9A9\"},\"index\":0}],\"created\":1798274844,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"93cc54cb-9e13-42e6-ac20-1ae572e5e060\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798274844,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"93cc54cb-9e13-42e6-ac20-1ae572e5e060\",\"choices\":[],\"created\":1798274844,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":5,\"prompt_tokens\":338,\"total_tokens\":343}}\n\n"
- stopcheck:
    cells: [stop-in-fallback-bytes stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nfq2x6nccccccccccccccccccccccccccccccccccccccccc5uyjbtvcccccccccccccccccccccccccccccccccccccccccqattdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkq35wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6rbiou3333333333333333333333333333333333333333336p7peorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "data: {\"id\":\"7b6e4613-8f43-4a0d-9db2-68028cd31afb\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798274845,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"7b6e4613-8f43-4a0d-9db2-68028cd31afb\",\"choices\":[{\"delta\":{\"content\":\"one\"},\"index\":0}],\"created\":1798274845,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"7b6e4613-8f43-4a0d-9db2-68028cd31afb\",\"choices\":[{\"delta\":{\"content\":\"\U0001F9A9\"},\"index\":0}],\"created\":1798274845,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"7b6e4613-8f43-4a0d-9db2-68028cd31afb\",\"choices\":[{\"delta\":{\"content\":\" of\"},\"index\":0}],\"created\":1798274845,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"7b6e4613-8f43-4a0d-9db2-68028cd31afb\",\"choices\":[{\"delta\":{\"content\":\" it\"},\"index\":0}],\"created\":1798274845,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"7b6e4613-8f43-4a0d-9db2-68028cd31afb\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798274845,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"7b6e4613-8f43-4a0d-9db2-68028cd31afb\",\"choices\":[],\"created\":1798274845,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":8,\"prompt_tokens\":338,\"total_tokens\":346}}\n\n"
- stopcheck:
    cells: [stop-in-fallback-bytes stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"hf\", \"stop\": [\"\U0001F9A9\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"nfq2x6nccccccccccccccccccccccccccccccccccccccccc5uyjbtvcccccccccccccccccccccccccccccccccccccccccqattdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkq35wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6rbiou3333333333333333333333333333333333333333336p7peorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "data: {\"id\":\"6df3d18c-3e42-421c-990d-1f47881554bd\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798274845,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"6df3d18c-3e42-421c-990d-1f47881554bd\",\"choices\":[{\"delta\":{\"content\":\"one\"},\"index\":0}],\"created\":1798274845,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"6df3d18c-3e42-421c-990d-1f47881554bd\",\"choices\":[{\"delta\":{\"content\":\"\U0001F9A9\"},\"index\":0}],\"created\":1798274845,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"6df3d18c-3e42-421c-990d-1f47881554bd\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798274845,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"6df3d18c-3e42-421c-990d-1f47881554bd\",\"choices\":[],\"created\":1798274845,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":5,\"prompt_tokens\":338,\"total_tokens\":343}}\n\n"
- stopcheck:
    cells: [newline-as-fallback-byte whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nz6g6ncccccccccccccccccccccccccccccccccccccccccc5yl4tvccccccccccccccccccccccccccccccccccccccccccqrwbwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfufywlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3r2ou3333333333333333333333333333333333333333333a2teorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"5532b8fd-2fe7-4c69-8623-539aa7c2b6b7","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one\nUser: of it","role":"assistant"}}],"created":1798274846,"model":"hf","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}'
- stopcheck:
    cells: [newline-as-fallback-byte whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nz6g6ncccccccccccccccccccccccccccccccccccccccccc5yl4tvccccccccccccccccccccccccccccccccccccccccccqrwbwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfufywlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3r2ou3333333333333333333333333333333333333333333a2teorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"098f830f-5422-4355-b705-b1787d44d476","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one\nUser:","role":"assistant"}}],"created":1798274846,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
- stopcheck:
    cells: [newline-as-fallback-byte stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nz6g6ncccccccccccccccccccccccccccccccccccccccccc5yl4tvccccccccccccccccccccccccccccccccccccccccccqrwbwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfufywlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3r2ou3333333333333333333333333333333333333333333a2teorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"efbfbe39-1dfb-4094-91dd-a956c7ef5787","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274846,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"efbfbe39-1dfb-4094-91dd-a956c7ef5787","choices":[{"delta":{"content":"one"},"index":0}],"created":1798274846,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"efbfbe39-1dfb-4094-91dd-a956c7ef5787","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798274846,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"efbfbe39-1dfb-4094-91dd-a956c7ef5787","choices":[{"delta":{"content":"User"},"index":0}],"created":1798274846,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"efbfbe39-1dfb-4094-91dd-a956c7ef5787","choices":[{"delta":{"content":":"},"index":0}],"created":1798274846,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"efbfbe39-1dfb-4094-91dd-a956c7ef5787","choices":[{"delta":{"content":" of"},"index":0}],"created":1798274846,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"efbfbe39-1dfb-4094-91dd-a956c7ef5787","choices":[{"delta":{"content":" it"},"index":0}],"created":1798274846,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"efbfbe39-1dfb-4094-91dd-a956c7ef5787","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274846,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"efbfbe39-1dfb-4094-91dd-a956c7ef5787","choices":[],"created":1798274846,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

- stopcheck:
    cells: [newline-as-fallback-byte stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nz6g6ncccccccccccccccccccccccccccccccccccccccccc5yl4tvccccccccccccccccccccccccccccccccccccccccccqrwbwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfufywlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3r2ou3333333333333333333333333333333333333333333a2teorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"914d8cbb-52fd-468b-9211-1e0cce9c3d84","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274847,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"914d8cbb-52fd-468b-9211-1e0cce9c3d84","choices":[{"delta":{"content":"one"},"index":0}],"created":1798274847,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"914d8cbb-52fd-468b-9211-1e0cce9c3d84","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798274847,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"914d8cbb-52fd-468b-9211-1e0cce9c3d84","choices":[{"delta":{"content":"User"},"index":0}],"created":1798274847,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"914d8cbb-52fd-468b-9211-1e0cce9c3d84","choices":[{"delta":{"content":":"},"index":0}],"created":1798274847,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"914d8cbb-52fd-468b-9211-1e0cce9c3d84","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274847,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"914d8cbb-52fd-468b-9211-1e0cce9c3d84","choices":[],"created":1798274847,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [newline-as-fallback-byte stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nz6g6ncccccccccccccccccccccccccccccccccccccccccc5yl4tvccccccccccccccccccccccccccccccccccccccccccqrwbwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfufywlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3r2ou3333333333333333333333333333333333333333333a2teorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"0c5fa576-34c2-49d8-bcc4-cf81be761a1b","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274847,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0c5fa576-34c2-49d8-bcc4-cf81be761a1b","choices":[{"delta":{"content":"one"},"index":0}],"created":1798274847,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0c5fa576-34c2-49d8-bcc4-cf81be761a1b","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798274847,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0c5fa576-34c2-49d8-bcc4-cf81be761a1b","choices":[{"delta":{"content":"User"},"index":0}],"created":1798274847,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0c5fa576-34c2-49d8-bcc4-cf81be761a1b","choices":[{"delta":{"content":":"},"index":0}],"created":1798274847,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0c5fa576-34c2-49d8-bcc4-cf81be761a1b","choices":[{"delta":{"content":" of"},"index":0}],"created":1798274847,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0c5fa576-34c2-49d8-bcc4-cf81be761a1b","choices":[{"delta":{"content":" it"},"index":0}],"created":1798274847,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0c5fa576-34c2-49d8-bcc4-cf81be761a1b","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274847,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0c5fa576-34c2-49d8-bcc4-cf81be761a1b","choices":[],"created":1798274847,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

- stopcheck:
    cells: [newline-as-fallback-byte stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nz6g6ncccccccccccccccccccccccccccccccccccccccccc5yl4tvccccccccccccccccccccccccccccccccccccccccccqrwbwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfufywlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3r2ou3333333333333333333333333333333333333333333a2teorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"039ba1fc-49bb-4d48-be63-a54bd3c59b79","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274847,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"039ba1fc-49bb-4d48-be63-a54bd3c59b79","choices":[{"delta":{"content":"one"},"index":0}],"created":1798274847,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"039ba1fc-49bb-4d48-be63-a54bd3c59b79","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798274847,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"039ba1fc-49bb-4d48-be63-a54bd3c59b79","choices":[{"delta":{"content":"User"},"index":0}],"created":1798274847,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"039ba1fc-49bb-4d48-be63-a54bd3c59b79","choices":[{"delta":{"content":":"},"index":0}],"created":1798274847,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"039ba1fc-49bb-4d48-be63-a54bd3c59b79","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274847,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"039ba1fc-49bb-4d48-be63-a54bd3c59b79","choices":[],"created":1798274847,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [match-ends-beside-half-a-character whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "neshp6nccccccccccccccccccccccccccccccccccccccccc5witrtvcccccccccccccccccccccccccccccccccccccccccqaauuwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkp6xwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjhwou333333333333333333333333333333333333333333ifyieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"221a3dc3-a0c6-4e21-b0b8-673adea641d7","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one,a ✓ of it","role":"assistant"}}],"created":1798370943,"model":"hf","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["a "], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "neshp6nccccccccccccccccccccccccccccccccccccccccc5witrtvcccccccccccccccccccccccccccccccccccccccccqaauuwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkp6xwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjhwou333333333333333333333333333333333333333333ifyieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"0a775de0-65a1-4a35-968a-d5caedf84101","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one,a �","role":"assistant"}}],"created":1798370943,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
- stopcheck:
    cells: [match-ends-beside-half-a-character stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neshp6nccccccccccccccccccccccccccccccccccccccccc5witrtvcccccccccccccccccccccccccccccccccccccccccqaauuwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkp6xwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjhwou333333333333333333333333333333333333333333ifyieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"326f6ed5-9c0e-4a0e-bd47-de97c89a6699","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370944,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"326f6ed5-9c0e-4a0e-bd47-de97c89a6699","choices":[{"delta":{"content":"one"},"index":0}],"created":1798370944,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"326f6ed5-9c0e-4a0e-bd47-de97c89a6699","choices":[{"delta":{"content":","},"index":0}],"created":1798370944,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"326f6ed5-9c0e-4a0e-bd47-de97c89a6699","choices":[{"delta":{"content":"a"},"index":0}],"created":1798370944,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"326f6ed5-9c0e-4a0e-bd47-de97c89a6699","choices":[{"delta":{"content":" ✓"},"index":0}],"created":1798370944,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"326f6ed5-9c0e-4a0e-bd47-de97c89a6699","choices":[{"delta":{"content":" of"},"index":0}],"created":1798370944,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"326f6ed5-9c0e-4a0e-bd47-de97c89a6699","choices":[{"delta":{"content":" it"},"index":0}],"created":1798370944,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"326f6ed5-9c0e-4a0e-bd47-de97c89a6699","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798370944,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"326f6ed5-9c0e-4a0e-bd47-de97c89a6699","choices":[],"created":1798370944,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}

- stopcheck:
    cells: [match-ends-beside-half-a-character stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["a "], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neshp6nccccccccccccccccccccccccccccccccccccccccc5witrtvcccccccccccccccccccccccccccccccccccccccccqaauuwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkp6xwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjhwou333333333333333333333333333333333333333333ifyieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"05c4587d-d850-450a-aefe-2083718cf268","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370944,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"05c4587d-d850-450a-aefe-2083718cf268","choices":[{"delta":{"content":"one"},"index":0}],"created":1798370944,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"05c4587d-d850-450a-aefe-2083718cf268","choices":[{"delta":{"content":","},"index":0}],"created":1798370944,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"05c4587d-d850-450a-aefe-2083718cf268","choices":[{"delta":{"content":"a"},"index":0}],"created":1798370944,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"05c4587d-d850-450a-aefe-2083718cf268","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798370944,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"05c4587d-d850-450a-aefe-2083718cf268","choices":[],"created":1798370944,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [match-ends-beside-half-a-character stream split-match]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nedp6ncccccccccccccccccccccccccccccccccccccccccc5wdrtvccccccccccccccccccccccccccccccccccccccccccqabuwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkoxwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdfwou3333333333333333333333333333333333333333333i6ieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"a3611938-f623-415b-850b-b9647129380f","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370969,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a3611938-f623-415b-850b-b9647129380f","choices":[{"delta":{"content":"one"},"index":0}],"created":1798370969,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a3611938-f623-415b-850b-b9647129380f","choices":[{"delta":{"content":","},"index":0}],"created":1798370969,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a3611938-f623-415b-850b-b9647129380f","choices":[{"delta":{"content":"a ✓"},"index":0}],"created":1798370969,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a3611938-f623-415b-850b-b9647129380f","choices":[{"delta":{"content":" of"},"index":0}],"created":1798370969,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a3611938-f623-415b-850b-b9647129380f","choices":[{"delta":{"content":" it"},"index":0}],"created":1798370969,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a3611938-f623-415b-850b-b9647129380f","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798370969,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a3611938-f623-415b-850b-b9647129380f","choices":[],"created":1798370969,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

- stopcheck:
    cells: [match-ends-beside-half-a-character stream split-match]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["a "], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nedp6ncccccccccccccccccccccccccccccccccccccccccc5wdrtvccccccccccccccccccccccccccccccccccccccccccqabuwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkoxwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdfwou3333333333333333333333333333333333333333333i6ieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"7df3c5fb-e028-4b06-aa03-e7f6d2a6d40a","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370970,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7df3c5fb-e028-4b06-aa03-e7f6d2a6d40a","choices":[{"delta":{"content":"one"},"index":0}],"created":1798370970,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7df3c5fb-e028-4b06-aa03-e7f6d2a6d40a","choices":[{"delta":{"content":","},"index":0}],"created":1798370970,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7df3c5fb-e028-4b06-aa03-e7f6d2a6d40a","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798370970,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7df3c5fb-e028-4b06-aa03-e7f6d2a6d40a","choices":[],"created":1798370970,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [match-ends-beside-half-a-character stream inside-token, match-ends-beside-half-a-character stream other-tokens]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nesrxp6ncccccccccccccccccccccccccccccccccccccccc5wi75rtvccccccccccccccccccccccccccccccccccccccccqaazouwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkptsxwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjkswou33333333333333333333333333333333333333333if3mieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"7d53680d-1a88-451a-8320-4c41800b0e37","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370970,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7d53680d-1a88-451a-8320-4c41800b0e37","choices":[{"delta":{"content":"one"},"index":0}],"created":1798370970,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7d53680d-1a88-451a-8320-4c41800b0e37","choices":[{"delta":{"content":","},"index":0}],"created":1798370970,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7d53680d-1a88-451a-8320-4c41800b0e37","choices":[{"delta":{"content":"a"},"index":0}],"created":1798370970,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7d53680d-1a88-451a-8320-4c41800b0e37","choices":[{"delta":{"content":" "},"index":0}],"created":1798370970,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7d53680d-1a88-451a-8320-4c41800b0e37","choices":[{"delta":{"content":"✓"},"index":0}],"created":1798370970,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7d53680d-1a88-451a-8320-4c41800b0e37","choices":[{"delta":{"content":" of"},"index":0}],"created":1798370970,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7d53680d-1a88-451a-8320-4c41800b0e37","choices":[{"delta":{"content":" it"},"index":0}],"created":1798370970,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7d53680d-1a88-451a-8320-4c41800b0e37","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798370970,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7d53680d-1a88-451a-8320-4c41800b0e37","choices":[],"created":1798370970,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

- stopcheck:
    cells: [match-ends-beside-half-a-character stream inside-token]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["a "], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nesrxp6ncccccccccccccccccccccccccccccccccccccccc5wi75rtvccccccccccccccccccccccccccccccccccccccccqaazouwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkptsxwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjkswou33333333333333333333333333333333333333333if3mieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"e3e75266-c769-4d00-b269-e1069ff697f4","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370971,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e3e75266-c769-4d00-b269-e1069ff697f4","choices":[{"delta":{"content":"one"},"index":0}],"created":1798370971,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e3e75266-c769-4d00-b269-e1069ff697f4","choices":[{"delta":{"content":","},"index":0}],"created":1798370971,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e3e75266-c769-4d00-b269-e1069ff697f4","choices":[{"delta":{"content":"a"},"index":0}],"created":1798370971,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e3e75266-c769-4d00-b269-e1069ff697f4","choices":[{"delta":{"content":" "},"index":0}],"created":1798370971,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e3e75266-c769-4d00-b269-e1069ff697f4","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798370971,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e3e75266-c769-4d00-b269-e1069ff697f4","choices":[],"created":1798370971,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [match-ends-beside-half-a-character stream non-ascii]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nes6f6nccccccccccccccccccccccccccccccccccccccccc5wi4htvcccccccccccccccccccccccccccccccccccccccccqaag4wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkp74wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjexou333333333333333333333333333333333333333333ifcpeorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"be3e8fc0-e8b0-44f5-9775-c82a1f713265","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370971,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"be3e8fc0-e8b0-44f5-9775-c82a1f713265","choices":[{"delta":{"content":"one"},"index":0}],"created":1798370971,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"be3e8fc0-e8b0-44f5-9775-c82a1f713265","choices":[{"delta":{"content":","},"index":0}],"created":1798370971,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"be3e8fc0-e8b0-44f5-9775-c82a1f713265","choices":[{"delta":{"content":"a"},"index":0}],"created":1798370971,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"be3e8fc0-e8b0-44f5-9775-c82a1f713265","choices":[{"delta":{"content":" DC"},"index":0}],"created":1798370971,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"be3e8fc0-e8b0-44f5-9775-c82a1f713265","choices":[{"delta":{"content":"B"},"index":0}],"created":1798370971,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"be3e8fc0-e8b0-44f5-9775-c82a1f713265","choices":[{"delta":{"content":" of"},"index":0}],"created":1798370971,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"be3e8fc0-e8b0-44f5-9775-c82a1f713265","choices":[{"delta":{"content":" it"},"index":0}],"created":1798370971,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"be3e8fc0-e8b0-44f5-9775-c82a1f713265","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798370971,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"be3e8fc0-e8b0-44f5-9775-c82a1f713265","choices":[],"created":1798370971,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}

- stopcheck:
    cells: [match-ends-beside-half-a-character stream non-ascii]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["a "], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nes6f6nccccccccccccccccccccccccccccccccccccccccc5wi4htvcccccccccccccccccccccccccccccccccccccccccqaag4wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkp74wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjexou333333333333333333333333333333333333333333ifcpeorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"42669d25-ab7f-4432-b696-cd700f9bb2c1","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370972,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"42669d25-ab7f-4432-b696-cd700f9bb2c1","choices":[{"delta":{"content":"one"},"index":0}],"created":1798370972,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"42669d25-ab7f-4432-b696-cd700f9bb2c1","choices":[{"delta":{"content":","},"index":0}],"created":1798370972,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"42669d25-ab7f-4432-b696-cd700f9bb2c1","choices":[{"delta":{"content":"a"},"index":0}],"created":1798370972,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"42669d25-ab7f-4432-b696-cd700f9bb2c1","choices":[{"delta":{"content":" DC"},"index":0}],"created":1798370972,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"42669d25-ab7f-4432-b696-cd700f9bb2c1","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798370972,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"42669d25-ab7f-4432-b696-cd700f9bb2c1","choices":[],"created":1798370972,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [match-ends-beside-half-a-character stream other-tokens]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["a "], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nesrxp6ncccccccccccccccccccccccccccccccccccccccc5wi75rtvccccccccccccccccccccccccccccccccccccccccqaazouwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkptsxwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjkswou33333333333333333333333333333333333333333if3mieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"d35244f2-35ea-442f-b332-c72233c22c0d","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370973,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d35244f2-35ea-442f-b332-c72233c22c0d","choices":[{"delta":{"content":"one"},"index":0}],"created":1798370973,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d35244f2-35ea-442f-b332-c72233c22c0d","choices":[{"delta":{"content":","},"index":0}],"created":1798370973,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d35244f2-35ea-442f-b332-c72233c22c0d","choices":[{"delta":{"content":"a"},"index":0}],"created":1798370973,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d35244f2-35ea-442f-b332-c72233c22c0d","choices":[{"delta":{"content":" "},"index":0}],"created":1798370973,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d35244f2-35ea-442f-b332-c72233c22c0d","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798370973,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d35244f2-35ea-442f-b332-c72233c22c0d","choices":[],"created":1798370973,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [match-ends-beside-half-a-character stream stop-text]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nevfdtgccccccccccccccccccccccccccccccccccccccccc5wgfo7fcccccccccccccccccccccccccccccccccccccccccqaqavsyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkhvtsgbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdsptwj333333333333333333333333333333333333333333ivn7vdrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"54702b91-3d32-462b-9d65-cbfc8d7e06f6","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370973,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"54702b91-3d32-462b-9d65-cbfc8d7e06f6","choices":[{"delta":{"content":"one"},"index":0}],"created":1798370973,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"54702b91-3d32-462b-9d65-cbfc8d7e06f6","choices":[{"delta":{"content":","},"index":0}],"created":1798370973,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"54702b91-3d32-462b-9d65-cbfc8d7e06f6","choices":[{"delta":{"content":"C"},"index":0}],"created":1798370973,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"54702b91-3d32-462b-9d65-cbfc8d7e06f6","choices":[{"delta":{"content":"BHG"},"index":0}],"created":1798370973,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"54702b91-3d32-462b-9d65-cbfc8d7e06f6","choices":[{"delta":{"content":"D"},"index":0}],"created":1798370973,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"54702b91-3d32-462b-9d65-cbfc8d7e06f6","choices":[{"delta":{"content":"Bof"},"index":0}],"created":1798370973,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"54702b91-3d32-462b-9d65-cbfc8d7e06f6","choices":[{"delta":{"content":"Bit"},"index":0}],"created":1798370973,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"54702b91-3d32-462b-9d65-cbfc8d7e06f6","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798370973,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"54702b91-3d32-462b-9d65-cbfc8d7e06f6","choices":[],"created":1798370973,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}

- stopcheck:
    cells: [match-ends-beside-half-a-character stream stop-text]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["CB"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nevfdtgccccccccccccccccccccccccccccccccccccccccc5wgfo7fcccccccccccccccccccccccccccccccccccccccccqaqavsyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkhvtsgbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdsptwj333333333333333333333333333333333333333333ivn7vdrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"b0829bd1-a057-4f8e-b0fe-6ef80fba0830","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370974,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b0829bd1-a057-4f8e-b0fe-6ef80fba0830","choices":[{"delta":{"content":"one"},"index":0}],"created":1798370974,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b0829bd1-a057-4f8e-b0fe-6ef80fba0830","choices":[{"delta":{"content":","},"index":0}],"created":1798370974,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b0829bd1-a057-4f8e-b0fe-6ef80fba0830","choices":[{"delta":{"content":"C"},"index":0}],"created":1798370974,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b0829bd1-a057-4f8e-b0fe-6ef80fba0830","choices":[{"delta":{"content":"BHG"},"index":0}],"created":1798370974,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b0829bd1-a057-4f8e-b0fe-6ef80fba0830","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798370974,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b0829bd1-a057-4f8e-b0fe-6ef80fba0830","choices":[],"created":1798370974,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [held-text-before-fallback-byte whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nyhs66cccccccccccccccccccccccccccccccccccccccccc5sxzjtccccccccccccccccccccccccccccccccccccccccccqiln2wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyvvfwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrdaso3333333333333333333333333333333333333333333vfvuerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"aad0e750-116d-4640-b28a-7d3bf4ada8e5","choices":[{"finish_reason":"length","index":0,"message":{"content":"one E�","role":"assistant"}}],"created":1798274851,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
- stopcheck:
    cells: [held-text-before-fallback-byte whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nyhs66cccccccccccccccccccccccccccccccccccccccccc5sxzjtccccccccccccccccccccccccccccccccccccccccccqiln2wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyvvfwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrdaso3333333333333333333333333333333333333333333vfvuerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"193aed48-a283-44e9-9aea-beb6a4bc7a53","choices":[{"finish_reason":"length","index":0,"message":{"content":"one E�","role":"assistant"}}],"created":1798274851,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
- stopcheck:
    cells: [held-text-before-fallback-byte stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nyhs66cccccccccccccccccccccccccccccccccccccccccc5sxzjtccccccccccccccccccccccccccccccccccccccccccqiln2wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyvvfwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrdaso3333333333333333333333333333333333333333333vfvuerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"83e3bd41-200a-4a99-b8a0-bd746ca2ca0c","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274851,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"83e3bd41-200a-4a99-b8a0-bd746ca2ca0c","choices":[{"delta":{"content":"one"},"index":0}],"created":1798274851,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"83e3bd41-200a-4a99-b8a0-bd746ca2ca0c","choices":[{"delta":{"content":" E"},"index":0}],"created":1798274851,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"83e3bd41-200a-4a99-b8a0-bd746ca2ca0c","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798274851,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"83e3bd41-200a-4a99-b8a0-bd746ca2ca0c","choices":[],"created":1798274851,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [held-text-before-fallback-byte stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nyhs66cccccccccccccccccccccccccccccccccccccccccc5sxzjtccccccccccccccccccccccccccccccccccccccccccqiln2wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyvvfwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrdaso3333333333333333333333333333333333333333333vfvuerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"26ef2050-c683-4a66-a13b-e3db5390c835","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274852,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"26ef2050-c683-4a66-a13b-e3db5390c835","choices":[{"delta":{"content":"one"},"index":0}],"created":1798274852,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"26ef2050-c683-4a66-a13b-e3db5390c835","choices":[{"delta":{"content":" E"},"index":0}],"created":1798274852,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"26ef2050-c683-4a66-a13b-e3db5390c835","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798274852,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"26ef2050-c683-4a66-a13b-e3db5390c835","choices":[],"created":1798274852,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [held-text-before-fallback-byte stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nyhs66cccccccccccccccccccccccccccccccccccccccccc5sxzjtccccccccccccccccccccccccccccccccccccccccccqiln2wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyvvfwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrdaso3333333333333333333333333333333333333333333vfvuerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"163ffcb6-7c4e-4fe1-95b0-2dd614f57d34","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274852,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"163ffcb6-7c4e-4fe1-95b0-2dd614f57d34","choices":[{"delta":{"content":"one"},"index":0}],"created":1798274852,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"163ffcb6-7c4e-4fe1-95b0-2dd614f57d34","choices":[{"delta":{"content":" E"},"index":0}],"created":1798274852,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"163ffcb6-7c4e-4fe1-95b0-2dd614f57d34","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798274852,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"163ffcb6-7c4e-4fe1-95b0-2dd614f57d34","choices":[],"created":1798274852,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [held-text-before-fallback-byte stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nyhs66cccccccccccccccccccccccccccccccccccccccccc5sxzjtccccccccccccccccccccccccccccccccccccccccccqiln2wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyvvfwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrdaso3333333333333333333333333333333333333333333vfvuerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"d1976f20-6b88-4250-a8f4-31aa8708377f","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274853,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d1976f20-6b88-4250-a8f4-31aa8708377f","choices":[{"delta":{"content":"one"},"index":0}],"created":1798274853,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d1976f20-6b88-4250-a8f4-31aa8708377f","choices":[{"delta":{"content":" E"},"index":0}],"created":1798274853,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d1976f20-6b88-4250-a8f4-31aa8708377f","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798274853,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d1976f20-6b88-4250-a8f4-31aa8708377f","choices":[],"created":1798274853,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [control-token-name-spelled-out whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nldc6ncccccccccccccccccccccccccccccccccccccccccc55dktvccccccccccccccccccccccccccccccccccccccccccqqkdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqg4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjfk2ou3333333333333333333333333333333333333333333s7heorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"1cd5c0b5-8a03-42e6-bfca-ae0646b88649","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one[INST] of it","role":"assistant"}}],"created":1798274854,"model":"hf","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}'
- stopcheck:
    cells: [control-token-name-spelled-out whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["[INST]", "</s>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nldc6ncccccccccccccccccccccccccccccccccccccccccc55dktvccccccccccccccccccccccccccccccccccccccccccqqkdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqg4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjfk2ou3333333333333333333333333333333333333333333s7heorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"05eff496-c224-497a-9c32-30778ff23d1f","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one[INST]","role":"assistant"}}],"created":1798274854,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
- stopcheck:
    cells: [control-token-name-spelled-out stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nldc6ncccccccccccccccccccccccccccccccccccccccccc55dktvccccccccccccccccccccccccccccccccccccccccccqqkdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqg4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjfk2ou3333333333333333333333333333333333333333333s7heorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"181a3913-0833-47b6-ae53-df1bc5e7246c","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274854,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"181a3913-0833-47b6-ae53-df1bc5e7246c","choices":[{"delta":{"content":"one"},"index":0}],"created":1798274854,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"181a3913-0833-47b6-ae53-df1bc5e7246c","choices":[{"delta":{"content":"["},"index":0}],"created":1798274854,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"181a3913-0833-47b6-ae53-df1bc5e7246c","choices":[{"delta":{"content":"INST"},"index":0}],"created":1798274854,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"181a3913-0833-47b6-ae53-df1bc5e7246c","choices":[{"delta":{"content":"]"},"index":0}],"created":1798274854,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"181a3913-0833-47b6-ae53-df1bc5e7246c","choices":[{"delta":{"content":" of"},"index":0}],"created":1798274854,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"181a3913-0833-47b6-ae53-df1bc5e7246c","choices":[{"delta":{"content":" it"},"index":0}],"created":1798274854,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"181a3913-0833-47b6-ae53-df1bc5e7246c","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274854,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"181a3913-0833-47b6-ae53-df1bc5e7246c","choices":[],"created":1798274854,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

- stopcheck:
    cells: [control-token-name-spelled-out stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["[INST]", "</s>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nldc6ncccccccccccccccccccccccccccccccccccccccccc55dktvccccccccccccccccccccccccccccccccccccccccccqqkdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqg4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjfk2ou3333333333333333333333333333333333333333333s7heorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"c0d5a97a-0227-4312-bcf3-5c99b04c1c48","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274854,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c0d5a97a-0227-4312-bcf3-5c99b04c1c48","choices":[{"delta":{"content":"one"},"index":0}],"created":1798274854,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c0d5a97a-0227-4312-bcf3-5c99b04c1c48","choices":[{"delta":{"content":"["},"index":0}],"created":1798274854,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c0d5a97a-0227-4312-bcf3-5c99b04c1c48","choices":[{"delta":{"content":"INST"},"index":0}],"created":1798274854,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c0d5a97a-0227-4312-bcf3-5c99b04c1c48","choices":[{"delta":{"content":"]"},"index":0}],"created":1798274854,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c0d5a97a-0227-4312-bcf3-5c99b04c1c48","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274854,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c0d5a97a-0227-4312-bcf3-5c99b04c1c48","choices":[],"created":1798274854,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [control-token-name-spelled-out stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nldc6ncccccccccccccccccccccccccccccccccccccccccc55dktvccccccccccccccccccccccccccccccccccccccccccqqkdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqg4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjfk2ou3333333333333333333333333333333333333333333s7heorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"ab8ce3ea-e8d7-4953-b3e3-92df86f4a50c","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274855,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ab8ce3ea-e8d7-4953-b3e3-92df86f4a50c","choices":[{"delta":{"content":"one"},"index":0}],"created":1798274855,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ab8ce3ea-e8d7-4953-b3e3-92df86f4a50c","choices":[{"delta":{"content":"["},"index":0}],"created":1798274855,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ab8ce3ea-e8d7-4953-b3e3-92df86f4a50c","choices":[{"delta":{"content":"INST"},"index":0}],"created":1798274855,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ab8ce3ea-e8d7-4953-b3e3-92df86f4a50c","choices":[{"delta":{"content":"]"},"index":0}],"created":1798274855,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ab8ce3ea-e8d7-4953-b3e3-92df86f4a50c","choices":[{"delta":{"content":" of"},"index":0}],"created":1798274855,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ab8ce3ea-e8d7-4953-b3e3-92df86f4a50c","choices":[{"delta":{"content":" it"},"index":0}],"created":1798274855,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ab8ce3ea-e8d7-4953-b3e3-92df86f4a50c","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274855,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ab8ce3ea-e8d7-4953-b3e3-92df86f4a50c","choices":[],"created":1798274855,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

- stopcheck:
    cells: [control-token-name-spelled-out stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["[INST]", "</s>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nldc6ncccccccccccccccccccccccccccccccccccccccccc55dktvccccccccccccccccccccccccccccccccccccccccccqqkdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqg4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjfk2ou3333333333333333333333333333333333333333333s7heorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cf10a8cd-1816-4ab6-85b7-11c37c3ca6f6","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274855,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cf10a8cd-1816-4ab6-85b7-11c37c3ca6f6","choices":[{"delta":{"content":"one"},"index":0}],"created":1798274855,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cf10a8cd-1816-4ab6-85b7-11c37c3ca6f6","choices":[{"delta":{"content":"["},"index":0}],"created":1798274855,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cf10a8cd-1816-4ab6-85b7-11c37c3ca6f6","choices":[{"delta":{"content":"INST"},"index":0}],"created":1798274855,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cf10a8cd-1816-4ab6-85b7-11c37c3ca6f6","choices":[{"delta":{"content":"]"},"index":0}],"created":1798274855,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cf10a8cd-1816-4ab6-85b7-11c37c3ca6f6","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274855,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cf10a8cd-1816-4ab6-85b7-11c37c3ca6f6","choices":[],"created":1798274855,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [control-token-before-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nyc6nccccccccccccccccccccccccccccccccccccccccccc5qptvcccccccccccccccccccccccccccccccccccccccccccqp6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfndwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjujou33333333333333333333333333333333333333333333q4eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"79655d7d-efba-4112-86dc-a4cd4d626776","choices":[{"finish_reason":"stop","index":0,"message":{"content":"oneEND of it","role":"assistant"}}],"created":1798274856,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}'
- stopcheck:
    cells: [control-token-before-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nyc6nccccccccccccccccccccccccccccccccccccccccccc5qptvcccccccccccccccccccccccccccccccccccccccccccqp6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfndwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjujou33333333333333333333333333333333333333333333q4eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"3624ac61-1b25-4759-be1e-f0848b578a0f","choices":[{"finish_reason":"stop","index":0,"message":{"content":"oneEND","role":"assistant"}}],"created":1798274856,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
- stopcheck:
    cells: [control-token-before-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nyc6nccccccccccccccccccccccccccccccccccccccccccc5qptvcccccccccccccccccccccccccccccccccccccccccccqp6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfndwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjujou33333333333333333333333333333333333333333333q4eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"0a4bf0bb-4c02-4850-9948-114878b3bd53","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274856,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0a4bf0bb-4c02-4850-9948-114878b3bd53","choices":[{"delta":{"content":"one"},"index":0}],"created":1798274856,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0a4bf0bb-4c02-4850-9948-114878b3bd53","choices":[{"delta":{"content":"END"},"index":0}],"created":1798274856,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0a4bf0bb-4c02-4850-9948-114878b3bd53","choices":[{"delta":{"content":" of"},"index":0}],"created":1798274856,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0a4bf0bb-4c02-4850-9948-114878b3bd53","choices":[{"delta":{"content":" it"},"index":0}],"created":1798274856,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0a4bf0bb-4c02-4850-9948-114878b3bd53","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274856,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0a4bf0bb-4c02-4850-9948-114878b3bd53","choices":[],"created":1798274856,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [control-token-before-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nyc6nccccccccccccccccccccccccccccccccccccccccccc5qptvcccccccccccccccccccccccccccccccccccccccccccqp6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfndwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjujou33333333333333333333333333333333333333333333q4eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"93cbfaed-53d6-45c6-a865-bf76b8fca66b","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274856,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"93cbfaed-53d6-45c6-a865-bf76b8fca66b","choices":[{"delta":{"content":"one"},"index":0}],"created":1798274856,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"93cbfaed-53d6-45c6-a865-bf76b8fca66b","choices":[{"delta":{"content":"END"},"index":0}],"created":1798274856,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"93cbfaed-53d6-45c6-a865-bf76b8fca66b","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274856,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"93cbfaed-53d6-45c6-a865-bf76b8fca66b","choices":[],"created":1798274856,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [control-token-before-match stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nyc6nccccccccccccccccccccccccccccccccccccccccccc5qptvcccccccccccccccccccccccccccccccccccccccccccqp6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfndwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjujou33333333333333333333333333333333333333333333q4eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"7d35e94f-c4b3-4f62-82c6-8a8f85bfd0b5","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274857,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7d35e94f-c4b3-4f62-82c6-8a8f85bfd0b5","choices":[{"delta":{"content":"one"},"index":0}],"created":1798274857,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7d35e94f-c4b3-4f62-82c6-8a8f85bfd0b5","choices":[{"delta":{"content":"END"},"index":0}],"created":1798274857,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7d35e94f-c4b3-4f62-82c6-8a8f85bfd0b5","choices":[{"delta":{"content":" of"},"index":0}],"created":1798274857,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7d35e94f-c4b3-4f62-82c6-8a8f85bfd0b5","choices":[{"delta":{"content":" it"},"index":0}],"created":1798274857,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7d35e94f-c4b3-4f62-82c6-8a8f85bfd0b5","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274857,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7d35e94f-c4b3-4f62-82c6-8a8f85bfd0b5","choices":[],"created":1798274857,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [control-token-before-match stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nyc6nccccccccccccccccccccccccccccccccccccccccccc5qptvcccccccccccccccccccccccccccccccccccccccccccqp6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfndwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjujou33333333333333333333333333333333333333333333q4eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"2a372d68-e176-4905-a4a0-6f10a9d00f2f","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274857,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2a372d68-e176-4905-a4a0-6f10a9d00f2f","choices":[{"delta":{"content":"one"},"index":0}],"created":1798274857,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2a372d68-e176-4905-a4a0-6f10a9d00f2f","choices":[{"delta":{"content":"END"},"index":0}],"created":1798274857,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2a372d68-e176-4905-a4a0-6f10a9d00f2f","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274857,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2a372d68-e176-4905-a4a0-6f10a9d00f2f","choices":[],"created":1798274857,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [two-stops-in-a-real-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbspjrcccccccccccccccccccccccccccccccccccccccccc4pisr3cccccccccccccccccccccccccccccccccccccccccc672v6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yxkwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2u7d333333333333333333333333333333333333333333kuqvp5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"d149eae4-a006-477d-85b4-6a58e87d1acb","choices":[{"finish_reason":"stop","index":0,"message":{"content":"It is done.\nNext one","role":"assistant"}}],"created":1798370945,"model":"hf","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}'
- stopcheck:
    cells: [two-stops-in-a-real-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\n", "."], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbspjrcccccccccccccccccccccccccccccccccccccccccc4pisr3cccccccccccccccccccccccccccccccccccccccccc672v6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yxkwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2u7d333333333333333333333333333333333333333333kuqvp5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"575c4ada-ef86-46b9-9a6c-8b4eb6a91d61","choices":[{"finish_reason":"stop","index":0,"message":{"content":"It is done.\n","role":"assistant"}}],"created":1798370945,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
- stopcheck:
    cells: [two-stops-in-a-real-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "lbspjrcccccccccccccccccccccccccccccccccccccccccc4pisr3cccccccccccccccccccccccccccccccccccccccccc672v6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yxkwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2u7d333333333333333333333333333333333333333333kuqvp5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"3ba56070-fd0f-40ed-a03e-4c3e2a04c91f","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370945,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3ba56070-fd0f-40ed-a03e-4c3e2a04c91f","choices":[{"delta":{"content":"It"},"index":0}],"created":1798370945,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3ba56070-fd0f-40ed-a03e-4c3e2a04c91f","choices":[{"delta":{"content":" is"},"index":0}],"created":1798370945,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3ba56070-fd0f-40ed-a03e-4c3e2a04c91f","choices":[{"delta":{"content":" done"},"index":0}],"created":1798370945,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3ba56070-fd0f-40ed-a03e-4c3e2a04c91f","choices":[{"delta":{"content":".\n"},"index":0}],"created":1798370945,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3ba56070-fd0f-40ed-a03e-4c3e2a04c91f","choices":[{"delta":{"content":"Next"},"index":0}],"created":1798370945,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3ba56070-fd0f-40ed-a03e-4c3e2a04c91f","choices":[{"delta":{"content":" one"},"index":0}],"created":1798370945,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3ba56070-fd0f-40ed-a03e-4c3e2a04c91f","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798370945,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3ba56070-fd0f-40ed-a03e-4c3e2a04c91f","choices":[],"created":1798370945,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

- stopcheck:
    cells: [two-stops-in-a-real-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\n", "."], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "lbspjrcccccccccccccccccccccccccccccccccccccccccc4pisr3cccccccccccccccccccccccccccccccccccccccccc672v6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yxkwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2u7d333333333333333333333333333333333333333333kuqvp5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"285520da-6a93-4660-a7f1-9bac71c330e3","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370946,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"285520da-6a93-4660-a7f1-9bac71c330e3","choices":[{"delta":{"content":"It"},"index":0}],"created":1798370946,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"285520da-6a93-4660-a7f1-9bac71c330e3","choices":[{"delta":{"content":" is"},"index":0}],"created":1798370946,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"285520da-6a93-4660-a7f1-9bac71c330e3","choices":[{"delta":{"content":" done"},"index":0}],"created":1798370946,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"285520da-6a93-4660-a7f1-9bac71c330e3","choices":[{"delta":{"content":".\n"},"index":0}],"created":1798370946,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"285520da-6a93-4660-a7f1-9bac71c330e3","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798370946,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"285520da-6a93-4660-a7f1-9bac71c330e3","choices":[],"created":1798370946,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [two-stops-in-a-real-token stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "lbspjrcccccccccccccccccccccccccccccccccccccccccc4pisr3cccccccccccccccccccccccccccccccccccccccccc672v6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yxkwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2u7d333333333333333333333333333333333333333333kuqvp5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"a8aa8f97-6cc8-4280-a532-3ee2b9ffabdb","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370946,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a8aa8f97-6cc8-4280-a532-3ee2b9ffabdb","choices":[{"delta":{"content":"It"},"index":0}],"created":1798370946,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a8aa8f97-6cc8-4280-a532-3ee2b9ffabdb","choices":[{"delta":{"content":" is"},"index":0}],"created":1798370946,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a8aa8f97-6cc8-4280-a532-3ee2b9ffabdb","choices":[{"delta":{"content":" done"},"index":0}],"created":1798370946,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a8aa8f97-6cc8-4280-a532-3ee2b9ffabdb","choices":[{"delta":{"content":".\n"},"index":0}],"created":1798370946,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a8aa8f97-6cc8-4280-a532-3ee2b9ffabdb","choices":[{"delta":{"content":"Next"},"index":0}],"created":1798370946,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a8aa8f97-6cc8-4280-a532-3ee2b9ffabdb","choices":[{"delta":{"content":" one"},"index":0}],"created":1798370946,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a8aa8f97-6cc8-4280-a532-3ee2b9ffabdb","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798370946,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a8aa8f97-6cc8-4280-a532-3ee2b9ffabdb","choices":[],"created":1798370946,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

- stopcheck:
    cells: [two-stops-in-a-real-token stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\n", "."], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "lbspjrcccccccccccccccccccccccccccccccccccccccccc4pisr3cccccccccccccccccccccccccccccccccccccccccc672v6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yxkwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2u7d333333333333333333333333333333333333333333kuqvp5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"60f324f7-3839-4a42-96ce-9698bc92a498","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370946,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"60f324f7-3839-4a42-96ce-9698bc92a498","choices":[{"delta":{"content":"It"},"index":0}],"created":1798370946,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"60f324f7-3839-4a42-96ce-9698bc92a498","choices":[{"delta":{"content":" is"},"index":0}],"created":1798370946,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"60f324f7-3839-4a42-96ce-9698bc92a498","choices":[{"delta":{"content":" done"},"index":0}],"created":1798370946,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"60f324f7-3839-4a42-96ce-9698bc92a498","choices":[{"delta":{"content":".\n"},"index":0}],"created":1798370946,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"60f324f7-3839-4a42-96ce-9698bc92a498","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798370946,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"60f324f7-3839-4a42-96ce-9698bc92a498","choices":[],"created":1798370946,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [logprobs-on-real-tokens whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tkz6gafcccccccccccccccccccccccccccccccccccccccccnpyl4kfcccccccccccccccccccccccccccccccccccccccccd6rwbnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cufybvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf73r2sp33333333333333333333333333333333333333333moa2tilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"c1b53f84-29b8-4293-9e0d-f135b685dbe4","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello there\nUser: Hi again","role":"assistant"}}],"created":1798370947,"model":"hf","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}'
- stopcheck:
    cells: [logprobs-on-real-tokens whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tkz6gafcccccccccccccccccccccccccccccccccccccccccnpyl4kfcccccccccccccccccccccccccccccccccccccccccd6rwbnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cufybvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf73r2sp33333333333333333333333333333333333333333moa2tilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"c70abf13-e742-4b97-a923-7a35208522c6","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello there\nUser:","role":"assistant"}}],"created":1798370947,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
- stopcheck:
    cells: [logprobs-on-real-tokens stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tkz6gafcccccccccccccccccccccccccccccccccccccccccnpyl4kfcccccccccccccccccccccccccccccccccccccccccd6rwbnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cufybvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf73r2sp33333333333333333333333333333333333333333moa2tilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cbffef4b-805f-4a9c-a268-9868a3ef37e7","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370948,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cbffef4b-805f-4a9c-a268-9868a3ef37e7","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798370948,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cbffef4b-805f-4a9c-a268-9868a3ef37e7","choices":[{"delta":{"content":" there"},"index":0}],"created":1798370948,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cbffef4b-805f-4a9c-a268-9868a3ef37e7","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798370948,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cbffef4b-805f-4a9c-a268-9868a3ef37e7","choices":[{"delta":{"content":"User"},"index":0}],"created":1798370948,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cbffef4b-805f-4a9c-a268-9868a3ef37e7","choices":[{"delta":{"content":":"},"index":0}],"created":1798370948,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cbffef4b-805f-4a9c-a268-9868a3ef37e7","choices":[{"delta":{"content":" Hi"},"index":0}],"created":1798370948,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cbffef4b-805f-4a9c-a268-9868a3ef37e7","choices":[{"delta":{"content":" again"},"index":0}],"created":1798370948,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cbffef4b-805f-4a9c-a268-9868a3ef37e7","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798370948,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cbffef4b-805f-4a9c-a268-9868a3ef37e7","choices":[],"created":1798370948,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}

- stopcheck:
    cells: [logprobs-on-real-tokens stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tkz6gafcccccccccccccccccccccccccccccccccccccccccnpyl4kfcccccccccccccccccccccccccccccccccccccccccd6rwbnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cufybvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf73r2sp33333333333333333333333333333333333333333moa2tilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"d1ffcbf7-6fab-4c77-b8ef-eb4862c1bdbc","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370948,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d1ffcbf7-6fab-4c77-b8ef-eb4862c1bdbc","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798370948,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d1ffcbf7-6fab-4c77-b8ef-eb4862c1bdbc","choices":[{"delta":{"content":" there"},"index":0}],"created":1798370948,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d1ffcbf7-6fab-4c77-b8ef-eb4862c1bdbc","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798370948,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d1ffcbf7-6fab-4c77-b8ef-eb4862c1bdbc","choices":[{"delta":{"content":"User"},"index":0}],"created":1798370948,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d1ffcbf7-6fab-4c77-b8ef-eb4862c1bdbc","choices":[{"delta":{"content":":"},"index":0}],"created":1798370948,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d1ffcbf7-6fab-4c77-b8ef-eb4862c1bdbc","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798370948,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d1ffcbf7-6fab-4c77-b8ef-eb4862c1bdbc","choices":[],"created":1798370948,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [logprobs-on-real-tokens stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tkz6gafcccccccccccccccccccccccccccccccccccccccccnpyl4kfcccccccccccccccccccccccccccccccccccccccccd6rwbnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cufybvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf73r2sp33333333333333333333333333333333333333333moa2tilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"7a7a6098-0558-411c-9924-ace85eef6545","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370948,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a7a6098-0558-411c-9924-ace85eef6545","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798370948,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a7a6098-0558-411c-9924-ace85eef6545","choices":[{"delta":{"content":" there"},"index":0}],"created":1798370948,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a7a6098-0558-411c-9924-ace85eef6545","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798370948,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a7a6098-0558-411c-9924-ace85eef6545","choices":[{"delta":{"content":"User"},"index":0}],"created":1798370948,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a7a6098-0558-411c-9924-ace85eef6545","choices":[{"delta":{"content":":"},"index":0}],"created":1798370948,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a7a6098-0558-411c-9924-ace85eef6545","choices":[{"delta":{"content":" Hi"},"index":0}],"created":1798370948,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a7a6098-0558-411c-9924-ace85eef6545","choices":[{"delta":{"content":" again"},"index":0}],"created":1798370948,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a7a6098-0558-411c-9924-ace85eef6545","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798370948,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7a7a6098-0558-411c-9924-ace85eef6545","choices":[],"created":1798370948,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}

- stopcheck:
    cells: [logprobs-on-real-tokens stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tkz6gafcccccccccccccccccccccccccccccccccccccccccnpyl4kfcccccccccccccccccccccccccccccccccccccccccd6rwbnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cufybvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf73r2sp33333333333333333333333333333333333333333moa2tilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"4663a8cb-2768-45db-bf7b-e89c4177821c","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370949,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4663a8cb-2768-45db-bf7b-e89c4177821c","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798370949,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4663a8cb-2768-45db-bf7b-e89c4177821c","choices":[{"delta":{"content":" there"},"index":0}],"created":1798370949,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4663a8cb-2768-45db-bf7b-e89c4177821c","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798370949,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4663a8cb-2768-45db-bf7b-e89c4177821c","choices":[{"delta":{"content":"User"},"index":0}],"created":1798370949,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4663a8cb-2768-45db-bf7b-e89c4177821c","choices":[{"delta":{"content":":"},"index":0}],"created":1798370949,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4663a8cb-2768-45db-bf7b-e89c4177821c","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798370949,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4663a8cb-2768-45db-bf7b-e89c4177821c","choices":[],"created":1798370949,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

...
