# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-python, protocol: openai-chat, model: scripted, version: 0.3.38, scripted: true, recorded_at: '2026-12-27T11:24:17Z', release: 3}
  exchanges: 8
  cells:
    match-billed whole:
      fingerprint: c9b41f52ddbe
      recording: 0
      way: scripted
      stops:
      - [<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-]
    match-billed stream:
      fingerprint: c9b41f52ddbe
      recording: 0
      way: scripted
      stops:
      - [<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-]
    logprobs whole:
      fingerprint: e01af9d2c133
      recording: 0
      way: scripted
      stops:
      - [END]
    logprobs stream:
      fingerprint: e01af9d2c133
      recording: 0
      way: scripted
      stops:
      - [END]
interactions:
- stopcheck:
    cells: [match-billed whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-8333f83a-5356-4b14-9404-754e9aa15caf","object":"chat.completion","created":1798370708,"model":"scripted","choices":[{"index":0,"message":{"content":"alpha<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-6>> and then the text goes on for a good while after the stop has come","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":21,"total_tokens":359}}'
- stopcheck:
    cells: [match-billed whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-39a6115b-9176-4faa-b0e3-90bfaee816d4","object":"chat.completion","created":1798370709,"model":"scripted","choices":[{"index":0,"message":{"content":"alpha","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}'
- stopcheck:
    cells: [match-billed stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-5f85b7dc-fd2c-4527-b604-a2f3e05fe128", "model": "scripted", "created": 1798370709, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5f85b7dc-fd2c-4527-b604-a2f3e05fe128", "model": "scripted", "created": 1798370709, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "alpha<<"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5f85b7dc-fd2c-4527-b604-a2f3e05fe128", "model": "scripted", "created": 1798370709, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "1-2-3-4"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5f85b7dc-fd2c-4527-b604-a2f3e05fe128", "model": "scripted", "created": 1798370709, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "-5-6-7-"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5f85b7dc-fd2c-4527-b604-a2f3e05fe128", "model": "scripted", "created": 1798370709, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "8-9-0-1"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5f85b7dc-fd2c-4527-b604-a2f3e05fe128", "model": "scripted", "created": 1798370709, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "-2-3-4-"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5f85b7dc-fd2c-4527-b604-a2f3e05fe128", "model": "scripted", "created": 1798370709, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "5-6>>"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5f85b7dc-fd2c-4527-b604-a2f3e05fe128", "model": "scripted", "created": 1798370709, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5f85b7dc-fd2c-4527-b604-a2f3e05fe128", "model": "scripted", "created": 1798370709, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " then"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5f85b7dc-fd2c-4527-b604-a2f3e05fe128", "model": "scripted", "created": 1798370709, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5f85b7dc-fd2c-4527-b604-a2f3e05fe128", "model": "scripted", "created": 1798370709, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " text"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5f85b7dc-fd2c-4527-b604-a2f3e05fe128", "model": "scripted", "created": 1798370709, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " goes"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5f85b7dc-fd2c-4527-b604-a2f3e05fe128", "model": "scripted", "created": 1798370709, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " on"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5f85b7dc-fd2c-4527-b604-a2f3e05fe128", "model": "scripted", "created": 1798370709, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " for"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5f85b7dc-fd2c-4527-b604-a2f3e05fe128", "model": "scripted", "created": 1798370709, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5f85b7dc-fd2c-4527-b604-a2f3e05fe128", "model": "scripted", "created": 1798370709, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " good"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5f85b7dc-fd2c-4527-b604-a2f3e05fe128", "model": "scripted", "created": 1798370709, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " while"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5f85b7dc-fd2c-4527-b604-a2f3e05fe128", "model": "scripted", "created": 1798370709, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " after"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5f85b7dc-fd2c-4527-b604-a2f3e05fe128", "model": "scripted", "created": 1798370709, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " the"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5f85b7dc-fd2c-4527-b604-a2f3e05fe128", "model": "scripted", "created": 1798370709, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " stop"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5f85b7dc-fd2c-4527-b604-a2f3e05fe128", "model": "scripted", "created": 1798370709, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " has"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5f85b7dc-fd2c-4527-b604-a2f3e05fe128", "model": "scripted", "created": 1798370709, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " come"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5f85b7dc-fd2c-4527-b604-a2f3e05fe128", "model": "scripted", "created": 1798370709, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [match-billed stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-075ed83b-473c-411a-909b-9f2bfad58d34", "model": "scripted", "created": 1798370709, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-075ed83b-473c-411a-909b-9f2bfad58d34", "model": "scripted", "created": 1798370709, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "alpha"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-075ed83b-473c-411a-909b-9f2bfad58d34", "model": "scripted", "created": 1798370709, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [logprobs whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tejd6nccccccccccccccccccccccccccccccccccccccccccnwyotvccccccccccccccccccccccccccccccccccccccccccdasvwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttou333333333333333333333333333333333333333333miu7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-bef8df3e-8f43-4a93-b67a-84986b538311","object":"chat.completion","created":1798370710,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello,END of it","role":"assistant"},"logprobs":{"content":[{"token":"Hello","logprob":0.0,"bytes":null,"top_logprobs":[{"token":"Hello","logprob":0.0,"bytes":null}]},{"token":",","logprob":0.0,"bytes":null,"top_logprobs":[{"token":",","logprob":0.0,"bytes":null}]},{"token":"EN","logprob":0.0,"bytes":null,"top_logprobs":[{"token":"EN","logprob":0.0,"bytes":null}]},{"token":"D","logprob":0.0,"bytes":null,"top_logprobs":[{"token":"D","logprob":0.0,"bytes":null}]},{"token":" of","logprob":0.0,"bytes":null,"top_logprobs":[{"token":" of","logprob":0.0,"bytes":null}]},{"token":" it","logprob":0.0,"bytes":null,"top_logprobs":[{"token":" it","logprob":0.0,"bytes":null}]}],"refusal":null},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}'
- stopcheck:
    cells: [logprobs whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tejd6nccccccccccccccccccccccccccccccccccccccccccnwyotvccccccccccccccccccccccccccccccccccccccccccdasvwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttou333333333333333333333333333333333333333333miu7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-6c946dd0-6706-4e88-895d-da1eef21f589","object":"chat.completion","created":1798370710,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello,","role":"assistant"},"logprobs":{"content":[{"token":"Hello","logprob":0.0,"bytes":null,"top_logprobs":[{"token":"Hello","logprob":0.0,"bytes":null}]},{"token":",","logprob":0.0,"bytes":null,"top_logprobs":[{"token":",","logprob":0.0,"bytes":null}]},{"token":"EN","logprob":0.0,"bytes":null,"top_logprobs":[{"token":"EN","logprob":0.0,"bytes":null}]},{"token":"D","logprob":0.0,"bytes":null,"top_logprobs":[{"token":"D","logprob":0.0,"bytes":null}]}],"refusal":null},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [logprobs stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tejd6nccccccccccccccccccccccccccccccccccccccccccnwyotvccccccccccccccccccccccccccccccccccccccccccdasvwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttou333333333333333333333333333333333333333333miu7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-998a64bf-1720-4c02-867c-b937aa197219", "model": "scripted", "created": 1798370710, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-998a64bf-1720-4c02-867c-b937aa197219", "model": "scripted", "created": 1798370710, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": {"content": [{"token": "Hello", "bytes": null, "logprob": 0.0, "top_logprobs": [{"token": "Hello", "logprob": 0.0, "bytes": null}]}], "refusal": null}, "finish_reason": null}]}

        data: {"id": "chatcmpl-998a64bf-1720-4c02-867c-b937aa197219", "model": "scripted", "created": 1798370710, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": {"content": [{"token": ",", "bytes": null, "logprob": 0.0, "top_logprobs": [{"token": ",", "logprob": 0.0, "bytes": null}]}], "refusal": null}, "finish_reason": null}]}

        data: {"id": "chatcmpl-998a64bf-1720-4c02-867c-b937aa197219", "model": "scripted", "created": 1798370710, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "EN"}, "logprobs": {"content": [{"token": "EN", "bytes": null, "logprob": 0.0, "top_logprobs": [{"token": "EN", "logprob": 0.0, "bytes": null}]}], "refusal": null}, "finish_reason": null}]}

        data: {"id": "chatcmpl-998a64bf-1720-4c02-867c-b937aa197219", "model": "scripted", "created": 1798370710, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "D"}, "logprobs": {"content": [{"token": "D", "bytes": null, "logprob": 0.0, "top_logprobs": [{"token": "D", "logprob": 0.0, "bytes": null}]}], "refusal": null}, "finish_reason": null}]}

        data: {"id": "chatcmpl-998a64bf-1720-4c02-867c-b937aa197219", "model": "scripted", "created": 1798370710, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " of"}, "logprobs": {"content": [{"token": " of", "bytes": null, "logprob": 0.0, "top_logprobs": [{"token": " of", "logprob": 0.0, "bytes": null}]}], "refusal": null}, "finish_reason": null}]}

        data: {"id": "chatcmpl-998a64bf-1720-4c02-867c-b937aa197219", "model": "scripted", "created": 1798370710, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " it"}, "logprobs": {"content": [{"token": " it", "bytes": null, "logprob": 0.0, "top_logprobs": [{"token": " it", "logprob": 0.0, "bytes": null}]}], "refusal": null}, "finish_reason": null}]}

        data: {"id": "chatcmpl-998a64bf-1720-4c02-867c-b937aa197219", "model": "scripted", "created": 1798370710, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [logprobs stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tejd6nccccccccccccccccccccccccccccccccccccccccccnwyotvccccccccccccccccccccccccccccccccccccccccccdasvwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttou333333333333333333333333333333333333333333miu7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-ff62c1ee-7c37-4db3-ac4b-f6535cef97dc", "model": "scripted", "created": 1798370711, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ff62c1ee-7c37-4db3-ac4b-f6535cef97dc", "model": "scripted", "created": 1798370711, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": {"content": [{"token": "Hello", "bytes": null, "logprob": 0.0, "top_logprobs": [{"token": "Hello", "logprob": 0.0, "bytes": null}]}], "refusal": null}, "finish_reason": null}]}

        data: {"id": "chatcmpl-ff62c1ee-7c37-4db3-ac4b-f6535cef97dc", "model": "scripted", "created": 1798370711, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": {"content": [{"token": ",", "bytes": null, "logprob": 0.0, "top_logprobs": [{"token": ",", "logprob": 0.0, "bytes": null}]}], "refusal": null}, "finish_reason": null}]}

        data: {"id": "chatcmpl-ff62c1ee-7c37-4db3-ac4b-f6535cef97dc", "model": "scripted", "created": 1798370711, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": {"content": [{"token": "EN", "bytes": null, "logprob": 0.0, "top_logprobs": [{"token": "EN", "logprob": 0.0, "bytes": null}]}], "refusal": null}, "finish_reason": null}]}

        data: {"id": "chatcmpl-ff62c1ee-7c37-4db3-ac4b-f6535cef97dc", "model": "scripted", "created": 1798370711, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

...
