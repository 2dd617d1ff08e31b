# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: transformers, protocol: openai-chat, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-26T08:43:57Z', edition: 2}
  exchanges: 12
  cells:
    held-over-several-tokens whole:
      fingerprint: ca6e4e4c35f6
      recording: 0
      way: scripted
      stops:
      - [END]
    held-over-several-tokens stream:
      fingerprint: ca6e4e4c35f6
      recording: 0
      way: scripted
      stops:
      - [END]
      - [END]
      backing: {terminator-missing: 28}
    limit-cuts-character-after-match whole:
      fingerprint: 32f922b2d7af
      recording: 0
      way: scripted
      stops:
      - [END]
      backing: {match-returned: 34}
    limit-cuts-character-after-match stream:
      fingerprint: 32f922b2d7af
      recording: 0
      way: scripted
      stops:
      - [END]
      - [END]
      backing: {terminator-missing: 29, match-returned: 35}
interactions:
- stopcheck:
    cells: [held-over-several-tokens whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tyjadqccccccccccccccccccccccccccccccccccccccccccnsiuo5ccccccccccccccccccccccccccccccccccccccccccditovorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7yoctzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfrcttd333333333333333333333333333333333333333333mvgl7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"ce5f12c8-a0b0-498e-859a-12d00407edc9","choices":[{"finish_reason":"length","index":0,"message":{"content":"Hello Eat Eat EN","role":"assistant"}}],"created":1798274858,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
- stopcheck:
    cells: [held-over-several-tokens whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tyjadqccccccccccccccccccccccccccccccccccccccccccnsiuo5ccccccccccccccccccccccccccccccccccccccccccditovorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7yoctzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfrcttd333333333333333333333333333333333333333333mvgl7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"96b74a41-8a3b-4cfe-99b4-f3d7ac57cc95","choices":[{"finish_reason":"length","index":0,"message":{"content":"Hello Eat Eat EN","role":"assistant"}}],"created":1798274858,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
- stopcheck:
    cells: [held-over-several-tokens stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tyjadqccccccccccccccccccccccccccccccccccccccccccnsiuo5ccccccccccccccccccccccccccccccccccccccccccditovorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7yoctzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfrcttd333333333333333333333333333333333333333333mvgl7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"3f05af60-53bb-4950-a5ee-5fd439164d48","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274858,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3f05af60-53bb-4950-a5ee-5fd439164d48","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798274858,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3f05af60-53bb-4950-a5ee-5fd439164d48","choices":[{"delta":{"content":" E"},"index":0}],"created":1798274858,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3f05af60-53bb-4950-a5ee-5fd439164d48","choices":[{"delta":{"content":"at E"},"index":0}],"created":1798274858,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3f05af60-53bb-4950-a5ee-5fd439164d48","choices":[{"delta":{"content":"at EN"},"index":0}],"created":1798274858,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3f05af60-53bb-4950-a5ee-5fd439164d48","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798274858,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3f05af60-53bb-4950-a5ee-5fd439164d48","choices":[],"created":1798274858,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [held-over-several-tokens stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tyjadqccccccccccccccccccccccccccccccccccccccccccnsiuo5ccccccccccccccccccccccccccccccccccccccccccditovorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7yoctzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfrcttd333333333333333333333333333333333333333333mvgl7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"c7a13367-5413-4e4e-bc8b-1e3dcebbce23","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274858,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c7a13367-5413-4e4e-bc8b-1e3dcebbce23","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798274858,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c7a13367-5413-4e4e-bc8b-1e3dcebbce23","choices":[{"delta":{"content":" E"},"index":0}],"created":1798274858,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c7a13367-5413-4e4e-bc8b-1e3dcebbce23","choices":[{"delta":{"content":"at E"},"index":0}],"created":1798274858,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c7a13367-5413-4e4e-bc8b-1e3dcebbce23","choices":[{"delta":{"content":"at EN"},"index":0}],"created":1798274858,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c7a13367-5413-4e4e-bc8b-1e3dcebbce23","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798274858,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c7a13367-5413-4e4e-bc8b-1e3dcebbce23","choices":[],"created":1798274858,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [held-over-several-tokens stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tyjadqccccccccccccccccccccccccccccccccccccccccccnsiuo5ccccccccccccccccccccccccccccccccccccccccccditovorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7yoctzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfrcttd333333333333333333333333333333333333333333mvgl7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"e734c579-6c4e-4020-af95-40f5cdc0be24","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274859,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e734c579-6c4e-4020-af95-40f5cdc0be24","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798274859,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e734c579-6c4e-4020-af95-40f5cdc0be24","choices":[{"delta":{"content":" E"},"index":0}],"created":1798274859,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e734c579-6c4e-4020-af95-40f5cdc0be24","choices":[{"delta":{"content":"at E"},"index":0}],"created":1798274859,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e734c579-6c4e-4020-af95-40f5cdc0be24","choices":[{"delta":{"content":"at EN"},"index":0}],"created":1798274859,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e734c579-6c4e-4020-af95-40f5cdc0be24","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798274859,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e734c579-6c4e-4020-af95-40f5cdc0be24","choices":[],"created":1798274859,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [held-over-several-tokens stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tyjadqccccccccccccccccccccccccccccccccccccccccccnsiuo5ccccccccccccccccccccccccccccccccccccccccccditovorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7yoctzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfrcttd333333333333333333333333333333333333333333mvgl7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"a747e69a-5297-498e-9f4a-87e99e59d673","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274859,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a747e69a-5297-498e-9f4a-87e99e59d673","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798274859,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a747e69a-5297-498e-9f4a-87e99e59d673","choices":[{"delta":{"content":" E"},"index":0}],"created":1798274859,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a747e69a-5297-498e-9f4a-87e99e59d673","choices":[{"delta":{"content":"at E"},"index":0}],"created":1798274859,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a747e69a-5297-498e-9f4a-87e99e59d673","choices":[{"delta":{"content":"at EN"},"index":0}],"created":1798274859,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a747e69a-5297-498e-9f4a-87e99e59d673","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798274859,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a747e69a-5297-498e-9f4a-87e99e59d673","choices":[],"created":1798274859,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [limit-cuts-character-after-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "techhs6cccccccccccccccccccccccccccccccccccccccccnwpmxzjcccccccccccccccccccccccccccccccccccccccccda64ln2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kduvvfbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjddas33333333333333333333333333333333333333333mi4cfvurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"64aabc2f-e93c-4dbe-b5cf-d07332964123","choices":[{"finish_reason":"length","index":0,"message":{"content":"Hello,ENDs�","role":"assistant"}}],"created":1798274860,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
- stopcheck:
    cells: [limit-cuts-character-after-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "techhs6cccccccccccccccccccccccccccccccccccccccccnwpmxzjcccccccccccccccccccccccccccccccccccccccccda64ln2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kduvvfbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjddas33333333333333333333333333333333333333333mi4cfvurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"f9bd8933-6731-45ca-beea-901d4dac5648","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello,END","role":"assistant"}}],"created":1798274860,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
- stopcheck:
    cells: [limit-cuts-character-after-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "techhs6cccccccccccccccccccccccccccccccccccccccccnwpmxzjcccccccccccccccccccccccccccccccccccccccccda64ln2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kduvvfbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjddas33333333333333333333333333333333333333333mi4cfvurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"ce3f7c41-1b06-4ac9-8def-e80e3c28746a","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274860,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ce3f7c41-1b06-4ac9-8def-e80e3c28746a","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798274860,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ce3f7c41-1b06-4ac9-8def-e80e3c28746a","choices":[{"delta":{"content":","},"index":0}],"created":1798274860,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ce3f7c41-1b06-4ac9-8def-e80e3c28746a","choices":[{"delta":{"content":"END"},"index":0}],"created":1798274860,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ce3f7c41-1b06-4ac9-8def-e80e3c28746a","choices":[{"delta":{"content":"s"},"index":0}],"created":1798274860,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ce3f7c41-1b06-4ac9-8def-e80e3c28746a","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798274860,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ce3f7c41-1b06-4ac9-8def-e80e3c28746a","choices":[],"created":1798274860,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [limit-cuts-character-after-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "techhs6cccccccccccccccccccccccccccccccccccccccccnwpmxzjcccccccccccccccccccccccccccccccccccccccccda64ln2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kduvvfbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjddas33333333333333333333333333333333333333333mi4cfvurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"30aa2255-d21a-4237-b513-7e5f73b2f25c","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274860,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"30aa2255-d21a-4237-b513-7e5f73b2f25c","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798274860,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"30aa2255-d21a-4237-b513-7e5f73b2f25c","choices":[{"delta":{"content":","},"index":0}],"created":1798274860,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"30aa2255-d21a-4237-b513-7e5f73b2f25c","choices":[{"delta":{"content":"END"},"index":0}],"created":1798274860,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"30aa2255-d21a-4237-b513-7e5f73b2f25c","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274860,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"30aa2255-d21a-4237-b513-7e5f73b2f25c","choices":[],"created":1798274860,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [limit-cuts-character-after-match stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "techhs6cccccccccccccccccccccccccccccccccccccccccnwpmxzjcccccccccccccccccccccccccccccccccccccccccda64ln2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kduvvfbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjddas33333333333333333333333333333333333333333mi4cfvurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"3a1221ed-e69b-467e-9c34-2c9ae8ddba35","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274861,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3a1221ed-e69b-467e-9c34-2c9ae8ddba35","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798274861,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3a1221ed-e69b-467e-9c34-2c9ae8ddba35","choices":[{"delta":{"content":","},"index":0}],"created":1798274861,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3a1221ed-e69b-467e-9c34-2c9ae8ddba35","choices":[{"delta":{"content":"END"},"index":0}],"created":1798274861,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3a1221ed-e69b-467e-9c34-2c9ae8ddba35","choices":[{"delta":{"content":"s"},"index":0}],"created":1798274861,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3a1221ed-e69b-467e-9c34-2c9ae8ddba35","choices":[{"delta":{},"index":0,"finish_reason":"length"}],"created":1798274861,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"3a1221ed-e69b-467e-9c34-2c9ae8ddba35","choices":[],"created":1798274861,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [limit-cuts-character-after-match stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "techhs6cccccccccccccccccccccccccccccccccccccccccnwpmxzjcccccccccccccccccccccccccccccccccccccccccda64ln2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kduvvfbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjddas33333333333333333333333333333333333333333mi4cfvurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"0d5a726c-ba9b-4c14-8404-876e4f620261","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798274861,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0d5a726c-ba9b-4c14-8404-876e4f620261","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798274861,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0d5a726c-ba9b-4c14-8404-876e4f620261","choices":[{"delta":{"content":","},"index":0}],"created":1798274861,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0d5a726c-ba9b-4c14-8404-876e4f620261","choices":[{"delta":{"content":"END"},"index":0}],"created":1798274861,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0d5a726c-ba9b-4c14-8404-876e4f620261","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798274861,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0d5a726c-ba9b-4c14-8404-876e4f620261","choices":[],"created":1798274861,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

...
