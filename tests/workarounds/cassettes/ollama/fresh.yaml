# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: ollama, protocol: openai-chat, model: scripted, version: 0.24.0, scripted: true, recorded_at: '2026-12-30T06:37:49Z', release: 4}
  exchanges: 55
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
      backing: {list-order-wins: 2}
    order-of-overlap stream 0 counter-test:
      fingerprint: 624025830cd1
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
        - "\ndef"
      varies: {cell: order-of-overlap stream, attempt: 0, code: counter-test, mode: stream}
    tag-start-alone whole:
      fingerprint: 45abb8361ec3
      recording: 0
      way: scripted
      stops:
      - []
      backing: {held-text-lost: 1}
    tag-start-alone whole 0 tag-start:
      fingerprint: 45abb8361ec3
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: tag-start-alone whole, attempt: 0, code: tag-start, mode: whole, case: '{"id":"tag-start-alone","emits":[{"bytes":"41"},{"bytes":"7468"}],"stop":[]}'}
    tag-start-alone stream:
      fingerprint: 45abb8361ec3
      recording: 0
      way: scripted
      stops:
      - []
      backing: {held-text-lost: 2}
    tag-start-before-match whole:
      fingerprint: cef994a60bd5
      recording: 0
      way: scripted
      stops:
      - ['###']
    tag-start-before-match whole 0 tag-start:
      fingerprint: cef994a60bd5
      recording: 0
      way: scripted
      stops:
      - ['###']
      varies: {cell: tag-start-before-match whole, attempt: 0, code: tag-start, mode: whole, case: '{"id":"tag-start-before-match","emits":[{"bytes":"41"},{"bytes":"74"},{"bytes":"232323"},{"bytes":"206d6f7265"}],"stop":["###"]}'}
    tag-start-before-match whole 0 other-tokens:
      fingerprint: cef994a60bd5
      recording: 0
      way: scripted
      stops:
      - ['###']
      varies: {cell: tag-start-before-match whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"tag-start-before-match","emits":[{"bytes":"3c"},{"bytes":"74"},{"bytes":"23"},{"bytes":"23"},{"bytes":"23"},{"bytes":"206d6f7265"}],"stop":["###"]}'}
    tag-start-before-match whole 0 stop-text:
      fingerprint: cef994a60bd5
      recording: 0
      way: scripted
      stops:
      - [AAA]
      varies: {cell: tag-start-before-match whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"tag-start-before-match","emits":[{"bytes":"3c"},{"bytes":"74"},{"bytes":"414141"},{"bytes":"206d6f7265"}],"stop":["AAA"]}'}
    tag-start-before-match stream:
      fingerprint: cef994a60bd5
      recording: 0
      way: scripted
      stops:
      - ['###']
      backing: {held-text-lost: 3}
    stop-first-in-reasoning whole:
      fingerprint: ce02b390b3fa
      recording: 0
      way: scripted
      stops:
      - ['Action:']
    stop-first-in-reasoning stream:
      fingerprint: ce02b390b3fa
      recording: 0
      way: scripted
      stops:
      - ['Action:']
    stop-in-a-marker whole:
      fingerprint: b82a0d53282d
      recording: 0
      way: scripted
      stops:
      - [k>, '|>', l>, 'K]']
    stop-in-a-marker stream:
      fingerprint: b82a0d53282d
      recording: 0
      way: scripted
      stops:
      - [k>, '|>', l>, 'K]']
    limit-in-opening whole:
      fingerprint: bfa778a8c50a
      recording: 0
      way: scripted
      stops:
      - []
    limit-in-opening stream:
      fingerprint: bfa778a8c50a
      recording: 0
      way: scripted
      stops:
      - []
interactions:
- stopcheck:
    cells: [order-of-marks whole, order-of-marks whole 0 list-order, order-of-marks whole 0 several-stops]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vuaswccccccccccccccccccccccccccccccccccccccccccc56oc5cccccccccccccccccccccccccccccccccccccccccccxdif5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wuvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovreb3333333333333333333333333333333333333333333yixpqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-830","object":"chat.completion","created":1798612671,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"He said no\". Then"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}
- stopcheck:
    cells: [order-of-marks whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [".", "\""], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vuaswccccccccccccccccccccccccccccccccccccccccccc56oc5cccccccccccccccccccccccccccccccccccccccccccxdif5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wuvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovreb3333333333333333333333333333333333333333333yixpqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-91","object":"chat.completion","created":1798612671,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"He said no\""},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}
- stopcheck:
    cells: [order-of-marks whole 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\"", "."], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vuaswccccccccccccccccccccccccccccccccccccccccccc56oc5cccccccccccccccccccccccccccccccccccccccccccxdif5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wuvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovreb3333333333333333333333333333333333333333333yixpqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-478","object":"chat.completion","created":1798612671,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"He said no"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}
- stopcheck:
    cells: [order-of-marks whole 0 list-order]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\"", "."], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vuaswccccccccccccccccccccccccccccccccccccccccccc56oc5cccccccccccccccccccccccccccccccccccccccccccxdif5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wuvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovreb3333333333333333333333333333333333333333333yixpqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-161","object":"chat.completion","created":1798612673,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"He said no"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}
- stopcheck:
    cells: [order-of-marks whole 0 several-stops]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\""], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vuaswccccccccccccccccccccccccccccccccccccccccccc56oc5cccccccccccccccccccccccccccccccccccccccccccxdif5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wuvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovreb3333333333333333333333333333333333333333333yixpqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-653","object":"chat.completion","created":1798612673,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"He said no"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}
- stopcheck:
    cells: [order-of-marks whole 0 inside-token, order-of-marks whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vua5kwcccccccccccccccccccccccccccccccccccccccccc56o6r5ccccccccccccccccccccccccccccccccccccccccccxdih35rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wgjvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovrd3b333333333333333333333333333333333333333333yixfgqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-179","object":"chat.completion","created":1798612673,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"He said no\". Then"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345}}
- stopcheck:
    cells: [order-of-marks whole 0 inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [".", "\""], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vua5kwcccccccccccccccccccccccccccccccccccccccccc56o6r5ccccccccccccccccccccccccccccccccccccccccccxdih35rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wgjvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovrd3b333333333333333333333333333333333333333333yixfgqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-396","object":"chat.completion","created":1798612673,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"He said no"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}
- stopcheck:
    cells: [order-of-marks whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [".", "\""], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vua5kwcccccccccccccccccccccccccccccccccccccccccc56o6r5ccccccccccccccccccccccccccccccccccccccccccxdih35rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wgjvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovrd3b333333333333333333333333333333333333333333yixfgqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-262","object":"chat.completion","created":1798612673,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"He said no"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}
- stopcheck:
    cells: [order-of-marks whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vuacwccccccccccccccccccccccccccccccccccccccccccc56on5cccccccccccccccccccccccccccccccccccccccccccxdii5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wsvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovrib3333333333333333333333333333333333333333333yix3qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-869","object":"chat.completion","created":1798612673,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"He said noBC Then"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}
- stopcheck:
    cells: [order-of-marks whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["C", "B"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vuacwccccccccccccccccccccccccccccccccccccccccccc56on5cccccccccccccccccccccccccccccccccccccccccccxdii5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wsvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovrib3333333333333333333333333333333333333333333yix3qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-166","object":"chat.completion","created":1798612673,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"He said noB"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}
- stopcheck:
    cells: [order-of-marks whole 0 stop-text 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["B", "C"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vuacwccccccccccccccccccccccccccccccccccccccccccc56on5cccccccccccccccccccccccccccccccccccccccccccxdii5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wsvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovrib3333333333333333333333333333333333333333333yix3qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-304","object":"chat.completion","created":1798612673,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"He said no"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}
- stopcheck:
    cells: [order-of-marks stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "vuaswccccccccccccccccccccccccccccccccccccccccccc56oc5cccccccccccccccccccccccccccccccccccccccccccxdif5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wuvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovreb3333333333333333333333333333333333333333333yixpqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798612671,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"He"},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798612671,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" said"},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798612671,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" no"},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798612671,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798612671,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" Then"},"finish_reason":null}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798612671,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-503","object":"chat.completion.chunk","created":1798612671,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}

        data: [DONE]

- stopcheck:
    cells: [order-of-marks stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [".", "\""], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "vuaswccccccccccccccccccccccccccccccccccccccccccc56oc5cccccccccccccccccccccccccccccccccccccccccccxdif5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wuvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovreb3333333333333333333333333333333333333333333yixpqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-563","object":"chat.completion.chunk","created":1798612671,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"He"},"finish_reason":null}]}

        data: {"id":"chatcmpl-563","object":"chat.completion.chunk","created":1798612671,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" said"},"finish_reason":null}]}

        data: {"id":"chatcmpl-563","object":"chat.completion.chunk","created":1798612671,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" no"},"finish_reason":null}]}

        data: {"id":"chatcmpl-563","object":"chat.completion.chunk","created":1798612671,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\""},"finish_reason":null}]}

        data: {"id":"chatcmpl-563","object":"chat.completion.chunk","created":1798612671,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-563","object":"chat.completion.chunk","created":1798612671,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}

        data: [DONE]

- stopcheck:
    cells: [order-of-marks stream 0 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\"", "."], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "vuaswccccccccccccccccccccccccccccccccccccccccccc56oc5cccccccccccccccccccccccccccccccccccccccccccxdif5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr76wuvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbovreb3333333333333333333333333333333333333333333yixpqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-323","object":"chat.completion.chunk","created":1798612671,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"He"},"finish_reason":null}]}

        data: {"id":"chatcmpl-323","object":"chat.completion.chunk","created":1798612671,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" said"},"finish_reason":null}]}

        data: {"id":"chatcmpl-323","object":"chat.completion.chunk","created":1798612671,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" no"},"finish_reason":null}]}

        data: {"id":"chatcmpl-323","object":"chat.completion.chunk","created":1798612671,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-323","object":"chat.completion.chunk","created":1798612671,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}

        data: [DONE]

- stopcheck:
    cells: [order-of-overlap whole, order-of-overlap whole 0 list-order, order-of-overlap whole 0 several-stops]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "oorccccccccccccccccccccccccccccccccccccccccccccchitccccccccccccccccccccccccccccccccccccccccccccc4hqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7twbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbug7333333333333333333333333333333333333333333333lr4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-164","object":"chat.completion","created":1798612671,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"pass\n\ndef main"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}
- stopcheck:
    cells: [order-of-overlap whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\ndef", "\n\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "oorccccccccccccccccccccccccccccccccccccccccccccchitccccccccccccccccccccccccccccccccccccccccccccc4hqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7twbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbug7333333333333333333333333333333333333333333333lr4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-545","object":"chat.completion","created":1798612671,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"pass\n"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}
- stopcheck:
    cells: [order-of-overlap whole 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n\n", "\ndef"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "oorccccccccccccccccccccccccccccccccccccccccccccchitccccccccccccccccccccccccccccccccccccccccccccc4hqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7twbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbug7333333333333333333333333333333333333333333333lr4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-489","object":"chat.completion","created":1798612671,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"pass"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}
- stopcheck:
    cells: [order-of-overlap whole 0 list-order]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n\n", "\ndef"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "oorccccccccccccccccccccccccccccccccccccccccccccchitccccccccccccccccccccccccccccccccccccccccccccc4hqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7twbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbug7333333333333333333333333333333333333333333333lr4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-889","object":"chat.completion","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"pass"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}
- stopcheck:
    cells: [order-of-overlap whole 0 several-stops]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "oorccccccccccccccccccccccccccccccccccccccccccccchitccccccccccccccccccccccccccccccccccccccccccccc4hqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7twbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbug7333333333333333333333333333333333333333333333lr4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-395","object":"chat.completion","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"pass"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}
- stopcheck:
    cells: [order-of-overlap whole 0 inside-token]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "oemrcccccccccccccccccccccccccccccccccccccccccccchnntcccccccccccccccccccccccccccccccccccccccccccc4h6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cgwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu2y733333333333333333333333333333333333333333333l2f4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-499","object":"chat.completion","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"pass\n\ndef main"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}
- stopcheck:
    cells: [order-of-overlap whole 0 inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\ndef", "\n\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "oemrcccccccccccccccccccccccccccccccccccccccccccchnntcccccccccccccccccccccccccccccccccccccccccccc4h6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cgwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu2y733333333333333333333333333333333333333333333l2f4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-23","object":"chat.completion","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"pass"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}
- stopcheck:
    cells: [order-of-overlap whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ozzmrccccccccccccccccccccccccccccccccccccccccccchyyntccccccccccccccccccccccccccccccccccccccccccc4rr6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7uugwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu33y73333333333333333333333333333333333333333333laaf4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-876","object":"chat.completion","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"pass\n\ndef main"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}
- stopcheck:
    cells: [order-of-overlap whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\ndef", "\n\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ozzmrccccccccccccccccccccccccccccccccccccccccccchyyntccccccccccccccccccccccccccccccccccccccccccc4rr6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7uugwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu33y73333333333333333333333333333333333333333333laaf4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-709","object":"chat.completion","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"pass"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}
- stopcheck:
    cells: [order-of-overlap whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "oerccccccccccccccccccccccccccccccccccccccccccccchztccccccccccccccccccccccccccccccccccccccccccccc45qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7awbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbue7333333333333333333333333333333333333333333333lj4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-453","object":"chat.completion","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"passBBCGH main"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}
- stopcheck:
    cells: [order-of-overlap whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["BCGH", "BB"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "oerccccccccccccccccccccccccccccccccccccccccccccchztccccccccccccccccccccccccccccccccccccccccccccc45qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7awbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbue7333333333333333333333333333333333333333333333lj4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-508","object":"chat.completion","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"passB"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}
- stopcheck:
    cells: [order-of-overlap whole 0 stop-text 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["BB", "BCGH"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "oerccccccccccccccccccccccccccccccccccccccccccccchztccccccccccccccccccccccccccccccccccccccccccccc45qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7awbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbue7333333333333333333333333333333333333333333333lj4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-610","object":"chat.completion","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"pass"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}
- stopcheck:
    cells: [order-of-overlap stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "oorccccccccccccccccccccccccccccccccccccccccccccchitccccccccccccccccccccccccccccccccccccccccccccc4hqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7twbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbug7333333333333333333333333333333333333333333333lr4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-963","object":"chat.completion.chunk","created":1798612671,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"pass"},"finish_reason":null}]}

        data: {"id":"chatcmpl-963","object":"chat.completion.chunk","created":1798612671,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n\ndef"},"finish_reason":null}]}

        data: {"id":"chatcmpl-963","object":"chat.completion.chunk","created":1798612671,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" main"},"finish_reason":null}]}

        data: {"id":"chatcmpl-963","object":"chat.completion.chunk","created":1798612671,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-963","object":"chat.completion.chunk","created":1798612671,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}

        data: [DONE]

- stopcheck:
    cells: [order-of-overlap stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\ndef", "\n\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "oorccccccccccccccccccccccccccccccccccccccccccccchitccccccccccccccccccccccccccccccccccccccccccccc4hqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7twbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbug7333333333333333333333333333333333333333333333lr4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-141","object":"chat.completion.chunk","created":1798612671,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"pass"},"finish_reason":null}]}

        data: {"id":"chatcmpl-141","object":"chat.completion.chunk","created":1798612671,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-141","object":"chat.completion.chunk","created":1798612671,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-141","object":"chat.completion.chunk","created":1798612671,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}

        data: [DONE]

- stopcheck:
    cells: [order-of-overlap stream 0 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n\n", "\ndef"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "oorccccccccccccccccccccccccccccccccccccccccccccchitccccccccccccccccccccccccccccccccccccccccccccc4hqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7twbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbug7333333333333333333333333333333333333333333333lr4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-507","object":"chat.completion.chunk","created":1798612671,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"pass"},"finish_reason":null}]}

        data: {"id":"chatcmpl-507","object":"chat.completion.chunk","created":1798612671,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-507","object":"chat.completion.chunk","created":1798612671,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7dccccccccccccccccccccccccccccccccccccccccccccccx4ccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr24bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl53333333333333333333333333333333333333333333333nvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-812","object":"chat.completion","created":1798612671,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7dccccccccccccccccccccccccccccccccccccccccccccccx4ccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr24bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl53333333333333333333333333333333333333333333333nvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-588","object":"chat.completion","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}
- stopcheck:
    cells: [tag-start-alone whole 0 tag-start]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "qdccccccccccccccccccccccccccccccccccccccccccccccw4cccccccccccccccccccccccccccccccccccccccccccccc2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrv4bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz53333333333333333333333333333333333333333333333kvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-354","object":"chat.completion","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Ath"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}
- stopcheck:
    cells: [tag-start-alone whole 0 tag-start]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "qdccccccccccccccccccccccccccccccccccccccccccccccw4cccccccccccccccccccccccccccccccccccccccccccccc2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrv4bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz53333333333333333333333333333333333333333333333kvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-19","object":"chat.completion","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Ath"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7dccccccccccccccccccccccccccccccccccccccccccccccx4ccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr24bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl53333333333333333333333333333333333333333333333nvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-327","object":"chat.completion.chunk","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-327","object":"chat.completion.chunk","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7dccccccccccccccccccccccccccccccccccccccccccccccx4ccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr24bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl53333333333333333333333333333333333333333333333nvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-796","object":"chat.completion.chunk","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-796","object":"chat.completion.chunk","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7nhlccccccccccccccccccccccccccccccccccccccccccccxskmccccccccccccccccccccccccccccccccccccccccccccoc3irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tyxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl3ng33333333333333333333333333333333333333333333nrlrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-262","object":"chat.completion","created":1798612671,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"\u003ct### more"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}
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
    body: '{"model": "scripted", "stop": ["###"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7nhlccccccccccccccccccccccccccccccccccccccccccccxskmccccccccccccccccccccccccccccccccccccccccccccoc3irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tyxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl3ng33333333333333333333333333333333333333333333nrlrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-773","object":"chat.completion","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}
- stopcheck:
    cells: [tag-start-before-match whole 0 tag-start]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "qnhlccccccccccccccccccccccccccccccccccccccccccccwskmcccccccccccccccccccccccccccccccccccccccccccc2c3irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvtyxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3ng33333333333333333333333333333333333333333333krlrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-952","object":"chat.completion","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"At### more"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}
- stopcheck:
    cells: [tag-start-before-match whole 0 tag-start]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["###"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "qnhlccccccccccccccccccccccccccccccccccccccccccccwskmcccccccccccccccccccccccccccccccccccccccccccc2c3irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvtyxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3ng33333333333333333333333333333333333333333333krlrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-471","object":"chat.completion","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"At"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}
- stopcheck:
    cells: [tag-start-before-match whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7nzzzlccccccccccccccccccccccccccccccccccccccccccxsnnnmccccccccccccccccccccccccccccccccccccccccccocwwwirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tgggxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl3uuug333333333333333333333333333333333333333333nrzzzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-46","object":"chat.completion","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"\u003ct### more"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345}}
- stopcheck:
    cells: [tag-start-before-match whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["###"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7nzzzlccccccccccccccccccccccccccccccccccccccccccxsnnnmccccccccccccccccccccccccccccccccccccccccccocwwwirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tgggxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl3uuug333333333333333333333333333333333333333333nrzzzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-675","object":"chat.completion","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}
- stopcheck:
    cells: [tag-start-before-match whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7nrlccccccccccccccccccccccccccccccccccccccccccccxsqmccccccccccccccccccccccccccccccccccccccccccccocuirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tvxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl3rg33333333333333333333333333333333333333333333nrfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-976","object":"chat.completion","created":1798612673,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"\u003ctAAA more"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}
- stopcheck:
    cells: [tag-start-before-match whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["AAA"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7nrlccccccccccccccccccccccccccccccccccccccccccccxsqmccccccccccccccccccccccccccccccccccccccccccccocuirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tvxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl3rg33333333333333333333333333333333333333333333nrfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-111","object":"chat.completion","created":1798612673,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7nhlccccccccccccccccccccccccccccccccccccccccccccxskmccccccccccccccccccccccccccccccccccccccccccccoc3irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tyxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl3ng33333333333333333333333333333333333333333333nrlrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-272","object":"chat.completion.chunk","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\u003ct###"},"finish_reason":null}]}

        data: {"id":"chatcmpl-272","object":"chat.completion.chunk","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" more"},"finish_reason":null}]}

        data: {"id":"chatcmpl-272","object":"chat.completion.chunk","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-272","object":"chat.completion.chunk","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}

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
    body: '{"model": "scripted", "stop": ["###"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7nhlccccccccccccccccccccccccccccccccccccccccccccxskmccccccccccccccccccccccccccccccccccccccccccccoc3irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tyxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl3ng33333333333333333333333333333333333333333333nrlrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-278","object":"chat.completion.chunk","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-278","object":"chat.completion.chunk","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xrgvjcsccccccccccccccccccccccccccccccccccccccccc5j4ussicccccccccccccccccccccccccccccccccccccccccg4b3vt2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf7ywvvybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtm2kvs2333333333333333333333333333333333333333336stadsqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-140","object":"chat.completion","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"All done","reasoning":"Action: wait"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}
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
    body: '{"model": "scripted", "stop": ["Action:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xrgvjcsccccccccccccccccccccccccccccccccccccccccc5j4ussicccccccccccccccccccccccccccccccccccccccccg4b3vt2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf7ywvvybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtm2kvs2333333333333333333333333333333333333333336stadsqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-838","object":"chat.completion","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xrgvjcsccccccccccccccccccccccccccccccccccccccccc5j4ussicccccccccccccccccccccccccccccccccccccccccg4b3vt2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf7ywvvybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtm2kvs2333333333333333333333333333333333333333336stadsqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-992","object":"chat.completion.chunk","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"Action"},"finish_reason":null}]}

        data: {"id":"chatcmpl-992","object":"chat.completion.chunk","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-992","object":"chat.completion.chunk","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" wait"},"finish_reason":null}]}

        data: {"id":"chatcmpl-992","object":"chat.completion.chunk","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"All"},"finish_reason":null}]}

        data: {"id":"chatcmpl-992","object":"chat.completion.chunk","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" done"},"finish_reason":null}]}

        data: {"id":"chatcmpl-992","object":"chat.completion.chunk","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-992","object":"chat.completion.chunk","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}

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
    body: '{"model": "scripted", "stop": ["Action:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xrgvjcsccccccccccccccccccccccccccccccccccccccccc5j4ussicccccccccccccccccccccccccccccccccccccccccg4b3vt2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf7ywvvybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtm2kvs2333333333333333333333333333333333333333336stadsqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-539","object":"chat.completion.chunk","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-539","object":"chat.completion.chunk","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}

        data: [DONE]

- stopcheck:
    cells: [stop-in-a-marker whole, limit-in-opening whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "x3awjcsccccccccccccccccccccccccccccccccccccccccc5lxcssicccccccccccccccccccccccccccccccccccccccccggxevt2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf5xsvvybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt7qmvs2333333333333333333333333333333333333333336zavdsqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-266","object":"chat.completion","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"All done","reasoning":"We need two"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}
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
    body: '{"model": "scripted", "stop": ["k>", "|>", "l>", "K]"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "x3awjcsccccccccccccccccccccccccccccccccccccccccc5lxcssicccccccccccccccccccccccccccccccccccccccccggxevt2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf5xsvvybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt7qmvs2333333333333333333333333333333333333333336zavdsqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-42","object":"chat.completion","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":1,"total_tokens":339}}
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "x3awjcsccccccccccccccccccccccccccccccccccccccccc5lxcssicccccccccccccccccccccccccccccccccccccccccggxevt2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf5xsvvybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt7qmvs2333333333333333333333333333333333333333336zavdsqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-297","object":"chat.completion.chunk","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":"We"},"finish_reason":null}]}

        data: {"id":"chatcmpl-297","object":"chat.completion.chunk","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" need"},"finish_reason":null}]}

        data: {"id":"chatcmpl-297","object":"chat.completion.chunk","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","reasoning":" two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-297","object":"chat.completion.chunk","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"All"},"finish_reason":null}]}

        data: {"id":"chatcmpl-297","object":"chat.completion.chunk","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" done"},"finish_reason":null}]}

        data: {"id":"chatcmpl-297","object":"chat.completion.chunk","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-297","object":"chat.completion.chunk","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}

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
    body: '{"model": "scripted", "stop": ["k>", "|>", "l>", "K]"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "x3awjcsccccccccccccccccccccccccccccccccccccccccc5lxcssicccccccccccccccccccccccccccccccccccccccccggxevt2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf5xsvvybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt7qmvs2333333333333333333333333333333333333333336zavdsqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-522","object":"chat.completion.chunk","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-522","object":"chat.completion.chunk","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":1,"total_tokens":339}}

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
    body: '{"model": "scripted", "max_tokens": 1, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "x3awjcsccccccccccccccccccccccccccccccccccccccccc5lxcssicccccccccccccccccccccccccccccccccccccccccggxevt2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf5xsvvybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt7qmvs2333333333333333333333333333333333333333336zavdsqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-335","object":"chat.completion","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":""},"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":1,"total_tokens":339}}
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
    body: '{"model": "scripted", "max_tokens": 1, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "x3awjcsccccccccccccccccccccccccccccccccccccccccc5lxcssicccccccccccccccccccccccccccccccccccccccccggxevt2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf5xsvvybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt7qmvs2333333333333333333333333333333333333333336zavdsqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-672","object":"chat.completion.chunk","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-672","object":"chat.completion.chunk","created":1798612672,"model":"scripted","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":1,"total_tokens":339}}

        data: [DONE]

...
