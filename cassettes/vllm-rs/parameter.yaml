# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: vllm-rs, protocol: openai-chat, model: scripted, version: 0.36.0 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-30T05:34:24Z', release: 4}
  exchanges: 34
  cells:
    bare-string whole:
      fingerprint: 9651ed09c28b
      recording: 0
      way: scripted
      stops:
      - [END]
    bare-string stream:
      fingerprint: 9651ed09c28b
      recording: 0
      way: scripted
      stops:
      - [END]
    bare-string-is-one-stop whole:
      fingerprint: ffd5431d0cfc
      recording: 0
      way: scripted
      stops:
      - [END]
    bare-string-is-one-stop stream:
      fingerprint: ffd5431d0cfc
      recording: 0
      way: scripted
      stops:
      - [END]
    empty-list whole:
      fingerprint: 4d3b23c3e03d
      recording: 0
      way: scripted
      stops:
      - []
    empty-list stream:
      fingerprint: 4d3b23c3e03d
      recording: 0
      way: scripted
      stops:
      - []
    empty-string whole:
      fingerprint: 713620b4550b
      recording: 0
      way: scripted
      stops:
      - ['']
    empty-string stream:
      fingerprint: 713620b4550b
      recording: 0
      way: scripted
      stops:
      - ['']
    duplicate whole:
      fingerprint: fe942a9a2fcf
      recording: 0
      way: scripted
      stops:
      - [END, END]
    duplicate stream:
      fingerprint: fe942a9a2fcf
      recording: 0
      way: scripted
      stops:
      - [END, END]
    longer-than-reply whole:
      fingerprint: f8aeca277d77
      recording: 0
      way: scripted
      stops:
      - ['Hello,END of the text, and then it goes on for much longer than any reply here does, until it is well past one hundred and twenty-eight characters.']
    longer-than-reply stream:
      fingerprint: f8aeca277d77
      recording: 0
      way: scripted
      stops:
      - ['Hello,END of the text, and then it goes on for much longer than any reply here does, until it is well past one hundred and twenty-eight characters.']
    fourth-stop whole:
      fingerprint: bb137ea70e12
      recording: 0
      way: scripted
      stops:
      - [S1, S2, S3, END]
    fourth-stop stream:
      fingerprint: bb137ea70e12
      recording: 0
      way: scripted
      stops:
      - [S1, S2, S3, END]
    fifth-stop whole:
      fingerprint: 5724f91ba9ff
      recording: 0
      way: scripted
      stops:
      - [S1, S2, S3, S4, END]
    fifth-stop stream:
      fingerprint: 5724f91ba9ff
      recording: 0
      way: scripted
      stops:
      - [S1, S2, S3, S4, END]
    sixth-stop whole:
      fingerprint: e816dd112f06
      recording: 0
      way: scripted
      stops:
      - [S1, S2, S3, S4, S5, END]
    sixth-stop stream:
      fingerprint: e816dd112f06
      recording: 0
      way: scripted
      stops:
      - [S1, S2, S3, S4, S5, END]
    thirty-third-stop whole:
      fingerprint: fce9094b6906
      recording: 0
      way: scripted
      stops:
      - [a1, a2, a3, a4, a5, a6, a7, a8, b1, b2, b3, b4, b5, b6, b7, b8, c1, c2, c3, c4, c5, c6, c7, c8, d1, d2, d3, d4, d5, d6, d7, d8, END]
    thirty-third-stop stream:
      fingerprint: fce9094b6906
      recording: 0
      way: scripted
      stops:
      - [a1, a2, a3, a4, a5, a6, a7, a8, b1, b2, b3, b4, b5, b6, b7, b8, c1, c2, c3, c4, c5, c6, c7, c8, d1, d2, d3, d4, d5, d6, d7, d8, END]
    special-token whole:
      fingerprint: def4a699e3a4
      recording: 0
      way: scripted
      stops:
      - [<|mark|>]
    special-token stream:
      fingerprint: def4a699e3a4
      recording: 0
      way: scripted
      stops:
      - [<|mark|>]
    special-token-spelled-out whole:
      fingerprint: 00440b4aeb2a
      recording: 0
      way: scripted
      stops:
      - [<|mark|>]
    special-token-spelled-out stream:
      fingerprint: 00440b4aeb2a
      recording: 0
      way: scripted
      stops:
      - [<|mark|>]
    model-stops whole:
      fingerprint: 308aaef7f4eb
      recording: 0
      way: scripted
      stops:
      - [END]
    model-stops stream:
      fingerprint: 308aaef7f4eb
      recording: 0
      way: scripted
      stops:
      - [END]
interactions:
- stopcheck:
    cells: [bare-string whole, empty-list whole, empty-string whole, duplicate whole, longer-than-reply whole, fourth-stop whole, fifth-stop whole, sixth-stop whole, thirty-third-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-96479402","object":"chat.completion","created":1798608877,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,END of the text","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [bare-string whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-4c87e13c","object":"chat.completion","created":1798608885,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [bare-string stream, empty-list stream, empty-string stream, duplicate stream, longer-than-reply stream, fourth-stop stream, fifth-stop stream, sixth-stop stream, thirty-third-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-d1d798ff","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-d1d798ff","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d1d798ff","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-d1d798ff","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d1d798ff","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d1d798ff","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d1d798ff","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" text"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d1d798ff","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-d1d798ff","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [bare-string stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-d2b057f1","object":"chat.completion.chunk","created":1798608885,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-d2b057f1","object":"chat.completion.chunk","created":1798608885,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hel"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d2b057f1","object":"chat.completion.chunk","created":1798608885,"model":"scripted","choices":[{"index":0,"delta":{"content":"l"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d2b057f1","object":"chat.completion.chunk","created":1798608885,"model":"scripted","choices":[{"index":0,"delta":{"content":"o,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d2b057f1","object":"chat.completion.chunk","created":1798608885,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-d2b057f1","object":"chat.completion.chunk","created":1798608885,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [bare-string-is-one-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbmcycccccccccccccccccccccccccccccccccccccccccccqnfg3ccccccccccccccccccccccccccccccccccccccccccctvg3yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshtd5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5sjb3333333333333333333333333333333333333333333yzrvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-c164c501","object":"chat.completion","created":1798608885,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Do Not Enter this room","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [bare-string-is-one-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbmcycccccccccccccccccccccccccccccccccccccccccccqnfg3ccccccccccccccccccccccccccccccccccccccccccctvg3yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshtd5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5sjb3333333333333333333333333333333333333333333yzrvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-c022b870","object":"chat.completion","created":1798608885,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Do Not Enter this room","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [bare-string-is-one-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "lbmcycccccccccccccccccccccccccccccccccccccccccccqnfg3ccccccccccccccccccccccccccccccccccccccccccctvg3yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshtd5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5sjb3333333333333333333333333333333333333333333yzrvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-36677371","object":"chat.completion.chunk","created":1798608885,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-36677371","object":"chat.completion.chunk","created":1798608885,"model":"scripted","choices":[{"index":0,"delta":{"content":"Do"},"finish_reason":null}]}

        data: {"id":"chatcmpl-36677371","object":"chat.completion.chunk","created":1798608885,"model":"scripted","choices":[{"index":0,"delta":{"content":" Not"},"finish_reason":null}]}

        data: {"id":"chatcmpl-36677371","object":"chat.completion.chunk","created":1798608885,"model":"scripted","choices":[{"index":0,"delta":{"content":" Enter"},"finish_reason":null}]}

        data: {"id":"chatcmpl-36677371","object":"chat.completion.chunk","created":1798608885,"model":"scripted","choices":[{"index":0,"delta":{"content":" this"},"finish_reason":null}]}

        data: {"id":"chatcmpl-36677371","object":"chat.completion.chunk","created":1798608885,"model":"scripted","choices":[{"index":0,"delta":{"content":" room"},"finish_reason":null}]}

        data: {"id":"chatcmpl-36677371","object":"chat.completion.chunk","created":1798608885,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-36677371","object":"chat.completion.chunk","created":1798608885,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [bare-string-is-one-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "lbmcycccccccccccccccccccccccccccccccccccccccccccqnfg3ccccccccccccccccccccccccccccccccccccccccccctvg3yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshtd5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5sjb3333333333333333333333333333333333333333333yzrvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-c9bba379","object":"chat.completion.chunk","created":1798608885,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-c9bba379","object":"chat.completion.chunk","created":1798608885,"model":"scripted","choices":[{"index":0,"delta":{"content":"Do N"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c9bba379","object":"chat.completion.chunk","created":1798608885,"model":"scripted","choices":[{"index":0,"delta":{"content":"ot Ent"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c9bba379","object":"chat.completion.chunk","created":1798608885,"model":"scripted","choices":[{"index":0,"delta":{"content":"er th"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c9bba379","object":"chat.completion.chunk","created":1798608885,"model":"scripted","choices":[{"index":0,"delta":{"content":"is ro"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c9bba379","object":"chat.completion.chunk","created":1798608885,"model":"scripted","choices":[{"index":0,"delta":{"content":"om"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c9bba379","object":"chat.completion.chunk","created":1798608885,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-c9bba379","object":"chat.completion.chunk","created":1798608885,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [empty-list whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-020a805c","object":"chat.completion","created":1798608885,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,END of the text","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [empty-list stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-48687471","object":"chat.completion.chunk","created":1798608885,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-48687471","object":"chat.completion.chunk","created":1798608885,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-48687471","object":"chat.completion.chunk","created":1798608885,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-48687471","object":"chat.completion.chunk","created":1798608885,"model":"scripted","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-48687471","object":"chat.completion.chunk","created":1798608885,"model":"scripted","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-48687471","object":"chat.completion.chunk","created":1798608885,"model":"scripted","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-48687471","object":"chat.completion.chunk","created":1798608885,"model":"scripted","choices":[{"index":0,"delta":{"content":" text"},"finish_reason":null}]}

        data: {"id":"chatcmpl-48687471","object":"chat.completion.chunk","created":1798608885,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-48687471","object":"chat.completion.chunk","created":1798608885,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [empty-string whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [""], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 400, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"error":{"message":"text request `chatcmpl-0ec31405` stop strings cannot be empty","type":"BadRequestError","param":"stop","code":400}}'
- stopcheck:
    cells: [empty-string stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [""], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 400, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"error":{"message":"text request `chatcmpl-30c485c2` stop strings cannot be empty","type":"BadRequestError","param":"stop","code":400}}'
- stopcheck:
    cells: [duplicate whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END", "END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-5add4123","object":"chat.completion","created":1798608885,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [duplicate stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-42abb69b","object":"chat.completion.chunk","created":1798608885,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-42abb69b","object":"chat.completion.chunk","created":1798608885,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hel"},"finish_reason":null}]}

        data: {"id":"chatcmpl-42abb69b","object":"chat.completion.chunk","created":1798608885,"model":"scripted","choices":[{"index":0,"delta":{"content":"l"},"finish_reason":null}]}

        data: {"id":"chatcmpl-42abb69b","object":"chat.completion.chunk","created":1798608885,"model":"scripted","choices":[{"index":0,"delta":{"content":"o,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-42abb69b","object":"chat.completion.chunk","created":1798608885,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-42abb69b","object":"chat.completion.chunk","created":1798608885,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [longer-than-reply whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Hello,END of the text, and then it goes on for much longer than any reply here does, until it is well past one hundred and twenty-eight characters."], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-27060403","object":"chat.completion","created":1798608885,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,END of the text","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [longer-than-reply stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Hello,END of the text, and then it goes on for much longer than any reply here does, until it is well past one hundred and twenty-eight characters."], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-bced3fda","object":"chat.completion.chunk","created":1798608885,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-bced3fda","object":"chat.completion.chunk","created":1798608885,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello,END of the text"},"finish_reason":null}]}

        data: {"id":"chatcmpl-bced3fda","object":"chat.completion.chunk","created":1798608885,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-bced3fda","object":"chat.completion.chunk","created":1798608885,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [fourth-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["S1", "S2", "S3", "END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-1e6dc81c","object":"chat.completion","created":1798608885,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [fourth-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["S1", "S2", "S3", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-d57c16e1","object":"chat.completion.chunk","created":1798608885,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-d57c16e1","object":"chat.completion.chunk","created":1798608885,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hel"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d57c16e1","object":"chat.completion.chunk","created":1798608885,"model":"scripted","choices":[{"index":0,"delta":{"content":"l"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d57c16e1","object":"chat.completion.chunk","created":1798608885,"model":"scripted","choices":[{"index":0,"delta":{"content":"o,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d57c16e1","object":"chat.completion.chunk","created":1798608885,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-d57c16e1","object":"chat.completion.chunk","created":1798608885,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [fifth-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["S1", "S2", "S3", "S4", "END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 400, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"error":{"message":"Too many stop strings: 5. The max number is 4.","type":"BadRequestError","param":"stop","code":400}}'
- stopcheck:
    cells: [fifth-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["S1", "S2", "S3", "S4", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 400, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"error":{"message":"Too many stop strings: 5. The max number is 4.","type":"BadRequestError","param":"stop","code":400}}'
- stopcheck:
    cells: [sixth-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["S1", "S2", "S3", "S4", "S5", "END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 400, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"error":{"message":"Too many stop strings: 6. The max number is 4.","type":"BadRequestError","param":"stop","code":400}}'
- stopcheck:
    cells: [sixth-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["S1", "S2", "S3", "S4", "S5", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 400, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"error":{"message":"Too many stop strings: 6. The max number is 4.","type":"BadRequestError","param":"stop","code":400}}'
- stopcheck:
    cells: [thirty-third-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a1", "a2", "a3", "a4", "a5", "a6", "a7", "a8", "b1", "b2", "b3", "b4", "b5", "b6", "b7", "b8", "c1", "c2", "c3", "c4", "c5", "c6", "c7", "c8", "d1", "d2", "d3", "d4", "d5", "d6", "d7", "d8", "END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 400, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"error":{"message":"Too many stop strings: 33. The max number is 4.","type":"BadRequestError","param":"stop","code":400}}'
- stopcheck:
    cells: [thirty-third-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a1", "a2", "a3", "a4", "a5", "a6", "a7", "a8", "b1", "b2", "b3", "b4", "b5", "b6", "b7", "b8", "c1", "c2", "c3", "c4", "c5", "c6", "c7", "c8", "d1", "d2", "d3", "d4", "d5", "d6", "d7", "d8", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 400, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"error":{"message":"Too many stop strings: 33. The max number is 4.","type":"BadRequestError","param":"stop","code":400}}'
- stopcheck:
    cells: [special-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sywqcccccccccccccccccccccccccccccccccccccccccccciqa5ccccccccccccccccccccccccccccccccccccccccccccap2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpnhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjucd33333333333333333333333333333333333333333333fq7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-07aefa2a","object":"chat.completion","created":1798608886,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"ab tail","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [special-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["<|mark|>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sywqcccccccccccccccccccccccccccccccccccccccccccciqa5ccccccccccccccccccccccccccccccccccccccccccccap2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpnhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjucd33333333333333333333333333333333333333333333fq7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-f77b8307","object":"chat.completion","created":1798608886,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"ab tail","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [special-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sywqcccccccccccccccccccccccccccccccccccccccccccciqa5ccccccccccccccccccccccccccccccccccccccccccccap2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpnhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjucd33333333333333333333333333333333333333333333fq7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-3d214df4","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-3d214df4","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3d214df4","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":"b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3d214df4","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3d214df4","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-3d214df4","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [special-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["<|mark|>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sywqcccccccccccccccccccccccccccccccccccccccccccciqa5ccccccccccccccccccccccccccccccccccccccccccccap2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpnhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjucd33333333333333333333333333333333333333333333fq7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-82ddb24f","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-82ddb24f","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":"ab tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-82ddb24f","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-82ddb24f","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [special-token-spelled-out whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "spnvwqccccccccccccccccccccccccccccccccccccccccccix2aa5ccccccccccccccccccccccccccccccccccccccccccab2r2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp7dwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4azcd333333333333333333333333333333333333333333f5r27frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-5fd8b830","object":"chat.completion","created":1798608886,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"a<|mark|>b tail","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [special-token-spelled-out whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["<|mark|>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "spnvwqccccccccccccccccccccccccccccccccccccccccccix2aa5ccccccccccccccccccccccccccccccccccccccccccab2r2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp7dwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4azcd333333333333333333333333333333333333333333f5r27frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-46a8f851","object":"chat.completion","created":1798608886,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"a","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"<|mark|>","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [special-token-spelled-out stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "spnvwqccccccccccccccccccccccccccccccccccccccccccix2aa5ccccccccccccccccccccccccccccccccccccccccccab2r2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp7dwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4azcd333333333333333333333333333333333333333333f5r27frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-a857d2a9","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-a857d2a9","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a857d2a9","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":"<|"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a857d2a9","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":"mark"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a857d2a9","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":"|>"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a857d2a9","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":"b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a857d2a9","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a857d2a9","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-a857d2a9","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [special-token-spelled-out stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["<|mark|>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "spnvwqccccccccccccccccccccccccccccccccccccccccccix2aa5ccccccccccccccccccccccccccccccccccccccccccab2r2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp7dwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4azcd333333333333333333333333333333333333333333f5r27frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-6b73b5e5","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-6b73b5e5","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6b73b5e5","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"<|mark|>"}]}

        data: {"id":"chatcmpl-6b73b5e5","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [model-stops whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sjwcqccccccccccccccccccccccccccccccccccccccccccci2ap5cccccccccccccccccccccccccccccccccccccccccccat26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpdhdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4cjd3333333333333333333333333333333333333333333f474frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-9c41afa0","object":"chat.completion","created":1798608886,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"a<|turn|>bEND tail","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [model-stops stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sjwcqccccccccccccccccccccccccccccccccccccccccccci2ap5cccccccccccccccccccccccccccccccccccccccccccat26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpdhdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj4cjd3333333333333333333333333333333333333333333f474frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-22b0fe8f","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-22b0fe8f","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-22b0fe8f","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":"<|turn|>"},"finish_reason":null}]}

        data: {"id":"chatcmpl-22b0fe8f","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":"b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-22b0fe8f","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-22b0fe8f","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-22b0fe8f","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-22b0fe8f","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

...
