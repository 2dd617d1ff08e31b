# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: dynamo, protocol: openai-chat, model: scripted, version: 1.6.1 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-27T11:52:24Z', release: 3}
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
      string: '{"id":"chatcmpl-41f23d65-40b4-4c68-9878-c67c5b83401d","choices":[{"index":0,"message":{"content":"Hello,END tail","refusal":null,"role":"assistant","reasoning_content":"I say,END soon"},"finish_reason":"stop","logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350,"completion_tokens_details":{"reasoning_tokens":6}}}'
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
      string: '{"id":"chatcmpl-60d79cec-4f9c-47a8-8897-c709affe6b87","choices":[{"index":0,"message":{"content":null,"refusal":null,"role":"assistant","reasoning_content":"I say,"},"finish_reason":"stop","logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":4}}}'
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-2b049726-4eb4-4e15-a445-8cbc39d4d8ad","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2b049726-4eb4-4e15-a445-8cbc39d4d8ad","choices":[{"index":0,"delta":{"reasoning_content":"I"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2b049726-4eb4-4e15-a445-8cbc39d4d8ad","choices":[{"index":0,"delta":{"reasoning_content":" say"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2b049726-4eb4-4e15-a445-8cbc39d4d8ad","choices":[{"index":0,"delta":{"reasoning_content":","},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2b049726-4eb4-4e15-a445-8cbc39d4d8ad","choices":[{"index":0,"delta":{"reasoning_content":"END"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2b049726-4eb4-4e15-a445-8cbc39d4d8ad","choices":[{"index":0,"delta":{"reasoning_content":" soon"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2b049726-4eb4-4e15-a445-8cbc39d4d8ad","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2b049726-4eb4-4e15-a445-8cbc39d4d8ad","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2b049726-4eb4-4e15-a445-8cbc39d4d8ad","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2b049726-4eb4-4e15-a445-8cbc39d4d8ad","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2b049726-4eb4-4e15-a445-8cbc39d4d8ad","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2b049726-4eb4-4e15-a445-8cbc39d4d8ad","choices":[],"created":1798372359,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":12,"total_tokens":350,"completion_tokens_details":{"reasoning_tokens":6}}}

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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-836ce4e0-25ac-4288-970e-b8905c8193b2","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-836ce4e0-25ac-4288-970e-b8905c8193b2","choices":[{"index":0,"delta":{"reasoning_content":"I"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-836ce4e0-25ac-4288-970e-b8905c8193b2","choices":[{"index":0,"delta":{"reasoning_content":" say"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-836ce4e0-25ac-4288-970e-b8905c8193b2","choices":[{"index":0,"delta":{"reasoning_content":","},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-836ce4e0-25ac-4288-970e-b8905c8193b2","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-836ce4e0-25ac-4288-970e-b8905c8193b2","choices":[],"created":1798372359,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":4}}}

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
      string: '{"id":"chatcmpl-7a049c6b-1f5b-47c7-b1b4-bc47258c9bdd","choices":[{"index":0,"message":{"content":"Hello,END tail","refusal":null,"role":"assistant","reasoning_content":"Let me see"},"finish_reason":"stop","logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348,"completion_tokens_details":{"reasoning_tokens":4}}}'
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
      string: '{"id":"chatcmpl-3eb44bd2-0a25-41e5-974f-d13c2242f7a7","choices":[{"index":0,"message":{"content":"Hello,","refusal":null,"role":"assistant","reasoning_content":"Let me see"},"finish_reason":"stop","logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":4}}}'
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-8ffb1d30-8037-4ea5-acc7-610e6afc4b25","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8ffb1d30-8037-4ea5-acc7-610e6afc4b25","choices":[{"index":0,"delta":{"reasoning_content":"Let"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8ffb1d30-8037-4ea5-acc7-610e6afc4b25","choices":[{"index":0,"delta":{"reasoning_content":" me"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8ffb1d30-8037-4ea5-acc7-610e6afc4b25","choices":[{"index":0,"delta":{"reasoning_content":" see"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8ffb1d30-8037-4ea5-acc7-610e6afc4b25","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8ffb1d30-8037-4ea5-acc7-610e6afc4b25","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8ffb1d30-8037-4ea5-acc7-610e6afc4b25","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8ffb1d30-8037-4ea5-acc7-610e6afc4b25","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8ffb1d30-8037-4ea5-acc7-610e6afc4b25","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8ffb1d30-8037-4ea5-acc7-610e6afc4b25","choices":[],"created":1798372359,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348,"completion_tokens_details":{"reasoning_tokens":4}}}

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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-c6214717-4d63-484e-94a0-d5e89d0ba756","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c6214717-4d63-484e-94a0-d5e89d0ba756","choices":[{"index":0,"delta":{"reasoning_content":"Let"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c6214717-4d63-484e-94a0-d5e89d0ba756","choices":[{"index":0,"delta":{"reasoning_content":" me"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c6214717-4d63-484e-94a0-d5e89d0ba756","choices":[{"index":0,"delta":{"reasoning_content":" see"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c6214717-4d63-484e-94a0-d5e89d0ba756","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c6214717-4d63-484e-94a0-d5e89d0ba756","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c6214717-4d63-484e-94a0-d5e89d0ba756","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c6214717-4d63-484e-94a0-d5e89d0ba756","choices":[],"created":1798372359,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":4}}}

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
      string: '{"id":"chatcmpl-fa3daec2-f0b6-418b-84ad-01f2d2d3220d","choices":[{"index":0,"message":{"content":"Hello,END tail","refusal":null,"role":"assistant","reasoning_content":"Let me see"},"finish_reason":"stop","logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348,"completion_tokens_details":{"reasoning_tokens":4}}}'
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-7c70dd1b-8a76-46da-9dbc-9a40261f95a2","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7c70dd1b-8a76-46da-9dbc-9a40261f95a2","choices":[{"index":0,"delta":{"reasoning_content":"Let"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7c70dd1b-8a76-46da-9dbc-9a40261f95a2","choices":[{"index":0,"delta":{"reasoning_content":" me"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7c70dd1b-8a76-46da-9dbc-9a40261f95a2","choices":[{"index":0,"delta":{"reasoning_content":" see"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7c70dd1b-8a76-46da-9dbc-9a40261f95a2","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7c70dd1b-8a76-46da-9dbc-9a40261f95a2","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7c70dd1b-8a76-46da-9dbc-9a40261f95a2","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7c70dd1b-8a76-46da-9dbc-9a40261f95a2","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7c70dd1b-8a76-46da-9dbc-9a40261f95a2","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7c70dd1b-8a76-46da-9dbc-9a40261f95a2","choices":[],"created":1798372359,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348,"completion_tokens_details":{"reasoning_tokens":4}}}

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
      string: '{"id":"chatcmpl-524e8fae-b618-4869-ae99-c3ad3cc9b4a3","choices":[{"index":0,"message":{"content":"Hello,END tail","refusal":null,"role":"assistant","reasoning_content":"Let me see"},"finish_reason":"stop","logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348,"completion_tokens_details":{"reasoning_tokens":4}}}'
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-ce506f7c-8828-4861-91ee-3e3f495f9f57","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ce506f7c-8828-4861-91ee-3e3f495f9f57","choices":[{"index":0,"delta":{"reasoning_content":"Let"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ce506f7c-8828-4861-91ee-3e3f495f9f57","choices":[{"index":0,"delta":{"reasoning_content":" me"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ce506f7c-8828-4861-91ee-3e3f495f9f57","choices":[{"index":0,"delta":{"reasoning_content":" see"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ce506f7c-8828-4861-91ee-3e3f495f9f57","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ce506f7c-8828-4861-91ee-3e3f495f9f57","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ce506f7c-8828-4861-91ee-3e3f495f9f57","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ce506f7c-8828-4861-91ee-3e3f495f9f57","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ce506f7c-8828-4861-91ee-3e3f495f9f57","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ce506f7c-8828-4861-91ee-3e3f495f9f57","choices":[],"created":1798372359,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348,"completion_tokens_details":{"reasoning_tokens":4}}}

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
      string: '{"id":"chatcmpl-5f1da946-50f6-46e3-981e-e342edfdc403","choices":[{"index":0,"message":{"content":null,"refusal":null,"tool_calls":[{"id":"call-e979b46d-10d0-47e7-bee4-80683bea27b5","type":"function","function":{"name":"note","arguments":"{\"text\": \"one,END two\"}"}}],"role":"assistant"},"finish_reason":"tool_calls","logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":654,"completion_tokens":15,"total_tokens":669,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-000485f3-0b34-4190-8320-82169e7ed040","choices":[{"index":0,"message":{"content":null,"refusal":null,"tool_calls":[{"id":"call-7fb010dc-7860-49b7-98e9-0d277b316194","type":"function","function":{"name":"note","arguments":"{\"text\": \"one,\"}"}}],"role":"assistant"},"finish_reason":"tool_calls","logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":654,"completion_tokens":9,"total_tokens":663,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-068e4212-0c2e-4c37-b3b0-f40247d1540c","choices":[{"index":0,"delta":{"content":"","tool_calls":[{"index":0,"id":"call-f34c81d7-467d-47f7-bbbc-1724fab81ce4","type":"function","function":{"name":"note","arguments":"{\"text\": \"one,END two\"}"}}],"role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-068e4212-0c2e-4c37-b3b0-f40247d1540c","choices":[{"index":0,"delta":{},"finish_reason":"tool_calls","logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-068e4212-0c2e-4c37-b3b0-f40247d1540c","choices":[],"created":1798372359,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":654,"completion_tokens":15,"total_tokens":669,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-6d057752-6232-4d32-a928-2ed773fa7c8d","choices":[{"index":0,"delta":{"content":"","tool_calls":[{"index":0,"id":"call-4fb8d2e8-125b-4f75-b027-79bb8ae380e4","type":"function","function":{"name":"note","arguments":"{\"text\": \"one,\"}"}}],"role":"assistant"},"finish_reason":"tool_calls","logprobs":null}],"created":1798372360,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-6d057752-6232-4d32-a928-2ed773fa7c8d","choices":[],"created":1798372360,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":654,"completion_tokens":9,"total_tokens":663,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-663a08e6-7ae7-41a3-92f2-3f98a96caee8","choices":[{"index":0,"message":{"content":null,"refusal":null,"tool_calls":[{"id":"call-6a9d8444-7987-4dc3-88f3-ebcb744be60f","type":"function","function":{"name":"note","arguments":"{\"text\": \"one,END two\"}"}}],"role":"assistant"},"finish_reason":"tool_calls","logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":654,"completion_tokens":15,"total_tokens":669,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-aac2f07e-dbf8-4912-ad82-78d6da75a6f8","choices":[{"index":0,"delta":{"content":"","tool_calls":[{"index":0,"id":"call-a551d378-774a-46e6-9efe-9fbbfd7f4890","type":"function","function":{"name":"note","arguments":"{\"text\": \"one,END two\"}"}}],"role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372360,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-aac2f07e-dbf8-4912-ad82-78d6da75a6f8","choices":[{"index":0,"delta":{},"finish_reason":"tool_calls","logprobs":null}],"created":1798372360,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-aac2f07e-dbf8-4912-ad82-78d6da75a6f8","choices":[],"created":1798372360,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":654,"completion_tokens":15,"total_tokens":669,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-2a1b0b1c-ad89-4afa-b5e2-208d2cf7890c","choices":[{"index":0,"message":{"content":"{\"note\": \"one,END two\"}","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-8f946524-5c7c-4cde-a4fb-a552a36e2697","choices":[{"index":0,"message":{"content":"{\"note\": \"one,","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-55da205e-2357-4be5-952f-1ac0aa156fdd","choices":[{"index":0,"delta":{"content":"{","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-55da205e-2357-4be5-952f-1ac0aa156fdd","choices":[{"index":0,"delta":{"content":"\"note"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-55da205e-2357-4be5-952f-1ac0aa156fdd","choices":[{"index":0,"delta":{"content":"\":"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-55da205e-2357-4be5-952f-1ac0aa156fdd","choices":[{"index":0,"delta":{"content":" \""},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-55da205e-2357-4be5-952f-1ac0aa156fdd","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-55da205e-2357-4be5-952f-1ac0aa156fdd","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-55da205e-2357-4be5-952f-1ac0aa156fdd","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-55da205e-2357-4be5-952f-1ac0aa156fdd","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-55da205e-2357-4be5-952f-1ac0aa156fdd","choices":[{"index":0,"delta":{"content":"\"}"},"finish_reason":null,"logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-55da205e-2357-4be5-952f-1ac0aa156fdd","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372359,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-55da205e-2357-4be5-952f-1ac0aa156fdd","choices":[],"created":1798372359,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-2ee84715-29d6-40ac-a3ae-63216255d3f6","choices":[{"index":0,"delta":{"content":"{","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372360,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2ee84715-29d6-40ac-a3ae-63216255d3f6","choices":[{"index":0,"delta":{"content":"\"note"},"finish_reason":null,"logprobs":null}],"created":1798372360,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2ee84715-29d6-40ac-a3ae-63216255d3f6","choices":[{"index":0,"delta":{"content":"\":"},"finish_reason":null,"logprobs":null}],"created":1798372360,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2ee84715-29d6-40ac-a3ae-63216255d3f6","choices":[{"index":0,"delta":{"content":" \""},"finish_reason":null,"logprobs":null}],"created":1798372360,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2ee84715-29d6-40ac-a3ae-63216255d3f6","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null,"logprobs":null}],"created":1798372360,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2ee84715-29d6-40ac-a3ae-63216255d3f6","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372360,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2ee84715-29d6-40ac-a3ae-63216255d3f6","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372360,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2ee84715-29d6-40ac-a3ae-63216255d3f6","choices":[],"created":1798372360,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

...
