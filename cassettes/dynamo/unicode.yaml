# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: dynamo, protocol: openai-chat, model: scripted, version: 1.6.1 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-27T11:52:24Z', release: 3}
  exchanges: 52
  cells:
    cjk-stop whole:
      fingerprint: 52b4c1a7f679
      recording: 0
      way: scripted
      stops:
      - [終]
    cjk-stop stream:
      fingerprint: 52b4c1a7f679
      recording: 0
      way: scripted
      stops:
      - [終]
    emoji-stop whole:
      fingerprint: 328778f01ae7
      recording: 0
      way: scripted
      stops:
      - ["\U0001F30A"]
    emoji-stop stream:
      fingerprint: 328778f01ae7
      recording: 0
      way: scripted
      stops:
      - ["\U0001F30A"]
    stop-split-in-bytes whole:
      fingerprint: 89ead545d803
      recording: 0
      way: scripted
      stops:
      - [終]
    stop-split-in-bytes stream:
      fingerprint: 89ead545d803
      recording: 0
      way: scripted
      stops:
      - [終]
    shared-lead-bytes whole:
      fingerprint: 4ac07aea8a26
      recording: 0
      way: scripted
      stops:
      - [組]
    shared-lead-bytes stream:
      fingerprint: 4ac07aea8a26
      recording: 0
      way: scripted
      stops:
      - [組]
    split-character-before-match whole:
      fingerprint: 87acf9768950
      recording: 0
      way: scripted
      stops:
      - [b]
    split-character-before-match stream:
      fingerprint: 87acf9768950
      recording: 0
      way: scripted
      stops:
      - [b]
    character-and-stop-in-one-token whole:
      fingerprint: 8a7ba6dd9bb5
      recording: 0
      way: scripted
      stops:
      - [END]
    character-and-stop-in-one-token stream:
      fingerprint: 8a7ba6dd9bb5
      recording: 0
      way: scripted
      stops:
      - [END]
    match-then-half-character whole:
      fingerprint: 2d352af32893
      recording: 0
      way: scripted
      stops:
      - [END]
    match-then-half-character stream:
      fingerprint: 2d352af32893
      recording: 0
      way: scripted
      stops:
      - [END]
    offsets-in-characters whole:
      fingerprint: 6a0c63724f4e
      recording: 0
      way: scripted
      stops:
      - [END]
    offsets-in-characters stream:
      fingerprint: 6a0c63724f4e
      recording: 0
      way: scripted
      stops:
      - [END]
    holdback-between-bytes whole:
      fingerprint: c86636ee86ea
      recording: 0
      way: scripted
      stops:
      - [END]
    holdback-between-bytes stream:
      fingerprint: c86636ee86ea
      recording: 0
      way: scripted
      stops:
      - [END]
    wide-prefix-held whole:
      fingerprint: 57768b98a034
      recording: 0
      way: scripted
      stops:
      - [終了]
    wide-prefix-held stream:
      fingerprint: 57768b98a034
      recording: 0
      way: scripted
      stops:
      - [終了]
    opens-with-half-character whole:
      fingerprint: b47e64019fe0
      recording: 0
      way: scripted
      stops:
      - [END]
    opens-with-half-character stream:
      fingerprint: b47e64019fe0
      recording: 0
      way: scripted
      stops:
      - [END]
    limit-inside-character whole:
      fingerprint: 7efd15e67adf
      recording: 0
      way: scripted
      stops:
      - [END]
    limit-inside-character stream:
      fingerprint: 7efd15e67adf
      recording: 0
      way: scripted
      stops:
      - [END]
    not-normalised whole:
      fingerprint: a289c69a6a73
      recording: 0
      way: scripted
      stops:
      - [café]
    not-normalised stream:
      fingerprint: a289c69a6a73
      recording: 0
      way: scripted
      stops:
      - [café]
    line-separator whole:
      fingerprint: 823d5cc2791a
      recording: 0
      way: scripted
      stops:
      - - "\Lc"
    line-separator stream:
      fingerprint: 823d5cc2791a
      recording: 0
      way: scripted
      stops:
      - - "\Lc"
interactions:
- stopcheck:
    cells: [cjk-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7vk7ccccccccccccccccccccccccccccccccccccccccccccwgtccccccccccccccccccccccccccccccccccccccccccccc23egrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvp6obbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfvom33333333333333333333333333333333333333333333jua3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-05fd6cdf-ad60-4635-a906-f51dd49871a9","choices":[{"index":0,"message":{"content":"こんにちは終わりです","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372361,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [cjk-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["終"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7vk7ccccccccccccccccccccccccccccccccccccccccccccwgtccccccccccccccccccccccccccccccccccccccccccccc23egrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvp6obbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfvom33333333333333333333333333333333333333333333jua3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-8b3473b3-10e5-44cd-aa18-1916323117d5","choices":[{"index":0,"message":{"content":"こんにちは","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372361,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [cjk-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7vk7ccccccccccccccccccccccccccccccccccccccccccccwgtccccccccccccccccccccccccccccccccccccccccccccc23egrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvp6obbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfvom33333333333333333333333333333333333333333333jua3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-915157a7-476f-409f-9b4b-864e09a9d973","choices":[{"index":0,"delta":{"content":"こんにちは","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372361,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-915157a7-476f-409f-9b4b-864e09a9d973","choices":[{"index":0,"delta":{"content":"終"},"finish_reason":null,"logprobs":null}],"created":1798372361,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-915157a7-476f-409f-9b4b-864e09a9d973","choices":[{"index":0,"delta":{"content":"わり"},"finish_reason":null,"logprobs":null}],"created":1798372361,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-915157a7-476f-409f-9b4b-864e09a9d973","choices":[{"index":0,"delta":{"content":"です"},"finish_reason":null,"logprobs":null}],"created":1798372361,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-915157a7-476f-409f-9b4b-864e09a9d973","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372361,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-915157a7-476f-409f-9b4b-864e09a9d973","choices":[],"created":1798372361,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [cjk-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["終"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7vk7ccccccccccccccccccccccccccccccccccccccccccccwgtccccccccccccccccccccccccccccccccccccccccccccc23egrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvp6obbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfvom33333333333333333333333333333333333333333333jua3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-61521b4b-8a6e-4333-aabb-314263cd9ca4","choices":[{"index":0,"delta":{"content":"こんにちは","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372361,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-61521b4b-8a6e-4333-aabb-314263cd9ca4","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372361,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-61521b4b-8a6e-4333-aabb-314263cd9ca4","choices":[],"created":1798372361,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [emoji-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xublcccccccccccccccccccccccccccccccccccccccccccciwp3ccccccccccccccccccccccccccccccccccccccccccccmp7lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsn3cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3lz33333333333333333333333333333333333333333333aguqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"chatcmpl-67ac5ae2-8c31-4699-86b0-88846ad80f83\",\"choices\":[{\"index\":0,\"message\":{\"content\":\"surf\U0001F30A is up\",\"refusal\":null,\"role\":\"assistant\"},\"finish_reason\":\"stop\",\"logprobs\":null}],\"created\":1798372361,\"model\":\"scripted\",\"object\":\"chat.completion\",\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":5,\"total_tokens\":343,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}"
- stopcheck:
    cells: [emoji-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"\U0001F30A\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"xublcccccccccccccccccccccccccccccccccccccccccccciwp3ccccccccccccccccccccccccccccccccccccccccccccmp7lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsn3cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3lz33333333333333333333333333333333333333333333aguqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-7f86809d-cc86-400b-bc15-73efa3df664d","choices":[{"index":0,"message":{"content":"surf","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372361,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [emoji-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xublcccccccccccccccccccccccccccccccccccccccccccciwp3ccccccccccccccccccccccccccccccccccccccccccccmp7lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsn3cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3lz33333333333333333333333333333333333333333333aguqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"id\":\"chatcmpl-1b4bc69e-9a5a-47a1-a19c-091751aee907\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"surf\",\"role\":\"assistant\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372361,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-1b4bc69e-9a5a-47a1-a19c-091751aee907\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\U0001F30A\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372361,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-1b4bc69e-9a5a-47a1-a19c-091751aee907\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" is\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372361,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-1b4bc69e-9a5a-47a1-a19c-091751aee907\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" up\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372361,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-1b4bc69e-9a5a-47a1-a19c-091751aee907\",\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":\"stop\",\"logprobs\":null}],\"created\":1798372361,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-1b4bc69e-9a5a-47a1-a19c-091751aee907\",\"choices\":[],\"created\":1798372361,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\",\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":5,\"total_tokens\":343,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [emoji-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"\U0001F30A\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"xublcccccccccccccccccccccccccccccccccccccccccccciwp3ccccccccccccccccccccccccccccccccccccccccccccmp7lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsn3cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3lz33333333333333333333333333333333333333333333aguqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-a977a485-5164-47b0-a9b1-80f943fbf97f","choices":[{"index":0,"delta":{"content":"surf","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372361,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a977a485-5164-47b0-a9b1-80f943fbf97f","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372361,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a977a485-5164-47b0-a9b1-80f943fbf97f","choices":[],"created":1798372361,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [stop-split-in-bytes whole, shared-lead-bytes whole, split-character-before-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-ea98c6fb-48dd-4aa1-ac8d-a701ff947fd3","choices":[{"index":0,"message":{"content":"a終b tail","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372361,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [stop-split-in-bytes whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["終"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-67eb51e1-4514-4df5-92f9-de7a6dea4f87","choices":[{"index":0,"message":{"content":"a","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372361,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [stop-split-in-bytes stream, shared-lead-bytes stream, split-character-before-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-e14ee4f3-3411-4b0b-9e2a-8b410c1e0f63","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372361,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e14ee4f3-3411-4b0b-9e2a-8b410c1e0f63","choices":[{"index":0,"delta":{"content":"終"},"finish_reason":null,"logprobs":null}],"created":1798372361,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e14ee4f3-3411-4b0b-9e2a-8b410c1e0f63","choices":[{"index":0,"delta":{"content":"b"},"finish_reason":null,"logprobs":null}],"created":1798372361,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e14ee4f3-3411-4b0b-9e2a-8b410c1e0f63","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null,"logprobs":null}],"created":1798372361,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e14ee4f3-3411-4b0b-9e2a-8b410c1e0f63","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372361,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e14ee4f3-3411-4b0b-9e2a-8b410c1e0f63","choices":[],"created":1798372361,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [stop-split-in-bytes stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["終"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-7d9d33f5-edf5-46dd-8d11-b1ad479f64d1","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372361,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7d9d33f5-edf5-46dd-8d11-b1ad479f64d1","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372361,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7d9d33f5-edf5-46dd-8d11-b1ad479f64d1","choices":[],"created":1798372361,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [shared-lead-bytes whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["組"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-a5099da5-c639-4662-9ab9-b3d9633cd874","choices":[{"index":0,"message":{"content":"a終b tail","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372361,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [shared-lead-bytes stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["組"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-674715b4-1fa7-4054-b785-435d11d931da","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372361,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-674715b4-1fa7-4054-b785-435d11d931da","choices":[{"index":0,"delta":{"content":"終"},"finish_reason":null,"logprobs":null}],"created":1798372361,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-674715b4-1fa7-4054-b785-435d11d931da","choices":[{"index":0,"delta":{"content":"b"},"finish_reason":null,"logprobs":null}],"created":1798372361,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-674715b4-1fa7-4054-b785-435d11d931da","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null,"logprobs":null}],"created":1798372361,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-674715b4-1fa7-4054-b785-435d11d931da","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372361,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-674715b4-1fa7-4054-b785-435d11d931da","choices":[],"created":1798372361,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [split-character-before-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["b"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-8cbf7c3d-f23d-4b8b-bced-df1713260484","choices":[{"index":0,"message":{"content":"a終","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372361,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [split-character-before-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["b"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-b2534d3f-6c34-4373-ba31-1056547ec697","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372361,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b2534d3f-6c34-4373-ba31-1056547ec697","choices":[{"index":0,"delta":{"content":"終"},"finish_reason":null,"logprobs":null}],"created":1798372361,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b2534d3f-6c34-4373-ba31-1056547ec697","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372361,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-b2534d3f-6c34-4373-ba31-1056547ec697","choices":[],"created":1798372361,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [character-and-stop-in-one-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "szmqccccccccccccccccccccccccccccccccccccccccccccitx5ccccccccccccccccccccccccccccccccccccccccccccascorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcxzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhld33333333333333333333333333333333333333333333f3wfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-c361168a-599c-4b92-868c-f705b136285e","choices":[{"index":0,"message":{"content":"a日END tail","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372361,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [character-and-stop-in-one-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "szmqccccccccccccccccccccccccccccccccccccccccccccitx5ccccccccccccccccccccccccccccccccccccccccccccascorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcxzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhld33333333333333333333333333333333333333333333f3wfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-3c222840-3171-453a-ac86-81fc5ecd1cd1","choices":[{"index":0,"message":{"content":"a日","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [character-and-stop-in-one-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "szmqccccccccccccccccccccccccccccccccccccccccccccitx5ccccccccccccccccccccccccccccccccccccccccccccascorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcxzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhld33333333333333333333333333333333333333333333f3wfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-c7568be9-f852-43b5-8bcb-f8ea52e7f411","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c7568be9-f852-43b5-8bcb-f8ea52e7f411","choices":[{"index":0,"delta":{"content":"日END"},"finish_reason":null,"logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c7568be9-f852-43b5-8bcb-f8ea52e7f411","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null,"logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c7568be9-f852-43b5-8bcb-f8ea52e7f411","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c7568be9-f852-43b5-8bcb-f8ea52e7f411","choices":[],"created":1798372362,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [character-and-stop-in-one-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "szmqccccccccccccccccccccccccccccccccccccccccccccitx5ccccccccccccccccccccccccccccccccccccccccccccascorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcxzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhld33333333333333333333333333333333333333333333f3wfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-8d3c0005-5b0a-4e59-ba16-7d4f56ef9da5","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8d3c0005-5b0a-4e59-ba16-7d4f56ef9da5","choices":[{"index":0,"delta":{"content":"日"},"finish_reason":"stop","logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-8d3c0005-5b0a-4e59-ba16-7d4f56ef9da5","choices":[],"created":1798372362,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [match-then-half-character whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "s24qccccccccccccccccccccccccccccccccccccccccccccida5cccccccccccccccccccccccccccccccccccccccccccca6forrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp4izbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjbtd33333333333333333333333333333333333333333333fmrfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-d2f93947-d23a-4c6a-b938-0ac6be993dc2","choices":[{"index":0,"message":{"content":"aEND日 tail","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372361,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [match-then-half-character whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "s24qccccccccccccccccccccccccccccccccccccccccccccida5cccccccccccccccccccccccccccccccccccccccccccca6forrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp4izbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjbtd33333333333333333333333333333333333333333333fmrfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-0a0d2d76-0af5-4e62-8035-2e3f47a1240e","choices":[{"index":0,"message":{"content":"a","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [match-then-half-character stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "s24qccccccccccccccccccccccccccccccccccccccccccccida5cccccccccccccccccccccccccccccccccccccccccccca6forrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp4izbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjbtd33333333333333333333333333333333333333333333fmrfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-ad5034b5-9d73-4897-948e-8767407cc6d3","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad5034b5-9d73-4897-948e-8767407cc6d3","choices":[{"index":0,"delta":{"content":"END日"},"finish_reason":null,"logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad5034b5-9d73-4897-948e-8767407cc6d3","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null,"logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad5034b5-9d73-4897-948e-8767407cc6d3","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ad5034b5-9d73-4897-948e-8767407cc6d3","choices":[],"created":1798372362,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [match-then-half-character stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "s24qccccccccccccccccccccccccccccccccccccccccccccida5cccccccccccccccccccccccccccccccccccccccccccca6forrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp4izbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjbtd33333333333333333333333333333333333333333333fmrfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-e7c00e29-6d79-4eda-b987-ec33b389992c","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e7c00e29-6d79-4eda-b987-ec33b389992c","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e7c00e29-6d79-4eda-b987-ec33b389992c","choices":[],"created":1798372362,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [offsets-in-characters whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6muecqcccccccccccccccccccccccccccccccccccccccccclywwp5ccccccccccccccccccccccccccccccccccccccccccvppa6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsvnkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs3djd333333333333333333333333333333333333333333fhgi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"chatcmpl-29c73dba-b3c6-47b9-a40b-93e53cbb9131\",\"choices\":[{\"index\":0,\"message\":{\"content\":\"é日本\U0001F30A,END tail\",\"refusal\":null,\"role\":\"assistant\"},\"finish_reason\":\"stop\",\"logprobs\":null}],\"created\":1798372362,\"model\":\"scripted\",\"object\":\"chat.completion\",\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":7,\"total_tokens\":345,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}"
- stopcheck:
    cells: [offsets-in-characters whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6muecqcccccccccccccccccccccccccccccccccccccccccclywwp5ccccccccccccccccccccccccccccccccccccccccccvppa6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsvnkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs3djd333333333333333333333333333333333333333333fhgi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"chatcmpl-aac23ffb-c4a9-493d-a100-513f25b076da\",\"choices\":[{\"index\":0,\"message\":{\"content\":\"é日本\U0001F30A,\",\"refusal\":null,\"role\":\"assistant\"},\"finish_reason\":\"stop\",\"logprobs\":null}],\"created\":1798372362,\"model\":\"scripted\",\"object\":\"chat.completion\",\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":5,\"total_tokens\":343,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}"
- stopcheck:
    cells: [offsets-in-characters stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "6muecqcccccccccccccccccccccccccccccccccccccccccclywwp5ccccccccccccccccccccccccccccccccccccccccccvppa6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsvnkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs3djd333333333333333333333333333333333333333333fhgi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"id\":\"chatcmpl-de8c2e0a-e8b9-4804-a1cb-532bd94cdd73\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"é\",\"role\":\"assistant\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372362,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-de8c2e0a-e8b9-4804-a1cb-532bd94cdd73\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"日本\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372362,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-de8c2e0a-e8b9-4804-a1cb-532bd94cdd73\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\U0001F30A\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372362,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-de8c2e0a-e8b9-4804-a1cb-532bd94cdd73\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\",\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372362,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-de8c2e0a-e8b9-4804-a1cb-532bd94cdd73\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"END\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372362,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-de8c2e0a-e8b9-4804-a1cb-532bd94cdd73\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" tail\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372362,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-de8c2e0a-e8b9-4804-a1cb-532bd94cdd73\",\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":\"stop\",\"logprobs\":null}],\"created\":1798372362,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-de8c2e0a-e8b9-4804-a1cb-532bd94cdd73\",\"choices\":[],\"created\":1798372362,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\",\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":7,\"total_tokens\":345,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [offsets-in-characters stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "6muecqcccccccccccccccccccccccccccccccccccccccccclywwp5ccccccccccccccccccccccccccccccccccccccccccvppa6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsvnkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs3djd333333333333333333333333333333333333333333fhgi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"id\":\"chatcmpl-52b911ed-2966-4a7b-9c21-943573ac392c\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"é\",\"role\":\"assistant\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372362,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-52b911ed-2966-4a7b-9c21-943573ac392c\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"日本\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372362,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-52b911ed-2966-4a7b-9c21-943573ac392c\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\U0001F30A\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372362,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-52b911ed-2966-4a7b-9c21-943573ac392c\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\",\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372362,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-52b911ed-2966-4a7b-9c21-943573ac392c\",\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":\"stop\",\"logprobs\":null}],\"created\":1798372362,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-52b911ed-2966-4a7b-9c21-943573ac392c\",\"choices\":[],\"created\":1798372362,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\",\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":5,\"total_tokens\":343,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [holdback-between-bytes whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rxyrx2cccccccccccccccccccccccccccccccccccccccccrombraacccccccccccccccccccccccccccccccccccccccccxvcfzkurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgmnjycubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhujioyh33333333333333333333333333333333333333333kgow2qkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-979e17c6-a2d3-49b3-b470-2dae405f7668","choices":[{"index":0,"message":{"content":"2 × 3 ≈ 六 or so","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [holdback-between-bytes whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rxyrx2cccccccccccccccccccccccccccccccccccccccccrombraacccccccccccccccccccccccccccccccccccccccccxvcfzkurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgmnjycubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhujioyh33333333333333333333333333333333333333333kgow2qkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-f9d5b460-10ad-43d6-aa1a-e51160a50e66","choices":[{"index":0,"message":{"content":"2 × 3 ≈ 六 or so","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [holdback-between-bytes stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rxyrx2cccccccccccccccccccccccccccccccccccccccccrombraacccccccccccccccccccccccccccccccccccccccccxvcfzkurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgmnjycubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhujioyh33333333333333333333333333333333333333333kgow2qkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-450e04fb-942d-45b9-b827-1636ad291bf5","choices":[{"index":0,"delta":{"content":"2","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-450e04fb-942d-45b9-b827-1636ad291bf5","choices":[{"index":0,"delta":{"content":" ×"},"finish_reason":null,"logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-450e04fb-942d-45b9-b827-1636ad291bf5","choices":[{"index":0,"delta":{"content":" 3"},"finish_reason":null,"logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-450e04fb-942d-45b9-b827-1636ad291bf5","choices":[{"index":0,"delta":{"content":" ≈"},"finish_reason":null,"logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-450e04fb-942d-45b9-b827-1636ad291bf5","choices":[{"index":0,"delta":{"content":" 六"},"finish_reason":null,"logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-450e04fb-942d-45b9-b827-1636ad291bf5","choices":[{"index":0,"delta":{"content":" or"},"finish_reason":null,"logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-450e04fb-942d-45b9-b827-1636ad291bf5","choices":[{"index":0,"delta":{"content":" so"},"finish_reason":null,"logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-450e04fb-942d-45b9-b827-1636ad291bf5","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-450e04fb-942d-45b9-b827-1636ad291bf5","choices":[],"created":1798372362,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [holdback-between-bytes stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rxyrx2cccccccccccccccccccccccccccccccccccccccccrombraacccccccccccccccccccccccccccccccccccccccccxvcfzkurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgmnjycubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhujioyh33333333333333333333333333333333333333333kgow2qkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-1191ec1f-b622-4e56-9e85-135080ae9d7a","choices":[{"index":0,"delta":{"content":"2","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1191ec1f-b622-4e56-9e85-135080ae9d7a","choices":[{"index":0,"delta":{"content":" ×"},"finish_reason":null,"logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1191ec1f-b622-4e56-9e85-135080ae9d7a","choices":[{"index":0,"delta":{"content":" 3"},"finish_reason":null,"logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1191ec1f-b622-4e56-9e85-135080ae9d7a","choices":[{"index":0,"delta":{"content":" ≈"},"finish_reason":null,"logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1191ec1f-b622-4e56-9e85-135080ae9d7a","choices":[{"index":0,"delta":{"content":" 六"},"finish_reason":null,"logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1191ec1f-b622-4e56-9e85-135080ae9d7a","choices":[{"index":0,"delta":{"content":" or"},"finish_reason":null,"logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1191ec1f-b622-4e56-9e85-135080ae9d7a","choices":[{"index":0,"delta":{"content":" so"},"finish_reason":null,"logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1191ec1f-b622-4e56-9e85-135080ae9d7a","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1191ec1f-b622-4e56-9e85-135080ae9d7a","choices":[],"created":1798372362,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [wide-prefix-held whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sviqccccccccccccccccccccccccccccccccccccccccccccig75cccccccccccccccccccccccccccccccccccccccccccca3jorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpp2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvnd33333333333333333333333333333333333333333333fuzfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-cbb96aa8-5d7b-4880-8683-3f28164fcc7c","choices":[{"index":0,"message":{"content":"a終了 tail","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [wide-prefix-held whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["終了"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sviqccccccccccccccccccccccccccccccccccccccccccccig75cccccccccccccccccccccccccccccccccccccccccccca3jorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpp2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvnd33333333333333333333333333333333333333333333fuzfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-53ad5dc4-bf03-46ac-b725-58a1cc1abc66","choices":[{"index":0,"message":{"content":"a","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [wide-prefix-held stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sviqccccccccccccccccccccccccccccccccccccccccccccig75cccccccccccccccccccccccccccccccccccccccccccca3jorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpp2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvnd33333333333333333333333333333333333333333333fuzfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-f2f769bc-c3ff-4b5a-ab08-a36aaeceb3c6","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f2f769bc-c3ff-4b5a-ab08-a36aaeceb3c6","choices":[{"index":0,"delta":{"content":"終"},"finish_reason":null,"logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f2f769bc-c3ff-4b5a-ab08-a36aaeceb3c6","choices":[{"index":0,"delta":{"content":"了"},"finish_reason":null,"logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f2f769bc-c3ff-4b5a-ab08-a36aaeceb3c6","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null,"logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f2f769bc-c3ff-4b5a-ab08-a36aaeceb3c6","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f2f769bc-c3ff-4b5a-ab08-a36aaeceb3c6","choices":[],"created":1798372362,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [wide-prefix-held stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["終了"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sviqccccccccccccccccccccccccccccccccccccccccccccig75cccccccccccccccccccccccccccccccccccccccccccca3jorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpp2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvnd33333333333333333333333333333333333333333333fuzfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-dfe8286f-266a-4ce2-8579-f8c92ac50afe","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-dfe8286f-266a-4ce2-8579-f8c92ac50afe","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-dfe8286f-266a-4ce2-8579-f8c92ac50afe","choices":[],"created":1798372362,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [opens-with-half-character whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "hs6cqcccccccccccccccccccccccccccccccccccccccccccxzjp5cccccccccccccccccccccccccccccccccccccccccccln26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvvfdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdasjd3333333333333333333333333333333333333333333fvu4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-32c2a68b-bacb-41d0-8f6c-bedd6c28ba8e","choices":[{"index":0,"message":{"content":"日END tail","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [opens-with-half-character whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "hs6cqcccccccccccccccccccccccccccccccccccccccccccxzjp5cccccccccccccccccccccccccccccccccccccccccccln26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvvfdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdasjd3333333333333333333333333333333333333333333fvu4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-80aa125b-6827-4149-9654-62757dfcd207","choices":[{"index":0,"message":{"content":"日","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [opens-with-half-character stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "hs6cqcccccccccccccccccccccccccccccccccccccccccccxzjp5cccccccccccccccccccccccccccccccccccccccccccln26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvvfdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdasjd3333333333333333333333333333333333333333333fvu4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-7db75926-ddc3-413e-a0f5-654f6b488991","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7db75926-ddc3-413e-a0f5-654f6b488991","choices":[{"index":0,"delta":{"content":"日"},"finish_reason":null,"logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7db75926-ddc3-413e-a0f5-654f6b488991","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null,"logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7db75926-ddc3-413e-a0f5-654f6b488991","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null,"logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7db75926-ddc3-413e-a0f5-654f6b488991","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7db75926-ddc3-413e-a0f5-654f6b488991","choices":[],"created":1798372362,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [opens-with-half-character stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "hs6cqcccccccccccccccccccccccccccccccccccccccccccxzjp5cccccccccccccccccccccccccccccccccccccccccccln26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvvfdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdasjd3333333333333333333333333333333333333333333fvu4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-fefcc984-e3bb-467a-bb6f-c9524b06f0cf","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fefcc984-e3bb-467a-bb6f-c9524b06f0cf","choices":[{"index":0,"delta":{"content":"日"},"finish_reason":null,"logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fefcc984-e3bb-467a-bb6f-c9524b06f0cf","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fefcc984-e3bb-467a-bb6f-c9524b06f0cf","choices":[],"created":1798372362,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [limit-inside-character whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ths6qcccccccccccccccccccccccccccccccccccccccccccnxzj5cccccccccccccccccccccccccccccccccccccccccccdln2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7vvfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdasd3333333333333333333333333333333333333333333mfvufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-2aeaef95-f4ce-4e79-af4a-7805e32ca28d","choices":[{"index":0,"message":{"content":"Hello�","refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [limit-inside-character whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ths6qcccccccccccccccccccccccccccccccccccccccccccnxzj5cccccccccccccccccccccccccccccccccccccccccccdln2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7vvfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdasd3333333333333333333333333333333333333333333mfvufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-1ae2b3a7-f65c-4360-bdee-4b1b1384c59a","choices":[{"index":0,"message":{"content":"Hello�","refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [limit-inside-character stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ths6qcccccccccccccccccccccccccccccccccccccccccccnxzj5cccccccccccccccccccccccccccccccccccccccccccdln2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7vvfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdasd3333333333333333333333333333333333333333333mfvufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-c4b7129d-91e7-49fa-b509-41dadcfb73df","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c4b7129d-91e7-49fa-b509-41dadcfb73df","choices":[{"index":0,"delta":{"content":"�"},"finish_reason":"length","logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c4b7129d-91e7-49fa-b509-41dadcfb73df","choices":[],"created":1798372362,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [limit-inside-character stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ths6qcccccccccccccccccccccccccccccccccccccccccccnxzj5cccccccccccccccccccccccccccccccccccccccccccdln2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7vvfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdasd3333333333333333333333333333333333333333333mfvufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-a8667082-54bf-44f8-a295-a79aa855c915","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a8667082-54bf-44f8-a295-a79aa855c915","choices":[{"index":0,"delta":{"content":"�"},"finish_reason":"length","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a8667082-54bf-44f8-a295-a79aa855c915","choices":[],"created":1798372363,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [not-normalised whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "yhwlvcccccccccccccccccccccccccccccccccccccccccccclumaccccccccccccccccccccccccccccccccccccccccccco65itrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrby6xpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgyfg63333333333333333333333333333333333333333333uuxrkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-7980f66d-6292-46e1-8c16-d9f6da078dbc","choices":[{"index":0,"message":{"content":"café and more tea","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [not-normalised whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["café"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "yhwlvcccccccccccccccccccccccccccccccccccccccccccclumaccccccccccccccccccccccccccccccccccccccccccco65itrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrby6xpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgyfg63333333333333333333333333333333333333333333uuxrkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-e8656acb-efc5-43c5-9e3f-d8f25b6d56b4","choices":[{"index":0,"message":{"content":"café and more tea","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372362,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [not-normalised stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "yhwlvcccccccccccccccccccccccccccccccccccccccccccclumaccccccccccccccccccccccccccccccccccccccccccco65itrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrby6xpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgyfg63333333333333333333333333333333333333333333uuxrkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-cd62f28b-6b5f-46b2-8c5b-2a505e6a7208","choices":[{"index":0,"delta":{"content":"cafe","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cd62f28b-6b5f-46b2-8c5b-2a505e6a7208","choices":[{"index":0,"delta":{"content":"́"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cd62f28b-6b5f-46b2-8c5b-2a505e6a7208","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cd62f28b-6b5f-46b2-8c5b-2a505e6a7208","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cd62f28b-6b5f-46b2-8c5b-2a505e6a7208","choices":[{"index":0,"delta":{"content":" tea"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cd62f28b-6b5f-46b2-8c5b-2a505e6a7208","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-cd62f28b-6b5f-46b2-8c5b-2a505e6a7208","choices":[],"created":1798372363,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [not-normalised stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["café"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "yhwlvcccccccccccccccccccccccccccccccccccccccccccclumaccccccccccccccccccccccccccccccccccccccccccco65itrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrby6xpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgyfg63333333333333333333333333333333333333333333uuxrkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-74aef82a-fde9-4a69-a867-f5aa050427a0","choices":[{"index":0,"delta":{"content":"cafe","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-74aef82a-fde9-4a69-a867-f5aa050427a0","choices":[{"index":0,"delta":{"content":"́"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-74aef82a-fde9-4a69-a867-f5aa050427a0","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-74aef82a-fde9-4a69-a867-f5aa050427a0","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-74aef82a-fde9-4a69-a867-f5aa050427a0","choices":[{"index":0,"delta":{"content":" tea"},"finish_reason":null,"logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-74aef82a-fde9-4a69-a867-f5aa050427a0","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372363,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-74aef82a-fde9-4a69-a867-f5aa050427a0","choices":[],"created":1798372363,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

- stopcheck:
    cells: [line-separator whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"chatcmpl-f36c43aa-4159-4c00-afdd-966e2f35746f\",\"choices\":[{\"index\":0,\"message\":{\"content\":\"a\Lb\Lc tail\",\"refusal\":null,\"role\":\"assistant\"},\"finish_reason\":\"stop\",\"logprobs\":null}],\"created\":1798372362,\"model\":\"scripted\",\"object\":\"chat.completion\",\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":7,\"total_tokens\":345,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}"
- stopcheck:
    cells: [line-separator whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"\Lc\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"chatcmpl-07eeb1af-e210-4ac4-b50b-814e153d9850\",\"choices\":[{\"index\":0,\"message\":{\"content\":\"a\Lb\",\"refusal\":null,\"role\":\"assistant\"},\"finish_reason\":\"stop\",\"logprobs\":null}],\"created\":1798372362,\"model\":\"scripted\",\"object\":\"chat.completion\",\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":5,\"total_tokens\":343,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}"
- stopcheck:
    cells: [line-separator stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"id\":\"chatcmpl-08b45e61-02a6-4c82-9861-2aee96faeadd\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"a\",\"role\":\"assistant\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372363,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-08b45e61-02a6-4c82-9861-2aee96faeadd\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\L\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372363,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-08b45e61-02a6-4c82-9861-2aee96faeadd\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"b\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372363,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-08b45e61-02a6-4c82-9861-2aee96faeadd\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\L\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372363,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-08b45e61-02a6-4c82-9861-2aee96faeadd\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"c\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372363,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-08b45e61-02a6-4c82-9861-2aee96faeadd\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" tail\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372363,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-08b45e61-02a6-4c82-9861-2aee96faeadd\",\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":\"stop\",\"logprobs\":null}],\"created\":1798372363,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-08b45e61-02a6-4c82-9861-2aee96faeadd\",\"choices\":[],\"created\":1798372363,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\",\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":7,\"total_tokens\":345,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [line-separator stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"\Lc\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"id\":\"chatcmpl-3c751a57-b081-4e91-8aea-7eff851e709d\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"a\",\"role\":\"assistant\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372363,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-3c751a57-b081-4e91-8aea-7eff851e709d\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\Lb\"},\"finish_reason\":null,\"logprobs\":null}],\"created\":1798372363,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-3c751a57-b081-4e91-8aea-7eff851e709d\",\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":\"stop\",\"logprobs\":null}],\"created\":1798372363,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"id\":\"chatcmpl-3c751a57-b081-4e91-8aea-7eff851e709d\",\"choices\":[],\"created\":1798372363,\"model\":\"scripted\",\"object\":\"chat.completion.chunk\",\"usage\":{\"prompt_tokens\":338,\"completion_tokens\":5,\"total_tokens\":343,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}\n\ndata: [DONE]\n\n"
...
