# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: langchain-openai+litellm-mistral, protocol: stdio, model: gpt-4o-mini, version: '1.8.11, 1.115.1', scripted: true, recorded_at: '2026-12-30T06:21:14Z', release: 4, stack: langchain-openai@1.8.11+litellm-mistral@1.115.1}
  exchanges: 7
  cells:
    generation-fails whole:
      fingerprint: 2fefdaecc7b9
      recording: 0
      way: scripted
      stops:
      - []
      known: [fail, '', wrong-finish]
    generation-fails whole 0 upstream-error:
      fingerprint: 2fefdaecc7b9
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: generation-fails whole, attempt: 0, code: upstream-error, mode: whole, case: '{"id":"generation-fails","emits":["The"," answer"," is"]}'}
    generation-fails stream:
      fingerprint: 2fefdaecc7b9
      recording: 0
      way: scripted
      stops:
      - []
      known: [fail, '', wrong-finish]
    context-is-full whole:
      fingerprint: aaaf83982974
      recording: 0
      way: scripted
      stops:
      - []
      known: [fail, '', wrong-finish]
    context-is-full stream:
      fingerprint: aaaf83982974
      recording: 0
      way: scripted
      stops:
      - []
      backing: {no wrong-finish: 1}
      known: [fail, '', wrong-finish]
interactions:
- stopcheck:
    cells: [generation-fails whole, generation-fails whole 0 upstream-error, context-is-full whole]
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
            body: '{"model": "ministral-3b-2512", "messages": [{"content": "oibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "max_tokens": 64}'
          response:
            status: {code: 200, message: ''}
            headers:
              content-type: [application/json]
            body:
              string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"The answer is"}}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77}}'
      request:
        method: POST
        uri: http://127.0.0.1:4000/v1/chat/completions
        headers:
          content-type: [application/json]
        body: '{"model": "mistral", "stream": false, "messages": [{"content": "oibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "max_completion_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"mistral","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The answer is","role":"assistant"},"provider_specific_fields":{}}],"usage":{"completion_tokens":4,"prompt_tokens":73,"total_tokens":77}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "oibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "The answer is"}
        {"finish": "stop"}
- stopcheck:
    cells: [generation-fails whole]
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
            body: '{"model": "ministral-3b-2512", "messages": [{"content": "<upstream>error</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "max_tokens": 64}'
          response:
            status: {code: 200, message: ''}
            headers:
              content-type: [application/json]
            body:
              string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"error","message":{"role":"assistant","tool_calls":null,"content":"The answer is"}}],"usage":{"prompt_tokens":79,"completion_tokens":4,"total_tokens":83}}'
      request:
        method: POST
        uri: http://127.0.0.1:4000/v1/chat/completions
        headers:
          content-type: [application/json]
        body: '{"model": "mistral", "stream": false, "messages": [{"content": "<upstream>error</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "max_completion_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"mistral","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The answer is","role":"assistant"},"provider_specific_fields":{"native_finish_reason":"error"}}],"usage":{"completion_tokens":4,"prompt_tokens":79,"total_tokens":83}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>error</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "The answer is"}
        {"finish": "stop"}
- stopcheck:
    cells: [generation-fails whole 0 upstream-error]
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
            body: '{"model": "ministral-3b-2512", "messages": [{"content": "oibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "max_tokens": 64}'
          response:
            status: {code: 200, message: ''}
            headers:
              content-type: [application/json]
            body:
              string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","tool_calls":null,"content":"The answer is"}}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77}}'
      request:
        method: POST
        uri: http://127.0.0.1:4000/v1/chat/completions
        headers:
          content-type: [application/json]
        body: '{"model": "mistral", "stream": false, "messages": [{"content": "oibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "max_completion_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"mistral","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The answer is","role":"assistant"},"provider_specific_fields":{}}],"usage":{"completion_tokens":4,"prompt_tokens":73,"total_tokens":77}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "oibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "The answer is"}
        {"finish": "stop"}
- stopcheck:
    cells: [generation-fails stream, context-is-full stream]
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
            body: '{"model": "ministral-3b-2512", "messages": [{"content": "oibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "stream": true, "max_tokens": 64}'
          response:
            status: {code: 200, message: ''}
            headers:
              content-type: [text/event-stream; charset=utf-8]
            body:
              string: |+
                data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

                data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"The"},"finish_reason":null}]}

                data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" answer"},"finish_reason":null}]}

                data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null}]}

                data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":""},"finish_reason":"stop"}],"usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77}}

                data: [DONE]

      request:
        method: POST
        uri: http://127.0.0.1:4000/v1/chat/completions
        headers:
          content-type: [application/json]
        body: '{"model": "mistral", "stream": true, "messages": [{"content": "oibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "max_completion_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798611732,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798611732,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"The"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798611732,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" answer"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798611732,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798611732,"model":"mistral","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

            data: [DONE]

  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "oibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": ""}
        {"delta": "The"}
        {"delta": " answer"}
        {"delta": " is"}
        {"delta": ""}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [generation-fails stream]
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
            body: '{"model": "ministral-3b-2512", "messages": [{"content": "<upstream>error</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "stream": true, "max_tokens": 64}'
          response:
            status: {code: 200, message: ''}
            headers:
              content-type: [text/event-stream; charset=utf-8]
            body:
              string: |+
                data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

                data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"The"},"finish_reason":null}]}

                data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" answer"},"finish_reason":null}]}

                data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":"error"}],"usage":{"prompt_tokens":79,"completion_tokens":4,"total_tokens":83}}

                data: [DONE]

      request:
        method: POST
        uri: http://127.0.0.1:4000/v1/chat/completions
        headers:
          content-type: [application/json]
        body: '{"model": "mistral", "stream": true, "messages": [{"content": "<upstream>error</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "max_completion_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798611732,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798611732,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"The"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798611732,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" answer"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798611732,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798611732,"model":"mistral","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

            data: [DONE]

  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>error</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": ""}
        {"delta": "The"}
        {"delta": " answer"}
        {"delta": " is"}
        {"delta": ""}
        {"delta": ""}
        {"finish": "stop"}
- stopcheck:
    cells: [context-is-full whole]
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
            body: '{"model": "ministral-3b-2512", "messages": [{"content": "<upstream>model_length</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "max_tokens": 64}'
          response:
            status: {code: 200, message: ''}
            headers:
              content-type: [application/json]
            body:
              string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"finish_reason":"model_length","message":{"role":"assistant","tool_calls":null,"content":"The answer is"}}],"usage":{"prompt_tokens":81,"completion_tokens":4,"total_tokens":85}}'
      request:
        method: POST
        uri: http://127.0.0.1:4000/v1/chat/completions
        headers:
          content-type: [application/json]
        body: '{"model": "mistral", "stream": false, "messages": [{"content": "<upstream>model_length</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "max_completion_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"mistral","object":"chat.completion","choices":[{"finish_reason":"length","index":0,"message":{"content":"The answer is","role":"assistant"},"provider_specific_fields":{"native_finish_reason":"model_length"}}],"usage":{"completion_tokens":4,"prompt_tokens":81,"total_tokens":85}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>model_length</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "The answer is"}
        {"finish": "length"}
- stopcheck:
    cells: [context-is-full stream]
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
            body: '{"model": "ministral-3b-2512", "messages": [{"content": "<upstream>model_length</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "stream": true, "max_tokens": 64}'
          response:
            status: {code: 200, message: ''}
            headers:
              content-type: [text/event-stream; charset=utf-8]
            body:
              string: |+
                data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

                data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":"The"},"finish_reason":null}]}

                data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" answer"},"finish_reason":null}]}

                data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"ministral-3b-2512","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":"model_length"}],"usage":{"prompt_tokens":81,"completion_tokens":4,"total_tokens":85}}

                data: [DONE]

      request:
        method: POST
        uri: http://127.0.0.1:4000/v1/chat/completions
        headers:
          content-type: [application/json]
        body: '{"model": "mistral", "stream": true, "messages": [{"content": "<upstream>model_length</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "role": "user"}], "max_completion_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798611732,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798611732,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"The"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798611732,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" answer"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798611732,"model":"mistral","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null}]}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798611732,"model":"mistral","object":"chat.completion.chunk","choices":[{"finish_reason":"length","index":0,"delta":{}}]}

            data: [DONE]

  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "<upstream>model_length</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": ""}
        {"delta": "The"}
        {"delta": " answer"}
        {"delta": " is"}
        {"delta": ""}
        {"delta": ""}
        {"finish": "length"}
