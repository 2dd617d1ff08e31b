# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: vllm-rs, protocol: openai-chat, model: scripted, version: 0.36.0 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-30T06:40:15Z', release: 4}
  exchanges: 20
  cells:
    tag-start-alone whole:
      fingerprint: 45abb8361ec3
      recording: 0
      way: scripted
      stops:
      - []
    tag-start-alone stream:
      fingerprint: 45abb8361ec3
      recording: 0
      way: scripted
      stops:
      - []
    tag-start-before-match whole:
      fingerprint: cef994a60bd5
      recording: 0
      way: scripted
      stops:
      - ['###']
    tag-start-before-match stream:
      fingerprint: cef994a60bd5
      recording: 0
      way: scripted
      stops:
      - ['###']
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
    stop-in-a-marker whole 0 many-stops:
      fingerprint: b82a0d53282d
      recording: 0
      way: scripted
      stops:
      - [k>]
      varies: {cell: stop-in-a-marker whole, attempt: 0, code: many-stops, mode: whole, case: '{"id":"stop-in-a-marker","emits":["All"," done"],"thinks":["We"," need"," two"],"stop":["k>"],"observe":"stop-in-format"}'}
    stop-in-a-marker whole 0 list-order:
      fingerprint: b82a0d53282d
      recording: 0
      way: scripted
      stops:
      - ['K]', l>, '|>', k>]
      varies: {cell: stop-in-a-marker whole, attempt: 0, code: list-order, mode: whole, case: '{"id":"stop-in-a-marker","emits":["All"," done"],"thinks":["We"," need"," two"],"stop":["K]","l>","|>","k>"],"observe":"stop-in-format"}'}
    stop-in-a-marker stream:
      fingerprint: b82a0d53282d
      recording: 0
      way: scripted
      stops:
      - [k>, '|>', l>, 'K]']
      backing: {marker-leaked: 1}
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
    cells: [tag-start-alone whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7dccccccccccccccccccccccccccccccccccccccccccccccx4ccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr24bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl53333333333333333333333333333333333333333333333nvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-1decb677","object":"chat.completion","created":1798612818,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"<th","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [tag-start-alone whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7dccccccccccccccccccccccccccccccccccccccccccccccx4ccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr24bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl53333333333333333333333333333333333333333333333nvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-d4278917","object":"chat.completion","created":1798612818,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"<th","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [tag-start-alone stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7dccccccccccccccccccccccccccccccccccccccccccccccx4ccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr24bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl53333333333333333333333333333333333333333333333nvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-2a562399","object":"chat.completion.chunk","created":1798612818,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-2a562399","object":"chat.completion.chunk","created":1798612818,"model":"scripted","choices":[{"index":0,"delta":{"content":"<"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2a562399","object":"chat.completion.chunk","created":1798612818,"model":"scripted","choices":[{"index":0,"delta":{"content":"th"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2a562399","object":"chat.completion.chunk","created":1798612818,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-2a562399","object":"chat.completion.chunk","created":1798612818,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [tag-start-alone stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7dccccccccccccccccccccccccccccccccccccccccccccccx4ccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr24bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl53333333333333333333333333333333333333333333333nvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-8a8a61a4","object":"chat.completion.chunk","created":1798612818,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-8a8a61a4","object":"chat.completion.chunk","created":1798612818,"model":"scripted","choices":[{"index":0,"delta":{"content":"<"},"finish_reason":null}]}

        data: {"id":"chatcmpl-8a8a61a4","object":"chat.completion.chunk","created":1798612818,"model":"scripted","choices":[{"index":0,"delta":{"content":"th"},"finish_reason":null}]}

        data: {"id":"chatcmpl-8a8a61a4","object":"chat.completion.chunk","created":1798612818,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-8a8a61a4","object":"chat.completion.chunk","created":1798612818,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [tag-start-before-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7nhlccccccccccccccccccccccccccccccccccccccccccccxskmccccccccccccccccccccccccccccccccccccccccccccoc3irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tyxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl3ng33333333333333333333333333333333333333333333nrlrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-b7ca33c0","object":"chat.completion","created":1798612818,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"<t### more","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [tag-start-before-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["###"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7nhlccccccccccccccccccccccccccccccccccccccccccccxskmccccccccccccccccccccccccccccccccccccccccccccoc3irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tyxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl3ng33333333333333333333333333333333333333333333nrlrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-653266c5","object":"chat.completion","created":1798612818,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"<t","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"###","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [tag-start-before-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7nhlccccccccccccccccccccccccccccccccccccccccccccxskmccccccccccccccccccccccccccccccccccccccccccccoc3irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tyxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl3ng33333333333333333333333333333333333333333333nrlrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-367b30b8","object":"chat.completion.chunk","created":1798612818,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-367b30b8","object":"chat.completion.chunk","created":1798612818,"model":"scripted","choices":[{"index":0,"delta":{"content":"<"},"finish_reason":null}]}

        data: {"id":"chatcmpl-367b30b8","object":"chat.completion.chunk","created":1798612818,"model":"scripted","choices":[{"index":0,"delta":{"content":"t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-367b30b8","object":"chat.completion.chunk","created":1798612818,"model":"scripted","choices":[{"index":0,"delta":{"content":"###"},"finish_reason":null}]}

        data: {"id":"chatcmpl-367b30b8","object":"chat.completion.chunk","created":1798612818,"model":"scripted","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null}]}

        data: {"id":"chatcmpl-367b30b8","object":"chat.completion.chunk","created":1798612818,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-367b30b8","object":"chat.completion.chunk","created":1798612818,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [tag-start-before-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["###"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7nhlccccccccccccccccccccccccccccccccccccccccccccxskmccccccccccccccccccccccccccccccccccccccccccccoc3irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tyxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl3ng33333333333333333333333333333333333333333333nrlrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-794bb723","object":"chat.completion.chunk","created":1798612818,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-794bb723","object":"chat.completion.chunk","created":1798612818,"model":"scripted","choices":[{"index":0,"delta":{"content":"<t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-794bb723","object":"chat.completion.chunk","created":1798612818,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"###"}]}

        data: {"id":"chatcmpl-794bb723","object":"chat.completion.chunk","created":1798612818,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [stop-first-in-reasoning whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xrgvjcsccccccccccccccccccccccccccccccccccccccccc5j4ussicccccccccccccccccccccccccccccccccccccccccg4b3vt2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf7ywvvybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtm2kvs2333333333333333333333333333333333333333336stadsqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-a8881f1b","object":"chat.completion","created":1798612818,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"All done","refusal":null,"audio":null,"function_call":null,"reasoning":"Action: wait"},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":346,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":3}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [stop-first-in-reasoning whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Action:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xrgvjcsccccccccccccccccccccccccccccccccccccccccc5j4ussicccccccccccccccccccccccccccccccccccccccccg4b3vt2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf7ywvvybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtm2kvs2333333333333333333333333333333333333333336stadsqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-6cb369b3","object":"chat.completion","created":1798612818,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"Action:","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [stop-first-in-reasoning stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xrgvjcsccccccccccccccccccccccccccccccccccccccccc5j4ussicccccccccccccccccccccccccccccccccccccccccg4b3vt2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf7ywvvybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtm2kvs2333333333333333333333333333333333333333336stadsqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-66ad3c4b","object":"chat.completion.chunk","created":1798612818,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-66ad3c4b","object":"chat.completion.chunk","created":1798612818,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":"Action"},"finish_reason":null}]}

        data: {"id":"chatcmpl-66ad3c4b","object":"chat.completion.chunk","created":1798612818,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-66ad3c4b","object":"chat.completion.chunk","created":1798612818,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":" wait"},"finish_reason":null}]}

        data: {"id":"chatcmpl-66ad3c4b","object":"chat.completion.chunk","created":1798612818,"model":"scripted","choices":[{"index":0,"delta":{"content":"All"},"finish_reason":null}]}

        data: {"id":"chatcmpl-66ad3c4b","object":"chat.completion.chunk","created":1798612818,"model":"scripted","choices":[{"index":0,"delta":{"content":" done"},"finish_reason":null}]}

        data: {"id":"chatcmpl-66ad3c4b","object":"chat.completion.chunk","created":1798612818,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-66ad3c4b","object":"chat.completion.chunk","created":1798612818,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":346,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":3}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [stop-first-in-reasoning stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Action:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xrgvjcsccccccccccccccccccccccccccccccccccccccccc5j4ussicccccccccccccccccccccccccccccccccccccccccg4b3vt2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf7ywvvybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtm2kvs2333333333333333333333333333333333333333336stadsqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-c2b74229","object":"chat.completion.chunk","created":1798612818,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-c2b74229","object":"chat.completion.chunk","created":1798612818,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"Action:"}]}

        data: {"id":"chatcmpl-c2b74229","object":"chat.completion.chunk","created":1798612818,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":2}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [stop-in-a-marker whole, stop-in-a-marker whole 0 many-stops, stop-in-a-marker whole 0 list-order, limit-in-opening whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "x3awjcsccccccccccccccccccccccccccccccccccccccccc5lxcssicccccccccccccccccccccccccccccccccccccccccggxevt2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf5xsvvybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt7qmvs2333333333333333333333333333333333333333336zavdsqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-2b657978","object":"chat.completion","created":1798612818,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"All done","refusal":null,"audio":null,"function_call":null,"reasoning":"We need two"},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":346,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":3}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [stop-in-a-marker whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["k>", "|>", "l>", "K]"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "x3awjcsccccccccccccccccccccccccccccccccccccccccc5lxcssicccccccccccccccccccccccccccccccccccccccccggxevt2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf5xsvvybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt7qmvs2333333333333333333333333333333333333333336zavdsqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-7c7d8306","object":"chat.completion","created":1798612818,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"<thin","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"k>","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":339,"completion_tokens":1,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [stop-in-a-marker whole 0 many-stops]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["k>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "x3awjcsccccccccccccccccccccccccccccccccccccccccc5lxcssicccccccccccccccccccccccccccccccccccccccccggxevt2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf5xsvvybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt7qmvs2333333333333333333333333333333333333333336zavdsqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-431d3212","object":"chat.completion","created":1798612818,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"<thin","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"k>","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":339,"completion_tokens":1,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [stop-in-a-marker whole 0 list-order]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["K]", "l>", "|>", "k>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "x3awjcsccccccccccccccccccccccccccccccccccccccccc5lxcssicccccccccccccccccccccccccccccccccccccccccggxevt2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf5xsvvybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt7qmvs2333333333333333333333333333333333333333336zavdsqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-f8324637","object":"chat.completion","created":1798612818,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"<thin","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"k>","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":339,"completion_tokens":1,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [stop-in-a-marker stream, limit-in-opening stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "x3awjcsccccccccccccccccccccccccccccccccccccccccc5lxcssicccccccccccccccccccccccccccccccccccccccccggxevt2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf5xsvvybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt7qmvs2333333333333333333333333333333333333333336zavdsqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-6248cf2c","object":"chat.completion.chunk","created":1798612818,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-6248cf2c","object":"chat.completion.chunk","created":1798612818,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":"We"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6248cf2c","object":"chat.completion.chunk","created":1798612818,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":" need"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6248cf2c","object":"chat.completion.chunk","created":1798612818,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":" two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6248cf2c","object":"chat.completion.chunk","created":1798612818,"model":"scripted","choices":[{"index":0,"delta":{"content":"All"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6248cf2c","object":"chat.completion.chunk","created":1798612818,"model":"scripted","choices":[{"index":0,"delta":{"content":" done"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6248cf2c","object":"chat.completion.chunk","created":1798612818,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-6248cf2c","object":"chat.completion.chunk","created":1798612818,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":346,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":3}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [stop-in-a-marker stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["k>", "|>", "l>", "K]"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "x3awjcsccccccccccccccccccccccccccccccccccccccccc5lxcssicccccccccccccccccccccccccccccccccccccccccggxevt2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf5xsvvybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt7qmvs2333333333333333333333333333333333333333336zavdsqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-4931166f","object":"chat.completion.chunk","created":1798612818,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-4931166f","object":"chat.completion.chunk","created":1798612818,"model":"scripted","choices":[{"index":0,"delta":{"content":"<thin"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4931166f","object":"chat.completion.chunk","created":1798612818,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"k>"}]}

        data: {"id":"chatcmpl-4931166f","object":"chat.completion.chunk","created":1798612818,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":339,"completion_tokens":1,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [limit-in-opening whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 1, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "x3awjcsccccccccccccccccccccccccccccccccccccccccc5lxcssicccccccccccccccccccccccccccccccccccccccccggxevt2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf5xsvvybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt7qmvs2333333333333333333333333333333333333333336zavdsqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-3527ff99","object":"chat.completion","created":1798612818,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"length","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":339,"completion_tokens":1,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [limit-in-opening stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 1, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "x3awjcsccccccccccccccccccccccccccccccccccccccccc5lxcssicccccccccccccccccccccccccccccccccccccccccggxevt2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf5xsvvybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt7qmvs2333333333333333333333333333333333333333336zavdsqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-8dabf646","object":"chat.completion.chunk","created":1798612818,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-8dabf646","object":"chat.completion.chunk","created":1798612818,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-8dabf646","object":"chat.completion.chunk","created":1798612818,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":339,"completion_tokens":1,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

...
