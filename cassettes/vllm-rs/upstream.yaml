# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: vllm-rs, protocol: openai-chat, model: scripted, version: 0.36.0 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-30T05:34:24Z', release: 4}
  exchanges: 8
  cells:
    newline-in-stop whole:
      fingerprint: 52bf306c422a
      recording: 0
      way: scripted
      stops:
      - - "\nResult:"
    newline-in-stop stream:
      fingerprint: 52bf306c422a
      recording: 0
      way: scripted
      stops:
      - - "\nResult:"
    two-choices-and-limit whole:
      fingerprint: 50fc5fabc051
      recording: 0
      way: scripted
      stops:
      - [END]
    two-choices-and-limit stream:
      fingerprint: 50fc5fabc051
      recording: 0
      way: scripted
      stops:
      - [END]
interactions:
- stopcheck:
    cells: [newline-in-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-04c008ba","object":"chat.completion","created":1798608893,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Act\nResult: none","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [newline-in-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nResult:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-8e3032d2","object":"chat.completion","created":1798608894,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Act","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"\nResult:","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [newline-in-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-99190f5b","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-99190f5b","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"Act"},"finish_reason":null}]}

        data: {"id":"chatcmpl-99190f5b","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-99190f5b","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"Result"},"finish_reason":null}]}

        data: {"id":"chatcmpl-99190f5b","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-99190f5b","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":" none"},"finish_reason":null}]}

        data: {"id":"chatcmpl-99190f5b","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-99190f5b","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [newline-in-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nResult:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-9536852e","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-9536852e","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"Act"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9536852e","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"\nResult:"}]}

        data: {"id":"chatcmpl-9536852e","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [two-choices-and-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0.1, "n": 2, "stream": false, "messages": [{"role": "user", "content": "nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-6e75c3b1","object":"chat.completion","created":1798608894,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one two END three","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null},{"index":1,"message":{"role":"assistant","content":"one two END three","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":348,"completion_tokens":10,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [two-choices-and-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 5, "temperature": 0.1, "n": 2, "stream": false, "messages": [{"role": "user", "content": "nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-515cb0b9","object":"chat.completion","created":1798608894,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one two ","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null},{"index":1,"message":{"role":"assistant","content":"one two ","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [two-choices-and-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-1bea604b","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-1bea604b","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":1,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-1bea604b","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1bea604b","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":1,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1bea604b","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1bea604b","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":1,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1bea604b","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":" END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1bea604b","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":1,"delta":{"content":" END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1bea604b","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1bea604b","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":1,"delta":{"content":" three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1bea604b","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-1bea604b","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":1,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-1bea604b","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":348,"completion_tokens":10,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [two-choices-and-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 5, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-ef66ccac","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-ef66ccac","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":1,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-ef66ccac","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ef66ccac","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":1,"delta":{"content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ef66ccac","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"ne t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ef66ccac","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":1,"delta":{"content":"ne t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ef66ccac","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"wo "},"finish_reason":null}]}

        data: {"id":"chatcmpl-ef66ccac","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":1,"delta":{"content":"wo "},"finish_reason":null}]}

        data: {"id":"chatcmpl-ef66ccac","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-ef66ccac","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":1,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-ef66ccac","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

...
