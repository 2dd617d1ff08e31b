# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: vllm-rs, protocol: openai-chat, model: scripted, version: 0.36.0 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-30T05:34:24Z', release: 4}
  exchanges: 16
  cells:
    include-match whole:
      fingerprint: c6c2d74a59c0
      recording: 0
      way: scripted
      stops:
      - [END]
    include-match stream:
      fingerprint: c6c2d74a59c0
      recording: 0
      way: scripted
      stops:
      - [END]
    include-match-not-the-rest whole:
      fingerprint: 39704a78d69b
      recording: 0
      way: scripted
      stops:
      - [END]
    include-match-not-the-rest stream:
      fingerprint: 39704a78d69b
      recording: 0
      way: scripted
      stops:
      - [END]
    token-id whole:
      fingerprint: af9403d6d088
      recording: 0
      way: scripted
      stops:
      - []
    token-id stream:
      fingerprint: af9403d6d088
      recording: 0
      way: scripted
      stops:
      - []
    token-id-releases-held-text whole:
      fingerprint: d5c4b7c5667a
      recording: 0
      way: scripted
      stops:
      - [END]
    token-id-releases-held-text stream:
      fingerprint: d5c4b7c5667a
      recording: 0
      way: scripted
      stops:
      - [END]
interactions:
- stopcheck:
    cells: [include-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-02f67175","object":"chat.completion","created":1798608897,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,END tail","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [include-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "include_stop_str_in_output": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-2c8346d0","object":"chat.completion","created":1798608897,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,END","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [include-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-166f3a8b","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-166f3a8b","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-166f3a8b","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-166f3a8b","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":null}]}

        data: {"id":"chatcmpl-166f3a8b","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":"D"},"finish_reason":null}]}

        data: {"id":"chatcmpl-166f3a8b","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-166f3a8b","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-166f3a8b","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [include-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "include_stop_str_in_output": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-d6cba456","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-d6cba456","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d6cba456","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-d6cba456","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d6cba456","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":"D"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d6cba456","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-d6cba456","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [include-match-not-the-rest whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tcqcccccccccccccccccccccccccccccccccccccccccccccna5cccccccccccccccccccccccccccccccccccccccccccccdborrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3d333333333333333333333333333333333333333333333mkfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-4d09303b","object":"chat.completion","created":1798608897,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello ENDING tail","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [include-match-not-the-rest whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tcqcccccccccccccccccccccccccccccccccccccccccccccna5cccccccccccccccccccccccccccccccccccccccccccccdborrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3d333333333333333333333333333333333333333333333mkfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "include_stop_str_in_output": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-ad775573","object":"chat.completion","created":1798608897,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello END","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":340,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [include-match-not-the-rest stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tcqcccccccccccccccccccccccccccccccccccccccccccccna5cccccccccccccccccccccccccccccccccccccccccccccdborrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3d333333333333333333333333333333333333333333333mkfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-ac4519f5","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-ac4519f5","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ac4519f5","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":" ENDING"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ac4519f5","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ac4519f5","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-ac4519f5","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [include-match-not-the-rest stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tcqcccccccccccccccccccccccccccccccccccccccccccccna5cccccccccccccccccccccccccccccccccccccccccccccdborrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3d333333333333333333333333333333333333333333333mkfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "include_stop_str_in_output": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-1976102e","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-1976102e","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1976102e","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":" END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1976102e","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-1976102e","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":340,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [token-id whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tezqccccccccccccccccccccccccccccccccccccccccccccnwn5ccccccccccccccccccccccccccccccccccccccccccccdaworrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kgzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdud33333333333333333333333333333333333333333333mizfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-4dd68c38","object":"chat.completion","created":1798608897,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,# tail","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [token-id whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tezqccccccccccccccccccccccccccccccccccccccccccccnwn5ccccccccccccccccccccccccccccccccccccccccccccdaworrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kgzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdud33333333333333333333333333333333333333333333mizfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop_token_ids": [35]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-988a83ae","object":"chat.completion","created":1798608897,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":35,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [token-id stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tezqccccccccccccccccccccccccccccccccccccccccccccnwn5ccccccccccccccccccccccccccccccccccccccccccccdaworrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kgzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdud33333333333333333333333333333333333333333333mizfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-7341fb7c","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-7341fb7c","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7341fb7c","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-7341fb7c","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":"#"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7341fb7c","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7341fb7c","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-7341fb7c","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [token-id stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tezqccccccccccccccccccccccccccccccccccccccccccccnwn5ccccccccccccccccccccccccccccccccccccccccccccdaworrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kgzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdud33333333333333333333333333333333333333333333mizfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop_token_ids": [35]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-ac45c62e","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-ac45c62e","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ac45c62e","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-ac45c62e","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":35}]}

        data: {"id":"chatcmpl-ac45c62e","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [token-id-releases-held-text whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tejzqcccccccccccccccccccccccccccccccccccccccccccnwyn5cccccccccccccccccccccccccccccccccccccccccccdasworrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kogzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdtud3333333333333333333333333333333333333333333miuzfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-bb56933d","object":"chat.completion","created":1798608897,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,EN# tail","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [token-id-releases-held-text whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tejzqcccccccccccccccccccccccccccccccccccccccccccnwyn5cccccccccccccccccccccccccccccccccccccccccccdasworrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kogzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdtud3333333333333333333333333333333333333333333miuzfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop_token_ids": [35]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-51080951","object":"chat.completion","created":1798608897,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,EN","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":35,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [token-id-releases-held-text stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tejzqcccccccccccccccccccccccccccccccccccccccccccnwyn5cccccccccccccccccccccccccccccccccccccccccccdasworrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kogzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdtud3333333333333333333333333333333333333333333miuzfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-3a212117","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-3a212117","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3a212117","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-3a212117","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3a212117","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":"#"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3a212117","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3a212117","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-3a212117","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [token-id-releases-held-text stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tejzqcccccccccccccccccccccccccccccccccccccccccccnwyn5cccccccccccccccccccccccccccccccccccccccccccdasworrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kogzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdtud3333333333333333333333333333333333333333333miuzfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop_token_ids": [35]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-79465173","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-79465173","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hel"},"finish_reason":null}]}

        data: {"id":"chatcmpl-79465173","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":"l"},"finish_reason":null}]}

        data: {"id":"chatcmpl-79465173","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":"o,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-79465173","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":null}]}

        data: {"id":"chatcmpl-79465173","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":35}]}

        data: {"id":"chatcmpl-79465173","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

...
