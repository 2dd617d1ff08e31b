# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: transformers-tekken, protocol: openai-chat, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-27T11:04:15Z', tokenizer: tekken_240911.json, release: 3}
  exchanges: 75
  cells:
    bare-stop-in-spaced-token whole:
      fingerprint: aecf1bfdc152
      recording: 0
      way: scripted
      stops:
      - [END]
      backing: {match-returned: 10}
    bare-stop-in-spaced-token stream:
      fingerprint: aecf1bfdc152
      recording: 0
      way: scripted
      stops:
      - [END]
      - [END]
      backing: {match-returned: 11, terminator-missing: 8}
    spaced-stop-in-spaced-token whole:
      fingerprint: 1c4d1094b569
      recording: 0
      way: scripted
      stops:
      - [' END']
      backing: {match-returned: 12}
    spaced-stop-in-spaced-token stream:
      fingerprint: 1c4d1094b569
      recording: 0
      way: scripted
      stops:
      - [' END']
      - [' END']
      backing: {match-returned: 13, terminator-missing: 9}
    spaced-stop-with-separate-space whole:
      fingerprint: 7460aba50065
      recording: 0
      way: scripted
      stops:
      - [' END']
      backing: {match-returned: 14}
    spaced-stop-with-separate-space stream:
      fingerprint: 7460aba50065
      recording: 0
      way: scripted
      stops:
      - [' END']
      - [' END']
      backing: {match-returned: 15, terminator-missing: 10}
    bare-stop-gains-no-space whole:
      fingerprint: 7e98620706b3
      recording: 0
      way: scripted
      stops:
      - [END]
      backing: {match-returned: 16}
    bare-stop-gains-no-space stream:
      fingerprint: 7e98620706b3
      recording: 0
      way: scripted
      stops:
      - [END]
      - [END]
      backing: {match-returned: 17, terminator-missing: 11}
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
      backing: {terminator-missing: 12}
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
      backing: {terminator-missing: 13}
    stop-in-fallback-bytes whole:
      fingerprint: e67c87c6a0df
      recording: 0
      way: scripted
      stops:
      - ["\U0001F9A9"]
      backing: {match-returned: 18}
    stop-in-fallback-bytes stream:
      fingerprint: e67c87c6a0df
      recording: 0
      way: scripted
      stops:
      - ["\U0001F9A9"]
      - ["\U0001F9A9"]
      backing: {match-returned: 19, terminator-missing: 14}
    newline-as-fallback-byte whole:
      fingerprint: d209a1b4d32a
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
      backing: {match-returned: 20}
    newline-as-fallback-byte stream:
      fingerprint: d209a1b4d32a
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
      - - "\nUser:"
      backing: {match-returned: 21, terminator-missing: 15}
    match-ends-beside-half-a-character whole:
      fingerprint: 70d32bab7036
      recording: 0
      way: scripted
      stops:
      - ['a ']
      backing: {match-returned: 22}
    match-ends-beside-half-a-character stream:
      fingerprint: 70d32bab7036
      recording: 0
      way: scripted
      stops:
      - ['a ']
      - ['a ']
      backing: {terminator-missing: 16}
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
      backing: {terminator-missing: 17}
    control-token-name-spelled-out whole:
      fingerprint: b91711456f37
      recording: 0
      way: scripted
      stops:
      - ['[INST]', </s>]
      backing: {match-returned: 23}
      spelling:
        494e5354: [494e, '5354']
    control-token-name-spelled-out stream:
      fingerprint: b91711456f37
      recording: 0
      way: scripted
      stops:
      - ['[INST]', </s>]
      - ['[INST]', </s>]
      backing: {match-returned: 24, terminator-missing: 18}
      spelling:
        494e5354: [494e, '5354']
    control-token-before-match whole:
      fingerprint: 42757aeffc9b
      recording: 0
      way: scripted
      stops:
      - [END]
      backing: {match-returned: 25}
    control-token-before-match stream:
      fingerprint: 42757aeffc9b
      recording: 0
      way: scripted
      stops:
      - [END]
      - [END]
      backing: {match-returned: 26, terminator-missing: 19}
    two-stops-in-a-real-token whole:
      fingerprint: 8b13b75896c1
      recording: 0
      way: scripted
      stops:
      - - "\n"
        - .
      backing: {match-returned: 27}
    two-stops-in-a-real-token stream:
      fingerprint: 8b13b75896c1
      recording: 0
      way: scripted
      stops:
      - - "\n"
        - .
      - - "\n"
        - .
      backing: {match-returned: 28, terminator-missing: 20}
    logprobs-on-real-tokens whole:
      fingerprint: 7d3fbdb2b105
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
      backing: {match-returned: 29}
    logprobs-on-real-tokens stream:
      fingerprint: 7d3fbdb2b105
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
      - - "\nUser:"
      backing: {match-returned: 30, terminator-missing: 21}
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of be con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u for m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a r a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"81e8828b-1fc9-43e4-8332-9ecc5fd8266a","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one END of it","role":"assistant"}}],"created":1798369742,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":217,"total_tokens":222}}'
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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of be con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u for m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a r a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"b6e0cef7-142a-4a60-a8ea-f56fe05ee2b3","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one END","role":"assistant"}}],"created":1798369744,"model":"hf","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":217,"total_tokens":219}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of be con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u for m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a r a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"addb561b-dff3-4af1-b561-e3bb2b0c867b","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369744,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"addb561b-dff3-4af1-b561-e3bb2b0c867b","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369744,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"addb561b-dff3-4af1-b561-e3bb2b0c867b","choices":[{"delta":{"content":" END"},"index":0}],"created":1798369744,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"addb561b-dff3-4af1-b561-e3bb2b0c867b","choices":[{"delta":{"content":" of"},"index":0}],"created":1798369744,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"addb561b-dff3-4af1-b561-e3bb2b0c867b","choices":[{"delta":{"content":" it"},"index":0}],"created":1798369744,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"addb561b-dff3-4af1-b561-e3bb2b0c867b","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369744,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"addb561b-dff3-4af1-b561-e3bb2b0c867b","choices":[],"created":1798369744,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":217,"total_tokens":222}}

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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of be con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u for m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a r a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cbd4690f-3786-48b9-8b2e-393cb1f59e84","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369744,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cbd4690f-3786-48b9-8b2e-393cb1f59e84","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369744,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cbd4690f-3786-48b9-8b2e-393cb1f59e84","choices":[{"delta":{"content":" END"},"index":0}],"created":1798369744,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cbd4690f-3786-48b9-8b2e-393cb1f59e84","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369744,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cbd4690f-3786-48b9-8b2e-393cb1f59e84","choices":[],"created":1798369744,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":217,"total_tokens":219}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of be con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u for m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a r a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"e59e9c14-2322-4c74-93d5-314e355d0596","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369746,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e59e9c14-2322-4c74-93d5-314e355d0596","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369746,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e59e9c14-2322-4c74-93d5-314e355d0596","choices":[{"delta":{"content":" END"},"index":0}],"created":1798369746,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e59e9c14-2322-4c74-93d5-314e355d0596","choices":[{"delta":{"content":" of"},"index":0}],"created":1798369746,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e59e9c14-2322-4c74-93d5-314e355d0596","choices":[{"delta":{"content":" it"},"index":0}],"created":1798369746,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e59e9c14-2322-4c74-93d5-314e355d0596","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369746,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e59e9c14-2322-4c74-93d5-314e355d0596","choices":[],"created":1798369746,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":217,"total_tokens":222}}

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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of be con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u for m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a r a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"7e3068ac-9168-44ac-a228-0501e507cb67","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369746,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7e3068ac-9168-44ac-a228-0501e507cb67","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369746,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7e3068ac-9168-44ac-a228-0501e507cb67","choices":[{"delta":{"content":" END"},"index":0}],"created":1798369746,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7e3068ac-9168-44ac-a228-0501e507cb67","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369746,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7e3068ac-9168-44ac-a228-0501e507cb67","choices":[],"created":1798369746,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":217,"total_tokens":219}}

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
    body: '{"model": "hf", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of be con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u for m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a r a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"85df39ee-894d-45ec-905f-823c03eec155","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one END","role":"assistant"}}],"created":1798369754,"model":"hf","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":217,"total_tokens":219}}'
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
    body: '{"model": "hf", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of be con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u for m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a r a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"343055e6-55d6-415b-9b28-0306d1441318","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369754,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"343055e6-55d6-415b-9b28-0306d1441318","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369754,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"343055e6-55d6-415b-9b28-0306d1441318","choices":[{"delta":{"content":" END"},"index":0}],"created":1798369754,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"343055e6-55d6-415b-9b28-0306d1441318","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369754,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"343055e6-55d6-415b-9b28-0306d1441318","choices":[],"created":1798369754,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":217,"total_tokens":219}}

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
    body: '{"model": "hf", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of be con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u for m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a r a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"bc3ef912-3511-44c1-a8ad-06c0c55e32cc","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369756,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bc3ef912-3511-44c1-a8ad-06c0c55e32cc","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369756,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bc3ef912-3511-44c1-a8ad-06c0c55e32cc","choices":[{"delta":{"content":" END"},"index":0}],"created":1798369756,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bc3ef912-3511-44c1-a8ad-06c0c55e32cc","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369756,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bc3ef912-3511-44c1-a8ad-06c0c55e32cc","choices":[],"created":1798369756,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":217,"total_tokens":219}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of m r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"675d784e-8381-4cc3-97a7-1b8661add0b2","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one END of it","role":"assistant"}}],"created":1798369759,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":217,"total_tokens":223}}'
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
    body: '{"model": "hf", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of m r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"8fbb1398-aa00-4bd6-b7ba-19524f46323e","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one END","role":"assistant"}}],"created":1798369761,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of m r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"4b131c52-87b7-47e5-b8ce-9a870f0b2697","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369761,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4b131c52-87b7-47e5-b8ce-9a870f0b2697","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369761,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4b131c52-87b7-47e5-b8ce-9a870f0b2697","choices":[{"delta":{"content":" "},"index":0}],"created":1798369761,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4b131c52-87b7-47e5-b8ce-9a870f0b2697","choices":[{"delta":{"content":"END"},"index":0}],"created":1798369761,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4b131c52-87b7-47e5-b8ce-9a870f0b2697","choices":[{"delta":{"content":" of"},"index":0}],"created":1798369761,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4b131c52-87b7-47e5-b8ce-9a870f0b2697","choices":[{"delta":{"content":" it"},"index":0}],"created":1798369761,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4b131c52-87b7-47e5-b8ce-9a870f0b2697","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369761,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4b131c52-87b7-47e5-b8ce-9a870f0b2697","choices":[],"created":1798369761,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":217,"total_tokens":223}}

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
    body: '{"model": "hf", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of m r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"03906812-b638-4f79-808a-aa97a1cb35e9","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369761,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"03906812-b638-4f79-808a-aa97a1cb35e9","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369761,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"03906812-b638-4f79-808a-aa97a1cb35e9","choices":[{"delta":{"content":" "},"index":0}],"created":1798369761,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"03906812-b638-4f79-808a-aa97a1cb35e9","choices":[{"delta":{"content":"END"},"index":0}],"created":1798369761,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"03906812-b638-4f79-808a-aa97a1cb35e9","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369761,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"03906812-b638-4f79-808a-aa97a1cb35e9","choices":[],"created":1798369761,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of m r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"13e09421-c31e-40d2-8097-3a79e4327bea","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369763,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"13e09421-c31e-40d2-8097-3a79e4327bea","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369763,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"13e09421-c31e-40d2-8097-3a79e4327bea","choices":[{"delta":{"content":" "},"index":0}],"created":1798369763,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"13e09421-c31e-40d2-8097-3a79e4327bea","choices":[{"delta":{"content":"END"},"index":0}],"created":1798369763,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"13e09421-c31e-40d2-8097-3a79e4327bea","choices":[{"delta":{"content":" of"},"index":0}],"created":1798369763,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"13e09421-c31e-40d2-8097-3a79e4327bea","choices":[{"delta":{"content":" it"},"index":0}],"created":1798369763,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"13e09421-c31e-40d2-8097-3a79e4327bea","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369763,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"13e09421-c31e-40d2-8097-3a79e4327bea","choices":[],"created":1798369763,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":217,"total_tokens":223}}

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
    body: '{"model": "hf", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of m r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"a74aa8c4-2a07-4741-bfa5-3dfbda13170f","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369764,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a74aa8c4-2a07-4741-bfa5-3dfbda13170f","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369764,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a74aa8c4-2a07-4741-bfa5-3dfbda13170f","choices":[{"delta":{"content":" "},"index":0}],"created":1798369764,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a74aa8c4-2a07-4741-bfa5-3dfbda13170f","choices":[{"delta":{"content":"END"},"index":0}],"created":1798369764,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a74aa8c4-2a07-4741-bfa5-3dfbda13170f","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369764,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a74aa8c4-2a07-4741-bfa5-3dfbda13170f","choices":[],"created":1798369764,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"e2471325-e2a6-483b-a8e0-2b2c6e1424a3","choices":[{"finish_reason":"stop","index":0,"message":{"content":"oneEND of it","role":"assistant"}}],"created":1798369766,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":217,"total_tokens":222}}'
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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"1d25becb-f378-46eb-994a-c8f2bc5da956","choices":[{"finish_reason":"stop","index":0,"message":{"content":"oneEND","role":"assistant"}}],"created":1798369768,"model":"hf","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":217,"total_tokens":219}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"25b82458-e07d-4dbe-856a-3bdd15be25c1","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369768,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"25b82458-e07d-4dbe-856a-3bdd15be25c1","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369768,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"25b82458-e07d-4dbe-856a-3bdd15be25c1","choices":[{"delta":{"content":"END"},"index":0}],"created":1798369768,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"25b82458-e07d-4dbe-856a-3bdd15be25c1","choices":[{"delta":{"content":" of"},"index":0}],"created":1798369768,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"25b82458-e07d-4dbe-856a-3bdd15be25c1","choices":[{"delta":{"content":" it"},"index":0}],"created":1798369768,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"25b82458-e07d-4dbe-856a-3bdd15be25c1","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369768,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"25b82458-e07d-4dbe-856a-3bdd15be25c1","choices":[],"created":1798369768,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":217,"total_tokens":222}}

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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"52da82fc-20bd-4cb6-b6d3-fac9dc0abcdf","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369768,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52da82fc-20bd-4cb6-b6d3-fac9dc0abcdf","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369768,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52da82fc-20bd-4cb6-b6d3-fac9dc0abcdf","choices":[{"delta":{"content":"END"},"index":0}],"created":1798369768,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52da82fc-20bd-4cb6-b6d3-fac9dc0abcdf","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369768,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52da82fc-20bd-4cb6-b6d3-fac9dc0abcdf","choices":[],"created":1798369768,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":217,"total_tokens":219}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"376c5baa-2f24-431a-8ebe-97cce0da9585","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369770,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"376c5baa-2f24-431a-8ebe-97cce0da9585","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369770,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"376c5baa-2f24-431a-8ebe-97cce0da9585","choices":[{"delta":{"content":"END"},"index":0}],"created":1798369770,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"376c5baa-2f24-431a-8ebe-97cce0da9585","choices":[{"delta":{"content":" of"},"index":0}],"created":1798369770,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"376c5baa-2f24-431a-8ebe-97cce0da9585","choices":[{"delta":{"content":" it"},"index":0}],"created":1798369770,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"376c5baa-2f24-431a-8ebe-97cce0da9585","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369770,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"376c5baa-2f24-431a-8ebe-97cce0da9585","choices":[],"created":1798369770,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":217,"total_tokens":222}}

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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"b652b85b-690a-4d80-af3a-0ad942594a37","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369770,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b652b85b-690a-4d80-af3a-0ad942594a37","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369770,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b652b85b-690a-4d80-af3a-0ad942594a37","choices":[{"delta":{"content":"END"},"index":0}],"created":1798369770,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b652b85b-690a-4d80-af3a-0ad942594a37","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369770,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b652b85b-690a-4d80-af3a-0ad942594a37","choices":[],"created":1798369770,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":217,"total_tokens":219}}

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
    body: '{"model": "hf", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"35140f24-7adf-47a4-a930-c408c62421d7","choices":[{"finish_reason":"stop","index":0,"message":{"content":"oneEND of it","role":"assistant"}}],"created":1798369774,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":217,"total_tokens":222}}'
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
    body: '{"model": "hf", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"08b5a568-6da3-47aa-a9e1-1e8155595157","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369774,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"08b5a568-6da3-47aa-a9e1-1e8155595157","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369774,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"08b5a568-6da3-47aa-a9e1-1e8155595157","choices":[{"delta":{"content":"END"},"index":0}],"created":1798369774,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"08b5a568-6da3-47aa-a9e1-1e8155595157","choices":[{"delta":{"content":" of"},"index":0}],"created":1798369774,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"08b5a568-6da3-47aa-a9e1-1e8155595157","choices":[{"delta":{"content":" it"},"index":0}],"created":1798369774,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"08b5a568-6da3-47aa-a9e1-1e8155595157","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369774,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"08b5a568-6da3-47aa-a9e1-1e8155595157","choices":[],"created":1798369774,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":217,"total_tokens":222}}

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
    body: '{"model": "hf", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"e3c3e0e9-fece-4a18-ace0-815cd3c36570","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369777,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e3c3e0e9-fece-4a18-ace0-815cd3c36570","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369777,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e3c3e0e9-fece-4a18-ace0-815cd3c36570","choices":[{"delta":{"content":"END"},"index":0}],"created":1798369777,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e3c3e0e9-fece-4a18-ace0-815cd3c36570","choices":[{"delta":{"content":" of"},"index":0}],"created":1798369777,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e3c3e0e9-fece-4a18-ace0-815cd3c36570","choices":[{"delta":{"content":" it"},"index":0}],"created":1798369777,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e3c3e0e9-fece-4a18-ace0-815cd3c36570","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369777,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e3c3e0e9-fece-4a18-ace0-815cd3c36570","choices":[],"created":1798369777,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":217,"total_tokens":222}}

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
    body: '{"model": "hf", "stop": ["▁END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of be con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u for m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a r a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"6763969a-aef1-4346-8c1d-4b46ea1cd6ce","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one END of it","role":"assistant"}}],"created":1798369783,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":217,"total_tokens":222}}'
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
    body: '{"model": "hf", "stop": ["▁END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of be con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u for m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a r a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"378ab1bb-0a2d-4ba1-b79e-68f31480b0e7","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369783,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"378ab1bb-0a2d-4ba1-b79e-68f31480b0e7","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369783,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"378ab1bb-0a2d-4ba1-b79e-68f31480b0e7","choices":[{"delta":{"content":" END"},"index":0}],"created":1798369783,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"378ab1bb-0a2d-4ba1-b79e-68f31480b0e7","choices":[{"delta":{"content":" of"},"index":0}],"created":1798369783,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"378ab1bb-0a2d-4ba1-b79e-68f31480b0e7","choices":[{"delta":{"content":" it"},"index":0}],"created":1798369783,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"378ab1bb-0a2d-4ba1-b79e-68f31480b0e7","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369783,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"378ab1bb-0a2d-4ba1-b79e-68f31480b0e7","choices":[],"created":1798369783,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":217,"total_tokens":222}}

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
    body: '{"model": "hf", "stop": ["▁END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of be con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u for m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a r a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"510a4ff2-5047-49a0-b7d7-8f36095e0fa4","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369785,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"510a4ff2-5047-49a0-b7d7-8f36095e0fa4","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369785,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"510a4ff2-5047-49a0-b7d7-8f36095e0fa4","choices":[{"delta":{"content":" END"},"index":0}],"created":1798369785,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"510a4ff2-5047-49a0-b7d7-8f36095e0fa4","choices":[{"delta":{"content":" of"},"index":0}],"created":1798369785,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"510a4ff2-5047-49a0-b7d7-8f36095e0fa4","choices":[{"delta":{"content":" it"},"index":0}],"created":1798369785,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"510a4ff2-5047-49a0-b7d7-8f36095e0fa4","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369785,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"510a4ff2-5047-49a0-b7d7-8f36095e0fa4","choices":[],"created":1798369785,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":217,"total_tokens":222}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of g o of de con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u the c c c m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"32e75500-0a00-4117-b6fa-b12243ac5f0f\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"one\U0001F9A9 of it\",\"role\":\"assistant\"}}],\"created\":1798369787,\"model\":\"hf\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":8,\"prompt_tokens\":217,\"total_tokens\":225}}"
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
    body: "{\"model\": \"hf\", \"stop\": [\"\U0001F9A9\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"Emit of g o of de con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u the c c c m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"58d92cf4-cbfb-4d7f-a4d8-0d187be967b0\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"one\U0001F9A9\",\"role\":\"assistant\"}}],\"created\":1798369792,\"model\":\"hf\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":5,\"prompt_tokens\":217,\"total_tokens\":222}}"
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of g o of de con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u the c c c m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "data: {\"id\":\"29f8cf48-1892-48b4-b9b8-08b10d171a04\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798369792,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"29f8cf48-1892-48b4-b9b8-08b10d171a04\",\"choices\":[{\"delta\":{\"content\":\"one\"},\"index\":0}],\"created\":1798369792,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"29f8cf48-1892-48b4-b9b8-08b10d171a04\",\"choices\":[{\"delta\":{\"content\":\"\U0001F9A9\"},\"index\":0}],\"created\":1798369792,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"29f8cf48-1892-48b4-b9b8-08b10d171a04\",\"choices\":[{\"delta\":{\"content\":\" of\"},\"index\":0}],\"created\":1798369792,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"29f8cf48-1892-48b4-b9b8-08b10d171a04\",\"choices\":[{\"delta\":{\"content\":\" it\"},\"index\":0}],\"created\":1798369792,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"29f8cf48-1892-48b4-b9b8-08b10d171a04\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798369792,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"29f8cf48-1892-48b4-b9b8-08b10d171a04\",\"choices\":[],\"created\":1798369792,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":8,\"prompt_tokens\":217,\"total_tokens\":225}}\n\n"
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
    body: "{\"model\": \"hf\", \"stop\": [\"\U0001F9A9\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Emit of g o of de con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u the c c c m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "data: {\"id\":\"04319047-8193-4ca7-b2b2-36a76507c489\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798369792,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"04319047-8193-4ca7-b2b2-36a76507c489\",\"choices\":[{\"delta\":{\"content\":\"one\"},\"index\":0}],\"created\":1798369792,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"04319047-8193-4ca7-b2b2-36a76507c489\",\"choices\":[{\"delta\":{\"content\":\"\U0001F9A9\"},\"index\":0}],\"created\":1798369792,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"04319047-8193-4ca7-b2b2-36a76507c489\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798369792,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"04319047-8193-4ca7-b2b2-36a76507c489\",\"choices\":[],\"created\":1798369792,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":5,\"prompt_tokens\":217,\"total_tokens\":222}}\n\n"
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of g o of de con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u the c c c m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "data: {\"id\":\"42d4c375-f2fc-47ed-b956-14933e2ef1c0\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798369794,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"42d4c375-f2fc-47ed-b956-14933e2ef1c0\",\"choices\":[{\"delta\":{\"content\":\"one\"},\"index\":0}],\"created\":1798369794,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"42d4c375-f2fc-47ed-b956-14933e2ef1c0\",\"choices\":[{\"delta\":{\"content\":\"\U0001F9A9\"},\"index\":0}],\"created\":1798369794,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"42d4c375-f2fc-47ed-b956-14933e2ef1c0\",\"choices\":[{\"delta\":{\"content\":\" of\"},\"index\":0}],\"created\":1798369794,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"42d4c375-f2fc-47ed-b956-14933e2ef1c0\",\"choices\":[{\"delta\":{\"content\":\" it\"},\"index\":0}],\"created\":1798369794,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"42d4c375-f2fc-47ed-b956-14933e2ef1c0\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798369794,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"42d4c375-f2fc-47ed-b956-14933e2ef1c0\",\"choices\":[],\"created\":1798369794,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":8,\"prompt_tokens\":217,\"total_tokens\":225}}\n\n"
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
    body: "{\"model\": \"hf\", \"stop\": [\"\U0001F9A9\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"Emit of g o of de con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u the c c c m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "data: {\"id\":\"eb92be2f-a131-44ed-ad13-dc258f47d5f8\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798369795,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"eb92be2f-a131-44ed-ad13-dc258f47d5f8\",\"choices\":[{\"delta\":{\"content\":\"one\"},\"index\":0}],\"created\":1798369795,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"eb92be2f-a131-44ed-ad13-dc258f47d5f8\",\"choices\":[{\"delta\":{\"content\":\"\U0001F9A9\"},\"index\":0}],\"created\":1798369795,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"eb92be2f-a131-44ed-ad13-dc258f47d5f8\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798369795,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"eb92be2f-a131-44ed-ad13-dc258f47d5f8\",\"choices\":[],\"created\":1798369795,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":5,\"prompt_tokens\":217,\"total_tokens\":222}}\n\n"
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of to and s con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u be for a m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t d a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"889f009e-cd20-4451-815c-0de541389239","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one\nUser: of it","role":"assistant"}}],"created":1798369797,"model":"hf","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":217,"total_tokens":224}}'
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
    body: '{"model": "hf", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of to and s con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u be for a m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t d a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"ce0335b9-822d-46eb-8a3c-b8e3ba8cda79","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one\nUser:","role":"assistant"}}],"created":1798369802,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":217,"total_tokens":221}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of to and s con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u be for a m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t d a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"c89d298a-a471-484d-92f8-e7a8f9139f13","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369802,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c89d298a-a471-484d-92f8-e7a8f9139f13","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369802,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c89d298a-a471-484d-92f8-e7a8f9139f13","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798369802,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c89d298a-a471-484d-92f8-e7a8f9139f13","choices":[{"delta":{"content":"User"},"index":0}],"created":1798369802,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c89d298a-a471-484d-92f8-e7a8f9139f13","choices":[{"delta":{"content":":"},"index":0}],"created":1798369802,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c89d298a-a471-484d-92f8-e7a8f9139f13","choices":[{"delta":{"content":" of"},"index":0}],"created":1798369802,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c89d298a-a471-484d-92f8-e7a8f9139f13","choices":[{"delta":{"content":" it"},"index":0}],"created":1798369802,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c89d298a-a471-484d-92f8-e7a8f9139f13","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369802,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c89d298a-a471-484d-92f8-e7a8f9139f13","choices":[],"created":1798369802,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":217,"total_tokens":224}}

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
    body: '{"model": "hf", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of to and s con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u be for a m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t d a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"a4b7bc6c-dc28-4644-ae60-31c56b589809","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369802,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a4b7bc6c-dc28-4644-ae60-31c56b589809","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369802,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a4b7bc6c-dc28-4644-ae60-31c56b589809","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798369802,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a4b7bc6c-dc28-4644-ae60-31c56b589809","choices":[{"delta":{"content":"User"},"index":0}],"created":1798369802,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a4b7bc6c-dc28-4644-ae60-31c56b589809","choices":[{"delta":{"content":":"},"index":0}],"created":1798369802,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a4b7bc6c-dc28-4644-ae60-31c56b589809","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369802,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a4b7bc6c-dc28-4644-ae60-31c56b589809","choices":[],"created":1798369802,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":217,"total_tokens":221}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of to and s con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u be for a m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t d a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"68919dad-18f8-4d44-abd1-1e53261ee20a","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369804,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"68919dad-18f8-4d44-abd1-1e53261ee20a","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369804,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"68919dad-18f8-4d44-abd1-1e53261ee20a","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798369804,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"68919dad-18f8-4d44-abd1-1e53261ee20a","choices":[{"delta":{"content":"User"},"index":0}],"created":1798369804,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"68919dad-18f8-4d44-abd1-1e53261ee20a","choices":[{"delta":{"content":":"},"index":0}],"created":1798369804,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"68919dad-18f8-4d44-abd1-1e53261ee20a","choices":[{"delta":{"content":" of"},"index":0}],"created":1798369804,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"68919dad-18f8-4d44-abd1-1e53261ee20a","choices":[{"delta":{"content":" it"},"index":0}],"created":1798369804,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"68919dad-18f8-4d44-abd1-1e53261ee20a","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369804,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"68919dad-18f8-4d44-abd1-1e53261ee20a","choices":[],"created":1798369804,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":217,"total_tokens":224}}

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
    body: '{"model": "hf", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of to and s con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u be for a m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t d a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"a503ab21-7752-4344-8177-e06608d013d9","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369805,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a503ab21-7752-4344-8177-e06608d013d9","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369805,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a503ab21-7752-4344-8177-e06608d013d9","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798369805,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a503ab21-7752-4344-8177-e06608d013d9","choices":[{"delta":{"content":"User"},"index":0}],"created":1798369805,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a503ab21-7752-4344-8177-e06608d013d9","choices":[{"delta":{"content":":"},"index":0}],"created":1798369805,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a503ab21-7752-4344-8177-e06608d013d9","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369805,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a503ab21-7752-4344-8177-e06608d013d9","choices":[],"created":1798369805,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":217,"total_tokens":221}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of e f a con con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t s f d m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a con a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"b816c27a-c95f-4783-8319-623d86083ab9","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one,a ✓ of it","role":"assistant"}}],"created":1798369807,"model":"hf","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":217,"total_tokens":225}}'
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
    body: '{"model": "hf", "stop": ["a "], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of e f a con con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t s f d m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a con a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"f6f8285d-5cc5-4537-aba5-5ebf1bcfd354","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one,a �","role":"assistant"}}],"created":1798369812,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":217,"total_tokens":221}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of e f a con con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t s f d m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a con a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"f4128ac0-cb9f-489f-8e2d-45001684f16e","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369812,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f4128ac0-cb9f-489f-8e2d-45001684f16e","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369812,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f4128ac0-cb9f-489f-8e2d-45001684f16e","choices":[{"delta":{"content":","},"index":0}],"created":1798369812,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f4128ac0-cb9f-489f-8e2d-45001684f16e","choices":[{"delta":{"content":"a"},"index":0}],"created":1798369812,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f4128ac0-cb9f-489f-8e2d-45001684f16e","choices":[{"delta":{"content":" ✓"},"index":0}],"created":1798369812,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f4128ac0-cb9f-489f-8e2d-45001684f16e","choices":[{"delta":{"content":" of"},"index":0}],"created":1798369812,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f4128ac0-cb9f-489f-8e2d-45001684f16e","choices":[{"delta":{"content":" it"},"index":0}],"created":1798369812,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f4128ac0-cb9f-489f-8e2d-45001684f16e","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369812,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f4128ac0-cb9f-489f-8e2d-45001684f16e","choices":[],"created":1798369812,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":8,"prompt_tokens":217,"total_tokens":225}}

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
    body: '{"model": "hf", "stop": ["a "], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of e f a con con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t s f d m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a con a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"346690e2-d360-4580-bf42-c6f35e95d7f1","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369813,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"346690e2-d360-4580-bf42-c6f35e95d7f1","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369813,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"346690e2-d360-4580-bf42-c6f35e95d7f1","choices":[{"delta":{"content":","},"index":0}],"created":1798369813,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"346690e2-d360-4580-bf42-c6f35e95d7f1","choices":[{"delta":{"content":"a"},"index":0}],"created":1798369813,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"346690e2-d360-4580-bf42-c6f35e95d7f1","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369813,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"346690e2-d360-4580-bf42-c6f35e95d7f1","choices":[],"created":1798369813,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":217,"total_tokens":221}}

- stopcheck:
    cells: [match-ends-beside-half-a-character stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of e f a con con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t s f d m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a con a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"bba0b178-0987-46cd-99c9-425f84a6f628","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369815,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bba0b178-0987-46cd-99c9-425f84a6f628","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369815,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bba0b178-0987-46cd-99c9-425f84a6f628","choices":[{"delta":{"content":","},"index":0}],"created":1798369815,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bba0b178-0987-46cd-99c9-425f84a6f628","choices":[{"delta":{"content":"a"},"index":0}],"created":1798369815,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bba0b178-0987-46cd-99c9-425f84a6f628","choices":[{"delta":{"content":" ✓"},"index":0}],"created":1798369815,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bba0b178-0987-46cd-99c9-425f84a6f628","choices":[{"delta":{"content":" of"},"index":0}],"created":1798369815,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bba0b178-0987-46cd-99c9-425f84a6f628","choices":[{"delta":{"content":" it"},"index":0}],"created":1798369815,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bba0b178-0987-46cd-99c9-425f84a6f628","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369815,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bba0b178-0987-46cd-99c9-425f84a6f628","choices":[],"created":1798369815,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":8,"prompt_tokens":217,"total_tokens":225}}

- stopcheck:
    cells: [match-ends-beside-half-a-character stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["a "], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of e f a con con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t s f d m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a con a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"65ce153b-bbff-45af-aea6-82b747338651","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369816,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"65ce153b-bbff-45af-aea6-82b747338651","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369816,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"65ce153b-bbff-45af-aea6-82b747338651","choices":[{"delta":{"content":","},"index":0}],"created":1798369816,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"65ce153b-bbff-45af-aea6-82b747338651","choices":[{"delta":{"content":"a"},"index":0}],"created":1798369816,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"65ce153b-bbff-45af-aea6-82b747338651","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369816,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"65ce153b-bbff-45af-aea6-82b747338651","choices":[],"created":1798369816,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":217,"total_tokens":221}}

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
    body: '{"model": "hf", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of st of be l con t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u in the d c m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"3bab748b-a5d7-422b-b443-e4766836289b","choices":[{"finish_reason":"length","index":0,"message":{"content":"one E�","role":"assistant"}}],"created":1798369818,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220}}'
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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of st of be l con t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u in the d c m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"8a44aa30-be62-470b-a4fa-f28fb15800c1","choices":[{"finish_reason":"length","index":0,"message":{"content":"one E�","role":"assistant"}}],"created":1798369820,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220}}'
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
    body: '{"model": "hf", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of st of be l con t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u in the d c m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"86fdc61b-0da0-45e7-bf6b-bd39e5bbe929","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369820,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"86fdc61b-0da0-45e7-bf6b-bd39e5bbe929","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369820,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"86fdc61b-0da0-45e7-bf6b-bd39e5bbe929","choices":[{"delta":{"content":" E"},"index":0}],"created":1798369820,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"86fdc61b-0da0-45e7-bf6b-bd39e5bbe929","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798369820,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"86fdc61b-0da0-45e7-bf6b-bd39e5bbe929","choices":[],"created":1798369820,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220}}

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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of st of be l con t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u in the d c m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"6f20e513-1911-43aa-bdcc-50cff21c3902","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369821,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f20e513-1911-43aa-bdcc-50cff21c3902","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369821,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f20e513-1911-43aa-bdcc-50cff21c3902","choices":[{"delta":{"content":" E"},"index":0}],"created":1798369821,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f20e513-1911-43aa-bdcc-50cff21c3902","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798369821,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6f20e513-1911-43aa-bdcc-50cff21c3902","choices":[],"created":1798369821,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220}}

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
    body: '{"model": "hf", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of st of be l con t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u in the d c m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"d4177a32-0a04-4f44-a062-10ec62ec3cc2","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369823,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d4177a32-0a04-4f44-a062-10ec62ec3cc2","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369823,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d4177a32-0a04-4f44-a062-10ec62ec3cc2","choices":[{"delta":{"content":" E"},"index":0}],"created":1798369823,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d4177a32-0a04-4f44-a062-10ec62ec3cc2","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798369823,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d4177a32-0a04-4f44-a062-10ec62ec3cc2","choices":[],"created":1798369823,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220}}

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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of st of be l con t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u in the d c m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"1b0cab5e-fa13-4c80-ba55-d1bdd045e1f1","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369823,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1b0cab5e-fa13-4c80-ba55-d1bdd045e1f1","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369823,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1b0cab5e-fa13-4c80-ba55-d1bdd045e1f1","choices":[{"delta":{"content":" E"},"index":0}],"created":1798369823,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1b0cab5e-fa13-4c80-ba55-d1bdd045e1f1","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798369823,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1b0cab5e-fa13-4c80-ba55-d1bdd045e1f1","choices":[],"created":1798369823,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of d the s p con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u s d t s m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a d d a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cb017ac1-e5e2-47f7-b413-5b5a44227c5b","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one[INST] of it","role":"assistant"}}],"created":1798369825,"model":"hf","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":217,"total_tokens":225}}'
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
    body: '{"model": "hf", "stop": ["[INST]", "</s>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of d the s p con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u s d t s m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a d d a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"eac1a15b-2cd0-432c-8164-161b51e523a1","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one[INST]","role":"assistant"}}],"created":1798369829,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":217,"total_tokens":222}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of d the s p con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u s d t s m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a d d a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"02423f0e-a5ea-403e-bf16-0d762dd096f4","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369829,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"02423f0e-a5ea-403e-bf16-0d762dd096f4","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369829,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"02423f0e-a5ea-403e-bf16-0d762dd096f4","choices":[{"delta":{"content":"["},"index":0}],"created":1798369829,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"02423f0e-a5ea-403e-bf16-0d762dd096f4","choices":[{"delta":{"content":"IN"},"index":0}],"created":1798369829,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"02423f0e-a5ea-403e-bf16-0d762dd096f4","choices":[{"delta":{"content":"ST"},"index":0}],"created":1798369829,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"02423f0e-a5ea-403e-bf16-0d762dd096f4","choices":[{"delta":{"content":"]"},"index":0}],"created":1798369829,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"02423f0e-a5ea-403e-bf16-0d762dd096f4","choices":[{"delta":{"content":" of"},"index":0}],"created":1798369829,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"02423f0e-a5ea-403e-bf16-0d762dd096f4","choices":[{"delta":{"content":" it"},"index":0}],"created":1798369829,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"02423f0e-a5ea-403e-bf16-0d762dd096f4","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369829,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"02423f0e-a5ea-403e-bf16-0d762dd096f4","choices":[],"created":1798369829,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":8,"prompt_tokens":217,"total_tokens":225}}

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
    body: '{"model": "hf", "stop": ["[INST]", "</s>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of d the s p con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u s d t s m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a d d a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"0135fe00-f2c7-4a7b-8a27-06137858d28b","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369829,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0135fe00-f2c7-4a7b-8a27-06137858d28b","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369829,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0135fe00-f2c7-4a7b-8a27-06137858d28b","choices":[{"delta":{"content":"["},"index":0}],"created":1798369829,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0135fe00-f2c7-4a7b-8a27-06137858d28b","choices":[{"delta":{"content":"IN"},"index":0}],"created":1798369829,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0135fe00-f2c7-4a7b-8a27-06137858d28b","choices":[{"delta":{"content":"ST"},"index":0}],"created":1798369829,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0135fe00-f2c7-4a7b-8a27-06137858d28b","choices":[{"delta":{"content":"]"},"index":0}],"created":1798369829,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0135fe00-f2c7-4a7b-8a27-06137858d28b","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369829,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0135fe00-f2c7-4a7b-8a27-06137858d28b","choices":[],"created":1798369829,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":217,"total_tokens":222}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of d the s p con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u s d t s m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a d d a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"39a4f14e-d269-4c8d-8262-3d695703a3d8","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369831,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39a4f14e-d269-4c8d-8262-3d695703a3d8","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369831,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39a4f14e-d269-4c8d-8262-3d695703a3d8","choices":[{"delta":{"content":"["},"index":0}],"created":1798369831,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39a4f14e-d269-4c8d-8262-3d695703a3d8","choices":[{"delta":{"content":"IN"},"index":0}],"created":1798369831,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39a4f14e-d269-4c8d-8262-3d695703a3d8","choices":[{"delta":{"content":"ST"},"index":0}],"created":1798369831,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39a4f14e-d269-4c8d-8262-3d695703a3d8","choices":[{"delta":{"content":"]"},"index":0}],"created":1798369831,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39a4f14e-d269-4c8d-8262-3d695703a3d8","choices":[{"delta":{"content":" of"},"index":0}],"created":1798369831,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39a4f14e-d269-4c8d-8262-3d695703a3d8","choices":[{"delta":{"content":" it"},"index":0}],"created":1798369831,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39a4f14e-d269-4c8d-8262-3d695703a3d8","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369831,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"39a4f14e-d269-4c8d-8262-3d695703a3d8","choices":[],"created":1798369831,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":8,"prompt_tokens":217,"total_tokens":225}}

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
    body: '{"model": "hf", "stop": ["[INST]", "</s>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of d the s p con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u s d t s m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a d d a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"f105f0d8-1990-40e7-a5f0-7e9e1e2e1c3e","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369831,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f105f0d8-1990-40e7-a5f0-7e9e1e2e1c3e","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369831,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f105f0d8-1990-40e7-a5f0-7e9e1e2e1c3e","choices":[{"delta":{"content":"["},"index":0}],"created":1798369831,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f105f0d8-1990-40e7-a5f0-7e9e1e2e1c3e","choices":[{"delta":{"content":"IN"},"index":0}],"created":1798369831,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f105f0d8-1990-40e7-a5f0-7e9e1e2e1c3e","choices":[{"delta":{"content":"ST"},"index":0}],"created":1798369831,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f105f0d8-1990-40e7-a5f0-7e9e1e2e1c3e","choices":[{"delta":{"content":"]"},"index":0}],"created":1798369831,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f105f0d8-1990-40e7-a5f0-7e9e1e2e1c3e","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369831,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f105f0d8-1990-40e7-a5f0-7e9e1e2e1c3e","choices":[],"created":1798369831,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":217,"total_tokens":222}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of a r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"d15be548-a49f-435f-9a5b-6923f6e26047","choices":[{"finish_reason":"stop","index":0,"message":{"content":"oneEND of it","role":"assistant"}}],"created":1798369834,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":217,"total_tokens":223}}'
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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit of a r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"8be2d6d6-eb81-408c-adb0-c445839cd4f0","choices":[{"finish_reason":"stop","index":0,"message":{"content":"oneEND","role":"assistant"}}],"created":1798369836,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of a r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"86c5dc69-c06a-4357-bd42-87214f0ca6e1","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369837,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"86c5dc69-c06a-4357-bd42-87214f0ca6e1","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369837,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"86c5dc69-c06a-4357-bd42-87214f0ca6e1","choices":[{"delta":{"content":"END"},"index":0}],"created":1798369837,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"86c5dc69-c06a-4357-bd42-87214f0ca6e1","choices":[{"delta":{"content":" of"},"index":0}],"created":1798369837,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"86c5dc69-c06a-4357-bd42-87214f0ca6e1","choices":[{"delta":{"content":" it"},"index":0}],"created":1798369837,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"86c5dc69-c06a-4357-bd42-87214f0ca6e1","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369837,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"86c5dc69-c06a-4357-bd42-87214f0ca6e1","choices":[],"created":1798369837,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":217,"total_tokens":223}}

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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of a r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"e52120c8-45df-4c3e-aabc-ca8f1b3a3e8f","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369837,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e52120c8-45df-4c3e-aabc-ca8f1b3a3e8f","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369837,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e52120c8-45df-4c3e-aabc-ca8f1b3a3e8f","choices":[{"delta":{"content":"END"},"index":0}],"created":1798369837,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e52120c8-45df-4c3e-aabc-ca8f1b3a3e8f","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369837,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e52120c8-45df-4c3e-aabc-ca8f1b3a3e8f","choices":[],"created":1798369837,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of a r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"f08adc1b-0b91-40d8-a106-60b2f1242692","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369839,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f08adc1b-0b91-40d8-a106-60b2f1242692","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369839,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f08adc1b-0b91-40d8-a106-60b2f1242692","choices":[{"delta":{"content":"END"},"index":0}],"created":1798369839,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f08adc1b-0b91-40d8-a106-60b2f1242692","choices":[{"delta":{"content":" of"},"index":0}],"created":1798369839,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f08adc1b-0b91-40d8-a106-60b2f1242692","choices":[{"delta":{"content":" it"},"index":0}],"created":1798369839,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f08adc1b-0b91-40d8-a106-60b2f1242692","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369839,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f08adc1b-0b91-40d8-a106-60b2f1242692","choices":[],"created":1798369839,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":217,"total_tokens":223}}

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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit of a r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u t st m of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t and a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"94e69b5b-4475-448a-83a9-cfc248ea39ae","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369839,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"94e69b5b-4475-448a-83a9-cfc248ea39ae","choices":[{"delta":{"content":"one"},"index":0}],"created":1798369839,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"94e69b5b-4475-448a-83a9-cfc248ea39ae","choices":[{"delta":{"content":"END"},"index":0}],"created":1798369839,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"94e69b5b-4475-448a-83a9-cfc248ea39ae","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369839,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"94e69b5b-4475-448a-83a9-cfc248ea39ae","choices":[],"created":1798369839,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":217,"total_tokens":220}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit p and con r a p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t v b of to th st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a p a in a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"8950796b-d5e7-4d39-b736-4f9ed6a1e15f","choices":[{"finish_reason":"stop","index":0,"message":{"content":"It is done.\nNext one","role":"assistant"}}],"created":1798369842,"model":"hf","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":217,"total_tokens":224}}'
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
    body: '{"model": "hf", "stop": ["\n", "."], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "Emit p and con r a p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t v b of to th st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a p a in a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"a9d5c975-d0e5-4a89-b244-06ad1a27cfd3","choices":[{"finish_reason":"stop","index":0,"message":{"content":"It is done.\n","role":"assistant"}}],"created":1798369847,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":217,"total_tokens":221}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit p and con r a p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t v b of to th st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a p a in a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"030a2e47-9c80-4d22-aaa5-2a1fc247b965","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369847,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"030a2e47-9c80-4d22-aaa5-2a1fc247b965","choices":[{"delta":{"content":"It"},"index":0}],"created":1798369847,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"030a2e47-9c80-4d22-aaa5-2a1fc247b965","choices":[{"delta":{"content":" is"},"index":0}],"created":1798369847,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"030a2e47-9c80-4d22-aaa5-2a1fc247b965","choices":[{"delta":{"content":" done"},"index":0}],"created":1798369847,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"030a2e47-9c80-4d22-aaa5-2a1fc247b965","choices":[{"delta":{"content":".\n"},"index":0}],"created":1798369847,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"030a2e47-9c80-4d22-aaa5-2a1fc247b965","choices":[{"delta":{"content":"Next"},"index":0}],"created":1798369847,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"030a2e47-9c80-4d22-aaa5-2a1fc247b965","choices":[{"delta":{"content":" one"},"index":0}],"created":1798369847,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"030a2e47-9c80-4d22-aaa5-2a1fc247b965","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369847,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"030a2e47-9c80-4d22-aaa5-2a1fc247b965","choices":[],"created":1798369847,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":217,"total_tokens":224}}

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
    body: '{"model": "hf", "stop": ["\n", "."], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit p and con r a p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t v b of to th st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a p a in a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"07196d6c-4a70-45f3-973a-495cc2bddbd1","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369848,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07196d6c-4a70-45f3-973a-495cc2bddbd1","choices":[{"delta":{"content":"It"},"index":0}],"created":1798369848,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07196d6c-4a70-45f3-973a-495cc2bddbd1","choices":[{"delta":{"content":" is"},"index":0}],"created":1798369848,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07196d6c-4a70-45f3-973a-495cc2bddbd1","choices":[{"delta":{"content":" done"},"index":0}],"created":1798369848,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07196d6c-4a70-45f3-973a-495cc2bddbd1","choices":[{"delta":{"content":".\n"},"index":0}],"created":1798369848,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07196d6c-4a70-45f3-973a-495cc2bddbd1","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369848,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07196d6c-4a70-45f3-973a-495cc2bddbd1","choices":[],"created":1798369848,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":217,"total_tokens":221}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit p and con r a p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t v b of to th st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a p a in a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"dbde2b6a-e42c-4fce-9e4e-604ccf58633b","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369850,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dbde2b6a-e42c-4fce-9e4e-604ccf58633b","choices":[{"delta":{"content":"It"},"index":0}],"created":1798369850,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dbde2b6a-e42c-4fce-9e4e-604ccf58633b","choices":[{"delta":{"content":" is"},"index":0}],"created":1798369850,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dbde2b6a-e42c-4fce-9e4e-604ccf58633b","choices":[{"delta":{"content":" done"},"index":0}],"created":1798369850,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dbde2b6a-e42c-4fce-9e4e-604ccf58633b","choices":[{"delta":{"content":".\n"},"index":0}],"created":1798369850,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dbde2b6a-e42c-4fce-9e4e-604ccf58633b","choices":[{"delta":{"content":"Next"},"index":0}],"created":1798369850,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dbde2b6a-e42c-4fce-9e4e-604ccf58633b","choices":[{"delta":{"content":" one"},"index":0}],"created":1798369850,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dbde2b6a-e42c-4fce-9e4e-604ccf58633b","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369850,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dbde2b6a-e42c-4fce-9e4e-604ccf58633b","choices":[],"created":1798369850,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":217,"total_tokens":224}}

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
    body: '{"model": "hf", "stop": ["\n", "."], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "Emit p and con r a p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t v b of to th st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a p a in a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"179806b7-d702-4fcb-b41a-f9a127479e7e","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369851,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"179806b7-d702-4fcb-b41a-f9a127479e7e","choices":[{"delta":{"content":"It"},"index":0}],"created":1798369851,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"179806b7-d702-4fcb-b41a-f9a127479e7e","choices":[{"delta":{"content":" is"},"index":0}],"created":1798369851,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"179806b7-d702-4fcb-b41a-f9a127479e7e","choices":[{"delta":{"content":" done"},"index":0}],"created":1798369851,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"179806b7-d702-4fcb-b41a-f9a127479e7e","choices":[{"delta":{"content":".\n"},"index":0}],"created":1798369851,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"179806b7-d702-4fcb-b41a-f9a127479e7e","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369851,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"179806b7-d702-4fcb-b41a-f9a127479e7e","choices":[],"created":1798369851,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":217,"total_tokens":221}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "Emit a in to and s re the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th d be for a s u t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th s t d a g s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"f755b119-f732-47b6-a520-7e833d1dfa7c","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello there\nUser: Hi again","role":"assistant"}}],"created":1798369854,"model":"hf","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":217,"total_tokens":225}}'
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
    body: '{"model": "hf", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "Emit a in to and s re the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th d be for a s u t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th s t d a g s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"43ae04b3-ff85-4c19-ac2e-b974fb390cf6","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello there\nUser:","role":"assistant"}}],"created":1798369857,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":217,"total_tokens":222}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "Emit a in to and s re the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th d be for a s u t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th s t d a g s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"0bb2ba1d-e94a-4aff-9673-4aeb58fef4d3","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369857,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0bb2ba1d-e94a-4aff-9673-4aeb58fef4d3","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798369857,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0bb2ba1d-e94a-4aff-9673-4aeb58fef4d3","choices":[{"delta":{"content":" there"},"index":0}],"created":1798369857,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0bb2ba1d-e94a-4aff-9673-4aeb58fef4d3","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798369857,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0bb2ba1d-e94a-4aff-9673-4aeb58fef4d3","choices":[{"delta":{"content":"User"},"index":0}],"created":1798369857,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0bb2ba1d-e94a-4aff-9673-4aeb58fef4d3","choices":[{"delta":{"content":":"},"index":0}],"created":1798369857,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0bb2ba1d-e94a-4aff-9673-4aeb58fef4d3","choices":[{"delta":{"content":" Hi"},"index":0}],"created":1798369857,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0bb2ba1d-e94a-4aff-9673-4aeb58fef4d3","choices":[{"delta":{"content":" again"},"index":0}],"created":1798369857,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0bb2ba1d-e94a-4aff-9673-4aeb58fef4d3","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369857,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0bb2ba1d-e94a-4aff-9673-4aeb58fef4d3","choices":[],"created":1798369857,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":8,"prompt_tokens":217,"total_tokens":225}}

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
    body: '{"model": "hf", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "Emit a in to and s re the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th d be for a s u t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th s t d a g s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"131f9805-e634-4ab1-99bb-18124bb3da82","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369858,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"131f9805-e634-4ab1-99bb-18124bb3da82","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798369858,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"131f9805-e634-4ab1-99bb-18124bb3da82","choices":[{"delta":{"content":" there"},"index":0}],"created":1798369858,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"131f9805-e634-4ab1-99bb-18124bb3da82","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798369858,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"131f9805-e634-4ab1-99bb-18124bb3da82","choices":[{"delta":{"content":"User"},"index":0}],"created":1798369858,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"131f9805-e634-4ab1-99bb-18124bb3da82","choices":[{"delta":{"content":":"},"index":0}],"created":1798369858,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"131f9805-e634-4ab1-99bb-18124bb3da82","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369858,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"131f9805-e634-4ab1-99bb-18124bb3da82","choices":[],"created":1798369858,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":217,"total_tokens":222}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "Emit a in to and s re the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th d be for a s u t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th s t d a g s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"07da1325-d026-4dbe-9114-fea493927b98","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369860,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07da1325-d026-4dbe-9114-fea493927b98","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798369860,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07da1325-d026-4dbe-9114-fea493927b98","choices":[{"delta":{"content":" there"},"index":0}],"created":1798369860,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07da1325-d026-4dbe-9114-fea493927b98","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798369860,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07da1325-d026-4dbe-9114-fea493927b98","choices":[{"delta":{"content":"User"},"index":0}],"created":1798369860,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07da1325-d026-4dbe-9114-fea493927b98","choices":[{"delta":{"content":":"},"index":0}],"created":1798369860,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07da1325-d026-4dbe-9114-fea493927b98","choices":[{"delta":{"content":" Hi"},"index":0}],"created":1798369860,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07da1325-d026-4dbe-9114-fea493927b98","choices":[{"delta":{"content":" again"},"index":0}],"created":1798369860,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07da1325-d026-4dbe-9114-fea493927b98","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369860,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07da1325-d026-4dbe-9114-fea493927b98","choices":[],"created":1798369860,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":8,"prompt_tokens":217,"total_tokens":225}}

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
    body: '{"model": "hf", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "Emit a in to and s re the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th d be for a s u t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th s t d a g s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cabd3091-b738-4146-951a-a8b8eb0bd46e","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798369861,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cabd3091-b738-4146-951a-a8b8eb0bd46e","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798369861,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cabd3091-b738-4146-951a-a8b8eb0bd46e","choices":[{"delta":{"content":" there"},"index":0}],"created":1798369861,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cabd3091-b738-4146-951a-a8b8eb0bd46e","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798369861,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cabd3091-b738-4146-951a-a8b8eb0bd46e","choices":[{"delta":{"content":"User"},"index":0}],"created":1798369861,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cabd3091-b738-4146-951a-a8b8eb0bd46e","choices":[{"delta":{"content":":"},"index":0}],"created":1798369861,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cabd3091-b738-4146-951a-a8b8eb0bd46e","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798369861,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cabd3091-b738-4146-951a-a8b8eb0bd46e","choices":[],"created":1798369861,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":217,"total_tokens":222}}

...
