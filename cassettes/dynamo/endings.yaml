# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: dynamo, protocol: openai-chat, model: scripted, version: 1.6.1 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-30T05:30:24Z', release: 4}
  exchanges: 62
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
      backing: {cut-call-looks-whole: 1}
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
    stop-inside-marker stream:
      fingerprint: 07ba4c55c60e
      recording: 0
      way: scripted
      stops:
      - ['>', ']']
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
    newline-around-call stream:
      fingerprint: cf20945e5ee8
      recording: 0
      way: scripted
      stops:
      - - "\n"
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
    cells: [limit-in-first-marker whole, limit-in-reasoning whole, limit-after-reasoning whole, stop-inside-marker whole]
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
      string: '{"id":"chatcmpl-8b61c3a5-d0e7-4a37-bf9d-eea8b5b97e87","choices":[{"index":0,"message":{"content":"Hello there","refusal":null,"role":"assistant","reasoning_content":"Let me see now"},"finish_reason":"stop","logprobs":null}],"created":1798608633,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":5}}}'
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
      string: '{"id":"chatcmpl-a09adaba-d3a6-4f69-8fc0-e1f5f5f71797","choices":[{"index":0,"message":{"content":null,"refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798608633,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":1,"total_tokens":339,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-fef8a889-50de-4825-ad89-e8144dd8c6cd","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798608633,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fef8a889-50de-4825-ad89-e8144dd8c6cd","choices":[{"index":0,"delta":{"reasoning_content":"Let"},"finish_reason":null,"logprobs":null}],"created":1798608633,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fef8a889-50de-4825-ad89-e8144dd8c6cd","choices":[{"index":0,"delta":{"reasoning_content":" me"},"finish_reason":null,"logprobs":null}],"created":1798608633,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fef8a889-50de-4825-ad89-e8144dd8c6cd","choices":[{"index":0,"delta":{"reasoning_content":" see"},"finish_reason":null,"logprobs":null}],"created":1798608633,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fef8a889-50de-4825-ad89-e8144dd8c6cd","choices":[{"index":0,"delta":{"reasoning_content":" now"},"finish_reason":null,"logprobs":null}],"created":1798608633,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fef8a889-50de-4825-ad89-e8144dd8c6cd","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null,"logprobs":null}],"created":1798608633,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fef8a889-50de-4825-ad89-e8144dd8c6cd","choices":[{"index":0,"delta":{"content":" there"},"finish_reason":null,"logprobs":null}],"created":1798608633,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fef8a889-50de-4825-ad89-e8144dd8c6cd","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798608633,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fef8a889-50de-4825-ad89-e8144dd8c6cd","choices":[],"created":1798608633,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347,"completion_tokens_details":{"reasoning_tokens":5}}}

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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-3969f0ad-c134-4844-b61c-22443abe8649","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798608633,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-3969f0ad-c134-4844-b61c-22443abe8649","choices":[],"created":1798608633,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":1,"total_tokens":339,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-c853d38d-1265-416e-ae2a-db530180e9c6","choices":[{"index":0,"message":{"content":null,"refusal":null,"role":"assistant","reasoning_content":"Let me"},"finish_reason":"length","logprobs":null}],"created":1798608633,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":2}}}'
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-2aba048a-f18e-4903-bbea-69baf640c23b","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798608633,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2aba048a-f18e-4903-bbea-69baf640c23b","choices":[{"index":0,"delta":{"reasoning_content":"Let"},"finish_reason":null,"logprobs":null}],"created":1798608633,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2aba048a-f18e-4903-bbea-69baf640c23b","choices":[{"index":0,"delta":{"reasoning_content":" me"},"finish_reason":"length","logprobs":null}],"created":1798608633,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2aba048a-f18e-4903-bbea-69baf640c23b","choices":[],"created":1798608633,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":2}}}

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
      string: '{"id":"chatcmpl-1b00ee27-8896-4a20-934a-02d3711c4020","choices":[{"index":0,"message":{"content":null,"refusal":null,"role":"assistant","reasoning_content":"Let me see now"},"finish_reason":"length","logprobs":null}],"created":1798608633,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":5}}}'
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-df820a6f-1d8c-41b8-bd9a-a03fdae2a9da","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798608633,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-df820a6f-1d8c-41b8-bd9a-a03fdae2a9da","choices":[{"index":0,"delta":{"reasoning_content":"Let"},"finish_reason":null,"logprobs":null}],"created":1798608633,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-df820a6f-1d8c-41b8-bd9a-a03fdae2a9da","choices":[{"index":0,"delta":{"reasoning_content":" me"},"finish_reason":null,"logprobs":null}],"created":1798608633,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-df820a6f-1d8c-41b8-bd9a-a03fdae2a9da","choices":[{"index":0,"delta":{"reasoning_content":" see"},"finish_reason":null,"logprobs":null}],"created":1798608633,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-df820a6f-1d8c-41b8-bd9a-a03fdae2a9da","choices":[{"index":0,"delta":{"reasoning_content":" now"},"finish_reason":null,"logprobs":null}],"created":1798608633,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-df820a6f-1d8c-41b8-bd9a-a03fdae2a9da","choices":[{"index":0,"delta":{},"finish_reason":"length","logprobs":null}],"created":1798608633,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-df820a6f-1d8c-41b8-bd9a-a03fdae2a9da","choices":[],"created":1798608633,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344,"completion_tokens_details":{"reasoning_tokens":5}}}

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
      string: '{"id":"chatcmpl-f4b5c319-a111-49d7-9ab4-357a4ddf8b41","choices":[{"index":0,"message":{"content":null,"refusal":null,"tool_calls":[{"id":"call-bccd5976-5aee-4a6a-b3b5-b35ab71b3fa4","type":"function","function":{"name":"note","arguments":"{\"text\": \"one, two three\"}"}}],"role":"assistant"},"finish_reason":"tool_calls","logprobs":null}],"created":1798608633,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":654,"completion_tokens":15,"total_tokens":669,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-5e67dcb3-5e08-44ea-b4f5-d3d3ff8e904d","choices":[{"index":0,"message":{"content":null,"refusal":null,"tool_calls":[{"id":"call-43c53cec-4286-4f38-a75b-4a594fd2ad11","type":"function","function":{"name":"","arguments":"{}"}}],"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798608633,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":654,"completion_tokens":3,"total_tokens":657,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-da6c73f8-30a1-48a6-8221-9c7be0d3d485","choices":[{"index":0,"delta":{"content":"","tool_calls":[{"index":0,"id":"call-2589ff0d-4c22-486b-ae25-3e7d91e13824","type":"function","function":{"name":"note","arguments":"{\"text\": \"one, two three\"}"}}],"role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798608633,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-da6c73f8-30a1-48a6-8221-9c7be0d3d485","choices":[{"index":0,"delta":{},"finish_reason":"tool_calls","logprobs":null}],"created":1798608633,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-da6c73f8-30a1-48a6-8221-9c7be0d3d485","choices":[],"created":1798608633,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":654,"completion_tokens":15,"total_tokens":669,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-7a877aaf-18c1-4ecc-90c2-83d389c582b4","choices":[{"index":0,"delta":{"content":"","tool_calls":[{"index":0,"id":"call-fb6faf0b-f528-4742-ad8f-aff5366411a3","type":"function","function":{"name":"","arguments":"{}"}}],"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798608633,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-7a877aaf-18c1-4ecc-90c2-83d389c582b4","choices":[],"created":1798608633,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":654,"completion_tokens":3,"total_tokens":657,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-438388a2-4efa-49b5-9086-29ea4fc4cb92","choices":[{"index":0,"message":{"content":null,"refusal":null,"tool_calls":[{"id":"call-6292c453-059c-4f4a-8f90-49b13a45fba5","type":"function","function":{"name":"note","arguments":"{\"text\": \"one,\"}"}}],"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798608633,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":654,"completion_tokens":8,"total_tokens":662,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-475b7d9f-0ce7-4ec9-95a6-f72316ca6558","choices":[{"index":0,"delta":{"content":"","tool_calls":[{"index":0,"id":"call-490a8689-00f9-45da-af85-d58021389a66","type":"function","function":{"name":"note","arguments":"{\"text\": \"one,\"}"}}],"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-475b7d9f-0ce7-4ec9-95a6-f72316ca6558","choices":[],"created":1798608634,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":654,"completion_tokens":8,"total_tokens":662,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-d4631fb6-2950-4bbb-9a21-d18c7ee7764c","choices":[{"index":0,"message":{"content":null,"refusal":null,"tool_calls":[{"id":"call-e1f70282-bd59-4b2a-b4ba-bd0f09e6540b","type":"function","function":{"name":"note","arguments":"{\"text\": \"one, two three\"}"}}],"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798608633,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":654,"completion_tokens":12,"total_tokens":666,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-ea68ae2b-7f7b-484d-be81-9117120f2f09","choices":[{"index":0,"delta":{"content":"","tool_calls":[{"index":0,"id":"call-123c9d5a-ca75-4eec-8da2-2f855e28815d","type":"function","function":{"name":"note","arguments":"{\"text\": \"one, two three\"}"}}],"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ea68ae2b-7f7b-484d-be81-9117120f2f09","choices":[],"created":1798608634,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":654,"completion_tokens":12,"total_tokens":666,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-909fed96-7886-4c62-ba9b-c6fe6205beeb","choices":[{"index":0,"message":{"content":null,"refusal":null,"tool_calls":[{"id":"call-5d9c3ded-b984-4d10-bf1e-252761788661","type":"function","function":{"name":"note","arguments":"{\"text\": \"one, Observation: two\"}"}}],"role":"assistant"},"finish_reason":"tool_calls","logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":654,"completion_tokens":16,"total_tokens":670,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-0fdee8d8-e5b8-420a-9c9f-67263785dacd","choices":[{"index":0,"message":{"content":null,"refusal":null,"tool_calls":[{"id":"call-07925d6a-3f32-496e-b5d7-ee136656c196","type":"function","function":{"name":"note","arguments":"{\"text\": \"one,\"}"}}],"role":"assistant"},"finish_reason":"tool_calls","logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":654,"completion_tokens":10,"total_tokens":664,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-24dcd558-3340-4c5f-babc-4efd9483ef85","choices":[{"index":0,"delta":{"content":"","tool_calls":[{"index":0,"id":"call-42066321-1aa3-4e2b-a995-5da54f295323","type":"function","function":{"name":"note","arguments":"{\"text\": \"one, Observation: two\"}"}}],"role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-24dcd558-3340-4c5f-babc-4efd9483ef85","choices":[{"index":0,"delta":{},"finish_reason":"tool_calls","logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-24dcd558-3340-4c5f-babc-4efd9483ef85","choices":[],"created":1798608634,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":654,"completion_tokens":16,"total_tokens":670,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-4344c032-0976-4953-b20c-c2c5635fe9d6","choices":[{"index":0,"delta":{"content":"","tool_calls":[{"index":0,"id":"call-92e712fd-cdf3-469c-8cbd-cd924396d4d0","type":"function","function":{"name":"note","arguments":"{\"text\": \"one,\"}"}}],"role":"assistant"},"finish_reason":"tool_calls","logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-4344c032-0976-4953-b20c-c2c5635fe9d6","choices":[],"created":1798608634,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":654,"completion_tokens":10,"total_tokens":664,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-bb027ed6-c580-44e4-8ad9-3fff71a73ef1","choices":[{"index":0,"message":{"content":"Hello there","refusal":null,"role":"assistant","reasoning_content":"Observation: none"},"finish_reason":"stop","logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":4}}}'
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
      string: '{"id":"chatcmpl-4a936a34-1df3-458c-95cf-177f8e05128a","choices":[{"index":0,"message":{"content":null,"refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-df5711c2-830c-4e40-9d99-3b48afa234a3","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-df5711c2-830c-4e40-9d99-3b48afa234a3","choices":[{"index":0,"delta":{"reasoning_content":"Observation"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-df5711c2-830c-4e40-9d99-3b48afa234a3","choices":[{"index":0,"delta":{"reasoning_content":":"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-df5711c2-830c-4e40-9d99-3b48afa234a3","choices":[{"index":0,"delta":{"reasoning_content":" none"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-df5711c2-830c-4e40-9d99-3b48afa234a3","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-df5711c2-830c-4e40-9d99-3b48afa234a3","choices":[{"index":0,"delta":{"content":" there"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-df5711c2-830c-4e40-9d99-3b48afa234a3","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-df5711c2-830c-4e40-9d99-3b48afa234a3","choices":[],"created":1798608634,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":4}}}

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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-88623679-afa9-4e03-9661-af9e6b90189b","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-88623679-afa9-4e03-9661-af9e6b90189b","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-88623679-afa9-4e03-9661-af9e6b90189b","choices":[],"created":1798608634,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-6b8d3f56-44e9-4942-9958-091ef4b24800","choices":[{"index":0,"message":{"content":"Observation: none","refusal":null,"role":"assistant","reasoning_content":"Let me see now"},"finish_reason":"stop","logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348,"completion_tokens_details":{"reasoning_tokens":5}}}'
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
      string: '{"id":"chatcmpl-39f7ce2c-1944-46c4-bfc1-686bd5d66627","choices":[{"index":0,"message":{"content":null,"refusal":null,"role":"assistant","reasoning_content":"Let me see now"},"finish_reason":"stop","logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":7}}}'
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-32302a29-c373-4c7a-a434-ad354d2f81b3","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-32302a29-c373-4c7a-a434-ad354d2f81b3","choices":[{"index":0,"delta":{"reasoning_content":"Let"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-32302a29-c373-4c7a-a434-ad354d2f81b3","choices":[{"index":0,"delta":{"reasoning_content":" me"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-32302a29-c373-4c7a-a434-ad354d2f81b3","choices":[{"index":0,"delta":{"reasoning_content":" see"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-32302a29-c373-4c7a-a434-ad354d2f81b3","choices":[{"index":0,"delta":{"reasoning_content":" now"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-32302a29-c373-4c7a-a434-ad354d2f81b3","choices":[{"index":0,"delta":{"content":"Observation"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-32302a29-c373-4c7a-a434-ad354d2f81b3","choices":[{"index":0,"delta":{"content":":"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-32302a29-c373-4c7a-a434-ad354d2f81b3","choices":[{"index":0,"delta":{"content":" none"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-32302a29-c373-4c7a-a434-ad354d2f81b3","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-32302a29-c373-4c7a-a434-ad354d2f81b3","choices":[],"created":1798608634,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348,"completion_tokens_details":{"reasoning_tokens":5}}}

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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-1b9728c6-90dd-40dd-abe3-38a2c7ec3dc4","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1b9728c6-90dd-40dd-abe3-38a2c7ec3dc4","choices":[{"index":0,"delta":{"reasoning_content":"Let"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1b9728c6-90dd-40dd-abe3-38a2c7ec3dc4","choices":[{"index":0,"delta":{"reasoning_content":" me"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1b9728c6-90dd-40dd-abe3-38a2c7ec3dc4","choices":[{"index":0,"delta":{"reasoning_content":" see"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1b9728c6-90dd-40dd-abe3-38a2c7ec3dc4","choices":[{"index":0,"delta":{"reasoning_content":" now"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1b9728c6-90dd-40dd-abe3-38a2c7ec3dc4","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-1b9728c6-90dd-40dd-abe3-38a2c7ec3dc4","choices":[],"created":1798608634,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346,"completion_tokens_details":{"reasoning_tokens":7}}}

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
      string: '{"id":"chatcmpl-8f4269a7-fea1-4aaa-8a51-934719854557","choices":[{"index":0,"message":{"content":null,"refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":1,"total_tokens":339,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-fd943a19-4ed9-4618-901d-6a8977fcdf4e","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fd943a19-4ed9-4618-901d-6a8977fcdf4e","choices":[],"created":1798608634,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":1,"total_tokens":339,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-1dd6a1e3-a988-4c0a-afc4-e72c28db07f5","choices":[{"index":0,"message":{"content":"Hello there","refusal":null,"role":"assistant","reasoning_content":"Plan.\n\nThen act"},"finish_reason":"stop","logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348,"completion_tokens_details":{"reasoning_tokens":6}}}'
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
      string: '{"id":"chatcmpl-89b2948f-b669-4dfa-9568-57262998e81b","choices":[{"index":0,"message":{"content":null,"refusal":null,"role":"assistant","reasoning_content":"Plan."},"finish_reason":"stop","logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":3}}}'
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-f4994c8f-622e-4d18-83b0-109fa9cc861b","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f4994c8f-622e-4d18-83b0-109fa9cc861b","choices":[{"index":0,"delta":{"reasoning_content":"Plan"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f4994c8f-622e-4d18-83b0-109fa9cc861b","choices":[{"index":0,"delta":{"reasoning_content":"."},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f4994c8f-622e-4d18-83b0-109fa9cc861b","choices":[{"index":0,"delta":{"reasoning_content":"\n\n"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f4994c8f-622e-4d18-83b0-109fa9cc861b","choices":[{"index":0,"delta":{"reasoning_content":"Then"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f4994c8f-622e-4d18-83b0-109fa9cc861b","choices":[{"index":0,"delta":{"reasoning_content":" act"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f4994c8f-622e-4d18-83b0-109fa9cc861b","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f4994c8f-622e-4d18-83b0-109fa9cc861b","choices":[{"index":0,"delta":{"content":" there"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f4994c8f-622e-4d18-83b0-109fa9cc861b","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-f4994c8f-622e-4d18-83b0-109fa9cc861b","choices":[],"created":1798608634,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348,"completion_tokens_details":{"reasoning_tokens":6}}}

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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-eb27f9e5-c099-458a-9734-71eb249fd185","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eb27f9e5-c099-458a-9734-71eb249fd185","choices":[{"index":0,"delta":{"reasoning_content":"Plan"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eb27f9e5-c099-458a-9734-71eb249fd185","choices":[{"index":0,"delta":{"reasoning_content":"."},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eb27f9e5-c099-458a-9734-71eb249fd185","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-eb27f9e5-c099-458a-9734-71eb249fd185","choices":[],"created":1798608634,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":3}}}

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
      string: '{"id":"chatcmpl-9008fb89-27c2-4bd1-9599-b3804c290638","choices":[{"index":0,"message":{"content":null,"refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":654,"completion_tokens":2,"total_tokens":656,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-e77dc750-2bcf-4bbb-8f58-16309f9f0e86","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e77dc750-2bcf-4bbb-8f58-16309f9f0e86","choices":[],"created":1798608634,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":654,"completion_tokens":2,"total_tokens":656,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-3e0d5f81-43b7-463d-aca3-f0a7df3a473a","choices":[{"index":0,"message":{"content":null,"refusal":null,"tool_calls":[{"id":"call-421dfc8a-251d-4f55-b3eb-cc86df54551d","type":"function","function":{"name":"note","arguments":"{\"text\": \"one, two three\"}"}}],"role":"assistant"},"finish_reason":"tool_calls","logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":654,"completion_tokens":11,"total_tokens":665,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-47b52506-fadc-4868-94d2-646aaea44e17","choices":[{"index":0,"delta":{"content":"","tool_calls":[{"index":0,"id":"call-6b5b498f-e683-4a5b-a3c0-ef8d5fb269fe","type":"function","function":{"name":"note","arguments":"{\"text\": \"one, two three\"}"}}],"role":"assistant"},"finish_reason":"tool_calls","logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-47b52506-fadc-4868-94d2-646aaea44e17","choices":[],"created":1798608634,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":654,"completion_tokens":11,"total_tokens":665,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-508d3124-364b-4b2b-9dc4-569cb07f3279","choices":[{"index":0,"message":{"content":"<END more","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-d52000d9-9da9-46a7-b920-e2fd111a7ed0","choices":[{"index":0,"message":{"content":"<","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-e3942028-f22c-4b24-9e99-b615d4657fe2","choices":[{"index":0,"delta":{"content":"<","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e3942028-f22c-4b24-9e99-b615d4657fe2","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e3942028-f22c-4b24-9e99-b615d4657fe2","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e3942028-f22c-4b24-9e99-b615d4657fe2","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-e3942028-f22c-4b24-9e99-b615d4657fe2","choices":[],"created":1798608634,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-30ba24af-97e2-4095-929b-47f8dcb695f1","choices":[{"index":0,"delta":{"content":"<","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-30ba24af-97e2-4095-929b-47f8dcb695f1","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-30ba24af-97e2-4095-929b-47f8dcb695f1","choices":[],"created":1798608634,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-998ef349-cfc9-4513-9bd2-53c9a59f1255","choices":[{"index":0,"message":{"content":"a b <tEND more","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-f92f1d2c-e537-490a-bd87-e2fb67e3db5c","choices":[{"index":0,"message":{"content":"a b <t","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-d3d661b0-4642-4412-adf7-09755ea3c382","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d3d661b0-4642-4412-adf7-09755ea3c382","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d3d661b0-4642-4412-adf7-09755ea3c382","choices":[{"index":0,"delta":{"content":" <"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d3d661b0-4642-4412-adf7-09755ea3c382","choices":[{"index":0,"delta":{"content":"t"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d3d661b0-4642-4412-adf7-09755ea3c382","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d3d661b0-4642-4412-adf7-09755ea3c382","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d3d661b0-4642-4412-adf7-09755ea3c382","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d3d661b0-4642-4412-adf7-09755ea3c382","choices":[],"created":1798608634,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-dec9f135-b18f-42c4-87dc-834020511440","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-dec9f135-b18f-42c4-87dc-834020511440","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-dec9f135-b18f-42c4-87dc-834020511440","choices":[{"index":0,"delta":{"content":" <"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-dec9f135-b18f-42c4-87dc-834020511440","choices":[{"index":0,"delta":{"content":"t"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-dec9f135-b18f-42c4-87dc-834020511440","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-dec9f135-b18f-42c4-87dc-834020511440","choices":[],"created":1798608634,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-7b08e6cf-4ea5-448e-a080-559cbaa7fe09","choices":[{"index":0,"message":{"content":"<t","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-b5ff1ea1-5284-4937-81b8-6e57461ecc84","choices":[{"index":0,"message":{"content":"<t","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-28cb7b04-35a7-48e9-a7bb-ea1f4692602f","choices":[{"index":0,"delta":{"content":"<","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-28cb7b04-35a7-48e9-a7bb-ea1f4692602f","choices":[{"index":0,"delta":{"content":"t"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-28cb7b04-35a7-48e9-a7bb-ea1f4692602f","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-28cb7b04-35a7-48e9-a7bb-ea1f4692602f","choices":[],"created":1798608634,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-c930ffd4-b756-47d7-bbb8-3b033fb982ac","choices":[{"index":0,"delta":{"content":"<","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c930ffd4-b756-47d7-bbb8-3b033fb982ac","choices":[{"index":0,"delta":{"content":"t"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c930ffd4-b756-47d7-bbb8-3b033fb982ac","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-c930ffd4-b756-47d7-bbb8-3b033fb982ac","choices":[],"created":1798608634,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-1d175c4b-22ca-4a53-9651-a0f10766e5f4","choices":[{"index":0,"message":{"content":"a b <","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-5bb2817c-82af-4520-a222-45b871a23df3","choices":[{"index":0,"message":{"content":"a b <","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-d1fc4f91-de37-4e18-ac71-af404f52ef33","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d1fc4f91-de37-4e18-ac71-af404f52ef33","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d1fc4f91-de37-4e18-ac71-af404f52ef33","choices":[{"index":0,"delta":{"content":" <"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d1fc4f91-de37-4e18-ac71-af404f52ef33","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-d1fc4f91-de37-4e18-ac71-af404f52ef33","choices":[],"created":1798608634,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-53eac56b-1e8f-4ad9-a902-dd65101e0359","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-53eac56b-1e8f-4ad9-a902-dd65101e0359","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-53eac56b-1e8f-4ad9-a902-dd65101e0359","choices":[{"index":0,"delta":{"content":" <"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-53eac56b-1e8f-4ad9-a902-dd65101e0359","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-53eac56b-1e8f-4ad9-a902-dd65101e0359","choices":[],"created":1798608634,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-ebf713f1-86bd-4cc1-bc8d-7a5fbf626275","choices":[{"index":0,"message":{"content":"<thi","refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-fb76e6bd-3f56-467c-9056-992f3bf7116d","choices":[{"index":0,"message":{"content":"<thi","refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-5b194dd3-29bc-4f91-bc57-00379ad031cc","choices":[{"index":0,"delta":{"content":"<","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5b194dd3-29bc-4f91-bc57-00379ad031cc","choices":[{"index":0,"delta":{"content":"thi"},"finish_reason":"length","logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-5b194dd3-29bc-4f91-bc57-00379ad031cc","choices":[],"created":1798608634,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-005d14c4-b2e0-497e-a801-5d4fe7a8b5a5","choices":[{"index":0,"delta":{"content":"<","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798608635,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-005d14c4-b2e0-497e-a801-5d4fe7a8b5a5","choices":[{"index":0,"delta":{"content":"thi"},"finish_reason":"length","logprobs":null}],"created":1798608635,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-005d14c4-b2e0-497e-a801-5d4fe7a8b5a5","choices":[],"created":1798608635,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      string: '{"id":"chatcmpl-97e83cae-1d8a-46e0-83cf-11a404f21ac0","choices":[{"index":0,"message":{"content":"a b <thi","refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      string: '{"id":"chatcmpl-35d2e9b3-b1ce-490f-add7-c17b76b6bba2","choices":[{"index":0,"message":{"content":"a b <thi","refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798608634,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-a1da7106-c401-49e9-aed5-18801fa1d080","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798608635,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a1da7106-c401-49e9-aed5-18801fa1d080","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null,"logprobs":null}],"created":1798608635,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a1da7106-c401-49e9-aed5-18801fa1d080","choices":[{"index":0,"delta":{"content":" <"},"finish_reason":null,"logprobs":null}],"created":1798608635,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a1da7106-c401-49e9-aed5-18801fa1d080","choices":[{"index":0,"delta":{"content":"thi"},"finish_reason":"length","logprobs":null}],"created":1798608635,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-a1da7106-c401-49e9-aed5-18801fa1d080","choices":[],"created":1798608635,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}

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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-ee9d8212-bd30-41bc-b994-3fa16f897b5a","choices":[{"index":0,"delta":{"content":"a","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798608635,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ee9d8212-bd30-41bc-b994-3fa16f897b5a","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null,"logprobs":null}],"created":1798608635,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ee9d8212-bd30-41bc-b994-3fa16f897b5a","choices":[{"index":0,"delta":{"content":" <"},"finish_reason":null,"logprobs":null}],"created":1798608635,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ee9d8212-bd30-41bc-b994-3fa16f897b5a","choices":[{"index":0,"delta":{"content":"thi"},"finish_reason":"length","logprobs":null}],"created":1798608635,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ee9d8212-bd30-41bc-b994-3fa16f897b5a","choices":[],"created":1798608635,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

...
