# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: langchain-openai+litellm-mistral, protocol: stdio, model: gpt-4o-mini, version: '1.8.11, 1.115.1', scripted: true, recorded_at: '2026-12-30T06:21:14Z', release: 4, stack: langchain-openai@1.8.11+litellm-mistral@1.115.1}
  exchanges: 11
  cells:
    bare-string whole:
      fingerprint: 9651ed09c28b
      recording: 0
      way: scripted
      stops:
      - [END]
    bare-string stream:
      fingerprint: 9651ed09c28b
      recording: 0
      way: scripted
      stops:
      - [END]
    fifth-stop whole:
      fingerprint: 5724f91ba9ff
      recording: 0
      way: scripted
      stops:
      - [S1, S2, S3, S4, END]
      known: [fail, '', stop-not-forwarded]
    fifth-stop whole 0 many-stops:
      fingerprint: 5724f91ba9ff
      recording: 0
      way: scripted
      stops:
      - [S1, END]
      varies: {cell: fifth-stop whole, attempt: 0, code: many-stops, mode: whole, case: '{"id":"fifth-stop","emits":["Hello",",","END"," of"," the"," text"],"stop":["S1","END"],"variants":{"taken":{"text":"Hello,","finish":"stop_sequence"},"dropped":{"text":"Hello,END of the text","finish":"end_of_turn"},"refused":{"refused":true}},"observe":"most-stops"}'}
    fifth-stop whole 0 list-order:
      fingerprint: 5724f91ba9ff
      recording: 0
      way: scripted
      stops:
      - [END, S4, S3, S2, S1]
      varies: {cell: fifth-stop whole, attempt: 0, code: list-order, mode: whole, case: '{"id":"fifth-stop","emits":["Hello",",","END"," of"," the"," text"],"stop":["END","S4","S3","S2","S1"],"variants":{"taken":{"text":"Hello,","finish":"stop_sequence"},"dropped":{"text":"Hello,END of the text","finish":"end_of_turn"},"refused":{"refused":true}},"observe":"most-stops"}'}
    fifth-stop whole 0 several-stops:
      fingerprint: 5724f91ba9ff
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: {cell: fifth-stop whole, attempt: 0, code: several-stops, mode: whole, case: '{"id":"fifth-stop","emits":["Hello",",","END"," of"," the"," text"],"stop":["END"],"variants":{"taken":{"text":"Hello,","finish":"stop_sequence"},"dropped":{"text":"Hello,END of the text","finish":"end_of_turn"},"refused":{"refused":true}},"observe":"most-stops"}'}
    fifth-stop whole 0 other-tokens:
      fingerprint: 5724f91ba9ff
      recording: 0
      way: scripted
      stops:
      - [S1, S2, S3, S4, END]
      varies: {cell: fifth-stop whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"fifth-stop","emits":[{"bytes":"48656c6c6f"},{"bytes":"2c"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"206f66"},{"bytes":"20746865"},{"bytes":"2074657874"}],"stop":["S1","S2","S3","S4","END"],"variants":{"taken":{"text":"Hello,","finish":"stop_sequence"},"dropped":{"text":"Hello,END of the text","finish":"end_of_turn"},"refused":{"refused":true}},"observe":"most-stops"}'}
    fifth-stop stream:
      fingerprint: 5724f91ba9ff
      recording: 0
      way: scripted
      stops:
      - [S1, S2, S3, S4, END]
      known: [fail, '', stop-not-forwarded]
interactions:
- stopcheck:
    cells: [bare-string whole, fifth-stop whole, fifth-stop whole 0 many-stops, fifth-stop whole 0 list-order, fifth-stop whole 0 several-stops]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck:
        protocol: openai-chat
        mode: whole
        upstream:
        - stopcheck: {protocol: mistral, mode: whole}
          request:
            method: POST
            uri: http://127.0.0.1/v1/chat/completions
            headers:
              content-type: [application/json]
              accept: ['*/*']
            body: '{"model": "ministral-3b-2512", "messages": [{"content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "max_tokens": 64}'
          response:
            status: {code: 200, message: ''}
            headers:
              content-type: [application/json]
            body:
              string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"Hello,END of the text"}}],"usage":{"prompt_tokens":73,"completion_tokens":7,"total_tokens":80}}'
      request:
        method: POST
        uri: http://127.0.0.1:4000/v1/chat/completions
        headers:
          content-type: [application/json]
        body: '{"model": "mistral", "stream": false, "messages": [{"content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "max_completion_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"mistral","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello,END of the text","role":"assistant"},"provider_specific_fields":{}}],"usage":{"completion_tokens":7,"prompt_tokens":73,"total_tokens":80}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Hello,END of the text"}
        {"finish": "stop"}
- stopcheck:
    cells: [bare-string whole]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck:
        protocol: openai-chat
        mode: whole
        upstream:
        - stopcheck: {protocol: mistral, mode: whole}
          request:
            method: POST
            uri: http://127.0.0.1/v1/chat/completions
            headers:
              content-type: [application/json]
              accept: ['*/*']
            body: '{"model": "ministral-3b-2512", "messages": [{"content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "stop": "END", "max_tokens": 64}'
          response:
            status: {code: 200, message: ''}
            headers:
              content-type: [application/json]
            body:
              string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"Hello,"}}],"usage":{"prompt_tokens":73,"completion_tokens":3,"total_tokens":76}}'
      request:
        method: POST
        uri: http://127.0.0.1:4000/v1/chat/completions
        headers:
          content-type: [application/json]
        body: '{"model": "mistral", "stream": false, "messages": [{"content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "max_completion_tokens": 64, "stop": "END"}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"mistral","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello,","role":"assistant"},"provider_specific_fields":{}}],"usage":{"completion_tokens":3,"prompt_tokens":73,"total_tokens":76}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": "END", "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: "{\"delta\": \"Hello,\"}\n{\"finish\": \"stop\"}\n"
- stopcheck:
    cells: [bare-string stream, fifth-stop stream]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck:
        protocol: openai-chat
        mode: stream
        upstream:
        - stopcheck: {protocol: mistral, mode: stream}
          request:
            method: POST
            uri: http://127.0.0.1/v1/chat/completions
            headers:
              content-type: [application/json]
              accept: ['*/*']
            body: '{"model": "ministral-3b-2512", "messages": [{"content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "stream": true, "max_tokens": 64}'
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
        uri: http://127.0.0.1:4000/v1/chat/completions
        headers:
          content-type: [application/json]
        body: '{"model": "mistral", "stream": true, "messages": [{"content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "max_completion_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798611729,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798611729,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798611729,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798611729,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798611729,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798611729,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798611729,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" text"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798611729,"model":"mistral","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

            data: [DONE]

  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": ""}
        {"delta": "Hello"}
        {"delta": ","}
        {"delta": "END"}
        {"delta": " of"}
        {"delta": " the"}
        {"delta": " text"}
        {"delta": ""}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [bare-string stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck:
        protocol: openai-chat
        mode: stream
        upstream:
        - stopcheck: {protocol: mistral, mode: stream}
          request:
            method: POST
            uri: http://127.0.0.1/v1/chat/completions
            headers:
              content-type: [application/json]
              accept: ['*/*']
            body: '{"model": "ministral-3b-2512", "messages": [{"content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "stream": true, "stop": "END", "max_tokens": 64}'
          response:
            status: {code: 200, message: ''}
            headers:
              content-type: [text/event-stream; charset=utf-8]
            body:
              string: |+
                data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

                data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

                data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":","},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":3,"total_tokens":76}}

                data: [DONE]

      request:
        method: POST
        uri: http://127.0.0.1:4000/v1/chat/completions
        headers:
          content-type: [application/json]
        body: '{"model": "mistral", "stream": true, "messages": [{"content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "max_completion_tokens": 64, "stop": "END"}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798611730,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798611730,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798611730,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798611730,"model":"mistral","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

            data: [DONE]

  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": "END", "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": ""}
        {"delta": "Hello"}
        {"delta": ","}
        {"delta": ""}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [fifth-stop whole]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck:
        protocol: openai-chat
        mode: whole
        upstream:
        - stopcheck: {protocol: mistral, mode: whole}
          request:
            method: POST
            uri: http://127.0.0.1/v1/chat/completions
            headers:
              content-type: [application/json]
              accept: ['*/*']
            body: '{"model": "ministral-3b-2512", "messages": [{"content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "stop": ["S1", "S2", "S3", "S4"], "max_tokens": 64}'
          response:
            status: {code: 200, message: ''}
            headers:
              content-type: [application/json]
            body:
              string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"Hello,END of the text"}}],"usage":{"prompt_tokens":73,"completion_tokens":7,"total_tokens":80}}'
      request:
        method: POST
        uri: http://127.0.0.1:4000/v1/chat/completions
        headers:
          content-type: [application/json]
        body: '{"model": "mistral", "stream": false, "messages": [{"content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "max_completion_tokens": 64, "stop": ["S1", "S2", "S3", "S4", "END"]}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"mistral","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello,END of the text","role":"assistant"},"provider_specific_fields":{}}],"usage":{"completion_tokens":7,"prompt_tokens":73,"total_tokens":80}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["S1", "S2", "S3", "S4", "END"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Hello,END of the text"}
        {"finish": "stop"}
- stopcheck:
    cells: [fifth-stop whole 0 many-stops]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck:
        protocol: openai-chat
        mode: whole
        upstream:
        - stopcheck: {protocol: mistral, mode: whole}
          request:
            method: POST
            uri: http://127.0.0.1/v1/chat/completions
            headers:
              content-type: [application/json]
              accept: ['*/*']
            body: '{"model": "ministral-3b-2512", "messages": [{"content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "stop": ["S1", "END"], "max_tokens": 64}'
          response:
            status: {code: 200, message: ''}
            headers:
              content-type: [application/json]
            body:
              string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"Hello,"}}],"usage":{"prompt_tokens":73,"completion_tokens":3,"total_tokens":76}}'
      request:
        method: POST
        uri: http://127.0.0.1:4000/v1/chat/completions
        headers:
          content-type: [application/json]
        body: '{"model": "mistral", "stream": false, "messages": [{"content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "max_completion_tokens": 64, "stop": ["S1", "END"]}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"mistral","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello,","role":"assistant"},"provider_specific_fields":{}}],"usage":{"completion_tokens":3,"prompt_tokens":73,"total_tokens":76}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["S1", "END"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: "{\"delta\": \"Hello,\"}\n{\"finish\": \"stop\"}\n"
- stopcheck:
    cells: [fifth-stop whole 0 list-order]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck:
        protocol: openai-chat
        mode: whole
        upstream:
        - stopcheck: {protocol: mistral, mode: whole}
          request:
            method: POST
            uri: http://127.0.0.1/v1/chat/completions
            headers:
              content-type: [application/json]
              accept: ['*/*']
            body: '{"model": "ministral-3b-2512", "messages": [{"content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "stop": ["END", "S4", "S3", "S2"], "max_tokens": 64}'
          response:
            status: {code: 200, message: ''}
            headers:
              content-type: [application/json]
            body:
              string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"Hello,"}}],"usage":{"prompt_tokens":73,"completion_tokens":3,"total_tokens":76}}'
      request:
        method: POST
        uri: http://127.0.0.1:4000/v1/chat/completions
        headers:
          content-type: [application/json]
        body: '{"model": "mistral", "stream": false, "messages": [{"content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "max_completion_tokens": 64, "stop": ["END", "S4", "S3", "S2", "S1"]}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"mistral","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello,","role":"assistant"},"provider_specific_fields":{}}],"usage":{"completion_tokens":3,"prompt_tokens":73,"total_tokens":76}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END", "S4", "S3", "S2", "S1"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: "{\"delta\": \"Hello,\"}\n{\"finish\": \"stop\"}\n"
- stopcheck:
    cells: [fifth-stop whole 0 several-stops]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck:
        protocol: openai-chat
        mode: whole
        upstream:
        - stopcheck: {protocol: mistral, mode: whole}
          request:
            method: POST
            uri: http://127.0.0.1/v1/chat/completions
            headers:
              content-type: [application/json]
              accept: ['*/*']
            body: '{"model": "ministral-3b-2512", "messages": [{"content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "stop": ["END"], "max_tokens": 64}'
          response:
            status: {code: 200, message: ''}
            headers:
              content-type: [application/json]
            body:
              string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"Hello,"}}],"usage":{"prompt_tokens":73,"completion_tokens":3,"total_tokens":76}}'
      request:
        method: POST
        uri: http://127.0.0.1:4000/v1/chat/completions
        headers:
          content-type: [application/json]
        body: '{"model": "mistral", "stream": false, "messages": [{"content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "max_completion_tokens": 64, "stop": ["END"]}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"mistral","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello,","role":"assistant"},"provider_specific_fields":{}}],"usage":{"completion_tokens":3,"prompt_tokens":73,"total_tokens":76}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["END"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: "{\"delta\": \"Hello,\"}\n{\"finish\": \"stop\"}\n"
- stopcheck:
    cells: [fifth-stop whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck:
        protocol: openai-chat
        mode: whole
        upstream:
        - stopcheck: {protocol: mistral, mode: whole}
          request:
            method: POST
            uri: http://127.0.0.1/v1/chat/completions
            headers:
              content-type: [application/json]
              accept: ['*/*']
            body: '{"model": "ministral-3b-2512", "messages": [{"content": "tegkd65lccccccccccccccccccccccccccccccccccccccccnwltot75ccccccccccccccccccccccccccccccccccccccccdaf2vwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kkqtwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfd7otoal3333333333333333333333333333333333333333miug7e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "max_tokens": 64}'
          response:
            status: {code: 200, message: ''}
            headers:
              content-type: [application/json]
            body:
              string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"Hello,END of the text"}}],"usage":{"prompt_tokens":73,"completion_tokens":9,"total_tokens":82}}'
      request:
        method: POST
        uri: http://127.0.0.1:4000/v1/chat/completions
        headers:
          content-type: [application/json]
        body: '{"model": "mistral", "stream": false, "messages": [{"content": "tegkd65lccccccccccccccccccccccccccccccccccccccccnwltot75ccccccccccccccccccccccccccccccccccccccccdaf2vwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kkqtwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfd7otoal3333333333333333333333333333333333333333miug7e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "max_completion_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"mistral","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello,END of the text","role":"assistant"},"provider_specific_fields":{}}],"usage":{"completion_tokens":9,"prompt_tokens":73,"total_tokens":82}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "tegkd65lccccccccccccccccccccccccccccccccccccccccnwltot75ccccccccccccccccccccccccccccccccccccccccdaf2vwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kkqtwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfd7otoal3333333333333333333333333333333333333333miug7e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Hello,END of the text"}
        {"finish": "stop"}
- stopcheck:
    cells: [fifth-stop whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck:
        protocol: openai-chat
        mode: whole
        upstream:
        - stopcheck: {protocol: mistral, mode: whole}
          request:
            method: POST
            uri: http://127.0.0.1/v1/chat/completions
            headers:
              content-type: [application/json]
              accept: ['*/*']
            body: '{"model": "ministral-3b-2512", "messages": [{"content": "tegkd65lccccccccccccccccccccccccccccccccccccccccnwltot75ccccccccccccccccccccccccccccccccccccccccdaf2vwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kkqtwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfd7otoal3333333333333333333333333333333333333333miug7e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "stop": ["S1", "S2", "S3", "S4"], "max_tokens": 64}'
          response:
            status: {code: 200, message: ''}
            headers:
              content-type: [application/json]
            body:
              string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"Hello,END of the text"}}],"usage":{"prompt_tokens":73,"completion_tokens":9,"total_tokens":82}}'
      request:
        method: POST
        uri: http://127.0.0.1:4000/v1/chat/completions
        headers:
          content-type: [application/json]
        body: '{"model": "mistral", "stream": false, "messages": [{"content": "tegkd65lccccccccccccccccccccccccccccccccccccccccnwltot75ccccccccccccccccccccccccccccccccccccccccdaf2vwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kkqtwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfd7otoal3333333333333333333333333333333333333333miug7e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "max_completion_tokens": 64, "stop": ["S1", "S2", "S3", "S4", "END"]}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"mistral","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello,END of the text","role":"assistant"},"provider_specific_fields":{}}],"usage":{"completion_tokens":9,"prompt_tokens":73,"total_tokens":82}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "tegkd65lccccccccccccccccccccccccccccccccccccccccnwltot75ccccccccccccccccccccccccccccccccccccccccdaf2vwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kkqtwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfd7otoal3333333333333333333333333333333333333333miug7e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["S1", "S2", "S3", "S4", "END"], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Hello,END of the text"}
        {"finish": "stop"}
- stopcheck:
    cells: [fifth-stop stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck:
        protocol: openai-chat
        mode: stream
        upstream:
        - stopcheck: {protocol: mistral, mode: stream}
          request:
            method: POST
            uri: http://127.0.0.1/v1/chat/completions
            headers:
              content-type: [application/json]
              accept: ['*/*']
            body: '{"model": "ministral-3b-2512", "messages": [{"content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "stream": true, "stop": ["S1", "S2", "S3", "S4"], "max_tokens": 64}'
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
        uri: http://127.0.0.1:4000/v1/chat/completions
        headers:
          content-type: [application/json]
        body: '{"model": "mistral", "stream": true, "messages": [{"content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "max_completion_tokens": 64, "stop": ["S1", "S2", "S3", "S4", "END"]}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798611730,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798611730,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798611730,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798611730,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798611730,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798611730,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798611730,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" text"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798611730,"model":"mistral","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

            data: [DONE]

  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "stop": ["S1", "S2", "S3", "S4", "END"], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": ""}
        {"delta": "Hello"}
        {"delta": ","}
        {"delta": "END"}
        {"delta": " of"}
        {"delta": " the"}
        {"delta": " text"}
        {"delta": ""}
        {"delta": ""}
        {"finish": "stop"}
