# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: vllm-rs, protocol: openai-chat, model: scripted, version: 0.36.0 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-30T05:34:24Z', release: 4}
  exchanges: 22
  cells:
    in-reasoning whole:
      fingerprint: 8c0d208ba346
      recording: 0
      way: scripted
      stops:
      - [END]
    in-reasoning stream:
      fingerprint: 8c0d208ba346
      recording: 0
      way: scripted
      stops:
      - [END]
    after-reasoning whole:
      fingerprint: 4cfd17ad9c2d
      recording: 0
      way: scripted
      stops:
      - [END]
    after-reasoning stream:
      fingerprint: 4cfd17ad9c2d
      recording: 0
      way: scripted
      stops:
      - [END]
    unused-stop-with-reasoning whole:
      fingerprint: dba59f4ef149
      recording: 0
      way: scripted
      stops:
      - [ZZZZZZZZZZZZ]
    unused-stop-with-reasoning stream:
      fingerprint: dba59f4ef149
      recording: 0
      way: scripted
      stops:
      - [ZZZZZZZZZZZZ]
    false-start-on-closing-tag whole:
      fingerprint: d18cc8a579da
      recording: 0
      way: scripted
      stops:
      - [</thing>]
    false-start-on-closing-tag stream:
      fingerprint: d18cc8a579da
      recording: 0
      way: scripted
      stops:
      - [</thing>]
    in-tool-arguments whole:
      fingerprint: 7d90cb879717
      recording: 0
      way: scripted
      stops:
      - [END]
    in-tool-arguments stream:
      fingerprint: 7d90cb879717
      recording: 0
      way: scripted
      stops:
      - [END]
    unused-stop-with-tool-call whole:
      fingerprint: 642878f29d22
      recording: 0
      way: scripted
      stops:
      - [ZZZZZZZZZZZZ]
    unused-stop-with-tool-call stream:
      fingerprint: 642878f29d22
      recording: 0
      way: scripted
      stops:
      - [ZZZZZZZZZZZZ]
    in-json-output whole:
      fingerprint: be74d1441558
      recording: 0
      way: scripted
      stops:
      - [END]
    in-json-output stream:
      fingerprint: be74d1441558
      recording: 0
      way: scripted
      stops:
      - [END]
interactions:
- stopcheck:
    cells: [in-reasoning whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xm2eckjtecqccccccccccccccccccccccccccccccccccccc5glwpssnwp5cccccccccccccccccccccccccccccccccccccguva6tvda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf3ckdmv7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtdadjhvfdjd33333333333333333333333333333333333336u6i4gdmi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-191d9e11","object":"chat.completion","created":1798608889,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,END tail","refusal":null,"audio":null,"function_call":null,"reasoning":"I say,END soon"},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":350,"completion_tokens":12,"completion_tokens_details":{"reasoning_tokens":5}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [in-reasoning whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xm2eckjtecqccccccccccccccccccccccccccccccccccccc5glwpssnwp5cccccccccccccccccccccccccccccccccccccguva6tvda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf3ckdmv7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtdadjhvfdjd33333333333333333333333333333333333336u6i4gdmi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-0df9a8fb","object":"chat.completion","created":1798608889,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":null,"audio":null,"function_call":null,"reasoning":"I say,"},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":4}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [in-reasoning stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xm2eckjtecqccccccccccccccccccccccccccccccccccccc5glwpssnwp5cccccccccccccccccccccccccccccccccccccguva6tvda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf3ckdmv7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtdadjhvfdjd33333333333333333333333333333333333336u6i4gdmi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-63a51215","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-63a51215","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-63a51215","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":" say"},"finish_reason":null}]}

        data: {"id":"chatcmpl-63a51215","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-63a51215","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-63a51215","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":" soon"},"finish_reason":null}]}

        data: {"id":"chatcmpl-63a51215","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-63a51215","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-63a51215","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-63a51215","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-63a51215","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-63a51215","object":"chat.completion.chunk","created":1798608889,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":350,"completion_tokens":12,"completion_tokens_details":{"reasoning_tokens":5}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [in-reasoning stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xm2eckjtecqccccccccccccccccccccccccccccccccccccc5glwpssnwp5cccccccccccccccccccccccccccccccccccccguva6tvda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf3ckdmv7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtdadjhvfdjd33333333333333333333333333333333333336u6i4gdmi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-604894e5","object":"chat.completion.chunk","created":1798608890,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-604894e5","object":"chat.completion.chunk","created":1798608890,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":"I s"},"finish_reason":null}]}

        data: {"id":"chatcmpl-604894e5","object":"chat.completion.chunk","created":1798608890,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-604894e5","object":"chat.completion.chunk","created":1798608890,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":"y,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-604894e5","object":"chat.completion.chunk","created":1798608890,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-604894e5","object":"chat.completion.chunk","created":1798608890,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":4}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [after-reasoning whole, unused-stop-with-reasoning whole, false-start-on-closing-tag whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xu6xjtecqccccccccccccccccccccccccccccccccccccccc56h6snwp5cccccccccccccccccccccccccccccccccccccccgizlvda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62v7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwcvfdjd3333333333333333333333333333333333333336ui7dmi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-c2cd0d59","object":"chat.completion","created":1798608889,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,END tail","refusal":null,"audio":null,"function_call":null,"reasoning":"Let me see"},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":348,"completion_tokens":10,"completion_tokens_details":{"reasoning_tokens":3}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [after-reasoning whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xu6xjtecqccccccccccccccccccccccccccccccccccccccc56h6snwp5cccccccccccccccccccccccccccccccccccccccgizlvda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62v7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwcvfdjd3333333333333333333333333333333333333336ui7dmi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-671082a4","object":"chat.completion","created":1798608890,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,","refusal":null,"audio":null,"function_call":null,"reasoning":"Let me see"},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":346,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":3}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [after-reasoning stream, unused-stop-with-reasoning stream, false-start-on-closing-tag stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xu6xjtecqccccccccccccccccccccccccccccccccccccccc56h6snwp5cccccccccccccccccccccccccccccccccccccccgizlvda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62v7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwcvfdjd3333333333333333333333333333333333333336ui7dmi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-48ff0829","object":"chat.completion.chunk","created":1798608890,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-48ff0829","object":"chat.completion.chunk","created":1798608890,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":"Let"},"finish_reason":null}]}

        data: {"id":"chatcmpl-48ff0829","object":"chat.completion.chunk","created":1798608890,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":" me"},"finish_reason":null}]}

        data: {"id":"chatcmpl-48ff0829","object":"chat.completion.chunk","created":1798608890,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":" see"},"finish_reason":null}]}

        data: {"id":"chatcmpl-48ff0829","object":"chat.completion.chunk","created":1798608890,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-48ff0829","object":"chat.completion.chunk","created":1798608890,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-48ff0829","object":"chat.completion.chunk","created":1798608890,"model":"scripted","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-48ff0829","object":"chat.completion.chunk","created":1798608890,"model":"scripted","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-48ff0829","object":"chat.completion.chunk","created":1798608890,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-48ff0829","object":"chat.completion.chunk","created":1798608890,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":348,"completion_tokens":10,"completion_tokens_details":{"reasoning_tokens":3}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [after-reasoning stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xu6xjtecqccccccccccccccccccccccccccccccccccccccc56h6snwp5cccccccccccccccccccccccccccccccccccccccgizlvda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62v7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwcvfdjd3333333333333333333333333333333333333336ui7dmi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-95956089","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-95956089","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":"L"},"finish_reason":null}]}

        data: {"id":"chatcmpl-95956089","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":"et "},"finish_reason":null}]}

        data: {"id":"chatcmpl-95956089","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":"me s"},"finish_reason":null}]}

        data: {"id":"chatcmpl-95956089","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":"ee"},"finish_reason":null}]}

        data: {"id":"chatcmpl-95956089","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hel"},"finish_reason":null}]}

        data: {"id":"chatcmpl-95956089","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"content":"l"},"finish_reason":null}]}

        data: {"id":"chatcmpl-95956089","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"content":"o,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-95956089","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-95956089","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":346,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":3}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [unused-stop-with-reasoning whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ZZZZZZZZZZZZ"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xu6xjtecqccccccccccccccccccccccccccccccccccccccc56h6snwp5cccccccccccccccccccccccccccccccccccccccgizlvda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62v7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwcvfdjd3333333333333333333333333333333333333336ui7dmi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-6732e9c3","object":"chat.completion","created":1798608890,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,END tail","refusal":null,"audio":null,"function_call":null,"reasoning":"Let me see"},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":348,"completion_tokens":10,"completion_tokens_details":{"reasoning_tokens":3}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [unused-stop-with-reasoning stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ZZZZZZZZZZZZ"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xu6xjtecqccccccccccccccccccccccccccccccccccccccc56h6snwp5cccccccccccccccccccccccccccccccccccccccgizlvda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62v7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwcvfdjd3333333333333333333333333333333333333336ui7dmi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-16527229","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-16527229","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":"Let me "},"finish_reason":null}]}

        data: {"id":"chatcmpl-16527229","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":"see"},"finish_reason":null}]}

        data: {"id":"chatcmpl-16527229","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hel"},"finish_reason":null}]}

        data: {"id":"chatcmpl-16527229","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"content":"lo,END tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-16527229","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-16527229","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":348,"completion_tokens":10,"completion_tokens_details":{"reasoning_tokens":3}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [false-start-on-closing-tag whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["</thing>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xu6xjtecqccccccccccccccccccccccccccccccccccccccc56h6snwp5cccccccccccccccccccccccccccccccccccccccgizlvda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62v7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwcvfdjd3333333333333333333333333333333333333336ui7dmi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-fe942e07","object":"chat.completion","created":1798608890,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,END tail","refusal":null,"audio":null,"function_call":null,"reasoning":"Let me see"},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":348,"completion_tokens":10,"completion_tokens_details":{"reasoning_tokens":3}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [false-start-on-closing-tag stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["</thing>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xu6xjtecqccccccccccccccccccccccccccccccccccccccc56h6snwp5cccccccccccccccccccccccccccccccccccccccgizlvda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62v7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwcvfdjd3333333333333333333333333333333333333336ui7dmi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-56dbe27e","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-56dbe27e","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":"Let"},"finish_reason":null}]}

        data: {"id":"chatcmpl-56dbe27e","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":" me see"},"finish_reason":null}]}

        data: {"id":"chatcmpl-56dbe27e","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"content":"He"},"finish_reason":null}]}

        data: {"id":"chatcmpl-56dbe27e","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"content":"llo,E"},"finish_reason":null}]}

        data: {"id":"chatcmpl-56dbe27e","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"content":"ND tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-56dbe27e","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-56dbe27e","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":348,"completion_tokens":10,"completion_tokens_details":{"reasoning_tokens":3}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [in-tool-arguments whole, unused-stop-with-tool-call whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "mzncnunecwqkzhccccccccccccccccccccccccccccccccccnyilqt5wpc5vysccccccccccccccccccccccccccccccccccgr7zenqa6ernr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkdsvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdjm7q3y3333333333333333333333333333333333jaewz63i4vdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-1678de82","object":"chat.completion","created":1798608890,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":null,"audio":null,"function_call":null,"tool_calls":[{"id":"call_127ecb3d1eda43eaa12957d3","type":"function","function":{"name":"note","arguments":"{\"text\": \"one,END two\"}"}}],"reasoning":null},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":654,"total_tokens":669,"completion_tokens":15,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [in-tool-arguments whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "mzncnunecwqkzhccccccccccccccccccccccccccccccccccnyilqt5wpc5vysccccccccccccccccccccccccccccccccccgr7zenqa6ernr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkdsvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdjm7q3y3333333333333333333333333333333333jaewz63i4vdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-1a6994a5","object":"chat.completion","created":1798608891,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":null,"audio":null,"function_call":null,"tool_calls":[{"id":"call_c035cae271024541824f6f27","type":"function","function":{"name":"note","arguments":"{\"text\": \"one,"}}],"reasoning":null},"logprobs":null,"finish_reason":"tool_calls","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":654,"total_tokens":663,"completion_tokens":9,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [in-tool-arguments stream, unused-stop-with-tool-call stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mzncnunecwqkzhccccccccccccccccccccccccccccccccccnyilqt5wpc5vysccccccccccccccccccccccccccccccccccgr7zenqa6ernr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkdsvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdjm7q3y3333333333333333333333333333333333jaewz63i4vdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-f9ff27fa","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-f9ff27fa","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_dbdfb87cdd47474d9319ccdb","type":"function","function":{"name":"note"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-f9ff27fa","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"text\": \""}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-f9ff27fa","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-f9ff27fa","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-f9ff27fa","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"END"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-f9ff27fa","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-f9ff27fa","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-f9ff27fa","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-f9ff27fa","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[],"usage":{"prompt_tokens":654,"total_tokens":669,"completion_tokens":15,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [in-tool-arguments stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mzncnunecwqkzhccccccccccccccccccccccccccccccccccnyilqt5wpc5vysccccccccccccccccccccccccccccccccccgr7zenqa6ernr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkdsvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdjm7q3y3333333333333333333333333333333333jaewz63i4vdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-1097c7cb","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-1097c7cb","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_7b09fa6d272d4e03afed364b","type":"function","function":{"name":"note"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-1097c7cb","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"text\":"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-1097c7cb","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \"o"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-1097c7cb","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"n"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-1097c7cb","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e,"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-1097c7cb","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"tool_calls","stop_reason":"END"}]}

        data: {"id":"chatcmpl-1097c7cb","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[],"usage":{"prompt_tokens":654,"total_tokens":663,"completion_tokens":9,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [unused-stop-with-tool-call whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ZZZZZZZZZZZZ"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "mzncnunecwqkzhccccccccccccccccccccccccccccccccccnyilqt5wpc5vysccccccccccccccccccccccccccccccccccgr7zenqa6ernr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkdsvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdjm7q3y3333333333333333333333333333333333jaewz63i4vdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-1efd3041","object":"chat.completion","created":1798608891,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":null,"audio":null,"function_call":null,"tool_calls":[{"id":"call_65a5d0e42de74da88e00b4ba","type":"function","function":{"name":"note","arguments":"{\"text\": \"one,END two\"}"}}],"reasoning":null},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":654,"total_tokens":669,"completion_tokens":15,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [unused-stop-with-tool-call stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ZZZZZZZZZZZZ"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mzncnunecwqkzhccccccccccccccccccccccccccccccccccnyilqt5wpc5vysccccccccccccccccccccccccccccccccccgr7zenqa6ernr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkdsvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdjm7q3y3333333333333333333333333333333333jaewz63i4vdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-5ac2b898","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-5ac2b898","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_51e6073aa3844f6fbad79bbf","type":"function","function":{"name":"note"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-5ac2b898","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\""}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-5ac2b898","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"t"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-5ac2b898","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"ext"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-5ac2b898","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\": \""}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-5ac2b898","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"on"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-5ac2b898","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-5ac2b898","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-5ac2b898","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"END two\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-5ac2b898","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-5ac2b898","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[],"usage":{"prompt_tokens":654,"total_tokens":669,"completion_tokens":15,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [in-json-output whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "response_format": {"type": "json_object"}, "stream": false, "messages": [{"role": "user", "content": "wdccnecwqcccccccccccccccccccccccccccccccccccccccmvxi5wpc5cccccccccccccccccccccccccccccccccccccccnudsqa6errrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7m74fkdsvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbegcjdjm7333333333333333333333333333333333333333bmtg3i4vdrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-44fa97cc","object":"chat.completion","created":1798608891,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"{\"note\": \"one,END two\"}","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":348,"completion_tokens":10,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [in-json-output whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "response_format": {"type": "json_object"}, "stream": false, "messages": [{"role": "user", "content": "wdccnecwqcccccccccccccccccccccccccccccccccccccccmvxi5wpc5cccccccccccccccccccccccccccccccccccccccnudsqa6errrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7m74fkdsvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbegcjdjm7333333333333333333333333333333333333333bmtg3i4vdrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-bebf401d","object":"chat.completion","created":1798608891,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"{\"note\": \"one,","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [in-json-output stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "response_format": {"type": "json_object"}, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wdccnecwqcccccccccccccccccccccccccccccccccccccccmvxi5wpc5cccccccccccccccccccccccccccccccccccccccnudsqa6errrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7m74fkdsvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbegcjdjm7333333333333333333333333333333333333333bmtg3i4vdrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-115ccd89","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-115ccd89","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"content":"{"},"finish_reason":null}]}

        data: {"id":"chatcmpl-115ccd89","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"content":"\"note"},"finish_reason":null}]}

        data: {"id":"chatcmpl-115ccd89","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"content":"\":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-115ccd89","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"content":" \""},"finish_reason":null}]}

        data: {"id":"chatcmpl-115ccd89","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-115ccd89","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-115ccd89","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-115ccd89","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-115ccd89","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"content":"\"}"},"finish_reason":null}]}

        data: {"id":"chatcmpl-115ccd89","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-115ccd89","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":348,"completion_tokens":10,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [in-json-output stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "response_format": {"type": "json_object"}, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wdccnecwqcccccccccccccccccccccccccccccccccccccccmvxi5wpc5cccccccccccccccccccccccccccccccccccccccnudsqa6errrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7m74fkdsvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbegcjdjm7333333333333333333333333333333333333333bmtg3i4vdrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-1b46863e","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-1b46863e","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"content":"{\"no"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1b46863e","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"content":"te"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1b46863e","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"content":"\":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1b46863e","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"content":" \"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1b46863e","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1b46863e","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{"content":"e,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1b46863e","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-1b46863e","object":"chat.completion.chunk","created":1798608891,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

...
