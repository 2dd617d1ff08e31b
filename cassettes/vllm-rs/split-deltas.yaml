# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: vllm-rs, protocol: openai-chat, model: scripted, version: 0.36.0 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-30T05:34:24Z', release: 4}
  exchanges: 49
  cells:
    two-tokens whole:
      fingerprint: e55624f8b9b9
      recording: 0
      way: scripted
      stops:
      - [END]
    two-tokens stream:
      fingerprint: e55624f8b9b9
      recording: 0
      way: scripted
      stops:
      - [END]
    held-at-limit whole:
      fingerprint: 3d9982bcb5e6
      recording: 0
      way: scripted
      stops:
      - [END]
    held-at-limit stream:
      fingerprint: 3d9982bcb5e6
      recording: 0
      way: scripted
      stops:
      - [END]
    held-at-end whole:
      fingerprint: 41c1def4cc90
      recording: 0
      way: scripted
      stops:
      - [seven eight]
    held-at-end stream:
      fingerprint: 41c1def4cc90
      recording: 0
      way: scripted
      stops:
      - [seven eight]
    held-token-at-end whole:
      fingerprint: aa10176997c2
      recording: 0
      way: scripted
      stops:
      - [END]
    held-token-at-end stream:
      fingerprint: aa10176997c2
      recording: 0
      way: scripted
      stops:
      - [END]
    held-tokens-at-limit whole:
      fingerprint: c5bdc6a09353
      recording: 0
      way: scripted
      stops:
      - [STOP]
    held-tokens-at-limit stream:
      fingerprint: c5bdc6a09353
      recording: 0
      way: scripted
      stops:
      - [STOP]
    all-held-at-end whole:
      fingerprint: 08528ce668b7
      recording: 0
      way: scripted
      stops:
      - [END]
    all-held-at-end stream:
      fingerprint: 08528ce668b7
      recording: 0
      way: scripted
      stops:
      - [END]
    letter-by-letter whole:
      fingerprint: ec0dc9b42012
      recording: 0
      way: scripted
      stops:
      - [STOP]
    letter-by-letter stream:
      fingerprint: ec0dc9b42012
      recording: 0
      way: scripted
      stops:
      - [STOP]
    from-first-token whole:
      fingerprint: 65d08ffdf3f0
      recording: 0
      way: scripted
      stops:
      - ['one,S']
    from-first-token stream:
      fingerprint: 65d08ffdf3f0
      recording: 0
      way: scripted
      stops:
      - ['one,S']
    begins-inside-token whole:
      fingerprint: 193e7aecab5f
      recording: 0
      way: scripted
      stops:
      - [END]
    begins-inside-token stream:
      fingerprint: 193e7aecab5f
      recording: 0
      way: scripted
      stops:
      - [END]
    ends-inside-token whole:
      fingerprint: 101ca3070263
      recording: 0
      way: scripted
      stops:
      - [END]
    ends-inside-token stream:
      fingerprint: 101ca3070263
      recording: 0
      way: scripted
      stops:
      - [END]
    across-words whole:
      fingerprint: 7722310c57e1
      recording: 0
      way: scripted
      stops:
      - [O P Q]
    across-words stream:
      fingerprint: 7722310c57e1
      recording: 0
      way: scripted
      stops:
      - [O P Q]
    long-stop whole:
      fingerprint: fdd6dadefa73
      recording: 0
      way: scripted
      stops:
      - [one two three four five six seven eight nine ten eleven twelve]
    long-stop stream:
      fingerprint: fdd6dadefa73
      recording: 0
      way: scripted
      stops:
      - [one two three four five six seven eight nine ten eleven twelve]
    long-false-start whole:
      fingerprint: 7817a9b8d1f1
      recording: 0
      way: scripted
      stops:
      - [one two three four five six seven eight nine ten eleven zebra]
    long-false-start stream:
      fingerprint: 7817a9b8d1f1
      recording: 0
      way: scripted
      stops:
      - [one two three four five six seven eight nine ten eleven zebra]
    holdback stream:
      fingerprint: 2e51d0385bff
      recording: 0
      way: scripted
      stops:
      - [0123456789]
interactions:
- stopcheck:
    cells: [two-tokens whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-61a4ea03","object":"chat.completion","created":1798608876,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello END tail","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [two-tokens whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-432f1789","object":"chat.completion","created":1798608876,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello ","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [two-tokens stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-50572458","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-50572458","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-50572458","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-50572458","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":null}]}

        data: {"id":"chatcmpl-50572458","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"D"},"finish_reason":null}]}

        data: {"id":"chatcmpl-50572458","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-50572458","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-50572458","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [two-tokens stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-51ec2086","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-51ec2086","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hel"},"finish_reason":null}]}

        data: {"id":"chatcmpl-51ec2086","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"l"},"finish_reason":null}]}

        data: {"id":"chatcmpl-51ec2086","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"o "},"finish_reason":null}]}

        data: {"id":"chatcmpl-51ec2086","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-51ec2086","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [held-at-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-9731a627","object":"chat.completion","created":1798608876,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello EN","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"length","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [held-at-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-f693c348","object":"chat.completion","created":1798608876,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello EN","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"length","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [held-at-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-71831c50","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-71831c50","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-71831c50","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-71831c50","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":null}]}

        data: {"id":"chatcmpl-71831c50","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-71831c50","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [held-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-c2d6caeb","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-c2d6caeb","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hel"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c2d6caeb","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"l"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c2d6caeb","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"o EN"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c2d6caeb","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-c2d6caeb","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [held-at-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-14801e28","object":"chat.completion","created":1798608876,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one-two three END four\nSTOP five six seven","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":351,"completion_tokens":13,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [held-at-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["seven eight"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-eedfe2f7","object":"chat.completion","created":1798608876,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one-two three END four\nSTOP five six seven","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":351,"completion_tokens":13,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [held-at-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-aea2723f","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-aea2723f","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-aea2723f","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"-"},"finish_reason":null}]}

        data: {"id":"chatcmpl-aea2723f","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-aea2723f","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-aea2723f","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-aea2723f","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-aea2723f","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null}]}

        data: {"id":"chatcmpl-aea2723f","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-aea2723f","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"STOP"},"finish_reason":null}]}

        data: {"id":"chatcmpl-aea2723f","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":" five"},"finish_reason":null}]}

        data: {"id":"chatcmpl-aea2723f","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null}]}

        data: {"id":"chatcmpl-aea2723f","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null}]}

        data: {"id":"chatcmpl-aea2723f","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-aea2723f","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":351,"completion_tokens":13,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [held-at-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["seven eight"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-7a4f2c56","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-7a4f2c56","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7a4f2c56","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"-"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7a4f2c56","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7a4f2c56","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":" thre"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7a4f2c56","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7a4f2c56","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":" END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7a4f2c56","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7a4f2c56","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"\nSTO"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7a4f2c56","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"P five"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7a4f2c56","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":" six seven"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7a4f2c56","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-7a4f2c56","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":351,"completion_tokens":13,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [held-token-at-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-53fe4518","object":"chat.completion","created":1798608887,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello EN","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [held-token-at-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-767c3edc","object":"chat.completion","created":1798608887,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello EN","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [held-token-at-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-de8e81a1","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-de8e81a1","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-de8e81a1","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-de8e81a1","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":null}]}

        data: {"id":"chatcmpl-de8e81a1","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-de8e81a1","object":"chat.completion.chunk","created":1798608887,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [held-token-at-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-1f803aef","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-1f803aef","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hel"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1f803aef","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":"l"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1f803aef","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":"o "},"finish_reason":null}]}

        data: {"id":"chatcmpl-1f803aef","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1f803aef","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-1f803aef","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [held-tokens-at-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-52fcebdd","object":"chat.completion","created":1798608887,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one,STO","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"length","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [held-tokens-at-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-cc843cd5","object":"chat.completion","created":1798608888,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one,STO","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"length","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [held-tokens-at-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-ff7e0e14","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-ff7e0e14","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ff7e0e14","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-ff7e0e14","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":"S"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ff7e0e14","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":"T"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ff7e0e14","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":"O"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ff7e0e14","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-ff7e0e14","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [held-tokens-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-1dbcbc51","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-1dbcbc51","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1dbcbc51","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1dbcbc51","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1dbcbc51","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":",STO"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1dbcbc51","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-1dbcbc51","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [all-held-at-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-9c3f60d0","object":"chat.completion","created":1798608888,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"EN","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [all-held-at-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-be205fda","object":"chat.completion","created":1798608888,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"EN","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [all-held-at-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-3aef58f9","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-3aef58f9","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":"E"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3aef58f9","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":"N"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3aef58f9","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-3aef58f9","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [all-held-at-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-4edddf52","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-4edddf52","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4edddf52","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-4edddf52","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [letter-by-letter whole, from-first-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-6448837d","object":"chat.completion","created":1798608888,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one,STOP tail","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":346,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [letter-by-letter whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-727bd610","object":"chat.completion","created":1798608888,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one,","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"STOP","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [letter-by-letter stream, from-first-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-ece48036","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-ece48036","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ece48036","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-ece48036","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":"S"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ece48036","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":"T"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ece48036","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":"O"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ece48036","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":"P"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ece48036","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ece48036","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-ece48036","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":346,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [letter-by-letter stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-1eca10be","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-1eca10be","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1eca10be","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1eca10be","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1eca10be","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-1eca10be","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"STOP"}]}

        data: {"id":"chatcmpl-1eca10be","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [from-first-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["one,S"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-41c6b980","object":"chat.completion","created":1798608888,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"one,S","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [from-first-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["one,S"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-dd168740","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-dd168740","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"one,S"}]}

        data: {"id":"chatcmpl-dd168740","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [begins-inside-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-5129eb10","object":"chat.completion","created":1798608888,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one,twoEND tail","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [begins-inside-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-086733ad","object":"chat.completion","created":1798608888,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one,two","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [begins-inside-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-bde4460f","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-bde4460f","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-bde4460f","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":",twoE"},"finish_reason":null}]}

        data: {"id":"chatcmpl-bde4460f","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":"ND"},"finish_reason":null}]}

        data: {"id":"chatcmpl-bde4460f","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-bde4460f","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-bde4460f","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [begins-inside-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-9666c2ab","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-9666c2ab","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9666c2ab","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":"ne,tw"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9666c2ab","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9666c2ab","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-9666c2ab","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [ends-inside-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-34a0638f","object":"chat.completion","created":1798608888,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one,ENDING tail","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [ends-inside-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-16d8cf40","object":"chat.completion","created":1798608888,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one,","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [ends-inside-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-3d38ab7a","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-3d38ab7a","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3d38ab7a","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-3d38ab7a","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3d38ab7a","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":"DING"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3d38ab7a","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3d38ab7a","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-3d38ab7a","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [ends-inside-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-17c52992","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-17c52992","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-17c52992","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-17c52992","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":"e,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-17c52992","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-17c52992","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [across-words whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-4c494863","object":"chat.completion","created":1798608888,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"N,O P Q R S","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [across-words whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["O P Q"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-663ca63a","object":"chat.completion","created":1798608888,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"N,","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"O P Q","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [across-words stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-456ab66d","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-456ab66d","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":"N"},"finish_reason":null}]}

        data: {"id":"chatcmpl-456ab66d","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":",O"},"finish_reason":null}]}

        data: {"id":"chatcmpl-456ab66d","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":" P"},"finish_reason":null}]}

        data: {"id":"chatcmpl-456ab66d","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":" Q"},"finish_reason":null}]}

        data: {"id":"chatcmpl-456ab66d","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":" R"},"finish_reason":null}]}

        data: {"id":"chatcmpl-456ab66d","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{"content":" S"},"finish_reason":null}]}

        data: {"id":"chatcmpl-456ab66d","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-456ab66d","object":"chat.completion.chunk","created":1798608888,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [across-words stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["O P Q"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-1fdd1d6b","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-1fdd1d6b","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":"N"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1fdd1d6b","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-1fdd1d6b","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"O P Q"}]}

        data: {"id":"chatcmpl-1fdd1d6b","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [long-stop whole, long-false-start whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-77a1fb83","object":"chat.completion","created":1798608888,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"go,one two three four five six seven eight nine ten eleven twelve and so much more","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":355,"completion_tokens":17,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [long-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["one two three four five six seven eight nine ten eleven twelve"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-daa0733e","object":"chat.completion","created":1798608888,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"go,","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"one two three four five six seven eight nine ten eleven twelve","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":350,"completion_tokens":12,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [long-stop stream, long-false-start stream, holdback stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-fa32f9d6","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-fa32f9d6","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":"go,one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fa32f9d6","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fa32f9d6","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fa32f9d6","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fa32f9d6","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":" five"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fa32f9d6","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fa32f9d6","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fa32f9d6","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":" eight"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fa32f9d6","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":" nine"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fa32f9d6","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":" ten"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fa32f9d6","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":" eleven"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fa32f9d6","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":" twelve"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fa32f9d6","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fa32f9d6","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":" so"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fa32f9d6","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":" much"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fa32f9d6","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fa32f9d6","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-fa32f9d6","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":355,"completion_tokens":17,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [long-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["one two three four five six seven eight nine ten eleven twelve"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-c678cee1","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-c678cee1","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":"go,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c678cee1","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"one two three four five six seven eight nine ten eleven twelve"}]}

        data: {"id":"chatcmpl-c678cee1","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":350,"completion_tokens":12,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [long-false-start whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["one two three four five six seven eight nine ten eleven zebra"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-39b1db38","object":"chat.completion","created":1798608888,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"go,one two three four five six seven eight nine ten eleven twelve and so much more","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":355,"completion_tokens":17,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [long-false-start stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["one two three four five six seven eight nine ten eleven zebra"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-74c9c556","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-74c9c556","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":"go,on"},"finish_reason":null}]}

        data: {"id":"chatcmpl-74c9c556","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":"e tw"},"finish_reason":null}]}

        data: {"id":"chatcmpl-74c9c556","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":"o t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-74c9c556","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":"hree "},"finish_reason":null}]}

        data: {"id":"chatcmpl-74c9c556","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":"four "},"finish_reason":null}]}

        data: {"id":"chatcmpl-74c9c556","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":"five six seven eight nine ten eleven twelve and so much more"},"finish_reason":null}]}

        data: {"id":"chatcmpl-74c9c556","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-74c9c556","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":355,"completion_tokens":17,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [holdback stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["0123456789"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-6f676291","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-6f676291","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":"g"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6f676291","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":"o,one "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6f676291","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":"two t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6f676291","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":"hree "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6f676291","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":"four"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6f676291","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":" five "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6f676291","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":"six se"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6f676291","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":"ven e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6f676291","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":"ight"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6f676291","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":" nine t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6f676291","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":"en elev"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6f676291","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":"en t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6f676291","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":"wel"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6f676291","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":"ve an"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6f676291","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":"d so "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6f676291","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":"much more"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6f676291","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-6f676291","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":355,"completion_tokens":17,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

...
