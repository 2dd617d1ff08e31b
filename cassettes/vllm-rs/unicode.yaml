# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: vllm-rs, protocol: openai-chat, model: scripted, version: 0.36.0 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-30T05:34:24Z', release: 4}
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
      string: '{"id":"chatcmpl-e8182261","object":"chat.completion","created":1798608892,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"こんにちは終わりです","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
      string: '{"id":"chatcmpl-30f6e0b5","object":"chat.completion","created":1798608892,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"こんにちは","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"終","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":340,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-30208de5","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-30208de5","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":"こんにちは"},"finish_reason":null}]}

        data: {"id":"chatcmpl-30208de5","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":"終"},"finish_reason":null}]}

        data: {"id":"chatcmpl-30208de5","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":"わり"},"finish_reason":null}]}

        data: {"id":"chatcmpl-30208de5","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{"content":"です"},"finish_reason":null}]}

        data: {"id":"chatcmpl-30208de5","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-30208de5","object":"chat.completion.chunk","created":1798608892,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-27952c1c","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-27952c1c","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"content":"こんにち"},"finish_reason":null}]}

        data: {"id":"chatcmpl-27952c1c","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"content":"は"},"finish_reason":null}]}

        data: {"id":"chatcmpl-27952c1c","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"終"}]}

        data: {"id":"chatcmpl-27952c1c","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":340,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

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
      string: "{\"id\":\"chatcmpl-c2099cfb\",\"object\":\"chat.completion\",\"created\":1798608892,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"surf\U0001F30A is up\",\"refusal\":null,\"audio\":null,\"function_call\":null,\"reasoning\":null},\"logprobs\":null,\"finish_reason\":\"stop\",\"stop_reason\":null,\"token_ids\":null,\"routed_experts\":null,\"weight_versions\":null}],\"service_tier\":null,\"usage\":{\"prompt_tokens\":338,\"total_tokens\":343,\"completion_tokens\":5,\"completion_tokens_details\":{\"reasoning_tokens\":0}},\"metrics\":null,\"system_fingerprint\":\"vllm-0.36.0-nohash\",\"prompt_logprobs\":null,\"prompt_token_ids\":null,\"prompt_text\":null,\"kv_transfer_params\":null,\"ec_transfer_params\":null}"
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
      string: "{\"id\":\"chatcmpl-504b66b7\",\"object\":\"chat.completion\",\"created\":1798608892,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"surf\",\"refusal\":null,\"audio\":null,\"function_call\":null,\"reasoning\":null},\"logprobs\":null,\"finish_reason\":\"stop\",\"stop_reason\":\"\U0001F30A\",\"token_ids\":null,\"routed_experts\":null,\"weight_versions\":null}],\"service_tier\":null,\"usage\":{\"prompt_tokens\":338,\"total_tokens\":340,\"completion_tokens\":2,\"completion_tokens_details\":{\"reasoning_tokens\":0}},\"metrics\":null,\"system_fingerprint\":\"vllm-0.36.0-nohash\",\"prompt_logprobs\":null,\"prompt_token_ids\":null,\"prompt_text\":null,\"kv_transfer_params\":null,\"ec_transfer_params\":null}"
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "data: {\"id\":\"chatcmpl-d6a3f551\",\"object\":\"chat.completion.chunk\",\"created\":1798608892,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\"},\"finish_reason\":null}],\"prompt_token_ids\":null,\"prompt_text\":null}\n\ndata: {\"id\":\"chatcmpl-d6a3f551\",\"object\":\"chat.completion.chunk\",\"created\":1798608892,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"surf\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-d6a3f551\",\"object\":\"chat.completion.chunk\",\"created\":1798608892,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\U0001F30A\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-d6a3f551\",\"object\":\"chat.completion.chunk\",\"created\":1798608892,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" is\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-d6a3f551\",\"object\":\"chat.completion.chunk\",\"created\":1798608892,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" up\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-d6a3f551\",\"object\":\"chat.completion.chunk\",\"created\":1798608892,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":\"stop\"}]}\n\ndata: {\"id\":\"chatcmpl-d6a3f551\",\"object\":\"chat.completion.chunk\",\"created\":1798608892,\"model\":\"scripted\",\"choices\":[],\"usage\":{\"prompt_tokens\":338,\"total_tokens\":343,\"completion_tokens\":5,\"completion_tokens_details\":{\"reasoning_tokens\":0}},\"system_fingerprint\":\"vllm-0.36.0-nohash\"}\n\ndata: [DONE]\n\n"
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "data: {\"id\":\"chatcmpl-822a10f3\",\"object\":\"chat.completion.chunk\",\"created\":1798608893,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\"},\"finish_reason\":null}],\"prompt_token_ids\":null,\"prompt_text\":null}\n\ndata: {\"id\":\"chatcmpl-822a10f3\",\"object\":\"chat.completion.chunk\",\"created\":1798608893,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"s\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-822a10f3\",\"object\":\"chat.completion.chunk\",\"created\":1798608893,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"urf\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-822a10f3\",\"object\":\"chat.completion.chunk\",\"created\":1798608893,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":\"stop\",\"stop_reason\":\"\U0001F30A\"}]}\n\ndata: {\"id\":\"chatcmpl-822a10f3\",\"object\":\"chat.completion.chunk\",\"created\":1798608893,\"model\":\"scripted\",\"choices\":[],\"usage\":{\"prompt_tokens\":338,\"total_tokens\":340,\"completion_tokens\":2,\"completion_tokens_details\":{\"reasoning_tokens\":0}},\"system_fingerprint\":\"vllm-0.36.0-nohash\"}\n\ndata: [DONE]\n\n"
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
      string: '{"id":"chatcmpl-483c896b","object":"chat.completion","created":1798608892,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"a終b tail","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
      string: '{"id":"chatcmpl-bc1a224f","object":"chat.completion","created":1798608893,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"a","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"終","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-04c431f5","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-04c431f5","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-04c431f5","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"content":"終"},"finish_reason":null}]}

        data: {"id":"chatcmpl-04c431f5","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"content":"b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-04c431f5","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-04c431f5","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-04c431f5","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-08da9870","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-08da9870","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-08da9870","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"終"}]}

        data: {"id":"chatcmpl-08da9870","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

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
      string: '{"id":"chatcmpl-5cb8bacd","object":"chat.completion","created":1798608893,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"a終b tail","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-0c4cb079","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-0c4cb079","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0c4cb079","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"content":"終b ta"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0c4cb079","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"content":"il"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0c4cb079","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-0c4cb079","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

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
      string: '{"id":"chatcmpl-19babf13","object":"chat.completion","created":1798608893,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"a終","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"b","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-d3de4e96","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-d3de4e96","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d3de4e96","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"content":"終"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d3de4e96","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"b"}]}

        data: {"id":"chatcmpl-d3de4e96","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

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
      string: '{"id":"chatcmpl-8d81563b","object":"chat.completion","created":1798608893,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"a日END tail","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
      string: '{"id":"chatcmpl-ad0bbc78","object":"chat.completion","created":1798608893,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"a日","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-9f7a74e0","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-9f7a74e0","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9f7a74e0","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"content":"日END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9f7a74e0","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9f7a74e0","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-9f7a74e0","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-7511ab60","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-7511ab60","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"content":"a日"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7511ab60","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-7511ab60","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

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
      string: '{"id":"chatcmpl-8291e7e2","object":"chat.completion","created":1798608893,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"aEND日 tail","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
      string: '{"id":"chatcmpl-ca7f1727","object":"chat.completion","created":1798608893,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"a","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-8f2a48af","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-8f2a48af","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-8f2a48af","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"content":"END日"},"finish_reason":null}]}

        data: {"id":"chatcmpl-8f2a48af","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-8f2a48af","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-8f2a48af","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-53d248c0","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-53d248c0","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-53d248c0","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-53d248c0","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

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
      string: "{\"id\":\"chatcmpl-4c4e0985\",\"object\":\"chat.completion\",\"created\":1798608893,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"é日本\U0001F30A,END tail\",\"refusal\":null,\"audio\":null,\"function_call\":null,\"reasoning\":null},\"logprobs\":null,\"finish_reason\":\"stop\",\"stop_reason\":null,\"token_ids\":null,\"routed_experts\":null,\"weight_versions\":null}],\"service_tier\":null,\"usage\":{\"prompt_tokens\":338,\"total_tokens\":345,\"completion_tokens\":7,\"completion_tokens_details\":{\"reasoning_tokens\":0}},\"metrics\":null,\"system_fingerprint\":\"vllm-0.36.0-nohash\",\"prompt_logprobs\":null,\"prompt_token_ids\":null,\"prompt_text\":null,\"kv_transfer_params\":null,\"ec_transfer_params\":null}"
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
      string: "{\"id\":\"chatcmpl-7e508b8d\",\"object\":\"chat.completion\",\"created\":1798608893,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"é日本\U0001F30A,\",\"refusal\":null,\"audio\":null,\"function_call\":null,\"reasoning\":null},\"logprobs\":null,\"finish_reason\":\"stop\",\"stop_reason\":\"END\",\"token_ids\":null,\"routed_experts\":null,\"weight_versions\":null}],\"service_tier\":null,\"usage\":{\"prompt_tokens\":338,\"total_tokens\":343,\"completion_tokens\":5,\"completion_tokens_details\":{\"reasoning_tokens\":0}},\"metrics\":null,\"system_fingerprint\":\"vllm-0.36.0-nohash\",\"prompt_logprobs\":null,\"prompt_token_ids\":null,\"prompt_text\":null,\"kv_transfer_params\":null,\"ec_transfer_params\":null}"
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "data: {\"id\":\"chatcmpl-51c2a03c\",\"object\":\"chat.completion.chunk\",\"created\":1798608893,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\"},\"finish_reason\":null}],\"prompt_token_ids\":null,\"prompt_text\":null}\n\ndata: {\"id\":\"chatcmpl-51c2a03c\",\"object\":\"chat.completion.chunk\",\"created\":1798608893,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"é\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-51c2a03c\",\"object\":\"chat.completion.chunk\",\"created\":1798608893,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"日本\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-51c2a03c\",\"object\":\"chat.completion.chunk\",\"created\":1798608893,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\U0001F30A\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-51c2a03c\",\"object\":\"chat.completion.chunk\",\"created\":1798608893,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\",\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-51c2a03c\",\"object\":\"chat.completion.chunk\",\"created\":1798608893,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"END\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-51c2a03c\",\"object\":\"chat.completion.chunk\",\"created\":1798608893,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" tail\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-51c2a03c\",\"object\":\"chat.completion.chunk\",\"created\":1798608893,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":\"stop\"}]}\n\ndata: {\"id\":\"chatcmpl-51c2a03c\",\"object\":\"chat.completion.chunk\",\"created\":1798608893,\"model\":\"scripted\",\"choices\":[],\"usage\":{\"prompt_tokens\":338,\"total_tokens\":345,\"completion_tokens\":7,\"completion_tokens_details\":{\"reasoning_tokens\":0}},\"system_fingerprint\":\"vllm-0.36.0-nohash\"}\n\ndata: [DONE]\n\n"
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "data: {\"id\":\"chatcmpl-00d0a436\",\"object\":\"chat.completion.chunk\",\"created\":1798608893,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\"},\"finish_reason\":null}],\"prompt_token_ids\":null,\"prompt_text\":null}\n\ndata: {\"id\":\"chatcmpl-00d0a436\",\"object\":\"chat.completion.chunk\",\"created\":1798608893,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"é日\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-00d0a436\",\"object\":\"chat.completion.chunk\",\"created\":1798608893,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"本\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-00d0a436\",\"object\":\"chat.completion.chunk\",\"created\":1798608893,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\U0001F30A,\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-00d0a436\",\"object\":\"chat.completion.chunk\",\"created\":1798608893,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":\"stop\",\"stop_reason\":\"END\"}]}\n\ndata: {\"id\":\"chatcmpl-00d0a436\",\"object\":\"chat.completion.chunk\",\"created\":1798608893,\"model\":\"scripted\",\"choices\":[],\"usage\":{\"prompt_tokens\":338,\"total_tokens\":343,\"completion_tokens\":5,\"completion_tokens_details\":{\"reasoning_tokens\":0}},\"system_fingerprint\":\"vllm-0.36.0-nohash\"}\n\ndata: [DONE]\n\n"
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
      string: '{"id":"chatcmpl-1adc0b9a","object":"chat.completion","created":1798608893,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"2 × 3 ≈ 六 or so","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":346,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
      string: '{"id":"chatcmpl-017b14b4","object":"chat.completion","created":1798608893,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"2 × 3 ≈ 六 or so","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":346,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-bd5e688b","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-bd5e688b","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"content":"2"},"finish_reason":null}]}

        data: {"id":"chatcmpl-bd5e688b","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"content":" ×"},"finish_reason":null}]}

        data: {"id":"chatcmpl-bd5e688b","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"content":" 3"},"finish_reason":null}]}

        data: {"id":"chatcmpl-bd5e688b","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"content":" ≈"},"finish_reason":null}]}

        data: {"id":"chatcmpl-bd5e688b","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"content":" 六"},"finish_reason":null}]}

        data: {"id":"chatcmpl-bd5e688b","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"content":" or"},"finish_reason":null}]}

        data: {"id":"chatcmpl-bd5e688b","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"content":" so"},"finish_reason":null}]}

        data: {"id":"chatcmpl-bd5e688b","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-bd5e688b","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":346,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-0ec2439d","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-0ec2439d","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"content":"2 "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0ec2439d","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"content":"×"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0ec2439d","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"content":" 3 "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0ec2439d","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"content":"≈ "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0ec2439d","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"content":"六 "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0ec2439d","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"content":"or "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0ec2439d","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"content":"so"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0ec2439d","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-0ec2439d","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":346,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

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
      string: '{"id":"chatcmpl-a6045899","object":"chat.completion","created":1798608893,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"a終了 tail","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
      string: '{"id":"chatcmpl-fee48b4d","object":"chat.completion","created":1798608893,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"a","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"終了","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-026ffdff","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-026ffdff","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-026ffdff","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"content":"終"},"finish_reason":null}]}

        data: {"id":"chatcmpl-026ffdff","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"content":"了"},"finish_reason":null}]}

        data: {"id":"chatcmpl-026ffdff","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-026ffdff","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-026ffdff","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-091beaff","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-091beaff","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-091beaff","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"終了"}]}

        data: {"id":"chatcmpl-091beaff","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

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
      string: '{"id":"chatcmpl-daebc26f","object":"chat.completion","created":1798608893,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"日END tail","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
      string: '{"id":"chatcmpl-da3537ff","object":"chat.completion","created":1798608893,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"日","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-8d67bb92","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-8d67bb92","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"content":"日"},"finish_reason":null}]}

        data: {"id":"chatcmpl-8d67bb92","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-8d67bb92","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-8d67bb92","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-8d67bb92","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-d76a82b5","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-d76a82b5","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"content":"日"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d76a82b5","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-d76a82b5","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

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
      string: '{"id":"chatcmpl-5600b803","object":"chat.completion","created":1798608893,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello�","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"length","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
      string: '{"id":"chatcmpl-ec738ab9","object":"chat.completion","created":1798608893,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello�","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"length","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-b3e4fe54","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-b3e4fe54","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b3e4fe54","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"content":"�"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b3e4fe54","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-b3e4fe54","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-76844909","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-76844909","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hel"},"finish_reason":null}]}

        data: {"id":"chatcmpl-76844909","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{"content":"lo�"},"finish_reason":null}]}

        data: {"id":"chatcmpl-76844909","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-76844909","object":"chat.completion.chunk","created":1798608893,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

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
      string: '{"id":"chatcmpl-ec1e08f8","object":"chat.completion","created":1798608893,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"café and more tea","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
      string: '{"id":"chatcmpl-e3e79a78","object":"chat.completion","created":1798608893,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"café and more tea","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-a4e366ff","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-a4e366ff","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"cafe"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a4e366ff","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"́"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a4e366ff","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a4e366ff","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a4e366ff","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":" tea"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a4e366ff","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-a4e366ff","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-57963cfa","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-57963cfa","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"ca"},"finish_reason":null}]}

        data: {"id":"chatcmpl-57963cfa","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"fé"},"finish_reason":null}]}

        data: {"id":"chatcmpl-57963cfa","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":" and "},"finish_reason":null}]}

        data: {"id":"chatcmpl-57963cfa","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"more"},"finish_reason":null}]}

        data: {"id":"chatcmpl-57963cfa","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":" tea"},"finish_reason":null}]}

        data: {"id":"chatcmpl-57963cfa","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-57963cfa","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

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
      string: "{\"id\":\"chatcmpl-a32e2dbf\",\"object\":\"chat.completion\",\"created\":1798608893,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"a\Lb\Lc tail\",\"refusal\":null,\"audio\":null,\"function_call\":null,\"reasoning\":null},\"logprobs\":null,\"finish_reason\":\"stop\",\"stop_reason\":null,\"token_ids\":null,\"routed_experts\":null,\"weight_versions\":null}],\"service_tier\":null,\"usage\":{\"prompt_tokens\":338,\"total_tokens\":345,\"completion_tokens\":7,\"completion_tokens_details\":{\"reasoning_tokens\":0}},\"metrics\":null,\"system_fingerprint\":\"vllm-0.36.0-nohash\",\"prompt_logprobs\":null,\"prompt_token_ids\":null,\"prompt_text\":null,\"kv_transfer_params\":null,\"ec_transfer_params\":null}"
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
      string: "{\"id\":\"chatcmpl-1149fcd8\",\"object\":\"chat.completion\",\"created\":1798608894,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"a\Lb\",\"refusal\":null,\"audio\":null,\"function_call\":null,\"reasoning\":null},\"logprobs\":null,\"finish_reason\":\"stop\",\"stop_reason\":\"\Lc\",\"token_ids\":null,\"routed_experts\":null,\"weight_versions\":null}],\"service_tier\":null,\"usage\":{\"prompt_tokens\":338,\"total_tokens\":343,\"completion_tokens\":5,\"completion_tokens_details\":{\"reasoning_tokens\":0}},\"metrics\":null,\"system_fingerprint\":\"vllm-0.36.0-nohash\",\"prompt_logprobs\":null,\"prompt_token_ids\":null,\"prompt_text\":null,\"kv_transfer_params\":null,\"ec_transfer_params\":null}"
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "data: {\"id\":\"chatcmpl-a16e20b4\",\"object\":\"chat.completion.chunk\",\"created\":1798608894,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\"},\"finish_reason\":null}],\"prompt_token_ids\":null,\"prompt_text\":null}\n\ndata: {\"id\":\"chatcmpl-a16e20b4\",\"object\":\"chat.completion.chunk\",\"created\":1798608894,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"a\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-a16e20b4\",\"object\":\"chat.completion.chunk\",\"created\":1798608894,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\L\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-a16e20b4\",\"object\":\"chat.completion.chunk\",\"created\":1798608894,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"b\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-a16e20b4\",\"object\":\"chat.completion.chunk\",\"created\":1798608894,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\L\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-a16e20b4\",\"object\":\"chat.completion.chunk\",\"created\":1798608894,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"c\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-a16e20b4\",\"object\":\"chat.completion.chunk\",\"created\":1798608894,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" tail\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-a16e20b4\",\"object\":\"chat.completion.chunk\",\"created\":1798608894,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":\"stop\"}]}\n\ndata: {\"id\":\"chatcmpl-a16e20b4\",\"object\":\"chat.completion.chunk\",\"created\":1798608894,\"model\":\"scripted\",\"choices\":[],\"usage\":{\"prompt_tokens\":338,\"total_tokens\":345,\"completion_tokens\":7,\"completion_tokens_details\":{\"reasoning_tokens\":0}},\"system_fingerprint\":\"vllm-0.36.0-nohash\"}\n\ndata: [DONE]\n\n"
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "data: {\"id\":\"chatcmpl-97d03466\",\"object\":\"chat.completion.chunk\",\"created\":1798608894,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\"},\"finish_reason\":null}],\"prompt_token_ids\":null,\"prompt_text\":null}\n\ndata: {\"id\":\"chatcmpl-97d03466\",\"object\":\"chat.completion.chunk\",\"created\":1798608894,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"a\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-97d03466\",\"object\":\"chat.completion.chunk\",\"created\":1798608894,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\Lb\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-97d03466\",\"object\":\"chat.completion.chunk\",\"created\":1798608894,\"model\":\"scripted\",\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":\"stop\",\"stop_reason\":\"\Lc\"}]}\n\ndata: {\"id\":\"chatcmpl-97d03466\",\"object\":\"chat.completion.chunk\",\"created\":1798608894,\"model\":\"scripted\",\"choices\":[],\"usage\":{\"prompt_tokens\":338,\"total_tokens\":343,\"completion_tokens\":5,\"completion_tokens_details\":{\"reasoning_tokens\":0}},\"system_fingerprint\":\"vllm-0.36.0-nohash\"}\n\ndata: [DONE]\n\n"
...
