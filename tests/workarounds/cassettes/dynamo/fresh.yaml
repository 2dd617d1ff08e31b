# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: dynamo, protocol: openai-chat, model: scripted, version: 1.6.1 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-30T06:40:21Z', release: 4}
  exchanges: 45
  cells:
    order-of-marks whole:
      fingerprint: d20a9b70b4e5
      recording: 0
      way: scripted
      stops:
      - [., '"']
      backing: {list-order-wins: 1}
    order-of-marks whole 0 counter-test:
      fingerprint: d20a9b70b4e5
      recording: 0
      way: scripted
      stops:
      - ['"', .]
      varies: {cell: order-of-marks whole, attempt: 0, code: counter-test, mode: whole}
    order-of-marks whole 0 list-order:
      fingerprint: d20a9b70b4e5
      recording: 0
      way: scripted
      stops:
      - ['"', .]
      varies: {cell: order-of-marks whole, attempt: 0, code: list-order, mode: whole, case: '{"id":"order-of-marks","emits":["He"," said"," no","\"."," Then"],"stop":["\"","."]}'}
    order-of-marks whole 0 several-stops:
      fingerprint: d20a9b70b4e5
      recording: 0
      way: scripted
      stops:
      - ['"']
      varies: {cell: order-of-marks whole, attempt: 0, code: several-stops, mode: whole, case: '{"id":"order-of-marks","emits":["He"," said"," no","\"."," Then"],"stop":["\""]}'}
    order-of-marks whole 0 inside-token:
      fingerprint: d20a9b70b4e5
      recording: 0
      way: scripted
      stops:
      - [., '"']
      varies: {cell: order-of-marks whole, attempt: 0, code: inside-token, mode: whole, case: '{"id":"order-of-marks","emits":[{"bytes":"4865"},{"bytes":"2073616964"},{"bytes":"206e6f"},{"bytes":"22"},{"bytes":"2e"},{"bytes":"205468656e"}],"stop":[".","\""]}'}
    order-of-marks whole 0 other-tokens:
      fingerprint: d20a9b70b4e5
      recording: 0
      way: scripted
      stops:
      - [., '"']
      varies: {cell: order-of-marks whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"order-of-marks","emits":[{"bytes":"4865"},{"bytes":"2073616964"},{"bytes":"206e6f"},{"bytes":"22"},{"bytes":"2e"},{"bytes":"205468656e"}],"stop":[".","\""]}'}
    order-of-marks whole 0 stop-text:
      fingerprint: d20a9b70b4e5
      recording: 0
      way: scripted
      stops:
      - [C, B]
      varies: {cell: order-of-marks whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"order-of-marks","emits":[{"bytes":"4865"},{"bytes":"2073616964"},{"bytes":"206e6f"},{"bytes":"4243"},{"bytes":"205468656e"}],"stop":["C","B"]}'}
    order-of-marks whole 0 stop-text 0 counter-test:
      fingerprint: d20a9b70b4e5
      recording: 0
      way: scripted
      stops:
      - [B, C]
      varies: {cell: order-of-marks whole 0 stop-text, attempt: 0, code: counter-test, mode: whole}
    order-of-marks stream:
      fingerprint: d20a9b70b4e5
      recording: 0
      way: scripted
      stops:
      - [., '"']
      backing: {list-order-wins: 3}
    order-of-marks stream 0 counter-test:
      fingerprint: d20a9b70b4e5
      recording: 0
      way: scripted
      stops:
      - ['"', .]
      varies: {cell: order-of-marks stream, attempt: 0, code: counter-test, mode: stream}
    order-of-overlap whole:
      fingerprint: 624025830cd1
      recording: 0
      way: scripted
      stops:
      - - "\ndef"
        - "\n\n"
    order-of-overlap whole 0 counter-test:
      fingerprint: 624025830cd1
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
        - "\ndef"
      varies: {cell: order-of-overlap whole, attempt: 0, code: counter-test, mode: whole}
    order-of-overlap whole 0 list-order:
      fingerprint: 624025830cd1
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
        - "\ndef"
      varies: {cell: order-of-overlap whole, attempt: 0, code: list-order, mode: whole, case: '{"id":"order-of-overlap","emits":["pass","\n\ndef"," main"],"stop":["\n\n","\ndef"]}'}
    order-of-overlap whole 0 several-stops:
      fingerprint: 624025830cd1
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
      varies: {cell: order-of-overlap whole, attempt: 0, code: several-stops, mode: whole, case: '{"id":"order-of-overlap","emits":["pass","\n\ndef"," main"],"stop":["\n\n"]}'}
    order-of-overlap whole 0 inside-token:
      fingerprint: 624025830cd1
      recording: 0
      way: scripted
      stops:
      - - "\ndef"
        - "\n\n"
      varies: {cell: order-of-overlap whole, attempt: 0, code: inside-token, mode: whole, case: '{"id":"order-of-overlap","emits":[{"bytes":"70617373"},{"bytes":"0a0a"},{"bytes":"646566"},{"bytes":"206d61696e"}],"stop":["\ndef","\n\n"]}'}
    order-of-overlap whole 0 other-tokens:
      fingerprint: 624025830cd1
      recording: 0
      way: scripted
      stops:
      - - "\ndef"
        - "\n\n"
      varies: {cell: order-of-overlap whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"order-of-overlap","emits":[{"bytes":"70617373"},{"bytes":"0a"},{"bytes":"0a"},{"bytes":"646566"},{"bytes":"206d61696e"}],"stop":["\ndef","\n\n"]}'}
    order-of-overlap whole 0 stop-text:
      fingerprint: 624025830cd1
      recording: 0
      way: scripted
      stops:
      - [BCGH, BB]
      varies: {cell: order-of-overlap whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"order-of-overlap","emits":[{"bytes":"70617373"},{"bytes":"4242434748"},{"bytes":"206d61696e"}],"stop":["BCGH","BB"]}'}
    order-of-overlap whole 0 stop-text 0 counter-test:
      fingerprint: 624025830cd1
      recording: 0
      way: scripted
      stops:
      - [BB, BCGH]
      varies: {cell: order-of-overlap whole 0 stop-text, attempt: 0, code: counter-test, mode: whole}
    order-of-overlap stream:
      fingerprint: 624025830cd1
      recording: 0
      way: scripted
      stops:
      - - "\ndef"
        - "\n\n"
      backing: {list-order-wins: 2}
    order-of-overlap stream 0 counter-test:
      fingerprint: 624025830cd1
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
        - "\ndef"
      varies: {cell: order-of-overlap stream, attempt: 0, code: counter-test, mode: stream}
    stop-in-call whole:
      fingerprint: 05f77b6100fd
      recording: 0
      way: scripted
      stops:
      - ['###']
    stop-in-call stream:
      fingerprint: 05f77b6100fd
      recording: 0
      way: scripted
      stops:
      - ['###']
      backing: {cut-call-looks-whole: 1}
    limit-before-argument whole:
      fingerprint: 2262d987501b
      recording: 0
      way: scripted
      stops:
      - []
    limit-before-argument stream:
      fingerprint: 2262d987501b
      recording: 0
      way: scripted
      stops:
      - []
    limit-in-call whole:
      fingerprint: 0f3ff0aad87e
      recording: 0
      way: scripted
      stops:
      - []
    limit-in-call stream:
      fingerprint: 0f3ff0aad87e
      recording: 0
      way: scripted
      stops:
      - []
    limit-after-argument whole:
      fingerprint: f96f9bbd4cea
      recording: 0
      way: scripted
      stops:
      - []
    limit-after-argument stream:
      fingerprint: f96f9bbd4cea
      recording: 0
      way: scripted
      stops:
      - []
    call-with-unused-stop whole:
      fingerprint: c83f93ada084
      recording: 0
      way: scripted
      stops:
      - ['Final Answer to the question:']
    call-with-unused-stop stream:
      fingerprint: c83f93ada084
      recording: 0
      way: scripted
      stops:
      - ['Final Answer to the question:']
interactions:
- stopcheck:
    cells: [order-of-marks whole, order-of-marks whole 0 list-order, order-of-marks whole 0 several-stops]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vuaswccccccccccccccccccccccccccccccccccccccccccc56oc5cccccccccccccccccccccccccccccccccccccccccccxdif5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wuvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovreb3333333333333333333333333333333333333333333yixpqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-725da3a3-486e-4875-bd5c-bd2233812c0a","choices":[{"index":0,"message":{"content":"He said no\". Then","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798612823,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [order-of-marks whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [".", "\""], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vuaswccccccccccccccccccccccccccccccccccccccccccc56oc5cccccccccccccccccccccccccccccccccccccccccccxdif5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wuvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovreb3333333333333333333333333333333333333333333yixpqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-46d6e644-8c28-4701-a11b-5126ffd6126b","choices":[{"index":0,"message":{"content":"He said no\"","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798612823,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [order-of-marks whole 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\"", "."], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vuaswccccccccccccccccccccccccccccccccccccccccccc56oc5cccccccccccccccccccccccccccccccccccccccccccxdif5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wuvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovreb3333333333333333333333333333333333333333333yixpqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-ca68b0d4-0635-4637-8d29-a7ee2409de17","choices":[{"index":0,"message":{"content":"He said no","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798612823,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [order-of-marks whole 0 list-order]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\"", "."], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vuaswccccccccccccccccccccccccccccccccccccccccccc56oc5cccccccccccccccccccccccccccccccccccccccccccxdif5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wuvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovreb3333333333333333333333333333333333333333333yixpqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-3a225b7c-66fd-4f97-9608-b3dd876eefd0","choices":[{"index":0,"message":{"content":"He said no","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798612824,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [order-of-marks whole 0 several-stops]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\""], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vuaswccccccccccccccccccccccccccccccccccccccccccc56oc5cccccccccccccccccccccccccccccccccccccccccccxdif5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wuvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovreb3333333333333333333333333333333333333333333yixpqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-6c827f13-8086-4dc9-9338-bdad1007094e","choices":[{"index":0,"message":{"content":"He said no","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798612824,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [order-of-marks whole 0 inside-token, order-of-marks whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vua5kwcccccccccccccccccccccccccccccccccccccccccc56o6r5ccccccccccccccccccccccccccccccccccccccccccxdih35rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wgjvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovrd3b333333333333333333333333333333333333333333yixfgqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-4f0caa81-5b6c-476a-b62b-f4d2f9a6b783","choices":[{"index":0,"message":{"content":"He said no\". Then","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798612824,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [order-of-marks whole 0 inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [".", "\""], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vua5kwcccccccccccccccccccccccccccccccccccccccccc56o6r5ccccccccccccccccccccccccccccccccccccccccccxdih35rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wgjvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovrd3b333333333333333333333333333333333333333333yixfgqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-f81675cf-ca22-4898-b8c8-6f527004b06c","choices":[{"index":0,"message":{"content":"He said no","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798612824,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [order-of-marks whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [".", "\""], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vua5kwcccccccccccccccccccccccccccccccccccccccccc56o6r5ccccccccccccccccccccccccccccccccccccccccccxdih35rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wgjvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovrd3b333333333333333333333333333333333333333333yixfgqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-66baab5e-97ac-4f9c-8068-f6e5e0f5c4ec","choices":[{"index":0,"message":{"content":"He said no","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798612824,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [order-of-marks whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vuacwccccccccccccccccccccccccccccccccccccccccccc56on5cccccccccccccccccccccccccccccccccccccccccccxdii5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wsvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovrib3333333333333333333333333333333333333333333yix3qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-2daf5a55-ddde-4bc8-9a78-7ff5e4c5468a","choices":[{"index":0,"message":{"content":"He said noBC Then","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798612824,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [order-of-marks whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["C", "B"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vuacwccccccccccccccccccccccccccccccccccccccccccc56on5cccccccccccccccccccccccccccccccccccccccccccxdii5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wsvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovrib3333333333333333333333333333333333333333333yix3qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-b1881f9c-8dda-4fec-a773-ef7dff8f4b86","choices":[{"index":0,"message":{"content":"He said noB","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798612824,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [order-of-marks whole 0 stop-text 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["B", "C"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vuacwccccccccccccccccccccccccccccccccccccccccccc56on5cccccccccccccccccccccccccccccccccccccccccccxdii5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wsvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovrib3333333333333333333333333333333333333333333yix3qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-c0660edd-8ea2-449b-9924-ca6e91e9d84f","choices":[{"index":0,"message":{"content":"He said no","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798612824,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [order-of-marks stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "vuaswccccccccccccccccccccccccccccccccccccccccccc56oc5cccccccccccccccccccccccccccccccccccccccccccxdif5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wuvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovreb3333333333333333333333333333333333333333333yixpqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-63fdfb96-29c3-4d95-989d-3264e2ae4af0","choices":[{"index":0,"delta":{"content":"He","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798612823,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-63fdfb96-29c3-4d95-989d-3264e2ae4af0","choices":[{"index":0,"delta":{"content":" said"},"finish_reason":null,"logprobs":null}],"created":1798612823,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-63fdfb96-29c3-4d95-989d-3264e2ae4af0","choices":[{"index":0,"delta":{"content":" no"},"finish_reason":null,"logprobs":null}],"created":1798612823,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-63fdfb96-29c3-4d95-989d-3264e2ae4af0","choices":[{"index":0,"delta":{"content":"\"."},"finish_reason":null,"logprobs":null}],"created":1798612823,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-63fdfb96-29c3-4d95-989d-3264e2ae4af0","choices":[{"index":0,"delta":{"content":" Then"},"finish_reason":null,"logprobs":null}],"created":1798612823,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-63fdfb96-29c3-4d95-989d-3264e2ae4af0","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798612823,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-63fdfb96-29c3-4d95-989d-3264e2ae4af0","choices":[],"created":1798612823,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [order-of-marks stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [".", "\""], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "vuaswccccccccccccccccccccccccccccccccccccccccccc56oc5cccccccccccccccccccccccccccccccccccccccccccxdif5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wuvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovreb3333333333333333333333333333333333333333333yixpqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-a8a79d70-14e2-4c5b-a8e5-1463da15ddb3","choices":[{"index":0,"delta":{"content":"He","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798612824,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a8a79d70-14e2-4c5b-a8e5-1463da15ddb3","choices":[{"index":0,"delta":{"content":" said"},"finish_reason":null,"logprobs":null}],"created":1798612824,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a8a79d70-14e2-4c5b-a8e5-1463da15ddb3","choices":[{"index":0,"delta":{"content":" no"},"finish_reason":null,"logprobs":null}],"created":1798612824,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a8a79d70-14e2-4c5b-a8e5-1463da15ddb3","choices":[{"index":0,"delta":{"content":"\""},"finish_reason":"stop","logprobs":null}],"created":1798612824,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a8a79d70-14e2-4c5b-a8e5-1463da15ddb3","choices":[],"created":1798612824,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [order-of-marks stream 0 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\"", "."], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "vuaswccccccccccccccccccccccccccccccccccccccccccc56oc5cccccccccccccccccccccccccccccccccccccccccccxdif5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wuvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovreb3333333333333333333333333333333333333333333yixpqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-910ee808-db39-450f-a8dc-f16a4bf00d87","choices":[{"index":0,"delta":{"content":"He","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798612824,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-910ee808-db39-450f-a8dc-f16a4bf00d87","choices":[{"index":0,"delta":{"content":" said"},"finish_reason":null,"logprobs":null}],"created":1798612824,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-910ee808-db39-450f-a8dc-f16a4bf00d87","choices":[{"index":0,"delta":{"content":" no"},"finish_reason":null,"logprobs":null}],"created":1798612824,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-910ee808-db39-450f-a8dc-f16a4bf00d87","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798612824,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-910ee808-db39-450f-a8dc-f16a4bf00d87","choices":[],"created":1798612824,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [order-of-overlap whole, order-of-overlap whole 0 list-order, order-of-overlap whole 0 several-stops]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "oorccccccccccccccccccccccccccccccccccccccccccccchitccccccccccccccccccccccccccccccccccccccccccccc4hqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7twbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbug7333333333333333333333333333333333333333333333lr4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-df20c5a4-5e44-4193-9706-9111959f9001","choices":[{"index":0,"message":{"content":"pass\n\ndef main","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798612823,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [order-of-overlap whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\ndef", "\n\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "oorccccccccccccccccccccccccccccccccccccccccccccchitccccccccccccccccccccccccccccccccccccccccccccc4hqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7twbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbug7333333333333333333333333333333333333333333333lr4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-0bc29805-add0-4e0d-aa4b-d697e22d22e6","choices":[{"index":0,"message":{"content":"pass\n","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798612823,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [order-of-overlap whole 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n\n", "\ndef"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "oorccccccccccccccccccccccccccccccccccccccccccccchitccccccccccccccccccccccccccccccccccccccccccccc4hqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7twbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbug7333333333333333333333333333333333333333333333lr4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-859cc888-01a0-4016-8e07-68cd62b2a362","choices":[{"index":0,"message":{"content":"pass","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798612823,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [order-of-overlap whole 0 list-order]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n\n", "\ndef"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "oorccccccccccccccccccccccccccccccccccccccccccccchitccccccccccccccccccccccccccccccccccccccccccccc4hqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7twbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbug7333333333333333333333333333333333333333333333lr4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-b90b9e7f-a1c8-40f8-bf2d-5c6e6987647a","choices":[{"index":0,"message":{"content":"pass","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798612824,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [order-of-overlap whole 0 several-stops]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "oorccccccccccccccccccccccccccccccccccccccccccccchitccccccccccccccccccccccccccccccccccccccccccccc4hqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7twbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbug7333333333333333333333333333333333333333333333lr4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-6dbe065e-5165-4aa9-9b27-9337fc603238","choices":[{"index":0,"message":{"content":"pass","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798612824,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [order-of-overlap whole 0 inside-token]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "oemrcccccccccccccccccccccccccccccccccccccccccccchnntcccccccccccccccccccccccccccccccccccccccccccc4h6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cgwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu2y733333333333333333333333333333333333333333333l2f4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-36f51229-1f33-4826-bb71-c8b32a5e5481","choices":[{"index":0,"message":{"content":"pass\n\ndef main","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798612824,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [order-of-overlap whole 0 inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\ndef", "\n\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "oemrcccccccccccccccccccccccccccccccccccccccccccchnntcccccccccccccccccccccccccccccccccccccccccccc4h6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cgwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu2y733333333333333333333333333333333333333333333l2f4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-6b7ed785-52bc-4e6c-80f3-aba017ef59ed","choices":[{"index":0,"message":{"content":"pass","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798612824,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [order-of-overlap whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ozzmrccccccccccccccccccccccccccccccccccccccccccchyyntccccccccccccccccccccccccccccccccccccccccccc4rr6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7uugwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu33y73333333333333333333333333333333333333333333laaf4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-4c759e18-d857-48b6-aa3f-e52a1f92a3e0","choices":[{"index":0,"message":{"content":"pass\n\ndef main","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798612824,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [order-of-overlap whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\ndef", "\n\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ozzmrccccccccccccccccccccccccccccccccccccccccccchyyntccccccccccccccccccccccccccccccccccccccccccc4rr6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7uugwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu33y73333333333333333333333333333333333333333333laaf4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-cb1895ae-1f09-44f5-a326-e9f061821860","choices":[{"index":0,"message":{"content":"pass","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798612824,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [order-of-overlap whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "oerccccccccccccccccccccccccccccccccccccccccccccchztccccccccccccccccccccccccccccccccccccccccccccc45qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7awbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbue7333333333333333333333333333333333333333333333lj4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-887af18c-2277-4cf2-b72f-37cf80297567","choices":[{"index":0,"message":{"content":"passBBCGH main","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798612824,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [order-of-overlap whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["BCGH", "BB"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "oerccccccccccccccccccccccccccccccccccccccccccccchztccccccccccccccccccccccccccccccccccccccccccccc45qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7awbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbue7333333333333333333333333333333333333333333333lj4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-d6dd71f3-5628-40ac-b1c8-6ba7b7fa7796","choices":[{"index":0,"message":{"content":"passB","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798612824,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [order-of-overlap whole 0 stop-text 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["BB", "BCGH"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "oerccccccccccccccccccccccccccccccccccccccccccccchztccccccccccccccccccccccccccccccccccccccccccccc45qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7awbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbue7333333333333333333333333333333333333333333333lj4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-ee3114aa-6fb9-4942-acc1-ccef85a3ba1d","choices":[{"index":0,"message":{"content":"pass","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798612824,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [order-of-overlap stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "oorccccccccccccccccccccccccccccccccccccccccccccchitccccccccccccccccccccccccccccccccccccccccccccc4hqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7twbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbug7333333333333333333333333333333333333333333333lr4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-7d0c3ce4-08de-4b8b-81f3-52e36a932633","choices":[{"index":0,"delta":{"content":"pass","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798612823,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7d0c3ce4-08de-4b8b-81f3-52e36a932633","choices":[{"index":0,"delta":{"content":"\n\ndef"},"finish_reason":null,"logprobs":null}],"created":1798612823,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7d0c3ce4-08de-4b8b-81f3-52e36a932633","choices":[{"index":0,"delta":{"content":" main"},"finish_reason":null,"logprobs":null}],"created":1798612823,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7d0c3ce4-08de-4b8b-81f3-52e36a932633","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798612823,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7d0c3ce4-08de-4b8b-81f3-52e36a932633","choices":[],"created":1798612823,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [order-of-overlap stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\ndef", "\n\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "oorccccccccccccccccccccccccccccccccccccccccccccchitccccccccccccccccccccccccccccccccccccccccccccc4hqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7twbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbug7333333333333333333333333333333333333333333333lr4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-f60e2bdd-03d6-4ed4-ae9b-35888598cc5c","choices":[{"index":0,"delta":{"content":"pass","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798612823,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f60e2bdd-03d6-4ed4-ae9b-35888598cc5c","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":"stop","logprobs":null}],"created":1798612823,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f60e2bdd-03d6-4ed4-ae9b-35888598cc5c","choices":[],"created":1798612823,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [order-of-overlap stream 0 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n\n", "\ndef"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "oorccccccccccccccccccccccccccccccccccccccccccccchitccccccccccccccccccccccccccccccccccccccccccccc4hqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7twbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbug7333333333333333333333333333333333333333333333lr4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-9853b799-03f5-4543-82c4-e8fd8b1b0766","choices":[{"index":0,"delta":{"content":"pass","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798612823,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9853b799-03f5-4543-82c4-e8fd8b1b0766","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798612823,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-9853b799-03f5-4543-82c4-e8fd8b1b0766","choices":[],"created":1798612823,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [stop-in-call whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "mzncnureoqkzhcccccccccccccccccccccccccccccccccccnyilqtsew5vyscccccccccccccccccccccccccccccccccccgr7zengg2rnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifckh5vwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m3727ds7q3y33333333333333333333333333333333333jaewz6y7qdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-79ab635f-d247-47fa-8ea1-aaadd848df85","choices":[{"index":0,"message":{"content":null,"refusal":null,"tool_calls":[{"id":"call-8b0eec66-dd7e-457f-9758-5f680f17b064","type":"function","function":{"name":"note","arguments":"{\"text\": \"red ### blue\"}"}}],"role":"assistant"},"finish_reason":"tool_calls","logprobs":null}],"created":1798612823,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":654,"completion_tokens":14,"total_tokens":668,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [stop-in-call whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["###"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "mzncnureoqkzhcccccccccccccccccccccccccccccccccccnyilqtsew5vyscccccccccccccccccccccccccccccccccccgr7zengg2rnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifckh5vwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m3727ds7q3y33333333333333333333333333333333333jaewz6y7qdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-ae689cb3-be78-4239-976f-47151ee9a431","choices":[{"index":0,"message":{"content":null,"refusal":null,"tool_calls":[{"id":"call-d1f73d76-10cf-493c-a0d0-ddcd9d673070","type":"function","function":{"name":"note","arguments":"{\"text\": \"red\"}"}}],"role":"assistant"},"finish_reason":"tool_calls","logprobs":null}],"created":1798612823,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":654,"completion_tokens":8,"total_tokens":662,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [stop-in-call stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mzncnureoqkzhcccccccccccccccccccccccccccccccccccnyilqtsew5vyscccccccccccccccccccccccccccccccccccgr7zengg2rnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifckh5vwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m3727ds7q3y33333333333333333333333333333333333jaewz6y7qdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-d97e445e-b598-4090-b63e-22348fdb83a4","choices":[{"index":0,"delta":{"content":"","tool_calls":[{"index":0,"id":"call-124f7eea-ce83-4669-8cc9-d89e357ff1dd","type":"function","function":{"name":"note","arguments":"{\"text\": \"red ### blue\"}"}}],"role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798612823,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d97e445e-b598-4090-b63e-22348fdb83a4","choices":[{"index":0,"delta":{},"finish_reason":"tool_calls","logprobs":null}],"created":1798612823,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d97e445e-b598-4090-b63e-22348fdb83a4","choices":[],"created":1798612823,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":654,"completion_tokens":14,"total_tokens":668,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [stop-in-call stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["###"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mzncnureoqkzhcccccccccccccccccccccccccccccccccccnyilqtsew5vyscccccccccccccccccccccccccccccccccccgr7zengg2rnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifckh5vwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m3727ds7q3y33333333333333333333333333333333333jaewz6y7qdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-11f8cec2-c208-48c6-afb5-893a330603e5","choices":[{"index":0,"delta":{"content":"","tool_calls":[{"index":0,"id":"call-93ae3235-aee7-42c7-b6f9-c24eb2b037be","type":"function","function":{"name":"note","arguments":"{\"text\": \"red\"}"}}],"role":"assistant"},"finish_reason":"tool_calls","logprobs":null}],"created":1798612824,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-11f8cec2-c208-48c6-afb5-893a330603e5","choices":[],"created":1798612824,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":654,"completion_tokens":8,"total_tokens":662,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [limit-before-argument whole, limit-in-call whole, limit-after-argument whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "mzncnurho2qkzhccccccccccccccccccccccccccccccccccnyilqts4wt5vysccccccccccccccccccccccccccccccccccgr7zengt2mrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcko5wvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m37275sh7q3y3333333333333333333333333333333333jaewz6ygqddiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-89405a61-c6c8-4d1e-8972-677cab177cec","choices":[{"index":0,"message":{"content":null,"refusal":null,"tool_calls":[{"id":"call-861ffe9d-4594-41ce-9a6e-42be38a82f6f","type":"function","function":{"name":"note","arguments":"{\"text\": \"red green blue cyan\"}"}}],"role":"assistant"},"finish_reason":"tool_calls","logprobs":null}],"created":1798612823,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":654,"completion_tokens":15,"total_tokens":669,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [limit-before-argument whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "mzncnurho2qkzhccccccccccccccccccccccccccccccccccnyilqts4wt5vysccccccccccccccccccccccccccccccccccgr7zengt2mrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcko5wvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m37275sh7q3y3333333333333333333333333333333333jaewz6ygqddiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-312f9b3c-bf0a-4260-959a-b826071eb95a","choices":[{"index":0,"message":{"content":null,"refusal":null,"tool_calls":[{"id":"call-c03e6ea6-69cc-4bc4-91bf-86b045dc344e","type":"function","function":{"name":"","arguments":"{}"}}],"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798612823,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":654,"completion_tokens":3,"total_tokens":657,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [limit-before-argument stream, limit-in-call stream, limit-after-argument stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mzncnurho2qkzhccccccccccccccccccccccccccccccccccnyilqts4wt5vysccccccccccccccccccccccccccccccccccgr7zengt2mrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcko5wvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m37275sh7q3y3333333333333333333333333333333333jaewz6ygqddiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-27d5cd95-150c-4a82-9853-2e7b4da67e80","choices":[{"index":0,"delta":{"content":"","tool_calls":[{"index":0,"id":"call-dc65317c-2f61-4d74-9f1f-171c3cb55a51","type":"function","function":{"name":"note","arguments":"{\"text\": \"red green blue cyan\"}"}}],"role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798612823,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-27d5cd95-150c-4a82-9853-2e7b4da67e80","choices":[{"index":0,"delta":{},"finish_reason":"tool_calls","logprobs":null}],"created":1798612823,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-27d5cd95-150c-4a82-9853-2e7b4da67e80","choices":[],"created":1798612823,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":654,"completion_tokens":15,"total_tokens":669,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [limit-before-argument stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mzncnurho2qkzhccccccccccccccccccccccccccccccccccnyilqts4wt5vysccccccccccccccccccccccccccccccccccgr7zengt2mrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcko5wvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m37275sh7q3y3333333333333333333333333333333333jaewz6ygqddiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-076dd7b0-9720-480c-b624-9ff036143e29","choices":[{"index":0,"delta":{"content":"","tool_calls":[{"index":0,"id":"call-d8e7ad3d-64a8-448a-a695-5f3109370c80","type":"function","function":{"name":"","arguments":"{}"}}],"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798612823,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-076dd7b0-9720-480c-b624-9ff036143e29","choices":[],"created":1798612823,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":654,"completion_tokens":3,"total_tokens":657,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [limit-in-call whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 8, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "mzncnurho2qkzhccccccccccccccccccccccccccccccccccnyilqts4wt5vysccccccccccccccccccccccccccccccccccgr7zengt2mrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcko5wvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m37275sh7q3y3333333333333333333333333333333333jaewz6ygqddiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-a9fe1754-65b7-48f4-ab42-cb5706219162","choices":[{"index":0,"message":{"content":null,"refusal":null,"tool_calls":[{"id":"call-af6b85a1-f61d-461e-abfb-7e117ea5a459","type":"function","function":{"name":"note","arguments":"{\"text\": \"red green\"}"}}],"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798612824,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":654,"completion_tokens":8,"total_tokens":662,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [limit-in-call stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 8, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mzncnurho2qkzhccccccccccccccccccccccccccccccccccnyilqts4wt5vysccccccccccccccccccccccccccccccccccgr7zengt2mrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcko5wvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m37275sh7q3y3333333333333333333333333333333333jaewz6ygqddiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-b62416e7-9eb4-426b-ac92-c1dc1c6f42ed","choices":[{"index":0,"delta":{"content":"","tool_calls":[{"index":0,"id":"call-7f1b1926-f631-4f85-8a2d-8159eaa9184b","type":"function","function":{"name":"note","arguments":"{\"text\": \"red green\"}"}}],"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798612824,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b62416e7-9eb4-426b-ac92-c1dc1c6f42ed","choices":[],"created":1798612824,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":654,"completion_tokens":8,"total_tokens":662,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [limit-after-argument whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 12, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "mzncnurho2qkzhccccccccccccccccccccccccccccccccccnyilqts4wt5vysccccccccccccccccccccccccccccccccccgr7zengt2mrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcko5wvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m37275sh7q3y3333333333333333333333333333333333jaewz6ygqddiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-f4db9e7e-382c-4249-8e46-c9d202e66106","choices":[{"index":0,"message":{"content":null,"refusal":null,"tool_calls":[{"id":"call-85ae3637-20bd-4c2d-93c3-90ebf53d02c6","type":"function","function":{"name":"note","arguments":"{\"text\": \"red green blue cyan\"}"}}],"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798612824,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":654,"completion_tokens":12,"total_tokens":666,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [limit-after-argument stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 12, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mzncnurho2qkzhccccccccccccccccccccccccccccccccccnyilqts4wt5vysccccccccccccccccccccccccccccccccccgr7zengt2mrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcko5wvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m37275sh7q3y3333333333333333333333333333333333jaewz6ygqddiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-09504333-868e-466f-834a-9b410ca052c0","choices":[{"index":0,"delta":{"content":"","tool_calls":[{"index":0,"id":"call-1989c0f8-a822-4554-8264-8416428b1def","type":"function","function":{"name":"note","arguments":"{\"text\": \"red green blue cyan\"}"}}],"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798612824,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-09504333-868e-466f-834a-9b410ca052c0","choices":[],"created":1798612824,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":654,"completion_tokens":12,"total_tokens":666,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [call-with-unused-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "mzncnurhqkzhccccccccccccccccccccccccccccccccccccnyilqts45vysccccccccccccccccccccccccccccccccccccgr7zengtrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifckovwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372757q3y333333333333333333333333333333333333jaewz6ygdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-a7ff879b-0cae-4882-8650-dc6b30ec1bbe","choices":[{"index":0,"message":{"content":null,"refusal":null,"tool_calls":[{"id":"call-8dd12547-3452-40c8-9971-99f30977a251","type":"function","function":{"name":"note","arguments":"{\"text\": \"red green\"}"}}],"role":"assistant"},"finish_reason":"tool_calls","logprobs":null}],"created":1798612824,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":654,"completion_tokens":13,"total_tokens":667,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [call-with-unused-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Final Answer to the question:"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "mzncnurhqkzhccccccccccccccccccccccccccccccccccccnyilqts45vysccccccccccccccccccccccccccccccccccccgr7zengtrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifckovwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372757q3y333333333333333333333333333333333333jaewz6ygdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-7bb513a2-0202-491c-9f9b-5e7a0af63c01","choices":[{"index":0,"message":{"content":null,"refusal":null,"tool_calls":[{"id":"call-fa87899a-2b87-41fd-9a1a-0322bd8c4dcc","type":"function","function":{"name":"note","arguments":"{\"text\": \"red green\"}"}}],"role":"assistant"},"finish_reason":"tool_calls","logprobs":null}],"created":1798612824,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":654,"completion_tokens":13,"total_tokens":667,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [call-with-unused-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mzncnurhqkzhccccccccccccccccccccccccccccccccccccnyilqts45vysccccccccccccccccccccccccccccccccccccgr7zengtrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifckovwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372757q3y333333333333333333333333333333333333jaewz6ygdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-2c011a49-a888-4e65-9680-40473090cde4","choices":[{"index":0,"delta":{"content":"","tool_calls":[{"index":0,"id":"call-a733cc7b-7bc6-413e-9637-f10a0ee23b31","type":"function","function":{"name":"note","arguments":"{\"text\": \"red green\"}"}}],"role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798612824,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2c011a49-a888-4e65-9680-40473090cde4","choices":[{"index":0,"delta":{},"finish_reason":"tool_calls","logprobs":null}],"created":1798612824,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2c011a49-a888-4e65-9680-40473090cde4","choices":[],"created":1798612824,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":654,"completion_tokens":13,"total_tokens":667,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [call-with-unused-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Final Answer to the question:"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mzncnurhqkzhccccccccccccccccccccccccccccccccccccnyilqts45vysccccccccccccccccccccccccccccccccccccgr7zengtrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifckovwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372757q3y333333333333333333333333333333333333jaewz6ygdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-de49288d-f328-44db-b5db-ec0d5c9376d3","choices":[{"index":0,"delta":{"content":"","tool_calls":[{"index":0,"id":"call-72c675be-2bdf-4a34-ac99-0bd089828cf7","type":"function","function":{"name":"note","arguments":"{\"text\": \"red green\"}"}}],"role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798612824,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-de49288d-f328-44db-b5db-ec0d5c9376d3","choices":[{"index":0,"delta":{},"finish_reason":"tool_calls","logprobs":null}],"created":1798612824,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-de49288d-f328-44db-b5db-ec0d5c9376d3","choices":[],"created":1798612824,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":654,"completion_tokens":13,"total_tokens":667,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

...
