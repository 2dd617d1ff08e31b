# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-python, protocol: openai-chat, model: scripted, version: 0.3.38, scripted: true, recorded_at: '2026-12-27T11:24:17Z', release: 3}
  exchanges: 10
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
      string: '{"id":"chatcmpl-635db6b6-d348-4128-9ca0-156fe6bfc65d","object":"chat.completion","created":1798370879,"model":"scripted","choices":[{"index":0,"message":{"content":"<think>I say,END soon</think>Hello,END tail","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349}}'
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
        data: {"id": "chatcmpl-3dbb60a0-d13a-4dbf-b8d1-1d1a90b007a8", "model": "scripted", "created": 1798370880, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3dbb60a0-d13a-4dbf-b8d1-1d1a90b007a8", "model": "scripted", "created": 1798370880, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "<think>"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3dbb60a0-d13a-4dbf-b8d1-1d1a90b007a8", "model": "scripted", "created": 1798370880, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "I"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3dbb60a0-d13a-4dbf-b8d1-1d1a90b007a8", "model": "scripted", "created": 1798370880, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " say"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3dbb60a0-d13a-4dbf-b8d1-1d1a90b007a8", "model": "scripted", "created": 1798370880, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3dbb60a0-d13a-4dbf-b8d1-1d1a90b007a8", "model": "scripted", "created": 1798370880, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3dbb60a0-d13a-4dbf-b8d1-1d1a90b007a8", "model": "scripted", "created": 1798370880, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " soon"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3dbb60a0-d13a-4dbf-b8d1-1d1a90b007a8", "model": "scripted", "created": 1798370880, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "</think>"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3dbb60a0-d13a-4dbf-b8d1-1d1a90b007a8", "model": "scripted", "created": 1798370880, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3dbb60a0-d13a-4dbf-b8d1-1d1a90b007a8", "model": "scripted", "created": 1798370880, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3dbb60a0-d13a-4dbf-b8d1-1d1a90b007a8", "model": "scripted", "created": 1798370880, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3dbb60a0-d13a-4dbf-b8d1-1d1a90b007a8", "model": "scripted", "created": 1798370880, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " tail"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3dbb60a0-d13a-4dbf-b8d1-1d1a90b007a8", "model": "scripted", "created": 1798370880, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-28c9b257-9abf-40bf-9f3b-ceb7ea108248","object":"chat.completion","created":1798370881,"model":"scripted","choices":[{"index":0,"message":{"content":"<think>Let me see</think>Hello,END tail","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}'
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
        data: {"id": "chatcmpl-2fa2e3d6-e157-45a9-8ada-db50f0be6016", "model": "scripted", "created": 1798370882, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2fa2e3d6-e157-45a9-8ada-db50f0be6016", "model": "scripted", "created": 1798370882, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "<think>"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2fa2e3d6-e157-45a9-8ada-db50f0be6016", "model": "scripted", "created": 1798370882, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Let"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2fa2e3d6-e157-45a9-8ada-db50f0be6016", "model": "scripted", "created": 1798370882, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " me"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2fa2e3d6-e157-45a9-8ada-db50f0be6016", "model": "scripted", "created": 1798370882, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " see"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2fa2e3d6-e157-45a9-8ada-db50f0be6016", "model": "scripted", "created": 1798370882, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "</think>"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2fa2e3d6-e157-45a9-8ada-db50f0be6016", "model": "scripted", "created": 1798370882, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2fa2e3d6-e157-45a9-8ada-db50f0be6016", "model": "scripted", "created": 1798370882, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2fa2e3d6-e157-45a9-8ada-db50f0be6016", "model": "scripted", "created": 1798370882, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2fa2e3d6-e157-45a9-8ada-db50f0be6016", "model": "scripted", "created": 1798370882, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " tail"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2fa2e3d6-e157-45a9-8ada-db50f0be6016", "model": "scripted", "created": 1798370882, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-626e47b5-04fe-4c42-802f-d9a6777997b0","object":"chat.completion","created":1798370882,"model":"scripted","choices":[{"index":0,"message":{"content":"<tool_call>\n{\"name\": \"note\", \"arguments\": {\"text\": \"one,END two\"}}\n</tool_call>","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":654,"completion_tokens":14,"total_tokens":668}}'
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
        data: {"id": "chatcmpl-0bfb496a-ac6c-4243-aa08-a22ad557699c", "model": "scripted", "created": 1798370885, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0bfb496a-ac6c-4243-aa08-a22ad557699c", "model": "scripted", "created": 1798370885, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "<tool_call>"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0bfb496a-ac6c-4243-aa08-a22ad557699c", "model": "scripted", "created": 1798370885, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0bfb496a-ac6c-4243-aa08-a22ad557699c", "model": "scripted", "created": 1798370885, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "{\"name\": \""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0bfb496a-ac6c-4243-aa08-a22ad557699c", "model": "scripted", "created": 1798370885, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "note"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0bfb496a-ac6c-4243-aa08-a22ad557699c", "model": "scripted", "created": 1798370885, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\", \"arguments\": "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0bfb496a-ac6c-4243-aa08-a22ad557699c", "model": "scripted", "created": 1798370885, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "{\"text\": \""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0bfb496a-ac6c-4243-aa08-a22ad557699c", "model": "scripted", "created": 1798370885, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0bfb496a-ac6c-4243-aa08-a22ad557699c", "model": "scripted", "created": 1798370885, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0bfb496a-ac6c-4243-aa08-a22ad557699c", "model": "scripted", "created": 1798370885, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0bfb496a-ac6c-4243-aa08-a22ad557699c", "model": "scripted", "created": 1798370885, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0bfb496a-ac6c-4243-aa08-a22ad557699c", "model": "scripted", "created": 1798370885, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\"}"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0bfb496a-ac6c-4243-aa08-a22ad557699c", "model": "scripted", "created": 1798370885, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "}"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0bfb496a-ac6c-4243-aa08-a22ad557699c", "model": "scripted", "created": 1798370885, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0bfb496a-ac6c-4243-aa08-a22ad557699c", "model": "scripted", "created": 1798370885, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "</tool_call>"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0bfb496a-ac6c-4243-aa08-a22ad557699c", "model": "scripted", "created": 1798370885, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-ffc4bceb-85d8-4152-b47a-444018f1689b","object":"chat.completion","created":1798370885,"model":"scripted","choices":[{"index":0,"message":{"content":"{\"note\": \"one,END two\"}","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}'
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
      string: '{"id":"chatcmpl-05b32dc7-63c0-4d57-8500-9dd7df32a5a8","object":"chat.completion","created":1798370886,"model":"scripted","choices":[{"index":0,"message":{"content":"{\"note\": \"one,","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345}}'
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
        data: {"id": "chatcmpl-960956e3-4d22-4a67-9fcc-a66dded9f174", "model": "scripted", "created": 1798370887, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-960956e3-4d22-4a67-9fcc-a66dded9f174", "model": "scripted", "created": 1798370887, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "{"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-960956e3-4d22-4a67-9fcc-a66dded9f174", "model": "scripted", "created": 1798370887, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\"note"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-960956e3-4d22-4a67-9fcc-a66dded9f174", "model": "scripted", "created": 1798370887, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\":"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-960956e3-4d22-4a67-9fcc-a66dded9f174", "model": "scripted", "created": 1798370887, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " \""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-960956e3-4d22-4a67-9fcc-a66dded9f174", "model": "scripted", "created": 1798370887, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-960956e3-4d22-4a67-9fcc-a66dded9f174", "model": "scripted", "created": 1798370887, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-960956e3-4d22-4a67-9fcc-a66dded9f174", "model": "scripted", "created": 1798370887, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-960956e3-4d22-4a67-9fcc-a66dded9f174", "model": "scripted", "created": 1798370887, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-960956e3-4d22-4a67-9fcc-a66dded9f174", "model": "scripted", "created": 1798370887, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\"}"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-960956e3-4d22-4a67-9fcc-a66dded9f174", "model": "scripted", "created": 1798370887, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-04c664ca-89c5-40cb-bbe5-c159f3ab8dee", "model": "scripted", "created": 1798370887, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-04c664ca-89c5-40cb-bbe5-c159f3ab8dee", "model": "scripted", "created": 1798370887, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "{"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-04c664ca-89c5-40cb-bbe5-c159f3ab8dee", "model": "scripted", "created": 1798370887, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\"note"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-04c664ca-89c5-40cb-bbe5-c159f3ab8dee", "model": "scripted", "created": 1798370887, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\":"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-04c664ca-89c5-40cb-bbe5-c159f3ab8dee", "model": "scripted", "created": 1798370887, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " \""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-04c664ca-89c5-40cb-bbe5-c159f3ab8dee", "model": "scripted", "created": 1798370887, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-04c664ca-89c5-40cb-bbe5-c159f3ab8dee", "model": "scripted", "created": 1798370887, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-04c664ca-89c5-40cb-bbe5-c159f3ab8dee", "model": "scripted", "created": 1798370887, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-04c664ca-89c5-40cb-bbe5-c159f3ab8dee", "model": "scripted", "created": 1798370887, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

...
