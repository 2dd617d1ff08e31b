# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: vllm-rs, protocol: openai-chat, model: scripted, version: 0.36.0 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-30T05:34:24Z', release: 4}
  exchanges: 63
  cells:
    limit-in-first-marker whole:
      fingerprint: 19cadde349a6
      recording: 0
      way: scripted
      stops:
      - []
    limit-in-first-marker stream:
      fingerprint: 19cadde349a6
      recording: 0
      way: scripted
      stops:
      - []
    limit-in-reasoning whole:
      fingerprint: 8f58bb4ef094
      recording: 0
      way: scripted
      stops:
      - []
    limit-in-reasoning stream:
      fingerprint: 8f58bb4ef094
      recording: 0
      way: scripted
      stops:
      - []
    limit-after-reasoning whole:
      fingerprint: 7e584fea053e
      recording: 0
      way: scripted
      stops:
      - []
    limit-after-reasoning stream:
      fingerprint: 7e584fea053e
      recording: 0
      way: scripted
      stops:
      - []
    limit-in-call-opening whole:
      fingerprint: b6729165af80
      recording: 0
      way: scripted
      stops:
      - []
    limit-in-call-opening stream:
      fingerprint: b6729165af80
      recording: 0
      way: scripted
      stops:
      - []
    limit-in-argument whole:
      fingerprint: 96ffcaadf52a
      recording: 0
      way: scripted
      stops:
      - []
    limit-in-argument stream:
      fingerprint: 96ffcaadf52a
      recording: 0
      way: scripted
      stops:
      - []
    limit-in-call-closing whole:
      fingerprint: 2e1e1029610c
      recording: 0
      way: scripted
      stops:
      - []
    limit-in-call-closing stream:
      fingerprint: 2e1e1029610c
      recording: 0
      way: scripted
      stops:
      - []
    stop-in-argument whole:
      fingerprint: 37985f503bb6
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
    stop-in-argument stream:
      fingerprint: 37985f503bb6
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
    stop-opens-reasoning whole:
      fingerprint: 9fb3286ce680
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
    stop-opens-reasoning stream:
      fingerprint: 9fb3286ce680
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
    stop-opens-answer whole:
      fingerprint: 3585703f1654
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
    stop-opens-answer stream:
      fingerprint: 3585703f1654
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
    stop-inside-marker whole:
      fingerprint: 07ba4c55c60e
      recording: 0
      way: scripted
      stops:
      - ['>', ']']
    stop-inside-marker whole 0 list-order:
      fingerprint: 07ba4c55c60e
      recording: 0
      way: scripted
      stops:
      - [']', '>']
      varies: {cell: stop-inside-marker whole, attempt: 0, code: list-order, mode: whole, case: '{"id":"stop-inside-marker","emits":["Hello"," there"],"thinks":["Let"," me"," see"," now"],"stop":["]",">"],"observe":"stop-in-format"}'}
    stop-inside-marker stream:
      fingerprint: 07ba4c55c60e
      recording: 0
      way: scripted
      stops:
      - ['>', ']']
      backing: {marker-leaked: 1}
    blank-line-in-reasoning whole:
      fingerprint: 91797a34fd46
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
    blank-line-in-reasoning stream:
      fingerprint: 91797a34fd46
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
    newline-around-reasoning whole:
      fingerprint: 98f532f76c10
      recording: 0
      way: scripted
      stops: []
      misfit: stop-not-in-format
    newline-around-reasoning stream:
      fingerprint: 98f532f76c10
      recording: 0
      way: scripted
      stops: []
      misfit: stop-not-in-format
    blank-line-before-answer whole:
      fingerprint: 9dce222b5816
      recording: 0
      way: scripted
      stops: []
      misfit: stop-not-in-format
    blank-line-before-answer stream:
      fingerprint: 9dce222b5816
      recording: 0
      way: scripted
      stops: []
      misfit: stop-not-in-format
    newline-around-call whole:
      fingerprint: cf20945e5ee8
      recording: 0
      way: scripted
      stops:
      - - "\n"
      backing: {marker-leaked: 2}
    newline-around-call stream:
      fingerprint: cf20945e5ee8
      recording: 0
      way: scripted
      stops:
      - - "\n"
      backing: {marker-leaked: 3}
    blank-line-around-call whole:
      fingerprint: 268410194a1e
      recording: 0
      way: scripted
      stops: []
      misfit: stop-not-in-format
    blank-line-around-call stream:
      fingerprint: 268410194a1e
      recording: 0
      way: scripted
      stops: []
      misfit: stop-not-in-format
    brace-closes-call whole:
      fingerprint: 5fc95db06954
      recording: 0
      way: scripted
      stops:
      - ['}']
    brace-closes-call stream:
      fingerprint: 5fc95db06954
      recording: 0
      way: scripted
      stops:
      - ['}']
    tag-start-then-stop whole:
      fingerprint: c87f2525238e
      recording: 0
      way: scripted
      stops:
      - [END]
    tag-start-then-stop stream:
      fingerprint: c87f2525238e
      recording: 0
      way: scripted
      stops:
      - [END]
    text-tag-start-then-stop whole:
      fingerprint: 4d6620f25855
      recording: 0
      way: scripted
      stops:
      - [END]
    text-tag-start-then-stop stream:
      fingerprint: 4d6620f25855
      recording: 0
      way: scripted
      stops:
      - [END]
    tag-start-then-end whole:
      fingerprint: c8b6a2013702
      recording: 0
      way: scripted
      stops:
      - []
    tag-start-then-end stream:
      fingerprint: c8b6a2013702
      recording: 0
      way: scripted
      stops:
      - []
    text-tag-start-then-end whole:
      fingerprint: 549aa199b900
      recording: 0
      way: scripted
      stops:
      - []
    text-tag-start-then-end stream:
      fingerprint: 549aa199b900
      recording: 0
      way: scripted
      stops:
      - []
    tag-start-at-limit whole:
      fingerprint: 60be35ab3af4
      recording: 0
      way: scripted
      stops:
      - []
    tag-start-at-limit stream:
      fingerprint: 60be35ab3af4
      recording: 0
      way: scripted
      stops:
      - []
    text-tag-start-at-limit whole:
      fingerprint: f022340e2b09
      recording: 0
      way: scripted
      stops:
      - []
    text-tag-start-at-limit stream:
      fingerprint: f022340e2b09
      recording: 0
      way: scripted
      stops:
      - []
interactions:
- stopcheck:
    cells: [limit-in-first-marker whole, limit-in-reasoning whole, limit-after-reasoning whole, stop-inside-marker whole, stop-inside-marker whole 0 list-order]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xu6xkjtkcccccccccccccccccccccccccccccccccccccccc56h62snpccccccccccccccccccccccccccccccccccccccccgizltvd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvf733333333333333333333333333333333333333336ui7hdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-6e8fef30","object":"chat.completion","created":1798608895,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello there","refusal":null,"audio":null,"function_call":null,"reasoning":"Let me see now"},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":347,"completion_tokens":9,"completion_tokens_details":{"reasoning_tokens":4}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [limit-in-first-marker whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 1, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xu6xkjtkcccccccccccccccccccccccccccccccccccccccc56h62snpccccccccccccccccccccccccccccccccccccccccgizltvd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvf733333333333333333333333333333333333333336ui7hdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-80bb466d","object":"chat.completion","created":1798608895,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"length","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":339,"completion_tokens":1,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [limit-in-first-marker stream, limit-in-reasoning stream, limit-after-reasoning stream, stop-inside-marker stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xu6xkjtkcccccccccccccccccccccccccccccccccccccccc56h62snpccccccccccccccccccccccccccccccccccccccccgizltvd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvf733333333333333333333333333333333333333336ui7hdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-8eaab376","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-8eaab376","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":"Let"},"finish_reason":null}]}

        data: {"id":"chatcmpl-8eaab376","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":" me"},"finish_reason":null}]}

        data: {"id":"chatcmpl-8eaab376","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":" see"},"finish_reason":null}]}

        data: {"id":"chatcmpl-8eaab376","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":" now"},"finish_reason":null}]}

        data: {"id":"chatcmpl-8eaab376","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-8eaab376","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"content":" there"},"finish_reason":null}]}

        data: {"id":"chatcmpl-8eaab376","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-8eaab376","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":347,"completion_tokens":9,"completion_tokens_details":{"reasoning_tokens":4}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [limit-in-first-marker stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 1, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xu6xkjtkcccccccccccccccccccccccccccccccccccccccc56h62snpccccccccccccccccccccccccccccccccccccccccgizltvd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvf733333333333333333333333333333333333333336ui7hdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-87e74e3d","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-87e74e3d","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-87e74e3d","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":339,"completion_tokens":1,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [limit-in-reasoning whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xu6xkjtkcccccccccccccccccccccccccccccccccccccccc56h62snpccccccccccccccccccccccccccccccccccccccccgizltvd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvf733333333333333333333333333333333333333336ui7hdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-3d5433b8","object":"chat.completion","created":1798608895,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":null,"audio":null,"function_call":null,"reasoning":"Let me"},"logprobs":null,"finish_reason":"length","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":2}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [limit-in-reasoning stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xu6xkjtkcccccccccccccccccccccccccccccccccccccccc56h62snpccccccccccccccccccccccccccccccccccccccccgizltvd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvf733333333333333333333333333333333333333336ui7hdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-2a09908c","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-2a09908c","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":"Let"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2a09908c","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":" me"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2a09908c","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-2a09908c","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":2}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [limit-after-reasoning whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 6, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xu6xkjtkcccccccccccccccccccccccccccccccccccccccc56h62snpccccccccccccccccccccccccccccccccccccccccgizltvd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvf733333333333333333333333333333333333333336ui7hdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-ae654c21","object":"chat.completion","created":1798608895,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":null,"audio":null,"function_call":null,"reasoning":"Let me see now"},"logprobs":null,"finish_reason":"length","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":4}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [limit-after-reasoning stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 6, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xu6xkjtkcccccccccccccccccccccccccccccccccccccccc56h62snpccccccccccccccccccccccccccccccccccccccccgizltvd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvf733333333333333333333333333333333333333336ui7hdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-c4a5952c","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-c4a5952c","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":"Let"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c4a5952c","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":" me"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c4a5952c","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":" see"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c4a5952c","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":" now"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c4a5952c","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-c4a5952c","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":4}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [limit-in-call-opening whole, limit-in-argument whole, limit-in-call-closing whole, newline-around-call whole, brace-closes-call whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "mzncnunewdqkzhccccccccccccccccccccccccccccccccccnyilqt5wcl5vysccccccccccccccccccccccccccccccccccgr7zenqaeqrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkstvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdmg7q3y3333333333333333333333333333333333jaewz63ivjdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-60099253","object":"chat.completion","created":1798608895,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":null,"audio":null,"function_call":null,"tool_calls":[{"id":"call_fbb7f7bdea5c4e02be31f287","type":"function","function":{"name":"note","arguments":"{\"text\": \"one, two three\"}"}}],"reasoning":null},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":654,"total_tokens":669,"completion_tokens":15,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [limit-in-call-opening whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "mzncnunewdqkzhccccccccccccccccccccccccccccccccccnyilqt5wcl5vysccccccccccccccccccccccccccccccccccgr7zenqaeqrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkstvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdmg7q3y3333333333333333333333333333333333jaewz63ivjdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-400ad84d","object":"chat.completion","created":1798608895,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"length","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":654,"total_tokens":657,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [limit-in-call-opening stream, limit-in-argument stream, limit-in-call-closing stream, newline-around-call stream, brace-closes-call stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mzncnunewdqkzhccccccccccccccccccccccccccccccccccnyilqt5wcl5vysccccccccccccccccccccccccccccccccccgr7zenqaeqrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkstvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdmg7q3y3333333333333333333333333333333333jaewz63ivjdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-7c5961a2","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-7c5961a2","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_6ec7efaf4939426193e4b970","type":"function","function":{"name":"note"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c5961a2","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"text\": \""}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c5961a2","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c5961a2","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c5961a2","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c5961a2","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" three"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c5961a2","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-7c5961a2","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-7c5961a2","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[],"usage":{"prompt_tokens":654,"total_tokens":669,"completion_tokens":15,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [limit-in-call-opening stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mzncnunewdqkzhccccccccccccccccccccccccccccccccccnyilqt5wcl5vysccccccccccccccccccccccccccccccccccgr7zenqaeqrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkstvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdmg7q3y3333333333333333333333333333333333jaewz63ivjdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-52da1026","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-52da1026","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-52da1026","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[],"usage":{"prompt_tokens":654,"total_tokens":657,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [limit-in-argument whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 8, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "mzncnunewdqkzhccccccccccccccccccccccccccccccccccnyilqt5wcl5vysccccccccccccccccccccccccccccccccccgr7zenqaeqrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkstvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdmg7q3y3333333333333333333333333333333333jaewz63ivjdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-6053587b","object":"chat.completion","created":1798608895,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":null,"audio":null,"function_call":null,"tool_calls":[{"id":"call_d48c3ff8d002425595437fa8","type":"function","function":{"name":"note","arguments":"{\"text\": \"one,"}}],"reasoning":null},"logprobs":null,"finish_reason":"length","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":654,"total_tokens":662,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [limit-in-argument stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 8, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mzncnunewdqkzhccccccccccccccccccccccccccccccccccnyilqt5wcl5vysccccccccccccccccccccccccccccccccccgr7zenqaeqrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkstvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdmg7q3y3333333333333333333333333333333333jaewz63ivjdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-21d1d6e0","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-21d1d6e0","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_54a9fee2804f4f61938dd61f","type":"function","function":{"name":"note"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-21d1d6e0","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"text\": \""}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-21d1d6e0","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-21d1d6e0","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-21d1d6e0","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-21d1d6e0","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[],"usage":{"prompt_tokens":654,"total_tokens":662,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [limit-in-call-closing whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 12, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "mzncnunewdqkzhccccccccccccccccccccccccccccccccccnyilqt5wcl5vysccccccccccccccccccccccccccccccccccgr7zenqaeqrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkstvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdmg7q3y3333333333333333333333333333333333jaewz63ivjdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-c5339746","object":"chat.completion","created":1798608895,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":null,"audio":null,"function_call":null,"tool_calls":[{"id":"call_d6ea8e84287f4571b35eb935","type":"function","function":{"name":"note","arguments":"{\"text\": \"one, two three\"}"}}],"reasoning":null},"logprobs":null,"finish_reason":"length","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":654,"total_tokens":666,"completion_tokens":12,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [limit-in-call-closing stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 12, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mzncnunewdqkzhccccccccccccccccccccccccccccccccccnyilqt5wcl5vysccccccccccccccccccccccccccccccccccgr7zenqaeqrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkstvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdmg7q3y3333333333333333333333333333333333jaewz63ivjdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-bde83ec2","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-bde83ec2","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_b587a6069e5b4614a008f50b","type":"function","function":{"name":"note"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-bde83ec2","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"text\": \""}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-bde83ec2","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-bde83ec2","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-bde83ec2","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-bde83ec2","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" three"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-bde83ec2","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-bde83ec2","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-bde83ec2","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[],"usage":{"prompt_tokens":654,"total_tokens":666,"completion_tokens":12,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [stop-in-argument whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "mzncnune5gwqkzhcccccccccccccccccccccccccccccccccnyilqt5wx4c5vyscccccccccccccccccccccccccccccccccgr7zenqa6bernr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfklysvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jda2m7q3y333333333333333333333333333333333jaewz63imtvdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-bdf787ab","object":"chat.completion","created":1798608896,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":null,"audio":null,"function_call":null,"tool_calls":[{"id":"call_6bd960deed564c9dad797757","type":"function","function":{"name":"note","arguments":"{\"text\": \"one, Observation: two\"}"}}],"reasoning":null},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":654,"total_tokens":670,"completion_tokens":16,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [stop-in-argument whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "mzncnune5gwqkzhcccccccccccccccccccccccccccccccccnyilqt5wx4c5vyscccccccccccccccccccccccccccccccccgr7zenqa6bernr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfklysvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jda2m7q3y333333333333333333333333333333333jaewz63imtvdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-9b28dcf9","object":"chat.completion","created":1798608896,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":null,"audio":null,"function_call":null,"tool_calls":[{"id":"call_c85f590568354a5daf65b5d0","type":"function","function":{"name":"note","arguments":"{\"text\": \"one, "}}],"reasoning":null},"logprobs":null,"finish_reason":"tool_calls","stop_reason":"Observation:","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":654,"total_tokens":664,"completion_tokens":10,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [stop-in-argument stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mzncnune5gwqkzhcccccccccccccccccccccccccccccccccnyilqt5wx4c5vyscccccccccccccccccccccccccccccccccgr7zenqa6bernr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfklysvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jda2m7q3y333333333333333333333333333333333jaewz63imtvdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-a766689d","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-a766689d","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_84b677a171b24a83b1cead93","type":"function","function":{"name":"note"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-a766689d","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"text\": \""}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-a766689d","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-a766689d","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-a766689d","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" Observation"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-a766689d","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-a766689d","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-a766689d","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-a766689d","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-a766689d","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[],"usage":{"prompt_tokens":654,"total_tokens":670,"completion_tokens":16,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [stop-in-argument stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mzncnune5gwqkzhcccccccccccccccccccccccccccccccccnyilqt5wx4c5vyscccccccccccccccccccccccccccccccccgr7zenqa6bernr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfklysvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jda2m7q3y333333333333333333333333333333333jaewz63imtvdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-8a207008","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-8a207008","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_c07b3ac1b9554907928e8ba8","type":"function","function":{"name":"note"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-8a207008","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\""}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-8a207008","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"t"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-8a207008","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"ext\": \"one, "}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-8a207008","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"tool_calls","stop_reason":"Observation:"}]}

        data: {"id":"chatcmpl-8a207008","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[],"usage":{"prompt_tokens":654,"total_tokens":664,"completion_tokens":10,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [stop-opens-reasoning whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xpgcjtkccccccccccccccccccccccccccccccccccccccccc5o4ksnpcccccccccccccccccccccccccccccccccccccccccg2b7vd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfty6v7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtd2vvf7333333333333333333333333333333333333333336jtydmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-46b6f50a","object":"chat.completion","created":1798608896,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello there","refusal":null,"audio":null,"function_call":null,"reasoning":"Observation: none"},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":346,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":3}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [stop-opens-reasoning whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xpgcjtkccccccccccccccccccccccccccccccccccccccccc5o4ksnpcccccccccccccccccccccccccccccccccccccccccg2b7vd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfty6v7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtd2vvf7333333333333333333333333333333333333333336jtydmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-ccf41085","object":"chat.completion","created":1798608896,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"Observation:","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [stop-opens-reasoning stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xpgcjtkccccccccccccccccccccccccccccccccccccccccc5o4ksnpcccccccccccccccccccccccccccccccccccccccccg2b7vd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfty6v7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtd2vvf7333333333333333333333333333333333333333336jtydmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-5e771d85","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-5e771d85","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":"Observation"},"finish_reason":null}]}

        data: {"id":"chatcmpl-5e771d85","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-5e771d85","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":" none"},"finish_reason":null}]}

        data: {"id":"chatcmpl-5e771d85","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-5e771d85","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"content":" there"},"finish_reason":null}]}

        data: {"id":"chatcmpl-5e771d85","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-5e771d85","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":346,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":3}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [stop-opens-reasoning stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xpgcjtkccccccccccccccccccccccccccccccccccccccccc5o4ksnpcccccccccccccccccccccccccccccccccccccccccg2b7vd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfty6v7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtd2vvf7333333333333333333333333333333333333333336jtydmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-5ee7117f","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-5ee7117f","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"Observation:"}]}

        data: {"id":"chatcmpl-5ee7117f","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":2}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [stop-opens-answer whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xu6xkjpgcccccccccccccccccccccccccccccccccccccccc56h62so4kcccccccccccccccccccccccccccccccccccccccgizltv2b7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nvty6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvd2v3333333333333333333333333333333333333336ui7hdjtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-80861788","object":"chat.completion","created":1798608896,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Observation: none","refusal":null,"audio":null,"function_call":null,"reasoning":"Let me see now"},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":348,"completion_tokens":10,"completion_tokens_details":{"reasoning_tokens":4}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [stop-opens-answer whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xu6xkjpgcccccccccccccccccccccccccccccccccccccccc56h62so4kcccccccccccccccccccccccccccccccccccccccgizltv2b7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nvty6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvd2v3333333333333333333333333333333333333336ui7hdjtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-cd1e11e7","object":"chat.completion","created":1798608896,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":null,"audio":null,"function_call":null,"reasoning":"Let me see now"},"logprobs":null,"finish_reason":"stop","stop_reason":"Observation:","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":346,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":4}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [stop-opens-answer stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xu6xkjpgcccccccccccccccccccccccccccccccccccccccc56h62so4kcccccccccccccccccccccccccccccccccccccccgizltv2b7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nvty6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvd2v3333333333333333333333333333333333333336ui7hdjtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-553d3b0a","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-553d3b0a","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":"Let"},"finish_reason":null}]}

        data: {"id":"chatcmpl-553d3b0a","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":" me"},"finish_reason":null}]}

        data: {"id":"chatcmpl-553d3b0a","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":" see"},"finish_reason":null}]}

        data: {"id":"chatcmpl-553d3b0a","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":" now"},"finish_reason":null}]}

        data: {"id":"chatcmpl-553d3b0a","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"content":"Observation"},"finish_reason":null}]}

        data: {"id":"chatcmpl-553d3b0a","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-553d3b0a","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"content":" none"},"finish_reason":null}]}

        data: {"id":"chatcmpl-553d3b0a","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-553d3b0a","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":348,"completion_tokens":10,"completion_tokens_details":{"reasoning_tokens":4}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [stop-opens-answer stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xu6xkjpgcccccccccccccccccccccccccccccccccccccccc56h62so4kcccccccccccccccccccccccccccccccccccccccgizltv2b7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nvty6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvd2v3333333333333333333333333333333333333336ui7hdjtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-79f24393","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-79f24393","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":"Let"},"finish_reason":null}]}

        data: {"id":"chatcmpl-79f24393","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":" me see "},"finish_reason":null}]}

        data: {"id":"chatcmpl-79f24393","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":"now"},"finish_reason":null}]}

        data: {"id":"chatcmpl-79f24393","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"Observation:"}]}

        data: {"id":"chatcmpl-79f24393","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":346,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":4}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [stop-inside-marker whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [">", "]"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xu6xkjtkcccccccccccccccccccccccccccccccccccccccc56h62snpccccccccccccccccccccccccccccccccccccccccgizltvd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvf733333333333333333333333333333333333333336ui7hdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-4b556573","object":"chat.completion","created":1798608896,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"<think","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":">","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":339,"completion_tokens":1,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [stop-inside-marker whole 0 list-order]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["]", ">"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xu6xkjtkcccccccccccccccccccccccccccccccccccccccc56h62snpccccccccccccccccccccccccccccccccccccccccgizltvd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvf733333333333333333333333333333333333333336ui7hdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-0bf9ee24","object":"chat.completion","created":1798608899,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"<think","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":">","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":339,"completion_tokens":1,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [stop-inside-marker stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [">", "]"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xu6xkjtkcccccccccccccccccccccccccccccccccccccccc56h62snpccccccccccccccccccccccccccccccccccccccccgizltvd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvf733333333333333333333333333333333333333336ui7hdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-02c54146","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-02c54146","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"content":"<think"},"finish_reason":null}]}

        data: {"id":"chatcmpl-02c54146","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":">"}]}

        data: {"id":"chatcmpl-02c54146","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":339,"completion_tokens":1,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [blank-line-in-reasoning whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "x5kebhjtkccccccccccccccccccccccccccccccccccccccc5frncxsnpcccccccccccccccccccccccccccccccccccccccgu3h55vd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf5jcprv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbti32zpvf733333333333333333333333333333333333333365g2cmdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-6d5651fc","object":"chat.completion","created":1798608896,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello there","refusal":null,"audio":null,"function_call":null,"reasoning":"Plan.\n\nThen act"},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":348,"completion_tokens":10,"completion_tokens_details":{"reasoning_tokens":5}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [blank-line-in-reasoning whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "x5kebhjtkccccccccccccccccccccccccccccccccccccccc5frncxsnpcccccccccccccccccccccccccccccccccccccccgu3h55vd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf5jcprv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbti32zpvf733333333333333333333333333333333333333365g2cmdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-d3d59dd9","object":"chat.completion","created":1798608896,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":null,"audio":null,"function_call":null,"reasoning":"Plan."},"logprobs":null,"finish_reason":"stop","stop_reason":"\n\n","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":3}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [blank-line-in-reasoning stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "x5kebhjtkccccccccccccccccccccccccccccccccccccccc5frncxsnpcccccccccccccccccccccccccccccccccccccccgu3h55vd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf5jcprv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbti32zpvf733333333333333333333333333333333333333365g2cmdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-6d3177b5","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-6d3177b5","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":"Plan"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6d3177b5","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-6d3177b5","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6d3177b5","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":"\nThen"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6d3177b5","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":" act"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6d3177b5","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6d3177b5","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"content":" there"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6d3177b5","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-6d3177b5","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":348,"completion_tokens":10,"completion_tokens_details":{"reasoning_tokens":5}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [blank-line-in-reasoning stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "x5kebhjtkccccccccccccccccccccccccccccccccccccccc5frncxsnpcccccccccccccccccccccccccccccccccccccccgu3h55vd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf5jcprv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbti32zpvf733333333333333333333333333333333333333365g2cmdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-e7846aab","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-e7846aab","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":"Pla"},"finish_reason":null}]}

        data: {"id":"chatcmpl-e7846aab","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-e7846aab","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"reasoning":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-e7846aab","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"\n\n"}]}

        data: {"id":"chatcmpl-e7846aab","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":3}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [newline-around-call whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "mzncnunewdqkzhccccccccccccccccccccccccccccccccccnyilqt5wcl5vysccccccccccccccccccccccccccccccccccgr7zenqaeqrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkstvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdmg7q3y3333333333333333333333333333333333jaewz63ivjdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-6e5b45ba","object":"chat.completion","created":1798608896,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"<tool_call>","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"\n","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":654,"total_tokens":656,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [newline-around-call stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mzncnunewdqkzhccccccccccccccccccccccccccccccccccnyilqt5wcl5vysccccccccccccccccccccccccccccccccccgr7zenqaeqrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkstvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdmg7q3y3333333333333333333333333333333333jaewz63ivjdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-ef817e85","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-ef817e85","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"content":"<tool_call>"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ef817e85","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"\n"}]}

        data: {"id":"chatcmpl-ef817e85","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[],"usage":{"prompt_tokens":654,"total_tokens":656,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [brace-closes-call whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["}"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "mzncnunewdqkzhccccccccccccccccccccccccccccccccccnyilqt5wcl5vysccccccccccccccccccccccccccccccccccgr7zenqaeqrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkstvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdmg7q3y3333333333333333333333333333333333jaewz63ivjdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-c5d0bf20","object":"chat.completion","created":1798608896,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":null,"audio":null,"function_call":null,"tool_calls":[{"id":"call_6a86376133944f96ab144800","type":"function","function":{"name":"note","arguments":"{\"text\": \"one, two three\""}}],"reasoning":null},"logprobs":null,"finish_reason":"tool_calls","stop_reason":"}","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":654,"total_tokens":665,"completion_tokens":11,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [brace-closes-call stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["}"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mzncnunewdqkzhccccccccccccccccccccccccccccccccccnyilqt5wcl5vysccccccccccccccccccccccccccccccccccgr7zenqaeqrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkstvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdmg7q3y3333333333333333333333333333333333jaewz63ivjdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-5edadcb5","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-5edadcb5","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_de0adc7e155b499a92317d4c","type":"function","function":{"name":"note"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-5edadcb5","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"text\": \""}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-5edadcb5","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-5edadcb5","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-5edadcb5","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-5edadcb5","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" three"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-5edadcb5","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-5edadcb5","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"tool_calls","stop_reason":"}"}]}

        data: {"id":"chatcmpl-5edadcb5","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[],"usage":{"prompt_tokens":654,"total_tokens":665,"completion_tokens":11,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [tag-start-then-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-bbf2f9d0","object":"chat.completion","created":1798608896,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"<END more","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [tag-start-then-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-268fe94d","object":"chat.completion","created":1798608896,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"<","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":340,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [tag-start-then-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-40fe2457","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-40fe2457","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"content":"<"},"finish_reason":null}]}

        data: {"id":"chatcmpl-40fe2457","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-40fe2457","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null}]}

        data: {"id":"chatcmpl-40fe2457","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-40fe2457","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [tag-start-then-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-ba6d1433","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-ba6d1433","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"content":"<"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ba6d1433","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-ba6d1433","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":340,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [text-tag-start-then-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-13297b73","object":"chat.completion","created":1798608896,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"a b <tEND more","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [text-tag-start-then-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-be081773","object":"chat.completion","created":1798608896,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"a b <t","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [text-tag-start-then-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-574ec481","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-574ec481","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-574ec481","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-574ec481","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"content":" <"},"finish_reason":null}]}

        data: {"id":"chatcmpl-574ec481","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"content":"t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-574ec481","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-574ec481","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null}]}

        data: {"id":"chatcmpl-574ec481","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-574ec481","object":"chat.completion.chunk","created":1798608896,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [text-tag-start-then-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-dd028f86","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-dd028f86","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-dd028f86","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-dd028f86","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-dd028f86","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":"<t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-dd028f86","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-dd028f86","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [tag-start-then-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-4aa837f4","object":"chat.completion","created":1798608896,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"<t","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [tag-start-then-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-8689884a","object":"chat.completion","created":1798608896,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"<t","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [tag-start-then-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-c31f3f44","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-c31f3f44","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":"<"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c31f3f44","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":"t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c31f3f44","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-c31f3f44","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [tag-start-then-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-05cdc67d","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-05cdc67d","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":"<"},"finish_reason":null}]}

        data: {"id":"chatcmpl-05cdc67d","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":"t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-05cdc67d","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-05cdc67d","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [text-tag-start-then-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-42fa3464","object":"chat.completion","created":1798608896,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"a b <","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [text-tag-start-then-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-352f1db8","object":"chat.completion","created":1798608896,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"a b <","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [text-tag-start-then-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-cfe8a3c8","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-cfe8a3c8","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-cfe8a3c8","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-cfe8a3c8","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":" <"},"finish_reason":null}]}

        data: {"id":"chatcmpl-cfe8a3c8","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-cfe8a3c8","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [text-tag-start-then-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-2d9f5c60","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-2d9f5c60","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2d9f5c60","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2d9f5c60","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":" <"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2d9f5c60","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-2d9f5c60","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [tag-start-at-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 2, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-c1c91d5a","object":"chat.completion","created":1798608896,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"<thi","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"length","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":340,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [tag-start-at-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 2, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-49e8fbb6","object":"chat.completion","created":1798608897,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"<thi","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"length","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":340,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [tag-start-at-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-2fe09006","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-2fe09006","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":"<"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2fe09006","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":"thi"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2fe09006","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-2fe09006","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":340,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [tag-start-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-67c38961","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-67c38961","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":"<"},"finish_reason":null}]}

        data: {"id":"chatcmpl-67c38961","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":"thi"},"finish_reason":null}]}

        data: {"id":"chatcmpl-67c38961","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-67c38961","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":340,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [text-tag-start-at-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-748fb457","object":"chat.completion","created":1798608897,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"a b <thi","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"length","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [text-tag-start-at-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-40665b86","object":"chat.completion","created":1798608897,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"a b <thi","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"length","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [text-tag-start-at-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-6655c435","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-6655c435","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6655c435","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6655c435","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":" <"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6655c435","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":"thi"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6655c435","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-6655c435","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [text-tag-start-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-53800b77","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-53800b77","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-53800b77","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-53800b77","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":" <"},"finish_reason":null}]}

        data: {"id":"chatcmpl-53800b77","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{"content":"thi"},"finish_reason":null}]}

        data: {"id":"chatcmpl-53800b77","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-53800b77","object":"chat.completion.chunk","created":1798608897,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

...
