# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: dynamo, protocol: openai-chat, model: scripted, version: 1.6.1 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-27T11:52:24Z', release: 3}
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
      string: '{"id":"chatcmpl-3c94c5ca-b3b0-4b11-868d-71df5673532c","choices":[{"index":0,"message":{"content":"Glad to help.\nCustomer: Thanks a lot","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372351,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-6c3fb997-f930-41c4-8d05-9287565063dd","choices":[{"index":0,"message":{"content":"Glad to help.","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-01d2a7ca-52cc-46f4-9b29-743174b941d4","choices":[{"index":0,"delta":{"content":"Glad","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-01d2a7ca-52cc-46f4-9b29-743174b941d4","choices":[{"index":0,"delta":{"content":" to"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-01d2a7ca-52cc-46f4-9b29-743174b941d4","choices":[{"index":0,"delta":{"content":" help"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-01d2a7ca-52cc-46f4-9b29-743174b941d4","choices":[{"index":0,"delta":{"content":"."},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-01d2a7ca-52cc-46f4-9b29-743174b941d4","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-01d2a7ca-52cc-46f4-9b29-743174b941d4","choices":[{"index":0,"delta":{"content":"Customer"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-01d2a7ca-52cc-46f4-9b29-743174b941d4","choices":[{"index":0,"delta":{"content":":"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-01d2a7ca-52cc-46f4-9b29-743174b941d4","choices":[{"index":0,"delta":{"content":" Thanks"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-01d2a7ca-52cc-46f4-9b29-743174b941d4","choices":[{"index":0,"delta":{"content":" a"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-01d2a7ca-52cc-46f4-9b29-743174b941d4","choices":[{"index":0,"delta":{"content":" lot"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-01d2a7ca-52cc-46f4-9b29-743174b941d4","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-01d2a7ca-52cc-46f4-9b29-743174b941d4","choices":[],"created":1798372352,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-46ade563-2228-44e7-a3a3-6b0ad17e29b2","choices":[{"index":0,"delta":{"content":"Glad","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-46ade563-2228-44e7-a3a3-6b0ad17e29b2","choices":[{"index":0,"delta":{"content":" to"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-46ade563-2228-44e7-a3a3-6b0ad17e29b2","choices":[{"index":0,"delta":{"content":" help"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-46ade563-2228-44e7-a3a3-6b0ad17e29b2","choices":[{"index":0,"delta":{"content":"."},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-46ade563-2228-44e7-a3a3-6b0ad17e29b2","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-46ade563-2228-44e7-a3a3-6b0ad17e29b2","choices":[],"created":1798372352,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-9e710965-5c76-4600-940b-8587f21ddc95","choices":[{"index":0,"message":{"content":"Noted.\nCustomer care will call you","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-6fe137bc-a4d6-4f91-bfc2-49bdfc741b74","choices":[{"index":0,"message":{"content":"Noted.\nCustomer care will call you","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-68f0a3e7-d159-4754-9c8f-18f474b82690","choices":[{"index":0,"delta":{"content":"Noted","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-68f0a3e7-d159-4754-9c8f-18f474b82690","choices":[{"index":0,"delta":{"content":"."},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-68f0a3e7-d159-4754-9c8f-18f474b82690","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-68f0a3e7-d159-4754-9c8f-18f474b82690","choices":[{"index":0,"delta":{"content":"Customer"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-68f0a3e7-d159-4754-9c8f-18f474b82690","choices":[{"index":0,"delta":{"content":" care"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-68f0a3e7-d159-4754-9c8f-18f474b82690","choices":[{"index":0,"delta":{"content":" will"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-68f0a3e7-d159-4754-9c8f-18f474b82690","choices":[{"index":0,"delta":{"content":" call"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-68f0a3e7-d159-4754-9c8f-18f474b82690","choices":[{"index":0,"delta":{"content":" you"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-68f0a3e7-d159-4754-9c8f-18f474b82690","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-68f0a3e7-d159-4754-9c8f-18f474b82690","choices":[],"created":1798372352,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-4ee69b84-29c5-435a-8a68-a5e7404369a3","choices":[{"index":0,"delta":{"content":"Noted","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4ee69b84-29c5-435a-8a68-a5e7404369a3","choices":[{"index":0,"delta":{"content":"."},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4ee69b84-29c5-435a-8a68-a5e7404369a3","choices":[{"index":0,"delta":{"content":"\nCustomer care"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4ee69b84-29c5-435a-8a68-a5e7404369a3","choices":[{"index":0,"delta":{"content":" will"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4ee69b84-29c5-435a-8a68-a5e7404369a3","choices":[{"index":0,"delta":{"content":" call"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4ee69b84-29c5-435a-8a68-a5e7404369a3","choices":[{"index":0,"delta":{"content":" you"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4ee69b84-29c5-435a-8a68-a5e7404369a3","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4ee69b84-29c5-435a-8a68-a5e7404369a3","choices":[],"created":1798372352,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-6319c0f6-15ad-465c-970b-7d607c285871","choices":[{"index":0,"message":{"content":"f(x)\n```\nThat is all","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-26a21f4e-1f0c-464e-a769-e21958dc2e72","choices":[{"index":0,"message":{"content":"f(x)","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-4b182d58-ff57-4c76-b42c-7f3fdedbbf7a","choices":[{"index":0,"delta":{"content":"f","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4b182d58-ff57-4c76-b42c-7f3fdedbbf7a","choices":[{"index":0,"delta":{"content":"("},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4b182d58-ff57-4c76-b42c-7f3fdedbbf7a","choices":[{"index":0,"delta":{"content":"x"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4b182d58-ff57-4c76-b42c-7f3fdedbbf7a","choices":[{"index":0,"delta":{"content":")\n`"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4b182d58-ff57-4c76-b42c-7f3fdedbbf7a","choices":[{"index":0,"delta":{"content":"``"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4b182d58-ff57-4c76-b42c-7f3fdedbbf7a","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4b182d58-ff57-4c76-b42c-7f3fdedbbf7a","choices":[{"index":0,"delta":{"content":"That"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4b182d58-ff57-4c76-b42c-7f3fdedbbf7a","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4b182d58-ff57-4c76-b42c-7f3fdedbbf7a","choices":[{"index":0,"delta":{"content":" all"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4b182d58-ff57-4c76-b42c-7f3fdedbbf7a","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4b182d58-ff57-4c76-b42c-7f3fdedbbf7a","choices":[],"created":1798372352,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-adfc0667-117a-428e-922e-33bc1606cda5","choices":[{"index":0,"delta":{"content":"f","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-adfc0667-117a-428e-922e-33bc1606cda5","choices":[{"index":0,"delta":{"content":"("},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-adfc0667-117a-428e-922e-33bc1606cda5","choices":[{"index":0,"delta":{"content":"x"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-adfc0667-117a-428e-922e-33bc1606cda5","choices":[{"index":0,"delta":{"content":")"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-adfc0667-117a-428e-922e-33bc1606cda5","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-adfc0667-117a-428e-922e-33bc1606cda5","choices":[],"created":1798372352,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-4c781529-ee7b-4746-bad7-5d03f73c08a3","choices":[{"index":0,"message":{"content":"<a>42</a></answer> Done","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-b6989abf-e83b-4a81-ac49-fdb009302b82","choices":[{"index":0,"message":{"content":"<a>42</a>","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-ccb6d971-666d-48bd-98f6-032cdae98126","choices":[{"index":0,"delta":{"content":"<a>","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ccb6d971-666d-48bd-98f6-032cdae98126","choices":[{"index":0,"delta":{"content":"4"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ccb6d971-666d-48bd-98f6-032cdae98126","choices":[{"index":0,"delta":{"content":"2"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ccb6d971-666d-48bd-98f6-032cdae98126","choices":[{"index":0,"delta":{"content":"</a"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ccb6d971-666d-48bd-98f6-032cdae98126","choices":[{"index":0,"delta":{"content":">"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ccb6d971-666d-48bd-98f6-032cdae98126","choices":[{"index":0,"delta":{"content":"</answer"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ccb6d971-666d-48bd-98f6-032cdae98126","choices":[{"index":0,"delta":{"content":">"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ccb6d971-666d-48bd-98f6-032cdae98126","choices":[{"index":0,"delta":{"content":" Done"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ccb6d971-666d-48bd-98f6-032cdae98126","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ccb6d971-666d-48bd-98f6-032cdae98126","choices":[],"created":1798372352,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":11,"total_tokens":349,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-106898e2-634c-4aa9-b5e6-36ac2bd77349","choices":[{"index":0,"delta":{"content":"<a>","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-106898e2-634c-4aa9-b5e6-36ac2bd77349","choices":[{"index":0,"delta":{"content":"4"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-106898e2-634c-4aa9-b5e6-36ac2bd77349","choices":[{"index":0,"delta":{"content":"2"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-106898e2-634c-4aa9-b5e6-36ac2bd77349","choices":[{"index":0,"delta":{"content":"</a>"},"finish_reason":null,"logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-106898e2-634c-4aa9-b5e6-36ac2bd77349","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372352,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-106898e2-634c-4aa9-b5e6-36ac2bd77349","choices":[],"created":1798372352,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

...
