# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: vllm-rs, protocol: openai-chat, model: scripted, version: 0.36.0 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-30T05:34:24Z', release: 4}
  exchanges: 8
  cells:
    held-over-several-tokens whole:
      fingerprint: ca6e4e4c35f6
      recording: 0
      way: scripted
      stops:
      - [END]
    held-over-several-tokens stream:
      fingerprint: ca6e4e4c35f6
      recording: 0
      way: scripted
      stops:
      - [END]
    limit-cuts-character-after-match whole:
      fingerprint: 32f922b2d7af
      recording: 0
      way: scripted
      stops:
      - [END]
    limit-cuts-character-after-match stream:
      fingerprint: 32f922b2d7af
      recording: 0
      way: scripted
      stops:
      - [END]
interactions:
- stopcheck:
    cells: [held-over-several-tokens whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tyjadqccccccccccccccccccccccccccccccccccccccccccnsiuo5ccccccccccccccccccccccccccccccccccccccccccditovorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7yoctzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfrcttd333333333333333333333333333333333333333333mvgl7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-0b179653","object":"chat.completion","created":1798608880,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello Eat Eat EN","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"length","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [held-over-several-tokens whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tyjadqccccccccccccccccccccccccccccccccccccccccccnsiuo5ccccccccccccccccccccccccccccccccccccccccccditovorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7yoctzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfrcttd333333333333333333333333333333333333333333mvgl7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-4c9b9d58","object":"chat.completion","created":1798608880,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello Eat Eat EN","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"length","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [held-over-several-tokens stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tyjadqccccccccccccccccccccccccccccccccccccccccccnsiuo5ccccccccccccccccccccccccccccccccccccccccccditovorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7yoctzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfrcttd333333333333333333333333333333333333333333mvgl7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-1321f264","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-1321f264","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1321f264","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":" E"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1321f264","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"at E"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1321f264","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"at EN"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1321f264","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-1321f264","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [held-over-several-tokens stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tyjadqccccccccccccccccccccccccccccccccccccccccccnsiuo5ccccccccccccccccccccccccccccccccccccccccccditovorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7yoctzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfrcttd333333333333333333333333333333333333333333mvgl7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-1f6a08dd","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-1f6a08dd","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hel"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1f6a08dd","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"lo"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1f6a08dd","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":" Eat"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1f6a08dd","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":" Eat EN"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1f6a08dd","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-1f6a08dd","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [limit-cuts-character-after-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "techhs6cccccccccccccccccccccccccccccccccccccccccnwpmxzjcccccccccccccccccccccccccccccccccccccccccda64ln2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kduvvfbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjddas33333333333333333333333333333333333333333mi4cfvurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-b403d2f2","object":"chat.completion","created":1798608880,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,ENDs�","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"length","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [limit-cuts-character-after-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "techhs6cccccccccccccccccccccccccccccccccccccccccnwpmxzjcccccccccccccccccccccccccccccccccccccccccda64ln2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kduvvfbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjddas33333333333333333333333333333333333333333mi4cfvurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-5159c0cf","object":"chat.completion","created":1798608880,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [limit-cuts-character-after-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "techhs6cccccccccccccccccccccccccccccccccccccccccnwpmxzjcccccccccccccccccccccccccccccccccccccccccda64ln2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kduvvfbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjddas33333333333333333333333333333333333333333mi4cfvurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-4e9aeb7e","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-4e9aeb7e","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4e9aeb7e","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-4e9aeb7e","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4e9aeb7e","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"s"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4e9aeb7e","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"�"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4e9aeb7e","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-4e9aeb7e","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [limit-cuts-character-after-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "techhs6cccccccccccccccccccccccccccccccccccccccccnwpmxzjcccccccccccccccccccccccccccccccccccccccccda64ln2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kduvvfbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjddas33333333333333333333333333333333333333333mi4cfvurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-a71cf705","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-a71cf705","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hel"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a71cf705","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"l"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a71cf705","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"o,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a71cf705","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-a71cf705","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

...
