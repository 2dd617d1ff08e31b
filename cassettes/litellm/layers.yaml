# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: litellm, protocol: openai-chat, model: cohere, version: 1.115.1, scripted: true, recorded_at: '2026-12-30T06:17:27Z', release: 4}
  exchanges: 8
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
    generation-times-out whole:
      fingerprint: 4be1117973c4
      recording: 0
      way: scripted
      stops:
      - []
      known: [fail, '', wrong-finish]
    generation-times-out whole 0 upstream-error:
      fingerprint: 4be1117973c4
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: generation-times-out whole, attempt: 0, code: upstream-error, mode: whole, case: '{"id":"generation-times-out","emits":["The"," answer"," is"]}'}
    generation-times-out stream:
      fingerprint: 4be1117973c4
      recording: 0
      way: scripted
      stops:
      - []
      known: [fail, '', wrong-finish]
interactions:
- stopcheck:
    cells: [generation-fails whole, generation-fails whole 0 upstream-error, generation-times-out whole, generation-times-out whole 0 upstream-error]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "oibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"The answer is"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "oibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-4fb54b42-db4a-43e8-8980-e8328f6ea245","created":1798611477,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The answer is","role":"assistant"}}],"usage":{"completion_tokens":4,"prompt_tokens":73,"total_tokens":77}}'
- stopcheck:
    cells: [generation-fails whole]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "<upstream>ERROR</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"The answer is"}]},"finish_reason":"ERROR","usage":{"billed_units":{"input_tokens":79,"output_tokens":4},"tokens":{"input_tokens":79,"output_tokens":4}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "<upstream>ERROR</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-e93f47b1-b990-407e-a4ce-a5bc28894a7c","created":1798611477,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The answer is","role":"assistant"}}],"usage":{"completion_tokens":4,"prompt_tokens":79,"total_tokens":83}}'
- stopcheck:
    cells: [generation-fails whole 0 upstream-error]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "oibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"The answer is"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "oibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-50ea96a8-dc6c-4846-8533-d500fee505f0","created":1798611478,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The answer is","role":"assistant"}}],"usage":{"completion_tokens":4,"prompt_tokens":73,"total_tokens":77}}'
- stopcheck:
    cells: [generation-fails stream, generation-times-out stream]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "oibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"The"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" answer"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" is"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "oibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-4c550b31-95d6-4039-893f-6185604f10ff","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4c550b31-95d6-4039-893f-6185604f10ff","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" answer"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4c550b31-95d6-4039-893f-6185604f10ff","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4c550b31-95d6-4039-893f-6185604f10ff","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-4c550b31-95d6-4039-893f-6185604f10ff","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":3,"prompt_tokens":116,"total_tokens":119,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":3},"cost":4.8e-6}}

        data: [DONE]

- stopcheck:
    cells: [generation-fails stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "<upstream>ERROR</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"The"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" answer"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" is"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"ERROR","usage":{"billed_units":{"input_tokens":79,"output_tokens":4},"tokens":{"input_tokens":79,"output_tokens":4}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "<upstream>ERROR</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-87e63e00-2639-4046-99d6-0372a0ec764a","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-87e63e00-2639-4046-99d6-0372a0ec764a","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" answer"},"finish_reason":null}]}

        data: {"id":"chatcmpl-87e63e00-2639-4046-99d6-0372a0ec764a","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-87e63e00-2639-4046-99d6-0372a0ec764a","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-87e63e00-2639-4046-99d6-0372a0ec764a","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":3,"prompt_tokens":125,"total_tokens":128,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":3},"cost":5.1374999999999995e-6}}

        data: [DONE]

- stopcheck:
    cells: [generation-times-out whole]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "<upstream>TIMEOUT</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"The answer is"}]},"finish_reason":"TIMEOUT","usage":{"billed_units":{"input_tokens":80,"output_tokens":4},"tokens":{"input_tokens":80,"output_tokens":4}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "<upstream>TIMEOUT</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-9238bee9-62ad-4718-8e8c-f2f4e81929f8","created":1798611477,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The answer is","role":"assistant"}}],"usage":{"completion_tokens":4,"prompt_tokens":80,"total_tokens":84}}'
- stopcheck:
    cells: [generation-times-out whole 0 upstream-error]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "oibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"The answer is"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "oibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-f8c61db4-ed3b-4da9-900c-68524d347e20","created":1798611479,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"The answer is","role":"assistant"}}],"usage":{"completion_tokens":4,"prompt_tokens":73,"total_tokens":77}}'
- stopcheck:
    cells: [generation-times-out stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "<upstream>TIMEOUT</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"The"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" answer"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" is"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"TIMEOUT","usage":{"billed_units":{"input_tokens":80,"output_tokens":4},"tokens":{"input_tokens":80,"output_tokens":4}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "<upstream>TIMEOUT</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-3867c59b-77cf-4e6c-b614-398bab5637e9","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"The","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3867c59b-77cf-4e6c-b614-398bab5637e9","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" answer"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3867c59b-77cf-4e6c-b614-398bab5637e9","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3867c59b-77cf-4e6c-b614-398bab5637e9","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-3867c59b-77cf-4e6c-b614-398bab5637e9","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":3,"prompt_tokens":126,"total_tokens":129,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":3},"cost":5.175e-6}}

        data: [DONE]

...
