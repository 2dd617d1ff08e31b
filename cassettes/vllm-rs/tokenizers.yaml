# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: vllm-rs, protocol: openai-chat, model: scripted, version: 0.36.0 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-30T05:34:24Z', release: 4}
  exchanges: 49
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
    match-ends-beside-half-a-character stream:
      fingerprint: 70d32bab7036
      recording: 0
      way: scripted
      stops:
      - ['a ']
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
      recording: 0
      way: scripted
      stops:
      - - "\n"
        - .
    two-stops-in-a-real-token stream:
      fingerprint: 8b13b75896c1
      recording: 0
      way: scripted
      stops:
      - - "\n"
        - .
    logprobs-on-real-tokens whole:
      fingerprint: 7d3fbdb2b105
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
    logprobs-on-real-tokens stream:
      fingerprint: 7d3fbdb2b105
      recording: 0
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
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-6527c2e4","object":"chat.completion","created":1798608891,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one END of it","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-85af1d67","object":"chat.completion","created":1798608891,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one ","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":340,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-911c319c","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-911c319c","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-911c319c","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"content":" END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-911c319c","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-911c319c","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-911c319c","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-911c319c","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-536ce33a","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-536ce33a","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-536ce33a","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"content":"ne "},"finish_reason":null}]}

        data: {"id":"chatcmpl-536ce33a","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-536ce33a","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":340,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-05c5c6b9","object":"chat.completion","created":1798608891,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":" END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":340,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-f28e52dd","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-f28e52dd","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f28e52dd","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":" END"}]}

        data: {"id":"chatcmpl-f28e52dd","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":340,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nrc6nccccccccccccccccccccccccccccccccccccccccccc57ptvcccccccccccccccccccccccccccccccccccccccccccqz6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrftdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-135856c3","object":"chat.completion","created":1798608891,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one END of it","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nrc6nccccccccccccccccccccccccccccccccccccccccccc57ptvcccccccccccccccccccccccccccccccccccccccccccqz6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrftdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-b7627244","object":"chat.completion","created":1798608891,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":" END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nrc6nccccccccccccccccccccccccccccccccccccccccccc57ptvcccccccccccccccccccccccccccccccccccccccccccqz6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrftdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-c1d384d0","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-c1d384d0","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c1d384d0","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-c1d384d0","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c1d384d0","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c1d384d0","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c1d384d0","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-c1d384d0","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nrc6nccccccccccccccccccccccccccccccccccccccccccc57ptvcccccccccccccccccccccccccccccccccccccccccccqz6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrftdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-46a0d9ee","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-46a0d9ee","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-46a0d9ee","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":"ne"},"finish_reason":null}]}

        data: {"id":"chatcmpl-46a0d9ee","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":" END"}]}

        data: {"id":"chatcmpl-46a0d9ee","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-aefa4cd2","object":"chat.completion","created":1798608891,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"oneEND of it","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-8f1e9073","object":"chat.completion","created":1798608891,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":340,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-5ee2f30a","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-5ee2f30a","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-5ee2f30a","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-5ee2f30a","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-5ee2f30a","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-5ee2f30a","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-5ee2f30a","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-fdfc026c","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-fdfc026c","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fdfc026c","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":"ne"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fdfc026c","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-fdfc026c","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":340,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-a500b9b2","object":"chat.completion","created":1798608891,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"oneEND of it","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6ncccccccccccccccccccccccccccccccccccccccccccc5ptvccccccccccccccccccccccccccccccccccccccccccccq6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjou3333333333333333333333333333333333333333333334eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-3f8b2e73","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-3f8b2e73","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3f8b2e73","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3f8b2e73","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3f8b2e73","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3f8b2e73","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-3f8b2e73","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["▁END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-2fc7fb3e","object":"chat.completion","created":1798608891,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one END of it","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "stop": ["▁END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ng6ncccccccccccccccccccccccccccccccccccccccccccc56tvccccccccccccccccccccccccccccccccccccccccccccq2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhou333333333333333333333333333333333333333333333neorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-d073aefc","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-d073aefc","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":"on"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d073aefc","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":"e E"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d073aefc","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":"ND "},"finish_reason":null}]}

        data: {"id":"chatcmpl-d073aefc","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":"of it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d073aefc","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-d073aefc","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nfq2x6nccccccccccccccccccccccccccccccccccccccccc5uyjbtvcccccccccccccccccccccccccccccccccccccccccqattdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkq35wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6rbiou3333333333333333333333333333333333333333336p7peorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"chatcmpl-1be879fe\",\"object\":\"chat.completion\",\"created\":1798608892,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"one\U0001F9A9 of it\",\"refusal\":null,\"audio\":null,\"function_call\":null,\"reasoning\":null},\"logprobs\":null,\"finish_reason\":\"stop\",\"stop_reason\":null,\"token_ids\":null,\"routed_experts\":null,\"weight_versions\":null}],\"service_tier\":null,\"usage\":{\"prompt_tokens\":338,\"total_tokens\":346,\"completion_tokens\":8,\"completion_tokens_details\":{\"reasoning_tokens\":0}},\"metrics\":null,\"system_fingerprint\":\"vllm-0.36.0-nohash\",\"prompt_logprobs\":null,\"prompt_token_ids\":null,\"prompt_text\":null,\"kv_transfer_params\":null,\"ec_transfer_params\":null}"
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
    body: "{\"model\": \"scripted\", \"stop\": [\"\U0001F9A9\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"nfq2x6nccccccccccccccccccccccccccccccccccccccccc5uyjbtvcccccccccccccccccccccccccccccccccccccccccqattdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkq35wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6rbiou3333333333333333333333333333333333333333336p7peorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"chatcmpl-a3b4c32b\",\"object\":\"chat.completion\",\"created\":1798608892,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"one\",\"refusal\":null,\"audio\":null,\"function_call\":null,\"reasoning\":null},\"logprobs\":null,\"finish_reason\":\"stop\",\"stop_reason\":\"\U0001F9A9\",\"token_ids\":null,\"routed_experts\":null,\"weight_versions\":null}],\"service_tier\":null,\"usage\":{\"prompt_tokens\":338,\"total_tokens\":343,\"completion_tokens\":5,\"completion_tokens_details\":{\"reasoning_tokens\":0}},\"metrics\":null,\"system_fingerprint\":\"vllm-0.36.0-nohash\",\"prompt_logprobs\":null,\"prompt_token_ids\":null,\"prompt_text\":null,\"kv_transfer_params\":null,\"ec_transfer_params\":null}"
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nfq2x6nccccccccccccccccccccccccccccccccccccccccc5uyjbtvcccccccccccccccccccccccccccccccccccccccccqattdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkq35wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6rbiou3333333333333333333333333333333333333333336p7peorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "data: {\"id\":\"chatcmpl-a9aec193\",\"object\":\"chat.completion.chunk\",\"created\":1798608892,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\"},\"finish_reason\":null}],\"prompt_token_ids\":null,\"prompt_text\":null}\n\ndata: {\"id\":\"chatcmpl-a9aec193\",\"object\":\"chat.completion.chunk\",\"created\":1798608892,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"one\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-a9aec193\",\"object\":\"chat.completion.chunk\",\"created\":1798608892,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\U0001F9A9\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-a9aec193\",\"object\":\"chat.completion.chunk\",\"created\":1798608892,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" of\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-a9aec193\",\"object\":\"chat.completion.chunk\",\"created\":1798608892,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" it\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-a9aec193\",\"object\":\"chat.completion.chunk\",\"created\":1798608892,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":\"stop\"}]}\n\ndata: {\"id\":\"chatcmpl-a9aec193\",\"object\":\"chat.completion.chunk\",\"created\":1798608892,\"model\":\"scripted\",\"choices\":[],\"usage\":{\"prompt_tokens\":338,\"total_tokens\":346,\"completion_tokens\":8,\"completion_tokens_details\":{\"reasoning_tokens\":0}},\"system_fingerprint\":\"vllm-0.36.0-nohash\"}\n\ndata: [DONE]\n\n"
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
    body: "{\"model\": \"scripted\", \"stop\": [\"\U0001F9A9\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"nfq2x6nccccccccccccccccccccccccccccccccccccccccc5uyjbtvcccccccccccccccccccccccccccccccccccccccccqattdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkq35wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6rbiou3333333333333333333333333333333333333333336p7peorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "data: {\"id\":\"chatcmpl-e98fae97\",\"object\":\"chat.completion.chunk\",\"created\":1798608892,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\"},\"finish_reason\":null}],\"prompt_token_ids\":null,\"prompt_text\":null}\n\ndata: {\"id\":\"chatcmpl-e98fae97\",\"object\":\"chat.completion.chunk\",\"created\":1798608892,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"one\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-e98fae97\",\"object\":\"chat.completion.chunk\",\"created\":1798608892,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":\"stop\",\"stop_reason\":\"\U0001F9A9\"}]}\n\ndata: {\"id\":\"chatcmpl-e98fae97\",\"object\":\"chat.completion.chunk\",\"created\":1798608892,\"model\":\"scripted\",\"choices\":[],\"usage\":{\"prompt_tokens\":338,\"total_tokens\":343,\"completion_tokens\":5,\"completion_tokens_details\":{\"reasoning_tokens\":0}},\"system_fingerprint\":\"vllm-0.36.0-nohash\"}\n\ndata: [DONE]\n\n"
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nz6g6ncccccccccccccccccccccccccccccccccccccccccc5yl4tvccccccccccccccccccccccccccccccccccccccccccqrwbwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfufywlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3r2ou3333333333333333333333333333333333333333333a2teorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-9c758dcf","object":"chat.completion","created":1798608892,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one\nUser: of it","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nz6g6ncccccccccccccccccccccccccccccccccccccccccc5yl4tvccccccccccccccccccccccccccccccccccccccccccqrwbwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfufywlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3r2ou3333333333333333333333333333333333333333333a2teorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-7c41af58","object":"chat.completion","created":1798608892,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"\nUser:","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nz6g6ncccccccccccccccccccccccccccccccccccccccccc5yl4tvccccccccccccccccccccccccccccccccccccccccccqrwbwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfufywlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3r2ou3333333333333333333333333333333333333333333a2teorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-007c931d","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-007c931d","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-007c931d","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-007c931d","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":"User"},"finish_reason":null}]}

        data: {"id":"chatcmpl-007c931d","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-007c931d","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-007c931d","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-007c931d","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-007c931d","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nz6g6ncccccccccccccccccccccccccccccccccccccccccc5yl4tvccccccccccccccccccccccccccccccccccccccccccqrwbwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfufywlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3r2ou3333333333333333333333333333333333333333333a2teorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-c88e3ad9","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-c88e3ad9","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c88e3ad9","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"\nUser:"}]}

        data: {"id":"chatcmpl-c88e3ad9","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "neshp6nccccccccccccccccccccccccccccccccccccccccc5witrtvcccccccccccccccccccccccccccccccccccccccccqaauuwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkp6xwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjhwou333333333333333333333333333333333333333333ifyieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-ef853a57","object":"chat.completion","created":1798608892,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one,a ✓ of it","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":346,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "stop": ["a "], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "neshp6nccccccccccccccccccccccccccccccccccccccccc5witrtvcccccccccccccccccccccccccccccccccccccccccqaauuwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkp6xwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjhwou333333333333333333333333333333333333333333ifyieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-3e3a885d","object":"chat.completion","created":1798608892,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one,","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"a ","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neshp6nccccccccccccccccccccccccccccccccccccccccc5witrtvcccccccccccccccccccccccccccccccccccccccccqaauuwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkp6xwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjhwou333333333333333333333333333333333333333333ifyieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-edaaf796","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-edaaf796","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-edaaf796","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-edaaf796","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-edaaf796","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":" ✓"},"finish_reason":null}]}

        data: {"id":"chatcmpl-edaaf796","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-edaaf796","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-edaaf796","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-edaaf796","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":346,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["a "], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neshp6nccccccccccccccccccccccccccccccccccccccccc5witrtvcccccccccccccccccccccccccccccccccccccccccqaauuwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkp6xwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjhwou333333333333333333333333333333333333333333ifyieorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-c22da4f7","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-c22da4f7","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":"on"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c22da4f7","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c22da4f7","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-c22da4f7","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"a "}]}

        data: {"id":"chatcmpl-c22da4f7","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nyhs66cccccccccccccccccccccccccccccccccccccccccc5sxzjtccccccccccccccccccccccccccccccccccccccccccqiln2wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyvvfwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrdaso3333333333333333333333333333333333333333333vfvuerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-981baed0","object":"chat.completion","created":1798608892,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one E�","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"length","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nyhs66cccccccccccccccccccccccccccccccccccccccccc5sxzjtccccccccccccccccccccccccccccccccccccccccccqiln2wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyvvfwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrdaso3333333333333333333333333333333333333333333vfvuerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-1954853c","object":"chat.completion","created":1798608892,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one E�","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"length","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nyhs66cccccccccccccccccccccccccccccccccccccccccc5sxzjtccccccccccccccccccccccccccccccccccccccccccqiln2wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyvvfwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrdaso3333333333333333333333333333333333333333333vfvuerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-c0413859","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-c0413859","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c0413859","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":" E"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c0413859","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":"�"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c0413859","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-c0413859","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nyhs66cccccccccccccccccccccccccccccccccccccccccc5sxzjtccccccccccccccccccccccccccccccccccccccccccqiln2wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfyvvfwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjrdaso3333333333333333333333333333333333333333333vfvuerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-eaa67626","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-eaa67626","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-eaa67626","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":"ne"},"finish_reason":null}]}

        data: {"id":"chatcmpl-eaa67626","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":" E�"},"finish_reason":null}]}

        data: {"id":"chatcmpl-eaa67626","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-eaa67626","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nldc6ncccccccccccccccccccccccccccccccccccccccccc55dktvccccccccccccccccccccccccccccccccccccccccccqqkdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqg4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjfk2ou3333333333333333333333333333333333333333333s7heorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-e40f9508","object":"chat.completion","created":1798608892,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one[INST] of it","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "stop": ["[INST]", "</s>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nldc6ncccccccccccccccccccccccccccccccccccccccccc55dktvccccccccccccccccccccccccccccccccccccccccccqqkdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqg4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjfk2ou3333333333333333333333333333333333333333333s7heorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-a35d291e","object":"chat.completion","created":1798608892,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"[INST]","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nldc6ncccccccccccccccccccccccccccccccccccccccccc55dktvccccccccccccccccccccccccccccccccccccccccccqqkdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqg4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjfk2ou3333333333333333333333333333333333333333333s7heorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-a05ac620","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-a05ac620","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a05ac620","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":"["},"finish_reason":null}]}

        data: {"id":"chatcmpl-a05ac620","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":"INST"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a05ac620","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":"]"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a05ac620","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a05ac620","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a05ac620","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-a05ac620","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["[INST]", "</s>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nldc6ncccccccccccccccccccccccccccccccccccccccccc55dktvccccccccccccccccccccccccccccccccccccccccccqqkdwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqg4wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjfk2ou3333333333333333333333333333333333333333333s7heorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-b3b146fc","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-b3b146fc","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b3b146fc","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"[INST]"}]}

        data: {"id":"chatcmpl-b3b146fc","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nyc6nccccccccccccccccccccccccccccccccccccccccccc5qptvcccccccccccccccccccccccccccccccccccccccccccqp6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfndwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjujou33333333333333333333333333333333333333333333q4eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-7f5f6537","object":"chat.completion","created":1798608892,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"oneEND of it","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nyc6nccccccccccccccccccccccccccccccccccccccccccc5qptvcccccccccccccccccccccccccccccccccccccccccccqp6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfndwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjujou33333333333333333333333333333333333333333333q4eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-982e4029","object":"chat.completion","created":1798608892,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nyc6nccccccccccccccccccccccccccccccccccccccccccc5qptvcccccccccccccccccccccccccccccccccccccccccccqp6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfndwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjujou33333333333333333333333333333333333333333333q4eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-a5c6f5e3","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-a5c6f5e3","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a5c6f5e3","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a5c6f5e3","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a5c6f5e3","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a5c6f5e3","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-a5c6f5e3","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nyc6nccccccccccccccccccccccccccccccccccccccccccc5qptvcccccccccccccccccccccccccccccccccccccccccccqp6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfndwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjujou33333333333333333333333333333333333333333333q4eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-a3200b77","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-a3200b77","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a3200b77","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":"ne"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a3200b77","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-a3200b77","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbspjrcccccccccccccccccccccccccccccccccccccccccc4pisr3cccccccccccccccccccccccccccccccccccccccccc672v6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yxkwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2u7d333333333333333333333333333333333333333333kuqvp5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-8a8a3bd2","object":"chat.completion","created":1798608892,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"It is done.\nNext one","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "stop": ["\n", "."], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbspjrcccccccccccccccccccccccccccccccccccccccccc4pisr3cccccccccccccccccccccccccccccccccccccccccc672v6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yxkwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2u7d333333333333333333333333333333333333333333kuqvp5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-0d3ff6ab","object":"chat.completion","created":1798608892,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"It is done","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":".","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "lbspjrcccccccccccccccccccccccccccccccccccccccccc4pisr3cccccccccccccccccccccccccccccccccccccccccc672v6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yxkwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2u7d333333333333333333333333333333333333333333kuqvp5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-a6137885","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-a6137885","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":"It"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a6137885","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a6137885","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":" done"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a6137885","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":".\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a6137885","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":"Next"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a6137885","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":" one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a6137885","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-a6137885","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["\n", "."], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "lbspjrcccccccccccccccccccccccccccccccccccccccccc4pisr3cccccccccccccccccccccccccccccccccccccccccc672v6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrry3yxkwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvl2u7d333333333333333333333333333333333333333333kuqvp5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-6a164f5d","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-6a164f5d","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":"It"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a164f5d","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a164f5d","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":" done"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6a164f5d","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"."}]}

        data: {"id":"chatcmpl-6a164f5d","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [logprobs-on-real-tokens whole]
    role: control
    attempt: 0
    mode: whole
    tries: 4
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tkz6gafcccccccccccccccccccccccccccccccccccccccccnpyl4kfcccccccccccccccccccccccccccccccccccccccccd6rwbnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cufybvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf73r2sp33333333333333333333333333333333333333333moa2tilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 500, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"error":{"message":"chat response requested logprobs but generation returned none","type":"InternalServerError","param":null,"code":500}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tkz6gafcccccccccccccccccccccccccccccccccccccccccnpyl4kfcccccccccccccccccccccccccccccccccccccccccd6rwbnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cufybvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf73r2sp33333333333333333333333333333333333333333moa2tilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-139dd13a","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-139dd13a","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-139dd13a","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"content":" there"},"finish_reason":null}]}

        data: {"id":"chatcmpl-139dd13a","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-139dd13a","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"content":"User"},"finish_reason":null}]}

        data: {"id":"chatcmpl-139dd13a","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-139dd13a","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"content":" Hi"},"finish_reason":null}]}

        data: {"id":"chatcmpl-139dd13a","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"content":" again"},"finish_reason":null}]}

        data: {"id":"chatcmpl-139dd13a","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-139dd13a","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":346,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tkz6gafcccccccccccccccccccccccccccccccccccccccccnpyl4kfcccccccccccccccccccccccccccccccccccccccccd6rwbnnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cufybvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf73r2sp33333333333333333333333333333333333333333moa2tilrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-7bdf9c3f","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-7bdf9c3f","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello "},"finish_reason":null}]}

        data: {"id":"chatcmpl-7bdf9c3f","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"content":"t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7bdf9c3f","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"content":"here"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7bdf9c3f","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"\nUser:"}]}

        data: {"id":"chatcmpl-7bdf9c3f","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

...
