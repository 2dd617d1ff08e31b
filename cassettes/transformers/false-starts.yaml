# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: transformers, protocol: openai-chat, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-25T21:36:42Z'}
  - {provider: transformers, protocol: openai-chat, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-27T11:25:50Z', release: 3}
  exchanges: 56
  cells:
    released whole:
      fingerprint: e5a3f8b90869
      recording: 0
      way: scripted
      stops:
      - ['Al:']
    released stream:
      fingerprint: e5a3f8b90869
      recording: 0
      way: scripted
      stops:
      - ['Al:']
      - ['Al:']
    then-match whole:
      fingerprint: fb2d785397c3
      recording: 0
      way: scripted
      stops:
      - [END]
    then-match stream:
      fingerprint: fb2d785397c3
      recording: 0
      way: scripted
      stops:
      - [END]
      - [END]
    restart-on-mismatch whole:
      fingerprint: 2f7d96fa3f04
      recording: 0
      way: scripted
      stops:
      - [ab]
    restart-on-mismatch stream:
      fingerprint: 2f7d96fa3f04
      recording: 1
      way: scripted
      stops:
      - [ab]
      follow_up: true
      known: [fail, '', match-returned, terminator-missing]
    restart-keeps-progress whole:
      fingerprint: 9d161c97f55a
      recording: 0
      way: scripted
      stops:
      - [aab]
    restart-keeps-progress stream:
      fingerprint: 9d161c97f55a
      recording: 1
      way: scripted
      stops:
      - [aab]
      follow_up: true
      known: [fail, '', match-returned, terminator-missing]
    periodic-stop whole:
      fingerprint: 5bdd35a9b036
      recording: 0
      way: scripted
      stops:
      - [ababc]
    periodic-stop stream:
      fingerprint: 5bdd35a9b036
      recording: 0
      way: scripted
      stops:
      - [ababc]
      - [ababc]
    run-longer-than-stop whole:
      fingerprint: 84d2ffe29053
      recording: 0
      way: scripted
      stops:
      - ['###']
    run-longer-than-stop stream:
      fingerprint: 84d2ffe29053
      recording: 0
      way: scripted
      stops:
      - ['###']
      - ['###']
    run-shorter-than-stop whole:
      fingerprint: 3f7aa427f39f
      recording: 0
      way: scripted
      stops:
      - ['###']
    run-shorter-than-stop stream:
      fingerprint: 3f7aa427f39f
      recording: 0
      way: scripted
      stops:
      - ['###']
      - ['###']
    new-start-in-same-token whole:
      fingerprint: a5a8341ce68b
      recording: 0
      way: scripted
      stops:
      - [END]
    new-start-in-same-token stream:
      fingerprint: a5a8341ce68b
      recording: 0
      way: scripted
      stops:
      - [END]
      - [END]
    false-start-then-held whole:
      fingerprint: 09d2b984b073
      recording: 0
      way: scripted
      stops:
      - [END]
    false-start-then-held stream:
      fingerprint: 09d2b984b073
      recording: 0
      way: scripted
      stops:
      - [END]
      - [END]
    suffix-only whole:
      fingerprint: 4224d6b538e8
      recording: 0
      way: scripted
      stops:
      - [END]
    suffix-only stream:
      fingerprint: 4224d6b538e8
      recording: 0
      way: scripted
      stops:
      - [END]
      - [END]
interactions:
- stopcheck:
    cells: [released whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tt4gldccccccccccccccccccccccccccccccccccccccccccn2fp47ccccccccccccccccccccccccccccccccccccccccccd5ceg7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7sevavbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhxinf333333333333333333333333333333333333333333ms5twrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"0234393e-6312-4bf8-8976-03c9e45f67a0","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello Al! How are you","role":"assistant"}}],"created":1798234627,"model":"hf","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}'
- stopcheck:
    cells: [released whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["Al:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tt4gldccccccccccccccccccccccccccccccccccccccccccn2fp47ccccccccccccccccccccccccccccccccccccccccccd5ceg7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7sevavbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhxinf333333333333333333333333333333333333333333ms5twrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"1e185614-b7a6-46e7-a09b-250243f4a8d3","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello Al! How are you","role":"assistant"}}],"created":1798234627,"model":"hf","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}'
- stopcheck:
    cells: [released stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tt4gldccccccccccccccccccccccccccccccccccccccccccn2fp47ccccccccccccccccccccccccccccccccccccccccccd5ceg7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7sevavbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhxinf333333333333333333333333333333333333333333ms5twrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"322a22fc-b01a-4dc4-9fb2-e78b574e0214","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"322a22fc-b01a-4dc4-9fb2-e78b574e0214","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"322a22fc-b01a-4dc4-9fb2-e78b574e0214","choices":[{"delta":{"content":" Al"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"322a22fc-b01a-4dc4-9fb2-e78b574e0214","choices":[{"delta":{"content":"!"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"322a22fc-b01a-4dc4-9fb2-e78b574e0214","choices":[{"delta":{"content":" How"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"322a22fc-b01a-4dc4-9fb2-e78b574e0214","choices":[{"delta":{"content":" are"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"322a22fc-b01a-4dc4-9fb2-e78b574e0214","choices":[{"delta":{"content":" you"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"322a22fc-b01a-4dc4-9fb2-e78b574e0214","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"322a22fc-b01a-4dc4-9fb2-e78b574e0214","choices":[],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

- stopcheck:
    cells: [released stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["Al:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tt4gldccccccccccccccccccccccccccccccccccccccccccn2fp47ccccccccccccccccccccccccccccccccccccccccccd5ceg7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7sevavbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhxinf333333333333333333333333333333333333333333ms5twrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"80b76178-bed4-4597-8ea6-2127bd64d90f","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"80b76178-bed4-4597-8ea6-2127bd64d90f","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"80b76178-bed4-4597-8ea6-2127bd64d90f","choices":[{"delta":{"content":" Al"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"80b76178-bed4-4597-8ea6-2127bd64d90f","choices":[{"delta":{"content":"!"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"80b76178-bed4-4597-8ea6-2127bd64d90f","choices":[{"delta":{"content":" How"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"80b76178-bed4-4597-8ea6-2127bd64d90f","choices":[{"delta":{"content":" are"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"80b76178-bed4-4597-8ea6-2127bd64d90f","choices":[{"delta":{"content":" you"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"80b76178-bed4-4597-8ea6-2127bd64d90f","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"80b76178-bed4-4597-8ea6-2127bd64d90f","choices":[],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

- stopcheck:
    cells: [released stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tt4gldccccccccccccccccccccccccccccccccccccccccccn2fp47ccccccccccccccccccccccccccccccccccccccccccd5ceg7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7sevavbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhxinf333333333333333333333333333333333333333333ms5twrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"c55ccd0a-8723-4470-9a5e-1ea64ce2f74c","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c55ccd0a-8723-4470-9a5e-1ea64ce2f74c","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c55ccd0a-8723-4470-9a5e-1ea64ce2f74c","choices":[{"delta":{"content":" Al"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c55ccd0a-8723-4470-9a5e-1ea64ce2f74c","choices":[{"delta":{"content":"!"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c55ccd0a-8723-4470-9a5e-1ea64ce2f74c","choices":[{"delta":{"content":" How"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c55ccd0a-8723-4470-9a5e-1ea64ce2f74c","choices":[{"delta":{"content":" are"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c55ccd0a-8723-4470-9a5e-1ea64ce2f74c","choices":[{"delta":{"content":" you"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c55ccd0a-8723-4470-9a5e-1ea64ce2f74c","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c55ccd0a-8723-4470-9a5e-1ea64ce2f74c","choices":[],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

- stopcheck:
    cells: [released stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["Al:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tt4gldccccccccccccccccccccccccccccccccccccccccccn2fp47ccccccccccccccccccccccccccccccccccccccccccd5ceg7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7sevavbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhxinf333333333333333333333333333333333333333333ms5twrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"e9176b74-26f9-445d-b495-1fb15440aac2","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e9176b74-26f9-445d-b495-1fb15440aac2","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e9176b74-26f9-445d-b495-1fb15440aac2","choices":[{"delta":{"content":" Al"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e9176b74-26f9-445d-b495-1fb15440aac2","choices":[{"delta":{"content":"!"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e9176b74-26f9-445d-b495-1fb15440aac2","choices":[{"delta":{"content":" How"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e9176b74-26f9-445d-b495-1fb15440aac2","choices":[{"delta":{"content":" are"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e9176b74-26f9-445d-b495-1fb15440aac2","choices":[{"delta":{"content":" you"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e9176b74-26f9-445d-b495-1fb15440aac2","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e9176b74-26f9-445d-b495-1fb15440aac2","choices":[],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

- stopcheck:
    cells: [then-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "j3ejdqccccccccccccccccccccccccccccccccccccccccccyowyo5ccccccccccccccccccccccccccccccccccccccccccs5asvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrronkotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt3dttd333333333333333333333333333333333333333333usiu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"6a989c33-5971-4901-942c-243f80e85b38","choices":[{"finish_reason":"stop","index":0,"message":{"content":"ENTRY,END tail","role":"assistant"}}],"created":1798234628,"model":"hf","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}'
- stopcheck:
    cells: [then-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "j3ejdqccccccccccccccccccccccccccccccccccccccccccyowyo5ccccccccccccccccccccccccccccccccccccccccccs5asvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrronkotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt3dttd333333333333333333333333333333333333333333usiu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"23aaa2c2-440a-49f6-b5d8-d0428f0e187b","choices":[{"finish_reason":"stop","index":0,"message":{"content":"ENTRY,END","role":"assistant"}}],"created":1798234628,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
- stopcheck:
    cells: [then-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "j3ejdqccccccccccccccccccccccccccccccccccccccccccyowyo5ccccccccccccccccccccccccccccccccccccccccccs5asvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrronkotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt3dttd333333333333333333333333333333333333333333usiu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"6c2407d8-d53d-4b7e-a845-8700e0d7946c","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6c2407d8-d53d-4b7e-a845-8700e0d7946c","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6c2407d8-d53d-4b7e-a845-8700e0d7946c","choices":[{"delta":{"content":"TRY"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6c2407d8-d53d-4b7e-a845-8700e0d7946c","choices":[{"delta":{"content":","},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6c2407d8-d53d-4b7e-a845-8700e0d7946c","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6c2407d8-d53d-4b7e-a845-8700e0d7946c","choices":[{"delta":{"content":"D"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6c2407d8-d53d-4b7e-a845-8700e0d7946c","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6c2407d8-d53d-4b7e-a845-8700e0d7946c","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6c2407d8-d53d-4b7e-a845-8700e0d7946c","choices":[],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

- stopcheck:
    cells: [then-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "j3ejdqccccccccccccccccccccccccccccccccccccccccccyowyo5ccccccccccccccccccccccccccccccccccccccccccs5asvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrronkotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt3dttd333333333333333333333333333333333333333333usiu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"1b8b131a-a9d1-42ee-86a0-765122d85d6b","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1b8b131a-a9d1-42ee-86a0-765122d85d6b","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1b8b131a-a9d1-42ee-86a0-765122d85d6b","choices":[{"delta":{"content":"TRY"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1b8b131a-a9d1-42ee-86a0-765122d85d6b","choices":[{"delta":{"content":","},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1b8b131a-a9d1-42ee-86a0-765122d85d6b","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1b8b131a-a9d1-42ee-86a0-765122d85d6b","choices":[{"delta":{"content":"D"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1b8b131a-a9d1-42ee-86a0-765122d85d6b","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1b8b131a-a9d1-42ee-86a0-765122d85d6b","choices":[],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [then-match stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "j3ejdqccccccccccccccccccccccccccccccccccccccccccyowyo5ccccccccccccccccccccccccccccccccccccccccccs5asvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrronkotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt3dttd333333333333333333333333333333333333333333usiu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"e378d91c-a33a-4307-b0a5-933d69dd4aaa","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e378d91c-a33a-4307-b0a5-933d69dd4aaa","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e378d91c-a33a-4307-b0a5-933d69dd4aaa","choices":[{"delta":{"content":"TRY"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e378d91c-a33a-4307-b0a5-933d69dd4aaa","choices":[{"delta":{"content":","},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e378d91c-a33a-4307-b0a5-933d69dd4aaa","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e378d91c-a33a-4307-b0a5-933d69dd4aaa","choices":[{"delta":{"content":"D"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e378d91c-a33a-4307-b0a5-933d69dd4aaa","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e378d91c-a33a-4307-b0a5-933d69dd4aaa","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e378d91c-a33a-4307-b0a5-933d69dd4aaa","choices":[],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

- stopcheck:
    cells: [then-match stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "j3ejdqccccccccccccccccccccccccccccccccccccccccccyowyo5ccccccccccccccccccccccccccccccccccccccccccs5asvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrronkotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt3dttd333333333333333333333333333333333333333333usiu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"634d47e3-b6fa-4d97-9507-a7b2fbd0fb45","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"634d47e3-b6fa-4d97-9507-a7b2fbd0fb45","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"634d47e3-b6fa-4d97-9507-a7b2fbd0fb45","choices":[{"delta":{"content":"TRY"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"634d47e3-b6fa-4d97-9507-a7b2fbd0fb45","choices":[{"delta":{"content":","},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"634d47e3-b6fa-4d97-9507-a7b2fbd0fb45","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"634d47e3-b6fa-4d97-9507-a7b2fbd0fb45","choices":[{"delta":{"content":"D"},"index":0}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"634d47e3-b6fa-4d97-9507-a7b2fbd0fb45","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"634d47e3-b6fa-4d97-9507-a7b2fbd0fb45","choices":[],"created":1798234628,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [restart-on-mismatch whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "csswdcccccccccccccccccccccccccccccccccccccccccccsiiaacccccccccccccccccccccccccccccccccccccccccccfaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcpph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjch3333333333333333333333333333333333333333333wff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"ca39074d-5390-48bc-b022-1b4219bdbe17","choices":[{"finish_reason":"stop","index":0,"message":{"content":"xaabc","role":"assistant"}}],"created":1798234628,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}'
- stopcheck:
    cells: [restart-on-mismatch whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["ab"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "csswdcccccccccccccccccccccccccccccccccccccccccccsiiaacccccccccccccccccccccccccccccccccccccccccccfaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcpph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjch3333333333333333333333333333333333333333333wff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"27919802-b075-4262-93dc-4d473c1b2478","choices":[{"finish_reason":"stop","index":0,"message":{"content":"xaab","role":"assistant"}}],"created":1798234628,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
- stopcheck:
    cells: [restart-on-mismatch stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "csswdcccccccccccccccccccccccccccccccccccccccccccsiiaacccccccccccccccccccccccccccccccccccccccccccfaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcpph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjch3333333333333333333333333333333333333333333wff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"d72d68c5-f99b-4200-bf2a-3ec826364104","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370955,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d72d68c5-f99b-4200-bf2a-3ec826364104","choices":[{"delta":{"content":"x"},"index":0}],"created":1798370955,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d72d68c5-f99b-4200-bf2a-3ec826364104","choices":[{"delta":{"content":"a"},"index":0}],"created":1798370955,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d72d68c5-f99b-4200-bf2a-3ec826364104","choices":[{"delta":{"content":"a"},"index":0}],"created":1798370955,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d72d68c5-f99b-4200-bf2a-3ec826364104","choices":[{"delta":{"content":"b"},"index":0}],"created":1798370955,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d72d68c5-f99b-4200-bf2a-3ec826364104","choices":[{"delta":{"content":"c"},"index":0}],"created":1798370955,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d72d68c5-f99b-4200-bf2a-3ec826364104","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798370955,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d72d68c5-f99b-4200-bf2a-3ec826364104","choices":[],"created":1798370955,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [restart-on-mismatch stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["ab"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "csswdcccccccccccccccccccccccccccccccccccccccccccsiiaacccccccccccccccccccccccccccccccccccccccccccfaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcpph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjch3333333333333333333333333333333333333333333wff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"1de130e8-2992-4073-b7a9-28d75cf2049b","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370955,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1de130e8-2992-4073-b7a9-28d75cf2049b","choices":[{"delta":{"content":"x"},"index":0}],"created":1798370955,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1de130e8-2992-4073-b7a9-28d75cf2049b","choices":[{"delta":{"content":"a"},"index":0}],"created":1798370955,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1de130e8-2992-4073-b7a9-28d75cf2049b","choices":[{"delta":{"content":"a"},"index":0}],"created":1798370955,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1de130e8-2992-4073-b7a9-28d75cf2049b","choices":[{"delta":{"content":"b"},"index":0}],"created":1798370955,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1de130e8-2992-4073-b7a9-28d75cf2049b","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798370955,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"1de130e8-2992-4073-b7a9-28d75cf2049b","choices":[],"created":1798370955,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [restart-keeps-progress whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cssswdccccccccccccccccccccccccccccccccccccccccccsiiiaaccccccccccccccccccccccccccccccccccccccccccfaaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcppph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjjch333333333333333333333333333333333333333333wfff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"64bd9a25-fa51-48e0-ae8c-6f3a6086aa08","choices":[{"finish_reason":"stop","index":0,"message":{"content":"xaaabc","role":"assistant"}}],"created":1798234628,"model":"hf","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}'
- stopcheck:
    cells: [restart-keeps-progress whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["aab"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cssswdccccccccccccccccccccccccccccccccccccccccccsiiiaaccccccccccccccccccccccccccccccccccccccccccfaaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcppph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjjch333333333333333333333333333333333333333333wfff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"56d3d584-cc04-4442-9666-dfa7f26acf38","choices":[{"finish_reason":"stop","index":0,"message":{"content":"xaaab","role":"assistant"}}],"created":1798234628,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
- stopcheck:
    cells: [restart-keeps-progress stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cssswdccccccccccccccccccccccccccccccccccccccccccsiiiaaccccccccccccccccccccccccccccccccccccccccccfaaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcppph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjjch333333333333333333333333333333333333333333wfff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"0093f0a5-81ea-4c72-972a-9ffeb3b50be0","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370953,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0093f0a5-81ea-4c72-972a-9ffeb3b50be0","choices":[{"delta":{"content":"x"},"index":0}],"created":1798370953,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0093f0a5-81ea-4c72-972a-9ffeb3b50be0","choices":[{"delta":{"content":"a"},"index":0}],"created":1798370953,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0093f0a5-81ea-4c72-972a-9ffeb3b50be0","choices":[{"delta":{"content":"a"},"index":0}],"created":1798370953,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0093f0a5-81ea-4c72-972a-9ffeb3b50be0","choices":[{"delta":{"content":"a"},"index":0}],"created":1798370953,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0093f0a5-81ea-4c72-972a-9ffeb3b50be0","choices":[{"delta":{"content":"b"},"index":0}],"created":1798370953,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0093f0a5-81ea-4c72-972a-9ffeb3b50be0","choices":[{"delta":{"content":"c"},"index":0}],"created":1798370953,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0093f0a5-81ea-4c72-972a-9ffeb3b50be0","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798370953,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0093f0a5-81ea-4c72-972a-9ffeb3b50be0","choices":[],"created":1798370953,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

- stopcheck:
    cells: [restart-keeps-progress stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["aab"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cssswdccccccccccccccccccccccccccccccccccccccccccsiiiaaccccccccccccccccccccccccccccccccccccccccccfaaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcppph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjjch333333333333333333333333333333333333333333wfff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"dec5c6ed-1d1d-463b-913b-7721d338a222","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370954,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dec5c6ed-1d1d-463b-913b-7721d338a222","choices":[{"delta":{"content":"x"},"index":0}],"created":1798370954,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dec5c6ed-1d1d-463b-913b-7721d338a222","choices":[{"delta":{"content":"a"},"index":0}],"created":1798370954,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dec5c6ed-1d1d-463b-913b-7721d338a222","choices":[{"delta":{"content":"a"},"index":0}],"created":1798370954,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dec5c6ed-1d1d-463b-913b-7721d338a222","choices":[{"delta":{"content":"a"},"index":0}],"created":1798370954,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dec5c6ed-1d1d-463b-913b-7721d338a222","choices":[{"delta":{"content":"b"},"index":0}],"created":1798370954,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dec5c6ed-1d1d-463b-913b-7721d338a222","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798370954,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"dec5c6ed-1d1d-463b-913b-7721d338a222","choices":[],"created":1798370954,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [periodic-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c444dqccccccccccccccccccccccccccccccccccccccccccshhha5ccccccccccccccccccccccccccccccccccccccccccfiiilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc4442zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyyyhd333333333333333333333333333333333333333333w555xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"6c20c3c8-ac73-4d2c-9f3c-995b2e232720","choices":[{"finish_reason":"stop","index":0,"message":{"content":"xabababc tail","role":"assistant"}}],"created":1798234629,"model":"hf","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}'
- stopcheck:
    cells: [periodic-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["ababc"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c444dqccccccccccccccccccccccccccccccccccccccccccshhha5ccccccccccccccccccccccccccccccccccccccccccfiiilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc4442zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyyyhd333333333333333333333333333333333333333333w555xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"eca9c405-05c5-4109-9911-4ac23c0f7458","choices":[{"finish_reason":"stop","index":0,"message":{"content":"xabababc","role":"assistant"}}],"created":1798234629,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
- stopcheck:
    cells: [periodic-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c444dqccccccccccccccccccccccccccccccccccccccccccshhha5ccccccccccccccccccccccccccccccccccccccccccfiiilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc4442zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyyyhd333333333333333333333333333333333333333333w555xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"43269795-0ba1-4059-aad2-7e0530f8a3c4","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"43269795-0ba1-4059-aad2-7e0530f8a3c4","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"43269795-0ba1-4059-aad2-7e0530f8a3c4","choices":[{"delta":{"content":"ab"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"43269795-0ba1-4059-aad2-7e0530f8a3c4","choices":[{"delta":{"content":"ab"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"43269795-0ba1-4059-aad2-7e0530f8a3c4","choices":[{"delta":{"content":"ab"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"43269795-0ba1-4059-aad2-7e0530f8a3c4","choices":[{"delta":{"content":"c"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"43269795-0ba1-4059-aad2-7e0530f8a3c4","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"43269795-0ba1-4059-aad2-7e0530f8a3c4","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"43269795-0ba1-4059-aad2-7e0530f8a3c4","choices":[],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

- stopcheck:
    cells: [periodic-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["ababc"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c444dqccccccccccccccccccccccccccccccccccccccccccshhha5ccccccccccccccccccccccccccccccccccccccccccfiiilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc4442zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyyyhd333333333333333333333333333333333333333333w555xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"89c30069-829d-431e-ab89-c775681ef53f","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"89c30069-829d-431e-ab89-c775681ef53f","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"89c30069-829d-431e-ab89-c775681ef53f","choices":[{"delta":{"content":"ab"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"89c30069-829d-431e-ab89-c775681ef53f","choices":[{"delta":{"content":"ab"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"89c30069-829d-431e-ab89-c775681ef53f","choices":[{"delta":{"content":"ab"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"89c30069-829d-431e-ab89-c775681ef53f","choices":[{"delta":{"content":"c"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"89c30069-829d-431e-ab89-c775681ef53f","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"89c30069-829d-431e-ab89-c775681ef53f","choices":[],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [periodic-stop stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c444dqccccccccccccccccccccccccccccccccccccccccccshhha5ccccccccccccccccccccccccccccccccccccccccccfiiilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc4442zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyyyhd333333333333333333333333333333333333333333w555xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"52cf8b26-c414-4461-a11b-f6d53e0283a5","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52cf8b26-c414-4461-a11b-f6d53e0283a5","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52cf8b26-c414-4461-a11b-f6d53e0283a5","choices":[{"delta":{"content":"ab"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52cf8b26-c414-4461-a11b-f6d53e0283a5","choices":[{"delta":{"content":"ab"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52cf8b26-c414-4461-a11b-f6d53e0283a5","choices":[{"delta":{"content":"ab"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52cf8b26-c414-4461-a11b-f6d53e0283a5","choices":[{"delta":{"content":"c"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52cf8b26-c414-4461-a11b-f6d53e0283a5","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52cf8b26-c414-4461-a11b-f6d53e0283a5","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"52cf8b26-c414-4461-a11b-f6d53e0283a5","choices":[],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

- stopcheck:
    cells: [periodic-stop stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["ababc"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c444dqccccccccccccccccccccccccccccccccccccccccccshhha5ccccccccccccccccccccccccccccccccccccccccccfiiilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc4442zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyyyhd333333333333333333333333333333333333333333w555xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"5f8d696a-0f9d-4230-9af4-8dcf4c498c37","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5f8d696a-0f9d-4230-9af4-8dcf4c498c37","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5f8d696a-0f9d-4230-9af4-8dcf4c498c37","choices":[{"delta":{"content":"ab"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5f8d696a-0f9d-4230-9af4-8dcf4c498c37","choices":[{"delta":{"content":"ab"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5f8d696a-0f9d-4230-9af4-8dcf4c498c37","choices":[{"delta":{"content":"ab"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5f8d696a-0f9d-4230-9af4-8dcf4c498c37","choices":[{"delta":{"content":"c"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5f8d696a-0f9d-4230-9af4-8dcf4c498c37","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5f8d696a-0f9d-4230-9af4-8dcf4c498c37","choices":[],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [run-longer-than-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c66zqcccccccccccccccccccccccccccccccccccccccccccs55n5cccccccccccccccccccccccccccccccccccccccccccfhhworrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoogzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxkkud3333333333333333333333333333333333333333333w33zfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"306bd2e1-9517-4a2b-8bdc-f04a24295976","choices":[{"finish_reason":"stop","index":0,"message":{"content":"x##### tail","role":"assistant"}}],"created":1798234629,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}'
- stopcheck:
    cells: [run-longer-than-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["###"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c66zqcccccccccccccccccccccccccccccccccccccccccccs55n5cccccccccccccccccccccccccccccccccccccccccccfhhworrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoogzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxkkud3333333333333333333333333333333333333333333w33zfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"09efd0b6-02a1-487f-a807-a751e82fb043","choices":[{"finish_reason":"stop","index":0,"message":{"content":"x####","role":"assistant"}}],"created":1798234629,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
- stopcheck:
    cells: [run-longer-than-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c66zqcccccccccccccccccccccccccccccccccccccccccccs55n5cccccccccccccccccccccccccccccccccccccccccccfhhworrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoogzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxkkud3333333333333333333333333333333333333333333w33zfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cd5a6ff0-9b99-4c3c-81fc-ec5d55122650","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cd5a6ff0-9b99-4c3c-81fc-ec5d55122650","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cd5a6ff0-9b99-4c3c-81fc-ec5d55122650","choices":[{"delta":{"content":"##"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cd5a6ff0-9b99-4c3c-81fc-ec5d55122650","choices":[{"delta":{"content":"##"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cd5a6ff0-9b99-4c3c-81fc-ec5d55122650","choices":[{"delta":{"content":"#"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cd5a6ff0-9b99-4c3c-81fc-ec5d55122650","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cd5a6ff0-9b99-4c3c-81fc-ec5d55122650","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cd5a6ff0-9b99-4c3c-81fc-ec5d55122650","choices":[],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [run-longer-than-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["###"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c66zqcccccccccccccccccccccccccccccccccccccccccccs55n5cccccccccccccccccccccccccccccccccccccccccccfhhworrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoogzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxkkud3333333333333333333333333333333333333333333w33zfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"aa4aaf67-bbc8-4017-8c7c-eae7ec606ab2","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"aa4aaf67-bbc8-4017-8c7c-eae7ec606ab2","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"aa4aaf67-bbc8-4017-8c7c-eae7ec606ab2","choices":[{"delta":{"content":"##"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"aa4aaf67-bbc8-4017-8c7c-eae7ec606ab2","choices":[{"delta":{"content":"##"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"aa4aaf67-bbc8-4017-8c7c-eae7ec606ab2","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"aa4aaf67-bbc8-4017-8c7c-eae7ec606ab2","choices":[],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [run-longer-than-stop stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c66zqcccccccccccccccccccccccccccccccccccccccccccs55n5cccccccccccccccccccccccccccccccccccccccccccfhhworrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoogzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxkkud3333333333333333333333333333333333333333333w33zfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"b9cdfb29-7d3c-4190-b68d-f134c25c585d","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b9cdfb29-7d3c-4190-b68d-f134c25c585d","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b9cdfb29-7d3c-4190-b68d-f134c25c585d","choices":[{"delta":{"content":"##"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b9cdfb29-7d3c-4190-b68d-f134c25c585d","choices":[{"delta":{"content":"##"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b9cdfb29-7d3c-4190-b68d-f134c25c585d","choices":[{"delta":{"content":"#"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b9cdfb29-7d3c-4190-b68d-f134c25c585d","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b9cdfb29-7d3c-4190-b68d-f134c25c585d","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b9cdfb29-7d3c-4190-b68d-f134c25c585d","choices":[],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [run-longer-than-stop stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["###"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c66zqcccccccccccccccccccccccccccccccccccccccccccs55n5cccccccccccccccccccccccccccccccccccccccccccfhhworrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoogzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxkkud3333333333333333333333333333333333333333333w33zfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"6bdea966-d1b3-414d-84d0-cabfeae23bf2","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6bdea966-d1b3-414d-84d0-cabfeae23bf2","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6bdea966-d1b3-414d-84d0-cabfeae23bf2","choices":[{"delta":{"content":"##"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6bdea966-d1b3-414d-84d0-cabfeae23bf2","choices":[{"delta":{"content":"##"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6bdea966-d1b3-414d-84d0-cabfeae23bf2","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6bdea966-d1b3-414d-84d0-cabfeae23bf2","choices":[],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [run-shorter-than-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "s6mzv6wlcccccccccccccccccccccccccccccccccccccccci5tne5umccccccccccccccccccccccccccccccccccccccccahcwch5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpo6goo6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkwulkfg3333333333333333333333333333333333333333f3fzr3xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"79ea7223-45b8-4795-9e7b-9696cd38faef","choices":[{"finish_reason":"stop","index":0,"message":{"content":"a## b# c## and more","role":"assistant"}}],"created":1798234629,"model":"hf","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}'
- stopcheck:
    cells: [run-shorter-than-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["###"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "s6mzv6wlcccccccccccccccccccccccccccccccccccccccci5tne5umccccccccccccccccccccccccccccccccccccccccahcwch5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpo6goo6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkwulkfg3333333333333333333333333333333333333333f3fzr3xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"597e4a4c-7cab-4821-924c-e439582f9a95","choices":[{"finish_reason":"stop","index":0,"message":{"content":"a## b# c## and more","role":"assistant"}}],"created":1798234629,"model":"hf","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}'
- stopcheck:
    cells: [run-shorter-than-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "s6mzv6wlcccccccccccccccccccccccccccccccccccccccci5tne5umccccccccccccccccccccccccccccccccccccccccahcwch5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpo6goo6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkwulkfg3333333333333333333333333333333333333333f3fzr3xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"23c09339-ac58-43f8-9e6e-54391fa692fd","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"23c09339-ac58-43f8-9e6e-54391fa692fd","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"23c09339-ac58-43f8-9e6e-54391fa692fd","choices":[{"delta":{"content":"##"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"23c09339-ac58-43f8-9e6e-54391fa692fd","choices":[{"delta":{"content":" b"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"23c09339-ac58-43f8-9e6e-54391fa692fd","choices":[{"delta":{"content":"#"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"23c09339-ac58-43f8-9e6e-54391fa692fd","choices":[{"delta":{"content":" c"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"23c09339-ac58-43f8-9e6e-54391fa692fd","choices":[{"delta":{"content":"##"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"23c09339-ac58-43f8-9e6e-54391fa692fd","choices":[{"delta":{"content":" and"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"23c09339-ac58-43f8-9e6e-54391fa692fd","choices":[{"delta":{"content":" more"},"index":0}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"23c09339-ac58-43f8-9e6e-54391fa692fd","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"23c09339-ac58-43f8-9e6e-54391fa692fd","choices":[],"created":1798234629,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

- stopcheck:
    cells: [run-shorter-than-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["###"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "s6mzv6wlcccccccccccccccccccccccccccccccccccccccci5tne5umccccccccccccccccccccccccccccccccccccccccahcwch5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpo6goo6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkwulkfg3333333333333333333333333333333333333333f3fzr3xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"c5734a46-3603-4d02-ba77-22d5994c4afe","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c5734a46-3603-4d02-ba77-22d5994c4afe","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c5734a46-3603-4d02-ba77-22d5994c4afe","choices":[{"delta":{"content":"##"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c5734a46-3603-4d02-ba77-22d5994c4afe","choices":[{"delta":{"content":" b"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c5734a46-3603-4d02-ba77-22d5994c4afe","choices":[{"delta":{"content":"#"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c5734a46-3603-4d02-ba77-22d5994c4afe","choices":[{"delta":{"content":" c"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c5734a46-3603-4d02-ba77-22d5994c4afe","choices":[{"delta":{"content":"##"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c5734a46-3603-4d02-ba77-22d5994c4afe","choices":[{"delta":{"content":" and"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c5734a46-3603-4d02-ba77-22d5994c4afe","choices":[{"delta":{"content":" more"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c5734a46-3603-4d02-ba77-22d5994c4afe","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"c5734a46-3603-4d02-ba77-22d5994c4afe","choices":[],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

- stopcheck:
    cells: [run-shorter-than-stop stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "s6mzv6wlcccccccccccccccccccccccccccccccccccccccci5tne5umccccccccccccccccccccccccccccccccccccccccahcwch5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpo6goo6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkwulkfg3333333333333333333333333333333333333333f3fzr3xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"0556d745-1d92-4abe-a911-a434833fb636","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0556d745-1d92-4abe-a911-a434833fb636","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0556d745-1d92-4abe-a911-a434833fb636","choices":[{"delta":{"content":"##"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0556d745-1d92-4abe-a911-a434833fb636","choices":[{"delta":{"content":" b"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0556d745-1d92-4abe-a911-a434833fb636","choices":[{"delta":{"content":"#"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0556d745-1d92-4abe-a911-a434833fb636","choices":[{"delta":{"content":" c"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0556d745-1d92-4abe-a911-a434833fb636","choices":[{"delta":{"content":"##"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0556d745-1d92-4abe-a911-a434833fb636","choices":[{"delta":{"content":" and"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0556d745-1d92-4abe-a911-a434833fb636","choices":[{"delta":{"content":" more"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0556d745-1d92-4abe-a911-a434833fb636","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0556d745-1d92-4abe-a911-a434833fb636","choices":[],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

- stopcheck:
    cells: [run-shorter-than-stop stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["###"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "s6mzv6wlcccccccccccccccccccccccccccccccccccccccci5tne5umccccccccccccccccccccccccccccccccccccccccahcwch5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpo6goo6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkwulkfg3333333333333333333333333333333333333333f3fzr3xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"0f7db32d-07b1-4379-bd9b-c63f869c4ba3","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0f7db32d-07b1-4379-bd9b-c63f869c4ba3","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0f7db32d-07b1-4379-bd9b-c63f869c4ba3","choices":[{"delta":{"content":"##"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0f7db32d-07b1-4379-bd9b-c63f869c4ba3","choices":[{"delta":{"content":" b"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0f7db32d-07b1-4379-bd9b-c63f869c4ba3","choices":[{"delta":{"content":"#"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0f7db32d-07b1-4379-bd9b-c63f869c4ba3","choices":[{"delta":{"content":" c"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0f7db32d-07b1-4379-bd9b-c63f869c4ba3","choices":[{"delta":{"content":"##"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0f7db32d-07b1-4379-bd9b-c63f869c4ba3","choices":[{"delta":{"content":" and"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0f7db32d-07b1-4379-bd9b-c63f869c4ba3","choices":[{"delta":{"content":" more"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0f7db32d-07b1-4379-bd9b-c63f869c4ba3","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0f7db32d-07b1-4379-bd9b-c63f869c4ba3","choices":[],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

- stopcheck:
    cells: [new-start-in-same-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cjkdqcccccccccccccccccccccccccccccccccccccccccccsyoo5cccccccccccccccccccccccccccccccccccccccccccfspvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoztzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxthtd3333333333333333333333333333333333333333333wun7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"0b1c4b8d-ce95-4406-b9f3-15e7e8a68f6d","choices":[{"finish_reason":"stop","index":0,"message":{"content":"xEN-END tail","role":"assistant"}}],"created":1798234630,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}'
- stopcheck:
    cells: [new-start-in-same-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cjkdqcccccccccccccccccccccccccccccccccccccccccccsyoo5cccccccccccccccccccccccccccccccccccccccccccfspvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoztzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxthtd3333333333333333333333333333333333333333333wun7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"7e19d69d-bf7e-4e8e-aef6-635dd9bf1476","choices":[{"finish_reason":"stop","index":0,"message":{"content":"xEN-END","role":"assistant"}}],"created":1798234630,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
- stopcheck:
    cells: [new-start-in-same-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cjkdqcccccccccccccccccccccccccccccccccccccccccccsyoo5cccccccccccccccccccccccccccccccccccccccccccfspvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoztzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxthtd3333333333333333333333333333333333333333333wun7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"da2a80eb-2aab-4519-9f6c-f2cbc15774a0","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"da2a80eb-2aab-4519-9f6c-f2cbc15774a0","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"da2a80eb-2aab-4519-9f6c-f2cbc15774a0","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"da2a80eb-2aab-4519-9f6c-f2cbc15774a0","choices":[{"delta":{"content":"-EN"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"da2a80eb-2aab-4519-9f6c-f2cbc15774a0","choices":[{"delta":{"content":"D"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"da2a80eb-2aab-4519-9f6c-f2cbc15774a0","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"da2a80eb-2aab-4519-9f6c-f2cbc15774a0","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"da2a80eb-2aab-4519-9f6c-f2cbc15774a0","choices":[],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [new-start-in-same-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cjkdqcccccccccccccccccccccccccccccccccccccccccccsyoo5cccccccccccccccccccccccccccccccccccccccccccfspvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoztzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxthtd3333333333333333333333333333333333333333333wun7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"fafca9b8-4a23-48b0-a13a-151016428e76","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fafca9b8-4a23-48b0-a13a-151016428e76","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fafca9b8-4a23-48b0-a13a-151016428e76","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fafca9b8-4a23-48b0-a13a-151016428e76","choices":[{"delta":{"content":"-EN"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fafca9b8-4a23-48b0-a13a-151016428e76","choices":[{"delta":{"content":"D"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fafca9b8-4a23-48b0-a13a-151016428e76","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fafca9b8-4a23-48b0-a13a-151016428e76","choices":[],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [new-start-in-same-token stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cjkdqcccccccccccccccccccccccccccccccccccccccccccsyoo5cccccccccccccccccccccccccccccccccccccccccccfspvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoztzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxthtd3333333333333333333333333333333333333333333wun7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"b047f6f4-da80-4352-b59c-6ffbf41bbf3b","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b047f6f4-da80-4352-b59c-6ffbf41bbf3b","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b047f6f4-da80-4352-b59c-6ffbf41bbf3b","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b047f6f4-da80-4352-b59c-6ffbf41bbf3b","choices":[{"delta":{"content":"-EN"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b047f6f4-da80-4352-b59c-6ffbf41bbf3b","choices":[{"delta":{"content":"D"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b047f6f4-da80-4352-b59c-6ffbf41bbf3b","choices":[{"delta":{"content":" tail"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b047f6f4-da80-4352-b59c-6ffbf41bbf3b","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b047f6f4-da80-4352-b59c-6ffbf41bbf3b","choices":[],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [new-start-in-same-token stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cjkdqcccccccccccccccccccccccccccccccccccccccccccsyoo5cccccccccccccccccccccccccccccccccccccccccccfspvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoztzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxthtd3333333333333333333333333333333333333333333wun7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"15b90c66-7550-4fa9-b61f-6bd9c347e954","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"15b90c66-7550-4fa9-b61f-6bd9c347e954","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"15b90c66-7550-4fa9-b61f-6bd9c347e954","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"15b90c66-7550-4fa9-b61f-6bd9c347e954","choices":[{"delta":{"content":"-EN"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"15b90c66-7550-4fa9-b61f-6bd9c347e954","choices":[{"delta":{"content":"D"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"15b90c66-7550-4fa9-b61f-6bd9c347e954","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"15b90c66-7550-4fa9-b61f-6bd9c347e954","choices":[],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [false-start-then-held whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cjjegcccccccccccccccccccccccccccccccccccccccccccsyywlcccccccccccccccccccccccccccccccccccccccccccfsnafrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcofkkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxtdd73333333333333333333333333333333333333333333wutiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"71df8f0f-fcb0-4b20-aa22-50625b718e7e","choices":[{"finish_reason":"stop","index":0,"message":{"content":"xENT,E","role":"assistant"}}],"created":1798234630,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}'
- stopcheck:
    cells: [false-start-then-held whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cjjegcccccccccccccccccccccccccccccccccccccccccccsyywlcccccccccccccccccccccccccccccccccccccccccccfsnafrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcofkkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxtdd73333333333333333333333333333333333333333333wutiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"3888c8e3-c446-4312-9c19-3b2fdec58d02","choices":[{"finish_reason":"stop","index":0,"message":{"content":"xENT,E","role":"assistant"}}],"created":1798234630,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}'
- stopcheck:
    cells: [false-start-then-held stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cjjegcccccccccccccccccccccccccccccccccccccccccccsyywlcccccccccccccccccccccccccccccccccccccccccccfsnafrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcofkkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxtdd73333333333333333333333333333333333333333333wutiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"17ef6f5f-9ad1-4c06-abd8-a993db2ae203","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"17ef6f5f-9ad1-4c06-abd8-a993db2ae203","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"17ef6f5f-9ad1-4c06-abd8-a993db2ae203","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"17ef6f5f-9ad1-4c06-abd8-a993db2ae203","choices":[{"delta":{"content":"T"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"17ef6f5f-9ad1-4c06-abd8-a993db2ae203","choices":[{"delta":{"content":","},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"17ef6f5f-9ad1-4c06-abd8-a993db2ae203","choices":[{"delta":{"content":"E"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"17ef6f5f-9ad1-4c06-abd8-a993db2ae203","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"17ef6f5f-9ad1-4c06-abd8-a993db2ae203","choices":[],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [false-start-then-held stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cjjegcccccccccccccccccccccccccccccccccccccccccccsyywlcccccccccccccccccccccccccccccccccccccccccccfsnafrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcofkkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxtdd73333333333333333333333333333333333333333333wutiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"9dd8781c-7c70-43de-817e-d7cb4e5e6660","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9dd8781c-7c70-43de-817e-d7cb4e5e6660","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9dd8781c-7c70-43de-817e-d7cb4e5e6660","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9dd8781c-7c70-43de-817e-d7cb4e5e6660","choices":[{"delta":{"content":"T"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9dd8781c-7c70-43de-817e-d7cb4e5e6660","choices":[{"delta":{"content":","},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9dd8781c-7c70-43de-817e-d7cb4e5e6660","choices":[{"delta":{"content":"E"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9dd8781c-7c70-43de-817e-d7cb4e5e6660","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9dd8781c-7c70-43de-817e-d7cb4e5e6660","choices":[],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [false-start-then-held stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cjjegcccccccccccccccccccccccccccccccccccccccccccsyywlcccccccccccccccccccccccccccccccccccccccccccfsnafrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcofkkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxtdd73333333333333333333333333333333333333333333wutiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"0d6c1d6d-c84a-427e-9af3-20ea576eb774","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0d6c1d6d-c84a-427e-9af3-20ea576eb774","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0d6c1d6d-c84a-427e-9af3-20ea576eb774","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0d6c1d6d-c84a-427e-9af3-20ea576eb774","choices":[{"delta":{"content":"T"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0d6c1d6d-c84a-427e-9af3-20ea576eb774","choices":[{"delta":{"content":","},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0d6c1d6d-c84a-427e-9af3-20ea576eb774","choices":[{"delta":{"content":"E"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0d6c1d6d-c84a-427e-9af3-20ea576eb774","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0d6c1d6d-c84a-427e-9af3-20ea576eb774","choices":[],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [false-start-then-held stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cjjegcccccccccccccccccccccccccccccccccccccccccccsyywlcccccccccccccccccccccccccccccccccccccccccccfsnafrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcofkkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxtdd73333333333333333333333333333333333333333333wutiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"43d69368-65c0-480f-8bbd-f2c8e6fb7892","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"43d69368-65c0-480f-8bbd-f2c8e6fb7892","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"43d69368-65c0-480f-8bbd-f2c8e6fb7892","choices":[{"delta":{"content":"EN"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"43d69368-65c0-480f-8bbd-f2c8e6fb7892","choices":[{"delta":{"content":"T"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"43d69368-65c0-480f-8bbd-f2c8e6fb7892","choices":[{"delta":{"content":","},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"43d69368-65c0-480f-8bbd-f2c8e6fb7892","choices":[{"delta":{"content":"E"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"43d69368-65c0-480f-8bbd-f2c8e6fb7892","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"43d69368-65c0-480f-8bbd-f2c8e6fb7892","choices":[],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [suffix-only whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "iudacccccccccccccccccccccccccccccccccccccccccccchnl2ccccccccccccccccccccccccccccccccccccccccccccykkhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpu4qbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjsgz33333333333333333333333333333333333333333333tjyarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"97d37bbd-7ea4-4867-bf62-b660e4debcbd","choices":[{"finish_reason":"stop","index":0,"message":{"content":"GRAND old house","role":"assistant"}}],"created":1798234630,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
- stopcheck:
    cells: [suffix-only whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "iudacccccccccccccccccccccccccccccccccccccccccccchnl2ccccccccccccccccccccccccccccccccccccccccccccykkhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpu4qbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjsgz33333333333333333333333333333333333333333333tjyarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"971b9031-3497-4402-bece-767c9b27f49e","choices":[{"finish_reason":"stop","index":0,"message":{"content":"GRAND old house","role":"assistant"}}],"created":1798234630,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
- stopcheck:
    cells: [suffix-only stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "iudacccccccccccccccccccccccccccccccccccccccccccchnl2ccccccccccccccccccccccccccccccccccccccccccccykkhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpu4qbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjsgz33333333333333333333333333333333333333333333tjyarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"d7153e23-13e7-4dc3-86a1-2a47705e9ef7","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d7153e23-13e7-4dc3-86a1-2a47705e9ef7","choices":[{"delta":{"content":"GRA"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d7153e23-13e7-4dc3-86a1-2a47705e9ef7","choices":[{"delta":{"content":"ND"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d7153e23-13e7-4dc3-86a1-2a47705e9ef7","choices":[{"delta":{"content":" old"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d7153e23-13e7-4dc3-86a1-2a47705e9ef7","choices":[{"delta":{"content":" house"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d7153e23-13e7-4dc3-86a1-2a47705e9ef7","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d7153e23-13e7-4dc3-86a1-2a47705e9ef7","choices":[],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [suffix-only stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "iudacccccccccccccccccccccccccccccccccccccccccccchnl2ccccccccccccccccccccccccccccccccccccccccccccykkhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpu4qbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjsgz33333333333333333333333333333333333333333333tjyarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"e98e2479-ae4a-4a99-9da1-154d765e6702","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e98e2479-ae4a-4a99-9da1-154d765e6702","choices":[{"delta":{"content":"GRA"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e98e2479-ae4a-4a99-9da1-154d765e6702","choices":[{"delta":{"content":"ND"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e98e2479-ae4a-4a99-9da1-154d765e6702","choices":[{"delta":{"content":" old"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e98e2479-ae4a-4a99-9da1-154d765e6702","choices":[{"delta":{"content":" house"},"index":0}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e98e2479-ae4a-4a99-9da1-154d765e6702","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e98e2479-ae4a-4a99-9da1-154d765e6702","choices":[],"created":1798234630,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [suffix-only stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "iudacccccccccccccccccccccccccccccccccccccccccccchnl2ccccccccccccccccccccccccccccccccccccccccccccykkhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpu4qbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjsgz33333333333333333333333333333333333333333333tjyarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cc0dac0d-9a33-47d8-b1f9-4a5ead30b12b","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc0dac0d-9a33-47d8-b1f9-4a5ead30b12b","choices":[{"delta":{"content":"GRA"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc0dac0d-9a33-47d8-b1f9-4a5ead30b12b","choices":[{"delta":{"content":"ND"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc0dac0d-9a33-47d8-b1f9-4a5ead30b12b","choices":[{"delta":{"content":" old"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc0dac0d-9a33-47d8-b1f9-4a5ead30b12b","choices":[{"delta":{"content":" house"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc0dac0d-9a33-47d8-b1f9-4a5ead30b12b","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc0dac0d-9a33-47d8-b1f9-4a5ead30b12b","choices":[],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [suffix-only stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "iudacccccccccccccccccccccccccccccccccccccccccccchnl2ccccccccccccccccccccccccccccccccccccccccccccykkhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpu4qbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjsgz33333333333333333333333333333333333333333333tjyarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"24ed5141-b915-4a93-a63a-0f14bc7664fc","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"24ed5141-b915-4a93-a63a-0f14bc7664fc","choices":[{"delta":{"content":"GRA"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"24ed5141-b915-4a93-a63a-0f14bc7664fc","choices":[{"delta":{"content":"ND"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"24ed5141-b915-4a93-a63a-0f14bc7664fc","choices":[{"delta":{"content":" old"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"24ed5141-b915-4a93-a63a-0f14bc7664fc","choices":[{"delta":{"content":" house"},"index":0}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"24ed5141-b915-4a93-a63a-0f14bc7664fc","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"24ed5141-b915-4a93-a63a-0f14bc7664fc","choices":[],"created":1798234631,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

...
