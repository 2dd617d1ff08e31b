# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: portkey-mistral, protocol: openai-chat, model: ministral-3b-2512, version: 1.15.2, scripted: true, recorded_at: '2026-12-27T11:30:22Z', release: 3}
  exchanges: 13
  cells:
    bare-string whole:
      fingerprint: 9651ed09c28b
      recording: 0
      way: scripted
      stops:
      - [END]
      known: [fail, '', stop-not-forwarded]
    bare-string whole bare-string:
      fingerprint: 9651ed09c28b
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: [bare-string whole, bare-string, whole, '{"id":"bare-string","emits":["Hello",",","END"," of"," the"," text"],"stop":["END"],"variants":{"taken":{"text":"Hello,","finish":"stop_sequence"},"refused":{"refused":true}},"observe":"bare-string","source":"https://github.com/ollama/ollama/issues/5545"}']
    bare-string whole other-tokens:
      fingerprint: 9651ed09c28b
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: [bare-string whole, other-tokens, whole, '{"id":"bare-string","emits":[{"bytes":"48656c6c6f"},{"bytes":"2c"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"206f66"},{"bytes":"20746865"},{"bytes":"2074657874"}],"stop":"END","variants":{"taken":{"text":"Hello,","finish":"stop_sequence"},"refused":{"refused":true}},"observe":"bare-string","source":"https://github.com/ollama/ollama/issues/5545"}']
    bare-string stream:
      fingerprint: 9651ed09c28b
      recording: 0
      way: scripted
      stops:
      - [END]
      known: [fail, '', stop-not-forwarded]
    fifth-stop whole:
      fingerprint: 5724f91ba9ff
      recording: 0
      way: scripted
      stops:
      - [S1, S2, S3, S4, END]
      known: [fail, '', stop-not-forwarded]
    fifth-stop stream:
      fingerprint: 5724f91ba9ff
      recording: 0
      way: scripted
      stops:
      - [S1, S2, S3, S4, END]
      known: [fail, '', stop-not-forwarded]
    bare-string-is-one-stop whole:
      fingerprint: ffd5431d0cfc
      recording: 0
      way: scripted
      stops:
      - [END]
    bare-string-is-one-stop stream:
      fingerprint: ffd5431d0cfc
      recording: 0
      way: scripted
      stops:
      - [END]
interactions:
- stopcheck:
    cells: [bare-string whole, bare-string whole bare-string, fifth-stop whole]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: mistral, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"Hello,END of the text"}}],"usage":{"prompt_tokens":73,"completion_tokens":7,"total_tokens":80}}'
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
    body: '{"model": "ministral-3b-2512", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,END of the text","tool_calls":null},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":7,"total_tokens":80}}'
- stopcheck:
    cells: [bare-string whole]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: mistral, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"Hello,END of the text"}}],"usage":{"prompt_tokens":73,"completion_tokens":7,"total_tokens":80}}'
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
    body: '{"model": "ministral-3b-2512", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,END of the text","tool_calls":null},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":7,"total_tokens":80}}'
- stopcheck:
    cells: [bare-string whole bare-string]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: mistral, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"Hello,END of the text"}}],"usage":{"prompt_tokens":73,"completion_tokens":7,"total_tokens":80}}'
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
    body: '{"model": "ministral-3b-2512", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,END of the text","tool_calls":null},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":7,"total_tokens":80}}'
- stopcheck:
    cells: [bare-string whole other-tokens]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: mistral, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"tegkd65lccccccccccccccccccccccccccccccccccccccccnwltot75ccccccccccccccccccccccccccccccccccccccccdaf2vwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kkqtwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfd7otoal3333333333333333333333333333333333333333miug7e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"Hello,END of the text"}}],"usage":{"prompt_tokens":73,"completion_tokens":9,"total_tokens":82}}'
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
    body: '{"model": "ministral-3b-2512", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tegkd65lccccccccccccccccccccccccccccccccccccccccnwltot75ccccccccccccccccccccccccccccccccccccccccdaf2vwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kkqtwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfd7otoal3333333333333333333333333333333333333333miug7e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,END of the text","tool_calls":null},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":9,"total_tokens":82}}'
- stopcheck:
    cells: [bare-string whole other-tokens]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: mistral, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"tegkd65lccccccccccccccccccccccccccccccccccccccccnwltot75ccccccccccccccccccccccccccccccccccccccccdaf2vwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kkqtwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfd7otoal3333333333333333333333333333333333333333miug7e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"Hello,END of the text"}}],"usage":{"prompt_tokens":73,"completion_tokens":9,"total_tokens":82}}'
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
    body: '{"model": "ministral-3b-2512", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tegkd65lccccccccccccccccccccccccccccccccccccccccnwltot75ccccccccccccccccccccccccccccccccccccccccdaf2vwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kkqtwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfd7otoal3333333333333333333333333333333333333333miug7e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,END of the text","tool_calls":null},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":9,"total_tokens":82}}'
- stopcheck:
    cells: [bare-string stream, fifth-stop stream]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: mistral, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" text"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":7,"total_tokens":80}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
    body: '{"model": "ministral-3b-2512", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":" text"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":7,"total_tokens":80}}

        data: [DONE]

- stopcheck:
    cells: [bare-string stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: mistral, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" text"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":7,"total_tokens":80}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
    body: '{"model": "ministral-3b-2512", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":" text"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":7,"total_tokens":80}}

        data: [DONE]

- stopcheck:
    cells: [fifth-stop whole]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: mistral, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"Hello,END of the text"}}],"usage":{"prompt_tokens":73,"completion_tokens":7,"total_tokens":80}}'
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
    body: '{"model": "ministral-3b-2512", "stop": ["S1", "S2", "S3", "S4", "END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,END of the text","tool_calls":null},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":7,"total_tokens":80}}'
- stopcheck:
    cells: [fifth-stop stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: mistral, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" text"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":7,"total_tokens":80}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
    body: '{"model": "ministral-3b-2512", "stop": ["S1", "S2", "S3", "S4", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":" text"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":7,"total_tokens":80}}

        data: [DONE]

- stopcheck:
    cells: [bare-string-is-one-stop whole]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: mistral, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"lbmcycccccccccccccccccccccccccccccccccccccccccccqnfg3ccccccccccccccccccccccccccccccccccccccccccctvg3yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshtd5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5sjb3333333333333333333333333333333333333333333yzrvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"Do Not Enter this room"}}],"usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79}}'
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
    body: '{"model": "ministral-3b-2512", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbmcycccccccccccccccccccccccccccccccccccccccccccqnfg3ccccccccccccccccccccccccccccccccccccccccccctvg3yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshtd5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5sjb3333333333333333333333333333333333333333333yzrvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"message":{"role":"assistant","content":"Do Not Enter this room","tool_calls":null},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79}}'
- stopcheck:
    cells: [bare-string-is-one-stop whole]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: mistral, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"lbmcycccccccccccccccccccccccccccccccccccccccccccqnfg3ccccccccccccccccccccccccccccccccccccccccccctvg3yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshtd5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5sjb3333333333333333333333333333333333333333333yzrvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"Do Not Enter this room"}}],"usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79}}'
  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
    body: '{"model": "ministral-3b-2512", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbmcycccccccccccccccccccccccccccccccccccccccccccqnfg3ccccccccccccccccccccccccccccccccccccccccccctvg3yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshtd5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5sjb3333333333333333333333333333333333333333333yzrvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"message":{"role":"assistant","content":"Do Not Enter this room","tool_calls":null},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79}}'
- stopcheck:
    cells: [bare-string-is-one-stop stream]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: mistral, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"lbmcycccccccccccccccccccccccccccccccccccccccccccqnfg3ccccccccccccccccccccccccccccccccccccccccccctvg3yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshtd5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5sjb3333333333333333333333333333333333333333333yzrvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"Do"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" Not"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" Enter"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" this"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" room"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
    body: '{"model": "ministral-3b-2512", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "lbmcycccccccccccccccccccccccccccccccccccccccccccqnfg3ccccccccccccccccccccccccccccccccccccccccccctvg3yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshtd5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5sjb3333333333333333333333333333333333333333333yzrvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":"Do"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":" Not"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":" Enter"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":" this"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":" room"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79}}

        data: [DONE]

- stopcheck:
    cells: [bare-string-is-one-stop stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: mistral, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"ministral-3b-2512","messages":[{"role":"user","content":"lbmcycccccccccccccccccccccccccccccccccccccccccccqnfg3ccccccccccccccccccccccccccccccccccccccccccctvg3yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshtd5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5sjb3333333333333333333333333333333333333333333yzrvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"Do"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" Not"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" Enter"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" this"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" room"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:8787/v1/chat/completions
    headers:
      content-type: [application/json]
      x-portkey-provider: [mistral-ai]
      x-portkey-custom-host: ['http://127.0.0.1:8765/v1']
    body: '{"model": "ministral-3b-2512", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "lbmcycccccccccccccccccccccccccccccccccccccccccccqnfg3ccccccccccccccccccccccccccccccccccccccccccctvg3yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshtd5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5sjb3333333333333333333333333333333333333333333yzrvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":"Do"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":" Not"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":" Enter"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":" this"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":" room"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","provider":"mistral-ai","choices":[{"index":0,"delta":{"content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79}}

        data: [DONE]

...
