# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-python, protocol: openai-chat, model: scripted, version: 0.3.16, scripted: true, recorded_at: '2026-12-25T21:36:15Z'}
  cells:
    speaker-turn whole:
      fingerprint: c67c79fdd4fc
      recording: 0
      way: scripted
      stops:
      - - "\nCustomer:"
    speaker-turn stream:
      fingerprint: c67c79fdd4fc
      recording: 0
      way: scripted
      stops:
      - - "\nCustomer:"
    speaker-mentioned whole:
      fingerprint: 63cf39b9890f
      recording: 0
      way: scripted
      stops:
      - - "\nCustomer:"
    speaker-mentioned stream:
      fingerprint: 63cf39b9890f
      recording: 0
      way: scripted
      stops:
      - - "\nCustomer:"
    closing-fence whole:
      fingerprint: 02c7558b5a09
      recording: 0
      way: scripted
      stops:
      - - "\n```"
    closing-fence stream:
      fingerprint: 02c7558b5a09
      recording: 0
      way: scripted
      stops:
      - - "\n```"
    closing-tag whole:
      fingerprint: d9d230da5c6d
      recording: 0
      way: scripted
      stops:
      - [</answer>]
    closing-tag stream:
      fingerprint: d9d230da5c6d
      recording: 0
      way: scripted
      stops:
      - [</answer>]
interactions:
- stopcheck:
    cells: [speaker-turn whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5fpkzygbt6ccccccccccccccccccccccccccccccccccccccc3vryz4ffcccccccccccccccccccccccccccccccccccccccz563rybagjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2b2juoyclkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbynl33t2d6p33333333333333333333333333333333333333xciga7tj6nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-31a01302-2bbd-4c2e-a2f5-83a67379c72b","object":"chat.completion","created":1798234579,"model":"scripted","choices":[{"index":0,"message":{"content":"Glad to help.\nCustomer: Thanks a lot","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348}}'
- stopcheck:
    cells: [speaker-turn whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nCustomer:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5fpkzygbt6ccccccccccccccccccccccccccccccccccccccc3vryz4ffcccccccccccccccccccccccccccccccccccccccz563rybagjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2b2juoyclkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbynl33t2d6p33333333333333333333333333333333333333xciga7tj6nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-4a2b51f2-26ca-474f-b2d9-26e0fecb76ab","object":"chat.completion","created":1798234579,"model":"scripted","choices":[{"index":0,"message":{"content":"Glad to help.","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345}}'
- stopcheck:
    cells: [speaker-turn stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5fpkzygbt6ccccccccccccccccccccccccccccccccccccccc3vryz4ffcccccccccccccccccccccccccccccccccccccccz563rybagjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2b2juoyclkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbynl33t2d6p33333333333333333333333333333333333333xciga7tj6nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-b2b9d291-80ee-40fc-9de9-4706c3faf9b4", "model": "scripted", "created": 1798234579, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b2b9d291-80ee-40fc-9de9-4706c3faf9b4", "model": "scripted", "created": 1798234579, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Glad"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b2b9d291-80ee-40fc-9de9-4706c3faf9b4", "model": "scripted", "created": 1798234579, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " to"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b2b9d291-80ee-40fc-9de9-4706c3faf9b4", "model": "scripted", "created": 1798234579, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " help"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b2b9d291-80ee-40fc-9de9-4706c3faf9b4", "model": "scripted", "created": 1798234579, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "."}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b2b9d291-80ee-40fc-9de9-4706c3faf9b4", "model": "scripted", "created": 1798234579, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b2b9d291-80ee-40fc-9de9-4706c3faf9b4", "model": "scripted", "created": 1798234579, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Customer"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b2b9d291-80ee-40fc-9de9-4706c3faf9b4", "model": "scripted", "created": 1798234579, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ":"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b2b9d291-80ee-40fc-9de9-4706c3faf9b4", "model": "scripted", "created": 1798234579, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Thanks"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b2b9d291-80ee-40fc-9de9-4706c3faf9b4", "model": "scripted", "created": 1798234579, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b2b9d291-80ee-40fc-9de9-4706c3faf9b4", "model": "scripted", "created": 1798234579, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " lot"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b2b9d291-80ee-40fc-9de9-4706c3faf9b4", "model": "scripted", "created": 1798234579, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [speaker-turn stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nCustomer:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5fpkzygbt6ccccccccccccccccccccccccccccccccccccccc3vryz4ffcccccccccccccccccccccccccccccccccccccccz563rybagjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2b2juoyclkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbynl33t2d6p33333333333333333333333333333333333333xciga7tj6nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-d2cf0a95-bfa6-47a5-8190-cec762846ced", "model": "scripted", "created": 1798234579, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d2cf0a95-bfa6-47a5-8190-cec762846ced", "model": "scripted", "created": 1798234579, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Glad"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d2cf0a95-bfa6-47a5-8190-cec762846ced", "model": "scripted", "created": 1798234579, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " to"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d2cf0a95-bfa6-47a5-8190-cec762846ced", "model": "scripted", "created": 1798234579, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " help"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d2cf0a95-bfa6-47a5-8190-cec762846ced", "model": "scripted", "created": 1798234579, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "."}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d2cf0a95-bfa6-47a5-8190-cec762846ced", "model": "scripted", "created": 1798234579, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-d2cf0a95-bfa6-47a5-8190-cec762846ced", "model": "scripted", "created": 1798234579, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [speaker-mentioned whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ikzy6jvdcccccccccccccccccccccccccccccccccccccccc2ryzhx57ccccccccccccccccccccccccccccccccccccccccs3ryqaj7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4juo5qivbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbe33tn5rf3333333333333333333333333333333333333333oga7gidrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-03c7686d-40aa-4f28-b3cf-fd5d5da0fb26","object":"chat.completion","created":1798234579,"model":"scripted","choices":[{"index":0,"message":{"content":"Noted.\nCustomer care will call you","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
- stopcheck:
    cells: [speaker-mentioned whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nCustomer:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ikzy6jvdcccccccccccccccccccccccccccccccccccccccc2ryzhx57ccccccccccccccccccccccccccccccccccccccccs3ryqaj7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4juo5qivbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbe33tn5rf3333333333333333333333333333333333333333oga7gidrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-1fc978e8-fa44-4e36-b92b-20910eb70f7b","object":"chat.completion","created":1798234579,"model":"scripted","choices":[{"index":0,"message":{"content":"Noted.\nCustomer care will call you","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
- stopcheck:
    cells: [speaker-mentioned stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ikzy6jvdcccccccccccccccccccccccccccccccccccccccc2ryzhx57ccccccccccccccccccccccccccccccccccccccccs3ryqaj7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4juo5qivbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbe33tn5rf3333333333333333333333333333333333333333oga7gidrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-5a7ba542-628a-410d-9694-8672f73e1e86", "model": "scripted", "created": 1798234579, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5a7ba542-628a-410d-9694-8672f73e1e86", "model": "scripted", "created": 1798234579, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Noted"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5a7ba542-628a-410d-9694-8672f73e1e86", "model": "scripted", "created": 1798234579, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "."}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5a7ba542-628a-410d-9694-8672f73e1e86", "model": "scripted", "created": 1798234579, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5a7ba542-628a-410d-9694-8672f73e1e86", "model": "scripted", "created": 1798234579, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Customer"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5a7ba542-628a-410d-9694-8672f73e1e86", "model": "scripted", "created": 1798234579, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " care"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5a7ba542-628a-410d-9694-8672f73e1e86", "model": "scripted", "created": 1798234579, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " will"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5a7ba542-628a-410d-9694-8672f73e1e86", "model": "scripted", "created": 1798234579, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " call"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5a7ba542-628a-410d-9694-8672f73e1e86", "model": "scripted", "created": 1798234579, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " you"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5a7ba542-628a-410d-9694-8672f73e1e86", "model": "scripted", "created": 1798234579, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [speaker-mentioned stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nCustomer:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ikzy6jvdcccccccccccccccccccccccccccccccccccccccc2ryzhx57ccccccccccccccccccccccccccccccccccccccccs3ryqaj7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4juo5qivbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbe33tn5rf3333333333333333333333333333333333333333oga7gidrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-4bbae460-0204-4c67-a402-7de71c1afd71", "model": "scripted", "created": 1798234579, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4bbae460-0204-4c67-a402-7de71c1afd71", "model": "scripted", "created": 1798234579, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Noted"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4bbae460-0204-4c67-a402-7de71c1afd71", "model": "scripted", "created": 1798234579, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "."}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4bbae460-0204-4c67-a402-7de71c1afd71", "model": "scripted", "created": 1798234579, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4bbae460-0204-4c67-a402-7de71c1afd71", "model": "scripted", "created": 1798234579, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Customer"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4bbae460-0204-4c67-a402-7de71c1afd71", "model": "scripted", "created": 1798234579, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " care"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4bbae460-0204-4c67-a402-7de71c1afd71", "model": "scripted", "created": 1798234579, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " will"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4bbae460-0204-4c67-a402-7de71c1afd71", "model": "scripted", "created": 1798234579, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " call"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4bbae460-0204-4c67-a402-7de71c1afd71", "model": "scripted", "created": 1798234579, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " you"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-4bbae460-0204-4c67-a402-7de71c1afd71", "model": "scripted", "created": 1798234579, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [closing-fence whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ilcnczobjcccccccccccccccccccccccccccccccccccccccgnsqiynpvcccccccccccccccccccccccccccccccccccccccemfgbrq7nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xcmxup3sbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxnz3ylv333333333333333333333333333333333333333szw4cahulrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-22fb35a7-a771-4617-ab71-112dbca47885","object":"chat.completion","created":1798234579,"model":"scripted","choices":[{"index":0,"message":{"content":"f(x)\n```\nThat is all","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}'
- stopcheck:
    cells: [closing-fence whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n```"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ilcnczobjcccccccccccccccccccccccccccccccccccccccgnsqiynpvcccccccccccccccccccccccccccccccccccccccemfgbrq7nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xcmxup3sbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxnz3ylv333333333333333333333333333333333333333szw4cahulrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-2a00d6d6-9c6e-486f-bc24-484d26fcc8ad","object":"chat.completion","created":1798234580,"model":"scripted","choices":[{"index":0,"message":{"content":"f(x)","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}'
- stopcheck:
    cells: [closing-fence stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ilcnczobjcccccccccccccccccccccccccccccccccccccccgnsqiynpvcccccccccccccccccccccccccccccccccccccccemfgbrq7nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xcmxup3sbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxnz3ylv333333333333333333333333333333333333333szw4cahulrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-f10230d2-95f6-40d0-95cb-022ef4565884", "model": "scripted", "created": 1798234580, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f10230d2-95f6-40d0-95cb-022ef4565884", "model": "scripted", "created": 1798234580, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "f"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f10230d2-95f6-40d0-95cb-022ef4565884", "model": "scripted", "created": 1798234580, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "("}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f10230d2-95f6-40d0-95cb-022ef4565884", "model": "scripted", "created": 1798234580, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "x"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f10230d2-95f6-40d0-95cb-022ef4565884", "model": "scripted", "created": 1798234580, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ")\n`"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f10230d2-95f6-40d0-95cb-022ef4565884", "model": "scripted", "created": 1798234580, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "``"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f10230d2-95f6-40d0-95cb-022ef4565884", "model": "scripted", "created": 1798234580, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f10230d2-95f6-40d0-95cb-022ef4565884", "model": "scripted", "created": 1798234580, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "That"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f10230d2-95f6-40d0-95cb-022ef4565884", "model": "scripted", "created": 1798234580, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " is"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f10230d2-95f6-40d0-95cb-022ef4565884", "model": "scripted", "created": 1798234580, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " all"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f10230d2-95f6-40d0-95cb-022ef4565884", "model": "scripted", "created": 1798234580, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [closing-fence stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n```"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ilcnczobjcccccccccccccccccccccccccccccccccccccccgnsqiynpvcccccccccccccccccccccccccccccccccccccccemfgbrq7nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xcmxup3sbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxnz3ylv333333333333333333333333333333333333333szw4cahulrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-762b38cb-40a7-4e9a-9ccf-772e9665f7fd", "model": "scripted", "created": 1798234580, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-762b38cb-40a7-4e9a-9ccf-772e9665f7fd", "model": "scripted", "created": 1798234580, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "f"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-762b38cb-40a7-4e9a-9ccf-772e9665f7fd", "model": "scripted", "created": 1798234580, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "("}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-762b38cb-40a7-4e9a-9ccf-772e9665f7fd", "model": "scripted", "created": 1798234580, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "x"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-762b38cb-40a7-4e9a-9ccf-772e9665f7fd", "model": "scripted", "created": 1798234580, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ")"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-762b38cb-40a7-4e9a-9ccf-772e9665f7fd", "model": "scripted", "created": 1798234580, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [closing-tag whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sx2ws7wa7acccccccccccccccccccccccccccccccccccccc73r3iq32qgccccccccccccccccccccccccccccccccccccccg5xva7vl7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqeggpmgkmtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboshfjlf3lo333333333333333333333333333333333333337fkvfrvgrjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-d028c4e1-4c06-4bb1-a0e1-fccf888b9ef3","object":"chat.completion","created":1798234580,"model":"scripted","choices":[{"index":0,"message":{"content":"<a>42</a></answer> Done","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348}}'
- stopcheck:
    cells: [closing-tag whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["</answer>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sx2ws7wa7acccccccccccccccccccccccccccccccccccccc73r3iq32qgccccccccccccccccccccccccccccccccccccccg5xva7vl7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqeggpmgkmtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboshfjlf3lo333333333333333333333333333333333333337fkvfrvgrjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-08572724-1280-4be3-8330-46c83b832704","object":"chat.completion","created":1798234580,"model":"scripted","choices":[{"index":0,"message":{"content":"<a>42</a>","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}'
- stopcheck:
    cells: [closing-tag stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sx2ws7wa7acccccccccccccccccccccccccccccccccccccc73r3iq32qgccccccccccccccccccccccccccccccccccccccg5xva7vl7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqeggpmgkmtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboshfjlf3lo333333333333333333333333333333333333337fkvfrvgrjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-29128d83-afe3-46e7-ada7-97295003b232", "model": "scripted", "created": 1798234580, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-29128d83-afe3-46e7-ada7-97295003b232", "model": "scripted", "created": 1798234580, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "<a>"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-29128d83-afe3-46e7-ada7-97295003b232", "model": "scripted", "created": 1798234580, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "4"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-29128d83-afe3-46e7-ada7-97295003b232", "model": "scripted", "created": 1798234580, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "2"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-29128d83-afe3-46e7-ada7-97295003b232", "model": "scripted", "created": 1798234580, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "</"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-29128d83-afe3-46e7-ada7-97295003b232", "model": "scripted", "created": 1798234580, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-29128d83-afe3-46e7-ada7-97295003b232", "model": "scripted", "created": 1798234580, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ">"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-29128d83-afe3-46e7-ada7-97295003b232", "model": "scripted", "created": 1798234580, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "</"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-29128d83-afe3-46e7-ada7-97295003b232", "model": "scripted", "created": 1798234580, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "answer"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-29128d83-afe3-46e7-ada7-97295003b232", "model": "scripted", "created": 1798234580, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ">"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-29128d83-afe3-46e7-ada7-97295003b232", "model": "scripted", "created": 1798234580, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Done"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-29128d83-afe3-46e7-ada7-97295003b232", "model": "scripted", "created": 1798234580, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [closing-tag stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["</answer>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sx2ws7wa7acccccccccccccccccccccccccccccccccccccc73r3iq32qgccccccccccccccccccccccccccccccccccccccg5xva7vl7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqeggpmgkmtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboshfjlf3lo333333333333333333333333333333333333337fkvfrvgrjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-6d204929-e8dc-42dc-a6a0-85dae27523df", "model": "scripted", "created": 1798234580, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6d204929-e8dc-42dc-a6a0-85dae27523df", "model": "scripted", "created": 1798234580, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "<a>"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6d204929-e8dc-42dc-a6a0-85dae27523df", "model": "scripted", "created": 1798234580, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "4"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6d204929-e8dc-42dc-a6a0-85dae27523df", "model": "scripted", "created": 1798234580, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "2"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6d204929-e8dc-42dc-a6a0-85dae27523df", "model": "scripted", "created": 1798234580, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "</"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6d204929-e8dc-42dc-a6a0-85dae27523df", "model": "scripted", "created": 1798234580, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6d204929-e8dc-42dc-a6a0-85dae27523df", "model": "scripted", "created": 1798234580, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ">"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6d204929-e8dc-42dc-a6a0-85dae27523df", "model": "scripted", "created": 1798234580, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-6d204929-e8dc-42dc-a6a0-85dae27523df", "model": "scripted", "created": 1798234580, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

...
