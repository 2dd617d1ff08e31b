# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: vllm-rs, protocol: openai-chat, model: scripted, version: 0.36.0 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-30T05:34:24Z', release: 4}
  exchanges: 7
  cells:
    match-billed whole:
      fingerprint: c9b41f52ddbe
      recording: 0
      way: scripted
      stops:
      - [<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-]
    match-billed stream:
      fingerprint: c9b41f52ddbe
      recording: 0
      way: scripted
      stops:
      - [<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-]
    logprobs whole:
      fingerprint: e01af9d2c133
      recording: 0
      way: scripted
      stops:
      - [END]
    logprobs stream:
      fingerprint: e01af9d2c133
      recording: 0
      way: scripted
      stops:
      - [END]
interactions:
- stopcheck:
    cells: [match-billed whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-398b816c","object":"chat.completion","created":1798608876,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"alpha<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-6>> and then the text goes on for a good while after the stop has come","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":360,"completion_tokens":22,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [match-billed whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-5c8f5f11","object":"chat.completion","created":1798608877,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"alpha","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [match-billed stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-bfca9766","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-bfca9766","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"alpha<<"},"finish_reason":null}]}

        data: {"id":"chatcmpl-bfca9766","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"1-2-3-4"},"finish_reason":null}]}

        data: {"id":"chatcmpl-bfca9766","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"-5-6-7-"},"finish_reason":null}]}

        data: {"id":"chatcmpl-bfca9766","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"8-9-0-1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-bfca9766","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"-2-3-4-"},"finish_reason":null}]}

        data: {"id":"chatcmpl-bfca9766","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"5-6>>"},"finish_reason":null}]}

        data: {"id":"chatcmpl-bfca9766","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-bfca9766","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null}]}

        data: {"id":"chatcmpl-bfca9766","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-bfca9766","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" text"},"finish_reason":null}]}

        data: {"id":"chatcmpl-bfca9766","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" goes"},"finish_reason":null}]}

        data: {"id":"chatcmpl-bfca9766","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" on"},"finish_reason":null}]}

        data: {"id":"chatcmpl-bfca9766","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" for"},"finish_reason":null}]}

        data: {"id":"chatcmpl-bfca9766","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-bfca9766","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" good"},"finish_reason":null}]}

        data: {"id":"chatcmpl-bfca9766","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" while"},"finish_reason":null}]}

        data: {"id":"chatcmpl-bfca9766","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" after"},"finish_reason":null}]}

        data: {"id":"chatcmpl-bfca9766","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-bfca9766","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" stop"},"finish_reason":null}]}

        data: {"id":"chatcmpl-bfca9766","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" has"},"finish_reason":null}]}

        data: {"id":"chatcmpl-bfca9766","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" come"},"finish_reason":null}]}

        data: {"id":"chatcmpl-bfca9766","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-bfca9766","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":360,"completion_tokens":22,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [match-billed stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-ae6b58df","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-ae6b58df","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"alph"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ae6b58df","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ae6b58df","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-"}]}

        data: {"id":"chatcmpl-ae6b58df","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [logprobs whole]
    role: control
    attempt: 0
    mode: whole
    tries: 4
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tejd6nccccccccccccccccccccccccccccccccccccccccccnwyotvccccccccccccccccccccccccccccccccccccccccccdasvwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttou333333333333333333333333333333333333333333miu7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 500, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"error":{"message":"chat response requested logprobs but generation returned none","type":"InternalServerError","param":null,"code":500}}'
- stopcheck:
    cells: [logprobs stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tejd6nccccccccccccccccccccccccccccccccccccccccccnwyotvccccccccccccccccccccccccccccccccccccccccccdasvwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttou333333333333333333333333333333333333333333miu7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-845b2ae1","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-845b2ae1","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-845b2ae1","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-845b2ae1","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":null}]}

        data: {"id":"chatcmpl-845b2ae1","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"D"},"finish_reason":null}]}

        data: {"id":"chatcmpl-845b2ae1","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-845b2ae1","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-845b2ae1","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-845b2ae1","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [logprobs stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tejd6nccccccccccccccccccccccccccccccccccccccccccnwyotvccccccccccccccccccccccccccccccccccccccccccdasvwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttou333333333333333333333333333333333333333333miu7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-7f1d9158","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-7f1d9158","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hel"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7f1d9158","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"l"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7f1d9158","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"o,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7f1d9158","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-7f1d9158","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

...
