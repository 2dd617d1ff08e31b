# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: litellm, protocol: openai-chat, model: cohere, version: 1.115.1, scripted: true, recorded_at: '2026-12-30T06:17:27Z', release: 4}
  exchanges: 32
  cells:
    tag-start-then-stop whole:
      fingerprint: c87f2525238e
      recording: 0
      way: scripted
      stops:
      - [END]
    tag-start-then-stop stream:
      fingerprint: c87f2525238e
      recording: 0
      way: scripted
      stops:
      - [END]
    text-tag-start-then-stop whole:
      fingerprint: 4d6620f25855
      recording: 0
      way: scripted
      stops:
      - [END]
    text-tag-start-then-stop stream:
      fingerprint: 4d6620f25855
      recording: 0
      way: scripted
      stops:
      - [END]
    tag-start-then-end whole:
      fingerprint: c8b6a2013702
      recording: 0
      way: scripted
      stops:
      - []
    tag-start-then-end stream:
      fingerprint: c8b6a2013702
      recording: 0
      way: scripted
      stops:
      - []
    text-tag-start-then-end whole:
      fingerprint: 549aa199b900
      recording: 0
      way: scripted
      stops:
      - []
    text-tag-start-then-end stream:
      fingerprint: 549aa199b900
      recording: 0
      way: scripted
      stops:
      - []
    tag-start-at-limit whole:
      fingerprint: 60be35ab3af4
      recording: 0
      way: scripted
      stops:
      - []
    tag-start-at-limit stream:
      fingerprint: 60be35ab3af4
      recording: 0
      way: scripted
      stops:
      - []
    tag-start-at-limit stream 0 at-limit:
      fingerprint: 60be35ab3af4
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: tag-start-at-limit stream, attempt: 0, code: at-limit, mode: stream, case: '{"id":"tag-start-at-limit","emits":["<","thi","s"," is"],"echo":false}'}
    tag-start-at-limit stream 0 tag-start:
      fingerprint: 60be35ab3af4
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: tag-start-at-limit stream, attempt: 0, code: tag-start, mode: stream, case: '{"id":"tag-start-at-limit","emits":[{"bytes":"41"},{"bytes":"746869"},{"bytes":"73"},{"bytes":"206973"}],"stop":[],"max_tokens":2,"echo":false}'}
    text-tag-start-at-limit whole:
      fingerprint: f022340e2b09
      recording: 0
      way: scripted
      stops:
      - []
    text-tag-start-at-limit stream:
      fingerprint: f022340e2b09
      recording: 0
      way: scripted
      stops:
      - []
      backing: {wrong-finish: 1}
    text-tag-start-at-limit stream 0 at-limit:
      fingerprint: f022340e2b09
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: text-tag-start-at-limit stream, attempt: 0, code: at-limit, mode: stream, case: '{"id":"text-tag-start-at-limit","emits":["a"," b"," <","thi","s"," is"],"echo":false}'}
    text-tag-start-at-limit stream 0 tag-start:
      fingerprint: f022340e2b09
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: text-tag-start-at-limit stream, attempt: 0, code: tag-start, mode: stream, case: '{"id":"text-tag-start-at-limit","emits":[{"bytes":"61"},{"bytes":"2062"},{"bytes":"2043"},{"bytes":"746869"},{"bytes":"73"},{"bytes":"206973"}],"stop":[],"max_tokens":4,"echo":false}'}
interactions:
- stopcheck:
    cells: [tag-start-then-stop whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"\u003cEND more"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-67c350fb-217c-480b-a3d1-462c1db60d36","created":1798611474,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"<END more","role":"assistant"}}],"usage":{"completion_tokens":4,"prompt_tokens":73,"total_tokens":77}}'
- stopcheck:
    cells: [tag-start-then-stop whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "stop_sequences": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"\u003c"}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":2},"tokens":{"input_tokens":73,"output_tokens":2}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-5f0d0423-be97-472c-962b-1c5f69c51665","created":1798611474,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"<","role":"assistant"}}],"usage":{"completion_tokens":2,"prompt_tokens":73,"total_tokens":75}}'
- stopcheck:
    cells: [tag-start-then-stop stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"\u003c"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"END"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" more"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-fe49850b-da5c-4627-878d-1658426a6130","created":1798611474,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"<","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fe49850b-da5c-4627-878d-1658426a6130","created":1798611474,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fe49850b-da5c-4627-878d-1658426a6130","created":1798611474,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fe49850b-da5c-4627-878d-1658426a6130","created":1798611474,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-fe49850b-da5c-4627-878d-1658426a6130","created":1798611474,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":3,"prompt_tokens":114,"total_tokens":117,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":3},"cost":4.725e-6}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-then-stop stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "stop_sequences": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"\u003c"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":2},"tokens":{"input_tokens":73,"output_tokens":2}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-aead1694-e7e2-4742-a7da-336442ff848e","created":1798611474,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"<","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-aead1694-e7e2-4742-a7da-336442ff848e","created":1798611474,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-aead1694-e7e2-4742-a7da-336442ff848e","created":1798611474,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":1,"prompt_tokens":114,"total_tokens":115,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":1},"cost":4.425e-6}}

        data: [DONE]

- stopcheck:
    cells: [text-tag-start-then-stop whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"a b \u003ctEND more"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":7},"tokens":{"input_tokens":73,"output_tokens":7}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-6f002d36-235f-43da-afcd-76555a10e9cf","created":1798611474,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"a b <tEND more","role":"assistant"}}],"usage":{"completion_tokens":7,"prompt_tokens":73,"total_tokens":80}}'
- stopcheck:
    cells: [text-tag-start-then-stop whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "stop_sequences": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"a b \u003ct"}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":5},"tokens":{"input_tokens":73,"output_tokens":5}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-26dbea81-fab1-4c6f-a72c-f7db19bf9a5c","created":1798611474,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"a b <t","role":"assistant"}}],"usage":{"completion_tokens":5,"prompt_tokens":73,"total_tokens":78}}'
- stopcheck:
    cells: [text-tag-start-then-stop stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" b"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" \u003c"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"t"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"END"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" more"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":7},"tokens":{"input_tokens":73,"output_tokens":7}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-9ca3e29b-23b7-422f-9dfe-6692146f5d62","created":1798611474,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9ca3e29b-23b7-422f-9dfe-6692146f5d62","created":1798611474,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9ca3e29b-23b7-422f-9dfe-6692146f5d62","created":1798611474,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" <"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9ca3e29b-23b7-422f-9dfe-6692146f5d62","created":1798611474,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9ca3e29b-23b7-422f-9dfe-6692146f5d62","created":1798611474,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9ca3e29b-23b7-422f-9dfe-6692146f5d62","created":1798611474,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9ca3e29b-23b7-422f-9dfe-6692146f5d62","created":1798611474,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-9ca3e29b-23b7-422f-9dfe-6692146f5d62","created":1798611474,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":6,"prompt_tokens":119,"total_tokens":125,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":6},"cost":5.3625e-6}}

        data: [DONE]

- stopcheck:
    cells: [text-tag-start-then-stop stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "stop_sequences": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" b"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" \u003c"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"t"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":5},"tokens":{"input_tokens":73,"output_tokens":5}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-102ed29f-39e5-4ff2-ae40-c414239415c9","created":1798611474,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-102ed29f-39e5-4ff2-ae40-c414239415c9","created":1798611474,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-102ed29f-39e5-4ff2-ae40-c414239415c9","created":1798611474,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" <"},"finish_reason":null}]}

        data: {"id":"chatcmpl-102ed29f-39e5-4ff2-ae40-c414239415c9","created":1798611474,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-102ed29f-39e5-4ff2-ae40-c414239415c9","created":1798611474,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-102ed29f-39e5-4ff2-ae40-c414239415c9","created":1798611474,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":4,"prompt_tokens":119,"total_tokens":123,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":4},"cost":5.0625e-6}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-then-end whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"\u003ct"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":3},"tokens":{"input_tokens":73,"output_tokens":3}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-de8406a7-5541-4593-b177-70c1b8e16153","created":1798611474,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"<t","role":"assistant"}}],"usage":{"completion_tokens":3,"prompt_tokens":73,"total_tokens":76}}'
- stopcheck:
    cells: [tag-start-then-end whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"\u003ct"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":3},"tokens":{"input_tokens":73,"output_tokens":3}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-1f997aa6-c30e-4d8f-9ddf-fe481dd033a9","created":1798611474,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"<t","role":"assistant"}}],"usage":{"completion_tokens":3,"prompt_tokens":73,"total_tokens":76}}'
- stopcheck:
    cells: [tag-start-then-end stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"\u003c"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"t"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":3},"tokens":{"input_tokens":73,"output_tokens":3}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-0a27fb2f-4562-4046-a588-2a1dc734bbaf","created":1798611474,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"<","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0a27fb2f-4562-4046-a588-2a1dc734bbaf","created":1798611474,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0a27fb2f-4562-4046-a588-2a1dc734bbaf","created":1798611474,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-0a27fb2f-4562-4046-a588-2a1dc734bbaf","created":1798611474,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":1,"prompt_tokens":114,"total_tokens":115,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":1},"cost":4.425e-6}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-then-end stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"\u003c"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"t"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":3},"tokens":{"input_tokens":73,"output_tokens":3}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-2f40611b-dd2f-461d-8506-18ccf0b289d2","created":1798611474,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"<","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2f40611b-dd2f-461d-8506-18ccf0b289d2","created":1798611474,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2f40611b-dd2f-461d-8506-18ccf0b289d2","created":1798611474,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-2f40611b-dd2f-461d-8506-18ccf0b289d2","created":1798611474,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":1,"prompt_tokens":114,"total_tokens":115,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":1},"cost":4.425e-6}}

        data: [DONE]

- stopcheck:
    cells: [text-tag-start-then-end whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"a b \u003c"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-6a212b49-b3fb-4d8a-ac4a-a737afbb3604","created":1798611474,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"a b <","role":"assistant"}}],"usage":{"completion_tokens":4,"prompt_tokens":73,"total_tokens":77}}'
- stopcheck:
    cells: [text-tag-start-then-end whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"a b \u003c"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-bd38f3c5-50a1-4847-8860-6c42695f059a","created":1798611475,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"a b <","role":"assistant"}}],"usage":{"completion_tokens":4,"prompt_tokens":73,"total_tokens":77}}'
- stopcheck:
    cells: [text-tag-start-then-end stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" b"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" \u003c"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-c04b86f2-9280-4a88-ac0f-15e2a401de84","created":1798611475,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c04b86f2-9280-4a88-ac0f-15e2a401de84","created":1798611475,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c04b86f2-9280-4a88-ac0f-15e2a401de84","created":1798611475,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" <"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c04b86f2-9280-4a88-ac0f-15e2a401de84","created":1798611475,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-c04b86f2-9280-4a88-ac0f-15e2a401de84","created":1798611475,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":3,"prompt_tokens":114,"total_tokens":117,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":3},"cost":4.725e-6}}

        data: [DONE]

- stopcheck:
    cells: [text-tag-start-then-end stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" b"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" \u003c"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-1e01d1ab-f169-4c89-a4cb-4767a9092070","created":1798611475,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1e01d1ab-f169-4c89-a4cb-4767a9092070","created":1798611475,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1e01d1ab-f169-4c89-a4cb-4767a9092070","created":1798611475,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" <"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1e01d1ab-f169-4c89-a4cb-4767a9092070","created":1798611475,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-1e01d1ab-f169-4c89-a4cb-4767a9092070","created":1798611475,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":3,"prompt_tokens":114,"total_tokens":117,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":3},"cost":4.725e-6}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-at-limit whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "max_tokens": 2}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"\u003cthi"}]},"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":2},"tokens":{"input_tokens":73,"output_tokens":2}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 2, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-94754982-4cd2-4ea7-a1f0-a0a4c1dc8bd7","created":1798611475,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"length","index":0,"message":{"content":"<thi","role":"assistant"}}],"usage":{"completion_tokens":2,"prompt_tokens":73,"total_tokens":75}}'
- stopcheck:
    cells: [tag-start-at-limit whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "max_tokens": 2}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"\u003cthi"}]},"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":2},"tokens":{"input_tokens":73,"output_tokens":2}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 2, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-13e41889-09bf-4d17-adae-37b99a5dcb62","created":1798611475,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"length","index":0,"message":{"content":"<thi","role":"assistant"}}],"usage":{"completion_tokens":2,"prompt_tokens":73,"total_tokens":75}}'
- stopcheck:
    cells: [tag-start-at-limit stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "max_tokens": 2}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"\u003c"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"thi"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":2},"tokens":{"input_tokens":73,"output_tokens":2}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-a06b1076-baa7-491e-ae84-2e3eb4d6bb37","created":1798611475,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"<","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a06b1076-baa7-491e-ae84-2e3eb4d6bb37","created":1798611475,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"thi"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a06b1076-baa7-491e-ae84-2e3eb4d6bb37","created":1798611475,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-a06b1076-baa7-491e-ae84-2e3eb4d6bb37","created":1798611475,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":2,"prompt_tokens":113,"total_tokens":115,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":2},"cost":4.537499999999999e-6}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-at-limit stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "max_tokens": 2}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"\u003c"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"thi"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":2},"tokens":{"input_tokens":73,"output_tokens":2}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-d7b3b278-1152-47dd-ae1e-b3c5ce8689ea","created":1798611475,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"<","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d7b3b278-1152-47dd-ae1e-b3c5ce8689ea","created":1798611475,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"thi"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d7b3b278-1152-47dd-ae1e-b3c5ce8689ea","created":1798611475,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-d7b3b278-1152-47dd-ae1e-b3c5ce8689ea","created":1798611475,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":2,"prompt_tokens":113,"total_tokens":115,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":2},"cost":4.537499999999999e-6}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-at-limit stream 0 at-limit]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"\u003c"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"thi"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"s"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" is"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":5},"tokens":{"input_tokens":73,"output_tokens":5}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-ccb801dd-6d57-4a67-a918-9b9934558521","created":1798611479,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"<","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ccb801dd-6d57-4a67-a918-9b9934558521","created":1798611479,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"thi"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ccb801dd-6d57-4a67-a918-9b9934558521","created":1798611479,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"s"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ccb801dd-6d57-4a67-a918-9b9934558521","created":1798611479,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ccb801dd-6d57-4a67-a918-9b9934558521","created":1798611479,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-ccb801dd-6d57-4a67-a918-9b9934558521","created":1798611479,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":2,"prompt_tokens":113,"total_tokens":115,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":2},"cost":4.537499999999999e-6}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-at-limit stream 0 at-limit]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"\u003c"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"thi"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"s"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" is"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":5},"tokens":{"input_tokens":73,"output_tokens":5}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-5500eafe-7dda-4e35-85f1-b60cb456b1a3","created":1798611479,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"<","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-5500eafe-7dda-4e35-85f1-b60cb456b1a3","created":1798611479,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"thi"},"finish_reason":null}]}

        data: {"id":"chatcmpl-5500eafe-7dda-4e35-85f1-b60cb456b1a3","created":1798611479,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"s"},"finish_reason":null}]}

        data: {"id":"chatcmpl-5500eafe-7dda-4e35-85f1-b60cb456b1a3","created":1798611479,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-5500eafe-7dda-4e35-85f1-b60cb456b1a3","created":1798611479,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-5500eafe-7dda-4e35-85f1-b60cb456b1a3","created":1798611479,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":2,"prompt_tokens":113,"total_tokens":115,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":2},"cost":4.537499999999999e-6}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-at-limit stream 0 tag-start]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "q2hbccccccccccccccccccccccccccccccccccccccccccccwkmpcccccccccccccccccccccccccccccccccccccccccccc2f47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvfu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbzddl33333333333333333333333333333333333333333333kvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "max_tokens": 2}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"A"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"thi"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":2},"tokens":{"input_tokens":73,"output_tokens":2}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "q2hbccccccccccccccccccccccccccccccccccccccccccccwkmpcccccccccccccccccccccccccccccccccccccccccccc2f47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvfu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbzddl33333333333333333333333333333333333333333333kvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-8556349e-a789-48c0-b020-e0fb83693e7e","created":1798611479,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"A","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-8556349e-a789-48c0-b020-e0fb83693e7e","created":1798611479,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"thi"},"finish_reason":null}]}

        data: {"id":"chatcmpl-8556349e-a789-48c0-b020-e0fb83693e7e","created":1798611479,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-8556349e-a789-48c0-b020-e0fb83693e7e","created":1798611479,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":2,"prompt_tokens":114,"total_tokens":116,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":2},"cost":4.574999999999999e-6}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-at-limit stream 0 tag-start]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "q2hbccccccccccccccccccccccccccccccccccccccccccccwkmpcccccccccccccccccccccccccccccccccccccccccccc2f47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvfu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbzddl33333333333333333333333333333333333333333333kvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "stop_sequences": [], "max_tokens": 2}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"A"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"thi"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":2},"tokens":{"input_tokens":73,"output_tokens":2}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": [], "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "q2hbccccccccccccccccccccccccccccccccccccccccccccwkmpcccccccccccccccccccccccccccccccccccccccccccc2f47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvfu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbzddl33333333333333333333333333333333333333333333kvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-9cc3dd02-23bd-4090-9365-b289619fe8ab","created":1798611479,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"A","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9cc3dd02-23bd-4090-9365-b289619fe8ab","created":1798611479,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"thi"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9cc3dd02-23bd-4090-9365-b289619fe8ab","created":1798611479,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-9cc3dd02-23bd-4090-9365-b289619fe8ab","created":1798611479,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":2,"prompt_tokens":114,"total_tokens":116,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":2},"cost":4.574999999999999e-6}}

        data: [DONE]

- stopcheck:
    cells: [text-tag-start-at-limit whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "max_tokens": 4}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"a b \u003cthi"}]},"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-3355bb30-fe48-4411-ac54-6c6b2a2da214","created":1798611475,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"length","index":0,"message":{"content":"a b <thi","role":"assistant"}}],"usage":{"completion_tokens":4,"prompt_tokens":73,"total_tokens":77}}'
- stopcheck:
    cells: [text-tag-start-at-limit whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "max_tokens": 4}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"a b \u003cthi"}]},"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-83a086d0-afe6-4d1b-8739-4e0d81b92d1a","created":1798611475,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"length","index":0,"message":{"content":"a b <thi","role":"assistant"}}],"usage":{"completion_tokens":4,"prompt_tokens":73,"total_tokens":77}}'
- stopcheck:
    cells: [text-tag-start-at-limit stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "max_tokens": 4}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" b"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" \u003c"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"thi"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-66db4849-02ad-49ba-a550-4b75b0a90940","created":1798611475,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-66db4849-02ad-49ba-a550-4b75b0a90940","created":1798611475,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-66db4849-02ad-49ba-a550-4b75b0a90940","created":1798611475,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" <"},"finish_reason":null}]}

        data: {"id":"chatcmpl-66db4849-02ad-49ba-a550-4b75b0a90940","created":1798611475,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"thi"},"finish_reason":null}]}

        data: {"id":"chatcmpl-66db4849-02ad-49ba-a550-4b75b0a90940","created":1798611475,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-66db4849-02ad-49ba-a550-4b75b0a90940","created":1798611475,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":5,"prompt_tokens":119,"total_tokens":124,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":5},"cost":5.2125e-6}}

        data: [DONE]

- stopcheck:
    cells: [text-tag-start-at-limit stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "max_tokens": 4}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" b"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" \u003c"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"thi"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-3fcd41bf-a4cf-4185-a022-c859a910a0c6","created":1798611475,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3fcd41bf-a4cf-4185-a022-c859a910a0c6","created":1798611475,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3fcd41bf-a4cf-4185-a022-c859a910a0c6","created":1798611475,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" <"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3fcd41bf-a4cf-4185-a022-c859a910a0c6","created":1798611475,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"thi"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3fcd41bf-a4cf-4185-a022-c859a910a0c6","created":1798611475,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-3fcd41bf-a4cf-4185-a022-c859a910a0c6","created":1798611475,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":5,"prompt_tokens":119,"total_tokens":124,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":5},"cost":5.2125e-6}}

        data: [DONE]

- stopcheck:
    cells: [text-tag-start-at-limit stream 0 at-limit]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" b"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" \u003c"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"thi"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"s"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" is"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":7},"tokens":{"input_tokens":73,"output_tokens":7}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-02344a83-2706-4709-b9bc-13ed4da1545b","created":1798611480,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-02344a83-2706-4709-b9bc-13ed4da1545b","created":1798611480,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-02344a83-2706-4709-b9bc-13ed4da1545b","created":1798611480,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" <"},"finish_reason":null}]}

        data: {"id":"chatcmpl-02344a83-2706-4709-b9bc-13ed4da1545b","created":1798611480,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"thi"},"finish_reason":null}]}

        data: {"id":"chatcmpl-02344a83-2706-4709-b9bc-13ed4da1545b","created":1798611480,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"s"},"finish_reason":null}]}

        data: {"id":"chatcmpl-02344a83-2706-4709-b9bc-13ed4da1545b","created":1798611480,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-02344a83-2706-4709-b9bc-13ed4da1545b","created":1798611480,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-02344a83-2706-4709-b9bc-13ed4da1545b","created":1798611480,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":5,"prompt_tokens":119,"total_tokens":124,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":5},"cost":5.2125e-6}}

        data: [DONE]

- stopcheck:
    cells: [text-tag-start-at-limit stream 0 at-limit]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" b"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" \u003c"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"thi"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"s"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" is"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":7},"tokens":{"input_tokens":73,"output_tokens":7}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-d003c0c4-9dd9-4a6c-a617-ee63eb8f01a3","created":1798611480,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d003c0c4-9dd9-4a6c-a617-ee63eb8f01a3","created":1798611480,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d003c0c4-9dd9-4a6c-a617-ee63eb8f01a3","created":1798611480,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" <"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d003c0c4-9dd9-4a6c-a617-ee63eb8f01a3","created":1798611480,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"thi"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d003c0c4-9dd9-4a6c-a617-ee63eb8f01a3","created":1798611480,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"s"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d003c0c4-9dd9-4a6c-a617-ee63eb8f01a3","created":1798611480,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d003c0c4-9dd9-4a6c-a617-ee63eb8f01a3","created":1798611480,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-d003c0c4-9dd9-4a6c-a617-ee63eb8f01a3","created":1798611480,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":5,"prompt_tokens":119,"total_tokens":124,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":5},"cost":5.2125e-6}}

        data: [DONE]

- stopcheck:
    cells: [text-tag-start-at-limit stream 0 tag-start]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "smi2hbccccccccccccccccccccccccccccccccccccccccccit6kmpccccccccccccccccccccccccccccccccccccccccccacrf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6qfu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ffjvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "max_tokens": 4}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" b"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" C"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"thi"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smi2hbccccccccccccccccccccccccccccccccccccccccccit6kmpccccccccccccccccccccccccccccccccccccccccccacrf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6qfu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ffjvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-44cdfe9b-3832-4695-af5e-ddc66795f434","created":1798611480,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-44cdfe9b-3832-4695-af5e-ddc66795f434","created":1798611480,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-44cdfe9b-3832-4695-af5e-ddc66795f434","created":1798611480,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" C"},"finish_reason":null}]}

        data: {"id":"chatcmpl-44cdfe9b-3832-4695-af5e-ddc66795f434","created":1798611480,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"thi"},"finish_reason":null}]}

        data: {"id":"chatcmpl-44cdfe9b-3832-4695-af5e-ddc66795f434","created":1798611480,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-44cdfe9b-3832-4695-af5e-ddc66795f434","created":1798611480,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":5,"prompt_tokens":120,"total_tokens":125,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":5},"cost":5.2500000000000006e-6}}

        data: [DONE]

- stopcheck:
    cells: [text-tag-start-at-limit stream 0 tag-start]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "smi2hbccccccccccccccccccccccccccccccccccccccccccit6kmpccccccccccccccccccccccccccccccccccccccccccacrf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6qfu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ffjvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "stop_sequences": [], "max_tokens": 4}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"a"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" b"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" C"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"thi"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": [], "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smi2hbccccccccccccccccccccccccccccccccccccccccccit6kmpccccccccccccccccccccccccccccccccccccccccccacrf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6qfu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ffjvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-63aecd55-a3ef-463b-8926-ab216de7711a","created":1798611480,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-63aecd55-a3ef-463b-8926-ab216de7711a","created":1798611480,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-63aecd55-a3ef-463b-8926-ab216de7711a","created":1798611480,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" C"},"finish_reason":null}]}

        data: {"id":"chatcmpl-63aecd55-a3ef-463b-8926-ab216de7711a","created":1798611480,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"thi"},"finish_reason":null}]}

        data: {"id":"chatcmpl-63aecd55-a3ef-463b-8926-ab216de7711a","created":1798611480,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-63aecd55-a3ef-463b-8926-ab216de7711a","created":1798611480,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":5,"prompt_tokens":120,"total_tokens":125,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":5},"cost":5.2500000000000006e-6}}

        data: [DONE]

...
