# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-python, protocol: openai-chat, model: scripted, version: 0.3.16, scripted: true, recorded_at: '2026-12-25T21:36:15Z'}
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
      string: '{"id":"chatcmpl-8de90590-27b6-4e37-ab4c-3c5ae4dea816","object":"chat.completion","created":1798234594,"model":"scripted","choices":[{"index":0,"message":{"content":"<think>I say,END soon</think>Hello,END tail","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349}}'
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
        data: {"id": "chatcmpl-7cdf3da5-2ac3-400c-8a35-6bf6a52bd55c", "model": "scripted", "created": 1798234594, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7cdf3da5-2ac3-400c-8a35-6bf6a52bd55c", "model": "scripted", "created": 1798234594, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "<think>"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7cdf3da5-2ac3-400c-8a35-6bf6a52bd55c", "model": "scripted", "created": 1798234594, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "I"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7cdf3da5-2ac3-400c-8a35-6bf6a52bd55c", "model": "scripted", "created": 1798234594, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " say"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7cdf3da5-2ac3-400c-8a35-6bf6a52bd55c", "model": "scripted", "created": 1798234594, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7cdf3da5-2ac3-400c-8a35-6bf6a52bd55c", "model": "scripted", "created": 1798234594, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7cdf3da5-2ac3-400c-8a35-6bf6a52bd55c", "model": "scripted", "created": 1798234594, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " soon"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7cdf3da5-2ac3-400c-8a35-6bf6a52bd55c", "model": "scripted", "created": 1798234594, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "</think>"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7cdf3da5-2ac3-400c-8a35-6bf6a52bd55c", "model": "scripted", "created": 1798234594, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7cdf3da5-2ac3-400c-8a35-6bf6a52bd55c", "model": "scripted", "created": 1798234594, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7cdf3da5-2ac3-400c-8a35-6bf6a52bd55c", "model": "scripted", "created": 1798234594, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7cdf3da5-2ac3-400c-8a35-6bf6a52bd55c", "model": "scripted", "created": 1798234594, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " tail"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-7cdf3da5-2ac3-400c-8a35-6bf6a52bd55c", "model": "scripted", "created": 1798234594, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-d5aa0848-f091-4b73-910d-2543d7016466","object":"chat.completion","created":1798234594,"model":"scripted","choices":[{"index":0,"message":{"content":"<think>Let me see</think>Hello,END tail","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}'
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
        data: {"id": "chatcmpl-75f65a7c-1049-4499-865b-7391bbd57e2c", "model": "scripted", "created": 1798234594, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-75f65a7c-1049-4499-865b-7391bbd57e2c", "model": "scripted", "created": 1798234594, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "<think>"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-75f65a7c-1049-4499-865b-7391bbd57e2c", "model": "scripted", "created": 1798234594, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Let"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-75f65a7c-1049-4499-865b-7391bbd57e2c", "model": "scripted", "created": 1798234594, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " me"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-75f65a7c-1049-4499-865b-7391bbd57e2c", "model": "scripted", "created": 1798234594, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " see"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-75f65a7c-1049-4499-865b-7391bbd57e2c", "model": "scripted", "created": 1798234594, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "</think>"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-75f65a7c-1049-4499-865b-7391bbd57e2c", "model": "scripted", "created": 1798234594, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-75f65a7c-1049-4499-865b-7391bbd57e2c", "model": "scripted", "created": 1798234594, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-75f65a7c-1049-4499-865b-7391bbd57e2c", "model": "scripted", "created": 1798234594, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-75f65a7c-1049-4499-865b-7391bbd57e2c", "model": "scripted", "created": 1798234594, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " tail"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-75f65a7c-1049-4499-865b-7391bbd57e2c", "model": "scripted", "created": 1798234594, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-dc475724-12e8-4b09-b582-ac31b65de111","object":"chat.completion","created":1798234594,"model":"scripted","choices":[{"index":0,"message":{"content":"<tool_call>\n{\"name\": \"note\", \"arguments\": {\"text\": \"one,END two\"}}\n</tool_call>","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":654,"completion_tokens":14,"total_tokens":668}}'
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
        data: {"id": "chatcmpl-e5f7fcd0-cf92-4c38-b3c1-a55067acc439", "model": "scripted", "created": 1798234595, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e5f7fcd0-cf92-4c38-b3c1-a55067acc439", "model": "scripted", "created": 1798234595, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "<tool_call>"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e5f7fcd0-cf92-4c38-b3c1-a55067acc439", "model": "scripted", "created": 1798234595, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e5f7fcd0-cf92-4c38-b3c1-a55067acc439", "model": "scripted", "created": 1798234595, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "{\"name\": \""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e5f7fcd0-cf92-4c38-b3c1-a55067acc439", "model": "scripted", "created": 1798234595, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "note"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e5f7fcd0-cf92-4c38-b3c1-a55067acc439", "model": "scripted", "created": 1798234595, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\", \"arguments\": "}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e5f7fcd0-cf92-4c38-b3c1-a55067acc439", "model": "scripted", "created": 1798234595, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "{\"text\": \""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e5f7fcd0-cf92-4c38-b3c1-a55067acc439", "model": "scripted", "created": 1798234595, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e5f7fcd0-cf92-4c38-b3c1-a55067acc439", "model": "scripted", "created": 1798234595, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e5f7fcd0-cf92-4c38-b3c1-a55067acc439", "model": "scripted", "created": 1798234595, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e5f7fcd0-cf92-4c38-b3c1-a55067acc439", "model": "scripted", "created": 1798234595, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e5f7fcd0-cf92-4c38-b3c1-a55067acc439", "model": "scripted", "created": 1798234595, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\"}"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e5f7fcd0-cf92-4c38-b3c1-a55067acc439", "model": "scripted", "created": 1798234595, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "}"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e5f7fcd0-cf92-4c38-b3c1-a55067acc439", "model": "scripted", "created": 1798234595, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e5f7fcd0-cf92-4c38-b3c1-a55067acc439", "model": "scripted", "created": 1798234595, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "</tool_call>"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e5f7fcd0-cf92-4c38-b3c1-a55067acc439", "model": "scripted", "created": 1798234595, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-65ef6a78-954a-478c-b360-654872d7dfa0","object":"chat.completion","created":1798234595,"model":"scripted","choices":[{"index":0,"message":{"content":"{\"note\": \"one,END two\"}","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}'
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
      string: '{"id":"chatcmpl-115b175c-2861-49ff-9cba-80ba6097940e","object":"chat.completion","created":1798234595,"model":"scripted","choices":[{"index":0,"message":{"content":"{\"note\": \"one,","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345}}'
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
        data: {"id": "chatcmpl-56fd74cd-c2ce-4a9f-bcec-0347e83a18e5", "model": "scripted", "created": 1798234595, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-56fd74cd-c2ce-4a9f-bcec-0347e83a18e5", "model": "scripted", "created": 1798234595, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "{"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-56fd74cd-c2ce-4a9f-bcec-0347e83a18e5", "model": "scripted", "created": 1798234595, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\"note"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-56fd74cd-c2ce-4a9f-bcec-0347e83a18e5", "model": "scripted", "created": 1798234595, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\":"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-56fd74cd-c2ce-4a9f-bcec-0347e83a18e5", "model": "scripted", "created": 1798234595, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " \""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-56fd74cd-c2ce-4a9f-bcec-0347e83a18e5", "model": "scripted", "created": 1798234595, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-56fd74cd-c2ce-4a9f-bcec-0347e83a18e5", "model": "scripted", "created": 1798234595, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-56fd74cd-c2ce-4a9f-bcec-0347e83a18e5", "model": "scripted", "created": 1798234595, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "END"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-56fd74cd-c2ce-4a9f-bcec-0347e83a18e5", "model": "scripted", "created": 1798234595, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " two"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-56fd74cd-c2ce-4a9f-bcec-0347e83a18e5", "model": "scripted", "created": 1798234595, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\"}"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-56fd74cd-c2ce-4a9f-bcec-0347e83a18e5", "model": "scripted", "created": 1798234595, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-e2643648-03ab-4beb-85a6-5d217b584e23", "model": "scripted", "created": 1798234595, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e2643648-03ab-4beb-85a6-5d217b584e23", "model": "scripted", "created": 1798234595, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "{"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e2643648-03ab-4beb-85a6-5d217b584e23", "model": "scripted", "created": 1798234595, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\"note"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e2643648-03ab-4beb-85a6-5d217b584e23", "model": "scripted", "created": 1798234595, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\":"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e2643648-03ab-4beb-85a6-5d217b584e23", "model": "scripted", "created": 1798234595, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " \""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e2643648-03ab-4beb-85a6-5d217b584e23", "model": "scripted", "created": 1798234595, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "one"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e2643648-03ab-4beb-85a6-5d217b584e23", "model": "scripted", "created": 1798234595, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e2643648-03ab-4beb-85a6-5d217b584e23", "model": "scripted", "created": 1798234595, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-e2643648-03ab-4beb-85a6-5d217b584e23", "model": "scripted", "created": 1798234595, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

...
