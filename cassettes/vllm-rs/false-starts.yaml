# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: vllm-rs, protocol: openai-chat, model: scripted, version: 0.36.0 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-30T05:34:24Z', release: 4}
  exchanges: 40
  cells:
    released whole:
      fingerprint: e5a3f8b90869
      recording: 0
      way: scripted
      stops:
      - ['Al:']
    released stream:
      fingerprint: e5a3f8b90869
      recording: 0
      way: scripted
      stops:
      - ['Al:']
    then-match whole:
      fingerprint: fb2d785397c3
      recording: 0
      way: scripted
      stops:
      - [END]
    then-match stream:
      fingerprint: fb2d785397c3
      recording: 0
      way: scripted
      stops:
      - [END]
    restart-on-mismatch whole:
      fingerprint: 2f7d96fa3f04
      recording: 0
      way: scripted
      stops:
      - [ab]
    restart-on-mismatch stream:
      fingerprint: 2f7d96fa3f04
      recording: 0
      way: scripted
      stops:
      - [ab]
    restart-keeps-progress whole:
      fingerprint: 9d161c97f55a
      recording: 0
      way: scripted
      stops:
      - [aab]
    restart-keeps-progress stream:
      fingerprint: 9d161c97f55a
      recording: 0
      way: scripted
      stops:
      - [aab]
    periodic-stop whole:
      fingerprint: 5bdd35a9b036
      recording: 0
      way: scripted
      stops:
      - [ababc]
    periodic-stop stream:
      fingerprint: 5bdd35a9b036
      recording: 0
      way: scripted
      stops:
      - [ababc]
    run-longer-than-stop whole:
      fingerprint: 84d2ffe29053
      recording: 0
      way: scripted
      stops:
      - ['###']
    run-longer-than-stop stream:
      fingerprint: 84d2ffe29053
      recording: 0
      way: scripted
      stops:
      - ['###']
    run-shorter-than-stop whole:
      fingerprint: 3f7aa427f39f
      recording: 0
      way: scripted
      stops:
      - ['###']
    run-shorter-than-stop stream:
      fingerprint: 3f7aa427f39f
      recording: 0
      way: scripted
      stops:
      - ['###']
    new-start-in-same-token whole:
      fingerprint: a5a8341ce68b
      recording: 0
      way: scripted
      stops:
      - [END]
    new-start-in-same-token stream:
      fingerprint: a5a8341ce68b
      recording: 0
      way: scripted
      stops:
      - [END]
    false-start-then-held whole:
      fingerprint: 09d2b984b073
      recording: 0
      way: scripted
      stops:
      - [END]
    false-start-then-held stream:
      fingerprint: 09d2b984b073
      recording: 0
      way: scripted
      stops:
      - [END]
    suffix-only whole:
      fingerprint: 4224d6b538e8
      recording: 0
      way: scripted
      stops:
      - [END]
    suffix-only stream:
      fingerprint: 4224d6b538e8
      recording: 0
      way: scripted
      stops:
      - [END]
interactions:
- stopcheck:
    cells: [released whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tt4gldccccccccccccccccccccccccccccccccccccccccccn2fp47ccccccccccccccccccccccccccccccccccccccccccd5ceg7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7sevavbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhxinf333333333333333333333333333333333333333333ms5twrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-8fda6e62","object":"chat.completion","created":1798608878,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello Al! How are you","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [released whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Al:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tt4gldccccccccccccccccccccccccccccccccccccccccccn2fp47ccccccccccccccccccccccccccccccccccccccccccd5ceg7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7sevavbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhxinf333333333333333333333333333333333333333333ms5twrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-b210b9f2","object":"chat.completion","created":1798608878,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello Al! How are you","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [released stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tt4gldccccccccccccccccccccccccccccccccccccccccccn2fp47ccccccccccccccccccccccccccccccccccccccccccd5ceg7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7sevavbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhxinf333333333333333333333333333333333333333333ms5twrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-ca90b301","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-ca90b301","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ca90b301","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":" Al"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ca90b301","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":"!"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ca90b301","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":" How"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ca90b301","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":" are"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ca90b301","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":" you"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ca90b301","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-ca90b301","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [released stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Al:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tt4gldccccccccccccccccccccccccccccccccccccccccccn2fp47ccccccccccccccccccccccccccccccccccccccccccd5ceg7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7sevavbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhxinf333333333333333333333333333333333333333333ms5twrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-d56aecda","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-d56aecda","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hel"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d56aecda","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":"lo "},"finish_reason":null}]}

        data: {"id":"chatcmpl-d56aecda","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":"A"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d56aecda","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":"l! H"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d56aecda","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":"ow a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d56aecda","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":"re y"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d56aecda","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":"ou"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d56aecda","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-d56aecda","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [then-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "j3ejdqccccccccccccccccccccccccccccccccccccccccccyowyo5ccccccccccccccccccccccccccccccccccccccccccs5asvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrronkotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt3dttd333333333333333333333333333333333333333333usiu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-4bc5ca41","object":"chat.completion","created":1798608878,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"ENTRY,END tail","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [then-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "j3ejdqccccccccccccccccccccccccccccccccccccccccccyowyo5ccccccccccccccccccccccccccccccccccccccccccs5asvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrronkotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt3dttd333333333333333333333333333333333333333333usiu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-ebdb5b8c","object":"chat.completion","created":1798608878,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"ENTRY,","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [then-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "j3ejdqccccccccccccccccccccccccccccccccccccccccccyowyo5ccccccccccccccccccccccccccccccccccccccccccs5asvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrronkotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt3dttd333333333333333333333333333333333333333333usiu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-8b1ca26e","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-8b1ca26e","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":null}]}

        data: {"id":"chatcmpl-8b1ca26e","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":"TRY"},"finish_reason":null}]}

        data: {"id":"chatcmpl-8b1ca26e","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-8b1ca26e","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":null}]}

        data: {"id":"chatcmpl-8b1ca26e","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":"D"},"finish_reason":null}]}

        data: {"id":"chatcmpl-8b1ca26e","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-8b1ca26e","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-8b1ca26e","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [then-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "j3ejdqccccccccccccccccccccccccccccccccccccccccccyowyo5ccccccccccccccccccccccccccccccccccccccccccs5asvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrronkotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt3dttd333333333333333333333333333333333333333333usiu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-9e1ec873","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-9e1ec873","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":"ENT"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9e1ec873","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":"R"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9e1ec873","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":"Y,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9e1ec873","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-9e1ec873","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [restart-on-mismatch whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "csswdcccccccccccccccccccccccccccccccccccccccccccsiiaacccccccccccccccccccccccccccccccccccccccccccfaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcpph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjch3333333333333333333333333333333333333333333wff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-56dd13e6","object":"chat.completion","created":1798608878,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"xaabc","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [restart-on-mismatch whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ab"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "csswdcccccccccccccccccccccccccccccccccccccccccccsiiaacccccccccccccccccccccccccccccccccccccccccccfaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcpph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjch3333333333333333333333333333333333333333333wff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-421e4d78","object":"chat.completion","created":1798608879,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"xa","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"ab","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [restart-on-mismatch stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "csswdcccccccccccccccccccccccccccccccccccccccccccsiiaacccccccccccccccccccccccccccccccccccccccccccfaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcpph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjch3333333333333333333333333333333333333333333wff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-d4f1ce83","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-d4f1ce83","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"x"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d4f1ce83","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d4f1ce83","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d4f1ce83","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d4f1ce83","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"c"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d4f1ce83","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-d4f1ce83","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [restart-on-mismatch stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ab"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "csswdcccccccccccccccccccccccccccccccccccccccccccsiiaacccccccccccccccccccccccccccccccccccccccccccfaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcpph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjch3333333333333333333333333333333333333333333wff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-fc69b8f0","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-fc69b8f0","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"x"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fc69b8f0","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fc69b8f0","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"ab"}]}

        data: {"id":"chatcmpl-fc69b8f0","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [restart-keeps-progress whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cssswdccccccccccccccccccccccccccccccccccccccccccsiiiaaccccccccccccccccccccccccccccccccccccccccccfaaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcppph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjjch333333333333333333333333333333333333333333wfff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-ef639dd2","object":"chat.completion","created":1798608879,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"xaaabc","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [restart-keeps-progress whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["aab"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cssswdccccccccccccccccccccccccccccccccccccccccccsiiiaaccccccccccccccccccccccccccccccccccccccccccfaaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcppph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjjch333333333333333333333333333333333333333333wfff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-67013ef2","object":"chat.completion","created":1798608879,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"xa","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"aab","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [restart-keeps-progress stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cssswdccccccccccccccccccccccccccccccccccccccccccsiiiaaccccccccccccccccccccccccccccccccccccccccccfaaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcppph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjjch333333333333333333333333333333333333333333wfff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-47aa799c","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-47aa799c","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"x"},"finish_reason":null}]}

        data: {"id":"chatcmpl-47aa799c","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-47aa799c","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-47aa799c","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-47aa799c","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-47aa799c","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"c"},"finish_reason":null}]}

        data: {"id":"chatcmpl-47aa799c","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-47aa799c","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [restart-keeps-progress stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["aab"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cssswdccccccccccccccccccccccccccccccccccccccccccsiiiaaccccccccccccccccccccccccccccccccccccccccccfaaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcppph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjjch333333333333333333333333333333333333333333wfff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-b91b0d7d","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-b91b0d7d","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"x"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b91b0d7d","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b91b0d7d","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"aab"}]}

        data: {"id":"chatcmpl-b91b0d7d","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [periodic-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c444dqccccccccccccccccccccccccccccccccccccccccccshhha5ccccccccccccccccccccccccccccccccccccccccccfiiilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc4442zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyyyhd333333333333333333333333333333333333333333w555xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-c0d375ad","object":"chat.completion","created":1798608879,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"xabababc tail","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [periodic-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ababc"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c444dqccccccccccccccccccccccccccccccccccccccccccshhha5ccccccccccccccccccccccccccccccccccccccccccfiiilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc4442zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyyyhd333333333333333333333333333333333333333333w555xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-c761fb13","object":"chat.completion","created":1798608879,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"xab","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"ababc","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [periodic-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c444dqccccccccccccccccccccccccccccccccccccccccccshhha5ccccccccccccccccccccccccccccccccccccccccccfiiilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc4442zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyyyhd333333333333333333333333333333333333333333w555xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-c3dd8488","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-c3dd8488","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"x"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c3dd8488","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"ab"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c3dd8488","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"ab"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c3dd8488","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"ab"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c3dd8488","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"c"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c3dd8488","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c3dd8488","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-c3dd8488","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [periodic-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ababc"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c444dqccccccccccccccccccccccccccccccccccccccccccshhha5ccccccccccccccccccccccccccccccccccccccccccfiiilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc4442zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyyyhd333333333333333333333333333333333333333333w555xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-6c7ddff9","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-6c7ddff9","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"x"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6c7ddff9","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"ab"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6c7ddff9","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"ababc"}]}

        data: {"id":"chatcmpl-6c7ddff9","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [run-longer-than-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c66zqcccccccccccccccccccccccccccccccccccccccccccs55n5cccccccccccccccccccccccccccccccccccccccccccfhhworrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoogzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxkkud3333333333333333333333333333333333333333333w33zfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-c965336a","object":"chat.completion","created":1798608879,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"x##### tail","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [run-longer-than-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["###"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c66zqcccccccccccccccccccccccccccccccccccccccccccs55n5cccccccccccccccccccccccccccccccccccccccccccfhhworrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoogzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxkkud3333333333333333333333333333333333333333333w33zfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-11e2bfbc","object":"chat.completion","created":1798608879,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"x","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"###","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [run-longer-than-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c66zqcccccccccccccccccccccccccccccccccccccccccccs55n5cccccccccccccccccccccccccccccccccccccccccccfhhworrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoogzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxkkud3333333333333333333333333333333333333333333w33zfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-61adbc7b","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-61adbc7b","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"x"},"finish_reason":null}]}

        data: {"id":"chatcmpl-61adbc7b","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"##"},"finish_reason":null}]}

        data: {"id":"chatcmpl-61adbc7b","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"##"},"finish_reason":null}]}

        data: {"id":"chatcmpl-61adbc7b","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"#"},"finish_reason":null}]}

        data: {"id":"chatcmpl-61adbc7b","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-61adbc7b","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-61adbc7b","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [run-longer-than-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["###"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c66zqcccccccccccccccccccccccccccccccccccccccccccs55n5cccccccccccccccccccccccccccccccccccccccccccfhhworrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoogzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxkkud3333333333333333333333333333333333333333333w33zfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-983d8337","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-983d8337","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"x"},"finish_reason":null}]}

        data: {"id":"chatcmpl-983d8337","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"###"}]}

        data: {"id":"chatcmpl-983d8337","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [run-shorter-than-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "s6mzv6wlcccccccccccccccccccccccccccccccccccccccci5tne5umccccccccccccccccccccccccccccccccccccccccahcwch5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpo6goo6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkwulkfg3333333333333333333333333333333333333333f3fzr3xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-2dcbeade","object":"chat.completion","created":1798608879,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"a## b# c## and more","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":347,"completion_tokens":9,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [run-shorter-than-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["###"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "s6mzv6wlcccccccccccccccccccccccccccccccccccccccci5tne5umccccccccccccccccccccccccccccccccccccccccahcwch5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpo6goo6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkwulkfg3333333333333333333333333333333333333333f3fzr3xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-3bd62cad","object":"chat.completion","created":1798608879,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"a## b# c## and more","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":347,"completion_tokens":9,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [run-shorter-than-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "s6mzv6wlcccccccccccccccccccccccccccccccccccccccci5tne5umccccccccccccccccccccccccccccccccccccccccahcwch5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpo6goo6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkwulkfg3333333333333333333333333333333333333333f3fzr3xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-57556ea5","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-57556ea5","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-57556ea5","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"##"},"finish_reason":null}]}

        data: {"id":"chatcmpl-57556ea5","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-57556ea5","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"#"},"finish_reason":null}]}

        data: {"id":"chatcmpl-57556ea5","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" c"},"finish_reason":null}]}

        data: {"id":"chatcmpl-57556ea5","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"##"},"finish_reason":null}]}

        data: {"id":"chatcmpl-57556ea5","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-57556ea5","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null}]}

        data: {"id":"chatcmpl-57556ea5","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-57556ea5","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":347,"completion_tokens":9,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [run-shorter-than-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["###"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "s6mzv6wlcccccccccccccccccccccccccccccccccccccccci5tne5umccccccccccccccccccccccccccccccccccccccccahcwch5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpo6goo6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkwulkfg3333333333333333333333333333333333333333f3fzr3xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-6d8dc280","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-6d8dc280","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6d8dc280","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"##"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6d8dc280","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6d8dc280","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"b#"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6d8dc280","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" c"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6d8dc280","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"## a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6d8dc280","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"nd mo"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6d8dc280","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"re"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6d8dc280","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-6d8dc280","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":347,"completion_tokens":9,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [new-start-in-same-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cjkdqcccccccccccccccccccccccccccccccccccccccccccsyoo5cccccccccccccccccccccccccccccccccccccccccccfspvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoztzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxthtd3333333333333333333333333333333333333333333wun7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-5dd5b666","object":"chat.completion","created":1798608879,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"xEN-END tail","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [new-start-in-same-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cjkdqcccccccccccccccccccccccccccccccccccccccccccsyoo5cccccccccccccccccccccccccccccccccccccccccccfspvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoztzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxthtd3333333333333333333333333333333333333333333wun7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-fabb822d","object":"chat.completion","created":1798608879,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"xEN-","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [new-start-in-same-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cjkdqcccccccccccccccccccccccccccccccccccccccccccsyoo5cccccccccccccccccccccccccccccccccccccccccccfspvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoztzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxthtd3333333333333333333333333333333333333333333wun7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-09339599","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-09339599","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"x"},"finish_reason":null}]}

        data: {"id":"chatcmpl-09339599","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":null}]}

        data: {"id":"chatcmpl-09339599","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"-EN"},"finish_reason":null}]}

        data: {"id":"chatcmpl-09339599","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"D"},"finish_reason":null}]}

        data: {"id":"chatcmpl-09339599","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-09339599","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-09339599","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [new-start-in-same-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cjkdqcccccccccccccccccccccccccccccccccccccccccccsyoo5cccccccccccccccccccccccccccccccccccccccccccfspvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoztzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxthtd3333333333333333333333333333333333333333333wun7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-d1467532","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-d1467532","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"x"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d1467532","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"EN-"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d1467532","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-d1467532","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [false-start-then-held whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cjjegcccccccccccccccccccccccccccccccccccccccccccsyywlcccccccccccccccccccccccccccccccccccccccccccfsnafrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcofkkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxtdd73333333333333333333333333333333333333333333wutiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-73ab7517","object":"chat.completion","created":1798608879,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"xENT,E","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [false-start-then-held whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cjjegcccccccccccccccccccccccccccccccccccccccccccsyywlcccccccccccccccccccccccccccccccccccccccccccfsnafrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcofkkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxtdd73333333333333333333333333333333333333333333wutiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-5915e2ba","object":"chat.completion","created":1798608879,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"xENT,E","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [false-start-then-held stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cjjegcccccccccccccccccccccccccccccccccccccccccccsyywlcccccccccccccccccccccccccccccccccccccccccccfsnafrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcofkkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxtdd73333333333333333333333333333333333333333333wutiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-c2aeb43b","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-c2aeb43b","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"x"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c2aeb43b","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c2aeb43b","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"T"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c2aeb43b","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-c2aeb43b","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"E"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c2aeb43b","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-c2aeb43b","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [false-start-then-held stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cjjegcccccccccccccccccccccccccccccccccccccccccccsyywlcccccccccccccccccccccccccccccccccccccccccccfsnafrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcofkkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxtdd73333333333333333333333333333333333333333333wutiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-e546c110","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-e546c110","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"x"},"finish_reason":null}]}

        data: {"id":"chatcmpl-e546c110","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"E"},"finish_reason":null}]}

        data: {"id":"chatcmpl-e546c110","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"N"},"finish_reason":null}]}

        data: {"id":"chatcmpl-e546c110","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"T"},"finish_reason":null}]}

        data: {"id":"chatcmpl-e546c110","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":",E"},"finish_reason":null}]}

        data: {"id":"chatcmpl-e546c110","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-e546c110","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [suffix-only whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "iudacccccccccccccccccccccccccccccccccccccccccccchnl2ccccccccccccccccccccccccccccccccccccccccccccykkhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpu4qbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjsgz33333333333333333333333333333333333333333333tjyarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-80678024","object":"chat.completion","created":1798608879,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"GRAND old house","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [suffix-only whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "iudacccccccccccccccccccccccccccccccccccccccccccchnl2ccccccccccccccccccccccccccccccccccccccccccccykkhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpu4qbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjsgz33333333333333333333333333333333333333333333tjyarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-20023f68","object":"chat.completion","created":1798608879,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"GRAND old house","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [suffix-only stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "iudacccccccccccccccccccccccccccccccccccccccccccchnl2ccccccccccccccccccccccccccccccccccccccccccccykkhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpu4qbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjsgz33333333333333333333333333333333333333333333tjyarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-b086c0bd","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-b086c0bd","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"GRA"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b086c0bd","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"ND"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b086c0bd","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" old"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b086c0bd","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" house"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b086c0bd","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-b086c0bd","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [suffix-only stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "iudacccccccccccccccccccccccccccccccccccccccccccchnl2ccccccccccccccccccccccccccccccccccccccccccccykkhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpu4qbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjsgz33333333333333333333333333333333333333333333tjyarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-8f88ca8b","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-8f88ca8b","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"G"},"finish_reason":null}]}

        data: {"id":"chatcmpl-8f88ca8b","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"RA"},"finish_reason":null}]}

        data: {"id":"chatcmpl-8f88ca8b","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"ND o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-8f88ca8b","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"ld hou"},"finish_reason":null}]}

        data: {"id":"chatcmpl-8f88ca8b","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"se"},"finish_reason":null}]}

        data: {"id":"chatcmpl-8f88ca8b","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-8f88ca8b","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

...
