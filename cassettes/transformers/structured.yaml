# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: transformers, protocol: openai-chat, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-25T21:36:42Z'}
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xm2eckjtecqccccccccccccccccccccccccccccccccccccc5glwpssnwp5cccccccccccccccccccccccccccccccccccccguva6tvda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf3ckdmv7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtdadjhvfdjd33333333333333333333333333333333333336u6i4gdmi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"3652a682-2c68-46ad-9bf8-cea5e46d14e3","choices":[{"finish_reason":"stop","index":0,"message":{"content":"<think>I say,END soon</think>Hello,END tail","role":"assistant"}}],"created":1798234666,"model":"hf","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xm2eckjtecqccccccccccccccccccccccccccccccccccccc5glwpssnwp5cccccccccccccccccccccccccccccccccccccguva6tvda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf3ckdmv7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtdadjhvfdjd33333333333333333333333333333333333336u6i4gdmi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"6ee4b025-7ca1-4db5-a1d7-296f9154c897","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6ee4b025-7ca1-4db5-a1d7-296f9154c897","choices":[{"delta":{"content":"<think>"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6ee4b025-7ca1-4db5-a1d7-296f9154c897","choices":[{"delta":{"content":"I"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6ee4b025-7ca1-4db5-a1d7-296f9154c897","choices":[{"delta":{"content":" say"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6ee4b025-7ca1-4db5-a1d7-296f9154c897","choices":[{"delta":{"content":","},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6ee4b025-7ca1-4db5-a1d7-296f9154c897","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6ee4b025-7ca1-4db5-a1d7-296f9154c897","choices":[{"delta":{"content":" soon"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6ee4b025-7ca1-4db5-a1d7-296f9154c897","choices":[{"delta":{"content":"</think>"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6ee4b025-7ca1-4db5-a1d7-296f9154c897","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6ee4b025-7ca1-4db5-a1d7-296f9154c897","choices":[{"delta":{"content":","},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6ee4b025-7ca1-4db5-a1d7-296f9154c897","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6ee4b025-7ca1-4db5-a1d7-296f9154c897","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6ee4b025-7ca1-4db5-a1d7-296f9154c897","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6ee4b025-7ca1-4db5-a1d7-296f9154c897","choices":[],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xu6xjtecqccccccccccccccccccccccccccccccccccccccc56h6snwp5cccccccccccccccccccccccccccccccccccccccgizlvda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62v7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwcvfdjd3333333333333333333333333333333333333336ui7dmi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"2aa65c7d-3aa0-4691-baec-bc11ee7dd2e0","choices":[{"finish_reason":"stop","index":0,"message":{"content":"<think>Let me see</think>Hello,END tail","role":"assistant"}}],"created":1798234666,"model":"hf","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xu6xjtecqccccccccccccccccccccccccccccccccccccccc56h6snwp5cccccccccccccccccccccccccccccccccccccccgizlvda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62v7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwcvfdjd3333333333333333333333333333333333333336ui7dmi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"8cae477a-043e-4e73-b9e1-da87e1814f12","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8cae477a-043e-4e73-b9e1-da87e1814f12","choices":[{"delta":{"content":"<think>"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8cae477a-043e-4e73-b9e1-da87e1814f12","choices":[{"delta":{"content":"Let"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8cae477a-043e-4e73-b9e1-da87e1814f12","choices":[{"delta":{"content":" me"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8cae477a-043e-4e73-b9e1-da87e1814f12","choices":[{"delta":{"content":" see"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8cae477a-043e-4e73-b9e1-da87e1814f12","choices":[{"delta":{"content":"</think>"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8cae477a-043e-4e73-b9e1-da87e1814f12","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8cae477a-043e-4e73-b9e1-da87e1814f12","choices":[{"delta":{"content":","},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8cae477a-043e-4e73-b9e1-da87e1814f12","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8cae477a-043e-4e73-b9e1-da87e1814f12","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8cae477a-043e-4e73-b9e1-da87e1814f12","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8cae477a-043e-4e73-b9e1-da87e1814f12","choices":[],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "mzncnunecwqkzhccccccccccccccccccccccccccccccccccnyilqt5wpc5vysccccccccccccccccccccccccccccccccccgr7zenqa6ernr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkdsvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdjm7q3y3333333333333333333333333333333333jaewz63i4vdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"9d0e3800-257a-453c-89bc-9d6c9eab2525","choices":[{"finish_reason":"stop","index":0,"message":{"content":"<tool_call>\n{\"name\": \"note\", \"arguments\": {\"text\": \"one,END two\"}}\n</tool_call>","role":"assistant"}}],"created":1798234666,"model":"hf","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":654,"total_tokens":669}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mzncnunecwqkzhccccccccccccccccccccccccccccccccccnyilqt5wpc5vysccccccccccccccccccccccccccccccccccgr7zenqa6ernr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkdsvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdjm7q3y3333333333333333333333333333333333jaewz63i4vdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"d035088d-22a2-4e09-952a-bb47860d1cee","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d035088d-22a2-4e09-952a-bb47860d1cee","choices":[{"delta":{"content":"<tool_call>"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d035088d-22a2-4e09-952a-bb47860d1cee","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d035088d-22a2-4e09-952a-bb47860d1cee","choices":[{"delta":{"content":"{\"name\": \""},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d035088d-22a2-4e09-952a-bb47860d1cee","choices":[{"delta":{"content":"note"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d035088d-22a2-4e09-952a-bb47860d1cee","choices":[{"delta":{"content":"\", \"arguments\": "},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d035088d-22a2-4e09-952a-bb47860d1cee","choices":[{"delta":{"content":"{\"text\": \""},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d035088d-22a2-4e09-952a-bb47860d1cee","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d035088d-22a2-4e09-952a-bb47860d1cee","choices":[{"delta":{"content":","},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d035088d-22a2-4e09-952a-bb47860d1cee","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d035088d-22a2-4e09-952a-bb47860d1cee","choices":[{"delta":{"content":" two"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d035088d-22a2-4e09-952a-bb47860d1cee","choices":[{"delta":{"content":"\"}"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d035088d-22a2-4e09-952a-bb47860d1cee","choices":[{"delta":{"content":"}"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d035088d-22a2-4e09-952a-bb47860d1cee","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d035088d-22a2-4e09-952a-bb47860d1cee","choices":[{"delta":{"content":"</tool_call>"},"index":0}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d035088d-22a2-4e09-952a-bb47860d1cee","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d035088d-22a2-4e09-952a-bb47860d1cee","choices":[],"created":1798234666,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":15,"prompt_tokens":654,"total_tokens":669}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "response_format": {"type": "json_object"}, "stream": false, "messages": [{"role": "user", "content": "wdccnecwqcccccccccccccccccccccccccccccccccccccccmvxi5wpc5cccccccccccccccccccccccccccccccccccccccnudsqa6errrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7m74fkdsvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbegcjdjm7333333333333333333333333333333333333333bmtg3i4vdrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"272d2235-db73-478b-85b6-7ac894543987","choices":[{"finish_reason":"stop","index":0,"message":{"content":"{\"note\": \"one,END two\"}","role":"assistant"}}],"created":1798234667,"model":"hf","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}'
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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "response_format": {"type": "json_object"}, "stream": false, "messages": [{"role": "user", "content": "wdccnecwqcccccccccccccccccccccccccccccccccccccccmvxi5wpc5cccccccccccccccccccccccccccccccccccccccnudsqa6errrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7m74fkdsvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbegcjdjm7333333333333333333333333333333333333333bmtg3i4vdrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"567bf91b-8c66-49d6-a9f0-8fc89d1ebfab","choices":[{"finish_reason":"stop","index":0,"message":{"content":"{\"note\": \"one,END","role":"assistant"}}],"created":1798234667,"model":"hf","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "response_format": {"type": "json_object"}, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wdccnecwqcccccccccccccccccccccccccccccccccccccccmvxi5wpc5cccccccccccccccccccccccccccccccccccccccnudsqa6errrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7m74fkdsvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbegcjdjm7333333333333333333333333333333333333333bmtg3i4vdrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"f89c782f-8695-45b5-baab-7c36e354b386","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f89c782f-8695-45b5-baab-7c36e354b386","choices":[{"delta":{"content":"{"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f89c782f-8695-45b5-baab-7c36e354b386","choices":[{"delta":{"content":"\"note"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f89c782f-8695-45b5-baab-7c36e354b386","choices":[{"delta":{"content":"\":"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f89c782f-8695-45b5-baab-7c36e354b386","choices":[{"delta":{"content":" \""},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f89c782f-8695-45b5-baab-7c36e354b386","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f89c782f-8695-45b5-baab-7c36e354b386","choices":[{"delta":{"content":","},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f89c782f-8695-45b5-baab-7c36e354b386","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f89c782f-8695-45b5-baab-7c36e354b386","choices":[{"delta":{"content":" two"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f89c782f-8695-45b5-baab-7c36e354b386","choices":[{"delta":{"content":"\"}"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f89c782f-8695-45b5-baab-7c36e354b386","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f89c782f-8695-45b5-baab-7c36e354b386","choices":[],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}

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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "response_format": {"type": "json_object"}, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wdccnecwqcccccccccccccccccccccccccccccccccccccccmvxi5wpc5cccccccccccccccccccccccccccccccccccccccnudsqa6errrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7m74fkdsvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbegcjdjm7333333333333333333333333333333333333333bmtg3i4vdrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"558e4e19-d51b-418b-b4e4-574750906475","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"558e4e19-d51b-418b-b4e4-574750906475","choices":[{"delta":{"content":"{"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"558e4e19-d51b-418b-b4e4-574750906475","choices":[{"delta":{"content":"\"note"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"558e4e19-d51b-418b-b4e4-574750906475","choices":[{"delta":{"content":"\":"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"558e4e19-d51b-418b-b4e4-574750906475","choices":[{"delta":{"content":" \""},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"558e4e19-d51b-418b-b4e4-574750906475","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"558e4e19-d51b-418b-b4e4-574750906475","choices":[{"delta":{"content":","},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"558e4e19-d51b-418b-b4e4-574750906475","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"558e4e19-d51b-418b-b4e4-574750906475","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"558e4e19-d51b-418b-b4e4-574750906475","choices":[],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

- stopcheck:
    cells: [in-json-output stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "response_format": {"type": "json_object"}, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wdccnecwqcccccccccccccccccccccccccccccccccccccccmvxi5wpc5cccccccccccccccccccccccccccccccccccccccnudsqa6errrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7m74fkdsvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbegcjdjm7333333333333333333333333333333333333333bmtg3i4vdrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"c3a8a849-d2bf-41f6-9fec-cfc83b0eb2ea","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c3a8a849-d2bf-41f6-9fec-cfc83b0eb2ea","choices":[{"delta":{"content":"{"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c3a8a849-d2bf-41f6-9fec-cfc83b0eb2ea","choices":[{"delta":{"content":"\"note"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c3a8a849-d2bf-41f6-9fec-cfc83b0eb2ea","choices":[{"delta":{"content":"\":"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c3a8a849-d2bf-41f6-9fec-cfc83b0eb2ea","choices":[{"delta":{"content":" \""},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c3a8a849-d2bf-41f6-9fec-cfc83b0eb2ea","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c3a8a849-d2bf-41f6-9fec-cfc83b0eb2ea","choices":[{"delta":{"content":","},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c3a8a849-d2bf-41f6-9fec-cfc83b0eb2ea","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c3a8a849-d2bf-41f6-9fec-cfc83b0eb2ea","choices":[{"delta":{"content":" two"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c3a8a849-d2bf-41f6-9fec-cfc83b0eb2ea","choices":[{"delta":{"content":"\"}"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c3a8a849-d2bf-41f6-9fec-cfc83b0eb2ea","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c3a8a849-d2bf-41f6-9fec-cfc83b0eb2ea","choices":[],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}

- stopcheck:
    cells: [in-json-output stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "response_format": {"type": "json_object"}, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wdccnecwqcccccccccccccccccccccccccccccccccccccccmvxi5wpc5cccccccccccccccccccccccccccccccccccccccnudsqa6errrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7m74fkdsvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbegcjdjm7333333333333333333333333333333333333333bmtg3i4vdrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"248a007d-809e-49e0-be66-1569f851158a","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"248a007d-809e-49e0-be66-1569f851158a","choices":[{"delta":{"content":"{"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"248a007d-809e-49e0-be66-1569f851158a","choices":[{"delta":{"content":"\"note"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"248a007d-809e-49e0-be66-1569f851158a","choices":[{"delta":{"content":"\":"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"248a007d-809e-49e0-be66-1569f851158a","choices":[{"delta":{"content":" \""},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"248a007d-809e-49e0-be66-1569f851158a","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"248a007d-809e-49e0-be66-1569f851158a","choices":[{"delta":{"content":","},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"248a007d-809e-49e0-be66-1569f851158a","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"248a007d-809e-49e0-be66-1569f851158a","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"248a007d-809e-49e0-be66-1569f851158a","choices":[],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

...
