# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: transformers, protocol: openai-chat, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-29T03:44:45Z', release: 3}
  exchanges: 20
  cells:
    newline-in-stop whole:
      fingerprint: 52bf306c422a
      recording: 0
      way: scripted
      stops:
      - - "\nResult:"
    newline-in-stop whole split-match:
      fingerprint: 52bf306c422a
      recording: 0
      way: scripted
      stops:
      - - "\nResult:"
      varies: [newline-in-stop whole, split-match, whole, '{"id":"newline-in-stop","emits":[{"bytes":"416374"},{"bytes":"0a526573756c743a"},{"bytes":"206e6f6e65"}],"stop":["\nResult:"]}']
    newline-in-stop whole other-tokens:
      fingerprint: 52bf306c422a
      recording: 0
      way: scripted
      stops:
      - - "\nResult:"
      varies: [newline-in-stop whole, other-tokens, whole, '{"id":"newline-in-stop","emits":[{"bytes":"416374"},{"bytes":"0a"},{"bytes":"52"},{"bytes":"65"},{"bytes":"73"},{"bytes":"75"},{"bytes":"6c"},{"bytes":"74"},{"bytes":"3a"},{"bytes":"206e6f6e65"}],"stop":["\nResult:"]}']
    newline-in-stop whole stop-text:
      fingerprint: 52bf306c422a
      recording: 0
      way: scripted
      stops:
      - [BFGIKHJD]
      varies: [newline-in-stop whole, stop-text, whole, '{"id":"newline-in-stop","emits":[{"bytes":"41634a"},{"bytes":"42"},{"bytes":"4647494b484a"},{"bytes":"44"},{"bytes":"206e6f6e47"}],"stop":["BFGIKHJD"]}']
    newline-in-stop stream:
      fingerprint: 52bf306c422a
      recording: 0
      way: scripted
      stops:
      - - "\nResult:"
      - - "\nResult:"
      backing: {match-returned: 1}
    newline-in-stop stream split-match:
      fingerprint: 52bf306c422a
      recording: 0
      way: scripted
      stops:
      - - "\nResult:"
      varies: [newline-in-stop stream, split-match, stream, '{"id":"newline-in-stop","emits":[{"bytes":"416374"},{"bytes":"0a526573756c743a"},{"bytes":"206e6f6e65"}],"stop":["\nResult:"]}']
    newline-in-stop stream other-tokens:
      fingerprint: 52bf306c422a
      recording: 0
      way: scripted
      stops:
      - - "\nResult:"
      varies: [newline-in-stop stream, other-tokens, stream, '{"id":"newline-in-stop","emits":[{"bytes":"416374"},{"bytes":"0a"},{"bytes":"52"},{"bytes":"65"},{"bytes":"73"},{"bytes":"75"},{"bytes":"6c"},{"bytes":"74"},{"bytes":"3a"},{"bytes":"206e6f6e65"}],"stop":["\nResult:"]}']
    newline-in-stop stream stop-text:
      fingerprint: 52bf306c422a
      recording: 0
      way: scripted
      stops:
      - [BFGIKHJD]
      varies: [newline-in-stop stream, stop-text, stream, '{"id":"newline-in-stop","emits":[{"bytes":"41634a"},{"bytes":"42"},{"bytes":"4647494b484a"},{"bytes":"44"},{"bytes":"206e6f6e47"}],"stop":["BFGIKHJD"]}']
    two-choices-and-limit whole:
      fingerprint: 50fc5fabc051
      recording: 0
      way: scripted
      stops:
      - [END]
    two-choices-and-limit stream:
      fingerprint: 50fc5fabc051
      recording: 0
      way: scripted
      stops:
      - [END]
interactions:
- stopcheck:
    cells: [newline-in-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"0ade132d-8903-461d-9993-5ff946775584","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Act\nResult: none","role":"assistant"}}],"created":1798515905,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}'
- stopcheck:
    cells: [newline-in-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\nResult:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"4224f70b-0710-4540-8b3e-e3f72128e501","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Act\nResult:","role":"assistant"}}],"created":1798515905,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
- stopcheck:
    cells: [newline-in-stop whole split-match]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2sccccccccccccccccccccccccccccccccccccccccccccccsakccccccccccccccccccccccccccccccccccccccccccccczi7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrv6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwjv333333333333333333333333333333333333333333333btyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"1f904731-a876-488b-ad56-bbfbb575c713","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Act\nResult: none","role":"assistant"}}],"created":1798515906,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
- stopcheck:
    cells: [newline-in-stop whole split-match]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\nResult:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2sccccccccccccccccccccccccccccccccccccccccccccccsakccccccccccccccccccccccccccccccccccccccccccccczi7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrv6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwjv333333333333333333333333333333333333333333333btyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"2c326b22-62dc-4349-b01d-f000c92bf19e","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Act\nResult:","role":"assistant"}}],"created":1798515906,"model":"hf","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}'
- stopcheck:
    cells: [newline-in-stop whole other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2zj3h6angcccccccccccccccccccccccccccccccccccccccsye3m2ws4kcccccccccccccccccccccccccccccccccccccczr5o4ebcb7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrruktu5zty6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3cxd7k32v33333333333333333333333333333333333333bag7cfwrtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"9c2bc847-2d28-459d-9157-2d977af07cbd","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Act\nResult: none","role":"assistant"}}],"created":1798515906,"model":"hf","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349}}'
- stopcheck:
    cells: [newline-in-stop whole other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\nResult:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2zj3h6angcccccccccccccccccccccccccccccccccccccccsye3m2ws4kcccccccccccccccccccccccccccccccccccccczr5o4ebcb7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrruktu5zty6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3cxd7k32v33333333333333333333333333333333333333bag7cfwrtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cdaf182f-bd1c-4533-a5f6-ffb0a2b2a83f","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Act\nResult:","role":"assistant"}}],"created":1798515906,"model":"hf","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}'
- stopcheck:
    cells: [newline-in-stop whole stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "mfedycccccccccccccccccccccccccccccccccccccccccccnhao3cccccccccccccccccccccccccccccccccccccccccccl4tvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr44btkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaxwtm3333333333333333333333333333333333333333333mpg7orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"728f1b8a-a170-4c2e-ae4e-56f1d0ef13be","choices":[{"finish_reason":"stop","index":0,"message":{"content":"AcJBFGIKHJD nonG","role":"assistant"}}],"created":1798515906,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}'
- stopcheck:
    cells: [newline-in-stop whole stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["BFGIKHJD"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "mfedycccccccccccccccccccccccccccccccccccccccccccnhao3cccccccccccccccccccccccccccccccccccccccccccl4tvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr44btkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaxwtm3333333333333333333333333333333333333333333mpg7orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"bae6201d-11f9-4819-be8d-388e32450bad","choices":[{"finish_reason":"stop","index":0,"message":{"content":"AcJBFGIKHJD","role":"assistant"}}],"created":1798515906,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
- stopcheck:
    cells: [newline-in-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"fba35d05-48ab-486c-a74d-78372ffdc878","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798515905,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fba35d05-48ab-486c-a74d-78372ffdc878","choices":[{"delta":{"content":"Act"},"index":0}],"created":1798515905,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fba35d05-48ab-486c-a74d-78372ffdc878","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798515905,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fba35d05-48ab-486c-a74d-78372ffdc878","choices":[{"delta":{"content":"Result"},"index":0}],"created":1798515905,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fba35d05-48ab-486c-a74d-78372ffdc878","choices":[{"delta":{"content":":"},"index":0}],"created":1798515905,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fba35d05-48ab-486c-a74d-78372ffdc878","choices":[{"delta":{"content":" none"},"index":0}],"created":1798515905,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fba35d05-48ab-486c-a74d-78372ffdc878","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798515905,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fba35d05-48ab-486c-a74d-78372ffdc878","choices":[],"created":1798515905,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [newline-in-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\nResult:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"b034f00f-f05b-43c2-90f2-4b895269d3ff","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798515905,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b034f00f-f05b-43c2-90f2-4b895269d3ff","choices":[{"delta":{"content":"Act"},"index":0}],"created":1798515905,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b034f00f-f05b-43c2-90f2-4b895269d3ff","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798515905,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b034f00f-f05b-43c2-90f2-4b895269d3ff","choices":[{"delta":{"content":"Result"},"index":0}],"created":1798515905,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b034f00f-f05b-43c2-90f2-4b895269d3ff","choices":[{"delta":{"content":":"},"index":0}],"created":1798515905,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b034f00f-f05b-43c2-90f2-4b895269d3ff","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798515905,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b034f00f-f05b-43c2-90f2-4b895269d3ff","choices":[],"created":1798515905,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [newline-in-stop stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"6626f2a3-a3dd-4ac8-aca5-ba0a20c66767","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798515905,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6626f2a3-a3dd-4ac8-aca5-ba0a20c66767","choices":[{"delta":{"content":"Act"},"index":0}],"created":1798515905,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6626f2a3-a3dd-4ac8-aca5-ba0a20c66767","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798515905,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6626f2a3-a3dd-4ac8-aca5-ba0a20c66767","choices":[{"delta":{"content":"Result"},"index":0}],"created":1798515905,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6626f2a3-a3dd-4ac8-aca5-ba0a20c66767","choices":[{"delta":{"content":":"},"index":0}],"created":1798515905,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6626f2a3-a3dd-4ac8-aca5-ba0a20c66767","choices":[{"delta":{"content":" none"},"index":0}],"created":1798515905,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6626f2a3-a3dd-4ac8-aca5-ba0a20c66767","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798515905,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6626f2a3-a3dd-4ac8-aca5-ba0a20c66767","choices":[],"created":1798515905,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [newline-in-stop stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\nResult:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"9a5298de-1776-4945-a372-ce7822f037c4","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798515905,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9a5298de-1776-4945-a372-ce7822f037c4","choices":[{"delta":{"content":"Act"},"index":0}],"created":1798515905,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9a5298de-1776-4945-a372-ce7822f037c4","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798515905,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9a5298de-1776-4945-a372-ce7822f037c4","choices":[{"delta":{"content":"Result"},"index":0}],"created":1798515905,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9a5298de-1776-4945-a372-ce7822f037c4","choices":[{"delta":{"content":":"},"index":0}],"created":1798515905,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9a5298de-1776-4945-a372-ce7822f037c4","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798515905,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9a5298de-1776-4945-a372-ce7822f037c4","choices":[],"created":1798515905,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [newline-in-stop stream split-match]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2sccccccccccccccccccccccccccccccccccccccccccccccsakccccccccccccccccccccccccccccccccccccccccccccczi7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrv6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwjv333333333333333333333333333333333333333333333btyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"e153098f-d179-4d53-8b7a-b33ed2f61627","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e153098f-d179-4d53-8b7a-b33ed2f61627","choices":[{"delta":{"content":"Act"},"index":0}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e153098f-d179-4d53-8b7a-b33ed2f61627","choices":[{"delta":{"content":"\nResult:"},"index":0}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e153098f-d179-4d53-8b7a-b33ed2f61627","choices":[{"delta":{"content":" none"},"index":0}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e153098f-d179-4d53-8b7a-b33ed2f61627","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e153098f-d179-4d53-8b7a-b33ed2f61627","choices":[],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [newline-in-stop stream split-match]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\nResult:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2sccccccccccccccccccccccccccccccccccccccccccccccsakccccccccccccccccccccccccccccccccccccccccccccczi7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrv6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwjv333333333333333333333333333333333333333333333btyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"210e9a59-c99a-488e-8305-8e8743cec372","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"210e9a59-c99a-488e-8305-8e8743cec372","choices":[{"delta":{"content":"Act"},"index":0}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"210e9a59-c99a-488e-8305-8e8743cec372","choices":[{"delta":{"content":"\nResult:"},"index":0}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"210e9a59-c99a-488e-8305-8e8743cec372","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"210e9a59-c99a-488e-8305-8e8743cec372","choices":[],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

- stopcheck:
    cells: [newline-in-stop stream other-tokens]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2zj3h6angcccccccccccccccccccccccccccccccccccccccsye3m2ws4kcccccccccccccccccccccccccccccccccccccczr5o4ebcb7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrruktu5zty6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3cxd7k32v33333333333333333333333333333333333333bag7cfwrtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"4bb95390-7943-4fbc-badd-38923e590fef","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4bb95390-7943-4fbc-badd-38923e590fef","choices":[{"delta":{"content":"Act"},"index":0}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4bb95390-7943-4fbc-badd-38923e590fef","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4bb95390-7943-4fbc-badd-38923e590fef","choices":[{"delta":{"content":"R"},"index":0}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4bb95390-7943-4fbc-badd-38923e590fef","choices":[{"delta":{"content":"e"},"index":0}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4bb95390-7943-4fbc-badd-38923e590fef","choices":[{"delta":{"content":"s"},"index":0}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4bb95390-7943-4fbc-badd-38923e590fef","choices":[{"delta":{"content":"u"},"index":0}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4bb95390-7943-4fbc-badd-38923e590fef","choices":[{"delta":{"content":"l"},"index":0}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4bb95390-7943-4fbc-badd-38923e590fef","choices":[{"delta":{"content":"t"},"index":0}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4bb95390-7943-4fbc-badd-38923e590fef","choices":[{"delta":{"content":":"},"index":0}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4bb95390-7943-4fbc-badd-38923e590fef","choices":[{"delta":{"content":" none"},"index":0}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4bb95390-7943-4fbc-badd-38923e590fef","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4bb95390-7943-4fbc-badd-38923e590fef","choices":[],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349}}

- stopcheck:
    cells: [newline-in-stop stream other-tokens]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\nResult:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2zj3h6angcccccccccccccccccccccccccccccccccccccccsye3m2ws4kcccccccccccccccccccccccccccccccccccccczr5o4ebcb7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrruktu5zty6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3cxd7k32v33333333333333333333333333333333333333bag7cfwrtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"6fc58c20-2d5a-4f27-90fc-b85483663afe","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6fc58c20-2d5a-4f27-90fc-b85483663afe","choices":[{"delta":{"content":"Act"},"index":0}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6fc58c20-2d5a-4f27-90fc-b85483663afe","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6fc58c20-2d5a-4f27-90fc-b85483663afe","choices":[{"delta":{"content":"R"},"index":0}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6fc58c20-2d5a-4f27-90fc-b85483663afe","choices":[{"delta":{"content":"e"},"index":0}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6fc58c20-2d5a-4f27-90fc-b85483663afe","choices":[{"delta":{"content":"s"},"index":0}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6fc58c20-2d5a-4f27-90fc-b85483663afe","choices":[{"delta":{"content":"u"},"index":0}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6fc58c20-2d5a-4f27-90fc-b85483663afe","choices":[{"delta":{"content":"l"},"index":0}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6fc58c20-2d5a-4f27-90fc-b85483663afe","choices":[{"delta":{"content":"t"},"index":0}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6fc58c20-2d5a-4f27-90fc-b85483663afe","choices":[{"delta":{"content":":"},"index":0}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6fc58c20-2d5a-4f27-90fc-b85483663afe","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6fc58c20-2d5a-4f27-90fc-b85483663afe","choices":[],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

- stopcheck:
    cells: [newline-in-stop stream stop-text]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mfedycccccccccccccccccccccccccccccccccccccccccccnhao3cccccccccccccccccccccccccccccccccccccccccccl4tvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr44btkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaxwtm3333333333333333333333333333333333333333333mpg7orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"fe29d4f8-9a30-4d0b-935f-2435bb0dd95c","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fe29d4f8-9a30-4d0b-935f-2435bb0dd95c","choices":[{"delta":{"content":"AcJ"},"index":0}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fe29d4f8-9a30-4d0b-935f-2435bb0dd95c","choices":[{"delta":{"content":"B"},"index":0}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fe29d4f8-9a30-4d0b-935f-2435bb0dd95c","choices":[{"delta":{"content":"FGIKHJ"},"index":0}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fe29d4f8-9a30-4d0b-935f-2435bb0dd95c","choices":[{"delta":{"content":"D"},"index":0}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fe29d4f8-9a30-4d0b-935f-2435bb0dd95c","choices":[{"delta":{"content":" nonG"},"index":0}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fe29d4f8-9a30-4d0b-935f-2435bb0dd95c","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fe29d4f8-9a30-4d0b-935f-2435bb0dd95c","choices":[],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [newline-in-stop stream stop-text]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["BFGIKHJD"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mfedycccccccccccccccccccccccccccccccccccccccccccnhao3cccccccccccccccccccccccccccccccccccccccccccl4tvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr44btkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaxwtm3333333333333333333333333333333333333333333mpg7orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"336ff742-c2dd-4163-a56a-8cea91795e40","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"336ff742-c2dd-4163-a56a-8cea91795e40","choices":[{"delta":{"content":"AcJ"},"index":0}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"336ff742-c2dd-4163-a56a-8cea91795e40","choices":[{"delta":{"content":"B"},"index":0}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"336ff742-c2dd-4163-a56a-8cea91795e40","choices":[{"delta":{"content":"FGIKHJ"},"index":0}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"336ff742-c2dd-4163-a56a-8cea91795e40","choices":[{"delta":{"content":"D"},"index":0}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"336ff742-c2dd-4163-a56a-8cea91795e40","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"336ff742-c2dd-4163-a56a-8cea91795e40","choices":[],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [two-choices-and-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 5, "temperature": 0.1, "n": 2, "stream": false, "messages": [{"role": "user", "content": "nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"1b5dc932-4ccc-4495-9b75-e8792f72ad81","choices":[{"finish_reason":"length","index":0,"message":{"content":"one two END three","role":"assistant"}}],"created":1798515906,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
- stopcheck:
    cells: [two-choices-and-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 5, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"7660c006-a4ed-4e20-9553-4401b4880836","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7660c006-a4ed-4e20-9553-4401b4880836","choices":[{"delta":{"content":"one"},"index":0}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7660c006-a4ed-4e20-9553-4401b4880836","choices":[{"delta":{"content":" two"},"index":0}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7660c006-a4ed-4e20-9553-4401b4880836","choices":[{"delta":{"content":" END"},"index":0}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7660c006-a4ed-4e20-9553-4401b4880836","choices":[{"delta":{"content":" three"},"index":0}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7660c006-a4ed-4e20-9553-4401b4880836","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7660c006-a4ed-4e20-9553-4401b4880836","choices":[],"created":1798515906,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

...
