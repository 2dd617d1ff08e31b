# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-python, protocol: openai-chat, model: scripted, version: 0.3.38, scripted: true, recorded_at: '2026-12-27T11:24:17Z', release: 3}
  exchanges: 16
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
      string: '{"id":"chatcmpl-fb81c9e6-1f7a-4ec1-b750-3ae9c78a3de7","object":"chat.completion","created":1798370714,"model":"scripted","choices":[{"index":0,"message":{"content":"Glad to help.\nCustomer: Thanks a lot","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348}}'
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
      string: '{"id":"chatcmpl-41f05ce2-d52f-4817-b8dc-6fe7acf094d0","object":"chat.completion","created":1798370715,"model":"scripted","choices":[{"index":0,"message":{"content":"Glad to help.","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345}}'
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
        data: {"id": "chatcmpl-34bfb3d6-572d-49a7-9981-af0efc9228f1", "model": "scripted", "created": 1798370715, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-34bfb3d6-572d-49a7-9981-af0efc9228f1", "model": "scripted", "created": 1798370715, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Glad"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-34bfb3d6-572d-49a7-9981-af0efc9228f1", "model": "scripted", "created": 1798370715, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " to"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-34bfb3d6-572d-49a7-9981-af0efc9228f1", "model": "scripted", "created": 1798370715, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " help"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-34bfb3d6-572d-49a7-9981-af0efc9228f1", "model": "scripted", "created": 1798370715, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "."}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-34bfb3d6-572d-49a7-9981-af0efc9228f1", "model": "scripted", "created": 1798370715, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-34bfb3d6-572d-49a7-9981-af0efc9228f1", "model": "scripted", "created": 1798370715, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Customer"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-34bfb3d6-572d-49a7-9981-af0efc9228f1", "model": "scripted", "created": 1798370715, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ":"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-34bfb3d6-572d-49a7-9981-af0efc9228f1", "model": "scripted", "created": 1798370715, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Thanks"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-34bfb3d6-572d-49a7-9981-af0efc9228f1", "model": "scripted", "created": 1798370715, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-34bfb3d6-572d-49a7-9981-af0efc9228f1", "model": "scripted", "created": 1798370715, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " lot"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-34bfb3d6-572d-49a7-9981-af0efc9228f1", "model": "scripted", "created": 1798370715, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-f4542170-4888-4eff-94d7-159a98cec5ad", "model": "scripted", "created": 1798370715, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f4542170-4888-4eff-94d7-159a98cec5ad", "model": "scripted", "created": 1798370715, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Glad"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f4542170-4888-4eff-94d7-159a98cec5ad", "model": "scripted", "created": 1798370715, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " to"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f4542170-4888-4eff-94d7-159a98cec5ad", "model": "scripted", "created": 1798370715, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " help"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f4542170-4888-4eff-94d7-159a98cec5ad", "model": "scripted", "created": 1798370715, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "."}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f4542170-4888-4eff-94d7-159a98cec5ad", "model": "scripted", "created": 1798370715, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f4542170-4888-4eff-94d7-159a98cec5ad", "model": "scripted", "created": 1798370715, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-de604163-899e-49a1-b167-cbe004b36b2e","object":"chat.completion","created":1798370715,"model":"scripted","choices":[{"index":0,"message":{"content":"Noted.\nCustomer care will call you","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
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
      string: '{"id":"chatcmpl-dae3caf3-9aae-40a0-9f23-791150f3402e","object":"chat.completion","created":1798370716,"model":"scripted","choices":[{"index":0,"message":{"content":"Noted.\nCustomer care will call you","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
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
        data: {"id": "chatcmpl-51c4bbf3-66fb-4f47-b172-f872fb9c4f1d", "model": "scripted", "created": 1798370716, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-51c4bbf3-66fb-4f47-b172-f872fb9c4f1d", "model": "scripted", "created": 1798370716, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Noted"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-51c4bbf3-66fb-4f47-b172-f872fb9c4f1d", "model": "scripted", "created": 1798370716, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "."}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-51c4bbf3-66fb-4f47-b172-f872fb9c4f1d", "model": "scripted", "created": 1798370716, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-51c4bbf3-66fb-4f47-b172-f872fb9c4f1d", "model": "scripted", "created": 1798370716, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Customer"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-51c4bbf3-66fb-4f47-b172-f872fb9c4f1d", "model": "scripted", "created": 1798370716, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " care"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-51c4bbf3-66fb-4f47-b172-f872fb9c4f1d", "model": "scripted", "created": 1798370716, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " will"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-51c4bbf3-66fb-4f47-b172-f872fb9c4f1d", "model": "scripted", "created": 1798370716, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " call"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-51c4bbf3-66fb-4f47-b172-f872fb9c4f1d", "model": "scripted", "created": 1798370716, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " you"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-51c4bbf3-66fb-4f47-b172-f872fb9c4f1d", "model": "scripted", "created": 1798370716, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-672d8979-0be0-4756-b513-fb40ab89cb1c", "model": "scripted", "created": 1798370716, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-672d8979-0be0-4756-b513-fb40ab89cb1c", "model": "scripted", "created": 1798370716, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Noted"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-672d8979-0be0-4756-b513-fb40ab89cb1c", "model": "scripted", "created": 1798370716, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "."}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-672d8979-0be0-4756-b513-fb40ab89cb1c", "model": "scripted", "created": 1798370716, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-672d8979-0be0-4756-b513-fb40ab89cb1c", "model": "scripted", "created": 1798370716, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Customer"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-672d8979-0be0-4756-b513-fb40ab89cb1c", "model": "scripted", "created": 1798370716, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " care"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-672d8979-0be0-4756-b513-fb40ab89cb1c", "model": "scripted", "created": 1798370716, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " will"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-672d8979-0be0-4756-b513-fb40ab89cb1c", "model": "scripted", "created": 1798370716, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " call"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-672d8979-0be0-4756-b513-fb40ab89cb1c", "model": "scripted", "created": 1798370716, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " you"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-672d8979-0be0-4756-b513-fb40ab89cb1c", "model": "scripted", "created": 1798370716, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-0d86c14e-89da-43b3-a884-02faf226d61c","object":"chat.completion","created":1798370716,"model":"scripted","choices":[{"index":0,"message":{"content":"f(x)\n```\nThat is all","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}'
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
      string: '{"id":"chatcmpl-24ae9678-cae0-4bfc-9958-f3954d593c38","object":"chat.completion","created":1798370717,"model":"scripted","choices":[{"index":0,"message":{"content":"f(x)","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}'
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
        data: {"id": "chatcmpl-c00e3093-dd7a-4996-9784-1ea410efedbb", "model": "scripted", "created": 1798370717, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c00e3093-dd7a-4996-9784-1ea410efedbb", "model": "scripted", "created": 1798370717, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "f"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c00e3093-dd7a-4996-9784-1ea410efedbb", "model": "scripted", "created": 1798370717, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "("}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c00e3093-dd7a-4996-9784-1ea410efedbb", "model": "scripted", "created": 1798370717, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "x"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c00e3093-dd7a-4996-9784-1ea410efedbb", "model": "scripted", "created": 1798370717, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ")\n`"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c00e3093-dd7a-4996-9784-1ea410efedbb", "model": "scripted", "created": 1798370717, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "``"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c00e3093-dd7a-4996-9784-1ea410efedbb", "model": "scripted", "created": 1798370717, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "\n"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c00e3093-dd7a-4996-9784-1ea410efedbb", "model": "scripted", "created": 1798370717, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "That"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c00e3093-dd7a-4996-9784-1ea410efedbb", "model": "scripted", "created": 1798370717, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " is"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c00e3093-dd7a-4996-9784-1ea410efedbb", "model": "scripted", "created": 1798370717, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " all"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-c00e3093-dd7a-4996-9784-1ea410efedbb", "model": "scripted", "created": 1798370717, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-f36fe7f9-bd11-49c6-9a8e-498184ce589a", "model": "scripted", "created": 1798370717, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f36fe7f9-bd11-49c6-9a8e-498184ce589a", "model": "scripted", "created": 1798370717, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "f"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f36fe7f9-bd11-49c6-9a8e-498184ce589a", "model": "scripted", "created": 1798370717, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "("}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f36fe7f9-bd11-49c6-9a8e-498184ce589a", "model": "scripted", "created": 1798370717, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "x"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f36fe7f9-bd11-49c6-9a8e-498184ce589a", "model": "scripted", "created": 1798370717, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ")"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f36fe7f9-bd11-49c6-9a8e-498184ce589a", "model": "scripted", "created": 1798370717, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
      string: '{"id":"chatcmpl-1cf9054c-edc8-4ce1-a5b5-c7acbbb4970f","object":"chat.completion","created":1798370717,"model":"scripted","choices":[{"index":0,"message":{"content":"<a>42</a></answer> Done","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348}}'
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
      string: '{"id":"chatcmpl-1f00e881-8b1a-4ae4-a18c-45e8ffc1f2b6","object":"chat.completion","created":1798370718,"model":"scripted","choices":[{"index":0,"message":{"content":"<a>42</a>","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}'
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
        data: {"id": "chatcmpl-fc6c27a2-b851-44e1-9508-fab4723f4feb", "model": "scripted", "created": 1798370718, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fc6c27a2-b851-44e1-9508-fab4723f4feb", "model": "scripted", "created": 1798370718, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "<a>"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fc6c27a2-b851-44e1-9508-fab4723f4feb", "model": "scripted", "created": 1798370718, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "4"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fc6c27a2-b851-44e1-9508-fab4723f4feb", "model": "scripted", "created": 1798370718, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "2"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fc6c27a2-b851-44e1-9508-fab4723f4feb", "model": "scripted", "created": 1798370718, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "</"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fc6c27a2-b851-44e1-9508-fab4723f4feb", "model": "scripted", "created": 1798370718, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fc6c27a2-b851-44e1-9508-fab4723f4feb", "model": "scripted", "created": 1798370718, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ">"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fc6c27a2-b851-44e1-9508-fab4723f4feb", "model": "scripted", "created": 1798370718, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "</"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fc6c27a2-b851-44e1-9508-fab4723f4feb", "model": "scripted", "created": 1798370718, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "answer"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fc6c27a2-b851-44e1-9508-fab4723f4feb", "model": "scripted", "created": 1798370718, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ">"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fc6c27a2-b851-44e1-9508-fab4723f4feb", "model": "scripted", "created": 1798370718, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Done"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-fc6c27a2-b851-44e1-9508-fab4723f4feb", "model": "scripted", "created": 1798370718, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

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
        data: {"id": "chatcmpl-37e8b529-7bc7-453a-8d7e-2b0e889b207f", "model": "scripted", "created": 1798370718, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-37e8b529-7bc7-453a-8d7e-2b0e889b207f", "model": "scripted", "created": 1798370718, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "<a>"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-37e8b529-7bc7-453a-8d7e-2b0e889b207f", "model": "scripted", "created": 1798370718, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "4"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-37e8b529-7bc7-453a-8d7e-2b0e889b207f", "model": "scripted", "created": 1798370718, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "2"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-37e8b529-7bc7-453a-8d7e-2b0e889b207f", "model": "scripted", "created": 1798370718, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "</"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-37e8b529-7bc7-453a-8d7e-2b0e889b207f", "model": "scripted", "created": 1798370718, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-37e8b529-7bc7-453a-8d7e-2b0e889b207f", "model": "scripted", "created": 1798370718, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ">"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-37e8b529-7bc7-453a-8d7e-2b0e889b207f", "model": "scripted", "created": 1798370718, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-37e8b529-7bc7-453a-8d7e-2b0e889b207f", "model": "scripted", "created": 1798370718, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

...
