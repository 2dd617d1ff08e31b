# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: vllm-rs, protocol: openai-chat, model: scripted, version: 0.36.0 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-30T05:34:24Z', release: 4}
  exchanges: 48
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "necwekdccccccccccccccccccccccccccccccccccccccccc5wpcw4lcccccccccccccccccccccccccccccccccccccccccqa6eaxqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdsk5tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdng333333333333333333333333333333333333333333i4vicjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-73ab3a99","object":"chat.completion","created":1798608886,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one,END two,STOP three","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":346,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "stop": ["STOP", "END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "necwekdccccccccccccccccccccccccccccccccccccccccc5wpcw4lcccccccccccccccccccccccccccccccccccccccccqa6eaxqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdsk5tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdng333333333333333333333333333333333333333333i4vicjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-e3471af5","object":"chat.completion","created":1798608886,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one,","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "necwekdccccccccccccccccccccccccccccccccccccccccc5wpcw4lcccccccccccccccccccccccccccccccccccccccccqa6eaxqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdsk5tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdng333333333333333333333333333333333333333333i4vicjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-6c77a5ce","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-6c77a5ce","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6c77a5ce","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-6c77a5ce","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6c77a5ce","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6c77a5ce","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-6c77a5ce","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":"STOP"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6c77a5ce","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6c77a5ce","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-6c77a5ce","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":346,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["STOP", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "necwekdccccccccccccccccccccccccccccccccccccccccc5wpcw4lcccccccccccccccccccccccccccccccccccccccccqa6eaxqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdsk5tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdng333333333333333333333333333333333333333333i4vicjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-96c3a264","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-96c3a264","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-96c3a264","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":"ne,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-96c3a264","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-96c3a264","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-c0b51e9b","object":"chat.completion","created":1798608886,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello END STOP! tail","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "stop": ["STOP", "END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-07053321","object":"chat.completion","created":1798608886,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello ","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-fc8ea7d8","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-fc8ea7d8","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fc8ea7d8","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-fc8ea7d8","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":"END STOP!"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fc8ea7d8","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fc8ea7d8","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-fc8ea7d8","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["STOP", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-1d1fc24b","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-1d1fc24b","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":"He"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1d1fc24b","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":"l"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1d1fc24b","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":"lo "},"finish_reason":null}]}

        data: {"id":"chatcmpl-1d1fc24b","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-1d1fc24b","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["END", "STOP"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-4af10bed","object":"chat.completion","created":1798608886,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello ","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "stop": ["END", "STOP"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-c1feca6d","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-c1feca6d","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":"He"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c1feca6d","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":"l"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c1feca6d","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":"lo "},"finish_reason":null}]}

        data: {"id":"chatcmpl-c1feca6d","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-c1feca6d","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c7qcccccccccccccccccccccccccccccccccccccccccccccsv5cccccccccccccccccccccccccccccccccccccccccccccfforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcqzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxhd333333333333333333333333333333333333333333333w5frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-fd8ec0da","object":"chat.completion","created":1798608886,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"xabc tail","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "stop": ["abc", "b"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c7qcccccccccccccccccccccccccccccccccccccccccccccsv5cccccccccccccccccccccccccccccccccccccccccccccfforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcqzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxhd333333333333333333333333333333333333333333333w5frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-4e71c36d","object":"chat.completion","created":1798608886,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"xa","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"b","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":340,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c7qcccccccccccccccccccccccccccccccccccccccccccccsv5cccccccccccccccccccccccccccccccccccccccccccccfforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcqzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxhd333333333333333333333333333333333333333333333w5frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-926b2e18","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-926b2e18","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":"x"},"finish_reason":null}]}

        data: {"id":"chatcmpl-926b2e18","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":"abc"},"finish_reason":null}]}

        data: {"id":"chatcmpl-926b2e18","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-926b2e18","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-926b2e18","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["abc", "b"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c7qcccccccccccccccccccccccccccccccccccccccccccccsv5cccccccccccccccccccccccccccccccccccccccccccccfforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcqzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxhd333333333333333333333333333333333333333333333w5frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-ff044bd0","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-ff044bd0","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":"xa"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ff044bd0","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"b"}]}

        data: {"id":"chatcmpl-ff044bd0","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":340,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-78ac8725","object":"chat.completion","created":1798608886,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"xabcd tail","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "stop": ["abc", "b"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-988d163d","object":"chat.completion","created":1798608886,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"xa","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"b","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-443618fb","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-443618fb","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":"x"},"finish_reason":null}]}

        data: {"id":"chatcmpl-443618fb","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-443618fb","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":"b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-443618fb","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":"c"},"finish_reason":null}]}

        data: {"id":"chatcmpl-443618fb","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":"d"},"finish_reason":null}]}

        data: {"id":"chatcmpl-443618fb","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-443618fb","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-443618fb","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["abc", "b"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-9ad4d49c","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-9ad4d49c","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":"xa"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9ad4d49c","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"b"}]}

        data: {"id":"chatcmpl-9ad4d49c","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["ac", "b"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-b533bcf1","object":"chat.completion","created":1798608886,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"xa","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"b","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "stop": ["ac", "b"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-d484ee1f","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-d484ee1f","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":"x"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d484ee1f","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d484ee1f","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"b"}]}

        data: {"id":"chatcmpl-d484ee1f","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["abz", "ab"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-0261cdac","object":"chat.completion","created":1798608886,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"x","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"ab","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "stop": ["abz", "ab"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-134100e1","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-134100e1","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":"x"},"finish_reason":null}]}

        data: {"id":"chatcmpl-134100e1","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"ab"}]}

        data: {"id":"chatcmpl-134100e1","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["abz", "abc"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-e852b3ec","object":"chat.completion","created":1798608886,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"x","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"abc","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "stop": ["abz", "abc"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-02f9dfdd","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-02f9dfdd","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{"content":"x"},"finish_reason":null}]}

        data: {"id":"chatcmpl-02f9dfdd","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"abc"}]}

        data: {"id":"chatcmpl-02f9dfdd","object":"chat.completion.chunk","created":1798608886,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["abcz", "bcd"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-d8085ef5","object":"chat.completion","created":1798608887,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"xa","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"bcd","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "stop": ["abcz", "bcd"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-3f25b0e6","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-3f25b0e6","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":"x"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3f25b0e6","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3f25b0e6","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"bcd"}]}

        data: {"id":"chatcmpl-3f25b0e6","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c4dqccccccccccccccccccccccccccccccccccccccccccccsha5ccccccccccccccccccccccccccccccccccccccccccccfilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc42zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyhd33333333333333333333333333333333333333333333w5xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-2a5651d3","object":"chat.completion","created":1798608887,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"xabc tail","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "stop": ["bz", "abc"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c4dqccccccccccccccccccccccccccccccccccccccccccccsha5ccccccccccccccccccccccccccccccccccccccccccccfilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc42zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyhd33333333333333333333333333333333333333333333w5xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-f135dfa6","object":"chat.completion","created":1798608887,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"x","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"abc","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c4dqccccccccccccccccccccccccccccccccccccccccccccsha5ccccccccccccccccccccccccccccccccccccccccccccfilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc42zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyhd33333333333333333333333333333333333333333333w5xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-a4c03f97","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-a4c03f97","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":"x"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a4c03f97","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":"ab"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a4c03f97","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":"c"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a4c03f97","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a4c03f97","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-a4c03f97","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["bz", "abc"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c4dqccccccccccccccccccccccccccccccccccccccccccccsha5ccccccccccccccccccccccccccccccccccccccccccccfilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc42zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyhd33333333333333333333333333333333333333333333w5xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-d4fd277a","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-d4fd277a","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":"x"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d4fd277a","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"abc"}]}

        data: {"id":"chatcmpl-d4fd277a","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cmwlccccccccccccccccccccccccccccccccccccccccccccslumccccccccccccccccccccccccccccccccccccccccccccfp5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxafg33333333333333333333333333333333333333333333wpxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-78c5241d","object":"chat.completion","created":1798608887,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"xbc and more","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "stop": ["ab", "cd"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cmwlccccccccccccccccccccccccccccccccccccccccccccslumccccccccccccccccccccccccccccccccccccccccccccfp5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxafg33333333333333333333333333333333333333333333wpxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-28a9dfb0","object":"chat.completion","created":1798608887,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"xbc and more","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cmwlccccccccccccccccccccccccccccccccccccccccccccslumccccccccccccccccccccccccccccccccccccccccccccfp5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxafg33333333333333333333333333333333333333333333wpxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-322a6e92","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-322a6e92","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":"x"},"finish_reason":null}]}

        data: {"id":"chatcmpl-322a6e92","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":"bc"},"finish_reason":null}]}

        data: {"id":"chatcmpl-322a6e92","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-322a6e92","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null}]}

        data: {"id":"chatcmpl-322a6e92","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-322a6e92","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["ab", "cd"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cmwlccccccccccccccccccccccccccccccccccccccccccccslumccccccccccccccccccccccccccccccccccccccccccccfp5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxafg33333333333333333333333333333333333333333333wpxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-e6b29f6c","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-e6b29f6c","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":"xb"},"finish_reason":null}]}

        data: {"id":"chatcmpl-e6b29f6c","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":"c an"},"finish_reason":null}]}

        data: {"id":"chatcmpl-e6b29f6c","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":"d mor"},"finish_reason":null}]}

        data: {"id":"chatcmpl-e6b29f6c","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-e6b29f6c","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-e6b29f6c","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-6a975088","object":"chat.completion","created":1798608887,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"1,2,3,4,5,6,7,8,9","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":356,"completion_tokens":18,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "stop": ["6"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-72406459","object":"chat.completion","created":1798608887,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"1,2,3,4,5,","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"6","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":349,"completion_tokens":11,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "stop": ["3"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-a44a9b2f","object":"chat.completion","created":1798608887,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"1,2,","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"3","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "stop": ["8"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-c2e8f42a","object":"chat.completion","created":1798608887,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"1,2,3,4,5,6,7,","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"8","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":353,"completion_tokens":15,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-db83501e","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-db83501e","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-db83501e","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-db83501e","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":"2"},"finish_reason":null}]}

        data: {"id":"chatcmpl-db83501e","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-db83501e","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":"3"},"finish_reason":null}]}

        data: {"id":"chatcmpl-db83501e","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-db83501e","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":"4"},"finish_reason":null}]}

        data: {"id":"chatcmpl-db83501e","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-db83501e","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":"5"},"finish_reason":null}]}

        data: {"id":"chatcmpl-db83501e","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-db83501e","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":"6"},"finish_reason":null}]}

        data: {"id":"chatcmpl-db83501e","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-db83501e","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":"7"},"finish_reason":null}]}

        data: {"id":"chatcmpl-db83501e","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-db83501e","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":"8"},"finish_reason":null}]}

        data: {"id":"chatcmpl-db83501e","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-db83501e","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":"9"},"finish_reason":null}]}

        data: {"id":"chatcmpl-db83501e","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-db83501e","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":356,"completion_tokens":18,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["6"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-4deab557","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-4deab557","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4deab557","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-4deab557","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":"2"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4deab557","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-4deab557","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":"3"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4deab557","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-4deab557","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":"4"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4deab557","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-4deab557","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":"5"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4deab557","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-4deab557","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"6"}]}

        data: {"id":"chatcmpl-4deab557","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":349,"completion_tokens":11,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["3"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-c0f9772e","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-c0f9772e","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c0f9772e","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-c0f9772e","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":"2"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c0f9772e","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-c0f9772e","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"3"}]}

        data: {"id":"chatcmpl-c0f9772e","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["8"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-3c4fcbed","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-3c4fcbed","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3c4fcbed","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-3c4fcbed","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":"2"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3c4fcbed","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-3c4fcbed","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":"3"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3c4fcbed","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-3c4fcbed","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":"4"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3c4fcbed","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-3c4fcbed","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":"5"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3c4fcbed","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-3c4fcbed","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":"6"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3c4fcbed","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-3c4fcbed","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":"7"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3c4fcbed","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-3c4fcbed","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"8"}]}

        data: {"id":"chatcmpl-3c4fcbed","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":353,"completion_tokens":15,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": false, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-7236c8d9","object":"chat.completion","created":1798608887,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,END tail","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null},{"index":1,"message":{"role":"assistant","content":"Hello,END tail","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":350,"completion_tokens":12,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [two-choices whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": false, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-a0a61eb5","object":"chat.completion","created":1798608887,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null},{"index":1,"message":{"role":"assistant","content":"Hello,","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":346,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-0311b5fc","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-0311b5fc","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":1,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-0311b5fc","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0311b5fc","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":1,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0311b5fc","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-0311b5fc","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":1,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-0311b5fc","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0311b5fc","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":1,"delta":{"content":"EN"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0311b5fc","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":"D"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0311b5fc","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":1,"delta":{"content":"D"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0311b5fc","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0311b5fc","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":1,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0311b5fc","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-0311b5fc","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":1,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-0311b5fc","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":350,"completion_tokens":12,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [two-choices stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-ec2083b7","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-ec2083b7","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":1,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-ec2083b7","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hel"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ec2083b7","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":1,"delta":{"content":"Hel"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ec2083b7","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":"l"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ec2083b7","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":1,"delta":{"content":"l"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ec2083b7","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":"o,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ec2083b7","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":1,"delta":{"content":"o,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ec2083b7","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-ec2083b7","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":1,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-ec2083b7","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":346,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [two-choices-held whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["tails"], "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": false, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-2a0beaae","object":"chat.completion","created":1798608887,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,END tail","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null},{"index":1,"message":{"role":"assistant","content":"Hello,END tail","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":350,"completion_tokens":12,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [two-choices-held stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["tails"], "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-c6e8a2e6","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-c6e8a2e6","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":1,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-c6e8a2e6","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":"H"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c6e8a2e6","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":1,"delta":{"content":"H"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c6e8a2e6","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c6e8a2e6","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":1,"delta":{"content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c6e8a2e6","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":"ll"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c6e8a2e6","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":1,"delta":{"content":"ll"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c6e8a2e6","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c6e8a2e6","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":1,"delta":{"content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c6e8a2e6","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":",END "},"finish_reason":null}]}

        data: {"id":"chatcmpl-c6e8a2e6","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":1,"delta":{"content":",END "},"finish_reason":null}]}

        data: {"id":"chatcmpl-c6e8a2e6","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":"tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c6e8a2e6","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":1,"delta":{"content":"tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c6e8a2e6","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-c6e8a2e6","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":1,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-c6e8a2e6","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":350,"completion_tokens":12,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

...
