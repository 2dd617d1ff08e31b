# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: sglang-router, protocol: openai-chat, model: scripted, version: '0.3.2 (with stopcheck''s worker, which ends each reply)', scripted: true, recorded_at: '2026-12-30T06:56:26Z', release: 4}
  exchanges: 29
  cells:
    order-of-marks whole:
      fingerprint: d20a9b70b4e5
      recording: 0
      way: scripted
      stops:
      - [., '"']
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
      backing: {list-order-wins: 2}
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
      backing: {list-order-wins: 1}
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
      backing: {list-order-wins: 3}
    order-of-overlap stream 0 counter-test:
      fingerprint: 624025830cd1
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
        - "\ndef"
      varies: {cell: order-of-overlap stream, attempt: 0, code: counter-test, mode: stream}
interactions:
- stopcheck:
    cells: [order-of-marks whole, order-of-marks whole 0 list-order, order-of-marks whole 0 several-stops]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vuaswccccccccccccccccccccccccccccccccccccccccccc56oc5cccccccccccccccccccccccccccccccccccccccccccxdif5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wuvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovreb3333333333333333333333333333333333333333333yixpqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-acf359da-e26c-4496-9e88-95617dfce6a1","object":"chat.completion","created":1798613789,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"He said no\". Then","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344},"system_fingerprint":"default"}'
- stopcheck:
    cells: [order-of-marks whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [".", "\""], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vuaswccccccccccccccccccccccccccccccccccccccccccc56oc5cccccccccccccccccccccccccccccccccccccccccccxdif5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wuvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovreb3333333333333333333333333333333333333333333yixpqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-0af19ddc-f91f-441b-968d-c1f37b2f0885","object":"chat.completion","created":1798613789,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"He said no\"","reasoning_content":null},"finish_reason":"stop","matched_stop":"\""}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342},"system_fingerprint":"default"}'
- stopcheck:
    cells: [order-of-marks whole 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\"", "."], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vuaswccccccccccccccccccccccccccccccccccccccccccc56oc5cccccccccccccccccccccccccccccccccccccccccccxdif5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wuvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovreb3333333333333333333333333333333333333333333yixpqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-9c9c9a58-b982-4c80-94e3-8d77bbbeb725","object":"chat.completion","created":1798613789,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"He said no","reasoning_content":null},"finish_reason":"stop","matched_stop":"\""}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342},"system_fingerprint":"default"}'
- stopcheck:
    cells: [order-of-marks whole 0 list-order]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\"", "."], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vuaswccccccccccccccccccccccccccccccccccccccccccc56oc5cccccccccccccccccccccccccccccccccccccccccccxdif5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wuvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovreb3333333333333333333333333333333333333333333yixpqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-61d6bf81-760c-467b-a7a8-4e7676a07a27","object":"chat.completion","created":1798613789,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"He said no","reasoning_content":null},"finish_reason":"stop","matched_stop":"\""}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342},"system_fingerprint":"default"}'
- stopcheck:
    cells: [order-of-marks whole 0 several-stops]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\""], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vuaswccccccccccccccccccccccccccccccccccccccccccc56oc5cccccccccccccccccccccccccccccccccccccccccccxdif5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wuvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovreb3333333333333333333333333333333333333333333yixpqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-b20c6b4c-8884-4275-8a4e-8961878a1282","object":"chat.completion","created":1798613789,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"He said no","reasoning_content":null},"finish_reason":"stop","matched_stop":"\""}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342},"system_fingerprint":"default"}'
- stopcheck:
    cells: [order-of-marks whole 0 inside-token, order-of-marks whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vua5kwcccccccccccccccccccccccccccccccccccccccccc56o6r5ccccccccccccccccccccccccccccccccccccccccccxdih35rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wgjvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovrd3b333333333333333333333333333333333333333333yixfgqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-dae54b5d-6bba-4a89-99f2-31e7309eba08","object":"chat.completion","created":1798613789,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"He said no\". Then","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345},"system_fingerprint":"default"}'
- stopcheck:
    cells: [order-of-marks whole 0 inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [".", "\""], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vua5kwcccccccccccccccccccccccccccccccccccccccccc56o6r5ccccccccccccccccccccccccccccccccccccccccccxdih35rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wgjvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovrd3b333333333333333333333333333333333333333333yixfgqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-0fd08d41-04cd-4dcc-bc2e-30915652bd51","object":"chat.completion","created":1798613789,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"He said no","reasoning_content":null},"finish_reason":"stop","matched_stop":"\""}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342},"system_fingerprint":"default"}'
- stopcheck:
    cells: [order-of-marks whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [".", "\""], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vua5kwcccccccccccccccccccccccccccccccccccccccccc56o6r5ccccccccccccccccccccccccccccccccccccccccccxdih35rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wgjvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovrd3b333333333333333333333333333333333333333333yixfgqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-3ecc1492-2cd7-46ae-8e25-7a84fda8737b","object":"chat.completion","created":1798613789,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"He said no","reasoning_content":null},"finish_reason":"stop","matched_stop":"\""}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342},"system_fingerprint":"default"}'
- stopcheck:
    cells: [order-of-marks whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vuacwccccccccccccccccccccccccccccccccccccccccccc56on5cccccccccccccccccccccccccccccccccccccccccccxdii5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wsvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovrib3333333333333333333333333333333333333333333yix3qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-3df85ad7-7670-4ed1-83c1-b74dc7628f2e","object":"chat.completion","created":1798613789,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"He said noBC Then","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344},"system_fingerprint":"default"}'
- stopcheck:
    cells: [order-of-marks whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["C", "B"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vuacwccccccccccccccccccccccccccccccccccccccccccc56on5cccccccccccccccccccccccccccccccccccccccccccxdii5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wsvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovrib3333333333333333333333333333333333333333333yix3qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-bfd4a33a-5ef9-4fbf-9aff-fb9acc155b73","object":"chat.completion","created":1798613789,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"He said noB","reasoning_content":null},"finish_reason":"stop","matched_stop":"B"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342},"system_fingerprint":"default"}'
- stopcheck:
    cells: [order-of-marks whole 0 stop-text 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["B", "C"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vuacwccccccccccccccccccccccccccccccccccccccccccc56on5cccccccccccccccccccccccccccccccccccccccccccxdii5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wsvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovrib3333333333333333333333333333333333333333333yix3qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-b5f64e25-51f5-4fcf-9771-520207cada58","object":"chat.completion","created":1798613789,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"He said no","reasoning_content":null},"finish_reason":"stop","matched_stop":"B"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342},"system_fingerprint":"default"}'
- stopcheck:
    cells: [order-of-marks stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "vuaswccccccccccccccccccccccccccccccccccccccccccc56oc5cccccccccccccccccccccccccccccccccccccccccccxdif5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wuvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovreb3333333333333333333333333333333333333333333yixpqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-14d76ec6-2a91-422d-aada-d50814f41e09","object":"chat.completion.chunk","created":1798613789,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-14d76ec6-2a91-422d-aada-d50814f41e09","object":"chat.completion.chunk","created":1798613789,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"He","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-14d76ec6-2a91-422d-aada-d50814f41e09","object":"chat.completion.chunk","created":1798613789,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" said","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-14d76ec6-2a91-422d-aada-d50814f41e09","object":"chat.completion.chunk","created":1798613789,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" no","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-14d76ec6-2a91-422d-aada-d50814f41e09","object":"chat.completion.chunk","created":1798613789,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\".","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-14d76ec6-2a91-422d-aada-d50814f41e09","object":"chat.completion.chunk","created":1798613789,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" Then","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-14d76ec6-2a91-422d-aada-d50814f41e09","object":"chat.completion.chunk","created":1798613789,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-14d76ec6-2a91-422d-aada-d50814f41e09","object":"chat.completion.chunk","created":1798613789,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}

        data: [DONE]

- stopcheck:
    cells: [order-of-marks stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [".", "\""], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "vuaswccccccccccccccccccccccccccccccccccccccccccc56oc5cccccccccccccccccccccccccccccccccccccccccccxdif5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wuvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovreb3333333333333333333333333333333333333333333yixpqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-ad81480a-8f51-4381-b3df-536d5c230821","object":"chat.completion.chunk","created":1798613789,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ad81480a-8f51-4381-b3df-536d5c230821","object":"chat.completion.chunk","created":1798613789,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"He","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ad81480a-8f51-4381-b3df-536d5c230821","object":"chat.completion.chunk","created":1798613789,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" said","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ad81480a-8f51-4381-b3df-536d5c230821","object":"chat.completion.chunk","created":1798613789,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" no","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ad81480a-8f51-4381-b3df-536d5c230821","object":"chat.completion.chunk","created":1798613789,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\"","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ad81480a-8f51-4381-b3df-536d5c230821","object":"chat.completion.chunk","created":1798613789,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"\""}]}

        data: {"id":"chatcmpl-ad81480a-8f51-4381-b3df-536d5c230821","object":"chat.completion.chunk","created":1798613789,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}

        data: [DONE]

- stopcheck:
    cells: [order-of-marks stream 0 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\"", "."], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "vuaswccccccccccccccccccccccccccccccccccccccccccc56oc5cccccccccccccccccccccccccccccccccccccccccccxdif5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wuvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovreb3333333333333333333333333333333333333333333yixpqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-87335c34-efa1-4a07-80ca-eb28d710a3d2","object":"chat.completion.chunk","created":1798613789,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-87335c34-efa1-4a07-80ca-eb28d710a3d2","object":"chat.completion.chunk","created":1798613789,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"He","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-87335c34-efa1-4a07-80ca-eb28d710a3d2","object":"chat.completion.chunk","created":1798613789,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" said","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-87335c34-efa1-4a07-80ca-eb28d710a3d2","object":"chat.completion.chunk","created":1798613789,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" no","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-87335c34-efa1-4a07-80ca-eb28d710a3d2","object":"chat.completion.chunk","created":1798613789,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"\""}]}

        data: {"id":"chatcmpl-87335c34-efa1-4a07-80ca-eb28d710a3d2","object":"chat.completion.chunk","created":1798613789,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}

        data: [DONE]

- stopcheck:
    cells: [order-of-overlap whole, order-of-overlap whole 0 list-order, order-of-overlap whole 0 several-stops]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "oorccccccccccccccccccccccccccccccccccccccccccccchitccccccccccccccccccccccccccccccccccccccccccccc4hqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7twbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbug7333333333333333333333333333333333333333333333lr4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-75444265-b446-481d-be67-f9a8d9a9177c","object":"chat.completion","created":1798613789,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"pass\n\ndef main","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342},"system_fingerprint":"default"}'
- stopcheck:
    cells: [order-of-overlap whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\ndef", "\n\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "oorccccccccccccccccccccccccccccccccccccccccccccchitccccccccccccccccccccccccccccccccccccccccccccc4hqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7twbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbug7333333333333333333333333333333333333333333333lr4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-56b39222-b703-457a-afdf-1252d1c5e872","object":"chat.completion","created":1798613789,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"pass\n","reasoning_content":null},"finish_reason":"stop","matched_stop":"\n\n"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340},"system_fingerprint":"default"}'
- stopcheck:
    cells: [order-of-overlap whole 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n\n", "\ndef"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "oorccccccccccccccccccccccccccccccccccccccccccccchitccccccccccccccccccccccccccccccccccccccccccccc4hqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7twbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbug7333333333333333333333333333333333333333333333lr4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-623f5e1d-72d1-4a82-8675-7cc02b369c36","object":"chat.completion","created":1798613789,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"pass","reasoning_content":null},"finish_reason":"stop","matched_stop":"\n\n"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340},"system_fingerprint":"default"}'
- stopcheck:
    cells: [order-of-overlap whole 0 list-order]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n\n", "\ndef"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "oorccccccccccccccccccccccccccccccccccccccccccccchitccccccccccccccccccccccccccccccccccccccccccccc4hqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7twbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbug7333333333333333333333333333333333333333333333lr4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-2fce466d-a031-4505-a603-de8fb59e0e9b","object":"chat.completion","created":1798613789,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"pass","reasoning_content":null},"finish_reason":"stop","matched_stop":"\n\n"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340},"system_fingerprint":"default"}'
- stopcheck:
    cells: [order-of-overlap whole 0 several-stops]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "oorccccccccccccccccccccccccccccccccccccccccccccchitccccccccccccccccccccccccccccccccccccccccccccc4hqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7twbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbug7333333333333333333333333333333333333333333333lr4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-66efab1d-e07f-4352-b949-4dd4724280bf","object":"chat.completion","created":1798613789,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"pass","reasoning_content":null},"finish_reason":"stop","matched_stop":"\n\n"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340},"system_fingerprint":"default"}'
- stopcheck:
    cells: [order-of-overlap whole 0 inside-token]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "oemrcccccccccccccccccccccccccccccccccccccccccccchnntcccccccccccccccccccccccccccccccccccccccccccc4h6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cgwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu2y733333333333333333333333333333333333333333333l2f4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-f27e4645-8aad-4725-b455-ce2b2ee62cbb","object":"chat.completion","created":1798613789,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"pass\n\ndef main","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343},"system_fingerprint":"default"}'
- stopcheck:
    cells: [order-of-overlap whole 0 inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\ndef", "\n\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "oemrcccccccccccccccccccccccccccccccccccccccccccchnntcccccccccccccccccccccccccccccccccccccccccccc4h6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cgwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu2y733333333333333333333333333333333333333333333l2f4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-11e8481c-6840-4feb-9c27-ef62b35bde2e","object":"chat.completion","created":1798613789,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"pass","reasoning_content":null},"finish_reason":"stop","matched_stop":"\n\n"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340},"system_fingerprint":"default"}'
- stopcheck:
    cells: [order-of-overlap whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ozzmrccccccccccccccccccccccccccccccccccccccccccchyyntccccccccccccccccccccccccccccccccccccccccccc4rr6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7uugwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu33y73333333333333333333333333333333333333333333laaf4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-2ff68bf1-7a11-48ac-9c08-8435782f32ef","object":"chat.completion","created":1798613789,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"pass\n\ndef main","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344},"system_fingerprint":"default"}'
- stopcheck:
    cells: [order-of-overlap whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\ndef", "\n\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ozzmrccccccccccccccccccccccccccccccccccccccccccchyyntccccccccccccccccccccccccccccccccccccccccccc4rr6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7uugwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu33y73333333333333333333333333333333333333333333laaf4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-ae13b08e-0f6a-4d39-b285-d09e3a12d62e","object":"chat.completion","created":1798613789,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"pass","reasoning_content":null},"finish_reason":"stop","matched_stop":"\n\n"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341},"system_fingerprint":"default"}'
- stopcheck:
    cells: [order-of-overlap whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "oerccccccccccccccccccccccccccccccccccccccccccccchztccccccccccccccccccccccccccccccccccccccccccccc45qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7awbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbue7333333333333333333333333333333333333333333333lj4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-829f70f6-0066-499d-adcb-a38a0809ab48","object":"chat.completion","created":1798613789,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"passBBCGH main","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342},"system_fingerprint":"default"}'
- stopcheck:
    cells: [order-of-overlap whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["BCGH", "BB"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "oerccccccccccccccccccccccccccccccccccccccccccccchztccccccccccccccccccccccccccccccccccccccccccccc45qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7awbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbue7333333333333333333333333333333333333333333333lj4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-68806389-b043-45ce-9639-d708537ca147","object":"chat.completion","created":1798613789,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"passB","reasoning_content":null},"finish_reason":"stop","matched_stop":"BB"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340},"system_fingerprint":"default"}'
- stopcheck:
    cells: [order-of-overlap whole 0 stop-text 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["BB", "BCGH"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "oerccccccccccccccccccccccccccccccccccccccccccccchztccccccccccccccccccccccccccccccccccccccccccccc45qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7awbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbue7333333333333333333333333333333333333333333333lj4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-1a0f4db5-c1dd-475d-90ff-999a6fd3a34f","object":"chat.completion","created":1798613789,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"pass","reasoning_content":null},"finish_reason":"stop","matched_stop":"BB"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340},"system_fingerprint":"default"}'
- stopcheck:
    cells: [order-of-overlap stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "oorccccccccccccccccccccccccccccccccccccccccccccchitccccccccccccccccccccccccccccccccccccccccccccc4hqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7twbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbug7333333333333333333333333333333333333333333333lr4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-544fa8c6-d9f1-4502-a765-c78de29ec8ea","object":"chat.completion.chunk","created":1798613789,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-544fa8c6-d9f1-4502-a765-c78de29ec8ea","object":"chat.completion.chunk","created":1798613789,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"pass","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-544fa8c6-d9f1-4502-a765-c78de29ec8ea","object":"chat.completion.chunk","created":1798613789,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n\ndef","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-544fa8c6-d9f1-4502-a765-c78de29ec8ea","object":"chat.completion.chunk","created":1798613789,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" main","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-544fa8c6-d9f1-4502-a765-c78de29ec8ea","object":"chat.completion.chunk","created":1798613789,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-544fa8c6-d9f1-4502-a765-c78de29ec8ea","object":"chat.completion.chunk","created":1798613789,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}

        data: [DONE]

- stopcheck:
    cells: [order-of-overlap stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\ndef", "\n\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "oorccccccccccccccccccccccccccccccccccccccccccccchitccccccccccccccccccccccccccccccccccccccccccccc4hqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7twbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbug7333333333333333333333333333333333333333333333lr4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-1ecee06d-da85-4830-9f36-cf776f17c95d","object":"chat.completion.chunk","created":1798613789,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1ecee06d-da85-4830-9f36-cf776f17c95d","object":"chat.completion.chunk","created":1798613789,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"pass","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1ecee06d-da85-4830-9f36-cf776f17c95d","object":"chat.completion.chunk","created":1798613789,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1ecee06d-da85-4830-9f36-cf776f17c95d","object":"chat.completion.chunk","created":1798613789,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"\n\n"}]}

        data: {"id":"chatcmpl-1ecee06d-da85-4830-9f36-cf776f17c95d","object":"chat.completion.chunk","created":1798613789,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}

        data: [DONE]

- stopcheck:
    cells: [order-of-overlap stream 0 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n\n", "\ndef"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "oorccccccccccccccccccccccccccccccccccccccccccccchitccccccccccccccccccccccccccccccccccccccccccccc4hqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7twbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbug7333333333333333333333333333333333333333333333lr4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-9a0dc591-d344-4db8-b515-79ad9a392b0d","object":"chat.completion.chunk","created":1798613789,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9a0dc591-d344-4db8-b515-79ad9a392b0d","object":"chat.completion.chunk","created":1798613789,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"pass","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9a0dc591-d344-4db8-b515-79ad9a392b0d","object":"chat.completion.chunk","created":1798613789,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"\n\n"}]}

        data: {"id":"chatcmpl-9a0dc591-d344-4db8-b515-79ad9a392b0d","object":"chat.completion.chunk","created":1798613789,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}

        data: [DONE]

...
