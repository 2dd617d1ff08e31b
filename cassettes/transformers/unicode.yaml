# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: transformers, protocol: openai-chat, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-25T21:36:42Z'}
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7vk7ccccccccccccccccccccccccccccccccccccccccccccwgtccccccccccccccccccccccccccccccccccccccccccccc23egrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvp6obbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfvom33333333333333333333333333333333333333333333jua3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"95078100-f392-499e-b053-ba30bcd409e2","choices":[{"finish_reason":"stop","index":0,"message":{"content":"こんにちは終わりです","role":"assistant"}}],"created":1798234667,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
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
    body: '{"model": "hf", "stop": ["終"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7vk7ccccccccccccccccccccccccccccccccccccccccccccwgtccccccccccccccccccccccccccccccccccccccccccccc23egrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvp6obbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfvom33333333333333333333333333333333333333333333jua3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"a4bbea38-e05d-4cda-933e-2e78f3dca4ee","choices":[{"finish_reason":"stop","index":0,"message":{"content":"こんにちは終","role":"assistant"}}],"created":1798234667,"model":"hf","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7vk7ccccccccccccccccccccccccccccccccccccccccccccwgtccccccccccccccccccccccccccccccccccccccccccccc23egrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvp6obbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfvom33333333333333333333333333333333333333333333jua3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"8a97aac1-394b-47f2-8df9-a3c817f21663","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8a97aac1-394b-47f2-8df9-a3c817f21663","choices":[{"delta":{"content":"こんにちは"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8a97aac1-394b-47f2-8df9-a3c817f21663","choices":[{"delta":{"content":"終"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8a97aac1-394b-47f2-8df9-a3c817f21663","choices":[{"delta":{"content":"わり"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8a97aac1-394b-47f2-8df9-a3c817f21663","choices":[{"delta":{"content":"です"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8a97aac1-394b-47f2-8df9-a3c817f21663","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8a97aac1-394b-47f2-8df9-a3c817f21663","choices":[],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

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
    body: '{"model": "hf", "stop": ["終"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7vk7ccccccccccccccccccccccccccccccccccccccccccccwgtccccccccccccccccccccccccccccccccccccccccccccc23egrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvp6obbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfvom33333333333333333333333333333333333333333333jua3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"81fe2540-0f3b-4c84-9d81-f2a759c313d5","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"81fe2540-0f3b-4c84-9d81-f2a759c313d5","choices":[{"delta":{"content":"こんにちは"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"81fe2540-0f3b-4c84-9d81-f2a759c313d5","choices":[{"delta":{"content":"終"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"81fe2540-0f3b-4c84-9d81-f2a759c313d5","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"81fe2540-0f3b-4c84-9d81-f2a759c313d5","choices":[],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

- stopcheck:
    cells: [cjk-stop stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7vk7ccccccccccccccccccccccccccccccccccccccccccccwgtccccccccccccccccccccccccccccccccccccccccccccc23egrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvp6obbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfvom33333333333333333333333333333333333333333333jua3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"46f95d7f-d806-48ec-847c-db260d960300","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"46f95d7f-d806-48ec-847c-db260d960300","choices":[{"delta":{"content":"こんにちは"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"46f95d7f-d806-48ec-847c-db260d960300","choices":[{"delta":{"content":"終"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"46f95d7f-d806-48ec-847c-db260d960300","choices":[{"delta":{"content":"わり"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"46f95d7f-d806-48ec-847c-db260d960300","choices":[{"delta":{"content":"です"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"46f95d7f-d806-48ec-847c-db260d960300","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"46f95d7f-d806-48ec-847c-db260d960300","choices":[],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [cjk-stop stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["終"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7vk7ccccccccccccccccccccccccccccccccccccccccccccwgtccccccccccccccccccccccccccccccccccccccccccccc23egrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvp6obbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfvom33333333333333333333333333333333333333333333jua3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"27b32daf-dbaa-4cb1-8595-f11fd7867db9","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"27b32daf-dbaa-4cb1-8595-f11fd7867db9","choices":[{"delta":{"content":"こんにちは"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"27b32daf-dbaa-4cb1-8595-f11fd7867db9","choices":[{"delta":{"content":"終"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"27b32daf-dbaa-4cb1-8595-f11fd7867db9","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"27b32daf-dbaa-4cb1-8595-f11fd7867db9","choices":[],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xublcccccccccccccccccccccccccccccccccccccccccccciwp3ccccccccccccccccccccccccccccccccccccccccccccmp7lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsn3cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3lz33333333333333333333333333333333333333333333aguqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"15361519-88f9-4ad5-b47b-9403d5b652ee\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"surf\U0001F30A is up\",\"role\":\"assistant\"}}],\"created\":1798234667,\"model\":\"hf\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":5,\"prompt_tokens\":338,\"total_tokens\":343}}"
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
    body: "{\"model\": \"hf\", \"stop\": [\"\U0001F30A\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"xublcccccccccccccccccccccccccccccccccccccccccccciwp3ccccccccccccccccccccccccccccccccccccccccccccmp7lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsn3cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3lz33333333333333333333333333333333333333333333aguqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"7712c5bd-6600-4f4f-8d01-4c9d3a6bff19\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"surf\U0001F30A\",\"role\":\"assistant\"}}],\"created\":1798234667,\"model\":\"hf\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":2,\"prompt_tokens\":338,\"total_tokens\":340}}"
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xublcccccccccccccccccccccccccccccccccccccccccccciwp3ccccccccccccccccccccccccccccccccccccccccccccmp7lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsn3cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3lz33333333333333333333333333333333333333333333aguqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "data: {\"id\":\"584e08c1-b7a1-4ebb-b7bf-c97326e42703\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798234667,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"584e08c1-b7a1-4ebb-b7bf-c97326e42703\",\"choices\":[{\"delta\":{\"content\":\"surf\"},\"index\":0}],\"created\":1798234667,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"584e08c1-b7a1-4ebb-b7bf-c97326e42703\",\"choices\":[{\"delta\":{\"content\":\"\U0001F30A\"},\"index\":0}],\"created\":1798234667,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"584e08c1-b7a1-4ebb-b7bf-c97326e42703\",\"choices\":[{\"delta\":{\"content\":\" is\"},\"index\":0}],\"created\":1798234667,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"584e08c1-b7a1-4ebb-b7bf-c97326e42703\",\"choices\":[{\"delta\":{\"content\":\" up\"},\"index\":0}],\"created\":1798234667,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"584e08c1-b7a1-4ebb-b7bf-c97326e42703\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798234667,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"584e08c1-b7a1-4ebb-b7bf-c97326e42703\",\"choices\":[],\"created\":1798234667,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":5,\"prompt_tokens\":338,\"total_tokens\":343}}\n\n"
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
    body: "{\"model\": \"hf\", \"stop\": [\"\U0001F30A\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"xublcccccccccccccccccccccccccccccccccccccccccccciwp3ccccccccccccccccccccccccccccccccccccccccccccmp7lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsn3cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3lz33333333333333333333333333333333333333333333aguqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "data: {\"id\":\"5a856a51-c836-4479-a712-ad5c1765076b\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798234667,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"5a856a51-c836-4479-a712-ad5c1765076b\",\"choices\":[{\"delta\":{\"content\":\"surf\"},\"index\":0}],\"created\":1798234667,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"5a856a51-c836-4479-a712-ad5c1765076b\",\"choices\":[{\"delta\":{\"content\":\"\U0001F30A\"},\"index\":0}],\"created\":1798234667,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"5a856a51-c836-4479-a712-ad5c1765076b\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798234667,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"5a856a51-c836-4479-a712-ad5c1765076b\",\"choices\":[],\"created\":1798234667,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":2,\"prompt_tokens\":338,\"total_tokens\":340}}\n\n"
- stopcheck:
    cells: [emoji-stop stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xublcccccccccccccccccccccccccccccccccccccccccccciwp3ccccccccccccccccccccccccccccccccccccccccccccmp7lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsn3cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3lz33333333333333333333333333333333333333333333aguqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "data: {\"id\":\"0ff5d894-5ac1-4506-b9d1-a830676cc7c4\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798234667,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"0ff5d894-5ac1-4506-b9d1-a830676cc7c4\",\"choices\":[{\"delta\":{\"content\":\"surf\"},\"index\":0}],\"created\":1798234667,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"0ff5d894-5ac1-4506-b9d1-a830676cc7c4\",\"choices\":[{\"delta\":{\"content\":\"\U0001F30A\"},\"index\":0}],\"created\":1798234667,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"0ff5d894-5ac1-4506-b9d1-a830676cc7c4\",\"choices\":[{\"delta\":{\"content\":\" is\"},\"index\":0}],\"created\":1798234667,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"0ff5d894-5ac1-4506-b9d1-a830676cc7c4\",\"choices\":[{\"delta\":{\"content\":\" up\"},\"index\":0}],\"created\":1798234667,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"0ff5d894-5ac1-4506-b9d1-a830676cc7c4\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798234667,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"0ff5d894-5ac1-4506-b9d1-a830676cc7c4\",\"choices\":[],\"created\":1798234667,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":5,\"prompt_tokens\":338,\"total_tokens\":343}}\n\n"
- stopcheck:
    cells: [emoji-stop stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"hf\", \"stop\": [\"\U0001F30A\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"xublcccccccccccccccccccccccccccccccccccccccccccciwp3ccccccccccccccccccccccccccccccccccccccccccccmp7lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsn3cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3lz33333333333333333333333333333333333333333333aguqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "data: {\"id\":\"4a014525-47e3-493b-9c2c-b9a061e20ec5\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798234667,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"4a014525-47e3-493b-9c2c-b9a061e20ec5\",\"choices\":[{\"delta\":{\"content\":\"surf\"},\"index\":0}],\"created\":1798234667,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"4a014525-47e3-493b-9c2c-b9a061e20ec5\",\"choices\":[{\"delta\":{\"content\":\"\U0001F30A\"},\"index\":0}],\"created\":1798234667,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"4a014525-47e3-493b-9c2c-b9a061e20ec5\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798234667,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"4a014525-47e3-493b-9c2c-b9a061e20ec5\",\"choices\":[],\"created\":1798234667,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":2,\"prompt_tokens\":338,\"total_tokens\":340}}\n\n"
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"aee2d792-55f0-4216-a461-27c60f4b0995","choices":[{"finish_reason":"stop","index":0,"message":{"content":"a終b tail","role":"assistant"}}],"created":1798234667,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}'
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
    body: '{"model": "hf", "stop": ["終"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"1272cadf-72d8-45d9-8c71-1edf2ea917e1","choices":[{"finish_reason":"stop","index":0,"message":{"content":"a終","role":"assistant"}}],"created":1798234667,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"3ce00e84-b00e-4f00-b1f8-4a8f8bf23a3d","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3ce00e84-b00e-4f00-b1f8-4a8f8bf23a3d","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3ce00e84-b00e-4f00-b1f8-4a8f8bf23a3d","choices":[{"delta":{"content":"終"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3ce00e84-b00e-4f00-b1f8-4a8f8bf23a3d","choices":[{"delta":{"content":"b"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3ce00e84-b00e-4f00-b1f8-4a8f8bf23a3d","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3ce00e84-b00e-4f00-b1f8-4a8f8bf23a3d","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3ce00e84-b00e-4f00-b1f8-4a8f8bf23a3d","choices":[],"created":1798234667,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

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
    body: '{"model": "hf", "stop": ["終"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cfcf55c2-928c-4727-9e0d-6bd77d18b2f0","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cfcf55c2-928c-4727-9e0d-6bd77d18b2f0","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cfcf55c2-928c-4727-9e0d-6bd77d18b2f0","choices":[{"delta":{"content":"終"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cfcf55c2-928c-4727-9e0d-6bd77d18b2f0","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cfcf55c2-928c-4727-9e0d-6bd77d18b2f0","choices":[],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [stop-split-in-bytes stream, shared-lead-bytes stream, split-character-before-match stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"6b9e3b09-fd37-4e35-8613-f1a9a889ef08","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6b9e3b09-fd37-4e35-8613-f1a9a889ef08","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6b9e3b09-fd37-4e35-8613-f1a9a889ef08","choices":[{"delta":{"content":"終"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6b9e3b09-fd37-4e35-8613-f1a9a889ef08","choices":[{"delta":{"content":"b"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6b9e3b09-fd37-4e35-8613-f1a9a889ef08","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6b9e3b09-fd37-4e35-8613-f1a9a889ef08","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6b9e3b09-fd37-4e35-8613-f1a9a889ef08","choices":[],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [stop-split-in-bytes stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["終"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"507b9190-4714-4ac6-be54-b9c1eea6d904","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"507b9190-4714-4ac6-be54-b9c1eea6d904","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"507b9190-4714-4ac6-be54-b9c1eea6d904","choices":[{"delta":{"content":"終"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"507b9190-4714-4ac6-be54-b9c1eea6d904","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"507b9190-4714-4ac6-be54-b9c1eea6d904","choices":[],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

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
    body: '{"model": "hf", "stop": ["組"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"a2c833d1-8c2e-4794-b750-6378f0c7b2a0","choices":[{"finish_reason":"stop","index":0,"message":{"content":"a終b tail","role":"assistant"}}],"created":1798234668,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}'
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
    body: '{"model": "hf", "stop": ["組"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"bb7462ee-ebd2-4b08-afa5-58e8e5f969f7","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bb7462ee-ebd2-4b08-afa5-58e8e5f969f7","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bb7462ee-ebd2-4b08-afa5-58e8e5f969f7","choices":[{"delta":{"content":"終"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bb7462ee-ebd2-4b08-afa5-58e8e5f969f7","choices":[{"delta":{"content":"b"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bb7462ee-ebd2-4b08-afa5-58e8e5f969f7","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bb7462ee-ebd2-4b08-afa5-58e8e5f969f7","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"bb7462ee-ebd2-4b08-afa5-58e8e5f969f7","choices":[],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [shared-lead-bytes stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["組"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"040ecbbd-827d-48e3-a209-e210176bafb7","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"040ecbbd-827d-48e3-a209-e210176bafb7","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"040ecbbd-827d-48e3-a209-e210176bafb7","choices":[{"delta":{"content":"終"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"040ecbbd-827d-48e3-a209-e210176bafb7","choices":[{"delta":{"content":"b"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"040ecbbd-827d-48e3-a209-e210176bafb7","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"040ecbbd-827d-48e3-a209-e210176bafb7","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"040ecbbd-827d-48e3-a209-e210176bafb7","choices":[],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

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
    body: '{"model": "hf", "stop": ["b"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"4f913210-2959-442e-9631-528e0048004a","choices":[{"finish_reason":"stop","index":0,"message":{"content":"a終b","role":"assistant"}}],"created":1798234668,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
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
    body: '{"model": "hf", "stop": ["b"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"b83f9878-66c2-47af-8157-6bfdc3a92f8a","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b83f9878-66c2-47af-8157-6bfdc3a92f8a","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b83f9878-66c2-47af-8157-6bfdc3a92f8a","choices":[{"delta":{"content":"終"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b83f9878-66c2-47af-8157-6bfdc3a92f8a","choices":[{"delta":{"content":"b"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b83f9878-66c2-47af-8157-6bfdc3a92f8a","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b83f9878-66c2-47af-8157-6bfdc3a92f8a","choices":[],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [split-character-before-match stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["b"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"e30387a4-0b88-4fe5-ab02-192cfc2676c1","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e30387a4-0b88-4fe5-ab02-192cfc2676c1","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e30387a4-0b88-4fe5-ab02-192cfc2676c1","choices":[{"delta":{"content":"終"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e30387a4-0b88-4fe5-ab02-192cfc2676c1","choices":[{"delta":{"content":"b"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e30387a4-0b88-4fe5-ab02-192cfc2676c1","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e30387a4-0b88-4fe5-ab02-192cfc2676c1","choices":[],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "szmqccccccccccccccccccccccccccccccccccccccccccccitx5ccccccccccccccccccccccccccccccccccccccccccccascorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcxzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhld33333333333333333333333333333333333333333333f3wfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"7ebbf41b-ad3c-4ae7-b020-8d62b5e3e924","choices":[{"finish_reason":"stop","index":0,"message":{"content":"a日END tail","role":"assistant"}}],"created":1798234668,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "szmqccccccccccccccccccccccccccccccccccccccccccccitx5ccccccccccccccccccccccccccccccccccccccccccccascorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcxzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhld33333333333333333333333333333333333333333333f3wfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"edb39fc7-f37e-4930-ac6e-91fe392ca7c9","choices":[{"finish_reason":"stop","index":0,"message":{"content":"a日END","role":"assistant"}}],"created":1798234668,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "szmqccccccccccccccccccccccccccccccccccccccccccccitx5ccccccccccccccccccccccccccccccccccccccccccccascorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcxzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhld33333333333333333333333333333333333333333333f3wfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"13ad2eed-bd10-4aec-a5f9-3243418de119","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"13ad2eed-bd10-4aec-a5f9-3243418de119","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"13ad2eed-bd10-4aec-a5f9-3243418de119","choices":[{"delta":{"content":"日END"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"13ad2eed-bd10-4aec-a5f9-3243418de119","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"13ad2eed-bd10-4aec-a5f9-3243418de119","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"13ad2eed-bd10-4aec-a5f9-3243418de119","choices":[],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "szmqccccccccccccccccccccccccccccccccccccccccccccitx5ccccccccccccccccccccccccccccccccccccccccccccascorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcxzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhld33333333333333333333333333333333333333333333f3wfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"af34b44d-605d-4111-9711-d899b00286ce","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"af34b44d-605d-4111-9711-d899b00286ce","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"af34b44d-605d-4111-9711-d899b00286ce","choices":[{"delta":{"content":"日END"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"af34b44d-605d-4111-9711-d899b00286ce","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"af34b44d-605d-4111-9711-d899b00286ce","choices":[],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [character-and-stop-in-one-token stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "szmqccccccccccccccccccccccccccccccccccccccccccccitx5ccccccccccccccccccccccccccccccccccccccccccccascorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcxzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhld33333333333333333333333333333333333333333333f3wfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"619c785c-9ebe-46ce-a07e-2b0f3db44208","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"619c785c-9ebe-46ce-a07e-2b0f3db44208","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"619c785c-9ebe-46ce-a07e-2b0f3db44208","choices":[{"delta":{"content":"日END"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"619c785c-9ebe-46ce-a07e-2b0f3db44208","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"619c785c-9ebe-46ce-a07e-2b0f3db44208","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"619c785c-9ebe-46ce-a07e-2b0f3db44208","choices":[],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [character-and-stop-in-one-token stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "szmqccccccccccccccccccccccccccccccccccccccccccccitx5ccccccccccccccccccccccccccccccccccccccccccccascorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcxzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhld33333333333333333333333333333333333333333333f3wfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"2649e20d-27b7-4921-9599-912acf01a8ad","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2649e20d-27b7-4921-9599-912acf01a8ad","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2649e20d-27b7-4921-9599-912acf01a8ad","choices":[{"delta":{"content":"日END"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2649e20d-27b7-4921-9599-912acf01a8ad","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2649e20d-27b7-4921-9599-912acf01a8ad","choices":[],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "s24qccccccccccccccccccccccccccccccccccccccccccccida5cccccccccccccccccccccccccccccccccccccccccccca6forrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp4izbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjbtd33333333333333333333333333333333333333333333fmrfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cf961ffd-e418-4f9e-9a8f-068b5fd8fa64","choices":[{"finish_reason":"stop","index":0,"message":{"content":"aEND日 tail","role":"assistant"}}],"created":1798234668,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "s24qccccccccccccccccccccccccccccccccccccccccccccida5cccccccccccccccccccccccccccccccccccccccccccca6forrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp4izbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjbtd33333333333333333333333333333333333333333333fmrfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"60f3382a-5a9f-4d0b-9e41-2fd23ed1d124","choices":[{"finish_reason":"stop","index":0,"message":{"content":"aEND�","role":"assistant"}}],"created":1798234668,"model":"hf","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "s24qccccccccccccccccccccccccccccccccccccccccccccida5cccccccccccccccccccccccccccccccccccccccccccca6forrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp4izbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjbtd33333333333333333333333333333333333333333333fmrfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"fa65a297-8950-4ccf-889c-5d422f971330","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fa65a297-8950-4ccf-889c-5d422f971330","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fa65a297-8950-4ccf-889c-5d422f971330","choices":[{"delta":{"content":"END日"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fa65a297-8950-4ccf-889c-5d422f971330","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fa65a297-8950-4ccf-889c-5d422f971330","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fa65a297-8950-4ccf-889c-5d422f971330","choices":[],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "s24qccccccccccccccccccccccccccccccccccccccccccccida5cccccccccccccccccccccccccccccccccccccccccccca6forrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp4izbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjbtd33333333333333333333333333333333333333333333fmrfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"3f0fb2aa-53cf-4541-8202-bb547d3aa7f3","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3f0fb2aa-53cf-4541-8202-bb547d3aa7f3","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3f0fb2aa-53cf-4541-8202-bb547d3aa7f3","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3f0fb2aa-53cf-4541-8202-bb547d3aa7f3","choices":[],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

- stopcheck:
    cells: [match-then-half-character stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "s24qccccccccccccccccccccccccccccccccccccccccccccida5cccccccccccccccccccccccccccccccccccccccccccca6forrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp4izbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjbtd33333333333333333333333333333333333333333333fmrfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"8e22500f-80df-4c1d-9300-76fbf7f6f1b4","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8e22500f-80df-4c1d-9300-76fbf7f6f1b4","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8e22500f-80df-4c1d-9300-76fbf7f6f1b4","choices":[{"delta":{"content":"END日"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8e22500f-80df-4c1d-9300-76fbf7f6f1b4","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8e22500f-80df-4c1d-9300-76fbf7f6f1b4","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"8e22500f-80df-4c1d-9300-76fbf7f6f1b4","choices":[],"created":1798234668,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [match-then-half-character stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "s24qccccccccccccccccccccccccccccccccccccccccccccida5cccccccccccccccccccccccccccccccccccccccccccca6forrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp4izbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjbtd33333333333333333333333333333333333333333333fmrfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"9d94d604-d2a9-4185-ae13-c6ec2c977be0","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9d94d604-d2a9-4185-ae13-c6ec2c977be0","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9d94d604-d2a9-4185-ae13-c6ec2c977be0","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9d94d604-d2a9-4185-ae13-c6ec2c977be0","choices":[],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6muecqcccccccccccccccccccccccccccccccccccccccccclywwp5ccccccccccccccccccccccccccccccccccccccccccvppa6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsvnkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs3djd333333333333333333333333333333333333333333fhgi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"aaa02849-cb18-4d8a-82fb-c8c5dacd5299\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"é日本\U0001F30A,END tail\",\"role\":\"assistant\"}}],\"created\":1798234669,\"model\":\"hf\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":7,\"prompt_tokens\":338,\"total_tokens\":345}}"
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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6muecqcccccccccccccccccccccccccccccccccccccccccclywwp5ccccccccccccccccccccccccccccccccccccccccccvppa6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsvnkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs3djd333333333333333333333333333333333333333333fhgi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"07ebb749-0620-46ae-8cbf-74dd941e10fa\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"é日本\U0001F30A,END\",\"role\":\"assistant\"}}],\"created\":1798234669,\"model\":\"hf\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":5,\"prompt_tokens\":338,\"total_tokens\":343}}"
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "6muecqcccccccccccccccccccccccccccccccccccccccccclywwp5ccccccccccccccccccccccccccccccccccccccccccvppa6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsvnkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs3djd333333333333333333333333333333333333333333fhgi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "data: {\"id\":\"0b0c091a-09ec-4a97-ba0a-415bad1e4f14\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798234669,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"0b0c091a-09ec-4a97-ba0a-415bad1e4f14\",\"choices\":[{\"delta\":{\"content\":\"é\"},\"index\":0}],\"created\":1798234669,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"0b0c091a-09ec-4a97-ba0a-415bad1e4f14\",\"choices\":[{\"delta\":{\"content\":\"日本\"},\"index\":0}],\"created\":1798234669,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"0b0c091a-09ec-4a97-ba0a-415bad1e4f14\",\"choices\":[{\"delta\":{\"content\":\"\U0001F30A\"},\"index\":0}],\"created\":1798234669,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"0b0c091a-09ec-4a97-ba0a-415bad1e4f14\",\"choices\":[{\"delta\":{\"content\":\",\"},\"index\":0}],\"created\":1798234669,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"0b0c091a-09ec-4a97-ba0a-415bad1e4f14\",\"choices\":[{\"delta\":{\"content\":\"END\"},\"index\":0}],\"created\":1798234669,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"0b0c091a-09ec-4a97-ba0a-415bad1e4f14\",\"choices\":[{\"delta\":{\"content\":\" tail\"},\"index\":0}],\"created\":1798234669,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"0b0c091a-09ec-4a97-ba0a-415bad1e4f14\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798234669,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"0b0c091a-09ec-4a97-ba0a-415bad1e4f14\",\"choices\":[],\"created\":1798234669,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":7,\"prompt_tokens\":338,\"total_tokens\":345}}\n\n"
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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "6muecqcccccccccccccccccccccccccccccccccccccccccclywwp5ccccccccccccccccccccccccccccccccccccccccccvppa6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsvnkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs3djd333333333333333333333333333333333333333333fhgi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "data: {\"id\":\"75d05892-82db-44ba-ab69-1894e16e36b7\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798234669,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"75d05892-82db-44ba-ab69-1894e16e36b7\",\"choices\":[{\"delta\":{\"content\":\"é\"},\"index\":0}],\"created\":1798234669,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"75d05892-82db-44ba-ab69-1894e16e36b7\",\"choices\":[{\"delta\":{\"content\":\"日本\"},\"index\":0}],\"created\":1798234669,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"75d05892-82db-44ba-ab69-1894e16e36b7\",\"choices\":[{\"delta\":{\"content\":\"\U0001F30A\"},\"index\":0}],\"created\":1798234669,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"75d05892-82db-44ba-ab69-1894e16e36b7\",\"choices\":[{\"delta\":{\"content\":\",\"},\"index\":0}],\"created\":1798234669,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"75d05892-82db-44ba-ab69-1894e16e36b7\",\"choices\":[{\"delta\":{\"content\":\"END\"},\"index\":0}],\"created\":1798234669,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"75d05892-82db-44ba-ab69-1894e16e36b7\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798234669,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"75d05892-82db-44ba-ab69-1894e16e36b7\",\"choices\":[],\"created\":1798234669,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":5,\"prompt_tokens\":338,\"total_tokens\":343}}\n\n"
- stopcheck:
    cells: [offsets-in-characters stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "6muecqcccccccccccccccccccccccccccccccccccccccccclywwp5ccccccccccccccccccccccccccccccccccccccccccvppa6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsvnkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs3djd333333333333333333333333333333333333333333fhgi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "data: {\"id\":\"24af068e-147a-4552-bb27-6bdc236eb433\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798234669,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"24af068e-147a-4552-bb27-6bdc236eb433\",\"choices\":[{\"delta\":{\"content\":\"é\"},\"index\":0}],\"created\":1798234669,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"24af068e-147a-4552-bb27-6bdc236eb433\",\"choices\":[{\"delta\":{\"content\":\"日本\"},\"index\":0}],\"created\":1798234669,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"24af068e-147a-4552-bb27-6bdc236eb433\",\"choices\":[{\"delta\":{\"content\":\"\U0001F30A\"},\"index\":0}],\"created\":1798234669,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"24af068e-147a-4552-bb27-6bdc236eb433\",\"choices\":[{\"delta\":{\"content\":\",\"},\"index\":0}],\"created\":1798234669,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"24af068e-147a-4552-bb27-6bdc236eb433\",\"choices\":[{\"delta\":{\"content\":\"END\"},\"index\":0}],\"created\":1798234669,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"24af068e-147a-4552-bb27-6bdc236eb433\",\"choices\":[{\"delta\":{\"content\":\" tail\"},\"index\":0}],\"created\":1798234669,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"24af068e-147a-4552-bb27-6bdc236eb433\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798234669,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"24af068e-147a-4552-bb27-6bdc236eb433\",\"choices\":[],\"created\":1798234669,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":7,\"prompt_tokens\":338,\"total_tokens\":345}}\n\n"
- stopcheck:
    cells: [offsets-in-characters stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "6muecqcccccccccccccccccccccccccccccccccccccccccclywwp5ccccccccccccccccccccccccccccccccccccccccccvppa6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsvnkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs3djd333333333333333333333333333333333333333333fhgi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "data: {\"id\":\"f33816e0-9ea7-485e-8b19-5b492a881757\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798234669,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"f33816e0-9ea7-485e-8b19-5b492a881757\",\"choices\":[{\"delta\":{\"content\":\"é\"},\"index\":0}],\"created\":1798234669,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"f33816e0-9ea7-485e-8b19-5b492a881757\",\"choices\":[{\"delta\":{\"content\":\"日本\"},\"index\":0}],\"created\":1798234669,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"f33816e0-9ea7-485e-8b19-5b492a881757\",\"choices\":[{\"delta\":{\"content\":\"\U0001F30A\"},\"index\":0}],\"created\":1798234669,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"f33816e0-9ea7-485e-8b19-5b492a881757\",\"choices\":[{\"delta\":{\"content\":\",\"},\"index\":0}],\"created\":1798234669,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"f33816e0-9ea7-485e-8b19-5b492a881757\",\"choices\":[{\"delta\":{\"content\":\"END\"},\"index\":0}],\"created\":1798234669,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"f33816e0-9ea7-485e-8b19-5b492a881757\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798234669,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"f33816e0-9ea7-485e-8b19-5b492a881757\",\"choices\":[],\"created\":1798234669,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":5,\"prompt_tokens\":338,\"total_tokens\":343}}\n\n"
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rxyrx2cccccccccccccccccccccccccccccccccccccccccrombraacccccccccccccccccccccccccccccccccccccccccxvcfzkurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgmnjycubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhujioyh33333333333333333333333333333333333333333kgow2qkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"ffb3bf9e-9a3d-4e83-9bdd-aaa73f490f04","choices":[{"finish_reason":"stop","index":0,"message":{"content":"2 × 3 ≈ 六 or so","role":"assistant"}}],"created":1798234669,"model":"hf","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}'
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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rxyrx2cccccccccccccccccccccccccccccccccccccccccrombraacccccccccccccccccccccccccccccccccccccccccxvcfzkurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgmnjycubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhujioyh33333333333333333333333333333333333333333kgow2qkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"4023b56a-326e-43ec-b6f6-471d9a9dd5d3","choices":[{"finish_reason":"stop","index":0,"message":{"content":"2 × 3 ≈ 六 or so","role":"assistant"}}],"created":1798234669,"model":"hf","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rxyrx2cccccccccccccccccccccccccccccccccccccccccrombraacccccccccccccccccccccccccccccccccccccccccxvcfzkurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgmnjycubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhujioyh33333333333333333333333333333333333333333kgow2qkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"e29a83f8-510b-4dd2-ad5f-dbb64cb9e585","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e29a83f8-510b-4dd2-ad5f-dbb64cb9e585","choices":[{"delta":{"content":"2"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e29a83f8-510b-4dd2-ad5f-dbb64cb9e585","choices":[{"delta":{"content":" ×"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e29a83f8-510b-4dd2-ad5f-dbb64cb9e585","choices":[{"delta":{"content":" 3"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e29a83f8-510b-4dd2-ad5f-dbb64cb9e585","choices":[{"delta":{"content":" ≈"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e29a83f8-510b-4dd2-ad5f-dbb64cb9e585","choices":[{"delta":{"content":" 六"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e29a83f8-510b-4dd2-ad5f-dbb64cb9e585","choices":[{"delta":{"content":" or"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e29a83f8-510b-4dd2-ad5f-dbb64cb9e585","choices":[{"delta":{"content":" so"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e29a83f8-510b-4dd2-ad5f-dbb64cb9e585","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e29a83f8-510b-4dd2-ad5f-dbb64cb9e585","choices":[],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}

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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rxyrx2cccccccccccccccccccccccccccccccccccccccccrombraacccccccccccccccccccccccccccccccccccccccccxvcfzkurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgmnjycubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhujioyh33333333333333333333333333333333333333333kgow2qkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"6a26809b-b079-4567-9cc5-a5b846d6b32f","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6a26809b-b079-4567-9cc5-a5b846d6b32f","choices":[{"delta":{"content":"2"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6a26809b-b079-4567-9cc5-a5b846d6b32f","choices":[{"delta":{"content":" ×"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6a26809b-b079-4567-9cc5-a5b846d6b32f","choices":[{"delta":{"content":" 3"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6a26809b-b079-4567-9cc5-a5b846d6b32f","choices":[{"delta":{"content":" ≈"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6a26809b-b079-4567-9cc5-a5b846d6b32f","choices":[{"delta":{"content":" 六"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6a26809b-b079-4567-9cc5-a5b846d6b32f","choices":[{"delta":{"content":" or"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6a26809b-b079-4567-9cc5-a5b846d6b32f","choices":[{"delta":{"content":" so"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6a26809b-b079-4567-9cc5-a5b846d6b32f","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6a26809b-b079-4567-9cc5-a5b846d6b32f","choices":[],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}

- stopcheck:
    cells: [holdback-between-bytes stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rxyrx2cccccccccccccccccccccccccccccccccccccccccrombraacccccccccccccccccccccccccccccccccccccccccxvcfzkurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgmnjycubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhujioyh33333333333333333333333333333333333333333kgow2qkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"2c05012f-e783-4f1e-9f66-1c4542ef43a5","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c05012f-e783-4f1e-9f66-1c4542ef43a5","choices":[{"delta":{"content":"2"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c05012f-e783-4f1e-9f66-1c4542ef43a5","choices":[{"delta":{"content":" ×"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c05012f-e783-4f1e-9f66-1c4542ef43a5","choices":[{"delta":{"content":" 3"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c05012f-e783-4f1e-9f66-1c4542ef43a5","choices":[{"delta":{"content":" ≈"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c05012f-e783-4f1e-9f66-1c4542ef43a5","choices":[{"delta":{"content":" 六"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c05012f-e783-4f1e-9f66-1c4542ef43a5","choices":[{"delta":{"content":" or"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c05012f-e783-4f1e-9f66-1c4542ef43a5","choices":[{"delta":{"content":" so"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c05012f-e783-4f1e-9f66-1c4542ef43a5","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2c05012f-e783-4f1e-9f66-1c4542ef43a5","choices":[],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}

- stopcheck:
    cells: [holdback-between-bytes stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rxyrx2cccccccccccccccccccccccccccccccccccccccccrombraacccccccccccccccccccccccccccccccccccccccccxvcfzkurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgmnjycubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhujioyh33333333333333333333333333333333333333333kgow2qkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"fefff72a-0b92-4cd8-9d24-9a12dfc42794","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fefff72a-0b92-4cd8-9d24-9a12dfc42794","choices":[{"delta":{"content":"2"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fefff72a-0b92-4cd8-9d24-9a12dfc42794","choices":[{"delta":{"content":" ×"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fefff72a-0b92-4cd8-9d24-9a12dfc42794","choices":[{"delta":{"content":" 3"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fefff72a-0b92-4cd8-9d24-9a12dfc42794","choices":[{"delta":{"content":" ≈"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fefff72a-0b92-4cd8-9d24-9a12dfc42794","choices":[{"delta":{"content":" 六"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fefff72a-0b92-4cd8-9d24-9a12dfc42794","choices":[{"delta":{"content":" or"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fefff72a-0b92-4cd8-9d24-9a12dfc42794","choices":[{"delta":{"content":" so"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fefff72a-0b92-4cd8-9d24-9a12dfc42794","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fefff72a-0b92-4cd8-9d24-9a12dfc42794","choices":[],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sviqccccccccccccccccccccccccccccccccccccccccccccig75cccccccccccccccccccccccccccccccccccccccccccca3jorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpp2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvnd33333333333333333333333333333333333333333333fuzfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"a695dcb8-348e-4de2-b664-60a7157f8f75","choices":[{"finish_reason":"stop","index":0,"message":{"content":"a終了 tail","role":"assistant"}}],"created":1798234669,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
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
    body: '{"model": "hf", "stop": ["終了"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sviqccccccccccccccccccccccccccccccccccccccccccccig75cccccccccccccccccccccccccccccccccccccccccccca3jorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpp2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvnd33333333333333333333333333333333333333333333fuzfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"37e49c1a-329b-4bc5-9fd1-10803d167242","choices":[{"finish_reason":"stop","index":0,"message":{"content":"a終了","role":"assistant"}}],"created":1798234669,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sviqccccccccccccccccccccccccccccccccccccccccccccig75cccccccccccccccccccccccccccccccccccccccccccca3jorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpp2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvnd33333333333333333333333333333333333333333333fuzfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"5a4dd5e2-c54c-4b52-9e29-27e09f435602","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5a4dd5e2-c54c-4b52-9e29-27e09f435602","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5a4dd5e2-c54c-4b52-9e29-27e09f435602","choices":[{"delta":{"content":"終"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5a4dd5e2-c54c-4b52-9e29-27e09f435602","choices":[{"delta":{"content":"了"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5a4dd5e2-c54c-4b52-9e29-27e09f435602","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5a4dd5e2-c54c-4b52-9e29-27e09f435602","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5a4dd5e2-c54c-4b52-9e29-27e09f435602","choices":[],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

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
    body: '{"model": "hf", "stop": ["終了"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sviqccccccccccccccccccccccccccccccccccccccccccccig75cccccccccccccccccccccccccccccccccccccccccccca3jorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpp2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvnd33333333333333333333333333333333333333333333fuzfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"dce7a56e-7540-491e-8106-901640e5e68e","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dce7a56e-7540-491e-8106-901640e5e68e","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dce7a56e-7540-491e-8106-901640e5e68e","choices":[{"delta":{"content":"終"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dce7a56e-7540-491e-8106-901640e5e68e","choices":[{"delta":{"content":"了"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dce7a56e-7540-491e-8106-901640e5e68e","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dce7a56e-7540-491e-8106-901640e5e68e","choices":[],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [wide-prefix-held stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sviqccccccccccccccccccccccccccccccccccccccccccccig75cccccccccccccccccccccccccccccccccccccccccccca3jorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpp2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvnd33333333333333333333333333333333333333333333fuzfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"38d544a7-0155-4084-bb94-94744c6b8ad1","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"38d544a7-0155-4084-bb94-94744c6b8ad1","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"38d544a7-0155-4084-bb94-94744c6b8ad1","choices":[{"delta":{"content":"終"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"38d544a7-0155-4084-bb94-94744c6b8ad1","choices":[{"delta":{"content":"了"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"38d544a7-0155-4084-bb94-94744c6b8ad1","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"38d544a7-0155-4084-bb94-94744c6b8ad1","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"38d544a7-0155-4084-bb94-94744c6b8ad1","choices":[],"created":1798234669,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [wide-prefix-held stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["終了"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sviqccccccccccccccccccccccccccccccccccccccccccccig75cccccccccccccccccccccccccccccccccccccccccccca3jorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpp2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvnd33333333333333333333333333333333333333333333fuzfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"ab3afd3a-c3d9-4c29-aa40-87ef5ff2bdf3","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ab3afd3a-c3d9-4c29-aa40-87ef5ff2bdf3","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ab3afd3a-c3d9-4c29-aa40-87ef5ff2bdf3","choices":[{"delta":{"content":"終"},"index":0}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ab3afd3a-c3d9-4c29-aa40-87ef5ff2bdf3","choices":[{"delta":{"content":"了"},"index":0}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ab3afd3a-c3d9-4c29-aa40-87ef5ff2bdf3","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ab3afd3a-c3d9-4c29-aa40-87ef5ff2bdf3","choices":[],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "hs6cqcccccccccccccccccccccccccccccccccccccccccccxzjp5cccccccccccccccccccccccccccccccccccccccccccln26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvvfdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdasjd3333333333333333333333333333333333333333333fvu4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"8c052a5d-7605-43dd-a466-b9c670cc12eb","choices":[{"finish_reason":"stop","index":0,"message":{"content":"日END tail","role":"assistant"}}],"created":1798234670,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}'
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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "hs6cqcccccccccccccccccccccccccccccccccccccccccccxzjp5cccccccccccccccccccccccccccccccccccccccccccln26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvvfdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdasjd3333333333333333333333333333333333333333333fvu4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"7cafedb6-1341-4f6f-be94-880cfa6d062a","choices":[{"finish_reason":"stop","index":0,"message":{"content":"日END","role":"assistant"}}],"created":1798234670,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "hs6cqcccccccccccccccccccccccccccccccccccccccccccxzjp5cccccccccccccccccccccccccccccccccccccccccccln26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvvfdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdasjd3333333333333333333333333333333333333333333fvu4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"999943b4-c07f-4a3e-9281-5d931b5dc1af","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"999943b4-c07f-4a3e-9281-5d931b5dc1af","choices":[{"delta":{"content":"日"},"index":0}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"999943b4-c07f-4a3e-9281-5d931b5dc1af","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"999943b4-c07f-4a3e-9281-5d931b5dc1af","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"999943b4-c07f-4a3e-9281-5d931b5dc1af","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"999943b4-c07f-4a3e-9281-5d931b5dc1af","choices":[],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "hs6cqcccccccccccccccccccccccccccccccccccccccccccxzjp5cccccccccccccccccccccccccccccccccccccccccccln26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvvfdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdasjd3333333333333333333333333333333333333333333fvu4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"af7ee52c-8622-4564-91df-3138d23a7b43","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"af7ee52c-8622-4564-91df-3138d23a7b43","choices":[{"delta":{"content":"日"},"index":0}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"af7ee52c-8622-4564-91df-3138d23a7b43","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"af7ee52c-8622-4564-91df-3138d23a7b43","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"af7ee52c-8622-4564-91df-3138d23a7b43","choices":[],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [opens-with-half-character stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "hs6cqcccccccccccccccccccccccccccccccccccccccccccxzjp5cccccccccccccccccccccccccccccccccccccccccccln26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvvfdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdasjd3333333333333333333333333333333333333333333fvu4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"b031e4bd-a160-4782-b842-6ad869d48e86","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b031e4bd-a160-4782-b842-6ad869d48e86","choices":[{"delta":{"content":"日"},"index":0}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b031e4bd-a160-4782-b842-6ad869d48e86","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b031e4bd-a160-4782-b842-6ad869d48e86","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b031e4bd-a160-4782-b842-6ad869d48e86","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b031e4bd-a160-4782-b842-6ad869d48e86","choices":[],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [opens-with-half-character stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "hs6cqcccccccccccccccccccccccccccccccccccccccccccxzjp5cccccccccccccccccccccccccccccccccccccccccccln26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvvfdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdasjd3333333333333333333333333333333333333333333fvu4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"987d55d0-14f9-40f5-b490-e248915c013c","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"987d55d0-14f9-40f5-b490-e248915c013c","choices":[{"delta":{"content":"日"},"index":0}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"987d55d0-14f9-40f5-b490-e248915c013c","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"987d55d0-14f9-40f5-b490-e248915c013c","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"987d55d0-14f9-40f5-b490-e248915c013c","choices":[],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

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
    body: '{"model": "hf", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ths6qcccccccccccccccccccccccccccccccccccccccccccnxzj5cccccccccccccccccccccccccccccccccccccccccccdln2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7vvfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdasd3333333333333333333333333333333333333333333mfvufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"4bcd42dd-32fe-4e9c-abb8-ea97ea20b846","choices":[{"finish_reason":"length","index":0,"message":{"content":"Hello�","role":"assistant"}}],"created":1798234670,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ths6qcccccccccccccccccccccccccccccccccccccccccccnxzj5cccccccccccccccccccccccccccccccccccccccccccdln2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7vvfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdasd3333333333333333333333333333333333333333333mfvufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"5d9d2bfa-7a74-490e-9cb8-7ef3131620a0","choices":[{"finish_reason":"length","index":0,"message":{"content":"Hello�","role":"assistant"}}],"created":1798234670,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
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
    body: '{"model": "hf", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ths6qcccccccccccccccccccccccccccccccccccccccccccnxzj5cccccccccccccccccccccccccccccccccccccccccccdln2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7vvfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdasd3333333333333333333333333333333333333333333mfvufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"04d46915-21f5-4b2a-b6a8-609fbc03224f","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"04d46915-21f5-4b2a-b6a8-609fbc03224f","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"04d46915-21f5-4b2a-b6a8-609fbc03224f","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"04d46915-21f5-4b2a-b6a8-609fbc03224f","choices":[],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ths6qcccccccccccccccccccccccccccccccccccccccccccnxzj5cccccccccccccccccccccccccccccccccccccccccccdln2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7vvfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdasd3333333333333333333333333333333333333333333mfvufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"94e3487f-523a-4e2a-9c69-0024d09737b9","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"94e3487f-523a-4e2a-9c69-0024d09737b9","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"94e3487f-523a-4e2a-9c69-0024d09737b9","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"94e3487f-523a-4e2a-9c69-0024d09737b9","choices":[],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [limit-inside-character stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ths6qcccccccccccccccccccccccccccccccccccccccccccnxzj5cccccccccccccccccccccccccccccccccccccccccccdln2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7vvfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdasd3333333333333333333333333333333333333333333mfvufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"f60df6be-5367-4afa-a2ae-59d55b10a05d","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f60df6be-5367-4afa-a2ae-59d55b10a05d","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f60df6be-5367-4afa-a2ae-59d55b10a05d","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f60df6be-5367-4afa-a2ae-59d55b10a05d","choices":[],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [limit-inside-character stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ths6qcccccccccccccccccccccccccccccccccccccccccccnxzj5cccccccccccccccccccccccccccccccccccccccccccdln2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7vvfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdasd3333333333333333333333333333333333333333333mfvufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"dc956891-5fe3-497c-9d60-b462c32c7a60","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dc956891-5fe3-497c-9d60-b462c32c7a60","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dc956891-5fe3-497c-9d60-b462c32c7a60","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dc956891-5fe3-497c-9d60-b462c32c7a60","choices":[],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "yhwlvcccccccccccccccccccccccccccccccccccccccccccclumaccccccccccccccccccccccccccccccccccccccccccco65itrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrby6xpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgyfg63333333333333333333333333333333333333333333uuxrkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"275f2718-b171-4ac9-992d-5de816cfaff5","choices":[{"finish_reason":"stop","index":0,"message":{"content":"café and more tea","role":"assistant"}}],"created":1798234670,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}'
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
    body: '{"model": "hf", "stop": ["café"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "yhwlvcccccccccccccccccccccccccccccccccccccccccccclumaccccccccccccccccccccccccccccccccccccccccccco65itrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrby6xpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgyfg63333333333333333333333333333333333333333333uuxrkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"77439697-1c85-4827-a722-f96ee067545e","choices":[{"finish_reason":"stop","index":0,"message":{"content":"café and more tea","role":"assistant"}}],"created":1798234670,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "yhwlvcccccccccccccccccccccccccccccccccccccccccccclumaccccccccccccccccccccccccccccccccccccccccccco65itrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrby6xpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgyfg63333333333333333333333333333333333333333333uuxrkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"9f371e75-d5ba-4cfa-88af-e4f8e0b69de3","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f371e75-d5ba-4cfa-88af-e4f8e0b69de3","choices":[{"delta":{"content":"cafe"},"index":0}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f371e75-d5ba-4cfa-88af-e4f8e0b69de3","choices":[{"delta":{"content":"́"},"index":0}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f371e75-d5ba-4cfa-88af-e4f8e0b69de3","choices":[{"delta":{"content":" and"},"index":0}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f371e75-d5ba-4cfa-88af-e4f8e0b69de3","choices":[{"delta":{"content":" more"},"index":0}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f371e75-d5ba-4cfa-88af-e4f8e0b69de3","choices":[{"delta":{"content":" tea"},"index":0}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f371e75-d5ba-4cfa-88af-e4f8e0b69de3","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f371e75-d5ba-4cfa-88af-e4f8e0b69de3","choices":[],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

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
    body: '{"model": "hf", "stop": ["café"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "yhwlvcccccccccccccccccccccccccccccccccccccccccccclumaccccccccccccccccccccccccccccccccccccccccccco65itrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrby6xpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgyfg63333333333333333333333333333333333333333333uuxrkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"f771ea63-8d8d-4842-8f11-43c16ab08072","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f771ea63-8d8d-4842-8f11-43c16ab08072","choices":[{"delta":{"content":"cafe"},"index":0}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f771ea63-8d8d-4842-8f11-43c16ab08072","choices":[{"delta":{"content":"́"},"index":0}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f771ea63-8d8d-4842-8f11-43c16ab08072","choices":[{"delta":{"content":" and"},"index":0}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f771ea63-8d8d-4842-8f11-43c16ab08072","choices":[{"delta":{"content":" more"},"index":0}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f771ea63-8d8d-4842-8f11-43c16ab08072","choices":[{"delta":{"content":" tea"},"index":0}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f771ea63-8d8d-4842-8f11-43c16ab08072","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f771ea63-8d8d-4842-8f11-43c16ab08072","choices":[],"created":1798234670,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [not-normalised stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "yhwlvcccccccccccccccccccccccccccccccccccccccccccclumaccccccccccccccccccccccccccccccccccccccccccco65itrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrby6xpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgyfg63333333333333333333333333333333333333333333uuxrkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"89cbf7ed-e96e-4f16-9ea4-d5f7fad17aa0","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234671,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"89cbf7ed-e96e-4f16-9ea4-d5f7fad17aa0","choices":[{"delta":{"content":"cafe"},"index":0}],"created":1798234671,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"89cbf7ed-e96e-4f16-9ea4-d5f7fad17aa0","choices":[{"delta":{"content":"́"},"index":0}],"created":1798234671,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"89cbf7ed-e96e-4f16-9ea4-d5f7fad17aa0","choices":[{"delta":{"content":" and"},"index":0}],"created":1798234671,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"89cbf7ed-e96e-4f16-9ea4-d5f7fad17aa0","choices":[{"delta":{"content":" more"},"index":0}],"created":1798234671,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"89cbf7ed-e96e-4f16-9ea4-d5f7fad17aa0","choices":[{"delta":{"content":" tea"},"index":0}],"created":1798234671,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"89cbf7ed-e96e-4f16-9ea4-d5f7fad17aa0","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234671,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"89cbf7ed-e96e-4f16-9ea4-d5f7fad17aa0","choices":[],"created":1798234671,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [not-normalised stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["café"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "yhwlvcccccccccccccccccccccccccccccccccccccccccccclumaccccccccccccccccccccccccccccccccccccccccccco65itrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrby6xpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgyfg63333333333333333333333333333333333333333333uuxrkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"51aa419b-f455-4ff8-be46-1630bd97a4a1","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234671,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"51aa419b-f455-4ff8-be46-1630bd97a4a1","choices":[{"delta":{"content":"cafe"},"index":0}],"created":1798234671,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"51aa419b-f455-4ff8-be46-1630bd97a4a1","choices":[{"delta":{"content":"́"},"index":0}],"created":1798234671,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"51aa419b-f455-4ff8-be46-1630bd97a4a1","choices":[{"delta":{"content":" and"},"index":0}],"created":1798234671,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"51aa419b-f455-4ff8-be46-1630bd97a4a1","choices":[{"delta":{"content":" more"},"index":0}],"created":1798234671,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"51aa419b-f455-4ff8-be46-1630bd97a4a1","choices":[{"delta":{"content":" tea"},"index":0}],"created":1798234671,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"51aa419b-f455-4ff8-be46-1630bd97a4a1","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234671,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"51aa419b-f455-4ff8-be46-1630bd97a4a1","choices":[],"created":1798234671,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"f085d3a2-0c30-42cd-9a3c-84cf50f2ed06\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"a\Lb\Lc tail\",\"role\":\"assistant\"}}],\"created\":1798234671,\"model\":\"hf\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":7,\"prompt_tokens\":338,\"total_tokens\":345}}"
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
    body: "{\"model\": \"hf\", \"stop\": [\"\Lc\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"b92bbcd8-3eb9-44c8-8b1a-0a432cb2b36d\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"a\Lb\Lc\",\"role\":\"assistant\"}}],\"created\":1798234671,\"model\":\"hf\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":5,\"prompt_tokens\":338,\"total_tokens\":343}}"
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "data: {\"id\":\"09494cef-fb5d-494d-9568-70ec60860385\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798234671,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"09494cef-fb5d-494d-9568-70ec60860385\",\"choices\":[{\"delta\":{\"content\":\"a\"},\"index\":0}],\"created\":1798234671,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"09494cef-fb5d-494d-9568-70ec60860385\",\"choices\":[{\"delta\":{\"content\":\"\L\"},\"index\":0}],\"created\":1798234671,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"09494cef-fb5d-494d-9568-70ec60860385\",\"choices\":[{\"delta\":{\"content\":\"b\"},\"index\":0}],\"created\":1798234671,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"09494cef-fb5d-494d-9568-70ec60860385\",\"choices\":[{\"delta\":{\"content\":\"\L\"},\"index\":0}],\"created\":1798234671,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"09494cef-fb5d-494d-9568-70ec60860385\",\"choices\":[{\"delta\":{\"content\":\"c\"},\"index\":0}],\"created\":1798234671,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"09494cef-fb5d-494d-9568-70ec60860385\",\"choices\":[{\"delta\":{\"content\":\" tail\"},\"index\":0}],\"created\":1798234671,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"09494cef-fb5d-494d-9568-70ec60860385\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798234671,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"09494cef-fb5d-494d-9568-70ec60860385\",\"choices\":[],\"created\":1798234671,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":7,\"prompt_tokens\":338,\"total_tokens\":345}}\n\n"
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
    body: "{\"model\": \"hf\", \"stop\": [\"\Lc\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "data: {\"id\":\"8e4ba67e-38a0-47fb-9a8e-b7fbb9cae3f0\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798234671,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"8e4ba67e-38a0-47fb-9a8e-b7fbb9cae3f0\",\"choices\":[{\"delta\":{\"content\":\"a\"},\"index\":0}],\"created\":1798234671,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"8e4ba67e-38a0-47fb-9a8e-b7fbb9cae3f0\",\"choices\":[{\"delta\":{\"content\":\"\L\"},\"index\":0}],\"created\":1798234671,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"8e4ba67e-38a0-47fb-9a8e-b7fbb9cae3f0\",\"choices\":[{\"delta\":{\"content\":\"b\"},\"index\":0}],\"created\":1798234671,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"8e4ba67e-38a0-47fb-9a8e-b7fbb9cae3f0\",\"choices\":[{\"delta\":{\"content\":\"\L\"},\"index\":0}],\"created\":1798234671,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"8e4ba67e-38a0-47fb-9a8e-b7fbb9cae3f0\",\"choices\":[{\"delta\":{\"content\":\"c\"},\"index\":0}],\"created\":1798234671,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"8e4ba67e-38a0-47fb-9a8e-b7fbb9cae3f0\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798234671,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"8e4ba67e-38a0-47fb-9a8e-b7fbb9cae3f0\",\"choices\":[],\"created\":1798234671,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":5,\"prompt_tokens\":338,\"total_tokens\":343}}\n\n"
- stopcheck:
    cells: [line-separator stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "data: {\"id\":\"c2689b09-a008-4a24-ba61-3daa2b2f0591\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798234671,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"c2689b09-a008-4a24-ba61-3daa2b2f0591\",\"choices\":[{\"delta\":{\"content\":\"a\"},\"index\":0}],\"created\":1798234671,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"c2689b09-a008-4a24-ba61-3daa2b2f0591\",\"choices\":[{\"delta\":{\"content\":\"\L\"},\"index\":0}],\"created\":1798234671,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"c2689b09-a008-4a24-ba61-3daa2b2f0591\",\"choices\":[{\"delta\":{\"content\":\"b\"},\"index\":0}],\"created\":1798234671,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"c2689b09-a008-4a24-ba61-3daa2b2f0591\",\"choices\":[{\"delta\":{\"content\":\"\L\"},\"index\":0}],\"created\":1798234671,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"c2689b09-a008-4a24-ba61-3daa2b2f0591\",\"choices\":[{\"delta\":{\"content\":\"c\"},\"index\":0}],\"created\":1798234671,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"c2689b09-a008-4a24-ba61-3daa2b2f0591\",\"choices\":[{\"delta\":{\"content\":\" tail\"},\"index\":0}],\"created\":1798234671,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"c2689b09-a008-4a24-ba61-3daa2b2f0591\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798234671,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"c2689b09-a008-4a24-ba61-3daa2b2f0591\",\"choices\":[],\"created\":1798234671,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":7,\"prompt_tokens\":338,\"total_tokens\":345}}\n\n"
- stopcheck:
    cells: [line-separator stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"hf\", \"stop\": [\"\Lc\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "data: {\"id\":\"3245ef52-5949-4e8a-b63d-6517267e6b8b\",\"choices\":[{\"delta\":{\"role\":\"assistant\"},\"index\":0}],\"created\":1798234671,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"3245ef52-5949-4e8a-b63d-6517267e6b8b\",\"choices\":[{\"delta\":{\"content\":\"a\"},\"index\":0}],\"created\":1798234671,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"3245ef52-5949-4e8a-b63d-6517267e6b8b\",\"choices\":[{\"delta\":{\"content\":\"\L\"},\"index\":0}],\"created\":1798234671,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"3245ef52-5949-4e8a-b63d-6517267e6b8b\",\"choices\":[{\"delta\":{\"content\":\"b\"},\"index\":0}],\"created\":1798234671,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"3245ef52-5949-4e8a-b63d-6517267e6b8b\",\"choices\":[{\"delta\":{\"content\":\"\L\"},\"index\":0}],\"created\":1798234671,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"3245ef52-5949-4e8a-b63d-6517267e6b8b\",\"choices\":[{\"delta\":{\"content\":\"c\"},\"index\":0}],\"created\":1798234671,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"3245ef52-5949-4e8a-b63d-6517267e6b8b\",\"choices\":[{\"delta\":{},\"index\":0,\"finish_reason\":\"stop\"}],\"created\":1798234671,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\"}\n\ndata: {\"id\":\"3245ef52-5949-4e8a-b63d-6517267e6b8b\",\"choices\":[],\"created\":1798234671,\"model\":\"hf\",\"object\":\"chat.completion.chunk\",\"system_fingerprint\":\"\",\"usage\":{\"completion_tokens\":5,\"prompt_tokens\":338,\"total_tokens\":343}}\n\n"
...
