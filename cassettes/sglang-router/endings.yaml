# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: sglang-router, protocol: openai-chat, model: scripted, version: '0.3.2 (with stopcheck''s worker, which ends each reply)', scripted: true, recorded_at: '2026-12-30T05:33:08Z', release: 4}
  exchanges: 36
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
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xu6xkjtkcccccccccccccccccccccccccccccccccccccccc56h62snpccccccccccccccccccccccccccccccccccccccccgizltvd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvf733333333333333333333333333333333333333336ui7hdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-fec8751e-15ab-46dd-9d51-31a50cf75546","object":"chat.completion","created":1798608806,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"<think>Let me see now</think>Hello there","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347},"system_fingerprint":"default"}'
- stopcheck:
    cells: [limit-in-first-marker stream, limit-in-reasoning stream, limit-after-reasoning stream, stop-inside-marker stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xu6xkjtkcccccccccccccccccccccccccccccccccccccccc56h62snpccccccccccccccccccccccccccccccccccccccccgizltvd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvf733333333333333333333333333333333333333336ui7hdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-02ba86fa-d823-4abc-a170-8404413169ec","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-02ba86fa-d823-4abc-a170-8404413169ec","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"<think>","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-02ba86fa-d823-4abc-a170-8404413169ec","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Let","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-02ba86fa-d823-4abc-a170-8404413169ec","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" me","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-02ba86fa-d823-4abc-a170-8404413169ec","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" see","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-02ba86fa-d823-4abc-a170-8404413169ec","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" now","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-02ba86fa-d823-4abc-a170-8404413169ec","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"</think>","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-02ba86fa-d823-4abc-a170-8404413169ec","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Hello","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-02ba86fa-d823-4abc-a170-8404413169ec","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" there","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-02ba86fa-d823-4abc-a170-8404413169ec","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-02ba86fa-d823-4abc-a170-8404413169ec","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":9,"total_tokens":347}}

        data: [DONE]

- stopcheck:
    cells: [limit-in-call-opening whole, limit-in-argument whole, limit-in-call-closing whole, newline-around-call whole, brace-closes-call whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "mzncnunewdqkzhccccccccccccccccccccccccccccccccccnyilqt5wcl5vysccccccccccccccccccccccccccccccccccgr7zenqaeqrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkstvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdmg7q3y3333333333333333333333333333333333jaewz63ivjdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-4517b7ef-d7fd-4cbd-96eb-d9e64c374e58","object":"chat.completion","created":1798608806,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"<tool_call>\n{\"name\": \"note\", \"arguments\": {\"text\": \"one, two three\"}}\n</tool_call>","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":639,"completion_tokens":15,"total_tokens":654},"system_fingerprint":"default"}'
- stopcheck:
    cells: [limit-in-call-opening stream, limit-in-argument stream, limit-in-call-closing stream, newline-around-call stream, brace-closes-call stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mzncnunewdqkzhccccccccccccccccccccccccccccccccccnyilqt5wcl5vysccccccccccccccccccccccccccccccccccgr7zenqaeqrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkstvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdmg7q3y3333333333333333333333333333333333jaewz63ivjdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-ceaab6a2-7407-4242-9b02-b22239c20e07","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ceaab6a2-7407-4242-9b02-b22239c20e07","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"<tool_call>","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ceaab6a2-7407-4242-9b02-b22239c20e07","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ceaab6a2-7407-4242-9b02-b22239c20e07","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"{\"name\": \"","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ceaab6a2-7407-4242-9b02-b22239c20e07","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"note","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ceaab6a2-7407-4242-9b02-b22239c20e07","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\", \"arguments\": ","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ceaab6a2-7407-4242-9b02-b22239c20e07","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"{\"text\": \"","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ceaab6a2-7407-4242-9b02-b22239c20e07","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"one","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ceaab6a2-7407-4242-9b02-b22239c20e07","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":",","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ceaab6a2-7407-4242-9b02-b22239c20e07","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" two","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ceaab6a2-7407-4242-9b02-b22239c20e07","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" three","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ceaab6a2-7407-4242-9b02-b22239c20e07","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\"}","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ceaab6a2-7407-4242-9b02-b22239c20e07","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"}","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ceaab6a2-7407-4242-9b02-b22239c20e07","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ceaab6a2-7407-4242-9b02-b22239c20e07","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"</tool_call>","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ceaab6a2-7407-4242-9b02-b22239c20e07","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-ceaab6a2-7407-4242-9b02-b22239c20e07","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":639,"completion_tokens":15,"total_tokens":654}}

        data: [DONE]

- stopcheck:
    cells: [stop-in-argument whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "mzncnune5gwqkzhcccccccccccccccccccccccccccccccccnyilqt5wx4c5vyscccccccccccccccccccccccccccccccccgr7zenqa6bernr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfklysvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jda2m7q3y333333333333333333333333333333333jaewz63imtvdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-d9604bcb-83b2-41bf-b18a-932482ec4f91","object":"chat.completion","created":1798608806,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"<tool_call>\n{\"name\": \"note\", \"arguments\": {\"text\": \"one, Observation: two\"}}\n</tool_call>","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":639,"completion_tokens":16,"total_tokens":655},"system_fingerprint":"default"}'
- stopcheck:
    cells: [stop-in-argument stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mzncnune5gwqkzhcccccccccccccccccccccccccccccccccnyilqt5wx4c5vyscccccccccccccccccccccccccccccccccgr7zenqa6bernr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfklysvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jda2m7q3y333333333333333333333333333333333jaewz63imtvdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-f0ff03de-d9bc-4a9f-9f86-2aa0b1141e0d","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f0ff03de-d9bc-4a9f-9f86-2aa0b1141e0d","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"<tool_call>","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f0ff03de-d9bc-4a9f-9f86-2aa0b1141e0d","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f0ff03de-d9bc-4a9f-9f86-2aa0b1141e0d","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"{\"name\": \"","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f0ff03de-d9bc-4a9f-9f86-2aa0b1141e0d","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"note","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f0ff03de-d9bc-4a9f-9f86-2aa0b1141e0d","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\", \"arguments\": ","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f0ff03de-d9bc-4a9f-9f86-2aa0b1141e0d","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"{\"text\": \"","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f0ff03de-d9bc-4a9f-9f86-2aa0b1141e0d","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"one","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f0ff03de-d9bc-4a9f-9f86-2aa0b1141e0d","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":",","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f0ff03de-d9bc-4a9f-9f86-2aa0b1141e0d","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" Observation","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f0ff03de-d9bc-4a9f-9f86-2aa0b1141e0d","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":":","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f0ff03de-d9bc-4a9f-9f86-2aa0b1141e0d","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" two","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f0ff03de-d9bc-4a9f-9f86-2aa0b1141e0d","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\"}","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f0ff03de-d9bc-4a9f-9f86-2aa0b1141e0d","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"}","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f0ff03de-d9bc-4a9f-9f86-2aa0b1141e0d","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f0ff03de-d9bc-4a9f-9f86-2aa0b1141e0d","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"</tool_call>","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f0ff03de-d9bc-4a9f-9f86-2aa0b1141e0d","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-f0ff03de-d9bc-4a9f-9f86-2aa0b1141e0d","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":639,"completion_tokens":16,"total_tokens":655}}

        data: [DONE]

- stopcheck:
    cells: [stop-opens-reasoning whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xpgcjtkccccccccccccccccccccccccccccccccccccccccc5o4ksnpcccccccccccccccccccccccccccccccccccccccccg2b7vd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfty6v7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtd2vvf7333333333333333333333333333333333333333336jtydmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-2ef3bfcf-ffc4-4b77-8357-6c974080f20b","object":"chat.completion","created":1798608806,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"<think>Observation: none</think>Hello there","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346},"system_fingerprint":"default"}'
- stopcheck:
    cells: [stop-opens-reasoning stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xpgcjtkccccccccccccccccccccccccccccccccccccccccc5o4ksnpcccccccccccccccccccccccccccccccccccccccccg2b7vd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfty6v7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtd2vvf7333333333333333333333333333333333333333336jtydmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-11243350-63ef-4fb1-9bba-21f8458469ed","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-11243350-63ef-4fb1-9bba-21f8458469ed","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"<think>","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-11243350-63ef-4fb1-9bba-21f8458469ed","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Observation","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-11243350-63ef-4fb1-9bba-21f8458469ed","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":":","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-11243350-63ef-4fb1-9bba-21f8458469ed","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" none","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-11243350-63ef-4fb1-9bba-21f8458469ed","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"</think>","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-11243350-63ef-4fb1-9bba-21f8458469ed","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Hello","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-11243350-63ef-4fb1-9bba-21f8458469ed","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" there","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-11243350-63ef-4fb1-9bba-21f8458469ed","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-11243350-63ef-4fb1-9bba-21f8458469ed","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}

        data: [DONE]

- stopcheck:
    cells: [stop-opens-answer whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xu6xkjpgcccccccccccccccccccccccccccccccccccccccc56h62so4kcccccccccccccccccccccccccccccccccccccccgizltv2b7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nvty6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvd2v3333333333333333333333333333333333333336ui7hdjtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-aed903f9-dbd2-4935-8098-e017f4f48093","object":"chat.completion","created":1798608806,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"<think>Let me see now</think>Observation: none","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348},"system_fingerprint":"default"}'
- stopcheck:
    cells: [stop-opens-answer stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xu6xkjpgcccccccccccccccccccccccccccccccccccccccc56h62so4kcccccccccccccccccccccccccccccccccccccccgizltv2b7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nvty6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvd2v3333333333333333333333333333333333333336ui7hdjtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-ea916b3a-742a-422f-85ef-797c171e2d9f","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ea916b3a-742a-422f-85ef-797c171e2d9f","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"<think>","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ea916b3a-742a-422f-85ef-797c171e2d9f","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Let","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ea916b3a-742a-422f-85ef-797c171e2d9f","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" me","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ea916b3a-742a-422f-85ef-797c171e2d9f","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" see","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ea916b3a-742a-422f-85ef-797c171e2d9f","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" now","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ea916b3a-742a-422f-85ef-797c171e2d9f","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"</think>","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ea916b3a-742a-422f-85ef-797c171e2d9f","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Observation","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ea916b3a-742a-422f-85ef-797c171e2d9f","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":":","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ea916b3a-742a-422f-85ef-797c171e2d9f","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" none","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ea916b3a-742a-422f-85ef-797c171e2d9f","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-ea916b3a-742a-422f-85ef-797c171e2d9f","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348}}

        data: [DONE]

- stopcheck:
    cells: [blank-line-in-reasoning whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "x5kebhjtkccccccccccccccccccccccccccccccccccccccc5frncxsnpcccccccccccccccccccccccccccccccccccccccgu3h55vd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf5jcprv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbti32zpvf733333333333333333333333333333333333333365g2cmdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-154576a4-5a2a-4a2f-9ab1-8aa56e257d76","object":"chat.completion","created":1798608806,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"<think>Plan.\n\nThen act</think>Hello there","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348},"system_fingerprint":"default"}'
- stopcheck:
    cells: [blank-line-in-reasoning stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "x5kebhjtkccccccccccccccccccccccccccccccccccccccc5frncxsnpcccccccccccccccccccccccccccccccccccccccgu3h55vd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrf5jcprv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbti32zpvf733333333333333333333333333333333333333365g2cmdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-5284a154-4c61-4e45-b5c9-931857994f08","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5284a154-4c61-4e45-b5c9-931857994f08","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"<think>","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5284a154-4c61-4e45-b5c9-931857994f08","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Plan","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5284a154-4c61-4e45-b5c9-931857994f08","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":".","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5284a154-4c61-4e45-b5c9-931857994f08","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"\n\n","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5284a154-4c61-4e45-b5c9-931857994f08","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Then","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5284a154-4c61-4e45-b5c9-931857994f08","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" act","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5284a154-4c61-4e45-b5c9-931857994f08","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"</think>","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5284a154-4c61-4e45-b5c9-931857994f08","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"Hello","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5284a154-4c61-4e45-b5c9-931857994f08","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" there","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5284a154-4c61-4e45-b5c9-931857994f08","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-5284a154-4c61-4e45-b5c9-931857994f08","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":10,"total_tokens":348}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-then-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-8bc9656f-d906-436b-b562-ff119d3813f0","object":"chat.completion","created":1798608806,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"<END more","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342},"system_fingerprint":"default"}'
- stopcheck:
    cells: [tag-start-then-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-46a92fd1-5e6f-4aec-9bee-449d178151e6","object":"chat.completion","created":1798608806,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"<","reasoning_content":null},"finish_reason":"stop","matched_stop":"END"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340},"system_fingerprint":"default"}'
- stopcheck:
    cells: [tag-start-then-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-910b57a5-4ff3-4f3f-95ab-f5dec0835558","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-910b57a5-4ff3-4f3f-95ab-f5dec0835558","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"<","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-910b57a5-4ff3-4f3f-95ab-f5dec0835558","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"END","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-910b57a5-4ff3-4f3f-95ab-f5dec0835558","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" more","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-910b57a5-4ff3-4f3f-95ab-f5dec0835558","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-910b57a5-4ff3-4f3f-95ab-f5dec0835558","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-then-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-d600ebd6-fde6-430d-93fd-a147d055b1d9","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-d600ebd6-fde6-430d-93fd-a147d055b1d9","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"<","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-d600ebd6-fde6-430d-93fd-a147d055b1d9","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"END"}]}

        data: {"id":"chatcmpl-d600ebd6-fde6-430d-93fd-a147d055b1d9","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}

        data: [DONE]

- stopcheck:
    cells: [text-tag-start-then-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-ff032c2e-f531-481c-b8a5-704b3d3645a4","object":"chat.completion","created":1798608806,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"a b <tEND more","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345},"system_fingerprint":"default"}'
- stopcheck:
    cells: [text-tag-start-then-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-61449553-7856-4de3-83a9-c0ee1f3832bc","object":"chat.completion","created":1798608806,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"a b <t","reasoning_content":null},"finish_reason":"stop","matched_stop":"END"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343},"system_fingerprint":"default"}'
- stopcheck:
    cells: [text-tag-start-then-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-cdcb59c2-dc4c-4422-9612-5e1caadb1b0b","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cdcb59c2-dc4c-4422-9612-5e1caadb1b0b","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"a","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cdcb59c2-dc4c-4422-9612-5e1caadb1b0b","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" b","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cdcb59c2-dc4c-4422-9612-5e1caadb1b0b","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" <","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cdcb59c2-dc4c-4422-9612-5e1caadb1b0b","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"t","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cdcb59c2-dc4c-4422-9612-5e1caadb1b0b","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"END","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cdcb59c2-dc4c-4422-9612-5e1caadb1b0b","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" more","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-cdcb59c2-dc4c-4422-9612-5e1caadb1b0b","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-cdcb59c2-dc4c-4422-9612-5e1caadb1b0b","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":7,"total_tokens":345}}

        data: [DONE]

- stopcheck:
    cells: [text-tag-start-then-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-8621d648-8817-4a06-968c-f11553a5d21d","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8621d648-8817-4a06-968c-f11553a5d21d","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"a","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8621d648-8817-4a06-968c-f11553a5d21d","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" b","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8621d648-8817-4a06-968c-f11553a5d21d","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" <","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8621d648-8817-4a06-968c-f11553a5d21d","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"t","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8621d648-8817-4a06-968c-f11553a5d21d","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":"END"}]}

        data: {"id":"chatcmpl-8621d648-8817-4a06-968c-f11553a5d21d","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-then-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-671d7cb6-c76c-4144-a988-946de1ba8f6c","object":"chat.completion","created":1798608806,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"<t","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341},"system_fingerprint":"default"}'
- stopcheck:
    cells: [tag-start-then-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-4a1d59ad-976d-4623-bbec-15f729d64985","object":"chat.completion","created":1798608806,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"<t","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341},"system_fingerprint":"default"}'
- stopcheck:
    cells: [tag-start-then-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-afd4a982-fa79-4baa-a05f-aced64950d88","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-afd4a982-fa79-4baa-a05f-aced64950d88","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"<","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-afd4a982-fa79-4baa-a05f-aced64950d88","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"t","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-afd4a982-fa79-4baa-a05f-aced64950d88","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-afd4a982-fa79-4baa-a05f-aced64950d88","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-then-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-2daf3419-35a5-43ee-9fda-1b795b858bbe","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2daf3419-35a5-43ee-9fda-1b795b858bbe","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"<","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2daf3419-35a5-43ee-9fda-1b795b858bbe","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"t","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2daf3419-35a5-43ee-9fda-1b795b858bbe","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-2daf3419-35a5-43ee-9fda-1b795b858bbe","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}

        data: [DONE]

- stopcheck:
    cells: [text-tag-start-then-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-2e95fe50-84be-4ca9-bead-ef11e2ab75e9","object":"chat.completion","created":1798608806,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"a b <","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342},"system_fingerprint":"default"}'
- stopcheck:
    cells: [text-tag-start-then-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-5f35c19e-8b51-499b-abce-f7e691cde528","object":"chat.completion","created":1798608806,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"a b <","reasoning_content":null},"finish_reason":"stop","matched_stop":256}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342},"system_fingerprint":"default"}'
- stopcheck:
    cells: [text-tag-start-then-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-9c62f395-87c7-4cae-881f-0081ccf21881","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9c62f395-87c7-4cae-881f-0081ccf21881","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"a","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9c62f395-87c7-4cae-881f-0081ccf21881","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" b","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9c62f395-87c7-4cae-881f-0081ccf21881","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" <","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-9c62f395-87c7-4cae-881f-0081ccf21881","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-9c62f395-87c7-4cae-881f-0081ccf21881","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}

        data: [DONE]

- stopcheck:
    cells: [text-tag-start-then-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-97c0769d-3502-413b-b849-4897a0d26e65","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-97c0769d-3502-413b-b849-4897a0d26e65","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"a","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-97c0769d-3502-413b-b849-4897a0d26e65","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" b","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-97c0769d-3502-413b-b849-4897a0d26e65","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" <","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-97c0769d-3502-413b-b849-4897a0d26e65","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"stop","matched_stop":256}]}

        data: {"id":"chatcmpl-97c0769d-3502-413b-b849-4897a0d26e65","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-at-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 2, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-1d28dce2-6b9c-4027-a88f-0a18d67261c3","object":"chat.completion","created":1798608806,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"<thi","reasoning_content":null},"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340},"system_fingerprint":"default"}'
- stopcheck:
    cells: [tag-start-at-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 2, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-345c14c1-bb08-43ca-84be-6afdc519b2be","object":"chat.completion","created":1798608806,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"<thi","reasoning_content":null},"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340},"system_fingerprint":"default"}'
- stopcheck:
    cells: [tag-start-at-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-f83d5d63-095c-4195-96a2-aa0a3766a9ff","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f83d5d63-095c-4195-96a2-aa0a3766a9ff","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"<","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f83d5d63-095c-4195-96a2-aa0a3766a9ff","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"thi","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f83d5d63-095c-4195-96a2-aa0a3766a9ff","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"length"}]}

        data: {"id":"chatcmpl-f83d5d63-095c-4195-96a2-aa0a3766a9ff","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-2db8947a-35cb-472a-9ef3-b55598119042","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2db8947a-35cb-472a-9ef3-b55598119042","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"<","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2db8947a-35cb-472a-9ef3-b55598119042","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"thi","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2db8947a-35cb-472a-9ef3-b55598119042","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"length"}]}

        data: {"id":"chatcmpl-2db8947a-35cb-472a-9ef3-b55598119042","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":2,"total_tokens":340}}

        data: [DONE]

- stopcheck:
    cells: [text-tag-start-at-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-1601d192-a497-4d72-ba08-0397d0541814","object":"chat.completion","created":1798608806,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"a b <thi","reasoning_content":null},"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342},"system_fingerprint":"default"}'
- stopcheck:
    cells: [text-tag-start-at-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-c72b9935-9da6-479f-8ece-4ca9c26ba4e0","object":"chat.completion","created":1798608806,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"a b <thi","reasoning_content":null},"finish_reason":"length"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342},"system_fingerprint":"default"}'
- stopcheck:
    cells: [text-tag-start-at-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-11533ea3-e250-46cf-a2cc-7f59f64c8db0","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-11533ea3-e250-46cf-a2cc-7f59f64c8db0","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"a","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-11533ea3-e250-46cf-a2cc-7f59f64c8db0","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" b","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-11533ea3-e250-46cf-a2cc-7f59f64c8db0","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" <","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-11533ea3-e250-46cf-a2cc-7f59f64c8db0","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"thi","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-11533ea3-e250-46cf-a2cc-7f59f64c8db0","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"length"}]}

        data: {"id":"chatcmpl-11533ea3-e250-46cf-a2cc-7f59f64c8db0","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}

        data: [DONE]

- stopcheck:
    cells: [text-tag-start-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:30000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-eb033ba1-397c-465d-b78c-a271835860f9","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-eb033ba1-397c-465d-b78c-a271835860f9","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"a","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-eb033ba1-397c-465d-b78c-a271835860f9","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" b","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-eb033ba1-397c-465d-b78c-a271835860f9","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":" <","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-eb033ba1-397c-465d-b78c-a271835860f9","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"role":"assistant","content":"thi","reasoning_content":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-eb033ba1-397c-465d-b78c-a271835860f9","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[{"index":0,"delta":{"reasoning_content":null},"logprobs":null,"finish_reason":"length"}]}

        data: {"id":"chatcmpl-eb033ba1-397c-465d-b78c-a271835860f9","object":"chat.completion.chunk","created":1798608806,"model":"scripted","system_fingerprint":"default","choices":[],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}

        data: [DONE]

...
