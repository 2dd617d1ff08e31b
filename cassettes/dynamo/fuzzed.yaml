# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: dynamo, protocol: openai-chat, model: scripted, version: 1.6.1 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-27T11:52:24Z', release: 3}
  exchanges: 8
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
    limit-cuts-character-after-match whole:
      fingerprint: 32f922b2d7af
      recording: 0
      way: scripted
      stops:
      - [END]
    limit-cuts-character-after-match stream:
      fingerprint: 32f922b2d7af
      recording: 0
      way: scripted
      stops:
      - [END]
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
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tyjadqccccccccccccccccccccccccccccccccccccccccccnsiuo5ccccccccccccccccccccccccccccccccccccccccccditovorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7yoctzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfrcttd333333333333333333333333333333333333333333mvgl7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-088c65c9-7c93-4d33-b251-de5968bf944d","choices":[{"index":0,"message":{"content":"Hello Eat Eat EN","refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tyjadqccccccccccccccccccccccccccccccccccccccccccnsiuo5ccccccccccccccccccccccccccccccccccccccccccditovorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7yoctzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfrcttd333333333333333333333333333333333333333333mvgl7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-914d8d8d-c200-45bd-b095-3a0e888c8e4c","choices":[{"index":0,"message":{"content":"Hello Eat Eat EN","refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tyjadqccccccccccccccccccccccccccccccccccccccccccnsiuo5ccccccccccccccccccccccccccccccccccccccccccditovorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7yoctzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfrcttd333333333333333333333333333333333333333333mvgl7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-fea00d81-8c1e-4e5a-b8ce-625708d0a5d3","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fea00d81-8c1e-4e5a-b8ce-625708d0a5d3","choices":[{"index":0,"delta":{"content":" E"},"finish_reason":null,"logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fea00d81-8c1e-4e5a-b8ce-625708d0a5d3","choices":[{"index":0,"delta":{"content":"at E"},"finish_reason":null,"logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fea00d81-8c1e-4e5a-b8ce-625708d0a5d3","choices":[{"index":0,"delta":{"content":"at EN"},"finish_reason":"length","logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-fea00d81-8c1e-4e5a-b8ce-625708d0a5d3","choices":[],"created":1798372354,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tyjadqccccccccccccccccccccccccccccccccccccccccccnsiuo5ccccccccccccccccccccccccccccccccccccccccccditovorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7yoctzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfrcttd333333333333333333333333333333333333333333mvgl7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-ab4cb5e9-8d6c-4051-ac86-416c9fc1fa0e","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ab4cb5e9-8d6c-4051-ac86-416c9fc1fa0e","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null,"logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ab4cb5e9-8d6c-4051-ac86-416c9fc1fa0e","choices":[{"index":0,"delta":{"content":"Eat "},"finish_reason":null,"logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ab4cb5e9-8d6c-4051-ac86-416c9fc1fa0e","choices":[{"index":0,"delta":{"content":"Eat EN"},"finish_reason":"length","logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-ab4cb5e9-8d6c-4051-ac86-416c9fc1fa0e","choices":[],"created":1798372354,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "techhs6cccccccccccccccccccccccccccccccccccccccccnwpmxzjcccccccccccccccccccccccccccccccccccccccccda64ln2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kduvvfbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjddas33333333333333333333333333333333333333333mi4cfvurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-c3bf9760-bdcb-4cee-9444-41825accc210","choices":[{"index":0,"message":{"content":"Hello,ENDs�","refusal":null,"role":"assistant"},"finish_reason":"length","logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "techhs6cccccccccccccccccccccccccccccccccccccccccnwpmxzjcccccccccccccccccccccccccccccccccccccccccda64ln2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kduvvfbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjddas33333333333333333333333333333333333333333mi4cfvurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-5251bac6-58cf-4641-be1f-be5b24a922aa","choices":[{"index":0,"message":{"content":"Hello,","refusal":null,"role":"assistant"},"finish_reason":"stop","logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}'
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
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "techhs6cccccccccccccccccccccccccccccccccccccccccnwpmxzjcccccccccccccccccccccccccccccccccccccccccda64ln2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kduvvfbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjddas33333333333333333333333333333333333333333mi4cfvurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-307c793b-9779-4c32-855e-a77fba50254f","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-307c793b-9779-4c32-855e-a77fba50254f","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-307c793b-9779-4c32-855e-a77fba50254f","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null,"logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-307c793b-9779-4c32-855e-a77fba50254f","choices":[{"index":0,"delta":{"content":"s"},"finish_reason":null,"logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-307c793b-9779-4c32-855e-a77fba50254f","choices":[{"index":0,"delta":{"content":"�"},"finish_reason":"length","logprobs":null}],"created":1798372354,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-307c793b-9779-4c32-855e-a77fba50254f","choices":[],"created":1798372354,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "techhs6cccccccccccccccccccccccccccccccccccccccccnwpmxzjcccccccccccccccccccccccccccccccccccccccccda64ln2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kduvvfbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjddas33333333333333333333333333333333333333333mi4cfvurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-2694fd98-2314-4da2-843e-16577ac9bae0","choices":[{"index":0,"delta":{"content":"Hello","role":"assistant"},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2694fd98-2314-4da2-843e-16577ac9bae0","choices":[{"index":0,"delta":{"content":","},"finish_reason":null,"logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2694fd98-2314-4da2-843e-16577ac9bae0","choices":[{"index":0,"delta":{},"finish_reason":"stop","logprobs":null}],"created":1798372355,"model":"scripted","object":"chat.completion.chunk"}

        data: {"id":"chatcmpl-2694fd98-2314-4da2-843e-16577ac9bae0","choices":[],"created":1798372355,"model":"scripted","object":"chat.completion.chunk","usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341,"completion_tokens_details":{"reasoning_tokens":0}}}

        data: [DONE]

...
